package arena

import "math"

// Score is how a contest's first side has done.
type Score struct {
	// Points is its net points a game, and Wins its share of the rounds.
	Points, Wins Mean
	// Skill is its net points less its net luck, in thousandths. It tends to the same as Points,
	// in far fewer games.
	Skill Mean
}

func (s *Score) add(pair []round) {
	var points, games, wins, skill int
	for _, r := range pair {
		lead := r.score.Score[r.seatOfA] - r.score.Score[r.seatOfA.Other()]
		points, games = points+lead, games+len(r.record.Games)
		skill += int(math.Round(1000 * (float64(lead) - r.luck[r.seatOfA] + r.luck[r.seatOfA.Other()])))
		if lead > 0 {
			wins++
		}
	}
	s.Points.add(points, games)
	s.Skill.add(skill, games)
	s.Wins.add(wins, len(pair))
}

// Mean is an average over results that come in groups. Those of a group share their dice, so only
// the groups are independent.
type Mean struct {
	groups, total, count                      int
	totalSquares, countSquares, crossProducts int
}

func (m *Mean) add(total, count int) {
	m.groups++
	m.total += total
	m.count += count
	m.totalSquares += total * total
	m.countSquares += count * count
	m.crossProducts += total * count
}

// Count is how many results there are.
func (m Mean) Count() int { return m.count }

// Value is their average.
func (m Mean) Value() float64 { return float64(m.total) / float64(m.count) }

// Margin is half the width of the 95% confidence interval. It is infinite for fewer than two groups.
func (m Mean) Margin() float64 {
	if m.groups < 2 {
		return math.Inf(1)
	}
	mean, groups := m.Value(), float64(m.groups)
	scatter := float64(m.totalSquares) - 2*mean*float64(m.crossProducts) + mean*mean*float64(m.countSquares)
	return studentT(m.groups-1) * math.Sqrt(max(scatter, 0)*groups/(groups-1)) / float64(m.count)
}

// studentT is how many standard errors hold 95% of Student's distribution. Beyond three degrees of
// freedom, its Cornish-Fisher series is right to within 0.001.
func studentT(freedom int) float64 {
	if freedom <= 3 {
		return [...]float64{1: 12.706, 4.303, 3.182}[freedom]
	}
	n := float64(freedom)
	return 1.96 + (2.3723+(2.8225+(2.5558+1.5895/n)/n)/n)/n
}
