-- The unguessable page of a venue.
CREATE TABLE venue_pages (
    id       TEXT PRIMARY KEY,
    venue_id INTEGER NOT NULL UNIQUE REFERENCES venues (id),
    listed   BOOLEAN NOT NULL, -- on the front page
    guests   BOOLEAN NOT NULL  -- may start games from it
);

-- A connection's word that a player on the web is still at a table. It must be renewed in time.
CREATE TABLE seat_leases (
    id        TEXT PRIMARY KEY,
    object_id TEXT NOT NULL REFERENCES objects (id) ON DELETE CASCADE,
    player    TEXT NOT NULL,
    ends_at   INTEGER NOT NULL
);

CREATE INDEX seat_leases_by_seat ON seat_leases (object_id, player);
