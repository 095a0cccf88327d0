package sema

import (
	"slices"
	"strings"

	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// Declarations is what a text declares outside function bodies. Keys are unqualified names.
type Declarations struct {
	// Typedefs holds those of a class under "Class::name". One that is defined in several ways is nil.
	Typedefs  map[string]*Type
	Classes   map[string]*Class
	Globals   map[string]*Symbol
	Functions map[string][]*Function
	// Offloaded holds the functions and variables that a routine or declare directive names, as false for a link.
	Offloaded map[string]bool
	Macros    syntax.MacroTable
}

// Symbol is a declared variable, field or parameter.
type Symbol struct {
	Name string
	// Type is as written; for an array it is that of an element.
	Type *Type
	Rank int
	// Attrs holds qualifiers and attributes, a Fortran intent as "in", "out" or "inout".
	Attrs     []string
	Reference bool
	// Constant is the value of a whole-number constant from a header.
	Constant *int64
	// Var is its declaration, if in this text.
	Var *syntax.Node
}

// Has reports whether the symbol has one of the attributes. The symbol may be nil.
func (s *Symbol) Has(attrs ...string) bool {
	return s != nil && slices.ContainsFunc(s.Attrs, func(attr string) bool { return slices.Contains(attrs, attr) })
}

// IsConstant reports whether the variable itself never changes.
func (s *Symbol) IsConstant() bool {
	return s.Has("constexpr", "parameter") || s.Has("const") && !s.Type.IsPointer()
}

// Class is a class or derived type. A template's specialisations count as one.
type Class struct {
	Fields []*Symbol
	Bases  []string
	Union  bool
}

// Describe returns the symbol that a Var declares.
func Describe(v *syntax.Node) *Symbol {
	s := &Symbol{Name: strings.Clone(v.Text), Var: v}
	s.Add(v)
	return s
}

// Add takes in a further declaration of the symbol, as Fortran allows.
func (s *Symbol) Add(v *syntax.Node) {
	if declared := v.DeclaredType(); declared != nil {
		s.Type, s.Var = Written(declared).WithStars(int(v.Stars)), v
	}
	s.Rank, s.Reference = max(s.Rank, len(v.Dims())), v.Has(syntax.Reference)
	for _, attr := range v.Attrs() {
		switch {
		case attr.Text == "dimension" && len(v.Dims()) == 0:
			s.Rank = len(attr.Kids)
		case attr.Text == "intent" && attr.Kid(0) != nil:
			attr = attr.Kid(0)
		}
		s.Attrs = append(s.Attrs, strings.Clone(attr.Text))
	}
	if v.Parent.Text == "enum" {
		s.Attrs = append(s.Attrs, "static")
	}
}

func symbolsIn(block *syntax.Node) []*Symbol {
	var symbols []*Symbol
	byName := map[string]*Symbol{}
	for _, decl := range block.Items() {
		for _, v := range decl.Vars() {
			if known := byName[v.Text]; known != nil {
				known.Add(v)
			} else {
				byName[v.Text] = Describe(v)
				symbols = append(symbols, byName[v.Text])
			}
		}
	}
	return symbols
}

// Declarations returns what this text declares.
func (f *File) Declarations() *Declarations {
	if f.own != nil {
		return f.own
	}
	d := &Declarations{
		Typedefs: map[string]*Type{}, Classes: map[string]*Class{}, Globals: map[string]*Symbol{},
		Functions: map[string][]*Function{}, Offloaded: map[string]bool{},
	}
	f.own = d
	for _, n := range f.Nodes(syntax.Typedef) {
		d.addTypedef(n)
	}
	for _, n := range f.Nodes(syntax.Class) {
		name := baseName(n.Text)
		if d.Classes[name] == nil {
			d.Classes[name] = &Class{Union: n.Has(syntax.Union)}
		}
		class := d.Classes[name]
		class.Fields = append(class.Fields, symbolsIn(n.Body())...)
		for _, base := range n.Kid(1).Items() {
			class.Bases = append(class.Bases, baseName(base.Text))
		}
	}
	blocks := []*syntax.Node{f.Tree.Root}
	for _, n := range f.Nodes(syntax.Namespace) {
		blocks = append(blocks, n.Body())
	}
	for _, block := range blocks {
		for _, s := range symbolsIn(block) {
			if f.Shader() && f.HasTrait(s, model.Overridable) {
				s.Attrs = append(s.Attrs, "const", Redefined)
			}
			d.addGlobal(s)
		}
	}
	f.declareFunctions(d)
	return d
}

func (d *Declarations) addTypedef(n *syntax.Node) {
	if n.Enclosing(syntax.Func) != nil || n.Kid(0) == nil {
		return
	}
	key, target := strings.Clone(n.Text), Written(n.Kid(0))
	if class := n.Enclosing(syntax.Class); class != nil {
		key = baseName(class.Text) + "::" + key
	}
	if earlier, taken := d.Typedefs[key]; taken && earlier.String() != target.String() {
		target = nil
	}
	d.Typedefs[key] = target.withoutTemplateParameters(n)
}

// withoutTemplateParameters keeps a parameter from being mistaken for a type of the same name elsewhere.
func (t *Type) withoutTemplateParameters(at *syntax.Node) *Type {
	if t == nil {
		return nil
	}
	if owner, _, _ := strings.Cut(t.Name, "::"); IsTemplateParameter(owner, at) {
		return nil
	}
	for i, arg := range t.Args {
		t.Args[i] = arg.withoutTemplateParameters(at)
	}
	return t
}

// addGlobal forgets the value of a constant that #if branches define in several ways.
func (d *Declarations) addGlobal(s *Symbol) {
	name := baseName(s.Name)
	if earlier := d.Globals[name]; earlier != nil && earlier.Var.Init() != nil {
		s.Attrs = append(s.Attrs, Redefined)
	}
	d.Globals[name] = s
}

// Redefined is the attribute of a global that has several definitions, or one that the host may override.
const Redefined = "redefined"

func baseName(name string) string { return strings.Clone(syntax.BaseName(name)) }

// Detached returns the declarations without syntax, so that those of a whole project fit in memory.
// The result is never changed, and so safe for concurrent use.
func (d *Declarations) Detached() *Declarations {
	detach := func(symbols ...*Symbol) []*Symbol {
		copies := make([]*Symbol, len(symbols))
		for i, s := range symbols {
			copies[i] = new(*s)
			copies[i].Type = s.Type.withoutTemplateParameters(s.Var)
			copies[i].Var = nil
		}
		return copies
	}
	out := &Declarations{
		Typedefs: d.Typedefs, Offloaded: d.Offloaded, Macros: d.Macros,
		Classes: map[string]*Class{}, Globals: map[string]*Symbol{}, Functions: map[string][]*Function{},
	}
	for name, class := range d.Classes {
		out.Classes[name] = &Class{Fields: detach(class.Fields...), Bases: class.Bases, Union: class.Union}
	}
	for name, s := range d.Globals {
		out.Globals[name] = detach(s)[0]
	}
	for name, functions := range d.Functions {
		for _, fn := range functions {
			fn = new(*fn)
			fn.Params, fn.Node = detach(fn.Params...), nil
			out.Functions[name] = append(out.Functions[name], fn)
		}
	}
	return out
}

func (f *File) visible(yield func(*Declarations) bool) {
	if !yield(f.Declarations()) {
		return
	}
	for _, header := range f.Headers {
		if !yield(header) {
			return
		}
	}
}

// declared returns the nearest declaration of a name in one of the tables, or nil.
func declared[T any](f *File, name string, found map[string]*T, table func(*Declarations) map[string]*T) *T {
	thing, known := found[name]
	if known {
		return thing
	}
	base := syntax.BaseName(name)
	for d := range f.visible {
		if thing = table(d)[base]; thing != nil {
			break
		}
	}
	found[name] = thing
	return thing
}

// Global returns the variable of that name outside functions and classes, or nil.
func (f *File) Global(name string) *Symbol {
	return declared(f, name, f.globals, func(d *Declarations) map[string]*Symbol { return d.Globals })
}

// Class returns the class of that name, or nil.
func (f *File) Class(name string) *Class {
	return declared(f, name, f.classes, func(d *Declarations) map[string]*Class { return d.Classes })
}

// Lineage returns a class and its bases, and whether all of them are in sight.
func (f *File) Lineage(class string) (names []string, complete bool) {
	names, complete = []string{syntax.BaseName(class)}, true
	for i := 0; i < len(names) && i < maxDepth; i++ {
		if c := f.Class(names[i]); c != nil {
			names = append(names, c.Bases...)
		} else {
			complete = false
		}
	}
	return names, complete
}

// Field returns a field of a class or of its bases, or nil.
func (f *File) Field(class, name string) *Symbol {
	if f.Class(syntax.BaseName(class)) == nil {
		return nil
	}
	lineage, _ := f.Lineage(class)
	for _, owner := range lineage {
		if c := f.Class(owner); c != nil {
			if i := slices.IndexFunc(c.Fields, func(s *Symbol) bool { return s.Name == name }); i >= 0 {
				return c.Fields[i]
			}
		}
	}
	return nil
}

// TypeOf returns the resolved type of a symbol, which may be nil.
func (f *File) TypeOf(s *Symbol) *Type {
	if s == nil {
		return nil
	}
	return f.resolve(s.Type, s.Var, nil, 0)
}

// SpaceOf returns the space that a variable's qualifiers put it in, if any.
func (f *File) SpaceOf(s *Symbol) model.Space {
	var space model.Space
	for _, attr := range s.Attrs {
		if said := f.Lookup(attr).Space; said != "" && (space == "" || space == model.Device) {
			space = said
		}
	}
	return space
}
