-- All that belongs to a scoreboard is numbered within it, by one counter, so that a copy can go by ranges of numbers.
-- A stamp is a Unix time times a million, plus part of the entry's number to order one second's wins.

CREATE TABLE scoreboards (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    venue_id  INTEGER NOT NULL REFERENCES venues (id),
    owner     TEXT NOT NULL,
    disc      TEXT NOT NULL,    -- the record of the disc that counts on it
    settings  TEXT NOT NULL,    -- JSON
    sheet     INTEGER NOT NULL, -- the open one
    counter   INTEGER NOT NULL, -- the last number given to a sheet, player, entry or change
    closes_at INTEGER NOT NULL, -- the season's end, or 0
    -- A chore that is under way.
    source    INTEGER NOT NULL, -- the scoreboard that is being copied to this one, or 0
    copied    INTEGER NOT NULL, -- the number that the copy has come to
    restoring INTEGER NOT NULL, -- the cleared sheet that is being poured into the open one, or 0
    -- The page, and what goes with it, passes to the disc's next key.
    page      TEXT NOT NULL UNIQUE,
    listed    BOOLEAN NOT NULL,
    delivery  TEXT NOT NULL,    -- JSON
    report_at INTEGER NOT NULL, -- when the next report is mailed, or 0
    lent      TEXT NOT NULL     -- the page that it passed on, if it did
);
CREATE INDEX scoreboards_of_venue ON scoreboards (venue_id);
CREATE INDEX scoreboards_with_chores ON scoreboards (source) WHERE source + restoring > 0;

-- A sheet is the lists between two emptyings.
CREATE TABLE sheets (
    scoreboard_id INTEGER NOT NULL REFERENCES scoreboards (id),
    number        INTEGER NOT NULL,
    state         TEXT NOT NULL, -- open, season or cleared
    name          TEXT NOT NULL,
    opened_at     INTEGER NOT NULL,
    closed_at     INTEGER NOT NULL,
    players       INTEGER NOT NULL, -- how many standings are shown
    PRIMARY KEY (scoreboard_id, number)
);

-- A standing is the totals of one player's counted entries on one sheet.
CREATE TABLE standings (
    scoreboard_id INTEGER NOT NULL REFERENCES scoreboards (id),
    player        INTEGER NOT NULL,
    sheet         INTEGER NOT NULL,
    avatar        TEXT NOT NULL, -- empty for a name added by hand
    name          TEXT NOT NULL,
    folded        TEXT NOT NULL,
    alphabetical  TEXT NOT NULL, -- folded, without accents
    unnamed       BOOLEAN NOT NULL,
    shown         BOOLEAN NOT NULL, -- has a counted entry and is not hidden
    total         INTEGER NOT NULL,
    best          INTEGER NOT NULL,
    last_stamp    INTEGER NOT NULL,
    best_stamp    INTEGER NOT NULL,
    PRIMARY KEY (scoreboard_id, player)
);
CREATE INDEX standings_by_avatar ON standings (avatar, scoreboard_id, sheet);
CREATE INDEX standings_by_name ON standings (scoreboard_id, sheet, alphabetical, player);
CREATE INDEX standings_by_latest ON standings (scoreboard_id, sheet, last_stamp DESC) WHERE shown;
CREATE INDEX standings_by_total ON standings (scoreboard_id, sheet, total DESC, last_stamp) WHERE shown;
CREATE INDEX standings_by_best ON standings (scoreboard_id, sheet, best DESC, best_stamp) WHERE shown;
CREATE INDEX standings_unnamed ON standings (scoreboard_id, unnamed, player) WHERE unnamed;

-- The ledger.
CREATE TABLE entries (
    scoreboard_id INTEGER NOT NULL REFERENCES scoreboards (id),
    number        INTEGER NOT NULL,
    player        INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    state         TEXT NOT NULL,
    heard         TEXT NOT NULL, -- the id that the disc gave a result
    loser         TEXT NOT NULL, -- an avatar, 'bot' or empty
    loser_name    TEXT NOT NULL,
    points        INTEGER NOT NULL,
    best          INTEGER NOT NULL,
    stamp         INTEGER NOT NULL,
    PRIMARY KEY (scoreboard_id, number)
);
CREATE INDEX entries_heard ON entries (scoreboard_id, heard);
CREATE INDEX entries_of_player ON entries (scoreboard_id, player, stamp);
CREATE INDEX entries_of_loser ON entries (scoreboard_id, loser) WHERE loser <> '' AND loser <> 'bot';

CREATE TABLE changes (
    scoreboard_id INTEGER NOT NULL REFERENCES scoreboards (id),
    number        INTEGER NOT NULL,
    made_at       INTEGER NOT NULL,
    actor         TEXT NOT NULL,
    actor_name    TEXT NOT NULL,
    deed          TEXT NOT NULL,
    subject       TEXT NOT NULL, -- the avatar that it concerns, if known
    subject_name  TEXT NOT NULL, -- kept out of the deed, so that it can be hidden
    PRIMARY KEY (scoreboard_id, number)
);

CREATE TABLE hidden_players (
    venue_id INTEGER NOT NULL REFERENCES venues (id),
    avatar   TEXT NOT NULL,
    PRIMARY KEY (venue_id, avatar)
);

-- What waits for a webhook. It is put into words only when sent, so it holds no name.
CREATE TABLE posts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    page     TEXT NOT NULL,
    entry    INTEGER NOT NULL, -- a win, or 0
    sheet    INTEGER NOT NULL, -- a closed season, or 0
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
);
CREATE INDEX posts_of_page ON posts (page, id);
