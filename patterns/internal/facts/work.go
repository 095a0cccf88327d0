package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// WorkKind says what the host has asked of the device.
type WorkKind uint8

// The kinds of work.
const (
	KernelWork  WorkKind = iota // a launch or a compute directive
	CopyWork                    // a copy or a data directive
	LibraryWork                 // a call that is known to queue work
	LikelyWork                  // an unknown call that is handed a device view, and so probably launches
)

// Work is something that host code starts on the device.
type Work struct {
	Kind WorkKind
	// Node is the call, launch, macro or directive.
	Node *Node
	// Async is set when the host goes on without waiting for it.
	Async bool
	// Stream is the stream, queue or execution space that it names, or nil.
	Stream *Node
	// Download is set for a copy that says that it goes to the host, and Upload for the reverse.
	Download, Upload bool
	Operands         []Operand
}

// Noun names the work in a message.
func (w *Work) Noun() string {
	return [...]string{"kernel", "copy", "call", "call"}[w.Kind]
}

type workFacts struct {
	works     []*Work
	workAt    map[*Node]*Work
	hostSteps []*HostStep
}

// Works returns the work that the file's host code starts, in source order.
func (f *File) Works() []*Work {
	if f.workAt != nil {
		return f.works
	}
	f.workAt = map[*Node]*Work{}
	if len(f.Models()) == 0 && len(f.Nodes(syntax.Launch)) == 0 && f.Tree.Language != syntax.Python {
		return nil
	}
	for _, n := range f.Tree.Nodes {
		if !n.Is(syntax.Call, syntax.Launch, syntax.MacroBlock, syntax.Directive) || f.KernelAt(n) != nil {
			continue
		}
		if w := f.workFrom(n); w != nil && f.InGPUBuild(n) && !f.runsWithoutGPU(n) {
			f.works, f.workAt[n] = append(f.works, w), w
		}
	}
	return f.works
}

// WorkAt returns the work that a node starts, or nil.
func (f *File) WorkAt(n *Node) *Work {
	f.Works()
	return f.workAt[n]
}

func (f *File) workFrom(n *Node) *Work {
	switch {
	case n.Is(syntax.Directive):
		return f.directiveWork(n)
	case n.Is(syntax.Launch):
		return f.launchWork(n)
	case n.Is(syntax.MacroBlock):
		if f.HasRole(n, vocab.Launch) && n.Body() != nil {
			return &Work{Kind: KernelWork, Node: n, Async: true, Operands: f.bodyOperands(n.Body(), n)}
		}
		return nil
	case f.Tree.Language == syntax.Python:
		return f.tensorCopyWork(n)
	case f.HasRole(n, vocab.SpaceCopy):
		return f.spaceCopyWork(n)
	case f.HasRole(n, vocab.QueueMethod) && f.isQueue(Receiver(n)):
		return f.queueWork(n)
	case f.HasRole(n, vocab.AsyncCopy) && !f.HasRole(n, vocab.QueueMethod):
		return f.copyWork(n)
	case f.HasRole(n, vocab.AsyncCopy) && len(n.Args()) == 1 && f.Uses("amrex"):
		return f.tableCopyWork(n)
	}
	if w := f.lambdaWork(n); w != nil {
		return w
	}
	return f.callWork(n)
}

func (f *File) launchWork(n *Node) *Work {
	w := &Work{Kind: KernelWork, Node: n, Async: true, Operands: f.argumentOperands(n)}
	if f.Tree.Language != syntax.Python {
		w.Stream = n.Kid(1).Kid(3)
	}
	return w
}

