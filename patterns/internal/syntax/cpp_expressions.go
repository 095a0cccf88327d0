package syntax

import (
	"slices"
	"strings"
)

func (l *cppLowering) expressions(c concrete) []*Node {
	var out []*Node
	for kid := range c.kids() {
		if n := l.expression(kid); n != nil {
			out = append(out, n)
		}
	}
	return out
}

var spelledOperators = map[string]string{"and": "&&", "or": "||", "not": "!", "not_eq": "!="}

// original returns what the user wrote where the pre-pass may have put a stand-in.
func (l *cppLowering) original(c concrete) string {
	if !c.exists() {
		return ""
	}
	if at := c.span(); at.start >= 0 && at.end <= len(l.tree.Source) {
		return l.tree.Source[at.start:at.end]
	}
	return c.text()
}

func (l *cppLowering) operatorOf(c concrete) string {
	if op := c.field("operator"); op.text() == ">" || op.text() == "<=" { // it may be a stand-in
		return l.original(op)
	}
	return operatorOf(c)
}

func operatorOf(c concrete) string {
	op := c.field("operator").text()
	if symbol, ok := spelledOperators[op]; ok {
		return symbol
	}
	return op
}

func (l *cppLowering) expression(c concrete) *Node {
	if !c.exists() {
		return nil
	}
	at := c.span()
	part := func(role string) *Node { return l.expression(c.field(role)) }
	switch kind := c.kind(); kind {
	case "identifier", "field_identifier", "this", "qualified_identifier", "template_function":
		return l.name(Name, c)
	case "number_literal", "true", "false", "null", "char_literal", "user_defined_literal":
		if l.renamed[at.start] {
			return l.node(Name, l.original(c), at)
		}
		return l.node(Literal, l.original(c), at)
	case "string_literal", "raw_string_literal", "concatenated_string":
		return l.node(String, c.text(), at)
	case "parenthesized_expression":
		return l.expression(c.first())
	case "type_descriptor", "primitive_type":
		return l.typeName(c)
	case "call_expression":
		return l.call(c)
	case "subscript_expression":
		return l.node(Index, "", at, append([]*Node{part("argument")}, l.expressions(c.field("indices"))...)...)
	case "field_expression":
		return l.member(c)
	case "binary_expression":
		return l.binary(c)
	case "comma_expression":
		return l.node(Binary, ",", at, part("left"), part("right"))
	case "assignment_expression":
		return l.node(Assign, l.operatorOf(c), at, part("left"), part("right"))
	case "unary_expression", "pointer_expression", "update_expression":
		n := l.node(Unary, l.operatorOf(c), at, part("argument"))
		if op := c.field("operator"); op.exists() && op.span().start > at.start {
			n.Flags |= Postfix
		}
		return n
	case "conditional_expression":
		return l.node(Ternary, "", at, part("condition"), part("consequence"), part("alternative"))
	case "cast_expression":
		value := part("value")
		if value.Is(Binary) && value.Text == "," { // (f<T>)(a, b)
			callee := l.name(Name, c.field("type").field("type"))
			return l.node(Call, "", at, flattenCommas([]*Node{callee}, value)...)
		}
		if isSum(c) {
			return l.node(Binary, value.Text, at, l.name(Name, c.field("type").field("type")), value.Kid(0))
		}
		return l.node(Cast, "", at, part("type"), value)
	case "sizeof_expression":
		return l.node(Sizeof, "", at, l.expression(c.first()))
	case "initializer_pair":
		if designator := c.first(); designator.kind() == "field_designator" {
			return l.node(Keyword, designator.first().text(), at, part("value"))
		}
		return l.node(Other, kind, at, l.expressions(c)...)
	case "initializer_list", "argument_list":
		return l.node(InitList, "", at, l.expressions(c)...)
	case "compound_literal_expression":
		return l.node(Call, "", at, append([]*Node{l.name(Name, c.field("type"))}, l.expressions(c.field("value"))...)...)
	case "new_expression":
		return l.node(New, "", at, l.typeName(c.field("type")), l.list(l.expressions(c.field("placement"))),
			l.expression(c.field("declarator").field("length")), part("arguments"))
	case "delete_expression":
		return l.node(Delete, "", at, l.expression(c.first()))
	case "lambda_expression":
		return l.lambda(c)
	case "compound_statement":
		return l.block(c)
	case "ERROR":
		return l.node(Error, "", at, l.statements(c, 0)...)
	default:
		if kids := l.expressions(c); len(kids) > 0 {
			return l.node(Other, kind, at, kids...)
		}
		return l.node(Other, c.text(), at)
	}
}

// isSum reports whether a cast is really (a) + b or (a) - b, as macros write them. Nobody casts a plus sign, and a
// minus is cast to names that look like those of types.
func isSum(cast concrete) bool {
	written, value := cast.field("type"), cast.field("value")
	name := written.field("type")
	if value.kind() != "unary_expression" || name.kind() != "type_identifier" || written.text() != name.text() ||
		name.text() == "" { // the parser makes up a missing name
		return false
	}
	text, operator := name.text(), operatorOf(value)
	isShort := len(text) < len("real") && text == strings.ToLower(text) &&
		!strings.ContainsAny(text[len(text)-1:], "2468")
	return operator == "+" || operator == "-" && (isShort || value.text()[1] == ' ' && !strings.HasSuffix(text, "_t"))
}

