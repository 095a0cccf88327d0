package asyncbufferlifetime

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/flow"
	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// returned finds a function that returns a pointer into a container which ends with it.
func returned(p *rule.Pass, f *rule.Function) {
	for ret := range f.All(ir.Return) {
		if ret.OnDevice() || p.Python() || !mem.IsPointer(ret.Arg(0)) {
			continue
		}
		view, owner := takenFrom(ret.Arg(0))
		if view == nil || !owner.Is(ir.Var) {
			continue
		}
		o := f.ObjectOf(owner)
		ends := func(v *ir.Value) bool { return v.Is(ir.Free) && v.Node == ret.Node && v.Effect.To == owner }
		if r := f.Residence(o); r.Space != "" && r.Space != model.Host && slices.ContainsFunc(f.Uses(owner), ends) &&
			!f.Queue.IsHandedOver(o) {
			p.Report(ret, "used-after-scope", o.Name(), fmt.Sprintf("this returns a pointer into `%s`, whose memory is freed "+
				"as the function returns: return the container itself", o.Name())).Related(owner.Node, "a local variable").Assume(r.Guess)
		}
	}
}

// moved finds work that is given a pointer which was taken before its container was resized.
func moved(p *rule.Pass, f *rule.Function) {
	for _, w := range f.Queue.Works() {
		for _, use := range w.Uses {
			view, owner := takenFrom(use.Through)
			if view == nil || view.OnDevice() || p.Python() {
				continue
			}
			resize := f.Sizing(use.Object, w.At)
			if resize == nil || resize.Effect.To != owner || !flow.Dominates(view, resize) || f.Queue.Excludes(resize.Guard, w.At.Guard) ||
				slices.ContainsFunc(f.Uses(owner), func(v *ir.Value) bool { return v.Entry().Is(model.Reserves) }) {
				continue
			}
			grows, guess := growth(f, f.Sizing(use.Object, view), resize), "The container grows beyond its capacity."
			if grows == never {
				continue
			}
			name := use.Object.Name()
			r := p.Report(resize, "moved", name, fmt.Sprintf("this may move the elements of `%s`, but the %s at line %d uses "+
				"the pointer that was taken at line %d: take it again", name, w.Noun(), w.Line(), view.Node.Line())).
				Related(view.Node, "the pointer is taken here").Related(w.At.Site(), "used here").Assume(guess, w.Guess)
			if grows == maybe {
				r.Doubt(guess)
			}
		}
	}
}

type answer uint8

const (
	never answer = iota
	maybe
	surely
)

// growth says whether a container gets larger than an earlier Alloc, which may be nil, made it.
func growth(f *rule.Function, before, after *ir.Value) answer {
	size := func(alloc *ir.Value) *ir.Value { return cmp.Or(alloc.Effect.Count, alloc.Effect.Bytes) }
	switch {
	case size(after) == nil, size(after).Unconverted().Text == "-": // what is left after a compaction
		return never
	case before != nil && mem.IsEmpty(before):
		return surely
	case before == nil || size(before) == nil:
		return maybe
	case sym.Exceeds(f.Poly(size(after)), f.Poly(size(before))):
		return surely
	case f.Same(size(after), size(before)), sym.Exceeds(f.Poly(size(before)), f.Poly(size(after))):
		return never
	}
	return maybe
}

// takenFrom returns the View by which a pointer or an element comes from a container, and that container.
func takenFrom(v *ir.Value) (view, owner *ir.Value) {
	for ; v.Is(ir.Convert, ir.Index, ir.Address, ir.Binary, ir.View); v = v.Arg(0) {
		if v.Is(ir.View) {
			view = v
		} else if v.Is(ir.Index) && v.Type.IsPointer() { // the container holds only the pointer
			return nil, nil
		}
	}
	if !v.Is(ir.Var, ir.Field) || v.Type.IsPointer() {
		return nil, nil
	}
	return view, v
}
