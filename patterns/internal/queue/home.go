package queue

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// Home is the stream that a function's work belongs on: its caller's, or its framework's.
type Home struct {
	// Name is for a message, and Node shows it. Node may be nil.
	Name string
	Node *syntax.Node
	// Guess is what makes work on the default stream a fault.
	Guess string
	// Given is set where the stream is a parameter, or comes with one.
	Given bool
	// Unused is set where only its name says that it is a stream.
	Unused bool
	// Framework is set where the stream is not named, but a framework's current one.
	Framework bool
}

// Home returns the one stream from elsewhere that the function is given or works on.
func (a *Analysis) Home() (Home, bool) {
	named := func(v *ir.Value, name string, n *syntax.Node) (Home, bool) {
		_, guess := a.Apart(Queue{Value: v}, Queue{})
		isParam := func(part *ir.Value) bool { return part.Is(ir.Var) && slices.Contains(a.Params, part.Variable) }
		return Home{Name: name, Node: n, Guess: guess, Given: v.Find(isParam) != nil}, true
	}
	if len(a.Regions) > 0 && a.Regions[0].Node == a.Node || a.File.Uses("sycl") || a.File.Python() {
		return Home{}, false
	}
	for _, param := range a.Params {
		if t := param.Place.Type; param.Name != "" && !t.IsPointer() && (t.API().Is(model.Queue) ||
			t != nil && a.suggests(t.Name, model.QueueName) && a.isUsedAsQueue(param.Place)) {
			return named(param.Place, "`"+param.Name+"`", param.Place.Node)
		}
	}
	for instr := range a.All(ir.Launch, ir.Copy, ir.Wait, ir.Alloc, ir.Call) {
		var q Queue
		if w := a.WorkAt(instr); w != nil && (w.Guess == "" || instr.Is(ir.Launch) && instr.Effect.On != nil) {
			q = w.Queue
		} else if instr.Effect != nil && instr.Effect.On != nil && !instr.OnDevice() && instr.Guess == "" {
			q = a.queueAt(instr)
		}
		if q.Family == Streams && a.IsQueue(q.Value) && !a.IsOwn(q) &&
			!q.Value.Is(ir.Load, ir.Index, ir.Phi, ir.Select, ir.Unknown) {
			return named(q.Value, q.String(), instr.Node)
		}
	}
	for _, param := range a.Params {
		if param.Place.Type.API().Is(model.HoldsQueue) && param.Name != "" {
			return named(param.Place, "the stream of `"+param.Name+"`", param.Place.Node)
		}
	}
	for _, call := range a.Calls {
		if call.Result != nil && call.Result.Name != "" && call.Result.Is(ir.Call) && a.IsQueue(call.Result) &&
			a.isUsedAsQueue(call.Result) && !a.isAskedOfLocal(call) && !a.QueueOf(call.Result).IsDefault() {
			return named(call.Result, "`"+call.Result.Name+"`", call.Node)
		}
	}
	if unused := a.unusedQueue(); unused != nil {
		return Home{Name: "`" + unused.Name + "`", Node: unused.Node, Unused: true,
			Guess: fmt.Sprintf("`%s`, which nothing uses, is a stream.", unused.Name)}, true
	}
	if a.File.Uses("pytorch") && !a.File.Uses("kokkos", "amrex", "raja") {
		return Home{Name: "PyTorch's current stream", Guess: "A caller makes another stream the current one.",
			Framework: true}, true
	}
	return Home{}, false
}

// unusedQueue returns a parameter, or the result of a call, that is named like a stream and goes nowhere. It may be nil.
func (a *Analysis) unusedQueue() *ir.Value {
	if a.Declared == nil || a.Node.Body().Has(syntax.Unclosed) || !slices.ContainsFunc(a.Works(), func(w *Work) bool { return w.At.Node.Is(syntax.Launch) }) {
		return nil
	}
	mentions := map[string]int{}
	for _, n := range a.Node.Body().All() {
		if n.Is(syntax.Name) {
			mentions[n.Text]++
		}
	}
	for v := range a.All(ir.Var, ir.Call) {
		isOwn := v.Is(ir.Call) && v.Frame == nil || v.Is(ir.Var) && slices.Contains(a.Params, v.Variable)
		if isOwn && !v.OnDevice() && mentions[v.Name] == 0 && a.suggests(v.Name, model.QueueName) && v.Type.Number().Kind == "" {
			return v
		}
	}
	return nil
}

