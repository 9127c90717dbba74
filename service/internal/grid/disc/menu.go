package disc

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

// The main menu's buttons. One that asks a question is also that question's token.
const (
	addPlayer  = "ADD PLAYER"
	delPlayer  = "DEL PLAYER"
	clearAll   = "CLEAR ALL"
	reset      = "RESET"
	report     = "REPORT"
	email      = "EMAIL"
	topScorers = "TOP SCORERS"
	newPlayers = "NEW PLAYERS"
	bestTotal  = "BEST/TOTAL"
	setRange   = "RANGE"
	listStyle  = "LIST STYLE"
	api        = "API"
)

const (
	menuToken = "menu"
	yesClear  = "Yes, Clear"
)

var apiText = fmt.Sprintf("When a game ends, a board says once, region-wide, on channel %d:\n"+
	"BBG, <winner UUID>, <loser UUID>, <points>\n"+
	"Points are 1 to %d. A bot's UUID is the board's own, and its wins are not listed. "+
	"This scoreboard counts the message from any object of its owner within its range, so a script of yours can score too. "+
	"To listen, use llListen on that channel and split the message with llCSV2List.", scoreboard.Channel, scoreboard.MaxGamePoints)

// asker is the owner or manager whose click or answer is being handled.
func (v *visit) asker() string { return v.board.Actor.Avatar }

func (v *visit) tell(format string, args ...any) {
	v.Reply.Tell(v.asker(), fmt.Sprintf(format, args...))
}

func (v *visit) mainMenu() error {
	sheet, err := v.board.Sheet(0)
	if err != nil {
		return err
	}
	s := v.board.Settings
	text := fmt.Sprintf("Players recorded: %d\nTop scorers: %d\nNew players: %d\nScore: %s\nRange: %d m", sheet.Players,
		s.Lists[leagues.TopScorers].Length, s.Lists[leagues.NewPlayers].Length, s.Scoring(), s.Range)
	if link := v.links[v.asker()]; link != "" {
		text += "\n\nImport, seasons and more on the owner's page:\n" + link
	}
	v.Reply.Dialog(v.asker(), menuToken, text,
		[]string{addPlayer, delPlayer, clearAll, reset, report, email, topScorers, newPlayers, bestTotal, setRange, listStyle, api})
	return nil
}

// obey acts on the answer to a dialog or a text box.
func (v *visit) obey(token, answer string) error {
	answer = strings.TrimSpace(answer)
	if q, ok := v.question(token); ok {
		return v.takeAnswer(token, q, answer)
	}
	switch token {
	case menuToken:
		return v.press(answer)
	case clearAll:
		return v.clear(answer == yesClear)
	}
	return v.chooseStyle(token, answer)
}

func (v *visit) press(button string) error {
	if q, ok := v.question(button); ok {
		v.Reply.TextBox(v.asker(), button, q.text)
		return nil
	}
	switch button {
	case clearAll:
		v.Reply.Dialog(v.asker(), clearAll, "Empty both lists? The owner's page can restore them.", []string{yesClear, "No"})
		return nil
	case listStyle:
		return v.styleMenu()
	case reset:
		v.tell("Restarting the scripts. Every score and setting stays.")
		v.reset = true
		return nil
	case report:
		return v.sayReport()
	case email:
		return v.mailReport()
	case api:
		v.tell("%s", apiText)
		return nil
	case bestTotal:
		if err := v.configure(func(s *leagues.Settings) { s.Best = !s.Best }); err != nil {
			return err
		}
		v.tell("The lists now show each player's %s.", v.board.Settings.Scoring())
	}
	return v.mainMenu()
}

func (v *visit) configure(change func(*leagues.Settings)) error {
	settings := v.board.Settings
	change(&settings)
	return v.board.Configure(settings)
}

func (v *visit) clear(sure bool) error {
	if sure {
		players, err := v.board.Clear()
		if err != nil {
			return err
		}
		v.tell("Cleared %s. The owner's page can restore the lists.", leagues.Players(players))
		v.turnTo(0)
	}
	return v.mainMenu()
}

// question is a text box, what to do with its answer, and the menu that follows.
type question struct {
	text string
	take func(answer string) error
	then func() error
}

func (v *visit) question(token string) (question, bool) {
	switch token {
	case addPlayer:
		return question{"Type a name and 1 to 1,000,000 points, which count as a win:\nName, points", v.add, v.mainMenu}, true
	case delPlayer:
		return question{"Type the name of the player to remove.", v.remove, v.mainMenu}, true
	case topScorers:
		return v.lengthQuestion(leagues.TopScorers), true
	case newPlayers:
		return v.lengthQuestion(leagues.NewPlayers), true
	case setRange:
		text := fmt.Sprintf("Within how many metres should boards count? Now %d; 1 to %d.", v.board.Settings.Range, leagues.MaxRange)
		return question{text, func(answer string) error {
			return v.setNumber(answer, "Boards within %d m now count.", func(s *leagues.Settings) *int { return &s.Range })
		}, v.mainMenu}, true
	}
	return v.titleQuestion(token)
}

// takeAnswer asks again after an answer that will not do. An empty one is the way out.
func (v *visit) takeAnswer(token string, q question, answer string) error {
	if answer == "" {
		v.tell("Nothing was changed: the answer is empty.")
		return q.then()
	}
	err := q.take(answer)
	if refusal, ok := errors.AsType[leagues.Refusal](err); ok {
		v.tell("Nothing was changed: %s.", refusal)
		v.Reply.TextBox(v.asker(), token, fmt.Sprintf("%s\n\nTry again: %s.", q.text, refusal))
		return nil
	}
	if err != nil {
		return err
	}
	return q.then()
}

func (v *visit) add(answer string) error {
	win, err := leagues.ParseScore(answer)
	if err != nil {
		return err
	}
	score, err := v.board.Add(win)
	if err == nil {
		v.tell("Added %s for %s, whose score is now %d.", leagues.Points(win.Points), score.Name, score.Points)
		v.turnTo(0)
	}
	return err
}

func (v *visit) remove(answer string) error {
	player, err := v.board.Find(answer)
	if err != nil {
		return err
	}
	v.tell("Removed %s, who had %s.", player.Name, leagues.Points(player.Total))
	return v.board.Remove(player)
}

func (v *visit) lengthQuestion(list leagues.List) question {
	lists, name := v.board.Settings.Lists, leagues.ListNames[list]
	text := fmt.Sprintf("How many %s should be listed? Now %d.\nThe two lists hold %d together, so %d at most.",
		name, lists[list].Length, leagues.MaxListed, leagues.MaxListed-lists[1-list].Length)
	return question{text, func(answer string) error {
		return v.setNumber(answer, "The list of "+name+" now holds %d.", func(s *leagues.Settings) *int { return &s.Lists[list].Length })
	}, v.mainMenu}
}

var typedNumber = regexp.MustCompile(`(?i)^([-+]?\d+|\d{1,3}(?:,\d{3})+)(?:\.0?)? ?(?:m|metres?|meters?|players?)?$`)

func (v *visit) setNumber(answer, done string, setting func(*leagues.Settings) *int) error {
	parts := typedNumber.FindStringSubmatch(answer)
	if parts == nil {
		return leagues.Refusal("the answer must be a whole number")
	}
	// A number too large to parse comes back as the largest there is, which the settings refuse.
	number, _ := strconv.ParseInt(strings.ReplaceAll(parts[1], ",", ""), 10, 32)
	err := v.configure(func(s *leagues.Settings) { *setting(s) = int(number) })
	if err == nil {
		v.tell(done, number)
	}
	return err
}
