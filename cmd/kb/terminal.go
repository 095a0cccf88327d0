package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// printable replaces the control characters by which foreign text could drive a terminal or reorder a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// style is an ANSI graphic rendition.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "1;33"
	cyan   style = "36"
)

// printer writes text for people. All that passes through it is made printable, and none is a workflow command.
type printer struct {
	w      io.Writer
	colour bool
	// midLine is set once the line has more than white space.
	midLine bool
	// err is the first failure to write.
	err error
}

func newPrinter(w io.Writer) *printer {
	return &printer{w: w, colour: isTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// printWhole writes a listing in few calls of the system, of which its many short pieces would each take one.
func printWhole(w io.Writer, listing func(*printer)) error {
	p, buffer := newPrinter(w), bufio.NewWriterSize(w, 32<<10)
	p.w = buffer
	listing(p)
	return cmp.Or(p.err, buffer.Flush())
}

func (p *printer) print(s style, text string) {
	p.write(s, p.defused(text))
}

// workflowCommand matches the start of a line that GitHub Actions obeys. C++ such as ::cuda::barrier is none.
var workflowCommand = regexp.MustCompile(
	`(?i)^[\s\p{Z}]*::(debug|notice|warning|error|echo|group|endgroup|(add|remove|set|save|stop|internal)-[\w-]+)\b`)

// defused breaks up both forms of a workflow command. The older one counts anywhere in a line.
func (p *printer) defused(text string) string {
	var out strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(text, "##[", "## [")) {
		if !p.midLine && strings.Contains(line, "::") && workflowCommand.MatchString(line) {
			line = strings.Replace(line, "::", `\::`, 1)
		}
		p.midLine = !strings.HasSuffix(line, "\n") && (p.midLine || strings.TrimSpace(line) != "")
		out.WriteString(line)
	}
	return out.String()
}

// write is print for kb's own workflow commands.
func (p *printer) write(s style, text string) {
	text = printable(text)
	if p.colour && s != plain {
		text = "\x1b[" + string(s) + "m" + text + "\x1b[0m"
	}
	if p.err == nil {
		_, p.err = io.WriteString(p.w, text)
	}
}

// printf starts a line only where the format does: a line break in an argument is written as \n.
func (p *printer) printf(s style, format string, args ...any) {
	for i, arg := range args {
		if _, isWidth := arg.(int); !isWidth {
			args[i] = inline{arg}
		}
	}
	p.print(s, fmt.Sprintf(format, args...))
}

// inline formats an argument of printf on one line.
type inline struct{ arg any }

func (v inline) Format(to fmt.State, verb rune) {
	fmt.Fprint(to, oneLine(fmt.Sprintf(fmt.FormatString(to, verb), v.arg)))
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", `\n`) }

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func checkFormat(format string, known ...string) error {
	if !slices.Contains(known, format) {
		return fmt.Errorf("unknown format %q: use %s", format, strings.Join(known, ", "))
	}
	return nil
}
