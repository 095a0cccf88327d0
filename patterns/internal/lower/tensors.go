package lower

import (
	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

var (
	selectsStream  = &model.Entry{Params: []string{"stream"}, Traits: []model.Trait{model.BindsQueue}}
	computesTensor = &model.Entry{Traits: []model.Trait{model.GivesTensor}}
)

// enterStream lowers "with stream:", which makes that stream the current one.
func (l *lowerer) enterStream(manager *ir.Value, n *syntax.Node) {
	if l.Python() && manager.Entry().Is(model.Queue) && !manager.Entry().Is(model.BindsQueue) {
		l.impliedCall("with", selectsStream, n, manager)
	}
}

// tensorOperator lowers arithmetic on a tensor as the call that it is, and returns nil for any other. Only a with
// statement can put it on another stream than the use of its result, so elsewhere it stays arithmetic.
func (l *lowerer) tensorOperator(left, right *ir.Value, n *syntax.Node) *ir.Value {
	if !l.Python() || l.onDevice() || n.Enclosing(syntax.With) == nil || ir.Negated[n.Text] != "" ||
		n.Text != "@" && !left.Entry().Is(model.GivesTensor) && !right.Entry().Is(model.GivesTensor) {
		return nil
	}
	return l.impliedCall(n.Text, computesTensor, n, left, right)
}

func (l *lowerer) impliedCall(name string, entry *model.Entry, n *syntax.Node, args ...*ir.Value) *ir.Value {
	call := &ir.Invocation{Name: name, Node: n, Entry: entry}
	for _, arg := range args {
		call.Args = append(call.Args, ir.Argument{Value: arg, Node: n})
	}
	call.Result = l.addCall(call)
	return call.Result
}
