package store

import (
	"context"
	"time"
)

const (
	// longLog is the pages in SQLite's log, some 100 MB, at which they are copied into its file. The
	// longer the log, the more often it holds a page several times, of which only the last is copied.
	longLog = 24_000
	// After oldLog, the next commit has a shorter log copied, so that a quiet service's does not grow long.
	oldLog = time.Minute
	// longestLog is where a commit does that by itself, and so holds up the next.
	longestLog = 32_000

	// copyLog loses nothing if it fails: the log keeps what has not been copied.
	copyLog = "PRAGMA wal_checkpoint(PASSIVE)"
	// SQLite syncs its file only after a pass during which nothing was committed, and the writer should
	// not be the one to wait for that. Each of these passes has less to copy, and so a better chance.
	copyPasses = 4

	measureLogEvery = 200 * time.Millisecond
)

// checkpointInBackground copies a long or old log while the writer goes on, until told to stop. The writer then
// copies the little that it has added meanwhile, since only a log that is wholly copied starts again.
func (w *writer) checkpointInBackground() {
	for copied := time.Now(); ; {
		select {
		case <-w.stopping:
			return
		case <-w.logGrew:
		}
		if time.Since(copied) >= oldLog || w.logPages() >= longLog {
			for range copyPasses {
				_, _ = w.db.pool.ExecContext(context.Background(), copyLog)
			}
			signal(w.logCopied)
			copied = time.Now()
		}
		select {
		case <-w.stopping:
		case <-time.After(measureLogEvery):
		}
	}
}

// finishCheckpoint is for the writer, between two commits.
func (w *writer) finishCheckpoint() {
	if w.conn != nil {
		_, _ = w.tx.exec(copyLog)
	}
}

// logPages gives 0 if it cannot tell.
func (w *writer) logPages() (pages int) {
	_ = w.db.pool.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint(NOOP)").Scan(new(int), &pages, new(int))
	return pages
}
