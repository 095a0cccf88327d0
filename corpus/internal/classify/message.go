package classify

import (
	"fmt"
	"regexp"
	"strings"
)

// Message is what a commit or a pull request says of itself.
type Message struct {
	subject, body *words
	// Each of these holds the words that were found.
	fixInSubject, fixInBody, care, symptoms, grave, graveInBody, gpu, other, chores, build []string
	// hazards holds the reasons that its words give for each hazard.
	hazards []Reason
	// named is set where the subject, or a short body, names a hazard outright.
	named bool
	// hinted is set where the subject has a word that goes with one.
	hinted bool
	// firm is set where the subject leaves no doubt of a fault, and onGPU where it leaves none that it is on a GPU.
	firm, onGPU bool
	// aside is set where the subject's first clause is about a fault alone, and other work follows it.
	aside bool
	// forCompiler is set where the subject or a short body speaks of the build.
	forCompiler bool
}

const (
	// shortBody is the length up to which a body speaks of one thing. Longer ones are templates and lists of commits.
	shortBody = 700
	// maxBody is how much of a body is read.
	maxBody = 8000
)

var clauseEnd = regexp.MustCompile(` (?:and|&|\+) |[.,;] | \(`)

// Read takes a message whose first line is its subject.
func Read(text string) *Message {
	subject, body, _ := strings.Cut(text, "\n")
	book := cues()
	m := &Message{subject: wordsOf(subject), body: wordsOf(withoutBoilerplate(body))}
	m.fixInSubject, m.fixInBody = book.Fix.in(m.subject), book.Fix.in(m.body)
	m.other, m.build, m.gpu = book.Other.in(withoutTag(subject)), book.Build.in(m.subject), book.GPU.in(m.subject)
	if m.grave = book.Grave.in(m.subject); len(m.fixInSubject) == 0 {
		m.chores, m.care = book.Chores.in(m.subject), book.Care.in(m.subject)
	}
	m.symptoms = book.Symptoms.in(m.subject)
	m.firm = len(surplus(m.fixInSubject, book.Mild.in(m.subject))) > 0
	m.onGPU = len(surplus(m.gpu, book.Vague.in(m.subject))) > 0
	if len(m.fixInSubject) > 0 || len(m.body.text) <= shortBody {
		m.graveInBody = book.Grave.in(m.body)
	}
	if first := wordsOf(clauseEnd.Split(subject, 2)[0]); m.firm && len(book.Fix.in(first)) > 0 && len(book.Other.in(first))+len(book.Build.in(first)) == 0 {
		m.aside, m.build = true, nil
	}
	m.forCompiler = len(m.build) > 0 || len(m.body.text) <= shortBody && len(book.Compiler.in(m.body)) > 0
	if len(m.gpu) == 0 && len(m.body.text) <= shortBody {
		m.gpu = book.GPU.in(m.body)
	}
	for _, slug := range book.slugs {
		m.readHazard(slug, book.Hazards[slug])
	}
	return m
}

// withoutTag drops a leading identifier in brackets, as in "[merge_sort] Fix a race": it names code, not the work.
func withoutTag(subject string) *words {
	if tag, rest, found := strings.Cut(subject, "]"); found && strings.HasPrefix(tag, "[") && strings.Contains(tag, "_") {
		subject = rest
	}
	return wordsOf(subject)
}

// withoutBoilerplate drops trailers and the check lists of templates.
func withoutBoilerplate(body string) string {
	var kept strings.Builder
	for line := range strings.Lines(body) {
		text := strings.TrimSpace(line)
		key, _, _ := strings.Cut(text, ":")
		isTrailer := strings.HasSuffix(strings.ToLower(key), "-by") || key == "URL" || key == "git-svn-id"
		if !isTrailer && !strings.HasPrefix(text, "- [") && kept.Len() < maxBody {
			kept.WriteString(line[:min(len(line), maxBody)])
		}
	}
	return kept.String()
}

func (m *Message) readHazard(slug string, h *hazardCues) {
	add := func(weight int, part string, found []string) {
		m.hazards = append(m.hazards, Reason{slug, fmt.Sprintf("the %s says %s", part, quoted(found)), weight})
	}
	inSubject, inBody := h.says(m.subject), h.says(m.body)
	switch {
	case len(inSubject) > 0:
		add(5, "title", inSubject)
		m.named = true
	case len(inBody) > 0 && len(m.body.text) <= shortBody:
		add(4, "text", inBody)
		m.named = true
	case len(inBody) > 0:
		add(min(1+len(inBody), 4), "text", inBody)
	}
	if hints := h.Hints.in(m.subject); len(hints) > 0 {
		add(min(1+len(hints), 3), "title", hints)
		m.hinted = true
	} else if hints := h.Hints.in(m.body); len(hints) > 0 {
		add(min(1+len(hints)/3, 2), "text", hints)
	}
}

func (h *hazardCues) says(text *words) []string {
	found := h.Says.in(text)
	if first := h.With.First.in(text); len(first) > 0 {
		if second := h.With.Second.in(text); len(second) > 0 {
			found = append(found, first[0], second[0])
		}
	}
	return found
}

func quoted(words []string) string {
	return `"` + strings.Join(words[:min(len(words), 3)], `", "`) + `"`
}

// hintsAt reports whether the subject has a word of a hazard.
func (m *Message) hintsAt(slug string) bool {
	h := cues().Hazards[slug]
	return len(h.says(m.subject))+len(h.Hints.in(m.subject)) > 0
}

// SpeaksOfGPUFix reports whether the words alone make it worth reading files that show no GPU code.
func (m *Message) SpeaksOfGPUFix() bool {
	return len(m.fixInSubject) > 0 && len(m.gpu) > 0 && len(m.hazards) > 0
}

// Budget bounds the change that could still be kept with a message, so that larger ones need not be read.
type Budget struct{ Files, Lines int }

// Budget is the wider the more the message sounds like a fix.
func (m *Message) Budget() Budget {
	switch {
	case m.named && len(m.fixInSubject)+len(m.fixInBody) > 0, len(m.fixInSubject) > 0 && len(m.gpu) > 0:
		return Budget{Files: 24, Lines: 450}
	case m.hinted && m.firm, (m.named || m.hinted && len(m.gpu) > 0) && len(m.other)+len(m.chores) == 0:
		return Budget{Files: 24, Lines: 200}
	case m.named, len(m.fixInSubject) > 0:
		return Budget{Files: 8, Lines: 200}
	case len(m.fixInBody)+len(m.care)+len(m.hazards) > 0 && len(m.other)+len(m.chores) == 0:
		return Budget{Files: 8, Lines: 60}
	}
	return Budget{Files: 3, Lines: 24}
}
