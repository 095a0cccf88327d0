package race

import (
	"slices"

	"kb/patterns/internal/mem"
	"kb/patterns/internal/syntax"
)

// member is a field of a union, which begins where its other fields do.
type member struct {
	*mem.Object
	declaration *syntax.Node
}

// membersAround returns the fields of unions that an object is or lies in. They are found by name, because the unions
// of temporary storage mostly have none of their own.
func (k *kernel) membersAround(o *mem.Object) (members []member) {
	if o.Parent != nil && k.unionFields == nil {
		k.unionFields = map[string][]*syntax.Node{}
		for _, class := range k.File.Nodes(syntax.Class) {
			if class.Has(syntax.Union) {
				k.noteFields(class)
			}
		}
	}
	for ; o.Parent != nil; o = o.Parent {
		for _, declaration := range k.unionFields[o.Field] {
			members = append(members, member{o, declaration})
		}
	}
	return members
}

func (k *kernel) noteFields(union *syntax.Node) {
	for _, declaration := range union.Body().Kids {
		if !declaration.Is(syntax.Decl) {
			continue
		}
		for _, field := range declaration.Kids {
			if field.Is(syntax.Var) {
				k.unionFields[field.Text] = append(k.unionFields[field.Text], declaration)
			}
		}
	}
}

// overlays reports whether a primitive's storage and the memory of another access are two fields of one union.
func (a *Access) overlays(b *Access) bool {
	return (a.inWorkspace || b.inWorkspace) && slices.ContainsFunc(a.members, func(own member) bool {
		return slices.ContainsFunc(b.members, func(other member) bool {
			return own.Parent == other.Parent && own.Object != other.Object &&
				own.declaration.Parent == other.declaration.Parent
		})
	})
}

// isStorage reports whether an object has the type or the name of a primitive's temporary storage.
func (k *kernel) isStorage(o *mem.Object) bool {
	return k.namesWorkspace(o.Root.Type.String()) || k.namesWorkspace(o.Name())
}

// unseenPart returns the field of temporary storage that an object is or lies in, or nil where a class or a
// header may declare that storage.
func (k *kernel) unseenPart(o *mem.Object) *mem.Object {
	for ; o.Parent != nil; o = o.Parent {
		if k.isStorage(o.Parent) && len(k.File.Nodes(syntax.Class)) == 0 && len(k.File.Headers) == 0 {
			return o
		}
	}
	return nil
}

// mayOverlay reports whether a store follows a primitive's use of another field of storage that may be a union.
func (a *Access) mayOverlay(b *Access) bool {
	return a.inWorkspace && b.Writes && a.part != nil && b.part != nil && a.part != b.part && a.part.Parent == b.part.Parent
}
