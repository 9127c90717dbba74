package engine

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// matFile is a .mat file cut into games and entries, not yet checked against the rules.
type matFile struct {
	variant     Variant
	length      int
	crawfordOff bool
	games       []matGame
}

type matGame struct {
	line int
	// headed is set once the names and scores have been read.
	headed  bool
	names   [2]string
	score   [2]int
	entries []matEntry
}

// matEntry is one player's cell of a row.
type matEntry struct {
	line int
	// word is two dice, or a verb in lower case. rest is what follows it.
	word, rest string
	// seat is whose column it stands in, or Nobody if the row's spacing does not say.
	seat Seat
}

var (
	matTag     = regexp.MustCompile(`(?i)^[;#]\s*\[(variation|crawford)\s+"([^"]*)"`)
	matLength  = regexp.MustCompile(`(?i)^(\d{1,9})[ -]*points?\s+match\b`)
	matOpener  = regexp.MustCompile(`(?i)^game\s+\d+$`)
	matHeading = regexp.MustCompile(`^([^:]*):\s*(\d{1,9})\s+([^:]*):\s*(\d{1,9})$`)
	matRow     = regexp.MustCompile(`^\d+[).]`)
	matWord    = regexp.MustCompile(`(?i)\b(?:(\d\d):|(doubles|takes|accepts|drops|passes|rejects|beavers|raccoons|wins|losses|loses|resigns)\b)`)

	matLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\t", "        ", "\x1a", "")
)

func scanMat(text string) (matFile, error) {
	var f matFile
	for i, line := range strings.Split(matLineEnds.Replace(text), "\n") {
		if err := f.scanLine(i+1, line); err != nil {
			return f, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if len(f.games) == 0 {
		return f, errors.New(`this is not a .mat file: no line says "Game 1"`)
	}
	return f, nil
}

func (f *matFile) scanLine(n int, line string) error {
	text := strings.TrimSpace(line)
	if tag := matTag.FindStringSubmatch(text); tag != nil {
		if strings.EqualFold(tag[1], "variation") {
			return f.variant.UnmarshalText([]byte(tag[2]))
		}
		f.crawfordOff = strings.EqualFold(tag[2], "off")
	}
	length := matLength.FindStringSubmatch(text)
	switch {
	case strings.HasPrefix(text, "; Set Pos="):
		return errors.New("a game from a set position is not supported")
	case text == "" || text[0] == ';' || text[0] == '#':
	case matOpener.MatchString(text):
		f.games = append(f.games, matGame{line: n})
	case len(f.games) > 0 && (length == nil || strings.Contains(text, ":")):
		return f.games[len(f.games)-1].scanLine(n, line)
	case len(f.games) > 0:
		return errors.New("a second match begins here: give each its own file")
	case length != nil:
		f.length = number(length[1])
	}
	return nil // whatever else stands above the first game is a title
}

func (g *matGame) scanLine(n int, line string) error {
	text := strings.TrimSpace(line)
	if !g.headed {
		parts := matHeading.FindStringSubmatch(text)
		if parts == nil {
			return fmt.Errorf(`expected names and scores, such as "Ann : 0    Bob : 0", not %.60q`, text)
		}
		g.headed, g.line = true, n
		g.names = [2]string{strings.TrimSpace(parts[1]), strings.TrimSpace(parts[3])}
		g.score = [2]int{number(parts[2]), number(parts[4])}
		return nil
	}
	line, _, _ = strings.Cut(line, ";")
	words := matWord.FindAllStringIndex(line, -1)
	lead := line
	if words != nil {
		lead = line[:words[0][0]]
	}
	if stray := matRow.ReplaceAllString(strings.TrimSpace(lead), ""); stray != "" {
		if words == nil && !matRow.MatchString(text) && g.won() {
			return nil // a remark after the game
		}
		return fmt.Errorf("%.40q is not a roll, a cube action or a result", strings.TrimSpace(stray))
	}
	for i, at := range words {
		end := len(line)
		if i+1 < len(words) {
			end = words[i+1][0]
		}
		g.entries = append(g.entries, matEntry{
			line: n, seat: matColumn(i, len(words), at[0]),
			word: strings.ToLower(strings.TrimSuffix(line[at[0]:at[1]], ":")),
			rest: strings.ToLower(strings.TrimSpace(line[at[1]:end])),
		})
	}
	return nil
}

func (g *matGame) won() bool { return len(g.entries) > 0 && g.entries[len(g.entries)-1].word == "wins" }

// matColumn goes by order where it can, since a long move overflows its cell.
func matColumn(index, count, offset int) Seat {
	const leftCell, rightCell = 4, 20
	switch {
	case count > 1:
		return Seat(min(index, 1))
	case offset >= rightCell:
		return Second
	case offset >= leftCell:
		return First
	}
	return Nobody
}
