package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/syntax"
)

var (
	// hunkHeader also matches the bare @@ of a diff that somebody wrote by hand.
	hunkHeader = regexp.MustCompile(`^ *@@(?: -\d+(?:,\d+)? \+\d+(?:,(\d{1,9}))? @@(.*)| .*@@.*| *)$`)
	// frameLine matches what stands between hunks.
	frameLine = regexp.MustCompile(`^(?:diff -|index [0-9a-f]+\.\.|Index: |--- \S|\+\+\+ \S|(?:commit|From) [0-9a-f]{40}|-- ?$)`)
)

func isHunkHeader(l line) bool {
	return strings.HasPrefix(l.trimmed(), "@@") && hunkHeader.MatchString(l.text)
}

// keepNewSide reads a unified diff, with or without its headers. A fence may have declared it one.
func (ls lines) keepNewSide(declared bool) {
	first := slices.IndexFunc(ls, isHunkHeader)
	if first >= 0 && ls.commented()[first] && !slices.ContainsFunc(ls[:first], isFileName) {
		first = -1
	}
	switch {
	case first >= 0:
		ls.dedent(ls[first].indent())
		hunks := ls.hunks(first)
		for _, h := range hunks {
			h.body.cutMarks()
		}
		separate(hunks)
	case declared || ls.hasSureMark():
		for i, l := range ls {
			if frameLine.MatchString(l.text) {
				ls[i].text = ""
			}
		}
		ls.cutMarks()
	}
}

func isFileName(l line) bool { return strings.HasPrefix(l.text, "+++ ") }

// hunk is the lines below one header.
type hunk struct {
	header *line
	body   lines
	// place is the file and the function that the header names.
	place string
}

// hunks empties all but the bodies of the hunks, and those of files that are no source code too.
func (ls lines) hunks(first int) []hunk {
	start := 0
	if !slices.ContainsFunc(ls[:first], isFileName) && ls[:first].isMostlyCode() && !slices.ContainsFunc(ls[:first], isFrame) {
		start = first // the paste begins within a hunk
	}
	var all, others []hunk
	if start > 0 {
		all = append(all, hunk{body: ls[:start]})
	}
	file := ""
	for i := start; i < len(ls); i++ {
		text, isHeader := ls[i].text, isHunkHeader(ls[i])
		if isFileName(ls[i]) {
			file, _, _ = strings.Cut(text[len("+++ "):], "\t")
		}
		if ls[i].text = ""; !isHeader {
			continue
		}
		header := hunkHeader.FindStringSubmatch(text)
		announced, _ := strconv.Atoi(header[1]) // else none are
		h := hunk{&ls[i], ls[i+1:].hunkBody(announced), file + header[2]}
		if i += len(h.body); file == "" || syntax.LanguageOfPath(strings.Trim(file, `" `)) != "" {
			all = append(all, h)
		} else {
			others = append(others, h)
		}
	}
	if len(all) == 0 {
		return others
	}
	for _, h := range others {
		clear(h.body)
	}
	return all
}

func isFrame(l line) bool { return startsWithOneOf(l.text, "diI-+cF") && frameLine.MatchString(l.text) }

// hunkBody trusts the announced number of new lines only so far that these may lack their marks: people cut and edit.
func (ls lines) hunkBody(announced int) lines {
	for i, l := range ls {
		isMarked := l.text == "" || startsWithOneOf(l.text, " \t+-\\")
		if isHunkHeader(l) || isFrame(l) || announced <= 0 && !isMarked && !looksLikeCode(l) {
			return ls[:i]
		}
		if !startsWithOneOf(l.text, `-\`) {
			announced--
		}
	}
	return ls
}

// isChanged leaves out ++i; and --i;.
func isChanged(l line) bool {
	return startsWithOneOf(l.text, "+-") && (len(l.text) == 1 || l.text[1] != l.text[0])
}

// hasSureMark looks for a + or - in the first column that is no operator, no sign and no bullet in a comment.
func (ls lines) hasSureMark() bool {
	if !slices.ContainsFunc(ls, isChanged) {
		return false
	}
	if !slices.ContainsFunc(ls, func(l line) bool { return l.text != "" && l.text[0] != ' ' && !isChanged(l) }) {
		return true
	}
	commented, previous := ls.commented(), ""
	for i, l := range ls {
		if isChanged(l) && !commented[i] && !endsWithOneOf(previous, `&\`) && isStatement(l.text[1:]) {
			return true
		}
		if !l.isBlank() {
			previous = l.trimmed()
		}
	}
	return false
}

// isStatement is false for the rest of a sum that was broken before its sign.
func isStatement(text string) bool {
	isIndented := strings.HasPrefix(text, "  ") || strings.HasPrefix(text, "\t")
	return looksLikeCode(line{text: text}) && (isIndented || strings.ContainsAny(text, "={}$#") || strings.HasSuffix(text, "();"))
}

// cutMarks keeps the new side of lines of which some are marked. Pages and editors lose the space that marks an
// unchanged line, and people write a mark over the indentation. Both show in whether indentation is odd or even.
func (ls lines) cutMarks() {
	contextIsMarked := ls.mostAreOdd(func(l line) bool { return !startsWithOneOf(l.text, `+-\`) }, 0)
	markIsIndent := !contextIsMarked && ls.mostAreOdd(isChanged, 1)
	for i := range ls {
		switch l := &ls[i]; {
		case l.text == "":
		case l.text[0] == '\\', l.text[0] == '-' && (contextIsMarked || isChanged(*l)):
			l.text = ""
		case l.text[0] == '+' && markIsIndent && isChanged(*l):
			l.text = " " + l.text[1:]
		case l.text[0] == '+' && (contextIsMarked || isChanged(*l)), l.text[0] == ' ' && contextIsMarked:
			l.cut(1)
		}
	}
}

// mostAreOdd looks at the indentation of the chosen lines after their first bytes.
func (ls lines) mostAreOdd(chosen func(line) bool, skip int) bool {
	balance := 0
	for _, l := range ls {
		if chosen(l) && strings.TrimSpace(l.text[skip:]) != "" {
			balance += indentOf(l.text[skip:])%2*2 - 1
		}
	}
	return balance > 0
}
