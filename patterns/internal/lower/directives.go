package lower

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// isCompute reports whether a node is a directive that runs its body on the device.
func isCompute(n *syntax.Node) bool {
	switch {
	case !n.Is(syntax.Directive), n.HasWord("end"):
		return false
	case n.HasWord("acc"):
		return n.HasWord("parallel", "kernels", "serial")
	case n.HasWord("omp"):
		return n.HasWord("target") && !n.HasWord("data", "update", "declare")
	}
	return n.HasWord("cuf")
}

func (l *lowerer) directive(n *syntax.Node) {
	switch {
	case !l.onDevice() && (isCompute(n) || n.Text == "acc loop" && around(n, isCompute) == nil):
		l.offload(n)
	case !l.onDevice():
		l.hostDirective(n)
	case l.isIgnored(n), n.Text == "gpu": // the latter only marks its routine
		l.lowerBlock(n.Body())
	case n.HasWord("atomic"):
		l.atomicDirective(n)
	case n.HasWord("barrier"):
		l.effect(ir.Barrier, n, &ir.Effect{Scope: model.Block})
	case n.HasWord("single", "master", "masked", "critical"):
		l.parallel(&ir.Region{Kind: ir.Single, Node: n, Scope: model.Block}, nil, func() { l.lowerBlock(n.Body()) })
		if n.HasWord("single") && n.Clause("nowait") == nil {
			l.implicitBarrier(n, model.Block)
		}
	case l.levelOf(n) != "":
		l.nestedConstruct(n, l.levelOf(n))
	default: // a serial loop, whose clauses may still make variables private
		outer := l.scope
		l.scope = &scope{parent: outer, owner: outer.owner}
		for _, clause := range n.Clauses() {
			for _, item := range clause.Args() {
				if clause.Text == "private" || clause.Text == "firstprivate" {
					l.makePrivate(item, ir.PrivateByClause, clause.Text == "firstprivate")
				}
			}
		}
		l.lowerBlock(n.Body())
		l.scope = outer
	}
}

// isIgnored reports whether a directive is for another build than the device code around it: the same loop for the
// other programming model, or OpenMP for the CPU in a kernel of CUDA and the like.
func (l *lowerer) isIgnored(n *syntax.Node) bool {
	for r := l.region; r != nil; r = r.Parent {
		if r.Node.Is(syntax.Directive) {
			return r.Node.Text[:3] != n.Text[:3]
		}
	}
	kernel := l.region.Outermost()
	if kernel.Kind == ir.Fragment || kernel.Node.Is(syntax.Func) && l.IsOffloaded(kernel.Node.Text) {
		return false
	}
	return n.HasWord("omp")
}

func (l *lowerer) offload(n *syntax.Node) {
	cond := l.ifClause(n)
	if isOff(cond) {
		l.lowerBlock(n.Body())
		return
	}
	l.mapped(n, cond, func() {
		var launch *ir.Value
		level := l.levelOf(n)
		if isCompute(n) {
			launch = l.effect(ir.Launch, n, l.queued(n))
		}
		l.parallel(&ir.Region{Kind: ir.Offloaded, Node: n}, launch, func() { l.directiveBody(n, level) })
	})
}

// nestedConstruct lowers work that is dealt out within a kernel. Gangs and teams never wait for each other, but each
// loop nest of a kernels region is a launch of its own.
func (l *lowerer) nestedConstruct(n *syntax.Node, level model.Level) {
	waits := model.Block
	switch {
	case l.region.Node.HasWord("kernels") && len(l.region.Axes) == 0:
		waits = model.Grid
	case level == model.Blocks, level == model.Global && n.HasWord("acc"):
		waits = ""
	}
	if !n.HasWord("omp") || n.HasWord("parallel") ||
		l.region.Node.HasWord("teams", "distribute") && !l.region.Node.HasWord("parallel") {
		l.implicitBarrier(n, waits) // one thread wakes the others
	}
	l.parallel(&ir.Region{Kind: ir.Worksharing, Node: n, Scope: scopeOfLevel[level]}, nil,
		func() { l.directiveBody(n, level) })
	if n.Clause("nowait") == nil {
		l.implicitBarrier(n, waits)
	}
}

