// Package patch reads unified diffs, mailed patches and mailboxes, and the output of git show and git log -p.
package patch

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"kb/corpus/internal/diff"
)

// File is the diff of one file. OldPath is set for a rename.
type File struct {
	Path, OldPath string
	Hunks         []diff.Hunk
}

// Bytes is the size of its hunks.
func (f File) Bytes() int {
	size := 0
	for _, hunk := range f.Hunks {
		size += len(hunk.Text)
	}
	return size
}

var hunkHeader = regexp.MustCompile(`^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@`)

// startsFile reports whether the lines begin with the two names of a file and a hunk.
func startsFile(lines []string) bool {
	return len(lines) > 2 && strings.HasPrefix(lines[0], "--- ") && strings.HasPrefix(lines[1], "+++ ") && hunkHeader.MatchString(lines[2])
}

// readFiles returns the diffs among the lines, and the lines before the first.
func readFiles(lines []string) (preamble []string, files []File, err error) {
	preamble, renamed := lines, false
	for i := 0; i < len(lines); {
		isCommand := strings.HasPrefix(lines[i], "diff -") || strings.HasPrefix(lines[i], "Index: ")
		if (isCommand || startsFile(lines[i:])) && len(preamble) == len(lines) {
			preamble = lines[:i]
		}
		renamed = renamed && !isCommand || strings.HasPrefix(lines[i], "rename from ")
		if !startsFile(lines[i:]) {
			i++
			continue
		}
		file := namedFile(lines[i][4:], lines[i+1][4:], renamed)
		for i += 2; i < len(lines) && hunkHeader.MatchString(lines[i]); {
			hunk, length, err := readHunk(lines[i:])
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", file.Path, err)
			}
			file.Hunks, i = append(file.Hunks, hunk), i+length
		}
		files = append(files, file)
	}
	return preamble, files, nil
}

// sidePrefix matches a/ and b/, and the letters that git uses with diff.mnemonicPrefix.
var sidePrefix = regexp.MustCompile(`^[abciow]/`)

func namedFile(oldName, newName string, renamed bool) File {
	const none = "/dev/null"
	oldName, newName = fileName(oldName), fileName(newName)
	oldSide, newSide := sidePrefix.FindString(oldName), sidePrefix.FindString(newName)
	if (oldName == none || oldSide != "") && (newName == none || newSide != "") && oldSide != newSide {
		oldName, newName = oldName[len(oldSide):], newName[len(newSide):]
	}
	switch {
	case newName == none:
		return File{Path: oldName}
	case renamed:
		return File{Path: newName, OldPath: oldName}
	case strings.HasPrefix(newName, oldName+"."): // kernel.cu and kernel.cu.new
		return File{Path: oldName}
	}
	return File{Path: newName}
}

// fileName drops the time that diff writes after a name, and the quotes that git writes around an unusual one.
func fileName(text string) string {
	name, _, _ := strings.Cut(text, "\t")
	if unquoted, err := strconv.Unquote(name); err == nil && name[0] == '"' {
		return strings.ToValidUTF8(unquoted, "\uFFFD")
	}
	return strings.TrimSpace(name)
}

// readHunk goes by the counts of the header, because a removed line may look like anything. It returns the lines used.
func readHunk(lines []string) (diff.Hunk, int, error) {
	header := hunkHeader.FindStringSubmatch(lines[0])
	oldLine, oldLeft := position(header[1], header[2])
	newLine, newLeft := position(header[3], header[4])
	var text strings.Builder
	i := 1
	for ; i < len(lines) && !isFence(lines[i]) && (oldLeft > 0 || newLeft > 0 || strings.HasPrefix(lines[i], `\`)); i++ {
		line := lines[i]
		if line == "" || line[0] == '\t' { // editors and mailers drop the space of a context line
			line = " " + line
		} else if rest, found := strings.CutPrefix(line, "\u00a0"); found {
			line = " " + rest
		}
		switch line[0] {
		case '\\':
			continue
		case ' ':
			oldLeft, newLeft = oldLeft-1, newLeft-1
		case '-':
			oldLeft--
		case '+':
			newLeft--
		default:
			oldLeft = -1
		}
		if oldLeft < 0 || newLeft < 0 {
			return diff.Hunk{}, 0, fmt.Errorf("the hunk %q does not have the lines that it announces", header[0])
		}
		text.WriteString(line + "\n")
	}
	if oldLeft != newLeft || oldLeft > trimmedContext {
		return diff.Hunk{}, 0, fmt.Errorf("the hunk %q is cut short", header[0])
	}
	return diff.Hunk{OldLine: oldLine, NewLine: newLine, Text: text.String()}, i, nil
}

// trimmedContext is how many lines of context may be lost at the very end, as blank ones are in a paste.
const trimmedContext = 2

// position returns the first line and the count. A side without lines names the line before it.
func position(lineText, countText string) (line, count int) {
	line, _ = strconv.Atoi(lineText)
	if count = 1; countText != "" {
		count, _ = strconv.Atoi(countText)
	}
	if count == 0 {
		line++
	}
	return line, count
}

// Hunks reads the hunks of one file that come without its names, as GitHub gives them.
func Hunks(text string) ([]diff.Hunk, error) {
	_, files, err := readFiles(append([]string{"--- patch", "+++ patch"}, diff.Lines(text)...))
	if len(files) == 0 {
		return nil, err
	}
	return files[0].Hunks, nil
}
