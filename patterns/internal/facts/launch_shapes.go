package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// LaunchShape is a launch whose grid the caller works out.
type LaunchShape struct {
	// Node is the launch or the call that makes it.
	Node *Node
	// Grid and Block hold the extents along x, y and z, as far as they are given; one that is not in sight is nil.
	Grid, Block []*Node
	// Shared is the size of the dynamic shared memory. NoShared is set where the launch could give one and gives none.
	Shared   *Node
	NoShared bool
	// Kernels are the definitions in this file that it may start, and Args their arguments.
	Kernels, Args []*Node
}

// LaunchShapes returns the file's launches with an explicit grid.
func (f *File) LaunchShapes() []*LaunchShape {
	if f.launchShapes != nil {
		return f.launchShapes
	}
	f.launchShapes, f.shapeAt = []*LaunchShape{}, map[*Node]*LaunchShape{}
	for _, n := range f.Nodes(syntax.Launch) {
		config := n.Kid(1)
		if f.Tree.Language != syntax.Python {
			f.addShape(&LaunchShape{Node: n, Shared: config.Kid(2), NoShared: config.Kid(2) == nil, Args: n.Args()}, n.Callee(), config.Kid(0), config.Kid(1))
		} else if len(config.Items()) > 1 {
			f.addShape(&LaunchShape{Node: n, Grid: config.Items(), Args: n.Args()}, n.Callee(), nil, nil)
		} else {
			f.addShape(&LaunchShape{Node: n, Args: n.Args()}, n.Callee(), config.Kid(0), nil)
		}
	}
	for _, call := range f.Nodes(syntax.Call) {
		if f.HasRole(call, vocab.GridLaunch) && f.Argument(call, "block") != nil {
			shape := &LaunchShape{Node: call, Shared: f.Argument(call, "shared")}
			if params := f.Meaning(call).Params; !slices.Contains(params, "args") {
				shape.Args = call.Args()[min(len(params), len(call.Args())):]
			}
			f.addShape(shape, f.Argument(call, "kernel"), f.Argument(call, "grid"), f.Argument(call, "block"))
		}
	}
	return f.launchShapes
}

func (f *File) addShape(shape *LaunchShape, kernel, grid, block *Node) {
	if grid != nil {
		shape.Grid, shape.Block = f.extents(grid), f.extents(block)
	}
	shape.NoShared = shape.NoShared || shape.Shared != nil && f.HasValue(shape.Shared, 0)
	for name := range f.ingredients(kernel, func(n *Node) bool { return n.Is(syntax.Name) && len(n.Kids) > 0 }) {
		for _, function := range f.DefinitionsOf(name.Text) {
			if k := f.KernelAt(function.Body()); name.Is(syntax.Name) && k != nil && k.Kind == Entry && !slices.Contains(shape.Kernels, function) {
				shape.Kernels = append(shape.Kernels, function)
			}
		}
	}
	f.launchShapes, f.shapeAt[shape.Node] = append(f.launchShapes, shape), shape
}

// extents reads a number, a dim3, a tuple, or a Python function that returns one.
func (f *File) extents(n *Node) []*Node {
	if n == nil {
		return nil
	}
	value := f.Definition(n)
	if functions := f.DefinitionsOf(Name(value)); f.Tree.Language == syntax.Python && value.Is(syntax.Name) {
		for _, function := range functions {
			if HostFunction(function) == HostFunction(n) {
				value = function
			}
		}
	}
	if body := value.Body().Items(); value.Is(syntax.Lambda, syntax.Func) && len(body) > 0 {
		if value = body[len(body)-1]; value.Is(syntax.Return) {
			value = value.Kid(0)
		}
	}
	var extents []*Node
	switch {
	case value.Is(syntax.InitList):
		extents = slices.Clone(value.Kids)
	case value.Is(syntax.Call) && f.HasRole(value, vocab.GridType):
		extents = slices.Clone(value.Args())
	case f.TypeHasRole(f.TypeOf(value), vocab.GridType), f.Tree.Language == syntax.Python:
	case f.TypeHasRole(f.TypeOf(n), vocab.GridType):
		extents = []*Node{value}
	default:
		return []*Node{n}
	}
	return f.withAssignedExtents(extents, n)
}

// withAssignedExtents applies grid.y = ... statements. One under a condition leaves the extent unknown.
func (f *File) withAssignedExtents(extents []*Node, grid *Node) []*Node {
	for _, use := range f.NearbyUses(f.Symbol(grid), grid) {
		axis, assign := slices.Index([]string{"x", "y", "z"}, use.Parent.Text), use.Parent.Parent
		if use.ID > grid.ID || axis < 0 || !assign.Is(syntax.Assign) || assign.Kid(0) != use.Parent {
			continue
		}
		extents = append(extents, make([]*Node, max(axis+1-len(extents), 0))...)
		if extents[axis] = nil; assign.Text == "=" && assign.Parent.Contains(grid) {
			extents[axis] = assign.Kid(1)
		}
	}
	return extents
}

// Parameter returns the variable of a kernel that receives the launch's argument at a position, or nil.
func (f *File) Parameter(shape *LaunchShape, kernel *Node, position int) *Symbol {
	arg := shape.Args[position]
	for i, param := range kernel.Params() {
		if vars := param.Vars(); len(vars) > 0 {
			param = vars[0]
		}
		if arg.Is(syntax.Keyword) && arg.Text == param.Text || !arg.Is(syntax.Keyword) && i == position {
			return f.Symbol(param)
		}
	}
	return nil
}

// PaddedRange is a range of work-items, of one dimension, that has to consist of whole groups.
type PaddedRange struct{ Node, Global, Local *Node }

// PaddedRanges returns those that the file constructs.
func (f *File) PaddedRanges() []PaddedRange {
	var ranges []PaddedRange
	extent := func(n *Node) *Node {
		if value := f.Definition(n); value.Is(syntax.InitList) && len(value.Kids) == 1 {
			return value.Kid(0)
		} else if f.HasRole(value, vocab.GridType) && len(value.Args()) == 1 {
			return value.Arg(0)
		}
		return n
	}
	for _, n := range slices.Concat(f.Nodes(syntax.Call), f.Nodes(syntax.Var)) {
		args, named := n.Args(), n
		if n.Init().Is(syntax.InitList) {
			args, named = n.Init().Kids, n.DeclaredType()
		}
		if len(args) == 2 && f.HasRole(named, vocab.GroupedRange) {
			ranges = append(ranges, PaddedRange{n, extent(args[0]), extent(args[1])})
		}
	}
	return ranges
}
