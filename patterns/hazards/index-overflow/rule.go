// Package indexoverflow finds offsets and sizes that are computed or kept in 32 bits and can need more. How large a
// value can get is its growth: the number of its factors that only the input bounds.
package indexoverflow

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("index-overflow", rule.EachFunction(check)) }

const canBeLarge = "The value can pass 2^31."

type checker struct {
	*rule.Function
	pass *rule.Pass
	// offsets holds the values that the addresses of a kernel's elements are computed from.
	offsets map[*ir.Value]bool
	// wide holds the kernels that compute some offset in 64 bits, and so are meant for large arrays.
	wide map[*ir.Region]bool
}

func check(p *rule.Pass, f *rule.Function) {
	if len(p.Models()) == 0 {
		return
	}
	c := &checker{f, p, f.Offsets(), map[*ir.Region]bool{}}
	for v := range f.All(ir.Binary) {
		if c.offsets[v] && v.OnDevice() && v.Text == "*" && f.Width(v) == sym.Wide && f.Growth(f.Poly(v)) > 0 {
			c.wide[v.Region().Outermost()] = true
		}
	}
	for _, region := range f.Regions {
		c.checkLoopMacro(region)
	}
	for v := range f.All(ir.Binary, ir.Convert, ir.Alloc, ir.Copy) {
		switch {
		case v.Effect != nil:
			c.checkBytes(v)
		case v.Known:
		case v.Is(ir.Convert):
			c.checkNarrowed(v)
		case sym.IsComparison(v):
			c.checkCounter(v)
		case v.Text == "<<":
			c.checkShift(v)
		case c.isWholeProduct(v):
			c.checkProduct(v)
		}
	}
}

// isWholeProduct holds for a product that may have 32 bits and is not itself a factor of such a one.
func (c *checker) isWholeProduct(v *ir.Value) bool {
	isProduct := func(v *ir.Value) bool { return v.Is(ir.Binary) && v.Text == "*" && c.Width(v) < sym.Wide }
	uses := c.Uses(v)
	return isProduct(v) && (v.OnDevice() || !c.File.Python()) &&
		(len(uses) == 0 || slices.ContainsFunc(uses, func(use *ir.Value) bool { return !isProduct(use) }))
}

func (c *checker) checkProduct(product *ir.Value) {
	growth, width := c.Growth(c.Poly(product)), c.Width(product)
	if most, known := c.Largest(c.Poly(product)); known && width == sym.Narrow {
		isSigned := product.Type.Number().Kind != model.Unsigned
		wraps := most > math.MaxUint32 || most > math.MaxInt32 && isSigned
		if wraps && (c.offsets[product] || c.wideSink(product) != nil) { // a hash is meant to wrap
			message := fmt.Sprintf("%s is computed in 32 bits and reaches %.0f: widen its first factor",
				rule.Code(product.Node), most)
			c.pass.Report(product, "wraps", c.culprit(product), message).
				Offer(func() *repair.Patch { return repair.Widen(c.Memory, product, c.wideSink(product).TypeOrNil()) })
		}
		return
	}
	if !c.hasTwoSizes(product) {
		growth = min(growth, 1) // a product within its factor is judged by itself
	}
	if growth == 0 || c.isMinor(product, growth) && (growth < 2 || !c.File.Tiled() || !c.startsBlock(product)) {
		return
	}
	sink := c.wideSink(product)
	switch {
	case c.isWidenedByCast(product):
	case product.OnDevice() && c.isOffset(product) && c.checkOffset(product, sink, growth):
	case sink != nil && width != sym.Chosen && c.checkWidenedLate(product, sink, growth):
	case growth > 1 && width <= sym.UnknownWidth && !c.File.Python():
		if reason := c.signOfSize(product, growth); reason != "" {
			c.pass.Report(product, "narrow-offset", c.culprit(product), fmt.Sprintf("%s is computed in 32 bits, and %s: "+
				"unless it stays below 2^31, widen its first factor", rule.Code(product.Node), reason)).Doubt(canBeLarge)
		}
	}
}

// isWidenedByCast reports whether a factor is cast to, or is a literal of, a type out of sight. Nobody
// writes that to keep it narrow.
func (c *checker) isWidenedByCast(v *ir.Value) bool {
	if v.Is(ir.Convert) && v.Text != "" || v.Is(ir.Const) && v.Name == "" {
		return c.Width(v) != sym.Narrow
	}
	return (v.Is(ir.Convert) || v.Is(ir.Binary) && v.Text == "*") && slices.ContainsFunc(v.Args, c.isWidenedByCast)
}

