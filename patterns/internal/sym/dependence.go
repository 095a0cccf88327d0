package sym

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// Variation says between which threads a value may differ.
type Variation uint8

// The variations, from the least to the most.
const (
	Uniform Variation = iota
	PerBlock
	PerWarp
	PerThread
)

// Within returns the most that a value may vary if all threads of a scope are to agree on it.
func Within(scope model.Scope) Variation { return variationWithin[scope] }

var variationWithin = map[model.Scope]Variation{model.Grid: Uniform, model.Block: PerBlock, model.Warp: PerWarp}

// Dependence is what a value is computed from.
type Dependence struct {
	Variation Variation
	// Loaded is set where an element of memory goes in.
	Loaded bool
	// Opaque is set where something goes in that may differ between threads, for all that the text shows: a parameter
	// of a device function, or a name that a fragment does not declare.
	Opaque bool
	// Through is the first call out of sight without which the value would vary less, or nil.
	Through *ir.Invocation
	// byLane is set where threads differ only by their lane, so that all warps of a block hold the same values.
	byLane bool
	axes   uint64
}

func (d Dependence) sameInWarps() bool { return d.byLane || d.Variation <= PerBlock }

// Join returns the dependence of a value that is computed from both.
func (d Dependence) Join(other Dependence) Dependence {
	d.byLane = (d.byLane || other.byLane) && d.sameInWarps() && other.sameInWarps()
	if other.Variation > d.Variation || other.Variation == d.Variation && other.Through == nil {
		d.Variation, d.Through = other.Variation, other.Through
	}
	d.Loaded, d.Opaque, d.axes = d.Loaded || other.Loaded, d.Opaque || other.Opaque, d.axes|other.axes
	return d
}

type dependences struct {
	of   []Dependence
	bits map[*ir.Axis]uint64
	// inBlock holds the bits of the axes along which the threads of one block differ.
	inBlock uint64
	// stored joins what is stored in each array or struct of a thread's own, and in each shared variable.
	stored map[*ir.Variable]Dependence
	// scopes holds the threads that make each collective call together.
	scopes map[*ir.Invocation]model.Scope
}

// Dependence returns what a value depends on, through data and through the branches that choose it.
func (a *Algebra) Dependence(v *ir.Value) Dependence {
	if a.varies.of == nil {
		a.solveDependences()
	}
	return a.varies.of[v.ID]
}

// DependsOn reports whether a value may change along an axis.
func (a *Algebra) DependsOn(v *ir.Value, axis *ir.Axis) bool {
	return a.Dependence(v).axes&a.varies.bits[axis] != 0
}

// Control returns what the conditions depend on that a guard adds to an outer one.
func (a *Algebra) Control(guard, outer *ir.Guard) (d Dependence) {
	for g := range guard.Since(outer) {
		d = d.Join(a.Dependence(g.Cond))
	}
	return d
}

// maxSweeps bounds the passes over a function. Each carries dependences around one more loop.
const maxSweeps = 5

func (a *Algebra) solveDependences() {
	a.varies = dependences{
		of: make([]Dependence, len(a.Values)), bits: map[*ir.Axis]uint64{}, stored: map[*ir.Variable]Dependence{},
		scopes: map[*ir.Invocation]model.Scope{},
	}
	for _, r := range a.Regions {
		for _, axis := range r.Axes {
			a.varies.bits[axis] = 1 << (len(a.varies.bits) % 64)
			if axis.Level != model.Blocks && axis.Level != model.Global {
				a.varies.inBlock |= a.varies.bits[axis]
			}
		}
	}
	for v := range a.All(ir.Collective) {
		a.varies.scopes[v.Call] = v.Effect.Scope
	}
	for sweep, changed := 0, len(a.Regions) > 0; changed && sweep < maxSweeps; sweep++ {
		changed = false
		for _, v := range a.Values {
			if d := a.transfer(v); d != a.varies.of[v.ID] {
				a.varies.of[v.ID], changed = d, true
			}
		}
	}
}

// agreed returns a dependence once the threads that vary more have come to one value.
func (a *Algebra) agreed(d Dependence, most Variation) Dependence {
	if d.byLane {
		most = min(most, PerBlock)
	}
	if d.Variation, d.byLane = min(d.Variation, most), false; most <= PerBlock {
		d.axes &^= a.varies.inBlock
	}
	d.Opaque = false
	return d
}

