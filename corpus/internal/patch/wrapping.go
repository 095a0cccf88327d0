package patch

import (
	"regexp"
	"slices"
	"strings"

	"kb/corpus/internal/diff"
)

var (
	colourCode = regexp.MustCompile("\x1b\\[[0-9;]*[mK]")
	// wrappedHunk matches a hunk's header with the quote marks or the indentation before it.
	wrappedHunk = regexp.MustCompile(`^([> \t]*)@@ -\d`)
)

// plainLines takes off what a terminal, a web page or a quoting mail has put around a patch. A text with one plain
// hunk is left alone, since the others may be the content of a file that it changes.
func plainLines(text string) []string {
	if strings.Contains(text, "\x1b[m") && !strings.Contains(text, "\n@@ -") {
		text = colourCode.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "@@\u00a0-") {
		text = strings.ReplaceAll(text, "\u00a0", " ")
	}
	lines := diff.Lines(strings.TrimLeft(text, "\n"))
	if len(lines) > 0 && isFence(lines[0]) {
		lines = lines[1:]
	}
	first := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "@@ -") && wrappedHunk.MatchString(line) })
	if first < 0 || strings.Contains(text, "\n@@ -") {
		return lines
	}
	margin := wrappedHunk.FindStringSubmatch(lines[first])[1]
	if strings.Contains(margin, ">") && startsMail(lines) { // a reply in a mailbox quotes a patch, and is none
		return lines
	}
	for i, line := range lines {
		if rest, found := strings.CutPrefix(line, margin); found {
			lines[i] = rest
		} else if line == strings.TrimRight(margin, " \t") {
			lines[i] = ""
		}
	}
	return lines
}

func isFence(line string) bool { return strings.HasPrefix(line, "```") }
