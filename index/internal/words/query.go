package words

import (
	"slices"
	"strings"
)

// Query is a search in the terms of the index.
type Query struct {
	Concepts []Concept
	// Phrases must all be there, and none of Excluded.
	Phrases, Excluded [][]string
	Filters           []Filter
	// References are the terms of the pull requests and commits that the text names.
	References []string
	// OnlyReferences is set when the text is one such name, or a URL with one.
	OnlyReferences bool
	// Sequence is the terms of the text in order, in which a pasted error message can be found.
	Sequence []string
	// Lists is set when nothing is asked for but filters and exclusions.
	Lists bool
	// Log is set for a tool's output.
	Log bool
}

// Concept is one word of a query.
type Concept struct {
	// Term is the word as it is indexed.
	Term string
	// Parts are those of a name. They add to a hit's score, and make hits only when no text has the name.
	Parts []string
	// Weak is set for a word that only adds to the score, such as a name's qualifier.
	Weak bool
}

// maxConcepts bounds the work for a pasted log.
const maxConcepts = 96

// Query returns the search in the terms of the index.
func (t Typed) Query() Query {
	q := Query{Filters: t.Filters, Log: t.Log}
	var free []string
	for _, item := range t.Items {
		if item.Excluded {
			q.Excluded = appendPhrase(q.Excluded, item.Text)
			continue
		}
		if free = append(free, item.Text); item.Phrase {
			q.Phrases = appendPhrase(q.Phrases, item.Text)
		}
	}
	text := strings.Join(free, " ")
	q.Concepts, q.Sequence, q.Lists = concepts(text), Parts(text), len(free) == 0
	if !t.Pasted { // in a log, #3 is a stack frame
		q.References = references(text)
		q.OnlyReferences = len(q.References) > 0 && !strings.Contains(text, " ")
	}
	return q
}

func appendPhrase(phrases [][]string, text string) [][]string {
	if parts := Parts(text); len(parts) > 0 && len(phrases) < maxConcepts {
		return append(phrases, parts[:min(len(parts), maxConcepts)])
	}
	return phrases
}

func concepts(text string) []Concept {
	var all []Concept
	for word := range Scan(text) {
		concept := Concept{Term: word.Whole}
		if len(word.Parts) > 1 {
			concept.Parts = word.Parts
		}
		if word.Qualified {
			all[len(all)-1].Weak = true
			if len(word.Parts) == 1 {
				concept = Concept{Term: word.Joined, Parts: word.Parts}
			}
		}
		all = append(all, concept)
	}
	isStop := func(c Concept) bool { return IsStopWord(c.Term) }
	onlyStops := !slices.ContainsFunc(all, func(c Concept) bool { return !isStop(c) })
	var kept []Concept
	seen := map[string]bool{}
	for _, concept := range all {
		if !seen[concept.Term] && len(kept) < maxConcepts && (onlyStops || !isStop(concept)) {
			seen[concept.Term], kept = true, append(kept, concept)
		}
	}
	return kept
}
