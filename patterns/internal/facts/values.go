package facts

import (
	"iter"
	"slices"
	"sort"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Bounds on following a value back, which keep the work for one expression constant.
const (
	maxEarlierValues = 8
	maxIngredients   = 400
	maxNearbyUses    = 100
)

// EarlierValues returns what was assigned to a name before this use of it, latest last.
// Of a, b = x, y each name gets its own part.
func (f *File) EarlierValues(name *Node) []*Node {
	s := f.Symbol(name)
	if s == nil {
		return nil
	}
	end := sort.Search(len(s.Values), func(i int) bool { return s.Values[i].Last >= name.ID })
	if s.Storage == Field || s.Storage == Global {
		end = len(s.Values)
	}
	values := slices.Clone(s.Values[max(end-maxEarlierValues, 0):end])
	for i, value := range values {
		if targets := value.Parent.Kid(0); targets != value && targets.Is(syntax.InitList) && value.Is(syntax.InitList) && len(targets.Kids) == len(value.Kids) {
			if at := slices.IndexFunc(targets.Kids, func(target *Node) bool { return f.Symbol(target) == s }); at >= 0 {
				values[i] = value.Kids[at]
			}
		}
	}
	return values
}

// Definition follows a name to the one expression that it stands for, through casts. Anything else stays as it is.
func (f *File) Definition(n *Node) *Node {
	for range maxDepth {
		n = Uncast(n)
		values := f.EarlierValues(n)
		if len(values) != 1 || !isWholeValue(values[0]) || f.Symbol(n).Storage == Parameter {
			break
		}
		if n = values[0]; n.Is(syntax.InitList) && len(n.Kids) == 1 && n.Parent.Is(syntax.Var) && f.TypeHasRole(f.TypeOf(n.Parent), vocab.WholeNumber) {
			n = n.Kids[0]
		}
	}
	return Uncast(n)
}

// isWholeValue is false for the right side of += and for a value that is unpacked.
func isWholeValue(value *Node) bool {
	up := value.Parent
	return !up.Is(syntax.Assign) || (up.Text == "=" || up.Text == "=>") && !up.Kid(0).Is(syntax.InitList)
}

// Ingredients yields the nodes of an expression, and then those of the values that its variables were given.
func (f *File) Ingredients(n *Node) iter.Seq[*Node] { return f.ingredients(n, nil) }

// ingredients yields, but does not look into, a node that is opaque.
func (f *File) ingredients(n *Node, opaque func(*Node) bool) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n == nil {
			return
		}
		pending, count := []*Node{n}, 0
		for next := 0; next < len(pending); next++ {
			nodes := pending[next].All()
			for i := 0; i < len(nodes); i++ {
				inner := nodes[i]
				if count++; count > maxIngredients || !yield(inner) {
					return
				}
				if opaque != nil && opaque(inner) {
					i += inner.Last - inner.ID
					continue
				}
				for _, value := range f.EarlierValues(inner) {
					if !slices.Contains(pending, value) {
						pending = append(pending, value)
					}
				}
			}
		}
	}
}

// Ingredient returns the first of an expression's Ingredients that passes a test, or nil.
func (f *File) Ingredient(n *Node, test func(*Node) bool) *Node {
	for inner := range f.Ingredients(n) {
		if test(inner) {
			return inner
		}
	}
	return nil
}

// MadeWith reports whether one of an expression's Ingredients has one of the roles.
func (f *File) MadeWith(n *Node, roles ...vocab.Role) bool {
	return f.Ingredient(n, func(inner *Node) bool { return f.HasRole(inner, roles...) }) != nil
}

// MadeFrom reports whether part is among an expression's Ingredients.
func (f *File) MadeFrom(n, part *Node) bool {
	return part != nil && f.Ingredient(n, func(inner *Node) bool { return inner.Kind == part.Kind && syntax.Equal(inner, part) }) != nil
}

// IsOperation reports whether a node is a Binary with one of the operators.
func IsOperation(n *Node, operators ...string) bool {
	return n.Is(syntax.Binary) && slices.Contains(operators, n.Text)
}

// Operands flattens a chain of one operator: a * (b * c) gives a, b and c.
func Operands(n *Node, operator string) []*Node { return appendOperands(nil, n, operator) }

func appendOperands(operands []*Node, n *Node, operator string) []*Node {
	if n = Uncast(n); IsOperation(n, operator) {
		return appendOperands(appendOperands(operands, n.Kid(0), operator), n.Kid(1), operator)
	}
	if n == nil {
		return operands
	}
	return append(operands, n)
}

// Factors returns the factors of a product, also those of the products that its variables stand for.
func (f *File) Factors(n *Node) []*Node {
	factors := Operands(n, "*")
	for i, steps := 0, 0; i < len(factors) && steps < maxDepth; i++ {
		if value := f.Definition(factors[i]); IsOperation(value, "*") || value.Is(syntax.Sizeof) && value != factors[i] {
			factors = slices.Replace(factors, i, i+1, Operands(value, "*")...)
			i, steps = i-1, steps+1
		}
	}
	return factors
}

// SameValue reports whether two expressions are spelled alike, stand for such, or are equal constants.
func (f *File) SameValue(a, b *Node) bool {
	if a == nil || b == nil {
		return false
	}
	x, knownX := f.IntegerValue(a)
	y, knownY := f.IntegerValue(b)
	if knownX && knownY {
		return x == y
	}
	return syntax.Equal(Uncast(a), Uncast(b)) || syntax.Equal(f.Definition(a), f.Definition(b))
}

// ExaminedAt returns a use of one of a value's variables, in the function around a node, as an operand of one of the
// operators or as a bare condition; nil if there is none. Loop heads do not count.
func (f *File) ExaminedAt(value, at *Node, operators ...string) *Node {
	for part := range f.Ingredients(value) {
		if !part.Is(syntax.Name) || f.isFixedName(part) || part.Parent.Callee() == part {
			continue
		}
		for _, use := range f.NearbyUses(f.Symbol(part), at) {
			operand := use
			for operand.Parent.Is(syntax.Cast) || operand.Parent.Is(syntax.Member, syntax.Call, syntax.Index) && operand.Parent.Kids[0] == operand ||
				IsOperation(operand.Parent, "*") {
				operand = operand.Parent
			}
			if up := operand.Parent; !up.Parent.Is(syntax.For) && examines(up, operand, operators) {
				return use
			}
		}
	}
	return nil
}

func examines(up, operand *Node, operators []string) bool {
	switch {
	case up.Is(syntax.Binary, syntax.Unary):
		return slices.Contains(operators, up.Text)
	case up.Is(syntax.Call):
		return slices.Contains(operators, Name(up))
	}
	return up.Cond() == operand && slices.Contains(operators, "!")
}

// SharesVariable reports whether two expressions have a variable in common, also through the flags that they name.
func (f *File) SharesVariable(a, b *Node) bool {
	inA := f.variablesBehind(a)
	return slices.ContainsFunc(f.variablesBehind(b), func(s *Symbol) bool { return slices.Contains(inA, s) })
}

func (f *File) variablesBehind(n *Node) []*Symbol {
	var all []*Symbol
	for _, part := range n.All() {
		s := f.Symbol(part)
		if s == nil {
			continue
		}
		all = append(all, s)
		if value := s.Value(); value.Is(syntax.Binary) && (isComparison(value.Text) || value.Text == "&&") {
			for _, inner := range value.All() {
				if from := f.Symbol(inner); from != nil {
					all = append(all, from)
				}
			}
		}
	}
	return all
}
