CREATE TABLE invitations (
    hash       BLOB PRIMARY KEY, -- of the link's token
    key_id     TEXT NOT NULL REFERENCES venue_keys (id),
    salt       BLOB NOT NULL,    -- with the token it gives the key; neither does alone
    expires_at INTEGER NOT NULL
);
