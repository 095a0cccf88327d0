package copysizemismatch

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkLibraryCounts finds a size in bytes where a library's routine counts elements of a wider type.
func checkLibraryCounts(p *rule.Pass, f *rule.Function) {
	for launch := range f.All(ir.Launch) {
		count, unit := launch.Call.Argument("count"), launch.Call.Arg("type").Unconverted()
		if unit.Is(ir.Load) {
			unit = unit.Arg(0)
		}
		if launch.Effect.How != model.Library || count.Value == nil || unit != nil && !unit.Entry().Is(model.WideElement) {
			continue
		}
		if size := f.Measure(count.Value); size.Unit == sym.Bytes && !size.Guessed && size.Cause.Is(ir.Sizeof) &&
			size.Cause.Measured.Bytes() != 1 && slices.Contains(sym.Factors(count.Value), size.Cause) {
			p.Report(launch, "bytes-as-count", rule.Code(count.Node), fmt.Sprintf("`%s` counts elements, but %s is a size in "+
				"bytes: drop %s", launch.Call.Name, rule.Code(count.Node), rule.Code(size.Cause.Node))).AtMost(rule.Medium).
				Offer(func() *repair.Patch { return inElements(size.Cause) })
		}
	}
}
