-- How many results two people have had in a period. It names neither, so it can outlast their data.
CREATE TABLE pair_counts (
    mark    TEXT PRIMARY KEY, -- a keyed hash of the limit, the period and the two
    results INTEGER NOT NULL,
    ends_at INTEGER NOT NULL
);

-- Each rating now holds the result that led to it, so that ratings can be worked out again.
ALTER TABLE ratings RENAME TO old_ratings;
CREATE TABLE ratings (
    id                 INTEGER PRIMARY KEY AUTOINCREMENT,
    venue_id           INTEGER NOT NULL REFERENCES venues (id),
    avatar             TEXT NOT NULL,
    variant            TEXT NOT NULL,
    game_id            TEXT NOT NULL,    -- of a match, its last game
    rated_at           INTEGER NOT NULL,
    opponent           TEXT NOT NULL,    -- a key, bot:LEVEL or former:NUMBER
    opponent_rating    REAL NOT NULL,
    opponent_deviation REAL NOT NULL,
    length             INTEGER NOT NULL,
    won                BOOLEAN NOT NULL,
    voids              INTEGER NOT NULL, -- how many voidings hold it; with any, the rest is stale
    results            INTEGER NOT NULL, -- how many there have been, with this one
    wins               INTEGER NOT NULL,
    rating             REAL NOT NULL,
    gain               REAL NOT NULL,
    deviation          REAL NOT NULL,
    volatility         REAL NOT NULL,
    latest             BOOLEAN NOT NULL,
    borne_out          BOOLEAN NOT NULL  -- the latest has enough opponents, and rests on none alone
);

-- Those results were rated as single games, and against these ratings of the bots.
INSERT INTO ratings (venue_id, avatar, variant, game_id, rated_at, opponent, opponent_rating, opponent_deviation,
    length, won, voids, results, wins, rating, gain, deviation, volatility, latest, borne_out)
SELECT venue_id, avatar, variant, game_id, rated_at,
    CASE WHEN other_level <> '' THEN 'bot:' || other_level WHEN other_avatar <> '' THEN other_avatar ELSE 'former:0' END,
    CASE other_level WHEN 'random' THEN 400 WHEN 'hitter' THEN 800 WHEN 'careful' THEN 1330 WHEN 'casual' THEN 1400
        WHEN 'club' THEN 1500 WHEN 'expert' THEN 1600 WHEN 'master' THEN 1620 ELSE coalesce(other_rating, 1500) END,
    CASE WHEN other_level <> '' THEN 30 ELSE coalesce(other_deviation, 350) END,
    0, gain > 0, 0, results, wins, rating, gain, deviation, volatility, latest, FALSE
FROM (
    SELECT r.*, o.rating - o.gain AS other_rating, o.deviation AS other_deviation,
        CASE WHEN g.first_avatar = r.avatar THEN g.second_avatar ELSE g.first_avatar END AS other_avatar,
        CASE WHEN g.first_avatar = r.avatar THEN g.second_level ELSE g.first_level END AS other_level
    FROM old_ratings r
    LEFT JOIN games g ON g.id = r.game_id
    LEFT JOIN old_ratings o ON o.game_id = g.id AND o.avatar <> r.avatar
) AS known
ORDER BY rated_at, results;
DROP TABLE old_ratings;

CREATE INDEX ratings_of_player ON ratings (venue_id, avatar, variant, id);
CREATE INDEX ratings_of_opponent ON ratings (venue_id, opponent);
CREATE INDEX ratings_ladder ON ratings (venue_id, variant, rating DESC) WHERE latest;
CREATE INDEX ratings_of_game ON ratings (game_id);

UPDATE ratings SET borne_out = 3 <= (SELECT count(DISTINCT o.opponent) FROM ratings o
    WHERE o.venue_id = ratings.venue_id AND o.avatar = ratings.avatar AND o.variant = ratings.variant) WHERE latest;

-- An owner's voiding of a player's results. It keeps them unrated until it is lifted, and stays as the log.
CREATE TABLE voidings (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    venue_id  INTEGER NOT NULL REFERENCES venues (id),
    player    TEXT NOT NULL,    -- as an opponent is named in ratings
    mark      TEXT NOT NULL,    -- a keyed hash, which knows them after they delete their data; empty once lifted
    results   INTEGER NOT NULL,
    made_at   INTEGER NOT NULL,
    made_by   TEXT NOT NULL,
    lifted_at INTEGER NOT NULL, -- 0 while it holds
    lifted_by TEXT NOT NULL,
    undone    BOOLEAN NOT NULL  -- the results count again
);
CREATE INDEX voidings_of_venue ON voidings (venue_id, lifted_at);

-- A rollout of one decision that someone has asked for or, while it has tries left, its place in the queue.
CREATE TABLE deeper_looks (
    game_id    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    action     INTEGER NOT NULL,
    decision   TEXT NOT NULL,
    asked_at   INTEGER NOT NULL,
    tries_left INTEGER NOT NULL,
    result     TEXT NOT NULL, -- JSON
    PRIMARY KEY (game_id, action, decision)
);
CREATE INDEX deeper_looks_queued ON deeper_looks (asked_at) WHERE tries_left > 0;
