package site

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	// ticketField tells one showing of a form from any other.
	ticketField = "ticket"
	// wasSuffix names the field that says what another showed at first.
	wasSuffix = "-was"
)

// formElement finds only what a template wrote, since users' text has its angle brackets escaped.
var formElement = regexp.MustCompile(`(?s)<form\b[^>]*>.*?</form>`)

// completeForms gives each of a page's forms that posts the hidden fields which once and Edits go by.
// No template writes them, so none can forget them. If the page answers a form, that is sent.
func completeForms(page []byte, sent url.Values) []byte {
	return formElement.ReplaceAllFunc(page, func(form []byte) []byte {
		shown, posts := shownValues(form)
		if !posts {
			return form
		}
		inside := bytes.IndexByte(form, '>') + 1
		hidden := hiddenField(ticketField, rand.Text())
		for _, name := range slices.Sorted(maps.Keys(shown)) {
			was := shown[name]
			// A refused form comes back as it was typed, and its edits are still to be made.
			if sent.Has(name+wasSuffix) && sameText(was, sent.Get(name)) {
				was = sent.Get(name + wasSuffix)
			}
			hidden += hiddenField(name+wasSuffix, was)
		}
		return slices.Concat(form[:inside], []byte(hidden), form[inside:])
	})
}

func hiddenField(name, value string) string {
	return fmt.Sprintf(`<input type="hidden" name="%s" value="%s">`, html.EscapeString(name), html.EscapeString(value))
}

// shownValues is what a browser would send for each field that a visitor can edit, if they edited none.
func shownValues(form []byte) (shown map[string]string, posts bool) {
	document, _ := html.Parse(bytes.NewReader(form)) // only a reader can fail it
	shown = map[string]string{}
	for node := range document.Descendants() {
		name, kind := attribute(node, "name", ""), attribute(node, "type", "")
		switch {
		case node.DataAtom == atom.Form:
			posts = strings.EqualFold(attribute(node, "method", ""), http.MethodPost)
		case name == "" || has(node, "disabled") || slices.Contains([]string{"hidden", "file", "submit"}, kind):
		case kind == "checkbox" || kind == "radio":
			if has(node, "checked") {
				shown[name] = attribute(node, "value", "on")
			} else if _, seen := shown[name]; !seen {
				shown[name] = ""
			}
		case node.DataAtom == atom.Input:
			shown[name] = attribute(node, "value", "")
		case node.DataAtom == atom.Textarea:
			shown[name] = textIn(node)
		case node.DataAtom == atom.Select:
			shown[name] = selected(node)
		}
	}
	return shown, posts
}

func selected(list *html.Node) (value string) {
	first := true
	for option := range list.Descendants() {
		if option.DataAtom == atom.Option && (first || has(option, "selected")) {
			value, first = attribute(option, "value", strings.Join(strings.Fields(textIn(option)), " ")), false
		}
	}
	return value
}

func textIn(node *html.Node) string {
	if node.FirstChild == nil {
		return ""
	}
	return node.FirstChild.Data
}

func has(node *html.Node, key string) bool {
	return slices.ContainsFunc(node.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func attribute(node *html.Node, key, otherwise string) string {
	for _, a := range node.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return otherwise
}

// sameText allows for a browser's sending each line break as CR LF.
func sameText(a, b string) bool {
	return strings.ReplaceAll(a, "\r\n", "\n") == strings.ReplaceAll(b, "\r\n", "\n")
}
