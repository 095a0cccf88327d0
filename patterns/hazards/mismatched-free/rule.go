// Package mismatchedfree finds memory and resources that are released in the wrong way, twice or not at all.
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
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("mismatched-free", rule.EachFunction(check)) }

type checker struct {
	*rule.Pass
	*queue.Analysis
	repeated map[*ir.Value]bool
}

func check(p *rule.Pass, f *rule.Function) {
	c := checker{p, f.Queue, repeatedByMacro(f.Queue.Function)}
	for instr, state := range f.Queue.Each {
		switch instr.Op {
		case ir.Free:
			c.family(instr)
			c.interior(instr)
			c.otherBranch(instr)
			c.stillPinned(instr)
			c.freedBefore(instr, c.Subject(instr), state, "double-free", "released a second time")
			c.stillMapped(instr, c.Subject(instr), state)
		case ir.ScopeEnd:
			c.stillMapped(instr, c.ObjectOf(instr.Variable.Place), state)
		case ir.Alloc:
			c.replaced(instr, state)
			c.regrown(instr)
			c.elements(instr)
			c.remade(instr)
		case ir.Return, ir.Throw:
			c.leavesEarly(instr, state)
		case ir.Launch, ir.Copy:
			c.copiedOwner(instr)
			c.usesFreed(instr, state)
		case ir.Load, ir.Store, ir.Atomic:
			if mem.HandleOf(instr.Arg(0)) != nil {
				c.usesFreed(instr, state)
			}
		case ir.Call:
			c.defaultDeleter(instr)
		}
	}
	if !c.Node.Body().Has(syntax.Unclosed) {
		c.leaks(c.AtExit())
		c.leaksOnBranch(c.AtExit())
		c.staysMapped(c.AtExit())
	}
	c.forgotten()
	c.renewed()
	c.unbalanced()
	c.ownerless()
}

// called returns the name of what allocates or frees, with that of its pool.
func called(v *ir.Value) string {
	switch {
	case v.Call == nil:
		return map[ir.Op]string{ir.Alloc: "new", ir.Free: "delete"}[v.Op]
	case v.Call.Self.Is(ir.Call):
		return syntax.BaseName(v.Call.Self.Text) + "()->" + queue.Callee(v.Call)
	}
	return queue.Callee(v.Call)
}

// forGPU is false for containers and for the ordinary heap, whose faults are no business of this hazard.
func forGPU(v *ir.Value) bool {
	return queue.IsManual(v) && v.Effect.How != "malloc" && v.Effect.How != "new"
}

// isMain reports whether a function's end is that of the program.
func isMain(f *mem.Memory) bool {
	word, _, _ := strings.Cut(f.Node.Source(), " ")
	return f.Declared != nil && (f.Declared.Name == "main" || strings.EqualFold(word, "program"))
}

func matches(alloc, free *ir.Value) bool {
	if alloc.Effect.How == "" || free.Effect.How == "" || !forGPU(alloc) && !forGPU(free) {
		return true
	}
	pool, _, named := strings.Cut(called(alloc), "()")
	other, _, alsoNamed := strings.Cut(called(free), "()")
	if alloc.Effect.How == model.RuntimeHost && called(free) == "hipFree" { // unlike cudaFree, it takes pinned memory too
		return true
	}
	return alloc.Effect.How == free.Effect.How && (!named || !alsoNamed || pool == other)
}

// family checks that memory goes back to the allocator that it came from.
func (c checker) family(free *ir.Value) {
	o, pointer := c.Subject(free), free.Effect.To
	name, allocs, guess := cmp.Or(o.Name(), pointer.Node.Source()), []*ir.Value{o.Root}, ""
	isElement := pointer.Unconverted().Is(ir.Load) && pointer.Unconverted().Arg(0).Is(ir.Index)
	if isElement { // the array has an allocator of its own
		allocs = nil
	}
	for _, choice := range o.Choices {
		allocs = append(allocs, choice.Root)
	}
	for _, act := range c.InText(c.LastingName(pointer)) {
		if !o.Root.Is(ir.Alloc) && act.Is(ir.Alloc) && mem.SameClass(c.Memory, act.In) &&
			act.In.HomeOf(act.Value).Is(ir.Index) == isElement {
			allocs, guess = append(allocs, act.Value), "No other code allocates it in another way."
		}
	}
	allocs = slices.DeleteFunc(allocs, func(v *ir.Value) bool { return !v.Is(ir.Alloc) || !queue.IsManual(v) })
	wrongFor := map[model.Space]string{model.Device: model.RuntimeHost, model.Host: model.Runtime}
	switch r := c.ResidenceOf(pointer); {
	case !queue.IsManual(free) || slices.ContainsFunc(allocs, func(v *ir.Value) bool { return matches(v, free) }):
	case len(allocs) > 0:
		c.Report(free, "wrong-deallocator", name, fmt.Sprintf("`%s` comes from `%s` at line %d, which `%s` cannot release",
			name, called(allocs[0]), allocs[0].Node.Line(), called(free))).
			Related(allocs[0].Node, "allocated here").Assume(guess, allocs[0].Guess).Doubt(oneBuild(allocs[0], free)).
			Offer(func() *repair.Patch { return c.releaseAs(free, allocs[0].Effect.How) })
	case !r.Doubtful && !isElement && free.Effect.How != "" && free.Effect.How == wrongFor[r.Space]:
		c.Report(free, "wrong-deallocator", name, fmt.Sprintf("`%s` seems to be %s memory, which `%s` cannot release",
			name, r.Space, called(free))).Assume(r.Guess).Doubt(chosenBy(free, r)).
			Offer(func() *repair.Patch { return c.releaseAs(free, string(r.Space)) })
	}
}

