package index

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"kb/corpus"
	"kb/index/internal/pieces"
	"kb/index/internal/segment"
	"kb/index/internal/words"
	"kb/patterns"
)

// maxLinesWithWords bounds the lines that a hit of a search by words alone lists.
const maxLinesWithWords = 20

// files lists source files, those with the most matches first.
func (s *patternSearch) files(ctx context.Context) (SearchResult, error) {
	hazards, filters := partFilters(s.typed.Filters, "hazard")
	s.words = newFileWords(s.typed)
	found, err := s.scan(ctx, func(p *pieces.Piece) bool { return admits(filters, classOfPiece(p)) })
	if err != nil {
		return SearchResult{}, err
	}
	slices.SortFunc(found, func(a, b candidate) int {
		return cmp.Or(b.matches-a.matches, cmp.Compare(a.Tree, b.Tree), cmp.Compare(a.Path, b.Path))
	})
	result := SearchResult{Total: len(found), Hits: []Hit{}, Hazards: []string{}, Facets: facetsOfFiles(found)}
	if len(hazards) > 0 {
		result.Notice = "Only fixes have hazards, so the hazard filter does not apply to source trees."
	}
	if values := valuesOf(filters); len(found) == 0 && len(values) > 0 {
		see := func(p *pieces.Piece) bool { values.see(classOfPiece(p)); return false }
		if err := s.index.Scan(ctx, pieces.Selection{Side: pieces.Code, Keep: see}, nil); err != nil {
			return result, err
		}
		result.Notice = strings.TrimSpace(values.notice("indexed file", Facets{}) + " " + result.Notice)
	}
	page := found[min(s.Offset, len(found)):]
	matched := map[string][]*pieces.Piece{}
	for _, c := range page[:min(s.Limit, len(page))] {
		id := fmt.Sprintf("file-%016x", xxhash.Sum64String(c.Tree+"\x00"+c.Path))
		hit := hitOf(corpus.Fix{ID: id, Repo: c.Repo, Title: c.Path, Models: c.Models}.Complete())
		hit.HasCode, hit.Score = true, float64(c.matches)
		result.Hits, matched[id] = append(result.Hits, hit), []*pieces.Piece{c.Piece}
	}
	return result, s.addAllMatches(ctx, result.Hits, matched)
}

func classOfPiece(p *pieces.Piece) *segment.Class {
	return &segment.Class{Repo: p.Repo, Models: p.Models, Langs: []string{string(p.Language)}}
}

func facetsOfFiles(files []candidate) Facets {
	models, repos, languages := tally{}, tally{}, tally{}
	for _, c := range files {
		models.add(1, c.Models...)
		repos.add(1, c.Repo)
		languages.add(1, string(c.Language))
	}
	return Facets{Hazard: []Count{}, Model: models.sorted(), Repo: repos.sorted(), Lang: languages.sorted()}
}

// fileWords is what a file or its path must hold and must lack, in any letter case.
type fileWords struct {
	// required and excluded run on text in lower case, where a literal prefix makes them fast.
	required, excluded []*regexp.Regexp
	// marked finds any of the required ones in the text as it is.
	marked *regexp.Regexp
}

// In code a short name is worth leaving out too, so -i and -a[i] are exclusions here.
var excludedCode = regexp.MustCompile(`^-[\pL_]`)

// newFileWords returns nil for a search without words.
func newFileWords(typed words.Typed) *fileWords {
	var w fileWords
	var marked []string
	for _, item := range typed.Items {
		text := strings.ToLower(item.Text)
		if !typed.Pasted && !item.Phrase && excludedCode.MatchString(text) {
			text, item.Excluded = text[1:], true
		}
		expressions := strings.Fields(regexp.QuoteMeta(strings.ReplaceAll(text, `"`, " ")))
		if item.Phrase && len(expressions) > 0 {
			expressions = []string{strings.Join(expressions, `\s+`)}
		}
		for _, expression := range expressions {
			if item.Excluded {
				w.excluded = append(w.excluded, regexp.MustCompile(expression))
			} else {
				w.required, marked = append(w.required, regexp.MustCompile(expression)), append(marked, expression)
			}
		}
	}
	if len(w.required)+len(w.excluded) == 0 {
		return nil
	}
	if len(marked) > 0 {
		w.marked = regexp.MustCompile("(?i)" + strings.Join(marked, "|"))
		w.marked.Longest()
	}
	return &w
}

// count reports whether a file is a hit, and how often it has the words.
func (w *fileWords) count(p *pieces.Piece) (occurrences int, hit bool) {
	content := strings.ToLower(p.Path + "\x00" + p.Text)
	if slices.ContainsFunc(w.excluded, func(word *regexp.Regexp) bool { return word.MatchString(content) }) {
		return 0, false
	}
	for _, word := range w.required {
		found := len(word.FindAllStringIndex(content, maxMatchesPerHit))
		if found == 0 {
			return 0, false
		}
		occurrences += found
	}
	return occurrences, true
}

// addLines gives a hit the lines of its file that have the words.
func (w *fileWords) addLines(hit *Hit, p *pieces.Piece) {
	if w == nil || w.marked == nil {
		return
	}
	line, counted := 1, 0
	for found := w.marked.FindAllStringIndex(p.Text, -1); len(found) > 0; {
		start, end, together := strings.LastIndexByte(p.Text[:found[0][0]], '\n')+1, 0, 0
		for ; together == 0 || together < len(found) && found[together][0] < end; together++ {
			if after := found[together][1]; after > end {
				rest, _, _ := strings.Cut(p.Text[after:], "\n")
				end = after + len(rest)
			}
		}
		line, counted = line+strings.Count(p.Text[counted:start], "\n"), start
		if len(hit.Matches) < maxLinesWithWords {
			hit.Matches = append(hit.Matches, PatternMatch{
				Path: p.Path, Lines: patterns.Lines{Line: line, EndLine: line + strings.Count(p.Text[start:end], "\n")},
				Bindings: map[string]string{}, Code: markedText(p.Text[:end], start, found[:min(together, maxMarks)]),
			})
		} else {
			hit.MoreMatches++
		}
		found = found[together:]
	}
}
