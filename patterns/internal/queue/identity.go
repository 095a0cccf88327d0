package queue

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// Family is a kind of queue. Each has its own rules of order.
type Family uint8

// The families.
const (
	Streams  Family = iota // run in order; the default one is ordered with those that were not made non-blocking
	Numbered               // OpenACC's: run in order, and nothing orders two of them
	Tasks                  // OpenMP's: ordered by depend clauses alone
	Commands               // SYCL's: ordered by events alone, unless the queue is in order
	Requests               // non-blocking messages, which only a wait for their request ends
)

// Queue says where work runs.
type Queue struct {
	Family Family
	// Value is the queue as it is named, without the calls that only unwrap it. It is nil for the default one.
	Value *ir.Value
	// Hidden is set where a library, a framework or a callee picks the queue.
	Hidden bool
}

// IsDefault reports whether the queue is surely its family's default one.
func (q Queue) IsDefault() bool { return q.Value == nil && !q.Hidden }

func (q Queue) String() string {
	switch {
	case q.Hidden:
		return "the current stream"
	case q.Value == nil && q.Family == Streams:
		return "the default stream"
	case q.Value == nil:
		return "the default queue"
	case q.Family == Numbered:
		return "queue `" + Spelling(q.Value) + "`"
	}
	return "`" + Spelling(q.Value) + "`"
}

// Spelling returns the name of the variable that holds a value, or else its text.
func Spelling(v *ir.Value) string {
	if v.Name != "" && !v.Is(ir.Field) {
		return v.Name
	}
	return v.Node.Source()
}

// IsQueue reports whether a value is a stream, queue or execution space, by its type or else by its name.
func (a *Analysis) IsQueue(v *ir.Value) bool {
	if v == nil {
		return false
	}
	if v.Type.API().Is(model.Queue) || v.Unconverted().Entry().Is(model.Queue, model.CurrentQueue, model.DefaultQueue) {
		return true
	}
	if v = v.Unconverted(); v.Is(ir.Load, ir.Index, ir.View) {
		return a.IsQueue(v.Arg(0))
	}
	if v.Type.API().Known() && !a.File.Fortran() || v.Is(ir.Lambda, ir.Address) || v.Known ||
		v.Is(ir.Call) && v.Entry().Is(model.Status) {
		return false
	}
	if v.Is(ir.Call) && v.Call.Self != nil && len(v.Call.Args) == 0 && a.IsQueue(v.Call.Self) {
		return true
	}
	return a.suggests(v.Name, model.QueueName) || v.Is(ir.Call) && a.suggests(v.Call.Name, model.QueueName) ||
		v.Type != nil && a.suggests(v.Type.Name, model.QueueName)
}

func (a *Analysis) suggests(name string, hint model.Hint) bool {
	if name != "" && name[0] == '.' {
		name = name[1:]
	}
	return name != "" && a.File.Suggests(name, hint) == model.Strong &&
		(hint != model.QueueName || a.File.Suggests(name, model.NoQueueName) == model.NoHint)
}

// QueueOf returns the stream that a value names, or that a policy was given.
func (a *Analysis) QueueOf(v *ir.Value) Queue {
	for {
		v = v.Unconverted()
		switch entry := v.Entry(); {
		case v != nil && v.Type.Space() == model.Host: // an execution space of the CPU
			return Queue{Hidden: true}
		case v == nil, v.Known && v.Int == 0, entry.Is(model.DefaultQueue), a.isDefaultInstance(v):
			return Queue{}
		case entry.Is(model.CurrentQueue):
			return Queue{Hidden: !a.File.Python()}
		case v.Is(ir.Load) && v.Arg(0).Is(ir.Index):
			return Queue{Value: v}
		case v.Call == nil || !v.Is(ir.Call, ir.View, ir.Aggregate):
			return Queue{Value: v}
		}
		inner := slices.IndexFunc(v.Call.Args, func(arg ir.Argument) bool { return a.IsQueue(arg.Value) })
		switch self := v.Call.Self; {
		case inner >= 0:
			v = v.Call.Args[inner].Value
		case self != nil && self != v && len(v.Call.Args) == 0 && a.IsQueue(self):
			v = self
		case v.Entry().Is(model.QueuePolicy), v.Type.API().Is(model.Queue) && len(v.Args) == 0 && v.Is(ir.Aggregate):
			if first := v.Call.Args; len(first) > 0 && first[0].Value.Unconverted().Known && len(first) == 1 {
				return a.QueueOf(first[0].Value)
			}
			return Queue{Hidden: len(v.Call.Args) > 0 && mayBeQueue(v.Call.Args[0].Value)}
		default:
			return Queue{Value: v}
		}
	}
}

