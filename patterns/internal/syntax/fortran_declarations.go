package syntax

import "strings"

var (
	typeWords     = WordSet("integer real complex logical character double doubleprecision type class procedure")
	prefixWords   = WordSet("pure impure elemental recursive module attributes launch_bounds")
	attributeHead = WordSet("attributes pointer allocatable target value dimension intent optional contiguous")
)

// declaration reads a program unit's heading or a specification statement.
func (s *fortranStatement) declaration() bool {
	if s.procedure() {
		return true
	}
	word, second, at := s.peek().text, s.peekAt(1), s.whole()
	switch {
	case word == "module" && second.text == "procedure":
		if s.blocks.top().closer != "interface" {
			s.blocks.begin("procedure", s.node(Func, s.peekAt(2).text, at, nil, nil, nil, nil, nil, nil))
		}
	case word == "module" || word == "submodule":
		s.blocks.begin(word, s.node(Namespace, s.tokens[len(s.tokens)-1].text, at, nil))
	case word == "program":
		s.blocks.begin(word, s.node(Func, second.text, at, nil, nil, nil, nil, nil, nil))
	case word == "interface" || word == "abstract":
		s.blocks.begin("interface", s.node(Other, "interface", at, nil))
	case word == "use":
		s.use()
	case word == "procedure":
	case word == "type" && second.text != "(":
		s.derivedType()
	case word == "parameter" && second.text == "(" && s.peekAt(2).kind == wordToken:
		s.tokens = s.tokens[:len(s.tokens)-1] // parameter (n = 1) declares what parameter :: n = 1 would
		attr := s.node(Attr, word, s.take().span)
		s.next++
		s.variables(nil, []*Node{attr})
	case typeWords[word]:
		s.variables(s.typeSpec(), nil)
	case word == "pointer" && second.text == "(":
		s.crayPointers()
	case attributeHead[word]:
		s.variables(nil, s.attribute())
	case inertWords[word]:
		return false
	case s.hasDoubleColon(), s.startsWithMacroType(): // a type behind a macro
		s.variables(s.typeSpec(), nil)
	default:
		return false
	}
	return true
}

// crayPointers reads pointer (address, a(n)) as pointer :: a(n), since a has no memory of its own either.
func (s *fortranStatement) crayPointers() {
	attr := s.node(Attr, "pointer", s.take().span)
	var pointees []token
	for s.at("(") {
		end := s.afterBrackets(s.next)
		pointees = append(pointees, s.tokens[min(s.next+3, end-1):end-1]...)
		s.next = end
		s.accept(",")
	}
	s.tokens = append(s.tokens[:s.next:s.next], pointees...)
	s.variables(nil, []*Node{attr})
}

// startsWithMacroType recognises REAL_T a(n): no statement keyword has an underscore.
func (s *fortranStatement) startsWithMacroType() bool {
	return strings.Contains(s.peek().text, "_") && s.peekAt(1).kind == wordToken
}

func (s *fortranStatement) derivedType() {
	s.next++
	var bases []*Node
	for s.accept(",") {
		for _, attr := range s.attribute() {
			if base := attr.Kid(0); attr.Text == "extends" && base != nil {
				bases = append(bases, s.node(Type, base.Text, base.span()))
			}
		}
	}
	s.accept("::")
	s.blocks.begin("type", s.node(Class, s.take().text, s.whole(), nil, s.list(bases), nil))
}

func (s *fortranStatement) hasDoubleColon() bool {
	for i := s.next; i < len(s.tokens); i++ {
		switch s.tokens[i].text {
		case "::":
			return true
		case "(", "[":
			i = s.afterBrackets(i) - 1
		}
	}
	return false
}

// procedure reads a subroutine or function heading, and takes nothing when the statement is none.
func (s *fortranStatement) procedure() bool {
	start := s.next
	var attrs []*Node
	var result *Node
	for !s.at("subroutine") && !s.at("function") {
		switch word := s.peek(); {
		case typeWords[word.text] && result == nil:
			result = s.typeSpec()
		case prefixWords[word.text], word.kind == wordToken && isUpperCase(s.tree.Source[word.start:word.end]) && s.peekAt(1).kind == wordToken:
			attrs = append(attrs, s.attribute()...)
		default:
			s.next, s.failed = start, false
			return false
		}
	}
	closer, name := s.take().text, s.take()
	if name.kind != wordToken {
		s.next = start
		return false
	}
	var dummies []*Node
	if s.accept("(") {
		dummies = s.arguments(")")
	}
	for !s.done() {
		attrs = append(attrs, s.attribute()...)
	}
	s.blocks.begin(closer, s.node(Func, name.text, s.whole(), s.list(attrs), nil, result, s.list(dummies), nil, nil))
	return true
}

// attribute reads one attribute; CUDA Fortran's attributes(a, b) gives each of its arguments.
func (s *fortranStatement) attribute() []*Node {
	word := s.take()
	var args []*Node
	if s.accept("(") {
		if word.text == "intent" && s.at("in") && s.peekAt(1).text == "out" {
			s.next++
			s.tokens[s.next].text = "inout"
		}
		args = s.arguments(")")
	}
	if word.text != "attributes" {
		return []*Node{s.node(Attr, word.text, s.since(word.start), args...)}
	}
	for _, arg := range args {
		arg.Kind = Attr
	}
	return args
}

// typeSpec reads real(8), real*8 or type(t); the last gives the Type t.
func (s *fortranStatement) typeSpec() *Node {
	word := s.take()
	name := word.text
	if name == "double" {
		name += " " + s.take().text
	}
	var args []*Node
	if s.accept("*") {
		args = []*Node{s.primary()}
	} else if s.accept("(") {
		args = s.arguments(")")
	}
	if (name == "type" || name == "class") && len(args) > 0 {
		name, args = args[0].Text, nil
	}
	return s.node(Type, name, s.since(word.start), args...)
}

func (s *fortranStatement) variables(declared *Node, attrs []*Node) {
	for s.accept(",") {
		attrs = append(attrs, s.attribute()...)
	}
	s.accept("::")
	kids := []*Node{s.list(attrs), declared}
	for s.peek().kind == wordToken {
		name := s.take()
		var dims []*Node
		var value *Node
		if s.accept("(") {
			dims = s.arguments(")")
		}
		if s.accept("[") {
			s.arguments("]")
		}
		if s.accept("*") {
			s.primary()
		}
		if s.accept("=") || s.accept("=>") {
			value = s.expression()
		}
		kids = append(kids, s.node(Var, name.text, s.since(name.start), s.list(dims), value))
		s.accept(",")
	}
	s.blocks.flushWaiting()
	s.blocks.add(s.ended(s.node(Decl, "", s.whole(), kids...)))
}

// use keeps the module and the local names of an only list.
func (s *fortranStatement) use() {
	s.next++
	if s.accept(",") {
		s.take()
	}
	s.accept("::")
	module := s.take().text
	var names []*Node
	for !s.done() {
		before, t := s.tokens[s.next-1].text, s.take()
		if t.kind == wordToken && t.text != "only" && before != "=>" {
			names = append(names, s.node(Name, t.text, t.span))
		}
	}
	s.blocks.add(s.node(Use, module, s.whole(), names...))
}
