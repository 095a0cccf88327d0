package lower

import (
	"cmp"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// reduction is a variable of which each thread has a part of its own.
type reduction struct {
	item               *syntax.Node
	whole, before, own *ir.Value
	// element is set where the clause names just one of the whole's elements.
	element *ir.Value
}

// privatise applies the data-sharing clauses and their defaults.
func (l *lowerer) privatise(n *syntax.Node, level model.Level) (reductions []reduction) {
	r := l.region
	r.Sharing = map[*ir.Variable]ir.Sharing{}
	for _, clause := range n.Clauses() {
		for _, item := range clause.Args() {
			switch clause.Text {
			case "private", "lastprivate":
				l.makePrivate(item, ir.PrivateByClause, false)
			case "linear", "induction":
				if item.Is(syntax.Range) { // the step follows the last name
					item = item.Kid(0)
				}
				l.makePrivate(item, ir.PrivateByClause, true)
			case "firstprivate":
				// On "teams loop" the clause belongs to the teams, whose threads share their copy.
				if !n.HasWord("teams") || !n.HasWord("loop") || level != model.Global {
					l.makePrivate(item, ir.PrivateByClause, true)
				}
			case "reduction", "reduce":
				var element *ir.Value
				if item.Is(syntax.Index) {
					if place := l.eval(item).place; place != nil && place.Rank == 0 {
						element = place
					}
				}
				if whole, own := l.makePrivate(item, ir.Reduced, false); own != nil {
					if item.Is(syntax.Index) { // the copy is of what a pointer points at
						own.Rank = max(own.Rank, 1)
					}
					reductions = append(reductions, reduction{item, whole, l.current(whole), own, element})
				}
			}
		}
	}
	for _, inner := range n.Body().All() {
		if inner.Is(syntax.Do) {
			l.makePrivate(inner.Kid(0), ir.PrivateByClause, false)
		}
	}
	if fallback := n.Clause("default").Arg(0); fallback != nil && strings.HasSuffix(fallback.Text, "private") {
		l.privatiseUnlisted(n)
	}
	for _, place := range l.assignedIn(n.Body()) {
		switch {
		case !place.Is(ir.Var) || place.Rank > 0 || place.Variable.Region == r:
		case n.HasWord("cuf"): // it finds reductions itself
			l.replaceByOwn(place, place.Node, ir.PrivateByClause, true)
		case n.HasWord("acc"), n.Body().HasWord("acc") && !n.HasWord("parallel"):
			isMapped := func(d *syntax.Node) bool { return namedInDataClause(d, place.Variable.Name) }
			if place.Variable.Region != nil || around(n, isMapped) == nil {
				r.Sharing[place.Variable] = ir.ImplicitlyPrivate
			}
		}
	}
	return reductions
}

// privatiseUnlisted applies default(private) and default(firstprivate) to the scalars and arrays that a construct
// writes. What a pointer of C points at stays shared.
func (l *lowerer) privatiseUnlisted(n *syntax.Node) {
	listed := map[string]bool{}
	for _, clause := range n.Clauses() {
		for _, item := range clause.Args() {
			listed[item.Text] = listed[item.Text] || clause.Text == "shared"
		}
	}
	for _, place := range l.assignedIn(n.Body()) {
		if place.Is(ir.Var) && place.Variable.Region != l.region && !listed[place.Variable.Name] {
			l.replaceByOwn(place, place.Node, ir.PrivateByClause, true)
		}
	}
	for _, inner := range n.Body().All() {
		array := inner.Kid(0)
		for array.Is(syntax.Call, syntax.Index) {
			array = array.Kid(0)
		}
		if inner.Is(syntax.Assign) && array.Is(syntax.Name) && !listed[array.Text] {
			if place := l.visible(array.Text); place.Is(ir.Var) && place.Rank > 0 && place.Variable.Storage == ir.Local {
				l.makePrivate(array, ir.PrivateByClause, true)
			}
		}
	}
}

// makePrivate gives the current region its own copy of the variable that an item of a clause names, and returns both.
func (l *lowerer) makePrivate(item *syntax.Node, how ir.Sharing, keeps bool) (outer, own *ir.Value) {
	for item.Is(syntax.Call, syntax.Index) {
		item = item.Kid(0)
	}
	if outer = l.quietPlace(item); !item.Is(syntax.Name) || !outer.Is(ir.Var) || outer.Variable.Region == l.region {
		return nil, nil
	}
	return outer, l.replaceByOwn(outer, item, how, keeps)
}

func (l *lowerer) replaceByOwn(outer *ir.Value, at *syntax.Node, how ir.Sharing, keeps bool) *ir.Value {
	own := l.newVariable(outer.Variable.Name, ir.Local, outer.Variable.Symbol, at)
	own.Variable.Dims, own.Variable.Space = outer.Variable.Dims, ""
	if l.region.Sharing != nil {
		l.region.Sharing[outer.Variable] = how
	}
	if l.scope.bind(outer.Variable.Name, own); keeps && own.Rank == 0 {
		l.define(own, l.current(outer))
	}
	return own
}

// combineParts ends a reduction. The Atomic's Value is what a thread's part holds after its pass, and From what the
// whole held before.
func (l *lowerer) combineParts(r reduction) {
	clause, part := r.item.Enclosing(syntax.Clause), l.current(r.own)
	l.expose(r.whole)
	effect := &ir.Effect{To: r.whole, From: r.before, Value: part, How: model.Reduction, Clause: clause}
	v := l.effect(ir.Atomic, r.item, effect, cmp.Or(r.element, r.whole), part)
	for _, modifier := range clause.Attrs() {
		v.Text = modifier.Text
	}
	if r.own.Rank == 0 {
		l.define(r.whole, l.unknown(r.item, "reduced"))
	}
}
