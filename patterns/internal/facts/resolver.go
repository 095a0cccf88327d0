package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
)

type scope struct {
	node  *Node
	names map[string]*Symbol
}

// resolver walks the tree once and ties every name to its symbol.
type resolver struct {
	*File
	scopes     []scope
	undeclared map[string]*Symbol
	// imported maps a symbol of Declarations, which other files share, to this file's copy.
	imported map[*Symbol]*Symbol
	// class is that of the method being read.
	class     string
	wholeFile bool
}

func (r *resolver) scoped(n *Node, kids ...*Node) {
	r.scopes = append(r.scopes, scope{node: n})
	if n.Is(syntax.Class) { // methods see the fields that come after them
		for _, member := range n.Body().Items() {
			for _, v := range member.Vars() {
				r.declare(v, Field)
			}
		}
	}
	for _, kid := range kids {
		r.visit(kid)
	}
	r.scopes = r.scopes[:len(r.scopes)-1]
}

func (r *resolver) visit(n *Node) {
	switch n.Kind {
	case syntax.Func:
		r.function(n)
	case syntax.Class:
		outer := r.class
		r.class = syntax.BaseName(n.Text)
		r.scoped(n, slices.Concat(n.Kid(0).Items(), n.Body().Items())...)
		r.class = outer
	case syntax.Namespace:
		r.visitAll(n.Body().Items())
	case syntax.ForEach:
		r.rangeLoop(n)
	case syntax.Block, syntax.For, syntax.If, syntax.While, syntax.Lambda, syntax.With:
		if r.opensScope(n) {
			r.scoped(n, n.Kids...)
		} else {
			r.visitAll(n.Kids)
		}
	case syntax.Var:
		r.visitAll(n.Kids)
		r.variable(n)
	case syntax.Capture, syntax.Keyword:
		r.binding(n)
	case syntax.Assign:
		r.assignment(n)
	case syntax.Member:
		r.visitAll(n.Kids)
		if base := n.Kid(0); base.Is(syntax.Name) && base.Text == "this" && !r.Fortran() {
			r.use(n, r.field(n.Text))
		}
	case syntax.Name:
		r.visitAll(n.Kids)
		r.use(n, r.lookup(n))
	default:
		r.visitAll(n.Kids)
	}
}

// rangeLoop reads the range first, which in "for (auto x : x.items)" means an outer x.
func (r *resolver) rangeLoop(n *Node) {
	r.visit(n.Kids[1])
	if rest := []*Node{n.Kids[0], n.Kids[2]}; r.opensScope(n) {
		r.scoped(n, rest...)
	} else {
		r.visitAll(rest)
	}
}

func (r *resolver) visitAll(nodes []*Node) {
	for _, n := range nodes {
		r.visit(n)
	}
}

func (r *resolver) opensScope(n *Node) bool {
	switch r.Tree.Language {
	case syntax.Python:
		return n.Is(syntax.Lambda)
	case syntax.Fortran:
		return n.Is(syntax.With) || n.Is(syntax.Block) && n.Parent.Is(syntax.Block)
	}
	return true
}

func (r *resolver) function(n *Node) {
	outerClass, outerUndeclared := r.class, r.undeclared
	if class := ClassOf(n); class != "" {
		r.class = class
	}
	if n.Enclosing(syntax.Func) == nil {
		r.undeclared = map[string]*Symbol{}
	}
	r.scoped(n, n.Kids...)
	r.class, r.undeclared = outerClass, outerUndeclared
}

func (r *resolver) top() *scope { return &r.scopes[len(r.scopes)-1] }

func (r *resolver) bind(s *Symbol) *Symbol {
	top := r.top()
	if top.names == nil {
		top.names = map[string]*Symbol{}
	}
	s.Scope, top.names[s.Name] = top.node, s
	r.symbols = append(r.symbols, s)
	return s
}

func (r *resolver) declare(v *Node, storage Storage) *Symbol {
	s := r.top().names[v.Text]
	if s == nil || !r.Fortran() { // Fortran spreads one declaration over several statements
		earlier := s
		s = r.bind(&Symbol{Name: v.Text, Storage: storage})
		if earlier != nil && !r.InGPUBuild(v) { // what follows the #endif means the variable of the GPU build
			r.top().names[v.Text] = earlier
		}
	}
	r.describe(s, v, false)
	if s.Decl == nil || v.DeclaredType() != nil {
		s.Decl = v
	}
	r.symbolOf[v.ID] = s
	return s
}

func (r *resolver) variable(v *Node) {
	s := r.symbolOf[v.ID]
	if s == nil {
		s = r.declare(v, r.storageOf(v))
	}
	if v.Init() != nil && s.Storage != Parameter {
		s.Values = append(s.Values, v.Init())
	}
	if strings.HasPrefix(v.Text, "[") { // a structured binding
		for name := range strings.SplitSeq(strings.Trim(v.Text, "[]"), ",") {
			r.bind(&Symbol{Name: strings.TrimSpace(name), Storage: s.Storage, Decl: v, Values: s.Values})
		}
	}
}

