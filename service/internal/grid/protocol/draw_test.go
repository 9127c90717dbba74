package protocol

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

func twoPrims() []model.Prim {
	plain := model.Face{Repeats: [2]float32{1, 1}, Colour: theme.RGB{R: 1}, Alpha: 1}
	cup := model.Prim{Name: "cup", Shape: model.Cylinder, Size: model.Vector{X: 0.1, Y: 0.1, Z: 0.25},
		Rotation: model.Rotation{S: 1}, Faces: [6]model.Face{plain, plain, plain}}
	base := cup
	base.Name, base.Root = "base", true
	return []model.Prim{base, cup}
}

func glow(prim *model.Prim) {
	for i := range prim.Shape.Faces() {
		prim.Faces[i].Glow = 0.1
	}
}

func TestWholeSceneSetsPhysicsBeforeGeometry(t *testing.T) {
	const (
		shape = "|9|1|0|v0,1,0|f0|v0,0,0|v1,1,0|v0,0,0|35|v0,1,0|7|v0.1,0.1,0.25"
		faces = "|17|-1|s" + textureBlank + "|v1,1,0|v0,0,0|f0|38|-1|1|0|18|-1|v1,0,0|f1|20|-1|0|25|-1|f0|26|s|v0,0,0|f1\n"
		want  = "prim||30|2" + shape + faces + "prim|cup|30|1" + shape + "|33|v0,0,0|29|r0,0,0,1" + faces
	)
	if got := built(func(r *Reply) { r.Draw(nil, twoPrims()) }); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestDrawSendsOnlyTheDifference(t *testing.T) {
	for want, change := range map[string]func(root, cup *model.Prim){
		"":                            func(_, _ *model.Prim) {},
		"prim|cup|33|v0,-0.5,0\n":     func(_, cup *model.Prim) { cup.Position.Y = -0.5 },
		"prim|cup|25|-1|f0.1\n":       func(_, cup *model.Prim) { glow(cup) },
		"prim|cup|18|1|v1,0,0|f0\n":   func(_, cup *model.Prim) { cup.Faces[1].Alpha = 0 },
		"prim||26|sa%7Cb|v0,0,0|f1\n": func(root, _ *model.Prim) { root.Text = "a|b" },
		// The root moves only through an operation that a board on the ground ignores.
		"wear|33|v1,0,0|29|r0,0,0,1\n":                          func(root, _ *model.Prim) { root.Position.X = 1 },
		"prim||26|s" + strings.Repeat("日", 84) + "|v0,0,0|f1\n": func(root, _ *model.Prim) { root.Text = strings.Repeat("日", 99) },
	} {
		after := twoPrims()
		change(&after[0], &after[1])
		if got := built(func(r *Reply) { r.Draw(twoPrims(), after) }); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGlowThatAClickPutOutIsRestoredOnce(t *testing.T) {
	prims := twoPrims()
	glow(&prims[1])
	r := ReplyTo(&Request{Dimmed: []string{"cup", "a stranger"}}, nil)
	r.Draw(prims, prims)
	r.Draw(prims, prims)
	if got, want := string(r.Bytes()), "prim|cup|25|-1|f0.1\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGlidingPrimGlowsOnlyOnceItHasLanded(t *testing.T) {
	before := twoPrims()
	glow(&before[1])
	after := slices.Clone(before)
	after[1].Position.X, after[0].Text = 1, "Done"
	got := built(func(r *Reply) { r.Glide(before, after, 400*time.Millisecond, "cup") })
	want := "prim|cup|25|-1|f0\nglide|0.4|cup|v1,0,0\nprim||26|sDone|v0,0,0|f1\nprim|cup|25|-1|f0.1\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestSlicedPrimGlidesByWhatIsSeenOfIt(t *testing.T) {
	before := twoPrims()
	before[1].Slice = 0.2
	if got, want := built(func(r *Reply) { r.Draw(twoPrims(), before) }), "|9|1|16|v0,1,0|f0|v0,0,0|v1,1,0|v0,0,0|35|v0,0.2,0|7|v0.1,0.1,1.25|33|v0,0,0.5|"; !strings.Contains(got, want) {
		t.Errorf("got\n%swant in it\n%s", got, want)
	}
	after := slices.Clone(before)
	after[1].Position.X, after[1].Rotation = 1, model.Rotation{X: 1}
	got := built(func(r *Reply) { r.Glide(before, after, time.Second, "cup") })
	if want := "glide|1|cup|v1,0,0.5\nprim|cup|33|v1,0,-0.5|29|r1,0,0,0\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// BenchmarkDraw compares a click's difference with the whole scene.
func BenchmarkDraw(b *testing.B) {
	board := model.Board{Dress: theme.DefaultDress()}
	before := board.Prims()
	board.Checkers[0][0].Point, board.Glow.Cups[0], board.Text = 8, true, "Pick up the dice."
	after := board.Prims()
	for name, shown := range map[string][]model.Prim{"click": before, "whole": nil} {
		b.Run(name, func(b *testing.B) {
			var r Reply
			for b.Loop() {
				r = Reply{}
				r.Draw(shown, after)
			}
			b.ReportMetric(float64(len(r.Bytes())), "bytes")
		})
	}
}
