-- A program of someone else's that can take a seat at a venue's tables.
CREATE TABLE outside_bots (
    id        TEXT PRIMARY KEY,
    venue_id  INTEGER NOT NULL REFERENCES venues (id),
    name      TEXT NOT NULL,
    url       TEXT NOT NULL,
    miss      TEXT NOT NULL, -- why it last failed to play, or empty
    missed_at INTEGER NOT NULL
);

CREATE INDEX outside_bots_by_venue ON outside_bots (venue_id);
