package queue

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// IsUnknown reports whether neither the model nor a body in sight says what a Call does.
func IsUnknown(instr *ir.Value) bool {
	if !instr.Is(ir.Call) || instr.Call.Self != nil && instr.Call.Self == instr.Call.Result {
		return false
	}
	isDefined := func(fn *sema.Function) bool { return fn.Defined }
	entry := instr.Entry()
	isMute := !entry.Known() || entry.Guessed && len(entry.Does) == 0 && entry.Returns == model.Result{} &&
		!entry.Is(model.Describes)
	return isMute && (len(instr.Call.Callees) != 1 || !isDefined(instr.Call.Callees[0]))
}

// IsSummarised reports whether the effects of a call are those of a body in sight. The call may be nil.
func IsSummarised(call *ir.Invocation) bool {
	return call != nil && len(call.Callees) > 0 && call.Entry.Is(model.Summarised)
}

// Callee returns the name of a call's function, for a message.
func Callee(call *ir.Invocation) string { return strings.TrimPrefix(call.Name, ".") }

// guessedWork takes an unknown callee to queue work if it is given a queue or a view that is made for kernels.
func (a *Analysis) guessedWork(instr *ir.Value) *Work {
	call := instr.Call
	if a.File.Python() {
		return a.operation(instr)
	}
	isTagged := len(call.Templates) > 0 && len(call.Entry.Does) == 0 && a.isForKernels(call)
	if !isTagged && (!IsUnknown(instr) && !call.Entry.Is(model.GivesEvent) || len(call.Args) == 0) || a.namedLikeWait(call) || a.IsQueue(instr) {
		return nil
	}
	w := &Work{At: instr, Queue: Queue{Hidden: true}, Blocks: isTagged && !call.Discarded}
	switch queue := a.queueAmong(call); {
	case queue != nil && a.File.Uses("sycl"):
		if !a.givesEvent(instr) {
			return nil
		}
		w.Queue, w.Event = Queue{Family: Commands, Value: queue.Unconverted()}, instr
	case queue != nil && !a.File.Fortran() &&
		(!a.File.Uses("amrex") || queue.Entry().Known() || queue.Type.API().Known()):
		w.Queue = a.QueueOf(queue)
	case !a.isForKernels(call):
		return nil
	}
	w.Guess = fmt.Sprintf("`%s` queues work on what it is given, and does not wait for it.", Callee(call))
	a.addArguments(w, call)
	if w.Queue.Family == Streams { // a callee is done with pageable memory when it returns
		w.Uses = slices.DeleteFunc(w.Uses, func(u Use) bool {
			space := a.ResidenceAt(u.Location).Space
			return space == model.Host || space == model.Pinned && w.Queue.Hidden
		})
	}
	return w
}

func (a *Analysis) isForKernels(call *ir.Invocation) bool {
	if slices.ContainsFunc(call.Templates, func(t *sema.Type) bool { return t.API().Is(model.ForKernels) }) {
		return true
	}
	isView, onHost := false, slices.ContainsFunc(call.Templates, selectsHost)
	for _, arg := range call.Args {
		v := arg.Value.Unconverted()
		isView = isView || v.Entry().Is(model.ForKernels) || arg.Value.Type.API().Is(model.ForKernels) ||
			v.Is(ir.View) && len(a.Keeps(a.ObjectOf(v))) > 0
		onHost = onHost || v.Is(ir.Lambda) || v.Is(ir.Var) && v.Entry().Space == model.Host
	}
	return isView && !onHost && call.Discarded
}

func (a *Analysis) namedLikeWait(call *ir.Invocation) bool {
	return a.suggests(call.Name, model.WaitName) && !a.suggests(call.Name, model.QueuesName)
}

// LikelyWaits reports whether a Call of a function that the model does not know most likely waits for all work.
func (a *Analysis) LikelyWaits(instr *ir.Value) bool {
	return (IsUnknown(instr) || len(instr.Call.Callees) > 0 && instr.Entry().Model == "") && a.likelyWaits(instr.Call)
}

