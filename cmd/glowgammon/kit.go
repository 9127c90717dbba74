package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/lsl"
	"github.com/glowgammon/glowgammon/service"
)

func init() { register("kit", "Write everything that goes in-world.", forOperators, &kitCommand{}) }

type kitCommand struct {
	URL          string `help:"Address at which the grid reaches the service." required:"" env:"GLOWGAMMON_URL" placeholder:"URL"`
	Out          string `help:"Folder to write to. The key of a kit that is there already is kept." required:"" placeholder:"DIR"`
	Venue        string `help:"Venue that the key is for; made if new (default ${default})." default:"Home" placeholder:"NAME"`
	Box          bool   `help:"Make it for the maker of a box that anyone can be handed. Each new owner gets a venue."`
	VenuesPerDay int    `help:"How many venues the box may make in 24 hours (default ${default})." default:"100" placeholder:"N"`
	joinFlag
	databaseFlags
}

func (c *kitCommand) Run(ctx context.Context, streams console) error {
	if c.VenuesPerDay < 1 {
		return errors.New("--venues-per-day must be at least 1; to stop a box, use 'box withdraw'")
	}
	hadDatabase := c.mustExist() == nil
	warnings, err := lsl.WriteKit(ctx, c.Out, c.URL, func(earlier string) (string, string, error) { return c.keyAndBox(ctx, earlier) })
	if err != nil {
		return err
	}
	if !hadDatabase {
		warnings = append(warnings, fmt.Sprintf("the key is in a new database: 'serve' needs --data %s to know it", c.Data))
	}
	for _, warning := range warnings {
		fmt.Fprintln(streams.err, "warning:", warning)
	}
	return streams.confirm(nil, "wrote the kit: begin with "+filepath.Join(c.Out, "steps.txt"))
}

func (c *kitCommand) keyAndBox(ctx context.Context, earlier string) (key, box string, err error) {
	s, err := service.Open(ctx, c.config())
	if err != nil {
		return "", "", err
	}
	defer s.Close()
	if key, err = c.key(ctx, s, earlier); err == nil && c.Box {
		box, err = s.NewBox(ctx, key, c.VenuesPerDay)
	}
	return key, box, err
}

// key keeps an earlier key if it still opens the venue, so that objects made from both kits go together.
func (c *kitCommand) key(ctx context.Context, s *service.Service, earlier string) (string, error) {
	keys, err := s.Keys(ctx)
	if err != nil {
		return "", err
	}
	if slices.ContainsFunc(keys, func(k service.Key) bool {
		return strings.HasPrefix(earlier, k.ID) && valid(k) && opens(k, c.Venue)
	}) {
		return earlier, nil
	}
	if err := c.checkJoin(c.Venue, keys, claimed); err != nil {
		return "", err
	}
	return s.NewKey(ctx, c.Venue)
}
