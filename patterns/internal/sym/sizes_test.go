package sym_test

import (
	"testing"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/lower"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// probed lowers statements in a kernel, and returns the call of probe among them.
func probed(t *testing.T, statements string) (*sym.Algebra, *ir.Value) {
	t.Helper()
	text := "template <class Index> __global__ void k(int n, int m, int64_t big, Index chosen, other_t hidden, int " +
		"nbytes) {" +
		statements + "}"
	settings := sema.Context{Model: model.Builtin()}
	tree, err := syntax.Scan(text, syntax.CPP).Parse(t.Context(), settings.Build(syntax.CPP))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range lower.File(sema.New(tree, settings), lower.Whole) {
		for call := range f.All(ir.Call) {
			if call.Text == "probe" {
				return sym.New(f), call
			}
		}
	}
	t.Fatalf("no probe in %q", statements)
	return nil, nil
}

func argument(t *testing.T, expression string) (*sym.Algebra, *ir.Value) {
	t.Helper()
	a, call := probed(t, "probe("+expression+");")
	return a, call.Arg(0)
}

func TestGrowth(t *testing.T) {
	for expression, want := range map[string]int{
		"4 * threadIdx.x": 0, "n % 32": 0, "min(n, 256)": 0, "blockIdx.x * blockDim.x + threadIdx.x": 1, "n / m * m": 1,
		"n * m": 2, "(n + 1) * m * blockIdx.x": 3,
	} {
		if a, v := argument(t, expression); a.Growth(a.Poly(v)) != want {
			t.Errorf("%s: growth %d, want %d", expression, a.Growth(a.Poly(v)), want)
		}
	}
}

func TestWidth(t *testing.T) {
	for expression, want := range map[string]sym.Width{
		"n * m": sym.Narrow, "n << big": sym.Narrow, "int(big)": sym.Narrow, "n * hidden": sym.UnknownWidth,
		"n * chosen": sym.Chosen, "hidden * big": sym.Wide, "n * sizeof(int)": sym.Wide, "n * 0.5f": sym.NoInteger,
	} {
		if a, v := argument(t, expression); a.Width(v) != want {
			t.Errorf("%s: width %d, want %d", expression, a.Width(v), want)
		}
	}
}

func TestMeasure(t *testing.T) {
	for expression, want := range map[string]sym.Unit{
		"n * sizeof(float)": sym.Bytes, "nbytes + 8": sym.Bytes, "n * m": sym.Elements, "v.size()": sym.Elements,
		"num_cells": sym.Elements, "room()": sym.UnknownUnit, "big": sym.UnknownUnit,
	} {
		if a, v := argument(t, expression); a.Measure(v).Unit != want {
			t.Errorf("%s: unit %d, want %d", expression, a.Measure(v).Unit, want)
		}
	}
}

func TestQuotientOf(t *testing.T) {
	for expression, up := range map[string]bool{
		"(n + 255) / 256": true, "(n + m - 1) / m": true, "(n - 1) / m + 1": true, "(n + 255) >> 8": true,
		"n / m + (n % m != 0)": true, "ceil(n / float(m))": true, "min(ceil_div(n, m), 64)": true,
		"n / 256": false, "n >> 8": false, "ceil(n / m)": false,
	} {
		a, call := probed(t, "probe("+expression+", n);")
		if q := a.QuotientOf(call.Arg(0)); q.Up != up || !q.Count.Equal(a.Poly(call.Arg(1))) {
			t.Errorf("%s: up %v of %s, want %v of n", expression, q.Up, q.Count, up)
		}
	}
}

func TestBounds(t *testing.T) {
	for condition, want := range map[string]bool{
		"i < n": true, "!(n <= i)": true, "i / m < n": true, "inside(i)": true, "threadIdx.x == 0": true,
		"i > 0": false, "i % m == 0": false, "threadIdx.x < 32": false, "m < n": false, "!(i >= n && m > 3)": false,
	} {
		a, call := probed(t, "int i = blockIdx.x * blockDim.x + threadIdx.x; if ("+condition+") probe(2 * i + m);")
		positions := a.Positions(a.Poly(call.Arg(0)))
		if len(positions) != 1 || !positions[0].Whole || len(a.Bounds(positions[0], call.Guard)) > 0 != want {
			t.Errorf("%s: positions %v, want one whose being bounded is %v", condition, positions, want)
		}
	}
}

func TestProve(t *testing.T) {
	for statements, want := range map[string]bool{
		"if (n < m) probe(n + 1, m + 1);": true, "probe(n % m, m);": true, "probe(threadIdx.x, blockDim.x);": true,
		"probe(n, (n + 8) / 8 * 8);": true, "if (n <= m) probe(n, m);": false, "probe(n, n / 8 * 8);": false,
	} {
		if a, call := probed(t, statements); a.Below(a.Poly(call.Arg(0)), a.Poly(call.Arg(1)), call.Guard) != want {
			t.Errorf("%s: want the proof of first < second to be %v", statements, want)
		}
	}
}
