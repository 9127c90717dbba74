// Package scripts holds the LSL scripts that go into a board and a scoreboard.
package scripts

import "embed"

//go:embed *.lsl
var sources embed.FS

// SetupName is the name of the notecard that tells an object where its service is.
const SetupName = "Glowgammon setup"

// Script is one script, under the name that it must have in an object's inventory.
type Script struct {
	Name   string
	Source string
}

// Board returns the scripts of a board.
func Board() []Script { return named("link", "stage", "talk", "board") }

// Scoreboard returns the scripts of a scoreboard disc.
func Scoreboard() []Script { return named("link", "stage", "talk", "disc") }

func named(jobs ...string) []Script {
	scripts := make([]Script, len(jobs))
	for i, job := range jobs {
		source, err := sources.ReadFile(job + ".lsl")
		if err != nil {
			panic(err) // the files are part of the program
		}
		scripts[i] = Script{Name: "Glowgammon " + job, Source: string(source)}
	}
	return scripts
}

// Setup returns the text of the set-up notecard. For an object that is to be
// given away, key is empty.
func Setup(url, key string) string {
	return "# Keep this notecard to yourself: whoever has the key can act as you.\n" +
		"url = " + url + "\n" +
		"key = " + key + "\n"
}
