package copysizemismatch

import (
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkDirection compares the way that a copy goes with what its buffers are.
func (t *transfer) checkDirection() {
	if len(t.buffers) < 2 || !t.involvesDevice() {
		return
	}
	to, from := t.buffers[0], t.buffers[1]
	isNamed := func(b buffer, hint model.Hint) bool {
		name, _, _ := strings.Cut(t.written(b.pointer), ",") // further arguments pick a part of it
		if b.pointer == t.at.Call.Self {
			name = b.String()
		}
		return t.File.Suggests(strings.Join(model.Words(name), "_"), hint) == model.Strong
	}
	if t.at.Guess == "" && isNamed(to, model.SourceName) && isNamed(from, model.TargetName) &&
		!isNamed(to, model.TargetName) && !isNamed(from, model.SourceName) {
		t.report("reversed", to, "%s takes its operands in the other order, so this copies from %s into %s",
			t.callee(), from, to).Assume("The buffers are the source and the destination that their names say.").
			Offer(func() *repair.Patch { return t.swapped("") })
	}
	if alloc := from.Object.Root; t.Direction == model.ToHost && t.isUntouched(alloc) {
		t.report("reversed", from, "%s was allocated at line %d and holds nothing yet, but it is the source of this "+
			"copy: the copy probably goes the wrong way", from, alloc.Node.Line()).Related(alloc.Node, "the allocation").
			Offer(func() *repair.Patch { return t.swapped(model.ToDevice) })
	}
	switch t.Direction {
	case model.ToDevice:
		t.checkSides(from, to)
	case model.ToHost:
		t.checkSides(to, from)
	}
}

// isUntouched reports whether memory has been given to nothing between its allocation and the copy.
func (t *transfer) isUntouched(alloc *ir.Value) bool {
	if !alloc.Is(ir.Alloc) || !alloc.Effect.Unset || alloc.Block.Loop != t.at.Block.Loop {
		return false
	}
	home := alloc.Effect.Home
	for home.Is(ir.Field) && !home.Arrow {
		home = home.Arg(0)
	}
	if !home.Is(ir.Var) || home.Variable.Storage != ir.Local {
		return false
	}
	isBetween := func(use *ir.Value) bool {
		isOwn := t.at.Node.Contains(use.Node) || alloc.Node.Contains(use.Node) ||
			use.Is(ir.Load) && use.Arg(0) == alloc.Effect.Home
		return use.ID > alloc.ID && use.ID < t.at.ID && !isOwn
	}
	return t.Reaches(alloc, sym.IsArithmetic, isBetween) == nil && t.Reaches(home, sym.IsArithmetic, isBetween) == nil
}

// checkSides compares where the kind of a copy says that its buffers lie with where they do.
func (t *transfer) checkSides(onHost, onDevice buffer) {
	host, device := t.ResidenceAt(onHost.Location), t.ResidenceAt(onDevice.Location)
	switch {
	case host.Space != model.Device:
	case device.Space == "" && host.Guess == "", device.Doubtful && host.Guess == "":
		t.report("wrong-kind", onHost, "the direction of %s does not fit the buffers: %s is on the device", t.callee(),
			onHost).AtMost(rule.Medium)
	case device.Space == model.Host || device.Space == model.Pinned:
		t.report("wrong-kind", onHost, "the direction of %s does not fit the buffers: %s is on the device and %s on "+
			"the host", t.callee(), onHost, onDevice).Assume(host.Guess, device.Guess).Offer(t.reversed)
	case device.Space == model.Device && host.Guess+device.Guess == "":
		t.report("wrong-kind", onHost, "the direction of %s does not fit the buffers: %s is on the device too",
			t.callee(), onHost).AtMost(rule.Medium)
	}
}

// checkFill finds a value that is meant for each element and goes into every byte, or that stands for the length.
func (t *transfer) checkFill() {
	if t.Value == nil || t.Bytes == nil {
		return
	}
	b, value := t.buffers[0], t.Value.Unconverted()
	isReal := !value.Known && value.Type.Number().Kind == model.Float &&
		(!value.Is(ir.Const) || strings.ContainsAny(value.Text, "123456789"))
	switch {
	case t.Bytes.Is(ir.Const) && len(t.Poly(t.Bytes)) == 0 && len(t.Poly(value)) > 0:
		t.report("fill-value", b, "%s sets 0 bytes: its value and its length are swapped", t.callee())
	case b.element.Bytes() > 1 && (isReal || value.Is(ir.Const) && value.Int == 1):
		t.report("fill-value", b, "%s writes %s into every byte, not into every `%s`: fill the elements with a "+
			"kernel", t.callee(), t.written(t.Value), b.element).Assume("The value is meant for each element.")
	}
}

// checkAddresses finds the address of a pointer in place of the pointer, with the length of what that points at.
func (t *transfer) checkAddresses() {
	for _, b := range t.buffers {
		held := b.pointer.Unconverted().Arg(0)
		if t.Bytes == nil || !b.pointer.Unconverted().Is(ir.Address) || !held.Is(ir.Var, ir.Field) || held.Rank > 0 ||
			!held.Type.IsPointer() {
			continue
		}
		isOfPointers := func(v *ir.Value) bool { return v.Is(ir.Sizeof) && v.Measured.IsPointer() }
		if t.Bytes.Find(isOfPointers) == nil && (!t.Bytes.Known || t.Bytes.Int > int64(held.Type.Bytes())) {
			t.report("pointer-address", b, "%s is the address of the pointer itself, which has no room for %s bytes: "+
				"pass `%s`", t.written(b.pointer), t.written(t.Bytes), sym.NameOf(held))
		}
	}
}
