package engine

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func pointName(point int) string {
	switch point {
	case Bar:
		return "bar"
	case Off:
		return "off"
	}
	return strconv.Itoa(point)
}

// String writes the step as in "bar/22", "8/5*" or "6/off".
func (s Step) String() string {
	text := pointName(s.From) + "/" + pointName(s.To)
	if s.Hit {
		return text + "*"
	}
	return text
}

// String writes the play in the mover's numbers, a die at a time and the rearmost checker first,
// as in "13/7* 8/7" or "24/20(2) 13/9(2)". A play with no steps is empty.
func (p Play) String() string {
	steps := p.Steps()
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Or(b.From-a.From, b.To-a.To) })
	var words []string
	for len(steps) > 0 {
		n := 1
		for n < len(steps) && steps[n].From == steps[0].From && steps[n].To == steps[0].To {
			n++
		}
		word := steps[0].String()
		if n > 1 {
			word += fmt.Sprintf("(%d)", n)
		}
		words, steps = append(words, word), steps[n:]
	}
	return strings.Join(words, " ")
}

// ParsePlay reads a whole turn and checks it against the rules. It takes what Play.String writes
// and the usual other forms, in any order: "24/13", "24/18*/13", "25/20", "6/0". A checker that
// runs with several dice hits on the way only where it must.
func (p Position) ParsePlay(d Dice, text string) (Play, error) {
	turn, err := p.Turn(d)
	if err != nil {
		return Play{}, err
	}
	legs, err := parseLegs(text)
	if err != nil {
		return Play{}, err
	}
	found := routes{fewestHits: 4}
	found.follow(turn, legs, 0)
	switch {
	case len(found.plays) == 0:
		return Play{}, refuse(illegalPlay, text, "%.60q is not a legal play of %s", text, d)
	case slices.ContainsFunc(found.plays, func(p Play) bool { return p.after != found.plays[0].after }):
		return Play{}, refuse("unclear hit", text, "%.60q could hit on either point on its way: name the point", text)
	}
	return found.plays[0], nil
}

// leg is a stretch of one checker's way, of one die or several.
type leg struct{ from, to int }

var moveForm = regexp.MustCompile(`^((?:bar|\d{1,2})(?:/(?:off|\d{1,2})\*?)+)(?:\(([1-4])\)\*?)?$`)

func parseLegs(text string) ([]leg, error) {
	var legs []leg
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(text), ",", " ")) {
		parts := moveForm.FindStringSubmatch(word)
		if parts == nil {
			return nil, refuse("not a move", word, "%.20q is not a move such as 13/7, bar/22 or 6/off", word)
		}
		times, _ := strconv.Atoi(cmp.Or(parts[2], "1"))
		stops := strings.Split(strings.ReplaceAll(parts[1], "*", ""), "/")
		for i := range len(stops) - 1 {
			legs = append(legs, slices.Repeat([]leg{{parsePoint(stops[i]), parsePoint(stops[i+1])}}, times)...)
			if len(legs) > 4 {
				return nil, refuse("too many steps", text, "%.60q has more than four steps", text)
			}
		}
	}
	return legs, nil
}

func parsePoint(name string) int {
	if name == "bar" {
		return Bar
	}
	point, _ := strconv.Atoi(name) // "off" is 0 too
	return point
}

// routes collects the plays that cover some legs with the fewest hits between their ends.
type routes struct {
	plays      []Play
	fewestHits int
}

func (r *routes) follow(t Turn, legs []leg, hits int) {
	if len(legs) == 0 && t.Done() && hits <= r.fewestHits {
		if hits < r.fewestHits {
			r.plays, r.fewestHits = nil, hits
		}
		r.plays = append(r.plays, t.play)
	}
	var starts pointSet
	for _, l := range legs {
		starts |= only(l.from)
	}
	for _, step := range t.appendSteps(make([]Step, 0, 8), starts) {
		for i, l := range legs {
			if l.from != step.From || l.to > step.To || slices.Contains(legs[:i], l) {
				continue
			}
			next, rest := t, slices.Clone(legs)
			t.mover.move(&next.play, step.From, step.Die)
			rest[i].from = step.To
			switch {
			case l.to == step.To:
				r.follow(next, slices.Delete(rest, i, i+1), hits)
			case step.Hit:
				r.follow(next, rest, hits+1)
			default:
				r.follow(next, rest, hits)
			}
		}
	}
}
