package service

import (
	"github.com/glowgammon/glowgammon/service/internal/live"
	"github.com/glowgammon/glowgammon/service/internal/web/tables"
)

// addLive adds watching and playing on the web.
func (s *Service) addLive() {
	s.hub = live.NewHub(s.db, s.tables, s.config.Logger)
	tables.Add(s.site, s.db, s.tables, s.hub, s.director)
	s.jobs.Every("web seats", live.SweepEvery, s.hub.Sweep)
	s.jobs.Every("web tables", live.ExpireEvery, s.hub.Expire)
}
