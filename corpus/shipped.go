package corpus

import (
	"slices"
	"strings"
)

// shipped finds the record of a fix.
type shipped struct {
	all      []Fix
	byCommit map[string]*Fix
}

func (in *Ingester) records() (*shipped, error) {
	if in.shipped != nil {
		return in.shipped, nil
	}
	all, err := Records()
	if err != nil {
		return nil, err
	}
	in.shipped = newShipped(all)
	return in.shipped, nil
}

func newShipped(all []Fix) *shipped {
	s := &shipped{all: all, byCommit: map[string]*Fix{}}
	for i := range all {
		for _, commit := range all[i].Commits {
			s.byCommit[commit] = &all[i]
		}
	}
	return s
}

// align makes a fix join its own record and no other. A history may put a commit under a later pull request than the
// one it was written for, and one pull request may hold the commits of several records.
func (s *shipped) align(f Fix) Fix {
	if f.ID != "" { // it comes from an export
		return f
	}
	if len(f.Commits) > 0 && !f.from(FromGitHub) { // a whole pull request is known by its number
		if record := s.byCommit[f.Commits[0]]; record != nil {
			return s.adopt(f, record)
		}
	}
	if f.from(FromPage) && len(f.MinedHazards) > 0 {
		for _, record := range s.all {
			// A record of a proposal whose address is unconfirmed has nothing else to be known by.
			unnumbered := record.PR == nil && len(record.Commits) == 0
			if unnumbered && strings.EqualFold(record.Repo, f.Repo) && f.State == record.State && overlap(record.Hazards, f.MinedHazards[:1]) {
				f.ID = record.ID
			}
		}
	}
	return f
}

func (s *shipped) adopt(f Fix, record *Fix) Fix {
	f.ID, f.Repo = record.ID, record.Repo
	switch {
	case record.PR != nil && (f.PR == nil || *f.PR != *record.PR):
		f.PR, f.PartOfPR, f.PRTitle, f.URL, f.Commits = record.PR, false, "", "", f.Commits[:1]
	case record.PR == nil && f.PR != nil:
		f.PartOfPR, f.PRTitle, f.URL, f.Commits = true, "", "", f.Commits[:1]
	}
	return f
}

// repoOfPull returns the repository of the record whose pull request has that number and one of those owners, or "".
func (s *shipped) repoOfPull(owners []string, number int) string {
	for _, record := range s.all {
		owner, _, _ := strings.Cut(record.Repo, "/")
		if record.PR != nil && *record.PR == number && slices.ContainsFunc(owners, func(o string) bool { return strings.EqualFold(o, owner) }) {
			return record.Repo
		}
	}
	return ""
}
