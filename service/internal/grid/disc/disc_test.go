package disc_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestEveryButtonOfEveryDialogAnswers(t *testing.T) {
	r, seen := rez(t).menu(), map[string]bool{}
	var pressAll func(token string, buttons []string)
	pressAll = func(token string, buttons []string) {
		seen[token] = true
		for _, button := range buttons {
			r.answer(ada, token, button)
			r.reject("not one of the choices")
			r.reject("expired")
			if !seen[r.token] {
				pressAll(r.token, r.buttons)
			}
		}
	}
	if pressAll(r.token, r.buttons); len(seen) != 14 {
		t.Errorf("reached %d dialogs: %v", len(seen), seen)
	}
}

func TestQuestionsThatTheFirstReleaseAskedAreStillAnswered(t *testing.T) {
	r := rez(t)
	for _, c := range []struct{ token, answer, want string }{
		{"menu", "BEST/TOTAL", "each player's best single game"},
		{"ADD PLAYER", "Zoë Hart, 1", "Added 1 point for Zoë Hart"},
		{"ADD PLAYER", "Sam, 4", "Added 4 points for Sam"},
		{"DEL PLAYER", "sam", "Removed Sam, who had 4 points."},
		{"TOP SCORERS", "5", "The list of top scorers now holds 5."},
		{"NEW PLAYERS", "7 players", "The list of new players now holds 7."},
		{"RANGE", "1,000 m", "Boards within 1000 m now count."},
		{"NEW TITLE", "Season 2026/27", "new players: YELLOW over WHITE\nSeason 2026/27"},
		{"NEW HEAD", "CYAN", "new players: CYAN over WHITE"},
		{"NEW LINES", "GOLD", "new players: CYAN over GOLD"},
		{"TOP TITLE", "a/b/c", "top scorers: YELLOW over WHITE\nb"},
		{"TOP HEAD", "RED", "top scorers: RED over WHITE"},
		{"TOP LINES", "PINK", "top scorers: RED over PINK"},
		{"LIST STYLE", "DEFAULTS", "top scorers: YELLOW over WHITE\nTOP SCORERS"},
		{"CLEAR ALL", "Yes, Clear", "Cleared 1 player."},
		{"no such question", "Yes", "That question has expired. Click again"},
	} {
		r.answer(ada, c.token, c.answer).want(c.want)
	}
}

func TestAnUnfitAnswerIsAskedForAgain(t *testing.T) {
	r := rez(t).menu("RANGE", "far")
	r.want("Nothing was changed: the answer must be a whole number.", "Try again: the answer must be")
	r.answer(ada, r.token, "0").want("Try again: the range must be from 1 to 9999 metres.")
	r.answer(ada, r.token, " ").want("the answer is empty", "Range: 9999 m")
}

func TestAVisitorOnlyTurnsTheScreen(t *testing.T) {
	r := rez(t).touch(bo, "")
	r.want("TOP SCORERS")
	r.reject("dialog|")
	r.answer(bo, "ADD PLAYER", "Bo Lund, 9").want("Only the scoreboard's owner and managers")
	r.menu().want("Players recorded: 0")
}

func TestAResultCountsOnceAndOnlyInRange(t *testing.T) {
	r := rez(t).menu("RANGE", "20")
	result := func(id string, metres int) string {
		return fmt.Sprintf("custom|result|%s|%d|%d|0|Bo Lund|Ada Moss|BBG, %s, %s, 2", id, r.now.Unix(), metres, boKey, adaKey)
	}
	r.send(result("0.a", 20)).want("counted|0.a", "Bo Lund - 2")
	r.send(result("0.a", 20), result("1.b", 21)).want("counted|1.b")
	r.menu("REPORT").want("Report: 1 player,", "\nBo Lund,2,")
}

func TestALongReportIsMailedInParts(t *testing.T) {
	const players = 80
	r, name := rez(t), strings.Repeat("é", 50)
	for n := range players {
		r.answer(ada, "ADD PLAYER", fmt.Sprintf("%s%d, 1", name, n))
	}
	r.menu("EMAIL").want("mail|Part 1: ")
	mailed := r.heard
	r.menu("EMAIL").want("still being mailed")
	r.now = r.now.Add(21 * time.Second)
	r.send("wake|0").want("mail|Part 2, the last: ")
	if rows := strings.Count(mailed+r.heard, "|"+strings.Repeat("e", 50)); rows != players {
		t.Errorf("mailed %d rows of %d", rows, players)
	}
}
