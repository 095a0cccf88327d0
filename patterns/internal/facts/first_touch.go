package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// FirstUseKind says what the first code to touch some memory does with it.
type FirstUseKind uint8

// The kinds of first touch.
const (
	Untouched   FirstUseKind = iota
	MayFill                  // it is overwritten, or goes where kb cannot follow
	FillsSome                // it is written only where the data says so
	ReadsFirst               // an element is read
	BuildsOnOld              // an element is added to
)

// FirstUse is the first use of some memory.
type FirstUse struct {
	Kind FirstUseKind
	// Node is the access, and Launch the launch that passes the memory to the kernel that holds it, if one does.
	Node, Launch *Node
}

// FirstTouch returns what is first done, in source order, with the memory of a variable after a node.
func (f *File) FirstTouch(s *Symbol, after *Node) FirstUse { return f.firstTouch(s, after, 0) }

func (f *File) firstTouch(s *Symbol, after *Node, depth int) FirstUse {
	if depth > 1 {
		return FirstUse{Kind: MayFill}
	}
	var first FirstUse
	pending := f.usesAfter(s, after)
	for i := 0; i < len(pending) && i < maxNearbyUses; i++ {
		use := pending[i]
		touch, alias := f.touchAt(use, depth)
		switch {
		case alias != nil && alias != f.Symbol(use):
			pending = append(pending, f.usesAfter(alias, Statement(use))...)
			slices.SortFunc(pending[i+1:], func(a, b *Node) int { return a.ID - b.ID })
		case touch.Kind == Untouched:
		case first.Kind == Untouched:
			if first = touch; touch.Kind != FillsSome && !isPlainStore(touch) {
				return touch
			}
		case touch.Kind == BuildsOnOld && InOppositeBranches(first.Node, touch.Node) && touch.Launch == nil && f.IsAtomicTarget(touch.Node):
			return touch
		case first.Kind == FillsSome && touch.Kind == MayFill && (isPlainStore(touch) || depth > 0):
			return touch
		case !InOppositeBranches(first.Node, touch.Node) && touch.Kind != FillsSome:
			return first
		}
	}
	return first
}

func isPlainStore(t FirstUse) bool {
	return t.Kind == MayFill && t.Node != nil && t.Launch == nil && t.Node.Parent.Is(syntax.Assign)
}

func (f *File) usesAfter(s *Symbol, after *Node) []*Node {
	return slices.DeleteFunc(slices.Clone(f.NearbyUses(s, after)), func(use *Node) bool {
		return use.ID <= after.Last || use.Enclosing(syntax.Clause) != nil && MotionOf(use.Enclosing(syntax.Clause))&(Uploads|Lends) == 0
	})
}

// IsAtomicTarget reports whether a designator or pointer is what an accumulating atomic works on.
func (f *File) IsAtomicTarget(n *Node) bool {
	for n.Parent.Is(syntax.Cast) || IsAddress(n.Parent) || IsOperation(n.Parent, "+") {
		n = n.Parent
	}
	return n.Parent.Arg(0) == n && f.HasRole(n.Parent, vocab.Accumulates)
}

// touchAt says what one use does, or which other variable it lets refer to the memory.
func (f *File) touchAt(use *Node, depth int) (FirstUse, *Symbol) {
	access := f.AccessOf(use)
	if access == nil {
		return FirstUse{Kind: MayFill}, nil
	}
	if f.HasRole(access.Method, vocab.Describes) || f.HasRole(access.Node, vocab.Describes) && access.Fields != "" {
		return FirstUse{}, nil
	}
	if f.IsAtomicTarget(access.Node) || f.HasRole(access.Method, vocab.Accumulates) {
		return FirstUse{Kind: BuildsOnOld, Node: access.Node}, nil
	}
	if f.HasRole(access.Method, vocab.KeepsAlive) || f.onlyLendsLayout(use) {
		return FirstUse{}, nil
	}
	isValue := access.Element || f.Fortran() && access.Node.Enclosing(syntax.Assign) != nil
	if isValue && access.Mode != Address && access.Method == nil && f.Tree.Language != syntax.Python {
		return f.elementTouch(access), nil
	}
	pointer := f.derivedPointer(access.Node)
	switch up := pointer.Parent; {
	case up.Is(syntax.Var):
		return FirstUse{}, f.Symbol(up)
	case up.Is(syntax.Assign) && up.Kid(1) == pointer && up.Kid(0).Is(syntax.Name):
		return FirstUse{}, f.Symbol(up.Kid(0))
	case up.Is(syntax.Assign) && up.Text == "+=" && up.Kid(0) == pointer && f.KernelAt(up) != nil,
		IsOperation(up, "==", "!=", "is", "is not"), up.Cond() == pointer, f.HasRole(up, vocab.Describes, vocab.Releases):
		return FirstUse{}, nil
	case f.HasRole(up, vocab.TileAccess) && up.Arg(0) == pointer:
		return f.tileTouch(up), nil
	}
	return f.launchTouch(pointer, depth), nil
}

