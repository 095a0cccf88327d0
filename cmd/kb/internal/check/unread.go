package check

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"kb/cmd/kb/internal/tree"
	"kb/patterns"
)

// Unread is a file with GPU code in a language that kb does not analyse.
type Unread struct {
	Path     string `json:"path"`
	Language string `json:"language"`
}

// diffStart matches what diff and git print. It is anchored, since a source file may quote a diff in a comment.
var diffStart = regexp.MustCompile(`\A\s*(?:diff -|@@ -\d|(?:--- |Index: |(?:commit |From )?[0-9a-f]{7,}\b)(?s:.*?)\n@@+ -\d)`)

// numberedStart matches what cat -n and nl print. In Fortran the numbers would pass for labels, and hide the directives.
var numberedStart = regexp.MustCompile(`\A +1\t.*\n(?: *\n)* +2\t`)

// notSource refuses a text that shows code and is no source file.
func notSource(text string) error {
	switch {
	case diffStart.MatchString(text):
		return errors.New("this is a diff, not a source file: " +
			"`kb check --diff REF` checks the changes in a checkout, and `kb match` reads a diff")
	case numberedStart.MatchString(text):
		return errors.New("the lines are numbered: check the file itself, or use `kb match`")
	}
	return nil
}

// misread refuses a text that is not in the language that the user named, if any. Lenient parsers accept some of it.
func misread(ctx context.Context, text string, named patterns.Language) error {
	if named == "" {
		return nil
	}
	if in, err := patterns.ReadInput(ctx, text, "", named); err == nil && in.Kind == patterns.CodeInput && !in.Checked {
		return errors.New(in.Notice)
	}
	return nil
}

// setAsideUnparsed skips a file of which no line was parsed or, if it was named, most were not, unless it has a finding.
// With Diff it leaves that to the gate, lest a change to a table of numbers in an included file fail a pull request.
func (r *run) setAsideUnparsed(path string, result analysis) bool {
	isShown := func(f patterns.Finding) bool { return f.Confidence.Compare(r.Confidence) >= 0 }
	switch {
	case r.Diff != "", slices.ContainsFunc(result.Findings, isShown):
	case result.UnparsedShare == 1:
		r.skip(path, errors.New("no line could be parsed"))
		return true
	case result.UnparsedShare > 0.5 && slices.Contains(r.selection.Paths, path):
		r.skip(path, errors.New("most lines could not be parsed"))
		return true
	}
	return false
}

func isWanted(path string) bool {
	return patterns.LanguageOfPath(path) != "" || patterns.MayBeUnsupportedGPUCode(path)
}

// isAnalysed reports whether the name of a listed file lets kb analyse it.
func isAnalysed(path string) bool {
	language, _ := patterns.UnsupportedLanguage(path, "")
	return language == ""
}

// readable returns the files that are not set aside.
func (r *run) readable(files []string) []string { return slices.DeleteFunc(files, r.setAside) }

// setAside reports whether a file is in a language that kb does not analyse, and notes it if it is GPU code.
// One that the user named is also skipped with a warning.
func (r *run) setAside(path string) bool {
	language, _ := patterns.UnsupportedLanguage(path, "")
	if language == "" {
		return false
	}
	text, _ := r.Files.Read(path) // of an unreadable file, the name alone tells
	if _, gpu := patterns.UnsupportedLanguage(path, text); gpu {
		r.noteUnread(path, language)
	}
	if slices.Contains(r.selection.Paths, path) {
		r.skip(path, fmt.Errorf("it looks like %s, which kb does not analyse", language))
	}
	return true
}

func (r *run) noteUnread(path, language string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.report.Unread = append(r.report.Unread, Unread{tree.Relative(r.workDir, path), language})
}
