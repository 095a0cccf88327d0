package facts

import (
	"slices"
	"sort"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// functionFacts indexes the file's functions and calls.
type functionFacts struct {
	// bodies and callsByName are keyed by unqualified name.
	bodies, callsByName map[string][]*Node
	// routineRoles holds the roles that occur in a function.
	routineRoles map[*Node]vocab.Roles
}

// HostFunction returns the function around a node, lambdas aside, or the root for code outside any.
func HostFunction(n *Node) *Node {
	if function := n.Enclosing(syntax.Func); function != nil {
		return function
	}
	return n.Tree.Root
}

// NearbyUses returns the uses of a variable that lie nearest to a node, in that node's function.
func (f *File) NearbyUses(s *Symbol, n *Node) []*Node {
	if s == nil {
		return nil
	}
	function := HostFunction(n)
	from := func(id int) int { return sort.Search(len(s.Uses), func(i int) bool { return s.Uses[i].ID >= id }) }
	at := from(n.ID)
	return s.Uses[max(from(function.ID), at-maxNearbyUses):min(from(function.Last+1), at+maxNearbyUses)]
}

// FunctionMentions reports whether anything in the function around a node has one of the roles.
func (f *File) FunctionMentions(n *Node, roles ...vocab.Role) bool {
	function := HostFunction(n)
	found, known := f.routineRoles[function]
	if !known {
		for _, inner := range function.All() {
			found = found.Union(f.OwnRoles(inner))
		}
		if f.routineRoles == nil {
			f.routineRoles = map[*Node]vocab.Roles{}
		}
		f.routineRoles[function] = found
	}
	return found.Has(roles...)
}

// DefinitionsOf returns the functions of that name whose bodies are in this file.
func (f *File) DefinitionsOf(name string) []*Node {
	if f.bodies == nil {
		f.bodies = map[string][]*Node{}
		for _, n := range f.Nodes(syntax.Func) {
			if key := syntax.BaseName(n.Text); n.Body() != nil && len(f.bodies[key]) < maxDepth {
				f.bodies[key] = append(f.bodies[key], n)
			}
		}
	}
	return f.bodies[syntax.BaseName(name)]
}

// callsNamed returns the first calls in this file of functions with that unqualified name.
func (f *File) callsNamed(name string) []*Node {
	if f.callsByName == nil {
		f.callsByName = map[string][]*Node{}
		for _, call := range f.Nodes(syntax.Call) {
			if key := syntax.BaseName(Name(call)); len(f.callsByName[key]) < maxNearbyUses {
				f.callsByName[key] = append(f.callsByName[key], call)
			}
		}
	}
	return f.callsByName[syntax.BaseName(name)]
}

// CallsOf returns the calls in this file's device code of functions that are named like the given one.
func (f *File) CallsOf(function *Node) []*Node {
	return slices.DeleteFunc(slices.Clone(f.callsNamed(function.Text)), func(call *Node) bool {
		return !call.Callee().Is(syntax.Name) || f.KernelAt(call) == nil || function.Contains(call)
	})
}

// GetsOnlyConstants reports whether this file calls a parameter's function, and always with a constant for it.
func (f *File) GetsOnlyConstants(param *Symbol) bool {
	function := param.Decl.Enclosing(syntax.Func)
	if function == nil {
		return false
	}
	position, calls := positionOf(param, function), f.callsNamed(function.Text)
	return len(calls) > 0 && !slices.ContainsFunc(calls, func(call *Node) bool { return !f.IsFixed(call.Arg(position)) })
}

// positionOf returns a variable's place among the parameters of a C++ routine, or -1.
func positionOf(param *Symbol, routine *Node) int {
	return slices.IndexFunc(routine.Params(), param.DeclaredIn)
}

// soleDefinition returns the one function in this file that a plain call can mean, or nil.
func (f *File) soleDefinition(call *Node) *Node {
	if !call.Callee().Is(syntax.Name) {
		return nil
	}
	var sole *Node
	for _, function := range f.DefinitionsOf(Name(call)) {
		if len(function.Params()) != len(call.Args()) {
			continue
		}
		if sole != nil {
			return nil
		}
		sole = function
	}
	return sole
}

// InstancesOf returns the names, with their template arguments, under which this file calls or launches a function.
func (f *File) InstancesOf(function *Node) []*Node {
	if function == nil {
		return nil
	}
	var names []*Node
	for _, call := range slices.Concat(f.callsNamed(function.Text), f.Nodes(syntax.Launch)) {
		if name := call.Callee(); name.Is(syntax.Name) && len(name.Kids) > 0 && name.Text == function.Text {
			names = append(names, name)
		}
	}
	return names
}