// signOfSize says what shows that a 32-bit product of sizes is meant for large data, or returns "".
func (c *checker) signOfSize(product *ir.Value, growth int) string {
	known, factors := c.Width(product) == sym.Narrow, sym.Factors(product)
	staysNumber := func(v *ir.Value) bool { return v.Is(ir.Convert) || isSum(v) && !v.Type.IsPointer() }
	moved := c.Reaches(product, staysNumber, func(v *ir.Value) bool { return isSum(v) && mem.IsPointer(v) })
	isDivisor := func(use *ir.Value) bool {
		return use.Text == "/" && use.Arg(1) == product && c.Width(use.Arg(0)) != sym.Narrow
	}
	isNarrow := func(v *ir.Value) bool { return sym.IsArithmetic(v) && c.Width(v) <= sym.UnknownWidth && v.Text != "%" }
	switch {
	case (known || c.File.Fortran()) && growth > 2 && slices.ContainsFunc(c.Uses(product), isDivisor):
		return "it is the volume of a whole grid"
	case product.OnDevice():
	case known && moved != nil && mem.Start(moved).Entry().Is(model.RawPointer):
		return "it is an offset into a tensor, whose size has 64 bits"
	case known && moved != nil && c.row(product) != nil && c.Reaches(moved, sym.IsArithmetic, isQueued) != nil:
		return "it is an offset into the device's data"
	case (known || len(factors) == 2 && c.Same(factors[0], factors[1])) && c.Reaches(product, staysNumber, c.allocates) != nil:
		return "it is the size of an allocation"
	case known && (growth > 2 && c.Reaches(product, isNarrow, isQueued) != nil || c.isTotal(product)):
		return "it counts the elements that the device works on"
	}
	return ""
}

// isTotal reports whether a product is the range of a parallel loop, or what a grid is worked out for.
func (c *checker) isTotal(product *ir.Value) bool {
	for _, kernel := range c.Regions {
		if kernel.Scope != model.Block && len(kernel.Axes) == 1 && !kernel.Axes[0].Builtin && kernel.Axes[0].To.Unconverted() == product {
			return true
		}
	}
	return c.Reaches(product, sym.IsArithmetic, func(v *ir.Value) bool {
		return v.Is(ir.Launch) && c.QuotientOf(v.Effect.Grid[0]).Count.Equal(c.Poly(product))
	}) != nil
}

func isQueued(v *ir.Value) bool { return v.Is(ir.Launch) || v.Is(ir.Copy) && v.Effect.Timing != "" }

// allocates reports whether a value is a call that makes an array which may be the device's.
func (c *checker) allocates(v *ir.Value) bool {
	return v.Is(ir.Alloc) && v.Effect.Space != model.Host && v.Effect.Space != model.Private && v.Call != nil ||
		v.Is(ir.Call) && v.Entry().Effect(model.Alloc) != nil && v.Entry().Space == model.Device ||
		v.Is(ir.Call) && !v.Entry().Known() && c.File.Suggests(v.Call.Name, model.AllocatorName) != model.NoHint
}

// hasTwoSizes reports whether a value, or its dividend, is a product of at least two factors that grow.
func (c *checker) hasTwoSizes(v *ir.Value) bool {
	if v.Text == "/" {
		v = v.Arg(0)
	}
	sizes := slices.DeleteFunc(sym.Factors(v), func(factor *ir.Value) bool { return c.Growth(c.Poly(factor)) == 0 })
	return len(sizes) > 1 && c.Growth(c.Poly(v)) > 1
}

func isSum(v *ir.Value) bool { return v.Is(ir.Binary) && v.Text == "+" }

func isSumOrConversion(v *ir.Value) bool { return isSum(v) || v.Is(ir.Convert) }

// terms returns the terms of the sum that a value is written in.
func (c *checker) terms(v *ir.Value) []*ir.Value {
	for len(c.Uses(v)) == 1 && isSum(c.Uses(v)[0]) {
		v = c.Uses(v)[0]
	}
	terms := []*ir.Value{v}
	for i := 0; i < len(terms) && len(terms) < maxTerms; {
		if t := terms[i]; isSum(t) && (t == v || len(c.Uses(t)) == 1) {
			terms = slices.Replace(terms, i, i+1, t.Args...)
		} else {
			i++
		}
	}
	return terms
}

const maxTerms = 16

// isMinor reports whether a product stands in a sum beside one that is widened, or likely to be larger.
func (c *checker) isMinor(product *ir.Value, growth int) bool {
	return slices.ContainsFunc(c.terms(product), func(other *ir.Value) bool {
		if other.Text != "*" || other == product {
			return false
		}
		others := c.Growth(c.Poly(other))
		return others > 1 && (c.Width(other) == sym.Wide && growth <= max(others, 3) || others > growth ||
			others == growth && other.ID < product.ID && c.row(other) != nil)
	})
}

