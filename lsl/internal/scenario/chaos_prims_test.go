package scenario

import (
	"fmt"
	"math"
	"regexp"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/service/servicetest"
)

func (c *chaos) inspect() servicetest.Inspection {
	c.t.Helper()
	stored, err := c.Service.Inspect(c.t.Context(), c.board.Key())
	c.must(err)
	return stored
}

// checkPrims lets the board come to rest on a good network. Its checkers must then stand in the
// stored position. Sometimes it also checks that drawing the whole scene afresh changes nothing.
func (c *chaos) checkPrims() {
	c.t.Helper()
	c.Region.Network = nil
	c.Region.Advance(130 * time.Second) // the longest delay, and then the longest back-off
	for c.board.Quiet() < 15*time.Second {
		c.Region.Advance(time.Second)
	}
	shown, err := engine.Backgammon.Position(c.columns.read(c.board, 0), c.columns.read(c.board, 1))
	c.must(err)
	if stored := c.inspect(); shown.ID() != stored.Position {
		c.t.Fatalf("the prims show %s, but %+v is stored", shown.ID(), stored)
	}
	if !c.oneIn(5) {
		return
	}
	before := c.describePrims()
	c.board.Reset()
	c.Region.Advance(12 * time.Second)
	for i, after := range c.describePrims() {
		if after != before[i] {
			c.t.Fatalf("drawn by differences:\n%s\ndrawn whole:\n%s", before[i], after)
		}
	}
}

func (c *chaos) describePrims() (prims []string) {
	for _, p := range c.board.Prims {
		prims = append(prims, fmt.Sprintf("%s %v %.4f %.4f %.4f %v %q", p.Name, p.Shape, p.Size, p.Pos, p.Rot, p.Faces, p.Text))
	}
	return prims
}

// columns tells which point a checker is on from its place alone, as an onlooker would.
type columns struct{ inner, pitch float64 }

// measureColumns needs the starting position, which has checkers beside the bar and at the edge.
func measureColumns(board *region.Object) columns {
	inner, outer := math.Inf(1), 0.0
	for _, checker := range checkers(board, 0) {
		inner, outer = min(inner, math.Abs(checker.Pos.X)), max(outer, math.Abs(checker.Pos.X))
	}
	return columns{inner, (outer - inner) / 5}
}

func checkers(board *region.Object, seat int) (prims []*region.Prim) {
	for n := 1; n <= 15; n++ {
		prims = append(prims, board.Prim(fmt.Sprintf("%c%d", 'a'+seat, n)))
	}
	return prims
}

// point is where a checker stands, in its seat's numbering.
func (c columns) point(checker *region.Prim, seat int) int {
	fromBar := int(math.Round((math.Abs(checker.Pos.X) - c.inner) / c.pitch))
	point := 7 + fromBar
	switch {
	case fromBar < 0:
		return engine.Bar
	case fromBar > 5:
		return engine.Off
	case checker.Pos.X < 0:
		point = 6 - fromBar
	}
	if (checker.Pos.Y > 0) != (seat == 1) {
		return 25 - point
	}
	return point
}

// rearmost narrows prims to the checker that has furthest to go, if they are all checkers.
func (c columns) rearmost(prims []*region.Prim) []*region.Prim {
	best, furthest := 0, 0
	for i, p := range prims {
		if !checkerName.MatchString(p.Name) {
			return prims
		}
		if point := c.point(p, int(p.Name[0]-'a')); point > furthest {
			best, furthest = i, point
		}
	}
	return prims[best : best+1]
}

var checkerName = regexp.MustCompile(`^[ab]\d+$`)

// read counts one seat's checkers on each point.
func (c columns) read(board *region.Object, seat int) (side [26]uint8) {
	for _, checker := range checkers(board, seat) {
		side[c.point(checker, seat)]++
	}
	return side
}
