package store_test

import (
	"errors"
	"os"
	"regexp"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// The release's kept database has no heirs, so the migration's statement is run again on some.
func TestAnUpgradeMakesALineOfEachChainOfHeirs(t *testing.T) {
	migration, err := os.ReadFile("migrations/016_restoring.sql")
	if err != nil {
		t.Fatal(err)
	}
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		venue := storetest.Venue(t, db, "Club")
		err := db.Write(t.Context(), func(tx *store.Tx) (err error) {
			for id, heir := range map[string]string{"firstborn": "b", "b": "a", "a": "", "alone": ""} {
				err = errors.Join(err, tx.AddObject(store.Object{ID: id, ObjectKey: id, Heir: heir, VenueID: venue}))
			}
			err = errors.Join(err, tx.Exec(regexp.MustCompile(`WITH RECURSIVE[^;]*`).FindString(string(migration))))
			for id, want := range map[string]store.Lineage{
				"firstborn": {Line: "firstbor"}, "b": {Line: "firstbor", Born: 1}, "a": {Line: "firstbor", Born: 2}, "alone": {Line: "alone"},
			} {
				if got, err := tx.Object(id); got.Lineage != want {
					t.Errorf("%s has %+v (%v), want %+v", id, got.Lineage, err, want)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}
