package sym

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// Class is a set of kinds of floating-point number.
type Class uint8

// The kinds. Data of which nothing is known is Ordinary: the others need evidence in the text.
const (
	Zero Class = 1 << iota
	Positive
	Negative
	PlusInf
	MinusInf
	NaN
	Undefined // what a masked load without a fill gives

	Ordinary = Positive | Negative
	infinite = PlusInf | MinusInf
)

// Floats says what a number may be in the first pass of the loops around it.
type Floats struct {
	May Class
	// Cause is the magnitude, square or mask that can make it zero or infinite in all lanes at once, or nil.
	// In padding it is the exponential that overflows.
	Cause *ir.Value
	// Reduced is set once many such values were combined.
	Reduced bool

	// Fill is the load or choice that filled a padding lane with what the value is made of. Only InPadding sets it.
	Fill *ir.Value
	// Settled is set where the code gives the lane a value that is not followed, and Partly where one branch does.
	Settled, Partly bool
}

// floats holds the answers of the questions on floating-point numbers.
type floats struct {
	// values holds the Floats of any lane under nil, and those of each Padding's lanes.
	values     map[*Padding]*map[*ir.Value]Floats
	shapes     map[*ir.Value]shape
	precisions map[*ir.Value]Precision
	stores     map[*ir.Variable][]*ir.Value
	tests      map[*ir.Value]bool
	widened    map[string]bool
}

var data = Floats{May: Ordinary}

// Floats returns what a value may be in any lane.
func (a *Algebra) Floats(v *ir.Value) Floats { return a.InPadding(v, nil) }

// InPadding returns what a value is in the lanes of some padding.
func (a *Algebra) InPadding(v *ir.Value, pad *Padding) Floats {
	if a.floats.values == nil {
		a.floats.values = map[*Padding]*map[*ir.Value]Floats{}
	}
	if a.floats.values[pad] == nil {
		a.floats.values[pad] = new(map[*ir.Value]Floats)
	}
	return remember(a, a.floats.values[pad], v, data, lane{a, pad}.evaluate)
}

// lane evaluates floating-point numbers in the lanes of some padding, or without one in any lane.
type lane struct {
	*Algebra
	pad *Padding
}

func (l lane) of(v *ir.Value) Floats { return l.InPadding(v, l.pad) }

func (l lane) evaluate(v *ir.Value) Floats {
	switch r := l.ReductionOf(v); {
	case v.Known:
		return Floats{May: classOf(float64(v.Int))}
	case v.Is(ir.Const):
		return literal(v.Text)
	case v.Entry().Is(model.Infinite), v.Is(ir.Field) && l.File.EntryOf(v.Node).Is(model.Infinite):
		return Floats{May: PlusInf}
	case r.Kind != "":
		return l.reduction(v, r)
	case v.Is(ir.Convert):
		return l.of(v.Arg(0))
	case isTest(v):
		return l.choice(v, v, Floats{May: Positive}, Floats{May: Zero})
	case v.Is(ir.Unary) && v.Text == "-":
		return l.of(v.Arg(0)).negated()
	case v.Is(ir.Binary):
		return l.arithmetic(v)
	case v.Is(ir.Select):
		return l.choice(v, v.Arg(0), l.of(v.Arg(1)), l.of(v.Arg(2)))
	case v.Is(ir.Phi):
		return l.phi(v)
	case v.Is(ir.Load):
		return l.load(v)
	case v.Is(ir.Call):
		return l.call(v)
	}
	return data
}

// maskValue is the magnitude from which a constant is taken to stand in for an infinity.
const maskValue = 1e4

func literal(text string) Floats {
	text = strings.ToLower(strings.Trim(text, `"'`))
	if !strings.HasSuffix(text, "inf") {
		text = strings.TrimRight(text, "fhl")
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return Floats{May: classOf(number)}
	}
	return data
}

func classOf(number float64) Class {
	switch {
	case number == 0:
		return Zero
	case math.IsInf(number, 1):
		return PlusInf
	case math.IsInf(number, -1):
		return MinusInf
	case math.Abs(number) >= maskValue || math.IsNaN(number):
		return Ordinary
	case number > 0:
		return Positive
	}
	return Negative
}

// mapped replaces kinds of number, which it is given as pairs of old and new.
func (c Class) mapped(pairs ...Class) (result Class) {
	rest := c
	for i := 0; i < len(pairs); i += 2 {
		if rest &^= pairs[i]; c&pairs[i] != 0 {
			result |= pairs[i+1]
		}
	}
	return result | rest
}

func (x Floats) being(may Class) Floats {
	if x.May = may; may&(Zero|infinite|NaN) == 0 {
		x.Cause, x.Reduced = nil, false
	}
	return x
}

