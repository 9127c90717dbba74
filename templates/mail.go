package templates

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed mails
var mailFiles embed.FS

var mails = template.Must(template.New("").Option("missingkey=error").ParseFS(mailFiles, "mails/*.txt"))

// Mail fills in the plain text of mails/NAME.txt.
func Mail(name string, data any) (string, error) {
	var text strings.Builder
	err := mails.ExecuteTemplate(&text, name+".txt", data)
	return text.String(), err
}
