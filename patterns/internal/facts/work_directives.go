package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
)

// IsQueued reports whether a directive returns without waiting for its work.
func IsQueued(directive *Node) bool {
	if queue := directive.Clause("async").Arg(0); queue != nil && queue.Text == "acc_async_sync" {
		return false
	}
	return directive.Clause("async") != nil || directive.Clause("nowait") != nil
}

func (f *File) directiveWork(n *Node) *Work {
	w := &Work{Kind: KernelWork, Node: n, Async: IsQueued(n), Stream: n.Clause("async").Arg(0)}
	if n.HasWord("cuf") {
		w.Async, w.Stream = true, n.Clause("<<<").Arg(3)
		if keyword := n.Clause("<<<").KeywordArg("stream"); keyword != nil {
			w.Stream = keyword
		}
	}
	if IsCompute(n) && n.Body() != nil {
		w.Operands = f.regionOperands(n)
		return w
	}
	if n.Body() != nil || !n.HasWord("update", "enter", "exit") {
		return nil
	}
	w.Kind = CopyWork
	for _, mapping := range f.Mappings(n) {
		switch {
		case mapping.Does(Downloads):
			w.Download, w.Operands = true, f.appendOperand(w.Operands, mapping.Node, Written)
		case mapping.Does(Uploads):
			w.Upload, w.Operands = true, f.appendOperand(w.Operands, mapping.Node, OnlyRead)
		}
	}
	return w
}

// regionOperands leaves private variables out, and takes in the results of reductions.
func (f *File) regionOperands(region *Node) []Operand {
	operands := f.bodyOperands(region.Body(), region)
	for _, clause := range region.All() {
		if !clause.Is(syntax.Clause) {
			continue
		}
		for _, arg := range clause.Args() {
			switch s := f.Symbol(Root(arg)); {
			case clause.Text == "private", clause.Text == "firstprivate":
				operands = slices.DeleteFunc(operands, func(o Operand) bool { return o.Memory[0].Symbol == s })
			case clause.Text == "reduction" && clause.Parent.Parent == region:
				operands = f.appendOperand(operands, arg, Written)
			}
		}
	}
	return operands
}
