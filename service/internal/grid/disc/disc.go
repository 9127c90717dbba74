// Package disc answers the scoreboard disc: it passes results to the league, turns the pages, and
// runs the owner's menu.
package disc

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	pageTime = 30 * time.Second
	// audience is how near somebody must be, in metres, for the pages to turn.
	audience = 64
)

// Kind is the object.Kind of discs.
type Kind struct {
	League      *leagues.Leagues
	Links       *access.Links
	Tournaments *tournaments.Tournaments
}

// stateFormat rises when a stored state needs more than defaults to be read.
const stateFormat = 1

// state is what a disc's record keeps between calls.
type state struct {
	Format     int        `json:"format"`
	Scoreboard int64      `json:"scoreboard"`
	Page       int        `json:"page"`
	TurnAt     time.Time  `json:"turnAt"`
	Shown      model.Disc `json:"shown,omitzero"`
	Lookups    int        `json:"lookups,omitzero"` // how many names have been asked for
	Mail       *gridMail  `json:"mail,omitzero"`
}

// readState reads a disc's record. An empty one is a new disc.
func readState(stored []byte) (s state, err error) {
	s.Format = stateFormat
	if len(stored) == 0 {
		return s, nil
	}
	if err = json.Unmarshal(stored, &s); err == nil && s.Format > stateFormat {
		err = fmt.Errorf("a disc was stored by a newer release, in format %d", s.Format)
	}
	return s, err
}

// visit is one call being answered.
type visit struct {
	*session.Call
	state
	board   *leagues.Scoreboard
	posters func() ([]model.Disc, error)
	links   map[string]string // to the owner's page, for the avatars who may get the menu

	counted  string // the id of the last result in the call
	askNames bool
	reset    bool
}

// Answer does its work in the commit, since there is nothing to think about.
func (k Kind) Answer(ctx context.Context, call *session.Call) (func(*store.Tx) error, error) {
	stored, err := readState(call.State)
	if err != nil {
		return nil, err
	}
	v := &visit{Call: call, state: stored, askNames: call.Fresh}
	if err := k.signLinks(ctx, v); err != nil {
		return nil, err
	}
	return func(tx *store.Tx) (err error) {
		switch {
		case v.Scoreboard == 0:
			v.Scoreboard, err = k.League.Create(tx, call.Venue, call.Owner)
		case call.Rerezzed:
			v.Mail = nil
		case call.Birth != 0:
			v.Mail = nil
			v.Scoreboard, err = k.League.Fork(tx, v.Scoreboard, call.Birth == session.Moved)
		case call.Heir != "":
			v.Scoreboard, err = k.League.Reclaim(tx, v.Scoreboard, call.ID)
		}
		if err != nil {
			return err
		}
		v.posters = func() ([]model.Disc, error) { return k.posters(tx, call.Venue) }
		if err := k.League.ChangeIn(tx, v.Scoreboard, v.answer); err != nil {
			return err
		}
		call.State, err = json.Marshal(v.state)
		return err
	}, nil
}

// signLinks makes the sign-in links that menus may need, which cannot be done inside the commit.
// Whether the avatar is the owner or a manager is decided there, before a link is shown.
func (k Kind) signLinks(ctx context.Context, v *visit) error {
	v.links = map[string]string{}
	for _, event := range v.Events {
		switch event := event.(type) {
		case protocol.Touch:
			v.links[event.Avatar.Key] = ""
		case protocol.Answer:
			v.links[event.Avatar.Key] = ""
		}
	}
	if len(v.links) == 0 || v.Birth != 0 || v.Heir != "" {
		return nil // a page that is about to change hands gets its link at the next click
	}
	var board store.Scoreboard
	err := k.League.DB.Read(ctx, func(tx *store.Tx) (err error) {
		board, err = tx.Scoreboard(v.Scoreboard)
		return err
	})
	if err != nil {
		return err
	}
	for avatar := range v.links {
		grant := access.Grant{Role: access.Manager, Venue: v.Venue, Subject: board.Page, Avatar: avatar}
		if avatar == v.Owner {
			grant.Role = access.Owner
		}
		if v.links[avatar], err = k.Links.SignIn(ctx, v.Origin, grant, paths.ScoreboardOwner(board.Page)); err != nil {
			return err
		}
	}
	return nil
}

func (v *visit) answer(board *leagues.Scoreboard) error {
	v.board, board.Delivery.Origin = board, v.Origin
	board.ShowOn(v.ID)
	if v.Fresh {
		v.turnTo(v.Page)
	}
	for _, event := range v.Events {
		if err := v.handle(event); err != nil {
			return err
		}
	}
	if v.counted != "" {
		v.Reply.Custom("counted", v.counted)
	}
	if err := errors.Join(v.draw(), v.lookUpNames(), v.mailNextPart()); err != nil {
		return err
	}
	if v.Mail != nil {
		v.Reply.Wake(v.Mail.Next.Sub(v.Now))
	} else {
		v.Reply.WakeWhenNear(v.TurnAt.Sub(v.Now), audience)
	}
	if v.reset {
		v.Reply.Reset()
	}
	return nil
}

