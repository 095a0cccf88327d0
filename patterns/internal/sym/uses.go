package sym

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/syntax"
)

// uses holds what is made of each value, once it is asked for.
type uses struct {
	of [][]*ir.Value
	// operators holds those of the comparisons and remainders that each atom goes into.
	operators map[*Atom][]string
	// guards holds the conditions that something is evaluated under.
	guards map[*ir.Value]bool
	// names counts the mentions of each name in a function's body.
	names map[*syntax.Node]map[string]int
}

// Uses returns the values that have one among their arguments, and the launches that it shapes.
func (a *Algebra) Uses(v *ir.Value) []*ir.Value {
	if a.uses.of == nil {
		a.uses.of = make([][]*ir.Value, len(a.Values))
		for _, user := range a.Values {
			args := user.Args
			if e := user.Effect; user.Is(ir.Launch, ir.Copy) {
				args = slices.Concat(args, e.Grid[:], e.Block[:], []*ir.Value{e.Bytes, e.Count})
			}
			for _, arg := range args {
				if arg != nil {
					a.uses.of[arg.ID] = append(a.uses.of[arg.ID], user)
				}
			}
		}
	}
	return a.uses.of[v.ID]
}

// maxFollowed bounds a search among the values that are made of one.
const maxFollowed = 128

// Reaches returns the nearest use of a value that passes a test, or nil. It goes on from the uses that through accepts.
func (a *Algebra) Reaches(v *ir.Value, through, test func(*ir.Value) bool) *ir.Value {
	found := []*ir.Value{v}
	for i := 0; i < len(found); i++ {
		users := a.Uses(found[i])
		for _, user := range users[:min(len(users), maxFollowed)] {
			if test(user) {
				return user
			}
			if len(found) < maxFollowed && through(user) && !slices.Contains(found, user) {
				found = append(found, user)
			}
		}
	}
	return nil
}

// IsArithmetic reports whether a value is a number or pointer that is made of its arguments alone.
func IsArithmetic(v *ir.Value) bool {
	return v.Is(ir.Convert, ir.Phi, ir.Select) || v.Is(ir.Binary) && !IsComparison(v)
}

// IsComparison reports whether a value compares two others.
func IsComparison(v *ir.Value) bool { return v.Is(ir.Binary) && ir.Negated[v.Text] != "" }

// Leaves returns the atoms of a polynomial, with those inside its quotients, remainders, minima and maxima.
func Leaves(p Poly) []*Atom {
	all := p.Atoms()
	for i := 0; i < len(all) && len(all) < maxFollowed; i++ {
		if !all[i].Value.Is(ir.Binary) {
			continue
		}
		for _, inner := range slices.Concat(all[i].Args...).Atoms() {
			if !slices.Contains(all, inner) {
				all = append(all, inner)
			}
		}
	}
	return all
}

// The operators that IsTested is usually asked for.
var (
	Orders      = []string{"<", "<=", ">", ">="}
	Comparisons = []string{"<", "<=", ">", ">=", "==", "!=", "!"}
	Remainders  = []string{"%"}
)

// IsTested reports whether the function applies one of the operators to a part of p that only the input bounds.
// A test that tells threads apart, such as a kernel's guard, does not count.
func (a *Algebra) IsTested(p Poly, operators []string) bool {
	if a.uses.operators == nil {
		a.uses.operators = map[*Atom][]string{}
		for v := range a.All(ir.Binary, ir.Unary) {
			a.noteTest(v)
		}
	}
	return slices.ContainsFunc(Leaves(p), func(atom *Atom) bool {
		isAskedFor := func(operator string) bool { return slices.Contains(operators, operator) }
		return slices.ContainsFunc(a.uses.operators[atom], isAskedFor) && a.Growth(atom.Poly()) > 0
	})
}

func (a *Algebra) noteTest(v *ir.Value) {
	operator, operands := v.Text, v.Args
	switch {
	case operator == "%", operator == "&" && !isTest(v):
		operator, operands = "%", operands[:1]
	case !IsComparison(v) && operator != "!":
		return
	}
	if a.Dependence(v).Variation != Uniform || v.Block.Loop != nil && v.Block.Loop.Cond == v {
		return
	}
	for _, operand := range operands {
		for _, atom := range Leaves(a.Poly(operand)) {
			if !slices.Contains(a.uses.operators[atom], operator) {
				a.uses.operators[atom] = append(a.uses.operators[atom], operator)
			}
		}
	}
}

// IsUnusedMask reports whether a test is kept in a variable that guards nothing: it goes only into masks and choices.
func (a *Algebra) IsUnusedMask(test *ir.Value) bool {
	if a.uses.guards == nil {
		a.uses.guards = map[*ir.Value]bool{}
		for _, v := range a.Values {
			if v.Guard != nil {
				a.uses.guards[v.Guard.Cond] = true
			}
		}
	}
	joins := func(v *ir.Value) bool { return v.Is(ir.Convert, ir.Binary, ir.Phi) && !a.uses.guards[v] }
	isUse := func(v *ir.Value) bool { return !joins(v) && (!v.Is(ir.Select) || test.Name == "") }
	return joins(test) && a.Reaches(test, joins, isUse) == nil
}

// IsUnused reports whether a parameter is not mentioned in its function, whichever branches were lowered.
func (a *Algebra) IsUnused(param *ir.Variable) bool {
	if param.Symbol == nil { // a Fortran dummy stands for its argument, which may be undeclared
		return false
	}
	body := param.Symbol.Var.Enclosing(syntax.Func, syntax.Lambda).Body()
	if body == nil || body.Has(syntax.Unclosed) || param.Name == "" {
		return false
	}
	if a.uses.names[body] == nil {
		names := map[string]int{}
		for _, n := range body.All() {
			names[n.Text]++
		}
		if a.uses.names == nil {
			a.uses.names = map[*syntax.Node]map[string]int{}
		}
		a.uses.names[body] = names
	}
	return a.uses.names[body][param.Name] == 0
}
