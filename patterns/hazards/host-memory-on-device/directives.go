package hostmemoryondevice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// offloaded checks what a directive's kernel reaches that its clauses do not bring along.
func (c checker) offloaded(access *ir.Value, kernel *ir.Region) {
	at := c.f.At(access.Arg(0))
	v := at.Object.Variable()
	switch {
	case v != nil && v.Region != nil || len(at.Subscripts) == 0:
	case v != nil && kernel.Node.HasWord("cuf"):
		if c.f.Dependence(access.Arg(0)).Variation != sym.Uniform { // the host passes a single element by value
			c.notOnDevice(access, at.Object, v)
		}
	case !c.Fortran():
		c.unmapped(access, kernel)
	}
}

// notOnDevice finds an array without the device attribute in a kernel of CUDA Fortran, which maps nothing.
func (c checker) notOnDevice(access *ir.Value, o *mem.Object, v *ir.Variable) {
	if o.Parent != nil || v.Space != "" || v.Symbol == nil || v.Symbol.Type == nil || v.Place.Rank == 0 || v.Symbol.IsConstant() ||
		len(c.f.Queue.MapsOf(o)) > 0 || access.Frame != nil || v.Storage == ir.Global || c.isGivenAttribute(v) {
		return
	}
	r := c.Report(access, "host-array", v.Name, fmt.Sprintf("the kernel uses `%s`, which is declared without the `device` "+
		"or `managed` attribute", v.Name)).At(v.Symbol.Var).Related(access.Node, "used on the device").
		Assume("The build does not make all arrays managed.").Collapsible()
	if v.Storage == ir.Param {
		r.Doubt("No macro or statement that kb has not read gives it the attribute.")
	}
}

// isGivenAttribute reports whether a variable's declaration holds a macro, or its name stands in one that kb has not read.
func (c checker) isGivenAttribute(v *ir.Variable) bool {
	return slices.ContainsFunc(v.Symbol.Attrs, func(attr string) bool { return c.Suggests(attr, model.DeviceName) != model.NoHint }) ||
		c.f.Declared == nil && v.Storage != ir.Local
}

// unmapped finds a pointer that a region follows in C or C++, where a clause maps only what holds the pointer.
func (c checker) unmapped(access *ir.Value, kernel *ir.Region) {
	handle := mem.HandleOf(access.Arg(0))
	pointer := handle.Unconverted()
	if pointer.Is(ir.Load) {
		pointer = pointer.Arg(0)
	}
	if handle == nil || handle.Rank > 0 || access.Frame != kernel.Launch.Frame || !access.Arg(0).Is(ir.Index) {
		return
	}
	o := c.f.ObjectOf(pointer)
	maps, name := c.f.Queue.MapsOf(o), o.Name()
	all := func(maps []*ir.Value, test func(item *ir.Value) bool) bool {
		return len(maps) > 0 && !slices.ContainsFunc(maps, func(m *ir.Value) bool {
			return m.Effect.Clause == nil || m.Effect.Home == nil || !test(m.Effect.Home) ||
				m.Effect.How != model.MapEnter && !queue.IsExit(m)
		})
	}
	isOuter := func(item *ir.Value) bool {
		return item.Is(ir.Index) && item.Arg(1).Is(ir.Section) && !item.Arg(0).Is(ir.Index) && len(item.Args) == 2
	}
	var r *rule.Report
	switch {
	case pointer.Is(ir.Index) && pointer.Type.IsPointer() && all(maps, isOuter) && !c.isFilledByHand(o):
		r = c.Report(access, "shallow-map", name, fmt.Sprintf("the clause maps the pointers in `%s` and not the rows that "+
			"they point to, so the kernel follows addresses of the host", name)).At(maps[0].Node)
	case pointer.Is(ir.Field) && len(maps) == 0 && (pointer.Type == nil || pointer.Type.IsPointer()) && o.Parent.Parent == nil &&
		!c.isFilledByHand(o) &&
		len(c.f.Queue.MapsOf(o.Parent)) > 0 && !slices.ContainsFunc(c.f.InText(name), func(act mem.Act) bool { return act.Is(ir.Map) }):
		r = c.Report(access, "shallow-map", name, fmt.Sprintf("the clause maps `%s` and not what its `%s` points to, so the "+
			"kernel follows an address of the host", o.Parent.Name(), name)).At(c.f.Queue.MapsOf(o.Parent)[0].Node).
			Doubt(fmt.Sprintf("No other code maps what `%s` points to.", name))
	case pointer.Is(ir.Var, ir.Alloc) && handle.Type.IsPointer() && kernel.Node.HasWord("omp") &&
		all(maps, func(item *ir.Value) bool { return item.Is(ir.Var) }):
		r = c.Report(access, "shallow-map", name, fmt.Sprintf("the clause maps the pointer `%s` and not its elements: give "+
			"it a section, as in `%[1]s[0:n]`", name)).At(maps[0].Node)
	case pointer.Is(ir.Alloc) && pointer.Effect.Space == model.Host && queue.IsManual(pointer) && len(maps) == 0 &&
		kernel.Node.HasWord("omp") && kernel.Node.HasWord("target") && !c.isShown(o, access):
		r = c.Report(access, "unmapped-pointer", name, fmt.Sprintf("`%s` is allocated on the host and no clause maps its "+
			"elements, so the kernel gets an address that it cannot use", name)).At(kernel.Node).Related(pointer.Node, "host memory")
	default:
		return
	}
	guess := "The program does not run with unified shared memory."
	if r.Related(access.Node, "used on the device").Assume(guess); strings.Contains(c.Tree.Source, "unified_shared_memory") {
		r.Doubt(guess)
	}
}

