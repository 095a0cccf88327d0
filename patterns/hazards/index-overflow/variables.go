package indexoverflow

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// checkCounter finds a 32-bit index over the grid that runs up to a 64-bit limit.
func (c *checker) checkCounter(test *ir.Value) {
	b, isOrder := sym.UpperBound(sym.Condition{Test: test, Holds: test.Text[0] == '<'})
	if !isOrder || !test.OnDevice() || c.File.Python() || c.Width(b.Index) > sym.UnknownWidth || b.Index.Name == "" ||
		!c.isWiderThan(b) && !c.isVolume(b) || c.Dependence(b.Limit).Variation != sym.Uniform ||
		c.Growth(c.Poly(b.Limit)) == 0 || !c.startsBlock(b.Index) || c.Dependence(b.Index).Variation != sym.PerThread {
		return
	}
	start, strides := b.Index, b.Index.Is(ir.Phi) && b.Index.Loop != nil
	if strides {
		start = start.Arg(0)
	}
	// A container's size may have another type than the standard one.
	known := c.Width(b.Index) == sym.Narrow && b.Limit.Call == nil
	if !known && !strides {
		return
	}
	message := fmt.Sprintf("the index `%s` runs over the grid up to the 64-bit %s, and with 32 bits wraps before it "+
		"gets there once that nears 2^31", b.Index.Name, rule.Quote(b.Limit))
	if c.Width(b.Limit) == sym.Chosen {
		message = fmt.Sprintf("the index `%s` has 32 bits, and its limit %s a type that may be chosen to have 64",
			b.Index.Name, rule.Quote(b.Limit))
	} else if c.isVolume(b) {
		message = fmt.Sprintf("the index `%s` and its limit %s have 32 bits: look up whether that product can pass 2^31",
			b.Index.Name, rule.Quote(b.Limit))
	}
	r := c.pass.Report(start, "narrow-index", b.Index.Name, message).Related(test.Node, "the limit").Assume(canBeLarge).
		Offer(func() *repair.Patch { return repair.Widen(c.Memory, start, b.Limit.Type) })
	countsRows := c.Poly(b.Limit).Offset() != 0 || b.Limit.Unconverted().Entry().Is(model.Dimension)
	if !known || !strides || c.Width(b.Limit) != sym.Wide || countsRows {
		r.Doubt(canBeLarge)
	}
}

func (c *checker) isWiderThan(b sym.Bound) bool {
	return c.Width(b.Limit) == sym.Wide || c.Width(b.Limit) == sym.Chosen && c.Width(b.Index) == sym.Narrow
}

// checkLoopMacro finds a grid-stride macro that is given a 64-bit limit, and no type for its counter.
func (c *checker) checkLoopMacro(loop *ir.Region) {
	if loop.Kind != ir.Worksharing || !loop.Node.Is(syntax.MacroBlock) || len(loop.Node.Args()) != 2 || len(loop.Axes) != 1 {
		return
	}
	if axis := loop.Axes[0]; axis.To != nil && c.Width(axis.To) == sym.Wide {
		c.pass.ReportAt(loop.Node, "narrow-index", axis.Name, fmt.Sprintf("`%s` runs up to the 64-bit %s: look up whether "+
			"the macro declares it as an `int`", axis.Name, rule.Quote(axis.To))).Doubt(canBeLarge)
	}
}

// isVolume reports whether an index over the grid runs up to a 32-bit product of sizes.
func (c *checker) isVolume(b sym.Bound) bool {
	return c.Width(b.Limit) == sym.Narrow && b.Limit.OnDevice() && c.hasTwoSizes(b.Limit.Unconverted())
}

