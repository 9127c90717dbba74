// Package store holds all of the service's SQL, a file and a migration for each subject.
// Every statement serves both SQLite and PostgreSQL.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
	modernc "modernc.org/sqlite" // registers "sqlite", which needs no C compiler

	"github.com/glowgammon/glowgammon/service/internal/platform/share"
)

// ErrNotFound means that the row asked for is not there.
var ErrNotFound = gorm.ErrRecordNotFound

// Config says where the data lives.
type Config struct {
	Dir      string // the folder of the SQLite file
	Postgres string // a postgres:// URL, used instead of Dir
	NoSync   bool   // for simulations and tests: SQLite does not wait for the disk

	timeout time.Duration // tests shorten it
}

// File is the path of the SQLite database.
func (c Config) File() string { return filepath.Join(c.Dir, "glowgammon.db") }

// DB is an open, migrated database. It is safe for concurrent use.
type DB struct {
	config   Config
	pool     *sql.DB
	orm      *gorm.DB
	postgres bool
	syncs    bool
	timeout  time.Duration
	reader   *Tx
	writer   *writer

	background *background
	jobFile    *sql.DB // see JobLock
}

const (
	// connections bounds the pool that clicks read through. One of them is the writer's.
	connections = 6
	// timeout bounds the wait for the turn to write, and each statement on PostgreSQL, which may
	// fall silent. SQLite's statements have no deadline: it would cost each of them a goroutine.
	timeout     = 15 * time.Second
	pingTimeout = 3 * time.Second
)

// Open opens the database, creating it if need be, and brings its tables up to date.
func Open(ctx context.Context, config Config) (*DB, error) {
	pool, dialect, err := connect(config)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	db := &DB{config: config, pool: pool, postgres: config.Postgres != "", syncs: !config.NoSync, timeout: cmp.Or(config.timeout, timeout)}
	err = db.migrate(ctx)
	if err == nil {
		// GORM's log would print the values in a statement, secrets among them.
		options := &gorm.Config{SkipDefaultTransaction: true, DisableAutomaticPing: true, Logger: logger.Discard}
		if db.postgres {
			options.DefaultContextTimeout = db.timeout
		}
		db.orm, err = gorm.Open(dialect, options)
	}
	if err == nil {
		db.jobFile, err = connectJobFile(config)
	}
	if err == nil {
		db.background, err = openBackground(config)
	}
	if err != nil {
		pool.Close()
		return nil, fmt.Errorf("open the database: %w", err)
	}
	db.reader = db.on(pool).reusing()
	db.writer = startWriter(db)
	return db, nil
}

func connect(config Config) (*sql.DB, gorm.Dialector, error) {
	if config.Postgres != "" {
		pool, err := connectPostgres(config.Postgres)
		return pool, postgres.New(postgres.Config{Conn: pool}), err
	}
	if err := config.checkNotMoved(); err != nil {
		return nil, nil, err
	}
	if err := os.MkdirAll(config.Dir, 0o700); err != nil {
		return nil, nil, err
	}
	// SQLite would make the file readable by all, and it holds the secret that signs links.
	if file, err := createPrivate(config.File()); err == nil {
		file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return nil, nil, err
	} else if err := checkNotEmptied(config.File()); err != nil {
		return nil, nil, err
	}
	// A commit is as durable without its file's timestamps. Systems that cannot leave them out refuse this, and sync all.
	_, _ = modernc.Fdatasync(true)
	synchronous := "FULL"
	if config.NoSync {
		synchronous = "OFF"
	}
	pool, err := connectSQLite(config.File(), url.Values{
		"_txlock": {"immediate"},
		"_pragma": {
			"busy_timeout(10000)", "journal_mode(WAL)", "synchronous(" + synchronous + ")", "foreign_keys(ON)", "temp_store(MEMORY)",
			"cache_size(-500)", // in KiB, and small since each commit empties the readers' caches
			fmt.Sprintf("wal_autocheckpoint(%d)", longestLog), fmt.Sprintf("journal_size_limit(%d)", 128<<20),
		},
	})
	return pool, sqlite.New(sqlite.Config{Conn: pool}), err
}

func createPrivate(file string) (*os.File, error) {
	return os.OpenFile(file, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
}

func connectSQLite(file string, options url.Values) (*sql.DB, error) {
	path := url.URL{Path: filepath.ToSlash(file)}
	return sql.Open("sqlite", "file:"+path.EscapedPath()+"?"+options.Encode())
}

func connectPostgres(address string) (*sql.DB, error) {
	if !strings.HasPrefix(address, "postgres://") && !strings.HasPrefix(address, "postgresql://") {
		return nil, errors.New("its address must look like postgres://user:password@host/name")
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, timeout)
	return stdlib.OpenDB(*config), nil
}

// Read runs look outside any transaction: each statement sees all that was committed before it.
// It must not write, and must not be called from inside Write. The context only keeps it from
// beginning; a statement that PostgreSQL leaves unanswered ends in context.DeadlineExceeded.
func (db *DB) Read(ctx context.Context, look func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !share.IsClick(ctx) {
		return db.readInBackground(ctx, look)
	}
	return look(db.reader)
}

// Get is Read for a look that gives one value.
func Get[T any](ctx context.Context, db *DB, look func(*Tx) (T, error)) (value T, err error) {
	err = db.Read(ctx, func(tx *Tx) error {
		value, err = look(tx)
		return err
	})
	return value, err
}

// Ping reports whether the tables can be read just now.
func (db *DB) Ping(ctx context.Context) error {
	if !db.postgres {
		if err := checkNotEmptied(db.config.File()); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	var venues int
	return db.pool.QueryRowContext(ctx, "SELECT count(*) FROM venues WHERE id = 0").Scan(&venues)
}

// Close finishes the writes in hand and closes the database.
func (db *DB) Close() error {
	db.writer.stop()
	return errors.Join(db.jobFile.Close(), db.background.pool.Close(), db.pool.Close())
}

// IfMissing turns ErrNotFound, which is a fault anywhere else, into the error given. It is for the
// lookup of something that a person has named.
func IfMissing(err, instead error) error {
	if errors.Is(err, ErrNotFound) {
		return instead
	}
	return err
}
