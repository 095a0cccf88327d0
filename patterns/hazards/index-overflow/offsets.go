package indexoverflow

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// isOffset reports whether a product goes into an address: in sight, or by the name of a factor, of the variable that
// holds it or of the function that returns it.
func (c *checker) isOffset(product *ir.Value) bool {
	if c.offsets[product] {
		return true
	}
	accumulates := func(v *ir.Value) bool { return isSumOrConversion(v) || v.Is(ir.Phi) }
	isNamed := func(v *ir.Value) bool {
		if v.Is(ir.Return) && c.Declared != nil {
			return c.File.Suggests(c.Declared.Name, model.OffsetName) != model.NoHint
		}
		return (accumulates(v) || v == product) && c.File.Suggests(v.Name, model.OffsetName) != model.NoHint
	}
	isSmall := func(v *ir.Value) bool {
		return v.Is(ir.Index) && slices.Contains([]model.Space{model.Shared, model.Private}, c.ResidenceAt(c.At(v)).Space)
	}
	return (c.isStrided(product) || isNamed(product) || c.Reaches(product, accumulates, isNamed) != nil) &&
		c.Reaches(product, sym.IsArithmetic, isSmall) == nil
}

func (c *checker) isStrided(product *ir.Value) bool {
	return slices.ContainsFunc(sym.Factors(product), func(v *ir.Value) bool {
		return v.Entry().Is(model.Stride) || c.Suggests(v, model.StrideName) == model.Strong
	})
}

// checkOffset reports whether it found row * length in an address. Whether the offset is widened afterwards changes
// only the words, so that widening one product never brings up another.
func (c *checker) checkOffset(product, sink *ir.Value, growth int) bool {
	row, width := c.row(product), c.Width(product)
	switch {
	case product.Type.API().Is(model.ChosenWidth) && product.Type.Generic, // the host picks it by the size
		growth == 1 && !c.coversTensor(product, row),
		row == nil && c.isRowLength(product),
		width == sym.UnknownWidth && !c.mayBeNarrow(product, growth):
		return false
	case sink != nil && width != sym.Chosen && !product.Node.Is(syntax.Call):
		if r := c.reportWidenedLate(product, sink); !c.spansArray(product, sink, row) {
			r.Doubt(canBeLarge)
		}
		return true
	case !c.showsSize(product, row, growth):
		return false
	}
	widened := "its first factor"
	if row != nil {
		widened = rule.Quote(row)
	}
	message := fmt.Sprintf("the offset %s has the width of its factors, and can pass 2^31 while each of them fits: "+
		"unless the array stays below 2^31 elements, make %s 64 bits wide", rule.Code(product.Node), widened)
	c.showRow(c.pass.Report(product, "narrow-offset", c.culprit(product), message), product).Doubt(canBeLarge).
		Offer(func() *repair.Patch { return repair.Widen(c.Memory, product, nil) })
	return true
}

// showsSize reports whether the text gives a sign that an offset can be large: every kernel has some row * length.
func (c *checker) showsSize(product, row *ir.Value, growth int) bool {
	kernel, strided := product.Region().Outermost(), c.isStrided(product)
	ofGrid := row != nil && slices.ContainsFunc(kernel.Axes, func(a *ir.Axis) bool {
		return a.Level == model.Blocks && c.DependsOn(row, a)
	})
	if growth > 2 || strided && (ofGrid || c.File.Python() || kernel.Kind == ir.DeviceFunction) {
		return true
	}
	movesPointer := slices.ContainsFunc(c.Uses(product), func(use *ir.Value) bool { return use.Type.IsPointer() && use.Name != "" })
	return c.wide[kernel] && row != nil ||
		ofGrid && (c.File.Python() || movesPointer || c.Width(product) == sym.Chosen || c.Dependence(row).Variation == sym.PerBlock)
}

