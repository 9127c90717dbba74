package kit_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/kit"
	"github.com/glowgammon/glowgammon/lsl/internal/scenario"
	"github.com/glowgammon/glowgammon/service/contents"
	"github.com/glowgammon/glowgammon/templates"
)

func unpack(t *testing.T, k kit.Kit) map[string]string {
	unzipped, err := gzip.NewReader(bytes.NewReader(fileOf(t, k, "glowgammon.oar")))
	must(t, err)
	entries := map[string]string{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if err == io.EOF {
			return entries
		}
		must(t, err)
		if len(entries) == 0 && header.Name != "archive.xml" {
			t.Errorf("the archive begins with %s", header.Name)
		}
		data, err := io.ReadAll(archive)
		must(t, err)
		entries[header.Name] = string(data)
	}
}

// inventoryOf maps the names in an archived object's inventory to their assets.
func inventoryOf(t *testing.T, entries map[string]string, kind contents.Kind) map[string]string {
	var object struct {
		Items []struct {
			Name  string
			Asset string `xml:"AssetID>UUID"`
			Type  int
			// Description is nil if absent, which OpenSimulator on SQLite cannot read back.
			Description *string
			// OpenSimulator allows everything where these are absent.
			GroupPermissions, EveryonePermissions string
		} `xml:"SceneObjectPart>TaskInventory>TaskInventoryItem"`
		Children []string `xml:"OtherParts>SceneObjectPart>Name"`
	}
	must(t, xml.Unmarshal([]byte(entries["objects/"+string(kind)+".xml"]), &object))
	if got, want := strings.Join(object.Children, " "), strings.Join(contents.Parts(kind)[1:], " "); got != want {
		t.Errorf("the %s's prims are %s, want %s", kind, got, want)
	}
	if file := entries["objects/"+string(kind)+".xml"]; strings.Index(file, "<Scale>") < strings.Index(file, "<Shape>") {
		t.Errorf("the %s's size comes before its shape, so OpenSimulator would lose it", kind)
	}
	suffixes := map[int]string{0: "_texture.jp2", 1: "_sound.ogg", 7: "_notecard.txt", 10: "_script.lsl"}
	held := map[string]string{}
	for _, item := range object.Items {
		if held[item.Name] = entries["assets/"+item.Asset+suffixes[item.Type]]; held[item.Name] == "" || item.Description == nil {
			t.Errorf("%s has no asset, or no description", item.Name)
		}
		if item.GroupPermissions != "0" || item.EveryonePermissions != "0" {
			t.Errorf("%s gives its group %q and everyone %q, want 0", item.Name, item.GroupPermissions, item.EveryonePermissions)
		}
	}
	return held
}

// needConverters is for a test of a kit that holds its art. Under CI they must be there.
func needConverters(t *testing.T) {
	for _, program := range []string{"opj_compress", "oggenc"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

func TestArchiveHoldsTheArt(t *testing.T) {
	needConverters(t)
	k, err := boxKit()
	must(t, err)
	held := inventoryOf(t, unpack(t, k), contents.Board)
	beginnings := map[string]string{".png": "\xff\x4f\xff\x51", ".wav": "OggS", ".txt": "Linden text version 2\n"}
	for _, file := range contents.Files(contents.Board) {
		if !strings.HasPrefix(held[file.Name], beginnings[file.Extension]) {
			t.Errorf("%s begins %.8q", file.Name, held[file.Name])
		}
	}
	if len(k.Warnings) > 0 {
		t.Errorf("warnings: %q", k.Warnings)
	}
}

func TestKitWithoutConverters(t *testing.T) {
	t.Setenv("PATH", "")
	k, err := kit.Make(t.Context(), scenario.Address, "gg-secret", "")
	must(t, err)
	if warnings := strings.Join(k.Warnings, "\n"); !strings.Contains(warnings, "opj_compress") || !strings.Contains(warnings, "oggenc") {
		t.Errorf("warnings: %s", warnings)
	}
	for _, words := range []string{"lacks the textures and the sounds", "load oar --merge", "1 upload, L$10:", "14 uploads, L$140:", "these 9 files"} {
		if steps := fileOf(t, k, "steps.txt"); !bytes.Contains(steps, []byte(words)) {
			t.Errorf("the steps do not say %q:\n%s", words, steps)
		}
	}
	for name, group := range map[string]string{"steps.txt": "owners", "Glowgammon owner's guide.txt": "owners", "Glowgammon help.txt": "players"} {
		if link := scenario.Address + "/manual/" + group + "\n"; !bytes.Contains(fileOf(t, k, name), []byte(link)) {
			t.Errorf("%s does not link to %s", name, link)
		}
	}
	entries := unpack(t, k)
	for kind, items := range map[contents.Kind]int{contents.Board: 7 + len(templates.Help()), contents.Scoreboard: 6} {
		if held := inventoryOf(t, entries, kind); len(held) != items || !strings.Contains(held["Glowgammon setup"], "key = gg-secret\n") {
			t.Errorf("the %s holds %d items, and the notecard %q", kind, len(held), held["Glowgammon setup"])
		}
	}

	packed, err := k.Zip()
	must(t, err)
	zipped, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	must(t, err)
	if len(zipped.File) != len(k.Files) {
		t.Errorf("the ZIP has %d of %d files", len(zipped.File), len(k.Files))
	}
	again, err := kit.Make(t.Context(), scenario.Address, "gg-secret", "")
	must(t, err)
	if !bytes.Equal(fileOf(t, again, "glowgammon.oar"), fileOf(t, k, "glowgammon.oar")) {
		t.Error("the same kit has another archive")
	}
}
