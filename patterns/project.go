package patterns

import (
	"context"
	"errors"
	"path"
	"slices"

	"kb/patterns/internal/analysis"
	"kb/patterns/internal/lower"
	"kb/patterns/internal/paste"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// sharedExtensions gives the languages that an extension is used for besides its usual one.
var sharedExtensions = map[string][]Language{
	".h": {Fortran, Metal, GLSL, HLSL}, ".inc": {Fortran, OpenCL, Metal, GLSL, HLSL}, ".comp": {HLSL},
}

// fileText returns a file's code as it is parsed, and its language where the extension or a look at it tells.
func fileText(name, code string) (paste.Code, Language, error) {
	code, err := readable(code)
	if err != nil {
		return paste.Code{}, "", err
	}
	if notebook, err := paste.Notebook(code); isNotebook(name) || !errors.Is(err, paste.ErrNoNotebook) {
		return notebook, Language(notebook.Hint), err
	}
	language := LanguageOfPath(name)
	if others := sharedExtensions[path.Ext(name)]; others != nil {
		if detected := Language(syntax.Detect(code)); slices.Contains(others, detected) {
			language = detected
		}
	}
	return paste.Code{Text: paste.Typography(code)}, language, nil
}

// Parse reads a whole file. Its extension gives the language; where that does not tell, the language is detected.
func (p *Project) Parse(name, code string) (*Source, error) {
	return p.parse(context.Background(), name, code, nil)
}

// ParseWith is Parse for a file whose headers' macros are at hand, which spares a second parse after Include.
// It gives up when ctx ends.
func (p *Project) ParseWith(ctx context.Context, name, code string, macros []Header) (*Source, error) {
	return p.parse(ctx, name, code, declarationsOf(macros))
}

func (p *Project) parse(ctx context.Context, name, code string, headers []*sema.Declarations) (*Source, error) {
	text, language, err := fileText(name, code)
	if err != nil {
		return nil, err
	}
	if named := p.languages[name]; named != "" {
		language = named
	}
	settings := p.known
	settings.Path, settings.Headers = name, headers
	source, err := parse(ctx, text.Text, language, settings)
	if err != nil {
		return nil, err
	}
	if source.margins, source.omitted = text.Margins, text.Omitted; text.Margins == nil && text.Text != code {
		source.sent = new(source.newSentText(code))
	}
	return source, nil
}

// Header is what a file declares for those that include or use it. It is small and safe for concurrent use.
type Header struct{ declarations *sema.Declarations }

func declarationsOf(headers []Header) []*sema.Declarations {
	all := make([]*sema.Declarations, 0, len(headers))
	for _, header := range headers {
		if header.declarations != nil {
			all = append(all, header.declarations)
		}
	}
	return all
}

// Macros returns a header that holds only a file's macros. It costs a small part of a parse.
func (p *Project) Macros(name, code string) Header {
	text, language, err := fileText(name, code)
	if err != nil {
		return Header{}
	}
	read := syntax.Language(language)
	return Header{&sema.Declarations{Macros: syntax.Scan(text.Text, read).Exported(p.known.Build(read))}}
}

// Header returns the declarations of the code, with its macros and what its functions do.
// It is empty where kb fails on the code.
func (s *Source) Header() (header Header) {
	var fault error
	defer faultToError(&fault)
	built := s.asBuilt()
	exported := lower.Export(built.File)
	language := built.Tree.Language
	exported.Macros = syntax.Scan(s.Text(), language).Exported(built.Build(language))
	return Header{exported}
}

// Include makes headers visible to the code, nearest first. Call it before asking for findings or matches.
func (s *Source) Include(headers []Header) {
	onlyMacros := func(d *sema.Declarations) bool { return d.Functions == nil }
	all := append(slices.DeleteFunc(slices.Clone(s.first.Headers), onlyMacros), declarationsOf(headers)...)
	s.views = newViews(analysis.Of(s.first.WithHeaders(all)), s.firstIsBuilt)
}
