package queue

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// Touch is memory that an instruction of the host uses at once, without regard to any queue.
type Touch struct {
	mem.Location
	Writes bool
	// Message is set for a library that may take device memory too.
	Message bool
	// Mapped is set where it is handed the device's copy of a variable.
	Mapped bool
	// Element is set for a load or store.
	Element bool
	// Indirect is set where the memory is only handed on: to an unknown callee, or to the caller.
	Indirect bool
	// AsView is set where an unknown callee gets a view that its own kernels can use, and no raw pointer.
	AsView bool
	Guess  string
}

// Touches returns what an instruction of the host touches.
func (a *Analysis) Touches(instr *ir.Value) (all []Touch) {
	add := func(v *ir.Value, t Touch) {
		if v != nil && !v.Unconverted().Known && !a.IsQueue(v) && (v.Rank > 0 || v.Type.Number().Kind == "") {
			t.Location = a.Target(v)
			all = append(all, t)
		}
	}
	switch e := instr.Effect; {
	case instr.Is(ir.Load, ir.Store):
		if place := instr.Arg(0); !a.isPassedOn(instr) && !a.describes(place) && !a.describes(place.Arg(0)) &&
			!a.handsOnObject(instr) && !returnsReference(instr) && !place.Arg(0).TypeOrNil().API().Is(model.CopiesElements) {
			all = append(all, Touch{Location: a.At(place), Writes: instr.Is(ir.Store), Element: true})
		}
	case instr.Is(ir.Copy) && e.Timing == "":
		t := Touch{Message: e.How == model.Message}
		if IsSummarised(instr.Call) {
			t.Guess = fmt.Sprintf("`%s` takes the branch that uses it on the host.", Callee(instr.Call))
		}
		add(e.From, t)
		t.Writes = true
		add(e.To, t)
	case instr.Is(ir.Map) && e.How == model.MapLend:
		if guess, queues := a.libraryIn(instr); !queues {
			add(e.To, Touch{Message: true, Mapped: true, Guess: guess})
		}
	case instr.Is(ir.Return) && a.Declared != nil && !a.suggests(a.Declared.Name, model.QueuesName):
		for _, v := range instr.Args {
			add(v, Touch{Indirect: true, Guess: "The caller does not wait before it reads the result."})
		}
	case IsUnknown(instr) && a.WorkAt(instr) == nil && !a.likelyWaits(instr.Call) && !a.onlyCollects(instr.Call):
		t := Touch{Message: a.suggests(instr.Call.Name, model.MessageName), Indirect: true}
		t.Guess = fmt.Sprintf("`%s` reads what it is given, and does not wait first.", Callee(instr.Call))
		for i, arg := range instr.Call.Args {
			if arg.Node.Is(syntax.Call) && a.File.Lookup(sema.Name(arg.Node)).Is(model.HandsOver) ||
				a.onlyHolds(instr.Call, i) {
				continue
			}
			t.AsView = arg.Value.Type.API().Is(model.Subscripted)
			for _, v := range append(slices.Clip(arg.Held), arg.Value) {
				add(v, t)
			}
		}
		if !instr.Call.Discarded && instr.Call.Self != nil && a.File.Python() {
			add(instr.Call.Self, t)
		}
	}
	return all
}

// returnsReference reports whether a Load only names what its function returns a reference to.
func returnsReference(load *ir.Value) bool {
	return load.Is(ir.Load) && load.Frame == nil && load.Node.Parent.Is(syntax.Return) &&
		load.Node.Enclosing(syntax.Func).DeclaredType().Has(syntax.Reference)
}

// onlyCollects reports whether a call of Python puts its arguments into a collection, which keeps them by reference.
func (a *Analysis) onlyCollects(call *ir.Invocation) bool {
	return a.File.Python() && call.Self != nil && call.Entry.Is(model.Collects)
}

