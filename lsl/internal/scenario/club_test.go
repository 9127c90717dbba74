package scenario

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// club is Ada's board and disc.
type club struct {
	*Simulation
	t           testing.TB
	ada, bo     *region.Avatar
	board, disc *region.Object
	rez         func(kind string) *region.Object
	// said is the transcript since it was last emptied.
	said string
}

// withAllScripts runs a test with today's scripts, and with those of each release.
func withAllScripts(t *testing.T, test func(*club)) {
	t.Parallel()
	eachRelease(t, func(r *relic, _ string) {
		c := newClub(r.t, r.Simulation)
		c.open(func(kind string) *region.Object { return r.rez(kind, c.ada) }, test)
	})
	t.Run("today", func(t *testing.T) { withTodaysScripts(t, test) })
}

func withTodaysScripts(t *testing.T, test func(*club)) {
	sim, err := NewSimulation(t.Context(), Options{Logger: errorLog(t)})
	if err != nil {
		t.Fatal(err)
	}
	c := newClub(t, sim)
	t.Cleanup(func() { c.must(errors.Join(sim.Check(), sim.Close())) })
	c.open(func(kind string) *region.Object {
		rez := sim.RezScoreboard
		if kind == "board" {
			rez = sim.RezBoard
		}
		object, err := rez(kind, c.ada, Centre)
		c.must(err)
		return object
	}, test)
}

func newClub(t testing.TB, sim *Simulation) *club {
	c := &club{Simulation: sim, t: t, ada: sim.Region.AddAvatar("Ada Moss", ""), bo: sim.Region.AddAvatar("Bo Lund", "")}
	sim.Region.Observe(func(line region.Line) { c.said += line.String() + "\n" })
	sim.Dice()
	return c
}

func (c *club) open(rez func(kind string) *region.Object, test func(*club)) {
	c.rez, c.board, c.disc = rez, rez("board"), rez("scoreboard")
	test(c)
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *club) do(err error) {
	c.t.Helper()
	c.must(err)
	c.Advance(Beat)
}

// answer has Ada click a part and answer each question that follows. It gives all that was said.
func (c *club) answer(o *region.Object, part string, answers ...string) string {
	c.t.Helper()
	c.said = ""
	c.do(c.Touch(c.ada, o, part))
	for _, answer := range answers {
		if d := c.ada.Dialog(); d != nil && d.TextBox {
			c.do(c.ada.Type(answer))
		} else {
			c.do(c.ada.Press(answer))
		}
	}
	return c.said
}

func (c *club) find(pattern, in string) string {
	c.t.Helper()
	found := regexp.MustCompile(pattern).FindString(in)
	if found == "" {
		c.t.Fatalf("no %s in:\n%s", pattern, in)
	}
	return found
}

func (c *club) get(path string) string {
	c.t.Helper()
	response := httptest.NewRecorder()
	if c.Handler().ServeHTTP(response, httptest.NewRequest("GET", Address+strings.TrimPrefix(path, Address), nil)); response.Code != http.StatusOK {
		c.t.Fatalf("%s: status %d", path, response.Code)
	}
	return response.Body.String()
}
