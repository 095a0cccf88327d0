package store

import "context"

// Cursor returns where an ingest left off, or "".
func (s *Store) Cursor(ctx context.Context, key string) (string, error) {
	return s.value(ctx, `SELECT value FROM cursors WHERE key = ?`, key)
}

// SetCursor notes where an ingest left off.
func (s *Store) SetCursor(ctx context.Context, key, value string) error {
	_, err := s.DB.ExecContext(ctx, `INSERT OR REPLACE INTO cursors VALUES (?, ?)`, key, value)
	return explained(err)
}
