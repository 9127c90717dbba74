-- How many results two people have had in a period. It names neither, so it can outlast their data.
CREATE TABLE pair_counts (
    mark    TEXT PRIMARY KEY, -- a keyed hash of the limit, the period and the two
    results INTEGER NOT NULL,
    ends_at INTEGER NOT NULL
);
