package service

import (
	"slices"

	"github.com/glowgammon/glowgammon/service/internal/director"
	"github.com/glowgammon/glowgammon/service/internal/web/tournaments"
)

// addTournaments joins the director to the tables and the players' erasers, and adds its pages and its bots' job.
func (s *Service) addTournaments() {
	s.tables.Recorders = append(s.tables.Recorders, s.director.Record)
	// After the tables, whose eraser may end a match, and while the account's name is still known.
	s.players.Erasers = slices.Insert(s.players.Erasers, 1, s.director.Erase)
	tournaments.Add(s.site, s.links, s.director)
	s.jobs.Every("tournament bots", director.BotsEvery, s.director.PlayBots)
}
