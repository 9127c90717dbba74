package store

import "gorm.io/gorm/clause"

type tablePage struct{ ID, ObjectID string }

// GiveTablePage makes a table's page show a record, whichever it showed before.
func (tx *Tx) GiveTablePage(page, objectID string) error {
	return tx.orm.Clauses(clause.OnConflict{UpdateAll: true}).Create(&tablePage{page, objectID}).Error
}

// TableByPage returns the record that a table's page shows, or ErrNotFound. Each click on the web asks.
func (tx *Tx) TableByPage(page string) (Object, error) {
	var id string
	if err := tx.scan("SELECT object_id FROM table_pages WHERE id = ?", []any{page}, &id); err != nil {
		return Object{}, err
	}
	return tx.Object(id)
}
