package discontiguousoffload

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// tensors holds what a function does about the layout of its tensors.
type tensors struct {
	*rule.Function
	pass *rule.Pass
	// copies holds the dense copy that was made of a tensor, and checked those whose strides are looked at.
	copies  map[*sym.Atom]*ir.Value
	checked map[*sym.Atom]bool
	// requires is set where some tensor is made or required to be dense.
	requires bool
}

func checkTensors(p *rule.Pass, f *rule.Function) {
	if f.Declared != nil && slices.ContainsFunc(f.Declared.Attrs, func(attr string) bool {
		// By its own name too, whichever module it was imported from.
		return p.Lookup(attr).Is(model.ChecksLayout) ||
			p.Model.Lookup(p.Tree.Language, attr, model.AnyArgs, p.Models()).Is(model.ChecksLayout)
	}) {
		return
	}
	t := &tensors{f, p, map[*sym.Atom]*ir.Value{}, map[*sym.Atom]bool{}, false}
	for v := range f.All(ir.Call) {
		switch entry := v.Entry(); {
		case entry.Is(model.Densifies) && v.Call.Self != nil:
			t.copies[t.identity(v.Call.Self)], t.requires = v, true
		case entry.Is(model.ChecksLayout, model.Stride):
			t.requires = t.requires || entry.Is(model.ChecksLayout)
			for _, tensor := range v.Args {
				t.checked[t.identity(tensor)] = true
			}
		}
	}
	for v := range f.All(ir.View, ir.Launch) {
		switch {
		case v.OnDevice() || v.Call == nil:
		case v.Is(ir.View) && v.Entry().Is(model.RawPointer) && !p.Python():
			t.check(v.Arg(0), v.Node, v.Entry().Is(model.ForWriting))
		case p.Python() && v.Is(ir.Launch) && v.Node.Is(syntax.Launch):
			for _, arg := range v.Call.Args {
				t.check(arg.Value, arg.Node, false)
			}
		}
	}
}

func (t *tensors) identity(tensor *ir.Value) *sym.Atom { return t.Poly(tensor).Atom() }

// check looks at a tensor whose address is taken for a kernel.
func (t *tensors) check(tensor *ir.Value, at *syntax.Node, isOutput bool) {
	tensor = tensor.Unconverted()
	id, name := t.identity(tensor), "`"+sym.NameOf(tensor)+"`"
	if id == nil || t.checked[id] {
		return
	}
	report := func(kind, format string, args ...any) *rule.Report {
		return t.pass.ReportAt(at, kind, sym.NameOf(tensor), fmt.Sprintf(format, args...))
	}
	isGiven := tensor.Is(ir.Var) && tensor.Variable.Storage == ir.Param
	isGradient := isGiven && t.File.Python() && t.Declared.Class != "" && t.Node.Contains(at) &&
		t.File.Suggests(t.Declared.Name, model.GradientName) == model.Strong
	guess := name + " is not always contiguous."
	switch dense := t.copies[id]; {
	case dense != nil && (dense.Frame == nil || dense.Call.Discarded) && dense.Site().Start < at.Start:
		report("original-passed", "%s at line %d returns a dense copy and leaves %s as it was, yet the kernel gets "+
			"the address of %s: pass the copy", rule.Code(dense.Node), dense.Node.Line(), name, name).
			Related(dense.Node, "the dense copy is made here").
			Offer(func() *repair.Patch { return passCopy(dense, tensor, at) })
	case t.keepsStrides(tensor):
		like := tensor.Call.Args[0]
		report("strides-kept", "%s gives %s the strides of %s, which the function takes to have gaps, and the kernel "+
			"gets its address without them: make it from the dense copy", rule.Code(tensor.Node), name, rule.Code(like.Node)).
			At(tensor.Node).Related(t.copies[t.identity(like.Value)].Node, "the dense copy is made here").
			Doubt(rule.Code(like.Node) + " has several dimensions, and is sometimes permuted.")
	case tensor.Is(ir.Call) && tensor.Entry().Is(model.Densifies) && t.isLost(tensor, isOutput):
		report("copy-written", "the kernel writes the dense copy from %s, and nothing copies that back: look up whether "+
			"callers pass strided outputs", rule.Code(tensor.Node)).At(tensor.Node).Related(at, "the kernel gets the copy").
			Doubt("The caller's tensor is not always contiguous.")
	case t.isView(tensor):
		report("strided-view", "%s is a view with strides of its own, and the kernel gets its address without them: "+
			"make it contiguous, or pass its strides", rule.Code(tensor.Node)).
			Related(tensor.Node, "the view is made here").Assume("The view has gaps.")
	case !isGiven:
	case isGradient:
		report("given-tensor", "autograd may hand over %s as a strided or expanded view, and the kernel gets its "+
			"address without strides: make it contiguous first", name).Assume(guess).
			Offer(func() *repair.Patch { return t.dense(tensor, at) })
	case len(t.copies) > 0 && tensor.Variable.Symbol.Has("const") && !isOutput: // an output has mostly just been allocated
		r := report("given-tensor", "the function makes other tensors contiguous but takes the raw pointer of %s as it "+
			"comes: a strided view would be read as if it were dense", name).Assume(guess).
			Offer(func() *repair.Patch { return t.dense(tensor, at) })
		if len(t.copies) < 2 || !t.isOddOne() { // one copy makes no habit
			r.Doubt(guess)
		}
	case t.File.Python() && (len(t.copies) == 0 || !t.isTensor(tensor)):
	case t.requires || len(t.checked) == 0:
		report("given-tensor", "the kernel gets the address of %s with no contiguity step: look up whether every "+
			"caller passes a contiguous tensor", name).Doubt(guess)
	}
}

