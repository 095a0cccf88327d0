package paste

import (
	"regexp"
	"slices"
	"strings"
)

var (
	inputPrompt = regexp.MustCompile(`^ *(?:>>>|In ?\[[\d *]*\]:)(?: |$)`)
	morePrompt  = regexp.MustCompile(`^ *\.{3,}:?(?: |$)`)
	outputLabel = regexp.MustCompile(`^Out ?\[\d+\]:`)
)

func hasInputPrompt(l line) bool {
	return startsWithOneOf(l.trimmed(), ">I") && inputPrompt.MatchString(l.text)
}

// cutPrompts keeps what was typed at the prompts of Python or IPython.
func (ls lines) cutPrompts() {
	// The arguments of a launch may follow a >>> too, and a mail has quotes of other depths.
	first := slices.IndexFunc(ls, func(l line) bool { return hasInputPrompt(l) && !strings.HasPrefix(l.trimmed(), ">>> (") })
	isQuote := func(l line) bool { return strings.HasPrefix(l.text, ">") && !hasInputPrompt(l) }
	if first < 0 || ls.commented()[first] || slices.ContainsFunc(ls, isQuote) {
		return
	}
	ls = ls[first:]
	// A page of Jupyter prompts only a cell's first line, so a line without a prompt may be code.
	promptsAll := slices.ContainsFunc(ls, func(l line) bool { return morePrompt.MatchString(l.text) && l.trimmed() != gap })
	typing, answering := false, false
	for i := range ls {
		switch l := &ls[i]; {
		case hasInputPrompt(*l):
			l.cut(len(inputPrompt.FindString(l.text)))
			l.cut(len(timing.FindString(l.text)))
			typing, answering = true, promptsAll
		case typing && promptsAll && morePrompt.MatchString(l.text):
			l.cut(len(morePrompt.FindString(l.text)))
		case outputLabel.MatchString(l.text), answering && !endsParagraph(*l) && !looksLikeCode(*l) && !startsWithOneOf(l.text, "@"):
			l.text, typing = "", false
		default:
			typing, answering = false, false
		}
	}
}
