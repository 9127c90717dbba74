package store

import "time"

// Review is a game's verdict or, while it has tries left, its place in the queue for one.
type Review struct {
	GameID                 string
	QueuedAt, WatchedUntil int64
	TriesLeft              int
	Tallies, Verdict       string
}

// QueueReview adds a game to the queue.
func (tx *Tx) QueueReview(r Review) error {
	_, err := tx.exec("INSERT INTO reviews (game_id, queued_at, watched_until, tries_left, tallies, verdict) VALUES (?, ?, 0, ?, '', '')",
		r.GameID, r.QueuedAt, r.TriesLeft)
	return err
}

// Review finds a game's, or returns ErrNotFound.
func (tx *Tx) Review(gameID string) (r Review, err error) {
	err = tx.orm.Take(&r, "game_id = ?", gameID).Error
	return r, err
}

// ReviewTallies gives a game's Tallies, which are empty until it has a verdict.
func (tx *Tx) ReviewTallies(gameID string) (tallies string, err error) {
	err = tx.scan("SELECT tallies FROM reviews WHERE game_id = ?", []any{gameID}, &tallies)
	return tallies, err
}

// WatchReview notes that someone waits for a review. They keep their place as long as they go on waiting.
func (tx *Tx) WatchReview(gameID string, now, until time.Time) error {
	_, err := tx.exec(`UPDATE reviews SET queued_at = CASE WHEN watched_until < ? THEN ? ELSE queued_at END, watched_until = ?
		WHERE game_id = ?`, now.Unix(), now.Unix(), until.Unix(), gameID)
	return err
}

// WatchedReview is the game whose review has been waited for longest, or ErrNotFound.
func (tx *Tx) WatchedReview(now time.Time) (gameID string, err error) {
	// The sum keeps SQLite from walking the whole queue by its index.
	err = tx.scan("SELECT game_id FROM reviews WHERE tries_left > 0 AND watched_until >= ? ORDER BY queued_at + 0, game_id LIMIT 1",
		[]any{now.Unix()}, &gameID)
	return gameID, err
}

// NewestQueuedReview is the game that joined the queue last, or ErrNotFound.
func (tx *Tx) NewestQueuedReview() (gameID string, err error) {
	err = tx.scan("SELECT game_id FROM reviews WHERE tries_left > 0 AND queued_at > 0 ORDER BY queued_at DESC LIMIT 1", nil, &gameID)
	return gameID, err
}

// TryReview uses up one of a review's tries.
func (tx *Tx) TryReview(gameID string) error {
	_, err := tx.exec("UPDATE reviews SET tries_left = tries_left - 1 WHERE game_id = ?", gameID)
	return err
}

// FinishReview stores a verdict, and takes its game out of the queue.
func (tx *Tx) FinishReview(r Review) error {
	_, err := tx.exec("UPDATE reviews SET tries_left = 0, tallies = ?, verdict = ? WHERE game_id = ?", r.Tallies, r.Verdict, r.GameID)
	return err
}
