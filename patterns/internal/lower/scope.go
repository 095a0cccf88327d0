package lower

import (
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// scope binds names to places. A reference is bound to the place that it refers to.
type scope struct {
	parent *scope
	owner  *activation
	places map[string]*ir.Value
	// variables and lambdas are those made in it, in order.
	variables []*ir.Variable
	lambdas   []*ir.Value
	// closure is set on the outermost scope of a lambda's body.
	closure *ir.Closure
}

// activation is one run of a function or lambda: the outermost, or an inlined one.
type activation struct {
	node   *syntax.Node
	caller *activation
	frame  *ir.Frame
	top    *scope
	// class is that of a method, and self its object where a caller in sight gives one.
	class string
	self  *ir.Value
	// types holds the template arguments.
	types map[string]*sema.Type
	exit  label
	// result is the variable that return assigns, and returned the place that a returned reference means.
	result, returned *ir.Value
	jumps            []*jumpTarget
	labels           map[string]*gotoTarget
}

// names holds what the function uses from outside itself.
type names struct {
	outside map[string]*ir.Value
	// closures holds the scope that each lambda was made in, and ran those that were lowered.
	closures map[*ir.Closure]*scope
	ran      map[*ir.Closure]bool
}

func (s *scope) bind(name string, place *ir.Value) {
	if s.places == nil {
		s.places = map[string]*ir.Value{}
	}
	s.places[name] = place
}

// visible returns the place of a local name, or nil.
func (l *lowerer) visible(name string) *ir.Value {
	for s := l.scope; s != nil; s = s.parent {
		if place := s.places[name]; place != nil {
			return place
		}
	}
	return nil
}

func (l *lowerer) newVariable(name string, storage ir.Storage, s *sema.Symbol, n *syntax.Node) *ir.Value {
	place := l.add(ir.Var, n)
	place.Name = name
	place.Variable = &ir.Variable{Name: name, Storage: storage, Symbol: s, Place: place}
	if storage == ir.Local || storage == ir.Param {
		place.Variable.Region = l.region
	} else {
		place.Block, place.Guard = l.fn.Blocks[0], nil
	}
	if s != nil {
		place.Variable.Space = l.SpaceOf(s)
		place.Type, place.Rank = l.typeOf(s), s.Rank
		l.placeInSpace(place)
	}
	return place
}

func (l *lowerer) typeOf(s *sema.Symbol) *sema.Type {
	if s.Var == nil {
		return l.TypeOf(s)
	}
	return l.typeAt(s.Var.DeclaredType()).WithStars(int(s.Var.Stars))
}

// declare makes a variable in the current scope.
func (l *lowerer) declare(s *sema.Symbol, storage ir.Storage) *ir.Value {
	place := l.newVariable(s.Name, storage, s, s.Var)
	l.scope.bind(s.Name, place)
	return place
}

// lookup returns the place of a name, and notes the capture where the name comes from outside a lambda.
func (l *lowerer) lookup(name string, use *syntax.Node) *ir.Value {
	if use.Is(syntax.Name) && l.visible(name) != nil && strings.HasPrefix(use.Source(), "::") {
		return l.resolveOutside(name, use)
	}
	place := l.resolve(name, use)
	for s := l.scope; s != nil && s.places[name] == nil; s = s.parent {
		if s.closure != nil {
			l.capture(s.closure, place, use, l.visible(name) != nil)
		}
	}
	return place
}

func (l *lowerer) capture(closure *ir.Closure, place *ir.Value, use *syntax.Node, local bool) {
	root := place
	for root.Is(ir.Field, ir.Index) {
		root = root.Arg(0)
	}
	isSame := func(c ir.Capture) bool {
		return c.Variable == root.Variable && c.Local == local && c.Use.Text == use.Text
	}
	if root.Is(ir.Var) && !slices.ContainsFunc(closure.Captures, isSame) {
		capture := ir.Capture{Variable: root.Variable, Value: l.current(place), Use: use, Local: local}
		closure.Captures = append(closure.Captures, capture)
	}
}

func (l *lowerer) resolve(name string, use *syntax.Node) *ir.Value {
	if place := l.visible(name); place != nil {
		return place
	}
	if class := l.scope.owner.class; class != "" {
		if s := l.Field(class, name); s != nil {
			return l.member(name, s, use)
		}
	}
	return l.resolveOutside(name, use)
}

// resolveOutside is resolve for a name that is neither local nor a member.
func (l *lowerer) resolveOutside(name string, use *syntax.Node) *ir.Value {
	if l.outside[name] != nil {
		return l.outside[name]
	}
	s := l.hostAssociated(name)
	if class, _, qualified := strings.Cut(name, "::"); s == nil && qualified && l.Class(class) != nil {
		if s = l.Field(class, syntax.BaseName(name)); s != nil && l.scope.owner.class != "" && !s.Has("static", "constexpr") &&
			!s.IsConstant() { // a member of a base class
			return l.member(s.Name, s, use)
		}
	} else if s == nil && (!l.Lookup(name).Known() || l.Lookup(name).Guessed || l.Shader()) {
		s = l.Global(name)
	}
	if s != nil {
		return l.outer(name, name, ir.Global, s, use)
	}
	place := l.outer(name, name, ir.Undeclared, nil, use)
	place.Variable.Entry = l.Lookup(name)
	if constant := place.Variable.Entry.Returns.Constant; constant.Known {
		place.Known, place.Int = true, constant.Value
	}
	if named := place.Variable.Entry.Returns.Type; named != "" {
		place.Type = l.Named(named)
	}
	return place
}

// member returns the place of a field of the current method's object. Its symbol may be nil.
func (l *lowerer) member(name string, s *sema.Symbol, use *syntax.Node) *ir.Value {
	switch self := l.scope.owner.self; {
	case s.Has("static", "constexpr"):
		return l.outer(l.scope.owner.class+"::"+name, name, ir.Global, s, use)
	case self != nil:
		return l.field(self, name, use, l.TypeOf(s))
	}
	if known := l.outside[name]; s == nil && known != nil && known.Variable.Storage == ir.Undeclared {
		known.Variable.Storage = ir.Member
	}
	return l.outer(name, name, ir.Member, s, use)
}

// beingDeclared stands for a variable while its type is resolved, which a template argument may lead back to.
var beingDeclared = &ir.Value{Op: ir.Unknown}

// outer returns the one variable for something from outside the function.
func (l *lowerer) outer(key, name string, storage ir.Storage, s *sema.Symbol, use *syntax.Node) *ir.Value {
	if place := l.outside[key]; place != nil {
		return place
	}
	if l.outside == nil {
		l.outside = map[string]*ir.Value{}
	}
	l.outside[key] = beingDeclared
	place := l.newVariable(name, storage, s, use)
	l.outside[key] = place
	if s != nil && s.Constant != nil {
		place.Known, place.Int = true, *s.Constant
	}
	if s != nil && s.Var != nil && storage == ir.Global {
		l.isolated(func() {
			if value, known := l.Constant(s.Var.Init()); known && s.IsConstant() && !s.Has(sema.Redefined) && s.Rank == 0 {
				place.Known, place.Int = true, value
			}
			for _, dim := range s.Var.Dims() {
				place.Variable.Dims = append(place.Variable.Dims, l.constantAt(dim))
			}
		})
	}
	return place
}

// isolated runs lower without the local names in sight.
func (l *lowerer) isolated(lower func()) {
	outer := l.scope
	l.scope = &scope{owner: outer.owner}
	lower()
	l.scope = outer
}

// hostAssociated returns a variable of the function that contains the current one, where that was not inlined.
func (l *lowerer) hostAssociated(name string) *sema.Symbol {
	host := l.scope.owner.node.Enclosing(syntax.Func)
	if host == nil || !l.Fortran() {
		return nil
	}
	for _, decl := range host.Body().Items() {
		for _, v := range decl.Vars() {
			if v.Text == name {
				return sema.Describe(v)
			}
		}
	}
	return nil
}

// scoped runs lower in a scope of its own, which ends with the node.
func (l *lowerer) scoped(n *syntax.Node, lower func()) {
	if l.Python() {
		lower()
		return
	}
	l.scope = &scope{parent: l.scope, owner: l.scope.owner}
	lower()
	l.lowerUnusedClosures()
	if !n.Has(syntax.Unclosed) {
		l.endScopes(l.scope.parent, n, nil)
	}
	l.scope = l.scope.parent
}

// endScopes ends the variables of the scopes inside an outer one, except the one that is returned.
func (l *lowerer) endScopes(outer *scope, at *syntax.Node, returned *ir.Value) {
	for s := l.scope; s != outer && s != nil && !l.unreachable; s = s.parent {
		for _, v := range slices.Backward(s.variables) {
			if v.Place != returned {
				l.endVariable(v, at)
			}
		}
	}
}

func (l *lowerer) endVariable(v *ir.Variable, at *syntax.Node) {
	t, value := v.Place.Type, l.current(v.Place)
	if t == nil {
		t = value.Type
	}
	isScalar := t.IsPointer() || t.Number().Kind != "" || value.Known
	if v.Place.Rank == 0 && isScalar && !l.inMemory[v] || l.region != nil {
		return
	}
	if entry := t.API(); len(entry.Ends) > 0 {
		call := &ir.Invocation{Name: t.Name, Node: at, Entry: entry, Self: value}
		for i := range entry.Ends {
			l.apply(call, &entry.Ends[i])
		}
	} else if t != nil && !t.IsPointer() {
		l.callSpecial(t, "~"+syntax.BaseName(t.Name), v.Place, nil, at)
	}
	l.add(ir.ScopeEnd, at, value).Variable = v
}
