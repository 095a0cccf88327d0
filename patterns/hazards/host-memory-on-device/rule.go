// Package hostmemoryondevice finds device code that follows a pointer into the host's memory.
package hostmemoryondevice

import (
	"cmp"
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/repair"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("host-memory-on-device", rule.EachFunction(check)) }

type checker struct {
	*rule.Pass
	f *rule.Function
}

func check(p *rule.Pass, f *rule.Function) {
	c := checker{p, f}
	for v := range f.All(ir.Load, ir.Store, ir.Atomic, ir.Call, ir.Launch, ir.Map, ir.Copy, ir.Alloc) {
		switch kernel := v.Region().Outermost(); {
		case v.Is(ir.Map):
			c.ordered(v)
		case v.Is(ir.Alloc):
			c.misnamed(v)
		case v.Is(ir.Copy):
			c.shallowCopy(v)
		case kernel == nil && v.Is(ir.Call) && p.Uses("openacc", "openmp") && c.isLibrary(v.Call):
			c.library(v)
		case kernel == nil && v.Is(ir.Launch):
			c.launch(v)
			c.references(v)
		case kernel == nil || v.Is(ir.Launch):
		case !v.Is(ir.Call):
			c.access(v, kernel)
		case kernel.Kind == ir.Launched:
			c.hostView(v)
			if self := v.Call.Self; self.Is(ir.Index) && self.Arg(0).Rank == 0 {
				c.pointer(v, self.Arg(0), "device code calls a method of its element")
			}
			for _, arg := range v.Args {
				if mem.IsPointer(arg) && arg.Rank == 0 && !arg.Unconverted().OnDevice() {
					c.pointer(v, arg, fmt.Sprintf("the kernel hands it to `%s`", queue.Callee(v.Call)))
				}
			}
		}
	}
}

// launch checks the pointers that a kernel out of sight, a library or an algorithm with a device policy is given.
func (c checker) launch(launch *ir.Value) {
	call, e := launch.Call, launch.Effect
	if call == nil || len(call.Args) == 0 || e.Kernel != nil && e.Kernel.Kind == ir.Kernel {
		return
	}
	takesAll := call.Entry.Effect(model.Launch) == nil ||
		call.Entry.Is(model.FollowsOperands) && c.f.Queue.IsQueue(call.Args[0].Value)
	scratch := call.Arg("scratch").Unconverted()
	for _, v := range launch.Args {
		// A library with a handle takes scalars by their address, and the runtime an array with those of a kernel's
		// arguments.
		isBuffer := v.Rank == 0 && !isAddress(v) || call.Entry.Is(model.DeviceOperands) || scratch != nil && !scratch.Known
		isList := v.Type.IsPointer() && v.Type.Name == "void" && v.Type.Stars+v.Rank > 1 ||
			v.Is(ir.View) && v.Arg(0).TypeOrNil() != nil && slices.ContainsFunc(v.Arg(0).Type.Args, isVoidPointer)
		if v.Rank > 0 && !slices.ContainsFunc(call.Args, func(arg ir.Argument) bool { return arg.Value == v }) {
			continue // a constructor is given the array, and mostly copies it
		}
		isObject := launch.Guess != "" && v.Type.Element().Number().Kind == "" // the callee's host code may be all that uses it
		if mem.IsPointer(v) && !isList && !isObject && (takesAll || e.How == model.Library && isBuffer) {
			c.pointer(launch, v, fmt.Sprintf("`%s` runs on the device", queue.Callee(call)))
		}
	}
}

// references finds a kernel's reference parameter that is bound to a variable or an element of the host.
func (c checker) references(launch *ir.Value) {
	call := launch.Call
	if call == nil || len(call.Callees) == 0 || !launch.Node.Is(syntax.Launch) || c.Fortran() || c.Python() {
		return
	}
	isNamesake := func(fn *sema.Function) bool {
		return !slices.ContainsFunc(fn.Attrs, func(attr string) bool { return c.Lookup(attr).Runs == model.AsKernel })
	}
	if slices.ContainsFunc(call.Callees, isNamesake) {
		return
	}
	for i, arg := range call.Args {
		isCopied := func(fn *sema.Function) bool {
			return i >= len(fn.Params) || !fn.Params[i].Reference || fn.Params[i].Name == ""
		}
		if arg.Place == nil || slices.ContainsFunc(call.Callees, isCopied) {
			continue
		}
		at := c.f.At(arg.Place)
		r, v := c.f.ResidenceAt(at), at.Object.Variable()
		isLent := v != nil && v.Symbol != nil && v.Symbol.Reference && queue.InVariable(at) // and may lie anywhere
		if r.Space == model.Host && !r.Doubtful && !r.Named && !isLent && !c.f.Queue.IsPinned(at.Object) {
			param := call.Callees[0].Params[i]
			c.Report(launch, "host-pointer", at.Object.Name(), fmt.Sprintf("%s lies in host memory, but the kernel takes `%s` "+
				"by reference, and so gets its address", rule.Code(arg.Node), param.Name)).Assume(r.Guess, "The kernel uses the parameter.")
		}
	}
}

// isAddress reports whether a pointer is taken with &, or is a choice between such pointers.
func isAddress(v *ir.Value) bool {
	switch v = v.Unconverted(); {
	case v.Is(ir.Select):
		return isAddress(v.Arg(1)) && isAddress(v.Arg(2))
	case v.Is(ir.Phi) && v.Loop == nil:
		return !slices.ContainsFunc(v.Args, func(choice *ir.Value) bool { return !choice.Unconverted().Is(ir.Address) })
	}
	return v.Is(ir.Address)
}

// shallowCopy finds a struct that is uploaded with a pointer to host memory in it, which device code then follows.
func (c checker) shallowCopy(upload *ir.Value) {
	e := upload.Effect
	if upload.OnDevice() || e.Direction != model.ToDevice || !e.From.Unconverted().Is(ir.Address) {
		return
	}
	source, target := c.f.ObjectOf(e.From), c.f.ObjectOf(e.To)
	for _, store := range c.lastStoresOfFields(source, upload) {
		field, r := c.f.At(store.Arg(0)).Object, c.f.ResidenceOf(store.Arg(1))
		replacesField := func(v *ir.Value) bool {
			return v.Is(ir.Copy) && v != upload && v.Effect.To != nil && c.f.ObjectOf(v.Effect.To).Parent == target
		}
		if !mem.IsPointer(store.Arg(1)) || r.Space != model.Host || r.Doubtful ||
			slices.ContainsFunc(c.f.Values[store.ID+1:], replacesField) {
			continue
		}
		guess := fmt.Sprintf("Device code follows `%s`.", field.Name())
		report := c.Report(upload, "shallow-copy", field.Name(), fmt.Sprintf("this copies `%s` with the address in `%s`, "+
			"which is the host's, and not what that points to", source.Name(), field.Name())).
			Related(store.Node, "host memory").Assume(r.Guess, guess)
		if !slices.ContainsFunc(c.f.Values[upload.ID:], func(v *ir.Value) bool {
			return v.Is(ir.Index) && v.OnDevice() && c.f.ObjectOf(v.Arg(0)).Field == field.Field
		}) {
			report.Doubt(guess)
		}
	}
}

// lastStoresOfFields returns, for each field of an object, the last store to it before an instruction.
func (c checker) lastStoresOfFields(o *mem.Object, before *ir.Value) (stores []*ir.Value) {
	seen := map[*mem.Object]bool{}
	for _, v := range slices.Backward(c.f.Values[max(before.ID-maxLookBack, 0):before.ID]) {
		if !v.Is(ir.Store) {
			continue
		}
		if field := c.f.At(v.Arg(0)).Object; field.Parent == o && !seen[field] {
			stores, seen[field] = append(stores, v), true
		}
	}
	slices.Reverse(stores)
	return stores
}

// maxLookBack keeps a function with thousands of uploads from taking quadratic time.
const maxLookBack = 2000

func (c checker) isLibrary(call *ir.Invocation) bool {
	launch := call.Entry.Effect(model.Launch)
	return launch != nil && launch.How == model.Library ||
		len(call.Callees) == 0 && len(call.Entry.Does) == 0 && c.Suggests(call.Name, model.DeviceRoutine) != model.NoHint
}

func isVoidPointer(t *sema.Type) bool { return t.String() == "void*" }

func (c checker) access(access *ir.Value, kernel *ir.Region) {
	handles, variable := c.f.Queue.Through(access), c.f.At(access.Arg(0)).Object.Variable()
	isArray := func(v *ir.Value) bool { return v.Is(ir.Var, ir.Field) && v.Rank > 0 && mem.HandleOf(v) == nil }
	isDirect := mem.HandleOf(access.Arg(0)) == nil || slices.ContainsFunc(handles, isArray)
	switch {
	case variable != nil && variable.Storage == ir.Global && isDirect:
		if !c.f.Queue.IsCapturedAlias(access) {
			c.global(access, variable, kernel)
		}
		return
	case kernel.Kind == ir.Functor || kernel.Kind == ir.DeviceFunction:
		c.member(access, handles, kernel)
		return
	case kernel.Launch == nil:
		return
	case kernel.Kind == ir.Offloaded:
		c.offloaded(access, kernel)
		return
	}
	for _, handle := range handles {
		isLambda := kernel.Kind == ir.Launched
		isInStruct := handle.Is(ir.Field) && handle.Find(func(v *ir.Value) bool { return v.Arrow }) == nil
		copiedWhole := isArray(handle) && (isInStruct || isLambda && variable != nil && variable.Storage != ir.Param)
		if !copiedWhole && !c.pointer(access, handle, "device code follows it") && isLambda {
			c.captured(access, handle)
		}
	}
}

// pointer reports a pointer, view or container whose memory is the host's, and returns whether it did.
func (c checker) pointer(use, v *ir.Value, how string) bool {
	r, o, kernel := c.f.ResidenceOf(v), c.f.ObjectOf(v), use.Region().Outermost()
	isCopied := r.Doubtful && r.Cause.Is(ir.Copy) && o.Parent == nil &&
		(use.Is(ir.Launch) && use.Node.Is(syntax.Launch) && len(c.f.Target(v).Subscripts) == 0 ||
			kernel != nil && kernel.Kind == ir.Kernel && mem.Start(v).Is(ir.Var) && r.Cause.Entry().Model != "")
	if r.Space != model.Host || r.Doubtful && !isCopied || c.f.Queue.IsPinned(o) || c.f.Queue.Lender(use, o) != nil ||
		r.Named && c.Python() { // where h is mostly a head or a hidden state
		return false
	}
	name := cmp.Or(o.Name(), v.Node.Source())
	report := c.Report(use, "host-pointer", name, fmt.Sprintf("`%s` lies in host memory, but %s", name, how)).
		Offer(func() *repair.Patch { return c.byValue(use, v) })
	if report.Assume(r.Guess); r.Named && kernel != nil || isCopied && !c.isUploadInVain(r.Cause) {
		report.Doubt(r.Guess).Message += "; look up whether it is pinned or managed"
	}
	// The line to mend is where the pointer is taken, or else where the kernel is given it.
	switch source := mem.Start(v); {
	case kernel == nil:
	case source.Is(ir.View, ir.Call) && mem.IsPointer(v) && !source.OnDevice():
		report.At(source.Node).Related(use.Site(), "used on the device").Related(kernel.Launch.Node, "the launch")
	case kernel.Kind == ir.Kernel:
		report.At(kernel.Launch.Node).Related(use.Node, "used on the device")
	}
	if kernel != nil {
		isOwnSpace := func(v *ir.Value) bool {
			return kernel.Launch.Frame != nil && c.f.Queue.IsQueue(v) && v.Type.Space() == ""
		}
		if report.Doubt(kernel.Guess); mem.RunsAnywhere(kernel) || kernel.AlsoHost &&
			(slices.ContainsFunc(kernel.Launch.Args, isOpenPolicy) || slices.ContainsFunc(kernel.Launch.Args, isOwnSpace)) {
			report.Doubt("The policy runs the kernel on the device.")
		}
	}
	report.Related(r.Cause.Node, "host memory")
	return true
}

// isUploadInVain reports whether a copy fills a fresh allocation that no kernel or callee gets.
func (c checker) isUploadInVain(copied *ir.Value) bool {
	target := c.f.ObjectOf(copied.Effect.To)
	return copied.Effect.Direction == model.ToDevice && target != nil && target.Root.Is(ir.Alloc) &&
		c.f.LastingName(target.Root) == "" &&
		!slices.ContainsFunc(c.f.Queue.ContactsOf(target), func(t queue.Contact) bool {
			return t.At.ID > copied.ID && !t.At.Is(ir.Copy)
		})
}

// isOpenPolicy reports whether an argument of a launch has template arguments that may select any space.
func isOpenPolicy(v *ir.Value) bool {
	return v.Type != nil && len(v.Type.Args) > 0 && v.Type.Space() == ""
}

// captured looks at a container, or a pointer of unknown origin, that a lambda has copied.
func (c checker) captured(access, handle *ir.Value) {
	root, variable, n := mem.Start(handle), c.f.ObjectOf(handle).Variable(), access.Node
	api, name := handle.Type.API(), queue.Spelling(root)
	switch r := c.f.ResidenceOf(handle); {
	case variable == nil && followsArrow(access) && root.Is(ir.Call) && c.f.ResidenceOf(handle).Space == "" &&
		(c.hostFollowsAlike(root) || c.hostFollows(handle)):
		c.Report(access, "captured-pointer", name, fmt.Sprintf("the host follows %s too, and the device cannot unless it "+
			"points to managed memory: look that up", rule.Code(root.Node))).Doubt("It points to an object on the host.")
	case variable == nil || variable.Region != nil || !root.Is(ir.Var, ir.Field) && !c.hostFollows(handle) || variable.Name == "this":
	case api.Is(model.HoldsHostObject): // a call through it is host-call-in-kernel's
		c.Report(access, "captured-pointer", name, fmt.Sprintf("`%s` is a `%s`, whose object lies in host memory, but device "+
			"code follows it", name, handle.Type.Name)).Assume("Its object is not in managed memory.")
	case api.Effect(model.Alloc) != nil && !api.Is(model.Subscripted, model.InDefaultArena):
		c.Report(access, "host-container", name, fmt.Sprintf("the kernel indexes `%s`, a `%s`, which only host code "+
			"can use; capture a pointer to its data", name, handle.Type.Name)).AtMost(rule.Medium)
	case r.Space != "" && !r.Doubtful || c.Suggests(name, model.DeviceName) != model.NoHint:
	case n.Has(syntax.Arrow) && (root != variable.Place || variable.Storage != ir.Member):
		guess := fmt.Sprintf("`%s` points to an object on the host.", name)
		report := c.Report(access, "captured-pointer", variable.Name, fmt.Sprintf(
			"the lambda copies only the pointer, and %s follows it on the device", rule.Code(n))).Assume(guess).
			Offer(func() *repair.Patch { return c.copied(access, nil) })
		if !n.Kid(0).Has(syntax.Arrow) && !root.Is(ir.View) { // a chain of pointers is seldom built on the device
			report.Doubt(guess).Message += "; look up whether it points to device or managed memory"
		}
	case variable.Storage == ir.Param && root.Is(ir.Var) && root.Rank > 0:
		c.Report(access, "array-parameter", name, fmt.Sprintf("the lambda copies only the address of the parameter "+
			"`%s`; look up where callers keep it", name)).Doubt(fmt.Sprintf("`%s` is an array of the host.", name))
	}
}

func followsArrow(access *ir.Value) bool {
	return access.Arg(0).Find(func(v *ir.Value) bool { return v.Arrow }) != nil
}

// hostFollowsAlike reports whether the host reads a field through the result of a call that is written like one in a kernel.
func (c checker) hostFollowsAlike(getter *ir.Value) bool {
	return len(getter.Call.Args) == 0 && slices.ContainsFunc(c.f.Calls, func(call *ir.Invocation) bool {
		return call.Name == getter.Call.Name && call.Result != nil && !call.Result.OnDevice() &&
			call.Node.Parent.Has(syntax.Arrow) && call.Node.Source() == getter.Node.Source()
	})
}

// member looks at what a method for the device reaches through a member of its object, which is copied as it is.
func (c checker) member(access *ir.Value, handles []*ir.Value, kernel *ir.Region) {
	for _, handle := range handles {
		root := mem.Start(handle)
		if root.Is(ir.Load) {
			root = root.Arg(0)
		}
		if !root.Is(ir.Var) || root.Variable.Storage != ir.Member && root.Variable.Storage != ir.Undeclared || root.Variable.Name == "this" {
			continue
		}
		switch name, t := root.Variable.Name, root.Type; {
		case isHostContainer(t):
			c.ReportInKernel(kernel, access.Node, "host-container", name, fmt.Sprintf("device code indexes `%s`, a `%s`, which "+
				"only host code can use; keep a pointer to its data", name, t.Name)).AtMost(rule.Medium)
		case kernel.Kind == ir.Functor && c.Uses("kokkos") && access.Node.Has(syntax.Arrow) && access.Frame == nil:
			c.Report(access, "captured-pointer", name, fmt.Sprintf("the functor is copied with only the pointer `%s`, and the "+
				"kernel follows it; look up whether it points to device or managed memory", name)).
				Doubt(fmt.Sprintf("`%s` points to an object on the host.", name)).Collapsible()
		}
	}
}

func isHostContainer(t *sema.Type) bool {
	api := t.API()
	return len(api.Ends) > 0 && api.Effect(model.Alloc) != nil && !api.Is(model.Subscripted, model.InDefaultArena) && !api.Guessed
}

// hostView finds what looks like a method in a kernel, and is by its name and its subscript a view of the host.
func (c checker) hostView(call *ir.Value) {
	name := queue.Callee(call.Call)
	isIndex := func(arg ir.Argument) bool { return arg.Value.Unconverted().Is(ir.ThreadIndex) }
	if call.Call.Self != nil && queue.IsUnknown(call) && !call.Call.Discarded && c.Suggests(name, model.HostName) == model.Strong &&
		slices.ContainsFunc(call.Call.Args, isIndex) {
		c.Report(call, "host-pointer", name, fmt.Sprintf("`%s` is named like a view of the host, but device code reads it; "+
			"look up whether it is pinned or managed", name)).Doubt(fmt.Sprintf("`%s` is in host memory, as its name suggests.", name))
	}
}

// hostFollows reports whether the host too reads a field through a pointer.
func (c checker) hostFollows(pointer *ir.Value) bool {
	isRead := func(use *ir.Value) bool { return use.Is(ir.Load) && !use.OnDevice() }
	return slices.ContainsFunc(c.f.Uses(pointer), func(field *ir.Value) bool {
		return field.Arrow && slices.ContainsFunc(c.f.Uses(field), isRead) ||
			field.Is(ir.Call) && !field.OnDevice() && field.Call.Self == pointer && field.Node.Callee().Has(syntax.Arrow)
	})
}

// isHandle is true of a texture reference, which the compiler puts on both sides.
func (c checker) isHandle(v *ir.Variable) bool {
	api := v.Place.Type.API()
	return api.Space == model.Device && len(api.Does) == 0
}

// global reports a variable that exists on the host only.
func (c checker) global(access *ir.Value, v *ir.Variable, kernel *ir.Region) {
	_, fixed := access.Arg(0).Arg(1).Constant()
	isMacro := func(attr string) bool { return attr[0] < 'a' && !c.Lookup(attr).Known() }
	switch s := v.Symbol; {
	case s == nil, v.Space != "", c.isHandle(v), v.Place.Known, c.IsOffloaded(v.Name), slices.ContainsFunc(s.Attrs, isMacro):
	case c.Python(), kernel.Kind == ir.Fragment:
	case s.Has(sema.Redefined) && s.IsConstant(): // a table is often defined once for each side
	case !c.Fortran() && s.Var != nil && s.Var.Tree == access.Node.Tree && s.Var.Start > access.Node.Start: // a member, then
	case kernel.Kind != ir.Launched && s.Var.Enclosing(syntax.Func).Contains(access.Node): // a static of device code
	case kernel.Kind == ir.Offloaded && (kernel.Launch == nil || access.Frame == kernel.Launch.Frame):
	case s.IsConstant() && (v.Place.Rank == 0 || fixed || s.Var == nil || c.Fortran() || !c.Uses("cuda")):
	default:
		c.Report(access, "host-global", v.Name, fmt.Sprintf(
			"device code uses `%s`, a global or static variable that exists only on the host", v.Name)).
			Related(s.Var, "declared without a qualifier for the device").AtMost(rule.Medium).
			Doubt(c.GuessOfMacro(access.Node)).Collapsible().Offer(func() *repair.Patch { return c.copied(access, s) })
	}
}