// onlyHolds reports whether a Python method of the caller's own object is in sight, and does no more with an argument
// than ask for its shape, keep it or return it.
func (a *Analysis) onlyHolds(call *ir.Invocation, position int) bool {
	if !a.File.Python() || len(a.Params) == 0 || call.Self.Unconverted() != a.Params[0].Place {
		return false
	}
	methods := a.File.Functions(Callee(call))
	if len(methods) != 1 || methods[0].Node == nil || len(methods[0].Params) == 0 {
		return false
	}
	name, params := call.Args[position].Keyword, methods[0].Params
	if params[0].Name == a.Params[0].Name {
		params = params[1:]
	}
	if name == "" && position < len(params) {
		name = params[position].Name
	}
	return slices.ContainsFunc(params, func(s *sema.Symbol) bool { return s.Name == name }) &&
		!slices.ContainsFunc(methods[0].Node.Body().All(), func(use *syntax.Node) bool {
			if !use.Is(syntax.Name) || use.Text != name {
				return false
			}
			if use.Parent.Is(syntax.Member) {
				return !a.File.Lookup("." + use.Parent.Text).Is(model.Describes)
			}
			return use.Parent.Is(syntax.Index, syntax.Binary, syntax.Unary) || use.Enclosing(syntax.Call) != nil ||
				use.Enclosing(syntax.Return, syntax.Assign, syntax.Decl) == nil
		})
}

func isShared(space model.Space) bool { return space == model.Managed || space == model.Pinned }

// SpaceAt returns where a location lives, or "" if it may just as well be managed or pinned.
func (a *Analysis) SpaceAt(at mem.Location) model.Space {
	if r := a.ResidenceAt(at); !r.Doubtful {
		return r.Space
	}
	return ""
}

// libraryIn looks at the calls under a directive that hands out device addresses. It reports whether they queue their
// work themselves, as all but those that pass messages are taken to.
func (a *Analysis) libraryIn(use *ir.Value) (guess string, queues bool) {
	region := directiveOf(use)
	for _, v := range a.Values[use.ID:] {
		switch {
		case !v.Is(ir.Call) || !a.isGiven(v, use.Effect.To):
		case !region.Contains(v.Site()):
			return "", true
		case v.Entry().Effect(model.Copy) != nil:
			return "", v.Entry().Effect(model.Copy).How != model.Message
		case a.suggests(v.Call.Name, model.MessageName):
			return fmt.Sprintf("`%s` passes messages, and does not wait first.", Callee(v.Call)), false
		}
	}
	return "", true
}

// Meets reports whether the host's touch and a use by work are of the same copy of some memory.
func (a *Analysis) Meets(t Touch, w *Work, use Use) bool {
	space := a.SpaceAt(t.Location)
	switch {
	case use.Picked != nil && t.Element && len(t.Subscripts) <= len(a.Target(use.Picked).Subscripts):
		return false
	case a.File.Python() && !w.IsTransfer(): // a framework's operations queue behind its kernels, but NumPy's do not
		return space == model.Managed && t.Element && w.At.Is(ir.Launch) && !slices.ContainsFunc(w.At.Args, isCopiedBack)
	case t.Mapped:
		return use.Mapped
	case use.Mapped:
		return w.At.Is(ir.Launch) && use.Access == Writes && !t.Indirect && a.isImplicitlyMapped(w, use)
	case t.Message:
		return w.Guess == "" || w.At.Is(ir.Launch, ir.Copy)
	case space == model.Device && (w.At.Call == nil || use.Through != w.At.Call.Result):
		return false
	case w.IsTransfer() && use.Access == Writes && space == "" && w.At.Effect.Direction == "" && !a.mayDownload(w):
		return false
	case w.IsTransfer() && use.Access == Writes:
		return !t.Indirect && !a.File.Python() || a.IsDownload(w)
	case w.IsTransfer():
		return !t.Indirect && (space != model.Host || w.Queue.Family != Streams ||
			a.ResidenceAt(t.Location).Guess != "")
	case isShared(space) && (space == model.Managed || !a.File.Fortran()):
		return !t.Indirect && (use.Access != MayWrite || w.Guess == "")
	}
	return use.Access == Writes && !t.Indirect && !t.Own && space == "" && w.At.Is(ir.Launch) && w.Guess == "" &&
		!a.File.Fortran()
}

// isCopiedBack holds for an array of NumPy, which a launch of Numba waits for.
func isCopiedBack(arg *ir.Value) bool { return arg.Entry().Is(model.ComputesOnHost) }

// mayDownload is false for a fill, and for a copy from the host.
func (a *Analysis) mayDownload(w *Work) bool {
	from := w.At.Effect.From
	return from != nil && !from.Unconverted().Known && !from.Unconverted().Is(ir.Const) &&
		a.SpaceAt(a.Target(from)) != model.Host
}

