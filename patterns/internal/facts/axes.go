package facts

import (
	"slices"
	"strconv"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Axes is a set of launch indices of one kernel.
type Axes uint64

// The built-in indices. A kernel's own Axis values take the bits above them.
// The threads of a Kokkos team are ThreadY and their vector lanes ThreadX, as on a GPU.
const (
	ThreadX Axes = 1 << iota
	ThreadY
	ThreadZ
	BlockX
	BlockY
	BlockZ
	firstOwnAxis

	ThreadAxes = ThreadX | ThreadY | ThreadZ
	BlockAxes  = BlockX | BlockY | BlockZ
)

// Axis is a variable whose values are spread over threads or blocks.
type Axis struct {
	// Bit is the axis's own, or for a loop over a block's threads the built-in indices that it runs on.
	Bit    Axes
	Symbol *Symbol
	// Node is the lambda, function, macro or loop that runs once for each value.
	Node *Node
	// Directive is what makes a loop parallel.
	Directive *Node
	Level     Level
	// Checked is set where the compiler runs the loop in parallel only if it finds that safe.
	Checked bool

	from, step *Node
	outer      *Axis
	depth      int
}

// AxesAt returns the kernel's own axes that are in force at a node, outermost first.
func (k *Kernel) AxesAt(n *Node) []*Axis {
	var around []*Axis
	for axis := k.innermostAxis(n); axis != nil; axis = axis.outer {
		around = append(around, axis)
	}
	slices.Reverse(around)
	return around
}

func (k *Kernel) innermostAxis(n *Node) *Axis {
	after, _ := slices.BinarySearchFunc(k.Axes, n.ID+1, func(axis *Axis, id int) int { return axis.Node.ID - id })
	if after == 0 {
		return nil
	}
	axis := k.Axes[after-1]
	for axis != nil && !axis.Node.Contains(n) {
		axis = axis.outer
	}
	return axis
}

// link orders the axes and gives out their bits. Sibling loops reuse bits, so only the depth of nesting is bounded.
func (k *Kernel) link() {
	slices.SortStableFunc(k.Axes, func(a, b *Axis) int { return a.Node.ID - b.Node.ID })
	var outer *Axis
	for _, axis := range k.Axes {
		for outer != nil && !outer.Node.Contains(axis.Node) {
			outer = outer.outer
		}
		if axis.outer = outer; outer != nil {
			if axis.depth = outer.depth; outer.Symbol != axis.Symbol { // OpenACC and OpenMP may mark one loop
				axis.depth++
			}
		}
		if axis.Bit == 0 || axis.Bit&firstOwnAxis != 0 {
			axis.Bit = axis.Bit&ThreadAxes | firstOwnAxis<<min(axis.depth, 50)
		}
		outer = axis
	}
}

func (f *File) findAxes(k *Kernel) {
	if (k.Kind == Launched || k.Kind == Functor) && f.teamRangeOf(k.Node) == nil {
		level := PerThread
		if f.LaunchMentions(k.Launch, vocab.TeamPolicy) != nil || f.teamHandleOf(k.Node) != nil {
			level = PerBlock
		}
		indices := f.indicesOf(k.Node)
		if k.Kind == Functor && len(indices) > 1 && !f.Uses("kokkos") {
			indices = nil // only Kokkos launches a functor over several
		}
		for _, s := range indices {
			k.Axes = append(k.Axes, &Axis{Symbol: s, Node: k.Node, Level: level})
		}
	}
	for _, n := range k.Node.All() {
		switch {
		case n.Is(syntax.Directive):
			f.addLoopAxes(k, n)
		case n.Is(syntax.Do) && f.isCellBound(k, Root(n.Kid(1))):
			k.Axes = append(k.Axes, &Axis{Symbol: f.Symbol(n.Kid(0)), Node: n, Level: PerThread, from: n.Kid(1)})
		case n.Is(syntax.MacroBlock) && f.HasRole(n, vocab.GridLoop):
			for _, s := range f.indicesOf(n) {
				k.Axes = append(k.Axes, &Axis{Symbol: s, Node: n, Level: PerThread})
			}
		case f.teamRangeOf(n) != nil:
			f.addTeamAxes(k, n)
		}
	}
	k.Axes = slices.DeleteFunc(k.Axes, func(axis *Axis) bool { return axis.Symbol == nil })
	k.link()
}

// isCellBound reports whether a name is the lo or hi of a !$gpu routine, which hold each thread's own cells.
func (f *File) isCellBound(k *Kernel, name *Node) bool {
	return k.Launch.HasWord("gpu") && name != nil && f.namedLike(name.Text, vocab.CellBound) && f.Symbol(name).Storage == Parameter
}

// indicesOf returns a lambda's by-value parameters, or the names that a macro introduces.
func (f *File) indicesOf(n *Node) []*Symbol {
	if index := f.Argument(n, "index"); index != nil {
		return []*Symbol{f.Symbol(index)}
	}
	var indices []*Symbol
	for _, param := range n.Params() {
		for _, v := range param.Vars() {
			s := f.Symbol(v)
			if s != nil && v.Text != "" && f.isIndexParameter(s) && !isCompileTimeOption(s, indices) {
				indices = append(indices, s)
			}
		}
	}
	for i, arg := range n.Args() { // (box, i, j, k, body) and (box, count, i, j, k, n, body)
		isCount := i == 1 && len(n.Args()) == 6
		if s := f.Symbol(arg); i > 0 && !isCount && s != nil && slices.ContainsFunc(s.Uses, n.Body().Contains) {
			indices = append(indices, s)
		}
	}
	return indices
}

// isCompileTimeOption is true for an auto parameter after typed indices, as in (int i, auto use_filter).
func isCompileTimeOption(s *Symbol, indices []*Symbol) bool {
	return len(indices) > 0 && indices[0].Type.Known() && !s.Type.Known()
}

func (f *File) isIndexParameter(s *Symbol) bool {
	byValue := s.Type.Stars == 0 && s.Rank == 0 && (!s.Type.Reference || s.HasAttr("const"))
	return byValue && s.Type.Name != "bool" && !f.TypeHasRole(s.Type, vocab.ThreadHandle) && !f.namedLike(s.Type.Name, vocab.LaunchExtra) && !f.isTeamHandle(s)
}

func (f *File) addLoopAxes(k *Kernel, directive *Node) {
	if !directive.HasWord("loop", "do", "for", "distribute") || runsSerially(directive) || isForHostThreads(directive) {
		return
	}
	axis := Axis{Directive: directive, Level: PerThread, Checked: leftToCompiler(directive)}
	gangOnly := directive.Clause("gang") != nil && directive.Clause("vector") == nil && directive.Clause("worker") == nil
	if gangOnly || directive.HasWord("distribute") && !directive.HasWord("parallel", "simd") {
		axis.Level = PerBlock
	}
	loop := directive.Body()
	for depth := 0; depth < collapsed(directive) || loop.Is(syntax.Do) && loop.Text == "concurrent"; depth++ {
		for loop.Is(syntax.Directive) {
			loop = loop.Body()
		}
		if !loop.Is(syntax.For, syntax.Do) {
			return
		}
		own, head := axis, f.LoopOf(loop)
		own.Symbol, own.Node, own.from, own.step = head.Variable, loop, head.From, head.Step
		k.Axes = append(k.Axes, &own)
		loop = loop.Body().Kid(slices.IndexFunc(loop.Body().Items(), func(n *Node) bool { return n.Is(syntax.For, syntax.Do) }))
	}
}

// runsSerially reports whether a loop directive leaves its loop to one thread.
func runsSerially(directive *Node) bool {
	if directive.Clause("seq") != nil || directive.HasWord("serial") {
		return true
	}
	return directive.HasWord("acc") && slices.ContainsFunc(Directives(directive), func(outer *Node) bool {
		return outer.HasWord("serial") || outer.HasWord("loop") && outer.Clause("vector") != nil && directive.Clause("vector") == nil
	})
}

func leftToCompiler(directive *Node) bool {
	inKernels := slices.ContainsFunc(append(Directives(directive), directive), func(d *Node) bool { return d.HasWord("kernels") })
	return directive.Clause("auto") != nil || inKernels && directive.HasWord("acc") && directive.Clause("independent") == nil
}

// collapsed returns how many nested loops a directive spreads.
func collapsed(directive *Node) int {
	if tile := directive.Clause("tile"); tile != nil {
		return len(tile.Args())
	}
	for _, key := range []string{"collapse", "do"} {
		if arg := directive.Clause(key).Arg(0); arg != nil {
			if count, err := strconv.Atoi(arg.Text); err == nil {
				return count
			}
		}
	}
	return 1
}

// spreadsLoop reports whether a loop's passes are dealt out to threads.
func (t *threads) spreadsLoop(loop *Node) bool {
	axis := t.kernel.innermostAxis(loop)
	return axis != nil && axis.Node == loop
}
