package syntax

import (
	"context"
	"strings"
)

// pythonLowering turns tree-sitter's Python tree into ours.
type pythonLowering struct{ *builder }

func parsePython(ctx context.Context, b *builder) (*Node, error) {
	l := pythonLowering{b}
	// Holes of search patterns start with '$', which is no letter in Python. Names are read from the original text.
	text, shift, err := completePython(strings.ReplaceAll(b.tree.Source, "$", "_"))
	if err != nil {
		return nil, err
	}
	return withConcrete(ctx, pythonGrammar(), text, abridged{text: []byte(text)}, shift, func(root concrete) *Node {
		reportErrors(b, root, func(c concrete) bool {
			return strings.HasSuffix(c.kind(), "statement") || strings.HasSuffix(c.kind(), "definition") || c.kind() == "comment"
		})
		return l.node(File, "", span{0, len(b.tree.Source)}, l.all(root)...)
	})
}

func (l pythonLowering) spelling(c concrete) string {
	if !c.exists() {
		return ""
	}
	at, size := c.span(), len(l.tree.Source)
	return l.tree.Source[min(max(at.start, 0), size):min(max(at.end, 0), size)]
}

func (l pythonLowering) all(c concrete) []*Node {
	var out []*Node
	for kid := range c.kids() {
		if n := l.statement(kid); n != nil {
			out = append(out, n)
		}
	}
	return out
}

func (l pythonLowering) statement(c concrete) *Node {
	if !c.exists() {
		return nil
	}
	at := c.span()
	part := func(role string) *Node { return l.statement(c.field(role)) }
	switch c.kind() {
	case "block":
		return l.node(Block, "", at, l.all(c)...)
	case "expression_statement", "parenthesized_expression", "type", "with_item", "as_pattern_target":
		return l.statement(c.first())
	case "decorated_definition":
		return l.definition(c.field("definition"), c)
	case "function_definition", "class_definition":
		return l.definition(c, c)
	case "if_statement":
		return l.ifStatement(c)
	case "for_statement":
		return l.node(ForEach, "", at, part("left"), part("right"), part("body"))
	case "while_statement":
		return l.node(While, "", at, part("condition"), part("body"))
	case "with_statement":
		return l.node(With, "", at, l.list(l.all(c.ofKind("with_clause"))), part("body"))
	case "try_statement":
		return l.node(Try, "", at, l.all(c)...)
	case "return_statement":
		return l.node(Return, "", at, l.statement(c.first()))
	case "raise_statement":
		return l.node(Throw, "", at, l.statement(c.first()))
	case "break_statement":
		return l.node(Break, "", at)
	case "continue_statement":
		return l.node(Continue, "", at)
	case "import_statement", "import_from_statement":
		return l.imports(c)
	case "line_continuation", "pass_statement":
		return nil
	}
	return l.expression(c)
}

func (l pythonLowering) imports(c concrete) *Node {
	module := l.spelling(c.field("module_name"))
	if c.ofKind("wildcard_import").exists() {
		use := l.node(Use, module, c.span())
		use.Flags |= WholeNamespace
		return use
	}
	if module != "" && !strings.HasSuffix(module, ".") {
		module += "."
	}
	var uses []*Node
	for item := range c.kids() {
		if item.role() != "name" {
			continue
		}
		imported, local := item.first(), item.first() // import a.b binds a
		if item.kind() == "aliased_import" {
			imported, local = item.field("name"), item.field("alias")
		}
		if local.exists() {
			name := l.node(Name, l.spelling(local), local.span())
			uses = append(uses, l.node(Use, module+l.spelling(imported), c.span(), name))
		}
	}
	if len(uses) == 1 {
		return uses[0]
	}
	return l.list(uses)
}

func (l pythonLowering) definition(c, decorated concrete) *Node {
	if !c.exists() {
		return nil
	}
	name, body := l.spelling(c.field("name")), l.statement(c.field("body"))
	if c.kind() == "class_definition" {
		return l.node(Class, name, decorated.span(), nil, l.list(l.all(c.field("superclasses"))), body)
	}
	var attrs []*Node
	for decorator := range decorated.kids() {
		if decorator.kind() != "decorator" {
			continue
		}
		target, args := decorator.first(), concrete{}
		if target.kind() == "call" {
			target, args = target.field("function"), target.field("arguments")
		}
		attrs = append(attrs, l.node(Attr, l.spelling(target), decorator.span(), l.all(args)...))
	}
	return l.node(Func, name, decorated.span(), l.list(attrs), nil, nil, l.parameters(c), nil, body)
}

func (l pythonLowering) parameters(c concrete) *Node {
	var parameters []*Node
	for p := range c.field("parameters").kids() {
		name := p
		for name.exists() && name.kind() != "identifier" {
			name = name.first()
		}
		if !name.exists() {
			continue
		}
		var annotation *Node
		if t := p.field("type"); t.exists() {
			annotation = l.node(Type, l.spelling(t), t.span())
		}
		v := l.node(Var, l.spelling(name), name.span(), nil, l.statement(p.field("value")))
		parameters = append(parameters, l.node(Decl, "", p.span(), nil, annotation, v))
	}
	return l.list(parameters)
}

