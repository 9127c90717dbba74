package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"

	"gorm.io/gorm"
)

// Tx is the database as a function given to Read or Write sees it. Each subject's file adds its
// methods, through orm or, on the click path, through the prepared exec and scan.
type Tx struct {
	orm      *gorm.DB
	conn     gorm.ConnPool
	postgres bool
	prepared sync.Map // SQL text to *sql.Stmt
}

func (db *DB) on(conn gorm.ConnPool) *Tx {
	// A context makes the session copy its statement, so the pool is swapped for this session alone.
	orm := db.orm.Session(&gorm.Session{NewDB: true, Context: context.Background()})
	orm.Statement.ConnPool = conn
	return &Tx{orm: orm, conn: conn, postgres: db.postgres}
}

// exec runs a constant statement, prepared once, and returns how many rows it changed.
func (tx *Tx) exec(query string, args ...any) (int64, error) {
	statement, err := tx.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// scan runs a constant query, prepared once, and reads its first row. Without one it returns ErrNotFound.
func (tx *Tx) scan(query string, args []any, into ...any) error {
	statement, err := tx.prepare(query)
	if err != nil {
		return err
	}
	err = statement.QueryRow(args...).Scan(into...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

func (tx *Tx) prepare(query string) (*sql.Stmt, error) {
	if known, ok := tx.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	text := query
	for n := 1; tx.postgres && strings.Contains(text, "?"); n++ {
		text = strings.Replace(text, "?", fmt.Sprintf("$%d", n), 1)
	}
	statement, err := tx.conn.PrepareContext(context.Background(), text)
	if err != nil {
		return nil, err
	}
	known, raced := tx.prepared.LoadOrStore(query, statement)
	if raced {
		statement.Close()
	}
	return known.(*sql.Stmt), nil
}

func (tx *Tx) closeStatements() {
	for _, statement := range tx.prepared.Range {
		statement.(*sql.Stmt).Close()
	}
}
