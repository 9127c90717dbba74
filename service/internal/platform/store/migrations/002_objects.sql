-- The record of a board, a disc or a table on the web, and its conversation with the script.
CREATE TABLE objects (
    id           TEXT PRIMARY KEY,
    venue_id     INTEGER NOT NULL REFERENCES venues (id),
    kind         TEXT NOT NULL,
    object_key   TEXT NOT NULL,    -- empty if no object is behind the record
    owner        TEXT NOT NULL,
    name         TEXT NOT NULL,
    region       TEXT NOT NULL,
    attach_point INTEGER NOT NULL,
    heir         TEXT NOT NULL,    -- the record that took over when the object got a new key
    changed_at   INTEGER NOT NULL,
    version      INTEGER NOT NULL, -- counts every change
    told         INTEGER NOT NULL, -- the version that the last reply made
    connection   INTEGER NOT NULL,
    number       INTEGER NOT NULL, -- of the last request
    digest       INTEGER NOT NULL, -- of its body
    away         INTEGER NOT NULL, -- the seconds of outage that it reported, in all
    state        BLOB,
    reply        BLOB
);

CREATE UNIQUE INDEX objects_by_key ON objects (object_key, kind, venue_id, owner) WHERE object_key <> '';
CREATE INDEX objects_by_venue ON objects (venue_id, kind, heir);
