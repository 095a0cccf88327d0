package index

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"kb/index/internal/words"
	"kb/patterns"
)

// guide finds the hazards whose explanations fit some words.
type guide struct {
	slugs []string
	// weights gives a term's BM25 score in each hazard's explanation.
	weights map[string][]float64
	// clues holds each hazard's error messages.
	clues [][]clue
}

var hazardGuide = sync.OnceValue(func() *guide { return newGuide(patterns.Hazards()) })

func newGuide(hazards []patterns.Hazard) *guide {
	g := &guide{weights: map[string][]float64{}}
	errors := make([][]string, len(hazards))
	for i, h := range hazards {
		g.slugs = append(g.slugs, h.Slug)
		for _, field := range []struct {
			weight float64
			texts  []string
		}{
			{2, []string{h.Slug, h.Title}}, {1, h.Symptoms}, {0.6, h.Errors}, {0.6, []string{h.Summary}}, {0.5, h.Models},
			{0.15, []string{h.What, h.WhyHidden, h.Confirm, h.Advice}},
		} {
			for _, term := range words.Terms(strings.Join(field.texts, "\n")) {
				if g.weights[term] == nil {
					g.weights[term] = make([]float64, len(hazards))
				}
				g.weights[term][i] += field.weight
			}
		}
		errors[i] = h.Errors
	}
	g.clues = weighMessages(errors)
	for _, weights := range g.weights {
		spread := 0.0
		for i, frequency := range weights {
			weights[i] = frequency / (frequency + 1)
			spread += min(1, frequency)
		}
		for i := range weights {
			weights[i] *= math.Log(1 + float64(len(hazards))/(spread+0.5))
		}
	}
	return g
}

func (g *guide) has(term string) bool { return g.weights[term] != nil }

// fit is how well a hazard's explanation suits a query.
type fit struct {
	slug  string
	score float64
	// quoted is the weight of the hazard's best error message that the query holds, or 0.
	quoted float64
}

// fits scores each hazard, best first, for the words of a query and for the error messages that it quotes.
func (g *guide) fits(groups [][]alternative, sequence []string) []fit {
	fits := make([]fit, len(g.slugs))
	for i, slug := range g.slugs {
		quoted := strongest(g.clues[i], sequence)
		fits[i] = fit{slug, min(quoted, maxQuoteScore), quoted}
		for _, group := range groups {
			best := 0.0
			for _, a := range group {
				if weights := g.weights[a.term]; weights != nil {
					best = max(best, a.weight*weights[i])
				}
			}
			fits[i].score += best
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(b.score, a.score) })
	return fits
}

// A quoted error message scores its weight, up to maxQuoteScore.
const maxQuoteScore = 6

// fitting returns the hazards that fit, likeliest first. A tool's output fits only through a known message, because
// its other words, such as those of paths and stack frames, describe no symptom.
func (s *search) fitting(fits []fit, sequence []string) []fit {
	const leastDecisive = 3 // a lighter message, such as "Segmentation fault", leaves the order to a person's words
	quoted := slices.MaxFunc(fits, func(a, b fit) int { return cmp.Compare(a.quoted, b.quoted) }).quoted
	cause, weight := unrelatedCause(sequence)
	if s.Log && quoted == 0 && weight == 0 {
		if slug := hazardGuide().resembling(sequence); slug != "" {
			s.notice = "kb does not know this message, but it resembles one that points to a hazard."
			return []fit{{slug: slug}}
		}
	}
	if quoted == 0 && s.Log || weight > quoted {
		s.notice = strings.TrimSpace("kb knows no hazard that this message points to. " + cause)
		return nil
	}
	var kept []fit
	for rank, f := range fits {
		if f.quoted > 0 || !s.Log && rank < maxFittingHazards && f.score >= max(leastFit, leastFitShare*fits[0].score) {
			kept = append(kept, f)
		}
	}
	if s.Log || slices.ContainsFunc(kept, func(f fit) bool { return f.quoted >= leastDecisive }) {
		slices.SortStableFunc(kept, func(a, b fit) int { return cmp.Compare(b.quoted, a.quoted) })
	}
	return kept
}

