package text

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed catalogue/*.toml
var catalogue embed.FS

var english = sync.OnceValue(func() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	if _, err := bundle.LoadMessageFileFS(catalogue, "catalogue/en.toml"); err != nil {
		panic(err)
	}
	return i18n.NewLocalizer(bundle)
})

// form names one plural form of a message, by a count that takes it.
type form struct {
	id    string
	count int
}

const (
	uncounted = -1
	// commonCounts covers every pip count. Larger ones are not remembered, or they could fill the memory.
	commonCounts = 400
)

// forms remembers what lookUp has found, since a board's floating text is worded at every click.
var forms = struct {
	sync.RWMutex
	pieces map[form][]string
}{pieces: map[form][]string{}}

// lookUp splits a message such as "{name} doubles" into words and placeholders' names in turn. The
// library's own templates are slower, and would let a translation hold logic. The count may be nil.
func lookUp(id string, count any) []string {
	n, common := count.(int)
	if common = common && n >= 0 && n <= commonCounts; count == nil {
		n, common = uncounted, true
	}
	forms.RLock()
	pieces, known := forms.pieces[form{id, n}]
	forms.RUnlock()
	if known && common {
		return pieces
	}
	source := english().MustLocalize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count, TemplateParser: template.IdentityParser{}})
	pieces = strings.Split(strings.ReplaceAll(source, "}", "{"), "{")
	if common {
		forms.Lock()
		defer forms.Unlock()
		forms.pieces[form{id, n}] = pieces
	}
	return pieces
}

// fill appends the catalogue's words for a message.
func (m Message) fill(words []byte) []byte {
	count, _ := m.argument("count")
	for i, piece := range lookUp(m.id, count) {
		if i%2 == 0 {
			words = append(words, piece...)
		} else if value, given := m.argument(piece); given {
			words = spell(words, value)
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
