package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxMatBytes = 4 << 20

// ParseMat reads a Jellyfish .mat file, as this package and other programs write them, and checks
// it against the rules. An error names its line. The last game may be unfinished. A file over 4 MB
// is refused.
func ParseMat(file []byte) (MatchRecord, error) {
	if len(file) > maxMatBytes {
		return MatchRecord{}, fmt.Errorf("a .mat file can have %d MB at most", maxMatBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	if err != nil {
		return MatchRecord{}, err
	}
	f, err := scanMat(string(text))
	if err != nil {
		return MatchRecord{}, err
	}
	record := MatchRecord{Players: f.games[0].names}
	var r matReplay
	for i, game := range f.games {
		start, err := f.start(i, r.game.MatchAfter())
		if err != nil {
			return MatchRecord{}, fmt.Errorf("line %d: %w", game.line, err)
		}
		r = matReplay{game: start, scorer: f.scorer(i)}
		for j, entry := range game.entries {
			if err := r.enter(entry, game.entries[j+1:]); err != nil {
				return MatchRecord{}, fmt.Errorf("line %d: %w", entry.line, err)
			}
		}
		record.Games = append(record.Games, Record{start, r.actions})
	}
	return record, nil
}

// start is a game before its opening roll. soFar is the match after the games before it.
func (f *matFile) start(i int, soFar Match) (Game, error) {
	game := f.games[i]
	m := Match{Length: f.length, Score: game.score}
	switch {
	case !game.headed:
		return Game{}, errors.New("the game has no names and scores")
	case f.length == 0: // a session may count by rules that we do not play, such as Jacoby's
	case i == 0: // a file that begins at match point does not say whether the Crawford game is past
		doubled := slices.ContainsFunc(game.entries, func(e matEntry) bool { return e.word == "doubles" })
		m.Crawford = !doubled && (m.Score[First] == m.Length-1) != (m.Score[Second] == m.Length-1)
	case m.Score != soFar.Score:
		return Game{}, fmt.Errorf("the score is given as %d-%d, but the games before make it %d-%d",
			m.Score[First], m.Score[Second], soFar.Score[First], soFar.Score[Second])
	default:
		m.Crawford = soFar.Crawford
	}
	m.Crawford = m.Crawford && !f.crawfordOff
	return m.Game(f.variant)
}

// scorer is who has gained points by the next game's heading, or Nobody.
func (f *matFile) scorer(i int) Seat {
	for seat := range Seat(2) {
		if i+1 < len(f.games) && f.games[i+1].score[seat] > f.games[i].score[seat] {
			return seat
		}
	}
	return Nobody
}

// matReplay plays one game's entries.
type matReplay struct {
	game    Game
	actions []Action
	scorer  Seat
}

func (r *matReplay) do(a Action) (err error) {
	r.game, err = r.game.Do(a)
	r.actions = append(r.actions, a)
	return err
}

func (r *matReplay) enter(e matEntry, later []matEntry) error {
	onRoll := r.game.onRoll
	switch e.word {
	case "doubles":
		return r.do(Action{Seat: onRoll, Verb: Doubles})
	case "takes", "accepts":
		return r.do(Action{Seat: onRoll.Other(), Verb: Takes})
	case "drops", "passes", "rejects":
		return r.do(Action{Seat: onRoll.Other(), Verb: Drops})
	case "beavers", "raccoons":
		return errors.New("beavers are not supported")
	case "losses", "loses", "resigns": // the winner's entry says the same
		return nil
	case "wins":
		return r.settle(e)
	}
	return r.move(e, later)
}

var matNoMove = []string{"cannot move", "can't move", "no move", "no play", "-"}

func (r *matReplay) move(e matEntry, later []matEntry) error {
	a := Action{Seat: r.game.onRoll, Dice: Dice{number(e.word) / 10, number(e.word) % 10}}
	last := !slices.ContainsFunc(later, func(e matEntry) bool { return number(e.word) > 0 })
	// The left cell of the first row is blank if the right player opens.
	if r.game.phase == Opening && (e.seat == Second || !last && later[0].line != e.line) {
		a.Seat = Second
	}
	text := strings.Trim(e.rest, "?! ")
	if slices.Contains(matNoMove, text) {
		text = ""
	}
	position := r.game.SeenBy(a.Seat)
	plays, err := position.Plays(a.Dice)
	switch {
	case err != nil:
		return err
	case text == "" && len(plays) == 1 && (!last || plays[0].count == 0): // some leave out a forced play
		a.Play = plays[0]
	case text == "" && last: // the player rolled, and then resigned or left
		return nil
	default:
		if a.Play, err = position.ParsePlay(a.Dice, text); err != nil {
			return err
		}
	}
	return r.do(a)
}

// settle checks the points won. If the game has not ended, they mean a resignation.
func (r *matReplay) settle(e matEntry) error {
	var points int
	if _, err := fmt.Sscan(e.rest, &points); err != nil {
		return errors.New(`expected the points won, as in "Wins 2 points"`)
	}
	if result, over := r.game.Result(); over {
		jacoby := r.game.match.Length == 0 && r.game.cube.Value == 1 && points == 1
		if !jacoby && !r.amountsTo(result.Winner, result.Points, points) {
			return fmt.Errorf("the points won are %d, not %d", result.Points, points)
		}
		return nil
	}
	winner := r.scorer
	if winner == Nobody {
		winner = e.seat
	}
	if winner == Nobody {
		return errors.New("this result stands in neither player's column, so the winner is not known")
	}
	worst, cube := r.game.SeenBy(winner.Other()).WorstLoss(), r.game.cube.Value
	for win := SingleWin; win <= worst; win++ {
		overshoots := win < worst && int(win+1)*cube <= points
		if !overshoots && r.amountsTo(winner, int(win)*cube, points) {
			return r.do(Action{Seat: winner.Other(), Verb: Resigns, Win: win})
		}
	}
	return fmt.Errorf("a resignation here cannot give %d points", points)
}

// amountsTo allows for programs that count no points beyond the end of the match.
func (r *matReplay) amountsTo(winner Seat, points, written int) bool {
	m := r.game.match
	return points == written || m.Length > 0 && m.Score[winner]+min(points, written) >= m.Length
}
