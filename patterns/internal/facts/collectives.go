package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Collective is an operation that all threads of a block or warp must run together.
type Collective struct {
	Node *Node
	// Scope is PerBlock or PerWarp.
	Scope Level
	// Mask is the argument that names the lanes that take part, where there is one.
	Mask *Node
	// Waits is set for a plain barrier, which exchanges no values.
	Waits bool
	// Indirect is set for a call of a function that has a collective somewhere in it.
	Indirect bool
}

// Collectives returns those of a kernel, in source order.
func (f *File) Collectives(k *Kernel) []*Collective {
	t := f.threadsIn(k)
	if t.collectives != nil {
		return t.collectives
	}
	t.collectives = []*Collective{}
	for _, n := range k.Body.All() {
		if !isCallOrMacro(n) && !n.HasWord("barrier") {
			continue
		}
		c := Collective{Node: n, Scope: t.collectiveScope(n), Mask: f.Argument(n, "mask")}
		c.Waits = n.HasWord("barrier") || f.HasRole(n, vocab.Barrier, vocab.WarpBarrier, vocab.GroupBarrier)
		if c.Scope == Uniform && !f.IsElement(n) && !n.Parent.Is(syntax.Member) {
			c.Scope, c.Indirect = t.calleeScope(n), true
		}
		if c.Scope != Uniform {
			t.collectives = append(t.collectives, &c)
		}
	}
	return t.collectives
}

// calleeScope returns the scope of the collectives in a function of the project that is called, or Uniform.
func (t *threads) calleeScope(call *Node) Level {
	switch {
	case t.Meaning(call).Roles != vocab.Roles{} && !t.HasRole(call, vocab.MayWait):
		return Uniform
	case t.Does(call, vocab.Barrier, vocab.BlockCollective):
		return PerBlock
	case t.Does(call, vocab.WarpCollective) && !t.Does(call, vocab.ActiveLanes) && t.usesWholeWarp(call):
		return PerWarp
	}
	return Uniform
}

// usesWholeWarp reports whether a callee has no room for a mask, or is in sight and names all lanes in its own.
func (t *threads) usesWholeWarp(call *Node) bool {
	function := t.soleDefinition(call)
	if function == nil || len(call.Args()) == 1 || len(function.All()) > maxCalleeNodes {
		return len(call.Args()) == 1
	}
	return slices.ContainsFunc(function.All(), func(n *Node) bool {
		mask := t.Argument(n, "mask")
		isConditional := n.Enclosing(syntax.If) != nil
		return mask != nil && !isConditional && t.HasRole(n, vocab.WarpCollective) && t.Symbol(mask).Value() == nil && t.isFullMask(mask)
	})
}

func isCallOrMacro(n *Node) bool {
	return n.Is(syntax.Call) || n.Is(syntax.Name) && n.Parent.Is(syntax.Block, syntax.File)
}

// collectiveScope returns PerBlock or PerWarp for a collective, and otherwise Uniform.
func (t *threads) collectiveScope(n *Node) Level {
	roles := t.Meaning(n)
	switch {
	case n.HasWord("barrier"):
		return PerBlock
	case roles.Has(vocab.GroupBarrier, vocab.GroupCollective):
		scope := t.groupScope(n.Arg(0))
		if callee := n.Callee(); callee.Is(syntax.Member) {
			scope = t.groupScope(callee.Kid(0))
		}
		if scope != Uniform || !roles.Has(vocab.Barrier) {
			return scope
		}
		return PerBlock
	case roles.Has(vocab.WarpBarrier, vocab.WarpCollective):
		return t.unlessObject(n, PerWarp)
	case roles.Has(vocab.Barrier, vocab.BlockCollective):
		if blockWide := t.Argument(n, "blockreduce"); blockWide != nil && blockWide.Text == "false" {
			return Uniform
		}
		return t.unlessObject(n, PerBlock)
	case t.isTeamReduction(n), roles.Has(vocab.RunsOnce) && len(n.Args()) > 2 && !t.HasRole(n.Arg(0), vocab.OncePerThread):
		return PerBlock
	case n.Callee().Is(syntax.Member):
		return t.objectScope(n.Callee().Kid(0))
	}
	return Uniform
}

// unlessObject leaves out the constructor in BlockScan(storage).Sum(x), and arrays that are named like a collective.
func (t *threads) unlessObject(n *Node, scope Level) Level {
	takesStorage := len(n.Args()) == 1 && t.IsShared(t.Symbol(Root(n.Arg(0))))
	if n.Parent.Is(syntax.Member) || t.IsElement(n) || takesStorage && t.HasRole(n, vocab.BlockPrimitive, vocab.WarpPrimitive) {
		return Uniform
	}
	return scope
}

func (t *threads) isTeamReduction(n *Node) bool {
	return t.HasRole(n, vocab.JoinsTeam) && t.HasRole(n.Arg(0), vocab.TeamRange) && !t.HasRole(n.Arg(0), vocab.LaneRange)
}

// objectScope returns the scope of an object in the style of CUB, whose methods are collectives.
func (t *threads) objectScope(object *Node) Level {
	kind := t.Symbol(object).declaredType()
	if object.Is(syntax.Call) {
		kind = Type{Name: Name(object)}
	}
	aliased, _ := t.typedef(kind.Name) // Resolve stops at an alias such as Scan, which has a role of its own
	for _, name := range []string{kind.Name, t.Resolve(kind).Name, aliased.Name} {
		switch roles := t.Lookup(name); {
		case roles.Has(vocab.BlockPrimitive):
			return PerBlock
		case roles.Has(vocab.WarpPrimitive):
			return PerWarp
		}
	}
	return Uniform
}

func (s *Symbol) declaredType() Type {
	if s == nil {
		return Type{}
	}
	return s.Type
}

// groupScope returns PerBlock or PerWarp for a cooperative group, work-group or sub-group, and otherwise Uniform.
func (t *threads) groupScope(group *Node) Level {
	switch roles := t.groupRoles(group); {
	case roles.Has(vocab.WarpGroup):
		return PerWarp
	case roles.Has(vocab.BlockGroup, vocab.GridGroup, vocab.ThreadHandle):
		return PerBlock
	}
	return Uniform
}

func (t *threads) isGridGroup(group *Node) bool { return t.groupRoles(group).Has(vocab.GridGroup) }

// groupRoles goes by what made a group, else by its type, else by its name.
func (t *threads) groupRoles(group *Node) vocab.Roles {
	s := t.Symbol(group)
	if value := s.Value(); value.Is(syntax.Call) {
		return t.Meaning(value).Roles
	}
	if roles := t.Lookup(t.SymbolType(s).Name).Roles; roles.Has(vocab.WarpGroup, vocab.BlockGroup, vocab.GridGroup, vocab.ThreadHandle) {
		return roles
	}
	return t.Meaning(group).Union(t.Lookup("$" + Name(group)).Roles)
}

// collectiveResult gives the threads of a vote, reduction or broadcast one answer; scans and shifts give each its own.
func (t *threads) collectiveResult(call *Node, scope Level, operands Dependence) Dependence {
	if t.HasRole(call, vocab.KeepsLanes) {
		return operands
	}
	if lane := t.Argument(call, "lane"); lane != nil && t.formula(lane).Dependence().Lanes {
		return operands.doubted()
	}
	operands.Level = max(operands.Level, PerBlock)
	return operands.atMost(scope)
}
