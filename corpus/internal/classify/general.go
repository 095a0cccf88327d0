package classify

import (
	"fmt"
	"slices"

	"kb/corpus/internal/diff"
)

// The sizes of a change, in tokens gained and lost on balance.
const (
	loneRepair  = 6
	tinyChange  = 25
	smallChange = 120
	largeChange = 400
)

const (
	// plainRepair is the weight of an edit that is made for one hazard only.
	plainRepair = 4
	// clearRepair is the weight of an edit that is seldom made but to mend a fault.
	clearRepair = 5
	// clearHazard is the weight from which a hazard outweighs words that point elsewhere.
	clearHazard = 8
)

// likeliest is what speaks for a change's likeliest hazard.
type likeliest struct {
	slug string
	// weight is that of all its reasons, and repair that of the heaviest in the diff.
	weight, repair int
	// shownByDiff is set where the diff shows any of the ranked hazards, and agreed where title and diff both show this one.
	shownByDiff, agreed bool
}

type reasons []Reason

func (r *reasons) add(weight int, format string, args ...any) {
	*r = append(*r, Reason{Text: fmt.Sprintf(format, args...), Weight: weight})
}

// generalReasons weighs what speaks for or against a GPU fix of whatever hazard.
func (c *change) generalReasons(hazard likeliest) []Reason {
	if len(c.edits) == 0 {
		return c.message.reasons(hazard)
	}
	m, size, mechanics := c.message, c.size(), ""
	if (m.firm || len(m.graveInBody) > 0) && m.isAboutARun() && size <= smallChange {
		mechanics = c.mechanics()
	}
	doubts := c.doubts(hazard, mechanics != "")
	hazard.agreed = hazard.agreed && doubts == nil // title and diff agree in a CPU's fix too
	r := m.reasons(hazard)
	switch {
	case size <= loneRepair && len(c.lost) == 0 && hazard.shownByDiff && hazard.weight >= clearRepair:
		r.add(3, "the change does nothing else")
	case size <= tinyChange:
		r.add(1, "the change is small")
	case size > largeChange:
		r.add(-3, "the change is large")
	case size > smallChange:
		r.add(-1, "the change is not small")
	}
	if launch := cues().Launches.find(c.gained, nil); launch != "" && len(m.fixInSubject) == 0 {
		r.add(-3, "the change adds GPU work")
	}
	switch {
	case c.has((*edit).isOnDevice):
		r.add(1, "the change is in device code or its directives")
	case hazard.shownByDiff && len(m.fixInSubject) > 0 && c.has((*edit).namesGPU):
		r.add(1, "the changed lines use the GPU")
	case !c.has((*edit).isNearGPUCode) && !c.has((*edit).namesGPU):
		r.add(-3, "no GPU code stands near the change")
	}
	switch {
	case !hazard.shownByDiff && len(m.grave) == 0 && !c.has(func(e *edit) bool { return !e.isForCompiler() }):
		r.add(-3, "the change is for the compiler alone")
	case mechanics != "" && !hazard.shownByDiff:
		r.add(mechanicsWeight, "%s", mechanics)
	case mechanics != "" && size <= tinyChange: // the hazard's cue has counted part of it
		r.add(max(1, mechanicsWeight+1-hazard.weight), "%s", mechanics)
	case hazard.shownByDiff, len(m.grave) > 0, m.tellsOfGPURun():
	case !m.named || !m.firm || !c.has((*edit).isOnDevice) && !c.has((*edit).namesGPU):
		r.add(-1, "the diff shows no known repair")
	}
	return append(r, doubts...)
}

