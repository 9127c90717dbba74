package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const rowsAtOnce = 50

// layout is one table as SQLite describes it. Reading that, and no list of ours, keeps a transfer
// right when a migration adds a table.
type layout struct {
	name           string
	columns, types []string // the columns are quoted
}

// transfer copies every table, in one transaction. At least one side must be SQLite.
func transfer(ctx context.Context, from, to Config) error {
	source, err := Open(ctx, from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := Open(ctx, to)
	if err != nil {
		return err
	}
	defer target.Close()

	described, options := source, sql.TxOptions{ReadOnly: true}
	if source.postgres {
		described, options.Isolation = target, sql.LevelRepeatableRead
	}
	tables, err := described.reader.layouts()
	if err != nil {
		return err
	}
	moment, err := source.pool.BeginTx(ctx, &options)
	if err != nil {
		return err
	}
	defer moment.Rollback()
	return target.Write(ctx, func(tx *Tx) error { return tx.fill(tables, moment) })
}

// layouts lists the tables, each after those that it refers to.
func (tx *Tx) layouts() ([]layout, error) {
	var described []struct{ Name, Columns, Types, Parents string }
	err := tx.orm.Raw(`SELECT t.name,
			(SELECT group_concat('"' || name || '"' ORDER BY cid) FROM pragma_table_info(t.name)) AS columns,
			(SELECT group_concat(type ORDER BY cid) FROM pragma_table_info(t.name)) AS types,
			(SELECT group_concat("table") FROM pragma_foreign_key_list(t.name)) AS parents
		FROM sqlite_schema t
		WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name <> 'goose_db_version'`).Scan(&described).Error
	var tables []layout
	placed := map[string]bool{}
	var place func(name string)
	place = func(name string) {
		for _, table := range described {
			if table.Name != name || placed[name] {
				continue
			}
			placed[name] = true
			for parent := range strings.SplitSeq(table.Parents, ",") {
				place(parent)
			}
			tables = append(tables, layout{name, strings.Split(table.Columns, ","), strings.Split(table.Types, ",")})
		}
	}
	for _, table := range described {
		place(table.Name)
	}
	return tables, err
}

func (tx *Tx) fill(tables []layout, source *sql.Tx) error {
	venues, err := tx.Venues()
	if err != nil {
		return err
	}
	if len(venues) > 0 {
		return errors.New("the database to be filled already has venues, so it was left as it is; name a new folder or an empty database")
	}
	// A service that has only been started has left its secret and its jobs.
	for _, table := range slices.Backward(tables) {
		if _, err := tx.exec(fmt.Sprintf("DELETE FROM %q", table.name)); err != nil {
			return err
		}
	}
	for _, table := range tables {
		if err := tx.copyRows(table, source); err != nil {
			return fmt.Errorf("copy %s: %w", table.name, err)
		}
	}
	if tx.postgres {
		return tx.continueIdentities()
	}
	return nil
}

func (tx *Tx) copyRows(table layout, source *sql.Tx) error {
	columns := strings.Join(table.columns, ", ")
	rows, err := source.Query(fmt.Sprintf("SELECT %s FROM %q", columns, table.name))
	if err != nil {
		return err
	}
	defer rows.Close()
	width := len(table.columns)
	tuple := "(?" + strings.Repeat(", ?", width-1) + ")"
	for {
		var values []any
		for len(values) < rowsAtOnce*width && rows.Next() {
			row, err := scanRow(rows, table.types)
			if err != nil {
				return err
			}
			values = append(values, row...)
		}
		if len(values) == 0 {
			return rows.Err()
		}
		tuples := tuple + strings.Repeat(", "+tuple, len(values)/width-1)
		if _, err := tx.exec(fmt.Sprintf("INSERT INTO %q (%s) VALUES %s", table.name, columns, tuples), values...); err != nil {
			return err
		}
	}
}

// scanRow reads values as their columns' types, which SQLite does not hold them to.
func scanRow(rows *sql.Rows, types []string) ([]any, error) {
	values := make([]any, len(types))
	for i, declared := range types {
		switch declared {
		case "BOOLEAN":
			values[i] = new(sql.NullBool)
		case "INTEGER":
			values[i] = new(sql.NullInt64)
		case "REAL":
			values[i] = new(sql.NullFloat64)
		default:
			values[i] = new(sql.NullString)
		}
	}
	if err := rows.Scan(values...); err != nil {
		return nil, err
	}
	for i, value := range values {
		if text, ok := value.(*sql.NullString); ok && text.Valid && types[i] == "BLOB" {
			values[i] = []byte(text.String)
		}
	}
	return values, nil
}

// continueIdentities makes PostgreSQL number new rows after the copied ones.
func (tx *Tx) continueIdentities() error {
	var identities []struct{ TableName, ColumnName string }
	err := tx.orm.Raw(`SELECT table_name, column_name FROM information_schema.columns
		WHERE table_schema = current_schema() AND is_identity = 'YES'`).Scan(&identities).Error
	if err != nil {
		return err
	}
	for _, id := range identities {
		advance := fmt.Sprintf("SELECT setval(pg_get_serial_sequence(?, ?), max(%q)) FROM %q", id.ColumnName, id.TableName)
		if _, err := tx.exec(advance, id.TableName, id.ColumnName); err != nil {
			return err
		}
	}
	return nil
}