// likelyWaits reports whether an unknown callee most likely waits for all work: its name says so, it returns
// what a kernel works out, or it is given a whole container whose users do.
func (a *Analysis) likelyWaits(call *ir.Invocation) bool {
	isKernel := func(arg ir.Argument) bool {
		return arg.Value.Is(ir.Lambda) &&
			arg.Value.Closure.Side == model.OnDevice
	}
	if a.namedLikeWait(call) || !call.Discarded && a.File.Uses("amrex") && slices.ContainsFunc(call.Args, isKernel) {
		return true
	}
	class, _, qualified := strings.Cut(strings.TrimPrefix(call.Name, "amrex::"), "::")
	if qualified && a.suggests(class, model.WaitName) {
		return true
	}
	isWhole := func(v *ir.Value) bool {
		return v != nil && v.Type != nil && !v.Unconverted().Is(ir.View, ir.Index) &&
			a.suggests(v.Type.Name, model.WaitName)
	}
	isIterator := func(arg ir.Argument) bool {
		return len(arg.Value.Type.API().Ends) > 0 && arg.Value.Type.API().Ends[0].Do == model.Wait
	}
	return call.Discarded && !slices.ContainsFunc(call.Args, isIterator) && !a.isForKernels(call) &&
		(isWhole(call.Self) || slices.ContainsFunc(call.Args, func(arg ir.Argument) bool { return isWhole(arg.Value) }))
}

// isGiven reports whether a call is given a value, or a list or struct that holds it.
func (a *Analysis) isGiven(instr, v *ir.Value) bool {
	return v != nil && slices.ContainsFunc(instr.Args, func(arg *ir.Value) bool {
		return arg != nil && a.ObjectOf(arg).MayAlias(a.ObjectOf(v))
	})
}

// isGivenResult reports whether a call is given a pointer to what a kernel writes. To return anything, it must wait.
func (a *Analysis) isGivenResult(instr *ir.Value, w *Work) bool {
	return slices.ContainsFunc(w.Uses, func(u Use) bool {
		return u.Access == Writes && slices.ContainsFunc(instr.Args, func(arg *ir.Value) bool {
			return arg.Unconverted().Is(ir.View) && a.ObjectOf(arg) == u.Object
		})
	})
}

// afterUnknown ends the work that an unknown callee most likely waits for, and notes the work that it may wait for.
func (a *Analysis) afterUnknown(s State, instr *ir.Value) State {
	call, x := instr.Call, a.index()
	waits := a.likelyWaits(call)
	return a.end(s, instr, func(w *Work) bool {
		switch {
		case w.Queue.Family == Requests:
			return waits || a.isGiven(instr, w.Event)
		case waits, a.isGiven(instr, w.Event) && a.WorkAt(instr) == nil:
			return true
		case !call.Discarded && w.At.Is(ir.Launch) && a.WorkAt(instr) == nil && call.Self == nil &&
			a.isGivenResult(instr, w):
			return true
		case (call.Discarded || a.queueAmong(call) != nil) && len(x.passedBy[w.At]) < maxNoted &&
			!slices.Contains(x.passedBy[w.At], instr) && !a.isForKernels(call):
			x.passedBy[w.At] = append(x.passedBy[w.At], instr)
		}
		return false
	})
}

// operation takes each call of a Python function that selects streams to be work on the selected one, which reads its
// arguments and writes its result. So is the use of a result in what is returned.
func (a *Analysis) operation(instr *ir.Value) *Work {
	binds := a.index().binds
	if len(binds) == 0 || instr.Is(ir.Call) && (a.IsQueue(instr) ||
		instr.Entry().Is(model.Describes, model.Event, model.BindsQueue, model.ComputesOnHost) ||
		instr.Entry().Effect(model.Wait, model.Record) != nil || a.namedLikeWait(instr.Call)) {
		return nil
	}
	w := &Work{At: instr, Queue: a.selected(instr), Guess: "The values are tensors on the device."}
	for _, arg := range instr.Args {
		var described []*ir.Value
		arg.Find(func(v *ir.Value) bool {
			if a.describes(v) {
				described = append(described, v.Arg(0))
			}
			if v.Is(ir.Call, ir.Alloc) && v.Name != "" && (instr.Is(ir.Call) || v != arg) && !slices.Contains(described, v) {
				a.addGiven(w, v, Reads)
			}
			return false
		})
	}
	if instr.Is(ir.Call) && instr.Call.Result.Name != "" {
		a.addGiven(w, instr.Call.Result, Writes)
	}
	return w
}

