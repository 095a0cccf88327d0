package syntax

import "strings"

// abridge cuts runs of blanks and long names down to one byte. They are most of a file, the grammar's lexer is slow
// over each byte, and only their places matter to it. Its recovery from errors then does not hang on layout either.
func abridge(text string) abridged {
	out := abridged{make([]byte, 0, len(text)/2), make([]uint32, 0, len(text)/2)}
	keep := func(c byte, origin int) {
		out.text, out.origins = append(out.text, c), append(out.origins, uint32(origin))
	}
	for i := 0; i < len(text); {
		end := i + 1
		switch c := text[i]; {
		case isSpace(c):
			for ; end < len(text) && isSpace(text[end]); end++ {
				if text[end] == '\n' {
					c = '\n'
				}
			}
			keep(c, i)
		case isWordByte(c):
			for end < len(text) && isWordByte(text[end]) {
				end++
			}
			if isPlainName(text, span{i, end}) {
				keep('x', i)
				break
			}
			for j := i; j < end; j++ {
				keep(text[j], j)
			}
		default:
			keep(c, i)
		}
		i = end
	}
	out.origins = append(out.origins, uint32(len(text)))
	return out
}

// shortWordBytes covers the words that the grammar knows by a pattern and not by name, like "double" and "FALSE".
const shortWordBytes = 6

// isPlainName is false for a word that the grammar may know, or that may be a part of a number, an escape or the
// delimiter of a raw string.
func isPlainName(text string, at span) bool {
	word := text[at.start:at.end]
	if len(word) <= shortWordBytes || !isLetter(word[0]) || strings.HasSuffix(word, "_t") {
		return false
	}
	before, after := text[max(at.start-2, 0):at.start], text[at.end:]
	isInNumber := len(before) == 2 && before[1] == '.' && isDigit(before[0])
	return !isInNumber && !hasAnySuffix(before, `\`, `"`, "'") && !strings.HasPrefix(after, `"`) && !cppGrammar().isSymbol[word]
}
