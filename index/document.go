package index

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"kb/corpus"
	"kb/index/internal/segment"
	"kb/index/internal/signature"
	"kb/index/internal/store"
	"kb/index/internal/words"
	"kb/patterns"
)

// How much of a fix's text is searched.
const (
	maxProseBytes = 32 << 10
	maxCodeBytes  = 16 << 10
)

// passageBreak parts the stored texts of a fix. No valid UTF-8 holds it.
const passageBreak = "\xff"

// card is what a list shows of a fix.
type card struct {
	Hit
	Symptom string `json:"symptom"`
}

func hitOf(fix corpus.Fix) Hit {
	return Hit{
		ID: fix.ID, Repo: fix.Repo, Commits: fix.Commits, PR: fix.PR, URL: fix.URL, Title: fix.Title, Summary: fix.Summary,
		State: fix.State, Hazards: fix.Hazards, Models: fix.Models, HasCode: fix.HasCode, LabelledBy: fix.LabelledBy,
		Reasons: []Reason{}, Excerpt: []Fragment{}, Matches: []PatternMatch{},
	}
}

// signatureOf gives an empty signature for code that makes the analysis fail: one such fix must not block the index.
func signatureOf(row store.Row, earlier *view) (s signature.Signature) {
	doc, known := earlier.find(row.Seq)
	if known && guarded(func() (err error) { s, err = earlier.signature(doc); return err }) == nil {
		return s
	}
	_ = guarded(func() error { s = signature.Of(row.Fix); return nil })
	return s
}

func causesOf(row store.Row, earlier *view) []corpus.Cause {
	if doc, known := earlier.find(row.Seq); known && earlier.classOf[doc] != dead {
		return earlier.class(doc).Causes
	}
	var causes []corpus.Cause
	_ = guarded(func() error { causes = row.Fix.Causes(); return nil })
	return causes
}

// Traits and forms share one inverted index, and the lowest bit of a key tells them apart. The wording of a
// symptom is kept as further traits, which no code has.
func traitKey(trait uint32) uint32 { return trait &^ 1 }
func formKey(shape uint32) uint32  { return shape | 1 }

func inputOf(row store.Row, s signature.Signature, causes []corpus.Cause) (segment.Input, error) {
	fix := row.Fix
	shown, err := json.Marshal(card{hitOf(fix), fix.Symptom})
	encoded, prose, code, names := s.Encode(), proseOf(fix), codeOf(fix), namesOf(fix)
	date, _ := strconv.ParseUint(strings.ReplaceAll(fix.Date, "-", ""), 10, 32) // 0 where there is none
	in := segment.Input{
		Seq: row.Seq, Date: uint32(date),
		Stored: [segment.Sections][]byte{
			segment.Card: shown, segment.Outline: encoded.Outline, segment.FormTable: encoded.Table, segment.Forms: encoded.Forms,
			segment.Passages: []byte(prose + passageBreak + code + passageBreak + names),
		},
		Class: segment.Class{
			Repo: fix.Repo, Hazards: fix.Hazards, Models: fix.Models, Langs: languagesOf(fix),
			Causes: causes, HasCode: fix.HasCode, CanSync: fix.CanSync(), Trusted: fix.LabelledBy != corpus.ByClassifier,
		},
	}
	squares := 0.0
	for _, trait := range s.Traits {
		in.Keys = append(in.Keys, segment.Key{Key: traitKey(trait.Key), Payload: trait.Weight})
		squares += math.Pow(float64(trait.Weight)/signature.MaxWeight, 2)
	}
	in.Length = float32(math.Sqrt(squares))
	for _, key := range words.Wording(words.Parts(fix.Symptom)) {
		in.Keys = append(in.Keys, segment.Key{Key: traitKey(key), Payload: 1})
	}
	for _, form := range s.Forms {
		anchor, others := form.Keys()
		for _, other := range others {
			in.Keys = append(in.Keys, segment.Key{Key: formKey(anchor), Payload: uint16(other)})
		}
	}
	for field, text := range [segment.Fields]string{
		segment.Title: titlesOf(fix), segment.Symptom: fix.Symptom, segment.Summary: fix.Summary,
		segment.Prose: prose + "\n" + names, segment.Code: code,
	} {
		in.Text[field] = strings.Join(words.Terms(text), " ")
	}
	in.Text[segment.Reference] = strings.Join(words.ReferenceTerms(fix.PR, fix.Commits), " ")
	return in, err
}

func languagesOf(fix corpus.Fix) []string {
	var languages []string
	for _, site := range fix.Sites {
		language, _ := patterns.ParseLanguage(site.Lang) // "" is dropped below
		languages = append(languages, string(language))
	}
	for _, change := range fix.Changes {
		languages = append(languages, string(change.Language))
	}
	slices.Sort(languages)
	return slices.DeleteFunc(slices.Compact(languages), func(language string) bool { return language == "" })
}

func titlesOf(fix corpus.Fix) string {
	titles := []string{fix.Title, fix.Headline, fix.PRTitle}
	slices.Sort(titles)
	return joinUpTo(slices.Compact(titles), maxProseBytes)
}

func proseOf(fix corpus.Fix) string {
	texts := []string{fix.Description}
	for _, comment := range fix.Discussion {
		texts = append(texts, comment.Body)
	}
	return joinUpTo(texts, maxProseBytes)
}

// namesOf gives the words by which people refer to a fix.
func namesOf(fix corpus.Fix) string {
	names := slices.Concat([]string{fix.Repo}, fix.Models, fix.Commits)
	if fix.PR != nil {
		names = append(names, strconv.Itoa(*fix.PR))
	}
	for _, site := range fix.Sites {
		names = append(names, site.Path)
	}
	for _, change := range fix.Changes {
		names = append(names, change.Path)
	}
	return joinUpTo(names, maxCodeBytes)
}

func codeOf(fix corpus.Fix) string {
	var texts []string
	for _, site := range fix.Sites {
		texts = append(texts, site.Sketch.Before, site.Sketch.After)
	}
	for _, change := range fix.Changes {
		for _, hunk := range change.Hunks {
			texts = append(texts, hunk.Text)
		}
		for _, excerpt := range change.Excerpts {
			texts = append(texts, excerpt.Function)
		}
	}
	for _, comment := range fix.Discussion {
		texts = append(texts, comment.Hunk)
	}
	return joinUpTo(texts, maxCodeBytes)
}

func joinUpTo(texts []string, limit int) string {
	var joined strings.Builder
	for _, text := range texts {
		if room := limit - joined.Len(); room > 0 && text != "" {
			joined.WriteString(strings.ToValidUTF8(text[:min(len(text), room)], "") + "\n")
		}
	}
	return joined.String()
}
