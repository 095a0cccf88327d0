package index

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kb/index/internal/segment"
	"kb/index/internal/words"
)

// search is a query by words on a view.
type search struct {
	*view
	words.Query
	// scores is above 0 for the hits.
	scores []float32
	// admitted tells for each class whether it passes the filters.
	admitted []bool
	// named holds the documents whose pull request or commit the query names.
	named map[int]bool
	// counted is what each document has got for the present word.
	counted []float32
	// marked are the terms that excerpts mark.
	marked     map[string]bool
	hazards    []string
	notice     string
	likelihood map[string]float64
}

// What a term counts for beside the word that was typed.
const (
	synonymWeight = 0.5
	partWeight    = 0.3
)

// alternative is a term that may stand for a word of the query.
type alternative struct {
	term   string
	weight float64
}

func (s *search) score(ctx context.Context) error {
	s.scores, s.marked, s.hazards = make([]float32, len(s.classOf)), map[string]bool{}, []string{}
	s.admitted = make([]bool, len(s.classes))
	for i := range s.classes {
		s.admitted[i] = admits(s.Filters, &s.classes[i])
	}
	if s.Lists {
		s.scoreByDate()
	} else if err := s.scoreWords(ctx); err != nil {
		return err
	}
	if err := s.findNamed(ctx); err != nil {
		return err
	}
	for _, phrase := range s.Phrases {
		docs, err := s.withPhrase(ctx, phrase)
		if err != nil {
			return err
		}
		s.keepOnly(docs)
	}
	for _, phrase := range s.Excluded {
		docs, err := s.withPhrase(ctx, phrase)
		if err != nil {
			return err
		}
		for _, doc := range docs {
			s.scores[doc] = 0
		}
	}
	return nil
}

func (s *search) findNamed(ctx context.Context) error {
	const leastScore = 0.01 // a name such as pr925 shares no word with its fix
	s.named = map[int]bool{}
	for _, term := range s.References {
		docs, err := s.withPhrase(ctx, []string{term})
		if err != nil {
			return err
		}
		for _, doc := range docs {
			s.named[doc], s.scores[doc] = true, max(s.scores[doc], leastScore)
		}
	}
	if s.OnlyReferences { // the words of a URL describe no symptom
		s.hazards = []string{}
	}
	return nil
}

// scoreByDate lists the newest fixes first.
func (s *search) scoreByDate() {
	const epoch = 19700101 // later dates, less this, are exact in a float32
	for _, p := range s.parts {
		for i, doc := range p.Docs {
			s.scores[p.base+i] = float32(max(doc.Date, epoch+1) - epoch)
		}
	}
}

func (s *search) withPhrase(ctx context.Context, phrase []string) ([]int, error) {
	var docs []int
	for _, p := range s.parts {
		// A name is also found where it is written without its parts' marks.
		matches, err := p.Term(ctx, strings.Join(phrase, ""))
		for _, match := range matches {
			docs = append(docs, p.base+int(match.Doc))
		}
		var inRow []int
		if err == nil && len(phrase) > 1 {
			inRow, err = p.Phrase(ctx, phrase)
		}
		if err != nil {
			return nil, err
		}
		for _, doc := range inRow {
			docs = append(docs, p.base+doc)
		}
	}
	return docs, nil
}

// scoreWords sums BM25 over the query's words, and adds what the words say of each fix's hazard.
func (s *search) scoreWords(ctx context.Context) error {
	if err := s.readAhead(ctx); err != nil {
		return err
	}
	var hitting, helping [][]alternative
	for _, concept := range s.Concepts {
		own, parts, err := s.alternatives(ctx, concept)
		if err != nil {
			return err
		}
		if helping = append(helping, parts...); concept.Weak {
			helping = append(helping, own)
		} else {
			hitting = append(hitting, own)
		}
	}
	var extra []float32
	if s.counted = make([]float32, len(s.scores)); len(helping) > 0 {
		extra = make([]float32, len(s.scores))
	}
	for i, group := range slices.Concat(hitting, helping) {
		into := extra
		if i < len(hitting) {
			into = s.scores
		}
		if err := s.addBest(ctx, group, into, i < len(hitting)); err != nil {
			return err
		}
	}
	for doc, score := range extra {
		if s.scores[doc] > 0 {
			s.scores[doc] += score
		}
	}
	s.addHazards(slices.Concat(hitting, helping))
	return ctx.Err()
}

