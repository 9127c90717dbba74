-- A form that has been sent, so that sending it again repeats only the answer.
CREATE TABLE receipts (
    id      BLOB PRIMARY KEY, -- a hash of the form
    answer  BLOB,             -- encrypted under another; NULL while the form is being carried out
    sent_at INTEGER NOT NULL
);

CREATE INDEX receipts_by_age ON receipts (sent_at);

-- The end of one session, or of all of an avatar's. It is kept while a cookie from before could last.
CREATE TABLE sign_outs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    whose    TEXT NOT NULL, -- a keyed hash of the session, or of the venue and the avatar
    ended_at INTEGER NOT NULL
);

CREATE INDEX sign_outs_by_whose ON sign_outs (whose);
CREATE INDEX sign_outs_by_age ON sign_outs (ended_at);
