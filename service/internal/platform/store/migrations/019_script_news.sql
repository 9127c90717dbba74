-- The newest edition of the scripts that this record's owner is known to have heard of.
ALTER TABLE objects ADD COLUMN edition_told INTEGER NOT NULL DEFAULT 0;
