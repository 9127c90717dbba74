package leagues

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

func (c *club) paste(text string) Preview {
	c.t.Helper()
	report, err := scoreboard.ReadReport(strings.NewReader(text))
	c.must(err)
	return c.bring(report...)
}

func (c *club) correct(name string, total int64) {
	c.t.Helper()
	c.must(c.tryPlayer(name, func(s *Scoreboard, p Player) error { return s.Correct(p, total, p.Best) }))
}

func (c *club) rename(name, to string) {
	c.t.Helper()
	c.must(c.tryPlayer(name, func(s *Scoreboard, p Player) error { return s.Rename(p, to) }))
}

// judge voids or counts the latest result, or one so many before it.
func (c *club) judge(back int, counts bool) error {
	return c.try(func(s *Scoreboard) error {
		results, err := s.Results(0, 1e9, back+1)
		return errors.Join(err, s.Judge(results[back].Number, counts))
	})
}

func (c *club) wantLog(want string) {
	c.t.Helper()
	c.do(func(s *Scoreboard) error {
		log, err := s.Log(1e9, 1)
		if got := log[0].Who + " " + log[0].What; got != want {
			c.t.Errorf("the log says %q, want %q", got, want)
		}
		return err
	})
}

func TestAReportsDateCoversItsWholeDayOrMinute(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		c.now = c.now.Add(9*time.Hour + 30*time.Second) // still 4 March in the owner's zone
		for _, name := range []string{"Ada", "Bo", "Cy", "Di"} {
			c.win(name, "bot", 4)
			c.win(name, "bot", 2)
		}
		c.now = c.now.AddDate(0, 0, 1)
		c.win("Di", "bot", 1)
		c.paste("name,score,date\nAda,6,2026-03-04\nBo,6,2026-03-05 05:00\nCy,6,2026-03-03\nDi,10,2026-03-04")
		c.wantTop("Cy - 12, Di - 11, Ada - 6, Bo - 6")
	})
}

func TestACorrectionStaysOnTopOfAnOlderReport(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		c.win("Ada", "Bo", 4)
		c.win("Ada", "Bo", 2)
		c.correct("Ada", 5)
		c.paste("Ada,30,2026-02-01")
		c.wantTop("Ada - 35")
		c.paste(fmt.Sprint("Ada,35,", c.now.Unix())) // the scoreboard's own report
		if older := c.paste("Ada,20,2026-01-01"); !strings.Contains(older.Players[0].Skipped.String(), "newer") {
			t.Errorf("a still older report: %+v", older)
		}
		c.wantTop("Ada - 35")
	})
}

func TestVoidingGivesBackWhatWasThereBefore(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		c.win("Ada", "Bo", 2)
		c.paste("Ada,31")
		c.correct("Ada", 35)
		for back, want := range map[int]string{1: "cannot count twice", 2: "imported score of Ada covers"} {
			if err := c.judge(back, true); !refused(err) || !strings.Contains(err.Error(), want) {
				t.Errorf("counting a result again: %v", err)
			}
		}
		c.wantTop("Ada - 35")
		c.must(c.judge(0, false))
		c.wantTop("Ada - 31")
		c.must(c.judge(1, false))
		c.wantTop("Ada - 2")
	})
}

func TestAReportPastedAgainUndoesNothing(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		c.win("Di", "Bo", 3)
		const report = "Ada,31,1767225600\nBo,7\nCy Prak,4\nDi,3"
		c.paste(report)
		c.correct("Ada", 35)
		c.correct("Di", 2)
		c.must(c.tryPlayer("Bo", (*Scoreboard).Remove))
		c.rename("Cy Prak", "Cy Park")
		for _, again := range []string{report, strings.Replace(report, "1767225600", "2026-01-01", 1)} {
			for range 2 {
				if got := c.paste(again); got.Tally != (Tally{Unchanged: 4}) {
					t.Errorf("pasted again: %+v", got)
				}
				c.set(func(s *Settings) { s.Best = !s.Best })
			}
		}
		c.wantTop("Ada - 35, Cy Park - 4, Di - 2")
	})
}

func TestTwoNamesThatBecomeOneAddUp(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		c.win("Ada Moss", "Bo", 6)
		c.paste("Ada Mos,30\nAda Mosss,10")
		c.rename("Ada Mos", "Ada Moss")
		c.rename("Ada Mosss", "Ada Moss")
		c.wantTop("Ada Moss - 46")
	})
}

