// Package words turns prose, code and queries into the terms by which they find each other.
package words

import (
	"iter"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// maxWordBytes keeps encoded blobs out of the index. A commit's SHA fits.
const maxWordBytes = 64

// Word is a word of prose or a name in code, at its bytes in a text.
type Word struct {
	Start, End int
	// Parts are the stems of its parts: "atomic" and "add" for atomicAdd and for atomic_add.
	Parts []string
	// Whole is its one part, or the stem of all its parts written together.
	Whole string
	// Qualified is set after "::", and Joined is then the stem of the qualifier and the word written together,
	// which makes Atomic::Add a spelling of atomicAdd.
	Qualified bool
	Joined    string
}

func inWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// Scan yields the words of a text.
func Scan(text string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		previous, previousEnd := "", 0
		for end := 0; ; {
			skip := strings.IndexFunc(text[end:], inWord)
			if skip < 0 {
				return
			}
			start := end + skip
			end = len(text)
			if length := strings.IndexFunc(text[start:], func(r rune) bool { return !inWord(r) }); length >= 0 {
				end = start + length
			}
			if end-start > maxWordBytes {
				continue
			}
			word := analyse(text[start:end])
			if word.Start, word.End = start, end; len(word.Parts) == 0 {
				continue
			}
			if word.Qualified = previous != "" && text[previousEnd:start] == "::"; word.Qualified {
				word.Joined = analyse(previous + "_" + text[start:end]).Whole
			}
			if previous, previousEnd = text[start:end], end; !yield(word) {
				return
			}
		}
	}
}

// Most words recur, and stemming is what indexing text spends its time on.
var (
	analysed      sync.Map
	analysedCount atomic.Int32
)

// maxAnalysed bounds the cache, and holds most words that the excerpts of a large store have.
const maxAnalysed = 200_000

func analyse(text string) Word {
	if known, ok := analysed.Load(text); ok {
		return known.(Word)
	}
	text = strings.Clone(text)
	parts := split(text)
	word := Word{Whole: stem(strings.Join(parts, ""))}
	for _, part := range parts {
		word.Parts = append(word.Parts, stem(part))
	}
	if analysedCount.Add(1)%maxAnalysed == 0 {
		analysed.Clear()
	}
	analysed.Store(text, word)
	return word
}

// split parts a name at underscores and before a capital that starts a word. NaN and GPUs stay whole.
func split(name string) []string {
	var parts []string
	for piece := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '_' }) {
		runes, start := []rune(piece), 0
		for i := 1; i+1 < len(runes); i++ {
			endsPlural := i+2 == len(runes) && runes[i+1] == 's' && unicode.IsUpper(runes[i-1])
			afterLower := !unicode.IsUpper(runes[i-1])
			if unicode.IsUpper(runes[i]) && !endsPlural && (afterLower || unicode.IsLower(runes[i+1])) {
				parts, start = append(parts, strings.ToLower(string(runes[start:i]))), i
			}
		}
		parts = append(parts, strings.ToLower(string(runes[start:])))
	}
	return parts
}

var spellings = strings.NewReplacer("isation", "ization", "ialis", "ializ", "ronis", "roniz", "imis", "imiz", "itiser", "itizer", "bour", "bor", "viour", "vior")

// shaDigits is how much of a commit's SHA is kept, so that it is found however it was shortened.
const shaDigits = 7

func isSHA(word string) bool {
	return len(word) >= shaDigits && strings.Trim(word, "0123456789abcdef") == "" && strings.ContainsFunc(word, unicode.IsDigit)
}

func stem(word string) string {
	if isSHA(word) {
		return word[:shaDigits]
	}
	if word == "gpus" || word == "cpus" {
		return word[:3]
	}
	env := snowballstem.NewEnv(spellings.Replace(word))
	english.Stem(env)
	return env.Current()
}

// Terms returns what to index for a text: the parts of its words in order, which phrases match, then the whole names.
func Terms(text string) []string {
	var parts, wholes []string
	for word := range Scan(text) {
		parts = append(parts, word.Parts...)
		if len(word.Parts) > 1 {
			wholes = append(wholes, word.Whole)
		}
		if word.Qualified {
			wholes = append(wholes, word.Joined)
		}
	}
	return append(parts, wholes...)
}

// Parts returns the terms of a phrase.
func Parts(text string) []string {
	var parts []string
	for word := range Scan(text) {
		parts = append(parts, word.Parts...)
	}
	return parts
}
