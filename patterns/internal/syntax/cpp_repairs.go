package syntax

import "strings"

// Repairs of standard C++ that tree-sitter's grammar rejects or misreads.

// repair looks at the token at i, which no macro accounts for.
func (m *masker) repair(i int) {
	switch tok := m.tokens[i]; tok.text {
	case "public", "private", "protected":
		if m.at(i+1).text == ":" && m.at(i+2).text != ":" {
			m.blank(m.through(i, i+1))
		}
	case "typename": // unknown to the grammar in expressions, and needed nowhere before a qualified name
		if m.afterTypeName(i+1) > i+2 {
			m.blank(tok.span)
		}
	case "operator":
		m.operatorName(i)
	case "decltype":
		if end := m.closer(i); end > 0 && m.inCode(i) && m.at(i-1).text != ">" && (m.at(end+1).text == "(" || m.at(end+1).text == "{") {
			m.rename(m.through(i, end))
		}
	case "new": // new T*[n]
		if stars := m.afterTypeName(i + 1); m.at(stars).text == "*" && m.at(m.afterIndirection(stars)).text == "[" {
			m.blank(m.through(stars, m.afterIndirection(stars)-1))
		}
		if m.at(i-1).text == "(" && m.at(i+1).text == ")" { // a part of a name that a macro makes
			m.rename(tok.span)
		}
	case "delete":
		m.deletedInBrackets(i)
	case "using":
		m.furtherUsings(i)
	case "_Complex":
		if primitiveWords[m.at(i-1).text] {
			m.rename(m.through(i-1, i))
		}
	case "~": // A<T>::~A<T>()
		if end := m.angleCloser(i + 2); end > 0 && m.at(i-1).text == ":" && m.spells(end+1, "(", ")") {
			m.blank(m.through(i+2, end))
		}
	case "throw":
		if m.spells(i+1, "(", ")") {
			m.blank(m.through(i, i+2))
		}
	case "friend": // the grammar wants it first, and knows few kinds of friend
		if next := m.at(i + 1).text; next == "class" || next == "struct" {
			m.blankStatement(i)
		} else if specifierWords[m.at(i-1).text] || specifierWords[next] {
			m.blank(tok.span)
		}
	case "static_assert":
		if end := m.closer(i); end > i+2 && !m.keepsAssertions { // its condition is the hardest C++ of a file, and says nothing
			m.tree.addInert(m.through(i, end))
			m.blank(m.through(i+2, end-1))
			m.text[m.tokens[i+1].end] = '1'
		}
	case "extern":
		if m.at(i+1).text == "template" {
			m.blankStatement(i)
		}
	case "template":
		if m.isName(i+1) && m.at(i+2).text == "(" { // a.template f(x)
			m.blank(tok.span)
		}
		m.templateHead(i)
	case "asm", "__asm", "__asm__":
		m.assembly(i)
	case "__attribute__", "__declspec", "__builtin_align__": // the grammar allows them in too few places
		if end := m.closer(i); end > 0 {
			m.blank(m.through(i, end))
		}
	case "long", "short", "unsigned":
		m.functionalCast(i)
	case "*": // a->*b is read as a->b
		if m.isName(i+1) && (m.at(i-1).text == "." && m.at(i-2).text != "." || m.spells(i-2, "-", ">")) {
			m.blank(tok.span)
		}
		if m.spells(i-2, ":", ":") && m.isName(i-3) && m.at(i-4).text != ":" { // C::*p is read as a plain pointer
			m.blank(m.through(i-3, i-1))
		}
		m.valueInBrackets(i)
	case "&":
		m.valueInBrackets(i)
	case "(":
		m.pointerToArray(i)
		m.bracketedOperand(i)
	case "[":
		if m.at(i+1).text == "[" && m.partner[i+1] > 0 && m.partner[i] == m.partner[i+1]+1 { // [[nodiscard]]
			m.blank(m.through(i, m.partner[i]))
		}
		m.calledElement(i)
	case "=":
		m.equals(i)
	case "<":
		m.comparison(i)
		m.tagArguments(i)
	case ">":
		m.atLeast(i)
	}
}

// deletedInBrackets keeps delete[] (T*)p and delete[] (p) from reading as lambdas.
func (m *masker) deletedInBrackets(i int) {
	if end := m.closer(i + 2); end > 0 && m.spells(i+1, "[", "]") {
		if m.isName(end + 1) {
			m.blank(m.through(i+3, end))
		} else {
			m.blank(m.tokens[i+3].span)
			m.blank(m.tokens[end].span)
		}
	}
}

