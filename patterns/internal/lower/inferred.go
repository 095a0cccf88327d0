package lower

import (
	"cmp"
	"slices"
	"strconv"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// inferredEntry guesses what a callee out of sight does from what it is given. It returns nil where nothing tells.
func (l *lowerer) inferredEntry(call *ir.Invocation) *model.Entry {
	if l.onDevice() || !l.Tree.Language.HasBraces() || len(call.Entry.Does) > 0 || len(call.Args) == 0 ||
		call.Entry.Known() && !call.Entry.Guessed || l.definition(call) != nil {
		return nil
	}
	return cmp.Or(inferredLaunch(call), l.inferredAllocation(call), l.inferredRelease(call))
}

// guessing returns an entry with one guessed effect, whose first parameters are of no account.
func guessing(effect model.Effect, skipped int, params ...string) *model.Entry {
	effect.Guessed = true
	entry := &model.Entry{Does: []model.Effect{effect}, Guessed: true}
	for i := range skipped {
		entry.Params = append(entry.Params, "p"+strconv.Itoa(i))
	}
	entry.Params = append(entry.Params, params...)
	return entry
}

// inferredLaunch takes a call for a launch where a kernel is followed by a grid and a block.
func inferredLaunch(call *ir.Invocation) *model.Entry {
	isShape := func(arg ir.Argument) bool {
		return len(arg.Value.Type.API().Fields) == 3 && arg.Value.Type.Number().Kind == ""
	}
	grid := slices.IndexFunc(call.Args, isShape)
	if grid < 1 || grid+1 == len(call.Args) || !isShape(call.Args[grid+1]) {
		return nil
	}
	params := []string{"kernel", "grid", "block"}
	if rest := call.Args[grid+2:]; len(rest) > 1 && rest[1].Value.Type.API().Is(model.Queue) {
		params = append(params, "shared", "stream")
	}
	return guessing(model.Effect{Do: model.Launch, Bytes: "shared", On: "stream", Timing: model.Queued}, grid-1, params...)
}

// inferredAllocation takes a call that is named like an allocator to fill the variable that it is given, or else to
// return new memory. Only the usual form, with a pointer's address, needs no further sign.
func (l *lowerer) inferredAllocation(call *ir.Invocation) *model.Entry {
	named := l.Suggests(call.Name, model.AllocatorName)
	if named == model.NoHint || l.Suggests(call.Name, model.HostName)+l.Suggests(call.Name, model.ReleaseName) != model.NoHint {
		return nil
	}
	at := slices.IndexFunc(call.Args, isPointerOutput)
	isUsual := at >= 0 && named == model.Strong
	if at < 0 {
		at = slices.IndexFunc(call.Args, isHandleOutput)
	}
	made := outputOf(call.Node, at)
	forDevice := l.Suggests(call.Name, model.DeviceName) != model.NoHint || l.Suggests(made, model.DeviceName) != model.NoHint
	isUsual = isUsual || at >= 0 && isResource(call.Args[at].Value)
	isRaw := at >= 0 || call.Node.Parent.Is(syntax.Cast) // anything else may be an object that frees itself
	switch {
	case made == "" && !isUsual, len(l.Models()) == 0 && !forDevice,
		!isUsual && (named != model.Strong || !forDevice || !isRaw) && !l.isPaired(call.Node, at):
		return nil
	case at < 0:
		return guessing(model.Effect{Do: model.Alloc}, 0)
	}
	// One that is given no more than a size, and is not named for it, puts nothing into the memory.
	unset := forDevice && named == model.Strong && len(call.Args) == 2 && l.Suggests(call.Name, model.FillerName) == model.NoHint
	return guessing(model.Effect{Do: model.Alloc, To: "pointer", Unset: unset}, at, "pointer")
}

func isResource(v *ir.Value) bool {
	return v.Type.API().Is(model.Resource) || v.Type.Element().API().Is(model.Resource)
}

func isPointerOutput(arg ir.Argument) bool {
	address := arg.Value.Unconverted()
	return address.Is(ir.Address) && address.Arg(0).Type.IsPointer()
}

// isHandleOutput reports whether an argument is a local variable that holds nothing yet, or its address.
func isHandleOutput(arg ir.Argument) bool {
	v := arg.Value.Unconverted()
	if v.Is(ir.Address) {
		v = v.Arg(0)
	}
	if !v.Is(ir.Var) || v.Variable.Storage != ir.Local || v.Variable.Symbol == nil || v.Rank > 0 {
		return false
	}
	return v.Variable.Symbol.Var.Init() == nil && v.Type.Number().Kind == "" && v.Type != nil &&
		(v.Type.IsPointer() || !v.Type.API().Known() || v.Type.API().Is(model.Resource))
}

// outputOf returns the name that a call has as an argument, or for -1 the one that is given its result.
func outputOf(call *syntax.Node, at int) string {
	if args := call.Args(); at >= 0 {
		if at >= len(args) {
			return ""
		}
		return bare(args[at]).Text
	}
	for call.Parent.Is(syntax.Cast) {
		call = call.Parent
	}
	switch holder := call.Parent; {
	case holder.Is(syntax.Var):
		return holder.Text
	case holder.Is(syntax.Assign) && holder.Kid(0).Is(syntax.Name, syntax.Member):
		return holder.Kid(0).Text
	}
	return ""
}

// maxPaired bounds the nodes of a function that is searched for pairs of calls.
const maxPaired = 4000

// isPaired reports whether the function releases by hand what some call of the same callee has made.
func (l *lowerer) isPaired(call *syntax.Node, at int) bool {
	nodes, callee := l.active.node.All(), sema.Name(call)
	var made []string
	isMade := func(arg *syntax.Node) bool { return bare(arg).Is(syntax.Name) && slices.Contains(made, bare(arg).Text) }
	for _, n := range nodes[:min(len(nodes), maxPaired)] {
		switch {
		case !n.Is(syntax.Call):
		case sema.Name(n) == callee:
			made = append(made, outputOf(n, at))
		case slices.ContainsFunc(n.Args(), isMade) && l.Suggests(sema.Name(n), model.ReleaseName) == model.Strong:
			return true
		}
	}
	return false
}

// inferredRelease takes a call that is named like a release to free the allocation that it is given.
func (l *lowerer) inferredRelease(call *ir.Invocation) *model.Entry {
	at := slices.IndexFunc(call.Args, func(arg ir.Argument) bool {
		alloc := arg.Value.Unconverted()
		return alloc.Is(ir.Alloc) && alloc.Guess != ""
	})
	named := l.Suggests(call.Name, model.ReleaseName)
	if last := len(call.Args) - 1; at < 0 && named == model.Strong && call.Self == nil && last < 2 && call.Args[last].Place.Is(ir.Field) &&
		l.Suggests(call.Name, model.DeviceName) != model.NoHint && call.Args[last].Value.Type.Number().Kind == "" {
		at = last // a member that another function has made
	}
	if at < 0 || named == model.NoHint {
		return nil
	}
	free := model.Effect{Do: model.Free, To: "pointer"}
	if call.Self == nil { // it most likely wraps the runtime's, which waits; a pool does not
		free.Timing = model.Blocking
	}
	return guessing(free, at, "pointer")
}

// inferredContainer takes an object of an unknown type that is told not to initialise its elements to be an array.
func inferredContainer(call *ir.Invocation) *model.Entry {
	isTag := func(v *ir.Value) bool { return v.Entry().Is(model.LeavesUnset) }
	if len(call.Args) < 2 || call.Args[0].Value.Find(isTag) == nil {
		return nil
	}
	return guessing(model.Effect{Do: model.Alloc, To: model.Self, How: model.Container}, 0)
}

// isIndexType reports whether a callee out of sight is named like an integer type, which makes its call a cast.
func (l *lowerer) isIndexType(callee *syntax.Node) bool {
	return callee.Is(syntax.Name) && l.Tree.Language.HasBraces() && len(callee.Kids) == 0 &&
		l.Suggests(syntax.BaseName(callee.Text), model.IndexTypeName) == model.Strong &&
		len(l.Functions(callee.Text)) == 0 && !l.Lookup(callee.Text).Is(model.Describes)
}
