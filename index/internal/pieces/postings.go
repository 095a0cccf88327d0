package pieces

import (
	"context"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"maps"
	"slices"
)

// Postings say which pieces have each term. A row for each term would make an update many times slower, so the terms of
// one batch of pieces are dealt out to a few rows, its shards. The rows of one shard lie together, and a query reads
// only the shards of its own terms.
//
// A row is a run of entries: a term, the length of its list, and the steps from the batch's first id to each of its
// pieces. An entry may outlast its piece; ids are never used again.
const shards = 256

func shardOf(term uint32) int { return int(term % shards) }

// insertPostings takes pieces that have their ids, in order.
func insertPostings(ctx context.Context, tx *sql.Tx, pieces []*Piece) error {
	for _, side := range []string{Before, After, Code} {
		batch := slices.DeleteFunc(slices.Clone(pieces), func(p *Piece) bool { return p.Side != side })
		if len(batch) == 0 {
			continue
		}
		first, last := batch[0].id, batch[len(batch)-1].id
		if _, err := tx.ExecContext(ctx, `INSERT INTO batches VALUES (?, ?, ?)`, side, first, last); err != nil {
			return err
		}
		for shard, entries := range encodeShards(batch) {
			if len(entries) == 0 {
				continue
			}
			_, err := tx.ExecContext(ctx, `INSERT INTO postings VALUES (?, ?, ?, ?, ?)`, side, shard, first, crc32.ChecksumIEEE(entries), entries)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func encodeShards(batch []*Piece) (rows [shards][]byte) {
	type list struct {
		steps []byte
		last  int64
	}
	lists := map[uint32]list{}
	for _, p := range batch {
		place := p.id - batch[0].id
		for term := range p.Terms() {
			l := lists[term]
			lists[term] = list{binary.AppendUvarint(l.steps, uint64(place-l.last)), place}
		}
	}
	for _, term := range slices.Sorted(maps.Keys(lists)) {
		row, steps := &rows[shardOf(term)], lists[term].steps
		*row = append(binary.AppendUvarint(binary.LittleEndian.AppendUint32(*row, term), uint64(len(steps))), steps...)
	}
	return rows
}

// spentBatches selects the batches of which no piece is left. The plus keeps SQLite from the index by side, through which
// it would read most pieces for each batch.
const spentBatches = `FROM batches WHERE NOT EXISTS
	(SELECT 1 FROM pieces WHERE id BETWEEN first_id AND last_id AND +side = batches.side)`

// deleteSpentPostings drops the batches of which no piece is left.
func deleteSpentPostings(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `WITH RECURSIVE shards (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM shards WHERE n + 1 < ?)
		DELETE FROM postings WHERE (side, shard, batch) IN (SELECT side, n, first_id FROM shards, (SELECT side, first_id `+spentBatches+`))`, shards)
	if err == nil {
		_, err = tx.ExecContext(ctx, `DELETE `+spentBatches)
	}
	return err
}

// postings holds the lists of one term, by the first id of their batch.
type postings map[int64][]byte

// readPostings looks only in the batches of another term, unless that is nil.
func readPostings(ctx context.Context, tx *sql.Tx, side string, term uint32, among postings) (postings, error) {
	query, args := `SELECT batch, sum, entries FROM postings WHERE side = ? AND shard = ?`, []any{side, shardOf(term)}
	if among != nil {
		batches, _ := json.Marshal(slices.Collect(maps.Keys(among))) // numbers always encode
		query, args = query+` AND batch IN (SELECT value FROM json_each(?))`, append(args, string(batches))
	}
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := postings{}
	for rows.Next() {
		var batch int64
		var sum uint32
		var entries sql.RawBytes
		if err := rows.Scan(&batch, &sum, &entries); err != nil || crc32.ChecksumIEEE(entries) != sum {
			return nil, errors.Join(ErrDamaged, err)
		}
		for len(entries) > 0 {
			length, size := binary.Uvarint(entries[4:])
			end := 4 + size + int(length)
			if binary.LittleEndian.Uint32(entries) == term {
				found[batch] = slices.Clone(entries[4+size : end])
			}
			entries = entries[end:]
		}
	}
	return found, rows.Err()
}

func (p postings) ids(batch int64) (ids []int64) {
	for id, steps := batch, p[batch]; len(steps) > 0; {
		step, size := binary.Uvarint(steps)
		id, steps = id+int64(step), steps[size:]
		ids = append(ids, id)
	}
	return ids
}

// fewBatches is the number up to which reading a term's rows one by one is cheaper than reading its shard.
const fewBatches = 32

// sift returns the ids of the pieces of a side that have all terms of one of the lists. An id may come twice.
func sift(ctx context.Context, tx *sql.Tx, side string, choices [][]uint32) ([]int64, error) {
	read, found := map[uint32]postings{}, []int64{}
	for _, terms := range choices {
		var all []postings
		var rare postings
		for _, term := range terms {
			lists := read[term]
			if lists == nil {
				var err error
				if lists, err = readPostings(ctx, tx, side, term, rare); err != nil {
					return nil, err
				} else if rare == nil {
					read[term] = lists
				}
			}
			if all = append(all, lists); len(lists) == 0 {
				break
			} else if rare == nil && len(lists) <= fewBatches {
				rare = lists
			}
		}
		found = append(found, intersection(all)...)
	}
	return found, nil
}

func intersection(all []postings) (found []int64) {
	slices.SortFunc(all, func(a, b postings) int { return len(a) - len(b) })
	for batch := range all[0] {
		ids := all[0].ids(batch)
		for i := 1; i < len(all) && len(ids) > 0; i++ {
			others := all[i].ids(batch)
			ids = slices.DeleteFunc(ids, func(id int64) bool { _, has := slices.BinarySearch(others, id); return !has })
		}
		found = append(found, ids...)
	}
	return found
}