func (f *File) copyWork(n *Node) *Work {
	w := &Work{Kind: CopyWork, Node: n, Async: true, Stream: f.StreamArgument(n)}
	direction := f.Argument(n, "kind")
	w.Download = f.HasRole(n, vocab.ToHost) || f.HasRole(direction, vocab.ToHost)
	w.Upload = f.HasRole(n, vocab.ToDevice) || f.HasRole(direction, vocab.ToDevice)
	target := f.Argument(n, "dst")
	if target == nil && n.Parent.Is(syntax.Var) {
		target = n.Parent
	}
	if target == nil && w.Download { // a container with a copy on each side
		target = Receiver(n)
	}
	w.Operands = f.appendOperand(f.appendOperand(nil, target, Written), f.Argument(n, "src"), OnlyRead)
	return w
}

// tableCopyWork reads twin.copy(table), which queues a copy when the two lie on different sides.
func (f *File) tableCopyWork(n *Node) *Work {
	onHost := func(table *Node) bool { return f.NamedResidence(f.MemoryOf(table)).In(HostResident | PinnedResident) }
	target, source := Receiver(n), n.Arg(0)
	if onHost(target) == onHost(source) || len(n.Callee().Kids) > 1 {
		return f.callWork(n)
	}
	operands := f.appendOperand(f.appendOperand(nil, target, Written), source, OnlyRead)
	return &Work{Kind: CopyWork, Node: n, Async: true, Download: onHost(target), Upload: onHost(source), Operands: operands}
}

// tensorCopyWork reads y = x.to("cpu", non_blocking=True) and y.copy_(x, non_blocking=True).
func (f *File) tensorCopyWork(n *Node) *Work {
	if flag := n.KeywordArg("non_blocking"); flag == nil || !strings.EqualFold(flag.Text, "true") || !f.HasRole(n, vocab.AsyncCopy) {
		return nil
	}
	w, target := &Work{Kind: CopyWork, Node: n, Async: true}, Receiver(n)
	if f.Argument(n, "src") == nil {
		if !n.Parent.Is(syntax.Assign) {
			return nil
		}
		target = n.Parent.Kid(0)
		w.Download = slices.ContainsFunc(n.All(), func(part *Node) bool { return part.Is(syntax.String) && strings.Trim(part.Text, `"'`) == "cpu" })
	}
	w.Operands = f.appendOperand(nil, target, Written)
	return w
}

func (f *File) spaceCopyWork(n *Node) *Work {
	args := n.Args()
	if len(args) < 2 {
		return nil
	}
	w := &Work{Kind: CopyWork, Node: n, Async: len(args) > 2}
	if w.Async {
		w.Stream, args = args[0], args[1:]
	}
	w.Operands = f.appendOperand(f.appendOperand(nil, args[0], Written), args[1], OnlyRead)
	return w
}

// isQueue accepts an object of unknown type where the model's work is queued by methods.
func (f *File) isQueue(receiver *Node) bool {
	if t := f.TypeOf(receiver); t.Known() {
		return f.TypeHasRole(t, vocab.StreamType) || f.TypeHasRole(f.ElementType(t), vocab.StreamType)
	}
	return receiver != nil && (f.IsStream(receiver) || f.Uses("sycl", "raja") && !f.Uses("amrex"))
}

func (f *File) queueWork(n *Node) *Work {
	w := f.lambdaWork(n)
	switch {
	case w != nil:
	case f.HasRole(n, vocab.AsyncCopy):
		w = f.copyWork(n)
	case f.lambdaIn(n.Arg(0)) != nil: // a command group: the work is what its handler is given
		return nil
	default:
		w = &Work{Kind: LibraryWork, Node: n, Async: true, Operands: f.argumentOperands(n)}
	}
	w.Stream = Receiver(n)
	if group := f.CommandGroup(n); group != nil {
		w.Stream = Receiver(group)
	}
	return w
}

// CommandGroup returns the call that submits the lambda around a node to a queue, or nil.
func (f *File) CommandGroup(n *Node) *Node {
	if call := Routine(n).Parent; call.Is(syntax.Call) && f.HasRole(call, vocab.QueueMethod) {
		return call
	}
	return nil
}
