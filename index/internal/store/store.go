// Package store keeps fixes in SQLite, which is the only source of truth.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"

	"kb/migrations"
)

// FileName is the database's name in a data directory.
const FileName = "kb.sqlite"

const (
	busyTimeout    = 2 * time.Minute
	lockRetry      = 20 * time.Millisecond
	maxConnections = 8
)

// Store is an open database. It is safe for concurrent use, also by several processes.
type Store struct{ DB *sql.DB }

// Open opens or creates the database in dir, and brings its schema and its shipped records up to date.
func Open(ctx context.Context, dir string, records Records) (*Store, error) {
	return open(dir, url.Values{}, func(s *Store) error {
		journal := journalMode(dir)
		if current, err := s.isCurrent(ctx, records); err != nil || current && s.hasJournal(ctx, journal) {
			return err
		}
		lock := flock.New(filepath.Join(dir, "upgrade.lock"))
		if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
			return fmt.Errorf("cannot lock files there; choose another directory with --data: %w", err)
		}
		defer lock.Close()
		return s.upgrade(ctx, journal, records)
	})
}

// OpenReadOnly opens a database in a directory that cannot be written.
func OpenReadOnly(ctx context.Context, dir string, records Records) (*Store, error) {
	options := url.Values{"mode": {"ro"}}
	if logs, _ := filepath.Glob(filepath.Join(dir, FileName+"-*")); len(logs) == 0 {
		options.Set("immutable", "1") // or else SQLite has to create the log's files
	}
	return open(dir, options, func(s *Store) error {
		current, err := s.isCurrent(ctx, records)
		if err == nil && !current {
			return ErrOutdated
		}
		return err
	})
}

func open(dir string, options url.Values, prepare func(*Store) error) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	options["_pragma"] = []string{fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()), "synchronous(FULL)", "foreign_keys(1)"}
	options.Set("_txlock", "immediate")
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: options.Encode()}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	s := &Store{DB: db}
	if err := prepare(s); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return s.DB.Close() }

// isCurrent reports whether the schema and the shipped records are this release's. It writes nothing.
func (s *Store) isCurrent(ctx context.Context, records Records) (bool, error) {
	var tables, have int64
	err := s.DB.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&tables)
	if err != nil || tables == 0 {
		return false, err
	}
	if err := s.DB.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&have); err != nil {
		return false, err
	}
	switch want, err := schemaVersion(); {
	case err != nil || have < want:
		return false, err
	case have > want:
		return false, fmt.Errorf("%w (format %d; this one reads up to %d): upgrade kb, or choose another --data", ErrNewer, have, want)
	}
	digest, err := s.value(ctx, `SELECT value FROM settings WHERE key = ?`, recordsSetting)
	return digest == records.Digest, err
}

func schemaVersion() (int64, error) {
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(names[len(names)-1])
}

func (s *Store) hasJournal(ctx context.Context, want string) bool {
	have, err := s.value(ctx, `PRAGMA journal_mode`)
	return err == nil && have == want
}

func (s *Store) upgrade(ctx context.Context, journal string, records Records) error {
	current, err := s.isCurrent(ctx, records) // another process may have held the lock
	if err != nil {
		return err
	}
	if _, err := s.value(ctx, `PRAGMA journal_mode = `+journal); err != nil || current {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.DB, migrations.Files)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	return s.syncRecords(ctx, records)
}

// journalMode avoids the write-ahead log where hosts share the files: its index lives in one host's memory.
func journalMode(dir string) string {
	if onNetworkFileSystem(dir) {
		return "delete"
	}
	return "wal"
}
