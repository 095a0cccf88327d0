package syntax

import (
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// Language names a front end.
type Language string

// The languages. CPP covers C, CUDA, HIP and SYCL.
const (
	CPP     Language = "cpp"
	Fortran Language = "fortran"
	Python  Language = "python"
)

// MaxDepth bounds nesting, so that recursive passes over a tree are safe.
const MaxDepth = 2000

// ErrTooComplex marks source that is nested too deeply or takes too long to parse.
var ErrTooComplex = errors.New("the code is too complex to parse")

var errTooDeep = fmt.Errorf("%w: it is nested more than %d levels deep", ErrTooComplex, MaxDepth)

// Lines is an inclusive range of lines.
type Lines struct{ First, Last int }

// Tree is one parsed text.
type Tree struct {
	Language Language
	Source   string
	Root     *Node
	// Nodes holds every node, parents first, in source order.
	Nodes    []*Node
	Unparsed []Lines
	Preprocessed
	lineStarts []int
	runeMarks  []int
	namedLoops map[*Node]*Node
}

// Parse reads source, which may be a fragment. Macros may be nil.
func Parse(source string, language Language, macros Macros) (*Tree, error) {
	return parse(source, language, macros, false)
}

// ParseWithInert also keeps the C++ that never runs, which a search wants and the rules do not: code under #if 0, the
// conditions of static_assert, and trailing return types.
func ParseWithInert(source string, language Language, macros Macros) (*Tree, error) {
	return parse(source, language, macros, true)
}

func parse(source string, language Language, macros Macros, inert bool) (*Tree, error) {
	if macros == nil {
		macros = noMacros{}
	}
	b := newBuilder(source, language)
	b.keepsInert = inert
	var root *Node
	var err error
	switch language {
	case CPP:
		root, err = parseCPP(b, macros)
	case Fortran:
		root = parseFortran(b)
	case Python:
		root, err = parsePython(b)
	default:
		err = fmt.Errorf("no front end for the language %q", language)
	}
	if err != nil {
		return nil, err
	}
	return b.finish(root)
}

// Line returns the line of a byte offset, counted from 1.
func (t *Tree) Line(offset int) int {
	return sort.SearchInts(t.lineStarts, offset+1)
}

// Column returns the column of a byte offset in code points, counted from 1.
func (t *Tree) Column(offset int) int {
	return t.runesBefore(offset) - t.runesBefore(t.lineStarts[t.Line(offset)-1]) + 1
}

// runesBefore counts from a mark nearby, since one line may hold the whole text.
func (t *Tree) runesBefore(offset int) int {
	const markBytes = 256
	if t.runeMarks == nil {
		t.runeMarks = []int{0}
	}
	for last := len(t.runeMarks) - 1; last < offset/markBytes; last++ {
		t.runeMarks = append(t.runeMarks, t.runeMarks[last]+runeStarts(t.Source[last*markBytes:(last+1)*markBytes]))
	}
	return t.runeMarks[offset/markBytes] + runeStarts(t.Source[offset-offset%markBytes:offset])
}

func runeStarts(text string) int {
	count := 0
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			count++
		}
	}
	return count
}

// Dump writes a node as an S-expression, for tests and debugging.
func Dump(n *Node) string {
	if n == nil || n.Kind == Empty {
		return "_"
	}
	if n.Is(Name, Literal, String) && len(n.Kids) == 0 {
		return n.Text
	}
	parts := []string{n.Kind.String()}
	if text := n.Text + strings.Repeat("*", int(n.Stars)); text != "" {
		parts = append(parts, text)
	}
	for _, kid := range n.Kids {
		parts = append(parts, Dump(kid))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

// builder allocates the nodes of one tree in slabs.
type builder struct {
	tree       *Tree
	slab       []Node
	count      int
	tooDeep    bool
	keepsInert bool
}

func newBuilder(source string, language Language) *builder {
	tree := &Tree{Language: language, Source: source, lineStarts: []int{0}}
	for i := range len(source) {
		if source[i] == '\n' {
			tree.lineStarts = append(tree.lineStarts, i+1)
		}
	}
	return &builder{tree: tree}
}

// span is a range of bytes in the source.
type span struct{ start, end int }

func (n *Node) span() span { return span{n.Start, n.End} }

// node makes a node; nil kids become Empty.
func (b *builder) node(kind Kind, text string, at span, kids ...*Node) *Node {
	if len(b.slab) == 0 {
		b.slab = make([]Node, min(64+b.count, 2048))
	}
	n := &b.slab[0]
	b.slab = b.slab[1:]
	b.count++
	size := len(b.tree.Source)
	start := min(max(at.start, 0), size)
	*n = Node{Kind: kind, Text: text, Start: start, End: min(max(at.end, start), size), Kids: kids, Tree: b.tree}
	for i, kid := range kids {
		if kid == nil {
			kids[i] = b.node(Empty, "", span{start, start})
		}
	}
	return n
}

// group makes a node that spans its items, or nil when there are none.
func (b *builder) group(kind Kind, items []*Node) *Node {
	if len(items) == 0 {
		return nil
	}
	return b.node(kind, "", span{items[0].Start, items[len(items)-1].End}, items...)
}

func (b *builder) list(items []*Node) *Node { return b.group(List, items) }

func (b *builder) unparsed(at span) {
	size := len(b.tree.Source)
	if at.start < 0 || at.start >= size {
		return
	}
	last := min(max(at.start, at.end-1), size-1)
	b.tree.Unparsed = append(b.tree.Unparsed, Lines{b.tree.Line(at.start), b.tree.Line(last)})
}

func (b *builder) finish(root *Node) (*Tree, error) {
	t := b.tree
	t.Root, t.Nodes = root, make([]*Node, 0, b.count)
	b.number(root, 0)
	if b.tooDeep {
		return nil, errTooDeep
	}
	t.Unparsed = mergeLines(t.Unparsed)
	return t, nil
}

func (b *builder) number(n *Node, depth int) {
	if depth > MaxDepth {
		b.tooDeep = true
		return
	}
	n.ID = len(b.tree.Nodes)
	b.tree.Nodes = append(b.tree.Nodes, n)
	for _, kid := range n.Kids {
		kid.Parent = n
		b.number(kid, depth+1)
	}
	n.Last = len(b.tree.Nodes) - 1
}

func mergeLines(ranges []Lines) []Lines {
	slices.SortFunc(ranges, func(a, b Lines) int { return a.First - b.First })
	var merged []Lines
	for _, r := range ranges {
		if last := len(merged) - 1; last >= 0 && r.First <= merged[last].Last+1 {
			merged[last].Last = max(merged[last].Last, r.Last)
		} else {
			merged = append(merged, r)
		}
	}
	return merged
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
