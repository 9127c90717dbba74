package store

// The states of a sheet.
const (
	SheetOpen    = "open"
	SheetSeason  = "season"
	SheetCleared = "cleared"
)

// Sheet is a scoreboard's lists between two emptyings.
type Sheet struct {
	ScoreboardID       int64 `gorm:"primaryKey;autoIncrement:false"`
	Number             int64 `gorm:"primaryKey;autoIncrement:false"`
	State, Name        string
	OpenedAt, ClosedAt int64
	Players            int
}

// SaveSheet adds or updates a sheet.
func (tx *Tx) SaveSheet(sheet Sheet) error { return tx.orm.Save(&sheet).Error }

// DropSheet removes a sheet, but not its standings.
func (tx *Tx) DropSheet(sheet Sheet) error { return tx.orm.Delete(&sheet).Error }

// Sheet finds a sheet, or returns ErrNotFound.
func (tx *Tx) Sheet(scoreboard, number int64) (sheet Sheet, err error) {
	err = tx.orm.Take(&sheet, "scoreboard_id = ? AND number = ?", scoreboard, number).Error
	return sheet, err
}

// SeasonAt finds the closed season that a time falls in, or returns ErrNotFound.
func (tx *Tx) SeasonAt(scoreboard, at int64) (sheet Sheet, err error) {
	err = tx.orm.Take(&sheet, "scoreboard_id = ? AND state = ? AND opened_at <= ? AND closed_at > ?", scoreboard, SheetSeason, at, at).Error
	return sheet, err
}

// Sheets lists the sheets in a state that show any players, latest first.
func (tx *Tx) Sheets(scoreboard int64, state string) (sheets []Sheet, err error) {
	err = tx.orm.Where("scoreboard_id = ? AND state = ? AND players > 0", scoreboard, state).Order("number DESC").Find(&sheets).Error
	return sheets, err
}

// CountPlayers moves a sheet's count of shown players up or down.
func (tx *Tx) CountPlayers(scoreboard, sheet int64, by int) error {
	_, err := tx.exec("UPDATE sheets SET players = players + ? WHERE scoreboard_id = ? AND number = ?", by, scoreboard, sheet)
	return err
}

// DropEmptySeasons forgets the seasons that closed before a time with nobody on them.
func (tx *Tx) DropEmptySeasons(scoreboard, before int64) error {
	_, err := tx.exec(`DELETE FROM sheets WHERE scoreboard_id = ? AND state = ? AND closed_at < ?
		AND NOT EXISTS (SELECT 1 FROM standings WHERE scoreboard_id = sheets.scoreboard_id AND sheet = sheets.number)`, scoreboard, SheetSeason, before)
	return err
}
