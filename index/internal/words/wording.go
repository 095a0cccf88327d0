package words

import (
	"slices"

	"github.com/cespare/xxhash/v2"
)

// Wording returns a hash of each of the first terms of a text, and of each two in a row, once. Stop words count,
// because in a symptom "now and then" or "only when" says more of the hazard than most nouns do.
func Wording(sequence []string) []uint32 {
	var keys []uint32
	for i, term := range sequence[:min(len(sequence), maxConcepts)] {
		keys = append(keys, uint32(xxhash.Sum64String(term)))
		if i > 0 {
			keys = append(keys, uint32(xxhash.Sum64String(sequence[i-1]+" "+term)))
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
