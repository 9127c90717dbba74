// Package shipped says which scripts go into which object, and under which names.
package shipped

import (
	"io/fs"

	"github.com/glowgammon/glowgammon/lsl/scripts"
)

// SetupName is the name of the notecard that tells an object where its service is.
const SetupName = "Glowgammon setup"

// Script is one script, under the name that it must have in an object's inventory. Kit.Fill
// readies it to run.
type Script struct {
	Name   string
	Source string
}

// Board returns the scripts of a board.
func Board() []Script { return named("link", "stage", "talk", "key", "board") }

// Scoreboard returns the scripts of a scoreboard disc.
func Scoreboard() []Script { return named("link", "stage", "talk", "key", "disc") }

// Updater returns the scripts of the updater: those that it passes on, and last its own.
func Updater() []Script { return named("link", "stage", "talk", "key", "board", "disc", "updater") }

// Builder returns the script that turns a box into a board or a disc.
func Builder() Script { return named("builder")[0] }

func named(jobs ...string) []Script {
	found := make([]Script, len(jobs))
	for i, job := range jobs {
		source, err := fs.ReadFile(scripts.Files(), job+".lsl")
		if err != nil {
			panic(err) // the files are part of the program
		}
		found[i] = Script{Name: "Glowgammon " + job, Source: string(source)}
	}
	return found
}

// Setup returns the text of the set-up notecard.
func Setup(url, key string) string {
	return "# Keep this notecard to yourself: whoever has the key can act as you.\n" +
		"url = " + url + "\n" +
		"key = " + key + "\n"
}