func (m *Message) reasons(hazard likeliest) reasons {
	var r reasons
	switch {
	case len(m.fixInSubject) > 0:
		r.add(4, "the title speaks of a fault: %s", quoted(m.fixInSubject))
	case len(m.fixInBody) > 0 && len(m.body.text) <= shortBody:
		r.add(2, "the text speaks of a fault: %s", quoted(m.fixInBody))
	case len(m.care) > 0 && hazard.shownByDiff:
		r.add(2, "the title speaks of a case that needs care: %s", quoted(m.care))
	case len(m.fixInBody) == 0 && !hazard.shownByDiff:
		r.add(-2, "the message speaks of no fault")
	}
	switch {
	case len(m.grave) > 0:
		r.add(2, "the title speaks of a failure that GPU hazards cause: %s", quoted(m.grave))
	case m.tellsOfGPURun():
		r.add(3, "the title speaks of a GPU run that went wrong: %s", quoted(m.symptoms))
	case len(m.graveInBody) > 0 && len(m.other) == 0:
		r.add(1, "the text speaks of a failure that GPU hazards cause: %s", quoted(m.graveInBody))
	case len(m.symptoms) > 0 && m.firm && m.isAboutARun():
		r.add(1, "the title speaks of a run that went wrong: %s", quoted(m.symptoms))
	}
	if len(m.gpu) > 0 {
		r.add(2, "the message speaks of GPUs: %s", quoted(m.gpu))
	}
	if hazard.agreed && (m.firm || len(m.care) > 0) && m.isAboutARun() {
		r.add(2, "the diff repairs what the title speaks of")
	} else if hazard.agreed && hazard.repair >= plainRepair {
		r.add(1, "the title and the diff point to the same hazard")
	}
	isClear := hazard.weight >= clearHazard
	switch other := slices.Concat(m.other, m.chores); {
	case len(other) == 0:
	case m.aside:
		r.add(-1, "the title speaks of other work too: %s", quoted(other))
	case (isClear || hazard.agreed) && len(m.fixInSubject) > 0, isClear && hazard.agreed && len(m.other) == 0:
		r.add(-2, "the title speaks of other work too: %s", quoted(other))
	default:
		r.add(-4, "the title speaks of other work: %s", quoted(other))
	}
	if len(m.build) > 0 && !isClear && !hazard.agreed {
		r.add(-2, "the title speaks of the build or the tests: %s", quoted(m.build))
	}
	return r
}

// isAboutARun reports whether nothing in the message points to the build or to other work.
func (m *Message) isAboutARun() bool { return !m.forCompiler && (m.aside || len(m.other) == 0) }

func (m *Message) tellsOfGPURun() bool {
	return len(m.symptoms) > 0 && m.firm && m.onGPU && m.isAboutARun()
}

// doubts weighs the signs of a fault that is real, but has nothing to do with GPUs.
func (c *change) doubts(hazard likeliest, altersGPUUse bool) []Reason {
	switch {
	case len(c.message.gpu) > 0:
	case c.has(func(e *edit) bool { return e.hostThreads }):
		return []Reason{{Text: "the change is about CPU threads", Weight: -3}}
	case altersGPUUse, c.has(func(e *edit) bool { return HasGPUCode(e.file.Path, "") }):
	case hazard.weight <= minHazardWeight:
		return []Reason{{Text: "nothing ties the fault to GPUs", Weight: -2}}
	case cues().Hazards[hazard.slug].Ordinary && !c.has((*edit).isOnDevice) && !c.has((*edit).namesGPU):
		return []Reason{{Text: "CPU code has such faults too", Weight: -4}}
	}
	return nil
}

func (c *change) has(test func(*edit) bool) bool { return slices.ContainsFunc(c.edits, test) }

func (e *edit) isOnDevice() bool {
	return e.place == "device" || e.file.Language.IsShader() || e.holds("$*") || e.place == "" && e.nearThreads()
}

// threadLines is how far from an edit a thread's index suggests device code, as long as the file is not parsed.
const threadLines = 15

func (e *edit) usesGPU() bool {
	return e.holds("<<<") || e.holds(cues().GPURoles[e.file.Language]...)
}

// nearLines is how far from an edit a sign of GPU code still counts.
const nearLines = 30

func (e *edit) isNearGPUCode() bool { return HasGPUCode(e.file.Path, e.surroundings()) }

func (e *edit) surroundings() string {
	around := e.file.New[max(0, e.New-nearLines):min(len(e.file.New), e.NewEnd+nearLines)]
	return diff.Join(around) + diff.Join(e.file.Old[e.Old:e.OldEnd])
}