func (a *Algebra) transfer(v *ir.Value) (d Dependence) {
	if v.Known || v.Is(ir.Sizeof) {
		return d
	}
	for _, arg := range v.Args {
		if arg.Is(ir.Var) && !arg.Known { // what it holds by now
			d = d.Join(a.held(arg.Variable))
		} else if arg != nil {
			d = d.Join(a.varies.of[arg.ID])
		}
	}
	switch v.Op {
	case ir.ThreadIndex:
		if len(a.Poly(v)) > 0 {
			d = Dependence{Variation: a.variationAlong(v.Axis), axes: a.varies.bits[v.Axis]}
		}
	case ir.Var:
		d = a.held(v.Variable)
	case ir.Load:
		d.Loaded = true
	case ir.Store:
		if array := overwritten(v); array != nil {
			delete(a.varies.stored, array)
			d = a.varies.of[v.Arg(1).ID].Join(a.varies.of[v.Arg(0).Arg(1).ID])
		}
		a.store(v.Arg(0), d, v)
	case ir.Atomic:
		if v.Text == "load" && a.isShared(v.Arg(0)) {
			d.Loaded = true
			break
		}
		d.Variation, d.Loaded, d.Through, d.byLane = PerThread, true, nil, false
		a.store(v.Arg(0), d, v)
	case ir.Phi:
		d = d.Join(a.choice(v))
	case ir.Binary:
		if d.Variation > PerBlock {
			d.Variation = min(d.Variation, a.arithmetic(v))
			d.byLane = d.byLane || a.isLaneIndex(a.Poly(v).Atom())
		}
	case ir.Call:
		d = a.unseen(v, d)
	case ir.Aggregate:
		if v.Call != nil && !v.Call.Entry.Known() && d.Variation > Uniform && d.Through == nil { // a constructor
			d.Through = v.Call
		}
	}
	if d.Variation == PerThread && a.closesButterfly(v) {
		d = a.agreed(d, PerWarp)
	} else if d.Variation > PerBlock && a.foldsSharedArray(v) {
		d = a.agreed(d, PerBlock)
	}
	if v.OnDevice() && v.Call != nil {
		d = a.result(v, d)
	}
	return d
}

func (a *Algebra) isShared(place *ir.Value) bool {
	for place.Is(ir.Index, ir.Field, ir.Address, ir.Convert, ir.Load) && !place.Arrow {
		place = place.Arg(0)
	}
	return place.Is(ir.Var) && place.Variable.Space == model.Shared
}

// variationAlong takes a row of a block to be made of whole warps, unless the launch says otherwise.
func (a *Algebra) variationAlong(axis *ir.Axis) Variation {
	switch {
	case axis.Level == model.Blocks:
		return PerBlock
	case axis.Level == model.Warps:
		return PerWarp
	case axis.Builtin && axis.Dim > 0:
		if launch := axis.Region.Launch; launch != nil {
			if row, known := launch.Effect.Block[0].Constant(); known && row%WarpSize != 0 {
				return PerThread
			}
		}
		return PerWarp
	}
	return PerThread
}

// overwritten returns the thread's own array of which a store in a loop replaces each element in turn, or nil.
func overwritten(store *ir.Value) *ir.Variable {
	place, loop := store.Arg(0), store.Block.Loop
	if !place.Is(ir.Index) || len(place.Args) != 2 || !place.Arg(0).Is(ir.Var) || loop == nil ||
		place.Arg(1).Unconverted().Loop != loop || store.Guard.Len() > loop.Guard.Len()+1 {
		return nil
	}
	if array := place.Arg(0).Variable; array.Space == "" {
		return array
	}
	return nil
}

// store notes what goes into a thread's own array or struct, or into shared memory, whose elements are the same for
// the whole block.
func (a *Algebra) store(place *ir.Value, d Dependence, at *ir.Value) {
	for place.Is(ir.Index, ir.Field, ir.Address, ir.Convert) && !place.Arrow {
		place = place.Arg(0)
	}
	if !place.Is(ir.Var) || !at.OnDevice() {
		return
	}
	switch v := place.Variable; {
	case v.Space == model.Shared:
		a.varies.stored[v] = a.varies.stored[v].Join(a.agreed(d, PerBlock))
	case v.Storage == ir.Local && v.Region != nil && v.Space == "" && !place.Type.IsPointer():
		if v.Region != at.Region() { // the threads of an inner region work for one of the outer
			d = a.agreed(d, PerBlock)
		} else {
			d = d.Join(a.Control(at.Guard, place.Guard.Common(at.Guard)))
		}
		a.varies.stored[v] = a.varies.stored[v].Join(d)
	}
}

