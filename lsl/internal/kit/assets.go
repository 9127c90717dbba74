package kit

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// asset is a file in the form in which a grid stores it.
type asset struct {
	name   string // in the inventory
	format *format
	data   []byte
}

// id comes from the contents, since a grid skips an asset whose id it has seen.
func (a asset) id() string { return uuidOf(a.data) }

func uuidOf(data []byte) string {
	sum := sha256.Sum256(data)
	return uuid.UUID(sum[:16]).String()
}

// format is how an archive holds one kind of file. Those that need converting name a program.
type format struct {
	kind   region.ItemKind
	suffix string

	plural, program, debianPackage string
	output                         string // the file that the program writes
	arguments                      []string
}

var formats = map[string]*format{
	".lsl": {kind: region.ScriptItem, suffix: "_script.lsl"},
	".txt": {kind: region.NotecardItem, suffix: "_notecard.txt"},
	// Viewers want a bare codestream, in layers that they can show while it loads.
	".png": {kind: region.TextureItem, suffix: "_texture.jp2",
		plural: "textures", program: "opj_compress", debianPackage: "libopenjp2-tools",
		output: "out.j2k", arguments: []string{"-i", "in.png", "-o", "out.j2k", "-r", "1920,480,120,30,8"}},
	// Without a serial number of ours, each run would give another file.
	".wav": {kind: region.SoundItem, suffix: "_sound.ogg",
		plural: "sounds", program: "oggenc", debianPackage: "vorbis-tools",
		output: "out.ogg", arguments: []string{"--quiet", "--serial", "1", "-o", "out.ogg", "in.wav"}},
}

// convert makes assets of the files. It leaves out the formats whose program is not installed.
func convert(ctx context.Context, files []File) (assets []asset, lacking []*format, err error) {
	assets = make([]asset, len(files))
	errs := make([]error, len(files))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range files {
		extension := filepath.Ext(file.Name)
		assets[i] = asset{name: strings.TrimSuffix(file.Name, extension), format: formats[extension]}
		work.Go(func() error {
			assets[i].data, errs[i] = assets[i].format.encode(ctx, extension, file.Data)
			return nil
		})
	}
	work.Wait()
	for i, err := range errs {
		if err != nil && !errors.Is(err, exec.ErrNotFound) {
			return nil, nil, fmt.Errorf("convert %s: %w", files[i].Name, err)
		}
		if err != nil && !slices.Contains(lacking, assets[i].format) {
			lacking = append(lacking, assets[i].format)
		}
	}
	return slices.DeleteFunc(assets, func(a asset) bool { return a.data == nil }), lacking, nil
}

func (f *format) encode(ctx context.Context, extension string, data []byte) ([]byte, error) {
	if f.kind == region.NotecardItem {
		return fmt.Appendf(nil, "Linden text version 2\n{\nLLEmbeddedItems version 1\n{\ncount 0\n}\nText length %d\n%s}\n", len(data), data), nil
	}
	if f.program == "" {
		return data, nil
	}
	dir, err := os.MkdirTemp("", "glowgammon-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, "in"+extension), data, 0o600); err != nil {
		return nil, err
	}
	command := exec.CommandContext(ctx, f.program, f.arguments...)
	command.Dir = dir
	if printed, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w %s", f.program, err, printed)
	}
	return os.ReadFile(filepath.Join(dir, f.output))
}
