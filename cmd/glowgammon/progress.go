package main

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress is a bar that only a terminal shows. It is drawn from the start, since a first step can take minutes.
func (c console) progress(steps int, label string) *progressbar.ProgressBar {
	if !c.watched {
		c.err = io.Discard
	}
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(c.err), progressbar.OptionSetDescription(label),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(20), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(time.Second/4))
}
