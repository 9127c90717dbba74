-- Migrations are written for SQLite; migrate.go renames the types for PostgreSQL.
-- Times are Unix seconds.

CREATE TABLE venues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    folded     TEXT NOT NULL UNIQUE, -- the name in lower case
    created_at INTEGER NOT NULL
);

CREATE TABLE venue_keys (
    id         TEXT PRIMARY KEY, -- how the key begins, which is no secret
    hash       BLOB NOT NULL UNIQUE,
    venue_id   INTEGER NOT NULL REFERENCES venues (id),
    owner      TEXT NOT NULL, -- empty until the key is first used
    created_at INTEGER NOT NULL,
    revoked    BOOLEAN NOT NULL
);

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
);
