package copysizemismatch

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// checkUnit finds a number of elements where bytes are due.
func (t *transfer) checkUnit(length *ir.Value) bool {
	if t.File.Python() {
		return t.checkArraySize(length)
	}
	size := t.Measure(length)
	if size.Unit == sym.Bytes || slices.ContainsFunc(t.buffers, func(b buffer) bool { return b.element.Bytes() == 1 }) {
		return false
	}
	typed := slices.IndexFunc(t.buffers, func(b buffer) bool { return b.element != nil })
	b := t.buffers[max(typed, 0)]
	bytes := int64(b.element.Bytes())
	sure := slices.ContainsFunc(t.buffers, func(b buffer) bool { return t.isCountOf(length, b) }) ||
		length.Known && length.Int > 0 && bytes > 0 && length.Int%bytes != 0 && !b.Own
	isScaled := size.Scale > 0 && (bytes > 0 && size.Scale%bytes == 0 ||
		bytes == 0 && (size.Scale > 2 || !size.Cause.Is(ir.Binary)))
	isScaled = isScaled || slices.ContainsFunc(sym.Factors(length), func(v *ir.Value) bool { return v.Known && v.Int == bytes })
	if !sure && (size.Unit != sym.Elements || isScaled || typed < 0 && !t.suggestsWideElements(size) ||
		bytes == 0 && t.isForSingleBytes()) {
		return false
	}
	element := "an element"
	if b.element != nil {
		element = "`" + cmp.Or(b.element.Alias, b.element.String()) + "`"
	}
	r := t.report("count-as-bytes", b, "%s takes a size in bytes, but %s counts elements of %s: multiply it by the "+
		"size of %s", t.callee(), t.written(length), b, element).
		Offer(func() *repair.Patch { return t.inBytes(length, b) })
	if !sure && size.Guessed {
		r.Assume(t.written(length) + " is a number of elements.")
	}
	if !sure && bytes == 0 {
		r.Assume(fmt.Sprintf("The elements of %s are larger than a byte.", b))
	}
	return true
}

// checkArraySize is checkUnit for Python, where only an array tells the size of its elements.
func (t *transfer) checkArraySize(length *ir.Value) bool {
	array := t.PassedAs(t.Counted(length.Unconverted()))
	if !array.Array || array.Bytes <= 1 {
		return false
	}
	t.report("count-as-bytes", t.buffers[0], "%s takes a size in bytes, but %s counts elements of %d bytes: use the "+
		"array's `nbytes`", t.callee(), t.written(length), array.Bytes).Related(array.Made, "it gets its type here")
	return true
}

// isForSingleBytes reports whether the call lies in the branch for a size of 1, where elements and bytes are the same.
func (t *transfer) isForSingleBytes() bool {
	return slices.ContainsFunc(sym.Conditions(t.at.Guard), func(c sym.Condition) bool {
		size, _ := c.Test.Arg(1).Unconverted().Constant()
		return c.Holds && c.Test.Is(ir.Binary) && c.Test.Text == "==" && size == 1
	})
}

// suggestsWideElements judges buffers of unknown type: the function uses the length as a number of elements, or it is
// named like one and another size is worked out from that of a type.
func (t *transfer) suggestsWideElements(size sym.Measure) bool {
	isRaw := func(b buffer) bool { return b.pointer.Unconverted().Type.IsPointer() }
	switch {
	case size.Cause == nil || size.Cause.Is(ir.Call) || t.at.Is(ir.Alloc) && t.To != nil:
		return false
	case size.Cause.Is(ir.Launch), size.Cause.Text == "*" &&
		slices.ContainsFunc(sym.Factors(size.Cause), sym.MeasuresBytes):
		return true
	}
	for range t.All(ir.Sizeof) {
		return !slices.ContainsFunc(t.buffers, isRaw)
	}
	return false
}

