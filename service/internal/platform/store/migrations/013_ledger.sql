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

-- A correction is known by the log's line that follows it. It becomes the difference from the import or
-- correction before it and the wins between, unless their dates are in another order than they were made in.
WITH sets AS (
    SELECT scoreboard_id, player, number, points, stamp / 1000000 AS played,
        lag(number, 1, 0) OVER made AS last_number, lag(stamp / 1000000, 1, 0) OVER made AS last_played,
        lag(points, 1, 0) OVER made AS last_points, lag(best, 1, 0) OVER made AS last_best,
        min(stamp / 1000000) OVER (made ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS earliest_since
    FROM entries WHERE kind = 'set' AND state = 'counted'
    WINDOW made AS (PARTITION BY scoreboard_id, player ORDER BY number)
), was AS (
    SELECT own.scoreboard_id, own.number, own.last_points + coalesce(sum(win.points), 0) AS total,
        CASE WHEN max(win.best) > own.last_best THEN max(win.best) ELSE own.last_best END AS best
    FROM sets own
    JOIN changes ON changes.scoreboard_id = own.scoreboard_id AND changes.number = own.number + 1
    LEFT JOIN entries win ON win.scoreboard_id = own.scoreboard_id AND win.player = own.player
        AND win.kind <> 'set' AND win.state = 'counted'
        AND (win.stamp / 1000000, win.number) > (own.last_played, own.last_number)
        AND (win.stamp / 1000000, win.number) < (own.played, own.number)
    WHERE changes.deed LIKE 'changed the total from %' AND own.played >= own.last_played AND own.played = own.earliest_since
    GROUP BY own.scoreboard_id, own.number, own.last_points, own.last_best
)
UPDATE entries SET kind = 'corrected', points = entries.points - was.total,
    best = CASE WHEN entries.best = was.best THEN -1 ELSE entries.best END
FROM was WHERE was.scoreboard_id = entries.scoreboard_id AND was.number = entries.number;

UPDATE entries SET kind = 'imported',
    reported_name = coalesce((SELECT folded FROM standings WHERE scoreboard_id = entries.scoreboard_id AND player = entries.player), ''),
    reported_points = CASE WHEN scoreboard_id IN (SELECT id FROM scoreboards WHERE settings LIKE '%,"best":true,%') THEN best ELSE points END
WHERE kind = 'set';
