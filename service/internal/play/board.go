package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/menu"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// board is a sitting that answers a board's request.
type board struct {
	*sitting
	ctx   context.Context
	call  *object.Call
	set   scene.Set
	links scene.Links
}

// Answer acts on what a board reports, and tells it what to show.
func (ts *Tables) Answer(ctx context.Context, call *object.Call) (func(*store.Tx) error, error) {
	state, known := call.Decoded.(*State)
	if !known {
		var err error
		if state, err = ReadState(call.State); err != nil {
			return nil, err
		}
		call.Decoded = state
	}
	s := ts.sit(state, call.Venue, call.ObjectKey)
	s.inherit(call)
	s.surround(call.Now, call.Chance)
	s.Table.Excuse(call.Outage)
	if call.Fresh {
		s.Art, s.Watching = look.ArtFrom(call.Inventory), ""
		if !s.Art.Has(look.Atlas) {
			call.Reply.OwnerSay(`The texture "` + look.Atlas + `" is missing, so I have no points or dice to show. Add it from the kit.`)
		}
	}
	b := board{s, ctx, call, s.Set(call.Worn), scene.Links{Origin: call.Origin, Page: s.Page}}
	if err := b.answer(); err != nil {
		return nil, err
	}
	return s.close(&call.State)
}

func (b board) answer() error {
	reply, shown := b.call.Reply, b.Screen.Number
	if b.call.Fresh {
		b.Screen.Redraw(reply, b.set)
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
	if due, ever := b.Table.Due(); ever && !b.call.Now.Before(due) {
		if err := errors.Join(b.Table.Tick(), b.react()); err != nil {
			return err
		}
	}
	if b.Screen.Number == shown {
		b.Screen.Relight(reply)
	}
	for _, r := range b.Results {
		reply.Announce(r.ID, scoreboard.Channel, r.Message)
	}
	b.watch()
	b.setAlarm()
	return nil
}

func (b board) handle(event wire.Event) error {
	if touch, ok := event.(wire.Touch); ok {
		return b.click(touch)
	}
	if err := b.apply(event); err != nil {
		return err
	}
	return b.react()
}

func (b board) apply(event wire.Event) error {
	t := &b.Table
	switch e := event.(type) {
	case wire.Answer:
		return b.visit(e.Avatar).Answer(e.Token, e.Text)
	case wire.Wake:
		return b.wake(e)
	case wire.Announced:
		b.Results = slices.DeleteFunc(b.Results, func(r result) bool { return r.ID == e.ID })
	case wire.Gone:
		b.Watching = ""
		t.DropChallenge(e.Avatar)
		if seat := t.SeatOf(e.Avatar); seat != engine.Nobody && t.Occupied() && t.Players[seat].AtBoard() {
			if e.LeftRegion {
				return t.Leave(seat, table.LeftRegion)
			}
			return t.Leave(seat, table.WalkedAway)
		}
	case wire.Worn:
		b.adviseWearer()
		return b.carriedOff()
	case wire.Detached, wire.Carried:
		return b.carriedOff()
	case wire.Custom:
		return wire.Malformed("unknown operation %.20q", e.Name)
	}
	return nil
}

func (b board) click(touch wire.Touch) error {
	target := b.Screen.Shown.Locate(touch.Prim, touch.Face, touch.S, touch.T)
	if b.Screen.Repeats(touch, target) {
		return nil
	}
	before := b.Screen.Number
	if err := b.visit(touch.Avatar).Click(target, b.Screen.Early(touch)); err != nil {
		return err
	}
	err := b.react()
	if b.Screen.Number != before && target.Part != look.Undo {
		b.Screen.Note(touch, target)
	}
	return err
}

func (b board) visit(avatar wire.Avatar) *menu.Visit {
	owns := avatar.Key == b.call.Owner
	b.Rules.Recognise(avatar.Key, avatar.Name)
	return &menu.Visit{
		Set: b.set, Avatar: avatar, Owns: owns, Wishes: &b.Wishes, Links: b.links, Desk: desk{b, avatar}, Reply: b.call.Reply,
		OutsideBots: func() ([]table.Player, error) { return b.tables.Outside.Players(b.ctx, b.venue) },
		VenueLink: func() (string, error) {
			grant := auth.Grant{Role: auth.Owner, Venue: b.venue, Subject: b.Page, Avatar: avatar.Key}
			return b.tables.Links.SignIn(b.ctx, b.call.Origin, grant, "/venue/of/"+b.Page)
		},
		PlayerLink: func(name string) (string, error) {
			return b.tables.PlayerLink(b.ctx, b.call.Origin, store.Player{VenueID: b.venue, Avatar: avatar.Key, Name: name, Account: avatar.Name})
		},
		OwnerLink: func() (string, error) {
			grant := auth.Grant{Role: auth.Manager, Venue: b.venue, Subject: b.Page, Avatar: avatar.Key}
			if owns {
				grant.Role = auth.Owner
			}
			return b.tables.Links.SignIn(b.ctx, b.call.Origin, grant, "/board/"+b.Page)
		},
	}
}

// react lets a person's bot answer, and shows all that has happened.
func (b board) react() error {
	if !b.Table.BotsOnly() {
		if err := b.botsPlay(); err != nil {
			return err
		}
	}
	return b.show()
}

// botsPlay sends the bots' actions as timed frames.
func (b board) botsPlay() error {
	return b.botsAct(b.ctx, func(seen time.Duration) error {
		err := b.show()
		b.call.Reply.Pause(seen)
		return err
	})
}

// show draws the table as it is now, and tells of the events that brought it there.
func (b board) show() error {
	t, reply := &b.Table, b.call.Reply
	b.Screen.Show(reply, b.set)
	b.settle()
	asked := false
	for _, e := range t.EventsAfter(b.Told) {
		b.set.Chat(reply, b.links, e)
		if line := scene.ScriptersEvent(t, e, b.boardKey); line != "" {
			reply.Publish(line)
		}
		asked = asked || e.Kind == table.Doubles || e.Kind == table.Resigns || e.Kind == table.Refuses
	}
	b.Told = t.LastEvent()
	if seat := t.ToAct(); asked && seat != engine.Nobody && t.Players[seat].AtBoard() {
		return b.visit(wire.Avatar{Key: t.Players[seat].ID}).AskOwed()
	}
	return nil
}
