package facts

import (
	"slices"
	"sort"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Bound is a comparison of an index with a limit that does not depend on the thread.
type Bound struct {
	Node, Index, Limit *Node
	// Operator is as if the index stood on the left.
	Operator string
}

var mirrored = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<="}

// BoundOf reads a comparison in device code. It reports false for anything else.
func (f *File) BoundOf(n *Node) (Bound, bool) {
	if !n.Is(syntax.Binary) || mirrored[n.Text] == "" {
		return Bound{}, false
	}
	left, right := f.variesWithinBlock(n.Kid(0)), f.variesWithinBlock(n.Kid(1))
	switch {
	case left && !right:
		return Bound{n, Uncast(n.Kid(0)), n.Kid(1), n.Text}, n.Kid(1) != nil
	case right && !left:
		return Bound{n, Uncast(n.Kid(1)), n.Kid(0), mirrored[n.Text]}, n.Kid(0) != nil
	}
	return Bound{}, false
}

func (f *File) variesWithinBlock(n *Node) bool {
	if f.Tree.Language == syntax.Python {
		return f.MadeWith(n, vocab.ThreadIndex)
	}
	return f.Dependence(n).Axes&ThreadAxes != 0
}

// IsGridIndex reports whether a variable numbers the threads of the whole grid along one axis, as
// blockIdx.x * blockDim.x + threadIdx.x does. Such an index runs past the data in the last block.
func (f *File) IsGridIndex(name *Node) bool {
	if !name.Is(syntax.Name) || f.Symbol(name) == nil || len(f.Symbol(name).Values) != 1 {
		return false
	}
	value := f.Definition(name)
	if value.Is(syntax.Call) {
		return f.HasRole(value, vocab.PaddedIndex)
	}
	if IsOperation(value, "*") && f.IsFixed(value.Kid(1)) { // several elements for each thread
		value = f.Definition(value.Kid(0))
	}
	terms := Operands(value, "+")
	if len(terms) != 2 {
		return false
	}
	isBlockStart := func(term *Node) bool {
		d := f.Dependence(term)
		return IsOperation(f.Definition(term), "*") && d.Axes&BlockAxes != 0 && d.Axes&ThreadAxes == 0 && !d.Loaded
	}
	isLane := func(term *Node) bool {
		d := f.Dependence(term)
		return d.Axes&ThreadAxes != 0 && d.Axes&BlockAxes == 0 && !d.Loaded
	}
	return slices.ContainsFunc(terms, isBlockStart) && slices.ContainsFunc(terms, isLane)
}

// Conditions returns all that decides whether a node runs: the tests around it, those to its left in && and ||,
// and those of earlier ifs that leave.
func (f *File) Conditions(n *Node) []*Node {
	var conditions []*Node
	function := HostFunction(n)
	for _, guard := range Guards(n, function) {
		conditions = append(conditions, guard.Conds...)
	}
	for inner := n; inner != function; inner = inner.Parent {
		switch up := inner.Parent; {
		case IsOperation(up, "&&", "||") && up.Kids[1] == inner:
			conditions = append(conditions, up.Kids[0])
		case up.Is(syntax.Block, syntax.File):
			exits := f.exitsOf(up)
			before := sort.Search(len(exits), func(i int) bool { return exits[i].ID >= inner.ID })
			conditions = append(conditions, exits[:min(before, maxNearbyUses)]...)
		}
	}
	return conditions
}

// exitsOf returns the conditions under which a block is left early, in source order.
func (f *File) exitsOf(block *Node) []*Node {
	exits, known := f.earlyExits[block]
	if known {
		return exits
	}
	for _, statement := range block.Kids {
		for branch := statement; branch.Is(syntax.If); branch = branch.Else().Kid(0) {
			if branch.Cond() != nil && (Leaves(branch.Then()) || Leaves(branch.Else())) {
				exits = append(exits, branch.Cond())
			}
		}
	}
	if f.earlyExits == nil {
		f.earlyExits = map[*Node][]*Node{}
	}
	f.earlyExits[block] = exits
	return exits
}

// IsBounded reports whether anything on the way to a node tests or limits a grid index.
func (f *File) IsBounded(n, index *Node) bool {
	blocks := f.Dependence(index).Axes & BlockAxes
	return slices.ContainsFunc(f.Conditions(n), func(condition *Node) bool {
		return f.Dependence(condition).Axes&blocks != 0 || f.MadeFrom(condition, index)
	})
}

// AddressParts yields the ingredients of an address, but not what lies behind a load, a remainder or a clamp:
// those do not run past the data with the index.
func (f *File) AddressParts(address *Node) []*Node {
	limits := func(n *Node) bool {
		isLoad := n.Is(syntax.Index) && f.Tree.Language != syntax.Python
		isCall := n.Is(syntax.Call) && !f.HasRole(n, vocab.Converts, vocab.WholeNumber, vocab.KeepsIndices)
		return isLoad || isCall || IsOperation(n, "%", "&") || n.Is(syntax.Ternary)
	}
	return slices.Collect(f.ingredients(address, limits))
}
