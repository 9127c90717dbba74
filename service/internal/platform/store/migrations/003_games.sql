-- The unguessable id of a table's pages, which follows a board from one record to the next.
CREATE TABLE table_pages (
    id        TEXT PRIMARY KEY,
    object_id TEXT NOT NULL REFERENCES objects (id) ON DELETE CASCADE
);

CREATE INDEX table_pages_by_object ON table_pages (object_id);

CREATE TABLE games (
    id            TEXT PRIMARY KEY,
    venue_id      INTEGER NOT NULL REFERENCES venues (id),
    match_id      TEXT NOT NULL,
    first_avatar  TEXT NOT NULL,
    first_name    TEXT NOT NULL,
    first_level   TEXT NOT NULL,
    second_avatar TEXT NOT NULL,
    second_name   TEXT NOT NULL,
    second_level  TEXT NOT NULL,
    start         TEXT NOT NULL,
    actions       TEXT NOT NULL,
    secret        TEXT NOT NULL,
    board_seed    TEXT NOT NULL,
    winner        INTEGER NOT NULL,
    points        INTEGER NOT NULL,
    leaver        INTEGER NOT NULL,
    began_at      INTEGER NOT NULL,
    ended_at      INTEGER NOT NULL
);
