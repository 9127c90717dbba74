package leagues

import (
	"slices"
	"testing"
)

func TestPages(t *testing.T) {
	want := []Page{{NewPlayers, 0, 10}, {NewPlayers, 10, 1}, {TopScorers, 0, 0}}
	if got := paginate(11, 0); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
