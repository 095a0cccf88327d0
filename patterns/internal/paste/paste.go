// Package paste takes off what a web page, a chat, a terminal or a diff has put around code. Every line keeps its
// number, and plain code comes through unchanged.
package paste

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Code is a cleaned paste.
type Code struct {
	Text string
	// Hint is the language named by a Markdown fence, if any.
	Hint string
	// Margins gives, for each line, how many characters were cut from its start. It is nil when none were.
	Margins []int
	// Omitted names the kind of GPU code that was left out, if any.
	Omitted string
}

// Clean removes Markdown's fences and quotes, the prose around code, prompts, a gutter of line numbers, a diff's old
// side, and a notebook's JSON.
func Clean(text string) Code {
	if code, err := Notebook(text); err == nil {
		return code
	}
	text = Typography(withoutMarkup(text))
	all := make(lines, 0, strings.Count(text, "\n")+1)
	for row := range strings.SplitSeq(text, "\n") {
		all = append(all, line{text: straightQuotes(row)})
	}
	all.cutPrompts()
	all.unquote()
	hint := ""
	for _, block := range all.codeBlocks() {
		if hint == "" && !plainFences[block.language] {
			hint = block.language
		}
		block.dropToolOutput()
		if block.cutGutter() {
			block.cutGutter() // a page's diff has two columns of numbers
		}
		block.keepNewSide(block.language == "diff")
		block.dropProse()
		block.dropGapLines()
	}
	code := all.code(len(text))
	code.Hint = hint
	return code
}

func (ls lines) code(size int) Code {
	code := Code{Text: ls.join(size)}
	if slices.ContainsFunc(ls, func(l line) bool { return l.margin > 0 }) {
		for _, l := range ls {
			code.Margins = append(code.Margins, l.margin)
		}
	}
	return code
}

type line struct {
	text string
	// margin counts the characters that were cut from its start.
	margin int
}

func (l *line) cut(bytes int) {
	l.margin += utf8.RuneCountInString(l.text[:bytes])
	l.text = l.text[bytes:]
}

func (l line) trimmed() string { return strings.TrimSpace(l.text) }
func (l line) isBlank() bool   { return l.trimmed() == "" }
func (l line) indent() int     { return indentOf(l.text) }

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }

// lines is a part of the paste. Its methods change the paste in place.
type lines []line

func (ls lines) join(size int) string {
	var text strings.Builder
	text.Grow(size)
	for i, l := range ls {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(l.text)
	}
	return text.String()
}

// dedent cuts up to that many spaces from each line.
func (ls lines) dedent(spaces int) {
	for i := range ls {
		ls[i].cut(min(spaces, ls[i].indent()))
	}
}

// commented tells for each line whether it starts inside a block comment or a docstring, where anything may stand.
func (ls lines) commented() []bool {
	inside, closer := make([]bool, len(ls)), ""
	for i, l := range ls {
		inside[i] = closer != ""
		switch text := l.text; {
		case closer != "":
			if strings.Contains(text, closer) {
				closer = ""
			}
		case strings.Count(text, `"""`) == 1:
			closer = `"""`
		case strings.Count(text, "'''") == 1:
			closer = "'''"
		case opensComment(text):
			closer = "*/"
		}
	}
	return inside
}

// opensComment is false for a path with a wildcard, like src/*.cu.
func opensComment(text string) bool {
	at := strings.LastIndex(text, "/*")
	return at >= 0 && !strings.Contains(text[at:], "*/") && (at == 0 || !isWordByte(text[at-1]))
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isWordByte(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' }

func isOneOf(c byte, set string) bool       { return strings.IndexByte(set, c) >= 0 }
func startsWithOneOf(text, set string) bool { return text != "" && isOneOf(text[0], set) }
func endsWithOneOf(text, set string) bool   { return text != "" && isOneOf(text[len(text)-1], set) }
