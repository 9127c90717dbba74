package store

import "fmt"

// Scoreboard is one disc's league. Package league gives its fields their meaning.
type Scoreboard struct {
	ID       int64
	VenueID  int64
	Owner    string
	Disc     string
	Settings string
	Sheet    int64
	Counter  int64
	ClosesAt int64
	Publication
	Lent string
}

// Publication is a scoreboard's page and what goes with it to the disc's next key.
type Publication struct {
	Page     string
	Listed   bool
	Delivery string
	ReportAt int64
}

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

// Change is one line of a scoreboard's log.
type Change struct {
	ScoreboardID, Number int64
	MadeAt               int64
	Actor, ActorName     string
	Deed                 string
	Subject, SubjectName string
}

// SaveScoreboard adds a scoreboard, or updates the one with its ID.
func (tx *Tx) SaveScoreboard(board *Scoreboard) error { return tx.orm.Save(board).Error }

// Scoreboard finds a scoreboard, or returns ErrNotFound.
func (tx *Tx) Scoreboard(id int64) (board Scoreboard, err error) {
	err = tx.orm.Take(&board, "id = ?", id).Error
	return board, err
}

// ScoreboardAt finds the scoreboard that has a page, or returns ErrNotFound.
func (tx *Tx) ScoreboardAt(page string) (id int64, err error) {
	err = tx.scan("SELECT id FROM scoreboards WHERE page = ?", []any{page}, &id)
	return id, err
}

// ScoreboardsOf lists all of a venue's scoreboards, those of discs' former keys too.
func (tx *Tx) ScoreboardsOf(venue int64) (ids []int64, err error) {
	err = tx.orm.Model(&Scoreboard{}).Where("venue_id = ?", venue).Order("id").Pluck("id", &ids).Error
	return ids, err
}

// ScoreboardsInUse gives those that have not passed their page on.
func (tx *Tx) ScoreboardsInUse(onlyListed bool, limit int) (ids []int64, err error) {
	err = tx.orm.Model(&Scoreboard{}).Where("lent = '' AND (listed OR ?)", !onlyListed).Order("id").Limit(limit).Pluck("id", &ids).Error
	return ids, err
}

// DueScoreboards gives those with a season to close or a report to mail.
func (tx *Tx) DueScoreboards(now int64) (ids []int64, err error) {
	err = tx.orm.Model(&Scoreboard{}).Where("lent = '' AND (closes_at BETWEEN 1 AND ? OR report_at BETWEEN 1 AND ?)", now, now).
		Order("id").Pluck("id", &ids).Error
	return ids, err
}

// Relend tells the scoreboards younger than id that the page they passed on has another name now.
func (tx *Tx) Relend(id int64, page, renamed string) error {
	return tx.orm.Model(&Scoreboard{}).Where("id > ? AND lent = ?", id, page).Update("lent", renamed).Error
}

// CopyScores gives one scoreboard the sheets, standings, ledger and log of another.
func (tx *Tx) CopyScores(from, to int64) error {
	for table, columns := range map[string]string{
		"sheets":    "number, state, name, opened_at, closed_at, players",
		"standings": standingColumns,
		"entries":   entryColumns,
		"changes":   "number, made_at, actor, actor_name, deed, subject, subject_name",
	} {
		query := fmt.Sprintf("INSERT INTO %[1]s (scoreboard_id, %[2]s) SELECT CAST(? AS BIGINT), %[2]s FROM %[1]s WHERE scoreboard_id = ?", table, columns)
		if _, err := tx.exec(query, to, from); err != nil {
			return err
		}
	}
	return nil
}

// SaveSheet adds or updates a sheet.
func (tx *Tx) SaveSheet(sheet Sheet) error { return tx.orm.Save(&sheet).Error }

// Sheet finds a sheet, or returns ErrNotFound.
func (tx *Tx) Sheet(board, number int64) (sheet Sheet, err error) {
	err = tx.orm.Take(&sheet, "scoreboard_id = ? AND number = ?", board, number).Error
	return sheet, err
}

