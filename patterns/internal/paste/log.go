package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// logLine matches the start of a line that only a tool writes. Such lines are taken out from beside code.
	logLine = regexp.MustCompile(`^(?:` + strings.Join([]string{
		// compilers and linkers
		`(?:\d+>)?(?:[A-Z]:[\w\\ ().+-]*)?[\w./\\+~@-]+\.\w+ ?(?:(?::\d+){1,2}|\([\d,]+\)) ?: `,
		`"[^"]+", line \d+: `, `(?:NV|PG)(?:FORTRAN|F90|C\+\+|CC?)-[A-Z]-`, `(?:ftn|CC)-\d+ \w+: `,
		`(?:ptxas|nvlink|nvcc|fatbinary|LLVM) (?i:error|fatal|warning|info)`,
		`(?:[\w./+-]*/)?(?:ld|lld|ld\.lld|clang[\w+-]*|hipcc|icp?x|ifx|collect2|g?make(?:\[\d+\])?|ninja|srun): \S+ `,
		`CMake (?:Error|Warning)`, `\[ *\d+(?:%|/\d+)\] \w`, `FAILED: `,
		`\d+, (?:Generating|Loop|Accelerator|Complex) `,
		// sanitizers and debuggers
		`=========(?: |$)`, `==\d+==`, `SUMMARY: \w+Sanitizer`, `#\d+ +0x[0-9a-f]+ `, `frame #\d+: `,
		`(?:Thread \d+ .*|Program) received signal `, `CUDA Exception: `,
		// Python
		`Traceback \(most recent call last\)`, `File "[^"]+", line \d+`, `\[rank\d+\]:`,
		notebookFrame.String(),
		`(?:E +)?(?:\w+\.)*(?:[A-Z]\w*(?:Error|Exception)|OutOfResources): \S+ [^=]`,
		// runtimes
		`(?:CUDA|HIP|Cuda|cuda|ROCm|SYCL|GPU|FATAL|Fatal|fatal|Accelerator Fatal) (?i:error|failure)\b`, `GPUassert: `,
		`(?i:error|warning)(?: #[\w-]+|\[\w+\])? ?: \S+ [^=]`, `ACC: `, `(?:Lib)?omptarget `, `libgomp: `,
		`:\d:\w+\.cpp`,
		`Memory access fault by `, `Failing in Thread:`, `hostptr=0x`, `Present table dump`,
		`call to cu\w+ returned error`, `terminate called `,
		`what\(\): `,
		`(?:Segmentation fault|Aborted|Bus error)(?: \(core dumped\))?$`, `Kokkos::\w+ ERROR`,
		`amrex::(?:Abort|Error)::`,
		`:0: : block: `, `\[?\d{4}-\d\d-\d\d[ T]\d\d:\d\d`, `\[?\d\d:\d\d:\d\d\b`,
	}, "|") + `)`)
	// report matches what marks a failure anywhere in a line. It is too weak to tell a log from code.
	report = regexp.MustCompile(`(?i)(?:error|warning|exception|fatal|failed|failure|abort)\w* ?(?::|#\d|\(\d|-?\d+\b)|` +
		`error (?:code|at) |===== |assertion [\x60']|traceback \(|file (?:"[^"]*")?, line \d|` +
		`\w\.[a-z]\w*(?::\d+:|\(\d+\):)|(?-i:\b[A-Z]+_(?:STATUS|ERROR|RESULT)_[A-Z]|\b(?:cuda|hip)Error[A-Z])`)
)

const (
	// maxLogLineBytes is how much of a line is looked at.
	maxLogLineBytes = 400
	// maxExcerptLines is the most code that a tool quotes between two lines of its own.
	maxExcerptLines = 4
)

func head(text string) string { return text[:min(len(text), maxLogLineBytes)] }

func (l line) isLog() bool {
	text := l.trimmed()
	if text == "" || endsWithOneOf(text, ";{") && !strings.Contains(text, "error") {
		return false
	}
	// Code is mostly indented, and seldom has these marks, so most of its lines are spared the expression.
	mayBe := l.indent() == 0 || strings.Contains(text, ": ") || startsWithOneOf(text, "=#F0123456789")
	return mayBe && (logLine.MatchString(head(text)) && !isGrepped(text) || isToolOutput(head(l.text)))
}

var (
	grepMark = regexp.MustCompile(`^[\w./+-]+(?::\d+){1,2}: `)
	// backtrace matches the steps of an instantiation, which GCC indents.
	backtrace = regexp.MustCompile(`^ +(?:recursively|required|instantiated|in) `)
)

// isGrepped tells an indented line behind grep's file:line: from a compiler's message.
func isGrepped(text string) bool {
	code := text[len(grepMark.FindString(text)):]
	return code != text && !backtrace.MatchString(code) &&
		(startsWithOneOf(code, " \t") || looksLikeCode(line{text: code}) && !report.MatchString(head(code)))
}

var barePlace = regexp.MustCompile(`^([\w./+-]+:)(\d{1,7}):\d+:$`)

