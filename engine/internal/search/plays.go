package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// Candidate is a play with its equity and chances for the mover, at the depth that it reached.
type Candidate struct {
	Play    engine.Play
	Equity  float64
	Chances net.Chances
	Plies   int
}

// IsAmong reports whether one of the plays has the candidate's result.
func (c Candidate) IsAmong(plays []engine.Play) bool {
	return slices.ContainsFunc(plays, func(p engine.Play) bool { return p.Result() == c.Play.Result() })
}

// filter lets the best few plays within a margin of the leader go a ply deeper.
type filter struct {
	most   int
	within float64
}

// anyMargin is wider than any two equities are apart.
const anyMargin = 9

// Effort is how far and how widely plays are searched.
type Effort struct {
	// shortlist, if set, is the plays that the pruning net passes on. The others are not ranked.
	shortlist filter
	filters   []filter
	// exact takes a play that is alone in front to the full depth too, for the sake of its equity.
	exact bool
	// cubePlies is how far a trial looks ahead at a close cube decision, if that is more than one roll.
	cubePlies int
}

var (
	// NetOnly has the main net judge every play, without looking ahead.
	NetOnly = Effort{}
	// NetTop4 judges only the plays that a decent player would think of.
	NetTop4 = Effort{shortlist: filter{4, 0.2}}
	// NetTop3 judges only the pruner's few favourites.
	NetTop3 = Effort{shortlist: filter{3, 0.05}}
	// OnePlyTop3 is NetTop3, and then follows the closest rivals for one roll.
	OnePlyTop3 = Effort{shortlist: filter{3, 0.05}, filters: []filter{{3, 0.02}}}
	// NetTop6 leaves more room for a play that suits the cube or the score, which the pruner ignores.
	NetTop6 = Effort{shortlist: filter{6, 0.12}}
	// OnePlyTop6 is NetTop6, and then follows the closest rivals for one roll.
	OnePlyTop6 = Effort{shortlist: filter{6, 0.12}, filters: []filter{{3, 0.02}}}
	// WholeTrial is for trials of whole games, whose errors add up. It does without the pruner, which overlooks
	// plays that suit the score, and cannot tell the plays of a lopsided race apart. It follows plays for one
	// roll and the cube for two, since a misjudged double early in the game recurs in many trials.
	WholeTrial = Effort{filters: []filter{{4, 0.05}}, cubePlies: 2}
	// TwoPly looks up to two rolls ahead, but only as far as it takes to find the best play.
	TwoPly = Effort{shortlist: filter{12, anyMargin}, filters: []filter{{6, 0.08}, {3, 0.02}}}
	// TwoPlyNarrow is for long nardy, whose many close plays would fill TwoPly's filters.
	TwoPlyNarrow = Effort{shortlist: filter{12, anyMargin}, filters: []filter{{6, 0.04}, {2, 0.01}}}
	// TwoPlyWide keeps more plays and always looks two rolls ahead, for equities that people will read.
	TwoPlyWide = Effort{filters: []filter{{8, 0.16}, {4, 0.06}}, exact: true}
)

// Plays ranks the legal plays of a game that is Moving, the best first. The plays in also are searched as
// deeply as the best. If the context ends, the ranking is that of the last depth completed.
func Plays(ctx context.Context, g engine.Game, effort Effort, also ...engine.Play) []Candidate {
	s := begin(g)
	defer s.end(g)
	mover := g.OnRoll()
	ranked := s.glance(g.Position(), mover, g.Dice(), effort.shortlist)
	slices.SortFunc(ranked, byMerit)
	for depth, f := range effort.filters {
		passed := 0
		for i, c := range ranked {
			promising := i < f.most && c.Plies == depth && ranked[0].Equity-c.Equity <= f.within
			if promising || c.IsAmong(also) {
				copy(ranked[passed+1:], ranked[passed:i])
				ranked[passed] = c
				passed++
			}
		}
		if !effort.exact && (passed == 1 || settled(ranked[:passed], depth)) {
			break
		}
		deeper := make([]Candidate, passed)
		for i := range deeper {
			deeper[i] = s.judge(ctx, ranked[i].Play, mover, depth+1)
		}
		if ctx.Err() != nil {
			break
		}
		copy(ranked, deeper)
		slices.SortFunc(ranked, byMerit)
	}
	return ranked
}

