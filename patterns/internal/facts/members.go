package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// Membership says how sure it is that a name means a non-static member of the object that a method runs on.
type Membership uint8

// The degrees of membership.
const (
	NoMember       Membership = iota
	PossibleMember            // undeclared in a method, so a member or a global
	LikelyMember              // undeclared, and named or used like a member
	SureMember
)

type memberFacts struct {
	memberGuesses map[*Symbol]Membership
	isMethod      map[*Node]bool
	// treatedAsMember is keyed by class and name.
	treatedAsMember map[[2]string]bool
}

// methodScope is what is known of the function around a name.
type methodScope struct {
	function *Node
	class    string
	// open is set when the class, or one of its bases, is out of sight.
	open bool
}

// methodAround returns false where no object can be at hand. A pasted function may have been cut out of its class.
func (f *File) methodAround(n *Node) (methodScope, bool) {
	m := methodScope{function: n.Enclosing(syntax.Func), open: true}
	if m.function == nil {
		return m, f.IsPaste()
	}
	if m.class = ClassOf(m.function); m.class == "" {
		return m, f.IsPaste() && m.function.Parent.Is(syntax.File) && m.function.Attr("static") == nil
	}
	isStatic := func(fn *Function) bool { return slices.Contains(fn.Attrs, "static") }
	m.open = slices.ContainsFunc(f.Lineage(m.class), func(class string) bool { return f.Class(class) == nil })
	return m, !slices.ContainsFunc(f.Methods(m.class, m.function.Text), isStatic)
}

// MembershipOf tells whether a Name is reached through this.
func (f *File) MembershipOf(name *Node) Membership {
	if name.Text == "this" {
		return SureMember
	}
	s := f.Symbol(name)
	m, inMethod := f.methodAround(name)
	switch {
	case !inMethod || strings.Contains(name.Text, "::"):
		return NoMember
	case s.Storage == Field && !s.HasAttr("static", "constexpr"):
		return SureMember
	case s.Storage != Undeclared:
		return NoMember
	}
	if methods := f.Methods(m.class, name.Text); len(methods) > 0 {
		return f.methodMembership(m, name, methods)
	}
	if !m.open || f.hasOtherMeaning(name) {
		return NoMember
	}
	guess, known := f.memberGuesses[s]
	if !known {
		if f.memberGuesses == nil {
			f.memberGuesses = map[*Symbol]Membership{}
		}
		guess = f.guessMembership(m, name, s)
		f.memberGuesses[s] = guess
	}
	return guess
}

// methodMembership allows for static, which only the declaration inside the class shows.
func (f *File) methodMembership(m methodScope, name *Node, methods []*Function) Membership {
	isStatic := func(fn *Function) bool { return slices.Contains(fn.Attrs, "static") }
	switch {
	case name.Parent.Callee() != name || slices.Contains(f.Lineage(m.class), name.Text) || slices.ContainsFunc(methods, isStatic):
		return NoMember
	case f.Class(methods[0].Class) != nil:
		return SureMember
	}
	return PossibleMember
}

func (f *File) hasOtherMeaning(name *Node) bool {
	_, isTypedef := f.typedef(name.Text)
	isType := isTypedef || f.Class(name.Text) != nil || isBracedValue(name)
	isFunction := len(name.Kids) > 0 || !f.HasNoRole(name) || len(f.Functions(name.Text)) > 0
	return isType || isFunction || LooksLikeMacro(name.Text) || isConstantName(name.Text)
}

// isBracedValue recognises the T of T{1}.
func isBracedValue(name *Node) bool {
	return name.Parent.Callee() == name && strings.HasSuffix(name.Parent.Source(), "}")
}

// isConstantName recognises kMaxSize, and names that are capitals but for one letter.
func isConstantName(name string) bool {
	return len(name) > 2 && (name[0] == 'k' && startsWithCapital(name[1:]) || startsWithCapital(name) && LooksLikeMacro(name[:len(name)-1]))
}

