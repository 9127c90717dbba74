package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

// read lays the prims' texts over each other as a viewer does, and reads from the top.
func read(t *testing.T, d Disc) (lines []string, colours []theme.RGB) {
	t.Helper()
	prims := d.Prims()
	wantWithinGridLimits(t, prims)
	var rows [20]Prim
	anchors := map[[2]Vector]bool{}
	for _, p := range prims {
		if p.Text == "" {
			continue
		}
		anchors[[2]Vector{p.Position, {Z: p.Size.Z}}] = true
		text := strings.Split(p.Text, "\n")
		for i, line := range text {
			row := &rows[len(rows)-len(text)+i]
			if line == "" || line != " " && row.Text != "" {
				t.Errorf("%s has an empty row, or writes %q over %q", p.Name, line, row.Text)
			}
			if line != " " {
				row.Text, row.TextColour = line, p.TextColour
			}
		}
	}
	if len(anchors) > 1 {
		t.Errorf("texts start from %d spots, so they drift with distance", len(anchors))
	}
	for _, row := range rows {
		if row.Text != "" {
			lines, colours = append(lines, row.Text), append(colours, row.TextColour)
		}
	}
	return lines, colours
}

func TestDiscShowsWholeLinesInOrder(t *testing.T) {
	for _, letter := range []string{"W", "棋", "🎲"} {
		d := Disc{Heading: [3]string{"BACKGAMMON", "TOP SCORERS", "Player - Points"}}
		for n := range DiscLines + 1 {
			lines, colours := read(t, d)
			if want := append(d.Heading[:], d.Lines...); !slices.Equal(lines, want) {
				t.Fatalf("reads %q, want %q", lines, want)
			}
			if colours[2] != (theme.RGB{R: 1, G: 1}) || n > 0 && colours[2+n] != white {
				t.Errorf("colours are %v, want yellow above white", colours)
			}
			d.Lines = append(d.Lines, fmt.Sprintf("%s - %d", strings.Repeat(letter, 31), 9_999_999-n))
		}
	}
}

func TestDiscTakesChosenColours(t *testing.T) {
	_, got := read(t, Disc{Heading: [3]string{"A"}, Lines: []string{"b"}, HeadingColour: theme.Pink, LineColour: theme.Cyan})
	if want := []theme.RGB{theme.Pink.Ink(), theme.Cyan.Ink()}; !slices.Equal(got, want) {
		t.Errorf("colours are %v, want %v", got, want)
	}
}

func TestDiscCutsWhatCannotFitAndKeepsItsRows(t *testing.T) {
	long := "a\n" + strings.Repeat("棋", 200)
	lines, _ := read(t, Disc{Heading: [3]string{long, long, long}, Lines: slices.Repeat([]string{long}, 12)})
	if len(lines) != 13 || !utf8.ValidString(strings.Join(lines, "")) {
		t.Errorf("reads %q", lines)
	}
}

func TestDiscIsTwentyCentimetresWithItsLensOnTop(t *testing.T) {
	prims := Disc{}.Prims()
	wantNoFlicker(t, prims)
	if size := prims[0].Size; size.X != 0.2 || size.Y != 0.2 {
		t.Errorf("the disc is %v", size)
	}
	lens := slices.IndexFunc(prims, func(p Prim) bool { return p.Name == Lens })
	_, top := bounds(prims, lens)
	for i, p := range prims {
		if _, high := bounds(prims, i); i != lens && high[2] >= top[2] {
			t.Errorf("%s would catch clicks meant for the lens", p.Name)
		}
	}
}
