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

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// The model is the manual's account of the ledger. It keeps nothing but rows, in the order they came,
// and shares no code with the scoreboard. It takes from it only the numbers by which rows are voided.

type modelRow struct {
	name, kind  string
	points      int64
	best        int64 // of a correction, -1 to leave it
	second      int64
	said, dated int64 // an import's figure, and its unix time or 0
	void        bool
	number      int64 // in the real ledger, or 0 for an import that changed nothing
}

type modelSeason struct {
	rows    []*modelRow
	cleared map[int64][]*modelRow // by the real sheet's number
	best    bool
	number  int64
	from    int64
}

type modelScore struct {
	total, best int64
	last, since *modelRow
}

func before(a, b *modelRow) bool {
	return a.second < b.second || a.second == b.second && a.number < b.number
}

func startOf(rows []*modelRow, name string) (start *modelRow) {
	for _, row := range rows {
		if row.name == name && row.kind == "import" && !row.void && (start == nil || row.number > start.number) {
			start = row
		}
	}
	return start
}

func scoreOf(rows []*modelRow, name string) (score modelScore) {
	start := startOf(rows, name)
	if start != nil {
		score = modelScore{start.points, start.best, start, start}
	}
	for {
		var next *modelRow
		for _, row := range rows {
			if row.name == name && row.kind != "import" && !row.void && (score.last == nil || before(score.last, row)) && (next == nil || before(row, next)) {
				next = row
			}
		}
		if next == nil {
			return score
		}
		if score.last == nil || next.kind == "win" && next.best > score.best || next.kind == "correction" && next.best >= 0 {
			score.best, score.since = max(next.best, 0), next
		}
		score.total, score.last = max(score.total+next.points, 0), next
		score.best = min(score.best, score.total)
	}
}

func (s *modelSeason) shown(score modelScore) (int64, *modelRow) {
	if s.best {
		return score.best, score.since
	}
	return score.total, score.last
}

var (
	modelNames   = []string{"Ada", "Bo", "Cy"}
	modelZone, _ = time.LoadLocation("America/Los_Angeles")
)

func (s *modelSeason) list(list List) string {
	names := slices.DeleteFunc(slices.Clone(modelNames), func(name string) bool { return scoreOf(s.rows, name).last == nil })
	earlier := func(a, b *modelRow) int { return map[bool]int{true: -1, false: 1}[before(a, b)] }
	slices.SortFunc(names, func(a, b string) int {
		one, other := scoreOf(s.rows, a), scoreOf(s.rows, b)
		if list == NewPlayers {
			return earlier(other.last, one.last)
		}
		points, since := s.shown(one)
		otherPoints, otherSince := s.shown(other)
		return cmp.Or(cmp.Compare(otherPoints, points), earlier(since, otherSince))
	})
	for i, name := range names {
		points, _ := s.shown(scoreOf(s.rows, name))
		names[i] = fmt.Sprint(name, " - ", points)
	}
	return strings.Join(names, ", ")
}

// bring imports a line, and gives the row that it adds, if any.
func (s *modelSeason) bring(line scoreboard.Score, now int64) *modelRow {
	row := &modelRow{name: line.Name, kind: "import", points: line.Points, best: line.Points, said: line.Points, second: now, number: 1e9}
	if !line.Last.IsZero() {
		row.dated, row.second = line.Last.Unix(), min(now, line.Last.Unix())
	}
	if line.Span != 0 {
		evening, _ := time.ParseInLocation(time.DateTime, line.Last.Format(time.DateOnly)+" 23:59:59", modelZone)
		row.second = min(now, evening.Unix())
	}
	var covered []*modelRow
	for _, old := range s.rows {
		near := old.dated == 0 || row.dated == 0 || time.Duration(old.dated-row.dated).Abs() <= 36*3600
		if old.name == row.name && old.kind == "import" && old.said == row.said && near {
			return nil
		}
		if old.kind == "import" || old.second <= row.second {
			covered = append(covered, old)
		}
	}
	if start := startOf(s.rows, row.name); start != nil && start.dated > row.second && start.second > row.second {
		return nil
	}
	if known := scoreOf(covered, row.name); s.best {
		row.points = max(row.points, known.total)
	} else if known.best > 0 {
		row.best = min(row.best, known.best)
	}
	was := scoreOf(s.rows, row.name)
	s.rows = append(s.rows, row)
	old, _ := s.shown(was)
	if points, _ := s.shown(scoreOf(s.rows, row.name)); was.last != nil && points == old {
		row.void, row.number = true, 0
		return nil
	}
	return row
}

