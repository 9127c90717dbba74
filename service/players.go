package service

import (
	"time"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/disc"
	"github.com/glowgammon/glowgammon/service/internal/player"
	"github.com/glowgammon/glowgammon/service/internal/review"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web/games"
	"github.com/glowgammon/glowgammon/service/internal/web/players"
)

// addPlayers adds what follows from finished games: reviews, dice statistics, ratings, and their pages.
func (s *Service) addPlayers() {
	s.players = &player.Players{DB: s.db, Links: s.links, Chance: s.chance, League: s.league}
	// The tables come first: quitting a game in progress stores the name once more.
	s.players.Erasers = []player.Eraser{
		s.tables.Forget, s.league.Erase, disc.Forget, (*store.Tx).EraseFromGames, (*store.Tx).ErasePlayer,
	}
	s.tables.PlayerLink = s.players.Link
	s.tables.Recorders = append(s.tables.Recorders, review.Enqueue, review.CountDice, player.Rate)

	// A rehearsal's clock stands still while a job runs, so it would never rest.
	reviews := &review.Queue{DB: s.db, Now: s.now, Judge: bot.ReviewGame, OnlyWatched: s.config.Rehearsal != nil}
	s.jobs.Every("reviews", 2*time.Second, reviews.Work)

	games.Add(s.site, s.db, s.links, reviews)
	players.Add(s.site, s.players, s.now)
}
