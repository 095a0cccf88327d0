package facts

import (
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

func (t *threads) callFormula(call *Node) Formula {
	operands := t.formulasOf(call.Kids)
	key, x := derived("call", operands...)
	switch roles := t.Meaning(call); {
	case roles.Has(vocab.Remainder) && len(operands) == 3:
		return t.operation("%", operands[1], operands[2])
	case roles.Has(vocab.Divides) && len(operands) == 3:
		return t.quotient(operands[1], operands[2])
	case roles.Has(vocab.Conversion) && call.Arg(0) != nil:
		return t.rounded(call.Arg(0), Type{Name: "int"})
	case roles.Has(vocab.Rounding):
		x.binned = x.Loaded || x.Open
	case roles.Has(vocab.Extremum) && len(operands) == 3:
		if x.kind, x.inner = clampFactor, operands[1]; x.inner.Dependence().Level == Uniform {
			x.inner = operands[2]
		}
	case roles.Has(vocab.Atomic):
		x.Dependence = x.join(Dependence{Level: PerThread, Lanes: true, Loaded: true, sure: true, claimed: true})
		key += strconv.Itoa(call.ID)
	case roles.Has(vocab.PointerLoad):
		return t.load(call, call.Kids[:min(2, len(call.Kids))])
	default:
		if scope := t.collectiveScope(call); scope != Uniform {
			if x.Dependence = t.collectiveResult(call, scope, x.Dependence); isCallStatement(call) {
				x.Dependence = x.doubted() // some of its outputs are totals
			}
		} else if t.findsCell(call) {
			x.binned = true
		} else if t.readsTable(call) {
			return t.load(call, call.Kids)
		} else if x.listed = x.listed && !isOwnLookup(operands); x.Axes&ThreadAxes != 0 && t.mayEvenOut(call) {
			x.Dependence = x.doubted()
		}
	}
	return t.intern(key, x)
}

// findsCell recognises int i = cell(weights, (x[p] - origin) * scale), which puts a particle on the mesh.
func (t *threads) findsCell(call *Node) bool {
	isScaledPosition := func(arg *Node) bool {
		value := t.Definition(arg)
		return IsOperation(value, "*") && IsOperation(value.Kid(0), "-") && t.formula(value.Kid(0)).Dependence().Loaded && t.WidthOf(value) != Narrow
	}
	return call.Parent.Is(syntax.Var) && t.TypeHasRole(t.Symbol(call.Parent).Type, vocab.WholeNumber) && !t.IsElement(call) &&
		slices.ContainsFunc(call.Args(), isScaledPosition)
}

// mayEvenOut reports whether a callee may give all threads one result although its arguments differ.
// One that is asked a question mostly does not, unless its threads work together.
func (t *threads) mayEvenOut(call *Node) bool {
	if !isTest(call) || t.reachesBarrier(syntax.BaseName(Name(call)), 0) {
		return true
	}
	if function := t.soleDefinition(call); function != nil {
		return !t.resultHangsOnThread(call, function)
	}
	isOwnPlace := func(arg *Node) bool {
		return t.formula(arg).equals(t.launchIndex(ThreadX)) || t.formula(arg).equals(t.laneIndex())
	}
	isBuffer := func(arg *Node) bool {
		return arg.Is(syntax.Name) && (t.IsShared(t.Symbol(arg)) || t.TypeOf(arg).Stars > 0)
	}
	return slices.ContainsFunc(call.Args(), isOwnPlace) && slices.ContainsFunc(call.Args(), isBuffer)
}

// resultHangsOnThread reports whether what a function returns, or where it does, is made of an argument that varies.
func (t *threads) resultHangsOnThread(call, function *Node) bool {
	varies := func(n *Node) bool {
		s := t.Symbol(n)
		return s != nil && s.Storage == Parameter && t.formula(call.Arg(positionOf(s, function))).has(variesInBlock)
	}
	body := function.Body().All()
	return len(body) > maxCalleeNodes || slices.ContainsFunc(body, func(n *Node) bool {
		return n.Is(syntax.Return) && slices.ContainsFunc(append(t.Conditions(n), n.Kid(0)), func(part *Node) bool { return t.Ingredient(part, varies) != nil })
	})
}

func isTest(n *Node) bool {
	up := n.Parent
	isFlag := up.Is(syntax.Var) && up.DeclaredType() != nil && up.DeclaredType().Text == "bool"
	return isFlag || up.Cond() == n || up.Is(syntax.Unary, syntax.Binary) && (up.Text == "!" || up.Text == "&&" || up.Text == "||")
}

// isOwnLookup reports whether a listed value is looked up in a table or row of the thread's own,
// which leads to an element of its own.
func isOwnLookup(operands []Formula) bool {
	return slices.ContainsFunc(operands, func(a Formula) bool { return a.Dependence().listed }) &&
		slices.ContainsFunc(operands, func(a Formula) bool { return a.Dependence().Axes != 0 && !a.Dependence().listed })
}

// readsTable takes a(i) for an element also where a is undeclared, in the models that index so.
func (t *threads) readsTable(call *Node) bool {
	if t.IsElement(call) {
		return true
	}
	if callee := call.Callee(); callee.Is(syntax.Member) && len(call.Args()) == 1 && t.Uses("kokkos") { // row.column(k) of the thread's own row
		return t.Meaning(call).Roles == vocab.Roles{} && t.formula(callee.Kid(0)).Dependence().Axes != 0
	}
	name := Name(call)
	isPlain := call.Callee().Is(syntax.Name) && !strings.Contains(name, "::") && name != strings.ToUpper(name)
	return isPlain && t.Meaning(call).Roles == vocab.Roles{} && len(t.Functions(name)) == 0 &&
		(t.Fortran() || t.Uses("kokkos", "amrex", "raja"))
}

func isCallee(n *Node) bool { return n.Parent.Callee() == n }
