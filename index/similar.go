package index

import (
	"slices"

	"kb/index/internal/segment"
	"kb/index/internal/signature"
	"kb/patterns"
)

// The least likeness that is worth showing: for GPU code, for code that may be, and for other code, which must be
// close to a copy, and the closer the fewer traits it has.
const (
	leastLikeness       = 0.05
	leastHintedLikeness = 0.15
	leastPlainLikeness  = 0.75
	fewTraits           = 30
)

func (c *comparison) leastLikeness(traits int) float64 {
	switch {
	case c.isGPUCode():
		return leastLikeness
	case c.hintsAtGPU():
		return leastHintedLikeness
	}
	return leastPlainLikeness * (1 + fewTraits/float64(traits+1))
}

// The weights of ranking by example were chosen on the benchmark, with each case's repository left out.
var (
	traitBelief    = belief{smoothing: 3, doubt: 1, sharpness: 1, prior: 0.8}
	similarVariety = variety{sameHazard: 0.9, sameRepo: 0.9}
)

const (
	similarOwnShare = 0.6
	// similarCandidates is how many of the most alike fixes are ranked by their hazards too.
	similarCandidates = 100
	// recurrenceBonus puts a recurrence above every mere likeness.
	recurrenceBonus = 10

	otherLanguageScale = 0.8
	otherModelScale    = 0.85
	untrustedScale     = 0.9
	foundHazardScale   = 1.3
)

// affinity scales a fix's score by what it has in common with the snippet besides code.
func (c *comparison) affinity(class *segment.Class) float64 {
	scale := 1.0
	if !slices.Contains(class.Langs, c.language) {
		scale *= otherLanguageScale
	}
	if len(c.models) > 0 && !overlap(class.Models, c.models) {
		scale *= otherModelScale
	}
	if !class.Trusted {
		scale *= untrustedScale
	}
	return scale
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}

const hostWeight = 0.7

// statementWeight makes the host code around a kernel count less than the kernel and the calls of GPU APIs.
func statementWeight(s patterns.Statement) float64 {
	if s.GPU {
		return 1
	}
	return hostWeight
}

func (c *comparison) similar(limit int) ([]Hit, error) {
	return c.hits(c.rankSimilar(limit), c.whole())
}

func (c *comparison) rankSimilar(limit int) []ranked {
	traits := c.weigh(c.whole(), statementWeight)
	c.likeness.to(traits, nil)
	var found []string
	for _, finding := range c.findings {
		if !slices.Contains(found, finding.Hazard) {
			found = append(found, finding.Hazard)
		}
	}
	scales := make([]float64, len(c.classes))
	for i := range c.classes {
		if scales[i] = c.affinity(&c.classes[i]); overlap(c.classes[i].Hazards, found) {
			scales[i] *= foundHazardScale
		}
	}
	top := best{limit: max(limit, similarCandidates), floor: c.leastLikeness(len(traits))}
	for doc, class := range c.classOf {
		if class != dead {
			top.add(doc, c.likeness.of(doc)*scales[class])
		}
	}
	list := slices.DeleteFunc(top.sorted(), c.recurs)
	c.byLikelihood(list, c.evidenceOf(traits).likelihoods(nil), similarOwnShare)
	c.vary(list, similarVariety)
	for doc := range c.recurrences {
		list = append(list, ranked{doc, recurrenceBonus + c.likeness.of(doc)})
	}
	slices.SortFunc(list, byRank)
	return list[:min(len(list), limit)]
}

// relatedByHazard is what a shared hazard counts for beside the likeness of two fixes' code.
const relatedByHazard = 1

func (v *view) related(own int, outline *signature.Signature, hazards []string, limit int) []ranked {
	var traits []weightedTrait
	for _, trait := range outline.Traits {
		traits = append(traits, weightedTrait{v.holdersOf(trait.Key), float64(trait.Weight) / signature.MaxWeight})
	}
	likeness := v.newLikeness()
	likeness.to(traits, nil)
	top := best{limit: limit, floor: leastLikeness}
	for doc, class := range v.classOf {
		if class == dead || doc == own {
			continue
		}
		score := likeness.of(doc)
		if overlap(v.classes[class].Hazards, hazards) {
			score += relatedByHazard
		}
		top.add(doc, score)
	}
	return top.sorted()
}
