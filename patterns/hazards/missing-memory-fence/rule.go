// Package missingmemoryfence finds data that passes between blocks through a flag, a counter or a lock that does not
// order it.
package missingmemoryfence

import (
	"fmt"
	"slices"
	"sync"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/race"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
)

func init() { rule.Register("missing-memory-fence", check) }

func nameOf(f *rule.Function, access *ir.Value) string { return f.At(access.Arg(0)).Object.Name() }

func check(p *rule.Pass) {
	awaited, written := race.Awaited{}, sync.OnceValue(p.WrittenOnDevice)
	for _, f := range p.Functions {
		f.Races.NoteAwaited(awaited)
	}
	for _, f := range p.Functions {
		p.StopIfAbandoned()
		for _, h := range f.Races.Unreleased(awaited) {
			r := report(p, f, h, h.Signal, "no-release", "other blocks can see `%s` change before they see `%s` as line %d writes it")
			if r.Related(h.Data.SiteInKernel(), "the data is written here"); h.Role < race.Ticket {
				r.Assume(fmt.Sprintf("`%s` tells other blocks that this data is ready.", r.Variable))
			}
		}
		for _, spin := range f.Races.Spins() {
			checkPoll(p, f, spin)
		}
		for _, h := range f.Races.Unacquired(written) {
			r := report(p, f, h, h.Signal, "no-acquire", "after this wait for `%s`, the load of `%s` at line %d can still find old data")
			r.Related(h.Data.SiteInKernel(), "the data is read here").Assume("The data is what the wait is for.")
		}
		for _, v := range f.Races.BareLocks() {
			name := nameOf(f, v)
			p.Report(v, "bare-lock", name, fmt.Sprintf("the function takes or releases `%s` with a relaxed atomic and no "+
				"fence, so the next holder can see old values of what the lock guards: look up whether its callers fence", name)).
				Doubt("The lock guards global memory, and the callers have no fence of their own.")
		}
		checkScopes(p, f)
	}
}

func report(p *rule.Pass, f *rule.Function, h race.Handover, at *ir.Value, kind, format string) *rule.Report {
	word := nameOf(f, h.Signal)
	message := fmt.Sprintf(format, word, nameOf(f, h.Data), h.Data.SiteInKernel().Line())
	if h.Narrow != nil {
		message += fmt.Sprintf(": the fence at line %d reaches only its own block", h.Narrow.SiteInKernel().Line())
	} else {
		message += ", since no fence lies between"
	}
	r := p.Report(at, kind, word, message).
		Offer(func() *repair.Patch { return fence(f, h) })
	if !at.Node.Contains(h.Data.Node) && at.Frame != h.Data.Frame {
		r.Related(at.SiteInKernel(), "called here")
	}
	if at.Region().Outermost().Kind != ir.Kernel {
		r.Assume("Both lie in global memory, and other blocks use them in the same kernel.")
	}
	return r
}

// checkPoll finds a spin whose load the compiler may make only once.
func checkPoll(p *rule.Pass, f *rule.Function, spin *race.Spin) {
	if !spin.Poll.Is(ir.Load) || spin.Poll.Volatile || spin.Poll.Call != nil || spin.Bounded || p.Shader() {
		return
	}
	for _, v := range f.Values[spin.Loop.First : spin.Loop.Last+1] {
		if v.Is(ir.Fence, ir.Barrier) || v.Is(ir.Call) && !v.Entry().Is(model.Pauses) {
			return
		}
	}
	name := spin.At.Object.Name()
	r := p.Report(spin.Poll, "hoisted-poll", name, fmt.Sprintf("the loop waits for `%s` with an ordinary load, which the "+
		"compiler may make only once: it then never ends, or is removed", name))
	if v := spin.At.Object.Variable(); v == nil || v.Symbol == nil || spin.Poll.Type.Number().Kind == "" ||
		spin.At.Object.Parent != nil || spin.Poll.Type.Alias != "" {
		r.Doubt(fmt.Sprintf("`%s` is not declared volatile or atomic.", name))
	}
}

// checkScopes finds atomics of one block on a word that the kernel gives to all blocks.
func checkScopes(p *rule.Pass, f *rule.Function) {
	for v := range f.All(ir.Atomic) {
		kernel := v.Region().Outermost()
		if v.Effect.Scope != model.Block || kernel == nil || v.Text == "load" || !f.Races.AllBlocksReach(v) {
			continue
		}
		name := nameOf(f, v)
		r := p.Report(v, "block-scope", name, fmt.Sprintf("this update of `%s` is atomic only among the threads of one block, "+
			"but all blocks make it", name)).Assume(manyBlocks)
		if kernel.Kind == ir.Kernel && kernel.Launch == nil && !slices.ContainsFunc(kernel.Values, mayTellBlocks) {
			r.Doubt(manyBlocks)
		}
	}
}

const manyBlocks = "The grid has more than one block."

func mayTellBlocks(v *ir.Value) bool { return v.IsUnseen() || v.Find(race.IsBlockIndex) != nil }