func (v *visit) handle(event protocol.Event) error {
	switch event := event.(type) {
	case protocol.Wake:
		// The grid's timer and our clock may differ a little.
		if v.TurnAt.Sub(v.Now) < 2*time.Second {
			v.turnTo(v.Page + 1)
			v.askNames = true
		}
	case protocol.Touch:
		if event.Prim != model.Lens && v.admit(event.Avatar) {
			return v.mainMenu()
		}
		v.turnTo(v.Page + 1)
	case protocol.Answer:
		switch {
		case !v.admit(event.Avatar):
			v.Reply.Tell(event.Avatar.Key, "Only the scoreboard's owner and managers can change it.")
		case v.board.Busy():
			v.tell("Nothing was changed: the scores are being copied or restored. Try again in a moment.")
			return v.mainMenu()
		default:
			return v.obey(event.Token, event.Text)
		}
	case protocol.Custom:
		if v.board.Busy() {
			return nil // a result is offered until it is confirmed, and a name is asked for again
		}
		v.askNames = true
		switch {
		case event.Name == "result" && len(event.Fields) >= 7:
			return v.hear(event.Fields)
		case event.Name == "name" && len(event.Fields) >= 2 && people.IsKey(event.Fields[0]):
			v.askNames = false // or a name that is no use would be asked for without pause
			return v.board.Identify(event.Fields[0], event.Fields[1])
		}
		return protocol.Malformed("malformed.event", "name", protocol.Quote(event.Name))
	}
	return nil
}

func (v *visit) admit(avatar protocol.Avatar) bool {
	return v.board.Admit(leagues.Actor{Avatar: avatar.Key, Name: avatar.Name})
}

func (v *visit) turnTo(page int) { v.Page, v.TurnAt = page, v.Now.Add(pageTime) }

// hear takes a result: its id, unix time, distance, whether the loser is an object, both names,
// and the message. One that is malformed or out of range is confirmed too, or it would come for ever.
func (v *visit) hear(fields []string) error {
	const longestID = 40
	v.counted = fields[0]
	unix, timeErr := strconv.ParseInt(fields[1], 10, 64)
	metres, distanceErr := strconv.Atoi(fields[2])
	result, err := scoreboard.ParseResult(fields[6])
	if errors.Join(timeErr, distanceErr, err) != nil || metres > v.board.Settings.Range || v.counted == "" || len(v.counted) > longestID {
		return nil
	}
	shows, err := v.board.Record(leagues.Win{
		Result: result, ID: v.counted, At: time.Unix(unix, 0), OverBot: fields[3] == "1", WinnerName: fields[4], LoserName: fields[5],
	})
	if shows {
		v.turnTo(0)
	}
	return err
}

// lookUpNames asks for a few missing names, different ones each time, since some never come.
func (v *visit) lookUpNames() error {
	const atOnce, among = 5, 200
	if !v.askNames {
		return nil
	}
	unnamed, err := v.board.Unnamed(among)
	if len(unnamed) == 0 {
		return err
	}
	ask := make([]string, min(atOnce, len(unnamed)))
	for i := range ask {
		ask[i] = unnamed[v.Lookups%len(unnamed)]
		v.Lookups++
	}
	v.Reply.Custom("lookup", ask...)
	return nil
}

func (v *visit) draw() error {
	shown, err := v.page()
	if err != nil {
		return err
	}
	var before []model.Prim
	if !v.Fresh {
		before = v.Shown.Prims()
	}
	v.Reply.Draw(before, shown.Prims())
	v.Shown = shown
	return nil
}

// page is the one that the disc has turned to or, past the last, the first again.
func (v *visit) page() (shown model.Disc, err error) {
	sheet, err := v.board.Sheet(0)
	if err != nil {
		return shown, err
	}
	pages := v.board.Pages(sheet)
	if beyond := v.Page - len(pages); beyond >= 0 {
		posters, err := v.posters()
		if err != nil {
			return shown, err
		}
		if beyond < len(posters) {
			return posters[beyond], nil
		}
		v.Page = 0
	}
	page := pages[v.Page]
	lines, err := v.board.Lines(sheet, page)
	style := v.board.Settings.Lists[page.List]
	shown = model.Disc{Heading: style.Heading, HeadingColour: style.HeadingColour, LineColour: style.LineColour}
	for _, line := range lines {
		shown.Lines = append(shown.Lines, line.String())
	}
	return shown, err
}

// posters are the pages that follow the lists: one for each tournament that the venue is running.
func (k Kind) posters(tx *store.Tx, venue int64) (posters []model.Disc, err error) {
	started, err := k.Tournaments.Started(tx, venue)
	for _, t := range started {
		heading, lines := t.Poster(model.DiscLines)
		posters = append(posters, model.Disc{Heading: heading, Lines: lines})
	}
	return posters, err
}
