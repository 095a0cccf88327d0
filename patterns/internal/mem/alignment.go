package mem

import (
	"cmp"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// Widening is a cast to a pointer whose type needs more alignment than its operand's type promises.
type Widening struct {
	// At is the cast, or the call by which a vector out of sight loads or stores itself.
	At, Pointer *ir.Value
	Type        *sema.Type
	Address
	// Needs is the alignment of the new type.
	Needs int64
	Need  Certainty
}

// Certainty says how well the types of a Widening are known.
type Certainty uint8

// The degrees.
const (
	Sure     Certainty = iota
	Likely             // the type is named like a vector
	Possible           // it depends on what a template or a typedef out of sight stands for
)

// Widenings returns the function's widening casts whose results the device uses.
func (m *Memory) Widenings() (all []Widening) {
	for v := range m.All(ir.Convert, ir.Call) {
		switch call := v.Call; {
		case v.Is(ir.Convert):
			if w, widens := m.widening(v); widens && m.Reaches(v, leadsOn, isDeviceUse) != nil {
				all = append(all, w)
			}
		case v.OnDevice() && len(call.Args) == 1 && m.isVector(call.Self.TypeOrNil()) &&
			m.File.Suggests(strings.TrimPrefix(call.Name, "."), model.TransferName) != model.NoHint:
			pointer := call.Args[0].Value
			all = append(all, Widening{v, pointer, call.Self.Type, m.AddressOf(pointer), WidestAccess, Likely})
		}
	}
	return all
}

func (m *Memory) widening(cast *ir.Value) (w Widening, widens bool) {
	if cast.Text == "" || !cast.Type.IsPointer() || cast.Arg(0).Unconverted().Known {
		return w, false
	}
	to, from := cast.Type.Element(), m.ElementType(cast.Arg(0))
	if from.String() == to.String() || to.Name == "void" || to.Bytes() == 1 {
		return w, false
	}
	w = Widening{At: cast, Pointer: cast.Arg(0), Type: to, Address: m.AddressOf(cast), Needs: m.AlignOf(to)}
	has := m.AlignOf(from)
	switch {
	case w.Needs == 0 && m.isVector(to) && !m.isVector(from):
		w.Needs, w.Need = WidestAccess, Likely
	case w.Needs == 0 && (to.Generic && (has > 0 || from != nil && from.Generic) || w.IsDynamicShared() || w.Declared && has == 1):
		w.Needs, w.Need = widestScalar, Possible
	case has == 0 && from != nil && !w.IsDynamicShared() &&
		(m.isVector(from) || to.Number().Lanes == 0 && w.Needs < WidestAccess):
		return w, false // as likely another name of the same type
	}
	for _, atom := range w.Offset.Atoms() { // a template's items before the buffer may be the smaller ones
		if items := atom.Value; items.Is(ir.Sizeof) && items.Measured != nil && items.Measured.Generic &&
			items.Measured.String() != to.String() && w.IsDynamicShared() && w.Needs > 2 {
			count, rest := w.Offset.Split(atom)
			w.Offset, w.Need = rest.Plus(count.Times(sym.Int(w.Needs/2))), Possible
		}
	}
	return w, w.Needs > max(has, 1)
}

const widestScalar = 8

func (m *Memory) isVector(t *sema.Type) bool {
	return t != nil && t.Stars == 0 && !t.API().Known() &&
		m.File.Suggests(syntax.BaseName(cmp.Or(t.Alias, t.Name)), model.VectorName) != model.NoHint
}

// leadsOn holds for a use that still stands for a pointer of the same type, or for what that points at.
func leadsOn(v *ir.Value) bool {
	return v.Is(ir.Index, ir.Address, ir.Phi, ir.Select) || v.Is(ir.Convert) && v.Text == "" ||
		v.Is(ir.Binary) && v.Type.IsPointer()
}

func isDeviceUse(v *ir.Value) bool {
	return v.Is(ir.Launch) && v.Effect.Kernel == nil ||
		v.OnDevice() && v.Is(ir.Load, ir.Store, ir.Atomic, ir.Call, ir.Field, ir.Return)
}

// IsAddressTest reports whether a value looks at the low bits of an address, or is named as if it did.
func (m *Memory) IsAddressTest(v *ir.Value) bool {
	switch {
	case v.Is(ir.Binary) && (v.Text == "%" || v.Text == "&"):
		return v.Arg(0).Find(func(part *ir.Value) bool {
			from := part.Arg(0)
			return part.Is(ir.Convert) && part.Text != "" && !part.Type.IsPointer() && !from.Is(ir.Load) &&
				(from.Type.IsPointer() || from.Is(ir.View) || from.Type == nil && part.Type.Bytes() == 8)
		}) != nil
	case v.Is(ir.Call):
		return m.File.Suggests(v.Call.Name, model.AlignName) != model.NoHint
	}
	return v.Is(ir.Var, ir.Field) && m.Suggests(v, model.AlignName) != model.NoHint
}

// LooksAt reports whether an address test is about the memory that a pointer points into.
func (m *Memory) LooksAt(test, pointer *ir.Value) bool {
	return test.Find(func(v *ir.Value) bool { return v.Is(ir.Convert) && m.ObjectOf(v) == m.ObjectOf(pointer) }) != nil
}

// AddressTests returns a condition on the way to a cast that is about alignment and lets it pass, and the last one
// that finds its own memory unaligned.
func (m *Memory) AddressTests(w Widening) (passed, failed *ir.Value) {
	for _, c := range slices.Backward(sym.Conditions(w.At.Guard)) {
		test := c.Test.Find(m.IsAddressTest)
		if test == nil {
			continue
		}
		if rest, operator := m.Comparison(c); operator == "!=" && test.Is(ir.Binary) && rest.Equal(m.Poly(test)) &&
			m.LooksAt(test, w.Pointer) {
			failed = c.Test
		} else {
			passed = c.Test
		}
	}
	return passed, failed
}
