package scenario

import (
	"errors"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

func (s *Stage) touchBoard(*region.Avatar, *region.Object, string) error {
	return errors.New("the service cannot aim at a board's parts yet")
}
