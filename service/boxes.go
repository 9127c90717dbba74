package service

import (
	"context"

	"github.com/glowgammon/glowgammon/service/internal/feature/access"
)

// DefaultVenuesPerDay is the usual limit for NewBox.
const DefaultVenuesPerDay = access.DefaultVenuesPerDay

// Box describes a box of objects that is handed on.
type Box struct {
	ID        string // that of its maker's Key
	PerDay    int    // how many venues it may make in 24 hours
	Venues    int    // how many of those there are
	Uploads   int    // how many textures and sounds its maker's board has reported
	Withdrawn bool
}

// NewBox makes a key that of a box's maker, and returns the token for the box's scripts, with which
// each new owner gets a venue. Called again with the same key, it changes only the limit.
func (s *Service) NewBox(ctx context.Context, key string, venuesPerDay int) (token string, err error) {
	return s.app.Boxes.Add(ctx, key, venuesPerDay)
}

// WithdrawBox stops the box with that ID from making venues. Those that it has made go on.
func (s *Service) WithdrawBox(ctx context.Context, id string) error {
	return s.app.Boxes.Withdraw(ctx, id)
}

// Boxes lists the boxes by ID.
func (s *Service) Boxes(ctx context.Context) ([]Box, error) {
	listed, err := s.app.Boxes.List(ctx)
	var boxes []Box
	for _, box := range listed {
		boxes = append(boxes, Box{box.ID, box.PerDay, box.Venues, box.Art, box.Withdrawn})
	}
	return boxes, err
}
