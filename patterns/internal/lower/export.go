package lower

import (
	"maps"
	"slices"

	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// Export returns what a text offers to those that include it, with the values of its constants and the summaries of
// its functions.
func Export(file *sema.File) *sema.Declarations {
	p, d := newProgram(file), file.Declarations()
	l := newLowerer(p, file.Tree.Root)
	for _, name := range slices.Sorted(maps.Keys(d.Globals)) {
		s := d.Globals[name]
		if value, known := l.resolve(name, s.Var).Constant(); known {
			s.Constant = &value
		}
	}
	// In the order of the text, since what is inlined into one function depends on those before it.
	for _, n := range file.Nodes(syntax.Func) {
		if fn := file.FunctionAt(n); fn.Defined && n.Last-n.ID <= maxSummarised && (p.regionOf(n) != nil || p.mayUseGPU(n)) {
			fn.Summary = p.summary(fn)
		}
	}
	return d.Detached()
}
