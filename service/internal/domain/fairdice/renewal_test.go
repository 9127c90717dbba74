package fairdice

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func TestRenewedSeedsKeepTheDiceThrownAndProveTheRest(t *testing.T) {
	chance := rand.NewChaCha8([32]byte{})
	first, _ := New(chance)
	first.Client = "a"
	second, _ := first.Renew(chance, 10)
	second.Client = "b"
	seeds, _ := second.Renew(chance, 20)
	seeds.Client = "c"
	for n := range 30 {
		source := []Seeds{first, second, seeds}[n/10]
		if want := (Seeds{Secret: source.Secret, Client: source.Client}).Die(n); seeds.Die(n) != want {
			t.Fatalf("die %d is %d, want %d", n, seeds.Die(n), want)
		}
	}
	var actions []engine.Action
	for n, seat := 0, engine.First; n < 60; n += 2 {
		dice := engine.Dice{seeds.Die(n), seeds.Die(n + 1)}
		if len(actions) == 0 && dice[0] == dice[1] {
			continue
		} else if len(actions) == 0 && dice[1] > dice[0] {
			seat = engine.Second
		}
		actions, seat = append(actions, engine.Action{Verb: engine.Moves, Seat: seat, Dice: dice}), seat.Other()
	}
	file, _ := json.Marshal(seeds.Proof(actions))
	check := func(file string) error {
		proof, err := ReadProof([]byte(file))
		return cmp.Or(err, proof.Check(), proof.CheckSeal(first.Seal()), proof.CheckSeal(second.Seal()), proof.CheckSeal(seeds.Seal()))
	}
	if err := check(string(file)); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{second.Secret, first.Secret, "renewal 1 does not fit its seal"},
		{`"seed":"c"`, `"seed":"d"`, "is given as"},
		{`"from":20`, `"from":40`, "is given as"},
		{`"from":20`, `"from":8`, "out of order"},
		{`"from":20`, `"from":21`, "splits a throw"},
		{`"format":2`, `"format":1`, "has no renewals"},
	} {
		if err := check(strings.Replace(string(file), c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: %v, want %q", c[1], err, c[2])
		}
	}
}
