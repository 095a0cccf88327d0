package mem

import (
	"cmp"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// Passed is what a Python value is to a kernel that is given its bytes. The zero value is unknown.
type Passed struct {
	// Number is the type of a scalar, or of the elements of an array.
	model.Number
	Array bool
	// Plain is set for Python's own int and float, as against NumPy's scalars.
	Plain bool
	// Guess says, as a sentence, what was assumed.
	Guess string
	// Made is where the type was settled.
	Made *syntax.Node
}

func plain(kind model.NumberKind, at *ir.Value) Passed {
	return Passed{Number: model.Number{Kind: kind, Bytes: 8}, Plain: true, Made: at.Node}
}

// PassedAs returns the type that a Python value has at run time.
func (m *Memory) PassedAs(v *ir.Value) Passed { return m.passedAs(v, 0) }

func (m *Memory) passedAs(v *ir.Value, depth int) Passed {
	switch {
	case v == nil || depth > maxSteps/2:
	case v.Entry().Is(model.MakesArray):
		return m.arrayOf(v.Call, depth)
	case v.Is(ir.Alloc) && v.Effect.Bytes != nil:
		return m.uploadedTo(v, depth)
	case v.Is(ir.Convert) && v.Text != "":
		p := m.numberNamed(v.Node.Callee())
		p.Made = v.Node
		return p
	case v.Is(ir.Const) && v.Type != nil:
		return plain(v.Type.Number().Kind, v)
	case v.Is(ir.Field) && m.File.Lookup("."+v.Text).Is(model.Dimension), v.Is(ir.Call) && v.Entry().Is(model.Describes) &&
		(v.Call.Self == nil || v.Entry().Is(model.ElementCount)):
		return plain(model.Signed, v)
	case v.Is(ir.Field) && m.File.Lookup("."+v.Text).Is(model.HoldsElements):
		return m.passedAs(v.Arg(0), depth+1)
	case v.Is(ir.Unary) && v.Text == "-":
		return m.passedAs(v.Arg(0), depth+1)
	case v.Is(ir.Binary) && !sym.IsComparison(v):
		return m.arithmetic(v, m.passedAs(v.Arg(0), depth+1), m.passedAs(v.Arg(1), depth+1))
	}
	return Passed{}
}

// arithmetic knows only Python's own numbers: NumPy's rules for mixing types have changed between its versions.
func (m *Memory) arithmetic(v *ir.Value, left, right Passed) Passed {
	isFloat := v.Type.Number().Kind == model.Float
	switch {
	case left.Plain && right.Plain:
		p := plain(model.Signed, v)
		if p.Guess = cmp.Or(left.Guess, right.Guess); isFloat {
			p.Kind = model.Float
		}
		return p
	case isFloat && (left.Plain || left.Kind == "") && (right.Plain || right.Kind == ""):
		p := plain(model.Float, v)
		p.Guess = "The operands are Python's own numbers, and not NumPy's."
		return p
	}
	return Passed{}
}

func (m *Memory) arrayOf(call *ir.Invocation, depth int) (p Passed) {
	like := cmp.Or(call.Arg("like"), call.Arg("hostbuf"), call.Self)
	switch dtype := call.Argument("dtype").Node; {
	case dtype.Is(syntax.Keyword):
		p = m.numberNamed(dtype.Kid(0))
	case dtype != nil:
		p = m.numberNamed(dtype)
	case call.Entry.Number.Kind != "":
		p.Number = call.Entry.Number
	case like.Is(ir.Aggregate):
		for _, item := range like.Args {
			if next := m.passedAs(item, depth+1); !next.Plain {
				return Passed{}
			} else if p.Kind != model.Float {
				p = next
			}
		}
	default:
		p = m.passedAs(like, depth+1)
	}
	if !p.Array {
		p.Made = call.Node
	}
	p.Array, p.Plain = true, false
	return p
}

// numberNamed reads a type as NumPy does: np.float32, "float32", or Python's own float.
func (m *Memory) numberNamed(n *syntax.Node) Passed {
	name := sema.Name(n)
	if n.Is(syntax.String) {
		name = "np." + strings.Trim(n.Text, `"'`)
	}
	number := m.File.Lookup(name).Number
	isOwn := name == "int" || name == "float"
	if isOwn {
		number.Bytes = 8
	}
	return Passed{Number: number, Plain: isOwn}
}

// Counted returns the array whose number of elements a value is, or nil.
func (m *Memory) Counted(v *ir.Value) *ir.Value {
	if v.Is(ir.Field) && m.File.Python() && m.File.Lookup("."+v.Text).Is(model.Dimension) ||
		v.Is(ir.Call) && (v.Entry().Is(model.ElementCount) || m.File.Python() && v.Call.Name == "len") {
		return v.Arg(0)
	}
	return nil
}

// uploadedTo returns the type of the arrays that are copied into raw memory, if they all have the same.
func (m *Memory) uploadedTo(alloc *ir.Value, depth int) (p Passed) {
	for upload := range m.All(ir.Copy) {
		if upload.Effect.To != alloc {
			continue
		}
		next := m.passedAs(upload.Effect.From, depth+1)
		if !next.Array || p.Array && next.Number != p.Number {
			return Passed{}
		}
		p = next
	}
	return p
}
