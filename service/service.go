// Package service is the Glowgammon service: it answers boards and scoreboard discs, serves the
// web pages, and keeps everything in SQLite or PostgreSQL.
package service

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/jobs"
	"github.com/glowgammon/glowgammon/service/internal/monitor"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

// Service is one instance. Several may share a PostgreSQL database.
type Service struct {
	config  Config
	now     func() time.Time
	chance  io.Reader
	db      *store.DB
	keys    *auth.Keys
	jobs    *jobs.Runner
	links   *auth.Links
	monitor *monitor.Monitor
	routes  *echo.Echo
	site    *web.Site
	features
}

// Open opens the database, creating or upgrading it, and readies the routes.
func Open(ctx context.Context, config Config) (*Service, error) {
	config, err := config.settled()
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, config.store())
	if err != nil {
		return nil, err
	}
	s := &Service{config: config, now: config.clock(), chance: config.chance(), db: db}
	if err := s.assemble(ctx); err != nil {
		db.Close()
		return nil, err
	}
	return s, nil
}

func (s *Service) assemble(ctx context.Context) (err error) {
	s.keys = auth.NewKeys(s.db, s.now, s.config.KeyRate)
	s.jobs = jobs.NewRunner(s.db, s.now, s.config.Logger)
	if s.links, err = auth.OpenLinks(ctx, s.db, s.now, s.chance); err != nil {
		return err
	}
	s.monitor = monitor.New(s.db, s.config.Logger)
	s.routes = echo.New()
	s.routes.Use(s.monitor.Watch)
	if s.site, err = web.New(s.routes, s.links, s.config.URL, s.config.Logger); err != nil {
		return err
	}
	s.routes.GET("/healthz", s.health)
	s.routes.HEAD("/healthz", s.health)
	// Does nothing, for a bench to compare clicks with.
	s.routes.POST("/v1/ping", func(c echo.Context) error { return c.String(http.StatusOK, "end\n") })
	return s.addFeatures()
}

// Handler answers objects and browsers.
func (s *Service) Handler() http.Handler { return s.routes }

// Metrics serves Prometheus metrics. They are no part of Handler, so that they can stay private.
func (s *Service) Metrics() http.Handler { return s.monitor.Metrics() }

// Run does the background work until ctx ends. However many instances run, each piece is done once.
func (s *Service) Run(ctx context.Context) { s.jobs.Run(ctx) }

// Tick does the background work that is due, and returns. A simulation calls it instead of Run.
func (s *Service) Tick(ctx context.Context) error { return s.jobs.Tick(ctx) }

// Close hangs up on WebSocket clients and closes the database. Call it after Run and the last request have returned.
func (s *Service) Close() error {
	s.hub.Close()
	return s.db.Close()
}

func (s *Service) health(c echo.Context) error {
	if err := s.db.Ping(c.Request().Context()); err != nil {
		s.config.Logger.Error("health check failed", "error", err)
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
