package service

import (
	"net/http"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/director"
	"github.com/glowgammon/glowgammon/service/internal/inworld"
	"github.com/glowgammon/glowgammon/service/internal/league"
	"github.com/glowgammon/glowgammon/service/internal/live"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/outbound"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/player"
)

// features holds the parts that the service's own methods call on.
type features struct {
	records  *object.Records
	door     inworld.Door
	tables   *play.Tables
	director *director.Director
	hub      *live.Hub
	league   *league.League
	outbound *outbound.Client
	players  *player.Players
}

// addFeatures is the one place where a feature gets what it needs and adds its routes, pages and jobs.
func (s *Service) addFeatures() error {
	s.addObjects()
	s.addBoards()
	s.addOwnerPages()
	s.addLive()
	if err := s.addScoreboards(); err != nil {
		return err
	}
	s.addOutsideBots()
	s.addPlayers()
	s.addTournaments()
	return nil
}

// addObjects prepares what boards and discs share: their records, and the door for their routes.
func (s *Service) addObjects() {
	config := object.Config{Now: s.now, Chance: s.chance, Hold: object.Hold}
	if r := s.config.Rehearsal; r != nil {
		config.Hold = 0 // the virtual clock stands still while a request travels
		config.Forgetful = r.Now != nil
	}
	s.records = object.NewRecords(s.db, config)
	s.door = inworld.Door{
		Keys: s.keys, Records: s.records, Log: s.config.Logger, Ping: s.db.Ping,
		Origin: func(r *http.Request) string { return auth.Origin(s.config.URL, r) },
	}
}
