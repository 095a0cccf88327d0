// Package sentinelindex finds indices from a table that are used untested, though the text shows that it holds markers.
package sentinelindex

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

func init() { rule.Register("sentinel-index", run) }

// sign is a test for a marker in a table, or a store of one.
type sign struct {
	*ir.Value
	entry *ir.Value
	in    *rule.Function
}

func run(p *rule.Pass) {
	signs := map[string][]sign{}
	for _, f := range p.Functions {
		for kernel := range f.Kernels() {
			checkSearches(p, f, kernel)
			for v := range kernel.All(ir.Binary, ir.Store) {
				if entry := f.MarkerTest(v); entry != nil && !isAsserted(f, v) {
					signs[f.TableOf(entry)] = append(signs[f.TableOf(entry)], sign{v, entry, f})
				} else if stored := v.Arg(1); v.Is(ir.Store) && v.Arg(0).Is(ir.Index) && stored.Known && stored.Int == -1 {
					signs[f.TableOf(v)] = append(signs[f.TableOf(v)], sign{v, nil, f})
				}
			}
		}
	}
	if delete(signs, ""); len(signs) == 0 {
		return
	}
	for _, f := range p.Functions {
		p.StopIfAbandoned()
		for kernel := range f.Kernels() {
			for _, e := range f.Elements(kernel) {
				for _, entry := range mem.Entries(e) {
					if shown := signs[f.TableOf(entry)]; len(shown) > 0 && !isTested(f, entry, e.Value) {
						report(p, f, e, entry, shown)
					}
				}
			}
		}
	}
}

// isAsserted reports whether a test is part of an assertion, which says that the table holds no marker.
func isAsserted(f *rule.Function, test *ir.Value) bool {
	joins := func(use *ir.Value) bool { return use.Is(ir.Binary, ir.Unary, ir.Convert, ir.Phi) }
	return f.Reaches(test, joins, func(use *ir.Value) bool { return use.Entry().Is(model.Asserts) }) != nil
}

// isTested reports whether an access stands under a condition on an entry, or on another one of its table.
func isTested(f *rule.Function, entry, access *ir.Value) bool {
	table := f.At(entry.Arg(0)).Object
	isEntry := func(v *ir.Value) bool { return mem.IsEntry(v) && f.At(v.Arg(0)).Object == table }
	return slices.ContainsFunc(sym.Conditions(access.Guard), func(c sym.Condition) bool { return c.Test.Find(isEntry) != nil })
}

func report(p *rule.Pass, f *rule.Function, e mem.Element, entry *ir.Value, signs []sign) {
	own := slices.IndexFunc(signs, func(s sign) bool { return s.in == f && s.entry != nil && f.Same(s.entry, entry) })
	shown, table := signs[max(own, 0)], f.TableOf(entry)
	evidence := "tests it for one"
	if shown.entry == nil {
		evidence = "stores -1 in it"
	}
	message := fmt.Sprintf("%s goes into this address untested, but `%s` may hold a marker for \"no entry\": line %d %s",
		rule.Quote(entry), table, shown.Node.Line(), evidence)
	r := p.Report(e.Value, "untested-entry", table, message).
		Related(entry.Node, "the index is loaded").Related(shown.Node, "the marker").
		Offer(func() *repair.Patch { return skipMarkers(f, e, entry, shown) })
	isMarkerTest := func(c sym.Condition) bool { return f.MarkerTest(c.Test) != nil }
	if slices.ContainsFunc(sym.Conditions(e.Value.Guard), isMarkerTest) {
		r.Doubt("The entry that is tested around this access does not stand for this one.")
	}
	if r.Assume("Nothing else keeps a marker from this access."); own < 0 {
		r.Doubt(fmt.Sprintf("The entries of `%s` that are read here can be markers too.", table))
	}
}
