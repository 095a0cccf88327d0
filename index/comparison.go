package index

import (
	"cmp"
	"slices"

	"kb/index/internal/signature"
	"kb/patterns"
)

// comparison is a snippet beside a view.
type comparison struct {
	*view
	*snippet
	// recurrences holds the best one of each document that has any.
	recurrences map[int]recurrence
	// traits holds each trait of the snippet once, and traitsAt lists those of each statement.
	traits   map[uint32]*snippetTrait
	traitsAt [][]*snippetTrait
	likeness *likeness
	// occasions is set once the similar fixes are ranked.
	occasions map[string]patterns.Occasion
}

// snippetTrait is looked up once, however many findings have it near.
type snippetTrait struct {
	patterns.Trait
	holders
	// statements are those that have it, in order.
	statements []int
	// weight is scratch space of weigh.
	weight float64
}

func (v *view) compare(s *snippet) (*comparison, error) {
	c := &comparison{view: v, snippet: s, recurrences: map[int]recurrence{}, likeness: v.newLikeness()}
	// In a large store the two take most of a query's time, and about as long as each other.
	return c, together(c.findRecurrences, c.lookUpTraits)
}

func (c *comparison) findRecurrences() error {
	found, err := c.view.recurrences(c.Code, c.formCandidates(c.Code))
	for _, r := range found {
		if r.Evidence > c.recurrences[r.doc].Evidence {
			c.recurrences[r.doc] = r
		}
	}
	return err
}

func (c *comparison) lookUpTraits() error {
	c.traits, c.traitsAt = make(map[uint32]*snippetTrait, 8*min(len(c.Statements), 1000)), make([][]*snippetTrait, len(c.Statements))
	for i, statement := range c.Statements {
		traits := signature.TraitsOf(statement)
		c.traitsAt[i] = make([]*snippetTrait, len(traits))
		for j, trait := range traits {
			known := c.traits[trait.Key]
			if known == nil {
				known = &snippetTrait{Trait: trait, holders: c.holdersOf(trait.Key)}
				c.traits[trait.Key] = known
			}
			c.traitsAt[i][j], known.statements = known, append(known.statements, i)
		}
	}
	return nil
}

func (c *comparison) recurs(r ranked) bool {
	_, found := c.recurrences[r.doc]
	return found
}

// stretch is the statements from one place up to another.
type stretch struct{ from, to int }

func (c *comparison) whole() stretch { return stretch{0, len(c.Statements)} }

// findingReach is how many statements on each side of a finding describe it.
const findingReach = 20

func (c *comparison) around(finding patterns.Finding) stretch {
	at, _ := slices.BinarySearchFunc(c.Statements, finding.Line, func(s patterns.Statement, line int) int { return s.Line - line })
	return stretch{max(0, at-findingReach), min(len(c.Statements), at+findingReach)}
}

// weigh returns the traits of a stretch, each with the highest weight that a statement's own gives it.
func (c *comparison) weigh(within stretch, weightOf func(patterns.Statement) float64) []weightedTrait {
	var distinct []*snippetTrait
	for i := within.from; i < within.to; i++ {
		weight := weightOf(c.Statements[i])
		for _, trait := range c.traitsAt[i] {
			if trait.weight == 0 {
				distinct = append(distinct, trait)
			}
			trait.weight = max(trait.weight, weight*signature.ClassWeight(trait.Class))
		}
	}
	// Sums of floats hang on their order.
	slices.SortFunc(distinct, func(a, b *snippetTrait) int { return cmp.Compare(a.Key, b.Key) })
	traits := make([]weightedTrait, len(distinct))
	for i, trait := range distinct {
		traits[i], trait.weight = weightedTrait{trait.holders, trait.weight}, 0
	}
	return traits
}

// hits relates each fix to the closest of some findings.
func (c *comparison) hits(list []ranked, within stretch, findings []patterns.Finding) ([]Hit, error) {
	hits := make([]Hit, len(list))
	explainer := &explainer{c, within, make([]float64, within.to-within.from)}
	for i, r := range list {
		hit, err := c.hit(r)
		if err != nil {
			return nil, err
		}
		outline, err := c.outline(r.doc)
		if err != nil {
			return nil, err
		}
		cause, relation := relate(c.class(r.doc), findings...)
		hit.Relation, hit.Kind, hit.Repair = relation, cause.Kind, cause.Repair
		hit.Recurrence, hit.Reasons = c.recurs(r), explainer.reasons(r.doc, outline, relation)
		hits[i] = hit
	}
	return hits, nil
}
