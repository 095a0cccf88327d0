package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// macroAttr is the one attribute of a Function that summarises a macro.
const macroAttr = "#define"

type markerFacts struct {
	markerRoles map[string]vocab.Roles
	offloadOf   map[*Node]*Node
	definitions map[string]*Node
}

// Marked reports whether a function, lambda or variable carries an attribute with one of the roles,
// or a macro that expands to one.
func (f *File) Marked(n *Node, roles ...vocab.Role) bool {
	return slices.ContainsFunc(n.Attrs(), func(attr *Node) bool { return f.attrRoles(attr.Text, 0).Has(roles...) })
}

// AttrsHave is Marked for the attributes of a Symbol or a Function.
func (f *File) AttrsHave(attrs []string, roles ...vocab.Role) bool {
	return slices.ContainsFunc(attrs, func(attr string) bool { return f.attrRoles(attr, 0).Has(roles...) })
}

// attrRoles joins all definitions of a macro, because the one for a CPU build is empty.
func (f *File) attrRoles(name string, depth int) vocab.Roles {
	roles, known := f.markerRoles[name]
	if known || depth > maxDepth {
		return roles
	}
	if f.markerRoles == nil {
		f.markerRoles = map[string]vocab.Roles{}
	}
	roles = f.Lookup(name).Roles
	f.markerRoles[name] = roles // ends recursion
	for _, fn := range f.Functions(name) {
		if fn.IsMacro() {
			for _, word := range fn.Calls {
				roles = roles.Union(f.attrRoles(word, depth+1))
			}
		}
	}
	f.markerRoles[name] = roles
	return roles
}

// RunsOnDevice reports whether a function is declared to be compiled for the device.
func (f *File) RunsOnDevice(name string, fn *Function) bool {
	return f.AttrsHave(fn.Attrs, vocab.DeviceMarker, vocab.HostDeviceMarker, vocab.KernelMarker) ||
		slices.ContainsFunc(fn.Attrs, isOffloadName) || f.DeclaredOnDevice(name)
}

// DeclaredOnDevice reports whether a directive in sight names a function or variable for the device.
func (f *File) DeclaredOnDevice(name string) bool {
	for d := range f.visible {
		if d.Offloaded[syntax.BaseName(name)] {
			return true
		}
	}
	return false
}

func isOffloadName(directive string) bool {
	return directive == "gpu" || directive == "acc routine" || directive == "omp declare target" || directive == "omp begin declare target"
}

// offloadDirective returns the directive that compiles a function or C variable for the device, or nil.
func (f *File) offloadDirective(n *Node) *Node {
	if f.offloadOf == nil {
		f.offloadOf = map[*Node]*Node{}
		f.findOffloaded()
	}
	return f.offloadOf[n]
}

func (f *File) findOffloaded() {
	byName := map[string]*Node{}
	for _, directive := range f.Nodes(syntax.Directive) {
		if !isOffloadName(directive.Text) {
			continue
		}
		names := namesIn(directive)
		for _, name := range names {
			byName[name] = directive
		}
		switch {
		case len(names) > 0:
		case f.Fortran():
			f.offloadOf[directive.Enclosing(syntax.Func)] = directive
		default:
			f.offloadFollowers(directive)
		}
	}
	for _, function := range f.Nodes(syntax.Func) {
		if directive := byName[syntax.BaseName(function.Text)]; directive != nil {
			f.offloadOf[function] = directive
		}
	}
}

// offloadFollowers marks what follows a C directive: one function for OpenACC, all up to the end directive for OpenMP.
func (f *File) offloadFollowers(directive *Node) {
	siblings := directive.Parent.Kids
	at, _ := slices.BinarySearchFunc(siblings, directive.ID, func(n *Node, id int) int { return n.ID - id })
	for _, sibling := range siblings[min(at+1, len(siblings)):] {
		if sibling.HasWord("declare") {
			return
		}
		sibling.Walk(func(n *Node) bool {
			if n.Is(syntax.Func, syntax.Var) {
				f.offloadOf[n] = directive
			}
			return !n.Is(syntax.Func)
		})
		if directive.HasWord("acc") && !sibling.Is(syntax.Directive) {
			return
		}
	}
}

