package engine_test

import (
	"strings"
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

func TestEveryVariantIsReadBackFromWhatItWrites(t *testing.T) {
	for _, v := range Variants() {
		var named Variant
		if err := named.UnmarshalText([]byte(strings.ToUpper(v.String()))); err != nil || named != v {
			t.Errorf("%s is read as %s: %v", v, named, err)
		}
		if family := v.Family(); family != Backgammon && family != LongNardy || v.Facing(1) != family.Facing(1) {
			t.Errorf("%s is of the family %s", v, family)
		}
		opening := Action{Seat: Second, Dice: Dice{6, 5}, Play: must(v.Start().Plays(Dice{6, 5}))[0]}
		game := Record{Start: NewGame(v), Actions: []Action{opening}}
		end := must(game.End())
		if read := must(ParseMat(must(MatchRecord{Games: []Record{game}}.Mat()))); must(read.Games[0].End()) != end {
			t.Errorf("%s does not survive a .mat file", v)
		}
		if must(v.ParseGame(end.XGID())) != end || must(v.ParseGame(end.Position().ID()+":"+end.MatchID())) != end {
			t.Errorf("%s does not survive its IDs", v)
		}
	}
}
