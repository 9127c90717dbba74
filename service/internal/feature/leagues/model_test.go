package leagues

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// game is a win in the model, which is nothing but the wins in the order they came.
type game struct {
	name   string
	points int64
	entry  int64
}

// modelList works a list out from scratch.
func modelList(games []game, best bool, list List) string {
	score, since, last := map[string]int64{}, map[string]int{}, map[string]int{}
	for i, g := range games {
		if next := map[bool]int64{true: max(score[g.name], g.points), false: score[g.name] + g.points}[best]; next > score[g.name] {
			score[g.name], since[g.name] = next, i
		}
		last[g.name] = i
	}
	names := slices.SortedFunc(maps.Keys(score), func(a, b string) int {
		if list == NewPlayers {
			return last[b] - last[a]
		}
		return cmp.Or(cmp.Compare(score[b], score[a]), since[a]-since[b])
	})
	for i, name := range names {
		names[i] = fmt.Sprintf("%s - %d", name, score[name])
	}
	return strings.Join(names, ", ")
}

func TestListsEqualAPlainModel(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			flag.Set(name, value)
		}
	}
	db := storetest.Open(t)
	rapid.Check(t, func(r *rapid.T) {
		c := newClub(t, db)
		var games, cleared []game
		var best bool
		name := func() string { return rapid.SampledFrom([]string{"Ada", "Bo", "Cy", "Di", "Ed"}).Draw(r, "name") }
		scored := func(name string, points int) {
			c.do(func(s *Scoreboard) error {
				latest, err := s.Ledger(0, 1e9, 1)
				games = append(games, game{name, int64(points), latest[0].Number})
				return err
			})
		}
		win := func(*rapid.T) {
			who, points := name(), rapid.IntRange(1, 4).Draw(r, "points")
			c.win(who, "bot", points)
			scored(who, points)
		}
		r.Repeat(map[string]func(*rapid.T){
			"win": win, "another win": win, "a third win": win,
			"add": func(*rapid.T) {
				who, points := name(), rapid.IntRange(1, 4).Draw(r, "points")
				c.add(who, int64(points))
				scored(who, points)
			},
			"remove": func(*rapid.T) {
				who, before := name(), len(games)
				games = slices.DeleteFunc(games, func(g game) bool { return g.name == who })
				err := c.try(func(s *Scoreboard) error {
					p, err := s.Find(" " + strings.ToUpper(who) + " Resident")
					if err != nil {
						return err
					}
					return s.Remove(p)
				})
				if (err == nil) != (len(games) < before) {
					r.Fatalf("removing %s: %v", who, err)
				}
			},
			"void": func(*rapid.T) {
				if len(games) > 0 {
					i := rapid.IntRange(0, len(games)-1).Draw(r, "game")
					c.do(func(s *Scoreboard) error { return s.Judge(games[i].entry, false) })
					games = slices.Delete(games, i, i+1)
				}
			},
			"clear or restore": func(*rapid.T) {
				if len(cleared) == 0 {
					c.do(func(s *Scoreboard) error { _, err := s.Clear(); return err })
					games, cleared = nil, games
					return
				}
				sheet := c.sheets(store.SheetCleared)[0]
				c.do(func(s *Scoreboard) error { _, err := s.Restore(sheet.Number); return err })
				games, cleared = append(cleared, games...), nil
			},
			"switch": func(*rapid.T) {
				best = !best
				c.set(func(s *Settings) { s.Best = best })
			},
			"wait": func(*rapid.T) { c.now = c.now.Add(time.Second) },
			"": func(*rapid.T) {
				for _, list := range []List{NewPlayers, TopScorers} {
					if got, want := c.list(0, list), modelList(games, best, list); got != want {
						r.Fatalf("%s: %q, want %q", list.Name(), got, want)
					}
				}
			},
		})
	})
}