// isAskedOfLocal reports whether a queue comes from an object that the function has made itself on the default one.
func (a *Analysis) isAskedOfLocal(call *ir.Invocation) bool {
	owner := a.ObjectOf(call.Self)
	return owner != nil && slices.ContainsFunc(a.Calls, func(made *ir.Invocation) bool {
		given := a.queueAmong(made)
		return given != nil && a.ObjectOf(made.Result) == owner && a.QueueOf(given).IsDefault()
	})
}

func (a *Analysis) isUsedAsQueue(v *ir.Value) bool {
	return slices.ContainsFunc(a.Works(), func(w *Work) bool { return w.Queue.Value == v })
}

// TakesQueue reports whether a call is given a queue, or is a method of one. The call may be nil.
func (a *Analysis) TakesQueue(call *ir.Invocation) bool {
	isEvents := func(arg ir.Argument) bool {
		return arg.Value.Is(ir.Aggregate) && len(arg.Value.Args) > 0 && a.IsEvent(arg.Value.Arg(0))
	}
	return call != nil && (a.queueAmong(call) != nil || slices.ContainsFunc(call.Args, isEvents) ||
		call.Self != nil && call.Entry.Effect(model.Launch, model.Copy, model.Record) != nil)
}

// Omission is a use of the default stream by a function whose work belongs on another.
type Omission struct {
	// Kind is "default-stream" or "omitted-argument", and Name that of the kernel or callee.
	Kind, Name string
	// Noun says what the instruction is, and How what it does.
	Noun, How string
	// Evidence is a call that shows that the callee takes a stream, or nil.
	Evidence *syntax.Node
	Assumes  string
	// Doubts is a guess that the text cannot settle.
	Doubts string
}

// GuessAtDefaultStream returns the guess that an instruction names the default stream by mistake, in a function that
// was given no other. For an instruction that only leaves its stream out, it returns "".
func (a *Analysis) GuessAtDefaultStream(instr *ir.Value, home Home) string {
	isDefault := func(arg ir.Argument) bool {
		v := arg.Value.Unconverted()
		return v.Entry().Is(model.DefaultQueue) || a.isDefaultInstance(v) || instr.Effect != nil && arg.Value == instr.Effect.On
	}
	if home.Given || home.Framework || !slices.ContainsFunc(instr.Call.Args, isDefault) {
		return ""
	}
	return "The default stream is not named on purpose."
}

// Omits returns how an instruction strays from the function's stream, or nil.
func (a *Analysis) Omits(instr *ir.Value, home Home) *Omission {
	if instr.Call == nil {
		return nil
	}
	o := &Omission{Kind: "default-stream", Name: Callee(instr.Call), Noun: "call", How: "runs on the default stream"}
	w := a.WorkAt(instr)
	switch {
	case instr.Is(ir.Call):
		return a.omittedArgument(instr, o, home)
	case instr.Guess != "" || a.queueAt(instr).Family != Streams || !a.queueAt(instr).IsDefault():
	case instr.Is(ir.Wait) && instr.Effect.On != nil && instr.Effect.How == "" && !a.hasDefaultWork():
		o.How = "waits for the default stream"
		return o
	case instr.Is(ir.Record) && !a.hasDefaultWork():
		return o
	case w != nil && w.Blocks && a.IsUpload(w) && !home.Framework && a.feedsOtherStream(w):
		o.Doubts = fmt.Sprintf("%s is non-blocking, and so does not wait for the end of this copy.", home.Name)
		return o
	case w != nil && instr.Is(ir.Copy) && instr.Effect.Timing == model.Blocking && instr.Entry().Model == "cuda" &&
		!home.Framework && !a.isFenced(w) && a.followsUnwaited(w):
		o.Doubts = fmt.Sprintf("%s is non-blocking or captured, so that this copy is not ordered with it.", home.Name)
		return o
	case w == nil || w.At.Is(ir.Copy) && w.At.Effect.Timing == model.Blocking || a.isFenced(w):
	case w.Blocks && home.Framework:
	default:
		if instr.Node.Is(syntax.Launch) {
			o.Noun = "kernel"
		}
		return o
	}
	return nil
}

