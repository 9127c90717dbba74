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

func lookUp(id string, args arguments) string {
	count, _ := args.named("count")
	return english().MustLocalize(&i18n.LocalizeConfig{
		MessageID: id, PluralCount: count, TemplateData: args, TemplateParser: placeholders{},
	})
}

// arguments are names and values in turn.
type arguments []any

func (args arguments) named(name string) (any, bool) {
	for i := 0; i < len(args); i += 2 {
		if args[i] == name {
			return args[i+1], true
		}
	}
	return nil, false
}

// placeholders reads messages such as "{name} doubles". The library's default is text/template,
// which is slower on every click and would let a translation hold logic.
type placeholders struct{}

func (placeholders) Cacheable() bool { return true }

func (placeholders) Parse(source, _, _ string) (template.ParsedTemplate, error) {
	return pieces(strings.Split(strings.ReplaceAll(source, "}", "{"), "{")), nil
}

// pieces are words and placeholders' names in turn.
type pieces []string

func (p pieces) Execute(data any) (string, error) {
	filled := append(make([]string, 0, 16), p...)
	for i := 1; i < len(p); i += 2 {
		value, given := data.(arguments).named(p[i])
		if !given {
			return "", fmt.Errorf("text: no value for {%s} in %q", p[i], p)
		}
		filled[i] = spell(value)
	}
	return strings.Join(filled, ""), nil
}
