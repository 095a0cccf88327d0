package syntax

import "strings"

// constructWords may stand in a directive's name; any other word starts its clauses.
var constructWords = map[string]map[string]bool{
	"acc": WordSet("end parallel kernels serial loop data enter exit update host_data atomic declare"),
	"omp": WordSet(`end begin target teams distribute parallel do for simd loop data enter exit update declare atomic
		critical single master masked barrier taskwait task taskloop workshare workdistribute scope
		sections section requires`),
	"cuf": WordSet("kernel do"),
	"gpu": {},
}

// parseDirective reads the tokens after "#pragma" or "!$". It returns nil for a sentinel that kb does not know.
func parseDirective(b *builder, tokens []token, at span, fortran bool) *Node {
	if len(tokens) == 0 || constructWords[tokens[0].text] == nil {
		return nil
	}
	p := &parser{builder: b, tokens: splitJoinedWords(tokens), fortran: fortran}
	name := []string{p.take().text}
	var clauses []*Node
	for p.peek().kind == wordToken {
		word, previous := p.peek().text, name[len(name)-1]
		if len(name) > 1 && (!constructWords[name[0]][word] || previous == "atomic") {
			break
		}
		name = append(name, word)
		if p.peekAt(1).text == "(" { // wait(1), routine(f): the construct's own arguments
			break
		}
		p.next++
	}
	for !p.done() {
		if !p.accept(",") {
			clauses = append(clauses, p.clause())
		}
	}
	if p.failed {
		b.unparsed(at)
	}
	return b.node(Directive, strings.Join(name, " "), at, b.list(clauses), nil)
}

// splitJoinedWords reads "enddo" and "paralleldo", in which Fortran lets the blanks go, and OpenMP's "target_data"
// as their words.
func splitJoinedWords(tokens []token) []token {
	if len(tokens) < 2 || tokens[1].kind != wordToken {
		return tokens
	}
	known, rest := constructWords[tokens[0].text], tokens[1].text
	split := []token{tokens[0]}
	for length := len(rest); length > 0 && length <= maxJoinedWords; length-- {
		if known[rest[:length]] {
			split = append(split, token{wordToken, rest[:length], tokens[1].span})
			rest = strings.TrimPrefix(rest[length:], "_")
			length = len(rest) + 1
		}
	}
	if rest != "" || len(split) == 2 {
		return tokens
	}
	return append(split, tokens[2:]...)
}

const maxJoinedWords = len("endtargetteamsdistributeparalleldosimd")

func (p *parser) clause() *Node {
	name := p.take()
	var kids []*Node
	switch {
	case name.text == "<<<":
		kids = p.arguments(">>>")
	case name.kind != wordToken:
		p.failed = true
	case p.at("("):
		end := p.afterBrackets(p.next)
		p.next++
		if name.text != "linear" { // its list comes first
			kids = p.modifiers(end)
		}
		kids = append(kids, p.arguments(")")...)
		p.next = max(p.next, end)
	}
	return p.node(Clause, name.text, p.since(name.start), kids...)
}

// modifiers reads what stands before a colon, as in reduction(+: s) and map(always, to: a).
func (p *parser) modifiers(end int) []*Node {
	for colon := p.next; colon < end; colon++ {
		switch p.tokens[colon].text {
		case "(", "[":
			colon = p.afterBrackets(colon) - 1
		case "?":
			return nil
		case ":":
			var modifiers []*Node
			for _, t := range p.tokens[p.next:colon] {
				if t.text != "," {
					modifiers = append(modifiers, p.node(Attr, t.text, t.span))
				}
			}
			p.next = colon + 1
			return modifiers
		}
	}
	return nil
}

// reach says how much code a directive governs.
type reach uint8

const (
	standsAlone   reach = iota
	nextStatement       // a loop, or an atomic update
	region              // the next statement in C; up to its end directive in Fortran
)

func reachOf(directive *Node) reach {
	switch {
	case directive.HasWord("end", "enter", "exit", "update", "declare", "routine"):
		return standsAlone
	case directive.HasWord("loop", "do", "for", "simd", "distribute", "taskloop", "atomic"):
		return nextStatement
	case directive.HasWord("parallel", "kernels", "serial", "data", "host_data", "target", "teams",
		"critical", "single", "master", "masked", "task", "taskgroup", "workshare", "sections", "scope"):
		return region
	}
	return standsAlone
}

// govern gives a directive its body.
func govern(directive, body *Node) *Node {
	directive.Kids[1] = body
	directive.End = max(directive.End, body.End)
	return directive
}