func (x Floats) negated() Floats {
	return x.being(x.May.mapped(Positive, Negative, Negative, Positive, PlusInf, MinusInf, MinusInf, PlusInf))
}

// with returns a number that is made of two.
func (x Floats) with(y Floats, may Class) Floats {
	if x.Cause == nil || x.May&may&(Zero|infinite) == 0 && y.Cause != nil {
		x.Cause, x.Reduced = y.Cause, y.Reduced
	}
	if x.Fill == nil || y.May&Undefined != 0 {
		x.Fill = cmp.Or(y.Fill, x.Fill)
	}
	// The branches that two numbers come from may exclude each other.
	x.Settled, x.Partly = x.Settled || y.Settled || x.Partly && y.Partly, x.Partly || y.Partly
	return x.being(may)
}

func (x Floats) plus(y Floats) Floats {
	either := x.May | y.May
	if x.May&^infinite == 0 || y.May&^infinite == 0 {
		return x.with(y, either&infinite)
	}
	return x.with(y, either&^Zero|x.May&y.May&Zero)
}

// times takes a factor of unknown sign for a positive scale where it meets an infinity.
func (x Floats) times(y Floats) Floats {
	either := x.May | y.May
	switch {
	case (x.May == Zero || y.May == Zero) && either&(infinite|NaN) != 0:
		return x.with(y, NaN)
	case x.May == NaN || y.May == NaN:
		return x.with(y, NaN)
	case x.May == Zero || y.May == Zero:
		return x.with(y, Zero)
	case x.May == Negative:
		return x.negated().times(y).negated()
	case y.May == Negative:
		return x.times(y.negated()).negated()
	case x.May&^infinite == 0 || y.May&^infinite == 0:
		return x.with(y, either&infinite)
	}
	return x.with(y, either)
}

func (x Floats) max(y Floats) Floats {
	switch {
	case x.May == MinusInf || x.May == Zero && y.May&Negative == 0 && y.May != MinusInf:
		return y.with(x, y.May)
	case y.May == MinusInf || y.May == Zero && x.May&Negative == 0:
		return x.with(y, x.May)
	}
	both := x.May & y.May
	return x.with(y, (x.May|y.May)&^(Zero|Negative|MinusInf)|both|Positive)
}

func (l lane) arithmetic(v *ir.Value) Floats {
	x, y := l.of(v.Arg(0)), l.of(v.Arg(1))
	var result Floats
	switch v.Text {
	case "+":
		if factors := slices.DeleteFunc(Factors(v.Arg(1)), l.IsFixed); l.pad == nil && len(factors) > 0 &&
			l.isAddedMask(factors[len(factors)-1]) {
			y = Floats{May: Ordinary | MinusInf, Cause: factors[len(factors)-1]}
		}
		result = x.plus(y)
		result.Settled = result.Settled || x.Fill == nil && y.Fill != nil && l.isPartialSum(v.Arg(0))
	case "-":
		return x.plus(y.negated())
	case "*":
		if v.Arg(0).Unconverted() == v.Arg(1).Unconverted() || x.Fill == nil && x.May == Ordinary && l.Same(v.Arg(0), v.Arg(1)) {
			return l.magnitude(v, x)
		}
		return x.times(y)
	case "/":
		if !l.IsRealDivision(v) {
			return Floats{May: Ordinary, Settled: x.Fill != nil}
		}
		return x.times(y.being(y.May.mapped(Zero|infinite, Positive)))
	case "max":
		result = x.max(y)
		result.Reduced = result.Cause != nil
	case "min":
		return x.negated().max(y.negated()).negated()
	default:
		return Floats{May: Ordinary, Settled: x.Fill != nil || y.Fill != nil}
	}
	result.Reduced = result.Reduced || result.Cause != nil && v.Arg(0).Unconverted().Loop != nil
	return result
}

func (a *Algebra) isAddedMask(v *ir.Value) bool {
	return v.Is(ir.Load) && v.Arg(0).Is(ir.Index) && a.Suggests(v, model.MaskName) != model.NoHint
}

// IsRealDivision reports whether a value is a quotient that is not rounded to a whole number.
func (a *Algebra) IsRealDivision(v *ir.Value) bool {
	return v.Is(ir.Binary) && v.Text == "/" && !v.Known && !v.Type.Number().IsInteger() &&
		(!a.File.Python() || v.Call != nil || v.Node.Text == "/" || v.Node.Text == "/=")
}

func (l lane) magnitude(v *ir.Value, x Floats) Floats {
	may := x.May.mapped(Negative, Positive, MinusInf, PlusInf)
	if l.pad == nil && x.May&Negative != 0 {
		x.Cause, may = v, may|Zero
	}
	return x.being(may)
}

