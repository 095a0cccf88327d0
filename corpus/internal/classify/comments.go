package classify

import "strings"

// commentWeight is less than a message's: new code explains its barriers and bounds too.
const commentWeight = 2

// readComments gives the hazards that are named by the comments which a change adds to its edits. Authors often explain
// a fault there, and not in the message.
func (c *change) readComments() []Reason {
	var comments []string
	for _, e := range c.edits {
		if e.size() <= repairTokens {
			comments = append(comments, e.comments...)
		}
	}
	if len(comments) == 0 || c.size() > smallChange {
		return nil
	}
	var found []Reason
	words := wordsOf(strings.Join(comments, " "))
	for _, slug := range cues().slugs {
		if said := cues().Hazards[slug].Says.in(words); len(said) > 0 {
			found = append(found, Reason{slug, "a new comment says " + quoted(said), commentWeight})
		}
	}
	return found
}
