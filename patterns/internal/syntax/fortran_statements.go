package syntax

import "strings"

// fortranStatement reads one statement into the open blocks.
type fortranStatement struct {
	*parser
	blocks *fortranBlocks
	// name is that of the construct that the statement opens.
	name string
}

var (
	// inertWords start statements that say nothing about hazards.
	inertWords = WordSet(`implicit contains private public protected save external intrinsic import format data common
		equivalence namelist sequence continue include generic final enum enumerator entry volatile`)
	ioWords      = WordSet("print write read open close inquire rewind flush backspace endfile stop pause")
	blockClosers = WordSet("do if select where forall associate block type interface enum subroutine function procedure program module submodule")
)

func (s *fortranStatement) read() {
	label := ""
	if s.peek().kind == numberToken {
		label = s.take().text
		if s.blocks.top().label != label {
			s.blocks.addAside(s.node(Label, label, s.tokens[0].span))
		}
	}
	if s.peek().kind == wordToken && s.peekAt(1).text == ":" { // a construct's name
		s.name = s.take().text
		s.next++
	}
	if !s.done() && (s.isAssignment() || !s.structure() && !s.declaration()) {
		if n := s.action(); n != nil {
			s.blocks.add(n)
		}
	}
	for label != "" && s.blocks.top().label == label {
		s.blocks.closeFrom(len(s.blocks.open)-1, s.whole())
	}
}

// isAssignment is asked first, because Fortran reserves no words.
func (s *fortranStatement) isAssignment() bool {
	for i := s.next + 1; i < len(s.tokens); {
		switch s.tokens[i].text {
		case "=", "=>":
			return true
		case "(", "[":
			i = s.afterBrackets(i)
		case "%":
			i += 2
		default:
			return false
		}
	}
	return false
}

// structure reads a statement that opens, continues or closes an executable construct.
func (s *fortranStatement) structure() bool {
	word, at := s.peek().text, s.whole()
	switch closer, isEnd := strings.CutPrefix(word, "end"); {
	case isEnd && (closer == "" || blockClosers[closer]):
		if closer == "" {
			closer = s.peekAt(1).text
		}
		s.blocks.end(closer, at)
	case word == "do":
		s.loop()
	case word == "if" || word == "where":
		s.branch()
	case word == "else" || word == "elseif" || word == "elsewhere":
		s.otherwise()
	case word == "forall":
		s.next++
		s.concurrent("forall")
	case word == "select" || word == "selectcase" || word == "selecttype":
		s.skipWords()
		s.blocks.begin("select", s.node(Switch, "", at, s.expression(), nil))
	case word == "case" || (word == "type" || word == "class" || word == "rank") && s.blocks.top().closer == "select" &&
		(s.peekAt(1).text == "is" || s.peekAt(1).text == "default" || word == "rank"):
		s.caseLabel()
	case word == "associate":
		s.next++
		s.expect("(")
		s.blocks.begin(word, s.node(With, "", at, s.list(s.arguments(")")), nil))
	case word == "block" && s.peekAt(1).kind == endToken:
		body := s.node(Block, "", at)
		s.blocks.push(construct{closer: word, node: body, body: body})
	default:
		return false
	}
	return true
}

func (s *fortranStatement) skipWords() {
	for s.peek().kind == wordToken {
		s.next++
	}
}

func (s *fortranStatement) bracketed() *Node {
	s.expect("(")
	inner := s.expression()
	s.expect(")")
	return inner
}

func (s *fortranStatement) loop() {
	at := s.whole()
	s.next++
	label := ""
	if s.peek().kind == numberToken {
		label = s.take().text
		s.accept(",")
	}
	var loop *Node
	switch {
	case s.peekAt(1).text == "=":
		name := s.take()
		s.next++
		kids := []*Node{s.node(Name, name.text, name.span), nil, nil, nil, nil}
		for i := 1; i <= 3 && (i == 1 || s.accept(",")); i++ {
			kids[i] = s.expression()
		}
		loop = s.node(Do, "", at, kids...)
	case s.accept("concurrent"):
		s.concurrent("do")
		return
	case s.accept("while"):
		loop = s.node(While, "", at, s.bracketed(), nil)
	default:
		loop = s.node(While, "", at, nil, nil)
	}
	open := s.blocks.begin("do", loop)
	open.label, open.name, open.loop = label, s.name, loop
}

// concurrent reads (i = a:b, j = c:d) into nested loops.
func (s *fortranStatement) concurrent(closer string) {
	at := s.whole()
	s.expect("(")
	body := s.node(Block, "", span{at.end, at.end})
	loop := body
	controls := s.arguments(")")
	for i := len(controls) - 1; i >= 0; i-- {
		if control, bounds := controls[i], controls[i].Kid(0); control.Is(Keyword) && bounds.Is(Range) {
			name := s.node(Name, control.Text, span{control.Start, control.Start + len(control.Text)})
			if loop != body {
				loop = s.group(Block, []*Node{loop})
			}
			loop = s.node(Do, "concurrent", at, name, bounds.Kid(0), bounds.Kid(1), bounds.Kid(2), loop)
		}
	}
	s.blocks.push(construct{closer: closer, name: s.name, loop: loop, node: loop, body: body})
	if closer == "forall" && !s.done() {
		if action := s.action(); action != nil {
			body.Start = action.Start
			s.blocks.add(action)
		}
		s.blocks.end(closer, span{at.end, at.end})
	}
}

