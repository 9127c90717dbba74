package session

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// An object gets a new record with each new key, so a restored backup may lack the one that it names.
// It therefore carries a pedigree: its record's id, and then that record's forebears, nearest first.
// Records that took over from one another form a line, which needs only one entry however long it is.
// A copy begins a new line, and so does a second heir of the same record.

// mostForebears keeps a pedigree within the scripts' memory.
const mostForebears = 12

// forebear stands for a line's records up to one that was born at a Unix time.
type forebear struct {
	line string
	born int64
	// copied says that the next line began as a copy of that record, and not as its heir.
	copied bool
}

func (f forebear) String() string {
	entry := "." + f.line + "-" + strconv.FormatInt(f.born, 36)
	if f.copied {
		entry += "-c"
	}
	return entry
}

var forebearForm = regexp.MustCompile(`\.(\w{1,8})-([0-9a-z]{1,8})(-c)?`)

func pedigree(record store.Object) string {
	return record.ID + forebear{line: record.Line, born: record.Born}.String() + record.Ancestry
}

// readPedigree takes what an object says, which may be anything.
func readPedigree(said string) (id string, forebears []forebear) {
	id, _, _ = strings.Cut(said, ".")
	for _, entry := range forebearForm.FindAllStringSubmatch(said, mostForebears) {
		born, _ := strconv.ParseInt(entry[2], 36, 64) // it has the form
		forebears = append(forebears, forebear{entry[1], born, entry[3] != ""})
	}
	return id, forebears
}

// branch is the lineage of a record that comes from parent, but begins a line.
func branch(id string, now time.Time, parent store.Object, copied bool) store.Lineage {
	_, forebears := readPedigree(pedigree(parent))
	if len(forebears) > 0 {
		forebears[0].copied = copied
	}
	return newLine(id, now, forebears)
}

// newLine keeps the nearest forebears and the first of all, which even the oldest backup may have.
func newLine(id string, now time.Time, forebears []forebear) store.Lineage {
	if last := len(forebears) - 1; len(forebears) == mostForebears {
		forebears[last].copied = forebears[last].copied || forebears[last-1].copied
		forebears = slices.Delete(forebears, last-1, last)
	}
	lineage := store.Lineage{Line: fmt.Sprintf("%.8s", id), Born: now.Unix()}
	for _, f := range forebears {
		lineage.Ancestry += f.String()
	}
	return lineage
}
