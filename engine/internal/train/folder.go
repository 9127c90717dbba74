package train

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A run's folder holds these three files.
const (
	checkpointName = "checkpoint"
	weightsName    = "weights.bin"
	curveName      = "curve.csv"

	checkpointVersion = 1
)

// load reads the run in a folder. With none there, the error is os.ErrNotExist.
func load(folder string) (*run, error) {
	path := filepath.Join(folder, checkpointName)
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r := new(run)
	if err := gob.NewDecoder(bytes.NewReader(file)).Decode(r); err != nil {
		return nil, fmt.Errorf("%s is damaged, or no checkpoint: %w", path, err)
	}
	if r.Version != checkpointVersion {
		return nil, fmt.Errorf("%s has version %d, and this program reads version %d", path, r.Version, checkpointVersion)
	}
	return r, nil
}

// claim makes a folder for a new run, unless that would overwrite what another has left.
func claim(folder string) error {
	for _, name := range []string{weightsName, curveName} {
		if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
			return fmt.Errorf("%s has a %s but no checkpoint: name another folder", folder, name)
		}
	}
	return os.MkdirAll(folder, 0o755)
}

func (r *run) save(folder string) error {
	var checkpoint bytes.Buffer
	if err := gob.NewEncoder(&checkpoint).Encode(r); err != nil {
		return err
	}
	curve := []byte("round,stage,games,labels,seconds,label_error,probe_loss\n")
	for _, p := range r.Curve {
		curve = fmt.Appendf(curve, "%d,%s,%d,%d,%.1f,%.2f,%.3f\n", p.Number, p.Stage, p.Games, p.Labels, p.Seconds, p.LabelError, p.ProbeLoss)
	}
	return errors.Join(
		replace(filepath.Join(folder, checkpointName), checkpoint.Bytes()),
		replace(filepath.Join(folder, weightsName), r.weightsFile()),
		replace(filepath.Join(folder, curveName), curve),
	)
}

// replace leaves the old file whole if the program is killed part of the way through.
func replace(path string, content []byte) error {
	if err := os.WriteFile(path+".new", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
