package paste

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	colourCode = regexp.MustCompile("\x1b\\[[0-9;]*[mK]")
	entity     = regexp.MustCompile(`&(?:lt|gt|amp|quot|nbsp|#3[49]);`)
	entities   = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&", "&quot;", `"`, "&#34;", `"`, "&#39;", "'", "&nbsp;", " ")
	// codeTag matches the tags with which HTML, BBCode and Jira mark code.
	codeTag = regexp.MustCompile(`(?m)^(?:(?:<(?:pre|code)\b[^<>\n]*>)+|\[code(?:=[\w+]+)?\])|(?:(?:</(?:pre|code)>)+|\[/code\]|^\{code(?::[\w+]+)?\})$`)
	// Markdown takes the underscores of __global__ for bold type, unless they are escaped.
	boldKeyword = regexp.MustCompile(`\*\*(global|device|host|shared|constant|managed|restrict|forceinline|launch_bounds)\*\*`)
	escapedSign = regexp.MustCompile(`\\([_*\[\]<>#&=+-])`)
)

// withoutMarkup removes a terminal's colours and a forum's tags, and undoes the escapes of a page that shows its code as HTML or Markdown.
func withoutMarkup(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	if containsAny(text, []string{"</pre>", "</code>", "[/code]"}) || strings.Count(text, "{code") > 1 {
		text = codeTag.ReplaceAllString(text, "")
	}
	if !strings.Contains(text, "<") && entity.MatchString(text) {
		text = entities.Replace(text)
	}
	if strings.Contains(text, `\_\_`) && !strings.Contains(text, "__") {
		text = escapedSign.ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, "**") {
		text = boldKeyword.ReplaceAllString(text, "__${1}__")
	}
	return text
}

// Typography replaces the spaces and signs that web pages and editors put in for plain ones.
func Typography(text string) string {
	text = strings.TrimSuffix(text, "\x1a") // how DOS ends a file
	if isASCII(text) {
		return text
	}
	return strings.ReplaceAll(strings.Map(plainSign, text), "…", "...")
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func plainSign(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r): // of no width
		return -1
	case r == '−' || r == '–' || r == '‑':
		return '-'
	case r == '⋯' || r == '⋮':
		return '…'
	}
	return r
}

var (
	doubleQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "″", `"`)
	singleQuotes = strings.NewReplacer("‘", "'", "’", "'", "′", "'")
)

// straightQuotes leaves the curly quotes that stand inside a string.
func straightQuotes(line string) string {
	if !strings.Contains(line, "\xe2\x80") { // how all of them begin
		return line
	}
	if text, arguments, closes := strings.Cut(line, `""",`); closes {
		return text + `""",` + straightQuotes(arguments)
	}
	if strings.Contains(line, `"""`) {
		return line
	}
	return straighten(straighten(line, `"`, doubleQuotes), "'", singleQuotes)
}

func straighten(line, straight string, curly *strings.Replacer) string {
	end := len(line)
	if strings.Count(line, straight) >= 2 {
		end = strings.Index(line, straight)
	}
	return curly.Replace(line[:end]) + line[end:]
}
