package templates

import (
	_ "embed"
	"strings"
	"text/template"
)

// OwnerName is the name of the notecard that tells an owner how to run a set.
const OwnerName = "Glowgammon owner's guide"

// BoxName is the name of the notecard that greets whoever opens a box.
const BoxName = "Glowgammon read me"

//go:embed notecards/box.txt
var box string

// Box is the text of that notecard.
func Box() string { return box }

//go:embed notecards/owner.txt
var owner string

//go:embed notecards/steps.txt
var steps string

// Owner is the text of the owner's guide.
func Owner() string { return owner }

// Steps fills in the page that leads an owner through a kit.
func Steps(kit any) (string, error) {
	var text strings.Builder
	err := template.Must(template.New("steps").Parse(steps)).Execute(&text, kit)
	return text.String(), err
}
