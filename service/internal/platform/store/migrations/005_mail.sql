-- A mail stays for some days after it is sent, to be counted against the limits.
CREATE TABLE mails (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    venue_id   INTEGER NOT NULL REFERENCES venues (id),
    recipient  TEXT NOT NULL,
    confirmed  BOOLEAN NOT NULL, -- false for the mail that asks for confirmation
    subject    TEXT NOT NULL,
    body       TEXT NOT NULL,
    attachment TEXT NOT NULL, -- names a file, which is made only when the mail is sent
    queued_at  INTEGER NOT NULL,
    attempts   INTEGER NOT NULL,
    due_at     INTEGER NOT NULL, -- 0 once sent or given up
    failure    TEXT NOT NULL
);
CREATE INDEX mails_due ON mails (due_at);
