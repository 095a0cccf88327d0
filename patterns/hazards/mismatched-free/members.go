package mismatchedfree

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// renewed finds the member or global that a function allocates anew without the release that it gives the others.
func (c checker) renewed() {
	freed := map[string]*ir.Value{}
	var kept []*ir.Value
	var other *ir.Value
	count := 0
	for v := range c.All(ir.Alloc, ir.Free) {
		switch name := c.LastingName(cmp.Or(v.Effect.To, v)); {
		case name == "" || !queue.IsManual(v) || v.Frame != nil:
		case v.Is(ir.Free):
			freed[name] = v
		case freed[name] != nil:
			other, count = freed[name], count+1
		case forGPU(v) && len(freed) > 0:
			kept = append(kept, v)
		}
	}
	for _, alloc := range kept {
		if name := c.LastingName(alloc); count >= 2*len(kept) && freed[name] == nil && !c.mayBeReleased(name, alloc) {
			c.Report(alloc, "renewed", name, fmt.Sprintf("`%s` is allocated anew, but unlike the others it is not released "+
				"first", name)).Related(other.Node, "another is released here").Assume("It holds memory from an earlier call.")
		}
	}
}

// mayBeReleased reports whether a member goes to a function that is named like a release before an instruction.
func (c checker) mayBeReleased(name string, before *ir.Value) bool {
	return slices.ContainsFunc(c.Values[:before.ID], func(v *ir.Value) bool {
		return v.Is(ir.Call) && c.Suggests(queue.Callee(v.Call), model.ReleaseName) != model.NoHint &&
			slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return c.LastingName(arg) == name })
	})
}

// forgotten finds the member or global that nothing releases, though a closing routine releases those made with it.
func (c checker) forgotten() {
	releases := func(act mem.Act) bool { return act.Is(ir.Free) || queue.IsExit(act.Value) }
	var unreleased []*ir.Value
	closing := map[ir.Op]mem.Act{}
	for made := range c.All(ir.Alloc, ir.Map) {
		acts := c.InText(c.LastingName(cmp.Or(made.Effect.To, made)))
		if len(acts) == 0 || made.Is(ir.Alloc) && !forGPU(made) || made.Is(ir.Map) && !queue.IsEnter(made) {
			continue
		}
		if !slices.ContainsFunc(acts, releases) {
			unreleased = append(unreleased, made)
		}
		for _, act := range acts {
			if releases(act) && act.Is(ir.Free) == made.Is(ir.Alloc) && act.In != c.Memory && act.Frame == nil &&
				!isMain(act.In) && (closing[made.Op].Value == nil || c.closes(act.In)) {
				closing[made.Op] = act
			}
		}
	}
	for _, made := range unreleased {
		name, act := c.LastingName(cmp.Or(made.Effect.To, made)), closing[made.Op]
		passes := func(call *ir.Invocation) bool {
			return slices.ContainsFunc(call.Args, func(arg ir.Argument) bool { return act.In.LastingName(arg.Value) == name })
		}
		isWalked := func(n *syntax.Node) bool { // a container of them
			return n.Is(syntax.ForEach) && slices.ContainsFunc(n.All(), func(part *syntax.Node) bool { return part.Text == name })
		}
		if act.Value != nil && (made.Is(ir.Alloc) || c.closes(act.In)) && !slices.ContainsFunc(act.In.Calls, passes) &&
			!slices.ContainsFunc(act.In.Node.All(), isWalked) {
			c.Report(act.Value, "forgotten-member", name, fmt.Sprintf("nothing in the file releases `%s`, though this "+
				"routine releases those that were made with it", name)).Related(made.Node, "made here").
				Assume(fmt.Sprintf("No other code releases `%s`.", name)).Doubt(made.Guess)
		}
	}
}

// closes reports whether a function is a destructor, or is named like one.
func (c checker) closes(f *mem.Memory) bool {
	fn := f.Declared
	return fn != nil && (fn.Name != "" && fn.Name[0] == '~' || c.Suggests(fn.Name, model.ReleaseName) != model.NoHint)
}

// regrown finds a member that gets a larger allocation when its capacity is passed, with no release of the old one.
func (c checker) regrown(alloc *ir.Value) {
	name := c.LastingName(alloc)
	if name == "" || !forGPU(alloc) || alloc.Frame != nil || alloc.Guard == nil {
		return
	}
	isCapacity := func(side *ir.Value) bool {
		limit := c.LastingName(side)
		return limit != "" && slices.ContainsFunc(c.Values, func(v *ir.Value) bool {
			return v.Is(ir.Store) && v.Guard.Common(alloc.Guard) == alloc.Guard && c.LastingName(v.Arg(0)) == limit
		})
	}
	mayRelease := func(v *ir.Value) bool {
		holdsOld := func(arg *ir.Value) bool { return !arg.Unconverted().Is(ir.Alloc) && c.LastingName(arg) == name }
		isOpen := v.Is(ir.Call) && !v.Entry().Known()
		return v.Is(ir.Free) || isOpen && v.ID < alloc.ID && v.Call.Discarded && len(v.Args) < 2 ||
			(isOpen || v.Is(ir.Store)) && slices.ContainsFunc(v.Args[min(1, len(v.Args)):], holdsOld) ||
			isOpen && holdsOld(v.Arg(0))
	}
	for _, open := range sym.Conditions(alloc.Guard) {
		if _, isOrder := sym.UpperBound(open); isOrder && !open.Test.Arg(1).Known &&
			slices.ContainsFunc(open.Test.Args, isCapacity) && !slices.ContainsFunc(c.Values, mayRelease) {
			c.Report(alloc, "renewed", name, fmt.Sprintf("`%s` is allocated anew when it has to grow, and the old memory "+
				"is not released", name)).Related(c.HomeOf(alloc).Node, "it replaces the old here").
				Related(open.Test.Node, "it grows here").Assume("It holds memory from an earlier call.")
		}
	}
}

