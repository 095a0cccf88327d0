package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

type closureFacts struct {
	freeUses map[*Kernel][]*Node
}

// IsClosure reports whether the kernel is a lambda or a macro's body, which gets its data by capture.
func (k *Kernel) IsClosure() bool { return k.Node.Is(syntax.Lambda, syntax.MacroBlock) }

// MayRunOnlyOnHost is true for a function that is compiled for both sides: no device code need call it.
func (k *Kernel) MayRunOnlyOnHost() bool { return k.AlsoHost && k.Kind == DeviceFunction }

// DeviceNodes returns the nodes of the kinds that run on the device, kernel by kernel.
func (f *File) DeviceNodes(kinds ...syntax.Kind) []*Node {
	var nodes []*Node
	for _, k := range f.Kernels() {
		for _, n := range k.Body.All() {
			if n.Is(kinds...) && f.OnDevice(n) {
				nodes = append(nodes, n)
			}
		}
	}
	return nodes
}

// FreeUses returns the names that a kernel evaluates on the device and does not declare, in source order.
func (f *File) FreeUses(k *Kernel) []*Node {
	uses, known := f.freeUses[k]
	if known {
		return uses
	}
	k.Body.Walk(func(n *Node) bool {
		if s := f.Symbol(n); n.Is(syntax.Name) && s != nil && !s.DeclaredIn(k.Node) && !f.isMacroIndex(s, n) && f.OnDevice(n) {
			uses = append(uses, n)
		}
		return !n.Is(syntax.Sizeof, syntax.Type, syntax.Name, syntax.Class, syntax.Error) && !isUnevaluatedCall(n)
	})
	if f.freeUses == nil {
		f.freeUses = map[*Kernel][]*Node{}
	}
	f.freeUses[k] = uses
	return uses
}

func isUnevaluatedCall(n *Node) bool { return n.Is(syntax.Call) && Name(n) == "decltype" }

// isMacroIndex recognises the i of LOOP(i, n) {...}, which the macro declares.
func (f *File) isMacroIndex(s *Symbol, use *Node) bool {
	if s.Storage == Local || s.Storage == Parameter {
		return false
	}
	for macro := use.Enclosing(syntax.MacroBlock); macro != nil; macro = macro.Enclosing(syntax.MacroBlock) {
		if slices.ContainsFunc(macro.Args(), func(arg *Node) bool { return arg.Is(syntax.Name) && arg.Text == use.Text }) {
			return s.Storage != Field
		}
	}
	return false
}

// CopiesObject reports whether a closure captures *this, and so has its own copy of the members.
func (f *File) CopiesObject(k *Kernel) bool {
	return f.Marked(k.Node, vocab.CopiesObject) || hasCapture(k.Node, "*this")
}

// MayCaptureThis is false for a closure that copies the object, or that lists its captures without this.
func (f *File) MayCaptureThis(k *Kernel) bool {
	return k.IsClosure() && !f.CopiesObject(k) && (k.Node.Is(syntax.MacroBlock) || hasCapture(k.Node, "=", "&", "this"))
}

func hasCapture(lambda *Node, texts ...string) bool {
	return slices.ContainsFunc(lambda.Captures(), func(c *Node) bool { return slices.Contains(texts, c.Text) })
}
