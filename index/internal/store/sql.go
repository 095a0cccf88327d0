package store

import (
	"context"
	"database/sql"
	"errors"
)

// value returns the one text that a query gives, or "".
func (s *Store) value(ctx context.Context, query string, args ...any) (string, error) {
	var value string
	err := s.DB.QueryRowContext(ctx, query, args...).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, explained(err)
}

func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := s.DB.BeginTx(ctx, nil)
	if err != nil {
		return explained(err)
	}
	defer tx.Rollback() //nolint:errcheck // fails only after the commit, or where SQLite has rolled back by itself
	if err := change(tx); err != nil {
		return explained(err)
	}
	return explained(tx.Commit())
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect reads all rows of a query, so that no connection is held while the caller works.
func collect[T any](ctx context.Context, db querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, explained(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, explained(rows.Err())
}

func scanOne[T any](rows *sql.Rows) (T, error) {
	var value T
	err := rows.Scan(&value)
	return value, err
}
