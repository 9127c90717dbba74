-- A box of objects that can be handed on.
CREATE TABLE boxes (
    id        TEXT PRIMARY KEY REFERENCES venue_keys (id), -- its maker's key
    hash      BLOB NOT NULL UNIQUE, -- of the token that its scripts hold
    per_day   INTEGER NOT NULL,     -- how many venues it may make
    withdrawn BOOLEAN NOT NULL,
    art       TEXT NOT NULL         -- JSON: the uploads' UUIDs, by name
);

-- The box that made this key and its venue, if one did.
ALTER TABLE venue_keys ADD COLUMN box_id TEXT NOT NULL DEFAULT '';
CREATE INDEX venue_keys_of_box ON venue_keys (box_id, created_at);
CREATE INDEX venue_keys_of_owner ON venue_keys (owner);
CREATE INDEX venue_keys_of_venue ON venue_keys (venue_id);

-- An object's own secret. It has its key's venue and owner, and ends with that key.
CREATE TABLE object_secrets (
    id         TEXT PRIMARY KEY, -- how the hash begins
    hash       TEXT NOT NULL,
    key_id     TEXT NOT NULL REFERENCES venue_keys (id),
    name       TEXT NOT NULL,    -- of the object that last connected with it
    place      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    seen_at    INTEGER NOT NULL,
    revoked    BOOLEAN NOT NULL
);
CREATE INDEX object_secrets_of_key ON object_secrets (key_id, revoked);
CREATE INDEX revoked_secrets ON object_secrets (revoked) WHERE revoked;
CREATE INDEX revoked_keys ON venue_keys (revoked) WHERE revoked;

CREATE TABLE join_codes (
    hash       BLOB PRIMARY KEY,
    venue_id   INTEGER NOT NULL REFERENCES venues (id),
    owner      TEXT NOT NULL,
    expires_at INTEGER NOT NULL
);