func TestClearedListsComeBackToTheirOwnSeason(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		c.paste("Ada,31")
		c.clear()
		c.paste("Ada,31")
		c.restore(1)
		c.wantTop("Ada - 31")

		c.fill()
		want := c.list(0, TopScorers)
		c.clear()
		spring := c.closeSeason("Spring")
		c.now = c.now.AddDate(2, 0, 0)
		c.win("Bo", "Ada", 1)
		c.closeSeason("Later") // which forgets old empty seasons
		c.restore(c.sheets(store.SheetCleared)[0].Number)
		c.must(c.DoChores(t.Context()))
		c.wantLog("Someone restored the cleared lists of 211 players, in the closed season Spring")
		if c.wantTop(""); c.list(spring.Number, TopScorers) != want {
			t.Error("the lists are not back in their season")
		}
	})
}

func TestAClosedSeasonKeepsItsScoringAndItsLengths(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		c.win("Ada", "Bo", 2)
		c.win("Ada", "Bo", 2)
		c.win("Bo", "Ada", 3)
		var ada Player
		c.do(func(s *Scoreboard) (err error) { ada, err = s.Find("Ada"); return err })
		late := c.result("Cy", "Ada", 1)
		c.now = c.now.Add(time.Hour)
		spring := c.closeSeason("Spring")
		c.set(func(s *Settings) { s.Best, s.Lists[TopScorers].Length = true, 1 })
		c.set(func(s *Settings) { s.Lists[NewPlayers].Length = 1 })
		c.record(late)
		c.wantLog("The disc handed in a late win of 1 point for Cy, in the closed season Spring")
		c.id = c.fork(c.id)
		if got := c.list(spring.Number, TopScorers); got != "Ada - 4, Bo - 3, Cy - 1" || c.sheets(store.SheetSeason)[0].Lengths != spring.Lengths {
			t.Errorf("the season is now %q, %+v", got, c.sheets(store.SheetSeason))
		}
		if err := c.try(func(s *Scoreboard) error { _, err := s.Player(ada.Number); return err }); !refused(err) {
			t.Errorf("a closed season's player can be edited: %v", err)
		}
	})
}

func TestAPairsCapOutlastsTheirData(t *testing.T) {
	for _, deleted := range [][]string{{"Bo"}, {"Ada"}, {"Ada", "Bo"}} {
		eachClub(t, func(t *testing.T, c *club) {
			c.set(func(s *Settings) { s.PairCap = 3 })
			c.win("Ada", "Bo", 1)
			c.win("Bo", "Ada", 1)
			for _, name := range deleted {
				c.write(func(tx *store.Tx) error { return c.Erase(tx, c.venue, key(name)) })
			}
			c.wantLog("Someone signed in as a player and deleted that player, with 1 point")
			c.write(func(tx *store.Tx) (err error) { c.id, err = c.Fork(tx, c.id, true); return err })
			c.clear()
			c.win("Ada", "Bo", 2)
			c.win("Ada", "Bo", 4)
			c.now = c.now.AddDate(0, 0, 1)
			c.win("Ada", "Bo", 8)
			c.wantTop("Ada - 10")
		})
	}
}

func TestGamesThatLookArrangedArePointedOut(t *testing.T) {
	eachClub(t, func(t *testing.T, c *club) {
		play := func(games int, gap time.Duration, winner, loser string, points int) {
			for range games {
				c.now = c.now.Add(gap)
				c.win(winner, loser, points)
			}
		}
		play(7, 10*time.Minute, "Ada", "Bo", 2)
		play(4, 10*time.Minute, "Bo", "Ada", 8)
		play(12, time.Second, "Ada", "bot", 1)
		play(10, time.Hour, "Cy", "Di", 1)
		play(4, time.Minute, "Ed", "Flo", 1)
		play(1, time.Hour, "Gus", "Hal", 192)
		c.write(func(tx *store.Tx) error { return c.Hide(tx, c.venue, key("Hal"), true) })
		var got string
		c.do(func(s *Scoreboard) error {
			pairs, err := s.ArrangedPairs()
			for _, pair := range pairs {
				got += fmt.Sprintln(pair.Sides[0].Name, pair.Sides[1].Name, pair.Reasons)
			}
			return err
		})
		if got != "Gus a hidden player [One game was worth 192 points.]\nCy Di [One of them won 10 of their 10 games.]\n"+
			"Ed Flo [3 games ended within 2 minutes of the one before.]\n" {
			t.Errorf("pointed out:\n%s", got)
		}
	})
}
