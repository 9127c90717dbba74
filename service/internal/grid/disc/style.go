package disc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

const (
	defaults = "DEFAULTS"
	back     = "BACK"
)

// The columns of the LIST STYLE menu.
const (
	title = iota
	headingColour
	lineColour
)

// styleButtons has a row for each league.List. They too are their questions' tokens.
var styleButtons = [2][]string{
	{"NEW TITLE", "NEW HEAD", "NEW LINES"},
	{"TOP TITLE", "TOP HEAD", "TOP LINES"},
}

func styleButton(label string) (list leagues.List, column int, ok bool) {
	for list, row := range styleButtons {
		if column := slices.Index(row, label); column >= 0 {
			return leagues.List(list), column, true
		}
	}
	return 0, 0, false
}

func (v *visit) styleMenu() error {
	text := "For each list, TITLE sets the heading's words, HEAD its colour and LINES the players' colour."
	for list, style := range v.board.Settings.Lists {
		text += fmt.Sprintf("\n\nThe %s: %s over %s\n%s", leagues.ListNames[list], style.HeadingColour, style.LineColour, style.Heading[1])
	}
	v.Reply.Dialog(v.asker(), listStyle, text, slices.Concat([]string{defaults, back}, styleButtons[0], styleButtons[1]))
	return nil
}

// chooseStyle acts on a button of the LIST STYLE menu, or on a colour.
func (v *visit) chooseStyle(token, button string) error {
	if list, column, ok := styleButton(token); ok {
		return v.paint(list, column, theme.Colour(button))
	}
	list, column, ok := styleButton(button)
	switch {
	case button == defaults:
		for list, usual := range leagues.DefaultSettings().Lists {
			usual.Length = v.board.Settings.Lists[list].Length
			if err := v.configure(func(s *leagues.Settings) { s.Lists[list] = usual }); err != nil {
				return err
			}
		}
		return v.styleMenu()
	case !ok:
		return v.mainMenu()
	case column == title:
		return v.press(button)
	}
	var colours []string
	for _, colour := range theme.Colours {
		colours = append(colours, string(colour))
	}
	part := map[int]string{headingColour: "heading", lineColour: "lines"}[column]
	v.Reply.Dialog(v.asker(), button, fmt.Sprintf("Choose a colour for the %s of the %s.", part, leagues.ListNames[list]), append(colours, back))
	return nil
}

func (v *visit) paint(list leagues.List, column int, colour theme.Colour) error {
	if slices.Contains(theme.Colours, colour) {
		err := v.restyle(list, func(style *leagues.ListStyle) {
			if column == headingColour {
				style.HeadingColour = colour
			} else {
				style.LineColour = colour
			}
		})
		if err != nil {
			return err
		}
	}
	return v.styleMenu()
}

func (v *visit) titleQuestion(token string) (question, bool) {
	list, column, ok := styleButton(token)
	if !ok || column != title {
		return question{}, false
	}
	heading := v.board.Settings.Lists[list].Heading
	text := "Type the middle line, or all three with / between them. Now:\n" + strings.Join(heading[:], " / ")
	return question{text, func(answer string) error {
		separator := "/"
		if strings.Contains(answer, "\n") {
			separator = "\n"
		} else if strings.Count(answer, separator) != 2 {
			separator = " / " // so that "2026/27" is one line
		}
		switch lines := strings.Split(answer, separator); len(lines) {
		case 1:
			heading[1] = lines[0]
		case 2, 3:
			copy(heading[:], lines)
		default:
			return leagues.Refusal("a title has three lines at most")
		}
		return v.restyle(list, func(style *leagues.ListStyle) { style.Heading = heading })
	}, v.styleMenu}, true
}

// restyle changes a list's style, and turns to that list to show it.
func (v *visit) restyle(list leagues.List, change func(*leagues.ListStyle)) error {
	if err := v.configure(func(s *leagues.Settings) { change(&s.Lists[list]) }); err != nil {
		return err
	}
	sheet, err := v.board.Sheet(0)
	v.turnTo(slices.IndexFunc(v.board.Pages(sheet), func(page leagues.Page) bool { return page.List == list }))
	return err
}
