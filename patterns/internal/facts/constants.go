package facts

import (
	"strconv"
	"strings"
	"unicode"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// IntegerValue returns the value of an integer constant expression.
func (f *File) IntegerValue(n *Node) (int64, bool) {
	budget := maxIngredients
	return f.integerValue(n, &budget)
}

func (f *File) integerValue(n *Node, budget *int) (int64, bool) {
	if *budget--; *budget < 0 {
		return 0, false
	}
	switch n = f.Definition(n); {
	case n.Is(syntax.Literal):
		return parseInteger(n.Text)
	case n.Is(syntax.Name):
		value, known := f.macroValue(n.Source())
		return value, known
	case n.Is(syntax.Sizeof):
		size := f.BytesOf(f.SizeofType(n))
		return size, size > 0
	case n.Is(syntax.Unary) && n.Text == "-":
		value, known := f.integerValue(n.Kid(0), budget)
		return -value, known
	case n.Is(syntax.Binary):
		if x, known := f.integerValue(n.Kid(0), budget); known {
			if y, known := f.integerValue(n.Kid(1), budget); known {
				return applyOperator(n.Text, x, y)
			}
		}
	}
	return 0, false
}

func applyOperator(operator string, x, y int64) (int64, bool) {
	switch {
	case operator == "+":
		return x + y, true
	case operator == "-":
		return x - y, true
	case operator == "*":
		return x * y, true
	case (operator == "/" || operator == "//") && y != 0:
		return x / y, true
	case operator == "<<" && 0 <= y && y < 63:
		return x << y, true
	}
	return 0, false
}

func parseInteger(text string) (int64, bool) {
	digits, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimRight(text, "uUlL"), "'", ""), "_")
	value, err := strconv.ParseInt(digits, 0, 64)
	return value, err == nil
}

func (f *File) macroValue(name string) (int64, bool) {
	if f.macroValues == nil {
		f.macroValues = map[string]int64{}
		definitions := map[string]int{}
		for _, define := range f.Tree.Defines {
			definitions[define.Name]++
			if value, ok := parseInteger(strings.Trim(define.Body, "() ")); ok && definitions[define.Name] == 1 {
				f.macroValues[define.Name] = value
			} else {
				delete(f.macroValues, define.Name)
			}
		}
	}
	value, known := f.macroValues[name]
	return value, known
}

// IsFixed reports whether a value is settled at compile time: a number, a template parameter, or named like a constant.
func (f *File) IsFixed(n *Node) bool {
	for inner := range f.ingredients(n, func(inner *Node) bool { return inner.Is(syntax.Sizeof) || f.isFixedName(inner) }) {
		variable := inner.Is(syntax.Name) && !f.isFixedName(inner) && (inner.Parent.Callee() != inner || f.IsElement(inner.Parent))
		if variable && (len(f.EarlierValues(inner)) != 1 || f.Symbol(inner).Storage == Parameter) ||
			inner.Is(syntax.Call) && len(inner.Args()) == 0 {
			return false
		}
	}
	return n != nil
}

func (f *File) isFixedName(n *Node) bool {
	if !n.Is(syntax.Name) || f.Symbol(n) == nil {
		return n.Is(syntax.Name) // a name with no symbol is a template argument of a base class
	}
	s, name := f.Symbol(n), syntax.BaseName(n.Text)
	if s.HasAttr("constexpr", "parameter") || strings.HasSuffix(s.Type.Name, "constexpr") || isTemplateParameter(s.Decl) {
		return true
	}
	spelledConstant := len(name) > 1 && (name == strings.ToUpper(name) || name[0] == 'k' && unicode.IsUpper(rune(name[1])))
	return (s.Storage == Undeclared || s.Storage == Global) && (spelledConstant || name != n.Text || f.HasRole(n, vocab.WarpSize))
}

func isTemplateParameter(v *Node) bool {
	owner := v.Enclosing(syntax.Func, syntax.Class)
	return owner.Is(syntax.Func) && owner.Kid(1).Contains(v) || owner.Is(syntax.Class) && owner.Kid(0).Contains(v)
}
