package patterns

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"iter"
	"slices"
	"strings"

	"kb/patterns/internal/analysis"
	"kb/patterns/internal/model"
	"kb/patterns/internal/paste"
	"kb/patterns/internal/query"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// ErrPatternTooCostly ends a search whose $$$ holes can be filled in too many ways.
var ErrPatternTooCostly = query.ErrTooCostly

// Pattern is code with holes, and filters on its matches; docs/patterns.md gives the syntax.
// It is safe for concurrent use.
type Pattern struct {
	pattern *query.Pattern
	filters []query.Filter
	terms   [][]uint32
}

// CompilePattern reads a pattern in one language, or with "" in all in which it parses.
func CompilePattern(text string, where []string, language Language) (*Pattern, error) {
	text, err := Decode(text)
	if err != nil {
		return nil, fmt.Errorf("the pattern cannot be read: %w", err)
	}
	compiled, err := query.Compile(paste.Typography(text), syntax.Language(language))
	if err != nil {
		return nil, err
	}
	p := &Pattern{pattern: compiled}
	for _, condition := range where {
		filter, err := query.ParseFilter(condition, compiled, syntax.Language(language))
		if err != nil {
			return nil, err
		}
		p.filters = append(p.filters, filter)
	}
	for _, l := range Languages() {
		if compiled.Speaks(syntax.Language(l)) {
			p.terms = append(p.terms, compiled.Terms(syntax.Language(l)))
		}
	}
	return p, nil
}

// Match is one place that a pattern matches. Columns are as in a Finding.
type Match struct {
	Lines
	Column, EndColumn int
	// Bindings gives the code in each hole, by its name without the dollar signs.
	Bindings map[string]string
}

// Find returns the matches in the code, in source order.
func (p *Pattern) Find(s *Source) ([]Match, error) { return p.findIn(s, s.withInert().Parts()) }

// findIn searches a text and the code in its strings, whose kernels may share a preamble.
func (p *Pattern) findIn(s *Source, parts []*analysis.Text) ([]Match, error) {
	matches, err := p.find(s, parts[0])
	for i := 1; i < len(parts) && err == nil; i++ {
		var inner []Match
		inner, err = p.find(s, parts[i])
		matches = append(matches, inner...)
	}
	if len(parts) > 1 && s.Text() != "" {
		order := func(a, b Match) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column, b.EndColumn-a.EndColumn) }
		slices.SortStableFunc(matches, order)
		matches = slices.CompactFunc(matches, func(a, b Match) bool { return order(a, b) == 0 })
	}
	return matches, err
}

func (p *Pattern) find(s *Source, text *analysis.Text) ([]Match, error) {
	found, err := p.pattern.Find(text.Tree)
	for _, filter := range p.filters {
		if err == nil {
			found, err = filter.Apply(text, found)
		}
	}
	matches := make([]Match, len(found))
	for i, m := range found {
		end := m.Last.End
		if m.Last.Is(syntax.Directive) {
			end = headEnd(m.Last)
		}
		match := &matches[i]
		match.Line, match.Column = s.place(m.First.Start)
		match.EndLine, match.EndColumn = s.place(max(end, m.First.Start))
		match.Bindings = map[string]string{}
		for _, binding := range m.Bindings {
			match.Bindings[binding.Hole] = binding.Text()
		}
	}
	return matches, err
}

// Searchable is parsed code in a form to store. The form is private to a version of kb.
type Searchable struct {
	Language Language
	// Sieve is a small digest that rules out most code without a look at Nodes.
	Sieve, Nodes []byte
	// Text is the code as it was parsed.
	Text string
}

// Searchable returns the code's stored form.
func (s *Source) Searchable() Searchable {
	var trees []*syntax.Tree
	var nodes []byte // each tree after its length
	for _, part := range s.withInert().Parts() {
		encoded := syntax.Encode(part.Tree)
		trees, nodes = append(trees, part.Tree), append(binary.AppendUvarint(nodes, uint64(len(encoded))), encoded...)
	}
	var sieve []byte
	for _, term := range query.TermsOf(trees...) {
		sieve = binary.LittleEndian.AppendUint32(sieve, term)
	}
	return Searchable{s.Language(), sieve, nodes, trees[0].Source}
}

// Terms yields the hashes in the Sieve, for an inverted index.
func (code Searchable) Terms() iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		for rest := code.Sieve; len(rest) >= 4 && yield(binary.LittleEndian.Uint32(rest)); {
			rest = rest[4:]
		}
	}
}

// Terms returns a list for each language of the pattern. Code that it matches has all terms of one of the lists.
func (p *Pattern) Terms() [][]uint32 { return p.terms }

// MayMatch is false only where the code surely has no match. It needs only the Sieve.
func (p *Pattern) MayMatch(code Searchable) bool {
	have := slices.Collect(code.Terms())
	lacks := func(term uint32) bool { _, found := slices.BinarySearch(have, term); return !found }
	return len(have) == 0 || slices.ContainsFunc(p.terms, func(terms []uint32) bool { return !slices.ContainsFunc(terms, lacks) })
}

// FindStored is Find without parsing. Without Text the matches of a pattern that has no filters are right in number,
// but have no places or bindings.
func (p *Pattern) FindStored(code Searchable) ([]Match, error) {
	var parts []*analysis.Text
	for rest := code.Nodes; len(rest) > 0 || parts == nil; {
		size, head := binary.Uvarint(rest)
		if head <= 0 || size > uint64(len(rest)-head) {
			return nil, syntax.ErrDamaged
		}
		encoded := rest[head : head+int(size)]
		var filter *syntax.Filter
		if rest = rest[head+int(size):]; len(p.filters) == 0 {
			filter = p.pattern.Filter(syntax.EncodedLanguage(encoded))
		}
		tree, err := syntax.Decode(encoded, code.Text, filter)
		if err != nil {
			return nil, err
		}
		known := sema.Context{Model: model.Builtin()}
		if parts == nil && len(p.filters) > 0 && strings.Contains(code.Text, "#define") { // a stored tree has none
			macros := syntax.Scan(code.Text, tree.Language).Exported(known.Build(tree.Language))
			known.Headers = []*sema.Declarations{{Macros: macros}}
		}
		parts = append(parts, analysis.New(tree, known))
	}
	return p.findIn(&Source{views: newViews(parts[0], false)}, parts)
}