// modelled does each thing to a scoreboard and to the model.
type modelled struct {
	*club
	seasons []*modelSeason
	lines   []scoreboard.Score // all that were ever imported
}

func (m *modelled) open() *modelSeason { return m.seasons[len(m.seasons)-1] }

func (m *modelled) numbered(row *modelRow) *modelRow {
	m.do(func(s *Scoreboard) error {
		latest, err := s.Results(0, 1e9, 1)
		row.number = latest[0].Number
		return err
	})
	return row
}

func anyName(t *rapid.T) string { return rapid.SampledFrom(modelNames).Draw(t, "name") }

func (m *modelled) anyTime(t *rapid.T) time.Time {
	return m.now.Add(-rapid.SampledFrom([]time.Duration{0, 0, time.Second, time.Hour, 50 * time.Hour}).Draw(t, "ago"))
}

func (m *modelled) wins(t *rapid.T) {
	win := m.result(anyName(t), "bot", rapid.IntRange(1, 4).Draw(t, "points"))
	win.At = m.anyTime(t)
	m.record(win)
	season := m.open()
	for _, s := range m.seasons {
		if s.from <= win.At.Unix() {
			season = s
		}
	}
	points := int64(win.Points)
	season.rows = append(season.rows, m.numbered(&modelRow{name: win.WinnerName, kind: "win", points: points, best: points, second: win.At.Unix()}))
}

func (m *modelled) adds(t *rapid.T) {
	name, points := anyName(t), rapid.Int64Range(1, 4).Draw(t, "points")
	m.add(name, points)
	m.open().rows = append(m.open().rows, m.numbered(&modelRow{name: name, kind: "win", points: points, best: points, second: m.now.Unix()}))
}

func (m *modelled) imports(t *rapid.T) {
	line := scoreboard.Score{Name: anyName(t), Points: rapid.Int64Range(0, 12).Draw(t, "score")}
	switch rapid.SampledFrom([]string{"dated", "day", "undated", "again"}).Draw(t, "line") {
	case "dated":
		line.Last = m.anyTime(t)
	case "day":
		line.Last, line.Span = m.anyTime(t).Truncate(24*time.Hour), 24*time.Hour
	case "again":
		line = rapid.SampledFrom(append(m.lines, line)).Draw(t, "earlier")
	}
	m.lines = append(m.lines, line)
	foreseen := m.bring(line).Players[0].After
	if row := m.open().bring(line, m.now.Unix()); row != nil {
		m.numbered(row)
	}
	if points, _ := m.open().shown(scoreOf(m.open().rows, line.Name)); points != foreseen {
		t.Fatalf("the preview said %d, and the model %d", foreseen, points)
	}
}

// edit changes a player, who must be found just if the model lists them.
func (m *modelled) edit(t *rapid.T, name string, change func(*Scoreboard, Player) error) bool {
	err := m.tryPlayer(" "+strings.ToUpper(name)+" Resident", change)
	if listed := scoreOf(m.open().rows, name).last != nil; listed != (err == nil) {
		t.Fatalf("editing %s: %v", name, err)
	}
	return err == nil
}

func (m *modelled) corrects(t *rapid.T) {
	name, total := anyName(t), rapid.Int64Range(0, 12).Draw(t, "total")
	was := scoreOf(m.open().rows, name)
	best := rapid.SampledFrom([]int64{was.best, total / 2}).Draw(t, "best")
	if !m.edit(t, name, func(s *Scoreboard, p Player) error { return s.Correct(p, total, best) }) || total == was.total && best == was.best {
		return
	}
	if best == was.best {
		best = -1
	}
	m.open().rows = append(m.open().rows, m.numbered(&modelRow{name: name, kind: "correction", points: total - was.total, best: best, second: was.last.second}))
}

