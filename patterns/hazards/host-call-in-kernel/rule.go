// Package hostcallinkernel finds device code that calls what exists only on the host.
package hostcallinkernel

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("host-call-in-kernel", run) }

// unmarked holds the findings on callees without a marker, by the function that calls them.
type unmarked map[*syntax.Node][]*rule.Report

// minHabit is the number of functions with such calls from which they are the text's style, and no slip.
const minHabit = 4

func run(p *rule.Pass) {
	calls := unmarked{}
	for _, f := range p.Functions {
		check(p, f, calls)
	}
	if len(calls) < minHabit {
		return
	}
	for _, reports := range calls {
		for _, r := range reports {
			r.Doubt("The build does not compile unmarked functions for the device, as a run-time compiler can.")
		}
	}
}

func check(p *rule.Pass, f *rule.Function, calls unmarked) {
	// Calls that were inlined or became arithmetic have no instruction, so their nodes tell where they run.
	kernels := map[*syntax.Node]*ir.Region{}
	for kernel := range f.Kernels() {
		for _, v := range kernel.Values {
			if v.Call != nil {
				kernels[v.Call.Node] = kernel
			}
			if v.Frame != nil && (kernel.Launch == nil || v.Frame != kernel.Launch.Frame) && !v.Frame.Callee.Contains(kernel.Node) {
				kernels[v.Frame.Call] = kernel
			}
			checkValue(p, kernel, v)
		}
	}
	for _, call := range f.Calls {
		if kernel := kernels[call.Node]; kernel != nil && !call.Entry.Is(model.Portable) {
			site{p, kernel, call, calls}.check()
		}
	}
}

func checkValue(p *rule.Pass, kernel *ir.Region, v *ir.Value) {
	switch stream := v.Arg(0); {
	case v.Is(ir.Throw) && !p.Python(): // Triton kernels raise in branches that the compiler drops
		p.ReportInKernel(kernel, v.Node, "exception", "throw", "device code has no exceptions, so it cannot throw")
	case v.Is(ir.Binary) && (v.Text == "==" || v.Text == "!=") && slices.ContainsFunc(v.Args, site{Pass: p, kernel: kernel}.isHostObject) &&
		!v.Arg(0).Known && !v.Arg(1).Known:
		p.ReportInKernel(kernel, v.Node, rule.HostOnly, v.Text, rule.Code(v.Node)+" compares objects that only host code can use").
			AtMost(rule.Medium)
	case v.Is(ir.Binary) && v.Text == "<<" && stream.Is(ir.Var) && stream.Entry().Is(model.HostOnly):
		p.ReportInKernel(kernel, v.Node, rule.HostOnly, stream.Name, fmt.Sprintf("`%s` exists only on the host", stream.Name))
	}
}

// site is a call in device code.
type site struct {
	*rule.Pass
	kernel   *ir.Region
	call     *ir.Invocation
	unmarked unmarked
}

// report starts the message with the callee.
func (s site) report(kind, message string) *rule.Report {
	name := "`" + s.call.Name + "`"
	if callee := s.call.Node.Callee(); callee != nil {
		name = rule.Code(callee)
	}
	return s.ReportInKernel(s.kernel, s.call.Node, kind, s.call.Name, name+" "+message)
}

func (s site) check() {
	call, entry := s.call, s.call.Entry
	switch {
	case s.Fortran() && call.Self != nil:
		// The host evaluates the bounds of the loops that it spreads.
		inBounds := call.Node.Parent.Is(syntax.Do) && s.kernel.Kind == ir.Offloaded && !call.Discarded
		if (call.Discarded || len(call.Args) == 0) && !inBounds {
			s.report("virtual", "is a type-bound call, which several compilers cannot make on the device: call the "+
				"procedure by its own name, or before the region").Assume("The code is built with such a compiler.")
		}
	case call.Node.Callee().Has(syntax.Arrow) && slices.ContainsFunc(call.Callees, isVirtual):
		s.checkVirtual()
	case slices.ContainsFunc(call.Callees, s.mayRunOnDevice) || s.IsOffloaded(call.Name) || s.isNamesake():
	case strings.HasPrefix(call.Name, ".") && call.Self != nil && len(call.Callees) == 0 && s.isHostObject(call.Self):
		s.report(rule.HostOnly, fmt.Sprintf("goes through a `%s`, which only host code can use", call.Self.Type.Name)).
			AtMost(rule.Medium)
	case entry.Is(model.HostOnly) && call.Self != nil && !s.Lookup(sema.Name(call.Node)).Is(model.HostOnly):
		// Only what made its object is the host's.
	case entry.Is(model.HostOnly) && (call.Discarded || !s.Fortran()):
		if !entry.Guessed {
			s.report(rule.HostOnly, "has no device version")
			return
		}
		s.report(rule.HostOnly, "most likely has no device version").
			Assume(fmt.Sprintf("`%s` prints, throws or uses the host's libraries, as its name suggests.", call.Name))
	case entry.Is(model.SomeCompilers):
		s.checkSupport()
	case entry.Is(model.HostConstexpr) && !s.FindsDeviceCode(s.kernel) && s.Class(call.Name) == nil:
		s.report("host-constexpr", "is host code: check that CUDA builds pass `--expt-relaxed-constexpr`, or use the "+
			"programming model's own").Doubt("The build has no relaxed constexpr rules.")
	case len(call.Callees) > 0 && !s.FindsDeviceCode(s.kernel):
		s.checkUnmarked()
	}
}