// derivedPointer widens a use to the pointer that is made of it: buf to (T*)(buf.data() + 1).
func (f *File) derivedPointer(n *Node) *Node {
	for {
		switch up := n.Parent; {
		case up.Is(syntax.Cast), IsOperation(up, "+", "-"), up.Is(syntax.Ternary) && up.Cond() != n, IsAddress(up),
			up.Is(syntax.Call) && f.HasRole(up, vocab.Exposes, vocab.TensorPointer, vocab.BlockPointer),
			up.Is(syntax.Member) && f.HasRole(up, vocab.Exposes, vocab.TensorPointer):
			n = up
		default:
			return n
		}
	}
}

func (f *File) elementTouch(a *Access) FirstUse {
	touch := FirstUse{Kind: MayFill, Node: a.Node}
	assign := a.Node.Enclosing(syntax.Assign, syntax.Block)
	switch {
	case !f.OnDevice(a.Node):
	case a.Mode == Update, a.Mode == Write && f.MadeDirectlyOf(a.Node.Parent.Kid(1), a.Node):
		touch.Kind = BuildsOnOld
	case a.Mode == Write:
		if f.hangsOnData(a.Node) {
			touch.Kind = FillsSome
		}
	case a.Node.Parent.Is(syntax.Binary) && assign.Is(syntax.Assign) && a.Node.Enclosing(LoopKinds...) == nil:
		touch.Kind = ReadsFirst
	}
	return touch
}

// MadeDirectlyOf reports whether a value always reads part: it holds it, and not in a branch.
func (f *File) MadeDirectlyOf(value, part *Node) bool {
	found := false
	value.Walk(func(n *Node) bool {
		found = found || n.Kind == part.Kind && syntax.Equal(n, part)
		return !found && !n.Is(syntax.Ternary, syntax.Sizeof) && !f.HasRole(n, vocab.Describes)
	})
	return found
}

// hangsOnData reports whether a store stands under a test of loaded values that has no else.
func (f *File) hangsOnData(store *Node) bool {
	return slices.ContainsFunc(Guards(store, HostFunction(store)), func(guard Guard) bool {
		return guard.Node.Is(syntax.If) && guard.Node.Else() == nil && f.GuardDependence(guard).Loaded
	})
}

func (f *File) tileTouch(call *Node) FirstUse {
	if !f.HasRole(call, vocab.TileStore) {
		return FirstUse{Kind: MayFill, Node: call}
	}
	isData := func(n *Node) bool {
		bound, ok := f.BoundOf(n)
		return ok && f.MadeWith(bound.Index, vocab.TileAccess)
	}
	if f.Ingredient(f.Argument(call, "mask"), isData) != nil {
		return FirstUse{Kind: FillsSome, Node: call}
	}
	return FirstUse{Kind: MayFill, Node: call}
}

// launchTouch follows a pointer that is an argument of a launch into the kernel.
func (f *File) launchTouch(pointer *Node, depth int) FirstUse {
	if pointer.Parent.Is(syntax.Keyword) {
		pointer = pointer.Parent
	}
	f.LaunchShapes()
	if shape := f.shapeAt[pointer.Parent]; shape != nil && slices.Contains(shape.Args, pointer) {
		return f.argumentTouch(shape, slices.Index(shape.Args, pointer), depth)
	}
	return FirstUse{Kind: MayFill}
}

// ArgumentTouch returns what the launched kernel first does with an argument's memory.
func (f *File) ArgumentTouch(shape *LaunchShape, position int) FirstUse {
	return f.argumentTouch(shape, position, 0)
}

func (f *File) argumentTouch(shape *LaunchShape, position, depth int) FirstUse {
	if len(shape.Kernels) != 1 {
		return FirstUse{Kind: MayFill, Launch: shape.Node}
	}
	kernel := shape.Kernels[0]
	param := f.Parameter(shape, kernel, position)
	if param == nil || isNamedInDecorator(kernel, param) {
		return FirstUse{Kind: MayFill}
	}
	touch := f.firstTouch(param, kernel.Kids[3], depth+1)
	touch.Launch = shape.Node
	return touch
}

// isNamedInDecorator recognises an argument that an autotuner is told to reset before each run.
func isNamedInDecorator(kernel *Node, param *Symbol) bool {
	return slices.ContainsFunc(kernel.Kid(0).All(), func(n *Node) bool { return n.Is(syntax.String) && strings.Trim(n.Text, `"'`) == param.Name })
}

// onlyLendsLayout is true of grid data that an iterator over its boxes is made from.
func (f *File) onlyLendsLayout(use *Node) bool {
	return use.Parent.Is(syntax.InitList) && f.HasRole(use.Parent.Parent.DeclaredType(), vocab.SyncScope)
}