// furtherUsings keeps only the first name of "using a::f, a::g;".
func (m *masker) furtherUsings(i int) {
	comma := m.afterTypeName(i + 1)
	end := comma
	for m.at(end).text == "," && end < i+maxLookahead {
		end = m.afterTypeName(end + 1)
	}
	if end > comma && m.at(end).text == ";" {
		m.blank(m.through(comma, end-1))
	}
}

// functionalCast handles long(i), which the grammar reads only for types like int.
func (m *masker) functionalCast(i int) {
	isOperand := m.at(i-1).text == "return" || m.at(i-1).kind == symbolToken && !strings.Contains(";}", m.at(i-1).text)
	if end := m.closer(i); end > 0 && isOperand && m.at(end+1).text != "(" && m.at(end+1).text != "[" {
		m.rename(m.tokens[i].span)
	}
}

// valueInBrackets gives "T& r(a->b);" and "T* p(q + 1);" braces, since the grammar takes the brackets for parameters.
func (m *masker) valueInBrackets(i int) {
	end := m.closer(i + 1)
	if !m.inCode(i) || !m.isName(i+1) || end <= i+3 || m.at(end+1).text != ";" || m.classes[m.enclosing()] {
		return
	}
	first := i
	for first > max(0, i-maxLookahead) && !strings.Contains(";{}", m.at(first-1).text) {
		first--
	}
	for specifierWords[m.at(first).text] || primitiveWords[m.at(first).text] && primitiveWords[m.at(first+1).text] {
		first++
	}
	if after := m.afterTypeName(first); after > first && m.afterIndirection(after) == i+1 &&
		!statementWords[m.at(first).text] {
		m.overwrite(m.tokens[i+2].span, "{")
		m.overwrite(m.tokens[end].span, "}")
	}
}

// blankStatement empties what runs from i up to a semicolon, except after a template head, which needs it.
func (m *masker) blankStatement(i int) {
	for j := i; j < min(len(m.tokens), i+maxLookahead) && m.templateEnd != i-1; j++ {
		if m.tokens[j].text == ";" {
			m.blank(m.through(i, j))
			return
		}
	}
}

// rename makes a run of tokens one identifier, whose spelling lowering takes from the source.
func (m *masker) rename(at span) { m.standIn(at, '_') }

func (m *masker) standIn(at span, filler byte) {
	m.renamed[at.start] = true
	for i := at.start; i < at.end; i++ {
		m.text[i] = filler
	}
}

// operatorName handles x.operator()(i) and operator()<T>(...): the grammar knows these names in plain declarations only.
func (m *masker) operatorName(i int) {
	last := i + 1
	if m.at(last).kind != symbolToken {
		m.conversionName(i)
		return
	}
	if m.partner[last] == last+1 {
		last++
	}
	templated := last > i+1 && m.at(last+1).text == "<"
	for !templated && last < i+3 && m.at(last+1).kind == symbolToken && !strings.Contains("();,", m.at(last+1).text) {
		last++
	}
	spaced := last > i+1 && m.tokens[i+1].end < m.tokens[i+2].start // operator ( )
	if templated || spaced || m.at(last+1).text != "(" || m.inCode(i) && !m.classes[m.enclosing()] {
		m.rename(m.through(i, last))
	}
}

// conversionName handles operator const T*(), which the grammar reads only without qualifiers.
func (m *masker) conversionName(i int) {
	first := m.afterIndirection(i + 1)
	if end := m.afterIndirection(m.afterTypeName(first)); end > first && m.spells(end, "(", ")") {
		m.rename(m.through(i, end-1))
	}
}

// tagArguments drops the nested template arguments of a tag, as in f(List<A<x>, B<y>>{}, {1, 2}): with them the grammar
// has too many readings to follow.
func (m *masker) tagArguments(i int) {
	if end := m.angleCloser(i); end > 0 && m.at(end-1).text == ">" && m.spells(end+1, "{", "}", ",", "{") {
		m.blank(m.through(i, end))
	}
}