// isHostObject reports whether a value is a container or smart pointer of the host, and was not made in the kernel.
func (s site) isHostObject(v *ir.Value) bool {
	api := v.Type.API()
	isOwner := len(api.Ends) > 0 && api.Effect(model.Alloc) != nil && !api.Is(model.Subscripted, model.InDefaultArena) &&
		(api.Space != "" || api.Model == "amrex") && api.Ends[0].Do == model.Free
	isOutside := !v.Unconverted().Is(ir.Var) || v.Unconverted().Variable.Region == nil
	return (isOwner || api.Is(model.HoldsHostObject) || api.Model == "amrex" && api.Is(model.HoldsParts)) && !api.Guessed && isOutside && v.Rank == 0 && !s.FindsDeviceCode(s.kernel) &&
		s.kernel.Kind != ir.Offloaded && s.Class(v.Type.Name) == nil
}

func isVirtual(fn *sema.Function) bool { return slices.Contains(fn.Attrs, "virtual") }

// checkVirtual leaves alone an object that the kernel picks from a table: its author has thought of this.
func (s site) checkVirtual() {
	switch object := s.call.Self.Unconverted(); {
	case s.Uses("sycl") && !s.Uses("cuda", "hip"):
		s.report("virtual", "is virtual, and SYCL kernels cannot make virtual calls")
	case object.Is(ir.Alloc) && !object.OnDevice() && object.Node.Is(syntax.New):
		s.report("virtual", "is virtual, and the table of an object that the host made holds host addresses").
			Related(object.Node, "made on the host")
	case object.Is(ir.Var) && s.kernel.Kind != ir.DeviceFunction:
		s.report("virtual", "is virtual: check that the object was constructed on the device, or its table holds host "+
			"addresses").Doubt("The object was constructed on the host.")
	}
}

// isNamesake reports whether the callee is in a namespace that the model does not know, as in mylib::rand, or shares its
// name with a class of the project, as no function of the C library can.
func (s site) isNamesake() bool {
	namespace, _, qualified := strings.Cut(strings.TrimPrefix(s.call.Name, "::"), "::")
	listed := s.Lookup(syntax.BaseName(s.call.Name))
	return listed.Is(model.HostOnly) && !listed.Guessed &&
		(qualified && !s.Model.HasNamespace(namespace) || !qualified && s.Class(s.call.Name) != nil)
}

func (s site) checkSupport() {
	format := slices.Index(s.call.Entry.Params, "format")
	if given := s.call.Node.Arg(format); given != nil && given.Text != "*" {
		s.report(rule.HostOnly, "is formatted output, which needs the host's Fortran runtime").AtMost(rule.Medium)
		return
	}
	s.report("some-compilers", "works on the device only with some compilers, in its simplest form: check yours").
		Doubt("The code is built with a compiler that lacks it.")
}

func (s site) mayRunOnDevice(fn *sema.Function) bool {
	side := s.Side(fn)
	takesHandle := slices.ContainsFunc(fn.Params, func(p *sema.Symbol) bool { return s.TypeOf(p).API().Group != "" })
	return side != "" && side != model.OnHost || takesHandle || slices.Contains(fn.Attrs, "constexpr") ||
		!s.Fortran() && s.MayBeMarked(fn.Attrs)
}

// checkUnmarked reports a callee whose declarations in sight are all for the host.
func (s site) checkUnmarked() {
	callee, listed := s.call.Callees[0], s.Lookup(s.call.Name)
	switch {
	case listed.Known() && !listed.Guessed && s.call.Self == nil: // the library's overload may be meant
	case s.call.Name != syntax.BaseName(s.call.Name) && callee.Class == "": // and so may another namespace's
	case s.isOfLibrary(s.call.Self.TypeOrNil()): // or another class of that name
	case s.Fortran() || s.kernel.Kind == ir.Offloaded:
		r := s.report("unmarked-callee", "has no `routine` or `declare target` directive, so it may not be compiled for "+
			"the device").Related(callee.Node, "declared without the directive").AtMost(rule.Medium)
		if callee.Defined && (callee.Node != nil || !s.Fortran()) { // a module is another file, and a header is not
			r.Doubt("A compiler in use does not add the directive by itself within one file.")
		}
	case s.call.Inlined, s.kernel.AlsoHost && s.kernel.Kind == ir.DeviceFunction && s.call.Self != nil:
	case callee.Node != nil || s.call.Self != nil:
		r := s.report("unmarked-callee", "is not marked for the device").Related(callee.Node, "declared for the host only").
			Assume(fmt.Sprintf("`%s` has no device overload that kb cannot see.", callee.Name))
		caller := s.call.Node.Enclosing(syntax.Func)
		if s.kernel.Kind == ir.DeviceFunction {
			s.unmarked[caller] = append(s.unmarked[caller], r)
		} else if caller != nil && caller.Text == callee.Name {
			r.Doubt(fmt.Sprintf("The kernel does not mean another `%s`, for one element.", callee.Name))
		}
	}
}

func (s site) isOfLibrary(t *sema.Type) bool {
	namespace, _, qualified := strings.Cut(t.String(), "::")
	return qualified && s.Model.HasNamespace(namespace)
}
