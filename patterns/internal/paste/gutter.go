package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// gutterMark matches a line's number with what stands around it: a file's name from grep or a marker before it, and a
// separator after it.
var gutterMark = regexp.MustCompile(`^(?:[\w./+-]+\.\w+[:-]|\s*(?:(?:>|=>|-+>) *)?[L\[]?)(\d{1,7})(\s*[|│┃]|[:→]|[.)\]]|-|\t|)`)

// blameMark matches the commit, author, date and line number that git blame puts before a line.
var blameMark = regexp.MustCompile(`^\^?[0-9a-f]{7,40} (?:\S* *\(.*? | *)(\d{1,7})\) ?`)

// numbered is a line that starts with a number.
type numbered struct {
	*line
	number int
	// width is the length of the number with all around it.
	width     int
	separator string
}

// maxPlainLead is by how many the lines without a number may lead before the search ends.
const maxPlainLead = 40

// cutGutter cuts line numbers from the starts of the lines, and reports whether there were any.
func (ls lines) cutGutter() bool {
	var gutter []numbered
	var others lines
	for i := range ls {
		if l := &ls[i]; l.isBlank() || isGapLine(l.trimmed()) || l.text == grepSeparator {
			continue
		} else if n, found := readNumber(l); found {
			gutter = append(gutter, n)
		} else if others = append(others, *l); len(others) > len(gutter)+maxPlainLead {
			return false
		}
	}
	if len(gutter) == 0 {
		return false
	}
	plain := len(slices.DeleteFunc(others, isProse))
	if !isGutter(gutter, plain) {
		return false
	}
	padShortNumbers(gutter)
	for _, n := range gutter {
		n.cut(n.width)
	}
	cutPadding(gutter)
	for i := range ls {
		if ls[i].text == grepSeparator {
			ls[i].text = ""
		} else if i > 0 && ls[i].text == "" && strings.HasSuffix(ls[i-1].text, `\`) && plain > len(gutter)/2 {
			ls[i].text = `\` // a number on a line of its own must not end a macro
		}
	}
	return true
}

func readNumber(l *line) (numbered, bool) {
	word, _, _ := strings.Cut(l.trimmed(), " ")
	if word != "" && strings.Trim(word, "^0123456789abcdef") == "" {
		if match := blameMark.FindStringSubmatch(l.text); match != nil {
			number, _ := strconv.Atoi(match[1]) // at most seven digits
			return numbered{l, number, len(match[0]), "|"}, true
		}
	}
	if !strings.ContainsAny(word, "0123456789>") { // spares most lines of plain code the expression
		return numbered{}, false
	}
	match := gutterMark.FindStringSubmatch(l.text)
	if match == nil || continuesNumber(l.text[len(match[0])-len(match[2]):]) {
		return numbered{}, false
	}
	number, _ := strconv.Atoi(match[1]) // at most seven digits
	return numbered{l, number, len(match[0]), strings.TrimSpace(match[2])}, true
}

// continuesNumber is true of what follows the first digits in a table's row, like "1, 2," or "1.5".
func continuesNumber(rest string) bool {
	return strings.HasPrefix(rest, ",") || len(rest) > 1 && rest[0] == '.' && isDigit(rest[1])
}

const grepSeparator = "--"

// isGutter tells line numbers from Fortran's labels and from the rows of a table.
func isGutter(gutter []numbered, plain int) bool {
	consecutive, ruled := 0, 0
	for i, n := range gutter {
		if i > 0 && isNext(gutter[i-1].number, n.number) {
			consecutive++
		}
		if strings.ContainsAny(n.separator, "|│┃→") || n.separator == ":" && plain == 0 {
			ruled++
		}
	}
	// Half the lines are plain where a page puts each number on a line of its own.
	return plain <= len(gutter) && (ruled*2 > len(gutter) || consecutive > 0 && consecutive*2 >= len(gutter)-1)
}

// isNext lets a number or two be missing, as where blank lines have none.
func isNext(previous, number int) bool { return previous < number && number <= previous+2 }

// padShortNumbers widens the gutter of the numbers up to 9 or 99 where they are set flush left and filled up with a
// space. That shows in the indentation, which then changes by an odd amount.
func padShortNumbers(gutter []numbered) {
	var previous *numbered
	for i := range gutter {
		n := &gutter[i]
		if strings.TrimSpace(n.text[n.width:]) == "" {
			continue
		}
		if previous != nil && n.width == previous.width+1 && (indentOf(n.text[n.width:])+indentOf(previous.text[previous.width:]))%2 == 1 {
			for j := range gutter[:i] {
				if short := &gutter[j]; short.width < n.width && strings.HasPrefix(short.text[short.width:], " ") {
					short.width++
				}
			}
			return
		}
		previous = n
	}
}

// cutPadding cuts the spaces between a gutter and the code. It leaves what may be the first columns of fixed form.
func cutPadding(gutter []numbered) {
	const labelColumns = 5
	padding, isLabel := labelColumns, false
	for _, n := range gutter {
		if !n.isBlank() && n.indent() < padding {
			padding, isLabel = n.indent(), isDigit(n.text[n.indent()])
		}
	}
	if padding == labelColumns || isLabel {
		return
	}
	for _, n := range gutter {
		n.cut(min(padding, n.indent()))
	}
}
