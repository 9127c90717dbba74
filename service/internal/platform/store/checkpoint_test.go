package store

import (
	"testing"
	"time"
)

func TestALongLogIsCopiedAndStartsAgainBeforeACommitHasToDoIt(t *testing.T) {
	db, err := Open(t.Context(), Config{Dir: t.TempDir(), NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	write := func(pages int) int {
		err := db.Write(t.Context(), func(tx *Tx) error {
			return tx.orm.Exec("CREATE TABLE IF NOT EXISTS filler (bytes); INSERT INTO filler VALUES (zeroblob(?))", pages*4096).Error
		})
		if err != nil {
			t.Fatal(err)
		}
		return db.writer.logPages()
	}
	if pages := write(longLog); pages < longLog || pages >= longestLog {
		t.Fatalf("the log has %d pages", pages)
	}
	for tries := 0; write(0) >= longLog; tries++ {
		if time.Sleep(measureLogEvery / 4); tries == 300 { // far too few pages for longestLog
			t.Fatal("the log never started again")
		}
	}
}
