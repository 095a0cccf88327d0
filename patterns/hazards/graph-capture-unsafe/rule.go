// Package graphcaptureunsafe finds waits, blocking copies and allocations in code that is captured into a graph.
package graphcaptureunsafe

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("graph-capture-unsafe", rule.EachFunction(check)) }

var deeds = map[queue.Uncapturable]string{
	queue.HostWaits:    "makes the host wait for the device",
	queue.BlockingCopy: "is a blocking copy",
	queue.Allocates:    "allocates or frees outside the order of any stream",
}

func check(p *rule.Pass, f *rule.Function) {
	var begins []*ir.Value
	var asks, current *ir.Value
	launches := false
	for v := range f.All(ir.Call, ir.Record, ir.Launch) {
		switch {
		case queue.BeginsCapture(v):
			begins = append(begins, v)
		case v.Is(ir.Launch):
			launches = launches || v.Effect.On != nil && !f.Queue.QueueOf(v.Effect.On).IsDefault()
		case v.Entry().Is(model.AsksCapture):
			asks = v
		case v.Entry().Is(model.CurrentQueue):
			current = v
		}
	}
	switch {
	case len(begins) > 0:
		checkCaptured(p, f, begins, asks)
	case launches || asks != nil:
		checkLauncher(p, f, asks, current)
	}
}

func checkCaptured(p *rule.Pass, f *rule.Function, begins []*ir.Value, asks *ir.Value) {
	for v, state := range f.Queue.Each {
		if !v.Is(ir.Call, ir.Wait, ir.Copy, ir.Alloc, ir.Free, ir.Launch) {
			continue
		}
		begin := f.Queue.CaptureAt(v, state, begins)
		if begin == nil || isExcused(v, asks) {
			continue
		}
		why := f.Queue.BreaksCapture(v, begin)
		if why == "" {
			continue
		}
		message := fmt.Sprintf("%s %s, which the capture that begins at line %d cannot hold: move it out of the capture",
			rule.Code(v.Node), deeds[why], begin.Node.Line())
		r := p.Report(v, string(why), rule.Code(v.Node), message).Related(begin.Node, "the capture begins")
		if v.Is(ir.Call) {
			r.Assume("The tensor is on the device.")
		}
		if queue.IsSummarised(v.Call) && v.Guess != "" { // the callee does it on some path, mostly one for debugging
			r.Doubt(v.Guess)
		}
		switch shared := v.Guard.Common(begin.Guard); {
		case shared != v.Guard && shared != begin.Guard:
			r.Doubt("One run takes both this branch and the one that begins the capture.")
		case shared != begin.Guard, shared != v.Guard && v.Frame != nil:
			r.Assume("This line is reached while the stream is captured.")
		}
	}
}

// checkLauncher needs a sign that a function which queues work on its caller's stream is meant to be captured.
func checkLauncher(p *rule.Pass, f *rule.Function, asks, current *ir.Value) {
	for v := range f.All(ir.Call, ir.Wait, ir.Copy, ir.Alloc, ir.Free) {
		why := f.Queue.BreaksCapture(v, nil)
		if why == "" || isExcused(v, asks) {
			continue
		}
		var sign string
		switch {
		case asks != nil && v.Guard.Common(asks.Guard) == v.Guard && v.ID > asks.ID:
			continue // what lies between may refuse a capture by means out of sight
		case asks != nil && v.Guard.Common(asks.Guard) == v.Guard:
			sign = fmt.Sprintf("line %d expects the stream to be captured", asks.Node.Line())
		case isFirstCall(v) && !v.Is(ir.Wait), v.Is(ir.Free) && v.Effect.To.Unconverted().Known:
			sign = "this set-up runs inside a launcher"
		case current != nil && !v.Is(ir.Call) && v.Effect.On == nil && v.Effect.Event == nil && !p.Python():
			sign = "operators on the framework's current stream are often captured"
		default:
			continue
		}
		message := fmt.Sprintf("%s %s, which a graph capture cannot hold, and %s: look up whether a caller captures "+
			"this function", rule.Code(v.Node), deeds[why], sign)
		p.Report(v, "launcher", "", message).Doubt("A caller captures the stream into a graph.")
	}
}

// isExcused reports whether a branch since the question about the capture leads to an instruction.
func isExcused(v, asks *ir.Value) bool {
	if asks == nil {
		return false
	}
	for g := range v.Guard.Since(nil) {
		if g.Cond.ID >= asks.ID || g.Cond.Find(func(c *ir.Value) bool { return c.Entry().Is(model.AsksCapture) }) != nil {
			return true
		}
	}
	return false
}

// isFirstCall reports whether an instruction initialises a static variable, or stands under a test of one.
func isFirstCall(v *ir.Value) bool {
	if variable := v.Site().Enclosing(syntax.Var); variable != nil && sema.Describe(variable).Has("static") {
		return true
	}
	isStatic := func(part *ir.Value) bool {
		return part.Is(ir.Var) && part.Variable.Symbol.Has("static") && !part.Variable.Symbol.IsConstant()
	}
	return slices.ContainsFunc(slices.Collect(v.Guard.Since(nil)), func(g *ir.Guard) bool {
		return g.Node.Is(syntax.If) && g.Node.Contains(v.Node) && g.Cond.Find(isStatic) != nil
	})
}
