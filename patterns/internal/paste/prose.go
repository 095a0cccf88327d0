package paste

import (
	"regexp"
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
)

// looksLikeCode is true of most lines of code, and of few sentences.
func looksLikeCode(l line) bool {
	text := l.trimmed()
	uncommented, _, _ := strings.Cut(text, " //")
	switch {
	case text == "" || isSentence(text) || isToolOutput(l.text):
		return false
	case endsWithOneOf(text, ";{}&"), endsWithOneOf(strings.TrimSpace(uncommented), ";{}"),
		strings.HasPrefix(text, "!$"), strings.HasPrefix(text, "#pragma"):
		return true
	}
	n, _ := readNumber(&line{text: text})
	return codeLine.MatchString(text[n.width:])
}

var (
	// codeLine matches an assignment, a call, or a keyword of Fortran or Python, perhaps behind a gutter or a diff's mark.
	codeLine = regexp.MustCompile(`^[\s+-]*(?:[\w.%]+(?:[(\[].*[)\]])? *[-+*/]?= *\S|[\w.:]+[(\[].*[),]$|` +
		`(?i:(?:call|def|subroutine) \w+ *\(|do \w+ *=|end ?(?:do|if|subroutine)\b|if *\(|\w.* :: ))`)
	sentenceStart = regexp.MustCompile(`^\**(?:[A-Z][a-z']+|I|I'[a-z]+)[ ,]`)
	sentenceEnd   = regexp.MustCompile(`[a-zA-Z)\x60*]{2}[.:?!]+\**$`)
	threeWords    = regexp.MustCompile(`(?:^| )(?:[A-Za-z']+ ){2}[A-Za-z']+(?:[ ,.:?!]|$)`)
	fiveWords     = regexp.MustCompile(`(?:^| )(?:[A-Za-z']+ ){4}[A-Za-z']+`)
	heading       = regexp.MustCompile(`^\**[A-Z][a-z]+(?: [A-Za-z]+)?[.:?!]\**$`)
)

// maxSentenceBytes spares the expressions a line that no person wrote.
const maxSentenceBytes = 2000

func isSentence(text string) bool {
	if len(text) > maxSentenceBytes || !strings.Contains(text, " ") || !sentenceStart.MatchString(text) || delimitsComment(text) {
		return false
	}
	if before, _, found := strings.Cut(text, " !"); found { // a Fortran comment
		text = before
	}
	text, _, _ = strings.Cut(text, "//")
	return sentenceEnd.MatchString(text) && threeWords.MatchString(text) || fiveWords.MatchString(text) && !strings.Contains(text, `"`)
}

func delimitsComment(text string) bool {
	return strings.Contains(text, "*/") || strings.Contains(text, "/*") || strings.Contains(text, `"""`)
}

func (ls lines) isMostlyCode() bool {
	balance := 0
	for _, l := range ls {
		if looksLikeCode(l) {
			balance++
		} else if isProse(l) {
			balance--
		}
	}
	return balance > 0
}

// dropProse empties the sentences above and below the code, where no fence sets them apart.
func (ls lines) dropProse() {
	isTalk := func(l line) bool { return l.isBlank() || isProse(l) }
	first := slices.IndexFunc(ls, func(l line) bool { return !isTalk(l) })
	if first < 0 {
		return // so that the text is refused as prose, and not as empty
	}
	end := len(ls)
	for isTalk(ls[end-1]) {
		end--
	}
	for _, talk := range []lines{ls[:first], ls[end:]} {
		if slices.ContainsFunc(talk, func(l line) bool { return !l.isBlank() }) {
			clear(talk)
		}
	}
}

var salutations = syntax.WordSet("Hi Hello Hey Dear Thanks Regards Cheers")

// isProse knows salutations by their word, since "Hi all," has the form of the parameter "Real x,".
func isProse(l line) bool {
	text := strings.TrimRight(l.text, " \t")
	word, _, _ := strings.Cut(strings.TrimRight(text, ",!."), " ")
	return isSentence(text) || heading.MatchString(text) || salutations[word]
}
