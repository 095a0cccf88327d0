package syntax

import "strings"

// Questions that the pre-pass asks of the tokens. Each looks a bounded distance, so that the pass stays linear.

const maxLookahead = 200

var (
	primitiveWords = WordSet("void int float double bool char long short unsigned signed")
	specifierWords = WordSet("const volatile static inline constexpr extern typename mutable")
	// operatorWords may follow a value, and so are no names.
	operatorWords = WordSet("and or xor not_eq bitand bitor final override noexcept requires else")
)

func (t *cppText) at(i int) token {
	if i < 0 || i >= len(t.tokens) {
		return token{}
	}
	return t.tokens[i]
}

// spells reports whether the tokens from i on have these texts.
func (t *cppText) spells(i int, texts ...string) bool {
	for offset, text := range texts {
		if t.at(i+offset).text != text {
			return false
		}
	}
	return true
}

func (t *cppText) isName(i int) bool {
	return t.at(i).kind == wordToken && !operatorWords[t.at(i).text]
}

// through returns the bytes from one token to another.
func (t *cppText) through(first, last int) span {
	return span{t.tokens[first].start, t.tokens[last].end}
}

func (t *cppText) endsLine(i int) bool {
	return i+1 == len(t.tokens) || strings.Contains(t.tree.Source[t.tokens[i].end:t.tokens[i+1].start], "\n")
}

// closer returns the index of the ")" of an argument list that follows token i, or -1.
func (t *cppText) closer(i int) int {
	if t.at(i+1).text != "(" {
		return -1
	}
	return t.partner[i+1]
}

// angleCloser returns the index of the ">" that would end template arguments opened at i, or -1.
func (t *cppText) angleCloser(i int) int {
	if t.at(i).text != "<" {
		return -1
	}
	depth := 0
	for j, steps := i, 0; j < len(t.tokens) && steps < maxLookahead; j, steps = max(j, t.partner[j])+1, steps+1 {
		switch t.tokens[j].text {
		case "<":
			depth++
		case ">":
			if t.at(j-1).text == "-" {
				continue
			}
			if depth--; depth == 0 {
				return j
			}
		case ";", ")", "]", "}":
			return -1
		}
	}
	return -1
}

// topLevel calls visit on the tokens between two indices that lie in no inner bracket or template arguments.
func (t *cppText) topLevel(open, end int, visit func(i int)) {
	for i := open + 1; i < end; i = max(i, t.partner[i]) + 1 {
		visit(i)
		if t.at(i-1).kind == wordToken && t.partner[i] < 0 {
			if angle := t.angleCloser(i); angle > 0 && (t.at(angle+1).kind == symbolToken || t.at(i-1).end == t.at(i).start) {
				i = angle
			}
		}
	}
}

// afterTypeName returns the index after a qualified name with its template arguments, or i if none starts there.
func (t *cppText) afterTypeName(i int) int {
	j := i
	if t.spells(j, ":", ":") {
		j += 2
	}
	for steps := 0; t.isName(j) && steps < maxLookahead; steps++ {
		j = max(j, t.angleCloser(j+1)) + 1
		if !t.spells(j, ":", ":") {
			return j
		}
		if j += 2; t.at(j).text == "template" {
			j++
		}
	}
	return i
}

// afterIndirection returns the index after a run of *, & and const.
func (t *cppText) afterIndirection(i int) int {
	for limit := i + maxLookahead; i < limit; i++ {
		if text := t.at(i).text; text != "*" && text != "&" && text != "const" {
			break
		}
	}
	return i
}

func (t *cppText) startsStatement(i int) bool {
	switch t.at(i - 1).text {
	case "", ";", "{", "}", ")", "else":
		return true
	case ":": // a label
		return t.at(i-2).text != ":" && (t.at(i-2).text == "default" || t.at(i-3).text == "case" || accessWords[t.at(i-2).text])
	}
	return false
}

// afterCaptures reports whether token i stands between a lambda's captures and its parameters.
func (t *cppText) afterCaptures(i int) bool {
	if t.at(i-1).text != "]" || t.at(i-2).text == "]" || t.at(i-2).kind == numberToken {
		return false
	}
	return t.at(i+1).text == "(" || t.at(i+1).text == "{" || t.at(i+1).kind == wordToken
}

func (t *cppText) followsCaptures(i int) bool {
	for limit := i - maxLookahead; i > limit && t.at(i-1).kind == wordToken; {
		i--
	}
	return t.at(i-1).text == "]" && t.at(i-2).text != "]"
}

// opensClass reports whether the brace at i starts the body of a class.
func (t *cppText) opensClass(i int) bool {
	for j := i - 1; j >= 0 && j > i-maxLookahead; j-- {
		switch t.tokens[j].text {
		case "struct", "class", "union":
			return t.at(j-1).text != "enum"
		case ";", "{", "}", ")", "=":
			return false
		}
	}
	return false
}

func isUpperCase(name string) bool {
	return len(name) > 1 && name[0] != '$' && !strings.ContainsFunc(name, func(r rune) bool { return 'a' <= r && r <= 'z' })
}
