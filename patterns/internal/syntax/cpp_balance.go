package syntax

import (
	"slices"
	"sort"
	"strings"
)

// reconcileBranches removes #if 0 code, and deals with an #if whose branches each open or close brackets: kept
// together, they would not balance. The first stays as it is; a later one has its braces closed, or is dropped.
func (t *cppText) reconcileBranches() {
	branches := t.tree.Branches
	unbalanced := map[int]bool{}
	var closers []token
	droppedTo := 0
	for i, branch := range branches {
		at := span{branch.Start, branch.End}
		if at.start < droppedTo {
			continue
		}
		switch {
		case branch.Condition == "0":
			t.tree.addInert(at)
		case !unbalanced[branch.Group]:
			unbalanced[branch.Group] = hasAlternative(branches, i) && t.depthOf(i) != 0
			continue
		default:
			inside := t.tokensIn(at)
			if count, ok := t.closeBraces(inside, at.end); ok {
				for offset := at.end; offset < at.end+count; offset++ {
					closers = append(closers, token{symbolToken, "}", span{offset, offset + 1}})
				}
				continue
			}
			if slices.ContainsFunc(inside, func(tok token) bool { return tok.kind != symbolToken }) {
				t.unparsed(span{inside[0].start, inside[len(inside)-1].end})
			}
		}
		t.drop(at)
		droppedTo = at.end
	}
	if droppedTo > 0 || len(closers) > 0 {
		t.tokens = append(slices.DeleteFunc(t.tokens, func(tok token) bool { return tok.kind == endToken }), closers...)
		slices.SortFunc(t.tokens, func(a, b token) int { return a.start - b.start })
		t.directives = slices.DeleteFunc(t.directives, func(d *Node) bool { return d.Kind == Empty })
	}
}

func (t *cppText) drop(at span) {
	t.blank(at)
	inside := t.tokensIn(at)
	for i := range inside {
		inside[i].kind = endToken
	}
	first := sort.Search(len(t.directives), func(i int) bool { return t.directives[i].Start >= at.start })
	for ; first < len(t.directives) && t.directives[first].Start < at.end; first++ {
		t.directives[first].Kind = Empty
	}
}

// closeBraces closes the braces that a branch leaves open, in the room of the preprocessor line that ends it.
// It fails for a branch with other unpaired brackets.
func (t *cppText) closeBraces(inside []token, end int) (int, bool) {
	var open []string
	for _, tok := range inside {
		switch last := len(open) - 1; tok.text {
		case "(", "{":
			open = append(open, tok.text)
		case ")", "}":
			if last < 0 {
				return 0, false
			}
			open = open[:last]
		}
	}
	if slices.Contains(open, "(") || len(open) > len("#else") || end+len(open) > len(t.text) {
		return 0, false
	}
	copy(t.text[end:], strings.Repeat("}", len(open)))
	return len(open), true
}

// depthOf returns how many more brackets a branch opens than it closes. Of an #if inside it, one branch counts.
func (t *cppText) depthOf(index int) int {
	branches := t.tree.Branches
	depth, from := 0, branches[index].Start
	for i := index + 1; i < len(branches) && branches[i].Start < branches[index].End; i++ {
		if inner := branches[i]; inner.Group != i && inner.Start >= from {
			depth += bracketDepth(t.tokensIn(span{from, inner.Start}))
			from = inner.End
		}
	}
	return depth + bracketDepth(t.tokensIn(span{from, max(from, branches[index].End)}))
}

func hasAlternative(branches []Branch, i int) bool {
	next := sort.Search(len(branches), func(j int) bool { return branches[j].Start > branches[i].End })
	return next < len(branches) && branches[next].Group == branches[i].Group
}

func (t *cppText) tokensIn(at span) []token {
	find := func(offset int) int {
		return sort.Search(len(t.tokens), func(i int) bool { return t.tokens[i].start >= offset })
	}
	return t.tokens[find(at.start):find(at.end)]
}