const (
	// guideWeight is what a hazard's explanation counts for in the score of its fixes, and guideOdds in its likelihood.
	guideWeight, guideOdds = 0.3, 0.8
	// A hazard fits with this score, and with this share of the best one. Its fixes are then hits without any word.
	leastFit, leastFitShare = 1.0, 0.6
	maxFittingHazards       = 5
	// A fix stands out from leastLead times the next one's score, and adds up to leadOdds to its hazard's log odds.
	leastLead, leadOdds = 1.15, 6.0
)

// addHazards raises the fixes of the hazards that the words describe.
func (s *search) addHazards(groups [][]alternative) {
	sequence := neutral(s.Sequence)
	fits, scores, odds := hazardGuide().fits(groups, sequence), map[string]float64{}, s.leads()
	listed := s.fitting(fits, sequence)
	for rank, f := range listed {
		if s.hazards = append(s.hazards, f.slug); s.Log && rank == 0 {
			odds[f.slug] += leadOdds
		}
	}
	for _, f := range fits {
		scores[f.slug] = f.score
		odds[f.slug] += guideOdds * f.score
	}
	s.likelihood = s.likelihoods(odds)
	bonus, fitting := make([]float32, len(s.classes)), make([]bool, len(s.classes))
	for i := range s.classes {
		for _, hazard := range likelyHazards(&s.classes[i]) {
			bonus[i] = max(bonus[i], float32(guideWeight*scores[hazard]))
			fitting[i] = fitting[i] || slices.Contains(s.hazards, hazard)
		}
	}
	for doc, class := range s.classOf {
		if class != dead && bonus[class] > 0 && (s.scores[doc] > 0 || fitting[class]) {
			s.scores[doc] += bonus[class]
		}
	}
	if len(listed) > 0 && !s.Log && !slices.ContainsFunc(listed, func(f fit) bool { return f.quoted > 0 }) {
		s.hazards = s.likeliest(fits, len(groups) == 1)
	}
}

// likeliest lets the fixes' votes choose among the hazards whose explanations have any of the words, since it says
// little how often an explanation happens to use one. One word alone rules out no hazard that has it or a synonym.
func (s *search) likeliest(fits []fit, oneWord bool) []string {
	const leastLikelihood, leastWordShare = 0.3, 0.25
	var slugs []string
	for _, f := range fits {
		if f.score > 0 && (s.likelihood[f.slug] >= leastLikelihood || slices.Contains(s.hazards, f.slug)) ||
			oneWord && f.score >= leastWordShare*fits[0].score {
			slugs = append(slugs, f.slug)
		}
	}
	slices.SortStableFunc(slugs, func(a, b string) int { return cmp.Compare(s.likelihood[b], s.likelihood[a]) })
	return slugs[:min(len(slugs), maxFittingHazards)]
}

// likelihoods gives each hazard's chance as a share of the likeliest one's, from some log odds and the labelled fixes'
// votes. A fix is close by its score, and closer by each word or pair of words that its symptom has too.
func (s *search) likelihoods(logOdds map[string]float64) map[string]float64 {
	const sharpness, maxLogOdds = 1.4, 600 // more would overflow
	closeness := slices.Clone(s.scores)
	if !s.Log {
		for _, key := range words.Wording(s.Sequence) {
			h := s.holdersOf(key)
			for _, p := range h.postings {
				p.AddTo(closeness[s.parts[p.part].base:], float32(s.rarity(h.count)))
			}
		}
	}
	odds := s.labels().votes(func(doc int) float64 { return float64(closeness[doc]) })
	for slug, votes := range odds {
		odds[slug] = math.Pow(votes, sharpness) * math.Exp(min(logOdds[slug], maxLogOdds))
	}
	return sharesOfBest(odds)
}

// leads returns log odds for the hazards of a fix that stands out: words that describe one known fix much better
// than any other leave little doubt of the hazard.
func (s *search) leads() map[string]float64 {
	top := best{limit: 2}
	for doc, score := range s.scores {
		if top.wants(float64(score)) && s.classOf[doc] != dead {
			top.add(doc, float64(score))
		}
	}
	leads := map[string]float64{}
	if list := top.sorted(); len(list) == 2 {
		for _, hazard := range likelyHazards(s.class(list[0].doc)) {
			leads[hazard] = leadOdds * min(1, max(0, list[0].score/list[1].score-leastLead))
		}
	}
	return leads
}
