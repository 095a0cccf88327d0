package paste

import (
	"strings"
	"testing"
)

func TestPlainCodeComesThroughUnchanged(t *testing.T) {
	for _, code := range []string{
		"x = a\n+ b\n- c;\n++i;\n--j;",
		"/* Steps:\n- n = 1;\n+ f();\n*/\nf();",
		"x = 1 &\n+   f(y)\ncall g",
		"def f():\n    \"\"\"\n    ```\n    >>> f()\n    ```\n    \"\"\"\n    return 1",
		"template <class T\n>\nvoid f(T x);",
		"1, 2,\n2, 3,\n3, 4,",
		"1.0, 0.5,\n2.0, 0.5,",
		"      do 10 i = 1, n\n      a(i) = 0\n   10 continue\n      b = 0\n   11 continue",
		"Real x,\nReal y) {\n}",
		"End Subroutine Add_Them",
		"puts(\"the “first” one\");",
		"y = a\n  ^\n  b;",
		"f();\nk<<<1, n\n>>> (a);",
		"y = a\n%b;",
		"x = a&lt; y = b < c;",
	} {
		if got := Clean(code); got.Text != code || got.Margins != nil {
			t.Errorf("%q became %q with the margins %v", code, got.Text, got.Margins)
		}
	}
}

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"12 | a[i] += 1;": "a[i] += 1;",
		"k.cu:12:  f();\nk.cu-13-  g();\n--\nk.cu:40:}": "  f();\n  g();\n\n}",
		"7:f();\n52:g();":                                                        "f();\ng();",
		"k.cu(3): error: no g\n  g();\n  ^\n":                                    "\n  g();\n\n",
		">>> if c:\n...     f()\n...\nsome output\n>>> g()":                      "if c:\n    f()\n\n\ng()",
		"In [9]: if c:\n   ...:     f()\nOut[9]: 3\n\nIn [10]: %timeit -n 5 g()": "if c:\n    f()\n\n\ng()",
		"In [ ]:\nimport a\n@b\ndef f():\n    ...":                               "\nimport a\n@b\ndef f():\n    ...",
		"See\n```\n>>> f()\n```":                                                 "\n\nf()\n",
		">>> f();\n>> g();":                                                      "f();\ng();",
		`\_\_global\_\_ void k(int\* a) { a\[0\] = 1; }`:                         "__global__ void k(int* a) { a[0] = 1; }",
		"`f(x);`":                              "f(x);",
		"Try\n```f(x);\ng();```":               "\nf(x);\ng();",
		"if c:\n-   x = 1\n+   x = 2\n    f()": "if c:\n\n    x = 2\n    f()",
		"@@\n f();\n-g();\n+h();":              "\nf();\n\nh();",
		"  @@ -1 +1 @@\n  -g();\n  +h();":      "\n\nh();",
		`}""", “add”)`:                         `}""", "add")`,
		"f(“a”, ‘b’, n – 1);\x1a":              `f("a", 'b', n - 1);`,
	} {
		if got := Clean(text).Text; got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestPacksAreNoGaps(t *testing.T) {
	const code = "template <class... T, class ...U> void f(T&&... t, U* ...u) { g(t..., h(u)...); puts(\"a, ...\"); } // (...)"
	if got := FillGaps(code); got != code {
		t.Errorf("got %q", got)
	}
}

// FuzzClean checks that every line keeps its number, and that filling gaps keeps every byte's place.
func FuzzClean(f *testing.F) {
	f.Add("Hi all,\n> ```cpp\n> 1 | for (...) {\n>   |  ^\n> 2 | ...\n> ```\n`x`")
	f.Add("+++ b/k.cu\n@@ -1 +1,2 @@ f\n f(a, // x\n+  ...);\n@@ -9 +9 @@ g\n-}\n }) /* '\n\\ x\n-- \n")
	f.Add("9  a\n10 b \\\n11\nk.cu:3:1: error: x\n$ ls\n--\n“a” &lt; …```")
	f.Add("{\"cells\": [{\"cell_type\": \"code\", \"source\": [\n\"%%cu\\n\",\n\"f();\"\n]}]}")
	f.Add(">>> f(\n... 1)\nOut[1]: 2\nabcdef12 (a 3) x")
	f.Fuzz(func(t *testing.T, text string) {
		code := Clean(text)
		if strings.Count(code.Text, "\n") != strings.Count(text, "\n") || len(FillGaps(code.Text)) != len(code.Text) {
			t.Errorf("%q became %q", text, code.Text)
		}
	})
}
