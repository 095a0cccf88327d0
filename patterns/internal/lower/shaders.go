package lower

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// axisNames gives what each language calls the index of a thread in its block, and that of the block.
var axisNames = map[syntax.Language]map[model.Level]string{
	syntax.Metal: {model.Threads: "thread_position_in_threadgroup.", model.Blocks: "threadgroup_position_in_grid."},
	syntax.GLSL:  {model.Threads: "gl_LocalInvocationID.", model.Blocks: "gl_WorkGroupID."},
	syntax.HLSL:  {model.Threads: "SV_GroupThreadID.", model.Blocks: "SV_GroupID."},
	syntax.WGSL:  {model.Threads: "local_invocation_id.", model.Blocks: "workgroup_id."},
}

// nameAxis gives a built-in axis the name that it has in a shader's language.
func (l *lowerer) nameAxis(axis *ir.Axis) {
	switch names := axisNames[l.Tree.Language]; {
	case names != nil:
		axis.Name = names[axis.Level] + "xyz"[axis.Dim:axis.Dim+1]
	case l.Shader() && axis.Level == model.Threads:
		axis.Name = fmt.Sprintf("get_local_id(%d)", axis.Dim)
	case l.Shader():
		axis.Name = fmt.Sprintf("get_group_id(%d)", axis.Dim)
	}
}

// placeInSpace applies the address spaces of a shader. That of a pointer is where it points, and a variable of the file
// that is given none, and that the host does not set, is each thread's own.
func (l *lowerer) placeInSpace(place *ir.Value) {
	v := place.Variable
	switch {
	case !l.Shader():
	case place.Type.IsPointer() || v.Storage == ir.Param && place.Rank > 0:
		if v.Space != "" && v.Space != model.Private && (place.Rank == 0 || v.Storage == ir.Param) {
			v.Entry = &model.Entry{Space: v.Space}
		}
		v.Space = ""
	case v.Space == model.Private && v.Storage != ir.Global:
		v.Space = ""
	case v.Space != "" || v.Storage != ir.Global:
	case v.Symbol.IsConstant() || place.Type.Space() != "" || l.HasTrait(v.Symbol, model.Input) ||
		l.Tree.Language == syntax.HLSL && !v.Symbol.Has("static"):
		v.Space = model.Device
	default:
		v.Space = model.Private
	}
}

// bindInputs gives the parameters that attributes mark as indices their values, and so too the fields of a struct.
func (l *lowerer) bindInputs(params []*ir.Variable) {
	bind := func(s *sema.Symbol, place func() *ir.Value) {
		for _, attr := range s.Attrs {
			if entry := l.Lookup(attr); isIndexOrExtent(entry) {
				at := place()
				l.define(at, l.assigned(at, l.input(entry, at.Type, at.Node), at.Node))
			}
		}
	}
	for _, v := range params {
		bind(v.Symbol, func() *ir.Value { return v.Place })
		if t := v.Place.Type; t != nil && l.Class(t.Name) != nil {
			for _, s := range l.Class(t.Name).Fields {
				bind(s, func() *ir.Value { return l.field(v.Place, s.Name, v.Place.Node, nil) })
			}
		}
	}
}

// initialiseGlobals gives their values to the file's variables that each thread computes from its built-in indices.
func (l *lowerer) initialiseGlobals() {
	computed := map[string]bool{}
	isOwn := func(n *syntax.Node) bool {
		return n.Is(syntax.Name) && (computed[n.Text] || isIndexOrExtent(l.Lookup(n.Text)) && l.Global(n.Text) == nil)
	}
	for _, decl := range l.Tree.Root.Kids {
		for _, v := range decl.Vars() {
			if v.Init() == nil || len(v.Dims()) > 0 || !slices.ContainsFunc(v.Init().All(), isOwn) {
				continue
			}
			l.isolated(func() {
				place := l.resolve(v.Text, v)
				place.Variable.Space, computed[v.Text] = model.Private, true
				l.define(place, l.assigned(place, l.value(v.Init()), v))
			})
		}
	}
}

// declareShared starts the life of the file's shared variables that only one kernel names, so that they hold garbage
// there like its own. WGSL clears them, and an included file may fill them.
func (l *lowerer) declareShared(kernel *syntax.Node) {
	if l.region.Kind != ir.Kernel || l.Tree.Language == syntax.WGSL || len(l.Tree.Includes) > 0 {
		return
	}
	var inside, outside map[string]bool
	for _, decl := range l.Tree.Root.Kids {
		for _, v := range decl.Vars() {
			if s := l.Global(v.Text); s == nil || v.Init() != nil || l.SpaceOf(s) != model.Shared {
				continue
			}
			if inside == nil {
				inside, outside = l.namesAround(kernel)
			}
			if inside[v.Text] && !outside[v.Text] {
				l.isolated(func() { l.add(ir.Declare, v).Variable = l.resolve(v.Text, v).Variable })
			}
		}
	}
}