// namesIn returns what a routine or declare directive names, as in routine(f) and declare create(a, b).
func namesIn(directive *Node) []string {
	var names []string
	for _, clause := range directive.Clauses() {
		if directive.HasWord("routine") && clause.Text != "routine" || clause.Text == "device_type" {
			continue
		}
		for _, arg := range clause.Args() {
			if root := Root(arg); root != nil {
				names = append(names, syntax.BaseName(root.Text))
			}
		}
	}
	return names
}

func (f *File) declareOffloaded(into map[string]bool) {
	for _, directive := range f.Nodes(syntax.Directive) {
		if directive.HasWord("declare", "routine") {
			for _, name := range namesIn(directive) {
				into[baseName(name)] = true
			}
		}
	}
	f.offloadDirective(nil)
	for n := range f.offloadOf {
		if n.Is(syntax.Var) {
			into[baseName(n.Text)] = true
		}
	}
}

// MayRunOnDevice is false only for a function that is plainly for the host. A constexpr one may be allowed by a flag,
// and one with a thread handle is device code without a marker.
func (f *File) MayRunOnDevice(name string, fn *Function) bool {
	takesHandle := slices.ContainsFunc(fn.Params, func(p *Symbol) bool { return f.TypeHasRole(p.Type, vocab.ThreadHandle) })
	return fn.IsMacro() || takesHandle || f.RunsOnDevice(name, fn) || slices.Contains(fn.Attrs, "constexpr") ||
		!f.Fortran() && f.HasUnknownMarker(fn.Attrs) || fn.Does.Has(vocab.ThreadIndex, vocab.Barrier)
}

// NeedsMarkedCallees is false where the compiler finds the device functions by itself, as in SYCL and C++ OpenMP.
func (f *File) NeedsMarkedCallees(k *Kernel) bool {
	if k.Launch.Is(syntax.Directive) {
		return f.Fortran() || k.Launch.HasWord("acc")
	}
	return !f.IsSYCL(k) && f.Marked(k.Node, vocab.KernelMarker, vocab.DeviceMarker, vocab.HostDeviceMarker, vocab.LambdaMacro)
}

// DefinitionOf returns a function with that unqualified name that this file defines, or nil.
func (f *File) DefinitionOf(name string) *Node {
	if f.definitions == nil {
		f.definitions = map[string]*Node{}
		for _, function := range f.Nodes(syntax.Func) {
			if function.Body() != nil && !function.Parent.Parent.Is(syntax.Other) { // not in a Fortran interface
				f.definitions[syntax.BaseName(function.Text)] = function
			}
		}
	}
	return f.definitions[name]
}

// NameSays reports whether a naming convention, an entry of the form $name, gives a name the role.
func (f *File) NameSays(name string, role vocab.Role) bool {
	return f.Lookup("$" + syntax.BaseName(name)).Has(role)
}

// IsDeviceVariable reports whether a global or static variable is declared so that device code may use it, or may be.
func (f *File) IsDeviceVariable(s *Symbol) bool {
	if f.Fortran() {
		return s.HasAttr("device", "managed", "constant", "shared", "texture") || f.DeclaredOnDevice(s.Name)
	}
	return f.AttrsHave(s.Attrs, vocab.DeviceMarker, vocab.SharedMarker, vocab.DeviceVisible) || f.HasUnknownMarker(s.Attrs) ||
		f.DeclaredOnDevice(s.Name)
}

// SurelyMeans is false where a name may mean a member of a class out of sight, and not the global from a header.
func (f *File) SurelyMeans(use *Node, global *Symbol) bool {
	m, inMethod := f.methodAround(use)
	return global.Storage == Field || strings.Contains(use.Text, "::") || !inMethod || !m.open
}

// HasUnknownMarker reports whether attributes hold a project's macro whose meaning kb has not seen.
func (f *File) HasUnknownMarker(attrs []string) bool {
	return slices.ContainsFunc(attrs, func(attr string) bool {
		isMacro := LooksLikeMacro(attr) || strings.HasPrefix(attr, "__") || len(f.Functions(attr)) > 0
		settled := f.Lookup(attr).Has(vocab.HostMarker) || strings.Contains(attr, "FORCE") && f.Lookup(attr).Has(vocab.Qualifier)
		return isMacro && !settled
	})
}

// AttrNames returns the names of a node's attributes.
func AttrNames(n *Node) []string {
	var names []string
	for _, attr := range n.Attrs() {
		names = append(names, attr.Text)
	}
	return names
}
