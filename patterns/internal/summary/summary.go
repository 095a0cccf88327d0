// Package summary says what a function does to its parameters and its result. A summary is a model entry, so that a
// call of a function that is too large to inline, or lies in another file, is lowered like a call of an API.
package summary

import (
	"math"
	"slices"
	"strconv"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// maxEffects bounds a summary; the first and the last effects are kept.
const maxEffects = 24

type summariser struct {
	*mem.Memory
	queue *queue.Analysis
	entry *model.Entry
	// own is the region that the whole function is, or nil for one of the host.
	own *ir.Region
}

// Of returns the summary of a function, or nil where it does nothing that matters to a caller.
func Of(memory *mem.Memory) *model.Entry {
	s := summariser{Memory: memory, queue: queue.New(memory), entry: &model.Entry{}}
	for i := range s.Params {
		s.entry.Params = append(s.entry.Params, "p"+strconv.Itoa(i))
	}
	if len(s.Regions) > 0 && s.Regions[0].Node == s.Node {
		s.own = s.Regions[0]
	}
	for _, b := range s.Blocks {
		for _, instr := range b.Instrs {
			s.instruction(instr)
		}
	}
	s.entry.Does = shortened(s.entry.Does)
	s.entry.Traits = inheritedTraits(memory.Function)
	if len(s.entry.Does) == 0 && s.entry.Returns == (model.Result{}) && len(s.entry.Traits) == 0 {
		return nil
	}
	s.entry.Traits = append(s.entry.Traits, model.Summarised)
	return s.entry
}

// shortened cuts the middle out of a long list of effects, but for one of each wait and barrier there: the last
// effects rely on those.
func shortened(does []model.Effect) []model.Effect {
	if len(does) <= maxEffects {
		return does
	}
	const half = maxEffects / 2
	kept := slices.Clone(does[:half])
	for _, e := range does[half : len(does)-half] {
		if (e.Do == model.Wait || e.Do == model.Barrier) && !slices.Contains(kept[half:], e) {
			kept = append(kept, e)
		}
	}
	return append(kept, does[len(does)-half:]...)
}

// param returns the parameter whose memory a value stands for, or "".
func (s *summariser) param(v *ir.Value) model.Operand {
	if v == nil {
		return ""
	}
	if i := slices.Index(s.Params, s.ObjectOf(v).Variable()); i >= 0 {
		return model.Operand(s.entry.Params[i])
	}
	return ""
}

// whole is param, but "" for what a field of the parameter points at, which the caller could not tell from the rest.
func (s *summariser) whole(v *ir.Value) model.Operand {
	if v == nil || s.Target(v).Holder().Parent != nil {
		return ""
	}
	return s.param(v)
}

// add leaves out an effect that repeats one since the last wait or barrier.
func (s *summariser) add(e model.Effect) {
	for _, earlier := range slices.Backward(s.entry.Does) {
		if earlier == e {
			return
		}
		if earlier.Do == model.Wait || earlier.Do == model.Barrier || e.Do == model.Wait || e.Do == model.Barrier {
			break
		}
	}
	s.entry.Does = append(s.entry.Does, e)
}

func (s *summariser) instruction(instr *ir.Value) {
	e := instr.Effect
	if s.own != nil && s.ordering(instr) {
		return
	}
	switch instr.Op {
	case ir.Load, ir.Store, ir.Atomic:
		s.access(instr)
	case ir.Copy:
		if instr.OnDevice() || !isHandedOn(instr) || e.Timing != "" {
			s.transfer(instr)
		}
	case ir.Launch, ir.Call:
		s.outOfSight(instr)
	case ir.Join:
		if w := s.queue.WorkAt(e.Kernel.Launch); w != nil && w.Blocks {
			s.add(model.Effect{Do: model.Wait, On: s.queueOf(w)})
		}
	case ir.Wait:
		s.wait(instr)
	case ir.Barrier, ir.Collective:
		if instr.Region() == s.own && s.Control(instr.Guard, nil).Variation < sym.PerWarp {
			meets := model.Effect{Do: model.Action(instr.Op.String()), Scope: e.Scope, How: e.How,
				Guessed: instr.Guess != ""}
			if mask, known := e.Mask.Constant(); e.Mask != nil && (!known || uint32(mask) != math.MaxUint32) {
				meets.How = model.Partial
			}
			s.add(meets)
		}
	case ir.Free:
		if !instr.OnDevice() && s.queue.FreeBlocks(instr) && s.param(e.To) == "" {
			s.add(model.Effect{Do: model.Wait})
		}
		isPointedAt := e.To.Unconverted().Is(ir.Load) && e.To.Unconverted().Arg(0).Is(ir.Index) // as in free(*p)
		if to := s.param(e.To); to != "" && instr.Guard == nil && s.ObjectOf(e.To).Parent == nil && !isPointedAt {
			s.add(model.Effect{Do: model.Free, To: to, Space: e.Space, How: e.How, Timing: e.Timing})
		}
	case ir.Return:
		s.result(instr.Arg(0))
	}
}

// access notes that some elements of a parameter are read or written, by the caller's side or by a kernel.
func (s *summariser) access(instr *ir.Value) {
	at := s.At(instr.Arg(0))
	param := s.param(instr.Arg(0))
	if param == "" || at.Own || at.Object.Parent != nil || !instr.OnDevice() && isHandedOn(instr) {
		return
	}
	if n := instr.Node; instr.Is(ir.Load) && !instr.OnDevice() && !s.File.Fortran() && n.Is(syntax.Call) &&
		n.Parent.Is(syntax.Call) && instr.Type == nil { // f(levels(i)) mostly hands on a part, and reads no element
		return
	}
	e := model.Effect{Do: model.Copy, To: param, How: model.SomeElements}
	if instr.Is(ir.Load) {
		e.To, e.From = "", param
	}
	if kernel := instr.Region().Outermost(); kernel != s.own {
		w := s.queue.WorkAt(kernel.Launch)
		if w == nil {
			return
		}
		e.On, e.Timing = s.queueOf(w), timingOf(w)
	}
	s.add(e)
}

// isHandedOn reports whether an instruction stands in a lambda that is given to a callee, which may run it anywhere.
func isHandedOn(instr *ir.Value) bool {
	for frame := instr.Frame; frame != nil; frame = frame.Caller {
		if frame.Callee.Is(syntax.Lambda) && !frame.Called {
			return true
		}
	}
	return false
}

// returnsOnly reports whether all that the function returns, apart from null, is memory of one kind.
func (s *summariser) returnsOnly(made *ir.Effect) bool {
	for exit := range s.All(ir.Return) {
		if v := exit.Arg(0); v != nil && !v.Unconverted().Known {
			if other := s.ObjectOf(v).Root; !other.Is(ir.Alloc) || other.Effect.Space != made.Space || other.Effect.How != made.How {
				return false
			}
		}
	}
	return true
}

func (s *summariser) result(v *ir.Value) {
	if v == nil {
		return
	}
	if alloc := s.ObjectOf(v).Root; alloc.Is(ir.Alloc) {
		if e := alloc.Effect; s.returnsOnly(e) {
			s.add(model.Effect{Do: model.Alloc, To: model.Returned, Space: e.Space, How: e.How})
		}
	} else if param := s.param(v); param != "" && v.Type.IsPointer() {
		if s.Side(v.Unconverted()) == "" { // one of two sides need not live where the object's type says
			s.entry.Returns.View = param
		}
	} else if index := s.Poly(v).Atom(); index != nil && index.Value.Is(ir.ThreadIndex) && index.Value.Axis.Dim == 0 {
		s.entry.Returns.Index = index.Value.Axis.Level
	} else if s.isGlobalIndex(v) {
		s.entry.Returns.Index, s.entry.Returns.Type = model.Global, s.resultType()
	} else if s.Dependence(v).Variation == sym.PerThread {
		s.entry.Returns.Varies = true
	}
}

// isGlobalIndex reports whether a value is the thread's index in the grid along x.
func (s *summariser) isGlobalIndex(v *ir.Value) bool {
	along := func(level model.Level) *ir.Axis {
		i := slices.IndexFunc(s.own.Axes, func(a *ir.Axis) bool { return a.Builtin && a.Dim == 0 && a.Level == level })
		if i < 0 {
			return nil
		}
		return s.own.Axes[i]
	}
	if s.own == nil {
		return false
	}
	thread, block := along(model.Threads), along(model.Blocks)
	return thread != nil && block != nil && s.resultType() != "" &&
		s.Poly(v).Equal(s.Poly(block.Index).Times(s.Poly(thread.To)).Plus(s.Poly(thread.Index)))
}

func (s *summariser) resultType() string {
	if s.Declared == nil {
		return ""
	}
	return s.File.Resolve(s.Declared.Result).String()
}

// inheritedTraits returns what a function does to the runtime's state of the host's thread, through its calls.
func inheritedTraits(f *ir.Function) (traits []model.Trait) {
	for _, trait := range []model.Trait{model.SelectsDevice, model.LastError} {
		if slices.ContainsFunc(f.Calls, func(call *ir.Invocation) bool { return call.Entry.Is(trait) }) {
			traits = append(traits, trait)
		}
	}
	return traits
}