// isDefaultInstance holds for an execution space that is constructed from nothing.
func (a *Analysis) isDefaultInstance(v *ir.Value) bool {
	if v.Is(ir.Var) {
		return v.Variable.Storage == ir.Local && v.Type != nil &&
			a.suggests(cmp.Or(v.Type.Alias, v.Type.Name), model.InstanceName)
	}
	return v.Is(ir.Call, ir.Aggregate, ir.Unknown) && len(v.Args) == 0 && v.Node != nil &&
		(a.suggests(sema.Name(v.Node), model.InstanceName) || v.Type != nil && a.suggests(v.Type.Name, model.InstanceName))
}

// mayBeQueue holds for an argument that nothing shows to be a number or a list of numbers.
func mayBeQueue(v *ir.Value) bool {
	v = v.Unconverted()
	return !v.Known && v.Type.Number().Kind == "" && !v.Is(ir.Binary) && (!v.Is(ir.Aggregate) || v.Call != nil)
}

// queueAmong returns the argument of a call that is a queue, or a policy that was given one. It may be nil.
func (a *Analysis) queueAmong(call *ir.Invocation) *ir.Value {
	for _, arg := range call.Args {
		if a.IsQueue(arg.Value) || arg.Value.Unconverted().Entry().Is(model.QueuePolicy) {
			return arg.Value
		}
	}
	return nil
}

// queueAt returns the queue of an instruction with an effect.
func (a *Analysis) queueAt(instr *ir.Value) Queue {
	e, call := instr.Effect, instr.Call
	switch directive := directiveOf(instr); {
	case directive.HasWord("acc"), call != nil && call.Entry.Model == "openacc":
		return Queue{Family: Numbered, Value: e.On.Unconverted()}
	case directive.HasWord("omp"), call != nil && call.Entry.Model == "openmp":
		return Queue{Family: Tasks}
	case e.How == model.Message:
		return Queue{Family: Requests, Value: e.Event}
	case directive != nil:
		return Queue{Hidden: true}
	case call == nil:
	case a.File.Python() && e.On == nil:
		return a.selected(instr)
	case call.Entry.Model == "sycl":
		if group := a.commandGroup(instr); group != nil {
			return Queue{Family: Commands, Value: group.Self.Unconverted()}
		}
		return Queue{Family: Commands, Value: e.On.Unconverted()}
	case e.On != nil && e.On == call.Arg("handle") && !a.IsQueue(e.On):
		return a.boundQueue(instr, e.On)
	case e.On.Unconverted().Is(ir.Address), e.On == nil && IsSummarised(call) && !instr.Node.Is(syntax.Launch):
		return Queue{Hidden: true}
	case e.On != nil, instr.Node.Is(syntax.Launch), slices.Contains(call.Entry.Params, "stream"):
	case a.queueAmong(call) != nil:
		return a.QueueOf(a.queueAmong(call))
	case a.holdsQueue(call) != nil:
		return a.QueueOf(a.holdsQueue(call))
	case instr.Guess != "", mayTakePolicy(instr), endsInPack(call),
		call.Entry.Model == "amrex", call.Entry.Model == "raja", call.Entry.Model == "pytorch":
		return Queue{Hidden: true}
	}
	return a.QueueOf(e.On)
}

