package disc_test

import (
	"bytes"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

func TestDiscThatAnEarlierEditionDrewIsDrawnWholeOnce(t *testing.T) {
	r := rez(t)
	r.reject("prim|bezel|")
	err := r.service.DB.Write(t.Context(), func(tx *store.Tx) error {
		disc, err := tx.ObjectByKey(discKey)
		if err != nil {
			return err
		}
		disc.State = bytes.Replace(disc.State, []byte(`"edition"`), []byte(`"unknown"`), 1)
		disc.Version++
		return tx.SaveObject(disc)
	})
	if err != nil {
		t.Fatal(err)
	}
	r.send("wake|1").want("prim|lens|", "prim|bezel|")
	r.send("wake|1").reject("prim|lens|")
	r.reject("prim|bezel|")
}
