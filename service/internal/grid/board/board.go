// Package board answers the board's scripts. It turns clicks and dialogs into actions at the board's
// table, and shows the table as prims, floating text, chat and events for scripters.
package board

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/settings"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/outsidebots"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/reviews"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Boards is the session.Kind of boards.
type Boards struct {
	tables      *tables.Tables
	tournaments *tournaments.Tournaments
	outsideBots *outsidebots.Register
	players     *players.Players
	reviews     *reviews.Reviews
	links       *access.Links
}

// New returns the boards of every venue.
func New(ts *tables.Tables, cups *tournaments.Tournaments, bots *outsidebots.Register, ps *players.Players, rs *reviews.Reviews, links *access.Links) *Boards {
	return &Boards{ts, cups, bots, ps, rs, links}
}

// board is one board while a call of its scripts is answered.
type board struct {
	*Boards
	*state
	ctx   context.Context
	call  *session.Call
	draft *tables.Draft
	// autoPlayed says that the reply holds an automatic turn already.
	autoPlayed bool
	// praised are the avatars whose achievements this reply announces.
	praised []string
	// current holds the venue's tournaments, once a dialog has asked for them.
	current *[]*tournament.Tournament
	// venue holds the venue's rules in the same way.
	venue *settings.Rules
	// recalled are the options of avatars who are not playing, by key.
	recalled map[string]*table.Options
	// committing says that only the commit is left, which must not open a read of its own.
	committing bool
}

// Answer acts on what a board reports, and tells it what to show.
func (bs *Boards) Answer(ctx context.Context, call *session.Call) (commit func(*store.Tx) error, err error) {
	b, err := bs.open(ctx, call)
	if err == nil {
		err = b.answer()
	}
	if err != nil {
		return nil, err
	}
	b.committing = true
	b.Table.HostedBy(nil) // or the cached table would keep this whole call in memory
	call.Encode = b.state.appendTo
	return b.draft.Commit(), nil
}

// InPlay reports whether people are playing at a board.
func (bs *Boards) InPlay(stored []byte, decoded any) bool {
	s, known := decoded.(*state)
	if !known {
		s, _ = readState(stored) // Answer reports a record that cannot be read
	}
	return s.Table.UnderWay() && !s.Table.BotsOnly()
}

func (bs *Boards) open(ctx context.Context, call *session.Call) (b *board, err error) {
	s, known := call.Decoded.(*state)
	if !known {
		if s, err = readState(call.State); err != nil {
			return nil, err
		}
		call.Decoded = s
	}
	b = &board{Boards: bs, state: s, ctx: ctx, call: call}
	err = b.inherit()
	b.Table.Excuse(call.Outage)
	return b, err
}

func (b *board) answer() error {
	reply, shown := b.call.Reply, b.Screen.Number
	if b.call.Fresh || b.call.Outage > 0 {
		b.forgetLooks()
	}
	if b.call.Fresh {
		b.Art = model.ArtFrom(b.call.Inventory)
		if !b.Art.Has(model.Atlas) {
			reply.OwnerSay(text.New("board.no-atlas", "texture", model.Atlas))
		}
		b.Screen.redraw(reply, b.scene())
	} else if b.Screen.Edition != model.Edition {
		b.Screen.reshape(reply)
	}
	if b.call.Fresh {
		if _, err := b.readTournaments(); err != nil { // to follow one that goes on
			return err
		}
	}
	// What was done on the web meanwhile comes first.
	if b.Told != b.Table.LastEvent() || len(b.call.Events) == 0 {
		if err := b.react(); err != nil {
			return err
		}
	}
	for _, event := range b.call.Events {
		if err := b.handle(event); err != nil {
			return err
		}
	}
	// The first request after an outage is an old one, and what happened meanwhile comes in the next.
	if !b.call.Fresh && b.call.Outage == 0 {
		b.Table.BoardIsBack()
	}
	if b.Screen.Number != shown {
		b.spareClock()
	}
	if due, ever := b.Table.Due(); !b.lookAgain() && ever && !b.call.Now.Before(due) {
		if err := errors.Join(b.Table.Tick(), b.react()); err != nil {
			return err
		}
	}
	if err := b.moveQueue(); err != nil {
		return err
	}
	if b.Screen.Number == shown {
		b.Screen.relight(reply)
	}
	b.relayTalk()
	for _, r := range b.Results {
		reply.Announce(r.ID, scoreboard.Channel, r.Message)
	}
	b.sayNotice()
	if err := b.noteLanguages(); err != nil {
		return err
	}
	b.watch()
	b.setAlarm()
	return nil
}

