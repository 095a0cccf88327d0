package lower

import (
	"cmp"
	"fmt"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// dimensionOf reads the dimension from a name's last letter: threadIdx.y, hipThreadIdx_y. It is 0 for any other name.
func dimensionOf(name string) int {
	if last := len(name) - 1; last == 0 || last > 0 && name[last-1] == '_' {
		return max(0, strings.IndexByte("xyz", name[last]|0x20))
	}
	return 0
}

var builtinNames = map[model.Level]string{model.Threads: "threadIdx.", model.Blocks: "blockIdx."}

// builtinAxis returns the kernel's axis of threads or blocks in a dimension. The launch gives its extent, if in sight.
func (l *lowerer) builtinAxis(level model.Level, dim int) *ir.Axis {
	kernel := l.region.Outermost()
	for _, axis := range kernel.Axes {
		if axis.Builtin && axis.Level == level && axis.Dim == dim {
			return axis
		}
	}
	name := builtinNames[level] + "xyz"[dim:dim+1]
	axis := &ir.Axis{Level: level, Builtin: true, Dim: dim, Name: name, Region: kernel}
	if kernel.Launch != nil && level == model.Threads {
		axis.To = kernel.Launch.Effect.Block[dim]
	} else if kernel.Launch != nil {
		axis.To = kernel.Launch.Effect.Grid[dim]
	} else if level == model.Threads {
		axis.To = l.declaredBlockSize(dim)
	}
	t := l.Named("unsigned int")
	if !l.Tree.Language.HasBraces() {
		t = l.Named("int")
	}
	if axis.To == nil {
		axis.To = l.add(ir.Extent, nil)
		axis.To.Axis, axis.To.Type = axis, t
	}
	axis.Index = l.add(ir.ThreadIndex, nil)
	axis.Index.Axis, axis.Index.Type = axis, t
	l.nameAxis(axis)
	kernel.Axes = append(kernel.Axes, axis)
	return axis
}

// builtin returns an index or extent as arithmetic on the built-in axes. It is nil on the host.
func (l *lowerer) builtin(r model.Result, dim int, n *syntax.Node) *ir.Value {
	if !l.onDevice() {
		return nil
	}
	thread := func() *ir.Axis { return l.builtinAxis(model.Threads, dim) }
	block := func() *ir.Axis { return l.builtinAxis(model.Blocks, dim) }
	warp := func() *ir.Value { return l.number(sym.WarpSize, n) }
	extent := func(axis *ir.Axis) *ir.Value {
		if l.Python() { // cuda.grid is short for the usual formula, and is checked like it
			return l.convert(axis.To, axis.Index.Type, "", n)
		}
		return axis.To
	}
	if r.Index == model.Threads || r.Index == model.Lanes || r.Index == model.Warps {
		l.askedPlace[dim] = true
	}
	var v *ir.Value
	switch {
	case r.Index == model.Threads:
		v = thread().Index
	case r.Index == model.Blocks:
		v = block().Index
	case r.Index == model.Global:
		v = l.binary("+", l.binary("*", block().Index, extent(thread()), n), thread().Index, n)
	case r.Index == model.Lanes:
		v = l.binary("%", thread().Index, warp(), n)
	case r.Index == model.Warps:
		v = l.binary("/", thread().Index, warp(), n)
	case r.Extent == model.Threads:
		v = thread().To
	case r.Extent == model.Blocks:
		v = block().To
	case r.Extent == model.Global:
		v = l.binary("*", extent(block()), extent(thread()), n)
	case r.Extent == model.Warps:
		v = l.binary("/", thread().To, warp(), n)
	default:
		v = warp()
	}
	if l.Fortran() && r.Index != "" && n.Is(syntax.Member) {
		v = l.binary("+", v, l.number(1, n), n)
	}
	t := thread().Index.Type
	if r.Type != "" {
		t = l.Named(r.Type)
	}
	v = l.convert(v, t, "", n) // gives this use a node, and the type that the API has
	if r.Guessed {
		v.Guess = fmt.Sprintf("`%s` is the index or count that its name says.", strings.TrimPrefix(sema.Name(n), "."))
	}
	return v
}

// builtinMember lowers threadIdx.x and the like, and returns nil for any other member.
func (l *lowerer) builtinMember(n *syntax.Node) *ir.Value {
	base := n.Kid(0)
	if l.Python() && isIndexOrExtent(l.EntryOf(n)) && !l.EntryOf(n).Guessed {
		return l.builtin(l.EntryOf(n).Returns, 0, n)
	}
	if len(n.Text) != 1 || !base.Is(syntax.Name, syntax.Member, syntax.Call) || l.visible(base.Text) != nil || l.Shader() {
		return nil
	}
	if returns := l.Lookup(sema.Name(base)).Returns; returns.Index != "" || returns.Extent != "" {
		return l.builtin(returns, dimensionOf(n.Text), n)
	}
	return nil
}

// isHandedIn reports whether code out of sight gives a variable its value, and that may be a thread's index.
func (l *lowerer) isHandedIn(place *ir.Value) bool {
	kernel, v := l.region.Outermost(), place.Variable
	if kernel == nil || l.histories[place] != nil {
		return false
	}
	if v.Storage == ir.Undeclared {
		return kernel.Kind == ir.Fragment
	}
	if v.Storage == ir.Member { // a class of device code keeps the index that it was made with
		return kernel.Kind == ir.DeviceFunction && !kernel.AlsoHost && place.Type.Number().IsInteger()
	}
	return v.Storage == ir.Param && v.Region == kernel && place.Type.Number().IsInteger() &&
		(kernel.Kind == ir.Fragment || kernel.Kind == ir.DeviceFunction && !kernel.AlsoHost)
}

// guessedBuiltin returns the index that a name usually holds, or nil.
func (l *lowerer) guessedBuiltin(name string, use *syntax.Node) *ir.Value {
	for _, guess := range []struct {
		hint    model.Hint
		level   model.Level
		meaning string
	}{
		{model.ThreadName, model.Threads, "the thread's index in its block"},
		{model.LaneName, model.Lanes, "the thread's lane in its warp"},
		{model.WarpName, model.Warps, "the warp's index in its block"},
	} {
		if l.Suggests(name, guess.hint) == model.Strong {
			index := l.builtin(model.Result{Index: guess.level, Type: "int"}, 0, use)
			index.Name, index.Guess = name, fmt.Sprintf("`%s` is %s.", name, guess.meaning)
			return index
		}
	}
	return nil
}

// groupOf returns the threads that a handle stands for, by its type, its maker or its name, or "".
func (l *lowerer) groupOf(handle *ir.Value) model.Scope {
	if handle == nil {
		return ""
	}
	made := handle.Unconverted()
	switch scope := cmp.Or(handle.Type.API().Group, made.Entry().Group, made.Type.API().Group); {
	case scope != "":
		return scope
	case l.Suggests(handle.Name, model.WarpGroupName) == model.Strong:
		return model.Warp
	case l.Suggests(handle.Name, model.GridGroupName) == model.Strong:
		return model.Grid
	}
	return ""
}

// firstNumber returns a handle's first template argument: the size of a tile, or the dimensions of a work-item.
// It is 0 where that is no number, and found is false where there is none.
func firstNumber(handle *ir.Value) (number int64, found bool) {
	for v := handle; v != nil; v = v.Arg(0) {
		if v.Type != nil && len(v.Type.Args) > 0 {
			number, _ = v.Type.Args[0].Int()
			return number, true
		}
		if v.Call != nil && len(v.Call.Templates) > 0 {
			number, _ = v.Call.Templates[0].Int()
			return number, true
		}
		if !v.Is(ir.Convert, ir.Call) {
			break
		}
	}
	return 0, false
}

// tileIndex gives each tile of indices an axis of its own, since two of one size may span a square. One that is added
// to the same start as an earlier one spells the same lanes again.
func (l *lowerer) tileIndex(call *ir.Invocation) *ir.Value {
	n, bounds := call.Node, l.rangeOf(call)
	for _, axis := range l.region.Axes {
		earlier := axis.Index.Node
		if axis.Index.Frame == l.active.frame && axis.Name == n.Source() && tileStart(n) != nil &&
			tileStart(earlier) != nil && syntax.Equal(tileStart(earlier), tileStart(n)) && !l.statement.Contains(earlier) {
			return axis.Index
		}
	}
	index := l.loopAxis(n.Source(), call.Entry.Returns.Index, bounds, n)
	index.Type = l.Named("int")
	return index
}

// tileStart returns the product just before the indices in "... + block * SIZE + indices", or nil.
func tileStart(indices *syntax.Node) *syntax.Node {
	isSum := func(n *syntax.Node) bool { return n.Is(syntax.Binary) && n.Text == "+" }
	if !isSum(indices.Parent) || indices.Parent.Kid(1) != indices {
		return nil
	}
	start := indices.Parent.Kid(0)
	if isSum(start) {
		start = start.Kid(1)
	}
	if !start.Is(syntax.Binary) || start.Text != "*" {
		return nil
	}
	return start
}

// indexCall lowers a call that gives an index or extent. That of a group counts within the group.
func (l *lowerer) indexCall(call *ir.Invocation) *ir.Value {
	returns, n := call.Entry.Returns, call.Node
	if !l.onDevice() {
		return nil
	}
	if call.Entry.Is(model.PerDimension) {
		return l.perDimension(call)
	}
	if call.Arg("to") != nil { // a tile of indices, like tl.arange
		return l.tileIndex(call)
	}
	picked := call.Argument(returns.Dim)
	dim, known := picked.Value.Constant()
	if picked.Node.Is(syntax.Name) && !known {
		dim = int64(dimensionOf(picked.Node.Text))
	}
	item := call.Self.Unconverted()
	if item.Is(ir.ThreadIndex, ir.Aggregate) && item.Call == nil && returns.Index != "" {
		if picked.Value != nil {
			return l.read(l.index(item, []*ir.Value{l.number(dim, n)}, n), n)
		}
		return l.itemIndex(item, returns.Dim == "", n)
	}
	size, sized := firstNumber(call.Self)
	switch l.groupOf(call.Self) {
	case model.Warp:
		if sized && call.Entry.Model == "cuda" {
			return l.withinTile(returns, size, call)
		}
		returns.Index, returns.Extent = withinWarp[returns.Index], withinWarp[returns.Extent]
		return l.builtin(returns, 0, n)
	case model.Grid:
		returns.Index, returns.Extent = withinGrid[returns.Index], withinGrid[returns.Extent]
	case model.Block:
		if size > 1 && size <= 3 && call.Entry.Model == "sycl" {
			return l.withinWorkGroup(call, int(size), int(dim))
		}
	}
	return l.builtin(returns, int(min(max(dim, 0), 2)), n)
}

var (
	withinWarp = map[model.Level]model.Level{
		model.Threads: model.Lanes, model.Blocks: model.Warps, model.Warps: model.Warps, model.Lanes: model.Lanes,
	}
	withinGrid = map[model.Level]model.Level{
		model.Threads: model.Global, model.Blocks: model.Blocks, model.Global: model.Global,
	}
)

// itemIndex returns the indices of an item of a range, or their row-major offset.
func (l *lowerer) itemIndex(item *ir.Value, linear bool, n *syntax.Node) *ir.Value {
	if !linear || !item.Is(ir.Aggregate) || len(item.Args) == 0 {
		return item
	}
	offset := item.Args[0]
	for _, index := range item.Args[1:] {
		if index.Axis != nil && index.Axis.To != nil {
			offset = l.binary("+", l.binary("*", offset, index.Axis.To, n), index, n)
		}
	}
	return offset
}

// withinTile counts in tiles of some threads. A size of 0 is unknown.
func (l *lowerer) withinTile(r model.Result, size int64, call *ir.Invocation) *ir.Value {
	n, thread := call.Node, l.builtinAxis(model.Threads, 0)
	width := l.number(cmp.Or(size, sym.WarpSize), n)
	v := width
	switch {
	case r.Index == model.Threads:
		v = l.binary("%", thread.Index, width, n)
	case r.Index != "":
		v = l.binary("/", thread.Index, width, n)
	case r.Extent == model.Warps:
		v = l.binary("/", thread.To, width, n)
	}
	if v = l.convert(v, thread.Index.Type, "", n); size == 0 {
		v.Guess = "The tile is a whole warp."
	}
	return v
}

// withinWorkGroup lowers an index or extent of several dimensions, of which the last is x.
func (l *lowerer) withinWorkGroup(call *ir.Invocation, rank, dim int) *ir.Value {
	r, n := call.Entry.Returns, call.Node
	if call.Arg(r.Dim) != nil {
		return l.builtin(r, min(max(rank-1-dim, 0), 2), n)
	}
	parts := make([]*ir.Value, rank)
	for i := range parts {
		parts[i] = l.builtin(r, rank-1-i, n)
	}
	if r.Dim != "" {
		return l.add(ir.Aggregate, n, parts...)
	}
	linear := parts[0]
	for i, part := range parts[1:] {
		if r.Index == "" {
			linear = l.binary("*", linear, part, n)
			continue
		}
		extent := l.builtin(model.Result{Extent: r.Index, Type: r.Type}, rank-2-i, n)
		linear = l.binary("+", l.binary("*", linear, extent, n), part, n)
	}
	return linear
}
