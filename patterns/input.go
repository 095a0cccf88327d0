package patterns

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"kb/patterns/internal/paste"
)

// InputKind says what a paste is.
type InputKind string

// The kinds of input.
const (
	CodeInput        InputKind = "code"        // in a language that kb reads, perhaps with a log beside it
	LogInput         InputKind = "log"         // a tool's output, or one error message
	TextInput        InputKind = "text"        // a question or a symptom
	UnsupportedInput InputKind = "unsupported" // code or settings in another language
)

// Input is a paste, taken apart.
type Input struct {
	Kind InputKind
	// Source is the code or, of a log, the lines that it quotes. It is nil where there is nothing for the rules.
	Source *Source
	// Checked is false when the rules see little or none of the input. Notice says what they do not see, and why.
	Checked bool
	Notice  string
	// Log is the gist of a tool's output, and Words that of other text for which only a search can do anything.
	Log, Words string
	// Places are the lines that the log names, in its order.
	Places []Place

	locator paste.Locator
}

// Place is a line of a source file, as a log names it.
type Place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

// maxGistBytes bounds the text that is searched for.
const maxGistBytes = 64 << 10

// IsLog reports whether a text that is known not to be code has a line of a tool's output.
func IsLog(text string) bool { return paste.IsLog(text) }

// ReadInput tells what a paste is, and parses the code in it. The name of its file and its language may be empty.
// It refuses only what is empty, binary, too large or too complex.
func ReadInput(ctx context.Context, text, fileName string, language Language) (*Input, error) {
	text, err := readable(text)
	if err != nil {
		return nil, err
	}
	if _, err := paste.Notebook(text); err != nil && !errors.Is(err, paste.ErrNoNotebook) {
		return &Input{Kind: UnsupportedInput, Notice: fmt.Sprintf("Nothing was read, since %v.", err)}, nil
	}
	log, rest := paste.SplitLog(text)
	cleaned := paste.Clean(rest)
	in := &Input{}
	if err := in.readCode(ctx, rest, cleaned, fileName, language); err != nil {
		return nil, err
	}
	if in.Kind == "" && log == "" && strings.TrimSpace(paste.Fenced(text).Text) == "" {
		return nil, ErrEmpty
	}
	census := paste.Count(cleaned.Text)
	switch {
	case in.isLog(census, log, text):
		in, log = &Input{Kind: LogInput, Notice: "This is a tool's output, not code, so kb searched for it."}, text
		if len(text) <= maxGistBytes && paste.Count(paste.Clean(text).Text).Code > 0 {
			in.Source, _ = ParseContext(ctx, text, language) // its excerpts need not be readable
		}
	case in.Kind == "" && census.Code > census.Words:
		in = unsupportedInput("code in another language", cleaned.Text)
	case in.Kind == "", in.Kind == CodeInput && !in.Checked && 2*census.Words > census.All:
		in = &Input{Kind: TextInput, Words: paste.Gist(text, maxGistBytes),
			Notice: "This does not look like code, so kb searched for its words. Paste the code to have it checked."}
	}
	if in.Kind == LogInput || paste.HasMessage(log) {
		in.Log, in.locator = paste.Gist(log, maxGistBytes), paste.NewLocator(text, cleaned)
		for _, place := range paste.Places(in.Log) {
			in.Places = append(in.Places, Place(place))
		}
	}
	return in, ctx.Err()
}

// isLog reports whether a text is a tool's output and no more. log is the part that is known to be, and the census
// is that of the rest, in which a line or so may look like code though a tool wrote it.
func (in *Input) isLog(census paste.Census, log, text string) bool {
	switch {
	case in.Kind == UnsupportedInput:
		return false
	case log != "" && in.Checked:
		return census.Code == 0 || census.Code == 1 && len(in.Source.Models()) == 0
	case in.Checked: // a lenient parser may accept a log, so its lines decide
		return census.Reports > census.Code && len(in.Source.Models()) == 0
	}
	return census.Code <= max(1, census.Words) && (log != "" || paste.IsLog(text))
}

// readCode leaves the kind empty for a text that shows no language.
func (in *Input) readCode(ctx context.Context, text string, cleaned paste.Code, name string, language Language) error {
	if strings.TrimSpace(cleaned.Text) == "" {
		cleaned = paste.Fenced(text) // no fence holds code, but one may hold settings
	}
	census := paste.Count(cleaned.Text)
	isProse := census.Code == 0 && 2*census.Words > census.All
	other, partly := paste.Recognize(cleaned)
	if byName := paste.UnsupportedOfPath(name); byName != nil && language == "" {
		other, partly, isProse = byName, false, false
	}
	if other != nil && !partly && (!isProse || census.Sentences == 0) {
		*in = *unsupportedInput(other.Name, cleaned.Text)
		return nil
	}
	if isProse {
		return nil
	}
	source, err := ParseContext(ctx, text, language)
	if errors.Is(err, ErrUnknownLanguage) || errors.Is(err, ErrEmpty) {
		return nil
	} else if err != nil {
		return err
	}
	in.Kind, in.Source = CodeInput, source
	in.Notice = cmp.Or(source.onlyStrings(), wrongLanguage(ctx, source, text, cleaned), source.mostlyUnparsed())
	if in.Checked = in.Notice == ""; in.Checked && partly {
		in.Notice = fmt.Sprintf("kb does not analyse %s, so those kernels were not checked. The rest was.", other.Name)
	} else if in.Checked && source.omitted != "" {
		in.Notice = fmt.Sprintf("The GPU code of %s was not checked. The rest was.", source.omitted)
	} else if in.Checked && source.UnreadKernels() != "" {
		in.Notice = "This code compiles kernels whose source is not included, so those were not checked. The rest was."
	}
	return nil
}

func unsupportedInput(name, text string) *Input {
	return &Input{Kind: UnsupportedInput, Words: paste.Gist(text, maxGistBytes),
		Notice: fmt.Sprintf("This looks like %s, which kb does not analyse. It only searched the fixes for its words.", name)}
}

// LinesOf returns the lines of the paste that may be a place of its log.
func (in *Input) LinesOf(place Place) []int {
	if in.Kind != CodeInput || (LanguageOfPath(place.Path) == Fortran) != (in.Source.Language() == Fortran) {
		return nil
	}
	return in.locator.Lines(place.Line)
}