// isImplicitlyMapped reports whether a region copies a variable back by itself, because no directive in sight maps it.
func (a *Analysis) isImplicitlyMapped(w *Work, use Use) bool {
	for m := range a.All(ir.Map) {
		if a.ObjectOf(m.Effect.To).MayAlias(use.Object) {
			return false
		}
	}
	if use.Own {
		return w.At.Effect.Kernel.Sharing[use.Object.Variable()] == ir.Reduced
	}
	return w.At.Node.Clause("default") == nil
}

// IsDownload reports whether a transfer surely writes memory of the host.
func (a *Analysis) IsDownload(w *Work) bool { return a.hasHostEnd(w, w.At.Effect.To, model.ToHost) }

// IsRuntimeCopy reports whether a transfer is made by the runtime of CUDA or HIP, which is nearly always done with
// pageable memory when it returns.
func (a *Analysis) IsRuntimeCopy(w *Work) bool {
	made := w.At.Entry().Model
	return w.IsTransfer() && (made == "cuda" || made == "thrust" || made == "raja")
}

// PageableCopyIsPending is the guess behind a finding on a runtime's copy with pageable memory.
const PageableCopyIsPending = "The copy is not done with pageable memory when it returns, as it mostly is."

// Stages returns the guess that a transfer is not done when it returns, where its host memory is plainly pageable.
// For other work it returns "".
func (a *Analysis) Stages(w *Work, use Use) string {
	r, at := a.ResidenceAt(use.Location), use.Location
	if r.Space == "" || r.Named || r.Doubtful {
		r = a.ResidenceOf(use.Through)
	}
	if !a.IsRuntimeCopy(w) || w.Queue.Family != Streams || r.Space != model.Host || r.Named || r.Doubtful ||
		a.IsPinned(at.Object) {
		return ""
	}
	return PageableCopyIsPending
}

// MethodBetween returns a call of a container's own method that is made for its effect between work and a later
// instruction, and that the model does not know. It may move the elements, and wait to do so. The result may be nil.
func (a *Analysis) MethodBetween(w *Work, later *ir.Value, container *mem.Object) *ir.Invocation {
	from, to := w.At.Site(), later.Site()
	for _, call := range a.Calls {
		if call.Discarded && call.Self != nil && call.Node.Start > from.Start && call.Node.Start < to.Start &&
			!from.Contains(call.Node) && (!call.Entry.Known() || IsSummarised(call)) && call.Node.Is(syntax.Call) &&
			a.ObjectOf(call.Self) == container {
			return call
		}
	}
	return nil
}

// IsUpload reports whether a transfer surely reads memory of the host.
func (a *Analysis) IsUpload(w *Work) bool { return a.hasHostEnd(w, w.At.Effect.From, model.ToDevice) }

func (a *Analysis) hasHostEnd(w *Work, end *ir.Value, direction model.Direction) bool {
	if call := w.At.Call; call != nil && end == call.Result &&
		len(call.Args) > 0 { // the first argument names its place
		return namesHost(call.Args[0].Value) ||
			a.SpaceAt(a.Target(end)) == model.Host || a.SpaceAt(a.Target(end)) == model.Pinned
	}
	if w.At.Effect.Direction != "" || end == nil {
		return w.At.Effect.Direction == direction
	}
	space := a.ResidenceOf(end).Space
	return space == model.Host || space == model.Pinned
}

func namesHost(device *ir.Value) bool {
	return device.Entry().Space == model.Host || device.Is(ir.Const) && strings.Contains(device.Text, "cpu")
}

// isPassedOn reports whether a Load only stands for a Fortran argument, which is passed by reference.
func (a *Analysis) isPassedOn(load *ir.Value) bool {
	if !a.File.Fortran() || !load.Is(ir.Load) {
		return false
	}
	for _, v := range a.Values[load.ID:min(len(a.Values), load.ID+maxUses)] {
		if v.Is(ir.Call) && slices.Contains(v.Args, load) {
			copies := v.Entry().Effect(model.Copy)
			return v.Entry().Is(model.Describes) || copies != nil && copies.Timing != "" ||
				v.Call.Discarded && IsUnknown(v)
		}
		if v.Is(ir.Sizeof) && v.Node.Contains(load.Node) {
			return true
		}
	}
	return false
}
