package wrongstream

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/facts"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// function is what one function shows of the stream that its work belongs on.
type function struct {
	// stream is its stream parameter, or else the first stream that it uses and did not make.
	stream *facts.Node
	// fullCalls holds a call with a stream for each callee, and preparedObjects one for each receiver.
	fullCalls       map[string]*facts.Node
	preparedObjects map[*facts.Symbol]*facts.Node
	calls           []*facts.Node
}

// checkOmissions finds work on the default stream in a function that has a stream to use.
func checkOmissions(p *rule.Pass) {
	functions := map[*facts.Node]*function{}
	for _, call := range slices.Concat(p.Nodes(syntax.Call), p.Nodes(syntax.Launch)) {
		if isDefaultArgument := call.Enclosing(syntax.Block, syntax.Func).Is(syntax.Func); isDefaultArgument || p.KernelAt(call) != nil {
			continue
		}
		home := call.Enclosing(syntax.Func)
		if functions[home] == nil {
			functions[home] = &function{p.StreamParameter(call), map[string]*facts.Node{}, map[*facts.Symbol]*facts.Node{}, nil}
		}
		functions[home].add(p, call)
	}
	for _, home := range slices.Concat(p.Nodes(syntax.Func), []*facts.Node{nil}) {
		if fn := functions[home]; fn != nil {
			for _, call := range fn.calls {
				fn.check(p, call)
			}
		}
	}
}

func (fn *function) add(p *rule.Pass, call *facts.Node) {
	fn.calls = append(fn.calls, call)
	var stream *facts.Node
	if w := p.WorkAt(call); w != nil && choosesStream(p, w) {
		stream = w.Stream
	} else if last := call.Arg(len(call.Args()) - 1); p.IsStream(last) && !p.HasRole(call, vocab.QueueMethod) {
		fn.fullCalls[facts.Name(call)] = call
		if p.HasRole(call, vocab.PreparesLaunch) {
			fn.preparedObjects[p.Symbol(facts.Receiver(call))] = call
		}
	}
	if p.HasRole(call, vocab.CurrentStream) {
		stream = call
	}
	if fn.stream == nil && !p.IsDefaultStream(stream) && !p.IsOwnStream(stream) && !p.StreamOrigin(stream).Is(syntax.Index) {
		fn.stream = stream
	}
}

func (fn *function) check(p *rule.Pass, call *facts.Node) {
	w := p.WorkAt(call)
	switch {
	case w != nil && choosesStream(p, w) && p.IsDefaultStream(w.Stream):
		fn.checkDefaultStream(p, w)
	case w != nil && p.Meaning(call).Model == "kokkos":
		fn.checkInstance(p, w)
	case !call.Is(syntax.Call):
	case p.StreamArgument(call) != nil:
		if given := p.StreamArgument(call); fn.stream.Is(syntax.Var) && isNamedDefault(p, given) && !p.IsStream(call) && !isTestedForDefault(p, call) {
			fn.report(p, call, fmt.Sprintf("%s is given the default stream", rule.Code(call.Callee())))
		}
	case len(call.Args()) == 0:
		fn.checkPreparedObject(p, call)
	case fn.stream != nil && omitsDeclaredStream(p, call):
		fn.report(p, call, fmt.Sprintf("%s has a stream parameter that is left at its default", rule.Code(call.Callee())))
	default:
		if full := fn.fullCalls[facts.Name(call)]; full != nil && len(full.Args()) == len(call.Args())+1 && isFreeCall(p, call) && !isTestedForDefault(p, call) {
			p.Report(call, rule.Medium, fmt.Sprintf("%s is called without a stream here, and with %s at line %d",
				rule.Code(call.Callee()), rule.Code(p.StreamArgument(full)), full.Line())).Related(full, "this call passes the stream")
		}
	}
}

func isFreeCall(p *rule.Pass, call *facts.Node) bool {
	isPlain := call.Callee().Is(syntax.Name) && p.Meaning(call).Roles == (vocab.Roles{}) && !strings.Contains(facts.Name(call), "std::")
	return isPlain && len(p.Functions(facts.Name(call))) == 0 && facts.IsStatement(call)
}

func isNamedDefault(p *rule.Pass, stream *facts.Node) bool {
	return p.HasRole(stream, vocab.DefaultStream) && p.Meaning(stream).Model == "thrust" && !p.HasRole(stream.Parent, vocab.AsyncCall)
}

// checkInstance finds a launch whose policy does not name the execution space instance that the function is given.
func (fn *function) checkInstance(p *rule.Pass, w *facts.Work) {
	if w.Kind != facts.KernelWork || !w.Async || !fn.stream.Is(syntax.Var) || w.Stream != nil || len(p.Symbol(fn.stream).Uses) == 0 {
		return
	}
	for _, arg := range w.Node.Args()[:min(2, len(w.Node.Args()))] {
		policy := p.ValueOf(arg)
		isPolicy := p.HasRole(policy, vocab.StreamPolicy) || policy.Is(syntax.Call, syntax.InitList) && p.TypeHasRole(p.TypeOf(arg), vocab.StreamPolicy)
		if isPolicy && !slices.ContainsFunc(p.Symbol(fn.stream).Uses, policy.Contains) {
			fn.report(p, w.Node, "this policy uses the default execution space instance")
		}
	}
}

