package rating

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// career is a player who is truly as strong as a newcomer is taken to be.
type career struct {
	Rating
	history []Played
	chance  *rand.Rand
}

func newCareer(seed int) *career {
	return &career{Rating: Newcomer(), chance: rand.New(rand.NewPCG(uint64(seed), 1))}
}

func (c *career) add(p Played) {
	p.At = time.Unix(0, 0)
	c.Rating, c.history = c.After(p.Result), append(c.history, p)
}

func (c *career) playFairly(person string, strength float64) {
	won := c.chance.Float64() < 1/(1+math.Exp((strength-1500)/scale))
	c.add(Played{Result: Result{Opponent: Rating{Value: strength, Deviation: 60}, Won: won}, Person: person})
}

func (c *career) listed() bool {
	return c.Settled() && c.BorneOut(c.history[max(len(c.history)-Recent, 0):])
}

func TestHonestPlayersAreListedSoonAndStayListed(t *testing.T) {
	const players, games = 50, 120
	var waits []int
	lapses := 0
	for seed := range players {
		c, wait := newCareer(seed), 0
		for game := range games {
			c.playFairly(fmt.Sprint("friend ", game%3), 1500)
			if listed := c.listed(); listed && wait == 0 {
				wait = game + 1
			} else if !listed && wait > 0 {
				lapses++
			}
		}
		waits = append(waits, wait)
	}
	slices.Sort(waits)
	t.Logf("listed after %d to %d results, half after %d; then off the ladder after %d of %d", waits[0], waits[players-1], waits[players/2], lapses, players*games)
	if waits[0] == 0 || waits[players/2] > 15 || waits[players-1] > 40 || lapses > players*games/30 {
		t.Errorf("listed after %v results, with %d lapses", waits, lapses)
	}
}

func TestASecondAccountLiftsNobodyFar(t *testing.T) {
	for name, gift := range map[string]Played{
		"one that keeps its rating up": {Result: Result{Opponent: Rating{Value: 1600, Deviation: 60}, Won: true}, Person: "second"},
		"one that loses long matches":  {Result: Result{Opponent: Rating{Value: 1600, Deviation: 60}, Won: true, Length: 11}, Person: "second"},
		"one that deletes its data":    {Result: Result{Opponent: Newcomer(), Won: true}, Former: true},
	} {
		const players = 20
		var lift, luckiest, unchecked float64
		for seed := range players {
			c := newCareer(seed)
			for range 30 {
				c.playFairly("", 1500)
			}
			fair, best := c.Value, c.Value
			for range 2 * Recent { // long enough to push the fair games out of the recent ones
				if c.add(gift); c.listed() {
					best = c.Value
				}
			}
			unchecked += (c.Value - fair) / players
			lift, luckiest = lift+(best-fair)/players, max(luckiest, best-fair)
		}
		t.Logf("%s: %.0f on the ladder (the luckiest, %.0f), of %.0f gained", name, lift, luckiest, unchecked)
		if lift > 1.25*mostLift || unchecked < 400 {
			t.Errorf("%s lifts a listed player by %.0f, and an unlisted one by %.0f", name, lift, unchecked)
		}
	}
}

func TestWhichRecordsAreOneSided(t *testing.T) {
	for record, want := range map[[2]int]bool{{7, 0}: false, {8, 0}: true, {9, 1}: false, {10, 1}: true, {30, 10}: false, {0, 20}: false} {
		if OneSided(record[0], record[1]) != want {
			t.Errorf("%v: want %t", record, want)
		}
	}
}
