package kit_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/glowgammon/glowgammon/lsl/internal/kit"
	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/lsl/internal/scenario"
	"github.com/glowgammon/glowgammon/service/contents"
	"github.com/glowgammon/glowgammon/templates"
)

// manifest is what Firestorm's importer reads of its file.
type manifest struct {
	Version   int `json:"format_version"`
	Linkset   [][]string
	Prim      map[string]importedPrim
	Inventory map[string]struct {
		Asset string `json:"asset_id"`
		Type  string
	}
	Asset map[string]struct {
		Name, Type string
		Data       []byte
	}
}

type importedPrim struct {
	Name            string
	Position, Scale [3]float64
	Volume          struct{ Path, Profile map[string]float64 }
	Texture         []map[string]any
	Flags           []byte
	NextOwner       []byte `json:"next_owner_mask"`
	ExtraPhysics    map[string]float64
	Content         []string
}

// readLLSD reads one value of binary LLSD.
func readLLSD(in *bytes.Buffer) any {
	number := func() int { return int(int32(binary.BigEndian.Uint32(in.Next(4)))) }
	switch mark := in.Next(1)[0]; mark {
	case 'i':
		return number()
	case 'r':
		return math.Float64frombits(binary.BigEndian.Uint64(in.Next(8)))
	case 'u':
		return uuid.UUID(in.Next(16))
	case 's', 'k':
		return string(in.Next(number()))
	case 'b':
		return in.Next(number())
	case '[':
		list := make([]any, number())
		for i := range list {
			list[i] = readLLSD(in)
		}
		in.Next(1)
		return list
	case '{':
		fields := map[string]any{}
		for range number() {
			key := readLLSD(in).(string)
			fields[key] = readLLSD(in)
		}
		in.Next(1)
		return fields
	default:
		panic(fmt.Sprintf("no LLSD value begins %q", mark))
	}
}

// importAsJSON is the kit's import in a form that is easy to compare and to decode.
func importAsJSON(t *testing.T, k kit.Kit) []byte {
	unzipped, err := zlib.NewReader(bytes.NewReader(fileOf(t, k, "glowgammon.oxp")))
	must(t, err)
	data, err := io.ReadAll(unzipped)
	must(t, err)
	text, err := json.Marshal(readLLSD(bytes.NewBuffer(data)))
	must(t, err)
	return text
}

func readImport(t *testing.T, k kit.Kit) (m manifest) {
	must(t, json.Unmarshal(importAsJSON(t, k), &m))
	return m
}

// held is a prim's contents, in the file's order.
func (m manifest) held(p importedPrim) (items []region.Item) {
	kinds := map[string]region.ItemKind{"texture": region.TextureItem, "sound": region.SoundItem, "notecard": region.NotecardItem, "lsltext": region.ScriptItem}
	for _, id := range p.Content {
		a := m.Asset[m.Inventory[id].Asset]
		items = append(items, region.Item{Name: a.Name, Kind: kinds[a.Type], Data: a.Data})
	}
	return items
}

var cardText = regexp.MustCompile(`(?s)Text length \d+\n(.*)}\n$`)

// importLinkset does as Firestorm does: it makes each prim and fills it, last item first, and only then links them.
// Scripts and uploads are transfer-only for the next owner.
func (s *sandbox) importLinkset(m manifest, linkset []string, instead ...region.Item) *region.Object {
	needConverters(s.t)
	var loose []*region.Object
	for _, id := range linkset {
		p := m.Prim[id]
		o, err := s.Region.Rez(region.Plan{Label: p.Name, Owner: s.owner, Pos: scenario.Centre, Prims: []string{p.Name}})
		must(s.t, err)
		for _, item := range slices.Backward(m.held(p)) {
			if item.Next = region.MayTransfer; item.Kind == region.NotecardItem {
				item.Next, item.Data = region.MayAll, cardText.FindSubmatch(item.Data)[1]
			}
			if i := slices.IndexFunc(instead, func(other region.Item) bool { return other.Name == item.Name }); i >= 0 {
				item = instead[i]
			}
			s.Advance(250 * time.Millisecond)
			must(s.t, o.Put(item))
		}
		s.Advance(time.Second)
		loose = append(loose, o)
	}
	for _, child := range loose[1:] {
		must(s.t, loose[0].Link(child))
	}
	s.Settle(loose[0])
	return loose[0]
}

