-- How a closed season's lists were shown. top_length is 0 while the settings are still the same.
ALTER TABLE sheets ADD COLUMN best BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE sheets ADD COLUMN new_length INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sheets ADD COLUMN top_length INTEGER NOT NULL DEFAULT 0;

-- What an imported line said, by which it is known again. The name is folded, and the time may be 0.
ALTER TABLE entries ADD COLUMN reported_name TEXT NOT NULL DEFAULT '';
ALTER TABLE entries ADD COLUMN reported_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN reported_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX entries_reported ON entries (scoreboard_id, reported_name) WHERE reported_name <> '';

-- An import or a correction was an entry of the kind 'set', which marked others 'replaced', and a total
-- was the sum of the rest. Now an import covers others by itself. These steps keep every total.

-- One that was summed with what an import would cover becomes points added by hand.
UPDATE entries SET kind = 'added' WHERE (scoreboard_id, number) IN (
    SELECT own.scoreboard_id, own.number FROM entries own
    JOIN entries other ON other.scoreboard_id = own.scoreboard_id AND other.player = own.player AND other.number <> own.number
    WHERE own.kind = 'set' AND own.state = 'counted' AND other.state = 'counted'
        AND (other.kind = 'set' OR (other.stamp / 1000000, other.number) < (own.stamp / 1000000, own.number)));

-- What was replaced counts if the remaining one covers it, and is void if not.
UPDATE entries SET state = 'counted' WHERE (scoreboard_id, number) IN (
    SELECT own.scoreboard_id, own.number FROM entries own
    JOIN entries base ON base.scoreboard_id = own.scoreboard_id AND base.player = own.player
    WHERE own.state = 'replaced' AND base.kind = 'set' AND base.state = 'counted'
        AND (own.kind = 'set' AND own.number < base.number
            OR own.kind <> 'set' AND (own.stamp / 1000000, own.number) < (base.stamp / 1000000, base.number)));
UPDATE entries SET state = 'voided' WHERE state = 'replaced';

UPDATE entries SET kind = 'imported',
    reported_name = coalesce((SELECT folded FROM standings WHERE scoreboard_id = entries.scoreboard_id AND player = entries.player), ''),
    reported_points = CASE WHEN scoreboard_id IN (SELECT id FROM scoreboards WHERE settings LIKE '%,"best":true,%') THEN best ELSE points END
WHERE kind = 'set';
