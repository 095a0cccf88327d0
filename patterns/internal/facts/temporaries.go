package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// StartedBy returns the plain store with which the same thread or loop pass begins to use an element, or nil.
func (a *Touch) StartedBy(c Collision) *Touch {
	within := a.threads.kernel.Body
	if c.Axis != nil {
		within = c.Axis.Node
	}
	for _, b := range a.Nearby() {
		if b.order() >= a.order() {
			break
		}
		if b.Store != nil && within.Contains(b.Node) && !inOtherBranch(b.Node, a.Node) && !b.Accumulates() &&
			b.Collision().Lost&c.Lost != 0 && a.Sharing != WithinBlock && !a.threads.syncsBetween(b.order(), a.order(), a.Node) {
			return b
		}
	}
	return nil
}

// ReadBack returns the read by which the same thread or pass uses what a touch has stored, or nil.
// Storing a value that all threads agree on, and nothing else, does no harm, but is no way to use a directive's work array.
func (a *Touch) ReadBack(c Collision) *Touch {
	within := a.threads.kernel.Body
	if c.Axis != nil {
		within = c.Axis.Node
	}
	differs := a.Handed || c.Total && c.Axis != nil && c.Axis.Directive != nil && !a.IsScalar()
	for _, b := range a.Nearby() {
		if b.order() < a.order() || !within.Contains(b.Node) || b.Atomic || inOtherBranch(a.Node, b.Node) || !a.Handed && !a.mayCoincide(b) {
			continue
		}
		differs = differs || b.Store != nil && (b.Accumulates() || b.StoresVarying(c.Lost))
		if differs && b != a && (b.Reads || b.Handed) && !a.threads.syncsBetween(a.order(), b.order(), a.Node) {
			return b
		}
	}
	return nil
}

func (a *Touch) mayCoincide(b *Touch) bool {
	for i := range min(len(a.index), len(b.index)) {
		if distance := a.index[i].minus(b.index[i]); len(distance) > 0 && isNumber(a.index[i]) && isNumber(b.index[i]) || distance.Dependence().Axes != 0 {
			return false
		}
	}
	return true
}

// IsFilledByCallee reports whether an array is handed to a routine that sets it: one whose dummy is intent(out),
// or any if the array is a local that nothing else could have given values.
func (a *Touch) IsFilledByCallee() bool {
	t, call := a.threads, a.Node.Parent
	if !a.Handed || !t.Fortran() && !t.isOuterWorkArray(a.place) {
		return false
	}
	at := slices.Index(call.Args(), a.Node)
	if functions := t.Functions(Name(call)); len(functions) > 0 && t.Fortran() {
		params := functions[0].Params
		return at >= 0 && at < len(params) && params[at].HasAttr("intent(out)")
	}
	return t.isUnsetLocal(a.Node)
}

// isUnsetLocal reports whether a name is the first use of a local that is never assigned as a whole.
func (f *File) isUnsetLocal(name *Node) bool {
	s := f.Symbol(name)
	if s == nil || s.Storage != Local || len(s.Values) > 0 || s.HasAttr("intent(in)", "intent(inout)", "const", "parameter") {
		return false
	}
	first := slices.IndexFunc(s.Uses, func(use *Node) bool { return use.Enclosing(syntax.Clause) == nil })
	return first >= 0 && s.Uses[first] == name
}
