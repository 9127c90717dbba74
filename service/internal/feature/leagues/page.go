package leagues

// PageLines is how many players the disc shows at once.
const PageLines = 10

// List is one of a scoreboard's two orders.
type List int

// The lists, in the order that the disc shows them.
const (
	NewPlayers List = iota // latest winner first
	TopScorers             // highest first; on a tie, who got there first
)

// Page is a stretch of one list.
type Page struct {
	List         List
	First, Lines int // First counts from 0
}

// paginate divides lists of these lengths into the pages that the disc turns through.
// An empty list still has one page, for its heading.
func paginate(newPlayers, topScorers int) []Page {
	var pages []Page
	for list, length := range []int{NewPlayers: newPlayers, TopScorers: topScorers} {
		for first := 0; first == 0 || first < length; first += PageLines {
			pages = append(pages, Page{List(list), first, max(0, min(PageLines, length-first))})
		}
	}
	return pages
}
