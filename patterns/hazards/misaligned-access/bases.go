package misalignedaccess

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// checkDeclared looks at arrays of bytes, and at shared arrays that another can push out of line. Compilers keep a
// thread's own numbers in registers, or align them by their use.
func (c cast) checkDeclared() {
	array, has := c.Variable(), c.BaseAlignment(c.Address)
	if array == nil || has >= c.Needs {
		return
	}
	if size := int64(array.Place.Type.Bytes()); len(array.Dims) == 0 {
		if 0 < size && size < c.Needs && c.Need == mem.Sure && array.Space == model.Shared {
			c.report("declaration", "`%s` has only %d, and its neighbours are accessed with it", array.Name, size).
				Related(array.Symbol.Var, "the declaration")
		}
		return
	}
	isBytes, isShared := array.Place.Type.Bytes() == 1, array.Space == model.Shared
	isMadeFor := func(v *ir.Value) bool { return v.Is(ir.Sizeof) && v.Measured.String() == c.Type.String() }
	if !isBytes && (!isShared || has == 0 || !c.hasOddNeighbour(array)) ||
		has == 0 && array.Dims[0].Find(isMadeFor) != nil || c.Need == mem.Possible && (!isShared || has != 1) {
		return
	}
	r := c.report("declaration", "`%s` is declared with no such alignment: add `alignas(%d)`", array.Name, c.Needs).
		Related(array.Symbol.Var, "the declaration").Assume("The compiler does not happen to place it well.")
	if !isShared || has != 1 {
		r.AtMost(rule.Low)
	}
}

func (c cast) hasOddNeighbour(array *ir.Variable) bool {
	for other := range c.All(ir.Declare) {
		if v := other.Variable; v != array && v.Space == model.Shared && len(c.Remainder(c.BytesOf(v), c.Needs, nil)) > 0 {
			return true
		}
	}
	return false
}

// isGiven holds for a caller's typed pointer that becomes one to vectors. Whoever passes bytes knows what they hold,
// and so does the caller of a device function that is written for one type.
func (c cast) isGiven() bool {
	from := c.ElementType(c.Pointer)
	if from == nil && c.Needs < mem.WidestAccess || from.Bytes() == 1 || c.Declared || c.Need == mem.Possible || c.Needs < 4 {
		return false
	}
	isHelper := c.At.OnDevice() && c.At.Region().Outermost().Kind == ir.DeviceFunction && from != nil && !from.Generic
	return c.Base.Is(ir.Var, ir.Field, ir.Load, ir.View) && sym.NameOf(c.Base) != "" && c.At.Is(ir.Convert) && !isHelper
}

// checkGiven needs a sign that the address can be any: a stride, or a choice of this path by the shape alone.
func (c cast) checkGiven() {
	isStride := func(atom *sym.Atom) bool {
		if atom.Counts() {
			return false
		}
		d := c.Dependence(atom.Value)
		return d.Variation == sym.Uniform && !d.Loaded && !mem.IsEntry(atom.Value)
	}
	atoms := c.Remainder(c.Offset, c.Needs, c.At.Guard).Atoms()
	if i := slices.IndexFunc(atoms, isStride); i >= 0 {
		c.doubt("the offset moves by %s: look up whether that is always a multiple of the vector",
			rule.Quote(atoms[i].Value))
		return
	}
	for g := range c.At.Guard.Since(nil) {
		isRemainder := func(v *ir.Value) bool {
			return v.Is(ir.Binary) && v.Text == "%" && c.Dependence(v).Variation == sym.Uniform && !c.IsFixed(v)
		}
		if g.Holds && g.Node.Is(syntax.If) && g.Cond.Find(isRemainder) != nil {
			c.doubt("the test at line %d picks this path by a size alone: look up whether `%s` can be a slice",
				g.Node.Line(), sym.NameOf(c.Base)).Related(g.Node, "the test")
			return
		}
	}
	if tail := c.tail(); tail != nil {
		c.doubt("only the size is split into vectors and a rest, at line %d: look up whether `%s` can be a slice",
			tail.Node.Line(), sym.NameOf(c.Base)).Related(tail.Node, "the rest")
	}
}

// tail returns where a kernel works out the elements that whole vectors leave over, and so allows for any input.
func (c cast) tail() *ir.Value {
	item := int64(c.ElementType(c.Pointer).Bytes())
	if !c.At.OnDevice() || item == 0 {
		return nil
	}
	for v := range c.At.Region().Outermost().All(ir.Binary) {
		isRest := v.Text == "%" || v.Text == "*" && v.Arg(0).Unconverted().Text == "/"
		if isRest && v.Arg(1).Int*item == c.Needs && !v.Known && c.Dependence(v).Variation == sym.Uniform {
			return v
		}
	}
	return nil
}

// checkStream finds a number that is read from bytes, at an offset that the data give.
func (c cast) checkStream() {
	for _, t := range c.Remainder(c.Offset, c.Needs, c.At.Guard) {
		if t.Coef == 1 && len(t.Atoms) == 1 && mem.IsEntry(t.Atoms[0].Value) {
			c.doubt("its offset in bytes is loaded, as %s: look up whether that is always aligned", rule.Quote(t.Atoms[0].Value))
		}
	}
}

// checkModulus reports whether the test of the cast's own address lets one pass that is less aligned than it needs.
func (c cast) checkModulus(passed *ir.Value) bool {
	test := passed.Find(c.IsAddressTest)
	unit, known := test.Arg(1).Constant()
	if test.Text == "&" {
		unit++
	}
	if !test.Is(ir.Binary) || !known || unit < 2 || unit >= c.Needs || c.Need != mem.Sure || !c.LooksAt(test, c.Pointer) ||
		c.Poly(passed).Offset() != 0 || !c.Same(test.Arg(0).Unconverted(), c.Pointer.Unconverted()) {
		return false
	}
	c.report("weak-test", "line %d tests only for a multiple of %d bytes", test.Node.Line(), unit).
		Related(test.Node, "the test").Assume("The address can be any that passes the test.")
	return true
}

// checkSiblings finds a pointer that a test of the other addresses leaves out.
func (c cast) checkSiblings(passed *ir.Value) {
	test := passed.Find(c.IsAddressTest)
	isOwn := func(v *ir.Value) bool {
		return c.IsAddressTest(v) && (!v.Is(ir.Binary) || c.LooksAt(v, c.Pointer))
	}
	if test.Is(ir.Binary) && c.Need == mem.Sure && c.isGiven() && !slices.ContainsFunc(c.Values, isOwn) {
		c.doubt("line %d tests another address and not that of `%s`: look up whether it can be a slice",
			test.Node.Line(), sym.NameOf(c.Base)).Related(test.Node, "the test")
	}
}

func (c cast) doubt(format string, args ...any) *rule.Report {
	r := c.report("untested", format, args...).Doubt("A caller can pass such an address.")
	r.Variable = "" // one for each kernel
	return r
}
