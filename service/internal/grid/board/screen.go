package board

import (
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

const (
	// glideTime is six steps of two frames. The first release's scripts take five steps of three.
	glideTime = 265 * time.Millisecond
	// mostGliding is a double that hits four times. More than that is a new game being set up.
	mostGliding = 8
	volume      = 0.8
	// A picture that is seen for less than readingTime, such as a bot's step, keeps the words before it.
	readingTime = 400 * time.Millisecond
)

var spareChanges = sync.Pool{New: func() any { return new(model.Change) }}

// screen is what a board was last told to show. It is stored as JSON.
type screen struct {
	Shown model.Board `json:"shown"`
	// Edition is the model.Edition that drew it.
	Edition int `json:"edition,omitzero"`
	// Number counts the pictures. A click carries the number of the one that its avatar saw.
	Number int `json:"number"`
	// Moment names what the table waits for, and Since is the first picture that showed it.
	Moment string `json:"moment"`
	Since  int    `json:"since"`
	// Clicked is the last click that changed the picture.
	Clicked lastClick `json:"lastClick,omitzero"`
}

// redraw sends the whole picture, to a board that may show anything.
func (s *screen) redraw(reply *protocol.Reply, now scene) {
	s.Shown = now.picture(s.Shown.Checkers, now.floatingText())
	s.reshape(reply)
	s.count(reply, now)
}

// reshape sends the last picture whole. It keeps its number, so that clicks made on it still count.
func (s *screen) reshape(reply *protocol.Reply) {
	reply.Draw(nil, s.Shown.Prims())
	s.Edition = model.Edition
}

// show sends what has changed, with its movement and its sound. It will be seen for so long.
func (s *screen) show(reply *protocol.Reply, now scene, seen time.Duration) {
	words := s.Shown.Text
	if seen >= readingTime {
		words = now.floatingText()
	}
	before, after := s.Shown, now.picture(s.Shown.Checkers, words)
	if before == after {
		return
	}
	play := func(sound string) {
		if now.Settings.Sound && now.art.Has(sound) {
			reply.Sound(sound, volume)
		}
	}
	thrown, pickedUp := false, false
	for i, die := range after.Dice {
		was := before.Dice[i]
		if die.Value != 0 && (die.Value != was.Value || die.Seat != was.Seat) {
			// A die is thrown from its thrower's cup, wherever it lay.
			thrown, before.Dice[i] = true, table.Die{Seat: die.Seat}
		}
		pickedUp = pickedUp || (die.Value == 0 && was.Value != 0)
	}
	if before.Dice != s.Shown.Dice {
		draw(reply, &s.Shown, &before)
	}
	switch {
	case thrown:
		play(model.SoundThrow)
	case pickedUp:
		play(model.SoundPickUp)
	}
	if moving := before.Travellers(&after); len(moving) > 0 && len(moving) <= mostGliding && before.Dress == after.Dress {
		draw(reply, &before, &after, moving...)
	} else {
		draw(reply, &before, &after)
	}
	if before.Checkers != after.Checkers {
		play(model.SoundChecker)
	}
	s.Shown = after
	s.count(reply, now)
}

// relight draws nothing new, but restores a glow that a fruitless click put out.
func (s *screen) relight(reply *protocol.Reply) { draw(reply, &s.Shown, &s.Shown) }

func draw(reply *protocol.Reply, before, after *model.Board, gliding ...string) {
	change := spareChanges.Get().(*model.Change)
	defer spareChanges.Put(change)
	if change.Between(before, after); len(gliding) > 0 {
		reply.Glide(change.Before, change.After, glideTime, gliding...)
	} else {
		reply.Draw(change.Before, change.After)
	}
}

func (s *screen) count(reply *protocol.Reply, now scene) {
	s.Number++
	reply.Scene(s.Number)
	if awaited := moment(&now.Table); awaited != s.Moment {
		s.Moment, s.Since = awaited, s.Number
	}
}

// moment changes whenever a click on the same spot would come to mean something else.
func moment(t *table.Table) string {
	finishing := t.Game.Phase() == engine.Moving && t.Turn().Done()
	return strings.Join([]string{
		string(t.Stage), text.Cut(t.GameID, 4), strconv.Itoa(len(t.Log)), strconv.Itoa(t.Thrown), strconv.FormatBool(finishing),
	}, " ")
}

// early reports whether a click was made before the board showed what it now waits for.
func (s *screen) early(touch protocol.Touch) bool { return touch.Scene < s.Since }
