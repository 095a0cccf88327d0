// Package patterns takes code and gives findings. It knows nothing of storage or HTTP.
package patterns

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"kb/patterns/internal/analysis"
	"kb/patterns/internal/model"
	"kb/patterns/internal/paste"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// MaxSourceBytes is the size limit of one paste or file.
const MaxSourceBytes = 4 << 20

// The reasons for which code is refused.
var (
	ErrEmpty           = errors.New("there is no code: the input is empty")
	ErrBinary          = errors.New("the input is binary data, not text")
	ErrTooLarge        = fmt.Errorf("the code is larger than the limit of %d MiB", MaxSourceBytes>>20)
	ErrTooComplex      = syntax.ErrTooComplex
	ErrUnknownLanguage = errors.New("unknown language")
)

// Lines is an inclusive range of lines, counted from 1.
type Lines struct {
	Line    int `json:"line"`
	EndLine int `json:"end_line"`
}

// Source is parsed code. It is not safe for concurrent use.
type Source struct {
	views
	// margins gives the width of what was cut from the start of each line of a paste.
	margins []int
	// sent is set for a file in which typographic signs were replaced, which moves the columns after them.
	sent *sentText
	// omitted names the kind of GPU code that was left out of a notebook.
	omitted string
}

// Parse reads a paste: any fragment of code, also in a Markdown fence, behind line numbers or as a diff.
// An empty language is detected.
func Parse(code string, language Language) (*Source, error) {
	return ParseContext(context.Background(), code, language)
}

// ParseContext is Parse that gives up when ctx ends.
func ParseContext(ctx context.Context, code string, language Language) (*Source, error) {
	code, err := readable(code)
	if err != nil {
		return nil, err
	}
	cleaned := paste.Clean(code)
	if strings.TrimSpace(cleaned.Text) == "" {
		return nil, ErrEmpty
	}
	if language == "" {
		language, _ = ParseLanguage(cleaned.Hint) // a fence may name anything, such as "diff"
		if shader := Language(syntax.Detect(cleaned.Text)); language == CPP && shader.IsShader() {
			language = shader // which few sites highlight, so that their users write c or cpp
		}
	}
	if language == "" {
		language = Language(syntax.Detect(cleaned.Text))
	}
	if language != Python {
		cleaned.Text = paste.FillGaps(cleaned.Text)
	}
	source, err := parse(ctx, cleaned.Text, language, sema.Context{Model: model.Builtin()})
	if err != nil {
		return nil, err
	}
	source.margins, source.omitted = cleaned.Margins, cleaned.Omitted
	return source, nil
}

// readable decodes code, and refuses what is none.
func readable(code string) (string, error) {
	if len(code) > MaxSourceBytes {
		return "", ErrTooLarge
	}
	code, err := Decode(code)
	if err == nil && strings.TrimSpace(code) == "" {
		err = ErrEmpty
	}
	return code, err
}

// parse reads code as it is written, or where the macros of its headers are given, as it is built.
func parse(ctx context.Context, code string, language Language, settings sema.Context) (_ *Source, err error) {
	defer faultToError(&err)
	if language == "" {
		if language = Language(syntax.Detect(code)); language == "" {
			return nil, fmt.Errorf("%w: the text does not look like C++, Fortran, Python or a shader; name the language to read it anyway", ErrUnknownLanguage)
		}
	}
	var tree *syntax.Tree
	read := syntax.Language(language)
	if settings.Abandoned = new(atomic.Bool); settings.Headers == nil {
		tree, err = syntax.ParseContext(ctx, code, read, settings.Model)
	} else {
		tree, err = syntax.Scan(code, read).Parse(ctx, settings.Build(read))
	}
	if err != nil {
		return nil, err
	}
	return &Source{views: newViews(analysis.New(tree, settings), settings.Headers != nil)}, nil
}

// place returns the line and column of a byte offset, as the user sees them.
func (s *Source) place(offset int) (line, column int) {
	if s.sent != nil {
		if line, column = s.sent.position(offset); column > 0 {
			return line, column
		}
	}
	line, column = s.first.Tree.Line(offset), s.first.Tree.Column(offset)
	if line <= len(s.margins) {
		column += s.margins[line-1]
	}
	return line, column
}

// Language returns the language that the code was read in.
func (s *Source) Language() Language { return Language(s.first.Tree.Language) }

// Models returns the programming models that the code shows signs of, such as "cuda" or "openacc".
func (s *Source) Models() []string {
	models := slices.Clone(s.first.Models())
	for _, e := range s.first.Embedded() {
		models = append(models, e.Models()...)
	}
	slices.Sort(models)
	return slices.Compact(models)
}

// Unparsed returns the lines that could not be read.
func (s *Source) Unparsed() []Lines {
	lines := []Lines{}
	for _, r := range s.asBuilt().Unparsed() {
		lines = append(lines, Lines{r.First, r.Last})
	}
	return lines
}

// UnreadKernels names the kind of GPU code that the source has and the rules do not see, or returns "".
func (s *Source) UnreadKernels() string {
	if s.omitted != "" || s.Language() != Python {
		return s.omitted
	}
	if language := paste.EmbeddedIn(s.Text()); language != nil {
		return language.Name
	}
	if s.asBuilt().HasUnreadKernels() {
		return "kernel strings defined elsewhere"
	}
	return ""
}

// Function is a function's place in the code.
type Function struct {
	Name string
	Lines
}

// Functions returns the definitions of functions, outer ones before those that they contain.
func (s *Source) Functions() []Function {
	var functions []Function
	for _, part := range s.asWritten().Parts() {
		for _, n := range part.Nodes(syntax.Func) {
			if n.Body() != nil {
				functions = append(functions, Function{strings.Clone(n.Text), Lines{n.Line(), n.EndLine()}})
			}
		}
	}
	slices.SortStableFunc(functions, func(a, b Function) int { return a.Line - b.Line })
	return slices.Compact(functions)
}