// isFilledByHand reports whether the function stores pointers in an object that need not be the host's.
func (c checker) isFilledByHand(o *mem.Object) bool {
	return slices.ContainsFunc(c.f.Queue.ContactsOf(o), func(t queue.Contact) bool {
		return t.At.Is(ir.Store) && t.Operand.Type.IsPointer() && c.f.ResidenceOf(t.At.Arg(1)).Space != model.Host
	})
}

// isShown reports whether a callee is given an object before an access, and so may have mapped it.
func (c checker) isShown(o *mem.Object, access *ir.Value) bool {
	return slices.ContainsFunc(c.f.Queue.ContactsOf(o), func(t queue.Contact) bool { return t.Opaque && t.At.ID < access.ID })
}

// ordered checks the order in which Fortran's maps meet allocations and each other.
func (c checker) ordered(m *ir.Value) {
	o, e := c.f.Queue.Subject(m), m.Effect
	if !c.Fortran() || e.Clause == nil || !queue.IsEnter(m) || e.Direction != model.ToDevice || o.Parent == nil ||
		c.f.Queue.MapsOf(o)[0] != m {
		return
	}
	if outer := c.f.Queue.MapsOf(o.Parent); len(outer) > 0 && queue.IsEnter(outer[0]) && outer[0].ID > m.ID && queue.SameModel(m, outer[0]) &&
		m.Node.Enclosing(syntax.Directive) != outer[0].Node.Enclosing(syntax.Directive) && !c.f.Queue.Excludes(m.Guard, outer[0].Guard) &&
		m.Frame == outer[0].Frame {
		c.Report(m, "parent-mapped-late", o.Name(), fmt.Sprintf("`%s` goes to the device before `%s`, so it is not attached, "+
			"and the parent's copy points to the host", o.Name(), o.Parent.Name())).Related(outer[0].Node, "maps the parent").
			Doubt("The parent is not on the device already, and no later clause attaches the component.").Collapsible()
	}
}

// library finds a mapped array whose host address goes to a routine that works on the device.
func (c checker) library(call *ir.Value) {
	for _, arg := range call.Call.Args {
		o := c.f.ObjectOf(cmp.Or(arg.Place, arg.Value))
		maps := c.f.Queue.MapsOf(o)
		isData := func(m *ir.Value) bool { return m.Effect.How == model.MapEnter && m.ID < call.ID }
		if v := o.Variable(); v == nil || v.Space != "" || !slices.ContainsFunc(maps, isData) || c.f.Queue.Lender(call, o) != nil ||
			o.Root.Rank == 0 && !mem.IsPointer(arg.Value) {
			continue
		}
		c.Report(call, "host-address", o.Name(), fmt.Sprintf("`%s` works on the device and is given the host's address of "+
			"`%s`: ask for that of its copy, with `host_data` or `use_device_addr`", queue.Callee(call.Call), o.Name())).
			Related(maps[0].Node, "makes the copy").Assume("The build does not use managed memory.")
	}
}

// misnamed finds a local Fortran array that is named for the device and goes to a call among such arrays, but is the host's.
func (c checker) misnamed(alloc *ir.Value) {
	o := c.f.Queue.Subject(alloc)
	v := o.Variable()
	isNamed := func(o *mem.Object) bool { return o != nil && c.Suggests(o.Name(), model.DeviceName) == model.Strong }
	if !c.Fortran() || !isNamed(o) || o.Parent != nil || v == nil || v.Storage != ir.Local || v.Space != "" || v.Symbol == nil ||
		c.Uses("openacc", "openmp") || slices.ContainsFunc(c.f.Node.All(), func(n *syntax.Node) bool {
		return n.Is(syntax.Call, syntax.Attr) && c.Suggests(n.Text, model.DeviceName) != model.NoHint && !c.Lookup(n.Text).Known()
	}) {
		return
	}
	isOnDevice := func(arg ir.Argument) bool {
		other := c.f.ObjectOf(cmp.Or(arg.Place, arg.Value))
		return other != o && isNamed(other) && c.f.Residence(other).Space == model.Device
	}
	for _, t := range c.f.Queue.ContactsOf(o) {
		if t.At.Is(ir.Call) && t.At.Call.Discarded && slices.ContainsFunc(t.At.Call.Args, isOnDevice) {
			c.Report(alloc, "host-array", v.Name, fmt.Sprintf("`%s` is named for the device and goes to `%s` with such arrays, "+
				"but lacks the `device` attribute: look up where that wants it", v.Name, queue.Callee(t.At.Call))).
				At(v.Symbol.Var).Related(t.At.Node, "is given it").Doubt("It is meant to be on the device.")
			return
		}
	}
}
