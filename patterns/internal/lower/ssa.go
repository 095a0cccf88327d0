package lower

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// definitions puts variables and their fields into SSA form as they are lowered, after Braun et al., "Simple and
// Efficient Construction of Static Single Assignment Form". Loops get their Phis before their bodies are read.
type definitions struct {
	histories map[*ir.Value]*history
	// fields holds the one place for each field of a base, and fieldsOf lists them.
	fields   map[fieldKey]*ir.Value
	fieldsOf map[*ir.Value][]*ir.Value
	// inMemory holds the local variables that others may read or write, whose uses are therefore loads and stores.
	inMemory map[*ir.Variable]bool
	// following holds the fields whose originals are being looked for.
	following []*ir.Value
	// builtinVectors says which index or extent each vector holds that builtinVector made.
	builtinVectors map[*ir.Value]model.Result
	// askedPlace holds the dimensions in which threads have asked for their index within the block.
	askedPlace [3]bool
}

type fieldKey struct {
	base *ir.Value
	name string
}

type history struct {
	// only is the value of a local variable that was assigned once, in the block first.
	only  *ir.Value
	first *ir.Block
	atEnd map[*ir.Block]*ir.Value
}

func (l *lowerer) define(place, value *ir.Value) {
	if l.histories == nil {
		l.histories = map[*ir.Value]*history{}
	}
	h := l.histories[place]
	if h == nil && place.Is(ir.Var) && (place.Variable.Storage == ir.Local || place.Block == l.block) {
		l.histories[place] = &history{only: value, first: l.block}
		return
	}
	if h == nil {
		h = &history{}
		l.histories[place] = h
	}
	if h.atEnd == nil {
		if h.atEnd = map[*ir.Block]*ir.Value{}; h.only != nil {
			h.atEnd[h.first], h.only = h.only, nil
		}
	}
	h.atEnd[l.block] = value
}

// current returns what a variable or field holds here.
func (l *lowerer) current(place *ir.Value) *ir.Value {
	switch h := l.histories[place]; {
	case h == nil:
		return l.initial(place)
	case h.only != nil:
		return h.only
	default:
		return l.reaching(place, h, l.block)
	}
}

// maxFollowed bounds a chain of copies of a struct.
const maxFollowed = 32

// initial returns what a place holds before anything is assigned to it. The field of a copy holds the original's.
func (l *lowerer) initial(place *ir.Value) *ir.Value {
	if !place.Is(ir.Field) || place.Arrow {
		return place
	}
	base := place.Arg(0)
	if part := l.swizzle(l.current(base), place.Text, place.Node); part != nil {
		return part
	}
	// After a swap each of two variables holds the other's first value.
	if original := l.current(base).Unconverted(); original != base && !isWithin(original, base) &&
		!slices.Contains(l.following, place) && len(l.following) < maxFollowed {
		l.following = append(l.following, place)
		defer func() { l.following = l.following[:len(l.following)-1] }()
		return l.current(l.field(original, place.Text, place.Node, place.Type))
	}
	return place
}

func isWithin(place, base *ir.Value) bool {
	for place.Is(ir.Field) && place != base {
		place = place.Arg(0)
	}
	return place == base
}

func (l *lowerer) reaching(place *ir.Value, h *history, b *ir.Block) *ir.Value {
	for h.atEnd[b] == nil && len(b.Preds) > 0 && (len(b.Preds) == 1 || b.Preds[1].From.Index >= b.Index) {
		b = b.Preds[0].From
	}
	if h.atEnd[b] != nil {
		return h.atEnd[b]
	}
	h.atEnd[b] = place // ends a cycle through a goto
	if len(b.Preds) == 0 {
		h.atEnd[b] = l.initial(place)
		return h.atEnd[b]
	}
	args := make([]*ir.Value, len(b.Preds))
	for i, edge := range b.Preds {
		args[i] = l.reaching(place, h, edge.From)
	}
	h.atEnd[b] = args[0]
	if slices.ContainsFunc(args, func(arg *ir.Value) bool { return arg != args[0] }) {
		h.atEnd[b] = l.phi(place, args...)
		h.atEnd[b].Block = b
	}
	return h.atEnd[b]
}

func (l *lowerer) phi(place *ir.Value, args ...*ir.Value) *ir.Value {
	phi := l.add(ir.Phi, args[len(args)-1].Node, args...)
	phi.Type, phi.Rank, phi.Name = place.Type, place.Rank, nameOf(place)
	if phi.Type == nil {
		phi.Type = args[0].Type
	}
	return phi
}

