// Package missingdatamovement finds one side reading its copy of an object after the other side wrote its own.
package missingdatamovement

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("missing-data-movement", rule.EachFunction(check)) }

type checker struct {
	*rule.Pass
	*queue.Analysis
}

func check(p *rule.Pass, f *rule.Function) {
	c := checker{p, f.Queue}
	for instr, state := range f.Queue.Each {
		switch instr.Op {
		case ir.Map:
			c.transfer(instr, state)
			c.repeated(instr)
		case ir.Launch:
			c.partlyWritten(instr, state)
		case ir.ScopeEnd:
			c.mirrorEnds(instr, state)
		}
		for _, t := range c.Contacts(instr) {
			switch {
			case t.Maybe:
			case c.IsTransfer(instr, t.Object):
				if t.Writes && !t.Device {
					c.overwritten(instr, state, state.Standing(t.Object, queue.StaleOnDevice))
				}
			case t.Device:
				c.onDevice(t, state)
			default:
				c.onHost(t, state)
			}
		}
	}
	c.functionEnds(c.AtExit())
	c.pairs()
	c.leftOut()
}

func (c checker) onDevice(t queue.Contact, s queue.State) {
	if c.notPresent(t, s); !t.Reads || s.Has(t.Object, queue.Consulted) {
		return
	}
	if t.At.Is(ir.Copy) && t.At.Effect.To != nil && c.IsTransfer(t.At, c.ObjectOf(t.At.Effect.To)) { // into a second mirror, to compare the two
		return
	}
	name := t.Object.Name()
	for _, fact := range s.Standing(t.Object, queue.StaleOnDevice) {
		c.stale(t, s, fact, "stale-on-device", fmt.Sprintf("this changes only the host copy of `%s`, and line %d reads "+
			"the old one on the device", name, t.At.Site().Line())).At(fact.Cause.Node).Related(t.At.Site(), "reads it")
	}
	if fact, found := c.UnsetAt(s, t); found && c.HostHolds(fact) {
		r := c.Report(t.At, "not-copied-in", name, fmt.Sprintf("this gives `%s` memory on the device without its "+
			"values, but the kernel reads it", name)).At(fact.Cause.Node).Related(t.At.Node, "reads it").Collapsible().
			Offer(func() *repair.Patch { return c.copyIn(fact.Cause, t.Object) })
		if v := t.Object.Variable(); v == nil || v.Storage != ir.Local {
			assumeAlone(r, fact.Cause, name, false)
		}
	}
}

// assumeAlone says that a map is taken to be the only one, which is in doubt where its spelling expects another.
func assumeAlone(r *rule.Report, m *ir.Value, name string, doubtful bool) {
	guess := fmt.Sprintf("No caller keeps `%s` on the device.", name)
	if r.Assume(guess); doubtful || queue.MayBePresent(m) {
		r.Doubt(guess).Message += "; look up whether callers keep it there"
	}
}

func (c checker) onHost(t queue.Contact, s queue.State) {
	name := t.Object.Name()
	for _, fact := range s.Standing(t.Object, queue.Unshared) {
		if t.Reads && !t.At.OnDevice() && !c.Excludes(fact.Cause.Guard, t.At.Guard) {
			c.privateScalar(fact).Related(t.At.Node, "reads the host's")
		}
	}
	for _, fact := range s.Standing(t.Object, queue.StaleOnHost) {
		guess, fetches := c.RunsOnHost(t.At)
		write := fact.Cause
		if !t.Reads && guess == "" || write == t.At || c.IsHostVariant(t.At) && !c.IsHostVariant(write) {
			continue
		}
		kind, message := "stale-on-host", fmt.Sprintf("the host reads its old copy of `%s`, which line %d changed on "+
			"the device", name, write.Site().Line())
		if write.Is(ir.Alloc) {
			kind, message = "never-filled", fmt.Sprintf("the mirror `%s` is read but never filled", name)
		}
		r := c.stale(t, s, fact, kind, message).Assume(guess).Related(write.Site(), "makes the device's copy the newer")
		if write.Is(ir.Alloc) && c.ResidenceOf(write.Effect.From).Guess != "" {
			r.Assume("The view lives in device memory, and not in managed memory.")
		}
		if write.Is(ir.Alloc) && c.isRecurrence(t) {
			r.Doubt("No earlier pass has written that element.").Message += "; look up whether earlier passes fill it"
		}
		if write.Is(ir.Call) {
			assumed := fmt.Sprintf("`%s` fills `%s` on the device.", queue.Callee(write.Call), name)
			if r.Assume(assumed); !fetches && (guess == "" || c.Lender(write, t.Object) == nil) {
				r.Doubt(assumed).Message += "; look up whether that routine runs there"
			}
		}
	}
}

