package index

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"kb/index/internal/pieces"
	"kb/index/internal/words"
	"kb/internal/parallel"
	"kb/patterns"
)

// The limits of a search by pattern.
const (
	maxPatternTime     = 20 * time.Second
	maxMatchesPerHit   = 1000
	maxBytesOfABinding = 1000
	// maxMatchers is about as many as one reader of the index can keep busy.
	maxMatchers = 4
)

var errPatternTooSlow = fmt.Errorf("%w: the search took more than %v: make the pattern more specific", ErrBadQuery, maxPatternTime)

// patternSearch is one query that has a pattern, or that looks in source files.
type patternSearch struct {
	Query
	typed words.Typed
	// pattern is nil for a search of source files by words alone.
	pattern *patterns.Pattern
	// words is nil but for a search of source files that has some.
	words *fileWords
	index *pieces.Index
}

func (k *KB) searchPattern(ctx context.Context, q Query, typed words.Typed) (result SearchResult, err error) {
	s := &patternSearch{Query: q, typed: typed}
	language, err := patterns.ParseLanguage(q.Lang)
	if strings.TrimSpace(q.Pattern) != "" && err == nil {
		s.pattern, err = patterns.CompilePattern(q.Pattern, q.Where, language)
	}
	if err != nil {
		return result, fmt.Errorf("%w: %w", ErrBadQuery, err)
	}
	err = k.withCurrentPieces(ctx, q.In, func(x *pieces.Index) (err error) {
		if s.index = x; q.In == pieces.Code {
			result, err = s.files(ctx)
		} else {
			result, err = s.fixes(ctx, k)
		}
		return err
	})
	return result, err
}

// candidate is a piece that matched, without its tree and text.
type candidate struct {
	*pieces.Piece
	matches int
}

// scan returns the pieces that keep accepts, that hold the words, and that the pattern matches.
func (s *patternSearch) scan(ctx context.Context, keep func(*pieces.Piece) bool) ([]candidate, error) {
	selection := pieces.Selection{Side: cmp.Or(s.In, pieces.Before), Keep: keep, WithText: len(s.Where) > 0 || s.words != nil}
	if s.pattern != nil {
		selection.Terms = s.pattern.Terms()
	}
	deadline := time.Now().Add(maxPatternTime)
	matchers, scanning := errgroup.WithContext(ctx)
	matchers.SetLimit(min(runtime.GOMAXPROCS(0), maxMatchers))
	var all []*candidate
	err := s.index.Scan(ctx, selection, func(p *pieces.Piece) error {
		if time.Now().After(deadline) {
			return errPatternTooSlow
		}
		c := new(candidate)
		all = append(all, c)
		matchers.Go(func() error {
			return guarded(func() error {
				matches, hit, err := s.count(p)
				if hit {
					p.Searchable = patterns.Searchable{Language: p.Language}
					*c = candidate{p, matches}
				}
				return err
			})
		})
		return scanning.Err()
	})
	err = cmp.Or(matchers.Wait(), err)
	var found []candidate
	for _, c := range all {
		if c.Piece != nil {
			found = append(found, *c)
		}
	}
	return found, err
}

// count reports whether a piece is a hit, and how often the pattern matches it or, without one, the words.
func (s *patternSearch) count(p *pieces.Piece) (count int, hit bool, err error) {
	if hit = true; s.words != nil {
		count, hit = s.words.count(p)
	}
	if !hit || s.pattern == nil {
		return count, hit, nil
	}
	matches, err := s.find(p)
	return len(matches), len(matches) > 0, err
}

func (s *patternSearch) find(p *pieces.Piece) ([]patterns.Match, error) {
	matches, err := s.pattern.FindStored(p.Searchable)
	if errors.Is(err, patterns.ErrPatternTooCostly) {
		err = fmt.Errorf("%w: %w", ErrBadQuery, err)
	}
	return matches, err
}

func (s *patternSearch) fixes(ctx context.Context, k *KB) (SearchResult, error) {
	// A fix may change files of several languages. The one that counts is that of the code that matches.
	languages, others := partFilters(s.typed.Filters, "lang")
	found, err := s.scan(ctx, func(p *pieces.Piece) bool { return admits(languages, classOfPiece(p)) })
	if err != nil {
		return SearchResult{}, err
	}
	byFix, matched := map[string][]*pieces.Piece{}, matchedFixes{}
	for _, c := range found {
		byFix[c.Owner], matched[c.Language] = append(byFix[c.Owner], c.Piece), append(matched[c.Language], c.Owner)
	}
	typed := s.typed
	typed.Filters = others
	result, err := k.searchAmong(ctx, s.Query, typed, matched)
	if err != nil {
		return result, err
	}
	return result, s.addAllMatches(ctx, result.Hits, byFix)
}

// addAllMatches fills in the matches of the hits. matched holds the pieces by the hit's id.
func (s *patternSearch) addAllMatches(ctx context.Context, hits []Hit, matched map[string][]*pieces.Piece) error {
	return parallel.Range(ctx, len(hits), func(ctx context.Context, i int) error {
		return guarded(func() error { return s.addMatches(ctx, &hits[i], matched[hits[i].ID]) })
	})
}

func (s *patternSearch) addMatches(ctx context.Context, hit *Hit, matched []*pieces.Piece) error {
	for _, p := range matched {
		if exists, err := s.index.Load(ctx, p); err != nil || !exists {
			return err
		}
		if s.pattern == nil {
			s.words.addLines(hit, p)
		} else if err := s.addPatternMatches(hit, p); err != nil {
			return err
		}
		p.Searchable = patterns.Searchable{}
	}
	return nil
}

func (s *patternSearch) addPatternMatches(hit *Hit, p *pieces.Piece) error {
	matches, err := s.find(p)
	if err != nil {
		return err
	}
	listed := matches[:min(len(matches), maxMatchesPerHit-len(hit.Matches))]
	hit.MoreMatches += len(matches) - len(listed)
	lines, above := strings.Split(p.Text, "\n"), max(p.Line-1, 0)
	for _, m := range listed {
		hit.Matches = append(hit.Matches, PatternMatch{
			Path: p.Path, Lines: patterns.Lines{Line: above + m.Line, EndLine: above + m.EndLine},
			Bindings: m.Bindings, Code: matchCode(lines, m, s.Pattern), Sketch: p.Line == 0,
		})
		for hole, code := range m.Bindings {
			m.Bindings[hole] = clipped(code, maxBytesOfABinding)
		}
	}
	return nil
}
