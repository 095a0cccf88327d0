package sema

import (
	"slices"
	"strings"

	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// Function is a declared or defined function.
type Function struct {
	Name string
	// Class is that of a method, as far as the text shows it.
	Class  string
	Attrs  []string
	Params []*Symbol
	// Required counts the parameters without a default.
	Required int
	Result   *Type
	Defined  bool
	// Offloaded is set where a directive compiles it for the device too.
	Offloaded bool
	// Summary says what a function from a header does. It may be nil.
	Summary *model.Entry
	// Node is the Func, if in this text.
	Node *syntax.Node
}

type functionTables struct {
	byNode map[*syntax.Node]*Function
	byName map[string][]*Function
	// macroWords and ownMacros serve wordsOfMacro.
	macroWords map[string][]string
	ownMacros  syntax.MacroTable
}

func (f *File) declareFunctions(d *Declarations) {
	f.byNode, f.byName = map[*syntax.Node]*Function{}, map[string][]*Function{}
	for _, n := range f.Nodes(syntax.Func) {
		fn := &Function{
			Name: baseName(n.Text), Class: strings.Clone(ClassOf(n)), Node: n,
			Result:  Written(n.DeclaredType()).withoutTemplateParameters(n.DeclaredType()),
			Defined: n.Body() != nil && n.Enclosing(syntax.Other) == nil, // not in a Fortran interface
		}
		for _, attr := range n.Attrs() {
			fn.Attrs = append(fn.Attrs, strings.Clone(attr.Text))
		}
		fn.readParams(f.Fortran())
		f.byNode[n], d.Functions[fn.Name] = fn, append(d.Functions[fn.Name], fn)
	}
	for _, directive := range f.Nodes(syntax.Directive) {
		isForHost := directive.HasWord("omp") && !directive.HasWord("target") // declare simd, variant, mapper, reduction
		if directive.HasWord("routine", "declare", "gpu") && !directive.HasWord("end") && !isForHost {
			f.offload(directive, d)
		}
	}
}

func (fn *Function) readParams(fortran bool) {
	var locals []*Symbol
	if fortran {
		locals = symbolsIn(fn.Node.Body())
	}
	for _, p := range fn.Node.Params() {
		s := &Symbol{Name: strings.Clone(p.Text)}
		if vars := p.Vars(); len(vars) > 0 {
			s = Describe(vars[0])
		} else if i := slices.IndexFunc(locals, func(s *Symbol) bool { return s.Name == p.Text }); i >= 0 {
			s = locals[i]
		}
		if s.Name == "" && s.Type.String() == "void" {
			continue
		}
		if s.Reference = s.Reference || fortran && !s.Has("value"); s.Var.Init() == nil && !s.Has("optional") {
			fn.Required++
		}
		fn.Params = append(fn.Params, s)
	}
}

// offload marks what a routine or declare directive applies to.
func (f *File) offload(directive *syntax.Node, d *Declarations) {
	named := false
	for _, clause := range directive.Clauses() {
		if directive.HasWord("routine") && clause.Text != "routine" || clause.Text == "device_type" {
			continue
		}
		for _, arg := range clause.Args() {
			for arg.Is(syntax.Call, syntax.Index) {
				arg = arg.Kid(0)
			}
			if arg.Is(syntax.Name) && (directive.HasWord("routine") || directive.Enclosing(syntax.Func) == nil) {
				d.Offloaded[baseName(arg.Text)] = clause.Text != "link"
			}
			named = true
		}
	}
	mark := func(n *syntax.Node) {
		if fn := f.byNode[n]; fn != nil {
			fn.Offloaded = true
		} else if n.Is(syntax.Var) {
			d.Offloaded[baseName(n.Text)] = true
		}
	}
	switch {
	case named, directive.HasWord("declare") && !directive.HasWord("target"):
	case f.Fortran():
		mark(directive.Enclosing(syntax.Func))
	default:
		followers(directive, mark)
	}
}

// followers visits what follows a C directive: one function for OpenACC, all up to the end directive for OpenMP.
func followers(directive *syntax.Node, visit func(*syntax.Node)) {
	siblings := directive.Parent.Kids
	at, _ := slices.BinarySearchFunc(siblings, directive.ID, func(n *syntax.Node, id int) int { return n.ID - id })
	for _, sibling := range siblings[min(at+1, len(siblings)):] {
		if sibling.HasWord("declare") {
			return
		}
		sibling.Walk(func(n *syntax.Node) bool {
			visit(n)
			return !n.Is(syntax.Func)
		})
		if directive.HasWord("acc") && !sibling.Is(syntax.Directive) {
			return
		}
	}
}

// ClassOf returns the class whose body or method holds a node, or "". A qualifier that may be a namespace counts.
func ClassOf(n *syntax.Node) string {
	for ; n != nil; n = n.Parent {
		if n.Is(syntax.Class) {
			return syntax.BaseName(n.Text)
		}
		if end := strings.LastIndex(n.Text, "::"); n.Is(syntax.Func) && end > 0 {
			return syntax.BaseName(n.Text[:end])
		}
	}
	return ""
}

// FunctionAt returns what a Func declares, or nil.
func (f *File) FunctionAt(n *syntax.Node) *Function {
	f = f.holder(n)
	f.Declarations()
	return f.byNode[n]
}

// maxOverloads bounds the functions of one name that a call is compared with.
const maxOverloads = 64

// Functions returns the functions of that name, from this text and its headers.
func (f *File) Functions(name string) []*Function {
	f.Declarations()
	name = syntax.BaseName(name)
	all, known := f.byName[name]
	if !known {
		for d := range f.visible {
			all = append(all, d.Functions[name]...)
		}
		all = slices.Clip(all[:min(len(all), maxOverloads)])
		f.byName[name] = all
	}
	return all
}

// IsOffloaded reports whether a directive in sight names a function or variable for the device.
func (f *File) IsOffloaded(name string) bool {
	named, _ := f.Offloading(name)
	return named
}

// Offloading also says whether the device has it all the time. What a link clause names is there only while mapped.
func (f *File) Offloading(name string) (named, always bool) {
	for d := range f.visible {
		if always, named = d.Offloaded[syntax.BaseName(name)]; named {
			return true, always
		}
	}
	return false, false
}

// SideOf returns where qualifiers make a function or lambda run, or "" if they do not say.
func (f *File) SideOf(attrs []string) model.Side {
	said := map[model.Side]bool{}
	for _, attr := range attrs {
		said[f.Lookup(attr).Runs] = true
		for _, word := range f.wordsOfMacro(attr) {
			said[f.Lookup(word).Runs] = true
		}
	}
	switch {
	case said[model.OnBoth] || said[model.OnDevice] && said[model.OnHost]:
		return model.OnBoth
	case said[model.OnDevice]:
		return model.OnDevice
	case said[model.AsKernel]:
		return model.AsKernel
	case said[model.OnHost]:
		return model.OnHost
	}
	return ""
}

// wordsOfMacro returns what a project's own qualifier may stand for. Patterns need it: they read macros unexpanded.
func (f *File) wordsOfMacro(name string) []string {
	words, isRead := f.macroWords[name]
	if entry := f.Lookup(name); isRead || entry.Known() && !entry.Guessed {
		return words
	}
	if f.macroWords == nil {
		f.macroWords, f.ownMacros = map[string][]string{}, syntax.MacroTable{}
		for _, define := range f.Tree.Defines {
			f.ownMacros[define.Name] = append(f.ownMacros[define.Name], define)
		}
	}
	f.macroWords[name] = nil // it may name itself
	defines := slices.Clip(f.ownMacros[name])
	for i := 0; i < len(f.Headers) && defines == nil; i++ {
		defines = f.Headers[i].Macros[name]
	}
	for _, define := range defines {
		for word := range strings.FieldsSeq(define.Body) {
			if f.Lookup(word).Runs != "" {
				words = append(words, word)
			}
			words = append(words, f.wordsOfMacro(word)...)
		}
	}
	slices.Sort(words)
	f.macroWords[name] = slices.Compact(words)
	return f.macroWords[name]
}

// Side returns where a function is declared to run, here or in another of its declarations, or "".
func (f *File) Side(fn *Function) model.Side {
	if side := f.SideOf(fn.Attrs); side != "" {
		if f.Python() && slices.ContainsFunc(fn.Node.Attrs(), marksHelper) {
			return model.OnDevice
		}
		return side
	}
	if f.Shader() {
		return model.OnDevice
	}
	if fn.Offloaded || f.IsOffloaded(fn.Name) {
		return model.OnBoth
	}
	for _, other := range f.Functions(fn.Name) {
		if !other.Defined && other.Class == fn.Class && slices.EqualFunc(other.Params, fn.Params, isAlike) {
			if other.Offloaded {
				return model.OnBoth
			}
			return f.SideOf(other.Attrs)
		}
	}
	return ""
}

// isAlike reports whether two declarations may give a parameter the same type.
func isAlike(a, b *Symbol) bool {
	return a.Type == nil || b.Type == nil || syntax.BaseName(a.Type.Name) == syntax.BaseName(b.Type.Name)
}

// marksHelper is true of a decorator with device=True.
func marksHelper(decorator *syntax.Node) bool {
	return slices.ContainsFunc(decorator.Kids, func(arg *syntax.Node) bool {
		return arg.Is(syntax.Keyword) && arg.Text == "device" && arg.Kid(0).Source() == "True"
	})
}
