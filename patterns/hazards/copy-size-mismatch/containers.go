package copysizemismatch

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
)

// checkContainers finds a copy that is meant for elements and does not reach them.
func (t *transfer) checkContainers() {
	if t.Bytes == nil || t.File.Fortran() {
		return
	}
	for i, b := range t.buffers {
		address, other := b.pointer.Unconverted(), t.buffers[len(t.buffers)-1-i]
		held := address.Arg(0)
		isOfObject := func(v *ir.Value) bool {
			return v.Is(ir.Sizeof) && (v.Measured == nil || sameType(v.Measured, held.Type))
		}
		switch isAddress := address.Is(ir.Address) && held.Is(ir.Var, ir.Field) && held.Rank == 0; {
		case isAddress && ownsElements(held.Type) && t.Bytes.Find(isOfObject) == nil,
			address.Is(ir.Var) && address.Rank == 0 && address.Type.IsPointer() && t.isTableOfRows(b, other) && ownsElements(b.element):
			t.report("pointer-address", b, "%s is the address of the container itself, and not that of its elements: pass "+
				"a pointer to its data", t.written(b.pointer))
		case !isAddress && t.isTableOfRows(b, other):
			t.report("pointer-address", b, "%s holds only a handle for each row, and the rows lie elsewhere: copy each "+
				"row, or keep them in one array", b).AtMost(rule.Medium)
		case t.isStillEmpty(b):
			t.report("empty-container", b, "%s has no elements yet, so %s is 0 and nothing is copied: resize it first", b,
				t.written(t.Bytes))
		}
	}
}

func ownsElements(t *sema.Type) bool {
	api := t.API()
	return !t.IsPointer() && len(api.Ends) > 0 && api.Effect(model.Alloc) != nil && !api.Guessed && len(t.Args) > 0
}

// isTableOfRows reports whether a buffer holds pointers to, or containers of, what the other holds and the length counts.
func (t *transfer) isTableOfRows(b, other buffer) bool {
	row := b.element
	if view := b.pointer.Unconverted(); view.Is(ir.View) && ownsElements(view.Arg(0).Type) {
		row = view.Arg(0).Type.Element()
	}
	isRow := row.IsPointer() && b.pointer.Unconverted().Rank == 0 || ownsElements(row)
	isItem := func(t *sema.Type) bool { return t.Number().Kind != "" && t.String() == row.Element().String() }
	return isRow && len(b.Subscripts) == 0 && isItem(other.element) &&
		slices.ContainsFunc(sym.Factors(t.Bytes), func(v *ir.Value) bool { return v.Is(ir.Sizeof) && isItem(v.Measured) })
}

// isStillEmpty reports whether the length is the size of a local container that nothing has given elements.
func (t *transfer) isStillEmpty(b buffer) bool {
	root := b.Object.Root
	isSize := func(v *ir.Value) bool {
		return v.Entry().Is(model.ElementCount) && !v.Entry().Is(model.Reserves) && v.Arg(0) == root
	}
	if !root.Is(ir.Var) || root.Variable.Storage != ir.Local || !slices.ContainsFunc(sym.Factors(t.Bytes), isSize) {
		return false
	}
	made := t.Sizing(b.Object, t.at)
	if made == nil || !mem.IsEmpty(made) || made.Call.Result != root || made.Block.Loop != t.at.Block.Loop || len(t.Closures) > 0 {
		return false
	}
	return !slices.ContainsFunc(t.Uses(root), func(use *ir.Value) bool {
		return use.ID > made.ID && use.ID < t.at.ID && !use.Entry().Is(model.Reserves, model.ElementCount) &&
			!t.at.Node.Contains(use.Node)
	})
}
