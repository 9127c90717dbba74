package store

// Game is a game that has ended, kept as its start and its actions.
type Game struct {
	ID      string
	VenueID int64
	// MatchID is the id of its match's first game; a single game's own.
	MatchID string
	First   GamePlayer `gorm:"embedded;embeddedPrefix:first_"`
	Second  GamePlayer `gorm:"embedded;embeddedPrefix:second_"`
	// Start is an engine.Game as text, and Actions its engine.Actions, one a line.
	Start, Actions    string
	Secret, BoardSeed string
	// Winner and Leaver are seats, 0 or 1, or -1 for nobody.
	Winner, Points, Leaver int
	BeganAt, EndedAt       int64
}

// GamePlayer is an avatar, a bot with its level, or a guest with neither.
type GamePlayer struct{ Avatar, Name, Level string }

// AddGame stores a game.
func (tx *Tx) AddGame(game Game) error { return tx.orm.Create(&game).Error }
