package paste

import (
	"regexp"
	"strings"
)

// Census counts the lines of a text by what they look like. Comments and blank lines are not counted.
type Census struct {
	// Code counts what has the form of a statement, and Words other lines with words in a row. Some are neither.
	Code, Words, All int
	// Sentences counts those of Words that are written as a sentence or a question.
	Sentences int
	// Reports counts the lines that are no code and report a failure.
	Reports int
}

var onlyWords = regexp.MustCompile(`^[\pL -]+$`)

// censusLines bounds the work: a text shows what it is long before.
const censusLines = 200

// Count takes the census of the start of a text.
func Count(text string) Census {
	var census Census
	for _, statement := range Statements(text) {
		l := line{text: head(statement.Text)}
		isCode := looksLikeCode(l)
		if !isCode && !endsWithOneOf(l.text, ":,&\\") && !strings.Contains(l.text, `"`) && l.reports() {
			census.Reports++
		}
		if isCode {
			census.Code++
		} else if isProse(l) || strings.HasSuffix(l.text, "?") || fiveWords.MatchString(l.text) {
			census.Words, census.Sentences = census.Words+1, census.Sentences+1
		} else if threeWords.MatchString(l.text) || onlyWords.MatchString(l.text) {
			census.Words++
		}
		if census.All++; census.All == censusLines {
			break
		}
	}
	return census
}

// Statement is a line that is neither blank nor a comment.
type Statement struct {
	Line int
	Text string
}

// Statements returns the lines of a text that are neither blank nor comments, without their indentation.
func Statements(text string) []Statement {
	all := split(text)
	var found []Statement
	for i, inComment := range all.commented() {
		if text := all[i].trimmed(); !inComment && text != "" && !startsComment(text) {
			found = append(found, Statement{i + 1, text})
		}
	}
	return found
}

var (
	stringStart = regexp.MustCompile(`^(?i:[rfb]?)["']`)
	// flattened matches code whose line breaks became escapes, or spaces so that a comment or directive holds the rest.
	flattened = regexp.MustCompile(`(?:\\n.*){3}|\w.*!\$(?i:acc|omp|cuf) |(?://|#include|#pragma).*;.*[;}]`)
	jsonKey   = regexp.MustCompile(`^"[\w./+-]+" ?:`)
)

// OnlyStrings reports whether a text has nothing but comments and strings, and whether some are the keys of JSON.
// Code that was pressed into one line counts as a string.
func OnlyStrings(text string) (only, keyed bool) {
	statements := Statements(text)
	for _, statement := range statements {
		text := head(strings.TrimLeft(statement.Text, "{}[](), "))
		if text != "" && !stringStart.MatchString(text) && (len(statements) > 1 || !flattened.MatchString(statement.Text)) {
			return false, false
		}
		keyed = keyed || jsonKey.MatchString(text)
	}
	return true, keyed
}

func startsComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*") || strings.HasPrefix(text, "# ") ||
		strings.HasPrefix(text, "* ") || text[0] == '!' && !strings.HasPrefix(text, "!$")
}
