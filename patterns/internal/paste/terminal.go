package paste

import (
	"regexp"
	"strings"
)

var (
	diagnostic = regexp.MustCompile(`^(?:"?[\w./\\+-]+\.\w+"?(?:(?::\d+){1,2}|\(\d+\)|, line \d+)?: (?:(?:fatal )?error|warning|note|remark|In (?:member |lambda )?(?:function|instantiation))\b|` +
		`[\w./\\+-]+\.\w+:\d+:\d+:$|(?:Error|Warning): |In file included from |\d+ (?:errors?|warnings?) (?:generated|detected))`)
	// prompt matches those of sh, zsh, Windows and gdb, and IPython's usual commands.
	prompt = regexp.MustCompile(`^(?:\([\w.-]+\) )?(?:(?:\[?[\w.-]+@[\w.-]+[: ](?:[^$]*\$|[^#%]*[#%])|[$❯])(?: [\w./]| *$)|(?:PS )?[A-Z]:\\[^>]*>)|` +
		`^\((?:cuda-|roc)?gdb\) |^(?:%%[a-z]\w*|%(?:load_ext|matplotlib|pip|env|cd)|!(?:pip3?|nvcc|nvidia-smi|\./\S+))(?: |$)`)
	// caption matches what head, bat, a here-document and a chat's button put above or below a file.
	caption = regexp.MustCompile(`^(?:==> .+ <==|─{3}[─┬┼┴]*| +│ File: .*|cat .*<<-? ?['"]?\w+['"]?(?: *> ?\S+)?|Copy code)$`)
	// pointer matches the line with which a compiler points into an excerpt.
	pointer = regexp.MustCompile(`^\s+\|(?:\s*$|[\s~^|]*[~^]\s*$|\s+\d$|[\s|]+$)|^\s*~*\^[~^]*\s*$`)
)

func isToolOutput(text string) bool {
	if text == "" || isOneOf(text[0], " \t#}") || strings.HasPrefix(text, "//") {
		return false
	}
	mayReport := strings.Contains(text, ": ") || endsWithOneOf(text, ":") || isDigit(text[0]) || strings.HasPrefix(text, "In ")
	return mayReport && diagnostic.MatchString(text) || isPrompt(text)
}

func isPrompt(text string) bool {
	return (startsWithOneOf(text, "(%!") || strings.ContainsAny(text, "$@❯\\")) && prompt.MatchString(head(text))
}

// dropToolOutput empties a shell's prompts, captions, and what a compiler writes around the lines that it quotes.
func (ls lines) dropToolOutput() {
	reported := false
	for i, l := range ls {
		isReport := isToolOutput(l.text) && !ls.isEmptyMatch(i)
		reported = reported || isReport
		// Without a report, a lone | or ^ is an operator.
		mayPoint := startsWithOneOf(l.trimmed(), "|~^") && (reported || len(l.trimmed()) > 1)
		isCaption := startsWithOneOf(l.trimmed(), "=cC\xe2") && caption.MatchString(l.text)
		if isCaption && l.text == "Copy code" && i > 0 && onlyWords.MatchString(ls[i-1].text) {
			ls[i-1].text = "" // the language's name
		}
		if isReport || isCaption || mayPoint && pointer.MatchString(l.text) {
			ls[i].text = ""
		}
	}
}
