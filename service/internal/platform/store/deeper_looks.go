package store

// DeeperLook is a rollout of one decision or, while it has tries left, its place in the queue for one.
type DeeperLook struct {
	GameID    string
	Action    int
	Decision  string
	AskedAt   int64
	TriesLeft int
	Result    string
}

// DeeperLooks lists a game's, in the order of its decisions.
func (tx *Tx) DeeperLooks(gameID string) (looks []DeeperLook, err error) {
	err = tx.orm.Order(`"action", decision`).Find(&looks, "game_id = ?", gameID).Error
	return looks, err
}

// QueueDeeperLook adds one to the queue.
func (tx *Tx) QueueDeeperLook(look DeeperLook) error { return tx.orm.Create(&look).Error }

// DeeperLooksQueued counts those of a venue's games.
func (tx *Tx) DeeperLooksQueued(venue int64) (count int64, err error) {
	err = tx.orm.Model(&DeeperLook{}).Where("tries_left > 0 AND (SELECT venue_id FROM games WHERE id = game_id) = ?", venue).Count(&count).Error
	return count, err
}

// NextDeeperLook is the one that has waited longest, or ErrNotFound.
func (tx *Tx) NextDeeperLook() (look DeeperLook, err error) {
	err = tx.orm.Order("asked_at, game_id").Take(&look, "tries_left > 0").Error
	return look, err
}

// SaveDeeperLook stores its tries and its result, unless its game has been deleted meanwhile.
func (tx *Tx) SaveDeeperLook(look DeeperLook) error {
	return tx.orm.Model(&DeeperLook{}).Where(&look, "GameID", "Action", "Decision").Select("TriesLeft", "Result").Updates(look).Error
}