func bracketDepth(tokens []token) int {
	depth := 0
	for _, tok := range tokens {
		switch tok.text {
		case "(", "{":
			depth++
		case ")", "}":
			depth--
		}
	}
	return depth
}

var closerOf = map[string]string{"(": ")", "[": "]", "{": "}"}

// fragmentOpener stands in for the lost opening of a block. It is an if, because an else may follow.
const fragmentOpener = "if(1){"

// balance pairs the brackets, and returns what must go before and after a fragment to complete it.
func (t *cppText) balance() (prefix, suffix string, err error) {
	t.partner = make([]int, len(t.tokens))
	var open []int
	unopened, angles, opener, statements := 0, 0, "", false
	for i, tok := range t.tokens {
		t.partner[i] = -1
		switch tok.text {
		case "(", "[", "{":
			if open = append(open, i); len(open) > MaxDepth {
				return "", "", errTooDeep
			}
		case "<":
			if t.isName(i-1) && t.isName(i+1) && t.at(i+2).text == "<" { // a<b<, which only templates write
				if angles++; angles > MaxDepth {
					return "", "", errTooDeep
				}
			}
		case ">":
			angles = max(angles-1, 0)
		case ";":
			angles = 0
			statements = statements || len(open) == 0
		case ")", "]", "}":
			top := len(open) - 1
			for tok.text == "}" && top >= 0 && t.tokens[open[top]].text != "{" {
				top--
			}
			switch {
			case top >= 0 && closerOf[t.tokens[open[top]].text] == tok.text:
				t.partner[i], t.partner[open[top]] = open[top], i
				open = open[:top]
			case tok.text == "}":
				unopened++
			case tok.text == ")" && len(open) == 0 && !statements && unopened == 0 && opener == "":
				opener = t.listOpener(i)
			default:
				t.blank(tok.span)
			}
		}
	}
	var closers strings.Builder
	for _, i := range slices.Backward(open) {
		if t.tokens[i].text == "{" {
			closers.WriteByte(';')
		}
		if closers.WriteString(closerOf[t.tokens[i].text]); t.spells(i-1, "do", "{") {
			closers.WriteString("while(0);")
		}
	}
	if len(open) > 0 || t.at(len(t.tokens)-1).text != ";" { // the grammar allows one spare semicolon, and not two
		closers.WriteByte(';')
	}
	return strings.Repeat(fragmentOpener, unopened) + opener, "\n" + closers.String(), nil
}

// listOpener stands in for the lost start of the parameters, condition or arguments that end at a bracket.
func (t *cppText) listOpener(closer int) string {
	if next := t.at(closer + 1).text; next != "{" && !opensCode[next] {
		return "_("
	}
	if t.isName(closer-1) && (t.isName(closer-2) || strings.Contains("*&>", t.at(closer-2).text)) {
		return "void _("
	}
	return "if("
}

// spliceUnbalanced dissolves a splice macro whose arguments open or close blocks, as in TERMS(}, }, }):
// its own brackets could not be paired.
func (t *cppText) spliceUnbalanced(macros Macros) {
	dissolved := false
	for i, tok := range t.tokens {
		if tok.kind != wordToken || t.at(i+1).text != "(" || !isUpperCase(tok.text) || macros.MacroKind(tok.text) != SpliceMacro {
			continue
		}
		own, parens, braces := []int{i, i + 1}, 1, 0
		for j := i + 2; j < min(len(t.tokens), i+maxLookahead) && parens > 0; j++ {
			text := t.tokens[j].text
			parens += strings.Count(text[:1], "(") - strings.Count(text[:1], ")")
			braces += strings.Count(text[:1], "{") - strings.Count(text[:1], "}")
			if parens == 0 || parens == 1 && text == "," {
				own = append(own, j)
			}
		}
		if parens > 0 || braces == 0 {
			continue
		}
		for _, j := range own {
			t.blank(t.tokens[j].span)
			t.tokens[j].kind, dissolved = endToken, true
		}
	}
	if dissolved {
		t.tokens = slices.DeleteFunc(t.tokens, func(tok token) bool { return tok.kind == endToken })
	}
}
