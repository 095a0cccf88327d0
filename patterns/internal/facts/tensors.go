package facts

import (
	"slices"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// TensorLayout is what a function shows of the layout of a tensor at one of its uses.
type TensorLayout struct {
	// Handled is set when the tensor is replaced by a dense one, or its layout is tested or its strides are read.
	Handled bool
	// DenseCopy is a call that made a dense copy, which went elsewhere or nowhere.
	DenseCopy *Node
	// View is the call or subscript that gave the tensor strides of its own.
	View *Node
	// Foreign is set for a tensor that comes from the caller as it is.
	Foreign bool
}

// LayoutOf returns what is known of a tensor expression.
func (f *File) LayoutOf(tensor *Node) TensorLayout {
	if f.isStridedView(tensor) {
		return TensorLayout{View: tensor, Handled: f.FunctionMentions(tensor, vocab.KnowsStrides)}
	}
	s := f.Symbol(tensor)
	if s == nil {
		return TensorLayout{}
	}
	values := f.EarlierValues(tensor)
	layout := TensorLayout{Foreign: s.Storage == Parameter && len(values) == 0}
	if len(values) > 0 && f.isStridedView(values[len(values)-1]) {
		layout.View = values[len(values)-1]
		layout.Handled = f.FindRole(tensor.Enclosing(syntax.Launch), vocab.KnowsStrides) != nil // it may share another's strides
	}
	for _, use := range f.NearbyUses(s, tensor) {
		call := use.Enclosing(syntax.Call, syntax.MacroBlock)
		switch {
		case call == nil:
		case f.HasRole(call, vocab.Densifies) && call.Callee() == use.Parent:
			if assign := call.Enclosing(syntax.Assign); assign != nil && f.MadeFrom(assign.Kid(0), use) {
				layout.Handled = true
			} else if use.ID < tensor.ID && call.Parent.Is(syntax.Var, syntax.Assign, syntax.Block) {
				layout.DenseCopy = call
			}
		case f.Does(call, vocab.KnowsStrides):
			layout.Handled = true
		}
	}
	return layout
}

func (f *File) isStridedView(n *Node) bool {
	if n.Is(syntax.Index) && f.Tree.Language == syntax.Python && len(n.Args()) > 1 { // x[:, :n] and x[..., 0]
		first := n.Arg(0)
		return (first.Is(syntax.Range) || first.Is(syntax.Other)) && slices.ContainsFunc(n.Args()[1:], selectsPart)
	}
	if !n.Is(syntax.Call, syntax.Member) || !f.HasRole(n, vocab.Restrides) {
		return false
	}
	if slices.Contains(f.Meaning(n).Params, "dim") { // a part of the slowest dimension is dense
		dim := f.Argument(n, "dim")
		return dim != nil && !f.HasValue(dim, 0)
	}
	return true
}

func selectsPart(subscript *Node) bool {
	if subscript.Is(syntax.Range) {
		return subscript.Kid(0) != nil || subscript.Kid(1) != nil || subscript.Kid(2) != nil
	}
	return subscript.Text != "none" && !subscript.Is(syntax.Other)
}

// TensorHandover is a tensor whose bare address goes to a kernel.
type TensorHandover struct {
	// Node is the accessor's call, or in Python the argument.
	Node, Tensor *Node
}

// TensorHandovers returns the tensors that lose their strides in functions that launch kernels.
func (f *File) TensorHandovers() []TensorHandover {
	var all []TensorHandover
	if f.Tree.Language == syntax.Python {
		for _, launch := range slices.Concat(f.Nodes(syntax.Launch), f.Nodes(syntax.Call)) {
			if launch.Is(syntax.Call) && !f.HasRole(launch, vocab.CallsExtension) {
				continue
			}
			for _, arg := range launch.Args() {
				if arg.Is(syntax.Keyword) {
					arg = arg.Kid(0)
				}
				if arg != nil && !f.Marked(HostFunction(arg), vocab.KnowsStrides) {
					all = append(all, TensorHandover{arg, arg})
				}
			}
		}
		return all
	}
	for _, call := range f.Nodes(syntax.Call) {
		if call.Callee().Is(syntax.Member) && f.HasRole(call, vocab.TensorPointer) && f.mayLaunch(call) && call.Callee().Kid(0) != nil {
			all = append(all, TensorHandover{call, call.Callee().Kid(0)})
		}
	}
	return all
}

// mayLaunch also holds in a function that a paste cuts off.
func (f *File) mayLaunch(n *Node) bool {
	return f.FunctionMentions(n, vocab.Launch, vocab.GridLaunch, vocab.CurrentStream) || HostFunction(n).Body().Has(syntax.Unclosed)
}

// TensorParameter returns the first parameter of the function around a node that is, or holds, a tensor, or nil.
func (f *File) TensorParameter(n *Node) *Node { return f.ParameterOfType(n, vocab.DeviceTensor) }
