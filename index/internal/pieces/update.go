package pieces

import (
	"context"
	"database/sql"
	"errors"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"kb/corpus"
	"kb/index/internal/store"
	"kb/internal/parallel"
	"kb/patterns"
)

// version changes with the front ends and the vocabulary, which shape the trees, and with the stored form.
func version() string { return "3 " + patterns.ShapeVersion() }

// state says up to which change of the store the fixes are indexed.
type state struct {
	version string
	store.Mark
}

func readState(ctx context.Context, db rowReader) (s state, err error) {
	err = db.QueryRowContext(ctx, `SELECT version, seq, token FROM state`).Scan(&s.version, &s.Seq, &s.Token)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return s, err
}

// write runs a change on an index of this version, emptying one of another first.
func (x *Index) write(ctx context.Context, change func(*sql.Tx, state) error) error {
	tx, err := x.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // fails only after the commit
	have, err := readState(ctx, tx)
	if err == nil && have.version != version() {
		have = state{version: version()}
		_, err = tx.ExecContext(ctx, `DELETE FROM pieces; DELETE FROM bodies; DELETE FROM batches; DELETE FROM postings;
			DROP TABLE IF EXISTS sieves; DELETE FROM state; INSERT INTO state VALUES (?, 0, 0)`, have.version)
	}
	if err == nil {
		err = change(tx, have)
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}

// UpdateFixes indexes what has changed among the fixes. It commits as it goes, so an interrupted call is not wasted.
func (x *Index) UpdateFixes(ctx context.Context, s *store.Store, progress func(done, total int)) error {
	head, err := s.Head(ctx)
	for start := int64(-1); err == nil; {
		var have state
		if have, err = readState(ctx, x.db); err != nil {
			break
		}
		if start < 0 || have.Seq < start { // less than before once an outdated index has been emptied
			start = have.Seq
		}
		if progress(int(have.Seq-start), int(head.Seq-start)); have == (state{version(), head}) {
			break
		}
		err = x.write(ctx, func(tx *sql.Tx, have state) (err error) {
			if head, err = s.Head(ctx); err != nil {
				return err
			}
			return indexNextFixes(ctx, tx, s, have.Mark, head)
		})
	}
	return err
}

func indexNextFixes(ctx context.Context, tx *sql.Tx, s *store.Store, from, head store.Mark) error {
	same, err := s.MarkAt(ctx, from.Seq)
	if err != nil {
		return err
	}
	if same != from { // the database was replaced, as by a backup
		from = store.Mark{}
		if err := deleteWhere(ctx, tx, `side != ?`, Code); err != nil {
			return err
		}
	}
	rows, err := s.Between(ctx, from.Seq, head.Seq)
	reached := head
	if len(rows) == store.PageSize {
		reached, err = s.MarkAt(ctx, rows[len(rows)-1].Seq)
	}
	if err != nil {
		return err
	}
	changed, err := s.ChangedIDs(ctx, from.Seq, reached.Seq)
	if err != nil {
		return err
	}
	for _, id := range changed {
		if err := deleteWhere(ctx, tx, `side IN ('before', 'after') AND owner = ?`, id); err != nil {
			return err
		}
	}
	var pieces []*Piece
	for _, row := range rows {
		pieces = append(pieces, piecesOf(row.Fix)...)
	}
	if err := insert(ctx, tx, pieces, func(p *Piece) (*patterns.Source, error) { return patterns.Parse(p.Text, p.Language) }); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE state SET seq = ?, token = ?`, reached.Seq, reached.Token)
	return err
}

// piecesOf returns a fix's real code, or its sketches where it has none, not yet parsed.
func piecesOf(fix corpus.Fix) []*Piece {
	var pieces []*Piece
	add := func(path string, language patterns.Language, before, after corpus.Code) {
		for i, code := range []corpus.Code{before, after} {
			pieces = append(pieces, &Piece{Side: []string{Before, After}[i], Owner: fix.ID, Path: path, Line: code.Line,
				Searchable: patterns.Searchable{Language: language, Text: code.Text}})
		}
	}
	for _, change := range fix.Changes {
		for _, excerpt := range change.Excerpts {
			add(change.Path, change.Language, excerpt.Before, excerpt.After)
		}
	}
	if len(pieces) == 0 {
		for _, site := range fix.Sites {
			language, _ := patterns.ParseLanguage(site.Lang) // an unknown one is detected
			add(site.Path, language, corpus.Code{Text: site.Sketch.Before}, corpus.Code{Text: site.Sketch.After})
		}
	}
	return pieces
}

// filesPerCommit bounds the memory of an update, and how long it keeps readers waiting.
const filesPerCommit = 100

// UpdateSources makes the index hold exactly the store's source files. Progress may be nil.
func (x *Index) UpdateSources(ctx context.Context, s *store.Store, progress func(done, total int)) error {
	missing, stale, err := x.compareSources(ctx, s)
	if err != nil || len(missing)+len(stale) == 0 {
		return err
	}
	project, err := patterns.NewProject(patterns.Settings{})
	if err != nil {
		return err
	}
	owners, done := slices.Concat(stale, missing), 0
	for batch := range slices.Chunk(owners, filesPerCommit) {
		err := x.write(ctx, func(tx *sql.Tx, _ state) error { return indexSources(ctx, tx, s, project, batch) })
		if err != nil {
			return err
		}
		if done += len(batch); progress != nil {
			progress(done, len(owners))
		}
	}
	return nil
}

func (x *Index) compareSources(ctx context.Context, s *store.Store) (missing, stale []int64, err error) {
	wanted, err := s.SourceDigests(ctx)
	if err != nil {
		return nil, nil, err
	}
	if have, err := readState(ctx, x.db); err != nil || have.version != version() {
		if err == nil {
			err = x.write(ctx, func(*sql.Tx, state) error { return nil })
		}
		return wanted, nil, err
	}
	rows, err := x.db.QueryContext(ctx, `SELECT owner FROM pieces WHERE side = ?`, Code)
	if err != nil {
		return nil, nil, err
	}
	defer rows.Close()
	slices.Sort(wanted)
	held := map[int64]bool{}
	for rows.Next() {
		var digest int64
		if err := rows.Scan(&digest); err != nil {
			return nil, nil, err
		}
		if _, held[digest] = slices.BinarySearch(wanted, digest); !held[digest] {
			stale = append(stale, digest)
		}
	}
	return slices.DeleteFunc(wanted, func(digest int64) bool { return held[digest] }), stale, rows.Err()
}

func indexSources(ctx context.Context, tx *sql.Tx, s *store.Store, project *patterns.Project, digests []int64) error {
	var pieces []*Piece
	for _, digest := range digests {
		owner := strconv.FormatInt(digest, 10)
		if err := deleteWhere(ctx, tx, `side = 'code' AND owner = ?`, owner); err != nil {
			return err
		}
		files, err := s.Source(ctx, digest)
		if err != nil {
			return err
		}
		for _, f := range files {
			pieces = append(pieces, &Piece{Side: Code, Owner: owner, Tree: f.Tree, Repo: f.Repo, Path: f.Path, Line: 1,
				Searchable: patterns.Searchable{Text: f.Text}})
		}
	}
	return insert(ctx, tx, pieces, func(p *Piece) (*patterns.Source, error) { return project.Parse(p.Path, p.Text) })
}

func deleteWhere(ctx context.Context, tx *sql.Tx, condition, value string) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM bodies WHERE id IN (SELECT id FROM pieces WHERE `+condition+`)`, value); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM pieces WHERE `+condition, value)
	return err
}

// insert parses and stores pieces. One that cannot be parsed is stored without a language, and matches nothing.
func insert(ctx context.Context, tx *sql.Tx, pieces []*Piece, parse func(*Piece) (*patterns.Source, error)) error {
	if err := parallel.Each(ctx, pieces, func(_ context.Context, p *Piece) error {
		source, err := parse(p)
		if p.Searchable = (patterns.Searchable{}); err == nil {
			p.Searchable, p.Models = source.Searchable(), source.Models()
		}
		return nil
	}); err != nil {
		return err
	}
	for _, p := range pieces {
		err := tx.QueryRowContext(ctx, `INSERT INTO pieces VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`, p.Side, p.Owner, p.Tree, p.Repo,
			p.Path, p.Line, string(p.Language), strings.Join(p.Models, " ")).Scan(&p.id)
		if err == nil {
			_, err = tx.ExecContext(ctx, `INSERT INTO bodies VALUES (?, ?, ?, ?)`, p.id, crc32.ChecksumIEEE(p.Nodes), p.Nodes, p.Text)
		}
		if err != nil {
			return err
		}
	}
	if err := deleteSpentPostings(ctx, tx); err != nil {
		return err
	}
	return insertPostings(ctx, tx, pieces)
}

// Unparsed returns the paths of a tree's files that could not be parsed.
func (x *Index) Unparsed(ctx context.Context, tree string) ([]string, error) {
	var paths []string
	err := x.Scan(ctx, Selection{
		Side: Code, Keep: func(p *Piece) bool { return p.Language == "" && p.Tree == tree },
	}, func(p *Piece) error {
		paths = append(paths, p.Path)
		return nil
	})
	return paths, err
}