func (b *board) handle(event protocol.Event) error {
	if touch, ok := event.(protocol.Touch); ok {
		return b.touch(touch)
	}
	if err := b.apply(event); err != nil {
		return err
	}
	return b.react()
}

func (b *board) apply(event protocol.Event) error {
	switch e := event.(type) {
	case protocol.Answer:
		v := b.visit(e.Avatar)
		return v.Explain(v.Menu.Answer(e.Token, e.Text))
	case protocol.Command:
		return b.obey(e)
	case protocol.Found:
		return b.visit(e.Avatar).found()
	case protocol.Wake:
		return b.wake(e)
	case protocol.Announced:
		b.Results = slices.DeleteFunc(b.Results, func(r tables.Result) bool { return r.ID == e.ID })
	case protocol.Gone:
		return b.gone(e)
	case protocol.Worn:
		b.adviseWearer()
		return b.carriedOff()
	case protocol.Detached:
		return b.carriedOff()
	case protocol.Carried:
		if !b.missedAgain() {
			return b.carriedOff()
		}
	case protocol.Custom:
		return protocol.Malformed("malformed.operation", "name", protocol.Quote(e.Name))
	}
	return nil
}

func (b *board) touch(touch protocol.Touch) error {
	target := b.Screen.Shown.Locate(touch.Prim, touch.Face, touch.S, touch.T)
	if b.Screen.Clicked.repeatedBy(touch, target, b.call.Now) {
		return nil
	}
	if b.Screen.Clicked.Avatar == touch.Avatar.Key {
		b.Screen.Clicked = lastClick{} // a double click has nothing between its halves
	}
	before, v := b.Screen, b.visit(touch.Avatar)
	if err := v.Explain(v.click(target, b.Screen.early(touch))); err != nil {
		return err
	}
	if target.Part == model.Help {
		b.giveHelp(touch)
	}
	err := b.react()
	if b.Screen.Number != before.Number && touch.Scene != b.Screen.Number && target.Part != model.Undo {
		b.Screen.noteClick(touch, target, before.Shown, b.call.Now)
	}
	return err
}

// react lets a person's bot answer and Auto Play act, and shows all that has happened.
func (b *board) react() error {
	if !b.Table.BotsOnly() {
		if err := b.botsPlay(); err != nil {
			return err
		}
		if err := b.autoPlay(); err != nil {
			return err
		}
	}
	return b.show(readingTime)
}

// botsPlay sends the bots' actions as timed frames.
func (b *board) botsPlay() error { return b.draft.BotsAct(b.ctx, b.showAndPause) }

// showAndPause sends one timed frame.
func (b *board) showAndPause(seen time.Duration) error {
	err := b.show(seen)
	b.call.Reply.Pause(seen)
	return err
}

// raisesQuestion are the events after which a player may owe an answer that they have no dialog for.
var raisesQuestion = []table.Kind{table.Doubles, table.Resigns, table.Refuses, table.Rolls, table.ComesBack}

// show draws the table as it is now, to be seen for at least so long, and tells of the events that brought it there.
func (b *board) show(seen time.Duration) error {
	t, reply := &b.Table, b.call.Reply
	b.Screen.show(reply, b.scene(), seen)
	b.draft.Settle()
	asked := false
	for _, e := range t.EventsAfter(b.Told) {
		b.chat(e)
		b.expectDebrief(e)
		if line := scriptersEvent(e, b.call.ObjectKey); line != "" {
			reply.Publish(line)
		}
		if e.Kind == table.Starts {
			b.forgetWishes(e.Deal.Players[0].ID, e.Deal.Players[1].ID)
		}
		if err := b.coach(e); err != nil {
			return err
		}
		asked = asked || slices.Contains(raisesQuestion, e.Kind)
	}
	b.Told = t.LastEvent()
	if seat := t.ToAct(); asked && seat != engine.Nobody && t.Players[seat].AtBoard() {
		if v := b.visit(protocol.Avatar{Key: t.Players[seat].ID}); v.owed() != "" {
			return v.Ask(v.owed())
		}
	}
	return nil
}

func (b *board) scene() scene { return scene{&b.State, b.Art, b.call.Worn, &b.worded} }

// link is the whole address of one of the service's pages.
func (b *board) link(path string) string { return b.call.Origin + path }