func (l *lowerer) implicitBarrier(n *syntax.Node, scope model.Scope) {
	if scope != "" {
		l.effect(ir.Barrier, n, &ir.Effect{Scope: scope, How: "implicit"})
	}
}

// levelOf returns where a directive deals out work, or "" for one that does not.
func (l *lowerer) levelOf(n *syntax.Node) model.Level {
	blocks, threads := true, true
	if n.HasWord("omp") {
		blocks, threads = ompLevels(n)
	} else if n.HasWord("acc") {
		blocks, threads = l.accLevels(n)
	}
	blocks = blocks && !limitedToOne(n, "num_gangs", "num_teams")
	threads = threads && !limitedToOne(n, "thread_limit", "num_threads") &&
		(n.Clause("worker") != nil || !limitedToOne(n, "vector_length"))
	switch {
	case blocks && threads:
		return model.Global
	case blocks:
		return model.Blocks
	case threads:
		return model.Threads
	}
	return ""
}

// around returns the innermost directive that passes a test, among a directive and those that govern it, or nil.
func around(n *syntax.Node, test func(*syntax.Node) bool) *syntax.Node {
	for n != nil && !test(n) {
		n = n.Enclosing(syntax.Directive)
	}
	return n
}

// nested reports whether a directive of the same model inside another passes a test.
func nested(n *syntax.Node, test func(*syntax.Node) bool) bool {
	return slices.ContainsFunc(n.Body().All(), func(inner *syntax.Node) bool {
		return inner.Is(syntax.Directive) && inner.Text[:3] == n.Text[:3] && test(inner)
	})
}

func hasClause(n *syntax.Node, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return n.Clause(name) != nil })
}

func limitedToOne(n *syntax.Node, clauses ...string) bool {
	return around(n, func(d *syntax.Node) bool {
		return slices.ContainsFunc(clauses, func(name string) bool {
			return d.Clause(name).Arg(0).Is(syntax.Literal) && d.Clause(name).Arg(0).Text == "1"
		})
	}) != nil
}

// ompLevels leaves a simd loop serial, as the compilers for GPUs mostly do.
func ompLevels(n *syntax.Node) (blocks, threads bool) {
	if n.HasWord("workshare", "workdistribute") { // the compiler deals out each array statement, and keeps their order
		return false, false
	}
	blocks, threads = n.HasWord("teams", "distribute"), n.HasWord("parallel", "do", "for")
	if !n.HasWord("loop") || n.HasWord("parallel") {
		return blocks, threads
	}
	outer := around(n.Enclosing(syntax.Directive), func(d *syntax.Node) bool {
		return d.HasWord("teams", "parallel", "loop")
	})
	switch bind := n.Clause("bind").Arg(0); {
	case bind != nil && bind.Text == "thread", outer.HasWord("parallel") && outer.HasWord("loop", "do", "for"):
		return false, false
	case blocks || bind != nil && bind.Text == "teams" ||
		outer.HasWord("teams") && !outer.HasWord("loop", "distribute", "parallel"):
		return true, !nested(n, func(d *syntax.Node) bool { return d.HasWord("loop", "parallel") })
	}
	return false, true
}

