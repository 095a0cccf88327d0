package classify

import (
	"regexp"
	"slices"
	"strings"

	"kb/patterns"
)

// mechanicsWeight is what a change counts that alters how the GPU is used, in no way that a hazard's cue knows.
const mechanicsWeight = 3

var (
	// access matches a subscript, a comparison in a condition, a masked access, and the value of an index.
	access = regexp.MustCompile(`\[[^\]]*\]|\b(?:if|for|while)\b.*[<>].*|\.(?:load|store|make_block_ptr)\(.*|` +
		`(?i:idx|index|offs|stride|mask|ptr|tid)\w* *\+?= .*`)
	compilerLine = regexp.MustCompile(`^(?:# *(?:if|el|endif|include|undef)|//|(?:using|template|typedef|namespace)\b)`)
)

// mechanics says how most of a change alters the use of the GPU, or returns "". A fix of a formula or of the build does
// none of this, though it may stand in the same kernel.
func (c *change) mechanics() string {
	for _, kind := range []struct {
		text string
		test func(*edit) bool
	}{
		{"the diff alters an offloading directive", func(e *edit) bool { return e.touches("$*") }},
		{"the diff alters a use of the GPU", (*edit).altersGPUUse},
		{"the diff corrects what a thread accesses", (*edit).correctsAccess},
	} {
		shown, all := 0, 0
		for _, e := range c.edits {
			if all += e.size(); e.size() <= repairTokens && !e.isForCompiler() && kind.test(e) {
				shown += e.size()
			}
		}
		if shown > 0 && 3*shown >= all {
			return kind.text
		}
	}
	return ""
}

func (e *edit) altersGPUUse() bool {
	return e.touches(cues().Mechanics...) || e.hasGPUName(e.gained) || e.hasGPUName(e.lost) ||
		e.corrects() && e.holds(cues().Mechanics...)
}

// namesGPU reports whether the new lines use the GPU through an API or through a project's own names.
func (e *edit) namesGPU() bool { return e.usesGPU() || e.hasGPUName(e.after) }

// hasGPUName looks for a project's own name of something on the device. In Python such affixes mostly name dimensions.
func (e *edit) hasGPUName(tokens []string) bool {
	return e.file.Language != patterns.Python && cues().Names.find(tokens, textStreams) != ""
}

// kernelLines is how far above an edit a thread's index shows a kernel that computes its own addresses.
const kernelLines = 60

// correctsAccess finds a small edit of a subscript, an offset or a condition. Loops that a library spreads over the
// threads are left out: their indices go wrong as they would on a CPU.
func (e *edit) correctsAccess() bool {
	return e.place != "host" && e.size() <= tinyChange && (e.rewrites() || e.gains("if")) &&
		len(surplus(access.FindAllString(e.added(), -1), access.FindAllString(e.removed(), -1))) > 0 &&
		threadSigns.find(e.near(kernelLines, 0), nil) != ""
}

// isForCompiler reports whether the edit only concerns the preprocessor, imports, or how declarations are spelt.
func (e *edit) isForCompiler() bool {
	isCode := func(token string) bool { return !isRole(token) && !cues().Spelling.has(token) }
	if !e.reorders() && !slices.ContainsFunc(slices.Concat(e.gained, e.lost), isCode) {
		return true
	}
	for _, line := range slices.Concat(surplus(e.file.New[e.New:e.NewEnd], e.file.Old[e.Old:e.OldEnd]), surplus(e.file.Old[e.Old:e.OldEnd], e.file.New[e.New:e.NewEnd])) {
		if line = strings.TrimSpace(line); line != "" && !compilerLine.MatchString(line) {
			return false
		}
	}
	return true
}
