package scripts_test

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/lsl/internal/shipped"
)

func TestNotecardAsPeoplePasteIt(t *testing.T) {
	for name, card := range map[string]string{
		"the kit's":        shipped.Setup(address, secret),
		"no spaces":        "url=ADDRESS\nkey=SECRET",
		"colons, capitals": "URL: ADDRESS\r\nKey: SECRET\r\n",
		"tight colons":     "url:ADDRESS\nkey:SECRET",
		"bare, reversed":   "SECRET\n\n\nADDRESS/",
		"quoted":           "\ufeffurl = \"ADDRESS\";\n\tkey\t=\t\u201cSECRET\u201d",
		"one line":         "<ADDRESS>\u00a0SECRET",
		"whole route":      "url = ADDRESS/v1/board\nkey = SECRET",
		"title, comments":  "My key for the club\n# url = https://old.test\nurl = ADDRESS # ours\nkey = SECRET",
		"tight comments":   "url = ADDRESS#ours\nkey = SECRET# mine\n#key = gg-old",
		"from chat":        "[12:34] Sam: the address is ADDRESS and your key is SECRET",
		"capital scheme":   "url = Https://service.test\nkey = SECRET",
	} {
		t.Run(name, func(t *testing.T) {
			card = strings.NewReplacer("ADDRESS", address, "SECRET", secret).Replace(card)
			r := bareRig(t, card)
			r.wait(6)
			if len(r.requests) == 0 || r.requests[0].url != address+"/v1/board" || r.requests[0].key != secret {
				t.Errorf("requests %+v; said %q", r.requests, r.said)
			}
		})
	}
}

func TestOwnerIsToldWhatToMend(t *testing.T) {
	card := func(text string) func(*rig) error {
		return func(r *rig) error {
			return r.board.Put(region.Item{Name: shipped.SetupName, Kind: region.NotecardItem, Data: []byte(text)})
		}
	}
	without := func(item string) func(*rig) error {
		return func(r *rig) error { return r.board.Remove(item) }
	}
	for advice, spoil := range map[string]func(*rig) error{
		`"Glowgammon link" is missing`:  without("Glowgammon link"),
		`"Glowgammon stage" is missing`: without("Glowgammon stage"),
		`"Glowgammon talk" is missing`:  without("Glowgammon talk"),
		`"Glowgammon key" is missing`:   without("Glowgammon key"),
		`Untick Modify for the next owner of "Glowgammon talk"`: func(r *rig) error {
			r.board.Reset()
			return r.board.Permit("Glowgammon talk", region.MayAll)
		},
		"must come from a kit": func(r *rig) error {
			return r.board.Put(region.Item{Name: "Glowgammon key", Kind: region.ScriptItem, Data: shipped.Kit{}.Fill(shipped.Board()[3])})
		},
		`"Glowgammon board" or`:               without("Glowgammon board"),
		`Add the notecard "Glowgammon setup"`: without(shipped.SetupName),
		"needs your key":                      card(shipped.Setup(address, "")),
		"needs the service's address":         card("url = service.test\nkey = " + secret),
		"OutboundDisallowForUserScriptsExcept": func(r *rig) error {
			r.BlockPrivate = true
			return card(shipped.Setup("http://127.0.0.1:8080", secret))(r)
		},
		`Delete "Glowgammon link 1"`: func(r *rig) error {
			return r.board.Put(region.Item{Name: "Glowgammon link 1", Kind: region.ScriptItem, Data: kit.Fill(shipped.Board()[0])})
		},
		"must be the root prim": func(r *rig) error {
			table, err := r.Rez(region.Plan{Label: "board", Owner: r.ada, Pos: r.board.Root().Pos})
			r.must(err)
			return table.Link(r.board)
		},
	} {
		t.Run(advice, func(t *testing.T) {
			r := newRig(t)
			r.must(spoil(r))
			r.wait(600)
			r.wantSaid(advice, 1)
			if len(r.requests) > 0 {
				t.Errorf("it sent %+v", r.requests)
			}
		})
	}
}