// endsInPack reports whether the last argument of a call stands for several, of which one may be a queue.
func endsInPack(call *ir.Invocation) bool {
	if len(call.Args) == 0 {
		return false
	}
	last := call.Args[len(call.Args)-1].Node
	return last.Is(syntax.Other) && last.Text == "parameter_pack_expansion"
}

// mayTakePolicy reports whether a launch may be given a policy whose queue is out of sight, as against a mere count or
// iterator. A blocking copy of Kokkos waits for all queues.
func mayTakePolicy(instr *ir.Value) bool {
	call := instr.Call
	if call.Entry.Is(model.FollowsOperands) && len(call.Args) > 0 {
		first := call.Args[0].Value.Unconverted()
		return !first.Entry().Known() && !first.Type.API().Known() && !mem.IsPointer(first) ||
			first.Type.API().Is(model.QueuePolicy)
	}
	return call.Entry.Model == "kokkos" &&
		(!instr.Is(ir.Launch) || !slices.ContainsFunc(call.Args[:min(2, len(call.Args))], func(arg ir.Argument) bool {
			return arg.Value.Type.Number().IsInteger() || arg.Value.Entry().Is(model.Describes)
		}))
}

func directiveOf(instr *ir.Value) *syntax.Node {
	if clause := instr.Effect.Clause; clause != nil {
		return clause.Enclosing(syntax.Directive)
	}
	if instr.Node.Is(syntax.Directive) {
		return instr.Node
	}
	return nil
}

// commandGroup returns the call that submits the lambda in which an instruction stands, or nil.
func (a *Analysis) commandGroup(instr *ir.Value) *ir.Invocation {
	for frame := instr.Frame; frame != nil; frame = frame.Caller {
		for _, record := range a.index().records[frame.Call] {
			if record.Frame == frame.Caller && record.Call.Self != nil {
				return record.Call
			}
		}
	}
	return nil
}

// boundQueue returns the stream that was last bound to a library's handle.
func (a *Analysis) boundQueue(instr, handle *ir.Value) Queue {
	for _, bind := range slices.Backward(a.index().binds) {
		if bind.Result.ID < instr.ID && a.Same(bind.Arg("handle"), handle) {
			return a.QueueOf(bind.Arg("stream"))
		}
	}
	isGiven := func(use *ir.Value) bool { return IsUnknown(use) && use.ID < instr.ID }
	if made := handle.Unconverted(); made.Is(ir.Alloc) && made.Guess == "" && len(a.index().binds) == 0 &&
		!slices.ContainsFunc(a.Uses(made), isGiven) {
		return Queue{} // a new handle works on the default stream
	}
	return Queue{Hidden: true}
}

// isWrapper reports whether a queue is given as an object of the project's own class, which converts to it.
func (a *Analysis) isWrapper(queue *ir.Value) bool {
	t := queue.Unconverted().Type
	return t != nil && !t.IsPointer() && a.File.Class(t.Name) != nil
}

// Apart reports whether work on one queue is not ordered with work on another, and what that assumes.
// Where it cannot tell, the two count as one.
func (a *Analysis) Apart(p, q Queue) (apart bool, guess string) {
	if p.Value == nil {
		p, q = q, p
	}
	switch {
	case p.Family != q.Family || p.Hidden || q.Hidden || a.Same(p.Value, q.Value):
		return false, ""
	case q.Value != nil && a.isWrapper(p.Value) != a.isWrapper(q.Value): // one may hold the other
		return false, ""
	case p.Family == Streams && q.Value == nil:
		if made := creation(p.Value); made != nil {
			return a.takesNoWait(made.Call), ""
		}
		if a.File.Python() {
			return !a.blocksDefault(p.Value), ""
		}
		return true, fmt.Sprintf("%s is a non-blocking stream, or the build has a default stream for each thread.", p)
	case creation(p.Value) != nil || creation(q.Value) != nil:
		return !p.Value.Is(ir.Phi, ir.Select) && !q.Value.Is(ir.Phi, ir.Select), ""
	case a.File.Python() && isNewStream(p.Value) && isNewStream(q.Value):
		return true, ""
	case p.Value.Known && (q.Value == nil || q.Value.Known):
		return p.Value.Int >= 0 && (q.Value == nil || q.Value.Int >= 0), ""
	case a.areSiblings(p.Value, q.Value):
		return true, fmt.Sprintf("%s and %s are different queues.", p, q)
	}
	return false, ""
}

