package pieces

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"

	"kb/patterns"
)

// The sieves of one batch of pieces share a row, because reading a row costs far more than testing a sieve.
// An entry is a piece's id, language and sieve. It may outlast its piece; ids are never used again.

func appendField(entries, field []byte) []byte {
	return append(binary.AppendUvarint(entries, uint64(len(field))), field...)
}

func cutField(entries []byte) (field, rest []byte) {
	length, size := binary.Uvarint(entries)
	return entries[size : size+int(length)], entries[size+int(length):]
}

// insertSieves takes pieces that have their ids, in order.
func insertSieves(ctx context.Context, tx *sql.Tx, pieces []*Piece) error {
	for _, side := range []string{Before, After, Code} {
		ofSide := slices.DeleteFunc(slices.Clone(pieces), func(p *Piece) bool { return p.Side != side })
		if len(ofSide) == 0 {
			continue
		}
		var entries []byte
		for _, p := range ofSide {
			entries = appendField(appendField(binary.AppendUvarint(entries, uint64(p.id)), []byte(p.Language)), p.Sieve)
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO sieves VALUES (?, ?, ?, ?, ?)`, side, ofSide[0].id, ofSide[len(ofSide)-1].id, crc32.ChecksumIEEE(entries), entries)
		if err != nil {
			return err
		}
	}
	return nil
}

func deleteSpentSieves(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM sieves WHERE NOT EXISTS (SELECT 1 FROM pieces WHERE id BETWEEN first_id AND last_id)`)
	return err
}

// sift returns the ids of the pieces of a side whose language and sieve pass.
func sift(ctx context.Context, tx *sql.Tx, side string, passes func(patterns.Searchable) bool) ([]uint64, error) {
	rows, err := tx.QueryContext(ctx, `SELECT sum, entries FROM sieves WHERE side = ?`, side)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	ids := []uint64{}
	for rows.Next() {
		var sum uint32
		var entries sql.RawBytes
		if err := rows.Scan(&sum, &entries); err != nil || crc32.ChecksumIEEE(entries) != sum {
			return nil, errors.Join(ErrDamaged, err)
		}
		for len(entries) > 0 {
			id, size := binary.Uvarint(entries)
			language, rest := cutField(entries[size:])
			var sieve []byte
			if sieve, entries = cutField(rest); passes(patterns.Searchable{Language: patterns.Language(language), Sieve: sieve}) {
				ids = append(ids, id)
			}
		}
	}
	return ids, rows.Err()
}
