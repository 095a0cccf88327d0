package model

import (
	"slices"
	"strings"
	"sync"

	"kb/patterns/internal/api"
	"kb/patterns/internal/syntax"
)

// Model is a set of files, ready for look-ups. It is safe for concurrent use.
type Model struct {
	files     []File
	rows      table[*row]
	shortened []struct{ long, short string }
	// found and hinted spare the wildcards, for the names of APIs and of variables.
	found, hinted memo
}

// row is a listing, a sign or a hint.
type row struct {
	file    *File
	listing *Listing
	hint    Hint
	weight  Weight
}

// Builtin returns the shipped model.
var Builtin = sync.OnceValue(func() *Model {
	files, err := load(api.Files, snapshot)
	if err != nil {
		panic(err) // embedded data, which every test loads
	}
	return compile(files)
})

// Extend returns the model with a project's own names added. They go before the shipped ones.
func (m *Model) Extend(file File) (*Model, error) {
	if err := file.check(); err != nil {
		return nil, err
	}
	return compile(append([]File{file}, m.files...)), nil
}

// hintPrefix keeps the names of variables apart from those of APIs.
const hintPrefix = "@"

func compile(files []File) *Model {
	m := &Model{files: files}
	add := func(prefix string, names []string, r *row) {
		for _, name := range names {
			m.rows.add(prefix+name, r)
		}
	}
	for i := range files {
		file := &files[i]
		for long, short := range file.Shortened {
			m.shortened = append(m.shortened, struct{ long, short string }{long, short})
		}
		add("", file.Signs, &row{file: file})
		for j, listing := range slices.Concat(file.API, file.Conventions) {
			if listing.Model = file.Model; j >= len(file.API) {
				listing.markGuessed()
			}
			add("", listing.Names, &row{file: file, listing: &listing})
		}
		for weight, list := range map[Weight]map[Hint][]string{Strong: file.Hints, Weak: file.WeakHints} {
			for hint, names := range list {
				add(hintPrefix, names, &row{file: file, hint: hint, weight: weight})
			}
		}
	}
	return m
}

func (e *Entry) markGuessed() {
	e.Guessed, e.Returns.Guessed, e.Does = true, e.Returns != Result{}, slices.Clone(e.Does)
	for i := range e.Does {
		e.Does[i].Guessed = true
	}
}

// AsGuess returns the entry for a name that is only spelt like the one that it describes.
func (e *Entry) AsGuess() *Entry {
	guess := *e
	guess.markGuessed()
	return &guess
}

func (m *Model) find(language syntax.Language, name string) []*row {
	return m.found.get(language, name, func() []*row { return m.search(language, name) })
}

func (m *Model) search(language syntax.Language, name string) []*row {
	rows := slices.DeleteFunc(m.rows.find(name, language == syntax.Fortran), func(r *row) bool {
		return len(r.file.Languages) > 0 && !slices.Contains(r.file.Languages, language)
	})
	guessed := func(r *row) int {
		if r.listing != nil && r.listing.Guessed {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(rows, func(a, b *row) int { return guessed(a) - guessed(b) })
	return rows
}

// AnyText is the sign of a programming model that all code of its file's languages uses.
const AnyText = "$language"

// SignOf returns the programming models that a name, or a sentinel such as "$acc", is a sign of.
func (m *Model) SignOf(language syntax.Language, name string) []string {
	var models []string
	for _, r := range m.find(language, name) {
		if r.listing == nil && r.hint == "" {
			models = append(models, r.file.Model)
		}
	}
	return models
}

// Shorten gives a fully qualified name the spelling that the entries use.
func (m *Model) Shorten(name string) string {
	for _, module := range m.shortened {
		if rest, found := strings.CutPrefix(name, module.long); found && (rest == "" || rest[0] == '.' || rest[0] == ':') {
			return module.short + rest
		}
	}
	return name
}

// HasNamespace reports whether some name of the model lies in a namespace or module.
func (m *Model) HasNamespace(name string) bool {
	return m.rows.isQualifier(syntax.BaseName(m.Shorten(name)))
}

// AnyArgs stands for the number of arguments of a name that is not called.
const AnyArgs = -1

// Lookup returns the entry of a name that is called with some arguments, in code that uses some programming models.
// Where several listings fit, the most specific one counts and the others fill what it leaves open.
func (m *Model) Lookup(language syntax.Language, name string, args int, inUse []string) *Entry {
	entry, merged := Nothing, false
	for _, r := range m.find(language, name) {
		l := r.listing
		if l == nil || l.With != "" && !slices.Contains(inUse, l.With) ||
			len(l.Args) > 0 && args != AnyArgs && !slices.Contains(l.Args, args) {
			continue
		}
		if entry == Nothing {
			entry = &l.Entry
			continue
		}
		if !merged {
			entry, merged = new(*entry), true
		}
		if l.Guessed && !entry.Guessed && (len(entry.Does) > 0 || entry.Returns != Result{}) {
			entry.Traits = slices.Concat(entry.Traits, l.Traits) // a guess adds no effect to a known API
		} else {
			entry.merge(&l.Entry)
		}
	}
	return entry
}

// Suggests returns how strongly the name of a variable suggests something.
func (m *Model) Suggests(language syntax.Language, name string, hint Hint) Weight {
	name = syntax.BaseName(name)
	weight := NoHint
	for _, r := range m.hinted.get(language, name, func() []*row {
		rows := m.search(language, hintPrefix+name)
		for _, word := range Words(name) {
			rows = append(rows, m.find(language, hintPrefix+"~"+word)...)
		}
		return rows
	}) {
		if r.hint == hint {
			weight = max(weight, r.weight)
		}
	}
	return weight
}

// MacroKind implements syntax.Macros.
func (m *Model) MacroKind(name string) syntax.MacroKind {
	// Macros and keywords of extensions start with a capital or an underscore; this spares most look-ups.
	if c := name[0]; 'a' <= c && c <= 'z' && m.rows.exactly(strings.ToLower(name)) == nil {
		return syntax.NotMacro
	}
	switch e := m.Lookup(syntax.CPP, name, AnyArgs, nil); {
	case e.Is(LambdaMacro) && e.Effect(Launch) == nil:
		return syntax.LambdaMacro
	case e.Is(SpliceMacro):
		return syntax.SpliceMacro
	case e.Is(ListMacro):
		return syntax.ListMacro
	case e.Is(LoopMacro):
		return syntax.LoopMacro
	case e.Is(Qualifier), e.Runs != "":
		return syntax.QualifierMacro
	}
	return syntax.NotMacro
}