// creation returns the Alloc that makes a stream, or nil.
func creation(stream *ir.Value) *ir.Value {
	if stream.Is(ir.Alloc) {
		return stream
	}
	return nil
}

func isNewStream(v *ir.Value) bool { return v.Is(ir.Call) && v.Entry().Is(model.Queue) }

// blocksDefault reports whether a stream of Python is ordered with the default one. PyTorch's never are, and those of
// CuPy and PyCUDA are unless they are made otherwise.
func (a *Analysis) blocksDefault(stream *ir.Value) bool {
	if !isNewStream(stream) || !slices.Contains(stream.Entry().Params, "non_blocking") {
		return a.File.Uses("pycuda")
	}
	flag, _ := stream.Call.Arg("non_blocking").Constant()
	return flag == 0
}

// areSiblings holds for two variables of one kind, or two fixed elements of one array: nobody names one queue twice so.
func (a *Analysis) areSiblings(x, y *ir.Value) bool {
	if x == nil || y == nil {
		return false
	}
	if x.Is(ir.Var) && y.Is(ir.Var) {
		return x.Variable.Storage == y.Variable.Storage
	}
	at, other := a.Target(x), a.Target(y)
	return at.Object == other.Object && a.differ(at, other, len(at.Subscripts))
}

// differ reports whether two locations surely differ in one of their first subscripts.
func (a *Analysis) differ(x, y mem.Location, count int) bool {
	for i := range min(count, len(x.Subscripts), len(y.Subscripts)) {
		if distance, known := x.Subscripts[i].Minus(y.Subscripts[i]).Constant(); known && distance != 0 {
			return true
		}
	}
	return false
}

// takesNoWait reports whether a policy or flag of a call takes its wait away.
func (a *Analysis) takesNoWait(call *ir.Invocation) bool {
	isNoWait := func(e *model.Entry) bool { return e.Is(model.NoWait) }
	return slices.ContainsFunc(call.Templates, isAsyncPolicy) ||
		slices.ContainsFunc(call.Args, func(arg ir.Argument) bool {
			return arg.Value.Find(func(v *ir.Value) bool {
				return isNoWait(v.Entry()) ||
					v.Type.Find(isNoWait) != nil
			}) != nil
		})
}

// maxWrapped bounds the calls and constructions that a queue may be wrapped in.
const maxWrapped = 4

// holdsQueue returns a queue among the properties that an argument of a call is made of, or nil.
func (a *Analysis) holdsQueue(call *ir.Invocation) *ir.Value {
	var values []*ir.Value
	for _, arg := range call.Args {
		// The queue on which the data was once made is not that of its copy.
		if copies := call.Entry.Effect(model.Copy); copies == nil || arg.Value != call.Arg(copies.From) {
			values = append(values, arg.Value)
		}
	}
	for range maxWrapped {
		var parts []*ir.Value
		for _, v := range values {
			if v = v.Unconverted(); v.Is(ir.Call, ir.Aggregate) && !v.Type.IsPointer() && len(parts) < maxUses {
				parts = append(parts, v.Args...)
			}
		}
		if i := slices.IndexFunc(parts, a.IsQueue); i >= 0 {
			return parts[i]
		}
		values = parts
	}
	return nil
}

// isAsyncPolicy holds for a policy that does not wait by its name, by its argument "async", or by one that it holds.
func isAsyncPolicy(t *sema.Type) bool {
	if t == nil {
		return false
	}
	flag := slices.Index(t.API().Params, "async")
	return t.API().Is(model.NoWait) || slices.ContainsFunc(t.Args, isAsyncPolicy) ||
		flag >= 0 && flag < len(t.Args) && slices.Contains([]string{"true", "1"}, t.Args[flag].String())
}
