package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// lambdaIn returns the lambda that an argument is or names.
func (f *File) lambdaIn(arg *Node) *Node {
	arg = f.ValueOf(arg)
	if arg.Is(syntax.Lambda) && arg.Body() != nil {
		return arg
	}
	return nil
}

// lambdaWork reads a call that is given device lambdas or functors, be it a known launch or a project's wrapper.
func (f *File) lambdaWork(n *Node) *Work {
	var operands []Operand
	known, lambdas, deviceLambdas := f.HasRole(n, vocab.Launch), 0, 0
	for _, arg := range n.Args() {
		if lambda := f.lambdaIn(arg); lambda != nil {
			lambdas++
			if f.KernelAt(lambda.Body()) != nil {
				deviceLambdas++
				operands = append(operands, f.bodyOperands(lambda.Body(), lambda)...)
			}
		}
	}
	switch {
	case deviceLambdas > 0 && (known || IsStatement(n)):
	case lambdas == 0 && known && len(n.Args()) > 1 && f.Uses(f.Meaning(n).Model) && f.LaunchMentions(n, vocab.HostSpace) == nil:
		operands = f.functorOperands(n)
	default:
		return nil
	}
	w := &Work{Kind: KernelWork, Node: n, Async: !f.blocks(n), Stream: f.StreamArgument(n), Operands: operands}
	if f.reducesIntoView(n) {
		w.Download, w.Operands = true, f.appendOperand(w.Operands, LastArg(n), Written)
	}
	return w
}

// reducesIntoView is true of a reduction that does not wait, because its result goes to a view and not to a number.
func (f *File) reducesIntoView(call *Node) bool {
	return f.HasRole(call, vocab.Launch) && f.HasRole(call, vocab.Blocking) && f.TypeIs(f.TypeOf(LastArg(call)), vocab.DeviceArray)
}

// returnsEvent recognises a project's function that is given a queue and whose result is kept as an event.
func (f *File) returnsEvent(call *Node) bool {
	holder := call.Parent
	if holder.Is(syntax.Assign) {
		holder = holder.Kid(0)
	}
	return f.Uses("sycl") && f.IsEvent(f.Symbol(holder)) && f.HasNoRole(call) && f.StreamArgument(call) != nil
}

func (f *File) callWork(n *Node) *Work {
	w := &Work{Kind: LibraryWork, Node: n}
	switch {
	case f.HasRole(n, vocab.AsyncCall, vocab.HandleCall), f.asksForDevice(n), f.returnsEvent(n):
	case f.HasRole(n, vocab.Exposes, vocab.Describes, vocab.HostTransfer, vocab.HandsOver, vocab.Releases, vocab.InHost):
		return nil
	case f.wrapsWork(n):
	case IsStatement(n) && slices.ContainsFunc(n.Args(), f.isPooledView):
		w.Kind = LikelyWork
	default:
		return nil
	}
	w.Async, w.Stream, w.Operands = !f.blocks(n), f.StreamArgument(n), f.argumentOperands(n)
	if receiver := Receiver(n); f.asksForDevice(n) {
		w.Operands = f.appendOperand(w.Operands, receiver, Written)
	}
	return w
}

// wrapsWork reports whether every definition of a free function queues work itself. A directive in it would be synchronous.
func (f *File) wrapsWork(call *Node) bool {
	if !call.Callee().Is(syntax.Name) || !IsStatement(call) && !isMacroName(Name(call.Parent)) || f.Uses("openacc", "openmp") {
		return false
	}
	wraps := false
	for _, fn := range f.Functions(Name(call)) {
		if fn.Defined && !fn.Does.Has(vocab.AsyncCopy, vocab.AsyncCall, vocab.Launch) {
			return false
		}
		wraps = wraps || fn.Defined
	}
	return wraps && f.HasNoRole(call)
}

// runsWithoutGPU is true on the side of a run-time test that only a CPU run takes.
func (f *File) runsWithoutGPU(n *Node) bool {
	for ; n.Parent != nil; n = n.Parent {
		if choice := n.Parent; choice.Then() == n || choice.Else() == n {
			test, holds := plainCondition(choice.Cond(), choice.Then() == n)
			if holds && f.HasRole(test, vocab.OffGPUTest) || !holds && f.HasRole(test, vocab.OnGPUTest) {
				return true
			}
		}
	}
	return false
}

// asksForDevice recognises a call that an argument, or a directive just above it, sends to the device.
func (f *File) asksForDevice(call *Node) bool {
	onDevice := func(n *Node) bool { return f.HasRole(n, vocab.RunsOnDevice) }
	if slices.ContainsFunc(call.Args(), onDevice) || slices.ContainsFunc(call.Callee().Items(), onDevice) {
		return true
	}
	if !call.Parent.Is(syntax.Block, syntax.File) || f.Fortran() {
		return false
	}
	at, _ := slices.BinarySearchFunc(call.Parent.Kids, call.ID, func(n *Node, id int) int { return n.ID - id })
	return call.Parent.Kid(at - 1).HasWord("gpu")
}

// isPooledView reports whether an argument is a pointer or view into a pooled device buffer.
func (f *File) isPooledView(arg *Node) bool {
	memory := f.MemoryOf(arg)
	return slices.ContainsFunc(memory, func(p Place) bool { return p.Fields == "" && f.IsPooled(p.Symbol) }) && f.TakenBy(arg, vocab.Exposes)
}

// TakenBy reports whether an expression, or an alias on the way to its owner, is made by a call with the role.
func (f *File) TakenBy(n *Node, role vocab.Role) bool {
	return f.FindRole(n, role) != nil || slices.ContainsFunc(f.MemoryOf(n), func(place Place) bool {
		return slices.ContainsFunc(f.aliasedValues(place.Symbol), func(value *Node) bool { return f.FindRole(value, role) != nil })
	})
}

// IsPooled reports whether a variable is, or is a container of, a buffer that is freed without waiting.
func (f *File) IsPooled(s *Symbol) bool { return f.HoldsType(s, vocab.PooledOwner) }

// blocks reports whether a call waits for the device before it returns.
func (f *File) blocks(call *Node) bool {
	if !IsStatement(call) && f.asksForDevice(call) { // it hands back a result
		return true
	}
	if !f.Does(call, vocab.HostSync, vocab.Blocking, vocab.SyncScope, vocab.SpaceCopy) || f.HasRole(call, vocab.NoSync) {
		return false
	}
	if f.HasRole(call, vocab.SpaceCopy) {
		return len(call.Args()) < 3
	}
	if f.reducesIntoView(call) || f.HasRole(call, vocab.Launch) && f.FindRole(call.Callee(), vocab.NoSync) != nil {
		return false
	}
	policy := f.ValueOf(call.Arg(0))
	returnsValue := !IsStatement(call)
	return returnsValue || policy.Is(syntax.Lambda) || f.FindRole(policy, vocab.NoSync) == nil
}