// isRecurrence reports whether only some passes of a loop or callback read an element, to compute another of the same array.
func (c checker) isRecurrence(read queue.Contact) bool {
	at := read.At
	if !at.Is(ir.Load) || at.Block.Loop == nil && at.Node.Enclosing(syntax.Lambda) == nil {
		return false
	}
	return slices.ContainsFunc(c.ContactsOf(read.Object), func(t queue.Contact) bool {
		return t.At.Is(ir.Store) && !t.Device && at.Guard.Len() > t.At.Guard.Len() && !syntax.Equal(t.At.Node, at.Node) &&
			t.At.Arg(1).Find(func(v *ir.Value) bool { return v == at }) != nil
	})
}

func (c checker) privateScalar(fact queue.Fact) *rule.Report {
	name, kernel := fact.Object.Name(), fact.Cause.Region().Outermost()
	r := c.Report(fact.Cause, "private-scalar", name, fmt.Sprintf("no clause maps `%s`, so the region sets a private "+
		"copy of it, which the host never sees", name)).
		At(kernel.Node).Related(fact.Cause.Node, "sets it").AtMost(rule.Medium).
		Offer(func() *repair.Patch { return c.mapBothWays(kernel.Node, name) })
	isOwn := func(v *ir.Value) bool { return v.Name == name && v != fact.Cause.Arg(1) }
	if kernel.Node.HasWord("acc") && kernel.Node.HasWord("loop") && fact.Cause.Arg(1).Find(isOwn) != nil {
		r.Doubt("The compiler does not make a reduction of it by itself.")
	}
	return r
}

// stale starts a report on a read of the older copy. It is thrown away where the two cannot both happen, or lie in one
// callee, which is checked by itself.
func (c checker) stale(t queue.Contact, s queue.State, fact queue.Fact, kind, message string) *rule.Report {
	write, read := fact.Cause, t.At
	if c.Excludes(write.Guard, read.Guard) || write.Site() == read.Site() && read.Site() != read.Node {
		return &rule.Report{}
	}
	r := c.Report(read, kind, t.Object.Name(), message).At(read.Site()).Assume(write.Guess).
		Offer(func() *repair.Patch { return c.update(t, s, write) })
	r.Doubt(c.ranOnHost(write), c.ranOnHost(read))
	if twin := c.Twin(s, t); twin != nil {
		r.Assume(twin.Guess)
	}
	if !fact.Must || write.Is(ir.Map) || read.Site() != read.Node || t.Object.Root.Is(ir.Alloc) && write.OnDevice() {
		r.AtMost(rule.Medium)
	}
	if kernel := write.Region().Outermost(); kernel != nil && kernel.Node.Clause("if") != nil {
		if r.Assume("The kernel's `if` clause holds."); write.Guard.Common(read.Guard) != read.Guard {
			r.Doubt("The host's branch is taken when the kernel ran on the device.")
		}
	}
	if call := c.CallBetween(write, read, t.Object); call != nil {
		guess := fmt.Sprintf("`%s` does not copy it.", queue.Callee(call.Call))
		if r.Assume(guess); c.Declared != nil { // the name is no local, then
			r.Doubt(guess)
		}
	}
	return r
}

// ranOnHost returns the guess that a macro out of sight or a concurrent loop runs an access on the host, or "".
func (c checker) ranOnHost(access *ir.Value) string {
	if runner := c.UnseenRunner(access); runner.Is(syntax.MacroBlock, syntax.Do) && !access.OnDevice() {
		return fmt.Sprintf("%s runs the code that it is given on the host.", rule.Code(runner))
	}
	return ""
}

// transfer checks a copy that is asked for but does nothing, and one that goes over newer data.
func (c checker) transfer(m *ir.Value, s queue.State) {
	o, moves, how := c.Subject(m), c.Moves(s, m), m.Effect.How
	newer, older := queue.StaleOnDevice, queue.StaleOnHost
	if moves == model.ToDevice {
		newer, older = older, newer
	}
	switch {
	case moves == "":
	case how == model.MapSync && m.Entry().Returns.View == "" && !s.Has(o, queue.Marked):
		for _, fact := range s.Standing(o, older) {
			r := c.Report(m, "not-marked", o.Name(), fmt.Sprintf("`%s` is written but never marked as modified, so this "+
				"copies nothing", o.Name())).Related(fact.Cause.Node, "writes one side").AtMost(rule.Medium)
			if m.Frame != fact.Cause.Frame && m.Guard.Common(fact.Cause.Guard) != m.Guard {
				r.Doubt("The helper takes this branch, and nothing that it is called with marks the write.")
			}
		}
	case how != model.MapSync && how != model.MapEnter && !m.Effect.To.Is(ir.Index):
		c.overwritten(m, s, s.Standing(o, newer))
	}
}

func (c checker) overwritten(transfer *ir.Value, s queue.State, writes []queue.Fact) {
	for _, fact := range writes {
		write, name := fact.Cause, fact.Object.Name()
		if fact.Must && write.Is(ir.Store) && write.Site() == write.Node && !s.Has(fact.Object, queue.Consulted) {
			c.Report(transfer, "overwritten", name, fmt.Sprintf("this copies the older `%s` over what line %d wrote on "+
				"the other side", name, write.Node.Line())).Related(write.Node, "is lost").AtMost(rule.Medium).Doubt(c.ranOnHost(write))
		}
	}
}
