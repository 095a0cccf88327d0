package classify

import (
	"slices"
	"strings"
	"sync"

	"kb/corpus/internal/diff"
)

// edit is one run of changed lines that changes or reorders tokens.
type edit struct {
	diff.Edit
	file                        *File
	before, after, gained, lost []string
	// marks are the tokens gained, and the edit's shapes.
	marks []string
	// comments are the new ones.
	comments []string
	// place is "device" or "host" once the file is parsed.
	place string
	// hostThreads is set where the edit has OpenMP directives that are not for a device.
	hostThreads bool
	nearThreads func() bool
}

func (e *edit) size() int { return max(count(e.gained)+count(e.lost), 1) }

// reorders reports whether the edit keeps all tokens, as when two arguments change places.
func (e *edit) reorders() bool { return len(e.gained)+len(e.lost) == 0 }

// spell returns a token as the code has it: for a role, the name that has it.
func (e *edit) spell(token string) string {
	if !isRole(token) {
		return strings.TrimPrefix(token, "$")
	}
	name, found := "", ""
	for _, t := range slices.Concat(e.after, e.before) {
		if !isRole(t) {
			name = t
		} else if t == token && (found == "" || slices.Contains(e.gained, name) || slices.Contains(e.lost, name)) {
			found = name
		}
	}
	return found
}

type change struct {
	message *Message
	edits   []*edit
	// gained and lost are the balance of all edits, in which moved code does not count.
	gained, lost []string
	findings     []Reason
}

const (
	// repairTokens is the size up to which an edit may be a repair, and not new code.
	repairTokens = 60
	// maxEdits bounds the work on a huge change.
	maxEdits = 400
)

// size counts the tokens gained and lost on balance. A repair that is repeated in many places counts once.
func (c *change) size() int {
	seen, distinct := map[string]bool{}, 0
	for _, e := range c.edits {
		if key := strings.Join(e.gained, " ") + "\n" + strings.Join(e.lost, " "); !seen[key] {
			seen[key], distinct = true, distinct+e.size()
		}
	}
	return min(distinct, count(c.gained)+count(c.lost))
}

func newChange(m *Message, files []File) *change {
	c := &change{message: m}
	onlyTests := !slices.ContainsFunc(files, func(f File) bool { return !IsTest(f.Path) })
	var gained, lost []string
	for i := range files {
		f := &files[i]
		if IsTest(f.Path) && !onlyTests {
			continue
		}
		for _, lines := range f.Edits {
			if e := newEdit(f, lines); !slices.Equal(e.before, e.after) && len(c.edits) < maxEdits {
				c.edits, gained, lost = append(c.edits, e), append(gained, e.gained...), append(lost, e.lost...)
			}
		}
	}
	c.gained, c.lost = surplus(gained, lost), surplus(lost, gained)
	return c
}

var threadSigns = tokenSet{"%* index", "%sign of triton"}

func newEdit(f *File, lines diff.Edit) *edit {
	e := &edit{Edit: lines, file: f}
	e.nearThreads = sync.OnceValue(func() bool {
		return threadSigns.find(e.near(threadLines, threadLines), nil) != ""
	})
	before, after := scanLines(f.Old, e.Old, e.OldEnd, f.Language), scanLines(f.New, e.New, e.NewEnd, f.Language)
	e.before, e.after, e.comments = before.tokens, after.tokens, surplus(after.comments, before.comments)
	if e.hostThreads = e.isHostOpenMP(); e.hostThreads {
		isDirective := func(token string) bool { return token[0] == '$' }
		e.before, e.after = slices.DeleteFunc(e.before, isDirective), slices.DeleteFunc(e.after, isDirective)
	}
	e.gained, e.lost = surplus(e.after, e.before), surplus(e.before, e.after)
	if slices.Equal(e.before, e.after) || e.size() > repairTokens {
		return e
	}
	e.marks = slices.Clone(e.gained)
	for _, shape := range shapes {
		if shape.test(e) {
			e.marks = append(e.marks, shape.name)
		}
	}
	return e
}

// isHostOpenMP reports whether the edit's directives are for CPU threads, which have the same clauses.
func (e *edit) isHostOpenMP() bool {
	if !e.holds("$*") {
		return false
	}
	around := strings.ToLower(e.surroundings())
	return !slices.ContainsFunc(offloading, func(sign string) bool { return strings.Contains(around, sign) })
}

var offloading = []string{"$acc", "pragma acc", "$cuf", "$gpu", " target", " teams"}