// readAhead loads at once what scoring will ask for one by one: the guide, and each part's documents of the terms.
func (s *search) readAhead(ctx context.Context) error {
	var terms []string
	for _, concept := range s.Concepts {
		terms = slices.Concat(terms, []string{concept.Term}, concept.Parts, words.Synonyms(concept.Term))
	}
	jobs := []func() error{func() error { hazardGuide(); return nil }}
	for _, p := range s.parts {
		jobs = append(jobs, func() (err error) {
			for i := 0; i < len(terms) && err == nil; i++ {
				_, err = p.Term(ctx, terms[i])
			}
			return err
		})
	}
	return together(jobs...)
}

// alternatives returns the terms that make a hit for a word, and the parts of a name, which only help.
func (s *search) alternatives(ctx context.Context, concept words.Concept) (own []alternative, parts [][]alternative, err error) {
	term := concept.Term
	_, count, err := s.matches(ctx, term)
	unknown := err == nil && count == 0 && len(words.Synonyms(term)) == 0 && !hazardGuide().has(term)
	if unknown {
		if term, err = s.correct(term); term != concept.Term {
			unknown = false
		}
	}
	own = []alternative{{term, 1}}
	for _, synonym := range words.Synonyms(term) {
		own = append(own, alternative{synonym, synonymWeight})
	}
	for _, part := range concept.Parts {
		if parts = append(parts, []alternative{{part, partWeight}}); unknown {
			own = append(own, alternative{part, partWeight})
		}
	}
	return own, parts, err
}

// The lengths from which a word may have one and two typing errors.
const (
	oneTypoLength = 4
	twoTypoLength = 8
)

// correct returns the commonest of the nearest terms, or the term itself.
func (s *search) correct(term string) (string, error) {
	length := utf8.RuneCountInString(term)
	for edits, least := range []int{oneTypoLength, twoTypoLength} {
		if length < least || strings.ContainsFunc(term, unicode.IsDigit) {
			break
		}
		counts := map[string]int{}
		for _, p := range s.parts {
			if err := p.Near(term, edits+1, counts); err != nil {
				return term, err
			}
		}
		if len(counts) > 0 {
			return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] }), nil
		}
	}
	return term, nil
}

// matches returns a term's documents in each part, and their number.
func (s *search) matches(ctx context.Context, term string) ([][]segment.Match, int, error) {
	all, count := make([][]segment.Match, len(s.parts)), 0
	for i, p := range s.parts {
		var err error
		if all[i], err = p.Term(ctx, term); err != nil {
			return nil, 0, err
		}
		count += len(all[i])
	}
	return all, count, nil
}

// addBest adds to each document the score of its best alternative. None counts as rarer than the word itself.
func (s *search) addBest(ctx context.Context, group []alternative, into []float32, mark bool) error {
	var counted []float32
	if len(group) > 1 {
		counted = s.counted
		clear(counted)
	}
	rarest := s.rarity(0)
	for i, a := range group {
		all, count, err := s.matches(ctx, a.term)
		if err != nil {
			return err
		}
		if s.marked[a.term] = s.marked[a.term] || mark; i == 0 {
			rarest = s.rarity(count)
		}
		weight := float32(a.weight * min(rarest, s.rarity(count)))
		for j, p := range s.parts {
			for _, match := range all[j] {
				doc, score := p.base+int(match.Doc), weight*match.Weight
				if counted != nil {
					score = max(0, score-counted[doc])
					counted[doc] += score
				}
				into[doc] += score
			}
		}
	}
	return nil
}
