package engine

// Seat is one of the two players. First and Second can index an array.
type Seat int

const (
	First Seat = iota
	Second
	// Nobody holds a centred cube.
	Nobody Seat = -1
)

// Other is the opponent's seat.
func (s Seat) Other() Seat { return 1 - s }

func (s Seat) seated() bool { return s == First || s == Second }

// Win is how heavily a game is won. Its value is its points before the cube.
type Win int

const (
	SingleWin Win = iota + 1
	GammonWin
	BackgammonWin
)

// Ending is the way in which a game ended.
type Ending int

const (
	BorneOff Ending = iota
	Dropped
	Resigned
)

// Result is how a game came out.
type Result struct {
	Winner Seat
	// Win is as the rules count it: under the Jacoby rule, a gammon may be a SingleWin.
	Win Win
	// Points is the win times the cube, unless the game's Record has points of its own.
	Points int
	Ending Ending
}
