package syntax

import (
	"slices"
	"strings"
)

// unknownMacro judges an upper-case name by where it stands.
func (m *masker) unknownMacro(i int) {
	end := m.closer(i)
	switch {
	case m.isUnknownQualifier(i):
		m.qualifier(i)
	case len(m.tokens[i].text) < 3:
	case end < 0:
		if m.standsAlone(i) {
			m.terminate(i)
		} else if m.classes[m.enclosing()] && m.startsStatement(i) && m.at(i+1).text == ";" {
			m.blank(m.through(i, i+1))
		}
	case m.isResultType(i):
		m.rename(m.through(i, end))
	case m.at(i-1).text == ">" && m.templateEnd == i-1 && m.at(end+1).kind == wordToken: // template <int N> KERNEL(N) void
		m.qualifier(i)
	case !m.startsStatement(i):
		m.typeArguments(i)
	case m.firstStatementArgument(i) > 0:
		m.statementMacro(i)
	case m.at(end+1).text == "{":
		if m.inCode(i) || m.enclosing() < 0 && namesLoop(m.tokens[i].text) {
			m.block(i)
		} else if slices.ContainsFunc(m.tokens[i:end], func(t token) bool { return t.kind == stringToken }) {
			m.blank(m.through(i+2, end-1)) // TEST_CASE("name") {...} defines a function
		}
	case m.at(i-1).text == ")" && m.at(end+1).text == "for": // an unrolling hint in an unbraced body
		m.blank(m.through(i, end))
	default:
		m.typeArguments(i)
		if after := m.at(end + 1); after.kind == wordToken && m.endsLine(end) || after.text == "}" {
			m.terminate(end)
		}
	}
}

// isResultType is true for the macro in static RESULT(T, n) f(T x) {.
func (m *masker) isResultType(i int) bool {
	before, name := m.at(i-1), m.closer(i)+1
	startsDeclaration := specifierWords[before.text] || before.text == ">" && m.templateEnd == i-1 ||
		before.kind == wordToken && m.kindOf(before.text) == QualifierMacro
	return startsDeclaration && !m.inCode(i) && m.isName(name) && !isUpperCase(m.at(name).text) && !declarationWords[m.at(name).text] &&
		(m.at(name+1).text == "(" || m.at(name).text == "operator")
}

// namesLoop tells a loop macro in a paste of bare statements from TEST(a, b) {...} at the top of a file.
func namesLoop(name string) bool {
	return strings.Contains(name, "FOR") || strings.Contains(name, "LOOP")
}

func (m *masker) isUnknownQualifier(i int) bool {
	before, next := m.at(i-1).text, m.at(i+1).text
	switch {
	case m.afterCaptures(i), declarationWords[next], statementWords[next], m.precedesDeclaration(i), m.precedesSpecialMember(i),
		m.trailsLambdaHead(i), m.isCallingConvention(i):
		return true
	case before == "namespace" || before == "class" || before == "struct": // class EXPORT Name {
		return m.isName(i+1) && (m.at(i+2).text == "{" || m.at(i+2).text == ":" || m.at(i+2).text == "final")
	}
	followsType := primitiveWords[before] || before == "*" || before == "&"
	return followsType && m.isName(i+1) && next != "const" || !m.inCode(i) && m.trailsSignature(i)
}

// isCallingConvention is true for the macro in status_t CALL f(int).
func (m *masker) isCallingConvention(i int) bool {
	result := m.at(i - 1).text
	followsType := m.isName(i-1) && isLetter(result[0]) && !isUpperCase(result) && !declarationWords[result] &&
		!specifierWords[result] && m.kindOf(result) == NotMacro
	return followsType && !m.inCode(i) && m.isName(i+1) && m.at(i+2).text == "(" && len(result) > 1 &&
		!m.endsLine(i-1) && m.at(i+1).text != "operator"
}

// precedesSpecialMember is true before a constructor, destructor or conversion, which have no result type.
func (m *masker) precedesSpecialMember(i int) bool {
	next := m.at(i + 1).text
	if next == "operator" {
		return m.at(i+2).kind == wordToken && m.at(i+2).text != "new" && m.at(i+2).text != "delete"
	}
	if !m.classes[m.enclosing()] || next == "~" {
		return m.classes[m.enclosing()]
	}
	for j := m.enclosing() - 1; j > m.enclosing()-maxLookahead && m.at(i+2).text == "("; j-- {
		if text := m.at(j).text; text == "class" || text == "struct" {
			return m.at(j+1).text == next || m.at(j+2).text == next
		}
	}
	return false
}

// trailsLambdaHead is true for the macro in [=](int i) BOUNDS(64) {.
func (m *masker) trailsLambdaHead(i int) bool {
	return m.at(i-1).text == ")" && m.partner[i-1] > 0 && m.followsCaptures(m.partner[i-1]) && m.at(max(i, m.closer(i))+1).text == "{"
}

