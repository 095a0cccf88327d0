package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Function summarises a function or a function-like macro.
type Function struct {
	// Class is the class that it is a method of, if any.
	Class string
	// Attrs holds its qualifiers, and the names of the directives that offload it.
	Attrs  []string
	Result Type
	Params []*Symbol
	// Defined is false for a prototype.
	Defined bool
	// Does holds the roles of the names in its body, and Calls the other names that it calls.
	Does  vocab.Roles
	Calls []string
}

// IsMacro reports whether it is a #define.
func (fn *Function) IsMacro() bool { return slices.Contains(fn.Attrs, macroAttr) }

func (f *File) summarise(n *Node) *Function {
	fn := &Function{Class: strings.Clone(ClassOf(n)), Result: f.typeIn(n.DeclaredType(), true, 0), Defined: n.Body() != nil}
	for _, attr := range n.Attrs() {
		fn.Attrs = append(fn.Attrs, strings.Clone(attr.Text))
	}
	if directive := f.offloadDirective(n); directive != nil {
		fn.Attrs = append(fn.Attrs, strings.Clone(directive.Text))
	}
	var dummies map[string]*Symbol
	if f.Fortran() {
		dummies = f.variablesOf(n.Body(), Parameter, map[string]*Symbol{})
	}
	for _, param := range n.Params() {
		s := dummies[param.Text]
		if s == nil {
			s = &Symbol{Name: strings.Clone(param.Text), Storage: Parameter}
		}
		for _, v := range param.Vars() {
			s.Name = strings.Clone(v.Text)
			f.describe(s, v, true)
		}
		fn.Params = append(fn.Params, s)
	}
	for _, inner := range n.Body().All() {
		fn.Does = fn.Does.Union(f.OwnRoles(inner))
		if inner.Is(syntax.Call) {
			if name := syntax.BaseName(Name(inner)); name != "" && len(fn.Calls) < maxCalls && !slices.Contains(fn.Calls, name) {
				fn.Calls = append(fn.Calls, strings.Clone(name))
			}
		}
	}
	return fn
}

// maxCalls keeps the summary of a very long function small.
const maxCalls = 200

func (f *File) summariseMacro(define syntax.Define) *Function {
	fn := &Function{Defined: true, Attrs: []string{macroAttr}}
	for word := range strings.FieldsFuncSeq(define.Body, func(r rune) bool { return strings.ContainsRune(" ()<>[]{},;=*&+-!.\"", r) }) {
		fn.Does = fn.Does.Union(f.Lookup(word).Roles)
		if len(fn.Calls) < maxCalls {
			fn.Calls = append(fn.Calls, baseName(word))
		}
	}
	return fn
}

// OwnRoles returns the roles of a node, with those that syntax implies: a launch, or a directive that offloads or waits.
func (f *File) OwnRoles(n *Node) vocab.Roles {
	roles := f.Meaning(n).Roles
	switch {
	case n.Is(syntax.Launch), IsCompute(n), f.isLaunchWrapper(n):
		return roles.With(vocab.Launch)
	case n.HasWord("wait", "taskwait"):
		return roles.With(vocab.HostSync)
	}
	return roles
}

// Does reports whether a node has one of the roles, or calls a function or macro that comes to one.
// Of several functions of one name all must, because overloads are not told apart.
func (f *File) Does(n *Node, roles ...vocab.Role) bool {
	if n == nil {
		return false
	}
	if f.OwnRoles(n).Has(roles...) {
		return true
	}
	isCall := n.Is(syntax.Call) || n.Is(syntax.Name) && n.Parent.Is(syntax.Block)
	return isCall && f.summary(syntax.BaseName(Name(n)), 0).Has(roles...)
}

func (f *File) summary(name string, depth int) vocab.Roles {
	roles, known := f.summaries[name]
	if known || depth > maxDepth {
		return roles
	}
	if f.summaries == nil {
		f.summaries = map[string]vocab.Roles{}
	}
	f.summaries[name] = roles // ends recursion
	first := true
	for _, fn := range f.Functions(name) {
		if !fn.Defined {
			continue
		}
		does := fn.Does
		for _, callee := range fn.Calls {
			does = does.Union(f.summary(callee, depth+1))
		}
		for i := range roles {
			if first {
				roles[i] = does[i]
			}
			roles[i] &= does[i]
		}
		first = false
	}
	f.summaries[name] = roles
	return roles
}
