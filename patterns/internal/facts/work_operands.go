package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Effect says what work does to an operand.
type Effect uint8

// The effects, weakest first.
const (
	OnlyRead Effect = iota
	MaybeWritten
	Written
)

// Operand is memory that a piece of work touches.
type Operand struct {
	// Node is the argument, or the variable where the kernel uses it.
	Node   *Node
	Memory Memory
	Effect Effect
}

// Touching returns the work's operand that is the given memory and has at least that effect, or nil.
func (w *Work) Touching(m Memory, least Effect) *Operand {
	for i := range w.Operands {
		if o := &w.Operands[i]; o.Effect >= least && o.Memory.Shares(m) {
			return o
		}
	}
	return nil
}

// maxOperands keeps the comparison of two kernels cheap.
const maxOperands = 64

func (f *File) appendOperand(operands []Operand, n *Node, effect Effect) []Operand {
	memory := f.MemoryOf(n)
	if len(memory) == 0 {
		return operands
	}
	at := slices.IndexFunc(operands, func(o Operand) bool { return o.Memory[0] == memory[0] })
	switch {
	case at >= 0 && effect > operands[at].Effect:
		operands[at] = Operand{n, memory, effect}
	case at < 0 && len(operands) < maxOperands:
		operands = append(operands, Operand{n, memory, effect})
	}
	return operands
}

// bodyOperands returns the arrays that a kernel's body takes from outside the node that holds it.
func (f *File) bodyOperands(body, holder *Node) []Operand {
	var operands []Operand
	for _, a := range f.Accesses(body) {
		captured := a.Symbol.Decl.Is(syntax.Capture)
		if a.Symbol.DeclaredIn(holder) && !captured || f.isFunctionName(a) {
			continue
		}
		if effect, touches := f.effectOf(a); touches {
			operands = f.appendOperand(operands, a.Node, effect)
		}
	}
	return operands
}

func (f *File) isFunctionName(a *Access) bool {
	if a.Symbol.Storage != Undeclared || a.Root.Parent.Callee() != a.Root {
		return false
	}
	return IsStatement(a.Root.Parent) || f.HasRole(a.Root, vocab.Exposes) || len(f.Functions(a.Symbol.Name)) > 0
}

func (f *File) effectOf(a *Access) (Effect, bool) {
	wholeArray := f.Fortran() && (a.Symbol.Rank > 0 || a.Fields != "")
	switch {
	case a.Element && (a.Writes() || f.IsAtomic(a)), wholeArray && a.Writes():
		return Written, true
	case a.Mode == Address && a.Element:
		return MaybeWritten, true
	case a.Element, wholeArray:
		return OnlyRead, true
	case a.Method != nil && f.HasRole(a.Method, vocab.Describes):
		return OnlyRead, false
	}
	// A pointer or view that is only passed on.
	isPointer := f.SymbolType(a.Symbol).Stars > 0 || len(f.aliasedValues(a.Symbol)) > 0
	if isPointer && a.Method == nil && a.Fields == "" && !f.isReadOnly(a.Symbol) {
		return MaybeWritten, true
	}
	return OnlyRead, isPointer || a.Method != nil
}

// argumentOperands returns the memory among a call's arguments; a declaration of the callee tells what it only reads.
func (f *File) argumentOperands(call *Node) []Operand {
	var operands []Operand
	var params []*Symbol
	if declared := f.Functions(Name(call)); len(declared) > 0 && len(declared[0].Params) >= len(call.Args()) {
		params = declared[0].Params
	}
	dst := f.Argument(call, "dst")
	for i, arg := range call.Args() {
		if !f.mayReferToMemory(arg) {
			continue
		}
		effect := MaybeWritten
		switch {
		case arg == dst:
			effect = Written
		case f.isReadOnly(f.Symbol(Uncast(arg))), params != nil && f.isReadOnly(params[i]):
			effect = OnlyRead
		}
		operands = f.appendOperand(operands, arg, effect)
	}
	return operands
}

// isReadOnly is false for a const view, whose elements can still be written.
func (f *File) isReadOnly(s *Symbol) bool {
	if s == nil {
		return false
	}
	return s.HasAttr("intent(in)", "value") || s.HasAttr("const") && s.Type.Stars > 0 && !s.Type.Reference
}

// mayReferToMemory rules out numbers, streams and lambdas.
func (f *File) mayReferToMemory(arg *Node) bool {
	if arg.Is(syntax.Keyword) {
		arg = arg.Kid(0)
	}
	if f.takesAddress(arg) {
		return true
	}
	for arg = Uncast(arg); isOffset(arg); {
		arg = Uncast(arg.Kid(0))
	}
	if !arg.Is(syntax.Name, syntax.Member, syntax.Index, syntax.Call, syntax.Unary) || f.IsStream(arg) {
		return false
	}
	if s := f.Symbol(Root(arg)); s != nil && s.Rank > 0 && (f.Fortran() || arg.Is(syntax.Name)) {
		return true
	}
	t := f.TypeOf(arg)
	return t.Stars > 0 || !numberTypes[syntax.BaseName(t.Name)]
}

// functorOperands returns what the functor of a launch was built from.
func (f *File) functorOperands(launch *Node) []Operand {
	var operands []Operand
	for _, arg := range launch.Args()[1:] {
		built := f.ValueOf(arg)
		parts := built.Args()
		if built.Is(syntax.InitList) {
			parts = built.Kids
		}
		for _, part := range parts {
			if f.mayReferToMemory(part) && !f.HasRole(built, vocab.TeamPolicy) {
				operands = f.appendOperand(operands, part, MaybeWritten)
			}
		}
	}
	return operands
}
