package kit

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/lsl/internal/scenario"
	"github.com/glowgammon/glowgammon/templates"
)

// A new region's island is 25 m high at its middle.
var (
	boardPlace = region.Vector{X: 128, Y: 128, Z: 26}
	discPlace  = region.Vector{X: 129.5, Y: 128, Z: 26}
)

// made dates every file, so that the same kit has the same bytes.
var made = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// archive makes an .oar of a board and a disc, as the service shapes them in the simulator.
func archive(ctx context.Context, assets []asset) (oar []byte, err error) {
	sim, err := scenario.NewSimulation(ctx, scenario.Options{})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, sim.Close()) }()
	owner := sim.Region.AddAvatar("Owner", "")
	board, boardErr := sim.RezBoard("board", owner, boardPlace)
	disc, discErr := sim.RezScoreboard("scoreboard", owner, discPlace)
	if err := errors.Join(boardErr, discErr, sim.Check()); err != nil {
		return nil, err
	}

	files := []File{{"archive.xml", []byte(`<?xml version="1.0" encoding="utf-8"?>` + "\n" + `<archive major_version="0" minor_version="8"/>` + "\n")}}
	var objects []File
	for _, object := range []*region.Object{board, disc} {
		held := slices.DeleteFunc(slices.Clone(assets), func(a asset) bool {
			isGuide := object == board && a.name == templates.OwnerName
			return !isGuide && !slices.ContainsFunc(object.Items(), func(item region.Item) bool { return item.Name == a.name })
		})
		for _, a := range held {
			name := "assets/" + a.id() + a.format.suffix
			if !slices.ContainsFunc(files, func(f File) bool { return f.Name == name }) {
				files = append(files, File{name, a.data})
			}
		}
		described, err := describe(sim.Region, object, held)
		if err != nil {
			return nil, err
		}
		objects = append(objects, File{"objects/" + object.Label + ".xml", described})
	}
	return tarGzip(append(files, objects...))
}

func tarGzip(files []File) ([]byte, error) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	tarrer := tar.NewWriter(zipper)
	for _, file := range files {
		// OpenSimulator's reader does not know PAX.
		err := tarrer.WriteHeader(&tar.Header{Name: file.Name, Size: int64(len(file.Data)), Mode: 0o644, ModTime: made, Format: tar.FormatUSTAR})
		if err == nil {
			_, err = tarrer.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(tarrer.Close(), zipper.Close())
	return packed.Bytes(), err
}
