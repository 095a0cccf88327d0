package index

import (
	"cmp"
	"math"
	"slices"

	"kb/index/internal/segment"
	"kb/index/internal/signature"
	"kb/patterns"
)

// The least likeness that is worth showing: for GPU code, for code that may be, and for other code, which must be
// close to a copy, and the closer the fewer traits it has.
const (
	leastLikeness       = 0.05
	leastHintedLikeness = 0.1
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

// The weights of ranking by example were chosen on real fixes, with each case's repository left out.
var (
	// furtherRepo is what the fixes of a hazard keep in its first, second and later projects. So the head of the list
	// shows the alternatives.
	furtherRepo = [...]float64{1, 0.95, 0.4, 0.25, 0.15}
	// occasionScales weigh a hazard by the odds of the code's occasion for it. The first is for none.
	occasionScales = [...]float64{0.4, 1, 2.1, 2.8}
)

const (
	foundHazardScale = 1.3
	// similarOwnShare is how much a fix's own likeness counts beside the likelihood of its hazard.
	similarOwnShare = 0.1
	// leastBareLikeness is the floor for a fix whose label is automatic, or whose hazard the code gives no occasion for.
	leastBareLikeness = 0.15
	// copyLikeness is that from which a fix ranks by its likeness alone.
	copyLikeness = 0.9
	// A fix stands out from this likeness, if that is also so many times the next one's.
	standOutLikeness, standOutLead = 0.4, 1.5
)

const (
	// recurrenceBonus puts a recurrence above every mere likeness.
	recurrenceBonus = 10

	otherLanguageScale = 0.8
	otherModelScale    = 0.85
	untrustedScale     = 0.9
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
	return c.hits(c.rankSimilar(limit), c.whole(), c.findings)
}

func (c *comparison) rankSimilar(limit int) []ranked {
	traits := c.weigh(c.whole(), statementWeight)
	c.likeness.to(traits, nil)
	c.occasions = patterns.Occasions(c.Statements)
	likelihood := c.likelihoods()
	var list []ranked
	closest := best{limit: 2} // of places in the list
	for hazard, alike := range c.alikeByHazard(max(limit, closest.limit), c.leastLikeness(len(traits))) {
		repos, ofRepo := 0, map[string]float64{}
		for _, r := range alike.sorted() {
			closest.add(len(list), r.score)
			repo := c.class(r.doc).Repo
			if ofRepo[repo]++; ofRepo[repo] == 1 {
				repos++
			}
			kept := furtherRepo[min(repos, len(furtherRepo))-1] / ofRepo[repo]
			score := cmp.Or(likelihood[hazard], r.score) * math.Pow(r.score, similarOwnShare) * kept
			list = append(list, ranked{r.doc, max(score, scoreIf(r.score >= copyLikeness, 1+r.score))})
		}
	}
	// A fix that stands out comes before those that only have a likelier hazard.
	if two := closest.sorted(); len(two) == 2 && two[0].score >= max(standOutLikeness, standOutLead*two[1].score) {
		lead := &list[two[0].doc]
		lead.score = max(lead.score, 1)
	}
	for doc := range c.recurrences {
		list = append(list, ranked{doc, recurrenceBonus + scoreIf(c.class(doc).Trusted, 1) + c.likeness.of(doc)})
	}
	slices.SortFunc(list, byRank)
	return list[:min(len(list), limit)]
}

// likelihoods gives each hazard's chance as a share of the likeliest one's. Each labelled fix votes for its hazard by
// its likeness, and the votes are weighed by the occasion that the code gives for the hazard.
func (c *comparison) likelihoods() map[string]float64 {
	odds := c.labels().votes(func(doc int) float64 { return c.likeness.of(doc) * c.affinity(c.class(doc)) })
	for slug := range odds {
		scale := occasionScales[c.occasions[slug].Odds]
		if c.wasFound(slug) {
			scale = max(scale, 1) * foundHazardScale
		}
		odds[slug] *= scale
	}
	return sharesOfBest(odds)
}

func (c *comparison) wasFound(hazard string) bool {
	return slices.ContainsFunc(c.findings, func(f patterns.Finding) bool { return f.Hazard == hazard })
}

// alikeByHazard returns the most alike fixes above the floor, by their first hazard or "". Recurrences are left out.
func (c *comparison) alikeByHazard(limit int, floor float64) map[string]*best {
	byHazard := map[string]*best{}
	lists, scales := make([]*best, len(c.classes)), make([]float64, len(c.classes))
	for i := range c.classes {
		hazard := cmp.Or(c.classes[i].Hazards...)
		if byHazard[hazard] == nil {
			byHazard[hazard] = &best{limit: limit, floor: floor}
			if !c.wasFound(hazard) && c.occasions[hazard].Odds == 0 {
				byHazard[hazard].floor = max(floor, leastBareLikeness)
			}
		}
		lists[i], scales[i] = byHazard[hazard], c.affinity(&c.classes[i])
	}
	for doc, class := range c.classOf {
		if class == dead {
			continue
		}
		score := c.likeness.of(doc) * scales[class]
		isSure := c.classes[class].Trusted || score > leastBareLikeness
		if isSure && lists[class].wants(score) && !c.recurs(ranked{doc: doc}) {
			lists[class].add(doc, score)
		}
	}
	return byHazard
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
