// Package scripts holds the LSL scripts that go into a board and a scoreboard.
package scripts

import (
	"embed"
	"io/fs"
)

//go:embed *.lsl
var files embed.FS

// Files returns the scripts' sources, each as JOB.lsl.
func Files() fs.FS { return files }
