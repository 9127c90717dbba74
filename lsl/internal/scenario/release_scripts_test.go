package scenario

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/lsl/internal/shipped"
)

var release = flag.String("release", "", "keep this release's objects and their conversation under testdata/releases")

const (
	keptOwner, keptWinner = "ada00000-0000-4000-8000-000000000001", "b0000000-0000-4000-8000-000000000002"
	keptResult            = "BBG, " + keptWinner + ", " + keptOwner + ", 2"
	// keyMark stands for the venue's key in what is kept.
	keyMark = "$KEY"
)

var (
	keptDice  = []int{5, 6, 6, 5}
	keptScore = regexp.MustCompile(`Bo Lund\W+2\b`)
)

// relic is a release's board and disc, which owners may keep rezzed for ever. Its archive has a
// folder for each, with the inventory and a list of the prims.
type relic struct {
	*Simulation
	t       testing.TB
	objects fs.FS
	key     string
}

func openRelic(t testing.TB, folder string) *relic {
	r := &relic{t: t}
	archive, err := zip.OpenReader(filepath.Join(folder, "objects.zip"))
	r.must(err)
	r.objects = archive
	r.Simulation, err = NewSimulation(t.Context(), Options{Logger: errorLog(t)})
	r.must(err)
	t.Cleanup(func() { r.must(errors.Join(r.Check(), r.Close(), archive.Close())) })
	r.key, err = r.Service.NewKey(t.Context(), "Pier")
	r.must(err)
	r.Dice(keptDice...)
	return r
}

func (r *relic) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *relic) plan(kind string) (plan region.Plan) {
	files, err := fs.ReadDir(r.objects, kind)
	r.must(err)
	for _, file := range files {
		data, err := fs.ReadFile(r.objects, kind+"/"+file.Name())
		r.must(err)
		if extension := path.Ext(file.Name()); extension == "" {
			plan.Prims = strings.Split(string(data), "\n")
		} else {
			plan.Items = append(plan.Items, region.Item{
				Name: strings.TrimSuffix(file.Name(), extension), Kind: itemKinds[extension], Data: bytes.ReplaceAll(data, []byte(keyMark), []byte(r.key)),
			})
		}
	}
	return plan
}

func (r *relic) rez(kind string, owner *region.Avatar) *region.Object {
	plan := r.plan(kind)
	plan.Label, plan.Owner, plan.Pos = kind, owner, Centre
	object, err := r.Region.Rez(plan)
	r.must(err)
	r.Settle(object)
	return object
}

// play has a menu of each object answered, two turns played, and the second double dropped.
func (r *relic) play() {
	ada, bo := r.Region.AddAvatar("Ada Moss", keptOwner), r.Region.AddAvatar("Bo Lund", keptWinner)
	board, disc := r.rez("board", ada), r.rez("scoreboard", ada)
	var said []string
	r.Region.Observe(func(line region.Line) { said = append(said, line.Text) })
	do := func(err error) {
		r.t.Helper()
		r.must(err)
		r.Advance(Beat)
	}
	click := func(a *region.Avatar, parts ...string) {
		r.t.Helper()
		for _, part := range parts {
			do(r.touchBoard(a, board, part))
		}
	}
	do(ada.Touch(disc.Root(), 0, 0.5, 0.5))
	do(ada.Press("ADD PLAYER"))
	do(ada.Type("Zoë Hart, 7"))
	ada.Ignore()

	click(ada, "")
	do(ada.Press("Play Human"))
	click(bo, "")
	click(ada, "glow")
	click(bo, "glow", "point:24", "point:18", "glow")
	click(ada, "cube")
	do(ada.Press("Double"))
	do(bo.Press("Take"))
	click(ada, "glow", "point:24", "point:18", "glow")
	click(bo, "cube")
	do(bo.Press("Double"))
	do(ada.Press("Drop"))
	r.Advance(5 * time.Second)
	if !slices.Contains(said, keptResult) {
		r.t.Errorf("no result is announced in %q", said)
	}
	if text := strings.Join(disc.Text(), "\n"); !keptScore.MatchString(text) || !strings.Contains(text, "Zoë Hart") {
		r.t.Errorf("the disc shows %q", text)
	}
}

func eachRelease(t *testing.T, test func(r *relic, folder string)) {
	folders, _ := filepath.Glob("testdata/releases/*")
	if len(folders) == 0 {
		t.Fatal("no release is kept")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(openRelic(t, folder), folder) })
	}
}

func TestEveryReleasesScriptsPlayAGame(t *testing.T) {
	eachRelease(t, func(r *relic, _ string) { r.play() })
}

func TestKeepTheScriptsOfThisRelease(t *testing.T) {
	if *release == "" {
		t.Skip("needs -release")
	}
	h, folder := newHall(t), filepath.Join("testdata", "releases", *release)
	board, err := h.RezBoard("board", h.owner, Centre)
	h.must(err)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name string, data []byte) {
		file, err := archive.Create(name)
		h.must(err)
		_, err = file.Write(data)
		h.must(err)
	}
	for i, object := range []*region.Object{board, h.disc} {
		kind, prims := []string{"board/", "scoreboard/"}[i], []string{}
		for _, prim := range object.Prims {
			prims = append(prims, prim.Name)
		}
		add(kind+"prims", []byte(strings.Join(prims, "\n")))
		add(kind+shipped.SetupName+".txt", []byte(shipped.Setup(Address, keyMark)))
		for _, item := range object.Items() {
			for extension, itemKind := range itemKinds {
				if item.Kind == itemKind {
					add(kind+item.Name+extension, item.Data)
				}
			}
		}
	}
	h.must(errors.Join(archive.Close(), os.MkdirAll(folder, 0o755)))
	h.must(os.WriteFile(filepath.Join(folder, "objects.zip"), packed.Bytes(), 0o644))

	text, err := json.MarshalIndent(openRelic(t, folder).record(), "", "\t")
	h.must(err)
	h.must(os.WriteFile(filepath.Join(folder, "conversation.json"), append(text, '\n'), 0o644))
}
