package webtest

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Form is a form that posts, as a browser holds it.
type Form struct {
	Action string
	// Values are what its first button would send.
	Values url.Values
	Fields []Field
}

// Field is one that a visitor can edit.
type Field struct {
	Name string
	// Kind is an input's type, "textarea" or "select".
	Kind    string
	Options []string
}

// With is the form with these names and values entered. An empty value unticks a box.
func (f Form) With(namesAndValues ...string) Form {
	f.Values = maps.Clone(f.Values)
	for pair := range slices.Chunk(namesAndValues, 2) {
		f.Values.Set(pair[0], pair[1])
		if pair[1] == "" && slices.ContainsFunc(f.Fields, func(x Field) bool { return x.Name == pair[0] && x.Kind == "checkbox" }) {
			f.Values.Del(pair[0])
		}
	}
	return f
}

// Forms reads a page's.
func Forms(page string) (forms []Form) {
	document, _ := html.Parse(strings.NewReader(page)) // only a reader can fail it
	for node := range document.Descendants() {
		if about := attributes(node); node.DataAtom == atom.Form && about.Get("method") == "post" {
			forms = append(forms, readForm(about.Get("action"), node))
		}
	}
	return forms
}

func readForm(action string, form *html.Node) Form {
	f, pressed := Form{Action: action, Values: url.Values{}}, false
	for node := range form.Descendants() {
		about := attributes(node)
		field, value, sent := Field{Name: about.Get("name"), Kind: about.Get("type")}, about.Get("value"), true
		switch node.DataAtom {
		case atom.Button:
			field.Kind, sent, pressed = "hidden", !pressed, true
		case atom.Input:
			if field.Kind == "checkbox" || field.Kind == "radio" {
				if sent = about.Has("checked"); !about.Has("value") {
					value = "on"
				}
			}
		case atom.Textarea:
			field.Kind, value = "textarea", words(node)
		case atom.Select:
			field.Kind = "select"
			field.Options, value = readOptions(node)
		default:
			continue
		}
		if field.Name == "" || field.Kind == "file" || about.Has("disabled") {
			continue
		}
		if sent {
			f.Values.Add(field.Name, strings.ReplaceAll(value, "\n", "\r\n"))
		}
		if field.Kind != "hidden" {
			f.Fields = append(f.Fields, field)
		}
	}
	return f
}

func readOptions(list *html.Node) (options []string, chosen string) {
	for node := range list.Descendants() {
		if node.DataAtom != atom.Option {
			continue
		}
		about := attributes(node)
		about.Add("value", strings.TrimSpace(words(node)))
		if options = append(options, about.Get("value")); len(options) == 1 || about.Has("selected") {
			chosen = about.Get("value")
		}
	}
	return options, chosen
}

func attributes(node *html.Node) url.Values {
	all := url.Values{}
	for _, a := range node.Attr {
		all.Add(a.Key, a.Val)
	}
	return all
}

func words(node *html.Node) (all string) {
	for child := range node.ChildNodes() {
		all += child.Data
	}
	return all
}
