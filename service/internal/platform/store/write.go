package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/glowgammon/glowgammon/service/internal/platform/panics"
	"github.com/glowgammon/glowgammon/service/internal/platform/share"
)

const (
	// takeTurn gives PostgreSQL what SQLite has by nature: one writer at a time among all instances.
	takeTurn = "SELECT pg_advisory_xact_lock(hashtext('glowgammon write'), hashtext(current_schema()))"
)

// ErrNotCommitted marks a write that failed by no fault of its own, as on a full disk.
var ErrNotCommitted = errors.New("the database could not commit")

var errClosed = fmt.Errorf("%w: it is closed", ErrNotCommitted)

// Write runs change in a transaction and returns once that is on disk. If change fails or panics,
// none of it is kept, and the others that share the commit are unharmed.
//
// Changes are serial on both databases, however many instances run: each runs once, sees all
// before it, and meets no other. So change must be quick, and must not call Read or Write.
// The context only ends the wait for a turn; a change that has begun is seen through.
func (db *DB) Write(ctx context.Context, change func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !share.IsClick(ctx) {
		return db.writeInBackground(ctx, change)
	}
	done := make(chan error, 1)
	db.Queue(Queued{Change: change, Done: done})
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		if db.writer.queue.withdraw(done) {
			return ctx.Err()
		}
		return <-done
	}
}

// Queued is a click's write, for Queue.
type Queued struct {
	Change func(*Tx) error
	// Save, in place of Change, is an object to be given to SaveObject. That one statement gets no savepoint, since
	// only the database's own trouble can fail it, and that fails the whole commit.
	Save *Object
	// Done must have room for what Write would return.
	Done chan<- error
}

// Queue hands over writes that are to share a commit, and returns at once. A sync costs as much as several clicks.
func (db *DB) Queue(writes ...Queued) { db.writer.queue.add(writes...) }

// Commits counts the transactions committed since Open.
func (db *DB) Commits() int64 { return db.writer.commits.Load() }

// Writes counts the writes that those transactions carried.
func (db *DB) Writes() int64 { return db.writer.writes.Load() }

// writer commits together all the writes that arrived during its previous commit.
type writer struct {
	db                 *DB
	conn               *sql.Conn // nil until needed, and after a failure
	tx                 *Tx
	queue              *queue
	logGrew, logCopied chan struct{}
	stopping           chan struct{}
	stop               func()
	commits, writes    atomic.Int64
}

func startWriter(db *DB) *writer {
	w := &writer{db: db, queue: newQueue(), logGrew: make(chan struct{}, 1), logCopied: make(chan struct{}, 1), stopping: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(w.run)
	if !db.postgres {
		running.Go(w.checkpointInBackground)
	}
	w.stop = sync.OnceFunc(func() {
		close(w.stopping)
		running.Wait()
	})
	return w
}

func (w *writer) run() {
	defer w.disconnect()
	defer w.queue.close()
	for {
		select {
		case <-w.stopping:
			return
		case <-w.logCopied:
			w.finishCheckpoint()
		case <-w.queue.filled:
			if group := w.queue.take(); len(group) > 0 {
				w.finish(group)
			}
		}
	}
}

// finish commits a group, and tells each of its writes how it fared.
func (w *writer) finish(group []Queued) {
	outcomes := make([]error, len(group))
	err := w.commit(group, outcomes)
	if err != nil {
		w.disconnect()
	}
	for i, member := range group {
		if err != nil {
			outcomes[i] = fmt.Errorf("%w: %w", ErrNotCommitted, err)
		}
		member.Done <- outcomes[i]
	}
}

func (w *writer) commit(group []Queued, outcomes []error) error {
	ctx, cancel := context.WithTimeout(context.Background(), w.db.timeout)
	defer cancel()
	wasConnected := w.conn != nil
	err := w.begin(ctx)
	if err != nil && wasConnected && w.db.postgres {
		// The server may have restarted since the last commit.
		w.disconnect()
		err = w.begin(ctx)
	}
	if err != nil {
		return err
	}
	for i, member := range group {
		if outcomes[i], err = w.apply(member); err != nil {
			return err
		}
	}
	if _, err := w.tx.exec("COMMIT"); err != nil {
		return err
	}
	signal(w.logGrew)
	w.commits.Add(1)
	w.writes.Add(int64(len(group)))
	return nil
}

func (w *writer) begin(ctx context.Context) error {
	if w.conn == nil {
		conn, err := w.db.pool.Conn(ctx)
		if err != nil {
			return err
		}
		w.conn, w.tx = conn, w.db.on(conn).reusing()
		if !w.db.postgres {
			// Only the writer gains by a large cache.
			if _, err := w.tx.exec("PRAGMA cache_size = -20000"); err != nil {
				return err
			}
		}
	}
	if w.db.postgres {
		// Read committed, so that what follows the lock sees the previous holder's work. The timeout
		// takes the lock away from an instance that freezes while it writes.
		_, err := w.conn.ExecContext(ctx, "BEGIN ISOLATION LEVEL READ COMMITTED; "+
			"SET LOCAL idle_in_transaction_session_timeout = '10s'; "+takeTurn)
		return err
	}
	_, err := w.tx.exec("BEGIN IMMEDIATE")
	return err
}

// apply runs one write, and undoes it if its outcome is an error. The second error means that the whole
// transaction is lost, as after a full disk.
func (w *writer) apply(member Queued) (outcome, lost error) {
	if member.Save != nil {
		if outcome = w.tx.SaveObject(*member.Save); errors.Is(outcome, ErrRaced) {
			return outcome, nil
		}
		return outcome, outcome
	}
	if _, err := w.tx.exec("SAVEPOINT member"); err != nil {
		return err, err
	}
	if outcome = attempt(member.Change, w.tx); outcome == nil {
		// PostgreSQL refuses this if the change passed over a failed statement.
		if _, outcome = w.tx.exec("RELEASE member"); outcome == nil {
			return nil, nil
		}
	}
	for _, undo := range []string{"ROLLBACK TO member", "RELEASE member"} {
		if _, err := w.tx.exec(undo); err != nil {
			return outcome, fmt.Errorf("%w, after: %v", err, outcome)
		}
	}
	return outcome, nil
}

func attempt(change func(*Tx) error, tx *Tx) (err error) {
	defer panics.Catch(&err)
	return change(tx)
}

// disconnect discards the connection, and with it any transaction left open.
func (w *writer) disconnect() {
	if w.conn == nil {
		return
	}
	w.tx.closeStatements()
	_ = w.conn.Raw(func(any) error { return driver.ErrBadConn })
	w.conn, w.tx = nil, nil
}
