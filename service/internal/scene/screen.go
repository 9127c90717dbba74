package scene

import (
	"fmt"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

const (
	glideTime = 300 * time.Millisecond
	// mostGliding is a double that hits four times. More than that is a new game being set up.
	mostGliding = 8
	volume      = 0.8
)

var spareChanges = sync.Pool{New: func() any { return new(look.Change) }}

// Screen is what a board was last told to show. It is stored as JSON.
type Screen struct {
	Shown look.Board `json:"shown"`
	// Number counts the pictures. A click carries the number of the one that its avatar saw.
	Number int `json:"number"`
	// Moment names what the table waits for, and Since is the first picture that showed it.
	Moment string `json:"moment"`
	Since  int    `json:"since"`
	// Clicked names the last click that changed the picture.
	Clicked string `json:"clicked,omitzero"`
}

// Redraw sends the whole picture, to a board that may show anything.
func (s *Screen) Redraw(reply *wire.Reply, set Set) {
	s.Shown = set.picture(s.Shown.Checkers)
	reply.Draw(nil, s.Shown.Prims())
	s.count(reply, set)
}

// Show sends what has changed, with its movement and its sound.
func (s *Screen) Show(reply *wire.Reply, set Set) {
	before, after := s.Shown, set.picture(s.Shown.Checkers)
	if before == after {
		return
	}
	play := func(sound string) {
		if set.Settings.Sound && set.Art.Has(sound) {
			reply.Sound(sound, volume)
		}
	}
	thrown, pickedUp := false, false
	for i, die := range after.Dice {
		was := before.Dice[i]
		if die.Value != 0 && (die.Value != was.Value || die.Seat != was.Seat) {
			// A die is thrown from its thrower's cup, wherever it lay.
			thrown, before.Dice[i] = true, look.Die{Seat: die.Seat}
		}
		pickedUp = pickedUp || (die.Value == 0 && was.Value != 0)
	}
	if before.Dice != s.Shown.Dice {
		draw(reply, &s.Shown, &before)
	}
	switch {
	case thrown:
		play(look.SoundThrow)
	case pickedUp:
		play(look.SoundPickUp)
	}
	if moving := before.Travellers(after); len(moving) > 0 && len(moving) <= mostGliding && before.Dress == after.Dress {
		draw(reply, &before, &after, moving...)
	} else {
		draw(reply, &before, &after)
	}
	if before.Checkers != after.Checkers {
		play(look.SoundChecker)
	}
	s.Shown = after
	s.count(reply, set)
}

// Relight draws nothing new, but restores a glow that a fruitless click put out.
func (s *Screen) Relight(reply *wire.Reply) { draw(reply, &s.Shown, &s.Shown) }

func draw(reply *wire.Reply, before, after *look.Board, gliding ...string) {
	change := spareChanges.Get().(*look.Change)
	defer spareChanges.Put(change)
	if change.Between(before, after); len(gliding) > 0 {
		reply.Glide(change.Before, change.After, glideTime, gliding...)
	} else {
		reply.Draw(change.Before, change.After)
	}
}

func (s *Screen) count(reply *wire.Reply, set Set) {
	s.Number++
	reply.Scene(s.Number)
	if now := moment(set.Table); now != s.Moment {
		s.Moment, s.Since = now, s.Number
	}
}

// moment changes whenever a click on the same spot would come to mean something else.
func moment(t *table.Table) string {
	finishing := t.Game.Phase() == engine.Moving && t.Turn().Done()
	return fmt.Sprintf("%s %.4s %d %d %t", t.Stage, t.GameID, len(t.Log), t.Thrown, finishing)
}

// Early reports whether a click was made before the board showed what it now waits for.
func (s *Screen) Early(touch wire.Touch) bool { return touch.Scene < s.Since }

// Repeats reports whether a click is the second half of a double click.
func (s *Screen) Repeats(touch wire.Touch, target look.Target) bool {
	return s.Clicked == clickName(touch, target)
}

// Note remembers a click for Repeats, if the picture has changed since it was made.
func (s *Screen) Note(touch wire.Touch, target look.Target) {
	if touch.Scene != s.Number {
		s.Clicked = clickName(touch, target)
	}
}

func clickName(touch wire.Touch, target look.Target) string {
	return fmt.Sprintf("%s %d %s %d %d", touch.Avatar.Key, touch.Scene, target.Part, target.Seat, target.Point)
}