var bindsAsSumOrTighter = WordSet("+ - * / %")

// binary gives an operand back to the operator beside it, where the grammar took a sum for a cast.
func (l *cppLowering) binary(c concrete) *Node {
	operator := l.operatorOf(c)
	left, right := l.expression(c.field("left")), l.expression(c.field("right"))
	isBareSum := func(n *Node, role string) bool {
		return n.Is(Binary) && (n.Text == "+" || n.Text == "-") && c.field(role).kind() != "parenthesized_expression"
	}
	join := func(operator string, x, y *Node) *Node { return l.node(Binary, operator, span{x.Start, y.End}, x, y) }
	switch {
	case !bindsAsSumOrTighter[operator] || left == nil || right == nil:
	case isBareSum(right, "right") && right.Kid(0) != nil && right.Kid(1) != nil:
		return join(right.Text, join(operator, left, right.Kid(0)), right.Kid(1))
	case isBareSum(left, "left") && operator != "+" && operator != "-" && left.Kid(0) != nil && left.Kid(1) != nil:
		return join(left.Text, left.Kid(0), join(operator, left.Kid(1), right))
	}
	return l.node(Binary, operator, c.span(), left, right)
}

func (l *cppLowering) member(c concrete) *Node {
	name, templateArgs := l.qualified(c.field("field"))
	n := l.node(Member, name, c.span(), append([]*Node{l.expression(c.field("argument"))}, templateArgs...)...)
	if l.operatorOf(c) == "->" {
		n.Flags |= Arrow
	}
	return n
}

var castWords = WordSet("static_cast reinterpret_cast const_cast dynamic_cast")

func (l *cppLowering) call(c concrete) *Node {
	at, function := c.span(), c.field("function")
	if config := function.field("arguments"); function.kind() == "call_expression" && config.exists() && l.launches[config.span().start] {
		head := []*Node{l.expression(function.field("function")), l.node(List, "", config.span(), l.expressions(config)...)}
		return l.node(Launch, "", at, append(head, l.expressions(c.field("arguments"))...)...)
	}
	callee, args := l.expression(function), l.expressions(c.field("arguments"))
	last := len(args) - 1
	switch {
	case callee.Is(Name) && l.assemblies[callee.Start]:
		return l.assembly(at, args)
	case last == 0 && (callee.Is(Type) || callee.Is(Name) && primitiveWords[callee.Text]):
		callee.Kind = Type
		return l.node(Cast, "", at, callee, args[0])
	case callee.Is(Name) && castWords[callee.Text] && len(callee.Kids) == 1 && last == 0:
		return l.node(Cast, callee.Text, at, callee.Kids[0], args[0])
	case callee.Is(Name) && slices.ContainsFunc(args, func(arg *Node) bool { return arg.Is(Block) }):
		return l.macroBlock(callee.Text, at, args)
	}
	return l.node(Call, "", at, append([]*Node{callee}, args...)...)
}

// macroBlock lowers M(a, {...}). Of M(a, {...}, b, {...}) the body is all of the blocks.
func (l *cppLowering) macroBlock(name string, at span, args []*Node) *Node {
	var heads, blocks []*Node
	for _, arg := range args {
		if arg.Is(Block) {
			blocks = append(blocks, arg)
		} else {
			heads = append(heads, arg)
		}
	}
	if len(blocks) > 1 {
		blocks[0] = l.group(Block, slices.Clone(blocks))
	}
	return l.node(MacroBlock, name, at, l.list(heads), blocks[0])
}

func (l *cppLowering) lambda(c concrete) *Node {
	at, signature, body := c.span(), c.field("declarator"), c.field("body")
	headEnd := at.end
	if signature.exists() {
		headEnd = signature.span().start
	} else if body.exists() {
		headEnd = body.span().start
	}
	var captures []*Node
	for kid := range c.field("captures").kids() {
		captures = append(captures, l.capture(kid))
	}
	lambda := l.node(Lambda, "", at, l.attributes(c, at.start, headEnd), l.list(captures), l.parameters(signature),
		l.scope(body, false))
	lambda.Flags |= qualifierFlags(signature) & Mutable
	return l.noteTrailingType(signature, lambda)
}

func (l *cppLowering) capture(c concrete) *Node {
	var value *Node
	head := c
	switch c.kind() {
	case "assignment_expression":
		head, value = c.field("left"), l.expression(c.field("right"))
	case "compound_literal_expression":
		head, value = c.field("type"), l.expression(c.field("value").first())
	}
	text := strings.Join(strings.Fields(head.text()), "")
	name, byReference := strings.CutPrefix(text, "&")
	if name == "" {
		name = text
	}
	n := l.node(Capture, name, c.span(), value)
	if byReference {
		n.Flags |= Reference
	}
	return n
}
