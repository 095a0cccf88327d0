// Package copysizemismatch finds copies, fills, allocations and data clauses whose length has the wrong unit, is
// counted in another type or exceeds the buffer, and copies that go the wrong way.
package copysizemismatch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
)

func init() { rule.Register("copy-size-mismatch", rule.EachFunction(check)) }

// transfer is a Copy or Alloc with its buffers, the written one first.
type transfer struct {
	*rule.Function
	*ir.Effect
	pass    *rule.Pass
	at      *ir.Value
	buffers []buffer
}

type buffer struct {
	mem.Location
	pointer *ir.Value
	// element is nil where it is unknown.
	element *sema.Type
}

func (b buffer) String() string {
	if name := cmp.Or(sym.NameOf(b.pointer), b.Object.Name()); name != "" {
		return "`" + name + "`"
	}
	return rule.Code(b.pointer.Node)
}

func check(p *rule.Pass, f *rule.Function) {
	var all []*transfer
	offloaded := map[*mem.Object]bool{}
	for v := range f.All(ir.Copy, ir.Alloc) {
		if v.Call == nil || v.OnDevice() || v.Effect.How == model.Message {
			continue
		}
		t := newTransfer(p, f, v)
		for _, b := range t.buffers {
			offloaded[b.Object] = offloaded[b.Object] || t.involvesDevice()
		}
		all = append(all, t)
	}
	for _, t := range all {
		if slices.ContainsFunc(t.buffers, func(b buffer) bool { return offloaded[b.Object] }) {
			t.check()
		}
	}
	checkSections(p, f)
	checkPitches(p, f)
	checkLibraryCounts(p, f)
}

func newTransfer(p *rule.Pass, f *rule.Function, v *ir.Value) *transfer {
	t := &transfer{Function: f, Effect: v.Effect, pass: p, at: v}
	pointers := []*ir.Value{t.To, t.From}
	if v.Is(ir.Alloc) && t.To == nil {
		pointers[0] = cmp.Or(f.Reaches(v, sym.IsArithmetic,
			func(use *ir.Value) bool { return use.Is(ir.Convert) && v.Type.Element() == nil }), v)
	}
	for _, pointer := range pointers {
		if pointer != nil {
			t.buffers = append(t.buffers, buffer{f.Target(pointer), pointer, f.ElementType(pointer)})
		}
	}
	return t
}

func (t *transfer) involvesDevice() bool {
	return t.Timing != "" || t.Direction != "" || t.Space != "" && t.Space != model.Host
}

func (t *transfer) report(kind string, b buffer, format string, args ...any) *rule.Report {
	return t.pass.Report(t.at, kind, b.String(), fmt.Sprintf(format, args...))
}

func (t *transfer) callee() string { return "`" + strings.TrimPrefix(t.at.Call.Name, ".") + "`" }

// written quotes an operand as the call spells it.
func (t *transfer) written(v *ir.Value) string {
	if i := slices.IndexFunc(t.at.Call.Args, func(arg ir.Argument) bool { return arg.Value == v }); i >= 0 {
		return rule.Code(t.at.Call.Args[i].Node)
	}
	return rule.Code(v.Node)
}

func (t *transfer) check() {
	if t.at.Is(ir.Copy) {
		t.checkDirection()
		t.checkFill()
		t.checkAddresses()
		t.checkContainers()
	}
	switch width := t.at.Call.Arg("width"); {
	case t.Bytes != nil:
		if !t.checkBytes(t.Bytes) {
			t.checkCapacity(t.Bytes, "bytes")
		}
	case t.Count != nil:
		if !t.checkCount() && t.at.Guess == "" {
			t.checkCapacity(t.Count, "elements")
		}
	case width != nil && !t.File.Fortran():
		t.checkBytes(width)
	}
}

// checkCount reports whether it found a size in bytes where elements are due.
func (t *transfer) checkCount() bool {
	size, b := sizeofFactor(t.Function, t.Count), t.buffers[0]
	if size == nil || b.element == nil || b.element.Bytes() <= 1 && !sameType(b.element, size.Measured) {
		return false
	}
	reportBytesAsCount(t.pass, t.at, b.String(), t.callee(), t.written(t.Count), size)
	return true
}

// sizeofFactor returns the sizeof that makes a count a number of bytes, or nil.
func sizeofFactor(f *rule.Function, count *ir.Value) *ir.Value {
	size := f.Measure(count)
	if size.Unit == sym.Bytes && !size.Guessed && size.Cause.Is(ir.Sizeof) && slices.Contains(sym.Factors(count), size.Cause) {
		return size.Cause
	}
	return nil
}

func reportBytesAsCount(p *rule.Pass, at *ir.Value, variable, callee, count string, size *ir.Value) {
	message := fmt.Sprintf("%s counts elements, but %s is a size in bytes: drop %s", callee, count, rule.Code(size.Node))
	p.Report(at, "bytes-as-count", variable, message).AtMost(rule.Medium).
		Offer(func() *repair.Patch { return inElements(size) })
}

