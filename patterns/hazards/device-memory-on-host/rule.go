// Package devicememoryonhost finds host code that reads or writes memory that lives on the device.
package devicememoryonhost

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("device-memory-on-host", run) }

func run(p *rule.Pass) {
	rule.EachFunction(check)(p)
	checkMessages(p)
}

func check(p *rule.Pass, f *rule.Function) {
	if f.Declared != nil && slices.Contains(f.Declared.Attrs, "constexpr") { // kernels may call it
		return
	}
	for v := range f.All(ir.Launch, ir.Copy) {
		checkSymbols(p, f, v)
	}
	for v := range f.All(ir.Store, ir.Return) {
		checkKeptSymbol(p, f, v)
	}
	for v := range f.All(ir.Load, ir.Store, ir.Atomic, ir.Copy, ir.Call) {
		var given []*ir.Value
		switch e := v.Effect; {
		case v.OnDevice():
		case v.Is(ir.Load, ir.Store, ir.Atomic):
			checkAccess(p, f, v)
		case v.Is(ir.Call) && v.Call.Self.Is(ir.Index) && !p.Fortran() && !p.Python():
			if array := v.Call.Self.Arg(0); array.TypeOrNil().IsPointer() && f.ResidenceOf(array).Guess == "" {
				checkHandle(p, f, v, array, "host code calls a method of an element of")
			}
		case v.Is(ir.Call):
			if v.Entry().Is(model.FollowsOperands) && v.Arg(0).TypeOrNil().IsPointer() { // and no policy
				given = v.Args[:1]
			} else if !p.Fortran() && p.Suggests(v.Call.Name, model.HostLibrary) != model.NoHint {
				given = v.Args
			}
		case e.How == model.Message || e.Timing != "" || e.How == model.SomeElements || len(v.Call.Callees) > 0:
		case e.From.Is(ir.Load) && p.Fortran():
			if v.Node.Contains(e.From.Node) { // an earlier assignment has copied the element to the host
				given = []*ir.Value{mem.HandleOf(e.From.Arg(0))}
			}
		default:
			given = []*ir.Value{e.From, e.To}
		}
		for _, operand := range given {
			if mem.IsPointer(operand) {
				checkHandle(p, f, v, operand, fmt.Sprintf("`%s` runs on the host and is given", queue.Callee(v.Call)))
			}
		}
	}
}

// checkSymbols finds an array of the device that the host hands to a kernel or a copy by its name.
func checkSymbols(p *rule.Pass, f *rule.Function, use *ir.Value) {
	if use.OnDevice() || use.Call == nil || p.Fortran() || slices.Contains(use.Entry().Params, "symbol") ||
		slices.Contains(model.Words(use.Call.Name), "symbol") {
		return
	}
	for _, arg := range use.Call.Args {
		v := f.ObjectOf(arg.Value).Variable()
		if v != nil && v.Storage == ir.Global && v.Space == model.Device && mem.IsPointer(arg.Value) &&
			!v.Place.Type.IsPointer() && p.Uses("cuda", "hip") {
			p.Report(use, "device-variable", v.Name, fmt.Sprintf("on the host %s is the address of a placeholder for the "+
				"device's variable: ask the runtime for the symbol's address", rule.Code(arg.Node))).At(arg.Node).
				Related(v.Symbol.Var, "declared for the device")
		}
	}
}

// checkKeptSymbol finds the host keeping or returning the address of an array of the device.
func checkKeptSymbol(p *rule.Pass, f *rule.Function, use *ir.Value) {
	pointer := use.Arg(len(use.Args) - 1)
	if use.OnDevice() || p.Fortran() || !mem.IsPointer(pointer) {
		return
	}
	if v := f.ObjectOf(pointer).Variable(); v != nil && v.Storage == ir.Global && v.Space == model.Device && v.Place.Rank > 0 &&
		!pointer.Unconverted().Is(ir.Load) {
		p.Report(use, "device-variable", v.Name, fmt.Sprintf("on the host `%s` is the address of a placeholder for the device's "+
			"variable: ask the runtime for the symbol's address", v.Name)).Related(v.Symbol.Var, "declared for the device").
			Doubt("It is used as a pointer, and not to name the symbol to the runtime.")
	}
}

func checkAccess(p *rule.Pass, f *rule.Function, access *ir.Value) {
	o, handles, verb := f.At(access.Arg(0)).Object, f.Queue.Through(access), "host code writes"
	if access.Is(ir.Load) {
		verb = "host code reads"
	}
	v, lend := o.Variable(), f.Queue.Lender(access, o)
	isNamedToCall := access.Is(ir.Load) && access.Node.Parent.Is(syntax.Call) && !takesValues(p, access.Node.Parent)
	switch {
	case !f.Queue.IsAccess(access), v != nil && (v.Storage == ir.Global && v.Symbol.IsConstant() || v.Symbol.Has("constexpr")):
	case lend != nil && len(handles) > 0 && !isNamedToCall:
		p.Report(access, "lent-address", o.Name(), fmt.Sprintf("%s `%s`, which here stands for its copy on the device",
			verb, o.Name())).Related(lend.Effect.Clause, "makes the name stand for the device's copy")
	case p.Fortran(): // an assignment copies a device array
	case len(handles) > 0:
		for _, handle := range handles {
			checkHandle(p, f, access, handle, verb)
		}
	case v != nil && v.Space == model.Device && !isNamedToCall &&
		!access.Node.Is(syntax.Var, syntax.InitList):
		p.Report(access, "device-variable", v.Name, fmt.Sprintf("%s `%s`, which is declared for the device, "+
			"so it gets only a placeholder that kernels never see", verb, v.Name))
	}
}

