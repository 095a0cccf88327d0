package facts

import (
	"slices"
	"unicode"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// NamedLike reports whether a word of a variable's, member's or accessor's name has one of the roles.
func (f *File) NamedLike(n *Node, roles ...vocab.Role) bool {
	for n = Uncast(n); n.Is(syntax.Call, syntax.Index); {
		n = n.Kid(0)
	}
	return n.Is(syntax.Name, syntax.Member, syntax.Var) && f.hasWordLike(n.Text, roles...)
}

func (f *File) hasWordLike(name string, roles ...vocab.Role) bool {
	return slices.ContainsFunc(nameWords(syntax.BaseName(name)), func(word string) bool { return f.Lookup("~" + word).Has(roles...) })
}

// nameWords splits rowStride_2 into "row" and "stride".
func nameWords(name string) []string {
	var words []string
	var word []rune
	previous := '_'
	for _, r := range name + "_" {
		if len(word) > 0 && (!unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(previous)) {
			words, word = append(words, string(word)), word[:0]
		}
		if previous = r; unicode.IsLetter(r) {
			word = append(word, unicode.ToLower(r))
		}
	}
	return words
}

// namedLike reports whether a name has one of the roles, or is what the vocabulary says that such things are called.
func (f *File) namedLike(name string, roles ...vocab.Role) bool {
	return name != "" && (f.Lookup(name).Has(roles...) || f.Lookup("$"+syntax.BaseName(name)).Has(roles...))
}
