// Package facts works out, once for each file, what all rules share: symbols and types, which code runs on the
// device, what depends on the thread, accesses, aliases, control flow and summaries of callees.
// The facts have the same form in every language. Each is computed when it is first asked for.
package facts

import (
	"slices"
	"strings"
	"sync/atomic"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Node is the tree's node, named here because every fact speaks of it.
type Node = syntax.Node

// Target is the GPU that the code is built for. The zero value is unknown.
type Target struct {
	// Platform is "cuda", "hip" or "sycl".
	Platform string
	// Arch is "sm_80", "gfx90a" and the like, or empty.
	Arch string
}

// Context is what is known beyond the text itself.
type Context struct {
	Vocabulary *vocab.Vocabulary
	// Path is empty for a paste.
	Path string
	// Headers holds the declarations of the included headers and used modules, nearest first.
	Headers []*Declarations
	// Defines are the macros given with -D.
	Defines map[string]string
	Target  Target
}

// File holds the facts of one text. It is not safe for concurrent use.
type File struct {
	Context
	Tree *syntax.Tree

	byKind   [syntax.Keyword + 1][]*Node
	meanings []*vocab.Meaning
	// looked spares the vocabulary's shared cache, which is slower for being large and concurrent.
	looked    map[string]*vocab.Meaning
	models    []string
	abandoned atomic.Bool

	symbolFacts
	declarationFacts
	typedefFacts
	markerFacts
	kernelFacts
	accessFacts
	flowFacts
	conditionFacts
	roleFacts
	aliasFacts
	allocationFacts
	originFacts
	memberFacts
	closureFacts
	workFacts
	mappingFacts
	raceFacts
	architectureFacts
	sizeFacts
}

// New prepares the facts of a tree.
func New(tree *syntax.Tree, context Context) *File {
	f := &File{Context: context, Tree: tree, looked: map[string]*vocab.Meaning{}, meanings: make([]*vocab.Meaning, len(tree.Nodes))}
	for _, n := range tree.Nodes {
		f.byKind[n.Kind] = append(f.byKind[n.Kind], n)
	}
	return f
}

// Abandon has the work on the file end with a panic, which spares every fact and rule an error result.
// Any goroutine may call it.
func (f *File) Abandon() { f.abandoned.Store(true) }

// stopIfAbandoned is called by the look-ups that no analysis goes without for long.
func (f *File) stopIfAbandoned() {
	if f.abandoned.Load() {
		panic("the analysis was abandoned")
	}
}

// Nodes returns all nodes of a kind, in source order.
func (f *File) Nodes(kind syntax.Kind) []*Node {
	f.stopIfAbandoned()
	return f.byKind[kind]
}

// Fortran reports whether the file is Fortran.
func (f *File) Fortran() bool { return f.Tree.Language == syntax.Fortran }

// IsPaste reports whether the text stands alone, so that declarations may be missing.
func (f *File) IsPaste() bool { return f.Path == "" }

// Name returns the name under which the vocabulary knows a node: that of a call's callee, a type, an attribute or a
// macro; "a.b" for a member of a plain name and ".b" for any other member.
func Name(n *Node) string { return nameOf(n, maxNameParts) }

// maxNameParts bounds the members that a name is made of; no entry of the vocabulary has more.
const maxNameParts = 6

func nameOf(n *Node, parts int) string {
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

// Lookup returns what the vocabulary says of a name.
func (f *File) Lookup(name string) *vocab.Meaning {
	meaning := f.looked[name]
	if meaning == nil {
		meaning = f.Vocabulary.Lookup(f.Tree.Language, name)
		f.looked[name] = meaning
	}
	return meaning
}

// Meaning returns what the vocabulary says of a node's Name.
func (f *File) Meaning(n *Node) *vocab.Meaning {
	if f.stopIfAbandoned(); n == nil {
		return f.Lookup("")
	}
	if f.meanings[n.ID] == nil {
		f.meanings[n.ID] = f.Lookup(Name(n))
	}
	return f.meanings[n.ID]
}

// HasRole reports whether a node's Name has one of the roles.
func (f *File) HasRole(n *Node, roles ...vocab.Role) bool { return f.Meaning(n).Has(roles...) }

// HasNoRole reports whether the vocabulary says nothing of what a node's Name does.
func (f *File) HasNoRole(n *Node) bool { return f.Meaning(n).Roles == (vocab.Roles{}) }

// FindRole returns the first node at or below n that has one of the roles, or nil.
func (f *File) FindRole(n *Node, roles ...vocab.Role) *Node {
	for _, inner := range n.All() {
		if f.HasRole(inner, roles...) {
			return inner
		}
	}
	return nil
}

// Argument returns the argument that the callee's vocabulary entry calls param, or nil.
func (f *File) Argument(call *Node, param string) *Node {
	if value := call.KeywordArg(param); value != nil {
		return value
	}
	if arg := call.Arg(slices.Index(f.Meaning(call).Params, param)); !arg.Is(syntax.Keyword) {
		return arg
	}
	return nil
}

// Models returns the programming models that the text shows signs of, sorted.
func (f *File) Models() []string {
	if f.models != nil {
		return f.models
	}
	f.models = []string{}
	for _, n := range f.Tree.Nodes {
		meaning := f.Meaning(n)
		if n.Is(syntax.Directive) {
			meaning = f.Lookup(directiveSign(n))
		}
		for _, model := range meaning.SignOf {
			if !slices.Contains(f.models, model) {
				f.models = append(f.models, model)
			}
		}
	}
	if len(f.Nodes(syntax.Launch)) > 0 && len(f.models) == 0 && f.Tree.Language == syntax.CPP {
		f.models = append(f.models, "cuda")
	}
	slices.Sort(f.models)
	return f.models
}

// directiveSign gives "$acc", or "$omp target" for the part of OpenMP that offloads.
func directiveSign(directive *Node) string {
	sentinel, _, _ := strings.Cut(directive.Text, " ")
	if directive.HasWord("target") {
		return "$" + sentinel + " target"
	}
	return "$" + sentinel
}

// Uses reports whether the text shows signs of one of the models.
func (f *File) Uses(models ...string) bool {
	return slices.ContainsFunc(f.Models(), func(model string) bool { return slices.Contains(models, model) })
}
