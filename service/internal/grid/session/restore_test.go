package session_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// object is what one remembers of its record, and how it came by that.
type object struct {
	pedigree string
	call     session.Call
}

// rez opens the first connection of a new key, which names the record of another object.
func (r *rig) rez(key string, from object, beside bool) object {
	r.Helper()
	reply, err := r.as(key).try("1|1|0|0", fmt.Sprintf("open|%s|%d|0", from.pedigree, map[bool]int{true: 1}[beside]))
	if err != nil {
		r.Fatal(err)
	}
	return object{regexp.MustCompile(`record\|(.*)`).FindStringSubmatch(reply)[1], r.kind.last}
}

// backUp gives the function that restores the records of this moment.
func (r *rig) backUp() (restore func()) {
	all := func(tx *store.Tx) (records []store.Object) {
		ids, err := tx.ObjectsMentioning(r.caller.Venue, "board", "")
		for _, id := range ids {
			record, _ := tx.Object(id)
			records = append(records, record)
		}
		if err != nil {
			r.Error(err)
		}
		return records
	}
	write := func(change func(*store.Tx) error) {
		if err := r.db.Write(r.Context(), change); err != nil {
			r.Fatal(err)
		}
	}
	var kept []store.Object
	write(func(tx *store.Tx) error { kept = all(tx); return nil })
	return func() {
		write(func(tx *store.Tx) (err error) {
			for _, record := range all(tx) {
				err = errors.Join(err, tx.DeleteObject(record.ID))
			}
			for _, record := range kept {
				err = errors.Join(err, tx.AddObject(record))
			}
			return err
		})
	}
}

func (r *rig) wantFrom(o object, birth session.Birth, from object) {
	r.Helper()
	if o.call.Birth != birth || o.call.From != from.call.ID || o.call.Rerezzed {
		r.Errorf("birth %d from %q, want %d from %q", o.call.Birth, o.call.From, birth, from.call.ID)
	}
}

// descend rezzes an object again and again, or makes copies of copies.
func (r *rig) descend(o object, times int, beside bool) object {
	for range times {
		o = r.rez("after "+o.call.ID, o, beside)
	}
	return o
}

func TestABackupFindsTheNearestForebear(t *testing.T) {
	each(t, func(r *rig) {
		first := r.rez("first", object{}, false)
		copied, moved := r.descend(r.rez("copy", first, true), 2, false), r.descend(first, 3, false)
		restore := r.backUp()
		late := r.rez("late copy", moved, true)
		copiedOn, movedOn := r.descend(copied, 2, false), r.descend(moved, 40, false)
		far := r.descend(late, 30, true)
		if len(far.pedigree) > 256 {
			r.Errorf("a pedigree of %d bytes", len(far.pedigree))
		}
		restore()
		r.wantFrom(r.rez("a", late, false), session.Copied, moved)
		r.wantFrom(r.rez("b", far, false), session.Copied, moved)
		r.wantFrom(r.rez("c", copiedOn, false), session.Moved, copied)
		r.wantFrom(r.rez("d", movedOn, false), session.Moved, moved)
		r.wantFrom(r.rez("e", movedOn, false), session.Copied, moved)
	})
}

func TestAnHeirThatProvedACopyIsNobodysForebear(t *testing.T) {
	each(t, func(r *rig) {
		first := r.rez("first", object{}, false)
		abroad := r.rez("abroad", first, false)
		r.want("say|", "1|2|0|0")
		heir := r.rez("heir", first, false)
		abroad = r.descend(abroad, 3, false)
		restore := r.backUp()
		heirOn, abroadOn := r.descend(heir, 5, false), r.descend(abroad, 1, false)
		restore()
		r.wantFrom(r.rez("a", heirOn, false), session.Moved, heir)
		r.wantFrom(r.rez("b", abroadOn, false), session.Moved, abroad)
	})
}

func TestAPedigreeOpensNobodyElsesRecord(t *testing.T) {
	each(t, func(r *rig) {
		first := r.rez("first", object{}, false)
		_, forebears, _ := strings.Cut(first.pedigree, ".")
		stranger, abroad := r.as(""), r.as("")
		stranger.caller.Owner, abroad.caller.Venue = "bob", storetest.Venue(r.T, r.db, "Other")
		for i, said := range []string{first.pedigree, "unknown." + forebears, ".-.", "x.-0.%25-zz", strings.Repeat("x.a-zzzzzzzzzzzzzz", 500)} {
			for _, forger := range []*rig{stranger, abroad} {
				r.wantFrom(forger.rez(fmt.Sprint(i), object{pedigree: said}, false), session.New, object{})
			}
		}
		r.wantFrom(r.rez("own", object{pedigree: "unknown." + forebears}, false), session.Moved, first)
	})
}
