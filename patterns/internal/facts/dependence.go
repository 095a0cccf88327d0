package facts

import (
	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Level says among which threads a value may differ.
type Level uint8

// The levels, from the most uniform.
const (
	Uniform Level = iota
	PerBlock
	PerWarp
	PerThread
)

// Dependence says how a value varies over the threads of a kernel.
type Dependence struct {
	Level Level
	// Axes are the launch indices that the value is computed from.
	Axes Axes
	// Lanes is set when it surely differs within a warp, as threadIdx.y and threadIdx.x / width need not.
	Lanes bool
	// Loaded is set when the value was read from memory at a varying place, so that threads may get equal ones.
	Loaded bool
	// Open is set when it also hangs on a parameter of a device function, which may vary or not.
	Open bool

	// sure: it varies by arithmetic on a launch index, not just through a callee or a branch that may even it out.
	sure bool
	// serial: it changes as a thread steps through a loop of its own.
	serial bool
	// listed: it is one of several entries that a thread reads from a table, such as its neighbours.
	listed bool
	// binned: it is a real number rounded to an integer, such as a particle's cell.
	binned bool
	// claimed: it comes from an atomic, which gives each thread another answer.
	claimed bool
}

func (d Dependence) join(o Dependence) Dependence {
	return Dependence{
		Level: max(d.Level, o.Level), Axes: d.Axes | o.Axes, Lanes: d.Lanes || o.Lanes,
		Loaded: d.Loaded || o.Loaded, Open: d.Open || o.Open, sure: d.sure || o.sure, serial: d.serial || o.serial,
		listed: d.listed || o.listed, binned: d.binned || o.binned, claimed: d.claimed || o.claimed,
	}
}

// spread is what a branch passes on to the values that it chooses among.
func (d Dependence) spread() Dependence {
	return Dependence{Level: d.Level, Lanes: d.Lanes, sure: d.sure}
}

// doubted is the dependence of what a callee makes of a value.
func (d Dependence) doubted() Dependence {
	d.sure, d.Lanes = false, false
	return d
}

// atMost is the dependence of a value that all threads of a warp or block agree on.
func (d Dependence) atMost(level Level) Dependence {
	d.Level, d.Lanes = min(d.Level, level), false
	if level <= PerBlock {
		d.Axes, d.sure = d.Axes&^ThreadAxes, false
	}
	return d
}

// Dependence returns how an expression varies over the threads of the kernel around it.
func (f *File) Dependence(n *Node) Dependence {
	if n == nil || f.KernelAt(n) == nil {
		return Dependence{}
	}
	return f.threadsIn(f.KernelAt(n)).formula(n).Dependence()
}

// GuardDependence returns how the outcome of a guard varies.
func (f *File) GuardDependence(guard Guard) Dependence {
	var d Dependence
	for _, cond := range guard.Conds {
		d = d.join(f.Dependence(cond))
	}
	return d
}

// settle finds the dependence of each assignment and branch. A loop makes a value hang on later ones,
// so it starts again when one of those turns out to vary more than was assumed.
func (t *threads) settle() {
	for round, again := 0, true; again && round < maxDepth; round++ {
		t.formulas, t.factors, t.consulted = map[*Node]Formula{}, map[string]*factor{}, map[*Node]bool{}
		again = false
		for _, n := range t.kernel.Body.All() {
			before := t.settled[n]
			if d := before.join(t.ownDependence(n)); d != before {
				t.settled[n], again = d, again || t.consulted[n]
			}
		}
	}
}

// ownDependence is that of what a node assigns, or of the way that it branches.
func (t *threads) ownDependence(n *Node) Dependence {
	switch {
	case n.Is(syntax.Var, syntax.Capture):
		return t.formula(n.Kid(len(n.Kids) - 1)).Dependence()
	case n.Is(syntax.Assign):
		return t.formula(n.Kid(1)).Dependence()
	case n.Is(syntax.Do, syntax.ForEach):
		if t.spreadsLoop(n) {
			return Dependence{}
		}
		loop := t.LoopOf(n)
		if t.HasRole(loop.To, vocab.GridRange) {
			return t.gridIndex(0).Dependence()
		}
		return t.formula(loop.From).Dependence().join(t.formula(loop.To).Dependence())
	case n.Is(syntax.If, syntax.For, syntax.While, syntax.Switch) && !t.spreadsLoop(n):
		return t.formula(n.Cond()).Dependence()
	case isCallStatement(n):
		return t.formula(n).Dependence()
	}
	return Dependence{}
}

func (t *threads) consult(n *Node) Dependence {
	t.consulted[n] = true
	return t.settled[n]
}

func isCallStatement(n *Node) bool {
	return n.Is(syntax.Call) && n.Parent.Is(syntax.Block, syntax.File)
}

func isIncrement(n *Node) bool { return n.Is(syntax.Unary) && (n.Text == "++" || n.Text == "--") }

// IsShared reports whether a variable is declared in a block's shared memory.
func (f *File) IsShared(s *Symbol) bool {
	return s != nil && s.Decl != nil && f.Marked(s.Decl, vocab.SharedMarker)
}