func TestDeededObjectSaysSo(t *testing.T) {
	r := newRig(t)
	r.must(r.board.Deed(region.GroupKey("Club")))
	r.wantSilence(60)
	r.wantSaid("chat 0 board: An object deeded to a group is not supported.", 1)
	r.wantText("An object deeded to a group is not supported.")
}

func TestRefusedKeyWaitsForANewNotecard(t *testing.T) {
	r := bareRig(t, shipped.Setup(address, "wrong"))
	r.instead = func(req request) (int, string) {
		if req.key != secret {
			return http.StatusUnauthorized, "refused|Ask for a new key.\nend\n"
		}
		return 0, ""
	}
	r.wait(10)
	r.wantSaid("private Ada Moss board: Ask for a new key.", 1)
	r.wantSilence(3000)
	r.touch(r.bob, "cup")
	r.wait(3)
	r.wantSaid("private Bob Reed board: Out of order", 1)

	// Dropped in beside the old one, the new card gets a number.
	r.must(r.board.Put(region.Item{Name: shipped.SetupName + " 1", Kind: region.NotecardItem, Data: []byte(shipped.Setup(address, secret))}))
	r.wait(6)
	r.wantHeard("open|", 1)
	r.wantText()
}

func TestScriptsKeepStillForTheBuilder(t *testing.T) {
	r := bareRig(t, shipped.Setup(address, secret))
	r.must(r.board.Put(region.Item{Name: "Glowgammon builder", Kind: region.ScriptItem, Data: []byte("default{state_entry(){}}")}))
	r.touch(r.ada, "base")
	r.wantSilence(60)
	r.wantSaid("", 0)
	r.must(r.board.Remove("Glowgammon builder"))
	r.wait(6)
	r.wantHeard("item|gg%2Dclick", 1)
}

func TestOpeningTellsAMoveFromACopy(t *testing.T) {
	r := newRig(t)
	r.order("record|first")
	r.board.Reset()
	r.wait(6)
	r.wantHeard("open|first|0|0", 1)

	twin := r.board.Copy("twin", region.Vector{X: 120, Y: 128, Z: 25})
	r.wait(6)
	r.wantHeard("open|first|1|0", 1)
	r.must(twin.Take())

	r.must(r.board.Take())
	r.must(r.board.Wear())
	r.wait(6)
	r.wantHeard("open|first|0|40", 1)
}

func TestResetOrderOpensANewConnection(t *testing.T) {
	r := newRig(t)
	r.order("reset")
	r.wait(6)
	r.wantHeard("open|", 1)
	r.wantSilence(600)
}

func TestAnotherServiceLearnsNeitherTheSecretNorTheBox(t *testing.T) {
	r, boxed := bareRig(t, shipped.Setup(address, secret)), kit
	boxed.Box = "token"
	var first string
	r.instead = func(req request) (int, string) {
		own := req.credential[:32]
		if first = cmp.Or(first, own); strings.HasPrefix(req.url, address) != (own == first) || (own == first) != strings.HasSuffix(req.credential, "~token") {
			t.Errorf("%s is sent %s", req.url, req.credential)
		}
		r.next = []string{fmt.Sprintf("warrant|%.12x|good\n", sha256.Sum256([]byte(own)))}
		return 0, ""
	}
	r.must(r.board.Put(region.Item{Name: "Glowgammon key", Kind: region.ScriptItem, Data: boxed.Fill(shipped.Board()[3])}))
	r.wait(10)
	for range 2 {
		r.must(r.board.Put(region.Item{Name: shipped.SetupName, Kind: region.NotecardItem, Data: []byte(shipped.Setup("https://other.test", "gg-other"))}))
		r.wait(10)
	}
	r.order("record|first")
	r.board.Copy("twin", region.Vector{X: 120, Y: 128, Z: 25})
	r.wait(3)
	if last := r.requests[len(r.requests)-1]; !strings.Contains(last.credential, "~ticket.") && !strings.Contains(last.credential, "~warrant.") {
		t.Errorf("the notecard's key is still in use: %s", last.credential)
	}
	if r.board.Remove(shipped.SetupName) == nil {
		t.Error("the notecard is still there")
	}
}
