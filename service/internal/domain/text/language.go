package text

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/language"
)

// Language is the code of one that has a catalogue, such as "de". The zero value reads as English.
type Language string

// English is the language of every message that another lacks.
const English Language = "en"

// Languages are those that have a file in the catalogue, English first.
var Languages = func() []Language {
	all := []Language{English}
	files, _ := fs.Glob(catalogueFiles, "catalogue/*.toml") // the pattern is sound
	for _, file := range files {
		if l := Language(strings.TrimSuffix(path.Base(file), ".toml")); l != English {
			all = append(all, l)
		}
	}
	return all
}()

// Spoken gives our language for a viewer's code or a browser's Accept-Language header, or "" if we
// speak none that it names.
func Spoken(accepted string) Language {
	if l := Language(accepted); l == "" || catalogues[l] != nil {
		return l // as for most clicks
	}
	tags, _, _ := language.ParseAcceptLanguage(accepted) // what cannot be read names none
	for _, tag := range tags {
		if base, sure := tag.Base(); sure == language.Exact && catalogues[Language(base.String())] != nil {
			return Language(base.String())
		}
	}
	return ""
}

// Code is the language's, as a page declares it.
func (l Language) Code() string { return string(cmp.Or(l, English)) }

// Name is what its speakers call it.
func (l Language) Name() Message { return Plain(New("language.name").In(l)) }
