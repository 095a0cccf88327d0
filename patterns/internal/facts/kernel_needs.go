package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// DynamicShared returns a kernel's array whose size the launch gives, or nil.
func (f *File) DynamicShared(kernel *Node) *Node {
	array, known := f.dynamicShared[kernel]
	if !known {
		if f.dynamicShared == nil {
			f.dynamicShared = map[*Node]*Node{}
		}
		array = f.findDynamicShared(kernel)
		f.dynamicShared[kernel] = array
	}
	return array
}

func (f *File) findDynamicShared(kernel *Node) *Node {
	for _, n := range kernel.All() {
		s := f.Symbol(n)
		if !n.Is(syntax.Name) || !f.IsShared(s) {
			continue
		}
		if dims := s.Dims(); s.HasAttr("extern") || f.Fortran() && len(dims) > 0 && dims[len(dims)-1].Text == "*" {
			return s.Decl
		}
	}
	return nil
}

// LaunchBoundOf returns the most threads that a kernel allows in a block, where it gives that as a number or a macro.
func (f *File) LaunchBoundOf(kernel *Node) (int64, bool) {
	for _, attr := range kernel.Attrs() {
		if !f.HasRole(attr, vocab.LaunchBounds) {
			continue
		}
		_, args, _ := strings.Cut(f.Tree.Source[attr.Start:kernel.Body().Start], "(")
		first := strings.TrimSpace(args[:max(0, strings.IndexAny(args, ",)"))])
		if bound, ok := parseInteger(first); ok {
			return bound, true
		}
		return f.macroValue(first)
	}
	return 0, false
}

// ThreadSlots returns the stores of all threads to the element threadIdx.x of a shared array of one dimension.
func (f *File) ThreadSlots(k *Kernel) []*Touch {
	t := f.threadsIn(k)
	if t.slots == nil {
		t.slots = slices.DeleteFunc(slices.Clone(f.Touches(k)), func(a *Touch) bool {
			isSlot := a.Store != nil && f.IsShared(a.Symbol) && len(a.Symbol.Dims()) == 1 && len(a.index) == 1 && a.index[0].equals(t.launchIndex(ThreadX))
			return !isSlot || a.Symbol != f.Symbol(Root(a.Node)) || len(t.premises(a.Node)) > 0
		})
		t.slots = t.slots[:min(len(t.slots), maxDepth)]
	}
	return t.slots
}

// ElementLimit returns what a kernel tests the number of its thread in the grid against, if it has no loop or stride
// by which a thread could take further elements; else nil.
func (f *File) ElementLimit(k *Kernel) *Symbol {
	t := f.threadsIn(k)
	if t.elementLimit == nil {
		t.elementLimit = new(t.findElementLimit())
	}
	return *t.elementLimit
}

func (t *threads) findElementLimit() *Symbol {
	body := t.kernel.Body
	if t.FunctionMentions(body, vocab.GridSize, vocab.GridLoop) || slices.ContainsFunc(body.All(), func(n *Node) bool { return n.Is(LoopKinds...) }) {
		return nil
	}
	for _, n := range body.All() {
		if bound, ok := t.BoundOf(n); ok && t.formula(bound.Index).equals(t.gridIndex(0)) {
			return t.Symbol(bound.Limit)
		}
	}
	return nil
}