// settled reports whether a second ply would be wasted on plays that have had one: a race holds no
// surprises, and plays that hardly differ belong to a game that is decided.
func settled(rivals []Candidate, plies int) bool {
	const hardly = 0.0003
	if plies == 0 {
		return false
	}
	contact := slices.ContainsFunc(rivals, func(c Candidate) bool { return !Race(new(c.Play.Result())) })
	return !contact || rivals[0].Equity-rivals[len(rivals)-1].Equity < hardly
}

func (s *searcher) glance(p engine.Position, mover engine.Seat, d engine.Dice, shortlist filter) []Candidate {
	s.plays, _ = p.AppendPlays(s.plays[:0], d) // a game never holds a roll that cannot be listed
	if shortlist.most > 0 && len(s.plays) > 1 {
		s.prune(shortlist)
	}
	candidates := make([]Candidate, len(s.plays))
	for i, play := range s.plays {
		candidates[i] = s.judge(context.Background(), play, mover, 0)
	}
	return candidates
}

// prune keeps the plays that look best to the pruning net.
func (s *searcher) prune(keep filter) {
	type guess struct {
		play  engine.Play
		rough float32
	}
	better := func(a, b *guess) bool {
		return a.rough < b.rough || a.rough == b.rough && wayToGo(a.play) < wayToGo(b.play)
	}
	best := make([]guess, 0, 16)
	for _, play := range s.plays {
		g := guess{play, s.Rough(play.Result())}
		place := len(best)
		for place > 0 && better(&g, &best[place-1]) {
			place--
		}
		if place < keep.most {
			best = slices.Insert(best[:min(len(best), keep.most-1)], place, g)
		}
	}
	s.plays = s.plays[:0]
	for _, g := range best {
		if float64(g.rough-best[0].rough) <= keep.within {
			s.plays = append(s.plays, g.play)
		}
	}
}

func (s *searcher) judge(ctx context.Context, play engine.Play, mover engine.Seat, plies int) Candidate {
	n := node{position: play.Result(), onRoll: mover.Other()}
	if plies == 0 || n.position.Finished() {
		n.chances = s.Chances(n.position)
	}
	o := s.decided(ctx, &n, plies, only(asItStands))
	return Candidate{play, s.stakes.equity(o.worth[asItStands], mover), seenBy(mover, o.chances), plies}
}

// byMerit puts deeper plays first, then better ones. Where the game is decided and equities tie,
// it prefers what a person would do: bear off, and bring the rest home.
func byMerit(a, b Candidate) int {
	const steps = 1e5
	if order := cmp.Or(b.Plies-a.Plies, int(b.Equity*steps)-int(a.Equity*steps)); order != 0 {
		return order
	}
	return cmp.Or(
		cmp.Compare(b.Chances.Equity(), a.Chances.Equity()),
		wayToGo(a.Play)-wayToGo(b.Play),
	)
}

// wayToGo counts the quarters of the board that the mover's checkers have still to leave.
func wayToGo(play engine.Play) (quarters int) {
	_, mover := play.Result().Sides()
	for point, count := range mover {
		quarters += int(count) * ((point + 5) / 6)
	}
	return quarters
}

// Luck is how much better the roll of a game that is Moving is than the average roll. An opening
// roll is compared with those of both seats.
func Luck(g engine.Game, opening bool) float64 {
	s := begin(g)
	defer s.end(g)
	best := func(seat engine.Seat, d engine.Dice) float64 {
		return slices.MinFunc(s.glance(g.SeenBy(seat), seat, d, filter{5, anyMargin}), byMerit).Equity
	}
	mover := g.OnRoll()
	luck := best(mover, g.Dice())
	for _, r := range rolls {
		switch {
		case !opening:
			luck -= r.chance * best(mover, r.dice)
		case r.dice[0] != r.dice[1]:
			luck -= (best(mover, r.dice) - best(mover.Other(), r.dice)) / 30
		}
	}
	return luck
}
