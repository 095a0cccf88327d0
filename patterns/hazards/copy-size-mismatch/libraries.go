package copysizemismatch

import (
	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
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
		if size := sizeofFactor(f, count.Value); size != nil && size.Measured.Bytes() != 1 {
			written := rule.Code(count.Node)
			reportBytesAsCount(p, launch, written, "`"+launch.Call.Name+"`", written, size)
		}
	}
}
