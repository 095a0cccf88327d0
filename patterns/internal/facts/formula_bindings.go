package facts

import (
	"fmt"
	"slices"
	"sort"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// binding is a place in a kernel where a variable gets a value.
type binding struct {
	// node is the declaration, assignment, loop or call, and value what it assigns or adds.
	node, value *Node
	// op is "=", "+=" and so on; "loop" for a counted loop; "" where the value is unknown or only a part changes.
	op string
	// after is the last node that runs before it takes effect, and every path to the rest of within passes it.
	after  int
	within *Node
	evens  *bool
}

func (b *binding) adds() bool { return b.op == "+=" || b.op == "-=" || b.op == "++" || b.op == "--" }

// bindings returns those of a variable in this kernel, in the order of the source.
func (t *threads) bindings(s *Symbol) []*binding {
	all, known := t.bindingsOf[s]
	if known || t.IsShared(s) || s.Storage == Undeclared && t.namedLike(s.Name, vocab.SharedName) && t.kernel.Node.Is(syntax.Func) {
		return all
	}
	body := t.kernel.Body
	if v := s.Decl; body.Contains(v) && v.Is(syntax.Var, syntax.Capture) && len(s.Values) > 0 && v.Contains(s.Values[0]) {
		b := &binding{node: v, value: s.Values[0], op: "=", after: v.Last}
		b.within = v.Enclosing(syntax.Block, syntax.For, syntax.If, syntax.Lambda, syntax.File)
		if s.Rank > 0 || v.Text != s.Name {
			b.op = ""
		}
		all = append(all, b)
	} else if body.Contains(v) && v.Parent.Parent.Is(syntax.ForEach) {
		all = append(all, loopBinding(v.Parent.Parent))
	}
	first := sort.Search(len(s.Uses), func(i int) bool { return s.Uses[i].ID >= body.ID })
	for _, use := range s.Uses[first:] {
		if use.ID > body.Last {
			break
		}
		if b := t.bindingAt(use, s); b != nil {
			all = append(all, b)
		}
	}
	slices.SortStableFunc(all, func(a, b *binding) int { return a.after - b.after })
	t.bindingsOf[s] = all
	return all
}

func loopBinding(loop *Node) *binding {
	return &binding{node: loop, op: "loop", after: loop.Kids[len(loop.Kids)-1].ID - 1, within: loop}
}

func (t *threads) bindingAt(use *Node, s *Symbol) *binding {
	up := use.Parent
	switch {
	case up.Is(syntax.Do, syntax.ForEach) && up.Kids[0] == use:
		return loopBinding(up)
	case up.Is(syntax.Assign) && up.Kids[0] == use, isIncrement(up):
		return t.assignmentBinding(up)
	case up.Is(syntax.InitList) && up.Parent.Is(syntax.Assign) && up.Parent.Kids[0] == up:
		return &binding{node: up.Parent, after: up.Parent.Last}
	case IsAddress(up) && isCallStatement(up.Parent) && s.DeclaredIn(t.kernel.Body):
		return &binding{node: up.Parent, after: up.Parent.Last}
	case t.receivesTotal(use):
		return nil
	case isCallStatement(up) && up.Callee() != use && len(s.Values) == 0 && t.holdsOwnValue(s):
		return &binding{node: up, after: up.Last} // nothing else gives it a value, so the callee does
	}
	if a := t.AccessOf(use); a != nil && a.Writes() && t.holdsOwnValue(s) {
		return &binding{node: a.Node.Parent, after: a.Node.Parent.Last}
	}
	return nil
}

// holdsOwnValue tells a thread's own variable or array from a way to reach other memory.
func (t *threads) holdsOwnValue(s *Symbol) bool {
	if t.kernel.Kind == Offloaded && !s.DeclaredIn(t.kernel.Body) {
		return slices.ContainsFunc(t.kernel.Axes, func(axis *Axis) bool { return t.Privatizes(axis.Directive, s) })
	}
	return s.Storage == Local && s.DeclaredIn(t.kernel.Body) && s.Type.Stars == 0 && !s.Type.Reference && !t.isWindow(s)
}

func (t *threads) assignmentBinding(n *Node) *binding {
	b := &binding{node: n, value: n.Kid(1), op: n.Text, after: n.Last}
	if sum := b.value; b.op == "=" && sum.Is(syntax.Binary) && (sum.Text == "+" || sum.Text == "-") && syntax.Equal(sum.Kid(0), n.Kid(0)) {
		b.op, b.value = sum.Text+"=", sum.Kid(1)
	}
	holder := n
	for holder.Parent.Is(syntax.Binary) && holder.Parent.Text == "," || holder.Parent.Is(syntax.Assign) {
		holder = holder.Parent
	}
	switch up := holder.Parent; {
	case up.Is(syntax.For) && up.Kids[2] == holder:
		b.after = up.Last
	case up.Is(syntax.Block, syntax.File), up.Is(syntax.For) && up.Kids[0] == holder:
		b.within = up
	}
	return b
}

// maxBindings bounds the assignments that are weighed for one use.
const maxBindings = 32

// reaching returns the last binding that is sure to have run before a use, and those that may have run since.
func (t *threads) reaching(use *Node) (sure *binding, since []*binding) {
	all := t.bindings(t.Symbol(use))
	next := sort.Search(len(all), func(i int) bool { return all[i].after >= use.ID })
	for i := next - 1; i >= max(0, next-maxBindings) && sure == nil; i-- {
		switch b := all[i]; {
		case b.op != "" && b.within.Contains(use) && t.CompiledTogether(b.node, use):
			sure = b
		case !inOtherBranch(b.node, use):
			since = append(since, b)
		}
	}
	var around *Node // the outermost loop that can come round without passing the sure binding
	for loop := use.Enclosing(LoopKinds...); loop != nil && next < len(all); loop = loop.Enclosing(LoopKinds...) {
		if sure != nil && (loop.Body().Contains(sure.node) || loop == sure.node) {
			break
		}
		if around = loop; sure != nil && loop.Contains(sure.node) {
			break
		}
	}
	for _, b := range all[next:min(len(all), next+maxBindings)] {
		if around.Contains(b.node) {
			since = append(since, b)
		}
	}
	return sure, since
}

// inOtherBranch reports whether two nodes lie in different arms of one if or switch.
func inOtherBranch(a, b *Node) bool {
	arm := a
	for arm.Parent != nil && !arm.Parent.Contains(b) {
		arm = arm.Parent
	}
	fork := arm.Parent
	switch {
	case arm.Contains(b):
		return false
	case fork.Is(syntax.If, syntax.Ternary):
		firstArm := fork.Kids[len(fork.Kids)-2]
		return arm.ID >= firstArm.ID && b.ID >= firstArm.ID
	}
	return arm.Is(syntax.Case)
}

// soleValue returns the expression whose value a name surely holds, or nil.
func (t *threads) soleValue(name *Node) *Node {
	if !name.Is(syntax.Name) || t.Symbol(name) == nil {
		return nil
	}
	if sure, since := t.reaching(name); sure != nil && sure.op == "=" && len(since) == 0 {
		return sure.value
	}
	return nil
}

func (t *threads) variable(use *Node) Formula {
	s := t.Symbol(use)
	if axis := t.axisAt(s, use); axis != nil {
		return t.axisFormula(axis)
	}
	if s.Type.Reference && s.DeclaredIn(t.kernel.Body) && len(s.Values) > 0 && s.Storage == Local {
		return t.formula(s.Values[0])
	}
	sure, since := t.reaching(use)
	value := t.reached(use, sure, since)
	if value.Dependence().sure && (slices.ContainsFunc(since, t.evensOut) || sure != nil && sure.op != "=" && t.evensOut(sure)) {
		key, x := derived("evened", value)
		x.Dependence = x.doubted()
		return t.intern(key, x)
	}
	return value
}

// evensOut reports whether a binding takes in other threads' values, as the steps of a reduction or broadcast do.
func (t *threads) evensOut(b *binding) bool {
	return remembered(&b.evens, func() bool {
		return t.IsShared(t.Symbol(b.value)) || slices.ContainsFunc(b.value.All(), func(n *Node) bool {
			return n.Is(syntax.Call) && t.collectiveScope(n) != Uniform
		})
	})
}

func (t *threads) reached(use *Node, sure *binding, since []*binding) Formula {
	s := t.Symbol(use)
	onlyAdded := !slices.ContainsFunc(since, func(b *binding) bool { return !b.adds() })
	switch {
	case len(since) == 0:
		return t.bound(sure, use)
	case onlyAdded:
		return t.bound(sure, use).plus(t.merged(s, use, since, t.counterKind(since)))
	case sure != nil:
		since = append(since, sure)
	}
	merged := t.merged(s, use, since, opaqueFactor)
	if sure == nil || sure.op != "=" { // what it held before still counts
		x := merged[0].of[0]
		x.Dependence = x.join(t.bound(sure, use).Dependence())
	}
	return merged
}

// bound returns the value right after a binding, or on entry to the kernel for nil.
func (t *threads) bound(b *binding, use *Node) Formula {
	s := t.Symbol(use)
	switch {
	case b == nil:
		return t.onEntry(s, use)
	case b.op == "loop":
		loop := t.LoopOf(b.node)
		from, progress := t.formula(loop.From), factor{kind: strideFactor, changes: []*Node{b.node}}
		if t.isUnitStep(loop.Step) {
			progress.kind, progress.serial = countFactor, true
		}
		if t.HasRole(loop.To, vocab.GridRange) {
			progress.kind, progress.serial = strideFactor, false
			from = t.gridIndex(0)
			t.builtinAxes |= ThreadX | BlockX
		} else if loop.From == nil { // over the items of a range
			progress.Dependence = progress.join(t.formula(loop.To).Dependence())
		}
		return from.plus(t.intern(fmt.Sprint("loop", b.node.ID), progress))
	case b.op == "=":
		return t.rounded(b.value, t.SymbolType(s))
	}
	return t.operation(b.op[:len(b.op)-1], t.formula(b.node.Kid(0)), t.amount(b))
}

func (t *threads) amount(b *binding) Formula {
	if b.value == nil {
		return wholeNumber(1)
	}
	return t.formula(b.value)
}

func (t *threads) isUnitStep(step *Node) bool {
	if step.Is(syntax.Unary) {
		step = step.Kid(0)
	}
	return step == nil || step.Text == "1"
}

func (t *threads) counterKind(steps []*binding) factorKind {
	if t.isUnitStep(steps[0].value) {
		return countFactor
	}
	return strideFactor
}

// merged is the value that any of several bindings may have left, with the branches that choose among them.
func (t *threads) merged(s *Symbol, use *Node, bindings []*binding, kind factorKind) Formula {
	x := factor{kind: kind}
	x.serial = kind == countFactor
	key := fmt.Sprintf("%p", s)
	ids := make([]int, len(bindings))
	for i, b := range bindings {
		ids[i], x.changes, x.Dependence = b.node.ID, append(x.changes, b.node), x.join(t.consult(b.node))
		for up := b.node.Parent; up != nil && !up.Contains(use); up = up.Parent {
			if up.Is(syntax.If, syntax.Switch) || up.Is(LoopKinds...) {
				choice := t.consult(up).spread()
				if !b.value.Is(syntax.Literal) || b.op != "=" { // other arms may well come to the same
					choice = choice.doubted()
				}
				x.Dependence = x.join(choice)
			}
		}
	}
	slices.Sort(ids)
	return t.intern(fmt.Sprint(key, ids, x.Level), x)
}

// receivesTotal is true for the last of a scan's outputs, as in InclusiveSum(x, mine, total), which all threads share.
func (t *threads) receivesTotal(use *Node) bool {
	args := use.Parent.Args()
	return len(args) >= 3 && args[len(args)-1] == use && isCallStatement(use.Parent) && t.collectiveScope(use.Parent) != Uniform
}