// precedesDeclaration reports whether a type and a name follow the word at i, which then can be neither.
func (m *masker) precedesDeclaration(i int) bool {
	j := i + 1
	for j < i+maxLookahead && m.at(j).kind == wordToken && (specifierWords[m.at(j).text] || m.kindOf(m.at(j).text) == QualifierMacro) {
		if strings.HasPrefix(m.at(j).text, "__") {
			j = max(j, m.closer(j))
		}
		j++
	}
	if !m.isName(j) || m.at(j).text == "operator" {
		return false
	}
	name := m.afterIndirection(m.afterTypeName(j))
	return name > j && m.isName(name) && !strings.HasPrefix(m.at(name).text, "__attribute")
}

// standsAlone recognises a statement that is one macro with no semicolon, like SYNC_THREADS on a line of its own.
func (m *masker) standsAlone(i int) bool {
	if !m.startsStatement(i) || !strings.Contains(m.tokens[i].text, "_") || !m.inCode(i) || m.at(m.enclosing()).text != "{" {
		return false
	}
	if m.at(i+1).text == "}" {
		return m.at(i-1).text != "{"
	}
	return m.endsLine(i) && (m.isName(i+1) || m.at(i+1).text == "{")
}

// terminate puts a semicolon after a token, where there is room.
func (m *masker) terminate(i int) {
	if after := m.tokens[i].end; after < len(m.text) && isSpace(m.text[after]) {
		m.text[after] = ';'
	}
}

// typeArguments turns the arguments of a macro that are types or operators into names.
func (m *masker) typeArguments(i int) {
	end := m.closer(i)
	declares := m.isName(i-1) && m.at(i-1).text != "return" || strings.Contains("*&>]:", m.at(i-1).text) && !m.startsStatement(i)
	if declares || !strings.Contains(m.tokens[i].text, "_") || m.at(end+1).text == "{" || m.at(end+1).text == ":" {
		return
	}
	first := i + 2
	argument := func(next int) {
		if next > first && m.isNoExpression(first, next-1) {
			m.rename(m.through(first, next-1))
		}
		first = next + 1
	}
	m.topLevel(i+1, end, func(j int) {
		if m.tokens[j].text != "," {
			return
		}
		if j == first || j+1 == end { // an empty argument
			m.blank(m.tokens[j].span)
		}
		argument(j)
	})
	argument(end)
}

func (m *masker) isNoExpression(first, last int) bool {
	if end := m.tokens[last]; end.kind == symbolToken {
		return strings.Contains("*&>|<=/", end.text) || first == last
	}
	start := m.tokens[first].text
	isType := primitiveWords[start] || specifierWords[start] || start == "size_t" || strings.HasSuffix(start, "_t")
	return isType && m.afterIndirection(m.afterTypeName(first)) >= last-1 && m.tokens[last].kind == wordToken
}

// firstStatementArgument returns the index of the bracket or comma before the macro's first argument that holds a
// bare semicolon, or -1.
func (m *masker) firstStatementArgument(i int) int {
	open, end := i+1, m.closer(i)
	if m.at(open+1).text == "(" && m.partner[open+1] == end-1 {
		open, end = open+1, end-1
	}
	separator, found := open, -1
	m.topLevel(open, end, func(j int) {
		if text := m.tokens[j].text; text == "," {
			separator = j
		} else if found < 0 && (text == ";" || statementWords[text]) {
			found = separator
		}
	})
	return found
}

// statementMacro turns M(a, b, x; y;) and M((x; y;)) into an if with a block.
func (m *masker) statementMacro(i int) {
	name, end, separator := m.tokens[i], m.closer(i), m.firstStatementArgument(i)
	afterComma := m.tokens[separator].text == ","
	switch {
	case afterComma && separator > i+2 && isSpace(m.text[m.tokens[separator].end]):
		m.block(i)
		copy(m.text[m.tokens[separator].start:], "){")
		m.topLevel(separator, end, func(j int) {
			if m.spells(j, ";", ",") {
				m.blank(m.tokens[j+1].span)
			}
		})
	case !afterComma && separator == i+2 && len(name.text) >= len("if(1)"):
		m.block(i)
		m.overwrite(span{name.start, m.tokens[separator].start}, "if(1)")
		m.overwrite(m.tokens[separator].span, "{")
		m.blank(m.tokens[end-1].span)
	case separator == i+1 && strings.HasSuffix(name.text, "_ON_HOST"): // lowering must see which side has the statements
		m.block(i)
		m.overwrite(span{name.start, m.tokens[separator].start}, "if(1)")
		m.overwrite(m.tokens[separator].span, "{")
	default:
		m.unwrap(i, SpliceMacro)
		return
	}
	m.overwrite(m.tokens[end].span, "}")
}
