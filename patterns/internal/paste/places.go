package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/syntax"
)

// Place is a line of a source file that a log names.
type Place struct {
	Path string
	Line int
}

// place matches a.cu:12, a.cu(12), "a.py", line 12, (a.f90: 12), File = a.f90, Line = 12, and NVHPC's three lines.
var place = regexp.MustCompile(`((?:[A-Z]:\\)?[\w./\\+~-]+\.\w+)"?` +
	`(?:: ?|\(|,? (?:at )?(?i:line)(?: =|:)? ?|\n *Function: .*\n *Line: | )(\d{1,7})\b`)

// maxPlaces bounds the places of one log.
const maxPlaces = 50

// Places returns the lines of source files that a log names, in its order.
func Places(log string) []Place {
	var places []Place
	for _, match := range place.FindAllStringSubmatch(log, -1) {
		number, _ := strconv.Atoi(match[2]) // a few digits
		found := Place{match[1], number}
		if number > 0 && len(places) < maxPlaces && syntax.LanguageOfPath(found.Path) != "" &&
			!slices.Contains(places, found) {
			places = append(places, found)
		}
	}
	return places
}

// Locator finds the line of a file in a paste that holds the file beside a log.
type Locator struct {
	// starts holds the lines at which a file may start, counted from 0.
	starts []int
	// numbered gives the line of the paste for each number of its gutter.
	numbered map[int]int
}

// NewLocator takes a paste and what is left of it once its log is taken out and it is cleaned.
func NewLocator(text string, cleaned Code) Locator {
	locator := Locator{numbered: map[int]int{}}
	pasted, code := split(text), split(cleaned.Text)
	expectsStart := true
	for i, l := range code[:min(len(code), len(pasted))] {
		if i < len(cleaned.Margins) && cleaned.Margins[i] > 0 {
			if n, found := readNumber(&pasted[i]); found && strings.TrimSpace(l.text) != pasted[i].trimmed() {
				locator.numbered[n.number] = i + 1
			}
		}
		switch {
		case l.isBlank():
			expectsStart = expectsStart || !pasted[i].isBlank() // a fence, a sentence or the log stood here
		case expectsStart:
			locator.starts, expectsStart = append(locator.starts, i), false
		}
	}
	return locator
}

// Lines returns the lines of the paste that may be that line of a file.
func (l Locator) Lines(number int) []int {
	if line, found := l.numbered[number]; found {
		return []int{line}
	} else if len(l.numbered) > 0 {
		return nil
	}
	candidates := make([]int, len(l.starts))
	for i, start := range l.starts {
		candidates[i] = start + number
	}
	return candidates
}