func (m *modelled) removes(t *rapid.T) {
	name := anyName(t)
	m.edit(t, name, (*Scoreboard).Remove)
	for _, row := range m.open().rows {
		row.void = row.void || row.name == name
	}
}

// judges voids or counts a row of any season or cleared list.
func (m *modelled) judges(t *rapid.T) {
	season := rapid.SampledFrom(m.seasons).Draw(t, "season")
	rows := season.rows
	if sheet := rapid.SampledFrom(append([]int64{0}, slices.Sorted(maps.Keys(season.cleared))...)).Draw(t, "cleared"); sheet != 0 {
		rows = season.cleared[sheet]
	}
	if rows = slices.DeleteFunc(slices.Clone(rows), func(row *modelRow) bool { return row.number == 0 }); len(rows) == 0 {
		return
	}
	row := rapid.SampledFrom(rows).Draw(t, "row")
	start := startOf(rows, row.name)
	covered := start != nil && (row.kind == "import" && row.number < start.number || row.kind != "import" && before(row, start))
	if err := m.try(func(s *Scoreboard) error { return s.Judge(row.number, row.void) }); refused(err) != covered {
		t.Fatalf("judging %+v: %v", row, err)
	} else if !covered {
		row.void = !row.void
	}
}

func (m *modelled) clears(*rapid.T) {
	m.clear()
	if season := m.open(); season.list(TopScorers) != "" {
		season.cleared[m.sheets(store.SheetCleared)[0].Number], season.rows = season.rows, nil
	}
}

func (m *modelled) restores(t *rapid.T) {
	season := rapid.SampledFrom(m.seasons).Draw(t, "season")
	if len(season.cleared) > 0 {
		sheet := rapid.SampledFrom(slices.Sorted(maps.Keys(season.cleared))).Draw(t, "cleared")
		m.restore(sheet)
		season.rows = append(season.rows, season.cleared[sheet]...)
		delete(season.cleared, sheet)
	}
}

func (m *modelled) switches(*rapid.T) {
	m.open().best = !m.open().best
	m.set(func(s *Settings) { s.Best = !s.Best })
}

func (m *modelled) closes(*rapid.T) {
	if m.open().list(TopScorers) != "" {
		m.open().number = m.closeSeason("").Number
		m.seasons = append(m.seasons, &modelSeason{best: m.open().best, from: m.now.Unix(), cleared: map[int64][]*modelRow{}})
	}
}

func (m *modelled) waits(t *rapid.T) {
	m.now = m.now.Add(rapid.SampledFrom([]time.Duration{time.Second, 40 * time.Hour}).Draw(t, "wait"))
}

func (m *modelled) agrees(t *rapid.T) {
	for i, season := range m.seasons {
		for _, list := range []List{NewPlayers, TopScorers} {
			if got, want := m.list(season.number, list), season.list(list); got != want {
				t.Fatalf("season %d, %s: %q, want %q", i, list.Name(), got, want)
			}
		}
	}
}

func TestTheLedgerEqualsAPlainModel(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30", "rapid.steps": "50"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			flag.Set(name, value)
		}
	}
	db := storetest.Open(t)
	rapid.Check(t, func(r *rapid.T) {
		c := newClub(t, db)
		m := &modelled{club: c, seasons: []*modelSeason{{from: c.now.Unix(), cleared: map[int64][]*modelRow{}}}}
		r.Repeat(map[string]func(*rapid.T){
			"win": m.wins, "another win": m.wins, "add": m.adds, "import": m.imports, "another import": m.imports,
			"correct": m.corrects, "remove": m.removes, "judge": m.judges, "another judge": m.judges,
			"clear": m.clears, "restore": m.restores, "switch": m.switches, "close": m.closes, "wait": m.waits, "": m.agrees,
		})
	})
}
