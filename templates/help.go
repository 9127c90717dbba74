package templates

import _ "embed"

// HelpName is the name under which a board holds the notecard that HELP gives.
const HelpName = "Glowgammon help"

//go:embed notecards/help.txt
var help string

// Help is the text of that notecard.
func Help() string { return help }
