-- Where a record comes from, so that a restored backup can find the forebear of one that it lacks.
ALTER TABLE objects ADD COLUMN line TEXT NOT NULL DEFAULT '';
ALTER TABLE objects ADD COLUMN born INTEGER NOT NULL DEFAULT 0;
ALTER TABLE objects ADD COLUMN ancestry TEXT NOT NULL DEFAULT '';
ALTER TABLE objects ADD COLUMN lost BOOLEAN NOT NULL DEFAULT FALSE;

-- Each chain of heirs so far is a line, numbered from 0.
WITH RECURSIVE chain (id, heir, line, born) AS (
    SELECT id, heir, substr(id, 1, 8), 0 FROM objects
        WHERE object_key <> '' AND id NOT IN (SELECT heir FROM objects WHERE heir <> '')
    UNION ALL
    SELECT o.id, o.heir, chain.line, chain.born + 1 FROM objects o JOIN chain ON o.id = chain.heir
)
UPDATE objects SET line = chain.line, born = chain.born FROM chain WHERE chain.id = objects.id;

CREATE INDEX objects_by_line ON objects (line, born);

-- The seeds that a game had before its last, as JSON.
ALTER TABLE games ADD COLUMN spent_seeds TEXT;
