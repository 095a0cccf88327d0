package queue

import (
	"cmp"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// Work is something that the host puts on a queue: a kernel, a copy, a message, or a call that most likely does so.
type Work struct {
	// At is the Launch, Copy, Map or Call.
	At    *ir.Value
	Queue Queue
	// Blocks is set where the host waits for the work, and so for all that is ahead of it.
	Blocks bool
	// Event is what completes with it, where it gives one.
	Event *ir.Value
	Uses  []Use
	// Guess says, as a sentence, what was assumed to take it for work.
	Guess string
}

// Access says what work does to memory.
type Access uint8

// The kinds of access.
const (
	Reads    Access = iota
	MayWrite        // it is given the memory, and its code is out of sight
	Writes
)

// Use is memory that work uses.
type Use struct {
	mem.Location
	Access Access
	// Through is the pointer, view or place by which the work reaches it.
	Through *ir.Value
	// Picked is the element of an array of pointers or containers that holds the memory, or nil.
	Picked *ir.Value
	// Mapped is set for the device's copy of a variable of which the host has its own.
	Mapped bool
	// Element is set for the one element that a kernel's thread touches, as against all from there on.
	Element bool
}

// Noun says what the work is, for a message.
func (w *Work) Noun() string {
	switch {
	case w.Queue.Family == Requests:
		return "message"
	case w.At.Is(ir.Return):
		return "expression"
	case w.At.Is(ir.Call), w.At.Effect.How == model.Library, w.At.Effect.How == model.SomeElements,
		w.At.Is(ir.Copy) && IsSummarised(w.At.Call) && w.At.Effect.Direction == "":
		return "call"
	case w.At.Is(ir.Launch):
		return "kernel"
	}
	return "copy"
}

// IsTransfer reports whether the work is a copy or a fill, whose operands are exactly what it uses.
func (w *Work) IsTransfer() bool { return w.Noun() == "copy" }

// works is what is known of a function's work without following its paths.
type works struct {
	built bool
	of    map[*ir.Value]*Work
	// all holds them in order, and queued is set if the host goes on without one of them.
	all    []*Work
	queued bool
	// records holds the Records by the node of their call, and binds the calls that give a handle its stream.
	records map[*syntax.Node][]*ir.Value
	binds   []*ir.Invocation
	keeps   map[*mem.Object][]*ir.Value
	// answers holds what is true of the whole function.
	answers map[string]bool
	// numbered holds the one object for each queue that is a number.
	numbered map[int64]*mem.Object
	// endedBy holds the instructions that end each work on some path, and passedBy the unknown callees that might.
	endedBy, passedBy map[*ir.Value][]*ir.Value
}

func (a *Analysis) index() *works {
	x := &a.works
	if x.built {
		return x
	}
	*x = works{
		built: true, of: map[*ir.Value]*Work{}, records: map[*syntax.Node][]*ir.Value{},
		keeps:    map[*mem.Object][]*ir.Value{},
		numbered: map[int64]*mem.Object{}, answers: map[string]bool{},
		endedBy: map[*ir.Value][]*ir.Value{}, passedBy: map[*ir.Value][]*ir.Value{},
	}
	for instr := range a.All(ir.Record, ir.Keep, ir.Call) {
		switch {
		case instr.OnDevice():
		case instr.Is(ir.Record):
			x.records[instr.Node] = append(x.records[instr.Node], instr)
		case instr.Is(ir.Keep):
			kept := a.ObjectOf(instr.Effect.To)
			x.keeps[kept] = append(x.keeps[kept], instr)
		case instr.Entry().Is(model.BindsQueue):
			x.binds = append(x.binds, instr.Call)
		}
	}
	for instr := range a.All(ir.Call, ir.Launch, ir.Copy, ir.Map, ir.Return) {
		if w := a.newWork(instr); w != nil {
			x.of[instr], x.all, x.queued = w, append(x.all, w), x.queued || !w.Blocks
		}
	}
	return x
}

func (a *Analysis) once(question string, answer func() bool) bool {
	x := a.index()
	if _, known := x.answers[question]; !known {
		x.answers[question] = answer()
	}
	return x.answers[question]
}

// Works returns all work of the function, in order.
func (a *Analysis) Works() []*Work { return a.index().all }

// WorkAt returns the work that an instruction queues, or nil.
func (a *Analysis) WorkAt(instr *ir.Value) *Work { return a.index().of[instr] }

// QueuesWork reports whether the function ever goes on while work is pending.
func (a *Analysis) QueuesWork() bool { return a.index().queued }

func (a *Analysis) newWork(instr *ir.Value) *Work {
	switch {
	case instr.OnDevice(), instr.Is(ir.Return) && !a.File.Python():
		return nil
	case instr.Is(ir.Call, ir.Return):
		return a.guessedWork(instr)
	}
	e := instr.Effect
	if e.Timing == "" && (e.How != model.Message || e.Event == nil) {
		return nil
	}
	w := &Work{At: instr, Queue: a.queueAt(instr), Blocks: e.Timing == model.Blocking, Event: e.Event,
		Guess: instr.Guess}
	if group := a.commandGroup(instr); group != nil {
		w.Event = group.Result
	}
	switch instr.Op {
	case ir.Launch:
		if !a.addLaunch(w) {
			return nil
		}
	case ir.Copy:
		if call := instr.Call; call != nil && (slices.ContainsFunc(call.Templates, selectsHost) ||
			instr.Guess != "" && a.isKnownType(call.Self.TypeOrNil()) && !a.isForKernels(call) && !IsSummarised(call)) {
			return nil
		}
		a.addCopy(w)
	default:
		a.addMap(w)
	}
	return w
}

func (a *Analysis) isKnownType(t *sema.Type) bool {
	return t.API().Known() || t != nil && a.File.Class(t.Name) != nil
}

func selectsHost(t *sema.Type) bool { return t.Space() == model.Host }

// maxUses bounds what is noted of one piece of work.
const maxUses = 128

func (w *Work) add(use Use) {
	same := slices.IndexFunc(w.Uses, func(u Use) bool {
		return u.Object == use.Object && u.Own == use.Own && u.Mapped == use.Mapped
	})
	switch {
	case same >= 0 && w.Uses[same].Access < use.Access:
		w.Uses[same] = use
	case same < 0 && len(w.Uses) < maxUses:
		w.Uses = append(w.Uses, use)
	}
}

// addGiven notes the memory behind a value, unless it is a mere number or a queue.
func (a *Analysis) addGiven(w *Work, v *ir.Value, access Access) {
	if v == nil || v.Unconverted().Known || v.Unconverted().Is(ir.Lambda, ir.Const) || a.IsQueue(v) ||
		v.Rank == 0 && v.Type.Number().Kind != "" && !v.Is(ir.Load) {
		return
	}
	w.add(Use{Location: a.Target(v), Access: access, Through: v, Picked: a.picked(v)})
}

// picked returns the element that the host takes a pointer or view from, or nil.
func (a *Analysis) picked(v *ir.Value) *ir.Value {
	for ; v != nil && !a.File.Fortran(); v = v.Arg(0) {
		switch {
		case v.Is(ir.Address):
			v = v.Arg(0)
		case v.Is(ir.View) && v.Arg(0).Is(ir.Index, ir.Load) && !v.OnDevice():
			if element := a.picked(v.Arg(0)); element != nil {
				return element.Find(func(part *ir.Value) bool { return part.Is(ir.Index) })
			}
		case (v.Is(ir.Index) || v.Is(ir.Load) && v.Arg(0).Is(ir.Index)) && !v.OnDevice() && v.Rank == 0:
			return v
		case !v.Is(ir.Convert, ir.View, ir.Binary, ir.Index, ir.Load):
			return nil
		}
	}
	return nil
}

func (a *Analysis) addCopy(w *Work) {
	e := w.At.Effect
	access := Writes
	if e.How == model.SomeElements && w.At.Guess != "" {
		access = MayWrite
	}
	a.addGiven(w, e.To, access)
	a.addGiven(w, e.From, Reads)
	onDevice := func(v *ir.Value) bool { return v != nil && a.SpaceAt(a.Target(v)) == model.Device }
	switch isRuntime := w.At.Entry().Model == "cuda"; {
	case (isRuntime || w.At.Entry().Model == "cuda-fortran") && e.On == nil &&
		(e.Direction == model.WithinDevice || e.Direction == "" && onDevice(e.To) && onDevice(e.From)):
		w.Blocks = false
	case e.To == w.At.Call.Arg(model.Self) && w.At.Entry().Model == "pytorch" && onDevice(e.To) && onDevice(e.From):
		w.Blocks = false
	case isRuntime && e.Value != nil && len(w.At.Call.Args) == 3 && len(w.Uses) > 0:
		w.Blocks = isShared(a.SpaceAt(w.Uses[0].Location)) && !strings.HasSuffix(w.At.Call.Name, "Async")
	case e.To == w.At.Call.Arg(model.Returned) && e.To != nil && w.Blocks && a.holdsQueue(w.At.Call) != nil:
		w.Blocks, w.Queue = false, a.QueueOf(a.holdsQueue(w.At.Call))
	case w.At.Call != nil && w.Blocks:
		flag := w.At.Call.Arg("non_blocking")
		w.Blocks = !a.takesNoWait(w.At.Call) && (flag == nil || !flag.Known || flag.Int == 0)
	}
}

// addMap notes what a directive's transfer does to both copies of a variable.
func (a *Analysis) addMap(w *Work) {
	e := w.At.Effect
	at := a.Target(e.To)
	at.Own = e.To.Is(ir.Var, ir.Field) && e.To.Rank == 0 && e.To.Type.Number().Kind != ""
	host, device := Use{Location: at, Through: e.To}, Use{Location: at, Through: e.To, Mapped: true}
	switch e.Direction {
	case model.ToHost:
		host.Access = Writes
	case model.ToDevice:
		device.Access = Writes
	default:
		return
	}
	w.Uses = []Use{host, device}
}

// addLaunch notes what a kernel uses, and reports whether it runs on the device at all.
func (a *Analysis) addLaunch(w *Work) bool {
	launch, call := w.At, w.At.Call
	kernel, entry := launch.Effect.Kernel, launch.Entry()
	if kernel != nil {
		a.addKernel(w, kernel)
	}
	if call == nil { // a kernel of CUDA Fortran waits if it gives the host a scalar
		w.Blocks = w.Blocks || w.Queue.Family == Streams && kernel != nil && slices.ContainsFunc(kernel.Values,
			func(v *ir.Value) bool { return v.Is(ir.Atomic, ir.Store) && v.Arg(0).Is(ir.Var) && v.Text != "" })
		return true
	}
	if scratch := call.Arg("scratch").Unconverted(); scratch != nil && scratch.Known {
		return false
	}
	w.Blocks = w.Blocks && (entry.Is(model.AlwaysWaits) || !a.takesNoWait(call))
	switch last := call.Args[max(0, len(call.Args)-1):]; {
	case entry.Is(model.FollowsOperands):
		a.addArguments(w, call)
		return kernel != nil || a.queueAmong(call) != nil ||
			slices.ContainsFunc(w.Uses, func(u Use) bool { return a.Residence(u.Object).Space == model.Device })
	case entry.Is(model.WaitsForScalar) && len(last) > 0:
		result := last[0].Value.Unconverted()
		if result.Is(ir.Call, ir.Aggregate) && len(result.Args) == 1 { // a reducer
			result = result.Arg(0)
		}
		if isView := result.Type.API().Is(model.Subscripted); isView || result.Is(ir.Lambda) {
			w.Blocks = false
			a.addGiven(w, result, Writes)
		}
	}
	if kernel == nil {
		a.addArguments(w, call)
	}
	return true
}

func (a *Analysis) addKernel(w *Work, kernel *ir.Region) {
	mapped := kernel.Kind == ir.Offloaded && w.Queue.Family != Streams
	note := func(at mem.Location, access Access, through *ir.Value) {
		variable := at.Object.Variable()
		isCopied := InVariable(at) && !mapped && (variable == nil || variable.Space == "")
		if at.Object.Outermost().Root.OnDevice() && variable == nil && len(at.Object.Choices) == 0 &&
			access != Writes ||
			variable != nil && variable.Region != nil || isCopied {
			return
		}
		w.add(Use{Location: at, Access: access, Through: through, Picked: a.picked(through), Mapped: mapped,
			Element: true})
	}
	for instr := range kernel.All(ir.Load, ir.Store, ir.Atomic, ir.Call) {
		switch {
		case instr.Is(ir.Load):
			note(a.At(instr.Arg(0)), Reads, instr.Arg(0))
		case instr.Is(ir.Store, ir.Atomic):
			note(a.At(instr.Arg(0)), Writes, instr.Arg(0))
		case !instr.Entry().Is(model.Describes):
			for _, v := range instr.Args {
				if v.Type.Number().Kind == "" && !v.Known && !v.Is(ir.Load, ir.ThreadIndex, ir.Const) || v.Rank > 0 {
					note(a.Target(v), cmp.Or(accessByType(v), Reads), v)
				}
			}
		}
	}
}

// accessByType is MayWrite for what is surely a pointer or view.
func accessByType(v *ir.Value) Access {
	if v.Type.IsPointer() || v.Unconverted().Is(ir.View, ir.Address) {
		return MayWrite
	}
	return Reads
}

// addArguments notes all that code out of sight is given. A summary or a const parameter tells what it only reads.
func (a *Analysis) addArguments(w *Work, call *ir.Invocation) {
	for _, e := range call.Entry.Does {
		if e.How == model.SomeElements {
			a.addGiven(w, call.Arg(e.To), Writes)
			a.addGiven(w, call.Arg(e.From), Reads)
		}
	}
	if len(w.Uses) > 0 && len(call.Callees) > 0 {
		return
	}
	for i, arg := range call.Args {
		access := MayWrite
		if variable := a.ObjectOf(arg.Value).Variable(); variable != nil && variable.Symbol.Has("const", "in") ||
			len(call.Callees) > 0 && i < len(call.Callees[0].Params) && call.Callees[0].Params[i].Has("const", "in") {
			access = Reads
		}
		if arg.Value != call.Arg("handle") {
			a.addGiven(w, arg.Value, access)
		}
		for _, held := range arg.Held {
			a.addGiven(w, held, access)
		}
	}
	if w.At.Is(ir.Call) {
		a.addGiven(w, call.Self, MayWrite)
	}
}

// InVariable reports whether a location is part of a variable's own storage, and is not reached through a pointer.
func InVariable(at mem.Location) bool {
	return at.Own && len(at.Subscripts) == 0 && at.Holder().Root.Is(ir.Var) &&
		at.Object.Root.Find(func(v *ir.Value) bool { return v.Arrow }) == nil
}

// Overlaps reports whether a use may take in a location.
func (a *Analysis) Overlaps(use Use, at mem.Location) bool {
	switch {
	case use.Object == at.Object:
		return use.Own == at.Own && !a.differ(use.Location, at, max(len(use.Subscripts), len(at.Subscripts))-1)
	case use.Object.Contains(at.Object):
		if at.Object.Root.Is(ir.Field) && at.Object.Root.Arg(0).Is(ir.View) { // a view's own pointer
			return !at.Own && !use.Own
		}
		return at.Own && at.Holder().Contains(use.Object) && use.Own == InVariable(at)
	case at.Object.Contains(use.Object):
		return use.Own && use.Holder().Contains(at.Object) && at.Own == InVariable(use.Location) ||
			use.Object.Root.Is(ir.View) && !at.Own
	}
	return !use.Own && !at.Own && use.Object.MayAlias(at.Object)
}
