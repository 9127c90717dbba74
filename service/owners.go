package service

import (
	"context"

	"github.com/glowgammon/glowgammon/service/internal/web/boards"
	"github.com/glowgammon/glowgammon/service/internal/web/invitations"
)

// addOwnerPages adds the pages on which an owner gets a set and runs a board.
func (s *Service) addOwnerPages() {
	boards.Add(s.site, s.db, s.tables)
	if s.config.Kit != nil {
		invitations.Add(s.site, s.keys, s.config.Kit)
	}
}

// Invite makes a key for the named venue, and the venue if it is new. It returns the path of a page
// that offers a kit with that key, for a week or until the key is first used. The instance that
// serves the page needs Config.Kit.
func (s *Service) Invite(ctx context.Context, venue string) (path string, err error) {
	token, err := s.keys.Invite(ctx, venue)
	if err != nil {
		return "", err
	}
	return invitations.Path(token), nil
}
