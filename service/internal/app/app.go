// Package app builds the service from its parts, and says what follows when a game ends or a player
// is erased. It is the only package that knows every layer.
package app

import (
	"context"
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/bulletin"
	"github.com/glowgammon/glowgammon/service/internal/feature/export"
	"github.com/glowgammon/glowgammon/service/internal/feature/hosting"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/feature/outsidebots"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/receipts"
	"github.com/glowgammon/glowgammon/service/internal/feature/reviews"
	"github.com/glowgammon/glowgammon/service/internal/feature/staff"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/feature/venues"
	"github.com/glowgammon/glowgammon/service/internal/grid/board"
	"github.com/glowgammon/glowgammon/service/internal/grid/disc"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/backups"
	"github.com/glowgammon/glowgammon/service/internal/platform/clock"
	"github.com/glowgammon/glowgammon/service/internal/platform/jobs"
	"github.com/glowgammon/glowgammon/service/internal/platform/mail"
	"github.com/glowgammon/glowgammon/service/internal/platform/metrics"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/safehttp"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/web/boardpages"
	"github.com/glowgammon/glowgammon/service/internal/web/botpages"
	"github.com/glowgammon/glowgammon/service/internal/web/gamepages"
	"github.com/glowgammon/glowgammon/service/internal/web/homepages"
	"github.com/glowgammon/glowgammon/service/internal/web/invitationpages"
	"github.com/glowgammon/glowgammon/service/internal/web/manualpages"
	"github.com/glowgammon/glowgammon/service/internal/web/playerpages"
	"github.com/glowgammon/glowgammon/service/internal/web/practicepages"
	"github.com/glowgammon/glowgammon/service/internal/web/scoreboardpages"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
	"github.com/glowgammon/glowgammon/service/internal/web/socket"
	"github.com/glowgammon/glowgammon/service/internal/web/tablepages"
	"github.com/glowgammon/glowgammon/service/internal/web/tournamentpages"
	"github.com/glowgammon/glowgammon/service/internal/web/venuepages"
	"github.com/glowgammon/glowgammon/service/internal/web/visitors"
)

// App is one instance of the service. Its fields are what the operator's methods and the tests use.
type App struct {
	DB       *store.DB
	Routes   *echo.Echo
	Jobs     *jobs.Runner
	Metrics  *metrics.Monitor
	Keys     *access.Keys
	Boxes    *access.Boxes
	Links    *access.Links
	Leagues  *leagues.Leagues
	Tables   *tables.Tables
	Exporter *export.Exporter
	Hosting  *hosting.Hosting
	Bulletin *bulletin.Bulletin
	hub      *socket.Hub
	clock    *clock.Clock
}

// Open opens the database, creating or upgrading it, and readies the routes and the jobs.
func Open(ctx context.Context, config Config, around Surroundings) (*App, error) {
	config, err := config.withDefaults()
	if err != nil {
		return nil, err
	}
	database := config.store()
	database.NoSync = !around.SyncDisk
	if around.GuardData {
		if err := backups.CheckBeforeOpening(ctx, database); err != nil {
			return nil, err
		}
	}
	db, err := store.Open(ctx, database)
	if err != nil {
		return nil, err
	}
	a, err := build(ctx, db, config, around)
	if err != nil {
		db.Close()
	}
	return a, err
}

