package syntax

import (
	"strings"
	"testing"
)

// Each case spells the code of its plain form in another way, and must give the same tree.
func TestFortranSpellings(t *testing.T) {
	for _, c := range []struct{ name, source, plain string }{
		{"upper case", "DO I = 1, N\nA(I) = .TRUE._LK\nENDDO", "do i = 1, n\na(i) = .true.\nend do"},
		{"fixed form", "C a comment\n      DO 10 I = 1,\n     $  N\n      A(I) = 0\n   10 CONTINUE", "do i = 1, n\na(i) = 0\nend do"},
		{"indented fixed form", "  C x\n        A = 1 +\n       1 2", "a = 1 + 2"},
		{"card numbers", "C x\n      A = 1" + strings.Repeat(" ", 61) + "SUB00010", "a = 1"},
		{"tab form", "C x\n\ta = 1 +\n\t1 2", "a = 1 + 2"},
		{"fixed directive", "C$ACC UPDATE\nC$ACC1 SELF(A)", "!$acc update self(a)"},
		{"ampersands in column 6", "c1 = [ &\n     & 1, &\n     & 2, &\n     & 3]", "c1 = [1, 2, 3]"},
		{"joined words", "!$omp paralleldo\ndo\nend do\n!$omp endparalleldo", "!$omp parallel do\ndo\nend do"},
		{"conditional line", "!$ a = 1", "a = 1"},
		{"C comment", "/* one\n two */\na = 1", "a = 1"},
		{"two tails", "call f(a, &\n#if X\n b)\n#else\n c, &\n d)\n#endif\ne = 1", "call f(a, b)\ne = 1"},
		{"two heads", "#if X\ncall f(a, &\n#else\ncall g(b, &\n#endif\n c)", "call f(a, c)"},
		{"two items", "call f(a, &\n#if X\n b, &\n#else\n c, &\n#endif\n d)", "call f(a, b, c, d)"},
		{"two openings", "#if X\ndo i = 1, n\n#else\ndo i = 1, m\n#endif\na = 1\nend do\nb = 1",
			"do i = 1, n\ndo i = 1, m\nend do\na = 1\nend do\nb = 1"},
		{"fallback first", "#ifndef X\nif (p) then\n#else\nif (q) then\n#endif\na = 1\nend if\nb = 1",
			"if (p) then\nend if\nif (q) then\na = 1\nend if\nb = 1"},
		{"forall after an if", "if (p) forall (i = 1:n) a(i) = 0\nb = 1", "if (p) then\nforall (i = 1:n) a(i) = 0\nend if\nb = 1"},
		{"two ends", "do\ndo\n#if X\nend do\n#else\nend do\n#endif\na = 1\nend do", "do\ndo\nend do\na = 1\nend do"},
		{"fypp", "#:set a = [1, &\n 2]\n#:if d > 0\n${indent}$ a = 1\n#:endif\n@:check(a)", "a = 1\ncheck(a)"},
		{"twin regions", "!$omp target data\n!$acc data\n!$omp target data\n!$acc end data\n!$omp end target data\na = 1\n!$omp end target data",
			"!$omp target data\n!$acc data\n!$omp target data\n!$omp end target data\n!$acc end data\na = 1\n!$omp end target data"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got, want := dumpOfText(t, c.source, Fortran), dumpOfText(t, c.plain, Fortran); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestFortranTrees(t *testing.T) {
	for source, want := range map[string]string{
		"a = int(z'FF')":                        "(Assign = a (Call int z'ff'))",
		"REAL_T a(n)":                           "(Decl _ (Type real_t) (Var a (List n) _))",
		"parameter (n = 1)":                     "(Decl (List (Attr parameter)) _ (Var n _ 1))",
		"type, extends(b) :: t\nend type":       "(Class t _ (List (Type b)) (Block))",
		"CHECK(call f(a))":                      "(Call check (Call f a))",
		"a = 1\nelse\na = 2\nend if":            "(If _ _ (Block (Assign = a 1)) (Block (Assign = a 2)))",
		"call k<<<g, b>>>(a)":                   "(Launch k (List g b) a)",
		"!$acc update self(a(:, 1:n:2), /blk/)": "(Directive acc update (List (Clause self (Call a (Range _ _ _) (Range 1 n 2)) (Other common))) _)",
		"!$acc loop\n!$omp MACRO\ndo\nend do":   "(Directive omp macro _ _) (Directive acc loop _ (While _ (Block)))",
		"!$acc atomic capture\na = n\nn = 1\n!$acc end atomic": "(Directive acc atomic (List (Clause capture)) " +
			"(Block (Assign = a n) (Assign = n 1)))",
	} {
		if got := dumpOfText(t, source, Fortran); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", source, got, want)
		}
	}
}

func TestPragmaExpressions(t *testing.T) {
	got := dumpOfText(t, "#pragma omp target update to(a[0:(size_t)n]) device(p ? 1 : 0)\n", CPP)
	want := "(Directive omp target update (List (Clause to (Index a (Range 0 (Cast (Type size_t) n) _))) (Clause device (Ternary p 1 0))) _)"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestNamedLoop(t *testing.T) {
	tree, err := Parse("rows: do j = 1, m\ndo i = 1, n\ncycle ROWS\nexit\nend do\nend do rows", Fortran, nil)
	if err != nil {
		t.Fatal(err)
	}
	outer := tree.Root.Kid(0)
	jumps := outer.Body().Kid(0).Body()
	if jumps.Kid(0).NamedLoop() != outer || jumps.Kid(1).NamedLoop() != nil {
		t.Errorf("cycle goes to %s, exit to %s", Dump(jumps.Kid(0).NamedLoop()), Dump(jumps.Kid(1).NamedLoop()))
	}
}

func FuzzFortran(f *testing.F) {
	f.Add("module m\ntype, extends(b) :: t\nreal(8), pointer :: a(:,:) => null()\nend type\ncontains\npure function f(x) result(y)\nend\nend module")
	f.Add("o: do concurrent (i=1:n, j=1:m)\nif (a) then\ncycle o\nelse if (b) then\nwhere (c) d = (/ 1, 2 /)\nelse\nend if\nend do")
	f.Add("#if A\ncall k<<<1,2>>>(a, &\n#else\ndo 10 i = 1, 2\n#endif\n'x&\n&y')\n10 continue\nselect case (i)\ncase (1:)\nend select")
	f.Add("C c\n      parameter (n=1)\n     & use, intrinsic :: a\n${i}$ forall (i=1:2) a = z'f'\nassociate (a => b)\nblock\nend block")
	f.Fuzz(func(t *testing.T, source string) {
		Detect(source)
		checkSound(t, source, Fortran)
	})
}

func FuzzDirective(f *testing.F) {
	f.Add("acc parallel loop collapse(2) reduction(+:s) copy(a(1:n,:), b[0:n]) async(q ? 1 : 2)")
	f.Add("omp target teams distribute parallel do map(always, to: p->a[:(int)n]) nowait")
	f.Add("cuf kernel do(2) <<<*, (32,4), stream=s>>>")
	f.Fuzz(func(t *testing.T, text string) {
		checkSound(t, "!$"+text+"\ndo i = 1, n\nend do\n!$acc end parallel\n!$omp end do nowait", Fortran)
		checkSound(t, "#pragma "+text+"\nfor (;;) {}", CPP)
	})
}
