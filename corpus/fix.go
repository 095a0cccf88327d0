// Package corpus defines a fix, ships records of known fixes, and reads new ones from git, GitHub, patches and pages.
package corpus

import (
	"time"

	"kb/patterns"
)

// State says what became of a fix upstream.
type State string

// The states.
const (
	Merged   State = "merged"
	Proposed State = "proposed"
	Closed   State = "closed"
	Unknown  State = "unknown"
)

// Origin is a route by which kb learnt of a fix.
type Origin string

// The origins.
const (
	FromPage   Origin = "page"
	FromPatch  Origin = "patch"
	FromRecord Origin = "record"
	FromGit    Origin = "git"
	FromGitHub Origin = "github"
)

// Fix is all that is known of one upstream change. Its JSON form is the export format.
type Fix struct {
	// ID is URL-safe and permanent. Aliases are the ids of entries that were merged into this one.
	ID      string   `json:"id"`
	Aliases []string `json:"aliases"`
	// Repo is "owner/name", or empty where the source does not tell.
	Repo string `json:"repo"`
	// Commits are full SHAs: a pull request's own commits and its merge.
	Commits []string `json:"commits"`
	PR      *int     `json:"pr"`
	// PartOfPR is set where the number does not identify the fix: the pull request does much else besides.
	PartOfPR bool   `json:"part_of_pr"`
	URL      string `json:"url"`
	// Title is that of the pull request's own page, else the record's, else a commit's subject.
	Title string `json:"title"`
	// PRTitle is the title of the pull request, and Headline that of the shipped record. Either may be empty.
	PRTitle  string `json:"pr_title"`
	Headline string `json:"headline"`
	State    State  `json:"state"`
	// Date is YYYY-MM-DD, or empty.
	Date    string   `json:"date"`
	Origins []Origin `json:"origins"`

	// Hazards are the labels in force, likeliest first, and LabelledBy is "user", "record" or "classifier".
	Hazards    []string `json:"hazards"`
	LabelledBy string   `json:"labelled_by"`
	// LabelledAt is when the user chose them. It is zero for other labels, and for those of the first release.
	LabelledAt time.Time `json:"labelled_at,omitzero"`
	// Rejected is set, with no hazards, when the user has said that the change is no fix. No query lists it.
	Rejected bool `json:"rejected,omitempty"`
	// Removed marks a line of an export that stands for a fix that the user removed, and holds only what identifies it.
	Removed   bool      `json:"removed,omitempty"`
	RemovedAt time.Time `json:"removed_at,omitzero"`
	// RestoredAt is when the user stored the fix again after removing it.
	RestoredAt time.Time `json:"restored_at,omitzero"`
	// MinedHazards is what the classifier alone made of the change, and Evidence is why.
	MinedHazards []string   `json:"mined_hazards"`
	Evidence     []Evidence `json:"evidence"`
	Models       []string   `json:"models"`

	// Summary, Symptom and Sites come from a shipped record, and are model-written.
	Summary string `json:"summary"`
	Symptom string `json:"symptom"`
	Sites   []Site `json:"sites"`

	// Description, Discussion and Changes are upstream's own text and code.
	Description string    `json:"description"`
	Discussion  []Comment `json:"discussion"`
	Links       []Link    `json:"links"`
	// HasCode is set when Changes holds the real diff.
	HasCode bool     `json:"has_code"`
	Changes []Change `json:"changes"`
	// Digests stand for the content of the fix's diffs, by which a patch file is known to be a commit.
	Digests []string `json:"digests"`
}

// Who chose the labels in force.
const (
	ByUser       = "user"
	ByRecord     = "record"
	ByClassifier = "classifier"
)

// Evidence is one reason for the classifier's verdict.
type Evidence struct {
	// Hazard is empty for a reason that only speaks for a GPU fix.
	Hazard string `json:"hazard"`
	Text   string `json:"text"`
	// Weight is how much the reason counts.
	Weight int `json:"weight"`
	// Source is what was classified: a commit's SHA, "page", "patch", "github" or "discussion".
	Source string `json:"source"`
}

// Comment is a review comment, a remark in the conversation, or a linked issue's text.
type Comment struct {
	Author string `json:"author"`
	Body   string `json:"body"`
	// Path and Hunk are the code that a review comment is about.
	Path string `json:"path"`
	Hunk string `json:"hunk"`
	URL  string `json:"url"`
}

// Link relates a fix to an issue, a pull request or a commit of the same repository.
type Link struct {
	// Kind is "fixes", "extends", "reverts" or "mentions".
	Kind   string `json:"kind" yaml:"kind"`
	Number int    `json:"number,omitempty" yaml:"number"`
	Commit string `json:"commit,omitempty" yaml:"commit"`
}

// Change is the real diff of one file.
type Change struct {
	// Commit is empty where the change is that of a whole pull request or of a patch.
	Commit   string            `json:"commit"`
	Path     string            `json:"path"`
	OldPath  string            `json:"old_path"`
	Language patterns.Language `json:"language"`
	Hunks    []Hunk            `json:"hunks"`
	Excerpts []Excerpt         `json:"excerpts"`
}

// Hunk is one hunk of a unified diff.
type Hunk struct {
	OldLine int `json:"old_line"`
	NewLine int `json:"new_line"`
	// Text holds its lines, each behind ' ', '-' or '+'.
	Text string `json:"text"`
}

// Excerpt is a changed function before and after, or the lines around a change where no function is known.
type Excerpt struct {
	Function string `json:"function"`
	Before   Code   `json:"before"`
	After    Code   `json:"after"`
}

// Code is a run of lines of a file, starting at Line.
type Code struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// Site is a place that a shipped record points at.
type Site struct {
	Path string `json:"path" yaml:"path"`
	// Commit made the fix. Where that is not known, Base is a commit that has the bug.
	Commit string `json:"commit" yaml:"commit"`
	Base   string `json:"base" yaml:"base"`
	Hazard string `json:"hazard" yaml:"hazard"`
	// Kind is that of the finding that the fix removes, and Repair what its diff does, such as "adds a barrier". Either
	// may be empty. A record states them only where those that are derived from its sketch are missing or wrong.
	Kind   string `json:"kind" yaml:"kind"`
	Repair string `json:"repair" yaml:"repair"`
	Model  string `json:"model" yaml:"model"`
	// Lang is "cpp", "cuda", "fortran", "python", "opencl", "metal", "glsl", "hlsl" or "wgsl".
	Lang string `json:"lang" yaml:"lang"`
	// Decidable is the least context that shows the bug: "snippet", "file" or "project".
	Decidable string `json:"decidable" yaml:"decidable"`
	// Set is the group in which accuracy is reported: "founding", "benchmark", "mined", "new-hazards",
	// "new-languages", or "round-1" to "round-5". A site of no set is not measured.
	Set string `json:"set" yaml:"set"`
	// BugLines and BeforeLines lie in the file before the fix, AfterLines in the file after it.
	BugLines    [2]int `json:"bug_lines" yaml:"bug_lines"`
	BeforeLines [2]int `json:"before_lines" yaml:"before_lines"`
	AfterLines  [2]int `json:"after_lines" yaml:"after_lines"`
	Sketch      Sketch `json:"sketch" yaml:"sketch"`
}

// Sketch illustrates a fix's mechanism. It is written for kb and is not upstream's code.
type Sketch struct {
	Before string `json:"before" yaml:"before"`
	After  string `json:"after" yaml:"after"`
}
