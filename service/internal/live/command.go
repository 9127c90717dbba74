package live

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

const (
	longestLine = 200

	joinVerb = "join"

	errWatching = table.Refusal("You are watching. Only a seated player can do that.")
)

// command is one verb of the protocol.
type command struct {
	// usage is what follows the verb, and form is the same for a machine. Its groups are the arguments.
	usage string
	form  *regexp.Regexp
	// may reports whether the command is on offer. If it is not, do says why.
	may func(Sight, engine.Seat) bool
	do  func(s Sight, seat engine.Seat, args []string) error
}

const pointForm = `(bar|off|\d\d?)`

// action is a command that names its game first.
func action(usage, form string, may func(Sight, engine.Seat) bool, do func(Sight, engine.Seat, []string) error) command {
	return command{strings.TrimSpace("GAME " + usage), regexp.MustCompile(`(?i)^ (\w+)` + form + `$`), may,
		func(s Sight, seat engine.Seat, args []string) error {
			if !strings.EqualFold(args[0], s.gameName()) {
				return table.Refusal("That is not the game at this table now.")
			}
			return do(s, seat, args[1:])
		}}
}

// bare is an action with no more to it.
func bare(may func(Sight, engine.Seat) bool, do func(*table.Table, engine.Seat) error) command {
	return action("", "", may, func(s Sight, seat engine.Seat, _ []string) error { return do(&s.Table, seat) })
}

func answering(task table.Task, do func(*table.Table, engine.Seat, bool) error, yes bool) command {
	return bare(tasked(task), func(t *table.Table, seat engine.Seat) error { return do(t, seat, yes) })
}

func tasked(tasks ...table.Task) func(Sight, engine.Seat) bool {
	return func(s Sight, seat engine.Seat) bool { return slices.Contains(tasks, s.Table.Task(seat)) }
}

var commands = map[string]command{
	joinVerb: {usage: "[INVITATION [NAME]]", form: regexp.MustCompile(`^(?: (\w+)(?: (.+))?)?$`)},
	"cancel": {"", regexp.MustCompile(`^$`), waits, func(s Sight, seat engine.Seat, _ []string) error {
		if !waits(s, seat) {
			return table.Refusal("You are not waiting for an opponent.")
		}
		return s.Table.Leave(seat, table.Quit)
	}},
	"roll": action("[SEED]", `(?: ([a-z0-9]{1,64}))?`, tasked(table.Throw, table.Roll),
		func(s Sight, seat engine.Seat, _ []string) error { return s.Table.Roll(seat) }),
	"click": action("POINT", " "+pointForm, tasked(table.Choose, table.Place),
		func(s Sight, seat engine.Seat, args []string) error { return s.Table.Click(seat, point(args[0])) }),
	"step": action("FROM TO", " "+pointForm+"[ /]"+pointForm+`\*?`, tasked(table.Choose, table.Place),
		func(s Sight, seat engine.Seat, args []string) error {
			return s.Table.Step(seat, point(args[0]), point(args[1]))
		}),
	"move":   action("PLAY", `(?: (.+))?`, mayMove, move),
	"undo":   bare(mayUndo, (*table.Table).Undo),
	"done":   bare(tasked(table.Finish), (*table.Table).Finish),
	"double": bare(func(s Sight, seat engine.Seat) bool { return s.Table.MayDouble(seat) == nil }, (*table.Table).Double),
	"take":   answering(table.AnswerDouble, (*table.Table).AnswerDouble, true),
	"drop":   answering(table.AnswerDouble, (*table.Table).AnswerDouble, false),
	"accept": answering(table.AnswerResignation, (*table.Table).AnswerResignation, true),
	"refuse": answering(table.AnswerResignation, (*table.Table).AnswerResignation, false),
	"resign": action("1|2|3", " ([123])", func(s Sight, seat engine.Seat) bool { return len(s.Table.Resignable(seat)) > 0 },
		func(s Sight, seat engine.Seat, args []string) error {
			return s.Table.Resign(seat, engine.Win(args[0][0]-'0'))
		}),
	"quit":    bare(func(s Sight, _ engine.Seat) bool { return s.Table.Occupied() && s.Table.Stage != table.Waiting }, quit),
	"rematch": action("", "", mayRematch, rematch),
}

