// Package rule is what a hazard's rule is written against. It turns reports into findings: one for each hazard, kind
// and variable, with a confidence that follows from what was assumed.
package rule

import (
	"maps"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/race"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
)

var rules = map[string]func(*Pass){}

// Register adds the rule of a hazard. Each hazard's package calls it from init, and so has nothing to export.
func Register(slug string, run func(*Pass)) { rules[slug] = run }

// Slugs returns the hazards that have a rule, sorted.
func Slugs() []string { return slices.Sorted(maps.Keys(rules)) }

// Function is a function with the analyses that all rules share. Each does its work when it is first asked.
type Function struct {
	*mem.Memory
	Races *race.Query
	Queue *queue.Analysis
}

// Analyse prepares the analyses of lowered functions.
func Analyse(lowered []*ir.Function) []*Function {
	functions := make([]*Function, len(lowered))
	memories := map[*sema.File][]*mem.Memory{}
	for i, f := range lowered {
		memory := mem.New(sym.New(f))
		functions[i] = &Function{memory, race.New(memory), queue.New(memory)}
		memories[f.File] = append(memories[f.File], memory)
	}
	for _, ofOneText := range memories {
		mem.Together(ofOneText)
	}
	return functions
}

// Pass is one run of one rule over one text.
type Pass struct {
	*sema.File
	Functions []*Function
	reports   []*Report
	// testCases is the answer of hasTestCases, once it is asked.
	testCases *bool
}

// Run applies one hazard's rule to a text, and then to each kernel in its strings, whose functions follow its own.
// Where a function launches such a kernel, each of the two is judged by the pass of its own language.
func Run(slug string, file *sema.File, functions []*Function) (reports []*Report) {
	file.StopIfAbandoned()
	for len(functions) > 0 {
		pass := &Pass{File: functions[0].File, Functions: functions}
		if end := slices.IndexFunc(functions, func(f *Function) bool { return f.File != pass.File }); end >= 0 {
			pass.Functions = functions[:end:end]
		}
		functions = functions[len(pass.Functions):]
		rules[slug](pass)
		own := slices.DeleteFunc(pass.reports, func(r *Report) bool { return r.Node.Tree != pass.Tree })
		for _, r := range own {
			r.doubtUnparsed()
			r.doubtHoles()
			r.showMacro()
		}
		earlier := reports // kernels may share a preamble
		reports = append(reports, slices.DeleteFunc(merge(own), func(r *Report) bool {
			return slices.ContainsFunc(earlier, func(e *Report) bool { return e.Node.Start == r.Node.Start && e.Kind == r.Kind })
		})...)
	}
	return reports
}

// EachFunction makes a rule of a check that looks at one function at a time.
func EachFunction(check func(*Pass, *Function)) func(*Pass) {
	return func(p *Pass) {
		for _, f := range p.Functions {
			p.StopIfAbandoned()
			check(p, f)
		}
	}
}
