// Package lower turns the syntax of every language into ir. It is the only place that knows how a language spells
// things: names are resolved, small callees, lambdas and launched kernels are inlined, and calls of APIs become the
// instructions that the model gives them.
package lower

import (
	"math"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// program is what the functions of one text share while they are lowered.
type program struct {
	*sema.File
	build syntax.Build
	// lowered holds the functions that were lowered by themselves; one that is under way is nil.
	lowered   map[*syntax.Node]*ir.Function
	summaries map[*syntax.Node]*model.Entry
	// inlined counts how often each function was inlined, and entered says which branches were lowered at least once.
	inlined map[*syntax.Node]int
	entered map[*syntax.Node]bool
	// textBudget counts the nodes that may still be inlined into any function.
	textBudget int
	// uses is empty where nobody asks.
	uses    Uses
	usesGPU map[*syntax.Node]bool
	// built holds the answers of mayBeBuilt.
	built map[branchSide]bool
	// kinds holds the region that each function is, or nil for one of the host.
	kinds map[*syntax.Node]*ir.Region
	// subscripted holds the names that the text shows to be arrays, though it may not declare them.
	subscripted map[string]bool
	// embedded holds the programs in the text's strings. Of such a one, launchers are the outer functions that inline it.
	embedded  map[*sema.File]*program
	launchers []*ir.Function
}

func newProgram(file *sema.File) *program {
	p := &program{
		File: file, build: file.Build(file.Tree.Language), lowered: map[*syntax.Node]*ir.Function{},
		summaries: map[*syntax.Node]*model.Entry{}, inlined: map[*syntax.Node]int{}, entered: map[*syntax.Node]bool{},
		subscripted: map[string]bool{}, kinds: map[*syntax.Node]*ir.Region{},
		usesGPU: map[*syntax.Node]bool{}, built: map[branchSide]bool{},
		textBudget: inlinedPerText + inlinedPerNode*len(file.Tree.Nodes),
	}
	note := func(n *syntax.Node) {
		for n.Is(syntax.Member) && n.Kid(0).Is(syntax.Call) {
			n = n.Kid(0)
		}
		if callee := n.Callee(); callee != nil && len(n.Args()) > 0 {
			p.subscripted[callee.Text] = true
		}
	}
	for _, n := range file.Nodes(syntax.Assign) {
		note(n.Kid(0))
	}
	for _, n := range file.Nodes(syntax.Unary) {
		if n.Text == "&" || n.Text == "++" || n.Text == "--" {
			note(n.Kid(0))
		}
	}
	for _, n := range file.Nodes(syntax.Range) {
		if file.Fortran() {
			note(n.Parent)
		}
	}
	for _, clause := range file.Nodes(syntax.Clause) {
		if isDataClause(clause) && file.Fortran() {
			for _, item := range clause.Args() {
				p.subscripted[item.Text] = true
				note(item)
			}
		}
	}
	delete(p.subscripted, "")
	return p
}

// Section is the functions of a text that start among a run of its nodes, by their IDs.
type Section struct{ From, To int }

// Whole is the section that holds all functions.
var Whole = Section{0, math.MaxInt}

// Holds reports whether a node lies in the section.
func (s Section) Holds(n *syntax.Node) bool { return s.From <= n.ID && n.ID < s.To }

// File lowers a section of a text: first all statements outside functions, then the host's functions with the kernels
// that they launch, and then the device code that no caller in sight has shown whole.
func File(file *sema.File, section Section) []*ir.Function {
	p := newProgram(file)
	return append(p.functions(section), p.embeddedFunctions()...)
}

// Annotated is File that also says what each node became.
func Annotated(file *sema.File, section Section) ([]*ir.Function, Uses) {
	p := newProgram(file)
	p.uses = newUses(file.Tree, section)
	return append(p.functions(section), p.embeddedFunctions()...), p.uses
}

func (p *program) functions(section Section) []*ir.Function {
	file := p.File
	functions := []*ir.Function{p.function(file.Tree.Root)}
	var device []*syntax.Node
	for _, n := range file.Nodes(syntax.Func) {
		switch fn := file.FunctionAt(n); {
		case !section.Holds(n), !fn.Defined, file.Python() && n.Enclosing(syntax.Func) != nil && len(n.Attrs()) == 0: // a closure
		case p.regionOf(n) != nil:
			device = append(device, n)
		default:
			functions = append(functions, p.function(n))
		}
	}
	slices.Reverse(device) // callers mostly follow their callees
	isKernel := func(n *syntax.Node) bool { return p.regionOf(n).Kind == ir.Kernel }
	for _, kernels := range []bool{true, false} {
		for _, n := range device {
			if isKernel(n) == kernels && !p.seenWhole(n) {
				functions = append(functions, p.function(n))
			}
		}
	}
	return functions
}

// seenWhole reports whether a function was inlined into device code, and no branch was left out every time.
func (p *program) seenWhole(n *syntax.Node) bool {
	return p.inlined[n] > 0 && !slices.ContainsFunc(n.All(), func(inner *syntax.Node) bool {
		entered, seen := p.entered[inner]
		return seen && !entered
	})
}

// function lowers a Func or the root by itself. It returns nil for one that is under way.
func (p *program) function(n *syntax.Node) *ir.Function {
	if fn, seen := p.lowered[n]; seen {
		return fn
	}
	p.lowered[n] = nil
	l := newLowerer(p, n)
	if region := p.regionOf(n); region != nil {
		l.parallel(region, nil, func() { l.root(n) })
		if p.Shader() {
			l.flattenBlock(region)
		}
	} else {
		l.root(n)
	}
	l.fn.Exit = l.block
	p.lowered[n] = l.fn
	return l.fn
}

func (l *lowerer) root(n *syntax.Node) {
	if n.Is(syntax.File) {
		l.statements(n.Kids)
		l.lowerUnusedClosures()
		l.finishActivation(l.guard)
		return
	}
	for _, s := range l.fn.Declared.Params {
		param := l.declare(s, ir.Param).Variable
		if l.fn.Params = append(l.fn.Params, param); !s.Reference && s.Rank == 0 && !l.Python() {
			l.scope.variables = append(l.scope.variables, param) // a copy, which ends with the function
		}
	}
	if r := l.region; r != nil {
		r.Params = l.fn.Params
		if r.Kind == ir.Functor {
			l.bindIndices(l.fn.Params, policy{})
		} else if l.Shader() {
			l.bindInputs(l.fn.Params)
			l.initialiseGlobals()
			l.declareShared(n)
		}
	}
	guard := l.guard
	l.body(n)
	l.finishActivation(guard)
}
