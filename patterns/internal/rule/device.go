package rule

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// HostOnly is the kind of a finding on a function or stream that has no device version.
const HostOnly = "host-only"

// ReportInKernel adds a finding on code that is wrong only because a GPU runs it. So it is no surer than that the
// kernel is built for a GPU and launched there, with the node in it.
func (p *Pass) ReportInKernel(kernel *ir.Region, n *syntax.Node, kind, variable, message string) *Report {
	r := p.ReportAt(n, kind, variable, message).Related(kernel.Node, "this code runs on the device").Doubt(kernel.Guess)
	if kernel.Node.Contains(n) {
		r.within = kernel.Node
	}
	switch {
	case kernel.Kind == ir.Fragment:
		r.Assume("The code runs on the device, as its thread indices or barriers suggest.")
	case kernel.AlsoHost && kernel.Kind == ir.DeviceFunction:
		guess := fmt.Sprintf("The code at line %d, which is compiled for both sides, is called on the device.",
			kernel.Node.Line())
		if r.Assume(guess); isPlaceholder(kernel.Node) {
			r.Doubt(guess)
		}
	case kernel.AlsoHost && kernel.Launch != nil:
		if r.Assume(kernel.Launch.Guess); kernel.Launch.Call != nil {
			r.Doubt(p.namedForHost(kernel.Launch.Call))
		}
	}
	// What stands under a negated or a foreign macro is often the CPU's variant, and output a debugging aid.
	if condition := p.openCondition(kernel, n); condition != "" {
		guess := fmt.Sprintf("Some GPU build has `%s`.", condition)
		isSetting := strings.ContainsAny(condition, "=<>") // such as the number of dimensions
		if r.Assume(guess); strings.Contains(condition, "!") || kind == HostOnly || !isSetting && !p.namesGPU(condition) {
			r.Doubt(guess)
		}
	}
	r.Doubt(p.GuessOfMacro(n))
	if kernel.AlsoHost && p.isEnabledForHost(n.Enclosing(syntax.Func)) {
		r.Doubt("The `enable_if` of this overload lets a GPU choose it, despite its words.")
	}
	for up := n.Enclosing(syntax.Call); up != nil && kernel.Node.Contains(up); up = up.Enclosing(syntax.Call) {
		if entry := p.EntryOf(up); entry.Is(model.Asserts) && entry.Guessed && !up.Arg(0).Contains(n) {
			r.Doubt(fmt.Sprintf("%s evaluates its message on the device.", Code(up.Callee())))
		}
	}
	for up := n.Enclosing(syntax.If); up != nil && kernel.Node.Contains(up); up = up.Enclosing(syntax.If) {
		if up.Has(syntax.Constant) {
			r.Assume(fmt.Sprintf("Some GPU build takes this branch of the `if constexpr` at line %d.", up.Line()))
		}
	}
	return r
}

// isEnabledForHost reports whether a function's signature keeps it to a backend that is named like the CPU's. It reads
// the text, since the tree has no trailing result types.
func (p *Pass) isEnabledForHost(function *syntax.Node) bool {
	body := function.Body()
	if body == nil || body.Start < function.Start {
		return false
	}
	_, condition, _ := strings.Cut(function.Tree.Source[function.Start:body.Start], "enable_if")
	condition, _, _ = strings.Cut(condition, "(")
	condition = condition[:strings.LastIndex(condition, ">")+1]
	return !strings.Contains(condition, "!") && slices.ContainsFunc(model.Words(condition), func(word string) bool {
		return p.Suggests(word, model.HostName) != model.NoHint
	})
}

// namesGPU reports whether the condition of an #if has a word for a device or its platform.
func (p *Pass) namesGPU(condition string) bool {
	return slices.ContainsFunc(model.Words(condition), func(word string) bool {
		return p.Suggests(word, model.DeviceName)+p.Suggests(word, model.PlatformName) != model.NoHint
	})
}

// rivalledMacro returns the macro whose body made a node, if that has several definitions: one may be for the device.
func (p *Pass) rivalledMacro(n *syntax.Node) string {
	for n != nil && !n.Has(syntax.Expanded) && !n.Is(syntax.Block) { // it may be an argument of the macro
		n = n.Parent
	}
	if !n.Has(syntax.Expanded) {
		return ""
	}
	name, _, _ := strings.Cut(n.Source(), "(")
	name, count := strings.TrimSpace(name), 0
	for _, define := range p.Tree.Defines {
		if define.Name == name {
			count++
		}
	}
	for _, header := range p.Headers {
		count = max(count, len(header.Macros[name]))
	}
	if count < 2 {
		return ""
	}
	return name
}

