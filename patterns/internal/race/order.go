package race

import (
	"slices"
	"strings"

	"kb/patterns/internal/flow"
	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// barrier is an instruction that makes the threads of a scope wait for each other.
type barrier struct {
	*ir.Value
	scope model.Scope
}

func (k *kernel) findBarriers() {
	for instr := range k.All(ir.Barrier, ir.Collective, ir.Call) {
		k.usesWarps = k.usesWarps || instr.Effect != nil && instr.Effect.Scope == model.Warp
		if scope := k.barrierScope(instr); scope != "" {
			k.barriers = append(k.barriers, barrier{instr, scope})
		}
	}
}

// barrierScope also counts a block's collectives, and callees that the whole block enters with its handle, its memory
// or nothing at all, since those most likely hold a barrier.
func (k *kernel) barrierScope(instr *ir.Value) model.Scope {
	switch {
	case instr.Is(ir.Collective) && makesObject(instr.Node):
		return ""
	case instr.Is(ir.Barrier) && instr.Effect.Scope == "":
		return model.Block
	case instr.Is(ir.Barrier), instr.Is(ir.Collective) && instr.Effect.Scope.Covers(model.Block) &&
		instr.Effect.How != model.Partial:
		return instr.Effect.Scope
	case !instr.Is(ir.Call) || instr.Entry().Known() || instr.Call.Result != instr || k.byDirectives:
		return ""
	}
	if a, _ := k.workspaceOf(instr); a != nil || k.isTeamLoop(instr) {
		return ""
	}
	mayWait := instr.Call.Discarded && len(instr.Call.Args) == 0 &&
		k.File.Suggests(strings.TrimPrefix(instr.Call.Name, "."), model.OwnWorkName) == model.NoHint
	for _, arg := range instr.Args {
		group := arg.Type.API().Group
		if group == model.Warp {
			return model.Warp
		}
		mayWait = mayWait || group != "" ||
			mayPoint(arg) && k.residence(k.Target(arg)).Space == model.Shared && k.inputsOf(k.Poly(arg)).on&inBlock == 0
	}
	if mayWait && instr.Region() == k.Region && k.Control(instr.Guard, k.Guard).Variation < sym.PerThread {
		return model.Block
	}
	return ""
}

// isTeamLoop reports whether a call out of sight is a team's plain loop: it takes a body that has only indices.
func (k *kernel) isTeamLoop(call *ir.Value) bool {
	return slices.ContainsFunc(call.Args, func(arg *ir.Value) bool {
		body := arg.Unconverted()
		return body.Is(ir.Lambda) && slices.ContainsFunc(k.Regions, func(r *ir.Region) bool {
			return r.Node == body.Node && r.Kind == ir.Worksharing && len(r.Axes) == len(r.Node.Params())
		})
	})
}

// loopAround returns such a call around one of the accesses, or nil.
func (p *pair) loopAround() *ir.Value {
	for call := range p.All(ir.Call) {
		if !call.Entry().Known() && (call.Node.Contains(p.first.Node) || call.Node.Contains(p.second.Node)) && p.isTeamLoop(call) {
			return call
		}
	}
	return nil
}

func (k *kernel) hasBlockFence() bool {
	return !k.File.Shader() &&
		slices.ContainsFunc(k.Values, func(v *ir.Value) bool { return v.Is(ir.Fence) && v.Effect.Scope == model.Block })
}

var scopeIndex = map[model.Scope]int{model.Warp: 0, model.Block: 1, model.Grid: 2}

type ordering struct {
	*kernel
	made   map[*ir.Value][]*Access
	scopes map[*ir.Value]model.Scope
}

// order returns the state before each access.
func (k *kernel) order() []state {
	o := ordering{k, map[*ir.Value][]*Access{}, map[*ir.Value]model.Scope{}}
	for _, a := range k.accesses {
		o.made[a.Instr] = append(o.made[a.Instr], a)
	}
	for _, b := range k.barriers {
		o.scopes[b.Value] = b.scope
	}
	if k.Kind == ir.DeviceFunction && len(k.barriers) > 0 {
		k.again = &ir.Loop{Node: k.Node, Last: len(k.Function.Values)}
	}
	before := make([]state, len(k.accesses))
	solution := flow.Solve(flow.BlocksOf(k.Function, k.Region), o, newState(len(k.accesses)))
	for instr, s := range solution.Each {
		for _, a := range o.made[instr] {
			before[a.index] = s
		}
	}
	return before
}

// orders is false for a store to memory that a barrier does not name, unless a fence in the kernel may make up for
// that. A load is over when its thread arrives, whatever the barrier names.
func (k *kernel) orders(wait *ir.Value, a *Access) bool {
	names := func(v *ir.Value) bool {
		space := v.Effect.Space
		return space == "" || space != model.Private && (space == model.Shared) == a.buffer.onChip
	}
	if !wait.Is(ir.Barrier) || !a.Writes || a.Atomic && !a.buffer.onChip || a.buffer.unsure || names(wait) {
		return true
	}
	if k.fences == nil {
		k.fences = slices.AppendSeq([]*ir.Value{}, k.All(ir.Fence))
	}
	return slices.ContainsFunc(k.fences, names)
}

// weakBarrier returns a barrier between two accesses that does not order the first, or nil.
func (p *pair) weakBarrier() *ir.Value {
	for _, b := range p.barriersIn(p.first.Instr.ID, p.second.Instr.ID, p.scope) {
		if !p.orders(b.Value, p.first) {
			return b.Value
		}
	}
	return nil
}

func (o ordering) Transfer(s state, instr *ir.Value) state {
	if scope := o.scopes[instr]; scope != "" {
		s = s.changed(scopeIndex[scope]+1, func(access int, paths uint8) uint8 {
			a := o.accesses[access]
			if o.orders(instr, a) && (!a.Whole || !a.Instr.Is(ir.Call) || a.Instr.Call != instr.Call || a.Instr == instr) {
				return 0
			}
			return paths
		})
	}
	for _, a := range o.made[instr] {
		s = s.opened(a.index)
	}
	return s
}

func (o ordering) Along(s state, edge ir.Edge, to *ir.Block) (state, bool) {
	loop := to.Loop
	if loop == nil || loop.Header != to || edge.From.Index < to.Index {
		return s, true
	}
	crossing := uint8(2) << o.depth(loop)
	return s.changed(scopeCount, func(access int, paths uint8) uint8 {
		if outer := paths & (crossing - 2); paths != outer && loop.Contains(o.accesses[access].Instr) {
			return outer | crossing
		}
		return paths
	}), true
}

func (ordering) Join(a, b state) state { return a.joined(b) }

func (ordering) Equal(a, b state) bool { return slices.Equal(a, b) }

// paths returns how one access may follow another with no barrier of a scope between: nil for within one pass, and each
// loop whose next pass it may be in. Without a barrier, all passes of a loop count as one.
func (k *kernel) paths(first, second *Access, scope model.Scope, before []state) (crossed []*ir.Loop) {
	if before[second.index] == nil || before[first.index] == nil {
		return nil
	}
	open := before[second.index].open(first.index, scopeIndex[scope])
	direct := open&1 != 0
	for depth, loop := range first.loops {
		switch {
		case open&(2<<depth) == 0:
		case !loop.Contains(second.Instr):
			direct = true
		case k.waitsIn(loop, scope):
			crossed = append(crossed, loop)
		}
	}
	// Threads that take different branches are not ordered either.
	direct = direct || len(k.barriersIn(first.Instr.ID, second.Instr.ID, scope)) == 0
	if direct && first.Instr.ID <= second.Instr.ID {
		crossed = append([]*ir.Loop{nil}, crossed...)
	}
	if k.again != nil && first.buffer.onChip && first.Reads && second.Writes &&
		(second.Instr.ID < first.Instr.ID || first.inWorkspace) &&
		first.At.Object.Variable() != nil && first.At.Object.Variable().Storage == ir.Local {
		crossed = append(crossed, k.again)
	}
	return crossed
}

func (k *kernel) waitsIn(loop *ir.Loop, scope model.Scope) bool {
	return len(k.barriersIn(loop.First-1, loop.Last+1, scope)) > 0
}

// barriersIn returns some of the barriers of a scope that stand between two values.
func (k *kernel) barriersIn(after, before int, scope model.Scope) (found []barrier) {
	start, _ := slices.BinarySearchFunc(k.barriers, after+1, func(b barrier, id int) int { return b.ID - id })
	for _, b := range k.barriers[start:] {
		if b.ID >= before || len(found) == maxSkipped {
			break
		}
		if b.scope.Covers(scope) {
			found = append(found, b)
		}
	}
	return found
}

// maxSkipped bounds the barriers that one path is checked against.
const maxSkipped = 8
