// Package pgtest gives tests an empty PostgreSQL database, and a line to it that can fail.
// It lies in testdata, and not in internal, so that cmd's tests can import it too. It is promised to nobody.
package pgtest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
)

// Empty returns the address of a new schema on the server that GLOWGAMMON_TEST_POSTGRES names.
// Without that variable it skips the test.
func Empty(t testing.TB) string {
	t.Helper()
	server := os.Getenv("GLOWGAMMON_TEST_POSTGRES")
	if server == "" {
		t.Skip("GLOWGAMMON_TEST_POSTGRES is not set")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	admin, err := sql.Open("pgx", server)
	if err != nil {
		t.Fatal(err)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	if _, err := admin.Exec("CREATE SCHEMA " + schema); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		defer admin.Close()
		if _, err := admin.Exec("DROP SCHEMA " + schema + " CASCADE"); err != nil {
			t.Error(err)
		}
	})
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}
