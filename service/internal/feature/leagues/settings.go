package leagues

import (
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // a small server may have no zone files

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

// The limits of the settings.
const (
	MaxListed   = 200 // on both lists together
	MaxRange    = 9999
	maxHeading  = 75 // bytes a line, so that three fit one prim's text
	maxManagers = 20
	maxPairCap  = 1000
)

// Settings is what an owner chooses, stored as JSON. A copy of the disc starts with the same.
type Settings struct {
	Name      string       `json:"name"`
	OwnerName string       `json:"ownerName,omitzero"`
	Lists     [2]ListStyle `json:"lists"` // by List
	Best      bool         `json:"best"`  // the best single game counts, not the sum
	Range     int          `json:"range"` // metres
	Managers  []Manager    `json:"managers,omitzero"`

	BotWins  bool   `json:"botWins"`
	PointCap int    `json:"pointCap"` // for one game; 0 is none
	PairCap  int    `json:"pairCap"`  // games of one pair in a day; 0 is none
	Seasons  Period `json:"seasons"`
	Zone     string `json:"zone"`
}

// ListStyle is how the disc shows one list.
type ListStyle struct {
	Length        int          `json:"length"`
	Heading       [3]string    `json:"heading"`
	HeadingColour theme.Colour `json:"headingColour"`
	LineColour    theme.Colour `json:"lineColour"`
}

// ListNames names the lists, by List.
var ListNames = [2]string{"new players", "top scorers"}

// DefaultSettings are those of a new disc.
func DefaultSettings() Settings {
	s := Settings{Name: "Backgammon", Range: MaxRange, BotWins: true, Zone: "America/Los_Angeles"}
	for list, name := range ListNames {
		s.Lists[list] = ListStyle{MaxListed / 2, [3]string{"BACKGAMMON", strings.ToUpper(name), "Player - Points"}, theme.Yellow, theme.White}
	}
	return s
}

// Scoring says in words which score the lists show.
func (s Settings) Scoring() string {
	if s.Best {
		return "best single game"
	}
	return "total of all games"
}

// Location is the owner's time zone.
func (s Settings) Location() *time.Location {
	zone, err := time.LoadLocation(s.Zone)
	if err != nil {
		return time.UTC // only if a zone that was once checked has left the zone database
	}
	return zone
}

// Configure checks new settings, keeps them, and logs each difference.
func (s *Scoreboard) Configure(next Settings) error {
	if err := next.tidy(); err != nil {
		return err
	}
	was := s.Settings
	s.Settings = next
	if next.Seasons != was.Seasons || next.Zone != was.Zone {
		s.row.ClosesAt = next.Seasons.end(s.now, next.Location())
	}
	if next.Zone != was.Zone {
		s.scheduleReport()
	}
	before := was.describe()
	for i, setting := range next.describe() {
		if setting == before[i] {
			continue
		}
		if err := s.log(fmt.Sprintf("changed %s from %s to %s", setting.name, before[i].value, setting.value)); err != nil {
			return err
		}
	}
	if err := s.logManagers("dismissed the manager", was.Managers, next); err != nil {
		return err
	}
	return s.logManagers("appointed the manager", next.Managers, was)
}

// tidy cleans the texts, and refuses what is out of range.
func (s *Settings) tidy() (err error) {
	newest, top := s.Lists[NewPlayers].Length, s.Lists[TopScorers].Length
	_, zoneErr := time.LoadLocation(s.Zone)
	switch {
	case min(newest, top) < 0 || max(newest, top) > MaxListed || newest+top > MaxListed:
		return refuse("the two lists hold %d players together at most, not %d new players and %d top scorers", MaxListed, newest, top)
	case min(newest, top) == 0:
		return refuse("a list holds at least 1 player")
	case s.Range < 1 || s.Range > MaxRange:
		return refuse("the range must be from 1 to %d metres", MaxRange)
	case s.PointCap < 0 || s.PointCap > scoreboard.MaxGamePoints:
		return refuse("the cap on a game must be from 1 to %d points, or none", scoreboard.MaxGamePoints)
	case s.PairCap < 0 || s.PairCap > maxPairCap:
		return refuse("the cap on a pair must be from 1 to %d games a day, or none", maxPairCap)
	case s.Seasons != Never && s.Seasons != Weekly && s.Seasons != Monthly:
		return refuse("seasons are manual, weekly or monthly")
	case zoneErr != nil || s.Zone == "" || s.Zone == "Local":
		return refuse("the time zone %.40q is not known; give one such as Europe/Berlin", s.Zone)
	case len(s.Managers) > maxManagers:
		return refuse("a scoreboard has %d managers at most", maxManagers)
	}
	if s.Name, err = scoreboard.CleanName(s.Name); err != nil {
		return Refusal(err.Error())
	}
	for _, manager := range s.Managers {
		if _, err := scoreboard.CleanName(manager.Name); err != nil {
			return refuse("for a manager, %v", err)
		}
	}
	for i := range s.Lists {
		if err := s.Lists[i].tidy(); err != nil {
			return err
		}
	}
	return nil
}

func (l *ListStyle) tidy() error {
	for i, line := range l.Heading {
		if l.Heading[i] = strings.Join(strings.Fields(line), " "); len(l.Heading[i]) > maxHeading {
			return refuse("a line of a title is too long (%d plain letters at most)", maxHeading)
		}
	}
	if !slices.Contains(theme.Colours, l.HeadingColour) || !slices.Contains(theme.Colours, l.LineColour) {
		return refuse("that is not one of the eleven colours")
	}
	return nil
}

type setting struct{ name, value string }

func (s Settings) describe() []setting {
	orNone := func(n int) string {
		if n == 0 {
			return "none"
		}
		return fmt.Sprint(n)
	}
	all := []setting{
		{"the name", s.Name},
		{"the score", s.Scoring()},
		{"the range", fmt.Sprint(s.Range, " m")},
		{"whether wins over bots count", yesNo(s.BotWins)},
		{"the cap on points a game", orNone(s.PointCap)},
		{"the cap on games a pair a day", orNone(s.PairCap)},
		{"the seasons", s.Seasons.or("manual")},
		{"the time zone", s.Zone},
	}
	for list, style := range s.Lists {
		of := " of the " + ListNames[list]
		all = append(all,
			setting{"the length" + of, fmt.Sprint(style.Length)},
			setting{"the title" + of, strings.Join(style.Heading[:], " / ")},
			setting{"the title colour" + of, string(style.HeadingColour)},
			setting{"the line colour" + of, string(style.LineColour)})
	}
	return all
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
