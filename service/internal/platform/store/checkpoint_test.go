package store

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestALongOrOldLogIsCopiedAndStartsAgainBeforeACommitHasToDoIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, err := Open(t.Context(), Config{Dir: t.TempDir(), NoSync: true})
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		// write gives the log's length as its commit left it, and then lets the copying catch up.
		write := func(pages int) int {
			err := db.Write(t.Context(), func(tx *Tx) error {
				return tx.orm.Exec("CREATE TABLE IF NOT EXISTS filler (bytes); INSERT INTO filler VALUES (zeroblob(?))", pages*4096).Error
			})
			if err != nil {
				t.Fatal(err)
			}
			defer time.Sleep(2 * measureLogEvery)
			return db.writer.logPages()
		}
		const short = 100
		write(short)
		if pages := write(0); pages < short {
			t.Errorf("a short, young log started again: it has %d pages", pages)
		}
		time.Sleep(oldLog)
		write(0)
		if pages := write(0); pages >= short {
			t.Errorf("an old log did not start again: it has %d pages", pages)
		}
		if pages := write(longLog); pages < longLog || pages >= longestLog {
			t.Fatalf("the log has %d pages", pages)
		}
		if pages := write(0); pages >= short {
			t.Errorf("a long log did not start again: it has %d pages", pages)
		}
	})
}
