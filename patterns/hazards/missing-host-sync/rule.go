// Package missinghostsync finds host code that uses memory before the device is done with it.
package missinghostsync

import (
	"fmt"
	"slices"

	"kb/patterns/internal/facts"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

func init() { rule.Register("missing-host-sync", run) }

func run(p *rule.Pass) {
	for _, w := range p.Works() {
		if !w.Async || w.Kind == facts.LikelyWork {
			continue
		}
		p.WhilePending(w, func(at facts.Pending) bool {
			if w.Node.HasWord("acc", "omp") && w.Kind == facts.KernelWork {
				return !checkRegion(p, w, at)
			}
			return !checkUses(p, w, at) && !checkUntracedSend(p, w, at)
		})
	}
}

// clash is a use by the host that has to wait for the work.
type clash struct {
	confidence rule.Confidence
	// action says what the host does: "is read".
	action string
}

func checkUses(p *rule.Pass, w *facts.Work, at facts.Pending) bool {
	for _, use := range at.Uses {
		for i := range w.Operands {
			o := &w.Operands[i]
			if !o.Memory.Holds(use.Memory) || at.Looped && isFreshEachRound(use, w) {
				continue
			}
			if c, clashes := clashOf(p, w, o, use); clashes {
				report(p, w, o, use, c, at.Doubted)
				return true
			}
		}
	}
	return false
}

// checkUntracedSend reports device memory that is sent right after a kernel whose own operands are out of sight.
func checkUntracedSend(p *rule.Pass, w *facts.Work, at facts.Pending) bool {
	if w.Kind != facts.KernelWork || at.Looped || at.Doubted {
		return false
	}
	for _, use := range at.Uses {
		if !p.HasRole(use.Call, vocab.SendsMessage) || !use.Call.Arg(0).Contains(use.Access.Node) || use.Kind != facts.ArgumentUse {
			continue
		}
		residence := p.ResidenceOf(use.Memory) | p.NamedResidence(use.Memory)
		unknownView := residence == 0 && use.Pointer && use.Access.Method != nil
		if w.Touching(use.Memory, facts.OnlyRead) != nil || !residence.In(facts.DeviceResident|facts.ManagedResident) && !unknownView {
			continue
		}
		p.Report(use.Call, rule.Low, fmt.Sprintf("`%s` is sent while the kernel at line %d may still be running: "+
			"look up whether that kernel, or an earlier one, fills it", use.Memory[0], w.Node.Line())).Related(w.Node, "this returns before its work is done")
		return true
	}
	return false
}

// isFreshEachRound is true where the next iteration has its own variable or part of the array, or the work may run only once.
func isFreshEachRound(use facts.HostUse, w *facts.Work) bool {
	loop := w.Node.Enclosing(facts.LoopKinds...)
	if use.Access.Symbol.DeclaredIn(loop) || loop.Contains(w.Node.Enclosing(syntax.If)) || len(use.Access.Subscripts) > 0 && w.Kind != facts.CopyWork {
		return true
	}
	for _, o := range w.Operands {
		if o.Memory.Holds(use.Memory) {
			return isPart(o.Node)
		}
	}
	return false
}

func isPart(operand *facts.Node) bool {
	for _, n := range operand.All() {
		if n.Is(syntax.Index, syntax.Binary) || n.Is(syntax.Call) && len(n.Args()) > 0 {
			return true
		}
	}
	return false
}

func clashOf(p *rule.Pass, w *facts.Work, o *facts.Operand, use facts.HostUse) (clash, bool) {
	residence := p.ResidenceOf(o.Memory)
	switch {
	case p.WorkAt(use.Call) != nil && use.Kind != facts.ElementUse && !isNumberRead(p, o, use):
		return clash{}, false
	case isTransfer(p, use):
		return transferClash(p, w, o, use)
	case residence == facts.DeviceResident, p.TakenBy(o.Node, vocab.DeviceSide), !o.Memory.Shares(use.Memory) && w.Kind != facts.CopyWork:
		return clash{}, false // no wait would help; another rule speaks of these
	case o.Effect == facts.OnlyRead:
		overwrites := use.Kind == facts.ElementUse && use.Access.Writes()
		return clash{rule.Medium, "is overwritten"}, overwrites && residence.In(facts.PinnedResident|facts.ManagedResident)
	case w.Kind == facts.CopyWork:
		return copyClash(p, w, o, use, residence)
	}
	return kernelClash(p, o, use, residence)
}

func isTransfer(p *rule.Pass, use facts.HostUse) bool {
	return p.HasRole(use.Call, vocab.HostTransfer) && (use.Kind != facts.ElementUse || p.Fortran())
}

func transferClash(p *rule.Pass, w *facts.Work, o *facts.Operand, use facts.HostUse) (clash, bool) {
	c := clash{rule.High, fmt.Sprintf("goes to %s", rule.Code(use.Call.Callee()))}
	if o.Effect == facts.MaybeWritten || isPageable(p, w, o) {
		c.confidence = rule.Medium
	}
	// A number among the arguments is a count or a rank, which only a copy to the host can have pending.
	isBuffer := use.Pointer || o.Effect == facts.Written || use.Call.Arg(0).Contains(use.Access.Node)
	return c, isBuffer && o.Effect != facts.OnlyRead
}

// isNumberRead is true where a copy fills a variable itself and the host then takes its value.
func isNumberRead(p *rule.Pass, o *facts.Operand, use facts.HostUse) bool {
	if use.Pointer || use.Kind == facts.MethodUse || use.Access.Mode != facts.Read && use.Access.Mode != facts.Update || o.Effect != facts.Written {
		return false
	}
	target := facts.Uncast(o.Node)
	if facts.IsAddress(target) {
		return !target.Kid(0).Is(syntax.Index, syntax.Call)
	}
	return p.IsNumber(p.Symbol(target))
}

func copyClash(p *rule.Pass, w *facts.Work, o *facts.Operand, use facts.HostUse, residence facts.Residence) (clash, bool) {
	named := p.NamedResidence(o.Memory)
	onHost := w.Download && named != facts.DeviceResident || residence.In(facts.HostResident|facts.PinnedResident) || residence == 0 && named.In(facts.HostResident|facts.PinnedResident)
	c := clash{rule.High, "is read"}
	if isPageable(p, w, o) || !onHost {
		c.confidence = rule.Medium
	}
	switch {
	case w.Upload && residence != facts.ManagedResident:
		return c, false
	case p.NamedResidence(use.Memory[:1]) == facts.DeviceResident && !use.Memory[:1].Shares(o.Memory):
		return c, false // a pointer that is the host's only when it is not the device's
	case p.Tree.Language == syntax.Python && !onHost:
		return c, false
	case isNumberRead(p, o, use):
		return c, true
	case use.Kind == facts.ElementUse:
		return c, !use.Access.Writes() && (onHost || named != facts.DeviceResident) && isDereference(p, o, use)
	case use.Kind == facts.ReturnUse:
		return clash{rule.Medium, "is returned"}, onHost && use.Access.Symbol.Storage == facts.Local && !promisesNoWait(p, w)
	case use.Kind == facts.MethodUse:
		return c, onHost && p.HasRole(use.Call, vocab.ReadsElement)
	case use.Kind == facts.ArgumentUse:
		return clash{rule.Medium, fmt.Sprintf("is passed to %s", rule.Code(use.Call.Callee()))}, onHost && readsOnHost(p, use.Call)
	}
	return c, false
}

// promisesNoWait is true in a function whose name tells its callers to wait.
func promisesNoWait(p *rule.Pass, w *facts.Work) bool {
	home := w.Node.Enclosing(syntax.Func)
	return home != nil && p.Lookup(home.Text).Has(vocab.NoSync)
}

func readsOnHost(p *rule.Pass, call *facts.Node) bool {
	return p.Meaning(call).Roles == (vocab.Roles{}) && !p.Does(call, vocab.Releases) && p.StreamArgument(call) == nil && !p.IsElement(call)
}

// isDereference is false where the host only picks the same buffer out of a table again.
func isDereference(p *rule.Pass, o *facts.Operand, use facts.HostUse) bool {
	queued := p.AccessOf(o.Node)
	if queued == nil || queued.Mode == facts.Address || p.Fortran() || queued.Symbol != use.Access.Symbol {
		return true
	}
	return len(use.Access.Subscripts) > len(queued.Subscripts) || !queued.Element
}

func kernelClash(p *rule.Pass, o *facts.Operand, use facts.HostUse, residence facts.Residence) (clash, bool) {
	c := clash{rule.Medium, "is read"}
	if use.Access.Writes() {
		c.action = "is written"
	}
	shared := residence.In(facts.ManagedResident | facts.PinnedResident)
	if shared && o.Effect == facts.Written {
		c.confidence = rule.High
	}
	touches := use.Kind == facts.ElementUse || use.Kind == facts.MethodUse && isHostMethod(p, use.Call)
	switch {
	case !touches, residence == facts.HostResident:
		return c, false
	case o.Effect == facts.Written:
		return c, shared || use.Kind == facts.MethodUse || subscriptsAlike(p, o, use)
	}
	return c, shared && isDereference(p, o, use)
}

func isHostMethod(p *rule.Pass, call *facts.Node) bool {
	onHost := func(n *facts.Node) bool { return n.Is(syntax.Type, syntax.Name) && p.HasRole(n, vocab.ReadsElement) }
	return p.HasRole(call, vocab.ReadsElement) || slices.ContainsFunc(call.Callee().Kids, onHost)
}

// subscriptsAlike tells an element from the array that a table on the host holds.
func subscriptsAlike(p *rule.Pass, o *facts.Operand, use facts.HostUse) bool {
	queued := p.AccessOf(o.Node)
	count := len(use.Access.Subscripts)
	if up := use.Access.Node.Parent; queued == nil || up.Is(syntax.Var) && p.Symbol(up).Type.Reference {
		return false
	}
	if queued.Symbol == use.Access.Symbol {
		return count > len(queued.Subscripts) || count == len(queued.Subscripts) && p.KernelAt(o.Node) != nil
	}
	for _, place := range o.Memory {
		for _, value := range place.Symbol.Values {
			if taken := p.AccessOf(value); taken != nil && taken.Symbol == use.Access.Symbol {
				count -= len(taken.Subscripts)
			}
		}
	}
	return count > 0
}

// isPageable marks the copies that CUDA's driver mostly finishes before it returns, though it does not promise to.
func isPageable(p *rule.Pass, w *facts.Work, o *facts.Operand) bool {
	if w.Kind != facts.CopyWork || w.Node.Is(syntax.Directive) || p.Uses("sycl") {
		return false
	}
	return !(p.ResidenceOf(o.Memory) | p.NamedResidence(o.Memory)).In(facts.PinnedResident | facts.ManagedResident)
}

func report(p *rule.Pass, w *facts.Work, o *facts.Operand, use facts.HostUse, c clash, doubted bool) {
	verb := [...]string{"reading", "using", "writing"}[o.Effect]
	message := fmt.Sprintf("`%s` %s on the host at line %d while the %s at line %d may still be %s it: wait for the device in between",
		use.Memory[0], c.action, use.Access.Node.Line(), w.Noun(), w.Node.Line(), verb)
	if doubted && c.confidence == rule.High {
		c.confidence = rule.Medium
	} else if doubted && w.Kind != facts.CopyWork {
		c.confidence, message = rule.Low, message+", unless one of the calls there does"
	}
	// A wait belongs right after a copy, but only just before the use of what a kernel leaves.
	where := use.Access.Node
	if w.Kind == facts.CopyWork && o.Effect == facts.Written {
		where = w.Node
	} else if use.Call != nil {
		where = use.Call
	}
	p.Report(where, c.confidence, message).
		Related(w.Node, "this returns before its work is done").Related(use.Access.Node, "the host does not wait before this")
}
