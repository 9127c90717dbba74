package board

import (
	"bytes"
	"slices"

	"github.com/goccy/go-json"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// state is a board's record: its table, and beside it what concerns only the object in the world.
type state struct {
	tables.State
	Wishes []wish    `json:"wishes,omitempty"`
	Queue  []queued  `json:"queue,omitempty"`
	Art    model.Art `json:"art,omitzero"`
	Screen screen    `json:"screen,omitzero"`
	// Told is the last event that the board has told of.
	Told int `json:"told,omitzero"`
	// NoticeSaid is the operator's notice that it has said, while that lasts.
	NoticeSaid int64 `json:"notice,omitzero"`
	// Watching names the avatars, reach and poll that the board was last given.
	Watching string     `json:"watching,omitzero"`
	Asking   asking     `json:"asking,omitzero"`
	Lookout  [2]lookout `json:"lookout,omitzero"`
	Debriefs []debrief  `json:"debriefs,omitempty"`
	// ScriptsSpeak is the language of the notices that the scripts were last given.
	ScriptsSpeak text.Language `json:"scriptsSpeak,omitzero"`

	worded wordedPlayers
}

func readState(stored []byte) (*state, error) {
	s := new(state)
	return s, s.Read(stored, s)
}

// appendTo writes what encoding/json's Encoder would. Every click pays for that, and this library is quicker.
func (s *state) appendTo(room []byte) ([]byte, error) {
	stored := bytes.NewBuffer(room)
	err := json.NewEncoder(stored).Encode(s)
	return stored.Bytes(), err
}

// Shown is the picture that a board's record says that it shows.
func Shown(stored []byte) (model.Board, error) {
	s, err := readState(stored)
	return s.Screen.Shown, err
}

// Forget takes an avatar out of what a venue's boards remember besides their tables. It finds the
// boards by the avatar's key, so it must run while the tables still hold that.
func Forget(tx *store.Tx, venue int64, avatar string) error {
	return records.Scrub(tx, venue, records.Board, avatar, func(record *store.Object) error {
		s, err := readState(record.State)
		if err != nil {
			return err
		}
		s.Wishes = slices.DeleteFunc(s.Wishes, func(w wish) bool { return w.Avatar == avatar })
		s.leaveQueue(avatar)
		s.Debriefs = slices.DeleteFunc(s.Debriefs, func(d debrief) bool { return d.names(avatar) })
		s.Watching, s.Screen.Clicked, s.Screen.Shown.Text = "", lastClick{}, ""
		record.State, err = s.appendTo(nil)
		return err
	})
}
