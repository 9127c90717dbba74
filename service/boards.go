package service

import (
	"context"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/director"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/play"
)

// addBoards answers the boards' scripts.
func (s *Service) addBoards() {
	s.tables = &play.Tables{
		Records: s.records, Links: s.links, Now: s.now, Chance: s.chance,
		Recorders: []play.Recorder{play.KeepGame},
	}
	s.director = &director.Director{DB: s.db, Tables: s.tables}
	s.tables.Director = s.director
	if s.config.Rehearsal != nil {
		s.tables.Die, s.tables.Unhurried = s.config.Rehearsal.Die, true
	}
	s.door.Open(s.routes, object.Board, s.tables)
	started := s.now()
	s.jobs.Every("vanished boards", play.ExpireEvery, func(ctx context.Context) error {
		// After an outage the silence was ours, so boards first get time to call again.
		if s.now().Sub(started) < time.Hour {
			return nil
		}
		return s.tables.Expire(ctx)
	})
}