// keepsStrides reports whether a tensor is made like a given one, of which the function needs a dense copy.
func (t *tensors) keepsStrides(tensor *ir.Value) bool {
	if !tensor.Is(ir.Alloc) || tensor.Call == nil || len(tensor.Call.Args) == 0 || tensor.Call.Arg("like") != tensor.Call.Args[0].Value ||
		strings.Contains(strings.ToLower(tensor.Node.Source()), "contiguous") {
		return false
	}
	like := tensor.Call.Args[0].Value.Unconverted()
	return like.Is(ir.Var) && t.copies[t.identity(like)] != nil
}

// isLost reports whether a kernel writes the dense copy of a parameter, and the function neither returns nor copies it.
func (t *tensors) isLost(dense *ir.Value, isOutput bool) bool {
	given := dense.Call.Self.Unconverted()
	isWrite := func(c queue.Contact) bool { return c.Writes && c.Device }
	if !given.Is(ir.Var) || given.Variable.Storage != ir.Param || t.Declared == nil || t.Node.Body().Has(syntax.Unclosed) ||
		!isOutput && !slices.ContainsFunc(t.Queue.ContactsOf(t.ObjectOf(dense)), isWrite) {
		return false
	}
	passes := func(v *ir.Value) bool {
		return !v.Is(ir.View, ir.Launch) && !v.OnDevice() && !v.Entry().Is(model.Describes)
	}
	return t.Reaches(dense, passes, func(use *ir.Value) bool { return !use.OnDevice() && use.Is(ir.Return, ir.Copy, ir.Store) }) == nil
}

// isOddOne reports whether a function sees to the layout of all the tensors that it is given to read, but for one.
func (t *tensors) isOddOne() bool {
	left := 0
	for _, param := range t.Params {
		id := t.identity(param.Place)
		if param.Place.Type.API().Is(model.Tensor) && param.Symbol.Has("const") && t.copies[id] == nil && !t.checked[id] {
			left++
		}
	}
	return left <= 1
}

// isView reports whether a tensor is a part of another that is cut along a later dimension, or is rearranged.
func (t *tensors) isView(tensor *ir.Value) bool {
	if tensor.Is(ir.Load) {
		tensor = tensor.Arg(0)
	}
	switch {
	case tensor.Is(ir.Field):
		return t.File.Python() && t.File.Lookup("."+tensor.Text).Is(model.Restrides) && tensor.Arg(0) != nil &&
			t.isTensor(tensor.Arg(0))
	case tensor.Is(ir.Index) && tensor.Arg(0).Is(ir.Call): // one of the pieces
		return t.isView(tensor.Arg(0))
	case tensor.Is(ir.Index):
		cuts := func(s *ir.Value) bool {
			return s.Known && s.Text != "none" || s.Is(ir.Section) && cmp.Or(s.Args...) != nil
		}
		return t.File.Python() && tensor.Arg(1).Is(ir.Section) &&
			(tensor.Arg(1).Arg(2) != nil || slices.ContainsFunc(tensor.Args[2:], cuts))
	case !tensor.Is(ir.Call) || !tensor.Entry().Is(model.Restrides):
		return false
	}
	dim := tensor.Call.Arg("dim")
	return !slices.Contains(tensor.Entry().Params, "dim") || dim != nil && len(t.Poly(dim)) > 0
}

// isTensor tells a tensor from a number among the parameters of a Python function.
func (t *tensors) isTensor(v *ir.Value) bool {
	uses := t.Uses(v)
	return slices.ContainsFunc(uses[:min(len(uses), maxUses)], func(use *ir.Value) bool {
		return use.Entry().Is(model.Describes) || use.Is(ir.Field) && t.File.Lookup("."+use.Text).Is(model.Describes)
	})
}
