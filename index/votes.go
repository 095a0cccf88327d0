package index

import (
	"math"
	"slices"
)

// labels are the hazards of the fixes whose labels can be trusted. These fixes vote on the hazard of a query, so
// that a fix can be close in kind even where it shares little with the query itself.
type labels struct {
	slugs []string
	// of gives each document's place in slugs, or unlabelled.
	of []uint16
	// counts gives each hazard's documents.
	counts []float64
	// ends gives for each part the number past its last labelled document. Most parts of a large store have none.
	ends []int
}

const unlabelled = math.MaxUint16

func (v *view) trustedLabels() *labels {
	l := &labels{of: make([]uint16, len(v.classOf))}
	ofClass := slices.Repeat([]uint16{unlabelled}, len(v.classes))
	for i, class := range v.classes {
		for _, hazard := range class.Hazards {
			if !slices.Contains(l.slugs, hazard) {
				l.slugs = append(l.slugs, hazard)
			}
		}
		if class.Trusted && len(class.Hazards) > 0 {
			ofClass[i] = uint16(slices.Index(l.slugs, class.Hazards[0]))
		}
	}
	l.counts = make([]float64, len(l.slugs))
	var labelled []int
	for doc, class := range v.classOf {
		if l.of[doc] = unlabelled; class != dead && ofClass[class] != unlabelled {
			l.of[doc] = ofClass[class]
			l.counts[l.of[doc]]++
			labelled = append(labelled, doc)
		}
	}
	l.ends = v.endsOf(labelled)
	return l
}

// These were chosen on real fixes, with each case's repository left out. They suit both code and words.
const (
	// leastVote leaves a chance to a hazard whose fixes are all unlike the query.
	leastVote = 0.015
	// crowdDiscount takes back part of what a hazard gains merely from having many fixes.
	crowdDiscount = 0.3
)

// votes gives each hazard's odds, on no fixed scale. A fix votes with the square of its closeness to the query, which
// lets a few close fixes outvote many distant ones.
func (l *labels) votes(closeness func(doc int) float64) map[string]float64 {
	sums := make([]float64, len(l.slugs))
	for doc, hazard := range l.of {
		if hazard != unlabelled {
			vote := closeness(doc)
			sums[hazard] += vote * vote
		}
	}
	odds, most := map[string]float64{}, slices.Max(append(sums, 1e-9))
	for i, slug := range l.slugs {
		odds[slug] = (sums[i]/most + leastVote) / math.Pow(l.counts[i]+2, crowdDiscount)
	}
	return odds
}

// sharesOfBest divides each hazard's odds by the highest.
func sharesOfBest(odds map[string]float64) map[string]float64 {
	highest := 0.0
	for _, o := range odds {
		highest = max(highest, o)
	}
	for slug := range odds {
		odds[slug] /= highest
	}
	return odds
}
