// Package sema resolves names outside function bodies: types, classes, globals, functions and aliases, from a text and
// its headers, and what the API model says of them.
package sema

import (
	"slices"
	"strings"
	"sync/atomic"

	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// Target is the GPU that the code is built for. The zero value is unknown.
type Target struct {
	// Platform is "cuda", "hip" or "sycl".
	Platform string
	// Arch is "sm_80", "gfx90a" and the like, or empty.
	Arch string
}

// Context is what is known beyond the text itself.
type Context struct {
	Model *model.Model
	// Path is empty for a paste.
	Path string
	// Headers holds the declarations of the included headers and used modules, nearest first.
	Headers []*Declarations
	// Defines are the macros given with -D.
	Defines map[string]string
	Target  Target
	// Abandoned, once set by any goroutine, has the work end with a panic. It may be nil.
	Abandoned *atomic.Bool
}

// File is one text with its context. It is not safe for concurrent use.
type File struct {
	Context
	Tree *syntax.Tree

	*treeTables
	own *Declarations
	// classes and globals spare the headers a second look-up.
	classes map[string]*Class
	globals map[string]*Symbol
	typeTables
	functionTables
	embeddedTables
}

// treeTables holds what follows from the tree and the model, whatever the headers.
type treeTables struct {
	byKind  *[syntax.Keyword + 1][]*syntax.Node
	entries map[use]*model.Entry
	models  []string
	signs   map[string]bool
	aliasTables
}

type use struct {
	name string
	args int
}

// New prepares the look-ups of a tree.
func New(tree *syntax.Tree, context Context) *File {
	return &File{
		Context: context, Tree: tree, treeTables: &treeTables{entries: map[use]*model.Entry{}},
		classes: map[string]*Class{}, globals: map[string]*Symbol{},
	}
}

// WithHeaders returns the same text in sight of other headers.
func (f *File) WithHeaders(headers []*Declarations) *File {
	other := New(f.Tree, f.Context)
	other.Headers, other.treeTables = headers, f.treeTables
	return other
}

// StopIfAbandoned is called by the steps that no analysis goes without for long, which spares each an error result.
func (c *Context) StopIfAbandoned() {
	if c.Abandoned != nil && c.Abandoned.Load() {
		panic("the analysis was abandoned")
	}
}

// Nodes returns all nodes of a kind, in source order.
func (f *File) Nodes(kind syntax.Kind) []*syntax.Node {
	if f.byKind == nil {
		f.byKind = new([syntax.Keyword + 1][]*syntax.Node)
		var counts [syntax.Keyword + 1]int
		for _, n := range f.Tree.Nodes {
			counts[n.Kind]++
		}
		room := make([]*syntax.Node, len(f.Tree.Nodes))
		for kind, count := range counts {
			f.byKind[kind], room = room[:0:count], room[count:]
		}
		for _, n := range f.Tree.Nodes {
			f.byKind[n.Kind] = append(f.byKind[n.Kind], n)
		}
	}
	return f.byKind[kind]
}

// Fortran reports whether the text is Fortran.
func (f *File) Fortran() bool { return f.Tree.Language == syntax.Fortran }

// Python reports whether the text is Python.
func (f *File) Python() bool { return f.Tree.Language == syntax.Python }

// Tiled reports whether the kernels are Triton's, whose variables hold tiles and whose memory is reached by calls.
func (f *File) Tiled() bool {
	return f.Python() && (f.Uses("triton") || !f.Uses("numba", "cupy", "pycuda", "pyopencl"))
}

// Shader reports whether the text is in a language that has only device code.
func (f *File) Shader() bool { return f.Tree.Language.IsShader() }

// HasTrait reports whether one of a symbol's attributes has a trait.
func (f *File) HasTrait(s *Symbol, trait model.Trait) bool {
	return slices.ContainsFunc(s.Attrs, func(attr string) bool { return f.Lookup(attr).Is(trait) })
}

// Lookup returns the model's entry for a name that is not called, seen through aliases. It is never nil.
func (f *File) Lookup(name string) *model.Entry { return f.LookupCall(name, model.AnyArgs) }

// LookupCall is Lookup for a call with that many arguments.
func (f *File) LookupCall(name string, args int) *model.Entry {
	entry := f.entries[use{name, args}]
	if entry != nil {
		return entry
	}
	f.StopIfAbandoned()
	for _, spelling := range f.spellings(name) {
		found := f.Model.Lookup(f.Tree.Language, spelling, args, f.Models())
		if made := found.Effect(model.Alloc); made != nil && made.To == model.Self && f.isForeign(spelling) {
			// The type only shares a common name, such as Vector, with that of a model in use.
			found = f.Model.Lookup(f.Tree.Language, spelling, args, nil)
			// Another library's device_vector may wrap that container, or be a view for use on the device.
			if len(found.Ends) > 0 && found.Space == model.Device && !found.Guessed {
				found = found.AsGuess()
			}
		}
		if !entry.Known() || entry.Guessed && found.Known() && !found.Guessed {
			entry = found
		}
	}
	f.entries[use{name, args}] = entry
	return entry
}

// isForeign reports whether a name starts with a namespace that the model does not know.
func (f *File) isForeign(name string) bool {
	namespace, _, qualified := strings.Cut(strings.TrimPrefix(name, "::"), "::")
	return qualified && !f.Model.HasNamespace(namespace)
}

// EntryOf returns the model's entry for a node's Name.
func (f *File) EntryOf(n *syntax.Node) *model.Entry {
	if n.Is(syntax.Call) {
		return f.LookupCall(Name(n), len(n.Args()))
	}
	return f.Lookup(Name(n))
}

// IsSign reports whether a node's Name shows that some programming model is in use.
func (f *File) IsSign(n *syntax.Node) bool {
	f.Models()
	return f.signs[Name(n)]
}

// Suggests returns how strongly the name of a variable suggests something.
func (f *File) Suggests(name string, hint model.Hint) model.Weight {
	return f.Model.Suggests(f.Tree.Language, name, hint)
}

// Models returns the programming models that the text shows signs of, sorted.
func (f *File) Models() []string {
	if f.models != nil {
		return f.models
	}
	f.models = append([]string{}, f.Model.SignOf(f.Tree.Language, model.AnyText)...)
	f.signs = map[string]bool{"": false}
	for _, n := range f.Tree.Nodes {
		name := signName(n)
		if _, seen := f.signs[name]; !seen {
			models := f.Model.SignOf(f.Tree.Language, f.unalias(name))
			f.models, f.signs[name] = append(f.models, models...), len(models) > 0
		}
	}
	if len(f.Nodes(syntax.Launch)) > 0 && len(f.models) == 0 && f.Tree.Language == syntax.CPP {
		f.models = append(f.models, "cuda")
	}
	slices.Sort(f.models)
	f.models = slices.Compact(f.models)
	return f.models
}

// signName gives a directive as "$acc", or "$omp target" for the part of OpenMP that offloads.
func signName(n *syntax.Node) string {
	if !n.Is(syntax.Directive) {
		return Name(n)
	}
	sentinel, _, _ := strings.Cut(n.Text, " ")
	if n.HasWord("target") {
		return "$" + sentinel + " target"
	}
	return "$" + sentinel
}

// Uses reports whether the text shows signs of one of the programming models.
func (f *File) Uses(models ...string) bool {
	return slices.ContainsFunc(f.Models(), func(name string) bool { return slices.Contains(models, name) })
}

// Name returns the name under which the model knows a node: that of a call's callee, a type, an attribute or a macro;
// "a.b" for a member of a plain name and ".b" for any other member.
func Name(n *syntax.Node) string { return nameOf(n, maxNameParts) }

// maxNameParts bounds the members that a name is made of; no entry of the model has more.
const maxNameParts = 6

func nameOf(n *syntax.Node, parts int) string {
	switch {
	case n.Is(syntax.Call, syntax.Launch):
		if n.Callee().Is(syntax.Call) {
			return ""
		}
		return nameOf(n.Callee(), parts)
	case n.Is(syntax.Member):
		if base := n.Kid(0); parts > 1 && base.Is(syntax.Name, syntax.Member) {
			return nameOf(base, parts-1) + "." + n.Text
		}
		return "." + n.Text
	case n.Is(syntax.Name, syntax.Type, syntax.Attr, syntax.MacroBlock, syntax.Use):
		return n.Text
	}
	return ""
}

// Build returns what the preprocessor needs to know of a GPU build.
func (c *Context) Build(language syntax.Language) syntax.Build {
	entry := func(name string) *model.Entry { return c.Model.Lookup(language, name, model.AnyArgs, nil) }
	build := syntax.Build{
		Macros: c.Model, Defines: c.Defines,
		Keep: func(name string) bool { e := entry(name); return e.Known() && !e.Guessed },
		Defined: func(name string) (defined, known bool) {
			known = entry(name).Is(model.GPUBuild)
			return known, known
		},
	}
	for _, header := range c.Headers {
		if len(header.Macros) > 0 {
			build.Headers = append(build.Headers, header.Macros)
		}
	}
	return build
}
