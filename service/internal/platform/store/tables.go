package store

// GiveTablePage makes a table's page show a record, whichever it showed before.
func (tx *Tx) GiveTablePage(page, objectID string) error {
	_, err := tx.exec(`INSERT INTO table_pages (id, object_id) VALUES (?, ?)
		ON CONFLICT (id) DO UPDATE SET object_id = excluded.object_id`, page, objectID)
	return err
}

// TableByPage returns the record that a table's page shows, or ErrNotFound.
func (tx *Tx) TableByPage(page string) (Object, error) {
	var id string
	if err := tx.scan("SELECT object_id FROM table_pages WHERE id = ?", []any{page}, &id); err != nil {
		return Object{}, err
	}
	return tx.Object(id)
}
