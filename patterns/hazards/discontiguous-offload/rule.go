// Package discontiguousoffload finds data with gaps that is handed to the device as if it were one run of memory.
package discontiguousoffload

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("discontiguous-offload", rule.EachFunction(check)) }

func check(p *rule.Pass, f *rule.Function) {
	mapped := map[*mem.Object]*ir.Value{}
	for v := range f.All(ir.Map, ir.Copy) {
		switch {
		case v.Is(ir.Copy):
			checkCopy(p, f, v)
		case v.Effect.Clause != nil && v.Effect.How != model.MapUpdate && v.Effect.To != nil:
			checkMapped(p, f, v)
			if o := f.ObjectOf(v.Effect.To); mapped[o] == nil {
				mapped[o] = v
			}
		}
	}
	for _, call := range f.Calls {
		if p.Fortran() && call.Discarded && !call.Entry.Known() || call.Result.Is(ir.Launch) && p.Fortran() ||
			call.Inlined && p.Fortran() {
			checkSlices(p, f, call, mapped)
		}
	}
	checkTensors(p, f)
	checkRows(p, f)
}

func checkMapped(p *rule.Pass, f *rule.Function, v *ir.Value) {
	item, clause := v.Effect.Home, v.Effect.Clause.Text
	if !item.Is(ir.Index) || item.Node != v.Node {
		return
	}
	name := f.ObjectOf(item).Name()
	switch gap, cause := f.GapIn(item); gap {
	case mem.NoGap:
	case mem.PossibleGap:
		message := fmt.Sprintf("%s is contiguous, as `%s` requires, only if %s spans that whole dimension: look up "+
			"the bounds of `%s`", rule.Code(v.Node), clause, rule.Code(cause.Node), name)
		p.Report(v, "mapped-section", name, message).Doubt("The array is larger than the range.")
	default:
		message := fmt.Sprintf("%s leaves gaps, but `%s` maps one run of memory: map the whole array, or restrict "+
			"only its slowest dimension", rule.Code(v.Node), clause)
		r := p.Report(v, "mapped-section", name, message).
			Offer(func() *repair.Patch { return wholeArray(p, v.Node) })
		if gap == mem.LikelyGap {
			r.Assume(rule.Code(cause.Node) + " does not span the whole dimension.")
		}
	}
}

// checkSlices finds a slice with gaps that the compiler packs on the host for a callee that works on the device.
func checkSlices(p *rule.Pass, f *rule.Function, call *ir.Invocation, mapped map[*mem.Object]*ir.Value) {
	for i, arg := range call.Args {
		if !arg.Place.Is(ir.Index) || arg.Place.Rank == 0 || arg.Place.OnDevice() {
			continue
		}
		clause, launches := mapped[f.ObjectOf(arg.Place)], call.Result.Is(ir.Launch)
		if gap, _ := f.GapIn(arg.Place); gap != mem.SureGap ||
			!launches && (clause == nil || clause.ID > arg.Place.ID) {
			continue
		}
		inSight := len(call.Callees) > 0 && i < len(call.Callees[0].Params)
		if inSight && (takesStrides(call.Callees[0].Params[i]) || !launches && !offloads(f, call)) {
			continue
		}
		message := fmt.Sprintf("%s has gaps, so unless `%s` takes it with assumed shape the compiler packs it into a "+
			"temporary on the host, which is not the device's data: gather it on the device, or pass the whole array",
			rule.Code(arg.Node), call.Name)
		r := p.ReportAt(arg.Node, "packed-slice", f.ObjectOf(arg.Place).Name(), message)
		if clause != nil {
			r.Related(clause.Node, "the array is on the device")
		}
		if !inSight {
			r.Assume(fmt.Sprintf("`%s` works on the device, and declares the argument with explicit shape.",
				call.Name)).Needs(call.Name)
		}
	}
}

// takesStrides reports whether a dummy argument has assumed shape, or is no array.
func takesStrides(param *sema.Symbol) bool {
	dims := slices.Concat(param.Var.Dims(), param.Var.Attr("dimension").Items())
	return len(dims) == 0 || dims[0].Is(syntax.Range) && dims[0].Kid(1) == nil && !param.Has("contiguous")
}

func offloads(f *rule.Function, call *ir.Invocation) bool {
	for launch := range f.All(ir.Launch) {
		if launch.Site() == call.Node {
			return true
		}
	}
	return call.Entry.Effect(model.Launch) != nil
}