// remade finds a method that allocates a member which the constructor has allocated, with no release or test before.
func (c checker) remade(alloc *ir.Value) {
	name := c.LastingName(alloc)
	if name == "" || !forGPU(alloc) || alloc.Frame != nil || alloc.Guess != "" || c.Declared == nil || c.Declared.Class == "" ||
		c.Declared.Name == c.Declared.Class || !c.HomeOf(alloc).Is(ir.Var) {
		return
	}
	mayRelease := func(v *ir.Value) bool {
		return v.Is(ir.Free) || v.Is(ir.Call) && v.Call.Discarded && !v.Entry().Known() && len(v.Args) < 2 ||
			v.Is(ir.Load) && c.LastingName(v) == name && !alloc.Node.Contains(v.Node)
	}
	before := c.Values[:alloc.ID]
	if alloc.Effect.Home != c.HomeOf(alloc) { // it waits in a local, so the old memory may be released afterwards
		before = c.Values
	}
	for _, act := range c.InText(name) {
		if by := act.In.Declared; act.Is(ir.Alloc) && by != nil && by.Name == c.Declared.Class && act.Frame == nil && act.Guard == nil &&
			!slices.ContainsFunc(before, mayRelease) {
			c.Report(alloc, "renewed", name, fmt.Sprintf("`%s` is allocated anew, and what the constructor gave it is not "+
				"released", name)).Related(act.Node, "allocated before").Assume("No caller has released it.")
			return
		}
	}
}

// ownerless finds what a constructor makes for a class that is wholly in sight, and has nothing that could release it.
func (c checker) ownerless() {
	class := c.Node.Enclosing(syntax.Class)
	if class == nil || c.Node.Text != class.Text || class.Body().Has(syntax.Unclosed) {
		return
	}
	var destructor *syntax.Node
	for _, n := range class.All() {
		isDefault := n.Is(syntax.Func) && strings.HasSuffix(strings.TrimRight(n.Source(), "; "), "default")
		switch {
		case isDefault && n.Text == "~"+class.Text:
			destructor = n
		case n.Is(syntax.Func) && n.Text == "~"+class.Text && (n.Body() == nil || len(n.Body().Kids) > 0),
			n.Is(syntax.Func, syntax.Name, syntax.Member) && c.Suggests(n.Text, model.ReleaseName) == model.Strong,
			n.Is(syntax.Func) && c.Suggests(n.Text, model.ReleaseName) != model.NoHint, n.Is(syntax.Error):
			return
		}
	}
	isFree := func(act mem.Act) bool { return act.Is(ir.Free) }
	for made := range c.All(ir.Alloc) {
		if name := c.LastingName(made); name != "" && forGPU(made) && made.Guess == "" && made.Frame == nil &&
			!slices.ContainsFunc(c.InText(name), isFree) {
			r := c.Report(made, "forgotten-member", name, fmt.Sprintf("`%s` makes `%s` and has no destructor that "+
				"releases it, so each object leaks one", class.Text, name)).
				Assume(fmt.Sprintf("No other code releases `%s`.", name))
			if destructor != nil {
				r.Related(destructor, "the destructor does nothing")
			}
		}
	}
}

// copiedOwner finds a kernel's parameter that copies an object whose destructor releases memory. The launch destroys its
// copy on the host.
func (c checker) copiedOwner(launch *ir.Value) {
	if !launch.Is(ir.Launch) || launch.Effect.Kernel == nil || launch.Effect.Kernel.Kind != ir.Kernel {
		return
	}
	for _, param := range launch.Effect.Kernel.Params {
		t := param.Place.Type
		if t == nil || t.IsPointer() || param.Symbol == nil || param.Symbol.Reference {
			continue
		}
		for _, destructor := range c.File.Functions("~" + syntax.BaseName(t.Name)) {
			if release := c.plainRelease(destructor.Node); release != nil && copiesMembers(destructor.Node.Enclosing(syntax.Class)) {
				c.Report(launch, "double-free", t.Name, fmt.Sprintf("the launch copies a `%s` and then destroys the copy, "+
					"which releases the memory that the original still owns: pass its pointers instead", t.Name)).
					Related(release, "the destructor releases it").AtMost(rule.Medium)
			}
		}
	}
}

// plainRelease returns a statement of a destructor that releases memory under no condition, or nil.
func (c checker) plainRelease(destructor *syntax.Node) *syntax.Node {
	if destructor == nil {
		return nil
	}
	for _, statement := range destructor.Body().Items() {
		for _, n := range statement.All() {
			if statement.Is(syntax.Call) && n.Is(syntax.Call) && c.File.Lookup(sema.Name(n)).Effect(model.Free) != nil {
				return n
			}
		}
	}
	return nil
}

// copiesMembers reports whether a class is in sight and has no copy constructor of its own.
func copiesMembers(class *syntax.Node) bool {
	return class != nil && !slices.ContainsFunc(class.Body().Items(), func(n *syntax.Node) bool {
		return n.Is(syntax.Func) && n.Text == class.Text && slices.ContainsFunc(n.All(), func(t *syntax.Node) bool {
			return t.Is(syntax.Type) && t.Text == class.Text
		})
	})
}
