package index

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"kb/index/internal/words"
)

// MaxQueryBytes is the size limit of a query's text, which may be a pasted log.
const MaxQueryBytes = 64 << 10

// Search finds fixes by words, by pattern, or by both.
func (k *KB) Search(ctx context.Context, q Query) (SearchResult, error) {
	var err error
	switch q.Limit, err = checkLimit(q.Limit, defaultSearchLimit); {
	case err != nil:
		return SearchResult{}, err
	case q.Offset < 0:
		return SearchResult{}, fmt.Errorf("%w: the offset must not be negative", ErrBadQuery)
	case len(q.Text) > MaxQueryBytes:
		return SearchResult{}, fmt.Errorf("%w: the text is longer than the limit of %d KiB", ErrBadQuery, MaxQueryBytes>>10)
	case !slices.Contains([]string{"", "before", "after", "code"}, q.In):
		return SearchResult{}, fmt.Errorf("%w: cannot search in %q: use before, after or code", ErrBadQuery, q.In)
	case strings.TrimSpace(q.Pattern) != "":
		return k.searchPattern(ctx, q)
	case len(q.Where) > 0:
		return SearchResult{}, fmt.Errorf("%w: a filter on matches needs a pattern", ErrBadQuery)
	case q.In == "code":
		return k.searchPattern(ctx, q)
	}
	return k.searchAmong(ctx, q, nil)
}

// searchAmong answers the words, filters and paging of a checked query. Unless ids is nil, only those fixes are hits.
func (k *KB) searchAmong(ctx context.Context, q Query, ids []string) (SearchResult, error) {
	filters, err := filtersOf(q)
	if err != nil {
		return SearchResult{}, err
	}
	var result SearchResult
	err = k.indexer.read(ctx, func(v *view) error {
		s := &search{view: v, Query: words.Parse(q.Text, looksPasted(q.Text))}
		s.Filters = append(s.Filters, filters...)
		if err := s.score(ctx); err != nil {
			return err
		}
		if ids != nil {
			seqs, err := k.store.Seqs(ctx, ids)
			if err != nil {
				return err
			}
			s.keepOnly(v.docsOf(seqs))
		}
		var page []ranked
		page, result = s.page(q.Offset, q.Limit)
		for _, r := range page {
			hit, err := s.excerpted(r)
			if err != nil {
				return err
			}
			result.Hits = append(result.Hits, hit)
		}
		return nil
	})
	return result, err
}

// looksPasted knows a tool's output, whose quotes and options are not meant as operators.
func looksPasted(text string) bool {
	lower := strings.ToLower(strings.TrimSpace(text))
	return slices.ContainsFunc([]string{"\n", "error:", "warning:", "error #", "warning #", "====="}, func(sign string) bool {
		return strings.Contains(lower, sign)
	})
}

func (s *search) keepOnly(docs []int) {
	kept := make([]float32, len(s.scores))
	for _, doc := range docs {
		kept[doc] = s.scores[doc]
	}
	s.scores = kept
}

// variedHits is how many of the best hits are reordered for variety. It is fixed, so that pages do not overlap.
const variedHits = 200

const searchOwnShare = 0.65

var searchVariety = variety{sameHazard: 0.35, sameRepo: 0.9}

// page counts all hits and ranks those up to the page's end.
func (s *search) page(offset, limit int) ([]ranked, SearchResult) {
	admitted, counts := make([]bool, len(s.classes)), make([]int, len(s.classes))
	for i := range s.classes {
		admitted[i] = admits(s.Filters, &s.classes[i])
	}
	result := SearchResult{Hits: []Hit{}, Hazards: s.hazards}
	top := best{limit: max(variedHits, min(offset, s.size)+limit)}
	for doc, score := range s.scores {
		if class := s.classOf[doc]; score > 0 && class != dead && admitted[class] {
			result.Total++
			counts[class]++
			top.add(doc, float64(score))
		}
	}
	result.Facets = s.facets(counts)
	list := top.sorted()
	if !s.Lists {
		s.rerank(list)
	}
	list = list[min(offset, len(list)):]
	return list[:min(limit, len(list))], result
}

func (s *search) rerank(list []ranked) {
	head, tail := list[:min(len(list), variedHits)], list[min(len(list), variedHits):]
	s.byLikelihood(head, s.likelihood, searchOwnShare)
	s.vary(head, searchVariety)
	for i := range tail {
		tail[i].score = min(tail[i].score, head[len(head)-1].score)
	}
}

// excerpted returns a hit with its excerpt. It reads the fix's longer texts only when its card has none of the words.
func (s *search) excerpted(r ranked) (Hit, error) {
	c, err := s.card(r.doc)
	if err != nil || len(s.Concepts) == 0 {
		return c.Hit, err
	}
	c.Score = rounded(r.score)
	passage, found := bestPassage(s.marked, c.Summary, c.Symptom)
	if found == 0 {
		texts, err := s.passages(r.doc)
		if err != nil {
			return c.Hit, err
		}
		if other, found := bestPassage(s.marked, slices.Insert(texts, 2, c.Title)...); found > 0 || c.Summary == "" {
			passage = other
		}
	}
	for _, run := range passage {
		c.Excerpt = append(c.Excerpt, Fragment(run))
	}
	return c.Hit, nil
}

func bestPassage(terms map[string]bool, texts ...string) (best []words.Run, most int) {
	for _, text := range texts {
		if passage, found := words.Passage(text, terms); found > most || len(best) == 0 {
			best, most = passage, found
		}
	}
	return best, most
}