// checkNarrowed finds a size or offset that is cut to 32 bits, without a cast, on its way to the device.
func (c *checker) checkNarrowed(cut *ir.Value) {
	whole := cut.Arg(0)
	if cut.Text != "" || cut.Name == "" || c.Width(cut) != sym.Narrow || cut.Type.Bytes() != 4 || c.File.Python() {
		return
	}
	width, p := c.Width(whole), c.Poly(whole)
	if width != sym.Wide && width != sym.Chosen || c.IsTested(p, sym.Orders) {
		return
	}
	isOffset := whole.OnDevice() && c.isOffset(cut) && slices.ContainsFunc(c.terms(whole), c.hasTwoSizes)
	isStart := mem.IsEntry(whole) && c.offsets[cut] && c.Suggests(whole.Arg(0), model.OffsetName) != model.NoHint &&
		c.Reaches(cut, sym.IsArithmetic, func(v *ir.Value) bool { return v.Loop != nil }) != nil
	isTotal := c.hasTwoSizes(whole) || c.Suggests(cut, model.BytesName) == model.Strong && whole.Is(ir.Var) ||
		whole.Entry().Is(model.ElementCount) && whole.Type.Number().Kind == model.Signed
	countsWork := func(v *ir.Value) bool { return isQueued(v) || v.OnDevice() && sym.IsComparison(v) }
	if isOffset || isStart || isTotal && width == sym.Wide && c.Reaches(whole, sym.IsArithmetic, countsWork) != nil {
		message := fmt.Sprintf("%s has a type that is meant for large arrays, and is cut to 32 bits in `%s`: look up "+
			"whether it can pass 2^31", rule.Code(whole.Node), cut.Name)
		c.pass.Report(cut, "narrowed", cut.Name, message).Doubt(canBeLarge).
			Offer(func() *repair.Patch { return repair.Widen(c.Memory, whole, whole.Type) })
	}
}

// checkBytes finds a size in bytes that is kept in a 32-bit variable.
func (c *checker) checkBytes(v *ir.Value) {
	bytes := v.Effect.Bytes
	if bytes == nil || bytes.Known || bytes.Name == "" || c.Width(bytes) > sym.UnknownWidth ||
		bytes.Type.Number().Kind == "" || v.Effect.Space == model.Host || v.Effect.Timing == "" && v.Is(ir.Copy) {
		return
	}
	choices := []*ir.Value{bytes}
	if bytes.Is(ir.Phi) {
		choices = bytes.Args
	}
	for _, kept := range choices {
		growth := c.Growth(c.Poly(kept))
		if m := c.Measure(kept); m.Unit != sym.Bytes || m.Guessed || growth == 0 || len(sym.Factors(kept)) < 2 {
			continue
		}
		message := fmt.Sprintf("the byte count %s is kept in the 32-bit `%s`, which wraps from 2 GiB on: declare it "+
			"64 bits wide", rule.Code(kept.Unconverted().Node), bytes.Name)
		r := c.pass.Report(kept, "narrow-bytes", bytes.Name, message).Related(v.Node, "it is used here").
			Assume(canBeLarge).
			Offer(func() *repair.Patch { return repair.Widen(c.Memory, kept, kept.Unconverted().Type) })
		if growth == 1 || c.Width(bytes) != sym.Narrow {
			r.Doubt(canBeLarge)
		}
	}
}

// checkShift finds a power of two that is made in 32 bits and then kept in 64.
func (c *checker) checkShift(power *ir.Value) {
	one, exponent := power.Arg(0), power.Arg(1)
	if !one.Known || one.Int != 1 || c.Width(one) != sym.Narrow || c.File.Python() || c.IsFixed(exponent) ||
		c.Dependence(exponent).Variation > sym.PerBlock || c.Growth(c.Poly(exponent)) == 0 {
		return
	}
	for _, use := range c.Uses(power) {
		if use.Is(ir.Convert) && use.Text == "" && use.Name != "" && c.Width(use) == sym.Wide {
			c.pass.Report(power, "widened-late", use.Name, fmt.Sprintf("%s is computed in 32 bits before %s: look up "+
				"whether the exponent can reach 31", rule.Code(power.Node), fate(use))).Doubt(canBeLarge)
		}
	}
}
