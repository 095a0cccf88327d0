package wrongstream

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
)

// allocation is a call that takes memory from an allocator object, and gives it a stream.
type allocation struct {
	call *ir.Invocation
	in   *rule.Function
}

// checkAllocators finds memory that goes back to an allocator without a stream, where the text takes it from that one
// with a stream.
func checkAllocators(p *rule.Pass) {
	if p.Python() {
		return
	}
	byAllocator := map[string][]allocation{}
	for _, f := range p.Functions {
		for _, call := range f.Calls {
			if name := allocatorOf(p, call, model.AllocatorName); name != "" && f.Queue.TakesQueue(call) {
				byAllocator[name] = append(byAllocator[name], allocation{call, f})
			}
		}
	}
	if len(byAllocator) == 0 {
		return
	}
	for _, f := range p.Functions {
		for _, call := range f.Calls {
			if call.Result == nil || len(call.Args) == 0 {
				continue
			}
			made := byAllocator[allocatorOf(p, call, model.ReleaseName)]
			at := slices.IndexFunc(made, func(a allocation) bool {
				return len(a.call.Args) >= len(call.Args) && mem.SameClass(f.Memory, a.in.Memory)
			})
			if at >= 0 && !f.Queue.TakesQueue(call) {
				p.Report(call.Result, "omitted-argument", call.Name, "this gives the memory back without a stream, though it "+
					"is allocated on one").Related(made[at].call.Node, "here it is given the stream").
					Assume("Without one, the allocator takes the memory back on the default stream.")
			}
		}
	}
}

// allocatorOf returns the object, as written, of a method whose name fits a hint. For other calls it returns "".
func allocatorOf(p *rule.Pass, call *ir.Invocation, hint model.Hint) string {
	if call.Self == nil || !call.Node.Callee().Is(syntax.Member) || p.Suggests(queue.Callee(call), hint) != model.Strong {
		return ""
	}
	return call.Node.Callee().Kid(0).Source()
}
