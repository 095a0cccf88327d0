package syntax

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

type cppTestMacros map[string]MacroKind

func (m cppTestMacros) MacroKind(name string) MacroKind { return m[name] }

var someMacros = cppTestMacros{
	"__global__": QualifierMacro, "__device__": QualifierMacro, "__launch_bounds__": QualifierMacro,
	"GO_LAMBDA": LambdaMacro, "RUN_LAMBDA": LambdaMacro, "TERMS": SpliceMacro, "LIST": ListMacro, "EACH": LoopMacro,
}

// Each text must parse whole, and its dump must hold the wanted part.
var cppCases = []struct{ name, code, want string }{
	{"element set to zero", "void f() { a(i) = 0; }", "(Assign = (Call a i) 0)"},
	{"element set to zero in a paste", "a(i, j) = 0;", "(Assign = (Call a i j) 0)"},
	{"pure virtual", "struct S { virtual void f() = 0; };", "(Func f (List (Attr virtual))"},
	{"comparisons", "void f() { if (a < 3 || b > (n - 1)) g(); }", "(Binary || (Binary < a 3) (Binary > b (Binary - n 1)))"},
	{"range test in brackets", "void f() { bool in = (x < h && y >= 0); }", "(Binary && (Binary < x h) (Binary >= y 0))"},
	{"shift and assign", "void f() { a >>= 1; }", "(Assign >>= a 1)"},
	{"limit from a template", "void f() { if (i < size<1>(t)) g(); }", "(Binary < i (Call (Name size 1) t))"},
	{"comparison with a negative", "void f() { if (y < d && x > -1) g(); }", "(Binary && (Binary < y d) (Binary > x"},
	{"qualified comparison", "void f() { q = (N::a < b && c > (d)); }", "(Binary && (Binary < N::a b) (Binary > c d))"},
	{"condition as a template argument", "void f() { std::conditional_t<A && B, int, long> x; }", "(Var x _ _)"},
	{"element in brackets", "void f() { q = p > (s[1]) && r; }", "(Binary && (Binary > p (Index s 1)) r)"},
	{"call in brackets", "void f() { q = (std::sin(p)) - c; }", "(Binary - (Call std::sin p) c)"},
	{"shifted limit", "void f() { if (j < k >> 4) { g(); } }", "(Binary < j (Binary >> k 4))"},
	{"comparison with a pointee", "void f() { if (i<n && x>*m) g(); }", "(Binary && (Binary < i n) (Binary > x (Unary * m)))"},
	{"template call", "void f() { g<A, B>(x); }", "(Call (Name g (Type A) (Type B)) x)"},
	{"typename in an expression", "void f() { g(typename V::space{}, x); }", "(Call g (Call V::space) x)"},
	{"operator by name", "void f() { this->operator() (1); }", "(Call (Member operator() this) 1)"},
	{"specialised operator", "template <> int S::operator()<int>(int x) { return x; }", "(Func S::operator()"},
	{"global base", "class T : public ::base::Test { int x; };", "(Var x _ _)"},
	{"unnamed default", "template <class T, enable_if_t<ok<T>()>* = nullptr> void f(T x) {}", "(Func f"},
	{"macro as template parameter", "template <class T, ENABLE_IF(a<T>() or b)> void f(T x) {}", "(Func f"},
	{"short unknown qualifier", "DI T f(T x) { return x; }", "(Func f (List (Attr DI)) _ (Type T)"},
	{"unknown qualifiers in a row", "LIB_KERNEL __launch_bounds__(64) void f(int* LIB_NOALIAS p) {}", "(Attr LIB_KERNEL) (Attr __launch_bounds__ 64)"},
	{"upper-case type", "REAL const x = 1; static REAL f(REAL y) { return y; }", "(Func f (List (Attr static)) _ (Type REAL)"},
	{"qualifier defined in the text", "#define dev __device__ inline\ndev int f() { return 1; }", "(Func f (List (Attr dev))"},
	{"macro with no semicolon", "void f() {\n SYNC_ALL\n x = 1;\n}", "(Block SYNC_ALL (Assign = x 1))"},
	{"types given to a macro", "BIND_ALL(unsigned long, View<int, X>, +)\nvoid f() {}", "(Call BIND_ALL unsigned long View<int, X> +)"},
	{"launch in a macro", "void f() { DISPATCH(t, \"f\",\n k<A, B><<<g, b>>>(x););}", "(MacroBlock DISPATCH (List t \"f\") (Block (Launch"},
	{"statements as arguments", "void f() { EXPAND( , a = 1; , b = 2; ) }", "(Assign = a 1) (Assign = b 2)"},
	{"lambda macro", "run(n, GO_LAMBDA(int i) { a[i] = 1; });", "(Lambda (List (Attr GO_LAMBDA)) (List (Capture = _))"},
	{"macro named like a lambda", "RUN_LAMBDA(n, i, { a[i] = 1; });", "(MacroBlock RUN_LAMBDA (List n i)"},
	{"several bodies", "RUN_ALL(x, { a = 1; }, y, { b = 1; });", "(List x y) (Block (Block (Assign = a 1)) (Block (Assign = b 1)))"},
	{"pragma in a macro", "OFFLOAD(\"omp target teams loop\")\nfor (;;) {}", "(Directive omp target teams loop _ (For"},
	{"format macro", `void f() { printf("%" PRId64 "\n", n); }`, "(Call printf"},
	{"array of pointers", "void f() { p = new T*[n]; }", "(New (Type T) _ n _)"},
	{"decltype as a cast", "void f() { x = decltype(n){0}; }", "(Assign = x (Call decltype(n) 0))"},
	{"pointer in brackets", "void f() { int* q(p); }", "(Var q* _ (InitList p))"},
	{"fields with values", "struct S { int a = 0, b = 1; S() {}; };", "(Var a _ _) (Var b _ 1)"},
	{"capture in braces", "auto l = [p{q}] {};", "(Capture p q)"},
	{"switch with a declaration", "switch (int k = f(); k) {}", "(Var k _ (Call f))"},
	{"cut template head", "class U>\nvoid f(U x) {}", "(Func f"},
	{"cut parameters", "int n, float* p) { p[0] = n; }", "(Var p* _ _)"},
	{"cut arguments", "n, GO_LAMBDA(int i) { a[i] = 1; });", "(Call _ n (Lambda"},
	{"cut block", "a = 1; } else { b = 2;", "(If _ _ (Block (Assign = a 1)) (Block (Assign = b 2)))"},
	{"branches that each open a block", "void f() {\n#if A\nif (a) { x();\n#else\nif (b) { y();\n#endif\n}\n}", "(If _ b (Block (Call y)) _)"},
	{"blocks closed in a macro", "void f() { for (;;) { for (;;) { x(); TERMS(}, }) y(); }", "(Call x))))) (Call y)"},
	{"friends", "struct S { CHECK_TYPES; friend class A<B<T>, C>; constexpr friend bool f(S) { return 1; } int x; };", "(Var x _ _)"},
	{"macros before special members", "struct S { LIB_FN S(int n) : x(n) {} LIB_FN operator const int*() { return 0; } };", "(Func operatorconstint* (List (Attr LIB_FN))"},
	{"tag and list as arguments", "void f() { run(L<O<a, b>, O<c, d>, O<e, f, g, h>>{}, {x, y, z}, n, [=] __device__ (long i) {}); }", "(InitList x y z) n (Lambda"},
	{"macro after a lambda's head", "void f() { run([=](int i) BOUNDS(8, 8) { g(); }); }", "(Block (Call g))"},
	{"empty argument", "void f() { r = ANY_OF(a, , +c); }", "(Call ANY_OF a (Unary + c))"},
	{"pointer to an array", "void f() { real_t (*p)[N] = (real_t (*)[N])(buffer + 4); }", "(Var p* _ (Cast"},
	{"pointers to arrays", "void f() { int (*p)[4], (*q)[4]; }", "(Var p* _ _) (Var q* _ _)"},
	{"macro as a result type", "template <class T> static RESULT(T, n) f(const V<T>& x) { return x; }", "(Type RESULT(T, n))"},
	{"long words that are no names", "auto s = R\"boundary(\")boundary\"; static_assert(1); unsigned c = '\\U0001F600', d = 1.e10000f; thread_local uintptr_t p;", "(Attr thread_local)"},
	{"element that is called", "run([=](int b, int i) { p[b](i, j) = w[b](i, j); });", "(Assign = (Call (Index p b) i j) (Call (Index w b) i j))"},
	{"spaces in an operator's name", "struct S { void operator ( ) (int i) const { f(); } };", "(Func operator()"},
	{"structured binding", "auto& [a, b] = f();", "(Call f) (List a b))"},
	{"inherited call operator", "struct A : B { using B::operator(); int f() { return g(); } };", "(Return (Call g))"},
	{"binding in a loop", "for (auto [k, v] : m) {}", "(List k v))"},
	{"template defaults", "template <class T = float, int N = 4> void f() {}", "(Type T (Type float)) (Decl _ (Type int) (Var N _ 4))"},
	{"const after the type", "void f(float const* p, volatile int* q);", "(Decl (List (Attr const)) (Type float) (Var p* _ _)) (Decl (List (Attr volatile))"},
	{"dynamic shared memory", "extern __device__ float s[];", "(List (Attr __device__) (Attr extern))"},
	{"extern after a qualifier", "__device__ extern float s[];", "(List (Attr __device__) (Attr extern))"},
	{"init-captures", "auto l = [n = m + 1, &r = s] {};", "(Capture n (Binary + m 1)) (Capture r s)"},
	{"mutable field", "struct S { mutable int n; };", "(Attr mutable)"},
	{"assembly", `__asm__ __volatile__("op" : "=r"(a[0]) : [b] "l"(p + 1) : "memory"); asm("bar" :::);`,
		`(Other asm "op" (Keyword =r (Index a 0)) (Keyword l (Binary + p 1)) "memory") (Other asm "bar")`},
	{"attributes", "enum class [[nodiscard]] E { a }; int t[2] __attribute__((aligned(8))) = {0};", "(Var t (List 2) (InitList 0))"},
	{"sum that looks like a cast", "void f() { x = s[(a) + 33 * (j)]; }", "(Binary + a (Binary * 33 j))"},
	{"difference that looks like a cast", "void f() { x = s[(row) - 2 * j]; }", "(Binary - row (Binary * 2 j))"},
	{"cast of a negative number", "void f() { x = (index_t)-k * j; }", "(Cast (Type index_t) (Unary - k))"},
	{"names in parentheses", "void f(const int (i), T &(sum)) {}", "(Var i _ _)"},
	{"functional cast", "x = (long(i) + 1) * n;", "(Binary + (Cast (Type long) i) 1)"},
	{"pointer to a member", "(this->*run)(a.*b);", "(Call (Member run this) (Member b a))"},
	{"template with no arguments", "x = p.template find(i);", "(Call (Member find p) i)"},
	{"pointer in brackets", "void f() { a::T<U> const* p(q + 2 * i); }", "(Var p* _ (InitList (Binary + q (Binary * 2 i))))"},
	{"test with a title", "namespace n { TEST_CASE(\"a\", \"b\") { f(); } }", "(Func TEST_CASE"},
	{"callee in brackets", "void f() { (a::g<T, U>)(x, y); }", "(Call (Name a::g (Type T) (Type U)) x y)"},
	{"open do", "void f(int n) { do { g(n);", "(Func f"},
	{"reference in brackets", "void f() { const a::T& r(p->q); return m & g(x); }", "(InitList (Member q p)))) (Return (Binary & m (Call g x)))"},
	{"qualifier after an operator", "struct S { int operator() __device__(int i) { return i; } };", "(Func operator() (List (Attr __device__)) _ (Type int) (List (Decl"},
	{"calling convention", "status_t LIB_CALL f(int n) {}", "(Func f (List (Attr LIB_CALL)) _ (Type status_t)"},
	{"spare semicolon at the end", "namespace a {\nvoid f() { g(); }\n};\n", "(Call g)"},
	{"instantiation at the end", "void f() {}\ntemplate class A<double>;", "(Func f"},
	{"several names in a using", "void f() { using a::b, a::c; g(); }", "(Use a::b) (Call g)"},
	{"deleted through a cast", "void f() { delete[] (char*)p; delete[] (q); }", "(Delete p) (Delete q)"},
	{"complex numbers of C", "void f() { float _Complex* z = g(); }", "(Var z* _ (Call g))"},
	{"destructor with arguments", "namespace n { template <class T> A<T>::~A<T>() { g(); } }", "(Block (Call g))"},
	{"member pointer's type", "void f(int A::* p) { g(); }", "(Var p* _ _)"},
	{"keyword given to a macro", "void f() { x = Tensor_(new)(s); }", "(Call (Call Tensor_ new) s)"},
	{"dead branch", "#if 0\nnot code (\n#endif\nx = 1;", "(File (Assign = x 1))"},
}