// mayBeNarrow judges a product with factors of unknown type. A type of the project's own that is named for sizes is
// mostly a wide one, while fields and Fortran's kinds are mostly not.
func (c *checker) mayBeNarrow(product *ir.Value, growth int) bool {
	factors := sym.Factors(product)
	isTyped := func(v *ir.Value) bool { return c.Width(v) == sym.UnknownWidth && v.Type != nil }
	isSize := func(v *ir.Value) bool {
		return isTyped(v) && c.File.Suggests(v.Type.Name, model.SizeName) != model.NoHint
	}
	if c.File.Fortran() || c.File.Python() || c.isKeptNarrow(product) {
		return true
	}
	return !slices.ContainsFunc(factors, isSize) && (growth > 2 || c.hasNarrowSize(product) ||
		c.isStrided(product) && !slices.ContainsFunc(factors, isTyped))
}

// hasNarrowSize reports whether a product has a factor of 32 bits that only the input bounds.
func (c *checker) hasNarrowSize(v *ir.Value) bool {
	return c.Width(v) == sym.Narrow && c.Growth(c.Poly(v)) > 0 ||
		v.Is(ir.Binary) && v.Text == "*" && slices.ContainsFunc(v.Args, c.hasNarrowSize)
}

// isKeptNarrow reports whether the sum that a product stands in is put in a variable of 32 bits.
func (c *checker) isKeptNarrow(product *ir.Value) bool {
	return c.Reaches(product, isSum, func(v *ir.Value) bool { return v.Is(ir.Convert) && c.Width(v) == sym.Narrow }) != nil
}

// isRowLength reports whether a product of sizes is no offset yet, but the step from one row to the next.
func (c *checker) isRowLength(product *ir.Value) bool {
	isFactor := func(v *ir.Value) bool { return v.Is(ir.Binary) && v.Text == "*" || v.Is(ir.Phi) && v.Loop != nil }
	return c.File.Python() || c.Reaches(product, isSumOrConversion, isFactor) != nil
}

// spansArray reports whether a 64-bit variable holds the whole place of a row that the grid's long axis picks. Its
// type shows that the array is meant to be large, and nothing else in the offset makes it so.
func (c *checker) spansArray(product, sink, row *ir.Value) bool {
	isOther := func(t *ir.Value) bool { return t != product && t.Text == "*" }
	isScaled := func(v *ir.Value) bool {
		return v.Is(ir.Binary) && v.Text == "*" || v.Is(ir.Index) && (len(v.Args) > 2 || v.Arg(0).Is(ir.Index, ir.Load))
	}
	staysNumber := func(v *ir.Value) bool {
		return v.Is(ir.Convert) || v.Is(ir.Binary) && (v.Text == "+" || v.Text == "-") && !v.Type.IsPointer()
	}
	isOfGrid := row != nil && (c.startsBlock(row) || row.Unconverted().Is(ir.ThreadIndex) && !row.Unconverted().Axis.Builtin)
	return isOfGrid && c.offsets[product] && sink.Is(ir.Convert) && !c.File.Python() &&
		!slices.ContainsFunc(c.terms(product), isOther) && c.Reaches(sink, staysNumber, isScaled) == nil
}

// showRow points at the index that picks a product's row.
func (c *checker) showRow(r *rule.Report, product *ir.Value) *rule.Report {
	if index := c.index(product); index != nil && index.Node.Line() != product.Node.Line() {
		r.Related(index.Node, "the index")
	}
	return r
}

// index returns the variable that makes a product's row large, or else the row.
func (c *checker) index(product *ir.Value) *ir.Value {
	row := c.row(product)
	return cmp.Or(row.Find(func(v *ir.Value) bool { return v.Name != "" && c.picksRow(v, product) }), row)
}

// coversTensor reports whether Triton's blocks run over all elements of a tensor, whose number has 64 bits.
func (c *checker) coversTensor(product, row *ir.Value) bool {
	if row = row.Unconverted(); !c.File.Python() || !row.Is(ir.ThreadIndex) {
		return false
	}
	if count := c.QuotientOf(row.Axis.To).Count.Atom(); count != nil {
		return count.Value.Entry().Is(model.ElementCount)
	}
	return c.Reaches(product, sym.IsArithmetic, func(v *ir.Value) bool {
		return sym.IsComparison(v) && c.Suggests(v.Arg(1), model.TotalName) != model.NoHint
	}) != nil
}
