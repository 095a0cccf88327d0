package pieces

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kb/index/internal/store"
	"kb/patterns"
)

// filled returns an index of three batches, in which piece n calls both fn and common.
func filled(t *testing.T) *Index {
	x, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { x.Close() })
	for batch := range 3 {
		var pieces []*Piece
		for n := batch * 200; n < (batch+1)*200; n++ {
			code := patterns.Searchable{Text: fmt.Sprintf("f%d(a); common(a);", n)}
			pieces = append(pieces, &Piece{Side: Before, Owner: fmt.Sprint(batch), Line: n, Searchable: code})
		}
		change(t, x, "none", pieces)
	}
	return x
}

// change deletes the pieces of an owner, and adds others.
func change(t *testing.T, x *Index, owner string, pieces []*Piece) {
	err := x.write(t.Context(), func(tx *sql.Tx, _ state) error {
		if err := deleteWhere(t.Context(), tx, `owner = ?`, owner); err != nil {
			return err
		}
		return insert(t.Context(), tx, pieces, func(p *Piece) (*patterns.Source, error) { return patterns.Parse(p.Text, patterns.CPP) })
	})
	if err != nil {
		t.Fatal(err)
	}
}

func visited(t *testing.T, x *Index, text string) (lines []int) {
	pattern, err := patterns.CompilePattern(text, nil, "")
	if err == nil {
		err = x.Scan(t.Context(), Selection{Side: Before, Terms: pattern.Terms(), Keep: func(*Piece) bool { return true }},
			func(p *Piece) error { lines = append(lines, p.Line); return nil })
	}
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

func TestScanVisitsOnlyThePiecesWithAName(t *testing.T) {
	x := filled(t)
	for pattern, want := range map[string][]int{"f0($X)": {0}, "f399($X)": {399}, "f400(a)": {400}, "f600($X)": nil, "f7(b)": nil} {
		if got := visited(t, x, pattern); !slices.Equal(got, want) {
			t.Errorf("%s visits %v, want %v", pattern, got, want)
		}
	}
	if got := len(visited(t, x, "common($X)")); got != 600 {
		t.Errorf("a name that all have visits %d", got)
	}
}

func TestPostingsGoWithTheLastPieceOfTheirBatch(t *testing.T) {
	x := filled(t)
	change(t, x, "1", nil)
	var batches int
	if err := x.db.QueryRowContext(t.Context(), `SELECT count(DISTINCT batch) FROM postings`).Scan(&batches); err != nil || batches != 2 {
		t.Errorf("%d batches are left (%v), want 2", batches, err)
	}
	if got := len(visited(t, x, "common($X)")); got != 400 {
		t.Errorf("a name that all have visits %d", got)
	}
}

// BenchmarkRareName seeks a name that one piece has, among the postings of as many fixes, of four functions each.
func BenchmarkRareName(b *testing.B) {
	piece := func(code string) *Piece {
		source, err := patterns.Parse(code, patterns.CPP)
		if err != nil {
			b.Fatal(err)
		}
		return &Piece{Side: Before, Searchable: source.Searchable()}
	}
	batch := make([]*Piece, 4*store.PageSize)
	for n := range batch {
		var code strings.Builder
		for line := range 20 {
			fmt.Fprintf(&code, "a%d[i] += f%d(x, b%d);\n", n*20+line, n+line, n)
		}
		batch[n] = piece(code.String())
	}
	pattern, err := patterns.CompilePattern("rare($X)", nil, "")
	if err != nil {
		b.Fatal(err)
	}
	for _, fixes := range []int{5_000, 50_000} {
		x, err := Open(b.Context(), b.TempDir())
		if err != nil {
			b.Fatal(err)
		}
		defer x.Close()
		tx, err := x.db.BeginTx(b.Context(), nil)
		for first := 0; err == nil && first < 4*fixes; first += len(batch) {
			for i, p := range batch {
				p.id = int64(1 + first + i)
			}
			err = insertPostings(b.Context(), tx, batch)
		}
		if err != nil || insertPostings(b.Context(), tx, []*Piece{piece("rare(x);")}) != nil {
			b.Fatal("cannot fill the index: ", err)
		}
		b.Run(fmt.Sprint(fixes), func(b *testing.B) {
			for b.Loop() {
				if ids, err := sift(b.Context(), tx, Before, pattern.Terms()); err != nil || len(ids) != 1 {
					b.Fatal(ids, err)
				}
			}
		})
		_ = tx.Rollback()
	}
}

// Every update looks for spent batches, so a plan that scans the pieces makes a large index take hours to build.
func TestSpentBatchesAreFoundByTheRangeOfTheirIDs(t *testing.T) {
	x, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer x.Close()
	rows, err := x.db.QueryContext(t.Context(), `EXPLAIN QUERY PLAN SELECT 1 `+spentBatches)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	var plan strings.Builder
	for rows.Next() {
		var id, parent, unused int
		var step string
		if err := rows.Scan(&id, &parent, &unused, &step); err != nil {
			t.Fatal(err)
		}
		plan.WriteString(step + "\n")
	}
	if rows.Err() != nil || !strings.Contains(plan.String(), "pieces USING INTEGER PRIMARY KEY") {
		t.Errorf("error %v, plan:\n%s", rows.Err(), &plan)
	}
}
