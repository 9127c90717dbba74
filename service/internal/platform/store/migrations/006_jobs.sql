CREATE TABLE jobs (
    name   TEXT PRIMARY KEY,
    due_at INTEGER NOT NULL, -- when it next runs; while it runs, when its lease ends
    run    INTEGER NOT NULL  -- counts the runs begun, so that a lapsed lease cannot be released
);
