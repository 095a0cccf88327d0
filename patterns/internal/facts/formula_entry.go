package facts

import (
	"fmt"
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// onEntry is the value of a variable that the kernel has not assigned.
func (t *threads) onEntry(s *Symbol, use *Node) Formula {
	if number, ok := t.constantOf(s); ok {
		return number
	}
	if index := t.indexByName(s); index != nil {
		return index
	}
	var x factor
	switch {
	case t.isCellBound(t.kernel, use):
		x.Dependence = Dependence{Level: PerThread, Axes: ThreadX, Lanes: true, sure: true}
	case t.IsShared(s):
		x.Level = PerBlock
	default:
		x.Open = t.comesFromCaller(s) && !t.TypeHasRole(s.Type, vocab.ThreadHandle) || t.isSetByMacro(s)
	}
	if s.Storage == Parameter {
		x.parameter = s
	}
	return t.intern(fmt.Sprintf("%p", s), x)
}

// indexByName returns the index that a helper's parameter holds to judge by its name, or nil.
func (t *threads) indexByName(s *Symbol) Formula {
	switch {
	case !t.comesFromCaller(s):
	case t.namedLike(s.Name, vocab.WarpName):
		return t.warpIndex()
	case t.namedLike(s.Name, vocab.LaneName):
		t.builtinAxes |= ThreadX
		return t.laneIndex()
	case t.namedLike(s.Name, vocab.ThreadName), t.namedLike(s.Name, vocab.ShortThreadName) && t.picksThreadsBy(s):
		t.builtinAxes |= ThreadX
		return t.launchIndex(ThreadX)
	}
	return nil
}

// picksThreadsBy reports whether a function for the device alone tests an integer parameter as it would a thread's index.
func (t *threads) picksThreadsBy(s *Symbol) bool {
	k := t.kernel
	if k.AlsoHost || k.Kind == Functor || s.DeclaredIn(k.Body) || s.Type.Stars > 0 || !t.TypeHasRole(s.Type, vocab.WholeNumber) {
		return false
	}
	return slices.ContainsFunc(s.Uses[:min(len(s.Uses), maxBindings)], func(use *Node) bool {
		test := use.Parent
		isFirstOrFew := test.Kid(0) == use && (test.Text == "!" || test.Text == "<" || test.Text == "==" && test.Kid(1).Is(syntax.Literal))
		return isFirstOrFew && use.Enclosing(syntax.If).Cond().Contains(use)
	})
}

// isSetByMacro recognises the index of a loop that an unknown macro spells.
func (t *threads) isSetByMacro(s *Symbol) bool {
	return s.Storage == Undeclared && slices.ContainsFunc(s.Uses[:min(len(s.Uses), maxBindings)], func(use *Node) bool {
		macro := use.Parent.Parent
		return use.Parent.Is(syntax.List) && macro.Is(syntax.MacroBlock) && macro != t.kernel.Node && t.teamRangeOf(macro) == nil
	})
}

// comesFromCaller reports whether device code that is out of sight gives a variable its value.
func (t *threads) comesFromCaller(s *Symbol) bool {
	k := t.kernel
	if s.Storage == Parameter && s.DeclaredIn(k.Body) && !t.Fortran() {
		return true // of an inner lambda
	}
	isHelper := k.Kind == DeviceFunction || k.Kind == Fragment || k.Kind == Functor
	return isHelper && s.Storage == Parameter || k.Node.Is(syntax.File) && s.Storage == Undeclared
}

// constantOf reads a named number: a constant declared outside the kernel, or a macro.
func (t *threads) constantOf(s *Symbol) (Formula, bool) {
	if value := s.Value(); value.Is(syntax.Literal) && s.HasAttr("const", "constexpr", "parameter") {
		return numberFormula(parseInteger(value.Text))
	}
	value, known := t.macroValue(s.Name)
	return numberFormula(value, known && s.Storage == Undeclared)
}