// unseen handles a callee that the model does not know. One that is given the block's shared memory or its handle
// works together with the other threads. Any other may put what it is given into its result and its arguments.
func (a *Algebra) unseen(v *ir.Value, d Dependence) Dependence {
	if v.Call.Entry.Known() && len(v.Call.Callees) == 0 || !v.OnDevice() {
		return d
	}
	if slices.ContainsFunc(v.Call.Args, func(arg ir.Argument) bool {
		given := arg.Value.Unconverted()
		for place := arg.Place; place.Is(ir.Field) && !place.Arrow && place.Type.Number().Kind == ""; {
			place = place.Arg(0) // a part of a shared struct counts as the whole does
			given = place
		}
		return arg.Value.Type.API().Group != "" || given.Entry().Group != "" ||
			given.Is(ir.Var) && given.Variable.Space == model.Shared
	}) && d.Variation > PerBlock {
		d.Variation, d.Opaque = PerBlock, true
	}
	if d.Variation > Uniform && d.Through == nil {
		d.Through = v.Call
	}
	d.Opaque = d.Opaque || len(v.Args) == 0
	for _, arg := range v.Call.Args {
		if arg.Place.Is(ir.Var) && (arg.Place.Rank > 0 || arg.Place.Type.Number().Kind == "") {
			a.store(arg.Place, d, v)
		}
	}
	return d
}

// result applies what the model says of a call's result, and of the variables that a collective assigns.
func (a *Algebra) result(v *ir.Value, d Dependence) Dependence {
	call, returns := v.Call, v.Call.Entry.Returns
	scope, isCollective := a.varies.scopes[call]
	if len(call.Callees) > 0 && returns.Uniform == "" && !call.Inlined { // a summary says less of this than the name
		returns = a.File.Lookup(call.Name).Returns
	}
	isOutput := v.Is(ir.Unknown) && isCollective
	switch {
	case isOutput && call.Argument("output").Node != v.Node: // a total
		return a.agreed(d, Within(scope))
	case returns.Varies:
		d.Variation, d.Through = PerThread, nil
		if output := call.Argument("output").Place; v.Is(ir.Call) && output != nil && output.Rank > 0 {
			a.store(output, d, v)
		}
	case (returns.Uniform != "" || isCollective && len(call.Callees) > 0) && (call.Result == v || isOutput):
		if !isCollective {
			scope = returns.Uniform
		}
		if d = a.agreed(d, Within(scope)); call.Arg("lane") != nil {
			d = d.Join(a.varies.of[call.Arg("lane").ID])
		}
	}
	return d
}

// closesButterfly reports whether a value combines a lane's own with its partner's. It takes the rounds to be complete.
func (a *Algebra) closesButterfly(v *ir.Value) bool {
	if !v.Is(ir.Binary, ir.Select, ir.Phi, ir.Call) || v.Loop != nil || v.Is(ir.Binary) && ir.Negated[v.Text] != "" {
		return false
	}
	return slices.ContainsFunc(v.Args, func(arg *ir.Value) bool {
		arg = arg.Unconverted()
		e := arg.Entry().Effect(model.Collective)
		return e != nil && e.How == model.Butterfly && slices.ContainsFunc(v.Args, func(own *ir.Value) bool {
			return own.Unconverted() == arg.Call.Arg(e.Value).Unconverted()
		})
	})
}

// foldsSharedArray reports whether a value is the greatest or least of a thread's own and of all that a loop reads from
// the block's memory. It takes each thread to have put its own there.
func (a *Algebra) foldsSharedArray(v *ir.Value) bool {
	loop := v.Block.Loop
	if !v.Is(ir.Binary) || v.Text != "max" && v.Text != "min" || loop == nil {
		return false
	}
	own, slot := v.Arg(0).Unconverted(), v.Arg(1).Unconverted()
	if slot.Loop == loop {
		own, slot = slot, own
	}
	array := slot.Arg(0).Arg(0)
	return own.Loop == loop && slot.Is(ir.Load) && array.Is(ir.Var) && array.Variable.Space == model.Shared &&
		a.varies.of[slot.ID].Variation <= PerBlock && !Invariant(slot, loop)
}

func (a *Algebra) held(variable *ir.Variable) Dependence {
	d := a.varies.stored[variable]
	d.Opaque = d.Opaque || a.isOpaque(variable)
	return d
}

func (a *Algebra) isOpaque(variable *ir.Variable) bool {
	if variable.Storage == ir.Undeclared {
		return len(a.Regions) > 0 && a.Regions[0].Kind == ir.Fragment && !variable.Entry.Known()
	}
	r := variable.Region.Outermost()
	return variable.Storage == ir.Param && r != nil && r.Kind != ir.Kernel
}

// choice returns what decides between the edges into a Phi.
func (a *Algebra) choice(phi *ir.Value) (d Dependence) {
	if phi.Loop != nil {
		return d
	}
	edges := phi.Block.Preds
	for _, edge := range edges[1:] {
		common := edges[0].Guard.Common(edge.Guard)
		d = d.Join(a.Control(edge.Guard, common)).Join(a.Control(edges[0].Guard, common))
	}
	return d
}
