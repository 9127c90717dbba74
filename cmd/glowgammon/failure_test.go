package main

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"io"
	"maps"
	mathrand "math/rand/v2"
	"net"
	"net/url"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/glowgammon/glowgammon/cmd/internal/load"
	"github.com/glowgammon/glowgammon/service"
)

func TestFiftyKillsLoseNothing(t *testing.T) {
	config := service.Config{Data: t.TempDir()}
	var server atomic.Pointer[load.Server]
	var calm atomic.Bool
	crowd := newCrowd(t, config, 12, func() string { return server.Load().URL })
	server.Store(startProcess(t, nil, "--data", config.Data))
	crowd.play(t, func(*load.Board) bool { return calm.Load() })
	chance := mathrand.New(mathrand.NewPCG(9, 0))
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
		config := service.Config{Database: emptyPostgres(t)}
		var servers []*load.Server
		crowd := newCrowd(t, config, boards, func() string { return servers[mathrand.IntN(instances)].URL })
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
	config := service.Config{Database: emptyPostgres(t)}
	address, _ := url.Parse(config.Database)
	line := relay(t, address.Host)
	address.Host = line.Addr().String()
	var server *load.Server
	crowd := newCrowd(t, config, 4, func() string { return server.URL })
	server = startProcess(t, nil, "--database", address.String())
	outlast(t, crowd, server, line.cut)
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

// line passes connections on to the database, until it is cut.
type line struct {
	net.Listener
	mu   sync.Mutex
	dead bool
	open []net.Conn
}

func relay(t *testing.T, to string) *line {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	l := &line{Listener: listener}
	t.Cleanup(func() { l.Close(); l.cut(true) })
	go func() {
		for near, err := l.Accept(); err == nil; near, err = l.Accept() {
			l.mu.Lock()
			if far, err := net.Dial("tcp", to); err == nil {
				l.open = append(l.open, near, far)
				go io.Copy(near, far)
				go io.Copy(far, near)
			}
			l.hangUpIfDead()
			l.mu.Unlock()
		}
	}()
	return l
}

func (l *line) cut(dead bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dead = dead
	l.hangUpIfDead()
}

func (l *line) hangUpIfDead() {
	for ; l.dead && len(l.open) > 0; l.open = l.open[1:] {
		l.open[0].Close()
	}
}

// emptyPostgres is the address of a new schema on the test server.
func emptyPostgres(t *testing.T) string {
	server := os.Getenv("GLOWGAMMON_TEST_POSTGRES")
	if server == "" {
		t.Skip("GLOWGAMMON_TEST_POSTGRES is not set")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	admin, err := sql.Open("pgx", server)
	if err == nil {
		_, err = admin.Exec("CREATE SCHEMA " + schema)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		admin.Exec("DROP SCHEMA " + schema + " CASCADE")
		admin.Close()
	})
	address, _ := url.Parse(server)
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

func TestBenchReportsItsLoad(t *testing.T) {
	var report struct {
		Clicks *float64 `json:"clicks_per_s"`
		P99    *float64 `json:"p99_ms"`
		Errors *int     `json:"errors"`
	}
	out := wantPrinted(t, `"empty_route"`, "bench", "--boards", "21", "--duration", "1s", "--json")
	if err := json.Unmarshal([]byte(out), &report); err != nil || *report.Clicks <= 0 || *report.P99 <= 0 || *report.Errors != 0 {
		t.Errorf("%v: %s", err, out)
	}
}