// isCountOf reports whether a length is the number of elements that a buffer was given or says that it has.
func (t *transfer) isCountOf(length *ir.Value, b buffer) bool {
	if whole := length.Unconverted(); whole.Entry().Is(model.ElementCount) && b.element != nil &&
		t.ObjectOf(whole.Arg(0)) == b.Object {
		return true
	}
	alloc := t.Sizing(b.Object, t.at)
	switch {
	case alloc == nil || alloc == t.at:
		return false
	case alloc.Effect.Count != nil:
		return b.element != nil && t.Same(alloc.Effect.Count, length)
	}
	return alloc.Effect.Bytes != nil && slices.ContainsFunc(sym.Factors(alloc.Effect.Bytes), func(size *ir.Value) bool {
		return size.Is(ir.Sizeof) && size.Measured.Bytes() != 1 &&
			t.Poly(length).Times(t.Poly(size)).Equal(t.Poly(alloc.Effect.Bytes))
	})
}

func sameType(a, b *sema.Type) bool {
	return a != nil && b != nil && (syntax.BaseName(a.Name) == syntax.BaseName(b.Name) && a.Stars == b.Stars ||
		a.Bytes() > 0 && a.Bytes() == b.Bytes())
}

func (t *transfer) checkElementSize(length, size *ir.Value) bool {
	measured := size.Measured
	if measured == nil || slices.ContainsFunc(t.buffers, func(b buffer) bool { return sameType(b.element, measured) }) {
		return false // where the two sides differ, that is meant
	}
	isScaled := slices.ContainsFunc(sym.Factors(length), func(v *ir.Value) bool {
		return v != size && t.IsFixed(v) && v.Int != 1
	})
	for _, b := range t.buffers {
		have, want := measured.Bytes(), b.element.Bytes()
		isNumber := func(t *sema.Type) bool { return t.Bytes() > 0 || t.Generic }
		switch {
		case b.element == nil, isScaled && have < max(want, 1), have == 1 && want == 0,
			len(sym.Factors(length)) == 1 && !b.Own && size.Arg(0) == nil, want == 1 && b.element.Number().IsInteger(),
			measured.String() == b.element.String(), !isNumber(measured) && !isNumber(b.element):
			continue
		}
		r := t.report("element-size", b, "the size is counted with %s, but the elements of %s are `%s`: the length "+
			"is wrong wherever the two sizes differ", rule.Code(size.Node), b,
			cmp.Or(b.element.Alias, b.element.String())).
			Offer(func() *repair.Patch { return ofElement(size, b) })
		guess := fmt.Sprintf("`%s` and `%s` differ in size.", measured, b.element)
		switch {
		case t.holdsOtherType(b, size):
			r.Doubt(fmt.Sprintf("%s is not meant to hold `%s` under another type.", b, measured))
		case want > 0 && have*b.element.Number().Lanes == want:
			r.Assume(fmt.Sprintf("The count is of whole `%s`, and not of their components.", b.element))
		case have > 0 && want > 0:
		case measured.Stars > b.element.Stars && // a name out of sight may stand for a pointer
			(measured.Name == b.element.Name || t.File.Class(b.element.Name) != nil):
		case b.element.Generic && have > 0, want == 1:
			r.Assume(guess)
		case measured.Generic:
			r.Doubt(guess)
		case have == 0:
			r.Doubt(guess).Needs(measured.Name)
		default:
			r.Doubt(guess).Needs(b.element.Name)
		}
		return true
	}
	return false
}

// holdsOtherType reports whether a buffer may be storage for what a size measures: for the parts of its own elements,
// or for larger items that it was allocated for or keeps as words.
func (t *transfer) holdsOtherType(b buffer, size *ir.Value) bool {
	element, measured := b.element.Number(), size.Measured.Number()
	if measured.Bytes == 1 || element.Kind == model.Complex && measured.Kind == model.Float && t.Value != nil {
		return true
	}
	alloc := t.at
	if !alloc.Is(ir.Alloc) {
		alloc = t.Sizing(b.Object, t.at)
	}
	isSize := func(v *ir.Value) bool { return v.Is(ir.Sizeof) && sameType(v.Measured, size.Measured) }
	isWords := element.Kind == model.Unsigned && measured.Kind == model.Unsigned
	return measured.Bytes > element.Bytes && (isWords || alloc != nil && alloc.Effect.Bytes.Find(isSize) != nil)
}
