package leagues

import (
	"slices"
	"testing"
)

func TestStretches(t *testing.T) {
	want := []Stretch{{NewPlayers, 0, 10}, {NewPlayers, 10, 1}, {TopScorers, 0, 0}}
	if got := divide(11, 0); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
