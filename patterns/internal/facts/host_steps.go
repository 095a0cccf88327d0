package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// UseKind says how host code touches a variable.
type UseKind uint8

// The kinds of use.
const (
	ValueUse    UseKind = iota // its own value: a number, or a pointer that is only looked at
	ElementUse                 // an element, or a whole Fortran array
	ArgumentUse                // handed to a call
	ReturnUse
	MethodUse
)

// HostUse is a use of a variable by the CPU.
type HostUse struct {
	Kind   UseKind
	Access *Access
	Memory Memory
	// Call is the call that it is an argument or the receiver of, if any.
	Call *Node
	// Pointer is set when the expression is an address or view of the variable.
	Pointer bool
}

// HostStep is what one step does on the host.
type HostStep struct {
	Uses  []HostUse
	Works []*Work
	// Calls are the calls that start no work.
	Calls []*Node
	// Waits are the calls, clauses and objects that wait for the device.
	Waits    []*Node
	Mappings []Mapping
	// opaque is set when it calls code that is out of sight and may wait.
	opaque bool
}

var emptyHostStep = &HostStep{}

// HostStep returns what a step does outside device code. At the end of a region it holds only the mappings.
func (f *File) HostStep(step Step) *HostStep {
	n := step.Node
	if step.End {
		if n.Is(syntax.Directive) {
			return &HostStep{Mappings: f.HostStep(Step{Node: n}).Mappings}
		}
		return emptyHostStep
	}
	if f.hostSteps == nil {
		f.hostSteps = make([]*HostStep, len(f.Tree.Nodes))
	}
	if f.hostSteps[n.ID] == nil {
		f.hostSteps[n.ID] = f.readHostStep(step)
	}
	return f.hostSteps[n.ID]
}

func (f *File) readHostStep(step Step) *HostStep {
	if !f.InGPUBuild(step.Node) || f.runsWithoutGPU(step.Node) {
		return emptyHostStep
	}
	h := &HostStep{Mappings: f.Mappings(step.Node)}
	code := step.Code()
	for i := 0; i < len(code); i++ {
		n := code[i]
		if f.runsElsewhere(n) {
			i += n.Last - n.ID
			continue
		}
		if f.waits(n) {
			h.Waits = append(h.Waits, n)
		}
		if w := f.WorkAt(n); w != nil {
			h.Works = append(h.Works, w)
		} else if n.Is(syntax.Call) {
			h.Calls, h.opaque = append(h.Calls, n), h.opaque || f.mayWait(n)
		}
		if n.Is(syntax.Name, syntax.Member) && f.Symbol(n) != nil && n.Text != "this" && !step.Node.Is(syntax.Directive) {
			if use, touches := f.hostUse(f.AccessOf(n)); touches {
				h.Uses = append(h.Uses, use)
			}
		}
	}
	return h
}

// runsElsewhere is true of device code, of lambdas that are kept for later, and of operands that are not evaluated.
func (f *File) runsElsewhere(n *Node) bool {
	if n.Is(syntax.Lambda) {
		return n.Parent.Is(syntax.Var) || n.Body() != nil && f.KernelAt(n.Body()) != nil || f.HasRole(n.Parent, vocab.StreamOrdered)
	}
	return n.Is(syntax.Sizeof, syntax.Typedef) || n.Is(syntax.Type) && !f.HasRole(n, vocab.SyncScope)
}

func (f *File) waits(n *Node) bool {
	switch n.Kind {
	case syntax.Call:
		return (f.blocks(n) || f.callsWaitingLambda(n)) && !n.Parent.Is(syntax.Ternary)
	case syntax.Directive:
		return n.HasWord("wait", "taskwait", "barrier") || n.Clause("wait") != nil
	case syntax.Type:
		return f.HasRole(n, vocab.SyncScope) && !n.Parent.Parent.Is(syntax.List)
	case syntax.Name:
		return IsStatement(n) && f.Does(n, vocab.HostSync)
	case syntax.Assign:
		return f.Fortran() && f.onlyOneOnDevice(n.Kid(0), n.Kid(1))
	}
	return false
}

func (f *File) callsWaitingLambda(call *Node) bool {
	lambda := f.lambdaIn(call.Callee())
	return f.FindRole(lambda, vocab.HostSync, vocab.Blocking, vocab.SyncScope) != nil
}

