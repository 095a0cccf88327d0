package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Declarations is what a file offers to those that include it. It holds no nodes and no slice of the source, so that
// a whole project's worth fits in memory, and is never changed once made. Keys are unqualified names.
type Declarations struct {
	// Typedefs holds those of a class under "Class::name".
	Typedefs  map[string]Type
	Classes   map[string]*Class
	Globals   map[string]*Symbol
	Functions map[string][]*Function
	// Offloaded holds the functions and variables that a routine or declare directive names.
	Offloaded map[string]bool
}

type declarationFacts struct {
	// functions and classes cache look-ups, once the file's own declarations are complete.
	functions map[string][]*Function
	classes   map[string]*Class
	own       *Declarations
	summaries map[string]vocab.Roles
}

// Declarations returns what this file declares.
func (f *File) Declarations() *Declarations {
	if f.own != nil {
		return f.own
	}
	d := &Declarations{Typedefs: map[string]Type{}, Classes: map[string]*Class{}, Globals: map[string]*Symbol{},
		Functions: map[string][]*Function{}, Offloaded: map[string]bool{}}
	f.own = d
	f.declareTypedefs(d.Typedefs)
	f.declareOffloaded(d.Offloaded)
	for _, n := range f.Nodes(syntax.Class) {
		name := baseName(n.Text)
		if d.Classes[name] == nil { // a template's specialisations count as one class
			d.Classes[name] = &Class{Fields: map[string]*Symbol{}}
		}
		class := d.Classes[name]
		f.variablesOf(n.Body(), Field, class.Fields)
		for _, base := range n.Kid(1).Items() {
			class.Bases = append(class.Bases, baseName(base.Text))
		}
	}
	for _, n := range f.Nodes(syntax.Namespace) {
		f.variablesOf(n.Body(), Global, d.Globals)
	}
	if !f.IsPaste() {
		f.variablesOf(f.Tree.Root, Global, d.Globals)
	}
	for _, n := range f.Nodes(syntax.Func) {
		name := baseName(n.Text)
		d.Functions[name] = append(d.Functions[name], f.summarise(n))
	}
	for _, define := range f.Tree.Defines {
		name := strings.Clone(define.Name)
		d.Functions[name] = append(d.Functions[name], f.summariseMacro(define))
	}
	f.functions, f.classes = map[string][]*Function{}, map[string]*Class{}
	return d
}

func baseName(name string) string { return strings.Clone(syntax.BaseName(name)) }

func (f *File) variablesOf(block *Node, storage Storage, into map[string]*Symbol) map[string]*Symbol {
	for _, decl := range block.Items() {
		for _, v := range decl.Vars() {
			name := strings.Clone(v.Text)
			if into[name] == nil {
				into[name] = &Symbol{Name: name, Storage: storage}
			}
			f.describe(into[name], v, true)
		}
	}
	return into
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

// maxDepth bounds chains of bases, typedefs, aliases and calls, which may be circular.
const maxDepth = 8

func (f *File) global(name string) *Symbol {
	for d := range f.visible {
		if s := d.Globals[name]; s != nil {
			return s
		}
	}
	return nil
}

// Functions returns the functions and macros of that name, from this file and its headers.
func (f *File) Functions(name string) []*Function {
	name = syntax.BaseName(name)
	all, known := f.functions[name]
	if known {
		return all
	}
	for d := range f.visible {
		all = append(all, d.Functions[name]...)
	}
	if all = slices.Clip(all); f.functions != nil {
		f.functions[name] = all
	}
	return all
}
