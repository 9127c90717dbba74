package theme

import (
	"slices"
	"testing"
)

func TestThemesAreValidDistinctAndKeepTheSize(t *testing.T) {
	dresses := map[Dress]bool{}
	for _, theme := range Themes {
		d := theme.On(Dress{Size: 75})
		if d.Player[0] == d.Player[1] || d.Size != 75 {
			t.Errorf("%s gives %v", theme.Label(), d)
		}
		dresses[d] = true
	}
	if len(dresses) != 11 {
		t.Errorf("%d distinct themes, want 11", len(dresses))
	}
}

func TestSizeLabels(t *testing.T) {
	want := []string{
		"4 (0.68m)", "5 (0.85m)", "7 (1.19m)", "10 (1.70m)", "15 (2.55m)", "20 (3.40m)",
		"30 (5.10m)", "50 (8.50m)", "75 (12.75m)", "100 (17m)", "200 (34m)",
	}
	if !slices.EqualFunc(Sizes, want, func(cm int, label string) bool { return SizeLabel(cm).String() == label }) {
		t.Errorf("the labels of %v are not %q", Sizes, want)
	}
}