// build makes each part after those that it needs.
func build(ctx context.Context, db *store.DB, config Config, around Surroundings) (*App, error) {
	steady := clock.New(around.Now, around.Elapsed, config.Logger)
	around.Now = steady.Now
	now, source, log := around.Now, around.Random, config.Logger

	// The platform.
	stored := records.New(db, now)
	client := safehttp.New(config.AllowPrivate)
	monitor := metrics.New(db, log)
	outbox, err := openOutbox(db, config, around)
	if err != nil {
		return nil, err
	}

	// The features.
	decisions := bulletin.New(db, now)
	keys := access.NewKeys(db, now, config.KeyRate)
	links, err := access.OpenLinks(ctx, db, now, source)
	if err != nil {
		return nil, err
	}
	boxes := access.NewBoxes(db, now)
	secrets := access.NewSecrets(db, keys, links, boxes, now, source)
	sentForms := receipts.New(db, now)
	exporter := export.New(db, now)
	allVenues := venues.New(db, source)
	outsideBots := outsidebots.New(db, client, now, source)
	allLeagues := leagues.New(db, now, source, outbox, client, tournaments.Story)
	allTables := tables.New(db, stored, outsideBots, decisions, around.Surroundings, gameEnded, players.Unrated)
	allTournaments := tournaments.New(db, allTables, source)
	allPlayers := players.New(db, links, allLeagues, now, source, allTables.Redraw, playerErased(links, allTables, allTournaments, allLeagues))
	allReviews := reviews.New(db, now, reviews.Judge{Review: bot.ReviewGame, LookDeeper: bot.LookDeeper}, around.ReviewShare)
	allHosted := hosting.New(db, now, decisions, allTables)

	// The web.
	routes := echo.New()
	routes.Use(monitor.Watch)
	clients, err := site.NewClients(config.ClientHeader, now, log)
	if err != nil {
		return nil, err
	}
	pages, err := site.New(routes, site.Config{
		Links: links, Manages: staff.New(allTables, allLeagues).Manages, Receipts: sentForms, Bulletin: decisions, Options: allTables,
		Clients: clients, Processors: db.Processors(), PublicURL: config.URL, Log: log,
	})
	if err != nil {
		return nil, err
	}
	hub := socket.NewHub(allTables, allReviews, log)
	who := visitors.New(pages, allPlayers, source)
	venuepages.Add(pages, who, allVenues, allTables, allTournaments, outsideBots, config.host(around))
	venuepages.AddObjects(pages, allVenues, secrets, links)
	tablepages.Add(pages, who, allVenues, allTables, hub)
	homepages.Add(pages, homepages.Features{
		Venues: allVenues, Tables: allTables, Leagues: allLeagues, Tournaments: allTournaments,
		Players: allPlayers, Bots: outsideBots, Secrets: secrets, Exporter: exporter,
	})
	boardpages.Add(pages, allTables, allVenues)
	scoreboardpages.Add(pages, allLeagues)
	botpages.Add(pages, outsideBots, allTournaments.RemoveBot)
	gamepages.Add(pages, allVenues, allPlayers, allReviews)
	playerpages.Add(pages, allVenues, allPlayers, allReviews, allTables)
	manualpages.Add(pages)
	practicepages.Add(pages, allPlayers, allReviews)
	tournamentpages.Add(pages, allTournaments, who, allVenues)
	if config.Kit != nil {
		invitationpages.Add(pages, keys, config.Kit)
	}

	// The grid.
	scripts := session.NewRoutes(db, secrets, boxes, decisions, log, config.URL)
	talk := session.Config{Now: now, Random: source, PollTimeout: around.PollTimeout, Cached: around.CachedObjects, Limits: session.DefaultLimits}
	boards := board.New(allTables, allTournaments, outsideBots, allPlayers, allReviews, links)
	discs := disc.New(db, allLeagues, allTournaments, links)
	withBoards := session.NewConversation(db, stored, talk, records.Board, boards)
	withDiscs := session.NewConversation(db, stored, talk, records.Scoreboard, discs)
	scripts.Add(routes, withBoards)
	scripts.Add(routes, withDiscs)

	// The background work. A long schedule is stored under its name.
	runner := jobs.NewRunner(db, now, log)
	runner.Every("vanished boards", tables.ExpireBoardsEvery, afterAnHour(steady, allTables.ExpireBoards))
	runner.Every("web seats", tables.SweepEvery, allTables.Sweep)
	runner.Every("web tables", tables.ExpireWebTablesEvery, allTables.ExpireWebTables)
	runner.Every("guests' options", tables.ExpireOptionsEvery, allTables.ExpireGuestsOptions)
	runner.Every("receipts", receipts.ExpireEvery, sentForms.Expire)
	runner.Every("sign-outs", access.ExpireEvery, links.Expire)
	runner.Every("unused venues", access.ExpireVenuesEvery, afterAnHour(steady, boxes.Expire))
	runner.Every("seasons", 30*time.Second, allLeagues.KeepCalendar)
	runner.Every("scoreboard chores", 3*time.Second, allLeagues.DoChores)
	runner.Every("voidings", 10*time.Second, allPlayers.FinishVoidings)
	runner.Every("vanished discs", 24*time.Hour, func(ctx context.Context) error { return stored.Shelve(ctx, records.Scoreboard, disc.ScoreboardOnly) })
	runner.Every("webhooks", 3*time.Second, allLeagues.SendPosts) // Discord takes 30 posts a minute
	if outbox != nil {
		runner.Every("mail", 5*time.Second, func(ctx context.Context) error { return outbox.Deliver(ctx, allLeagues.Attach) })
	}
	runner.Every("pair counts", time.Hour, func(ctx context.Context) error { return db.ForgetPairs(ctx, now()) })
	runner.Every("reviews", 2*time.Second, allReviews.Work)
	runner.Every("tournament starts", tournaments.StartsEvery, allTournaments.StartDue)
	runner.Every("tournament bots", tournaments.BotsEvery, allTournaments.PlayBots)
	runner.Daily("clearing away", func(ctx context.Context) error {
		return errors.Join(withBoards.Prune(ctx, tables.Alike), withDiscs.Prune(ctx, disc.Alike),
			allVenues.ExpireFrontGames(ctx, now()), db.ClearAway(ctx, now()))
	})
	if config.KeepReviews > 0 {
		runner.Daily("old reviews", func(ctx context.Context) error { return allReviews.Forget(ctx, config.KeepReviews) })
	}
	watch := backups.NewWatch(config.store())
	if around.GuardData {
		guardData(runner, watch, db, config, now)
	}
	addProbes(routes, db, watch, runner, log)

	return &App{db, routes, runner, monitor, keys, boxes, links, allLeagues, allTables, exporter, allHosted, decisions, hub, steady}, nil
}

// openOutbox gives nil if the service cannot send mail.
func openOutbox(db *store.DB, config Config, around Surroundings) (*mail.Outbox, error) {
	send, err := around.MailSender(config)
	if send == nil {
		return nil, err
	}
	return mail.NewOutbox(db, around.Now, config.Logger, send), nil
}

// Close hangs up on WebSocket clients and closes the database.
func (a *App) Close() error {
	a.hub.Close()
	return a.DB.Close()
}