func waits(s Sight, seat engine.Seat) bool {
	return s.Table.Stage == table.Waiting && seat == engine.First
}

var moving = tasked(table.Choose, table.Place, table.Finish)

func mayMove(s Sight, seat engine.Seat) bool {
	return moving(s, seat) && len(s.Table.Steps) == 0
}

func mayUndo(s Sight, seat engine.Seat) bool {
	return moving(s, seat) && (len(s.Table.Steps) > 0 || s.Table.Picked != 0)
}

// move plays a whole turn and ends it.
func move(s Sight, seat engine.Seat, args []string) error {
	t := &s.Table
	if !moving(s, seat) {
		return t.Hint(seat)
	}
	if len(t.Steps) > 0 {
		return table.Refusal("This turn is begun. Undo its steps, or finish it with step and done.")
	}
	play, err := t.Game.Position().ParsePlay(t.Game.Dice(), args[0])
	if err != nil {
		return table.Refusal(fmt.Sprintf("That cannot be played: %v.", err))
	}
	for _, step := range play.Steps() {
		if err := t.Step(seat, step.From, step.To); err != nil || t.Stage != table.Playing {
			return err
		}
	}
	return t.Finish(seat)
}

func quit(t *table.Table, seat engine.Seat) error {
	if t.Stage == table.Waiting {
		return t.Hint(seat) // a late quit must not end the other's wait for a rematch
	}
	return t.Leave(seat, table.Quit)
}

// hearsRematch is false at a board until the avatar there has asked: nobody on the web may hold a
// board for an opponent who has walked off.
func hearsRematch(s Sight) bool { return !s.HasBoard() || s.Table.Stage == table.Waiting }

func mayRematch(s Sight, seat engine.Seat) bool {
	return hearsRematch(s) && s.Table.MayRematch(s.occupant(seat).ID)
}

func rematch(s Sight, seat engine.Seat, _ []string) error {
	if !hearsRematch(s) {
		return table.Refusal("It is for the player at the board to ask for a rematch.")
	}
	return s.Table.Rematch(s.occupant(seat).ID)
}

// point reads what pointForm has matched.
func point(word string) int {
	if strings.EqualFold(word, "bar") {
		return engine.Bar
	}
	number, _ := strconv.Atoi(word) // "off" is 0
	return number
}

// order is a line that is a well-formed command.
type order struct {
	verb string
	args []string
}

// parse reads a line. With its refusal comes the verb, if that was one.
func parse(line string) (order, error) {
	if len(strings.TrimRight(line, "\r\n")) > longestLine {
		return order{}, table.Refusal(fmt.Sprintf("A command holds at most %d bytes.", longestLine))
	}
	words := strings.Join(strings.Fields(line), " ")
	verb, _, _ := strings.Cut(words, " ")
	o := order{verb: strings.ToLower(verb)}
	c, known := commands[o.verb]
	if !known {
		return order{}, table.Refusal(fmt.Sprintf("There is no command %.20q. There are: %s.", verb, strings.Join(verbs, ", ")))
	}
	groups := c.form.FindStringSubmatch(words[len(verb):])
	if groups == nil {
		return o, table.Refusal("Write it as: " + strings.TrimSpace(o.verb+" "+c.usage))
	}
	o.args = groups[1:]
	return o, nil
}

var verbs = slices.Sorted(maps.Keys(commands))

// seed is the client's share in the dice.
func (o order) seed() string {
	if o.verb == "roll" {
		return o.args[1]
	}
	return ""
}

func (o order) apply(s Sight, v Visitor) error {
	if o.verb == joinVerb {
		return s.join(v, o.args[0], o.args[1])
	}
	seat := s.SeatOf(v)
	if seat == engine.Nobody {
		return errWatching
	}
	return commands[o.verb].do(s, seat, o.args)
}

// offered lists the commands that a seat could give now.
func (s Sight) offered(seat engine.Seat) (offered []string) {
	for _, verb := range verbs {
		if may := commands[verb].may; may != nil && may(s, seat) {
			offered = append(offered, verb)
		}
	}
	return offered
}