// permitContents does what the Content tab's Permissions button does, with Copy and Transfer ticked.
func (s *sandbox) permitContents(o *region.Object) {
	for _, item := range o.Items() {
		must(s.t, o.Permit(item.Name, region.MayCopy|region.MayTransfer))
	}
}

func TestMakersImportIsHandedToAStrangerWhoPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("converts the art")
	}
	s := newSandbox(t)
	key, err := s.Service.NewKey(t.Context(), "Workshop")
	must(t, err)
	token, err := s.Service.NewBox(t.Context(), key)
	must(t, err)
	k, err := kit.Make(t.Context(), scenario.Address, key, token)
	must(t, err)
	m := readImport(t, k)
	var objects []*region.Object
	for _, linkset := range m.Linkset {
		objects = append(objects, s.importLinkset(m, linkset))
	}
	if len(objects) != 4 || len(objects[3].Items()) != 1 || objects[3].Items()[0].Name != templates.BoxName {
		t.Fatalf("%d objects, want a board, a disc, the updater and a box with its note", len(objects))
	}
	s.owner.Ignore()
	stranger := s.Region.AddAvatar("Bo Lund", "")
	for i, o := range objects[:3] {
		s.permitContents(o)
		must(t, o.Take())
		objects[i], err = o.GiveCopy("unpacked "+o.Label, stranger)
		must(t, err)
		if slices.ContainsFunc(o.Items(), func(item region.Item) bool { return bytes.Contains(item.Data, []byte(key)) }) {
			t.Errorf("the maker's key is in %s", o.Label)
		}
	}
	s.owner.Leave()
	s.owner = stranger
	for _, o := range objects[:2] {
		must(t, o.RezAgain(scenario.Centre))
		s.Settle(o)
	}
	s.press("Yes")
	s.await("I have joined your venue")
	s.click(objects[0])
	s.press("Play Self")
	if state, err := s.Inspect(objects[0]); err != nil || !state.Playing {
		t.Errorf("no game began: %+v, %v", state, err)
	}
	if objects[0].Prim("rail1").Faces[0].Texture == region.Blank {
		t.Error("the frame has no material")
	}
	must(t, objects[2].RezAgain(scenario.Centre))
	s.Advance(scenario.Beat)
	s.press("Yes")
	s.await("Updated 2 of 2")
}

func TestImportHoldsWhatTheArchiveHolds(t *testing.T) {
	k, err := boxKit()
	must(t, err)
	m, entries := readImport(t, k), unpack(t, k)
	archived := 0
	for name := range entries {
		if strings.HasPrefix(name, "objects/") {
			archived++
		}
	}
	if m.Version != 2 || len(m.Linkset) != archived {
		t.Fatalf("version %d with %d objects, want 2 with %d", m.Version, len(m.Linkset), archived)
	}
	for i, kind := range []contents.Kind{contents.Board, contents.Scoreboard} {
		held := map[string]string{}
		for _, item := range m.held(m.Prim[m.Linkset[i][0]]) {
			held[item.Name] = string(item.Data)
		}
		if !reflect.DeepEqual(held, inventoryOf(t, entries, kind)) {
			t.Errorf("the %s's contents differ from the archive's", kind)
		}
	}
	for _, p := range m.Prim {
		if p.ExtraPhysics["PhysicsShapeType"] != region.PhysicsConvex || len(p.Flags) != 4 || len(p.NextOwner) != 4 ||
			region.Perm(binary.BigEndian.Uint32(p.NextOwner))&region.MayAll != region.MayAll {
			t.Errorf("%s has physics %v, flags %x and permissions %x", p.Name, p.ExtraPhysics, p.Flags, p.NextOwner)
		}
		for _, face := range p.Texture {
			for _, key := range strings.Fields("imageid colors scales scalet offsets offsett imagerot bump fullbright media_flags") {
				if face[key] == nil {
					t.Errorf("a face of %s has no %s, so it would stay plywood", p.Name, key)
				}
			}
			if id := face["imageid"].(string); id != region.Blank && m.Asset[id].Type != "texture" {
				t.Errorf("%s shows %s, which is not in the file", p.Name, id)
			}
		}
	}
}

