CREATE INDEX games_of_match ON games (match_id);
CREATE INDEX games_of_first ON games (first_avatar, venue_id, ended_at);
CREATE INDEX games_of_second ON games (second_avatar, venue_id, ended_at);

-- Every game has a row here, which is its place in the queue until it has a verdict.
CREATE TABLE reviews (
    game_id       TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    queued_at     INTEGER NOT NULL, -- when it ended or was first looked at; 0 leaves it until someone looks
    watched_until INTEGER NOT NULL,
    tries_left    INTEGER NOT NULL, -- 0 once it is done or given up
    tallies       TEXT NOT NULL,    -- JSON: the verdict's sums, for lists
    verdict       TEXT NOT NULL     -- JSON
);
CREATE INDEX reviews_queued ON reviews (queued_at) WHERE tries_left > 0;
CREATE INDEX reviews_watched ON reviews (watched_until) WHERE tries_left > 0;

-- What a venue's dice have shown. It names nobody.
CREATE TABLE dice_tallies (
    venue_id INTEGER PRIMARY KEY REFERENCES venues (id),
    tally    TEXT NOT NULL -- JSON
);

CREATE TABLE players (
    venue_id INTEGER NOT NULL REFERENCES venues (id),
    avatar   TEXT NOT NULL,
    name     TEXT NOT NULL,
    account  TEXT NOT NULL, -- the legacy name; this and the page are empty until they ask for My Page
    page     TEXT NOT NULL,
    PRIMARY KEY (venue_id, avatar)
);
CREATE UNIQUE INDEX players_by_page ON players (page) WHERE page <> '';

-- A player's rating after each rated result.
CREATE TABLE ratings (
    venue_id   INTEGER NOT NULL REFERENCES venues (id),
    avatar     TEXT NOT NULL,
    variant    TEXT NOT NULL,
    results    INTEGER NOT NULL, -- how many there have been, with this one
    wins       INTEGER NOT NULL,
    latest     BOOLEAN NOT NULL,
    game_id    TEXT NOT NULL,    -- of a match, its last game
    rated_at   INTEGER NOT NULL,
    rating     REAL NOT NULL,
    gain       REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    PRIMARY KEY (venue_id, avatar, variant, results)
);
CREATE INDEX ratings_ladder ON ratings (venue_id, variant, rating DESC) WHERE latest;
CREATE INDEX ratings_of_game ON ratings (game_id);
