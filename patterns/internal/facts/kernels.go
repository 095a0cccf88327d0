package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// KernelKind says how device code came to be known as such.
type KernelKind uint8

// The kinds of device code.
const (
	Entry          KernelKind = iota // a function that the host launches
	Launched                         // a lambda or macro body that a launch runs for each index
	Functor                          // a device operator(), which a launch may run for each index
	Offloaded                        // the body of a compute directive
	DeviceFunction                   // called from other device code
	Fragment                         // unmarked code that uses thread indices or barriers
)

// Kernel is an outermost piece of code that runs on the device.
type Kernel struct {
	Kind KernelKind
	// Node is the Func, Lambda, MacroBlock or Directive, or the root of a fragment.
	Node, Body *Node
	// Launch is the call, macro or directive that starts it, where that is in sight.
	Launch *Node
	// AlsoHost is set for code that is compiled for the CPU too.
	AlsoHost bool
	// Axes are the indices along which its threads differ, beside the built-in ones.
	Axes []*Axis
}

type kernelFacts struct {
	kernels  []*Kernel
	kernelOf []*Kernel
}

// Kernels returns the device code of the file, in source order.
func (f *File) Kernels() []*Kernel {
	if f.kernelOf == nil {
		f.kernelOf = make([]*Kernel, len(f.Tree.Nodes))
		f.findKernels()
	}
	return f.kernels
}

// KernelAt returns the kernel whose body holds a node, or nil.
func (f *File) KernelAt(n *Node) *Kernel {
	f.Kernels()
	return f.kernelOf[n.ID]
}

// OnDevice reports whether a node runs on the device in a GPU build.
func (f *File) OnDevice(n *Node) bool {
	if f.KernelAt(n) == nil || !f.InDeviceBuild(n) {
		return false
	}
	for block := n.Enclosing(syntax.MacroBlock); block != nil; block = block.Enclosing(syntax.MacroBlock) {
		if f.HasRole(block, vocab.HostOnlyBlock) {
			return false
		}
	}
	return true
}

func (f *File) findKernels() {
	f.Tree.Root.Walk(func(n *Node) bool {
		k := f.kernelFrom(n)
		if k == nil || k.Body == nil {
			return true
		}
		f.kernels = append(f.kernels, k)
		for _, inner := range k.Body.All() {
			f.kernelOf[inner.ID] = k
		}
		return false
	})
	for _, k := range f.kernels {
		f.findAxes(k)
	}
}

func (f *File) kernelFrom(n *Node) *Kernel {
	switch n.Kind {
	case syntax.Func:
		return f.functionKernel(n)
	case syntax.Lambda:
		return f.lambdaKernel(n)
	case syntax.MacroBlock:
		if f.HasRole(n, vocab.Launch) {
			return &Kernel{Kind: Launched, Node: n, Body: n.Body(), Launch: n}
		}
	case syntax.Directive:
		if IsCompute(n) || n.Text == "acc loop" {
			return &Kernel{Kind: Offloaded, Node: n, Body: n.Body(), Launch: n}
		}
	case syntax.File:
		if f.usesDeviceBuiltins(n) {
			return &Kernel{Kind: Fragment, Node: n, Body: n}
		}
	}
	return nil
}

// IsCompute reports whether a node is a directive that runs its body on the device.
func IsCompute(n *Node) bool {
	switch {
	case !n.Is(syntax.Directive), n.HasWord("end"):
		return false
	case n.HasWord("acc"):
		return n.HasWord("parallel", "kernels", "serial")
	case n.HasWord("omp"):
		return n.HasWord("target") && !n.HasWord("data", "update", "declare")
	}
	return n.HasWord("cuf")
}

