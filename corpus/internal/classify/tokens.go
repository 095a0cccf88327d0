package classify

import (
	"slices"
	"strings"

	"kb/internal/lexical"
	"kb/patterns"
)

// tokenise returns the tokens of the lines [first, end), without comments and strings. See cues.yaml for their form.
func tokenise(lines []string, first, end int, language patterns.Language) []string {
	return scanLines(lines, first, end, language).tokens
}

func scanLines(lines []string, first, end int, language patterns.Language) tokeniser {
	start := first
	for start > 0 && start < len(lines) && first-start < maxContinuations && continues(lines[start-1], language) {
		start-- // a directive's clause may have begun on an earlier line
	}
	t := tokeniser{language: language}
	for i := start; i < end; i++ {
		if i == first {
			t.tokens, t.comments = nil, nil
		}
		t.line(lines[i])
	}
	if first == end {
		return tokeniser{}
	}
	return t
}

const maxContinuations = 30

func continues(line string, language patterns.Language) bool {
	line = strings.TrimSpace(line)
	return strings.HasSuffix(line, `\`) || language == patterns.Fortran && strings.HasSuffix(line, "&")
}

type tokeniser struct {
	language         patterns.Language
	tokens, comments []string
	// directive is set inside one, and clause is the clause whose brackets are open to this depth.
	directive, continued bool
	clause               string
	depth                int
	inComment, inImport  bool
}

var sentinels = []string{"!$acc", "!$omp", "!$cuf", "c$acc", "c$omp", "#pragma acc", "#pragma omp"}

func (t *tokeniser) line(line string) {
	text := strings.TrimSpace(line)
	if !t.continued {
		t.directive, t.depth, t.inImport = false, 0, isImport(text, t.language)
	}
	t.continued = continues(text, t.language)
	for _, sentinel := range sentinels {
		if len(text) >= len(sentinel) && strings.EqualFold(text[:len(sentinel)], sentinel) {
			t.directive, text = true, text[len(sentinel):]
		}
	}
	switch {
	case strings.EqualFold(text, "!$gpu"):
		t.tokens = append(t.tokens, "$gpu")
	case t.inImport, t.language.HasBraces() && (text == "*" || strings.HasPrefix(text, "* ")):
	default:
		t.scan(text)
	}
}

// isImport finds a line that only makes names known. It uses none of them.
func isImport(line string, language patterns.Language) bool {
	if language == patterns.Fortran && len(line) > 4 && strings.EqualFold(line[:4], "use ") {
		return true
	}
	return strings.HasPrefix(line, "#include") ||
		language == patterns.Python && (strings.HasPrefix(line, "import ") || strings.HasPrefix(line, "from "))
}

var operators = []string{"<<<", "[&]", "[=]", "+=", "-=", "++", "<=", ">=", "==", "!=", "->", "::"}

func (t *tokeniser) scan(text string) {
	rules := lexical.Of(t.language)
	if t.inComment {
		text = "/* " + text
	}
	for i := 0; i < len(text); {
		rest := text[i:]
		switch c, end := text[i], rules.CommentEnd(text, i); {
		case end > 0:
			t.comments = append(t.comments, text[i:end])
			i, t.inComment = end, strings.HasPrefix(rest, "/*") && !strings.HasSuffix(text[i:end], "*/")
		case c == '"':
			i = rules.LiteralAt(text, i).After
		case isWordByte(c):
			i += t.word(text, i)
		default:
			i += t.punctuation(rest)
		}
	}
}

func isWordByte(c byte) bool {
	return c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
}

// word takes the name at text[start:]. Its roles follow it. A qualified name gives two tokens: "copy" and "gpu::copy".
func (t *tokeniser) word(text string, start int) int {
	end := wordEnd(text, start)
	word := strings.ToLower(text[start:end])
	switch {
	case t.directive && t.depth == 0:
		t.clause = "$" + word
		t.tokens = append(t.tokens, t.clause)
	case t.directive:
		t.tokens = append(t.tokens, t.clause+":"+word)
	default:
		t.tokens = append(t.tokens, word)
		name := nameAt(text, start, end, t.language)
		isField := start > 0 && text[start-1] == '.' && !strings.HasPrefix(text[end:], "(") // x.device is not device(x)
		if word[0] > '9' && !isField {
			t.tokens = append(t.tokens, meaningOf(t.language, name).roles...)
		}
		qualifier := strings.TrimSuffix(text[:start], "::")
		if t.language == patterns.Python {
			qualifier = strings.TrimSuffix(text[:start], ".")
		}
		if from := wordStart(text, len(qualifier)); from < len(qualifier) {
			t.tokens = append(t.tokens, strings.ToLower(text[from:end]))
		}
	}
	return end - start
}

func (t *tokeniser) punctuation(text string) int {
	token := text[:1]
	if at := slices.IndexFunc(operators, func(operator string) bool { return strings.HasPrefix(text, operator) }); at >= 0 {
		token = operators[at]
	}
	switch {
	case token == "(":
		t.depth++
	case token == ")":
		t.depth = max(0, t.depth-1)
	case token == "::" || token[0] <= ' ' || strings.Contains(`,;{}[]\.`, token):
	case token == "&" && t.language == patterns.Fortran:
	case t.directive && t.depth > 0:
		t.tokens = append(t.tokens, t.clause+":"+token)
	default:
		t.tokens = append(t.tokens, token)
	}
	return len(token)
}

// count returns the number of tokens that stand in the code.
func count(tokens []string) int {
	n := 0
	for _, token := range tokens {
		if !isRole(token) {
			n++
		}
	}
	return n
}

// surplus returns the tokens that stand in a more often than in b.
func surplus(a, b []string) []string {
	counts := make(map[string]int, len(b))
	for _, token := range b {
		counts[token]++
	}
	var more []string
	for _, token := range a {
		if counts[token]--; counts[token] < 0 {
			more = append(more, token)
		}
	}
	return more
}
