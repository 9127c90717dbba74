package league

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/store"
)

// Scoreboard is one disc's league, for the length of a read or a change.
type Scoreboard struct {
	Settings Settings // changed through Configure
	Delivery Delivery
	// Actor is logged as the maker of the changes that follow.
	Actor Actor

	league      *League
	tx          *store.Tx
	now         time.Time
	row, stored store.Scoreboard
}

// Load finds a scoreboard to read, or returns store.ErrNotFound.
func (l *League) Load(tx *store.Tx, id int64) (*Scoreboard, error) {
	row, err := tx.Scoreboard(id)
	if err != nil {
		return nil, err
	}
	s := &Scoreboard{Settings: DefaultSettings(), league: l, tx: tx, now: l.Now(), row: row, stored: row}
	return s, errors.Join(json.Unmarshal([]byte(row.Settings), &s.Settings), json.Unmarshal([]byte(row.Delivery), &s.Delivery))
}

func (s *Scoreboard) save() error {
	settings, err := json.Marshal(s.Settings)
	if err != nil {
		return err
	}
	delivery, err := json.Marshal(s.Delivery)
	s.row.Settings, s.row.Delivery = string(settings), string(delivery)
	if err != nil || s.row == s.stored {
		return err
	}
	return s.tx.SaveScoreboard(&s.row)
}

// Page is the unguessable part of the scoreboard's addresses.
func (s *Scoreboard) Page() string { return s.row.Page }

// Venue is the venue whose key the disc uses.
func (s *Scoreboard) Venue() int64 { return s.row.VenueID }

// Owner is the key of the disc's owner.
func (s *Scoreboard) Owner() string { return s.row.Owner }

// ShowOn notes the record of the disc that counts on the scoreboard. A disc that is taken and
// rezzed again in its region carries on with the same scoreboard, so nothing is copied.
func (s *Scoreboard) ShowOn(disc string) { s.row.Disc = disc }

// Listed reports whether the page is in the service's public list.
func (s *Scoreboard) Listed() bool { return s.row.Listed }

// SetListed puts the page in that list, or takes it out.
func (s *Scoreboard) SetListed(listed bool) error {
	if listed == s.row.Listed {
		return nil
	}
	s.row.Listed = listed
	return s.log("set the page's public listing to " + yesNo(listed))
}

func (s *Scoreboard) nextNumber() int64 {
	s.row.Counter++
	return s.row.Counter
}

func (l *League) blankPublication() store.Publication {
	return store.Publication{Page: auth.NewID(l.Chance), Delivery: "{}"}
}

// Create makes an empty scoreboard.
func (l *League) Create(tx *store.Tx, venue int64, owner string) (id int64, err error) {
	row := store.Scoreboard{VenueID: venue, Owner: owner, Settings: "{}", Publication: l.blankPublication()}
	if err := tx.SaveScoreboard(&row); err != nil {
		return 0, err
	}
	return row.ID, l.ChangeIn(tx, row.ID, func(s *Scoreboard) error { return s.openSheet(s.now) })
}

// Fork makes a scoreboard that starts with another's scores and settings and then counts alone.
// If the disc has only moved to a new key, the new one takes over the page, mail and webhook.
func (l *League) Fork(tx *store.Tx, from int64, moved bool) (id int64, err error) {
	parent, err := tx.Scoreboard(from)
	if err != nil {
		return 0, err
	}
	child := parent
	child.ID, child.Lent, child.Publication = 0, "", l.blankPublication()
	if moved && parent.Lent == "" {
		parent.Lent = parent.Page
		parent.Publication, child.Publication = child.Publication, parent.Publication
		if err := tx.SaveScoreboard(&parent); err != nil {
			return 0, err
		}
	}
	if err := tx.SaveScoreboard(&child); err != nil {
		return 0, err
	}
	return child.ID, tx.CopyScores(from, child.ID)
}

// Reclaim gives a disc its page back, since the one that took it over was only a copy, and returns
// its scoreboard. If the other has carried on with that too, the disc gets a copy of it as it is now.
func (l *League) Reclaim(tx *store.Tx, id int64, disc string) (own int64, err error) {
	if err := l.returnPage(tx, id); err != nil {
		return 0, err
	}
	shared, err := tx.Scoreboard(id)
	if err != nil || shared.Disc == disc {
		return id, err
	}
	if own, err = l.Fork(tx, id, true); err != nil {
		return 0, err
	}
	return own, l.ChangeIn(tx, id, func(s *Scoreboard) error {
		s.row.Lent = "" // the other disc still counts on it
		return nil
	})
}

func (l *League) returnPage(tx *store.Tx, id int64) error {
	original, err := tx.Scoreboard(id)
	if err != nil || original.Lent == "" {
		return err
	}
	holderID, err := tx.ScoreboardAt(original.Lent)
	if err != nil {
		return err
	}
	holder, err := tx.Scoreboard(holderID)
	if err != nil {
		return err
	}
	original.Lent, original.Publication, holder.Publication = "", holder.Publication, l.blankPublication()
	if err := tx.SaveScoreboard(&holder); err != nil {
		return err
	}
	if err := tx.SaveScoreboard(&original); err != nil {
		return err
	}
	return tx.Relend(id, original.Page, holder.Page)
}
