package sema

import (
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// Type is a type as far as the text shows it. Nil is the unknown type, and all methods accept it.
type Type struct {
	// Name is qualified and has no template arguments: "Kokkos::View", "unsigned int", "real".
	Name string
	// Args are template arguments or a Fortran kind. A value stands as its text in Name.
	Args  []*Type
	Stars int
	// Generic is set for a template parameter.
	Generic bool
	// Alias is the name that the user wrote, where a typedef was followed.
	Alias string
	// Entry is what the model says of the name, once the type is resolved.
	Entry *model.Entry
}

func (t *Type) String() string {
	if t == nil {
		return ""
	}
	text := t.Name
	if len(t.Args) > 0 {
		args := make([]string, len(t.Args))
		for i, arg := range t.Args {
			args[i] = arg.String()
		}
		text += "<" + strings.Join(args, ", ") + ">"
	}
	return text + strings.Repeat("*", t.Stars)
}

// API returns the entry of a type that is no pointer. It is never nil.
func (t *Type) API() *model.Entry {
	if t == nil || t.Stars > 0 || t.Entry == nil {
		return model.Nothing
	}
	return t.Entry
}

// Number describes an arithmetic type, and is zero for any other.
func (t *Type) Number() model.Number { return t.API().Number }

// IsPointer reports whether the type is known to be a pointer.
func (t *Type) IsPointer() bool { return t != nil && t.Stars > 0 }

// Bytes returns the size of the type, or 0.
func (t *Type) Bytes() int {
	if t.IsPointer() {
		return 8
	}
	return t.Number().Bytes
}

// WithStars returns the type with more or fewer levels of pointer.
func (t *Type) WithStars(more int) *Type {
	if t == nil || more == 0 {
		return t
	}
	changed := *t
	changed.Stars = max(0, t.Stars+more)
	return &changed
}

// Element returns what a pointer points at, or what a container or view holds.
func (t *Type) Element() *Type {
	switch {
	case t.IsPointer():
		return t.WithStars(-1)
	case t == nil || len(t.Args) == 0 || t.Number().Kind != "":
		return nil
	case t.Args[0] != nil && t.API().Is(model.Subscripted): // View<double**>
		return t.Args[0].WithStars(-t.Args[0].Stars)
	}
	return t.Args[0]
}

// Int returns the value of a template argument that is a number.
func (t *Type) Int() (int64, bool) {
	if t == nil {
		return 0, false
	}
	value, err := strconv.ParseInt(t.Name, 0, 64)
	return value, err == nil
}

// Find returns the first of the type and its template arguments whose entry passes a test, or nil.
func (t *Type) Find(test func(*model.Entry) bool) *Type {
	if t == nil || t.Entry != nil && test(t.Entry) {
		return t
	}
	for _, arg := range t.Args {
		if found := arg.Find(test); found != nil {
			return found
		}
	}
	return nil
}

// Written reads a Type node without resolving it. It keeps no slice of the source.
func Written(n *syntax.Node) *Type { return written(n, nil).cloneNames() }

func (t *Type) cloneNames() *Type {
	if t != nil {
		t.Name = strings.Clone(t.Name)
		for _, arg := range t.Args {
			arg.cloneNames()
		}
	}
	return t
}

func written(n *syntax.Node, templates Templates) *Type {
	switch {
	case n == nil || n.Text == "auto":
		return nil
	case n.Is(syntax.Keyword):
		return written(n.Kid(0), templates)
	}
	if templates != nil && n.Parent.Is(syntax.Type, syntax.Name, syntax.Keyword, syntax.Member) {
		if value, known := templates.Constant(n); known {
			return &Type{Name: strconv.FormatInt(value, 10)}
		}
	}
	if !n.Is(syntax.Type, syntax.Name, syntax.Literal) {
		return &Type{Name: n.Source()}
	}
	t := &Type{Name: n.Text, Stars: int(n.Stars)}
	t.Args = slices.Grow(t.Args, len(n.Kids))
	for _, arg := range n.Kids {
		t.Args = append(t.Args, written(arg, templates))
	}
	return t
}

// Templates is what a function's body knows of the names in its types.
type Templates interface {
	// Bound returns the argument of a template parameter, or nil.
	Bound(name string) *Type
	// Constant evaluates a template argument.
	Constant(n *syntax.Node) (int64, bool)
}

type typeTables struct {
	typedefs map[string][]*syntax.Node
	named    map[string]*Type
	// typedefHomes spares the headers a second look-up.
	typedefHomes map[string]*Declarations
}

// TypeAt resolves a Type node, or a Name that stands for a type. Templates may be nil.
func (f *File) TypeAt(n *syntax.Node, templates Templates) *Type {
	return f.resolve(written(n, templates), n, templates, 0)
}

// Resolve follows the typedefs of a type that was declared outside function bodies.
func (f *File) Resolve(t *Type) *Type { return f.resolve(t, nil, nil, 0) }

// Named returns the type of that name, such as "int".
func (f *File) Named(name string) *Type {
	if f.named[name] == nil {
		if f.named == nil {
			f.named = map[string]*Type{}
		}
		f.named[name] = &Type{Name: name, Entry: f.Lookup(name)}
	}
	return f.named[name]
}

// maxDepth bounds chains of typedefs and bases, which may be circular.
const maxDepth = 8

func (f *File) resolve(t *Type, at *syntax.Node, templates Templates, depth int) *Type {
	if t == nil || depth > maxDepth {
		return t
	}
	if templates != nil {
		if bound := templates.Bound(t.Name); bound != nil {
			return bound.WithStars(t.Stars)
		}
	}
	if IsTemplateParameter(t.Name, at) {
		return &Type{Name: t.Name, Stars: t.Stars, Generic: true, Entry: model.Nothing}
	}
	resolved := &Type{Name: t.Name, Stars: t.Stars, Entry: f.Lookup(t.Name)}
	if !resolved.Entry.Known() || resolved.Entry.Guessed || len(f.localTypedefs(t.Name)) > 0 {
		if target, where := f.typedef(t.Name, at, templates); target != nil && target.Name != t.Name {
			if behind := f.resolve(target, where, templates, depth+1); behind.Entry.Known() || !resolved.Entry.Known() {
				aliased := *behind.WithStars(t.Stars)
				aliased.Alias = t.Name
				aliased.Args = f.withSpaceOf(t, aliased.Args, at, templates, depth)
				return &aliased
			}
		} else if target == nil && len(t.Args) == 0 && len(f.localTypedefs(t.Name)) > 1 && resolved.Entry.Effect(model.Alloc) != nil {
			resolved.Entry = model.Nothing // the text's own name for one of several types, and no library's container
		}
	}
	resolved.Args = slices.Grow(resolved.Args, len(t.Args))
	for _, arg := range t.Args {
		resolved.Args = append(resolved.Args, f.resolve(arg, at, templates, depth+2))
	}
	if len(t.Args) > 1 && resolved.Entry.Is(model.OwnSpace) {
		resolved.Args = resolved.Args[:1]
	}
	if f.Fortran() && len(t.Args) > 0 {
		resolved.Entry = f.withKind(resolved)
	}
	return resolved
}

// withSpaceOf puts the space that an alias template is given in the place of the first open argument, after the element
// type, of the type behind it.
func (f *File) withSpaceOf(alias *Type, args []*Type, at *syntax.Node, templates Templates, depth int) []*Type {
	if len(alias.Args) < 2 || len(args) < 2 || slices.ContainsFunc(args[1:], func(arg *Type) bool { return arg.Space() != "" }) {
		return args
	}
	open := slices.IndexFunc(args[1:], func(arg *Type) bool { return !arg.API().Known() })
	for _, given := range alias.Args[1:] {
		if given = f.resolve(given, at, templates, depth+2); open >= 0 && given.API().Space != "" {
			args = slices.Clone(args)
			args[1+open] = given
			break
		}
	}
	return args
}

// withKind gives a Fortran type the size that its kind says, which may be unknown.
func (f *File) withKind(t *Type) *model.Entry {
	entry, kind := *t.Entry, t.Args[0]
	bytes, isNumber := kind.Int()
	if entry.Number.Bytes = int(bytes); !isNumber {
		entry.Number.Bytes = kind.Number().Bytes
	}
	if entry.Number.Kind == model.Complex {
		entry.Number.Bytes *= 2
	}
	return &entry
}

// IsTemplateParameter reports whether a template around a node has a type parameter of that name.
func IsTemplateParameter(name string, at *syntax.Node) bool {
	for up := at.Enclosing(syntax.Func, syntax.Class); up != nil; up = up.Enclosing(syntax.Func, syntax.Class) {
		isIt := func(p *syntax.Node) bool { return p.Is(syntax.Type) && p.Text == name }
		if slices.ContainsFunc(TemplateParameters(up), isIt) {
			return true
		}
	}
	return false
}

// TemplateParameters returns those of a Func or Class.
func TemplateParameters(n *syntax.Node) []*syntax.Node {
	if n.Is(syntax.Func) {
		return n.Kid(1).Items()
	}
	return n.Kid(0).Items()
}

func (f *File) localTypedefs(name string) []*syntax.Node {
	if f.typedefs == nil {
		f.typedefs, f.typedefHomes = map[string][]*syntax.Node{}, map[string]*Declarations{}
		for _, n := range f.Nodes(syntax.Typedef) {
			f.typedefs[n.Text] = append(f.typedefs[n.Text], n)
		}
	}
	return f.typedefs[name]
}

// maxTypedefs bounds the search among the typedefs of one name.
const maxTypedefs = 200

// typedef returns what an alias stands for, and where that was written if in this text. An alias that #if branches
// define in several ways stands for nothing.
func (f *File) typedef(name string, at *syntax.Node, templates Templates) (*Type, *syntax.Node) {
	var nearest *syntax.Node
	ambiguous := false
	candidates := f.localTypedefs(name)
	for _, n := range candidates[:min(len(candidates), maxTypedefs)] {
		switch {
		case !n.Parent.Contains(at) || n.Contains(at):
		case nearest != nil && n.Parent == nearest.Parent:
			ambiguous = ambiguous || !syntax.Equal(n, nearest)
		case nearest == nil || nearest.Parent.Contains(n):
			nearest, ambiguous = n, false
		}
	}
	if ambiguous {
		return nil, nil
	}
	if nearest != nil {
		return written(nearest.Kid(0), templates), nearest.Kid(0)
	}
	keys := []string{withOwner(name)}
	if class := ClassOf(at); class != "" && !strings.Contains(name, "::") {
		keys = []string{class + "::" + name, name}
	} else if owner, _, qualified := strings.Cut(keys[0], "::"); qualified && f.Class(owner) == nil &&
		!IsTemplateParameter(owner, at) && len(f.localTypedefs(owner)) == 0 && owner == strings.ToLower(owner) {
		keys = append(keys, syntax.BaseName(name)) // a namespace
	}
	for _, key := range keys {
		if d := f.declaresTypedef(key); d != nil {
			return d.Typedefs[key], nil
		}
	}
	return nil, nil
}

// declaresTypedef returns the nearest declarations that have a typedef, or nil.
func (f *File) declaresTypedef(key string) *Declarations {
	nearest, known := f.typedefHomes[key]
	if known {
		return nearest
	}
	for d := range f.visible {
		if _, found := d.Typedefs[key]; found {
			nearest = d
			break
		}
	}
	f.typedefHomes[key] = nearest
	return nearest
}

// withOwner returns a name with only its last qualifier.
func withOwner(name string) string {
	if owner := strings.LastIndex(name[:max(0, strings.LastIndex(name, "::"))], "::"); owner >= 0 {
		return name[owner+2:]
	}
	return name
}

// IsType reports whether a name is known to be a type.
func (f *File) IsType(n *syntax.Node) bool {
	target, _ := f.typedef(n.Text, n, nil)
	entry := f.Lookup(n.Text)
	alloc := entry.Effect(model.Alloc)
	return target != nil || f.Class(n.Text) != nil || IsTemplateParameter(n.Text, n) ||
		entry.Number.Kind != "" && !f.Fortran() || len(entry.Fields) > 0 || alloc != nil && alloc.To == model.Self
}

// Space returns where a container or view keeps its elements. A template argument overrides the type's own space.
func (t *Type) Space() model.Space {
	if t == nil || t.Stars > 0 {
		return ""
	}
	for i, arg := range slices.Backward(t.Args) {
		// The first argument may be an element that is a view or an execution space itself.
		if space := arg.Space(); space != "" && arg.API().Effect(model.Alloc) == nil &&
			(i > 0 || len(arg.Args) == 0 && t.API().Effect(model.Alloc) == nil && len(t.API().Ends) == 0) {
			return space
		}
	}
	return t.API().Space
}
