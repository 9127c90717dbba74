package text

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed catalogue/*.toml
var catalogueFiles embed.FS

// catalogue is one language's messages, by id.
type catalogue struct {
	tag     language.Tag
	entries map[string]*entry
}

// entry has a message's plural forms. Each is split into words and placeholders' names in turn: the
// library's own templates are slower, and would let a translation hold logic.
type entry [plural.Many + 1][]string

// catalogues reads each language when it is first spoken.
var catalogues = func() map[Language]func() *catalogue {
	all := map[Language]func() *catalogue{}
	for _, l := range Languages {
		all[l] = sync.OnceValue(func() *catalogue { return readCatalogue(l) })
	}
	return all
}()

func readCatalogue(l Language) *catalogue {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	file, err := bundle.LoadMessageFileFS(catalogueFiles, "catalogue/"+string(l)+".toml")
	if err != nil {
		panic(err)
	}
	c := &catalogue{file.Tag, map[string]*entry{}}
	for _, m := range file.Messages {
		e := new(entry)
		for form, source := range [...]string{
			plural.Other: m.Other, plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many,
		} {
			if source != "" {
				e[form] = strings.Split(strings.ReplaceAll(source, "}", "{"), "{")
			}
		}
		c.entries[m.ID] = e
	}
	return c
}

// catalogueOf gives English for a language that we do not speak.
func catalogueOf(l Language) *catalogue {
	if read, spoken := catalogues[l]; spoken {
		return read()
	}
	return catalogues[English]()
}

// lookUp gives the pieces of the message's form for its count, and the catalogue that they are from.
func (m Message) lookUp(c *catalogue) ([]string, *catalogue) {
	e := c.entries[m.id]
	if e == nil {
		c = catalogueOf(English)
		e = c.entries[m.id]
	}
	if e == nil {
		panic("text: the catalogue has no " + m.id)
	}
	if n, counted := m.count(); counted {
		if pieces := e[plural.Cardinal.MatchPlural(c.tag, n, 0, 0, 0, 0)]; pieces != nil {
			return pieces, c
		}
	}
	return e[plural.Other], c
}

func (m Message) count() (n int, counted bool) {
	switch count, _ := m.argument("count"); count := count.(type) {
	case int:
		return max(count, -count), true
	case int64:
		return int(max(count, -count)), true
	}
	return 0, false
}

// fill appends the catalogue's words for a message.
func (m Message) fill(words []byte, c *catalogue) []byte {
	pieces, c := m.lookUp(c)
	for i, piece := range pieces {
		if i%2 == 0 {
			words = append(words, piece...)
		} else if value, given := m.argument(piece); given {
			words = spell(words, value, c)
		} else {
			panic(fmt.Sprintf("text: no value for {%s} in %s", piece, m.id))
		}
	}
	return words
}

func (m Message) argument(name string) (any, bool) {
	for i := 0; i < len(m.args); i += 2 {
		if m.args[i].(string) == name {
			return m.args[i+1], true
		}
	}
	return nil, false
}
