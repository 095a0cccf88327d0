package index

import (
	"cmp"
	"context"
	"slices"

	"kb/corpus"
	"kb/index/internal/segment"
	"kb/patterns"
)

// maxRankedFindings bounds the work for a large file. Later findings get the fixes of an earlier one of their kind.
const maxRankedFindings = 16

// maxFullFindings bounds the answer to a flood, most of which is fixes. Later findings list only the first.
const maxFullFindings = 1000

func (c *comparison) closest(ctx context.Context, limit int) ([]Finding, error) {
	found := make([]Finding, len(c.findings))
	first := map[corpus.Cause][]Hit{}
	for i, finding := range c.findings {
		cause := corpus.Cause{Hazard: finding.Hazard, Kind: finding.Kind}
		fixes, known := first[cause]
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i >= maxFullFindings {
			fixes = slices.Clip(fixes[:min(len(fixes), 1)])
		}
		if known && i >= maxRankedFindings {
			found[i] = Finding{Finding: finding, Fixes: fixes}
			continue
		}
		fixes, err := c.fixesOf(finding, limit)
		if err != nil {
			return nil, err
		}
		if found[i] = (Finding{Finding: finding, Fixes: fixes}); !known {
			first[cause] = withoutReasons(fixes[:min(len(fixes), defaultMatchLimit)])
		}
	}
	return found, nil
}

func withoutReasons(hits []Hit) []Hit {
	hits = slices.Clip(slices.Clone(hits))
	for i := range hits {
		hits[i].Reasons = []Reason{}
	}
	return hits
}

// What a fix scores for a finding. Each of the first four outweighs all that follow, and likeness adds less than 1.
const (
	reviewedRecurrenceScore = 32
	sameKindScore           = 16
	trustedScore            = 8
	recurrenceScore         = 4
	usualRepairScore        = 1.5
	sameModelScore          = 1
)

// nearWeight is that of a statement that is only near a finding.
const nearWeight = 0.5

func (c *comparison) fixesOf(finding patterns.Finding, limit int) ([]Hit, error) {
	near, docs := c.around(finding), c.byHazard()[finding.Hazard]
	traits := c.weigh(near, func(s patterns.Statement) float64 {
		if isNamedBy(finding, s) {
			return 1
		}
		return nearWeight
	})
	c.likeness.to(traits, c.endsOf(docs))
	top, usual := best{limit: limit}, c.usualRepair(finding, docs)
	for _, doc := range docs {
		class := c.class(doc)
		cause, relation := relate(class, finding)
		likeness := (leastLikeness + c.likeness.of(doc)) * c.affinity(class)
		if !class.Trusted && class.Hazards[0] != finding.Hazard {
			likeness /= 2
		}
		recurs := c.recurs(ranked{doc: doc})
		top.add(doc, likeness/(1+likeness)+
			scoreIf(recurs && class.Trusted, reviewedRecurrenceScore)+
			scoreIf(relation == SameCause, sameKindScore)+
			scoreIf(class.Trusted, trustedScore)+
			scoreIf(recurs, recurrenceScore)+
			scoreIf(cause.Repair == usual && usual != "", usualRepairScore)+
			scoreIf(cause.Repair == "" && relation == SameCause, usualRepairScore/2)+ // it may be the usual one
			scoreIf(overlap(class.Models, c.models), sameModelScore))
	}
	return c.hits(top.sorted(), near, []patterns.Finding{finding})
}

func scoreIf(holds bool, score float64) float64 {
	if holds {
		return score
	}
	return 0
}

// relate returns the cause of a fix that is closest to one of some findings. The relation is "" where it has none.
func relate(class *segment.Class, findings ...patterns.Finding) (closest corpus.Cause, relation Relation) {
	for _, finding := range findings {
		for _, cause := range class.Causes {
			switch {
			case cause.Hazard != finding.Hazard:
			case cause.Kind == finding.Kind && cause.Kind != "":
				return cause, SameCause
			case relation == "":
				closest, relation = cause, SameHazard
			}
		}
	}
	return closest, relation
}

// usualRepair returns the repair that most trusted fixes made for a finding's kind, or "". Those in the snippet's own
// model count double.
func (c *comparison) usualRepair(finding patterns.Finding, docs []int) (usual string) {
	votes := map[string]float64{}
	for _, doc := range docs {
		class := c.class(doc)
		if cause, relation := relate(class, finding); class.Trusted && relation == SameCause && cause.Repair != "" {
			votes[cause.Repair] += 1 + scoreIf(overlap(class.Models, c.models), 1)
			if cmp.Or(cmp.Compare(votes[cause.Repair], votes[usual]), cmp.Compare(usual, cause.Repair)) > 0 {
				usual = cause.Repair
			}
		}
	}
	return usual
}

func isNamedBy(finding patterns.Finding, s patterns.Statement) bool {
	covers := func(line int) bool { return s.Line <= line && line <= s.EndLine }
	return covers(finding.Line) || slices.ContainsFunc(finding.Related, func(r patterns.Related) bool { return covers(r.Line) })
}