// SeasonAt finds the closed season that a time falls in, or returns ErrNotFound.
func (tx *Tx) SeasonAt(board, at int64) (sheet Sheet, err error) {
	err = tx.orm.Take(&sheet, "scoreboard_id = ? AND state = ? AND opened_at <= ? AND closed_at > ?", board, SheetSeason, at, at).Error
	return sheet, err
}

// Sheets lists the sheets in a state that show any players, latest first.
func (tx *Tx) Sheets(board int64, state string) (sheets []Sheet, err error) {
	err = tx.orm.Where("scoreboard_id = ? AND state = ? AND players > 0", board, state).Order("number DESC").Find(&sheets).Error
	return sheets, err
}

// CountPlayers moves a sheet's count of shown players up or down.
func (tx *Tx) CountPlayers(board, sheet int64, by int) error {
	_, err := tx.exec("UPDATE sheets SET players = players + ? WHERE scoreboard_id = ? AND number = ?", by, board, sheet)
	return err
}

// PourSheet moves all that is on one sheet to another, and removes the first.
func (tx *Tx) PourSheet(from Sheet, to int64) error {
	for _, table := range []string{"standings", "entries"} {
		if _, err := tx.exec("UPDATE "+table+" SET sheet = ? WHERE scoreboard_id = ? AND sheet = ?", to, from.ScoreboardID, from.Number); err != nil {
			return err
		}
	}
	if err := tx.CountPlayers(from.ScoreboardID, to, from.Players); err != nil {
		return err
	}
	return tx.orm.Delete(&from).Error
}

// DropEmptySeasons forgets the seasons that closed before a time with nobody on them.
func (tx *Tx) DropEmptySeasons(board, before int64) error {
	_, err := tx.exec(`DELETE FROM sheets WHERE scoreboard_id = ? AND state = ? AND closed_at < ?
		AND NOT EXISTS (SELECT 1 FROM standings WHERE scoreboard_id = sheets.scoreboard_id AND sheet = sheets.number)`, board, SheetSeason, before)
	return err
}

// DropChanges forgets the lines of a log that come before its first since a time.
func (tx *Tx) DropChanges(board, since int64) error {
	_, err := tx.exec(`DELETE FROM changes WHERE scoreboard_id = ?
		AND number < (SELECT number FROM changes WHERE scoreboard_id = ? AND made_at >= ? ORDER BY number LIMIT 1)`, board, board, since)
	return err
}

// AddChange adds a line to a log.
func (tx *Tx) AddChange(change Change) error { return tx.orm.Create(&change).Error }

// Changes gives the lines of a log that are numbered below before, latest first.
func (tx *Tx) Changes(board, before int64, limit int) (changes []Change, err error) {
	err = tx.orm.Where("scoreboard_id = ? AND number < ?", board, before).Order("number DESC").Limit(limit).Find(&changes).Error
	return changes, err
}

// Post is a win or a closed season that waits to be sent to a page's webhook.
type Post struct {
	ID           int64
	Page         string
	Entry, Sheet int64
	Attempts     int
	DueAt        int64
}

// SavePost adds a post, or updates the one with its ID.
func (tx *Tx) SavePost(post Post) error { return tx.orm.Save(&post).Error }

// DropPost removes a post.
func (tx *Tx) DropPost(id int64) error { return tx.orm.Delete(&Post{}, id).Error }

// DropPosts removes all of a page's posts.
func (tx *Tx) DropPosts(page string) error { return tx.orm.Delete(&Post{}, "page = ?", page).Error }

// DuePosts gives each page's oldest post, if that is due, so that a page's posts keep their order.
func (tx *Tx) DuePosts(now int64, limit int) (posts []Post, err error) {
	err = tx.orm.Where("id IN (SELECT min(id) FROM posts GROUP BY page) AND due_at <= ?", now).Order("due_at, id").Limit(limit).Find(&posts).Error
	return posts, err
}

// HastenPosts makes a page's posts due.
func (tx *Tx) HastenPosts(page string, now int64) error {
	return tx.orm.Model(&Post{}).Where("page = ?", page).Update("due_at", now).Error
}