// accLevels gives a loop that names no level those that the loops around it and in it leave free.
func (l *lowerer) accLevels(n *syntax.Node) (blocks, threads bool) {
	isLoop := func(d *syntax.Node) bool {
		return d.HasWord("acc") && d.HasWord("loop") && !hasClause(d, "seq", "auto")
	}
	compute := around(n, isCompute)
	if !isLoop(n) || compute.HasWord("serial") || compute.HasWord("kernels") && !hasClause(n, "independent") {
		return false, false // the compiler runs it in parallel only where it can prove that safe
	}
	if hasClause(n, "gang", "worker", "vector") {
		return hasClause(n, "gang"), hasClause(n, "worker", "vector")
	}
	outer := n.Enclosing(syntax.Directive)
	if nested(n, func(d *syntax.Node) bool { return hasClause(d, "gang") }) ||
		around(outer, func(d *syntax.Node) bool { return hasClause(d, "vector") }) != nil {
		return false, false
	}
	isOutermost := around(outer, isLoop) == nil && (l.region == nil || l.region.Outermost().Kind == ir.Offloaded)
	return isOutermost, !isOutermost || !nested(n, isLoop)
}

// directiveBody lowers the body of a directive in its region: its private variables, and its loops as axes.
// Without a loop, all teams or threads of OpenMP run it: they are an axis without a name.
func (l *lowerer) directiveBody(n *syntax.Node, level model.Level) {
	count, outer := associatedLoops(n), l.scope
	l.scope = &scope{parent: outer, owner: outer.owner}
	reductions := l.privatise(n, level)
	l.sharing(n.Body(), func() {
		if level != "" && count > 0 {
			l.loopNest(n.Body(), level, count)
			return
		}
		if level == model.Global {
			l.loopAxis("", model.Blocks, bounds{}, n)
			l.loopAxis("", model.Threads, bounds{}, n)
		} else if level != "" {
			l.loopAxis("", level, bounds{}, n)
		}
		l.lowerBlock(n.Body())
	})
	for _, r := range reductions {
		l.combineParts(r)
	}
	l.scope = outer
}

func associatedLoops(n *syntax.Node) int {
	if !n.HasWord("loop", "do", "for", "simd", "distribute") {
		return 0
	}
	if tile := n.Clause("tile"); tile != nil {
		return len(tile.Args())
	}
	for _, clause := range []*syntax.Node{n.Clause("collapse"), n.Clause("do")} {
		if arg := clause.Arg(0); arg != nil {
			count, _ := parseInteger(arg.Text)
			return int(max(count, 1))
		}
	}
	return 1
}

// loopNest makes axes of the first loops that a directive governs.
func (l *lowerer) loopNest(n *syntax.Node, level model.Level, count int) {
	for n.Is(syntax.Block) && len(n.Kids) == 1 || n.Is(syntax.Directive) && n.Text[:3] != l.region.Node.Text[:3] {
		n = n.Kid(len(n.Kids) - 1)
	}
	if count == 0 || !n.Is(syntax.Do, syntax.For) {
		l.lowerBlock(n)
		return
	}
	l.eachThread(n, func() {
		counter, b := l.countedBy(n)
		if counter != nil {
			l.giveAxis(counter, level, b, n)
		}
		if count == 1 {
			l.lowerBlock(n.Body())
		} else {
			l.loopNest(n.Body(), level, count-1)
		}
	})
}

// countedBy reads the counter and the bounds of a loop in canonical form.
func (l *lowerer) countedBy(n *syntax.Node) (counter *ir.Value, b bounds) {
	if n.Is(syntax.Do) {
		return l.quietPlace(n.Kid(0)), l.doBounds(n)
	}
	init, cond, step := n.Kid(0), n.Cond(), n.Kid(2)
	if vars := init.Vars(); len(vars) > 0 {
		counter, b.from = l.declare(describe(vars[0]), ir.Local), l.value(vars[0].Init())
	} else if init.Is(syntax.Assign) {
		counter, b.from = l.quietPlace(init.Kid(0)), l.value(init.Kid(1))
	}
	if !cond.Is(syntax.Binary) || cond.Text != "<" && cond.Text != "<=" && cond.Text != "!=" {
		return counter, bounds{}
	}
	if b.to = l.value(cond.Kid(1)); cond.Text == "<=" {
		b.to = l.binary("+", b.to, l.number(1, cond), cond)
	}
	if step.Is(syntax.Assign) && step.Text == "+=" {
		b.step = l.value(step.Kid(1))
	}
	return counter, b
}
