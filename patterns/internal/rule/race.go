package rule

import (
	"fmt"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/race"
	"kb/patterns/internal/syntax"
)

// ReportRace adds a finding at one access of a race, with the other as its first related line, and with the race's
// witness and guesses.
func (p *Pass) ReportRace(r *race.Race, at *race.Access, message string) *Report {
	other := r.First
	if at == r.First {
		other = r.Second
	}
	report := p.Report(at.Instr, r.Kind, r.Variable, message).At(at.Node).Assume(r.Assumed...).Doubt(r.Doubted...)
	if r.Pattern == race.Unordered {
		report.phase = r.Phase
	}
	if at.Node.Has(syntax.Expanded) && r.Pattern == race.Accumulation {
		report.Doubt(p.GuessOfMacro(at.Node))
	}
	if report.Witness = r.Witness; other != at {
		report.Related(other.Node, fmt.Sprintf("another thread %s `%s` here", other.Action(), r.Variable))
	}
	for _, call := range []*syntax.Node{callApart(at.Instr, other.Instr), callApart(other.Instr, at.Instr)} {
		if call != at.Instr.Site() && call != other.Instr.Site() {
			report.Related(call, "called here")
		}
	}
	for _, a := range []*race.Access{at, other} {
		if site := a.Instr.Site(); site != a.Instr.Node {
			report.Related(site, "called here")
		}
	}
	return report
}

// callApart returns the call that leads to an instruction from the innermost function that also leads to another, or
// nil. That function is where a barrier between the two belongs.
func callApart(own, other *ir.Value) (call *syntax.Node) {
	for frame := own.Frame; frame != nil; frame = frame.Caller {
		for theirs := other.Frame; theirs != nil; theirs = theirs.Caller {
			if theirs == frame {
				return call
			}
		}
		if !frame.Callee.Is(syntax.Lambda) || frame.Called {
			call = frame.Call
		}
	}
	return call
}

// Handover describes two accesses that are meant to follow each other.
func Handover(r *race.Race, thread string) string {
	when := fmt.Sprintf("at line %d", r.Second.Node.Line())
	if r.Loop != nil {
		when += " in the loop's next pass"
	}
	first, second := use(r.First, r.Variable), use(r.Second, r.Variable)
	if r.First.Writes && r.Second.Reads {
		return fmt.Sprintf("one %s %s, and another %s %s", thread, first, second, when)
	}
	return fmt.Sprintf("one %s still %s when another %s %s", thread, first, second, when)
}

func use(a *race.Access, variable string) string {
	if a.Instr.Call != nil && (a.Whole || a.Action() == "uses") {
		return fmt.Sprintf("%s `%s` in %s", a.Action(), variable, Code(a.Node))
	}
	return a.Action() + " " + Code(a.Node)
}
