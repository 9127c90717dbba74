package store

// Change is one line of a scoreboard's log.
type Change struct {
	ScoreboardID, Number int64
	MadeAt               int64
	Actor, ActorName     string
	Deed                 string
	Subject, SubjectName string
}

// DropChanges forgets the lines of a log that come before its first since a time.
func (tx *Tx) DropChanges(scoreboard, since int64) error {
	first := tx.orm.Model(&Change{}).Select("number").Where("scoreboard_id = ? AND made_at >= ?", scoreboard, since).Order("number").Limit(1)
	return tx.orm.Delete(&Change{}, "scoreboard_id = ? AND number < (?)", scoreboard, first).Error
}

// AddChange adds a line to a log.
func (tx *Tx) AddChange(change Change) error { return tx.orm.Create(&change).Error }

// Changes gives the lines of a log that are numbered below before, latest first.
func (tx *Tx) Changes(scoreboard, before int64, limit int) (changes []Change, err error) {
	err = tx.orm.Where("scoreboard_id = ? AND number < ?", scoreboard, before).Order("number DESC").Limit(limit).Find(&changes).Error
	return changes, err
}
