package index

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"

	"kb/corpus"
	"kb/index/internal/pieces"
	"kb/index/internal/segment"
	"kb/index/internal/words"
	"kb/patterns"
)

// The limits of a search by pattern.
const (
	maxPatternTime     = 20 * time.Second
	maxMatchesPerHit   = 1000
	maxLinesOfAMatch   = 12
	maxBytesOfAMatch   = 4000
	maxBytesOfABinding = 1000
)

var errPatternTooSlow = fmt.Errorf("%w: the search took more than %v: make the pattern more specific", ErrBadQuery, maxPatternTime)

// patternSearch is one query that has a pattern, or that looks in source files.
type patternSearch struct {
	Query
	// pattern is nil for a search of source files by words alone.
	pattern *patterns.Pattern
	index   *pieces.Index
}

func (k *KB) searchPattern(ctx context.Context, q Query) (result SearchResult, err error) {
	s := &patternSearch{Query: q}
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
func (s *patternSearch) scan(ctx context.Context, keep func(*pieces.Piece) bool, hasWords func(*pieces.Piece) bool) ([]candidate, error) {
	var found []candidate
	deadline := time.Now().Add(maxPatternTime)
	err := s.index.Scan(ctx, pieces.Selection{
		Side: cmp.Or(s.In, pieces.Before), Keep: keep, WithText: len(s.Where) > 0 || hasWords != nil,
		MayMatch: func(code patterns.Searchable) bool { return s.pattern == nil || s.pattern.MayMatch(code) },
	}, func(p *pieces.Piece) error {
		if time.Now().After(deadline) {
			return errPatternTooSlow
		}
		if hasWords != nil && !hasWords(p) {
			return nil
		}
		matches, err := s.find(p)
		if len(matches) > 0 || s.pattern == nil {
			p.Searchable = patterns.Searchable{Language: p.Language}
			found = append(found, candidate{p, len(matches)})
		}
		return err
	})
	return found, err
}

func (s *patternSearch) find(p *pieces.Piece) ([]patterns.Match, error) {
	if s.pattern == nil {
		return nil, nil
	}
	matches, err := s.pattern.FindStored(p.Searchable)
	if errors.Is(err, patterns.ErrPatternTooCostly) {
		err = fmt.Errorf("%w: %w", ErrBadQuery, err)
	}
	return matches, err
}

func (s *patternSearch) fixes(ctx context.Context, k *KB) (SearchResult, error) {
	found, err := s.scan(ctx, func(*pieces.Piece) bool { return true }, nil)
	if err != nil {
		return SearchResult{}, err
	}
	byFix := map[string][]*pieces.Piece{}
	for _, c := range found {
		byFix[c.Owner] = append(byFix[c.Owner], c.Piece)
	}
	result, err := k.searchAmong(ctx, s.Query, slices.AppendSeq([]string{}, maps.Keys(byFix)))
	for i := 0; i < len(result.Hits) && err == nil; i++ {
		err = s.addMatches(ctx, &result.Hits[i], byFix[result.Hits[i].ID]...)
	}
	return result, err
}

// files lists source files, those with the most matches first.
func (s *patternSearch) files(ctx context.Context) (SearchResult, error) {
	filters, err := filtersOf(s.Query)
	if err != nil {
		return SearchResult{}, err
	}
	filters = append(filters, words.Parse(s.Text, false).Filters...)
	found, err := s.scan(ctx, func(p *pieces.Piece) bool {
		return admits(filters, &segment.Class{Repo: p.Repo, Models: p.Models, Langs: []string{string(p.Language)}})
	}, containsWords(s.Text))
	if err != nil {
		return SearchResult{}, err
	}
	slices.SortFunc(found, func(a, b candidate) int {
		return cmp.Or(b.matches-a.matches, cmp.Compare(a.Tree, b.Tree), cmp.Compare(a.Path, b.Path))
	})
	models, repos, languages := tally{}, tally{}, tally{}
	for _, c := range found {
		models.add(1, c.Models...)
		repos.add(1, c.Repo)
		languages.add(1, string(c.Language))
	}
	result := SearchResult{Total: len(found), Hits: []Hit{}, Hazards: []string{},
		Facets: Facets{Hazard: []Count{}, Model: models.sorted(), Repo: repos.sorted(), Lang: languages.sorted()}}
	page := found[min(s.Offset, len(found)):]
	for _, c := range page[:min(s.Limit, len(page))] {
		hit := hitOf(corpus.Fix{ID: fmt.Sprintf("file-%016x", xxhash.Sum64String(c.Tree+"\x00"+c.Path)), Repo: c.Repo, Title: c.Path, Models: c.Models}.Complete())
		hit.HasCode, hit.Score = true, float64(c.matches)
		if err := s.addMatches(ctx, &hit, c.Piece); err != nil {
			return result, err
		}
		result.Hits = append(result.Hits, hit)
	}
	return result, nil
}

// containsWords returns a test that a file holds every word and no -word, in any letter case; nil for no words.
func containsWords(text string) func(*pieces.Piece) bool {
	typed := slices.DeleteFunc(strings.Fields(strings.ToLower(strings.ReplaceAll(text, `"`, " "))), func(word string) bool {
		return len(words.Parse(word, false).Filters) > 0
	})
	if len(typed) == 0 {
		return nil
	}
	return func(p *pieces.Piece) bool {
		content := strings.ToLower(p.Path + "\n" + p.Text)
		return !slices.ContainsFunc(typed, func(word string) bool {
			word, excluded := strings.CutPrefix(word, "-")
			return word != "" && strings.Contains(content, word) == excluded
		})
	}
}

func (s *patternSearch) addMatches(ctx context.Context, hit *Hit, matched ...*pieces.Piece) error {
	for _, p := range matched {
		if exists, err := s.index.Load(ctx, p); err != nil || !exists {
			return err
		}
		matches, err := s.find(p)
		if err != nil {
			return err
		}
		lines, above := strings.Split(p.Text, "\n"), max(p.Line-1, 0)
		for _, m := range matches[:min(len(matches), maxMatchesPerHit-len(hit.Matches))] {
			for hole, code := range m.Bindings {
				m.Bindings[hole] = clipped(code, maxBytesOfABinding)
			}
			hit.Matches = append(hit.Matches, PatternMatch{Path: p.Path, Bindings: m.Bindings, Code: markedLines(lines, m), Sketch: p.Line == 0,
				Lines: patterns.Lines{Line: above + m.Line, EndLine: above + m.EndLine}})
		}
		p.Searchable = patterns.Searchable{}
	}
	return nil
}

// markedLines returns the first lines of a match, whole, with the match marked.
func markedLines(lines []string, m patterns.Match) []Fragment {
	last := min(m.EndLine, m.Line+maxLinesOfAMatch-1)
	text := strings.Join(lines[m.Line-1:last], "\n")
	start, end := columnOffset(text, m.Column), len(text)
	if last == m.EndLine {
		end = len(text) - len(lines[last-1]) + columnOffset(lines[last-1], m.EndColumn)
	}
	lead := strings.ToValidUTF8(text[max(0, start-maxBytesOfABinding):start], "")
	fragments := []Fragment{{Text: lead}, {clipped(text[start:end], maxBytesOfAMatch), true}, {Text: clipped(text[end:], maxBytesOfABinding)}}
	return slices.DeleteFunc(fragments, func(f Fragment) bool { return f.Text == "" })
}

func columnOffset(line string, column int) int {
	for offset := range line {
		if column--; column == 0 {
			return offset
		}
	}
	return len(line)
}

func clipped(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}
