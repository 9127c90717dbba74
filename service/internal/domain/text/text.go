// Package text holds every sentence and label that a player or an owner reads, apart from those in
// templates and notecards. Code names a message by its id; the words are in catalogue, a file for each language.
package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"
)

// Message is something to be said. It becomes words only when it is shown. The zero Message is empty.
type Message struct {
	id   string
	args []any
	// Without an id, a message is its args with this between them.
	separator string
}

// New is the catalogue's message with this id. The args are pairs of a placeholder's name and its
// value, which may be another Message. The one called "count" chooses the plural form, and the one
// called "link" is an address of the service's own.
func New(id string, args ...any) Message { return Message{id: id, args: args} }

// ID makes the id of one message in a group, such as "colour.red" from "colour" and a stored "RED".
func ID[T ~string](group string, members ...T) string {
	id := append(make([]byte, 0, 64), group...)
	for _, member := range members {
		id = append(id, '.')
		for _, r := range member {
			if r != '.' {
				id = utf8.AppendRune(id, idRune(r))
			}
		}
	}
	return string(id)
}

func idRune(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return unicode.ToLower(r)
	}
	return '-'
}

// Named is a value, such as a player, whose name may depend on the language.
type Named interface{ Called() Message }

// Plain is a message that needs no catalogue: a user's own text, such as a name, or a number.
func Plain(value any) Message { return Message{args: []any{value}} }

// Join puts whole sentences, lines or the items of a list together. Empty messages are left out.
// A space or a comma between them follows the reader's language.
func Join(separator string, messages ...Message) Message {
	joined := Message{separator: separator, args: make([]any, 0, len(messages))}
	for _, m := range messages {
		if !m.IsZero() {
			joined.args = append(joined.args, m)
		}
	}
	return joined
}

// Sentences joins messages into a paragraph.
func Sentences(messages ...Message) Message { return Join(" ", messages...) }

// Lines gives each message a line of its own.
func Lines(messages ...Message) Message { return Join("\n", messages...) }

// Paragraphs puts an empty line between messages.
func Paragraphs(messages ...Message) Message { return Join("\n\n", messages...) }

// List names items with commas between them.
func List[T any](items []T, name func(T) Message) Message {
	names := make([]Message, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return Join(", ", names...)
}

// Escaped is the message with escape applied to its values, any of which may be a user's own text.
// Only whole numbers, times and links are left as they are.
func (m Message) Escaped(escape func(string) string) Message {
	first, step := 1, 2
	if m.id == "" {
		first, step = 0, 1
	}
	m.args = slices.Clone(m.args)
	for i := first; i < len(m.args); i += step {
		switch value := m.args[i].(type) {
		case int, int64, timeOfDay:
		case Message:
			m.args[i] = value.Escaped(escape)
		case Named:
			m.args[i] = value.Called().Escaped(escape)
		default:
			if m.id == "" || m.args[i-1] != "link" {
				m.args[i] = escape(string(spell(nil, value, catalogueOf(English))))
			}
		}
	}
	return m
}

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.id == "" && len(m.args) == 0 }

// In gives the message in a language. An id or a placeholder that does not fit the catalogue is a
// bug, and panics.
func (m Message) In(l Language) string {
	words := spareWords.Get().(*[]byte)
	defer spareWords.Put(words)
	*words = m.appendTo((*words)[:0], catalogueOf(l))
	return string(*words)
}

var spareWords = sync.Pool{New: func() any { return new([]byte) }}

// String gives the message in English.
func (m Message) String() string { return m.In(English) }

func (m Message) appendTo(words []byte, c *catalogue) []byte {
	if m.id != "" {
		return m.fill(words, c)
	}
	for i, arg := range m.args {
		if i > 0 {
			words = m.separate(words, c)
		}
		words = spell(words, arg, c)
	}
	return words
}

// separate appends what stands between two parts of a joined message.
func (m Message) separate(words []byte, c *catalogue) []byte {
	switch {
	case m.separator == ", ":
		return New("list.comma").fill(words, c)
	case m.separator == " " && endsInWideStop(words):
		return words
	}
	return append(words, m.separator...)
}

// endsInWideStop finds the marks of Japanese and Chinese that hold their own space. A sentence that ends in a
// link has none, and so stays apart from the next.
func endsInWideStop(words []byte) bool {
	last, _ := utf8.DecodeLastRune(words)
	return strings.ContainsRune("。！？", last)
}

// spell appends a value. It spares the commonest fmt, which would also swallow a Message's panic.
func spell(words []byte, value any, c *catalogue) []byte {
	switch value := value.(type) {
	case string:
		return append(words, value...)
	case int:
		return strconv.AppendInt(words, int64(value), 10)
	case timeOfDay:
		return time.Time(value).AppendFormat(words, string(New("date.clock").fill(nil, c)))
	case Message:
		return value.appendTo(words, c)
	case Named:
		return value.Called().appendTo(words, c)
	case fmt.Stringer:
		return append(words, value.String()...)
	}
	return fmt.Append(words, value)
}

// Cut shortens words to at most limit bytes, keeping whole characters.
func Cut(words string, limit int) string {
	if len(words) <= limit {
		return words
	}
	for limit > 0 && !utf8.RuneStart(words[limit]) {
		limit--
	}
	return words[:limit]
}

// Shorten is Cut with an ellipsis for what is lost.
func Shorten(words string, limit int) string {
	if len(words) <= limit {
		return words
	}
	return Cut(words, max(limit-len("…"), 0)) + "…"
}
