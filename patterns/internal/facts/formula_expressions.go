package facts

import (
	"math/bits"
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// maxNesting bounds the chains of variables and operators that one formula is read through.
const maxNesting = 200

func (t *threads) formula(n *Node) Formula {
	if n == nil || t.nesting > maxNesting {
		return nil
	}
	value, known := t.formulas[n]
	if !known {
		t.formulas[n] = nil // ends a circular definition
		t.nesting++
		if value = t.readFormula(n); len(value) > maxMonomials {
			value = t.opaque("sum", value)
		}
		t.nesting--
		t.formulas[n] = value
	}
	return value
}

func (t *threads) intern(key string, x factor) Formula {
	if t.factors[key] == nil {
		x.id, x.key = len(t.factors)+1, key
		t.factors[key] = &x
	}
	return t.factors[key].formula()
}

// derived describes a factor that is computed from operands, and gives its key.
func derived(operator string, operands ...Formula) (string, factor) {
	var x factor
	key := []string{operator}
	for _, operand := range operands {
		key, x.Dependence = append(key, operand.key()), x.join(operand.Dependence())
		for _, m := range operand {
			for _, from := range m.factors() {
				x.changes = append(x.changes, from.changes[:min(len(from.changes), maxDepth-len(x.changes))]...)
			}
		}
	}
	return strings.Join(key, ","), x
}

func (t *threads) opaque(operator string, operands ...Formula) Formula {
	return t.intern(derived(operator, operands...))
}

func (t *threads) formulasOf(nodes []*Node) []Formula {
	all := make([]Formula, len(nodes))
	for i, n := range nodes {
		all[i] = t.formula(n)
	}
	return all
}

// maxLiteral keeps the products of a formula's numbers from overflowing.
const maxLiteral = 1 << 39

func numberFormula(n int64, known bool) (Formula, bool) {
	return wholeNumber(n), known && -maxLiteral < n && n < maxLiteral
}

func (t *threads) readFormula(n *Node) Formula {
	if index, ok := t.builtinFormula(n); ok {
		return index
	}
	switch n.Kind {
	case syntax.Literal:
		if number, ok := numberFormula(parseInteger(n.Text)); ok {
			return number
		}
	case syntax.Sizeof, syntax.Type:
		return t.opaque(n.Source())
	case syntax.Lambda:
		return t.opaque("lambda")
	case syntax.Name, syntax.Member:
		if t.Symbol(n) != nil {
			return t.variable(n)
		}
		if whole := t.formula(n.Kid(0)); len(whole) == 1 && whole.has(isLoad) && !isCallee(n) { // a field of a loaded value
			key, x := derived("."+n.Text, whole)
			x.kind = loadFactor
			return t.intern(key, x)
		}
	case syntax.Cast:
		return t.rounded(n.Kid(1), TypeFrom(n.Kid(0)))
	case syntax.Assign:
		return t.formula(n.Kid(1))
	case syntax.InitList, syntax.Keyword:
		if len(n.Kids) == 1 {
			return t.formula(n.Kid(0))
		}
	case syntax.Unary:
		return t.unaryFormula(n)
	case syntax.Binary:
		return t.operation(n.Text, t.formula(n.Kid(0)), t.formula(n.Kid(1)))
	case syntax.Ternary:
		key, x := derived("?", t.formula(n.Kid(1)), t.formula(n.Kid(2)))
		choice := t.formula(n.Cond())
		x.Dependence = x.join(choice.Dependence().spread())
		if first, second := t.formula(n.Kid(1)), t.formula(n.Kid(2)); choice.Dependence().Level == Uniform && isOneIndex(first) && isOneIndex(second) {
			x.kind, x.inner = selectFactor, first
		}
		return t.intern(key+choice.key(), x)
	case syntax.Index:
		return t.load(n, n.Kids)
	case syntax.Call:
		return t.callFormula(n)
	}
	return t.opaque(n.Kind.String()+n.Text, t.formulasOf(n.Kids)...)
}

func (t *threads) unaryFormula(n *Node) Formula {
	switch n.Text {
	case "-":
		return t.formula(n.Kid(0)).scaled(-1)
	case "~":
		return t.formula(n.Kid(0)).scaled(-1).minus(wholeNumber(1))
	case "+", "++", "--":
		return t.formula(n.Kid(0))
	case "*":
		return t.load(n, n.Kids)
	}
	return t.opaque(n.Text, t.formula(n.Kid(0)))
}

// load is the value of an element, given the array and its subscripts.
func (t *threads) load(n *Node, parts []*Node) Formula {
	operands := t.formulasOf(parts)
	key, x := derived("load", operands...)
	if IsAddress(n.Parent) {
		return t.intern("&"+key, x)
	}
	if s := t.Symbol(Root(n)); t.Tree.Language == syntax.Python && n.Is(syntax.Index) || s != nil && t.holdsOwnValue(s) {
		return t.intern(key, x)
	}
	x.kind, x.Loaded = loadFactor, x.Loaded || x.Level > Uniform
	if isOwnLookup(operands) {
		x.kind, x.listed, x.serial = opaqueFactor, false, false
	}
	x.listed = x.listed || x.Level >= PerWarp && x.serial
	return t.intern(key, x)
}

// rounded is the value of an expression as a type, which makes a bin of a real number.
func (t *threads) rounded(n *Node, as Type) Formula {
	value := t.formula(n)
	d := value.Dependence()
	isRescaled := d.Axes != 0 && IsOperation(t.Definition(n), "*")
	if !d.Loaded && !d.Open && !isRescaled || as.Stars > 0 || !t.Lookup(as.Name).Has(vocab.Conversion) || !t.isRealNumber(n) {
		return value
	}
	key, x := derived("round", value)
	x.binned = true
	return t.intern(key, x)
}

func (t *threads) isRealNumber(n *Node) bool {
	switch {
	case n.Is(syntax.Literal):
		return strings.Contains(n.Text, ".")
	case n.Is(syntax.Binary):
		return strings.Contains("+-*/", n.Text) && slices.ContainsFunc(n.Kids, t.isRealNumber)
	}
	return n != nil && t.TypeOf(n).Stars == 0 && t.namedLike(t.TypeOf(n).Name, vocab.RealNumber)
}

// lanesPerWarp stands for every warp size: formulas are only compared with each other.
const lanesPerWarp = 32

func (t *threads) operation(operator string, a, b Formula) Formula {
	n, isNumber := b.number()
	switch {
	case operator == "+":
		return a.plus(b)
	case operator == "-":
		return a.minus(b)
	case operator == "*":
		if product, ok := a.times(b); ok {
			return product
		}
	case operator == "/", operator == "//":
		return t.quotient(a, b)
	case operator == "%": // spelt so that row * n + column gives the flat index back
		return a.minus(t.operation("*", b, t.quotient(a, b)))
	case operator == "<<" && isNumber && 0 <= n && n < 32:
		return a.scaled(1 << n)
	case operator == ">>" && isNumber && 0 <= n && n < 32:
		return t.quotient(a, wholeNumber(1<<n))
	case operator == ">>":
		return t.quotient(a, t.opaque("<<", wholeNumber(1), b))
	case operator == "&" && isNumber && n < 0 && bits.OnesCount64(uint64(-n)) == 1:
		return t.quotient(a, wholeNumber(-n)).scaled(-n)
	case operator == "&" && (isNumber && bits.OnesCount64(uint64(n+1)) == 1 || len(b) == 2 && b[:1].equals(wholeNumber(-1))):
		return t.operation("%", a, b.plus(wholeNumber(1)))
	case operator == "|" && isNumber && n == lanesPerWarp-1:
		return t.quotient(a, wholeNumber(lanesPerWarp)).scaled(lanesPerWarp).plus(b)
	case operator == "^" && slices.ContainsFunc(a, isLoneIndex) && b.Dependence().Level == Uniform:
		key, x := derived(operator, a, b)
		_, step := derived(operator, b)
		x.kind, x.changes = partnerFactor, step.changes
		return t.intern(key, x)
	case isComparison(operator):
		return t.comparison(operator, a.minus(b))
	}
	return t.opaque(operator, a, b)
}

func isComparison(operator string) bool {
	return slices.Contains([]string{"<", "<=", ">", ">=", "==", "!="}, operator)
}

func (t *threads) quotient(a, b Formula) Formula {
	divisor, isNumber := b.number()
	if dividend, ok := a.number(); ok && isNumber && divisor != 0 {
		return wholeNumber(dividend / divisor)
	}
	if isNumber && divisor == 1 {
		return a
	}
	key, x := derived("/", a, b)
	x.kind, x.inner, x.divisor, x.Lanes = quotientFactor, a, b, x.Lanes && x.Loaded
	x.listed = a.Dependence().listed
	if isNumber && divisor%lanesPerWarp == 0 && !x.Loaded {
		x.Level = min(x.Level, PerWarp)
	}
	return t.intern(key, x)
}

// comparison knows that threadIdx.x < 64 and index < 32 * n take whole warps.
func (t *threads) comparison(operator string, difference Formula) Formula {
	key, x := derived(operator, difference)
	limit := t.launchIndex(ThreadX).minus(difference)
	if operator == "<=" || operator == ">" {
		limit = limit.plus(wholeNumber(1))
	}
	splitsWarp := func(m monomial) bool {
		isBlockStart := m.dependence().Axes == BlockX && m.has(func(x *factor) bool { return x.kind == extentFactor })
		return m.times%lanesPerWarp != 0 && !isBlockStart || m.dependence().Level == PerThread
	}
	if operator != "==" && operator != "!=" && !slices.ContainsFunc(limit, splitsWarp) {
		x.Dependence = x.atMost(PerWarp)
	}
	return t.intern(key, x)
}

func isOneIndex(a Formula) bool {
	return len(a) == 1 && (isLoneIndex(a[0]) || a[0].lone() != nil && a[0].lone().kind == selectFactor)
}