// checkCopy finds rows that are copied as if they lay as far apart as they are wide.
func checkCopy(p *rule.Pass, f *rule.Function, v *ir.Value) {
	if v.Call == nil || v.Effect.Timing == "" {
		return
	}
	for i, pointer := range []*ir.Value{v.Effect.From, v.Effect.To} {
		if pointer == nil {
			continue
		}
		o := f.ObjectOf(pointer)
		given, padded := v.Call.Arg([]model.Operand{"spitch", "dpitch"}[i]), o.Root.Is(ir.Alloc) &&
			o.Root.Call.Arg("pitch") != nil
		if padded && given != nil && f.Same(given, v.Call.Arg("width")) && given.Find(isOutputOf(o.Root)) == nil {
			message := fmt.Sprintf("the rows of `%s` are padded, but the copy is told that they lie as far apart as "+
				"they are wide", o.Name())
			p.Report(v, "wrong-pitch", o.Name(), message).Related(o.Root.Node, "the rows are padded here")
		}
		if v.Effect.Bytes == nil || !padded && len(f.Target(pointer).Subscripts) > 0 || len(slices.DeleteFunc(sym.Factors(v.Effect.Bytes), sym.MeasuresBytes)) < 2 {
			continue // one row, or a total of unknown make
		}
		pitch, guess := pitchOf(f, v, o)
		if pitch == nil || v.Effect.Bytes.Find(isOutputOf(o.Root)) != nil ||
			f.IsTested(f.Poly(pitch), []string{"==", "!="}) {
			continue
		}
		message := fmt.Sprintf("the rows of `%s` lie %s apart, but `%s` treats them as one run, padding included: "+
			"use a 2D copy that takes the pitch", o.Name(), rule.Quote(pitch), strings.TrimPrefix(v.Call.Name, "."))
		r := p.Report(v, "flat-copy", o.Name(), message).Related(pitch.Node, "the pitch").Assume(guess)
		if size := f.Sizing(o, v); size != nil && cmp.Or(size.Effect.Bytes, size.Effect.Count).Find(func(part *ir.Value) bool { return part == pitch }) == nil || p.InTest(v.Node) != "" {
			r.Doubt(guess)
		}
		return
	}
}

// checkRows finds a kernel that steps through padded rows by their width.
func checkRows(p *rule.Pass, f *rule.Function) {
	if !slices.ContainsFunc(f.Calls, func(call *ir.Invocation) bool { return call.Arg("pitch") != nil }) {
		return
	}
	for kernel := range f.Kernels() {
		for _, e := range f.Elements(kernel) {
			alloc := e.Object.Root
			if !alloc.Is(ir.Alloc) || alloc.Call.Arg("pitch") == nil || alloc.Call.Arg("width") == nil || len(e.Subscripts) != 1 ||
				e.Recast != nil || e.Place.Find(isOutputOf(alloc)) != nil {
				continue
			}
			if slices.ContainsFunc(e.Subscripts[0].Atoms(), func(row *sym.Atom) bool {
				step, _ := e.Subscripts[0].Split(row)
				return row.Counts() && step.Times(f.SizeOf(e.Place.Type)).Equal(f.Poly(alloc.Call.Arg("width")))
			}) {
				p.Report(e.Value, "wrong-pitch", e.Object.Name(), fmt.Sprintf("the rows of `%s` are padded, but %s steps by their "+
					"width: step by the pitch", e.Object.Name(), rule.Code(e.Place.Node))).
					Related(alloc.Node, "the rows are padded here").Assume("The width is not a multiple of the alignment.")
			}
		}
	}
}

func isOutputOf(alloc *ir.Value) func(*ir.Value) bool {
	return func(v *ir.Value) bool { return v.Is(ir.Unknown) && v.Call != nil && v.Call == alloc.Call }
}

// pitchOf returns the distance between a buffer's rows, where that is visibly not the width that is copied.
func pitchOf(f *rule.Function, copied *ir.Value, o *mem.Object) (pitch *ir.Value, guess string) {
	if o.Root.Is(ir.Alloc) && o.Root.Call.Arg("pitch") != nil {
		return o.Root.Call.Arg("pitch").Unconverted().Arg(0), ""
	}
	sides := sym.Factors(copied.Effect.Bytes)
	pads := func(v *ir.Value) bool {
		return v.Text == "+" && slices.ContainsFunc(sides, func(width *ir.Value) bool {
			return !width.Known && sym.Exceeds(f.Poly(v), f.Poly(width))
		})
	}
	isPitch := func(v *ir.Value) bool {
		return !slices.ContainsFunc(sides, func(side *ir.Value) bool { return f.Same(side, v) }) &&
			(pads(v) || f.Suggests(v, model.StrideName) == model.Strong)
	}
	inProduct := func(v *ir.Value) bool {
		if factors := sym.Factors(v); v.Text == "*" && pitch == nil && slices.ContainsFunc(factors, isPitch) {
			pitch = factors[slices.IndexFunc(factors, isPitch)]
		}
		return pitch != nil
	}
	if alloc := f.Sizing(o, copied); alloc != nil {
		cmp.Or(alloc.Effect.Bytes, alloc.Effect.Count).Find(inProduct)
	}
	if uses := f.Uses(o.Root); pitch == nil {
		for _, use := range uses[:min(len(uses), maxUses)] {
			if use.Is(ir.Index) && use.Arg(0) == o.Root {
				use.Arg(1).Find(inProduct)
			}
		}
	}
	if pitch == nil || pads(pitch) {
		return pitch, ""
	}
	return pitch, fmt.Sprintf("`%s` is the distance between the rows, and can be more than their width.",
		sym.NameOf(pitch))
}

// maxUses bounds the search among the uses of one buffer or tensor.
const maxUses = 200