func (l pythonLowering) ifStatement(c concrete) *Node {
	first := l.node(If, "", c.span(), nil, l.statement(c.field("condition")), l.statement(c.field("consequence")), nil)
	last := first
	for kid := range c.kids() {
		switch kid.kind() {
		case "elif_clause":
			next := l.ifStatement(kid)
			next.End = first.End
			last.Kids[3], last = l.group(Block, []*Node{next}), next
		case "else_clause":
			if body := l.statement(kid.field("body")); body != nil {
				last.Kids[3] = body
			}
		}
	}
	return first
}

func (l pythonLowering) expression(c concrete) *Node {
	at := c.span()
	part := func(role string) *Node { return l.statement(c.field(role)) }
	switch kind := c.kind(); kind {
	case "identifier":
		return l.node(Name, l.spelling(c), at)
	case "integer", "float", "true", "false", "none":
		return l.node(Literal, strings.ToLower(c.text()), at)
	case "string", "concatenated_string":
		return l.node(String, l.spelling(c), at)
	case "attribute":
		return l.node(Member, l.spelling(c.field("attribute")), at, part("object"))
	case "call":
		return l.call(c)
	case "subscript":
		return l.node(Index, "", at, l.all(c)...)
	case "slice":
		return l.slice(c)
	case "keyword_argument":
		return l.node(Keyword, l.spelling(c.field("name")), at, part("value"))
	case "assignment":
		return l.node(Assign, "=", at, part("left"), part("right"))
	case "augmented_assignment":
		return l.node(Assign, operatorOf(c), at, part("left"), part("right"))
	case "binary_operator", "boolean_operator":
		return l.node(Binary, operatorOf(c), at, part("left"), part("right"))
	case "comparison_operator":
		if operands := l.all(c); len(operands) == 2 {
			return l.node(Binary, c.field("operators").text(), at, operands...)
		} else if len(operands) == 3 {
			return l.chainedComparison(c, operands)
		}
	case "unary_operator":
		return l.node(Unary, operatorOf(c), at, part("argument"))
	case "not_operator":
		return l.node(Unary, "!", at, part("argument"))
	case "conditional_expression":
		if kids := l.all(c); len(kids) == 3 {
			return l.node(Ternary, "", at, kids[1], kids[0], kids[2])
		}
	case "tuple", "list", "expression_list", "pattern_list", "tuple_pattern":
		return l.node(InitList, "", at, l.all(c)...)
	case "lambda":
		return l.node(Lambda, "", at, nil, nil, l.parameters(c), l.node(Block, "", at, part("body")))
	case "ERROR":
		return l.node(Error, "", at, l.all(c)...)
	}
	return l.node(Other, c.kind(), at, l.all(c)...)
}

// chainedComparison gives a <= b < c as a <= b && b < c.
func (l pythonLowering) chainedComparison(c concrete, operands []*Node) *Node {
	var operators []string
	for part := range c.parts() {
		if part.role() == "operators" {
			operators = append(operators, part.text())
		}
	}
	if len(operators) != 2 || len(operands[1].Kids) > 0 && !operands[1].Is(Binary, Member) {
		return l.node(Other, c.kind(), c.span(), operands...)
	}
	compare := func(operator string, left, right *Node) *Node {
		return l.node(Binary, operator, left.span().join(right.span()), left, right)
	}
	return l.node(Binary, "&&", c.span(),
		compare(operators[0], operands[0], operands[1]), compare(operators[1], l.copyOf(operands[1]), operands[2]))
}

func (l pythonLowering) copyOf(n *Node) *Node {
	kids := make([]*Node, len(n.Kids))
	for i, kid := range n.Kids {
		kids[i] = l.copyOf(kid)
	}
	return l.node(n.Kind, n.Text, n.span(), kids...)
}

func (l pythonLowering) call(c concrete) *Node {
	callee, args := l.statement(c.field("function")), l.all(c.field("arguments"))
	if callee.Is(Index) && len(callee.Kids) > 1 && !picksFromOwn(callee) {
		return l.node(Launch, "", c.span(), append([]*Node{callee.Kids[0], l.list(callee.Kids[1:])}, args...)...)
	}
	return l.node(Call, "", c.span(), append([]*Node{callee}, args...)...)
}

// picksFromOwn reports whether a subscript picks one of an object's layers or callbacks, as in self.layers[i](x).
func picksFromOwn(index *Node) bool {
	owner, key := index.Kids[0], index.Kids[1]
	isGrid := len(index.Kids) > 2 || key.Is(InitList, Lambda, Call) || strings.Contains(strings.ToLower(key.Text), "grid")
	return owner.Is(Member, Index) && !isGrid && !strings.HasSuffix(owner.Text, "kernel")
}

func (l pythonLowering) slice(c concrete) *Node {
	parts, colons := make([]*Node, 3), 0
	for part := range c.parts() {
		if part.kind() == ":" {
			colons++
		} else if colons < len(parts) {
			parts[colons] = l.statement(part)
		}
	}
	return l.node(Range, "", c.span(), parts...)
}
