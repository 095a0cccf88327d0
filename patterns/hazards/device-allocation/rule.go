// Package deviceallocation finds memory that each thread allocates for itself.
package deviceallocation

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("device-allocation", rule.EachFunction(check)) }

func check(p *rule.Pass, f *rule.Function) {
	for kernel := range f.Kernels() {
		k := checker{p, kernel}
		for _, v := range kernel.Values {
			switch {
			case v.Is(ir.Alloc):
				k.allocation(v)
			case v.Is(ir.Call):
				k.call(v)
			case v.Is(ir.Declare) && p.Fortran() && f.Declared == nil && v.Frame == nil: // it may be a dummy argument
			case v.Is(ir.Declare) && v.Variable.Space != model.Shared && v.Variable.Storage == ir.Local,
				v.Is(ir.Var) && v.Node.Parent.Is(syntax.Clause) && v.Variable.Region != nil:
				k.array(v)
			}
		}
	}
}

type checker struct {
	*rule.Pass
	kernel *ir.Region
}

func (k checker) report(n *syntax.Node, kind, variable, format string, args ...any) *rule.Report {
	return k.ReportInKernel(k.kernel, n, kind, variable, fmt.Sprintf(format, args...))
}

// array checks a declaration, or the copy that a private clause makes.
func (k checker) array(v *ir.Value) {
	switch name, extent := v.Variable.Name, runTimeExtent(v.Variable, v.Frame); {
	case extent == "", v.Variable.Symbol.Has("pointer"):
	case !k.Fortran() && slices.ContainsFunc(v.Variable.Dims, readsField): // a static constant, or it would not compile
	case v.Is(ir.Declare):
		k.report(v.Node, "run-time-array", name, "the size of `%s` depends on `%s`, so every thread must allocate it "+
			"at run time", name, extent).AtMost(rule.Medium)
	default:
		k.report(v.Node, "private-array", name, "every thread or gang gets its own `%s`, whose size depends on `%s`: "+
			"check that your compilers can allocate that, and that all copies fit", name, extent).
			Doubt("The copies are too large for the device's stack or heap.").
			Related(v.Region().Node.Body().Clause(v.Node.Parent.Text), "the same for the other programming model")
	}
}

func (k checker) allocation(v *ir.Value) {
	switch {
	case v.Effect.Space == model.Shared || v.Effect.Space == model.Private || v.Guess != "":
	case v.Node.Is(syntax.New) && v.Effect.Count == nil && !k.Uses("sycl"):
		// This is the usual way to make an object whose virtual functions work on the device.
		k.report(v.Node, "heap", v.Name, "%s takes from the small device heap: check that only a few threads run it, and "+
			"that every backend in use has a heap", rule.Code(v.Node)).Doubt("Many threads run it.")
	case v.Effect.How != model.Container:
		k.heap(v)
	case !v.Call.Node.Callee().Is(syntax.Member) && owns(v): // a resize is the fault of the declaration
		k.container(v)
	}
}

// owns tells a container that allocates from one that is empty or refers to memory that it is given.
func owns(alloc *ir.Value) bool {
	call := alloc.Call
	switch {
	case call.Entry.Is(model.Subscripted): // a view with a label
		return len(call.Args) > 0 && call.Args[0].Value.Unconverted().Node.Is(syntax.String)
	case call.Entry.Is(model.InDefaultArena):
		return len(call.Args) == slices.Index(call.Entry.Params, "allocator")
	case alloc.Effect.Space == model.Host: // a second template argument is the length of someone else's vector
		return len(call.Templates) < 2
	}
	return len(call.Args) > 0
}

func (k checker) container(v *ir.Value) {
	name, subject := v.Node.Text, "`"+v.Node.Text+"`"
	if !v.Node.Is(syntax.Var) {
		name, subject = v.Call.Name, rule.Code(v.Node)
	}
	k.report(v.Node, "container", name, "%s is a `%s`, which allocates with host-only code when it is made on the device",
		subject, v.Call.Name)
}

func (k checker) heap(v *ir.Value) {
	if k.Uses("sycl") && !k.Uses("cuda", "hip") {
		k.report(v.Node, "heap", v.Name, "%s allocates in a SYCL kernel, which has no heap", rule.Code(v.Node))
		return
	}
	r := k.report(v.Node, "heap", v.Name, "%s allocates in every thread that runs it: the device heap is small, "+
		"and some backends have none", rule.Code(v.Node)).AtMost(rule.Medium)
	if v.Entry().Guessed {
		r.Assume(fmt.Sprintf("`%s` allocates, as its name suggests.", v.Call.Name))
	}
}

func (k checker) call(v *ir.Value) {
	switch entry := v.Entry(); {
	case entry.Is(model.Allocates) && entry.Effect(model.Alloc) == nil && v.Node.Is(syntax.Var):
		k.container(v)
	case entry.Is(model.Allocates) && entry.Effect(model.Alloc) == nil:
		k.heap(v)
	// The compiler spreads an array statement directly in a compute region over the threads.
	case entry.Is(model.ArrayTemporary) && !v.Node.Parent.Is(syntax.Var) &&
		(k.kernel.Kind != ir.Offloaded || len(v.Region().Axes) > 0):
		k.report(v.Node, "array-temporary", v.Call.Name, "%s may need a temporary array in every thread: look for an "+
			"allocation in the compiler's report", rule.Code(v.Node)).Doubt("The compiler cannot do without the temporary.")
	}
}

// runTimeExtent names the variable that an array's size depends on, or returns "".
func runTimeExtent(array *ir.Variable, frame *ir.Frame) string {
	for _, dim := range array.Dims {
		if name := varying(dim, 0); name != "" {
			return name
		}
	}
	if frame == nil || array.Symbol == nil || !frame.Callee.Contains(array.Symbol.Var) {
		return ""
	}
	// The callee is compiled for any argument, though this caller gives a constant.
	for _, dim := range array.Symbol.Var.Dims() {
		for _, param := range frame.Params {
			if dim.Is(syntax.Name) && dim.Text == param.Symbol.Name && param.Symbol.Type != nil &&
				!sema.IsTemplateParameter(param.Symbol.Type.Name, param.Symbol.Var) {
				return dim.Text
			}
		}
	}
	return ""
}

func readsField(dim *ir.Value) bool {
	return dim.Find(func(v *ir.Value) bool { return v.Is(ir.Field) }) != nil
}

const maxDepth = 6

func varying(v *ir.Value, depth int) string {
	switch {
	case v == nil || v.Known || depth > maxDepth:
	case v.Is(ir.Var) && v.Type != nil && !v.Type.Generic: // a type that a template picks may hold a constant
		if s := v.Variable.Symbol; s != nil && !s.Has("constexpr", "parameter") &&
			(v.Variable.Storage == ir.Param || !s.IsConstant() && !s.Has("static")) {
			return v.Name
		}
	case v.Is(ir.Select): // a template argument may choose between a constant and a variable
		return varying(v.Arg(0), depth+1)
	case v.Is(ir.Binary, ir.Unary, ir.Convert, ir.Load, ir.Field) || v.Is(ir.Call) && v.Call.Self == nil &&
		v.Entry().Is(model.Describes) && isOpen(v.Arg(0)):
		for _, arg := range v.Args {
			if name := varying(arg, depth+1); name != "" {
				return name
			}
		}
	}
	return ""
}

func isOpen(array *ir.Value) bool {
	return array.Is(ir.Var) && slices.ContainsFunc(array.Variable.Dims, func(dim *ir.Value) bool {
		return dim == nil || varying(dim, maxDepth-1) != ""
	})
}