func TestCPPFrontEnd(t *testing.T) {
	for _, c := range cppCases {
		t.Run(c.name, func(t *testing.T) {
			tree, err := Parse(c.code, CPP, someMacros)
			if err != nil {
				t.Fatal(err)
			}
			if got := Dump(tree.Root); !strings.Contains(got, c.want) || len(tree.Unparsed) > 0 {
				t.Errorf("got %s, unparsed %v\nwant a tree with %s", got, tree.Unparsed, c.want)
			}
		})
	}
}

func TestCPPFlags(t *testing.T) {
	for _, c := range []struct {
		with, without string
		flag          Flags
	}{
		{"union U { int a; };", "struct U { int a; };", Union},
		{"f([=](int i) mutable {});", "f([=](int i) {});", Mutable},
		{"using namespace a::b;", "using a::b;", WholeNamespace},
		{"void f(T* const p);", "void f(T const* p, T* const* q);", ConstPointer},
		{"p = (volatile float*)s;", "p = (float*)s;", Volatile},
		{"View<const float*> v;", "View<float*> v;", Const},
	} {
		for code, want := range map[string]bool{c.with: true, c.without: false} {
			tree, err := Parse(code, CPP, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got := slices.ContainsFunc(tree.Nodes, func(n *Node) bool { return n.Has(c.flag) }); got != want {
				t.Errorf("%s: flag set = %v", code, got)
			}
		}
	}
}

func TestCPPReportsWhatItCannotRead(t *testing.T) {
	tree, err := Parse("int a;\nvoid f() { x = = ? 3; }\nint b;\n", CPP, nil)
	if err != nil {
		t.Fatal(err)
	}
	if len(tree.Unparsed) != 1 || tree.Unparsed[0] != (Lines{2, 2}) {
		t.Errorf("unparsed = %v, want line 2", tree.Unparsed)
	}
}

// FuzzCPP checks that no text makes the front end panic or give a node that lies outside it.
func FuzzCPP(f *testing.F) {
	for _, c := range cppCases {
		f.Add(c.code)
	}
	f.Add("EACH(i, n) TERMS(a;, b;) LIST(1, 2) R\"x(\n#pragma acc loop\n/* */ '\\")
	f.Add("#define A(x) f(x ## 1, #x)\nauto g() -> T<1>;\n#if 0\nstatic_assert(a);\n#endif")
	f.Fuzz(func(t *testing.T, code string) { checkSound(t, code, CPP) })
}

// Random runs of the tokens that the pre-pass reacts to reach its corners far sooner than random bytes.
func TestCPPSurvivesTokenSoup(t *testing.T) {
	words := strings.Split(`( ) ( ) { } [ ] < > <<< >>> , , ; : :: = * & || 0 x T A_B DI GO_LAMBDA TERMS LIST EACH __device__ "omp " omp `+
		"_Pragma operator template typename struct friend extern new decltype static_assert const int for public \n \n#if_0\n \n#if_A\n \n#else\n \n#endif\n \n#define\t ## ->", " ")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var code strings.Builder
		for range 1 + random.IntN(14) {
			code.WriteString(strings.Replace(words[random.IntN(len(words))], "#if_", "#if ", 1) + " "[:random.IntN(2)])
		}
		checkSound(t, code.String(), CPP)
	}
}
