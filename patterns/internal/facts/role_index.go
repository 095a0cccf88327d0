package facts

import (
	"sort"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

type roleFacts struct {
	nodesByRole map[vocab.Role][]*Node
}

// UsesRole reports whether the file names anything with the role, or calls something that comes to it.
func (f *File) UsesRole(role vocab.Role) bool { return len(f.withRole(role)) > 0 }

// LastWithRole returns the last such node within a node, or within the file if that is nil.
func (f *File) LastWithRole(within *Node, role vocab.Role) *Node {
	if within == nil {
		within = f.Tree.Root
	}
	nodes := f.withRole(role)
	after := sort.Search(len(nodes), func(i int) bool { return nodes[i].ID > within.Last })
	if after == 0 || !within.Contains(nodes[after-1]) {
		return nil
	}
	return nodes[after-1]
}

func (f *File) withRole(role vocab.Role) []*Node {
	nodes, known := f.nodesByRole[role]
	if known || len(f.Models()) == 0 {
		return nodes
	}
	for _, n := range f.Tree.Nodes {
		if n.Is(syntax.Call, syntax.Type, syntax.Name) && f.Does(n, role) {
			nodes = append(nodes, n)
		}
	}
	if f.nodesByRole == nil {
		f.nodesByRole = map[vocab.Role][]*Node{}
	}
	f.nodesByRole[role] = nodes
	return nodes
}
