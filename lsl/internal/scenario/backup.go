package scenario

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/glowgammon/glowgammon/service"
)

func (s *Simulation) backupFile() string { return filepath.Join(s.config.Data, "backup.db") }

// Backup backs the service up as its operator would, in place of any earlier backup.
func (s *Simulation) Backup() error {
	if err := os.RemoveAll(s.backupFile()); err != nil {
		return err
	}
	return service.Backup(s.ctx, s.config, s.backupFile())
}

// Restore starts the service again from the last Backup.
func (s *Simulation) Restore() error {
	return s.replaceDatabase(func() error { return service.Restore(s.ctx, s.backupFile(), s.config) })
}

func (s *Simulation) replaceDatabase(load func() error) error {
	if _, err := os.Stat(s.backupFile()); err != nil {
		return errors.New("there is no backup to restore")
	}
	err := s.ServiceDown()
	files, _ := filepath.Glob(filepath.Join(s.config.Data, "glowgammon.db*"))
	for _, file := range files {
		err = errors.Join(err, os.Remove(file))
	}
	return errors.Join(err, load(), s.ServiceUp())
}