func nameOf(place *ir.Value) string {
	if place.Is(ir.Var) {
		return place.Variable.Name
	}
	return place.Text
}

// field returns the place of a field. Its type is declared, where the base does not tell.
func (l *lowerer) field(base *ir.Value, name string, n *syntax.Node, declared *sema.Type) *ir.Value {
	owner := base.Type
	base = base.Unconverted()
	if place := l.fields[fieldKey{base, name}]; place != nil {
		return place
	}
	if l.fields == nil {
		l.fields, l.fieldsOf = map[fieldKey]*ir.Value{}, map[*ir.Value][]*ir.Value{}
	}
	place := l.add(ir.Field, n, base)
	place.Text, place.Name, place.Type, place.Block = name, name, declared, base.Block
	if owner == nil && base.Is(ir.Var) {
		owner = l.current(base).Type
	}
	if owner != nil {
		if s := l.Field(owner.Name, name); s != nil {
			place.Type, place.Rank = l.TypeOf(s), s.Rank
		} else if slices.Contains(owner.API().Fields, name) {
			place.Type = l.Named("unsigned int")
		}
	}
	l.fields[fieldKey{base, name}], l.fieldsOf[base] = place, append(l.fieldsOf[base], place)
	return place
}

// maxHeld bounds the fields that are followed into a struct.
const maxHeld = 32

// held returns what the fields of a struct, or of the struct that a pointer points at, were given.
func (l *lowerer) held(values ...*ir.Value) (held []*ir.Value) {
	for i := 0; i < len(values) && len(held) < maxHeld; i++ {
		base := values[i].Unconverted()
		if base.Is(ir.Address) {
			base = base.Arg(0)
		}
		if base.Is(ir.Aggregate) && !base.Type.API().Is(model.CopiesElements) {
			held, values = append(held, base.Args...), append(values, base.Args...)
			continue
		}
		for _, place := range l.fieldsOf[base] {
			if l.histories[place] != nil {
				held = append(held, l.current(place))
			}
			values = append(values, place)
		}
	}
	return slices.DeleteFunc(held, func(v *ir.Value) bool { return v.Known || v.Type.Number().Kind != "" && v.Rank == 0 })
}

// assignedIn returns the variables and fields, declared by now, that the code may assign.
func (l *lowerer) assignedIn(code ...*syntax.Node) (places []*ir.Value) {
	declared := map[string]bool{}
	seen := map[*ir.Value]bool{}
	note := func(target *syntax.Node) {
		root := target
		for root.Is(syntax.Member) {
			root = root.Kid(0)
		}
		if !root.Is(syntax.Name) || declared[root.Text] {
			return
		}
		if place := l.quietPlace(target); place.Is(ir.Var, ir.Field) && !seen[place] {
			seen[place], places = true, append(places, place)
		}
	}
	for i := 0; i < len(code) && i < maxHeld; i++ {
		for _, n := range code[i].All() {
			switch {
			case n.Is(syntax.Var) && !l.Fortran() && l.visible(n.Text) == nil:
				declared[n.Text] = true
			case n.Is(syntax.Assign) && severalTargets(n.Kid(0)) != nil:
				for _, target := range severalTargets(n.Kid(0)) {
					note(target)
				}
			case n.Is(syntax.Assign, syntax.Do), n.Is(syntax.Unary) && (n.Text == "++" || n.Text == "--"):
				note(n.Kid(0))
			case n.Is(syntax.Call):
				code = l.assignedByCall(n, note, code)
			}
		}
	}
	return places
}

// assignedByCall notes the arguments that a callee in sight takes by reference, and adds the body of a local lambda.
func (l *lowerer) assignedByCall(call *syntax.Node, note func(*syntax.Node), code []*syntax.Node) []*syntax.Node {
	if !call.Callee().Is(syntax.Name) {
		return code
	}
	if place := l.visible(call.Callee().Text); place.Is(ir.Var) {
		if lambda := l.current(place).Unconverted(); lambda.Is(ir.Lambda) && !slices.Contains(code, lambda.Node) {
			return append(code, lambda.Node)
		}
		return code
	}
	if l.onDevice() && len(call.Args()) == 2 && l.Lookup(call.Callee().Text).Is(model.Swaps) {
		note(call.Arg(0))
		note(call.Arg(1))
	} else if callees := l.Functions(call.Callee().Text); len(callees) > 0 {
		for i, param := range callees[0].Params {
			if isOutParameter(param) {
				note(call.Arg(i))
			}
		}
	}
	return code
}

func isOutParameter(param *sema.Symbol) bool {
	return param.Reference && param.Rank == 0 && !param.Has("const", "in")
}
