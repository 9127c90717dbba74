package socket_test

import (
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func TestAWebTablesDiceAreSealedAnewAfterARestart(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		in := newWorld(t, db).start()
		page, ann, _ := in.friends("")
		first := ann.table.Seal
		in.Close()
		in.pass(time.Second)

		in = in.start()
		ann = in.connect(page, guest("ann"))
		ann.do("roll G mine")
		second, game := ann.table.Seal, in.see(page).Table.GameID
		ann.do("quit G")
		var stored store.Game
		in.write(func(tx *store.Tx) (err error) {
			stored, err = tx.Game(game)
			return err
		})
		proof := fairdice.Seeds{Secret: stored.Secret, Client: stored.BoardSeed, Spent: stored.SpentSeeds}.Proof(nil)
		if second == first || proof.Seal != first || len(proof.Renewals) != 1 || proof.Renewals[0].Seal != second || proof.Renewals[0].Seed != "mine" {
			t.Errorf("the seals %s and %s gave %+v", first, second, proof)
		}
	})
}