func (f *File) functionKernel(n *Node) *Kernel {
	k := &Kernel{Kind: DeviceFunction, Node: n, Body: n.Body()}
	k.AlsoHost = f.Marked(n, vocab.HostDeviceMarker, vocab.HostMarker)
	directive, isOperator := f.offloadDirective(n), syntax.BaseName(n.Text) == "operator()"
	switch {
	case f.Marked(n, vocab.KernelMarker) && !f.Marked(n, vocab.DeviceMarker):
		k.Kind = Entry
	case f.Marked(n, vocab.DeviceMarker, vocab.HostDeviceMarker), f.takes(n, vocab.ThreadHandle), isOperator && f.takes(n, vocab.WorkItem):
		if isOperator {
			k.Kind = Functor
		}
	case directive != nil:
		k.Launch, k.AlsoHost = directive, true
	case f.usesDeviceBuiltins(n.Body()):
		k.Kind = Fragment
	default:
		return nil
	}
	return k
}

func (f *File) takes(routine *Node, role vocab.Role) bool {
	return slices.ContainsFunc(routine.Params(), func(p *Node) bool {
		return f.TypeHasRole(TypeFrom(p.DeclaredType()), role)
	})
}

// usesDeviceBuiltins looks only at code that no function, lambda or launch inside n accounts for.
func (f *File) usesDeviceBuiltins(n *Node) bool {
	found, offloads := false, false
	n.Walk(func(inner *Node) bool {
		found, offloads = found || f.isDeviceBuiltin(inner), offloads || IsCompute(inner) || inner.Is(syntax.Launch)
		return !inner.Is(syntax.Func, syntax.Lambda, syntax.Class, syntax.Namespace, syntax.Clause) &&
			(!inner.Is(syntax.MacroBlock) || !f.HasRole(inner, vocab.Launch))
	})
	return found && !offloads && (!n.Is(syntax.File) || !isWholeFile(n))
}

func (f *File) isDeviceBuiltin(n *Node) bool {
	if n.Is(syntax.Attr) {
		return f.HasRole(n, vocab.SharedMarker)
	}
	if n.Is(syntax.Call) && f.isVendorCollective(n) {
		return true
	}
	if !n.Is(syntax.Name, syntax.Call) || !f.HasRole(n, vocab.ThreadIndex, vocab.BlockIndex, vocab.Barrier, vocab.TeamRange) {
		return false
	}
	model := f.Meaning(n).Model
	if n.Is(syntax.Call) {
		return model != "openmp" && model != "sycl" && !f.isHostFunction(Name(n)) // host libraries use the same names
	}
	return model != "openmp" && f.Symbol(n).Storage == Undeclared && n.Parent.Callee() != n
}

func (f *File) isHostFunction(name string) bool {
	functions := f.Functions(name)
	return len(functions) > 0 && !slices.ContainsFunc(functions, func(fn *Function) bool { return f.MayRunOnDevice(name, fn) })
}

func (f *File) lambdaKernel(n *Node) *Kernel {
	k := &Kernel{Kind: Launched, Node: n, Body: n.Body(), Launch: f.launchOf(n)}
	k.AlsoHost = f.Marked(n, vocab.HostDeviceMarker, vocab.HostMarker) || f.Marked(n, vocab.LambdaMacro) && !f.Marked(n, vocab.DeviceMarker)
	marked := f.IsDeviceLambda(n) || f.takes(n, vocab.ThreadHandle)
	switch model := f.Meaning(k.Launch).Model; {
	case k.Launch != nil && f.runsOnHost(k.Launch):
		return nil
	case k.Launch != nil && (marked || f.launchesUnmarked(model, n)):
	case marked:
		k.Kind, k.Launch = DeviceFunction, nil
	default:
		return nil
	}
	return k
}

// MayBeForCPU is true for a lambda without a marker. CUDA cannot build it, so it is often meant for a CPU backend.
func (f *File) MayBeForCPU(k *Kernel) bool {
	return k.Node.Is(syntax.Lambda) && !f.IsDeviceLambda(k.Node) && !f.IsSYCL(k)
}

// IsDeviceLambda reports whether a lambda is marked for the device.
func (f *File) IsDeviceLambda(n *Node) bool {
	return f.Marked(n, vocab.DeviceMarker, vocab.HostDeviceMarker, vocab.KernelMarker) ||
		f.Marked(n, vocab.LambdaMacro) && !f.Marked(n, vocab.HostMarker)
}