// onlyOneOnDevice recognises the assignment that is a blocking copy in CUDA Fortran.
func (f *File) onlyOneOnDevice(target, value *Node) bool {
	return f.Symbol(Root(target)).HasAttr("device") != f.Symbol(Root(value)).HasAttr("device")
}

// mayWait is true of a call whose body is out of sight and that is made for its effect, or is given a stream or device memory.
func (f *File) mayWait(call *Node) bool {
	if !f.HasNoRole(call) || f.IsElement(call) {
		return false
	}
	if isMacroName(Name(call)) { // not one that checks a call or a condition, or that logs
		return IsStatement(call) && len(call.Args()) > 0 && !slices.ContainsFunc(call.Args(), func(arg *Node) bool {
			return arg.Is(syntax.Call, syntax.String, syntax.Binary)
		})
	}
	if receiver := f.TypeOf(Receiver(call)); f.TypeHasRole(receiver, vocab.HostOwner) {
		return false
	}
	return IsStatement(call) || f.StreamArgument(call) != nil || slices.ContainsFunc(call.Args(), f.isPooledView)
}

func isMacroName(name string) bool { return name != "" && LooksLikeMacro(name) }

func (f *File) hostUse(a *Access) (HostUse, bool) {
	if a == nil || f.isFunctionName(a) || IsAssociation(a.Node.Parent) {
		return HostUse{}, false
	}
	use := HostUse{Access: a, Memory: f.MemoryOf(a.Node)}
	top := a.Node
	if a.Method != nil && !f.HasRole(a.Method, vocab.Exposes) {
		use.Kind, use.Call = MethodUse, a.Method
		return use, !f.HasRole(a.Method, vocab.Describes)
	}
	for up := f.pointerAround(top); up != nil; up = f.pointerAround(top) {
		use.Pointer = use.Pointer || !up.Is(syntax.Cast, syntax.Binary, syntax.Keyword)
		top = up
	}
	up := top.Parent
	if up.Is(syntax.Call, syntax.Launch) && up.Callee() != top {
		use.Call = up
	}
	dereferenced := up.Is(syntax.Index) && up.Kids[0] == top || IsDereference(up)
	passesSection := f.Fortran() && use.Call.Has(syntax.CallStmt)
	switch {
	case f.HasRole(use.Call, vocab.Describes):
		return use, false
	case passesSection:
		use.Kind = ArgumentUse
	case dereferenced, a.Element && !use.Pointer, up.Is(syntax.ForEach), f.isWholeArray(a):
		use.Kind = ElementUse
	case use.Call != nil:
		use.Kind = ArgumentUse
	case up.Is(syntax.Return):
		use.Kind = ReturnUse
	}
	return use, true
}

func (f *File) isWholeArray(a *Access) bool {
	return f.Fortran() && (a.Symbol.Rank > 0 || a.Symbol.Storage == Undeclared || a.Fields != "")
}

// pointerAround returns the enclosing expression if it only derives a pointer from a node.
func (f *File) pointerAround(n *Node) *Node {
	switch up := n.Parent; {
	case up.Is(syntax.Cast, syntax.Keyword), IsAddress(up), isOffset(up) && up.Kids[0] == n && !f.Fortran():
		return up
	case up.Is(syntax.Member) && up.Parent.Callee() == up && f.HasRole(up.Parent, vocab.Exposes):
		return up.Parent
	case up.Is(syntax.Member) && up.Parent.Callee() != up && f.HasRole(n, vocab.KernelView): // the pointer inside a view
		return up
	case up.Is(syntax.Call) && up.Arg(0) == n && !up.Callee().Is(syntax.Member) && f.HasRole(up, vocab.Exposes):
		return up
	}
	return nil
}

// Transfers reports whether a call reads or fills its buffers from the CPU at once, and whether only its name says so.
func (f *File) Transfers(call *Node) (transfers, byName bool) {
	if f.HasRole(call, vocab.HostTransfer) {
		return true, false
	}
	byName = call.Is(syntax.Call) && f.NameSays(Name(call), vocab.HostTransfer) && f.StreamArgument(call) == nil && !f.Does(call, vocab.HostSync)
	return byName, byName
}
