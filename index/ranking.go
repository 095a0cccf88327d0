package index

import (
	"cmp"
	"math"
	"slices"

	"kb/index/internal/segment"
)

// ranked is a document and its score.
type ranked struct {
	doc   int
	score float64
}

func byRank(a, b ranked) int { return cmp.Or(cmp.Compare(b.score, a.score), a.doc-b.doc) }

// best keeps the highest of many scores without sorting them all.
type best struct {
	limit int
	items []ranked
	floor float64
}

// wants is cheap enough to be asked of every document.
func (b *best) wants(score float64) bool { return score > b.floor }

func (b *best) add(doc int, score float64) {
	if !b.wants(score) {
		return
	}
	if b.items = append(b.items, ranked{doc, score}); len(b.items) > 2*b.limit {
		b.floor = b.sorted()[b.limit-1].score
	}
}

func (b *best) sorted() []ranked {
	slices.SortFunc(b.items, byRank)
	b.items = b.items[:min(len(b.items), b.limit)]
	return b.items
}

// byLikelihood reorders a sorted list by a geometric mean of each fix's own score and of how likely its hazard is.
func (v *view) byLikelihood(list []ranked, likelihood map[string]float64, ownShare float64) {
	if len(list) == 0 {
		return
	}
	top := list[0].score
	for i, r := range list {
		own, support := r.score/top, 0.0
		hazards := likelyHazards(v.class(r.doc))
		for _, hazard := range hazards {
			support = max(support, likelihood[hazard])
		}
		if len(hazards) == 0 {
			support = own * own / 2 // with no hazard, a fix has only its own score to speak for it
		}
		list[i].score = top * math.Pow(own, ownShare) * math.Pow(support, 1-ownShare)
	}
	slices.SortFunc(list, byRank)
}

// likelyHazards leaves out the classifier's second guesses.
func likelyHazards(class *segment.Class) []string {
	if class.Trusted {
		return class.Hazards
	}
	return class.Hazards[:min(1, len(class.Hazards))]
}

// variety is how much of its score a fix keeps for each one above it with the same hazard, and with the same repository too.
type variety struct{ sameHazard, sameRepo float64 }

// vary reorders a list so that its head shows several hazards and projects, not ten fixes of one.
func (v *view) vary(list []ranked, keep variety) {
	type group struct{ hazard, repo string }
	hazards, groups := map[string]float64{}, map[group]float64{}
	for i, r := range list {
		class := v.class(r.doc)
		if len(class.Hazards) == 0 {
			continue
		}
		g := group{class.Hazards[0], class.Repo}
		ofHazard, ofGroup := cmp.Or(hazards[g.hazard], 1), cmp.Or(groups[g], 1)
		list[i].score *= max(ofHazard*ofGroup, leastKept)
		hazards[g.hazard], groups[g] = ofHazard*keep.sameHazard, ofGroup*keep.sameRepo
	}
	slices.SortFunc(list, byRank)
}

// leastKept stops the many good fixes of one hazard from sinking below poor ones of others.
const leastKept = 0.1

func rounded(score float64) float64 { return math.Round(score*1e4) / 1e4 }
