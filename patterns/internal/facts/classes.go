package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
)

// Class is a class or derived type.
type Class struct {
	Bases  []string
	Fields map[string]*Symbol
}

// ClassOf returns the unqualified name of the class that a function belongs to, or "".
// For a definition outside any class that is its qualifier, which may also be a namespace.
func ClassOf(function *Node) string {
	if cut := strings.LastIndex(function.Text, "::"); cut > 0 {
		return syntax.BaseName(function.Text[:cut])
	}
	if owner := function.Enclosing(syntax.Class, syntax.Func); owner.Is(syntax.Class) {
		return syntax.BaseName(owner.Text)
	}
	return ""
}

// Class returns the class of that name, from this file or its headers, or nil.
func (f *File) Class(name string) *Class {
	name = syntax.BaseName(name)
	class, known := f.classes[name]
	if known || name == "" {
		return class
	}
	for d := range f.visible {
		if class = d.Classes[name]; class != nil {
			break
		}
	}
	if f.classes != nil {
		f.classes[name] = class
	}
	return class
}

// Lineage returns the unqualified names of a class and of its bases, nearest first.
func (f *File) Lineage(class string) []string {
	if class == "" {
		return nil
	}
	lineage := []string{syntax.BaseName(class)}
	for i := 0; i < len(lineage) && i < 2*maxDepth; i++ {
		if c := f.Class(lineage[i]); c != nil {
			lineage = append(lineage, c.Bases...)
		}
	}
	return lineage
}

// FieldOf returns a field of a class or of its bases, or nil. The symbol has no nodes.
func (f *File) FieldOf(class, name string) *Symbol {
	for _, owner := range f.Lineage(class) {
		if c := f.Class(owner); c != nil && c.Fields[name] != nil {
			return c.Fields[name]
		}
	}
	return nil
}

// Methods returns the declarations and definitions of a method of a class or of its bases.
func (f *File) Methods(class, name string) []*Function {
	lineage := f.Lineage(class)
	var methods []*Function
	for _, fn := range f.Functions(name) {
		if slices.Contains(lineage, fn.Class) {
			methods = append(methods, fn)
		}
	}
	return methods
}
