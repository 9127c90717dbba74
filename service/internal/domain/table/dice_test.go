package table

import (
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
)

func TestARestartRenewsTheSecretOnceAndTakesBackALoneOpeningDie(t *testing.T) {
	table := seated(t, Terms{})
	ok(t, table.deal(table.Deal, engine.Match{}), table.Roll(engine.Second))
	known := table.Seeds.Secret
	table.around.Now = table.around.Now.Add(time.Second)
	table.around.Started = table.around.Now
	ok(t, table.Roll(engine.First))
	if table.Seeds.Secret == known || table.Task(engine.Second) != Throw {
		t.Fatalf("the secret or the other's die is kept: %+v", table)
	}
	ok(t, table.Roll(engine.Second))
	if len(table.Seeds.Spent) != 1 || table.Opening != (engine.Dice{table.Seeds.Die(0), table.Seeds.Die(1)}) {
		t.Errorf("%v from %+v", table.Opening, table.Seeds)
	}
}
