package syntax

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func parsed(t *testing.T, source string, language Language) *Tree {
	t.Helper()
	tree, err := Parse(source, language, someMacros)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// expanded reads a text with some headers in sight.
func expanded(t *testing.T, source string, language Language, headers ...string) *Tree {
	t.Helper()
	build := gpuBuild
	for _, header := range headers {
		build.Headers = append(build.Headers, Scan(header, language).Exported(gpuBuild))
	}
	original := parsed(t, source, language)
	tree, err := original.Expand(build)
	if err != nil {
		t.Fatal(err)
	}
	checkMapped(t, tree, original)
	if direct, err := Scan(source, language).Parse(t.Context(), build); err != nil || !Equal(direct.Root, tree.Root) {
		t.Fatalf("a scanned text gives another tree, or the error %v", err)
	}
	return tree
}

func checkMapped(t *testing.T, tree, original *Tree) {
	t.Helper()
	source := original.Source
	if tree.Source != source {
		t.Fatalf("%q: the source is now %q", source, tree.Source)
	}
	for _, n := range tree.Nodes[1:] {
		if n.Start > n.End || n.Start < 0 || n.End > len(source) ||
			tree != original && (n.Start < n.Parent.Start || n.End > n.Parent.End) {
			t.Fatalf("%q: %s has the bytes %v, in a parent with %v", source, Dump(n), n.span(), n.Parent.span())
		}
	}
}

// Each text must give the same tree as its plain form.
type expansionCase struct{ name, code, plain string }

var cppExpansions = []expansionCase{
	{"constant", "#define BLOCK 256\nfloat s[BLOCK + 1];", "float s[256 + 1];"},
	{"-D", "x = DIMS;", "x = 3;"},
	{"arguments", "#define AT(a, i) (a)[(i) * 2]\nAT(p, f(j, k)) = 1;", "p[f(j, k) * 2] = 1;"},
	{"name with no call", "#define F(x) x\ng(F, F (1));", "g(F, 1);"},
	{"wrong count", "#define F(x) x\n#define G F(1, 2) + F(3)\ny = F(1, 2) + G;", "y = F(1, 2) + F(1, 2) + 3;"},
	{"no parameters", "#define SYNC() wait()\nSYNC();", "wait();"},
	{"variadic", "#define RUN(k, ...) k<<<1, 2>>>(__VA_ARGS__)\nRUN(f, a, b); RUN(g);",
		"f<<<1, 2>>>(a, b); g<<<1, 2>>>();"},
	{"GNU comma", "#define L(f, rest...) p(f, ##rest)\nL(a); L(a, b, c);", "p(a); p(a, b, c);"},
	{"optional comma", "#define L(f, ...) p(f __VA_OPT__(,) __VA_ARGS__)\nL(a); L(a, b);", "p(a); p(a, b);"},
	{"stringising", "#define N 1\n#define S(x) #x\n#define T(x) S(x)\nf(S(N + \"a\"), T(N));", `f("N + \"a\"", "1");`},
	{"pasting", "#define N 1\n#define ab 7\n#define C(x, y) x ## y\nf(C(a, b), C(v, N), C(, z), C(z, ));",
		"f(7, vN, z, z);"},
	{"pasted operator", "#define UP(op) a op##= b\nUP(+);", "a += b;"},
	{"no fusing", "#define NEG -x\n#define E\n#define I(a) -a\ny = -NEG - I(-1); z = I(+E+b);",
		"y = - -x - - -1; z = -+ +b;"},
	{"escapes", "#define Q \"\\\"\\n\" \\\n \"b\"\nf(Q);", `f("\"\n" "b");`},
	{"self-reference", "#define a a + b\n#define b a\n#define I(x) x\ny = I(a);", "y = a + a;"},
	{"nested in itself", "#define T(x) (2 * x)\ny = T(T(1));", "y = 2 * (2 * 1);"},
	{"arguments after the expansion", "#define F(x) g(x)\n#define G F\nG(1);", "g(1);"},
	{"counting arguments", "#define P(a, b, c, ...) c\n#define O(x) one(x)\n#define W(x, y) two(x, y)\n" +
		"#define F(...) P(__VA_ARGS__, W, O)(__VA_ARGS__)\nF(1); F(1, 2);", "one(1); two(1, 2);"},
	{"order", "a = N;\n#define N 1\nb = N;\n#undef N\nc = N;\n#define N 2\nd = N;", "a = N; b = 1; c = N; d = 2;"},
	{"line", "#define C(a, b) a##b\n#define D(a, b) C(a, b)\n#define V int D(v, __LINE__)\nV;\nV;", "int v4; int v5;"},
	{"check", "#define OK(c) do { int e = c; if (e) die(#c); } while (0)\nif (a) OK(f()); else g();",
		`if (a) do { int e = f(); if (e) die("f()"); } while (0); else g();`},
	{"qualifiers", "#define hd __device__ __attribute__((hot)) inline\nhd int f();", "__device__ inline int f();"},
	{"lambda", "#define FN [=] __device__\nrun(FN(int i) {});", "run([=] __device__ (int i) {});"},
	{"alias of a kept macro", "#define GO_LAMBDA [&]\n#define MINE GO_LAMBDA\nrun(MINE(int i) {});",
		"run(GO_LAMBDA(int i) {});"},
	{"loop", "#define each(i, n) for (int i = 0; i < n; i++)\neach(j, m) a[j] = 0;",
		"for (int j = 0; j < m; j++) a[j] = 0;"},
	{"namespace", "#define OPEN namespace n {\n#define SHUT }\nOPEN int a; SHUT", "namespace n { int a; }"},
	{"_Pragma",
		"#define P(x) _Pragma(#x)\n#define ON(...) P(acc loop __VA_ARGS__)\n#define M copy(a)\nON(gang M) for (;;) {}",
		"#pragma acc loop gang copy(a)\nfor (;;) {}"},
	{"_Pragma of a literal", "#define U _Pragma(\"unroll\") _Pragma(\"omp simd\")\nU for (;;) {}",
		"#pragma omp simd\nfor (;;) {}"},
	{"clauses", "#define M(x) map(to: x)\n#pragma omp target \\\n M(a) nowait\nf();",
		"#pragma omp target map(to: a) nowait\nf();"},
	{"lines in an argument",
		"#define I(x) x\nI({\n#pragma omp simd\nfor (;;) {}\n#if A\na();\n#endif\n#if 0\nb();\n#endif\n})",
		"{\n#pragma omp simd\nfor (;;) {} a(); }"},
	{"#if across arguments", "#define F(a, b) g(a)\nF(1\n#if A\n, 2\n#endif\n);", "F(1, 2);"},
	{"decided branches", "#ifndef USE_GPU\na;\n#elif DIMS == 3\nb;\n#else\nc;\n#endif\n#if X\nd;\n#else\ne;\n#endif",
		"b; d; e;"},
	{"own switch", "#define FAST 0\n#if FAST\na;\n#else\nb;\n#endif", "b;"},
	{"default switch", "#ifndef FAST\n#define FAST 0\n#endif\n#if FAST\na;\n#endif\nb = FAST;", "a; b = 0;"},
	{"default against -D", "#ifndef DIMS\n#define DIMS 2\n#endif\na = DIMS;", "a = 3;"},
	{"GPU's definition", "#define D __device__\n#if A\n#define Q inline\n#else\n#define Q D\n#endif\nQ int f();",
		"__device__ int f();"},
	{"definition that is not empty", "#if !A\n#define W()\n#else\n#define W() w()\n#endif\nW();", "w();"},
	{"definition of the same branch", "#if A\n#define N 1\na = N;\n#else\nb = N;\n#define N 2\nc = N;\n#endif\nd = N;",
		"a = 1; b = N; c = 2; d = N;"},
	{"port", "#ifdef _WIN32\n#define pause Sleep\n#endif\npause(1);", "pause(1);"},
	{"keyword for an old compiler", "#if OLD < 2\n#define constexpr\n#endif\nconstexpr int n = 1;", "constexpr int n = 1;"},
	{"GPU's head", "#ifndef USE_GPU\nfor (;;) {\n#else\nif (i < n) {\n#endif\nf(); }", "if (i < n) { f(); }"},
	{"alternative heads", "#ifdef SERIAL\na(); for (;;)\n#else\nif (i < n)\n#endif\nf();", "a(); if (i < n) f();"},
	{"alternative blocks", "#ifdef SERIAL\nfor (;;) { a();\n#else\nif (i < n) {\n#endif\nf(); }",
		"for (;;) { a(); } if (i < n) { f(); }"},
	{"alternative launches", "#ifdef ON_SYCL\nq(n, [=] {\n#if A\na();\n#endif\n#else\nrun([=] {\n#endif\nf(); });",
		"run([=] { f(); });"},
	{"alternative lambdas", "run(n,\n#if A\n[=](T t) { a();\n#else\n[=] { b();\n#endif\nf(); });",
		"run(n, [=] { b(); f(); });"},
	{"definition that keeps its argument",
		"#ifndef DEBUG\n#define A(x) (void)0\n#else\n#define A(x) g(x)\n#endif\nA(f());", "g(f());"},
	{"harmful expansion", "#define BAD(x) = = ? x\n#define N 2\nvoid f() {\nBAD(N);\ng(N);\n}",
		"void f() { BAD(2); g(2); }"},
}

var fortranExpansions = []expansionCase{
	{"type and constant", "#define REAL_T real(8) /* wide */\n#define N 4\nREAL_T :: a(N), n ! N",
		"real(8) :: a(4), n"},
	{"statements", "#define SWAP(a, b) t = a; a = b; b = t\nSWAP(x(i, j), & ! first\n & y)",
		"t = x(i, j); x(i, j) = y; y = t"},
	{"directive", "#define LOOP(n) !$acc parallel loop collapse(n)\nLOOP(2)\ndo i = 1, n\nend do",
		"!$acc parallel loop collapse(2)\ndo i = 1, n\nend do"},
	{"clauses", "#define HAVE(x) present(x)\n!$acc kernels &\n!$acc HAVE(a)\na = 1\n!$acc end kernels",
		"!$acc kernels present(a)\na = 1\n!$acc end kernels"},
	{"sentinel", "#if A\n#define ACC !!\n#else\n#define ACC !$acc\n#endif\nACC wait", "!$acc wait"},
	{"offloading form", "#if A\n#define ON target\n#else\n#define ON parallel\n#endif\n!$omp ON", "!$omp target"},
	{"traditional pasting", "#define D(x) x/**/_d\ncall f(D(a), 'D(a)')", "call f(a_d, 'D(a)')"},
	{"fixed form", "#define N 4\nC     N (\n      x = N +\n     &  N", "x = 4 + 4"},
	{"decided branch", "call f(a, &\n#ifndef USE_GPU\n b)\n#else\n b_d)\n#endif", "call f(a, b_d)"},
	{"fypp values", "#:set K = 'dp'\n#:set M = 1\n#:set M = 2\nx = f_${K}$_${K}$(${M}$)", "x = f_dp_dp(${M}$)"},
	{"fypp calls", "#:def up(v)\n!$acc update self(${v}$)\n#:enddef\n@:up(a(1, :))\n$:up('b')\n$:up(c)",
		"!$acc update self(${v}$)\n!$acc update self(a(1, :))\n!$acc update self(b)\nup(c)"},
}

func TestExpansionGivesThePlainForm(t *testing.T) {
	for language, cases := range map[Language][]expansionCase{CPP: cppExpansions, Fortran: fortranExpansions} {
		for _, c := range cases {
			t.Run(string(language)+"/"+c.name, func(t *testing.T) {
				tree, want := expanded(t, c.code, language), Dump(parsed(t, c.plain, language).Root)
				if got := Dump(tree.Root); got != want || len(tree.Unparsed) > 0 {
					t.Errorf("unparsed %v\ngot  %s\nwant %s", tree.Unparsed, got, want)
				}
			})
		}
	}
}

func TestMacrosOfHeaders(t *testing.T) {
	near := "#ifndef NEAR_H\n#define NEAR_H\n#define A 1\n#define GONE 1\n#undef GONE\n" +
		"#ifndef B\n#define B 5\n#endif\n#ifdef USE_GPU\n#define C(x) x + B\n#else\n#define C(x) 0\n#endif\n#endif"
	far := "#define A 2\n#define B 6\n#define OWN 1\n#define gpuMalloc other"
	tree := expanded(t, "#define OWN 9\nf(A, GONE, C(a), OWN, gpuMalloc);", CPP, near, far)
	if got, want := Dump(tree.Root), "(File (Call f 1 GONE (Binary + a 6) 9 gpuMalloc))"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestExpansionKeepsTheUsersPlaces(t *testing.T) {
	code := "#define N 8\n#define PUT(a, v) a[0] = v\n#if 0\nx;\n#endif\nPUT(out,\n  in + N);\ny = N;\n? ?"
	tree := expanded(t, code, CPP)
	var got []string
	for _, n := range tree.Nodes {
		if n.Is(Assign, Binary, Name, Literal) {
			got = append(got, fmt.Sprintf("%s %d %q %v", n.Text, n.Line(), n.Source(), n.Has(Expanded)))
		}
	}
	want := []string{`= 6 "PUT(out,\n  in + N)" true`, `out 6 "out" false`, `0 6 "PUT(out,\n  in + N)" true`,
		`+ 7 "in + N" false`, `in 7 "in" false`, `8 7 "N" true`, `= 8 "y = N" false`, `y 8 "y" false`, `8 8 "N" true`}
	if !slices.Equal(got, want) || !slices.Equal(tree.Unparsed, []Lines{{9, 9}}) || len(tree.Branches) > 0 {
		t.Errorf("unparsed %v, branches %v, nodes:\n%s", tree.Unparsed, tree.Branches, strings.Join(got, "\n"))
	}
}

func TestNothingToExpand(t *testing.T) {
	tree := parsed(t, "#define N 1\n#if A\nf(\"N\"); // N\n#endif", CPP)
	if same, err := tree.Expand(gpuBuild); same != tree || err != nil {
		t.Errorf("got another tree, or the error %v", err)
	}
}

func TestInvocationsPastTheLimitsStay(t *testing.T) {
	for name, step := range map[string]string{
		"depth":         "#define M%[1]d(x) M%[2]d(x)\n",
		"tokens":        "#define M%[1]d(x) M%[2]d(x) + M%[2]d(x)\n",
		"pasted name":   "#define M%[1]d(x) M%[2]d(x ## x)\n",
		"empty results": "#define M%[1]d(x) M%[2]d() M%[2]d()\n",
	} {
		levels := 40
		if name == "depth" {
			levels = maxMacroDepth + 1
		}
		code := "#define N 1\n#define M0(x) x\n"
		for i := range levels {
			code += fmt.Sprintf(step, i+1, i)
		}
		tree := expanded(t, code+fmt.Sprintf("f(M%d(a), N);", levels), CPP)
		if got, want := Dump(tree.Root), fmt.Sprintf("(File (Call f (Call M%d a) 1))", levels); got != want {
			t.Errorf("%s: got %.200s", name, got)
		}
	}
}

func checkExpands(t *testing.T, source string, language Language) {
	original, err := Parse(source, language, someMacros)
	var tree *Tree
	if err == nil {
		build := gpuBuild
		build.Headers = []MacroTable{original.Exported(build)}
		tree, err = original.Expand(build)
	}
	if errors.Is(err, ErrTooComplex) {
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	checkMapped(t, tree, original)
}

func FuzzExpand(f *testing.F) {
	for _, c := range slices.Concat(cppExpansions, fortranExpansions) {
		f.Add(c.code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		checkExpands(t, code, CPP)
		checkExpands(t, code, Fortran)
	})
}

func TestExpanderSurvivesTokenSoup(t *testing.T) {
	words := strings.Split("(|)|(|)|,|;|{|}|#|##|A|B|F|F(|x|x|&|\n|\"omp for\"|_Pragma|__VA_ARGS__|"+
		"__VA_OPT__(|!$acc|${x}$|\n#else\n|\n#endif\n|"+
		"\n#define A|\n#define B|\n#define F(x)|\n#define F(x, ...)|\n#undef A\n|\n#if A\n|\n#if 0\n|"+
		"\n#pragma omp for|\n#:set x = 1\n|\n#:def F(x)\n|\n#:enddef\n|\n@:F(", "|")
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		var code strings.Builder
		for range 1 + random.IntN(24) {
			code.WriteString(words[random.IntN(len(words))] + " ")
		}
		checkExpands(t, code.String(), CPP)
		checkExpands(t, code.String(), Fortran)
	}
}

func TestOnlyTheFirstInstancesOfALargeTemplateAreExpanded(t *testing.T) {
	body := strings.Repeat("x[0] = x[1] + x[2]; ", largeTemplate/10)
	code := "#define INSTANCE(T) template <> void fill<T>(T* x) { " + body + "}\n" +
		"INSTANCE(int)\nINSTANCE(long)\nINSTANCE(float)\nvoid last() {}\n"
	tree, functions := expanded(t, code, CPP), 0
	for _, n := range tree.Nodes {
		if n.Is(Func) {
			functions++
		}
	}
	if functions != maxInstances+1 || len(tree.Unparsed) > 0 {
		t.Errorf("%d functions and the unparsed lines %v", functions, tree.Unparsed)
	}
}