func (fn *function) checkDefaultStream(p *rule.Pass, w *facts.Work) {
	what := fmt.Sprintf("%s runs on the default stream", rule.Code(w.Node.Callee()))
	switch {
	case fn.stream != nil && !isTestedForDefault(p, w.Node):
		fn.report(p, w.Node, what)
	case fn.stream == nil && w.Async && (takesTensors(p, w.Node) || w.Node.Is(syntax.Launch) && p.UsesRole(vocab.CurrentStream)):
		p.Report(w.Node, frameworkConfidence(p), what+", while PyTorch queues its own work on its current stream: "+
			"pass `at::cuda::getCurrentCUDAStream()`, unless no caller uses side streams or CUDA graphs")
	}
}

// frameworkConfidence is higher in a file that does use the current stream elsewhere.
func frameworkConfidence(p *rule.Pass) rule.Confidence {
	if p.UsesRole(vocab.CurrentStream) {
		return rule.Medium
	}
	return rule.Low
}

func takesTensors(p *rule.Pass, launch *facts.Node) bool {
	return p.Uses("pytorch") && p.TensorParameter(launch) != nil
}

// isTestedForDefault recognises "if (stream) f(stream); else f();".
func isTestedForDefault(p *rule.Pass, n *facts.Node) bool {
	return slices.ContainsFunc(facts.Guards(n, n.Enclosing(syntax.Func)), func(g facts.Guard) bool {
		return slices.ContainsFunc(g.Conds[0].All(), func(part *facts.Node) bool { return part.Is(syntax.Name, syntax.Member) && p.IsStream(part) })
	})
}

func (fn *function) checkPreparedObject(p *rule.Pass, call *facts.Node) {
	object := call.Callee()
	if p.HasRole(call, vocab.PreparesLaunch) {
		object = facts.Receiver(call)
	}
	if s := p.Symbol(object); s != nil && fn.preparedObjects[s] != nil && fn.preparedObjects[s].ID < call.ID {
		prepared := fn.preparedObjects[s]
		p.Report(call, rule.Medium, fmt.Sprintf("`%s` was prepared on %s at line %d but is run with no stream, and so on the default one",
			s.Name, rule.Code(p.StreamArgument(prepared)), prepared.Line())).Related(prepared, "the stream given here is not kept for the launch")
	}
}

func (fn *function) report(p *rule.Pass, call *facts.Node, what string) {
	name := rule.Code(fn.stream)
	if fn.stream.Is(syntax.Var) {
		name = "`" + fn.stream.Text + "`"
	}
	p.Report(call, rule.Medium, fmt.Sprintf("%s, while this function's work belongs on %s: pass that stream", what, name)).
		Related(fn.stream, "the stream to use")
}

// omitsDeclaredStream reports whether every declaration of the callee has a stream just past the arguments given.
func omitsDeclaredStream(p *rule.Pass, call *facts.Node) bool {
	if !call.Callee().Is(syntax.Name) || strings.Contains(facts.Name(call), "std::") || p.Meaning(call).Roles != (vocab.Roles{}) || p.Symbol(call.Callee()).Storage != facts.Undeclared {
		return false
	}
	declared := p.Functions(facts.Name(call))
	return len(declared) > 0 && !isVariadic(call) && !slices.ContainsFunc(declared, func(fn *facts.Function) bool {
		at := slices.IndexFunc(fn.Params, func(param *facts.Symbol) bool { return p.TypeHasRole(param.Type, vocab.StreamType) })
		return at < len(call.Args()) || fn.Class != "" && fn.Class == syntax.BaseName(facts.Name(call))
	})
}

func isVariadic(call *facts.Node) bool {
	return slices.ContainsFunc(call.Args(), func(arg *facts.Node) bool { return arg.Is(syntax.Other, syntax.Error) })
}

// takesStream reports whether the vocabulary knows that a call has a place for a stream.
func takesStream(p *rule.Pass, call *facts.Node) bool {
	if isVariadic(call) {
		return false
	}
	if p.HasRole(call, vocab.Blocking) { // an algorithm, whose policy may hold the stream out of sight
		policy := call.Arg(0)
		isDefault := p.HasRole(policy, vocab.DefaultStream) || p.HasRole(policy, vocab.StreamPolicy) && p.IsDefaultStream(policy.Arg(0))
		return p.HasRole(call, vocab.AsyncCall) && (isDefault || startsWithDeviceRange(p, call))
	}
	return p.HasRole(call, vocab.AsyncCall) && (p.Meaning(call).Params == nil || p.HasRole(call, vocab.FlatFill)) || slices.Contains(p.Meaning(call).Params, "stream")
}

func startsWithDeviceRange(p *rule.Pass, call *facts.Node) bool {
	memory := p.MemoryOf(call.Arg(0))
	return p.HasRole(call.Arg(0), vocab.Exposes) && p.ResidenceOf(memory)|p.NamedResidence(memory) == facts.DeviceResident
}

// isSizeQuery recognises CUB's first call, which has no storage and only computes how much it needs.
func isSizeQuery(call *facts.Node) bool {
	storage := facts.Uncast(call.Arg(0))
	return call.Is(syntax.Call) && storage != nil && slices.Contains([]string{"nullptr", "NULL", "0"}, storage.Text)
}

// hidesConfiguration is true where a macro stands for several of a launch's parameters.
func hidesConfiguration(launch *facts.Node) bool { return len(launch.Kid(1).Items()) < 2 }