func (l lane) call(v *ir.Value) Floats {
	entry, x := v.Entry(), l.of(cmp.Or(v.Call.Arg("value"), v.Arg(0)))
	switch {
	case entry.Is(model.Fills) && v.Call.Arg("value") == nil:
		return Floats{May: Zero}
	case entry.Is(model.Fills, model.KeepsValues, model.Root), exchanged(v) != nil:
		return x
	case entry.Is(model.Magnitude):
		return l.magnitude(v, x)
	case entry.Is(model.Logarithm):
		return x.being(x.May.mapped(Zero, MinusInf, Positive, Ordinary))
	case entry.Is(model.Exponential) && l.overflows(v.Arg(0)):
		x.Cause = v
		return x.being(Positive | PlusInf)
	case entry.Is(model.Exponential):
		return x.being(x.May.mapped(Zero|Ordinary, Positive, MinusInf, Zero))
	case entry.Is(model.MultipliesAndAdds) && len(v.Args) == 3:
		return x.times(l.of(v.Arg(1))).plus(l.of(v.Arg(2)))
	}
	return Floats{May: Ordinary, Settled: x.Fill != nil}
}

func (l lane) reduction(v *ir.Value, r Reduction) Floats {
	x := l.of(r.Operand)
	if r.Kind == model.Contracts {
		x = x.times(l.of(r.Factor))
	}
	switch {
	case l.pad == nil && x.Cause != nil && r.Kind != model.Contracts:
	case l.pad == nil || !l.keepsPadding(v):
		x = Floats{May: x.May&Ordinary | Positive}
	case l.Combines(v, l.pad): // a square tile that is padded both ways
		x = Floats{May: Ordinary, Settled: true}
	}
	if x.Reduced = x.Cause != nil; v.Call.Arg("acc") != nil {
		return x.plus(l.of(v.Call.Arg("acc")))
	}
	return x
}

// RoundedAfterTest returns the number in a short type that a divisor is read from, where a guard's test for zero has
// looked at what went into that number instead. It is nil otherwise.
func (a *Algebra) RoundedAfterTest(divisor *ir.Value, guard *ir.Guard) (rounding *ir.Value) {
	if rounding = a.shortOrigin(divisor); rounding == nil || rounding.Is(ir.Binary) {
		return nil
	}
	isRounding := func(v *ir.Value) bool { return v == rounding || v.Is(ir.Store) && v.Arg(0).Arg(0) == rounding }
	var tested bool
	for _, c := range Conditions(guard) {
		if !IsComparison(c.Test) || a.Floats(c.Test.Arg(1)).May != Zero {
			continue
		}
		if c.Test.Arg(0).Find(isRounding) != nil {
			return nil
		}
		tested = tested || a.Reaches(c.Test.Arg(0), func(v *ir.Value) bool { return !IsComparison(v) }, isRounding) != nil
	}
	if !tested {
		return nil
	}
	return rounding
}

// shortOrigin returns the number in a short type that a value is converted from or starts as a product with, or nil.
func (a *Algebra) shortOrigin(v *ir.Value) *ir.Value {
	for (v.Is(ir.Convert) || v.Is(ir.Binary) && v.Text == "*") && a.Precision(v).Holding != Short {
		v = v.Arg(0)
	}
	if a.Precision(v).Holding != Short {
		return nil
	}
	return v
}

// IsGuarded reports whether the function tests for the zero or infinity that a number may be.
func (a *Algebra) IsGuarded(x Floats) bool {
	if a.floats.tests == nil {
		a.floats.tests = map[*ir.Value]bool{}
		note := func(v *ir.Value) { a.floats.tests[a.Floats(v).Cause] = true }
		for _, v := range a.Values {
			switch {
			case IsComparison(v) && a.isThreshold(v.Arg(1)), v.Is(ir.Select), v.Is(ir.Unary) && v.Text == "!":
				note(nonTest(v.Arg(0)))
			case IsComparison(v) && a.isThreshold(v.Arg(0)):
				note(v.Arg(1))
			case Operand(v, model.Classifies) != nil:
				note(v.Arg(0))
			}
			if v.Guard != nil {
				note(nonTest(v.Guard.Cond))
			}
		}
	}
	return a.floats.tests[x.Cause]
}

func nonTest(v *ir.Value) *ir.Value {
	if isTest(v) {
		return nil
	}
	return v
}

// isThreshold tells a constant or a parameter from another element or a running maximum.
func (a *Algebra) isThreshold(v *ir.Value) bool {
	return v.Find(func(part *ir.Value) bool { return part.Is(ir.Index, ir.Phi) }) == nil
}
