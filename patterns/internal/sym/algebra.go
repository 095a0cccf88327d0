// Package sym is the algebra of values, for host and device: polynomials, what they depend on, proofs of inequalities
// under a guard, and evaluation for concrete threads.
package sym

import (
	"strconv"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// Algebra answers questions on the values of one function.
type Algebra struct {
	*ir.Function
	polys  ir.Table[Poly]
	atoms  map[string]*Atom
	depth  int
	facts  map[*ir.Guard][]Poly
	varies dependences
	uses   uses
	sizes  sizes
	floats floats
}

// New prepares the algebra of a function. All is computed when it is first asked for.
func New(f *ir.Function) *Algebra {
	return &Algebra{Function: f, polys: ir.NewTable[Poly](f), atoms: map[string]*Atom{}, facts: map[*ir.Guard][]Poly{}}
}

// A larger or more deeply nested expression is one atom.
const (
	maxTerms  = 24
	maxDegree = 6
	maxDepth  = 200
)

// Poly returns a value as a polynomial. Conversions change nothing, and a loop's counter is its start plus its step
// times the number of passes.
func (a *Algebra) Poly(v *ir.Value) Poly {
	if v.Known {
		return Int(v.Int)
	}
	p, done := a.polys.Get(v)
	if done {
		return p
	}
	a.File.StopIfAbandoned()
	if a.depth++; a.depth < maxDepth {
		p = a.expand(v)
	}
	if a.depth >= maxDepth || len(p) > maxTerms || len(p) > 0 && len(p[len(p)-1].Atoms) > maxDegree {
		p = a.opaque(v)
	}
	a.depth--
	a.polys.Set(v, p)
	return p
}

// Same reports whether two values are surely equal. Nil equals only nil.
func (a *Algebra) Same(x, y *ir.Value) bool {
	return x == y || x != nil && y != nil && a.Poly(x).Equal(a.Poly(y))
}

func (a *Algebra) expand(v *ir.Value) Poly {
	switch v.Op {
	case ir.Convert:
		return a.Poly(v.Arg(0))
	case ir.Unary:
		if v.Text == "-" {
			return Int(0).Minus(a.Poly(v.Arg(0)))
		}
	case ir.Binary:
		return a.binary(v, a.Poly(v.Arg(0)), a.Poly(v.Arg(1)))
	case ir.Phi:
		return a.phi(v)
	case ir.ThreadIndex:
		if count, known := v.Axis.To.Constant(); known && count == 1 && v.Axis.Builtin {
			return nil
		}
		return a.opaque(v)
	case ir.Sizeof:
		if v.Measured != nil {
			return a.atom(v, "sizeof "+v.Measured.String())
		}
	case ir.Call, ir.View:
		if len(v.Args) == 0 || len(v.Call.Entry.Does) > 0 || a.File.Python() && v.Call.Entry.Is(model.Queue) {
			return a.opaque(v)
		}
		return a.applied(v, v.Call.Name)
	case ir.Const:
		return a.atom(v, v.Text)
	case ir.Field, ir.Index, ir.Address, ir.Load, ir.Select, ir.Section, ir.Aggregate:
	default:
		return a.opaque(v)
	}
	return a.applied(v, v.Op.String()+v.Text)
}

func (a *Algebra) applied(v *ir.Value, operator string) Poly {
	args := make([]Poly, len(v.Args))
	for i, arg := range v.Args {
		if arg != nil {
			args[i] = a.Poly(arg)
		}
	}
	return a.atom(v, operator, args...)
}

func (a *Algebra) binary(v *ir.Value, x, y Poly) Poly {
	operator := v.Text
	if count, isConstant := y.Constant(); isConstant && count >= 0 && count < 62 {
		switch operator {
		case "<<":
			operator, y = "*", Int(1<<count)
		case ">>":
			operator, y = "/", Int(1<<count)
		}
	}
	if mask, isConstant := y.Constant(); isConstant && operator == "&" && mask > 0 && mask&(mask+1) == 0 {
		operator, y = "%", Int(mask+1)
	}
	switch operator {
	case "+":
		return x.Plus(y)
	case "-":
		return x.Minus(y)
	case "*":
		return x.Times(y)
	case "ceildiv":
		operator, x = "/", x.Plus(y).Minus(Int(1))
	case "min", "max", "==", "!=", "&", "|", "^":
		if x.Key() > y.Key() {
			x, y = y, x
		}
	}
	if operator == "/" && len(y) == 1 {
		if quotient, exact := x.Over(y[0]); exact {
			return quotient
		}
	}
	if operator == "/" && v.Type.Number().Kind == model.Float {
		operator = "real /"
	}
	return a.atom(v, operator, x, y)
}

func (a *Algebra) phi(v *ir.Value) Poly {
	if v.Loop != nil {
		if step, steady := a.Step(v); steady {
			return a.Poly(v.Arg(0)).Plus(step.Times(a.Passes(v.Loop).Poly()))
		}
		return a.opaque(v)
	}
	first := a.Poly(v.Arg(0))
	for _, arg := range v.Args[1:] {
		if !a.Poly(arg).Equal(first) {
			return a.opaque(v)
		}
	}
	return first
}

// Step returns what each pass adds to a loop's Phi, where that is always the same.
func (a *Algebra) Step(phi *ir.Value) (step Poly, steady bool) {
	for v := phi.Arg(1).Unconverted(); v != phi; {
		if !v.Is(ir.Binary) || v.Text != "+" && v.Text != "-" {
			return nil, false
		}
		rest, added := v.Arg(0), v.Arg(1)
		if v.Text == "+" && Invariant(rest, phi.Loop) {
			rest, added = added, rest
		}
		if !Invariant(added, phi.Loop) {
			return nil, false
		}
		if v.Text == "+" {
			step = step.Plus(a.Poly(added))
		} else {
			step = step.Minus(a.Poly(added))
		}
		v = rest.Unconverted()
	}
	return step, true
}

// Invariant reports whether a value is the same in every pass of a loop.
func Invariant(v *ir.Value, loop *ir.Loop) bool {
	return v.Find(func(part *ir.Value) bool {
		return loop.Contains(part) && part.Is(ir.Phi, ir.Unknown, ir.Atomic, ir.Alloc, ir.Collective)
	}) == nil
}

// Passes returns the atom for the number of passes that a loop has finished.
func (a *Algebra) Passes(loop *ir.Loop) *Atom {
	atom := a.atom(nil, "pass "+strconv.Itoa(loop.Header.Index)).Atom()
	atom.Loop = loop
	return atom
}

func (a *Algebra) opaque(v *ir.Value) Poly { return a.atom(v, "v"+strconv.Itoa(v.ID)) }

func (a *Algebra) atom(v *ir.Value, operator string, args ...Poly) Poly {
	key := append(make([]byte, 0, 128), operator...)
	for _, arg := range args {
		key = arg.appendKey(append(key, ';'))
	}
	atom := a.atoms[string(key)]
	if atom == nil {
		atom = &Atom{ID: len(a.atoms), Value: v, Operator: operator, Args: args}
		a.atoms[string(key)] = atom
	}
	return atom.Poly()
}