// wideSink returns where a product becomes 64 bits wide: a conversion, arithmetic with a wide value, or a size.
func (c *checker) wideSink(product *ir.Value) *ir.Value {
	staysNarrow := func(v *ir.Value) bool {
		return (isSumOrConversion(v) || v.Text == "-" && v.Arg(1) != product) && c.Width(v) <= sym.UnknownWidth
	}
	return c.Reaches(product, staysNarrow, func(v *ir.Value) bool {
		return v.Is(ir.Convert, ir.Binary) && c.Width(v) == sym.Wide && v.Text != "-" &&
			v.OnDevice() == product.OnDevice() ||
			v.Is(ir.Alloc) && v.Effect.Bytes != nil && v.Effect.Space != model.Host
	})
}

// checkWidenedLate reports whether it found a size or an index over the grid that is too narrow for where it goes.
func (c *checker) checkWidenedLate(product, sink *ir.Value, growth int) bool {
	known := c.Width(product) == sym.Narrow
	sizes := slices.DeleteFunc(sym.Factors(product), func(v *ir.Value) bool { return c.Growth(c.Poly(v)) == 0 })
	// A grid that is strided over is a small one. A library computes its own indices in 64 bits.
	isIndex := known && c.startsBlock(product) && sink.Is(ir.Convert) && sink.Name == sink.Arg(0).Name &&
		!c.stridesOverGrid(sink)
	isBytes := sink.Text == "*" && slices.ContainsFunc(sink.Args, sym.MeasuresBytes) &&
		!slices.ContainsFunc(c.Uses(sink), func(use *ir.Value) bool { return use.Is(ir.Convert) && c.Width(use) < sym.Wide })
	isArea := (sink.Is(ir.Convert, ir.Alloc) || isBytes) && len(sizes) > 1 && !c.Same(sizes[0], sizes[1])
	isFactor := sink.Text == "cast" && product.Name != "" // of a larger product, which the cast is for
	isOfMembers := isBytes && !product.OnDevice() && !slices.ContainsFunc(sizes, func(v *ir.Value) bool { return v.Type != nil }) &&
		c.Reaches(sink, sym.IsArithmetic, c.allocates) != nil
	if !c.hasNarrowSize(product) && !isOfMembers || product.Node.Is(syntax.Call) || isFactor || growth == 1 && !isIndex ||
		growth == 2 && !isArea || growth > 1 && c.File.Python() && !sink.Is(ir.Convert) {
		return false
	}
	c.reportWidenedLate(product, sink).Doubt(canBeLarge)
	return true
}

func (c *checker) reportWidenedLate(product, sink *ir.Value) *rule.Report {
	message := fmt.Sprintf("%s is computed in 32 bits and wraps before %s: unless it stays below 2^31, widen its "+
		"first factor", rule.Code(product.Node), fate(sink))
	r := c.pass.Report(product, "widened-late", c.culprit(product), message).Assume(canBeLarge).
		Offer(func() *repair.Patch { return repair.Widen(c.Memory, product, sink.Type) })
	if c.Width(product) != sym.Narrow {
		r.Doubt("The factors of unknown type have 32 bits.")
	}
	return c.showRow(r, product)
}

func fate(sink *ir.Value) string {
	if sink.Is(ir.Convert) && sink.Name != "" {
		return "it is stored in the 64-bit `" + sink.Name + "`"
	}
	return "it meets a 64-bit type"
}

// startsBlock reports whether a product is the index of a block along the grid's long axis, times a small number.
func (c *checker) startsBlock(product *ir.Value) bool {
	return slices.ContainsFunc(sym.Leaves(c.Poly(product)), func(atom *sym.Atom) bool {
		return atom.Value.Is(ir.ThreadIndex) && atom.Value.Axis.Level == model.Blocks && atom.Value.Axis.Dim == 0
	})
}

// stridesOverGrid reports whether a loop goes on from an index, which makes for a small grid.
func (c *checker) stridesOverGrid(index *ir.Value) bool {
	return c.Reaches(index, isSumOrConversion, func(v *ir.Value) bool { return v.Is(ir.Phi) && v.Loop != nil }) != nil
}

// row returns the factor of a product that picks a row: one that grows, and differs between blocks or passes.
func (c *checker) row(product *ir.Value) *ir.Value {
	for _, factor := range sym.Factors(product) {
		if c.picksRow(factor, product) {
			return product.Find(func(v *ir.Value) bool { return v.Node != nil && v.Unconverted() == factor })
		}
	}
	return nil
}

func (c *checker) picksRow(v, product *ir.Value) bool {
	differs := c.Dependence(v).Variation > sym.Uniform || v.Is(ir.Phi) && v.Loop != nil ||
		product.Block.Loop != nil && !sym.Invariant(v, product.Block.Loop)
	return differs && c.Width(v) != sym.NoInteger && c.Growth(c.Poly(v)) > 0
}

// culprit names what is to be widened: the row, which may be in many products, or else what holds the product.
func (c *checker) culprit(product *ir.Value) string {
	return cmp.Or(sym.NameOf(c.row(product)), product.Name, rule.Code(product.Node))
}