// isEmptyMatch tells an empty line behind a search's file:line:column: from gfortran's heading, which looks the same.
// Only the former stands beside the file's next or previous line.
func (ls lines) isEmptyMatch(i int) bool {
	place := barePlace.FindStringSubmatch(ls[i].text)
	if place == nil {
		return false
	}
	number, _ := strconv.Atoi(place[2]) // at most seven digits
	continues := func(step int) bool {
		at := i + step
		return at >= 0 && at < len(ls) && strings.HasPrefix(ls[at].text, place[1]+strconv.Itoa(number+step)+":")
	}
	return continues(1) || continues(-1)
}

func (l line) reports() bool { return l.isLog() || report.MatchString(head(l.text)) }

// HasMessage reports whether a log holds more than the commands that somebody typed.
func HasMessage(log string) bool {
	return slices.ContainsFunc(split(log), func(l line) bool { return l.reports() && !isPrompt(l.text) })
}

// IsLog reports whether a text that is known not to be code has a line of a tool's output.
func IsLog(text string) bool { return slices.ContainsFunc(split(text), line.reports) }

func split(text string) lines {
	all := make(lines, 0, strings.Count(text, "\n")+1)
	for row := range strings.SplitSeq(text, "\n") {
		all = append(all, line{text: row})
	}
	return all
}

var (
	notebookFrame   = regexp.MustCompile(`^(?:File \S+:\d+(?:, in |$)|Cell In ?\[\d+\]|<ipython-input-|-+> *\d+ )`)
	numberedExcerpt = regexp.MustCompile(`^ {2,}\d+(?: [^|]|$)`)
)

var colours = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)

// SplitLog parts a tool's output, with the code that it quotes, from the rest, whose lines keep their numbers.
func SplitLog(text string) (log, rest string) {
	plain := text
	if strings.Contains(text, "\x1b[") {
		plain = colours.ReplaceAllString(text, "")
	}
	all := split(plain)
	var taken lines
	commented, next := all.commented(), -1 // next is the line after the last one taken
	for i, excerpt := 0, 0; i < len(all); i++ {
		if commented[i] || !all[i].isLog() || all.isEmptyMatch(i) {
			continue
		}
		start, end := i, i+1+all[i+1:].continuation(all[i])
		if next >= 0 && all[next:i].codeLines() <= excerpt && !slices.ContainsFunc(all[next:i], endsParagraph) {
			start = next
		}
		if excerpt = maxExcerptLines; isPrompt(all[i].text) {
			excerpt = 0 // code below a command is a file that it printed
		}
		taken = append(taken, all[start:end]...)
		clear(all[start:end])
		next, i = end, end-1
	}
	if len(taken) == 0 {
		return "", text
	}
	return taken.join(0), all.join(len(text))
}

func endsParagraph(l line) bool { return l.isBlank() || hasFence(l) }

// continuation counts the lines that belong to the line of a log just above them: an excerpt, or more of its message.
func (ls lines) continuation(above line) int {
	if notebookFrame.MatchString(above.trimmed()) {
		count := 0 // a notebook numbers the lines around those of a traceback
		for count < len(ls) && numberedExcerpt.MatchString(head(ls[count].text)) {
			count++
		}
		if count > 0 {
			return count
		}
	}
	near := ls[:min(len(ls), maxExcerptLines+1)]
	if at := slices.IndexFunc(near, func(l line) bool { return endsParagraph(l) || l.isLog() }); at >= 0 {
		near = near[:at]
	}
	points := func(l line) bool { return strings.ContainsAny(l.text, "^~|") && pointer.MatchString(l.text) }
	count := slices.IndexFunc(near, points) + 1
	if count == 0 && len(near) > 0 && near[0].indent() > above.indent() && strings.HasPrefix(above.trimmed(), "File ") {
		count = 1
	}
	return count
}

func (ls lines) codeLines() (count int) {
	for _, l := range ls {
		if looksLikeCode(line{text: Typography(l.text)}) {
			count++
		}
	}
	return count
}

// shortLog is the most lines of a log that are searched in their own order.
const shortLog = 20

// Gist returns at most so many bytes of a log to search for. The reports of a long one come first, each once.
func Gist(log string, limit int) string {
	all := split(colours.ReplaceAllString(log, ""))
	var gist strings.Builder
	if len(all) > shortLog || len(log) > limit {
		seen := map[string]bool{}
		for _, l := range all {
			if text := head(l.trimmed()); gist.Len() < limit/2 && !seen[text] && mayReport(text) &&
				report.MatchString(text) {
				seen[text] = true
				gist.WriteString(text + "\n")
			}
		}
	}
	gist.WriteString(all.join(0))
	return strings.ToValidUTF8(gist.String()[:min(gist.Len(), limit)], "")
}

// mayReport passes over warnings, of which a build prints so many that they would crowd out its errors.
func mayReport(text string) bool {
	return strings.Contains(text, "rror") || strings.Contains(text, "ERROR") || strings.Contains(text, "=====") ||
		strings.Contains(text, "ail") || strings.Contains(text, "atal")
}