// namesAround returns the names that the text uses inside a node and outside it.
func (l *lowerer) namesAround(n *syntax.Node) (inside, outside map[string]bool) {
	inside, outside = map[string]bool{}, map[string]bool{}
	for _, name := range l.Nodes(syntax.Name) {
		if n.Contains(name) {
			inside[name.Text] = true
		} else {
			outside[name.Text] = true
		}
	}
	return inside, outside
}

func isIndexOrExtent(entry *model.Entry) bool {
	return entry.Returns.Index != "" || entry.Returns.Extent != ""
}

// input returns a built-in index or extent as a value of a type, which may be a vector.
func (l *lowerer) input(entry *model.Entry, t *sema.Type, n *syntax.Node) *ir.Value {
	returns := entry.Returns
	if returns.Type = ""; entry.Is(model.Flat) {
		return l.flatIndex(returns, n)
	}
	if t.Number().Lanes > 0 {
		return l.builtinVector(returns, t, n)
	}
	return l.builtin(returns, 0, n)
}

// flatIndex counts through the dimensions that the kernel declares its blocks to have, or else along x.
func (l *lowerer) flatIndex(returns model.Result, n *syntax.Node) *ir.Value {
	flat := l.builtin(returns, 0, n)
	for dim, stride := 1, l.builtinAxis(model.Threads, 0).To; dim < 3; dim++ {
		if size := l.declaredBlockSize(dim); size != nil && (!size.Known || size.Int > 1) {
			flat = l.binary("+", flat, l.binary("*", l.builtin(returns, dim, n), stride, n), n)
			stride = l.binary("*", stride, size, n)
		}
	}
	return flat
}

// flattenBlock makes a shader's blocks one thread thick along y and z where it declares that. Where it declares no size,
// it does so if the threads ask for their place in the block, but not in that dimension: the grid may then run along
// rows or batches, but threads that work together could not tell each other apart there.
func (l *lowerer) flattenBlock(kernel *ir.Region) {
	kernel.Axes = slices.DeleteFunc(kernel.Axes, func(axis *ir.Axis) bool {
		isUnasked := axis.To.Is(ir.Extent) && l.askedPlace != [3]bool{} && !l.askedPlace[axis.Dim]
		if axis.Level != model.Threads || axis.Dim == 0 || !isUnasked && (!axis.To.Known || axis.To.Int != 1) {
			return false
		}
		for number, v := range []*ir.Value{axis.Index, axis.To} {
			if v.Axis == axis {
				v.Op, v.Axis, v.Known, v.Int = ir.Const, nil, true, int64(number)
			}
		}
		return true
	})
}

// declaredBlockSize returns the extent that attributes give the current kernel's blocks in a dimension, or nil.
func (l *lowerer) declaredBlockSize(dim int) (size *ir.Value) {
	if !l.Shader() {
		return nil
	}
	attrs := l.region.Outermost().Node.Attrs()
	for _, decl := range l.Tree.Root.Kids {
		if decl.Is(syntax.Decl) {
			attrs = append(slices.Clip(attrs), decl.Attrs()...)
		}
	}
	var given []*syntax.Node
	declared, overridden := false, false
	for _, attr := range attrs {
		entry := l.Lookup(attr.Text)
		switch first := dimensionOf(attr.Text); {
		case entry.Is(model.BlockSizeID):
			if declared = true; dimensionOf(attr.Text[:len(attr.Text)-len("_id")]) == dim {
				size, overridden = l.overridable(attrs, attr.Kid(0)), true
			}
		case entry.Is(model.BlockSize):
			if declared = true; attr.Kid(dim-first) != nil {
				given = append(given, attr.Kid(dim-first))
			}
		}
	}
	switch {
	case overridden || !declared:
	case len(given) == 0:
		size = l.number(1, l.region.Node)
	case !slices.ContainsFunc(given, func(n *syntax.Node) bool { return !syntax.Equal(n, given[0]) }): // else #if chooses
		l.isolated(func() { size = l.value(given[0]) })
	}
	return size
}

// overridable returns the constant that one of some attributes gives a number, or nil.
func (l *lowerer) overridable(attrs []*syntax.Node, id *syntax.Node) (constant *ir.Value) {
	for _, attr := range attrs {
		if vars := attr.Enclosing(syntax.Decl).Vars(); len(vars) == 1 && l.Lookup(attr.Text).Is(model.Overridable) &&
			syntax.Equal(attr.Kid(0), id) {
			l.isolated(func() { constant = l.resolve(vars[0].Text, vars[0]) })
		}
	}
	return constant
}

// orderedSpace returns the one space that the flags of a barrier or fence name. It is Private where they name none,
// and "" where they name several or cannot be read.
func (l *lowerer) orderedSpace(flags *syntax.Node) model.Space {
	if flags.Is(syntax.Binary) {
		if space := l.orderedSpace(flags.Kid(0)); space == l.orderedSpace(flags.Kid(1)) {
			return space
		}
	}
	if flags.Is(syntax.Name) {
		return l.Lookup(flags.Text).Space
	}
	return ""
}
