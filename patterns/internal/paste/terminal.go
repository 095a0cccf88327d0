package paste

import (
	"regexp"
	"strings"
)

var (
	diagnostic = regexp.MustCompile(`^(?:"?[\w./\\+-]+\.\w+"?(?:(?::\d+){1,2}|\(\d+\)|, line \d+)?: (?:(?:fatal )?error|warning|note|remark|In (?:member |lambda )?(?:function|instantiation))\b|` +
		`[\w./\\+-]+\.\w+:\d+:\d+:$|(?:Error|Warning): |In file included from |\d+ (?:errors?|warnings?) (?:generated|detected))`)
	prompt = regexp.MustCompile(`^(?:\(\w+\) )?(?:\[?[\w.-]+@[\w.-]+[: ][^$]*)?\$ [\w./]|^\((?:cuda-|roc)?gdb\) `)
	// pointer matches the line with which a compiler points into an excerpt.
	pointer = regexp.MustCompile(`^\s+\|(?:\s*$|[\s~^|]*[~^]\s*$|\s+\d$|[\s|]+$)|^\s*~*\^[~^]*\s*$`)
)

func isToolOutput(text string) bool {
	if text == "" || isOneOf(text[0], " \t#!}") || strings.HasPrefix(text, "//") {
		return false
	}
	mayReport := strings.Contains(text, ": ") || endsWithOneOf(text, ":") || isDigit(text[0]) || strings.HasPrefix(text, "In ")
	return mayReport && diagnostic.MatchString(text) || (text[0] == '(' || strings.Contains(text, "$ ")) && prompt.MatchString(text)
}

// dropToolOutput empties a shell's prompts, and what a compiler writes around the lines that it quotes.
func (ls lines) dropToolOutput() {
	reported := false
	for i, l := range ls {
		isReport := isToolOutput(l.text)
		reported = reported || isReport
		// Without a report, a lone | or ^ is an operator.
		mayPoint := startsWithOneOf(l.trimmed(), "|~^") && (reported || len(l.trimmed()) > 1)
		if isReport || mayPoint && pointer.MatchString(l.text) {
			ls[i].text = ""
		}
	}
}
