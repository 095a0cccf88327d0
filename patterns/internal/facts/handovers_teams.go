package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// HandoversToTeamCalls returns the places where a team fills a view, in a loop or a callee, and then gives all of it to
// a callee that is out of sight with no barrier between. They are Unsure where that callee gets the team, and so
// may leave each element with the thread that wrote it.
func (f *File) HandoversToTeamCalls(k *Kernel) []*Handover {
	t := f.threadsIn(k)
	if !t.hasTeamHandle() {
		return nil
	}
	var all []*Handover
	filled, seen := map[*Symbol]*Touch{}, map[*Symbol]bool{}
	touches := f.Touches(k)
	for _, n := range k.Body.All() {
		for ; len(touches) > 0 && touches[0].Node.Last < n.ID; touches = touches[1:] {
			if a := touches[0]; a.Store != nil && !a.Atomic && a.indexDependence().Axes&ThreadY != 0 && k.innermostAxis(a.Node) != k.innermostAxis(k.Body) {
				filled[t.Symbol(Root(a.Node))] = a.asStatement()
			}
		}
		s := t.Symbol(n)
		if !n.Is(syntax.Name) || !t.isGivenToUnknown(n) || seen[s] {
			continue
		}
		call, first := n.Parent, filled[s]
		given, byTeam := &Touch{Node: n, Store: call, Handed: true}, t.isGivenTeam(call)
		if first != nil {
			given.place = first.place
			if h := t.storageHandover(first, given); h != nil && h.Loop == nil {
				h.Unsure = byTeam || first.Handed
				seen[s], all = true, append(all, h)
			}
		}
		if byTeam && isCallStatement(call) && (t.isWindow(s) || isOutput(s)) && t.formula(n).Dependence().Axes&ThreadY == 0 {
			filled[s] = given
		}
	}
	return all
}

// isGivenToUnknown reports whether the whole team passes a name to a function that is out of sight, and that may use
// its elements: one that makes no view of it.
func (t *threads) isGivenToUnknown(name *Node) bool {
	call, k := name.Parent, t.kernel
	if !call.Is(syntax.Call) || !call.Callee().Is(syntax.Name) || isCallee(name) || t.IsElement(call) || !t.mayBeHelper(call) {
		return false
	}
	usesElements := isCallStatement(call) || call.Parent.Is(syntax.Return) && t.isGivenTeam(call) || call.Parent.Is(syntax.Var) && t.IsNumber(t.Symbol(call.Parent))
	return usesElements && !LooksLikeMacro(Name(call)) && k.innermostAxis(call) == k.innermostAxis(k.Body)
}

func isOutput(s *Symbol) bool {
	return s.Storage == Parameter && s.Type.Stars > 0 && !s.HasAttr("const")
}

func (t *threads) isGivenTeam(call *Node) bool {
	team := t.teamHandleOf(t.kernel.Node)
	return slices.ContainsFunc(call.Args(), func(arg *Node) bool { return t.Symbol(arg) == team })
}
