package store

import (
	"slices"
	"testing"
)

func TestDeleteVenueKnowsEveryTableThatWouldHoldItBack(t *testing.T) {
	db, err := Open(t.Context(), Config{Dir: t.TempDir(), NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var links []struct{ Child, Parent string }
	err = db.reader.orm.Raw(`SELECT t.name AS child, f."table" AS parent FROM sqlite_schema t, pragma_foreign_key_list(t.name) f
		WHERE t.type = 'table' AND f.on_delete <> 'CASCADE' AND t.name <> 'boxes'`).Scan(&links).Error // a maker's venue never expires
	if err != nil || len(links) == 0 {
		t.Fatal(links, err)
	}
	var order []string
	for _, rows := range venueRows {
		order = append(order, rows.tables...)
	}
	for _, link := range links {
		if child, parent := slices.Index(order, link.Child), slices.Index(order, link.Parent); parent >= 0 && (child < 0 || child > parent) {
			t.Errorf("%s must be emptied before %s", link.Child, link.Parent)
		}
	}
}