// checkBytes reports whether it found a length that is no number of the buffers' bytes.
func (t *transfer) checkBytes(length *ir.Value) bool {
	sizes := slices.DeleteFunc(sym.Factors(length), func(v *ir.Value) bool { return !v.Is(ir.Sizeof) })
	b, whole := t.buffers[0], length.Unconverted()
	switch {
	case len(sizes) == 2 && sameType(sizes[0].Measured, sizes[1].Measured) && sizes[0].Measured.Bytes() != 1:
		t.report("sizeof-misplaced", b, "%s is multiplied by %s twice", t.written(length), rule.Code(sizes[0].Node))
	case whole.Is(ir.Sizeof) && slices.ContainsFunc(t.buffers,
		func(b buffer) bool { return t.isHandle(whole.Arg(0), b) }):
		t.report("sizeof-misplaced", b, "%s is the size of a pointer or of the container itself, not that of its "+
			"elements", rule.Code(whole.Node))
	case isPartlyScaled(whole):
		t.report("sizeof-misplaced", b, "only %s is multiplied by the element's size, and not the whole sum: put the "+
			"sum in brackets", rule.Code(whole.Arg(1).Unconverted().Arg(0).Node)).AtMost(rule.Medium)
	case len(sizes) == 1:
		return t.checkElementSize(length, sizes[0])
	default:
		return t.checkUnit(length)
	}
	return true
}

// isPartlyScaled is true of n + 1 * sizeof(T), where the factor says nothing unless brackets are missing.
func isPartlyScaled(length *ir.Value) bool {
	last := length.Arg(1).Unconverted()
	count, _ := last.Arg(0).Unconverted().Constant()
	return length.Is(ir.Binary) && (length.Text == "+" || length.Text == "-") && last.Text == "*" && count == 1 &&
		last.Arg(0).Unconverted().Name == "" && sym.MeasuresBytes(last.Arg(1).Unconverted()) &&
		length.Arg(0).Find(sym.MeasuresBytes) == nil
}

// isHandle reports whether what sizeof measures only refers to a buffer.
func (t *transfer) isHandle(measured *ir.Value, b buffer) bool {
	if !measured.Is(ir.Var) || b.Own || t.ObjectOf(measured) != b.Object {
		return false
	}
	v := measured.Variable
	return measured.Rank > 0 && v.Storage == ir.Param && !v.Symbol.Reference ||
		measured.Rank == 0 && measured.Type.API().Effect(model.Alloc) != nil
}

// checkCapacity compares the length of a copy with what its buffers were given.
func (t *transfer) checkCapacity(given *ir.Value, unit string) {
	for _, b := range t.buffers {
		length := t.Poly(given)
		if given == t.Count {
			length = length.Times(sym.Int(int64(b.element.Bytes())))
		}
		room, cause := t.capacity(b)
		if room != nil && t.at.Is(ir.Copy) && sym.Exceeds(length, room) && !t.IsTested(t.Poly(given), sym.Comparisons) {
			r := t.report("exceeds-buffer", b, "%s is given %s %s, but %s was sized for fewer", t.callee(),
				t.written(given), unit, b).Related(cause.Node, "its size is set here")
			if _, isConstant := length.Minus(room).Constant(); !isConstant {
				r.Assume("The further sizes in the length are above 1.")
			}
		}
	}
}

// capacity returns the bytes of a buffer, and where they are set.
func (t *transfer) capacity(b buffer) (sym.Poly, *ir.Value) {
	element := sym.Int(int64(b.element.Bytes()))
	alloc, root := t.Sizing(b.Object, t.at), b.Object.Root
	switch {
	case b.Own || b.Recast != nil && b.Recast.Name != "", root.Rank == 0 && isRow(b.pointer):
	case alloc != nil && alloc.Effect.Bytes != nil:
		return t.Poly(alloc.Effect.Bytes), alloc
	case b.element.Bytes() == 0, root.Rank == 0 && root.Type.Element().Element() != nil: // of arrays, whose length is not known
	case alloc != nil && alloc.Effect.Count != nil && (alloc.Call == nil || len(alloc.Call.Args) <= 2):
		return t.Poly(alloc.Effect.Count).Times(element), alloc
	case root.Is(ir.Var) && root.Rank > 0 && root.Variable.Storage != ir.Param && len(root.Variable.Dims) == root.Rank &&
		(!root.Type.IsPointer() || len(b.Subscripts) == 0): // an array of pointers says nothing of their targets
		for _, extent := range t.Extents(root, t.at) {
			element = element.Times(extent)
		}
		return element, root
	}
	return nil, nil
}

// isRow reports whether a pointer comes from an element of a table of pointers or containers. The table's size says
// nothing of that memory.
func isRow(pointer *ir.Value) bool {
	v := mem.Start(pointer)
	for v.Is(ir.View, ir.Load) {
		v = v.Arg(0).Unconverted()
	}
	return v.Is(ir.Index)
}
