package syntax

import (
	"slices"
	"strings"
)

// macro is a definition that is ready to be expanded.
type macro struct {
	*Define
	// usesParameters is false for a macro that discards its arguments, like an assertion that is switched off.
	usesParameters bool
	// parameters gives each parameter's place. A variadic one is the last.
	parameters map[string]int
	variadic   bool
	body       []macroToken
}

func (m *macro) isParameter(t macroToken) bool {
	_, found := m.parameters[t.text]
	return found
}

// macroChooser picks, of the definitions that may be in force, the one of a GPU build.
type macroChooser struct {
	*macroScope
	macros map[*Define]*macro
	// namesAPI says of each definition that was asked about whether it leads to a name that the API model knows.
	namesAPI map[*Define]bool
}

func newMacroChooser(scope *macroScope) *macroChooser {
	return &macroChooser{scope, map[*Define]*macro{}, map[*Define]bool{}}
}

// choose returns the macro that a name stands for at an offset, or nil.
func (c *macroChooser) choose(name string, offset int) *macro {
	defines, settled := c.candidates(name, offset)
	if len(defines) == 0 || c.build.keeps(name) {
		return nil
	}
	best := slices.MaxFunc(defines, func(a, b *Define) int { // the first of equals
		return slices.Compare(c.merits(a, offset), c.merits(b, offset))
	})
	// A port to another platform redefines keywords and functions, which mostly are what they seem.
	isPort := !settled && best.standing == improbable && !isUpperCase(name) && !c.leadsToAPI(best, offset, 0) &&
		!slices.ContainsFunc(defines, func(d *Define) bool { return d.standing != improbable })
	isForOldCompiler := specifierWords[name] && best.Body == ""
	if isPort || isForOldCompiler || slices.ContainsFunc(defines, func(d *Define) bool { return areRivalConstants(best, d) }) {
		return nil
	}
	return c.prepared(best)
}

// merits lists what speaks for a definition, the weightiest first.
func (c *macroChooser) merits(d *Define, offset int) []int {
	m := c.prepared(d)
	return []int{int(truthOf(c.leadsToAPI(d, offset, 0))), int(truthOf(m.usesParameters)), min(len(m.body), 1),
		int(d.standing)}
}

// areRivalConstants is true for numbers between which an undecided #if chooses. The name then stays, as an unknown
// value: to pick one would turn a guess into a fact.
func areRivalConstants(a, b *Define) bool {
	isNumber := func(d *Define) bool {
		digits := strings.TrimLeft(d.Body, "(- ")
		return !d.FunctionLike && digits != "" && isDigit(digits[0])
	}
	return a.Body != b.Body && isNumber(a) && isNumber(b) && (a.standing != certain || b.standing == probable) &&
		b.standing != byDefault
}

// offloadWords mark the GPU's form of a directive, as the API's names mark that of code.
var offloadWords = WordSet("$acc acc target deviceptr is_device_ptr has_device_addr")

func (c *macroChooser) leadsToAPI(d *Define, offset, depth int) bool {
	if leads, asked := c.namesAPI[d]; asked || depth > maxMacroDepth {
		return leads
	}
	c.namesAPI[d] = false // for macros that name each other
	m := c.prepared(d)
	c.namesAPI[d] = slices.ContainsFunc(m.body, func(t macroToken) bool {
		if t.kind != wordToken || m.isParameter(t) {
			return hasAnyPrefix(t.text, `"acc `, `"omp target`)
		}
		inner, _ := c.candidates(t.text, offset)
		return offloadWords[strings.ToLower(t.text)] || c.build.keeps(t.text) && !primitiveWords[t.text] && !specifierWords[t.text] ||
			slices.ContainsFunc(inner, func(d *Define) bool { return c.leadsToAPI(d, offset, depth+1) })
	})
	return c.namesAPI[d]
}

func (c *macroChooser) prepared(d *Define) *macro {
	if m := c.macros[d]; m != nil {
		return m
	}
	m := &macro{Define: d, body: withoutAttributes(bodyTokens(d.Body, c.tree.Language))}
	if strings.TrimSpace(d.parameters) != "" {
		m.parameters = map[string]int{}
		for parameter := range strings.SplitSeq(d.parameters, ",") {
			parameter, m.variadic = strings.CutSuffix(strings.TrimSpace(parameter), "...")
			if parameter = strings.TrimSpace(parameter); parameter == "" {
				parameter = "__VA_ARGS__"
			}
			if _, repeated := m.parameters[parameter]; !repeated {
				m.parameters[parameter] = len(m.parameters)
			}
		}
	}
	isAlias := !d.FunctionLike && len(m.body) == 1 && m.body[0].kind == wordToken // it hands its arguments on
	m.usesParameters = isAlias || slices.ContainsFunc(m.body, m.isParameter)
	c.macros[d] = m
	return m
}

var attributeWords = WordSet("__attribute__ __declspec __pragma")

// withoutAttributes leaves out compilers' attributes. The tree has no place for them, and the grammar allows them
// in fewer places than compilers do.
func withoutAttributes(body []macroToken) []macroToken {
	kept := body[:0]
	for i := 0; i < len(body); i++ {
		if attributeWords[body[i].text] && i+1 < len(body) && body[i+1].text == "(" {
			i = closerAmong(body, i+1)
		} else {
			kept = append(kept, body[i])
		}
	}
	return kept
}

// closerAmong returns the index of the ")" that matches the "(" at open, or the number of tokens.
func closerAmong(tokens []macroToken, open int) int {
	depth := 0
	for i := open; i < len(tokens); i++ {
		switch tokens[i].text {
		case "(":
			depth++
		case ")":
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(tokens)
}
