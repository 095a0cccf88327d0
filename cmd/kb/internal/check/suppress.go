package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kb/patterns"
)

const ignoreMark = "kb:ignore"

// likeIgnoreMark also finds misspelt marks, which silence nothing and get a warning.
var likeIgnoreMark = regexp.MustCompile(`(?i)kb[ \t:_-]+ignore\b`)

// suppression is a "kb:ignore HAZARD reason" comment, or a "kb:ignore-file HAZARD reason".
type suppression struct {
	// Line is the comment's own, and Target the line of code that it speaks of.
	Line, Target int
	// Start is the first line of the statement that Target continues, or Target itself.
	Start   int
	Hazards []string
	Reason  string
	// WholeFile is set where the comment's place does not matter.
	WholeFile bool
}

// findSuppressions reads comments that follow code on its line, or stand alone above it.
func findSuppressions(text string) []suppression {
	if !strings.Contains(text, "kb") && !strings.Contains(text, "KB") {
		return nil
	}
	var found []suppression
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		before, after, marked := strings.Cut(line, ignoreMark)
		if !marked {
			if at := likeIgnoreMark.FindStringIndex(line); at != nil {
				before, marked = line[:at[0]], true // and nothing after it, so no reason
			}
		}
		code, isComment := cutCommentOpener(before)
		if !marked || !isComment {
			continue
		}
		after, wholeFile := strings.CutPrefix(after, "-file")
		names, reason, _ := strings.Cut(strings.Join(strings.Fields(strings.ReplaceAll(after, "*/", "")), " "), " ")
		s := suppression{Line: i + 1, Target: i + 1, Hazards: strings.Split(strings.TrimSuffix(names, ":"), ","), Reason: reason}
		s.WholeFile = wholeFile
		if code == "" {
			for s.Target++; s.Target < len(lines) && isCommentOrBlank(lines[s.Target-1]); {
				s.Target++
			}
		}
		for s.Start = min(s.Target, len(lines)); s.Start > 1 && isContinued(lines[s.Start-2]); {
			s.Start--
		}
		found = append(found, s)
	}
	return found
}

func cutCommentOpener(before string) (code string, ok bool) {
	before = strings.TrimSpace(before)
	for _, opener := range []string{"//", "/*", "!", "#"} {
		if code, ok := strings.CutSuffix(before, opener); ok {
			return strings.TrimSpace(code), true
		}
	}
	return "", before == "c" || before == "C" || before == "*"
}

func isCommentOrBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "! ") || strings.HasPrefix(line, "# ")
}

func isContinued(line string) bool {
	line = strings.TrimSpace(line)
	return !isCommentOrBlank(line) && strings.ContainsAny(line[len(line)-1:], `,(&|=+-*\`)
}

// covers also takes related lines, since a release may report a bug at its other end.
func (s suppression) covers(f patterns.Finding) bool {
	isRelated := slices.ContainsFunc(f.Related, func(r patterns.Related) bool {
		return s.Start <= r.Line && r.Line <= s.Target
	})
	isOwn := f.Line <= s.Target && s.Target <= f.EndLine
	return s.Reason != "" && (s.WholeFile || isOwn || isRelated) && slices.Contains(s.Hazards, f.Hazard)
}

// complaints returns what is wrong with a comment, given all of the file's findings.
func (s suppression) complaints(config *Config, findings []patterns.Finding) []string {
	if s.Reason == "" {
		return []string{"this comment has no effect: write " + ignoreMark + " HAZARD and a reason"}
	}
	var complaints []string
	for _, hazard := range s.Hazards {
		if slices.ContainsFunc(findings, func(f patterns.Finding) bool { return f.Hazard == hazard && s.covers(f) }) || hazard == KnownFix {
			continue
		}
		if err := config.checkHazard(hazard); err != nil {
			complaints = append(complaints, fmt.Sprintf("%s: %v", ignoreMark, err))
		} else if config.runs(hazard) {
			complaints = append(complaints, fmt.Sprintf("unused %s: nothing here is reported as %s", ignoreMark, hazard))
		}
	}
	return complaints
}
