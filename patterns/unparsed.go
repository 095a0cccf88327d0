package patterns

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/paste"
	"kb/patterns/internal/syntax"
)

// unparsedLines counts the lines that could not be read, and all lines, leaving out comments and blank ones.
func (s *Source) unparsedLines() (unparsed, all int) {
	ranges := s.Unparsed()
	if len(ranges) == 0 {
		return 0, 1
	}
	statements := paste.Statements(s.Text())
	slices.SortFunc(ranges, func(a, b Lines) int { return a.Line - b.Line })
	for _, statement := range statements {
		for len(ranges) > 0 && ranges[0].EndLine < statement.Line {
			ranges = ranges[1:]
		}
		if len(ranges) > 0 && ranges[0].Line <= statement.Line {
			unparsed++
		}
	}
	return unparsed, max(1, len(statements))
}

// UnparsedShare returns the share of the lines of code, from 0 to 1, that could not be read.
func (s *Source) UnparsedShare() float64 {
	unparsed, all := s.unparsedLines()
	return float64(unparsed) / float64(all)
}

// mostlyUnparsed returns a notice if more than half of the code could not be read.
func (s *Source) mostlyUnparsed() string {
	unparsed, all := s.unparsedLines()
	if 2*unparsed <= all {
		return ""
	}
	return fmt.Sprintf("Most of the text (%d of %d lines) could not be parsed as %s, so the rules saw little of it.",
		unparsed, all, s.Language().title())
}

// onlyStrings returns a notice if the text has no code outside its comments and strings, and no kernel was read in those.
func (s *Source) onlyStrings() string {
	if only, isJSON := paste.OnlyStrings(s.Text()); !only || !isJSON && len(s.first.Embedded()) > 0 {
		return ""
	}
	return "The text holds only comments, strings or JSON, or has lost its line breaks. Paste the code as it is in its file."
}

// wrongLanguage returns a notice if the code looks like another language than it was read in, and parses better so.
func wrongLanguage(ctx context.Context, source *Source, text string, cleaned paste.Code) string {
	const leastGain = 0.25
	share := source.UnparsedShare()
	if share < leastGain {
		return ""
	}
	detected := Language(syntax.Detect(cleaned.Text))
	if detected == "" || detected == source.Language() {
		return ""
	}
	if other, err := ParseContext(ctx, text, detected); err != nil || share-other.UnparsedShare() < leastGain {
		return ""
	}
	return fmt.Sprintf("This looks like %[1]s, but was read as %[2]s. Choose %[1]s, or let kb detect the language.",
		detected.title(), source.Language().title())
}

func (l Language) title() string {
	titles := map[Language]string{CPP: "C++", Fortran: "Fortran", Python: "Python", "opencl": "OpenCL",
		"metal": "Metal"}
	return cmp.Or(titles[l], strings.ToUpper(string(l)))
}