// namedForHost returns a doubt for a launch whose policy is out of sight and is named like one for the CPU.
func (p *Pass) namedForHost(launch *ir.Invocation) string {
	types := slices.Clone(launch.Templates)
	for _, arg := range launch.Args {
		types = append(types, arg.Value.TypeOrNil())
	}
	for i := 0; i < len(types); i++ {
		if t := types[i]; t != nil {
			if !t.API().Known() && p.Suggests(t.Name, model.HostName) != model.NoHint {
				return fmt.Sprintf("`%s` is a GPU's policy, despite its name.", t.Name)
			}
			types = append(types, t.Args...)
		}
	}
	return ""
}

// openCondition returns the condition of an #if in the function around device code that the build does not decide.
func (p *Pass) openCondition(kernel *ir.Region, n *syntax.Node) string {
	host := p.Build(p.Tree.Language)
	device := host
	device.Defined = func(name string) (defined, known bool) {
		if p.Lookup(name).Is(model.DevicePass) {
			return true, true
		}
		return host.Defined(name)
	}
	around := kernel.Node
	if !around.Contains(n) {
		around = n.Enclosing(syntax.Func)
	}
	for _, branch := range p.Tree.BranchesAt(n.Start) {
		if _, known := device.Holds(branch.Condition); !known && around != nil && branch.Start > around.Start {
			return branch.Condition
		}
	}
	return ""
}

// MayBeMarked reports whether one of a function's qualifiers is a macro that may compile it for the device.
func (p *Pass) MayBeMarked(attrs []string) bool {
	return slices.ContainsFunc(attrs, func(attr string) bool {
		entry := p.Lookup(attr)
		return attr != "" && attr[0] < 'a' && (!entry.Known() || entry.Guessed)
	})
}

// FindsDeviceCode reports whether the compiler of a kernel builds its callees for the device without markers.
func (p *Pass) FindsDeviceCode(kernel *ir.Region) bool {
	if kernel.Kind == ir.Offloaded {
		return !p.Fortran() && kernel.Node.HasWord("omp")
	}
	isForSYCL := func(b syntax.Branch) bool { return slices.Contains(model.Words(b.Condition), "sycl") }
	return slices.ContainsFunc(p.Tree.BranchesAt(kernel.Node.Start), isForSYCL) ||
		kernel.Kind == ir.Fragment || p.Uses("sycl") || !p.Fortran() && p.Uses("openmp")
}

// isPlaceholder reports whether a function owes a result and can only fail, as one does that specialisations
// replace.
func isPlaceholder(n *syntax.Node) bool {
	result := n.DeclaredType()
	return n.Is(syntax.Func) && result != nil && result.Text != "void" && result.Text != "auto" &&
		!slices.ContainsFunc(n.Body().All(), func(inner *syntax.Node) bool { return inner.Is(syntax.Return) })
}

// GuessOfMacro says what is assumed of code that comes from a macro with several definitions. For other code it is "".
func (p *Pass) GuessOfMacro(n *syntax.Node) string {
	if macro := p.rivalledMacro(n); macro != "" {
		return fmt.Sprintf("Of the definitions of `%s`, device code gets the one that has this.", macro)
	}
	return ""
}

// UnseenRunner returns the macro or the call out of sight that is given the code of an instruction to run, or nil.
// A Fortran `do concurrent` counts too, because a compiler flag decides where it runs.
func (p *Pass) UnseenRunner(at *ir.Value) *syntax.Node {
	staysOnHost := func(call *syntax.Node) bool {
		entry := p.EntryOf(call)
		return entry.Known() && entry.Effect(model.Launch) == nil || p.Suggests(sema.Name(call), model.HostName) != model.NoHint
	}
	for frame := at.Frame; frame != nil; frame = frame.Caller {
		if frame.Callee.Is(syntax.Lambda) && !frame.Called && frame.Call != frame.Callee && !staysOnHost(frame.Call) {
			return frame.Call
		}
	}
	for n := at.Node.Parent; n != nil; n = n.Parent {
		if n.Is(syntax.MacroBlock) && !staysOnHost(n) || n.Is(syntax.Do) && n.Text == "concurrent" {
			return n
		}
	}
	return nil
}
