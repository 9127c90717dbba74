package league

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/store/storetest"
)

// heapWatcher discards a file, and notes the most memory that was live while it was written.
type heapWatcher struct{ writes, peak uint64 }

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (w *heapWatcher) Write(p []byte) (int, error) {
	if w.writes++; w.writes%100 == 2 {
		w.peak = max(w.peak, liveHeap())
	}
	return len(p), nil
}

// BenchmarkSize shows that a win and a page cost much the same however many players a scoreboard
// has, and that its report streams.
func BenchmarkSize(b *testing.B) {
	for _, players := range []int{1000, 100_000} {
		c, chance := newClub(b, storetest.Open(b)), rand.New(rand.NewPCG(1, 1))
		name := func(i int) string { return fmt.Sprint("Player ", i) }
		for first := 0; first < players; first += 1000 {
			c.do(func(s *Scoreboard) error {
				for i := first; i < first+1000; i++ {
					if _, err := s.Record(c.result(name(i), "bot", 1+chance.IntN(192))); err != nil {
						return err
					}
				}
				return nil
			})
		}
		page := c.page()
		b.Run(fmt.Sprint("win/", players), func(b *testing.B) {
			for b.Loop() {
				c.now = c.now.Add(time.Second)
				c.win(name(chance.IntN(players)), "bot", 1+chance.IntN(4))
			}
		})
		read := func(look func(*Scoreboard, store.Sheet) error) {
			c.must(c.Read(b.Context(), page, func(s *Scoreboard) error {
				sheet, err := s.Sheet(0)
				if err != nil {
					return err
				}
				return look(s, sheet)
			}))
		}
		b.Run(fmt.Sprint("page/", players), func(b *testing.B) {
			for turn := 0; b.Loop(); turn++ {
				read(func(s *Scoreboard, sheet store.Sheet) error {
					s.Settings.Best = turn/20%2 == 1
					lines, err := s.Lines(sheet, s.Pages(sheet)[turn%20])
					if len(lines) != scoreboard.PageLines {
						b.Errorf("a page of %d lines", len(lines))
					}
					return err
				})
			}
		})
		b.Run(fmt.Sprint("report/", players), func(b *testing.B) {
			before := liveHeap()
			file := heapWatcher{peak: before}
			for b.Loop() {
				read(func(s *Scoreboard, sheet store.Sheet) error { return s.WriteReport(&file, sheet) })
			}
			b.ReportMetric(float64(file.peak-before)/1024, "live-KiB")
		})
	}
}