// oneBuild returns the guess that a release in one of the alternatives of an #if is compiled with an allocation under
// another condition. Else it is "".
func oneBuild(alloc, free *ir.Value) string {
	made, freed := innermostBranch(alloc.Node), innermostBranch(free.Node)
	if made == nil || freed == nil || made.Condition == freed.Condition ||
		!slices.ContainsFunc(free.Node.Tree.Branches, func(b syntax.Branch) bool { return b.Group == freed.Group && b != *freed }) {
		return ""
	}
	return "One build compiles both of these `#if` branches."
}

// innermostBranch returns the #if branch around a node within its function, or nil.
func innermostBranch(n *syntax.Node) (innermost *syntax.Branch) {
	fn := n.Enclosing(syntax.Func)
	for _, b := range n.Tree.BranchesAt(n.Start) {
		if fn != nil && b.Start > fn.Start && (innermost == nil || b.Start > innermost.Start) {
			innermost = &b
		}
	}
	return innermost
}

// chosenBy returns the guess about a space that only a name suggests, where a switch picks the release. Else it is "".
func chosenBy(free *ir.Value, r mem.Residence) string {
	if r.Named && free.Node.Enclosing(syntax.Switch) != nil {
		return r.Guess
	}
	return ""
}

// interior finds the release of a pointer that has been moved on from the start of its allocation.
func (c checker) interior(free *ir.Value) {
	pointer := free.Effect.To.Unconverted()
	if !pointer.Is(ir.Binary) || pointer.Text != "+" || pointer.Arg(1).Known && pointer.Arg(1).Int <= 0 {
		return
	}
	alloc := pointer.Arg(0).Unconverted()
	if alloc.Is(ir.Phi) && alloc.Loop != nil {
		alloc = alloc.Arg(0).Unconverted()
	}
	if name := alloc.Name; alloc.Is(ir.Alloc) && forGPU(alloc) {
		c.Report(free, "moved-pointer", name, fmt.Sprintf("the pointer has moved on from the start of what `%s` gave, so "+
			"`%s` cannot release it", called(alloc), called(free))).Related(pointer.Node, "it is moved here").
			Related(alloc.Node, "allocated here").Assume("The offset is not 0.")
	}
}

// defaultDeleter finds memory of a GPU's runtime in a smart pointer that ends with a plain delete.
func (c checker) defaultDeleter(adopt *ir.Value) {
	call, owner := adopt.Call, adopt.Call.Self.TypeOrNil()
	if !owner.API().Is(model.HoldsHostObject) || len(owner.Args) != 1 || len(call.Args) != 1 || call.Node.Callee().Has(syntax.Arrow) {
		return
	}
	if alloc := call.Args[0].Value.Unconverted(); alloc.Is(ir.Alloc) && forGPU(alloc) && alloc.Effect.Space != "" &&
		alloc.Effect.Space != model.Host {
		r := c.Report(adopt, "wrong-deallocator", alloc.Name, fmt.Sprintf("%s comes from `%s` at line %d, but a `%s` without "+
			"a deleter releases it with `delete`", rule.Code(call.Args[0].Node), called(alloc), alloc.Node.Line(), owner.Name)).
			Related(alloc.Node, "allocated here").Assume(alloc.Guess)
		if owner.Args[0].Number().Kind == "" {
			r.Assume("The type has no `operator delete` of its own.")
		}
	}
}

func (c checker) usesFreed(instr *ir.Value, s queue.State) {
	for _, t := range c.Contacts(instr) {
		if !t.Maybe {
			c.freedBefore(instr, t.Object, s, "use-after-free", "used after its release")
		}
	}
}

// mayRenew reports whether a call out of sight between two instructions is given a pointer, which it may set anew.
func (c checker) mayRenew(from, to *ir.Value, o *mem.Object) bool {
	return slices.ContainsFunc(c.ContactsOf(o), func(t queue.Contact) bool {
		return t.At.ID > from.ID && t.At.ID < to.ID && !t.At.OnDevice() && t.At.IsUnseen()
	})
}

func (c checker) freedBefore(at *ir.Value, o *mem.Object, s queue.State, kind, what string) {
	for _, fact := range s.Standing(o, queue.Freed) {
		// One line may hold a release for each platform.
		if first := fact.Cause; fact.Must && fact.Object == o && forGPU(first) && first.Site().Line() != at.Site().Line() &&
			(!at.Is(ir.Free) || called(at) == called(first)) && c.CallBetween(first, at, o) == nil &&
			(at.Is(ir.Free) || first.Site().Start < at.Site().Start && !c.mayRenew(first, at, o)) {
			c.Report(at, kind, o.Name(), fmt.Sprintf("`%s` is %s at line %d", o.Name(), what, first.Site().Line())).
				At(at.Site()).Related(first.Site(), "released here").Assume(first.Guess)
		}
	}
}
