package index

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kb/index/internal/words"
	"kb/patterns"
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
	case strings.TrimSpace(q.Pattern) == "" && len(q.Where) > 0:
		return SearchResult{}, fmt.Errorf("%w: a filter on matches needs a pattern", ErrBadQuery)
	}
	filters, err := filtersOf(q)
	if err != nil {
		return SearchResult{}, err
	}
	typed := words.Split(q.Text)
	typed.Filters = append(typed.Filters, filters...)
	result, err := k.find(ctx, q, typed)
	if loose, phrases := typed.Loosened(); err == nil && result.Total == 0 && len(phrases) > 0 {
		result, err = k.find(ctx, q, loose)
		result.Notice = strings.TrimSpace(phraseNotice(phrases) + " " + result.Notice)
	}
	if err == nil && len(typed.Filters) > 0 && q.In != "code" {
		var notice string
		notice, err = k.unmetNotice(ctx, typed.Filters)
		result.Notice = strings.TrimSpace(notice + " " + result.Notice)
	}
	return result, err
}

func phraseNotice(phrases []string) string {
	if len(phrases) > 1 {
		return "Nothing matched with all the quoted phrases, so their words were searched one by one."
	}
	return fmt.Sprintf("Nothing matched with the phrase “%s”, so its words were searched one by one.",
		clipped(phrases[0], 200))
}

// find answers a checked query, whose words and filters are in typed.
func (k *KB) find(ctx context.Context, q Query, typed words.Typed) (SearchResult, error) {
	if strings.TrimSpace(q.Pattern) != "" || q.In == "code" {
		return k.searchPattern(ctx, q, typed)
	}
	return k.searchAmong(ctx, q, typed, nil)
}

// matchedFixes lists the ids of the fixes that a pattern matched, by the language of the code that it matched.
type matchedFixes map[patterns.Language][]string

// searchAmong answers the words, filters and paging of a query. Unless matched is nil, only those fixes are hits.
func (k *KB) searchAmong(ctx context.Context, q Query, typed words.Typed, matched matchedFixes) (SearchResult, error) {
	var result SearchResult
	err := k.indexer.read(ctx, func(v *view) error {
		s := &search{view: v, Query: typed.Query()}
		if err := s.score(ctx); err != nil {
			return err
		}
		docs := map[patterns.Language][]int{}
		for language, ids := range matched {
			seqs, err := k.store.Seqs(ctx, ids)
			if err != nil {
				return err
			}
			docs[language] = v.docsOf(seqs)
		}
		if matched != nil {
			s.keepOnly(slices.Concat(slices.Collect(maps.Values(docs))...))
		}
		var page []ranked
		if page, result = s.page(q.Offset, q.Limit); matched != nil {
			result.Facets.Lang = s.hitsByLanguage(docs)
		}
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

func (s *search) hitsByLanguage(docs map[patterns.Language][]int) []Count {
	languages := tally{}
	for language, docs := range docs {
		for _, doc := range docs {
			if s.isHit(doc) {
				languages.add(1, string(language))
			}
		}
	}
	return languages.sorted()
}

func (s *search) isHit(doc int) bool {
	return s.scores[doc] > 0 && s.classOf[doc] != dead && s.admitted[s.classOf[doc]]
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

const searchOwnShare = 0.5

var searchVariety = variety{sameHazard: 0.2, sameRepo: 0.9}

// page counts all hits and ranks those up to the page's end.
func (s *search) page(offset, limit int) ([]ranked, SearchResult) {
	counts := make([]int, len(s.classes))
	result := SearchResult{Hits: []Hit{}, Hazards: s.hazards, Notice: s.notice}
	top := best{limit: max(variedHits, min(offset, s.size)+limit)}
	for doc, score := range s.scores {
		if s.isHit(doc) {
			result.Total++
			counts[s.classOf[doc]]++
			top.add(doc, float64(score))
		}
	}
	result.Facets = s.facets(counts)
	list := top.sorted()
	if !s.Lists {
		s.rerank(list)
	}
	list = s.namedFirst(list)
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

// namedFirst puts the fixes whose pull request or commit the query names before all that only share its words.
func (s *search) namedFirst(list []ranked) []ranked {
	var named []ranked
	for doc := range s.named {
		if s.isHit(doc) {
			named = append(named, ranked{doc, list[0].score + float64(s.scores[doc])})
		}
	}
	slices.SortFunc(named, byRank)
	return append(named, slices.DeleteFunc(list, func(r ranked) bool { return s.named[r.doc] })...)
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
		c.Excerpt = append(c.Excerpt, Fragment{Text: run.Text, Marked: run.Marked})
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