// readsBack reports whether a call of Python brings values of the device to the host, and so waits for its stream.
// It does not where the tensor is on the host already, as the target of a download is.
func (a *Analysis) readsBack(s State, instr *ir.Value) bool {
	if !a.File.Python() || !instr.Is(ir.Call) || len(instr.Args) == 0 {
		return false
	}
	call := instr.Call
	isToHost := call.Name == ".to" && len(call.Args) == 1 && namesHost(call.Args[0].Value)
	if !isToHost && !call.Entry.Is(model.Fetches) && (call.Self == nil || !a.suggests(call.Name, model.ReadBackName)) {
		return false
	}
	return instr.Arg(0).Find(func(v *ir.Value) bool {
		space := a.ResidenceOf(v).Space
		return space == model.Host || space == model.Pinned || v.Entry().Is(model.ComputesOnHost) ||
			slices.ContainsFunc(s, func(f Fact) bool {
				return f.Kind == Queued && f.Cause.Is(ir.Copy) && f.Cause.Effect.To == v && a.IsDownload(a.WorkAt(f.Cause))
			})
	}) == nil
}

// describes reports whether a value is an attribute of a tensor that the host holds, such as its shape.
func (a *Analysis) describes(v *ir.Value) bool {
	return a.File.Python() && v.Is(ir.Field) && a.File.Lookup("."+v.Text).Is(model.Describes)
}

// ComputesOn reports whether the text shows that an operation of Python works on a tensor: it is a library's function,
// a method of the tensor, or the call of an object such as a layer. Other calls mostly handle lists, groups and buffers.
func (a *Analysis) ComputesOn(w *Work, use Use) bool {
	call := w.At.Call
	if w.Guess == "" || !w.At.Is(ir.Call) || len(call.Entry.Does) > 0 || call.Entry.Is(model.GivesTensor) ||
		a.ObjectOf(call.Self) == use.Object {
		return true
	}
	callee := call.Node.Callee()
	library, _, _ := strings.Cut(sema.Name(callee), ".")
	if callee.Is(syntax.Member) && (a.File.IsImported(library) || a.File.Model.HasNamespace(library)) {
		return true
	}
	isOwn := callee.Is(syntax.Member) && len(a.Params) > 0 && call.Self.Unconverted() == a.Params[0].Place
	isGiven := callee.Is(syntax.Name) && slices.ContainsFunc(a.Params, func(p *ir.Variable) bool { return p.Name == callee.Text })
	return (isOwn || isGiven) && len(call.Args) > 0 && !call.Discarded && len(a.File.Functions(callee.Text)) == 0
}

// selected returns the stream of the innermost with statement that selects one.
func (a *Analysis) selected(instr *ir.Value) Queue {
	for _, bind := range slices.Backward(a.index().binds) {
		if block := bind.Node.Enclosing(syntax.With); block != nil && !block.Body().Contains(bind.Node) && runsIn(block.Body(), instr) {
			return a.QueueOf(bind.Arg("stream"))
		}
	}
	return Queue{}
}

// runsIn reports whether an instruction stands in a block, or in a callee that is inlined there.
func runsIn(block *syntax.Node, instr *ir.Value) bool {
	inside := block.Contains(instr.Node)
	for frame := instr.Frame; frame != nil && !inside; frame = frame.Caller {
		inside = block.Contains(frame.Call)
	}
	return inside
}
