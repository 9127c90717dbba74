package playerpages

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/feature/players"
)

// The chart's size in its own units.
const chartWidth, chartHeight = 200, 100

// chart is a rating, result by result.
type chart struct {
	// Points are in SVG's notation.
	Points              string
	Top, Middle, Bottom float64
	From, To            time.Time
}

// chartOf begins with the rating that the first result was added to.
func chartOf(history []players.Rating) chart {
	const round = 50
	first, last := history[0], history[len(history)-1]
	values := []float64{first.Value - first.Gain}
	low, high := values[0], values[0]
	for _, r := range history {
		values, low, high = append(values, r.Value), min(low, r.Value), max(high, r.Value)
	}
	c := chart{
		Top: round * (math.Floor(high/round) + 1), Bottom: round * (math.Ceil(low/round) - 1),
		From: first.At, To: last.At,
	}
	c.Middle = (c.Top + c.Bottom) / 2
	var points strings.Builder
	for i, value := range values {
		fmt.Fprintf(&points, "%.1f,%.1f ", chartWidth*float64(i)/float64(len(history)), chartHeight*(c.Top-value)/(c.Top-c.Bottom))
	}
	c.Points = points.String()
	return c
}
