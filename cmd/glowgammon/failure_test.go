package main

import (
	"maps"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"github.com/glowgammon/glowgammon/cmd/internal/load"
	"github.com/glowgammon/glowgammon/service"
	"github.com/glowgammon/glowgammon/service/testdata/pgtest"
)

func TestFiftyKillsLoseNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("fifty starts take seconds")
	}
	config := service.Config{Data: t.TempDir()}
	var server atomic.Pointer[load.Server]
	var calm atomic.Bool
	crowd := newCrowd(t, config, 12, func() string { return server.Load().URL })
	server.Store(startProcess(t, nil, "--data", config.Data))
	crowd.play(t, func(*load.Board) bool { return calm.Load() })
	chance := rand.New(rand.NewPCG(9, 0))
	for range 50 {
		await(t, &crowd.answered, 1+chance.Int64N(120))
		server.Load().Kill()
		server.Store(startProcess(t, nil, "--data", config.Data))
	}
	calm.Store(true)
	if _, totals := crowd.audit(t); len(totals) == 0 {
		t.Error("no visitor won, so no result reached a disc")
	}
}

func TestTwoInstancesGiveTheSameGamesAsOne(t *testing.T) {
	const boards, games = 6, 2
	run := func(instances int) (map[string]string, map[string]string) {
		config := service.Config{Database: pgtest.Empty(t)}
		var servers []*load.Server
		crowd := newCrowd(t, config, boards, func() string { return servers[rand.IntN(instances)].URL })
		for range instances {
			servers = append(servers, startProcess(t, []string{"SEEDED_DATABASE=" + config.Database}))
		}
		crowd.play(t, func(b *load.Board) bool { return len(b.Results) == games })
		if instances > 1 {
			await(t, &crowd.answered, boards*games*25)
			servers[0].Kill()
		}
		return crowd.audit(t)
	}
	oneGames, oneTotals := run(1)
	twoGames, twoTotals := run(2)
	if len(oneGames) != boards*games || len(oneTotals) == 0 || !maps.Equal(oneGames, twoGames) || !maps.Equal(oneTotals, twoTotals) {
		t.Errorf("one instance: %d games, %v; two: %d, %v; same games: %v",
			len(oneGames), oneTotals, len(twoGames), twoTotals, maps.Equal(oneGames, twoGames))
	}
}

func TestAStoppedDatabaseIsRefusedAndRecovers(t *testing.T) {
	config := service.Config{Database: pgtest.Empty(t)}
	line := pgtest.Relay(t, config.Database)
	var server *load.Server
	crowd := newCrowd(t, config, 4, func() string { return server.URL })
	server = startProcess(t, nil, "--database", line.Address)
	outlast(t, crowd, server, line.Cut)
}

// outlast plays through a failure that is switched on and then off.
func outlast(t *testing.T, crowd *crowd, server *load.Server, fail func(bool)) {
	var mended atomic.Bool
	crowd.play(t, func(*load.Board) bool { return mended.Load() })
	await(t, &crowd.answered, 100)
	fail(true)
	await(t, &crowd.refused, 20)
	fail(false)
	mended.Store(true)
	crowd.audit(t)
	wantServed(t, server.URL+"/healthz", 200, "ok")
}
