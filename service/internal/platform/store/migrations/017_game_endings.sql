ALTER TABLE games ADD COLUMN void TEXT NOT NULL DEFAULT ''; -- why it did not count in full
ALTER TABLE games ADD COLUMN left_after INTEGER;            -- the seat that then left its match

-- One who won a game and is rated with a loss for it left the match before the next.
UPDATE games SET left_after = winner WHERE winner >= 0 AND EXISTS (
    SELECT 1 FROM ratings r WHERE r.game_id = games.id AND NOT r.won
        AND r.avatar = CASE games.winner WHEN 0 THEN games.first_avatar ELSE games.second_avatar END);
