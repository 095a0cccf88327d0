package index

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"kb/index/internal/segment"
	"kb/index/internal/words"
	"kb/patterns"
)

// filtersOf returns those of a query's fields. Unlike typed text, a field may be refused.
func filtersOf(q Query) ([]words.Filter, error) {
	if _, err := patterns.ParseLanguage(q.Lang); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadQuery, err)
	}
	filters := []words.Filter{{Key: "hazard", Value: q.Hazard}, {Key: "model", Value: q.Model}, {Key: "repo", Value: q.Repo}, {Key: "lang", Value: q.Lang}}
	return slices.DeleteFunc(filters, func(f words.Filter) bool { return strings.TrimSpace(f.Value) == "" }), nil
}

// partFilters returns the filters that have a key, and the others.
func partFilters(filters []words.Filter, key string) (with, others []words.Filter) {
	for _, filter := range filters {
		if filter.Key == key {
			with = append(with, filter)
		} else {
			others = append(others, filter)
		}
	}
	return with, others
}

// admits reports whether a class passes all filters. Values parted by commas are alternatives.
func admits(filters []words.Filter, class *segment.Class) bool {
	for _, filter := range filters {
		has := func(value string) bool { return hasValue(class, filter.Key, strings.ToLower(strings.TrimSpace(value))) }
		if slices.ContainsFunc(strings.Split(filter.Value, ","), has) == filter.Negated {
			return false
		}
	}
	return true
}

func hasValue(class *segment.Class, key, value string) bool {
	switch key {
	case "hazard":
		return slices.Contains(class.Hazards, value)
	case "model":
		return slices.Contains(class.Models, value)
	case "lang":
		language, _ := patterns.ParseLanguage(value) // no fix has the language ""
		return slices.Contains(class.Langs, string(language))
	}
	repo := strings.ToLower(class.Repo)
	return value == repo || value == path.Base(repo) || value == path.Dir(repo)
}

// unmet holds those values of some filters, each as a filter of its own, that nothing has been seen to have.
// Such a value is likely mistyped. Only what is stored can tell, since teams have hazards of their own.
type unmet []words.Filter

func valuesOf(filters []words.Filter) (values unmet) {
	for _, filter := range filters {
		for value := range strings.SplitSeq(filter.Value, ",") {
			single := words.Filter{Key: filter.Key, Value: strings.ToLower(strings.TrimSpace(value))}
			if single.Value != "" && len(values) < maxUnmet && !slices.Contains(values, single) {
				values = append(values, single)
			}
		}
	}
	return values
}

// maxUnmet bounds the work and the notice for a query of countless filters.
const maxUnmet = 20

func (u *unmet) see(class *segment.Class) {
	*u = slices.DeleteFunc(*u, func(f words.Filter) bool { return hasValue(class, f.Key, f.Value) })
}

// notice takes the name of what was searched, and for each key the values to suggest.
func (u unmet) notice(thing string, known Facets) string {
	var sentences []string
	for _, f := range u {
		sentence := fmt.Sprintf("No %s has %s:%s.", thing, f.Key, clipped(f.Value, 100))
		var like []string
		part := strings.NewReplacer("_", "-", " ", "-").Replace(f.Value)
		for _, c := range map[string][]Count{"hazard": known.Hazard, "model": known.Model, "repo": known.Repo, "lang": known.Lang}[f.Key] {
			if len(like) < 3 && strings.Contains(strings.ToLower(c.Value), part) {
				like = append(like, c.Value)
			}
		}
		if len(like) > 0 {
			sentence += " Did you mean " + strings.Join(like, " or ") + "?"
		}
		sentences = append(sentences, sentence)
	}
	return strings.Join(sentences, " ")
}

// unmetNotice names the values of the filters that no fix has.
func (k *KB) unmetNotice(ctx context.Context, filters []words.Filter) (notice string, err error) {
	err = k.indexer.read(ctx, func(v *view) error {
		values := valuesOf(filters)
		for i := 0; i < len(v.classes) && len(values) > 0; i++ {
			if v.counts[i] > 0 {
				values.see(&v.classes[i])
			}
		}
		if len(values) > 0 {
			notice = values.notice("fix", v.facets(v.counts))
		}
		return nil
	})
	return notice, err
}

// tally counts values.
type tally map[string]int

func (t tally) add(count int, values ...string) {
	for _, value := range values {
		if value != "" && count > 0 {
			t[value] += count
		}
	}
}

func (t tally) sorted() []Count {
	counts := make([]Count, 0, len(t))
	for _, value := range slices.Sorted(maps.Keys(t)) {
		counts = append(counts, Count{value, t[value]})
	}
	slices.SortStableFunc(counts, func(a, b Count) int { return cmp.Compare(b.Count, a.Count) })
	return counts
}

// folded joins the values that differ only in letter case, under the commonest spelling.
func (t tally) folded() tally {
	joined, spellings := tally{}, map[string]string{}
	for _, count := range t.sorted() {
		key := strings.ToLower(count.Value)
		spellings[key] = cmp.Or(spellings[key], count.Value)
		joined[spellings[key]] += count.Count
	}
	return joined
}

// facets takes the number of hits in each class.
func (v *view) facets(counts []int) Facets {
	hazards, models, repos, languages := tally{}, tally{}, tally{}, tally{}
	for i, count := range counts {
		if count == 0 {
			continue
		}
		class := &v.classes[i]
		hazards.add(count, class.Hazards...)
		models.add(count, class.Models...)
		repos.add(count, class.Repo)
		languages.add(count, class.Langs...)
	}
	repos = repos.folded()
	return Facets{Hazard: hazards.sorted(), Model: models.sorted(), Repo: repos.sorted(), Lang: languages.sorted()}
}

// Stats counts the fixes.
func (k *KB) Stats(ctx context.Context) (Stats, error) {
	var stats Stats
	err := k.indexer.read(ctx, func(v *view) error {
		stats = Stats{Fixes: v.size, Facets: v.facets(v.counts), ModelsByHazard: map[string][]Count{}}
		models := map[string]tally{}
		for _, hazard := range stats.Facets.Hazard {
			models[hazard.Value] = tally{}
		}
		for i, class := range v.classes {
			if class.HasCode {
				stats.WithCode += v.counts[i]
			}
			if class.CanSync {
				stats.Unsynced += v.counts[i]
			}
			if !class.Trusted {
				stats.Unreviewed += v.counts[i]
			}
			for _, hazard := range class.Hazards {
				models[hazard].add(v.counts[i], class.Models...)
			}
		}
		for hazard, counts := range models {
			stats.ModelsByHazard[hazard] = counts.sorted()
		}
		return nil
	})
	return stats, err
}
