package paste

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
)

// ErrNoNotebook is the error for a text that is no whole Jupyter notebook.
var ErrNoNotebook = errors.New("it is not a valid Jupyter notebook")

var errPacked = errors.New("the notebook's code is not stored line by line. " +
	"Save it again in Jupyter, or export it with `jupyter nbconvert --to script`")

// cell is a code cell. Its lines are a part of the notebook's.
type cell struct {
	lines
	language syntax.Language
}

// Notebook returns the code of a Jupyter notebook, each line at its place in the JSON. Where cells differ in their
// language, it keeps those of the first one with GPU code.
func Notebook(text string) (Code, error) {
	all, cells, err := readCells(text)
	if err != nil {
		return Code{}, err
	}
	language, omitted := syntax.Python, ""
	if first := slices.IndexFunc(cells, cell.isGPUCode); first >= 0 {
		language = cells[first].language
	}
	for _, c := range cells {
		if c.language != language {
			if c.isGPUCode() || EmbeddedIn(c.join(0)) != nil {
				omitted = "notebook cells in a second language"
			}
			clear(c.lines)
		}
	}
	code := all.code(len(text))
	code.Hint, code.Omitted = string(language), omitted
	return code, nil
}

// isGPUCode is true of any source file in a cell, since a library's kernels need show no sign.
func (c cell) isGPUCode() bool {
	return c.language != "" && (c.language != syntax.Python || containsAny(c.join(0), supportedSigns))
}

// readCells returns a line for each of the text's, which is empty unless it is in a code cell.
func readCells(text string) (all lines, cells []cell, err error) {
	var notebook struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source json.RawMessage
		}
		Metadata struct{ Kernelspec struct{ Language string } }
	}
	if !strings.HasPrefix(strings.TrimSpace(text), "{") || json.Unmarshal([]byte(text), &notebook) != nil || notebook.Cells == nil {
		return nil, nil, ErrNoNotebook
	}
	if language := cmp.Or(notebook.Metadata.Kernelspec.Language, "python"); !strings.HasPrefix(strings.ToLower(language), "python") {
		return nil, nil, fmt.Errorf("the notebook is in %.40s, and kb reads only those in Python", language)
	}
	all, row := make(lines, strings.Count(text, "\n")+1), 0
	for _, c := range notebook.Cells {
		above, below, _ := strings.Cut(text, string(c.Source))
		stored := split(string(c.Source))
		start := row + strings.Count(above, "\n")
		if text, row = below, start+len(stored)-1; c.Type != "code" {
			continue
		}
		stored[0].margin = len(above) - strings.LastIndexByte(above, '\n') - 1
		for i, l := range stored {
			if literal := strings.Trim(l.text, "[], \t"); literal != "" && literal != `""` {
				var source string
				err := json.Unmarshal([]byte(literal), &source)
				if source = strings.TrimRight(source, "\r\n"); err != nil || strings.Contains(source, "\n") || all[start+i].margin > 0 {
					return nil, nil, errPacked
				}
				all[start+i] = line{Typography(source), l.margin + strings.IndexByte(l.text, '"') + 1}
			}
		}
		cells = append(cells, newCell(all[start:row+1]))
	}
	return all, cells, nil
}

var (
	magic  = regexp.MustCompile(`^\s*(?:![^=]|%%?[a-z]|\w+ = [!%])`)
	timing = regexp.MustCompile(`^%time(?:it)?(?: -\w ?\d*)* +`)
	// cellLanguages gives the language below a cell's magic. Any other magic starts a script or a page.
	cellLanguages = map[string]syntax.Language{
		"%%cuda": syntax.CPP, "%%cu": syntax.CPP, "%%cuda_group_save": syntax.CPP, "%%fortran": syntax.Fortran,
		"%%cl_kernel": syntax.OpenCL, "%%time": syntax.Python, "%%timeit": syntax.Python, "%%capture": syntax.Python,
	}
)

// newCell takes IPython's commands out of a cell.
func newCell(ls lines) cell {
	c := cell{ls, syntax.Python}
	if first := slices.IndexFunc(ls, func(l line) bool { return !l.isBlank() }); first >= 0 && strings.HasPrefix(ls[first].text, "%%") {
		words := strings.Fields(ls[first].text)
		c.language = cmp.Or(cellLanguages[words[0]], syntax.LanguageOfPath(words[len(words)-1]))
		if ls[first].text = ""; c.language == "" && containsAny(ls.join(0), supportedSigns) {
			c.language = syntax.Detect(ls.join(0))
		}
	}
	for i, inString := range ls.commented() {
		if l := &ls[i]; c.language == syntax.Python && !inString {
			if l.cut(len(timing.FindString(l.text))); magic.MatchString(l.text) {
				l.text = l.text[:l.indent()] + "pass" // it may be all of a block
			}
		}
	}
	return c
}