func (s *fortranStatement) branch() {
	at, word := s.whole(), s.take().text
	n := s.node(If, "", at, nil, s.bracketed(), nil, nil)
	if s.done() || s.at("then") && s.peekAt(1).kind == endToken {
		n.Kids[2] = s.blocks.emptyBlock(n)
		s.blocks.push(construct{closer: word, node: n, body: n.Kids[2], branch: n})
		return
	}
	n.Kids[2] = s.node(Block, "", span{s.peek().start, at.end})
	if s.at("forall") && !s.isAssignment() {
		s.blocks.push(construct{closer: word, node: n, body: n.Kids[2], branch: n})
		s.structure()
		s.blocks.end(word, span{at.end, at.end})
		return
	}
	if action := s.action(); action != nil {
		n.Kids[2].Kids = []*Node{action}
	}
	s.blocks.add(n)
}

func (s *fortranStatement) otherwise() {
	at, closer := s.whole(), "if"
	if s.take().text == "elsewhere" || s.accept("where") {
		closer = "where"
	}
	s.accept("if")
	open := s.blocks.alternative(closer, at)
	if open == nil { // the if lies above the paste
		then := s.blocks.unopened(at)
		n := s.node(If, "", span{then.Start, at.end}, nil, nil, then, nil)
		open = s.blocks.push(construct{closer: closer, node: n, branch: n})
	}
	open.body = s.node(Block, "", span{at.end, at.end})
	if !s.at("(") {
		open.branch.Kids[3] = open.body
		return
	}
	next := s.node(If, "", at, nil, s.bracketed(), open.body, nil)
	open.branch.Kids[3], open.branch = s.group(Block, []*Node{next}), next
}

func (s *fortranStatement) caseLabel() {
	at := s.whole()
	s.skipWords()
	var values []*Node
	if s.accept("(") {
		values = s.arguments(")")
	}
	if s.blocks.alternative("select", at) == nil {
		s.blocks.begin("select", s.node(Switch, "", at, nil, nil))
	}
	s.blocks.begin("select case", s.node(Case, "", at, s.list(values), nil))
}

// action reads a statement that may stand after a one-line if. It returns nil for one without effect.
func (s *fortranStatement) action() *Node {
	first := s.peek()
	at := span{first.start, s.whole().end}
	if s.isAssignment() {
		target := s.postfix(s.primary())
		op := s.take().text
		return s.ended(s.node(Assign, op, at, target, s.expression()))
	}
	s.next++
	switch word := first.text; {
	case word == "call":
		return s.ended(s.callStatement(at))
	case word == "return":
		return s.node(Return, "", at, nil)
	case word == "cycle":
		return s.blocks.aim(s.node(Continue, s.peek().text, at))
	case word == "exit":
		return s.blocks.aim(s.node(Break, s.peek().text, at))
	case word == "goto" || word == "go" && s.accept("to"):
		return s.node(Goto, s.peek().text, at)
	case ioWords[word] || word == "error" && s.accept("stop"):
		return s.inputOutput(first, at)
	case inertWords[word]:
		return nil
	}
	s.next-- // allocate(...), a macro, or in a search pattern any expression
	return s.ended(s.expression())
}

func (s *fortranStatement) ended(n *Node) *Node {
	s.failed = s.failed || !s.done()
	return n
}

func (s *fortranStatement) callStatement(at span) *Node {
	n := s.postfix(s.primary())
	if s.accept("<<<") {
		kids := []*Node{n, s.list(s.arguments(">>>"))}
		if s.accept("(") {
			kids = append(kids, s.arguments(")")...)
		}
		return s.node(Launch, "", at, kids...)
	}
	if !n.Is(Call) {
		n = s.node(Call, "", at, n)
	}
	n.Start = at.start
	n.Flags |= CallStmt
	return n
}

// inputOutput reads print, write, stop and the like as a call with the control list and the items as arguments.
func (s *fortranStatement) inputOutput(word token, at span) *Node {
	if word.text == "error" {
		word.text = "stop"
	}
	kids := []*Node{s.node(Name, word.text, word.span)}
	if s.accept("(") {
		kids = append(kids, s.arguments(")")...)
	}
	for !s.done() {
		if !s.accept(",") {
			kids = append(kids, s.expression())
		}
	}
	n := s.node(Call, "", at, kids...)
	n.Flags |= CallStmt
	return n
}
