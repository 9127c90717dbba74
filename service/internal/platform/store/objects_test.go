package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func TestOnlyObjectsThatStandInTheRegionAreFoundByAName(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		venue, naming := storetest.Venue(t, db, "Club"), []byte(`{"id":"ada"}`)
		err := db.Write(t.Context(), func(tx *store.Tx) (err error) {
			for _, o := range []store.Object{
				{ID: "stands", Region: "Pier", State: naming},
				{ID: "another's", Region: "Pier", State: []byte("{}")},
				{ID: "elsewhere", Region: "Hill", State: naming},
				{ID: "worn", Region: "Pier", State: naming, AttachPoint: 40},
				{ID: "taken", Region: "Pier", State: naming, Heir: "stands"},
				{ID: "asks", Region: "Pier", State: naming},
				{ID: "silent", Region: "Pier", State: naming, ChangedAt: -1},
			} {
				o.VenueID, o.Kind, o.ObjectKey, o.Name = venue, "board", o.ID, o.ID
				err = errors.Join(err, tx.AddObject(o))
			}
			if found, err := tx.StandingObjectsNaming(venue, "board", "Pier", "ada", "asks", time.Unix(-1, 0)); len(found) != 1 || found[0].Name != "stands" {
				t.Errorf("found %v, %v", found, err)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}