func (r *resolver) storageOf(v *Node) Storage {
	holder := v.Parent.Parent
	switch {
	case holder.Is(syntax.List):
		return Parameter
	case holder.Is(syntax.Block) && holder.Parent.Is(syntax.Namespace), holder.Is(syntax.File) && r.wholeFile:
		return Global
	}
	return Local
}

// isWholeFile tells top-level declarations from those of a paste that starts inside a function.
func isWholeFile(root *Node) bool {
	for i := len(root.Kids) - 1; i >= 0; i-- {
		switch root.Kids[i].Kind {
		case syntax.Func, syntax.Class, syntax.Namespace:
			return true
		case syntax.For, syntax.If, syntax.Do, syntax.Assign, syntax.Launch, syntax.Block, syntax.While:
			return false
		}
	}
	return false
}

// binding handles a lambda's capture and the name => value of a Fortran associate.
func (r *resolver) binding(n *Node) {
	r.visitAll(n.Kids)
	switch value := n.Kid(0); {
	case value != nil && (n.Is(syntax.Capture) || n.Parent.Parent.Is(syntax.With)):
		r.symbolOf[n.ID] = r.bind(&Symbol{Name: n.Text, Storage: Local, Decl: n, Values: []*Node{value},
			Type: Type{Name: "auto", Reference: n.Has(syntax.Reference) || r.Fortran()}})
	case n.Is(syntax.Capture) && !strings.ContainsAny(n.Text, "=&*") && n.Text != "this":
		if r.symbolOf[n.ID] = r.lookup(n); r.symbolOf[n.ID].Storage == Undeclared {
			r.symbolOf[n.ID].Storage = Local // only locals can be captured by name
		}
	}
}

func (r *resolver) assignment(n *Node) {
	targets := n.Kids[:1]
	if n.Kids[0].Is(syntax.InitList) {
		targets = n.Kids[0].Kids
	}
	r.visit(n.Kids[1])
	for _, target := range targets {
		if r.Tree.Language == syntax.Python && target.Is(syntax.Name) && r.top().names[target.Text] == nil {
			r.bind(&Symbol{Name: target.Text, Storage: Local, Decl: target})
		}
		r.visit(target)
		if s := r.symbolOf[target.ID]; s != nil && n.Kid(1) != nil {
			s.Values = append(s.Values, n.Kid(1))
		}
	}
}

func (r *resolver) use(n *Node, s *Symbol) {
	r.symbolOf[n.ID] = s
	at := len(s.Uses)
	for at > 0 && s.Uses[at-1].ID > n.ID { // an assignment's value is visited before its target
		at--
	}
	s.Uses = slices.Insert(s.Uses, at, n)
}

func (r *resolver) lookup(n *Node) *Symbol {
	if r.Fortran() && n.Parent.Parent.Is(syntax.Func) && n.Parent == n.Parent.Parent.Kid(3) {
		return r.bind(&Symbol{Name: n.Text, Storage: Parameter})
	}
	for i := len(r.scopes) - 1; i >= 0; i-- {
		if s := r.scopes[i].names[n.Text]; s != nil {
			return s
		}
	}
	if s := r.FieldOf(r.class, n.Text); s != nil {
		return r.adopt(s)
	}
	if s := r.undeclared[n.Text]; s != nil {
		return s
	}
	if s := r.qualified(n.Text); s != nil {
		return r.adopt(s)
	}
	return r.unknown(n.Text, n.Text, Undeclared)
}

// qualified finds a global, or the static member that Class::name means.
func (r *resolver) qualified(name string) *Symbol {
	base := syntax.BaseName(name)
	switch owner, isQualified := strings.CutSuffix(name, "::"+base); {
	case owner == "std":
		return nil
	case isQualified && r.Class(owner) != nil:
		return r.FieldOf(owner, base)
	}
	return r.global(base)
}

func (r *resolver) field(name string) *Symbol {
	for i := len(r.scopes) - 1; i >= 0; i-- {
		if s := r.scopes[i].names[name]; s != nil && s.Storage == Field {
			return s
		}
	}
	if s := r.FieldOf(r.class, name); s != nil {
		return r.adopt(s)
	}
	return r.unknown("this->"+name, name, Field)
}

func (r *resolver) unknown(key, name string, storage Storage) *Symbol {
	if r.undeclared[key] == nil {
		r.undeclared[key] = &Symbol{Name: name, Storage: storage}
		r.symbols = append(r.symbols, r.undeclared[key])
	}
	return r.undeclared[key]
}

func (r *resolver) adopt(shared *Symbol) *Symbol {
	if r.imported[shared] == nil {
		own := *shared
		r.imported[shared] = &own
		r.symbols = append(r.symbols, &own)
	}
	return r.imported[shared]
}
