// Package devicememoryonhost finds host code that reads or writes elements in device memory.
package devicememoryonhost

import (
	"fmt"
	"slices"

	"kb/patterns/internal/facts"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

func init() { rule.Register("device-memory-on-host", run) }

// evidence is why an array is taken to lie on the device.
type evidence struct {
	confidence rule.Confidence
	// where completes "`a` ...", and note describes the node.
	where string
	node  *facts.Node
	note  string
}

type place struct {
	routine *facts.Node
	array   string
}

type checker struct {
	*rule.Pass
	// hostCopies holds the calls that make a host mirror, by the variable that their argument starts with.
	hostCopies map[*facts.Symbol][]*facts.Node
	judged     map[place]bool
	careful    map[*facts.Node]bool
}

func run(p *rule.Pass) {
	if p.Tree.Language == syntax.Python || len(p.Models()) == 0 {
		return
	}
	checkDeviceAddresses(p)
	if p.Fortran() {
		checkOutput(p)
		return
	}
	c := checker{p, map[*facts.Symbol][]*facts.Node{}, map[place]bool{}, map[*facts.Node]bool{}}
	for _, call := range p.Nodes(syntax.Call) {
		if args := call.Args(); p.HasRole(call, vocab.MakesMirror) && len(args) > 0 {
			s := p.Symbol(facts.Root(args[len(args)-1]))
			c.hostCopies[s] = append(c.hostCopies[s], call)
		}
	}
	for _, n := range p.Tree.Nodes {
		for _, array := range c.touchedBy(n) {
			c.check(n, array)
		}
	}
}

// touchedBy returns the arrays whose elements a node reads or writes.
func (c checker) touchedBy(n *facts.Node) []*facts.Node {
	switch {
	case n.Is(syntax.ForEach):
		return n.Kids[1:2]
	case n.Is(syntax.Call) && c.HasRole(n, vocab.RunsOnCPU):
		return n.Args()
	case n.Is(syntax.Index), n.Is(syntax.Unary) && n.Text == "*", n.Is(syntax.Call) && c.Meaning(n).Roles == (vocab.Roles{}):
		if !onlyNames(n) {
			return n.Kids[:1]
		}
	}
	return nil
}

// onlyNames is true for an element whose address is taken or whose value is never computed.
func onlyNames(n *facts.Node) bool {
	for n.Parent.Is(syntax.Member) && !n.Parent.Has(syntax.Arrow) {
		n = n.Parent
	}
	return facts.IsAddress(n.Parent) || n.Parent.Is(syntax.Sizeof, syntax.Type)
}

func (c checker) check(n, array *facts.Node) {
	root := facts.Root(array)
	if c.Symbol(root) == nil || c.KernelAt(n) != nil || c.Symbol(root).Storage == facts.Undeclared && root == array && len(c.Symbol(root).Uses) == 1 {
		return
	}
	at := place{facts.Routine(n), array.Source()}
	if c.judged[at] || !c.IsHostCode(n) || c.isGuarded(n) || c.isHostOverload(at.routine) {
		return
	}
	c.judged[at] = true
	if e, found := c.judge(n, array); found {
		if n.Is(syntax.ForEach) {
			n = array
		}
		since := at.routine
		if since.Contains(e.node) {
			since = e.node
		}
		if c.IsOptional(n, since) && e.confidence > rule.Low {
			e.confidence--
		}
		c.Report(n, e.confidence, fmt.Sprintf("host code uses elements of %s, which %s", rule.Code(array), e.where)).Related(e.node, e.note)
	}
}

// isHostOverload reports whether a function is chosen by a tag for the CPU, whose caller answers for the memory.
func (c checker) isHostOverload(routine *facts.Node) bool {
	return slices.ContainsFunc(routine.Params(), func(param *facts.Node) bool {
		return len(param.Vars()) == 1 && param.Vars()[0].Text == "" && c.HasRole(param.DeclaredType(), vocab.HostSpace)
	})
}

// isGuarded reports whether a branch around a node tests where the data lie, or may do so at compile time.
func (c checker) isGuarded(n *facts.Node) bool {
	return !c.InGPUBuild(n) || slices.ContainsFunc(facts.Guards(n, nil), func(g facts.Guard) bool {
		return g.Node.Has(syntax.Constant) || g.Node.Is(syntax.If) && c.FindRole(g.Conds[0], vocab.SpaceTest, vocab.OnGPUTest, vocab.HostSpace) != nil
	})
}

func (c checker) judge(n, array *facts.Node) (evidence, bool) {
	t := c.TypeOf(array)
	if t.Stars == 0 && c.TypeHasRole(t, vocab.CopiesElement) || c.Symbol(array).Value().Is(syntax.Lambda) {
		return evidence{}, false
	}
	switch origin := c.PointeeOrigin(array); {
	case origin.Side == facts.DeviceResident && isDereferenceOfHandle(n, t):
		return evidence{}, false
	case origin.Side == facts.DeviceResident && origin.Default:
		return evidence{rule.Medium, "lies on the device in a GPU build", origin.Node, "device memory by default"}, true
	case origin.Side == facts.DeviceResident:
		return evidence{rule.High, "lies in device memory", origin.Node, "device memory"}, true
	case origin.Side != 0 || c.mayBeOnHost(array):
		return evidence{}, false
	case n.Is(syntax.Call) && n.Callee() == array:
		if e, found := c.judgeGridData(n, array); found {
			return e, true
		}
		if e, found := c.judgeView(array); found {
			return e, true
		}
	}
	return c.judgeName(n, array)
}

// isDereferenceOfHandle recognises *p where p is not known to be a raw pointer: an optional or a smart pointer.
func isDereferenceOfHandle(n *facts.Node, t facts.Type) bool {
	return n.Is(syntax.Unary) && t.Known() && t.Stars == 0
}

func (c checker) mayBeOnHost(array *facts.Node) bool {
	memory := c.MemoryOf(array)
	inHostSpace := slices.ContainsFunc(c.TypeOf(array).Args, func(arg facts.Type) bool { return c.TypeHasRole(arg, vocab.HostSpace) })
	return inHostSpace || (c.ResidenceOf(memory) | c.NamedResidence(memory)).In(^facts.DeviceResident)
}

// judgeView goes by how the same function treats a view of unknown space: it mirrors it, or a kernel indexes it.
func (c checker) judgeView(array *facts.Node) (evidence, bool) {
	s := c.Symbol(facts.Root(array))
	if !c.Uses("kokkos") {
		return evidence{}, false
	}
	var sibling *facts.Node
	for _, call := range c.hostCopies[s] {
		source := call.Args()[len(call.Args())-1]
		if syntax.Equal(source, array) {
			return evidence{rule.Medium, "needs a host mirror, and so may lie on the device", call, "its mirror is made here"}, true
		}
		if source.Is(syntax.Member) && array.Is(syntax.Member) && syntax.Equal(source.Kid(0), array.Kid(0)) {
			sibling = call
		}
	}
	if sibling != nil && c.IsPaste() && len(array.Parent.Args()) > 0 && !facts.IsStatement(array.Parent) {
		return evidence{rule.Low, "belongs to an object with views on the device: look up its memory space", sibling, "another of its views needs a mirror"}, true
	}
	if c.Symbol(array) == nil {
		return evidence{}, false
	}
	isView := c.TypeIs(c.SymbolType(s), vocab.DeviceArray)
	for _, use := range s.Uses {
		// What a kernel can assign to through a copy is a view, whatever its type is called.
		if access := c.AccessOf(use); access == nil || use.Parent.Callee() != use || !isView && !access.Writes() || !c.OnDevice(use) {
			continue
		}
		if k := c.KernelAt(use); k.IsClosure() && c.IsDeviceLambda(k.Node) && k.Node.Enclosing(syntax.Func) == array.Enclosing(syntax.Func) {
			return evidence{rule.Medium, "a kernel uses too, so it works only in memory that both sides can reach", use, "used on the device"}, true
		}
	}
	return evidence{}, false
}

// judgeGridData handles fabs, which lie in the default arena unless the function shows care for that.
func (c checker) judgeGridData(n, array *facts.Node) (evidence, bool) {
	s := c.Symbol(array)
	if s == nil || s.Storage != facts.Local || !c.Uses("amrex") || c.showsCare(n) {
		return evidence{}, false
	}
	isOwn := c.TypeIs(s.Type, vocab.GridBuffer) && !s.Type.Reference && len(s.Decl.Init().Items()) == 2
	isOfGrid := c.HasRole(s.Value(), vocab.GridArray) && len(s.Value().Args()) > 0
	if !isOwn && !isOfGrid {
		return evidence{}, false
	}
	if isOwn && c.IsPaste() {
		return evidence{rule.Medium, "lies in the default arena, on the device in a GPU build", s.Decl, "made without an arena"}, true
	}
	return evidence{rule.Low, "lies on the device in a GPU build unless its arena is pinned or managed: look that up", s.Decl, "grid data"}, true
}

func (c checker) showsCare(n *facts.Node) bool {
	function := n.Enclosing(syntax.Func)
	if function == nil {
		function = n.Tree.Root
	}
	careful, known := c.careful[function]
	if !known {
		careful = c.FindRole(function, vocab.InPinned, vocab.InManaged, vocab.InHost, vocab.SpaceTest, vocab.OnGPUTest) != nil
		c.careful[function] = careful
	}
	return careful
}

// judgeName goes by a name like d_x, which is surer when the pointer is also given to a kernel.
func (c checker) judgeName(n, array *facts.Node) (evidence, bool) {
	s := c.Symbol(array)
	if s == nil || s.Rank > 0 || s.Type.Known() && s.Type.Stars != 1 || !c.NameSays(s.Name, vocab.InDevice) {
		return evidence{}, false
	}
	for _, use := range s.Uses {
		if use.Parent.Is(syntax.Launch) {
			return evidence{rule.Medium, "is given to a kernel and named like a device pointer", use, "given to a kernel"}, true
		}
	}
	computes := n.Parent.Is(syntax.Binary) && !n.Is(syntax.Unary) && (!n.Is(syntax.Call) || c.Uses("kokkos"))
	return evidence{rule.Low, "is named like device memory: look up where it is allocated", s.Decl, "declared here"}, computes && c.IsPaste()
}

// checkDeviceAddresses finds elements that are used where host_data has swapped their array for the device's copy.
func checkDeviceAddresses(p *rule.Pass) {
	for _, directive := range p.Nodes(syntax.Directive) {
		for _, clause := range directive.Clauses() {
			if clause.Text != "use_device" && clause.Text != "use_device_ptr" && clause.Text != "use_device_addr" {
				continue
			}
			for _, a := range p.Accesses(directive.Body()) {
				isListed := slices.ContainsFunc(clause.Args(), func(arg *facts.Node) bool { return p.Symbol(arg) == a.Symbol })
				if isListed && a.Element && a.Node.Parent.Is(syntax.Assign, syntax.Binary) && p.KernelAt(a.Node) == nil {
					p.Report(a.Node, rule.High, fmt.Sprintf("inside `%s`, `%s` is the device's copy, which host code cannot index", clause.Text, a.Symbol.Name)).
						Related(clause, "gives the device address")
				}
			}
		}
	}
}

// checkOutput handles CUDA Fortran, which copies device data for an assignment but not for I/O.
func checkOutput(p *rule.Pass) {
	for _, call := range p.Nodes(syntax.Call) {
		if !p.HasRole(call, vocab.DeviceOutput) || p.KernelAt(call) != nil {
			continue
		}
		for _, arg := range call.Args() {
			if s := p.Symbol(facts.Root(arg)); s.HasAttr("device") {
				p.Report(arg, rule.High, fmt.Sprintf("`%s` has the `device` attribute, so the host cannot print it", s.Name)).Related(s.Decl, "declared here")
			}
		}
	}
}
