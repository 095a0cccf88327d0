// Package shape reduces code to what stays the same when variables are renamed and lines are laid out anew.
package shape

import (
	"slices"
	"strings"

	"kb/patterns/internal/analysis"
	"kb/patterns/internal/syntax"
)

// Statement is a simple statement, the head of a compound one, the end of a body, or a preprocessor condition.
type Statement struct {
	Line, EndLine int
	// Shape is a hash of its tree without the names that the programmer chose, and Names are hashes of those in order.
	Shape uint32
	Names []uint32
	// Size counts the tokens that Shape holds. It is 0 for the end of a body.
	Size int
	// Roles are what its calls do, such as "barrier".
	Roles []string
	// Opens is set for the head of a function.
	Opens bool
	// GPU is set when it runs on the device, or names a GPU API.
	GPU bool
	// Traits are what it may have in common with code that is not a copy of it.
	Traits []Trait

	offset int
}

// Statements returns the statements of a file in source order. Traits cost most of the time, and are optional.
func Statements(f *analysis.Text, withTraits bool) []Statement {
	o := outliner{withTraits: withTraits}
	for _, o.whole = range slices.Backward(f.Parts()) {
		o.enter(0)
		o.body(o.text.Tree.Root)
	}
	o.conditions()
	slices.SortStableFunc(o.statements, func(a, b Statement) int { return a.offset - b.offset })
	if len(f.Parts()) == 1 {
		return o.statements
	}
	// Kernels in strings may share a preamble.
	return slices.CompactFunc(o.statements, func(a, b Statement) bool { return a.offset == b.offset && a.Shape == b.Shape })
}

type outliner struct {
	// text is the section of the whole that the latest statement lies in.
	whole, text *analysis.Text
	withTraits  bool
	traits      *traitFinder
	statements  []Statement
}

// enter starts on the section at the node of an ID.
func (o *outliner) enter(from int) {
	if o.text, o.traits = o.whole.SectionAt(from), nil; o.withTraits {
		o.traits = newTraitFinder(o.text)
	}
}

// body adds the statements that a head governs, and their end. All ends are alike, since a paste may lack the head.
func (o *outliner) body(n *syntax.Node) {
	if !n.Is(syntax.File, syntax.Block) {
		o.statement(n)
	} else {
		for _, kid := range n.Kids {
			o.statement(kid)
		}
	}
	isElseIf := n.Is(syntax.If) && n == n.Parent.Else()
	if n.Is(syntax.File) || n.Has(syntax.Unclosed) || n.Parent.Is(syntax.Directive) || isElseIf {
		return
	}
	o.statements = append(o.statements, Statement{Line: n.EndLine(), EndLine: n.EndLine(), Shape: mix(0, "end"), offset: n.End})
}

func (o *outliner) statement(n *syntax.Node) {
	switch {
	case n.Is(syntax.Empty):
		return
	case n.Is(syntax.Block):
		o.body(n)
		return
	case n.Is(syntax.Error, syntax.List):
		for _, kid := range n.Kids {
			o.statement(kid)
		}
		return
	}
	for n.ID >= o.text.Section.To {
		o.enter(o.text.Section.To)
	}
	own, bodies := split(n)
	s := o.describe(own)
	s.Line, s.EndLine, s.offset, s.Opens = n.Line(), n.EndLine(), n.Start, n.Is(syntax.Func)
	if len(bodies) > 0 {
		s.EndLine = max(s.Line, n.Tree.Line(max(n.Start, bodies[0].Start-1)))
	}
	if o.traits != nil {
		s.Traits = o.traits.of(own)
	}
	o.statements = append(o.statements, s)
	for _, body := range bodies {
		o.body(body)
	}
}

// split parts a statement into its own nodes and the bodies that it governs.
func split(statement *syntax.Node) (own, bodies []*syntax.Node) {
	statement.Walk(func(n *syntax.Node) bool {
		switch {
		case n.Is(syntax.Empty):
		case n != statement && isBody(n):
			bodies = append(bodies, n)
			return false
		default:
			own = append(own, n)
		}
		return true
	})
	return own, bodies
}

func isBody(n *syntax.Node) bool {
	return n.Is(syntax.Block) || n == n.Parent.Body() || n == n.Parent.Then() || n == n.Parent.Else()
}

func (o *outliner) describe(own []*syntax.Node) Statement {
	s := Statement{GPU: own[0].Is(syntax.Directive) || o.text.OnDevice(own[0])}
	for _, n := range own {
		s.Shape = mixNumber(s.Shape, uint32(n.Kind)|uint32(n.Stars)<<8|uint32(n.Flags&syntax.Reference)<<16|arity(n)<<24)
		if o.isChosenName(n) {
			s.Names = append(s.Names, mix(0, n.Text))
			continue
		}
		if !n.Is(syntax.List) {
			s.Size++
		}
		if !n.Is(syntax.String) {
			s.Shape = mix(s.Shape, n.Text)
		}
		if s.GPU = s.GPU || n.Is(syntax.Launch) || o.text.IsSign(n); n.Is(syntax.Call) {
			s.Roles = append(s.Roles, RolesOf(o.text.EntryOf(n))...)
		}
	}
	s.Size = max(s.Size, 1)
	return s
}

// arity keeps f(g(a), b) apart from f(g(a, b)).
func arity(n *syntax.Node) uint32 {
	if n.Is(syntax.Call, syntax.Index, syntax.Launch, syntax.InitList, syntax.Clause) {
		return uint32(len(n.Kids))
	}
	return 0
}

// isChosenName does not ask for declarations, so that a fragment has the shapes of the function that it was cut from.
func (o *outliner) isChosenName(n *syntax.Node) bool {
	switch n.Kind {
	case syntax.Var, syntax.Keyword, syntax.Func, syntax.Class, syntax.Namespace, syntax.Typedef:
		return true
	case syntax.Capture:
		return n.Text != "=" && n.Text != "&" && !strings.HasSuffix(n.Text, "this")
	case syntax.Name:
		if strings.Contains(n.Text, "::") || n.Text == "this" || n.Text == "nullptr" {
			return false
		}
		// A variable may be called lane or tid, like something in the model.
		isVariable := n.Parent.Callee() != n && n.Text == strings.ToLower(n.Text)
		return isVariable || !isAPI(o.text, n)
	}
	return false
}

// conditions adds the preprocessor's lines, which the tree leaves out and which many fixes change.
func (o *outliner) conditions() {
	if o.text.Tree.Language == syntax.Python {
		return
	}
	offset, number := 0, 0
	for line := range strings.Lines(o.text.Tree.Source) {
		number++
		if rest, ok := strings.CutPrefix(strings.TrimSpace(line), "#"); ok {
			rest, _, _ = strings.Cut(rest, "//")
			rest, _, _ = strings.Cut(rest, "/*")
			if words := strings.Fields(rest); len(words) > 0 && words[0] != "pragma" && words[0] != "include" {
				o.statements = append(o.statements, Statement{
					Line: number, EndLine: number, Shape: mix(0, "#"+strings.Join(words, "")), Size: min(len(words), 4), offset: offset,
				})
			}
		}
		offset += len(line)
	}
}

// mix adds a text to an FNV-1a hash.
func mix(hash uint32, text string) uint32 {
	hash ^= 0x811c9dc5
	for i := range len(text) {
		hash = (hash ^ uint32(text[i])) * 0x01000193
	}
	return hash
}

func mixNumber(hash, number uint32) uint32 {
	hash = (hash ^ number) * 0x9e3779b1
	return hash ^ hash>>15
}