// isLaunchWrapper recognises a project's own launch: a call whose result is unused, and which is given a lambda that is
// marked for the device. It asks only the vocabulary, because summaries of functions depend on it.
func (f *File) isLaunchWrapper(call *Node) bool {
	if !call.Is(syntax.Call) || !call.Parent.Is(syntax.Block, syntax.File, syntax.Error) || f.HasRole(call, vocab.HostSpace) {
		return false
	}
	for _, arg := range call.Args() {
		if arg.Is(syntax.Lambda) && slices.ContainsFunc(arg.Attrs(), f.marksDeviceLambda) {
			return true
		}
	}
	return false
}

func (f *File) marksDeviceLambda(attr *Node) bool {
	return f.HasRole(attr, vocab.DeviceMarker, vocab.HostDeviceMarker, vocab.KernelMarker) ||
		f.HasRole(attr, vocab.LambdaMacro) && !f.HasRole(attr, vocab.HostMarker)
}

// launchOf returns the launch that a lambda is given to, directly or through a variable.
func (f *File) launchOf(lambda *Node) *Node {
	holders := []*Node{lambda}
	if lambda.Parent.Is(syntax.Var) {
		holders = f.Symbol(lambda.Parent).Uses
	}
	for _, holder := range holders {
		call := holder.Parent
		if !call.Is(syntax.Call, syntax.Launch) || call.Callee() == holder {
			continue
		}
		if f.OwnRoles(call).Has(vocab.Launch, vocab.HostSpace) && (call.Is(syntax.Call) || len(lambda.Attrs()) > 0) {
			return call
		}
	}
	return nil
}

func (f *File) runsOnHost(launch *Node) bool {
	return f.LaunchMentions(launch, vocab.HostSpace) != nil
}

// LaunchMentions returns the part of a launch's policy that has the role, seen through variables and typedefs.
// What follows the body, such as a reducer's result, is no part of the policy.
func (f *File) LaunchMentions(launch *Node, role vocab.Role) *Node {
	for _, n := range launch.All() {
		if n.Is(syntax.Lambda, syntax.Block) {
			break
		}
		if n.Is(syntax.Name, syntax.Type, syntax.MacroBlock) && f.namesRole(n, role) {
			return n
		}
	}
	return nil
}

func (f *File) namesRole(n *Node, role vocab.Role) bool {
	if f.HasRole(n, role) || f.mentions(f.typeIn(n, false, 0), role, 0) {
		return true
	}
	if n.Parent.Is(syntax.Member) { // of view.extent(0) the view's space says nothing
		return false
	}
	if made := f.Symbol(n).Value(); made.Is(syntax.Call) && made.Callee().Is(syntax.Name) && f.mentions(TypeFrom(made.Callee()), role, 0) {
		return true
	}
	return f.mentions(f.TypeOf(n), role, 0)
}

func (f *File) mentions(t Type, role vocab.Role, depth int) bool {
	t = f.Resolve(t)
	owner, _, _ := strings.Cut(t.Name, "::") // HostSpace::execution_space
	return f.Lookup(t.Name).Has(role) || f.Lookup(owner).Has(role) ||
		depth < 3 && slices.ContainsFunc(t.Args, func(arg Type) bool { return f.mentions(arg, role, depth+1) })
}

// isVendorCollective is true of a warp intrinsic, and of a group function whose qualifier shows it to be SYCL's.
func (f *File) isVendorCollective(call *Node) bool {
	meaning := f.Meaning(call)
	isQualified := !call.Callee().Is(syntax.Member) && slices.Contains(meaning.SignOf, "sycl")
	return isQualified && meaning.Has(vocab.GroupBarrier, vocab.GroupCollective) ||
		meaning.Model == "cuda" && meaning.Has(vocab.WarpCollective, vocab.WarpBarrier)
}

// launchesUnmarked reports whether a model's launch sends a lambda to the device though it has no device marker.
func (f *File) launchesUnmarked(model string, lambda *Node) bool {
	return model == "sycl" || model != "thrust" && f.Uses(model) && !f.Marked(lambda, vocab.HostMarker)
}
