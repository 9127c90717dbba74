package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
)

// stackHeight is the rows that a point has. A taller stack shows its count in the last.
const stackHeight = 5

// drawBoard draws the position with the side on roll as X, in its numbers, bearing off bottom right.
func drawBoard(out io.Writer, p engine.Position) {
	mine, theirs := p.Sides()
	myPips, theirPips := p.Pips()
	point := func(point, row int) string {
		if mine[point] > 0 {
			return stack("X", mine[point], row)
		}
		return stack("O", theirs[p.Variant().Facing(point)], row)
	}
	top := [12]int{13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24}
	bottom := [12]int{12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}
	line := func(points [12]int, edge, bar string, cell func(point int) string) string {
		var cells []string
		for _, point := range points {
			cells = append(cells, fmt.Sprintf("%2s ", cell(point)))
		}
		return fmt.Sprintf("%s%s%[1]s%2[3]s %[1]s%[4]s%[1]s", edge, strings.Join(cells[:6], ""), bar, strings.Join(cells[6:], ""))
	}
	numbers := func(points [12]int) {
		fmt.Fprintln(out, strings.TrimRight(line(points, " ", "", func(point int) string { return fmt.Sprint(point) }), " "))
	}
	const frame = "+------------------+---+------------------+"

	numbers(top)
	fmt.Fprintf(out, "%s  O: %d pips, %d off\n", frame, theirPips, theirs[engine.Off])
	for row := range stackHeight {
		fmt.Fprintln(out, line(top, "|", stack("X", mine[engine.Bar], row), func(n int) string { return point(n, row) }))
	}
	fmt.Fprintln(out, line(top, "|", "", func(int) string { return "" }))
	for row := stackHeight - 1; row >= 0; row-- {
		fmt.Fprintln(out, line(bottom, "|", stack("O", theirs[engine.Bar], row), func(n int) string { return point(n, row) }))
	}
	fmt.Fprintf(out, "%s  X: %d pips, %d off\n", frame, myPips, mine[engine.Off])
	numbers(bottom)
}

func stack(checker string, count uint8, row int) string {
	switch {
	case row >= int(count):
		return ""
	case row == stackHeight-1 && count > stackHeight:
		return fmt.Sprint(count)
	}
	return checker
}
