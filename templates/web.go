// Package templates holds the text and look of the service's pages, mails and notecards.
package templates

import (
	"embed"
	"io/fs"
)

//go:embed pages parts static
var web embed.FS

// Web returns the files of the web site: pages/ has an html/template for each page, parts/ the
// layout and the fragments that they share, and static/ what is served as it is.
func Web() fs.FS { return web }
