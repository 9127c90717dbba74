package store_test

import (
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func TestAPairIsCountedForItsLimitAndPeriodAlone(t *testing.T) {
	const day = 24 * time.Hour
	midnight := time.Unix(0, 0).Add(100 * day)
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		want := func(want int, limit, one, other string, ends time.Time, add int) {
			t.Helper()
			var got int
			err := db.Write(t.Context(), func(tx *store.Tx) (err error) {
				got, err = tx.CountPair(store.Pair{Limit: limit, Players: [2]string{one, other}, Ends: ends}, add)
				return err
			})
			if got != want || err != nil {
				t.Errorf("got %d, want %d: %v", got, want, err)
			}
		}
		want(0, "hall", "ada", "bob", midnight, 0)
		want(1, "hall", "ada", "bob", midnight, 1)
		want(2, "hall", "bob", "ada", midnight, 1)
		want(1, "pier", "ada", "bob", midnight, 1)
		want(1, "hall", "ada", "cy", midnight, 1)
		want(1, "hall", "ada", "bob", midnight.Add(day), 1)
		want(1, "hall", "ada", "bob", midnight, -1)
		want(0, "pier", "ada", "bob", midnight, -2)

		if err := db.ForgetPairs(t.Context(), midnight.Add(day+time.Hour)); err != nil {
			t.Fatal(err)
		}
		want(0, "hall", "ada", "bob", midnight, 0)
		want(1, "hall", "ada", "bob", midnight.Add(day), 0)
	})
}
