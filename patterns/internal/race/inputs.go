package race

import (
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sym"
)

// inputs says what the number of an atom depends on.
type inputs struct {
	on coordinates
	// table is set where data goes in that differs between threads or passes.
	table bool
	// opaque holds the coordinates along which something may differ that the text does not explain.
	opaque coordinates
	// extent is set where the size of the block or grid goes in.
	extent bool
	// uneven is set where a counter goes in that does not move in even steps.
	uneven bool
	// called is set where the result of an unknown function of the thread goes in.
	called bool
}

func (in inputs) join(other inputs) inputs {
	return inputs{
		in.on | other.on, in.table || other.table, in.opaque | other.opaque, in.extent || other.extent,
		in.uneven || other.uneven, in.called || other.called,
	}
}

func (in inputs) varies() coordinates { return in.on | in.opaque }

func (k *kernel) inputsOf(polys ...sym.Poly) (in inputs) {
	for _, p := range polys {
		for _, t := range p {
			for _, atom := range t.Atoms {
				in = in.join(k.inputsOfAtom(atom))
			}
		}
	}
	return in
}

func (k *kernel) inputsOfAtom(atom *sym.Atom) inputs {
	in, done := k.inputs[atom]
	if !done {
		k.inputs[atom] = inputs{}
		in = k.findInputs(atom)
		k.inputs[atom] = in
	}
	return in
}

func (k *kernel) passOf(loop *ir.Loop) coordinates {
	if depth := k.depth(loop); depth >= 0 {
		return 1 << (firstPass + depth)
	}
	return 0
}

func (k *kernel) findInputs(atom *sym.Atom) inputs {
	v := atom.Value
	if atom.Loop != nil {
		return inputs{on: k.passOf(atom.Loop)}
	}
	in := k.inputsOf(atom.Args...)
	switch {
	case v.Is(ir.ThreadIndex):
		if at, placed := k.coordinate[v.Axis]; placed {
			in.on = 1 << at
		}
		if v.Axis.From != nil {
			in = in.join(k.inputsOf(k.Poly(v.Axis.From)))
		}
	case v.Is(ir.Extent):
		in.extent = true
	case v.Is(ir.Var):
		if k.isPartial() && !k.isTeam && k.Dependence(v).Opaque && v.Rank == 0 && !v.Type.IsPointer() &&
			v.Variable.Name != strings.ToUpper(v.Variable.Name) { // capitals are for constants
			in.opaque = inBlock | inGrid
		}
	case v.Is(ir.Index, ir.Field) && len(atom.Args) > 0: // which memory it is does not make it vary
		if base := atom.Args[0].Atom(); base != nil && base.Value.Is(ir.Var) {
			in = k.inputsOf(atom.Args[1:]...)
		}
	case !k.Contains(v.Region()):
	case v.Is(ir.Phi):
		return k.inputsOfPhi(atom)
	case v.Is(ir.Load):
		return k.inputsOfLoad(v, in)
	case len(atom.Args) == 0 && !v.Is(ir.Const, ir.Sizeof), v.Is(ir.Call) && v.Entry().Returns.Varies:
		return k.inputsOfOpaque(v)
	case v.Is(ir.Call) && !v.Entry().Known():
		return k.inputsOfCall(v.Call, in)
	}
	return in
}

// inputsOfCall takes an unknown callee for a table where it looks like one, and a handle's method for an index.
func (k *kernel) inputsOfCall(call *ir.Invocation, in inputs) inputs {
	self := call.Self.Unconverted()
	isOwn := self.Is(ir.Aggregate) && k.Contains(self.Region()) || self.Is(ir.Var) && self.Variable.Region != nil &&
		self.Variable.Storage == ir.Local
	switch {
	case len(call.Args) == 0 && (self.TypeOrNil().API().Group != "" || isOwn):
		in.opaque = inBlock | inGrid
	case len(call.Args) == 1 && in.varies() != 0 && (self != nil || k.File.Fortran() || k.File.Uses("kokkos")),
		len(call.Args) == 2 && in.on&allPasses != 0 && in.on&^allPasses != 0 && len(call.Callees) == 0 && k.File.Uses("kokkos"),
		in.on != 0 && slices.ContainsFunc(call.Args, pointsIntoArray):
		in.table = true
	}
	in.called = in.on != 0
	return in
}

func pointsIntoArray(arg ir.Argument) bool {
	return arg.Value.Is(ir.Address) && arg.Value.Arg(0).Is(ir.Index)
}

func (k *kernel) inputsOfPhi(atom *sym.Atom) (in inputs) {
	v := atom.Value
	if v.Loop != nil {
		in = k.inputsOf(k.Poly(v.Arg(0)))
		in.on, in.uneven = in.on|k.passOf(v.Loop), true
		k.inputs[atom] = in
	}
	for _, p := range k.parts(atom) {
		in = in.join(k.inputsOf(p))
	}
	return in
}

// parts returns the polynomials that an atom is computed from.
func (k *kernel) parts(atom *sym.Atom) []sym.Poly {
	v := atom.Value
	if !v.Is(ir.Phi) || !k.Contains(v.Region()) {
		return atom.Args
	}
	var parts []sym.Poly
	for _, arg := range v.Args {
		parts = append(parts, k.Poly(arg))
	}
	for i := 0; v.Loop == nil && i < len(v.Block.Preds); i++ {
		for g := range v.Block.Preds[i].Guard.Since(sym.Fork(v)) {
			parts = append(parts, k.Poly(g.Cond))
		}
	}
	return parts
}

func (k *kernel) inputsOfLoad(v *ir.Value, in inputs) inputs {
	switch k.ResidenceAt(k.At(v.Arg(0))).Space {
	case model.Private:
		in.opaque |= variationOf[k.Dependence(v).Variation]
		if k.Dependence(v).Opaque || v.Arg(0).Is(ir.Index) && in.varies() == 0 {
			in.opaque = inBlock | inGrid
		}
		return in
	case model.Shared:
		in.opaque |= inGrid
	}
	in.table = in.table || in.on != 0 || in.opaque&inBlock != 0
	return in
}

var variationOf = map[sym.Variation]coordinates{
	sym.PerBlock: inGrid, sym.PerWarp: inBlock | inGrid, sym.PerThread: inBlock | inGrid,
}

// inputsOfOpaque describes the result of an atomic, a collective, a callee with effects, and the like.
func (k *kernel) inputsOfOpaque(v *ir.Value) inputs {
	d := k.Dependence(v)
	in := inputs{opaque: variationOf[d.Variation]}
	isUnexplained := v.Is(ir.Call) && !v.Entry().Known() ||
		v.Is(ir.Unknown) && !strings.HasPrefix(v.Text, ir.BuildCondition)
	if d.Opaque || isUnexplained {
		in.opaque = inBlock | inGrid
	}
	in.table = d.Loaded && in.opaque != 0 && v.Find(func(part *ir.Value) bool { return part.Is(ir.Atomic) }) == nil
	return in
}

// walk visits each atom that a polynomial is computed from, once.
func (k *kernel) walk(seen map[*sym.Atom]bool, visit func(*sym.Atom), polys ...sym.Poly) {
	for _, p := range polys {
		for _, t := range p {
			for _, atom := range t.Atoms {
				if !seen[atom] && len(seen) < maxWalked {
					seen[atom] = true
					if visit(atom); atom.IsArithmetic() {
						k.walk(seen, visit, k.parts(atom)...)
					}
				}
			}
		}
	}
}

// maxWalked bounds the atoms of one walk.
const maxWalked = 120
