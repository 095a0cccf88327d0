package lower

import (
	"cmp"
	"fmt"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// pureResult lowers a call that the model gives as arithmetic, an index, a view or an element, and no effect.
func (l *lowerer) pureResult(call *ir.Invocation) (o operand, isPure bool) {
	returns, n := call.Entry.Returns, call.Node
	if len(call.Entry.Does) > 0 {
		return o, false
	}
	switch {
	case returns.Index != "" || returns.Extent != "":
		o.value = l.indexCall(call)
	case returns.Operator != "":
		o.value = l.operatorCall(call)
	case call.Arg(returns.Same) != nil && call.Entry.Is(model.Transposes):
		o.value = l.reshaped(call.Arg(returns.Same), n)
		o.value.Call = call
	case call.Arg(returns.Same) != nil:
		o.value = call.Arg(returns.Same)
	case call.Arg(returns.View) != nil:
		o.value = l.view(call)
	case call.Arg(returns.Element) != nil && returns.Element == model.Self && len(call.Args) > 0:
		return l.index(call.Self, valuesOf(call.Args), n), true
	case call.Arg(returns.Element) != nil:
		return operand{place: l.pointee(call.Arg(returns.Element), n)}, true
	}
	return o, o.value != nil
}

func (l *lowerer) view(call *ir.Invocation) *ir.Value {
	base := call.Arg(call.Entry.Returns.View)
	v := l.add(ir.View, call.Node, base)
	v.Call, v.Text, v.Type = call, call.Name, l.resultType(call)
	if v.Type == nil && len(call.Templates) == 1 {
		v.Type = call.Templates[0].WithStars(1)
	} else if v.Type == nil && call.Entry.Returns.View == model.Self && len(call.Args) == 0 {
		v.Type = base.Type.Element().WithStars(1)
	}
	for _, arg := range call.Args { // they pick the part that is viewed
		if arg.Value != base {
			v.Args = append(v.Args, arg.Value)
		}
	}
	return v
}

func (l *lowerer) resultType(call *ir.Invocation) *sema.Type {
	if name := call.Entry.Returns.Type; name != "" {
		t := *l.Named(name)
		t.Args = call.Templates
		return &t
	}
	return nil
}

// describeResult gives the result of a call with effects what the model says of it.
func (l *lowerer) describeResult(call *ir.Invocation) {
	v, returns := call.Result, call.Entry.Returns
	v.Type = cmp.Or(l.resultType(call), v.Type)
	if callee := call.Node.Callee(); v.Type == nil && callee != nil && len(callee.Kids) > 0 && call.Self == nil &&
		!call.Entry.Is(model.MakesArray) {
		v.Type = l.typeAt(callee) // it may construct a template, whose arguments may name a space or a policy
	}
	if dtype := call.Argument("dtype"); dtype.Node != nil && l.onDevice() {
		v.Type = l.typeGiven(dtype)
	}
	switch {
	case returns.Constant.Known:
		v.Int, v.Known = returns.Constant.Value, true
	case call.Arg(returns.View) != nil:
		call.Result = l.view(call)
	case call.Arg(returns.Same) != nil:
		call.Result = call.Arg(returns.Same)
	}
}

func (l *lowerer) operatorCall(call *ir.Invocation) (v *ir.Value) {
	returns, n := call.Entry.Returns, call.Node
	args := valuesOf(call.Args)
	if call.Self != nil {
		args = append([]*ir.Value{call.Self}, args...)
	}
	switch {
	case returns.Operator == "convert" && len(args) > 0:
		v = l.convert(args[0], l.conversionType(call), "cast", n)
	case returns.Operator == "select" && len(args) == 3 && call.Arg("condition") == args[2]:
		v = l.choose(args[2], args[1], args[0], n)
	case returns.Operator == "select" && len(args) == 3:
		v = l.choose(args[0], args[1], args[2], n)
	case returns.Operator == "sizeof" && len(call.Args) == 1:
		v = l.sizeOf(call.Args[0].Node, n)
	case len(args) == 2 || len(args) > 2 && (returns.Operator == "min" || returns.Operator == "max"):
		for _, arg := range args {
			if v == nil {
				v = arg
			} else {
				v = l.binary(returns.Operator, v, arg, n)
			}
		}
	default:
		return nil
	}
	if v.Call = call; returns.Guessed {
		v.Guess = fmt.Sprintf("`%s` does what its name says.", strings.TrimPrefix(call.Name, "."))
	}
	return v
}

// conversionType reads the parameter "type", or a Fortran "kind", and falls back on the entry's own type.
func (l *lowerer) conversionType(call *ir.Invocation) *sema.Type {
	if named := call.Argument("type"); named.Node != nil {
		return l.typeGiven(named)
	}
	t := l.resultType(call)
	if kind := call.Argument("kind").Node; kind != nil && t != nil {
		return l.Resolve(&sema.Type{Name: t.Name, Args: []*sema.Type{l.templateArgument(withoutKeyword(kind))}})
	}
	return t
}

// typeGiven returns the arithmetic type that an argument names, also through a variable, or nil.
func (l *lowerer) typeGiven(arg ir.Argument) *sema.Type {
	named := withoutKeyword(arg.Node)
	if arg.Value.Is(ir.Field) {
		named = arg.Value.Node
	}
	if t := l.Named(sema.Name(named)); t.Number().Kind != "" {
		return t
	}
	return nil
}

func withoutKeyword(n *syntax.Node) *syntax.Node {
	if n.Is(syntax.Keyword) {
		return n.Kid(0)
	}
	return n
}