// templateHead empties the macros that stand for a template parameter, as in template <class T, ENABLE_IF(x)>.
func (m *masker) templateHead(i int) {
	m.topLevel(i+1, m.angleCloser(i+1), func(j int) {
		startsParameter := m.at(j-1).text == "," || j == i+2
		if end := m.closer(j); end > 0 && startsParameter && isUpperCase(m.tokens[j].text) {
			m.rename(m.through(j, end))
		}
	})
}

// pointerToArray turns "T (*p)[n] = x" and "T (*p)[n], (*q)[n];", which the grammar takes for expressions, into plain
// pointers' declarations.
func (m *masker) pointerToArray(i int) {
	if !m.isName(i-1) || statementWords[m.at(i-1).text] {
		return
	}
	spaced := m.at(i-1).end < m.tokens[i].start
	isType := spaced && (m.startsStatement(i-1) || primitiveWords[m.at(i-1).text]) && !m.spells(i-2, "(")
	for m.spells(i, "(", "*") && m.isName(i+2) && m.spells(i+3, ")", "[") {
		last := i + 3
		for m.at(last+1).text == "[" && m.partner[last+1] > 0 {
			last = m.partner[last+1]
		}
		next := m.at(last + 1).text
		isAssigned := next == "=" && m.at(last+2).text != "=" && (spaced || m.at(last+2).text == "(")
		if !isAssigned && (!isType || next != ";" && !m.spells(last+1, ",", "(")) {
			return
		}
		m.blank(m.tokens[i].span)
		m.blank(m.through(i+3, last))
		if i = last + 2; next != "," {
			return
		}
	}
}

// calledElement keeps a[b](i) = x from reading as a structured binding, by a number that stands in for b.
func (m *masker) calledElement(i int) {
	isArray := m.isName(i-1) && m.startsStatement(i-1) && !declarationWords[m.at(i-1).text] && !statementWords[m.at(i-1).text]
	if isArray && m.isName(i+1) && m.spells(i+2, "]", "(") {
		m.standIn(m.tokens[i+1].span, '1')
	}
}

var nullWords = WordSet("nullptr 0 NULL")

func (m *masker) equals(i int) {
	before, value, after := m.at(i-1), m.at(i+1), m.at(i+2).text
	switch {
	case before.text == ")" && value.text == "0" && after == ";": // a(i) = 0; is no pure virtual function
		m.text[value.start] = '1'
	case before.text == "*" && before.end < m.tokens[i].start && nullWords[value.text] && after != ";": // enable_if_t<...>* = nullptr
		m.blank(m.through(i, i+1))
	case m.classes[m.enclosing()] && m.isName(i-1) && before.text != "operator" && i > m.templateEnd:
		m.earlierFieldValue(i)
	}
}

// earlierFieldValue drops the value of a in "int a = 0, b = 0;", since the grammar lets only a last field have one.
func (m *masker) earlierFieldValue(i int) {
	for j := i + 1; j < min(len(m.tokens), i+maxLookahead); j = max(j, m.partner[j], m.angleCloser(j)) + 1 {
		switch m.tokens[j].text {
		case ";", "}":
			return
		case ",":
			m.blank(m.through(i, j-1))
			return
		}
	}
}

// cutTemplateHead blanks the tail of a template head that a paste starts in.
func (m *masker) cutTemplateHead() {
	for i := 0; i < min(len(m.tokens), maxLookahead); i = max(i, m.angleCloser(i)) + 1 {
		switch tok := m.tokens[i]; {
		case tok.text == ">" && m.at(i-1).text != "-" && m.endsLine(i) && m.isName(i+1):
			m.blank(m.through(0, i))
			return
		case tok.kind == symbolToken && strings.Contains("(){};[", tok.text):
			return
		}
	}
}

// launch turns k<<<g, b>>>(a) into k(g, b)(a). Old formatters put spaces between the chevrons.
func (m *masker) launch(i int) {
	if !m.spells(i, "<", "<", "<") || m.at(i-1).text == "operator" {
		return
	}
	for j := i + 3; j < len(m.tokens) && m.tokens[j].text != ";" && !m.spells(j, "<", "<", "<"); j = max(j, m.partner[j]) + 1 {
		if m.spells(j, ">", ">", ">") && m.at(j+3).text != ">" {
			m.launches[m.tokens[i].start] = true
			m.overwrite(m.through(i, i+2), "(")
			m.overwrite(m.through(j, j+2), ")")
			m.partner[i] = j + 2
			return
		}
	}
}