// takesValues reports whether a call prints, or is of the language's own library, and so takes no symbol.
func takesValues(p *rule.Pass, call *syntax.Node) bool {
	entry := p.EntryOf(call)
	formats := call.Arg(0).Is(syntax.String) && strings.Contains(call.Arg(0).Source(), "%")
	isStandard := !strings.Contains(strings.TrimPrefix(sema.Name(call), "std::"), "::")
	return !p.Fortran() && (formats || isStandard && entry.Known() && !entry.Guessed && entry.Model == "" && !entry.Is(model.Describes))
}

func checkHandle(p *rule.Pass, f *rule.Function, at, handle *ir.Value, what string) {
	r := f.ResidenceOf(handle)
	if r.Space != model.Device || copiesElements(handle) || asksWhere(at.Guard) || r.Guess != "" && f.Queue.IsHostVariant(at) {
		return
	}
	// An allocation in another function shows the handle's type, and a kernel in the other branch nothing of this one.
	if cause := r.Cause; cause.Is(ir.Alloc) && cause.Effect.To != nil && copiesElements(cause.Effect.To) && r.Guess != "" ||
		cause.OnDevice() && f.Queue.Excludes(cause.Guard, at.Guard) {
		return
	}
	// Smart pointers, small structs and arrays of pointers have such names and uses too.
	place, t := at.Arg(0), handle.Type
	isSmartPointer := place.Is(ir.Index) && place.Node.Is(syntax.Unary) &&
		(!mem.IsPointer(handle) || t.Element().Space() != "")
	isArray := at.Is(ir.Copy) || place.Is(ir.Index) && handle.Rank == 0 &&
		(t == nil || t.Element().Number().Kind != "" || t.IsPointer() && t.Generic)
	if r.Guess != "" && isSmartPointer || r.Named && (!isArray || !f.Queue.QueuesWork()) {
		return
	}
	runner := p.UnseenRunner(at)
	if runner != nil && (r.Doubtful || r.Named) {
		return
	}
	name := queue.Spelling(mem.Start(handle))
	report := p.Report(at, "device-element", cmp.Or(f.ObjectOf(handle).Name(), name),
		fmt.Sprintf("%s `%s`, which lies in device memory", what, name)).Assume(r.Guess).Collapsible()
	if t.API().Model == "kokkos" && t.Find(selectsSpace) == nil && !showsDevice(p) && f.Declared != nil {
		report.Doubt("The file, which has no kernel and no mirror, is built with a GPU as its default space.")
	}
	if r.Doubtful || r.Named {
		report.Doubt(r.Guess).Message += " unless it is managed or pinned; look up how it is allocated"
	}
	if f.Declared != nil && slices.ContainsFunc(f.Declared.Params, func(s *sema.Symbol) bool {
		return s.Name == "" && f.File.TypeOf(s).Space() == model.Host
	}) {
		report.Doubt("This overload for the host is called in a build for a device.")
	}
	if r.Guess != "" && f.Declared != nil && p.Suggests(f.Declared.Name, model.HostName) == model.Strong {
		report.Doubt(fmt.Sprintf("`%s` is called in a build for a device, despite its name.", f.Declared.Name))
	}
	if runner != nil {
		report.Doubt(fmt.Sprintf("%s runs the code that it is given on the host.", rule.Code(runner)))
	}
	if at.Site() != at.Node {
		report.Related(at.Site(), "called here")
	}
	if report.Related(r.Cause.Node, "shows that it is on the device"); f.Declared != nil {
		report.Related(f.Node, "a function of the host")
	}
}

func selectsSpace(e *model.Entry) bool { return e.Space != "" && !e.Is(model.Subscripted) }

// showsDevice reports whether a text launches a kernel or copies between spaces.
func showsDevice(p *rule.Pass) bool {
	return slices.ContainsFunc(p.Functions, func(f *rule.Function) bool { return len(f.Queue.Works()) > 0 })
}

// copiesElements reports whether a handle is a smart one, which no raw pointer was taken from.
func copiesElements(v *ir.Value) bool {
	for !v.Type.API().Is(model.CopiesElements) && !v.Entry().Is(model.CopiesElements) {
		if v.Is(ir.Address) && v.Arg(0).Is(ir.Index) { // that of a smart reference is a smart pointer
			v = v.Arg(0).Arg(0)
			continue
		}
		if v.Is(ir.View) && v.Node.Callee().Has(syntax.Arrow) && !v.Entry().Is(model.GivesRaw) &&
			v.Arg(0).Type.Element().API().Is(model.CopiesElements) {
			return true
		}
		isRaw := v.Is(ir.Convert) && v.Type.IsPointer() ||
			v.Is(ir.View) && (v.Call.Self == nil || v.Arg(0).Is(ir.View) || v.Entry().Is(model.GivesRaw))
		if isRaw || !v.Is(ir.Convert, ir.Binary, ir.View, ir.Load) {
			return false
		}
		v = v.Arg(0)
	}
	return true
}

// asksWhere reports whether a guard depends on where memory lives, other than by finding it on the device.
func asksWhere(guard *ir.Guard) bool {
	return slices.ContainsFunc(sym.Conditions(guard), func(c sym.Condition) bool {
		test := c.Test.Find(func(v *ir.Value) bool { return v.Entry().Is(model.TestsSpace) })
		return test != nil && (!c.Holds || test != c.Test || test.Entry().Space != model.Device)
	})
}
