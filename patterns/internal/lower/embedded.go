package lower

import (
	"cmp"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// programOf returns the program of some code in this one's strings.
func (p *program) programOf(file *sema.File) *program {
	if p.embedded[file] == nil {
		if p.embedded == nil {
			p.embedded = map[*sema.File]*program{}
		}
		p.embedded[file] = newProgram(file)
	}
	return p.embedded[file]
}

// embeddedFunctions lowers the code in the text's strings. A function that launches some of it is given once more with
// that code's File, so that the kernel is judged by its own language.
func (p *program) embeddedFunctions() (functions []*ir.Function) {
	for _, e := range p.Embedded() {
		inner := p.programOf(e.File)
		for _, launcher := range inner.launchers {
			view := *launcher
			view.File = e.File
			functions = append(functions, &view)
		}
		functions = append(functions, inner.functions(Whole)...)
	}
	return functions
}

// launchEmbedded lowers the call of a kernel that was compiled from a string.
func (l *lowerer) launchEmbedded(n *syntax.Node, kernel *sema.Kernel) *ir.Value {
	outer := &ir.Invocation{Name: sema.Name(n), Node: n, Entry: kernel.Launch, Args: l.arguments(n.Args())}
	e := kernel.Launch.Effect(model.Launch)
	effect := &ir.Effect{Bytes: outer.Arg(e.Bytes), On: outer.Arg(e.On), Timing: e.Timing}
	effect.Grid, effect.Block = l.shape(outer.Argument("grid"), outer), l.shape(outer.Argument(e.Group), outer)
	if e.Count != "" {
		effect.Grid = l.blocksOf(l.shape(outer.Argument(e.Count), outer), effect.Block)
	}
	entry := &model.Entry{Traits: kernel.Launch.Traits, Model: kernel.Launch.Model}
	call := &ir.Invocation{Name: outer.Name, Node: n, Entry: entry, Args: kernelArguments(outer, e), Discarded: true}
	launch := l.effect(ir.Launch, n, effect, given(call)...)
	l.joinKernel(launch, call, kernel)
	return launch
}

// launchHandle joins a launch in C++, which has been lowered as that of a kernel out of sight, to a kernel in a string.
func (l *lowerer) launchHandle(outer *ir.Invocation) {
	handle := outer.Argument("function").Node
	kernel := l.KernelOfHandle(handle)
	if kernel == nil {
		return
	}
	call := &ir.Invocation{Name: outer.Name, Node: outer.Node, Entry: model.Nothing, Discarded: true}
	launch := l.fn.Values[len(l.fn.Values)-1]
	if launch.Is(ir.Launch) {
		for dim, axis := range []model.Operand{"X", "Y", "Z"} {
			launch.Effect.Grid[dim], launch.Effect.Block[dim] = outer.Arg("grid"+axis), outer.Arg("block"+axis)
		}
		if args := l.unpacked(outer.Argument("args")); len(args) == len(kernel.Function.Params) {
			call.Args = args
		}
		launch.Effect.How, launch.Args = "", given(call)
	} else {
		effect := &ir.Effect{Block: l.extentsBehind(outer.Argument("local_size")), On: outer.Arg("queue"), Timing: model.Queued}
		effect.Grid = l.blocksOf(l.extentsBehind(outer.Argument("global_size")), effect.Block)
		call.Args = l.argumentsSet(handle, len(kernel.Function.Params))
		launch = l.effect(ir.Launch, outer.Node, effect)
	}
	l.joinKernel(launch, call, kernel)
}

// extentsBehind reads a pointer to a size, or an array of sizes.
func (l *lowerer) extentsBehind(arg ir.Argument) (extents [3]*ir.Value) {
	if pointer := arg.Value.Unconverted(); pointer.Is(ir.Address) && pointer.Arg(0).Is(ir.Var) {
		return [3]*ir.Value{l.current(pointer.Arg(0)), l.number(1, arg.Node), l.number(1, arg.Node)}
	}
	if list := l.initialiser(arg.Node); list.Is(syntax.InitList) {
		for dim := range extents {
			if extents[dim] = l.number(1, arg.Node); list.Kid(dim) != nil {
				extents[dim] = l.value(list.Kid(dim))
			}
		}
	}
	return extents
}

// maxArgumentCalls bounds the calls before a launch that may set its arguments.
const maxArgumentCalls = 200

// argumentsSet returns the arguments that a kernel's handle was given one by one, up to the first out of sight.
func (l *lowerer) argumentsSet(handle *syntax.Node, count int) []ir.Argument {
	args := make([]ir.Argument, count)
	for _, call := range l.fn.Calls[max(0, len(l.fn.Calls)-maxArgumentCalls):] {
		if !call.Entry.Is(model.SetsArgument) || !syntax.Equal(call.Argument("function").Node, handle) {
			continue
		}
		at, known := call.Arg("position").Constant()
		if pointer := call.Arg("value").Unconverted(); known && at >= 0 && at < int64(count) && pointer.Is(ir.Address) {
			args[at] = ir.Argument{Value: l.current(pointer.Arg(0)), Node: call.Argument("value").Node}
		}
	}
	if end := slices.IndexFunc(args, func(arg ir.Argument) bool { return arg.Value == nil }); end >= 0 {
		return args[:end]
	}
	return args
}

// joinKernel inlines a kernel in a string after its launch, as the program of its own language.
func (l *lowerer) joinKernel(launch *ir.Value, call *ir.Invocation, kernel *sema.Kernel) {
	l.fn.Calls = append(l.fn.Calls, call)
	if launch.Call, call.Result = call, launch; kernel.Function == nil {
		return
	}
	call.Callees = []*sema.Function{kernel.Function}
	host, inner, outside, conditions := l.program, l.programOf(kernel.In), l.outside, l.conditions
	l.program, l.outside, l.conditions = inner, nil, nil
	if l.mayInline(kernel.Function, call) {
		region := l.regionOf(kernel.Function.Node)
		l.parallel(region, launch, func() { l.inline(kernel.Function, call) })
		if call.Result = launch; l.Shader() {
			l.flattenBlock(region)
		}
		if !slices.Contains(inner.launchers, l.fn) {
			inner.launchers = append(inner.launchers, l.fn)
		}
	}
	l.program, l.outside, l.conditions = host, outside, conditions
}

// blocksOf returns the grid of a launch that counts all its threads. Where it is no whole number of blocks, the
// launch fails or its last blocks are smaller, so no thread is spare.
func (l *lowerer) blocksOf(threads, block [3]*ir.Value) (grid [3]*ir.Value) {
	for dim, count := range threads {
		if count != nil && block[dim] != nil && count.Known && block[dim].Known {
			grid[dim] = l.number((count.Int+block[dim].Int-1)/max(1, block[dim].Int), count.Node)
		}
	}
	return grid
}

// kernelArguments returns those that follow a launch's own, or the items of the tuple that its effect names as Value.
// It stops at one that is unpacked with a star.
func kernelArguments(launch *ir.Invocation, e *model.Effect) (args []ir.Argument) {
	if e.Value == "" {
		args = launch.Args[min(len(launch.Args), max(0, slices.Index(launch.Entry.Params, "args"))):]
	} else if tuple := launch.Arg(e.Value); tuple.Is(ir.Aggregate) {
		for i, item := range tuple.Args {
			args = append(args, ir.Argument{Value: item, Node: cmp.Or(tuple.Node.Kid(i), item.Node)})
		}
	}
	if end := slices.IndexFunc(args, func(arg ir.Argument) bool {
		return arg.Keyword != "" || arg.Node.Is(syntax.Other) && arg.Node.Text == "list_splat"
	}); end >= 0 {
		return args[:end]
	}
	return args
}
