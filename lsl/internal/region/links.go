package region

import "regexp"

// link is no narrower than the patterns of the Second Life and Firestorm viewers: an address with a
// label in brackets, one with a scheme, a mail address, a bare host, and the tags.
var link = regexp.MustCompile(`(?i)\[[a-z-]+://\S+[ \t]+[^\]]+\]|[a-z-]+://\S+|[\w.-]+@[\w.-]+\.[a-z]{2,}|` +
	`\b(?:www|ftp)\.\S+|[^\s:@/>]+\.(?:com|net|edu|org)\b\S*|</?(?:nolink|icon)\s*>`)

// Links lists what a viewer would not show as plain text in chat or a dialog.
func Links(text string) []string { return link.FindAllString(text, -1) }