func (f *File) guessMembership(m methodScope, name *Node, s *Symbol) Membership {
	convention := f.Lookup("$" + name.Text)
	isCall := name.Parent.Callee() == name && !f.IsElement(name.Parent)
	switch {
	case convention.Has(vocab.MemberName) && m.class != "":
		return SureMember
	case convention.Has(vocab.MemberName):
		return LikelyMember
	case m.function.Body() == nil: // anything may be a local from above the paste
		return NoMember
	case convention.Has(vocab.MemberHint) && (!isCall || !strings.HasPrefix(name.Text, "_") || f.Uses("kokkos")):
		return LikelyMember
	case m.class == "" && !f.showsObject(m.function):
		if !startsWithCapital(name.Text) && (slices.ContainsFunc(s.Uses, isSubscriptedOrOpened) || f.IsElement(name.Parent) && name.Parent.Callee() == name) {
			return PossibleMember
		}
		return NoMember
	case f.isTreatedAsMember(m.class, name.Text):
		return LikelyMember
	case !f.IsPaste():
		return NoMember
	case isCall:
		if isGetter := len(name.Parent.Args()) == 0 && !startsWithCapital(name.Text); isGetter {
			return PossibleMember
		}
		if f.Uses("kokkos") && f.takesOnlyIndices(name.Parent) || slices.ContainsFunc(s.Uses, isNoCallee) {
			return PossibleMember
		}
		return NoMember
	case slices.ContainsFunc(s.Uses, HasParts):
		return LikelyMember
	case startsWithCapital(name.Text) && !slices.ContainsFunc(s.Uses, func(use *Node) bool { return !f.IsElement(use.Parent) }):
		return NoMember // the number of a component
	}
	return PossibleMember
}

// showsObject reports whether a function that was cut out of its class is a method on its face.
func (f *File) showsObject(function *Node) bool {
	shows, known := f.isMethod[function]
	if known {
		return shows
	}
	head := function.Tree.Source[function.Start:max(function.Start, function.Body().Start)]
	qualifiers := head[strings.LastIndexByte(head, ')')+1:]
	shows = strings.Contains(qualifiers, "const") || strings.Contains(qualifiers, "override") || function.Attr("virtual") != nil ||
		slices.ContainsFunc(function.All(), func(n *Node) bool {
			return n.Is(syntax.Name) && (n.Text == "this" || f.Symbol(n).Storage == Undeclared && f.NameSays(n.Text, vocab.MemberName))
		})
	if f.isMethod == nil {
		f.isMethod = map[*Node]bool{}
	}
	f.isMethod[function] = shows
	return shows
}

func startsWithCapital(name string) bool { return 'A' <= name[0] && name[0] <= 'Z' }

func isNoCallee(use *Node) bool { return use.Parent.Callee() != use }

// takesOnlyIndices recognises a(k, j, i - 1) and a(3 * n + i): a function of indices and no data is rare.
func (f *File) takesOnlyIndices(call *Node) bool {
	takesIndex := false
	for _, arg := range call.Args() {
		for _, part := range arg.All() {
			s := f.Symbol(part)
			switch {
			case part.Is(syntax.Literal), IsOperation(part, "+", "-", "*"), part.Is(syntax.Name) && LooksLikeMacro(part.Text):
			case s != nil && s.Storage == Parameter && s.Scope.Is(syntax.Lambda) && !f.TypeHasRole(s.Type, vocab.ThreadHandle):
				takesIndex = true
			case s == nil || !f.TypeHasRole(s.Type, vocab.WholeNumber):
				return false
			}
		}
	}
	return takesIndex
}

// isTreatedAsMember reports whether some method of the class assigns the name, initialises it or writes this->name.
func (f *File) isTreatedAsMember(class, name string) bool {
	if f.treatedAsMember == nil {
		f.treatedAsMember = map[[2]string]bool{}
		for _, function := range f.Nodes(syntax.Func) {
			f.noteMembers(function)
		}
	}
	return f.treatedAsMember[[2]string{class, name}]
}

func (f *File) noteMembers(function *Node) {
	class := ClassOf(function)
	for _, initialiser := range function.Kid(4).Items() {
		f.treatedAsMember[[2]string{class, initialiser.Text}] = true
	}
	for _, a := range f.Accesses(function.Body()) {
		if a.Root.Is(syntax.Member) || a.Symbol.Storage == Undeclared && a.Writes() {
			f.treatedAsMember[[2]string{class, a.Symbol.Name}] = true
		}
	}
}

func isSubscriptedOrOpened(use *Node) bool { return HasParts(use) && isNoCallee(use) }
