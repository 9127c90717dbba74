package service

import (
	"time"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/disc"
	"github.com/glowgammon/glowgammon/service/internal/fairdice"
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

	games.Pages{Site: s.site, DB: s.db, Links: s.links, Reviews: reviews}.Add()
	players.Pages{Site: s.site, Players: s.players, Now: s.now}.Add()
}

// MaxProofBytes is the longest file that VerifyDice reads.
const MaxProofBytes = fairdice.MaxProofBytes

// VerifyDice checks the proof file that a game's page offers, and returns how many rolls it holds.
// heardSeal is the seal that was given out before the game; if it is empty, the file is checked
// only against itself.
func VerifyDice(file []byte, heardSeal string) (rolls int, err error) {
	proof, err := fairdice.ReadProof(file)
	if err == nil && heardSeal != "" {
		err = proof.CheckSeal(heardSeal)
	}
	if err != nil {
		return 0, err
	}
	return len(proof.Rolls), proof.Check()
}
