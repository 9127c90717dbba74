package store

import "time"

// Stamp orders entries: by the second in which they were played, then as they were recorded.
type Stamp int64

const stampsPerSecond = 1_000_000

// StampOf gives the stamp of the entry with a number, played at a time.
func StampOf(at time.Time, number int64) Stamp {
	return Stamp(at.Unix()*stampsPerSecond + number%stampsPerSecond)
}

// Time gives the second in which it was played.
func (s Stamp) Time() time.Time { return time.Unix(int64(s/stampsPerSecond), 0).UTC() }

// The kinds of entry. One that is set stands for all of a player's points up to its time.
const (
	EntryWon   = "won"
	EntryAdded = "added"
	EntrySet   = "set"
)

// The states of an entry. Only the first adds to a standing.
const (
	EntryCounted  = "counted"
	EntryVoided   = "voided"
	EntryReplaced = "replaced" // by one that was set
	EntryOverBot  = "bot"      // wins over bots did not count
	EntryOverCap  = "pair"     // the pair had played their games for the day
)

// Entry is one line of a scoreboard's ledger.
type Entry struct {
	ScoreboardID, Number int64
	Player               int64
	Kind, State          string
	Heard                string
	Loser, LoserName     string
	Points, Best         int64
	Stamp                Stamp
}

const entryColumns = "number, player, kind, state, heard, loser, loser_name, points, best, stamp"

// SaveEntry adds an entry, or updates its state.
func (tx *Tx) SaveEntry(e Entry) error {
	_, err := tx.exec(`INSERT INTO entries (scoreboard_id, `+entryColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (scoreboard_id, number) DO UPDATE SET state = excluded.state`,
		e.ScoreboardID, e.Number, e.Player, e.Kind, e.State, e.Heard, e.Loser, e.LoserName, e.Points, e.Best, e.Stamp)
	return err
}

// Entry finds an entry, or returns ErrNotFound.
func (tx *Tx) Entry(scoreboard, number int64) (entry Entry, err error) {
	err = tx.orm.Take(&entry, "scoreboard_id = ? AND number = ?", scoreboard, number).Error
	return entry, err
}

// Heard reports whether the ledger has the result that a disc gave this id.
func (tx *Tx) Heard(scoreboard int64, id string) (heard bool, err error) {
	err = tx.scan("SELECT count(*) > 0 FROM entries WHERE scoreboard_id = ? AND heard = ?", []any{scoreboard, id}, &heard)
	return heard, err
}

// Entries gives the entries that are numbered below before, latest first: one player's, or with 0 all.
func (tx *Tx) Entries(scoreboard, player, before int64, limit int) (entries []Entry, err error) {
	err = tx.orm.Where(&Entry{ScoreboardID: scoreboard, Player: player}).Where("number < ?", before).
		Order("number DESC").Limit(limit).Find(&entries).Error
	return entries, err
}

// CountedEntries gives what a standing is the sum of, oldest first.
func (tx *Tx) CountedEntries(s Standing) (entries []Entry, err error) {
	err = tx.orm.Where("scoreboard_id = ? AND player = ? AND state = ?", s.ScoreboardID, s.Player, EntryCounted).
		Order("stamp").Find(&entries).Error
	return entries, err
}

// MoveEntries gives one standing's entries to another on the same sheet.
func (tx *Tx) MoveEntries(from, to Standing) error {
	_, err := tx.exec("UPDATE entries SET player = ? WHERE scoreboard_id = ? AND player = ?", to.Player, from.ScoreboardID, from.Player)
	return err
}

// WinsOver counts an avatar's counted wins over a loser between two times.
func (tx *Tx) WinsOver(scoreboard int64, winner, loser string, from, to time.Time) (wins int, err error) {
	err = tx.scan(`SELECT count(*) FROM entries WHERE scoreboard_id = ? AND loser = ? AND state = ? AND stamp >= ? AND stamp < ?
		AND player IN (SELECT player FROM standings WHERE avatar = ? AND scoreboard_id = ?)`,
		[]any{scoreboard, loser, EntryCounted, StampOf(from, 0), StampOf(to, 0), winner, scoreboard}, &wins)
	return wins, err
}