// feedsOtherStream reports whether the next work after an upload uses its target on a stream of its own. An upload of
// pageable memory may return before it is complete.
func (a *Analysis) feedsOtherStream(upload *Work) bool {
	later := a.Works()[slices.Index(a.Works(), upload)+1:]
	return len(later) > 0 && later[0].Queue.Value != nil && !a.isFenced(upload) &&
		slices.ContainsFunc(later[0].Uses, func(u Use) bool { return u.Object == a.ObjectOf(upload.At.Effect.To) })
}

// followsUnwaited reports whether the last work before a copy is on a stream that the host has not waited for since.
func (a *Analysis) followsUnwaited(w *Work) bool {
	at := slices.Index(a.Works(), w)
	if at == 0 || a.IsUpload(w) {
		return false
	}
	last := a.Works()[at-1]
	return !last.Blocks && last.Queue.Value != nil && !slices.ContainsFunc(a.Values[last.At.ID:w.At.ID], func(v *ir.Value) bool {
		return !v.OnDevice() && (v.Is(ir.Wait) || v.Is(ir.Call) && a.LikelyWaits(v))
	})
}

func (a *Analysis) hasDefaultWork() bool {
	return slices.ContainsFunc(a.Works(), func(w *Work) bool { return w.Queue.Value == nil })
}

// isFenced reports whether the host waits for the whole device next, so that the work is kept apart on purpose.
func (a *Analysis) isFenced(w *Work) bool {
	for _, v := range a.Values[w.At.ID+1:] {
		if next := a.WorkAt(v); next != nil && !next.Queue.IsDefault() {
			return false
		}
		if v.Is(ir.Wait) && !v.OnDevice() {
			return v.Effect.Event == nil && a.queueAt(v).IsDefault()
		}
	}
	return false
}

// omittedArgument looks at a call of a function that takes a stream, as its declaration or another call shows.
func (a *Analysis) omittedArgument(instr *ir.Value, o *Omission, home Home) *Omission {
	call := instr.Call
	if given := a.queueAmong(call); given != nil {
		if len(call.Entry.Does) == 0 && call.Entry.Known() ||
			call.Entry.Effect(model.Launch, model.Copy, model.Wait, model.Record) != nil ||
			!given.Unconverted().Entry().Is(model.DefaultQueue) || a.IsQueue(instr) ||
			instr.Frame != nil && given.Name != "" && given.Frame == instr.Frame { // a callee that picks it on purpose
			return nil
		}
		o.How = "is given the default stream"
		return o
	}
	if call.Entry.Known() && len(call.Callees) == 0 || home.Framework || a.IsHostVariant(instr) {
		return nil
	}
	o.Kind, o.How = "omitted-argument", "is called without a stream"
	leftOut := func(fn *sema.Function) bool {
		return slices.ContainsFunc(fn.Params[min(len(call.Args), len(fn.Params)):], func(s *sema.Symbol) bool {
			return a.File.TypeOf(s).API().Is(model.Queue)
		})
	}
	if len(call.Callees) > 0 {
		if o.How = "has its stream left at the default"; slices.ContainsFunc(call.Callees,
			func(fn *sema.Function) bool { return !leftOut(fn) }) {
			return nil
		}
		return o
	}
	for _, other := range a.Calls {
		sameCallee := other.Name == call.Name && len(other.Args) == len(call.Args)+1 && len(call.Args) > 0 &&
			a.Same(other.Self, call.Self)
		if sameCallee && a.IsQueue(other.Args[len(other.Args)-1].Value) {
			o.Evidence, o.Assumes = other.Node, fmt.Sprintf("Without one, `%s` uses the default stream.", o.Name)
			return o
		}
	}
	return nil
}
