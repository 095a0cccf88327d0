package patterns

import (
	"context"
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// verdicts leaves out messages, which quote names and lines. cleanLine gives the line of the clean text.
func verdicts(source *Source, cleanLine func(int) int) []string {
	var all []string
	for _, f := range source.Findings() {
		all = append(all, fmt.Sprintf("%d %s %s", cleanLine(f.Line), f.Hazard, f.Confidence))
	}
	slices.Sort(all)
	return all
}

func sameLine(line int) int { return line }

func eachLine(code string, change func(number int, line string) string) string {
	lines := strings.Split(strings.TrimSuffix(code, "\n"), "\n")
	for i, line := range lines {
		lines[i] = change(i+1, line)
	}
	return strings.Join(lines, "\n") + "\n"
}

// form is a way in which code comes. It may put some lines above the code.
type form struct {
	name    string
	above   int
	rewrite func(string) string
}

func (f form) cleanLine(line int) int { return line - f.above }

func (f form) then(outer form) form {
	return form{f.name + " + " + outer.name, f.above + outer.above, func(c string) string { return outer.rewrite(f.rewrite(c)) }}
}

func replacing(name string, pairs ...string) form {
	return form{name: name, rewrite: strings.NewReplacer(pairs...).Replace}
}

func wrapping(name, head, tail string) form {
	return form{name: name, above: strings.Count(head, "\n"), rewrite: func(c string) string { return head + strings.TrimSuffix(c, "\n") + tail }}
}

// numbering starts at 96, so that the numbers grow by a digit.
func numbering(format string) form {
	return form{name: fmt.Sprintf("gutter %q", format), rewrite: func(c string) string {
		return eachLine(c, func(n int, line string) string { return strings.TrimRight(fmt.Sprintf(format, n+95, line), " ") })
	}}
}

// marking puts one mark before even lines and another before odd ones.
func marking(name, even, odd string) form {
	return form{name: name, rewrite: func(c string) string {
		return eachLine(c, func(n int, line string) string { return []string{even, odd}[n%2] + line })
	}}
}

func utf16(name string, order unicode.Endianness) form {
	return form{name: name, rewrite: func(code string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(code)
		return encoded
	}}
}

var (
	plainString = regexp.MustCompile(`"([^"\n]+)"([,)])`)
	added       = marking("diff without headers", " ", "+")

	margins = []form{
		numbering("%4d | %s"), numbering("%6d\t%s"), numbering("%d:%s"), numbering("%d: %s"), numbering("%3d %s"), numbering("%d %s"),
		numbering("%-3d  %s"), numbering("%d. %s"), numbering("%04d  %s"), numbering("%5d→%s"), numbering("src/k-2.cu:%d:%s"), numbering("%d-%s"),
		numbering("%5d | %s").then(wrapping("compiler", "k.cu: In function 'f':\nk.cu:96:3: warning: unused variable\n", "\n      |   ^~~~\n1 warning generated.\n")),
		added, marking("diff without its spaces", "", "+").then(wrapping("fence", "```diff\n", "\n```")), added.then(numbering("%4d %s")),
		added.then(wrapping("headers", "diff --git a/k b/k\n--- a/k\n+++ b/k\n@@ -1,9 +1,9 @@ context\n-removed = line(\n", "\n\\ No newline at end of file\n")),
		added.then(wrapping("mail", "Subject: [PATCH] Mend it\n\n  Why (and how\n---\n--- a/NEWS.md\n+++ b/NEWS.md\n@@ -1 +1 @@\n+News (\n--- a/k.h\n+++ b/k.h\n@@ -1 +1 @@\n", "\n-- \n2.39.1\n")),
		wrapping("left-out code", "...\n[...]\n", "\n…\n  ... and so on ...\n"),
		numbering("^1a2b3c4 (Some One 2024-01-02 10:00:00 +0100 %3d) %s"), numbering("1a2b3c4d old/k.cu (One (x) 2024-01-02 %3d) %s"),
		numbering("abcdefab %3d) %s"),
		marking("indented", "    ", "    "),
	}
	frames = []form{
		wrapping("fence", "```\n", "\n```\n"), wrapping("tildes", "~~~ {.text}\n", "\n~~~"), wrapping("fence of a chat", "```\n", "```"),
		wrapping("only the first fence", "Look:\n```\n", "\n"), wrapping("only the last fence", "", "\n```\nWhy does this hang?"),
		wrapping("fence in prose", "This hangs (I don't know why) after the call of f(x);\n\n```text\n", "\n```\nAny idea?"),
		wrapping("fences with output", "```sh\nCXX=nvcc make\n```\nbuilds\n```\n", "\n```\nand gives\n```\nan illegal memory access (\n```\n"),
		wrapping("prose", "Hi all,\n\nMy kernel gives wrong results on some runs:\n\n", "\n\nWhat is wrong here?\nThanks!\n"),
		wrapping("prompt", "me@node:~/src$ cat k\n", "\n"),
		wrapping("root's prompt", "root@node:/src# cat k\n", "\nroot@node:/src# "), wrapping("zsh", "me@mac src % cat k\n", "\n"),
		wrapping("PowerShell", "PS C:\\src> type k\n", "\nPS C:\\src>"), wrapping("cell", "%%writefile k\n", "\n!nvcc k\n"),
		marking("quote", "> ", "> "),
		wrapping("fence", "```\n", "\n```\n").then(marking("quote", "> ", "> ")).then(wrapping("reply", "Somebody wrote:\n", "\n\nI see it too.")),
		wrapping("fence", "```\n", "\n```\n").then(marking("list", "   ", "   ")),
	}
	typographies = []form{
		replacing("non-breaking spaces", " ", "\u00a0"), replacing("spaces of no width", "(", "(\u200b", "\n", "\u200e\n"),
		{name: "curly quotes", rewrite: func(c string) string { return plainString.ReplaceAllString(c, "“$1”$2") }},
		{name: "HTML", rewrite: html.EscapeString},
		replacing("bold type", "__global__", "**global**", "__shared__", "**shared**"),
		replacing("colour codes", "\n", "\x1b[m\x1b[K\n\x1b[1;32m"),
	}
	encodings = []form{
		replacing("CRLF", "\n", "\r\n"), replacing("CR", "\n", "\r"), replacing("CRLF made twice", "\n", "\r\r\n"),
		replacing("CR", "\n", "\r").then(wrapping("a last LF", "", "\n")), wrapping("BOM", "\ufeff", "\n"),
		replacing("Latin-1", ";\n", "; // \xe9\xb5\n", "! ", "! \xe5 ", "# ", "# \xdf "),
		utf16("UTF-16LE", unicode.LittleEndian), utf16("UTF-16BE", unicode.BigEndian),
		replacing("Chinese", ";\n", "; // 一个\n").then(utf16("UTF-16LE", unicode.LittleEndian)),
	}
	// otherForms are not combined with the rest.
	otherForms = []form{
		replacing("tabs", "    ", "\t"), numbering("%d\t%s").then(numbering("%d\t%s")),
		// A search prints no empty line. Behind this mark, one would be the first line of gfortran's message.
		numbering("k.x:%d:1:%s"),
		wrapping("BBCode", "[code=cpp]", "[/code]"), wrapping("Jira", "{code:cpp}\n", "\n{code}"),
		form{rewrite: html.EscapeString}.then(wrapping("HTML", `<pre><code class="x">`, "</code></pre>")),
		wrapping("head", "==> k <==\n", ""), wrapping("here-document", "cat > k <<'END'\n", ""), wrapping("chat", "cpp\nCopy code\n", ""),
		numbering("%4d   │ %s").then(wrapping("bat", "────┬───\n    │ File: k\n────┼───\n", "\n────┴───")),
	}
	pasteForms = slices.Concat(margins, frames, typographies, encodings, otherForms)
)

// readSource reads a text as kb match does, which first takes a log out of it.
func readSource(text string) (*Source, error) {
	in, err := ReadInput(context.Background(), text, "", "")
	if err != nil {
		return nil, err
	} else if in.Source == nil || in.Kind != CodeInput && !strings.Contains(in.Log, "warning") { // a short excerpt is part of a log
		return nil, fmt.Errorf("taken for %s", in.Kind)
	}
	return in.Source, nil
}

// difference describes what a form changes, the detection of the language included.
func (f form) difference(clean *Source, code string) string {
	source, err := readSource(f.rewrite(code))
	if err != nil {
		return err.Error()
	}
	got, want := verdicts(source, f.cleanLine), verdicts(clean, sameLine)
	if slices.Equal(got, want) && (len(source.Unparsed()) == 0 || len(clean.Unparsed()) > 0) {
		return ""
	}
	return fmt.Sprintf("got %q with %v unparsed in %s, want %q", got, source.Unparsed(), source.Language(), want)
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func combination(random *rand.Rand) form {
	return pick(random, margins).then(pick(random, frames)).then(pick(random, typographies)).then(pick(random, encodings))
}

func TestPastesAsPeopleBringThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, hazard := range Hazards() {
		code := hazard.Example.Buggy
		clean := mustParse(t, code, "")
		for _, form := range append(slices.Clone(pasteForms), combination(random), combination(random), combination(random)) {
			if difference := form.difference(clean, code); difference != "" {
				t.Errorf("%s, %s: %s", hazard.Slug, form.name, difference)
			}
		}
	}
}

const fixedForm = `      SUBROUTINE TOTAL(A, N, S)
      REAL A(N), S
C     ADDS THEM UP; SEE (1
C$ACC PARALLEL LOOP
C$ACC& COPY(A)
      DO 10 I = 1,
     +   N
      A(1) = A(1)
     $  + A(I)
   10 CONTINUE
      END
`

func TestFixedFormKeepsItsColumnsInAnyForm(t *testing.T) {
	withoutComments := strings.NewReplacer("C     ADDS THEM UP; SEE (1", "", "C$ACC", "      !$ACC", "LOOP", "LOOP &").Replace(fixedForm)
	for _, code := range []string{fixedForm, withoutComments} {
		clean := mustParse(t, code, "")
		if got := verdicts(clean, sameLine); len(got) != 1 || !strings.HasPrefix(got[0], "8 racy-accumulation") {
			t.Fatalf("got %q, want a racy accumulation at line 8", got)
		}
		for _, form := range slices.Concat(margins, frames, typographies, encodings) {
			if difference := form.difference(clean, code); difference != "" {
				t.Errorf("%s: %s", form.name, difference)
			}
		}
	}
}

func TestFortranInUpperCase(t *testing.T) {
	for _, fixture := range allFixtures(t) {
		if fixture.language != Fortran {
			continue
		}
		upper := form{rewrite: func(c string) string {
			return eachLine(c, func(_ int, line string) string {
				if strings.HasPrefix(line, "#") { // the preprocessor knows case
					return line
				}
				return strings.ToUpper(line)
			})
		}}
		if difference := upper.difference(mustParse(t, fixture.code, Fortran), fixture.code); difference != "" {
			t.Errorf("%s: %s", fixture.name, difference)
		}
	}
}

// Each line, put into a kernel, must parse and leave the finding below it alone.
func TestGapsInAnyPlace(t *testing.T) {
	for around, lines := range map[string][]string{
		"__global__ void k(float* a, ...) {\n  %s\n  a[0] += a[threadIdx.x];\n}": {
			"f(...);", "f(a, ..., b);", "f(a ...);", "f(a, ... b);", "f(a,\n ...\n );", "f(a,\n ...,\n b);", "x = ...;", "x = ...", "x = a + ... + b;", "x = a * ...;",
			"x = c ? ... : ...;", "... = x;", "int x, ...;", "int x[...] = {...};", "int x[] = {1, ...};", "if (...) { ... } else { ... }", "if (c) ...", "if (c)\n    ...",
			"if (c && ...) f();", "if (c) f(); else ...", "for (...) { f(); }", "for (int j = 0; ...) f();", "for (int j = ...) f();", "for (int j = 0; j < ...) f();",
			"for (...; j < n; ...) f();", "for (auto x : ...) f();", "while (...) ...", "g<...>(a);", "if (c) return ...;", "f(); ...", "... // more", "....", ". . .", "⋮",
			"(...)", "<snip>", "switch (c) { case 1: ... }", "#pragma omp simd ...\nfor (...) {}", "f(g(xs)..., sizeof...(xs), (xs + ...));", "run([=](...) { ... });",
		},
		"subroutine k(a, ...)\n!$acc parallel loop ...\ndo i = 1, n\n  %s\n  a(1) = a(1) + a(i)\nend do": {
			"call f(...)", "call f(a, &\n ...)", "b(i) = ...", "b(i) = c + ...", "b(i, ...) = 1", "if (...) then\n...\nend if", "if (c) ...", "if (c .and. ...) b(i) = 1",
			"do j = ...\nend do", "do j = 1, ...\nend do", "do ...\nend do", "... ! more", "!$acc loop private(...) ...\ndo j = 1, 2\nend do", "b(i) = c ...",
		},
		"@triton.jit\ndef k(a, n, ...):\n    i = tl.program_id(0) * 64 + tl.arange(0, 64)\n%s\n    tl.store(a, tl.load(a) + tl.sum(i))": {
			"...", "  …", "    f(a, ...)", "    if c:\n        ...", "    x = ...", "    for j in ...:\n        f()", "    f(a,\n      ...\n    )",
		},
	} {
		want := mustParse(t, fmt.Sprintf(around, ""), "").Findings("racy-accumulation")
		for _, line := range lines {
			source := mustParse(t, fmt.Sprintf(around, line), "")
			got := source.Findings("racy-accumulation")
			if len(got) != 1 || len(want) != 1 || got[0].Line != want[0].Line+strings.Count(line, "\n") || len(source.Unparsed()) > 0 {
				t.Errorf("%q: got %+v with %v unparsed, want %+v in\n%s", line, got, source.Unparsed(), want, source.Text())
			}
		}
	}
}

func TestNumbersOnLinesOfTheirOwn(t *testing.T) {
	const code = "#define LONG \\\n  (1 +\n__global__ void k(float* a) {\n\n  a[0] += a[threadIdx.x];\n}\n"
	for line, paste := range map[int]string{10: numbering("%d\n%s").rewrite(code), 11: "1\n2\n3\n4\n5\n6\n" + code} {
		source := mustParse(t, paste, "")
		if got := source.Findings(); len(got) != 1 || got[0].Line != line || len(source.Unparsed()) > 0 {
			t.Errorf("got %+v with %v unparsed, want one finding at line %d", got, source.Unparsed(), line)
		}
	}
}

func TestHunksOfTwoFunctionsStayApart(t *testing.T) {
	const diff = `@@ -1,2 +1,3 @@
 __global__ void k(float* a, int n) {
+  a[0] += a[threadIdx.x];
   use(a, // (all
@@ -20,3 +21,4 @@ void run(int n) {
       n);
   }
+  int* p = new int[n];
 }
`
	source := mustParse(t, diff, "")
	if got := verdicts(source, sameLine); len(got) != 1 || !strings.HasPrefix(got[0], "3 racy") || len(source.Unparsed()) > 0 {
		t.Errorf("got %q with %v unparsed, want only the race at line 3 in\n%s", got, source.Unparsed(), source.Text())
	}
}

func TestColumnsAreThoseThatTheUserSees(t *testing.T) {
	code := "10 | __global__ void k(int n) {\n11 |   /* caf\xe9 */ int* p = new int[n];\n12 |   use(p, ...);\n13 | }\n"
	source := mustParse(t, code, "")
	findings := source.Findings("device-allocation")
	if len(findings) != 1 || findings[0].Line != 2 || findings[0].Column != 28 || len(source.Unparsed()) > 0 {
		t.Errorf("got %+v with %v unparsed, want one finding at 2:28", findings, source.Unparsed())
	}
}

func TestFenceInsideACommentHidesNoCode(t *testing.T) {
	code := "/* Use:\n```\nk<<<1, 1>>>(4);\n```\n*/\n__global__ void k(int n) { int* p = new int[n]; }\n"
	if findings := mustParse(t, code, "").Findings("device-allocation"); len(findings) != 1 || findings[0].Line != 6 {
		t.Errorf("got %+v, want one finding at line 6", findings)
	}
}