func TestImportedObjectsWaitToBeLinkedAndThenPlay(t *testing.T) {
	k, err := boxKit()
	must(t, err)
	m, s := readImport(t, k), newSandbox(t)
	setup, err := s.Setup(s.owner)
	must(t, err)
	board, disc := s.importLinkset(m, m.Linkset[0], setup), s.importLinkset(m, m.Linkset[1], setup)
	for _, line := range s.lines {
		if strings.Contains(line, "missing") || strings.Contains(line, "not answer") {
			t.Errorf("the maker is alarmed: %s", line)
		}
	}
	for i, o := range []*region.Object{board, disc} {
		if impact := landImpact(t, o); impact != []int{25, 8}[i] {
			t.Errorf("%s costs %d", o.Label, impact)
		}
		for _, id := range m.Linkset[i][1:] {
			p := m.Prim[id]
			drawn := o.Prim(p.Name)
			got := fmt.Sprint(p.Position, p.Scale, p.Volume.Path["end"], p.Volume.Profile["hollow"], int(p.Volume.Profile["curve"])&0xf0, len(p.Texture))
			want := fmt.Sprint([3]float64{drawn.Pos.X, drawn.Pos.Y, drawn.Pos.Z}, [3]float64{drawn.Size.X, drawn.Size.Y, drawn.Size.Z},
				drawn.Shape.Slice.Y, drawn.Shape.Hollow, drawn.Shape.Hole, len(drawn.Faces))
			if got != want {
				t.Errorf("%s is imported as %s and drawn as %s", p.Name, got, want)
			}
		}
	}
	if text := strings.Join(slices.Concat(board.Text(), disc.Text()), "\n"); !strings.Contains(text, "Click to play") ||
		!strings.Contains(text, "BACKGAMMON") || strings.Contains(text, "Not set up") {
		t.Errorf("they show %q", text)
	}
	s.click(board)
	s.press("Play Self")
	if state, err := s.Inspect(board); err != nil || !state.Playing {
		t.Errorf("no game began: %+v, %v", state, err)
	}
}

func TestLindensLibraryReadsTheImportAlike(t *testing.T) {
	if exec.Command("python3", "-c", "import llsd").Run() != nil {
		t.Skip("needs Linden Lab's Python package llsd")
	}
	k, err := boxKit()
	must(t, err)
	python := exec.Command("python3", "-c", `
import base64, json, llsd, sys, zlib
plain = lambda v: base64.b64encode(v).decode() if isinstance(v, bytes) else str(v)
json.dump(llsd.parse_binary(zlib.decompress(sys.stdin.buffer.read())), sys.stdout, default=plain)`)
	python.Stdin, python.Stderr = bytes.NewReader(fileOf(t, k, "glowgammon.oxp")), t.Output()
	printed, err := python.Output()
	must(t, err)
	var theirs, ours any
	must(t, json.Unmarshal(printed, &theirs))
	must(t, json.Unmarshal(importAsJSON(t, k), &ours))
	if !reflect.DeepEqual(theirs, ours) {
		t.Error("it reads other values")
	}
}

func TestTheImportedUpdaterUpdatesTheImportedBoard(t *testing.T) {
	k, err := boxKit()
	must(t, err)
	m, s := readImport(t, k), newSandbox(t)
	setup, err := s.Setup(s.owner)
	must(t, err)
	s.importLinkset(m, m.Linkset[0], setup)
	s.lines = nil
	updater := s.importLinkset(m, m.Linkset[2])
	s.permitContents(updater)
	s.click(updater)
	if len(s.lines) != 1 {
		t.Errorf("besides its question, the updater says %q", s.lines)
	}
	s.press("Yes")
	s.await("Updated 1 of 1")
}
