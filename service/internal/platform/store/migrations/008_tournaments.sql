-- A tournament is read and written whole. The columns beside its state only serve to find it.
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY, -- unguessable: it is the page's too
    venue_id   INTEGER NOT NULL REFERENCES venues (id),
    began_at   INTEGER NOT NULL, -- when it was announced
    ended_at   INTEGER NOT NULL, -- 0 until it is finished or cancelled
    drawn      BOOLEAN NOT NULL, -- it has started
    needs_bots BOOLEAN NOT NULL, -- two bots have a match to play
    state      BLOB NOT NULL
);

CREATE INDEX tournaments_by_venue ON tournaments (venue_id, ended_at);
CREATE INDEX tournaments_for_bots ON tournaments (began_at) WHERE needs_bots;
