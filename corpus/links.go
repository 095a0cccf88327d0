package corpus

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// reference matches "#12", "owner#12", "owner/name#12" and a GitHub address, with the words before it.
	reference = regexp.MustCompile(`(?i)(?:\b([a-z][a-z -]{1,40}?)[:\s]\s*)??(?:https?://[\w.-]+/([\w.-]+/[\w.-]+)/(?:pull|issues)/|([\w.-]+(?:/[\w.-]+)?)?#)(\d{1,9})\b`)
	// commitReference matches a SHA behind the words that say how it is related.
	commitReference = regexp.MustCompile(`(?i)\b(reverts?|fixes:|follow[ -]?up (?:to|of|on)|introduced (?:in|by))\s+(?:commit\s+)?([0-9a-f]{7,64})\b`)
	linkKinds       = []struct {
		kind  string
		words *regexp.Regexp
	}{
		{"reverts", regexp.MustCompile(`(?i)\brevert(s|ed|ing)?( pr| pull request| commit)?$`)},
		{"extends", regexp.MustCompile(`(?i)\b(exten(ds?|sion)|follow(s|ing)?([ -]?(up|on))?|continu(es|ation)|complet(es|ion)|builds|amends|supersedes|introduced|regression|missed)( (of|to|on|from|in|by|for))?( pr| pull request)?$`)},
		{"fixes", regexp.MustCompile(`(?i)\b(fix(e[sd])?|close[sd]?|resolve[sd]?)( for)?( issue| bug)?$`)},
	}
)

// maxLinkedBytes is how much of a text is searched for links, which is slow. GitHub allows no longer description.
const maxLinkedBytes = 64 << 10

// linksIn finds the issues, pull requests and commits of a fix's own repository that a text refers to.
func (f Fix) linksIn(text string) []Link {
	text = text[:min(len(text), maxLinkedBytes)]
	var links []Link
	reverting := strings.HasPrefix(text, `Revert "`)
	subject, _, _ := strings.Cut(text, "\n")
	var references [][]int
	if strings.Contains(text, "#") || strings.Contains(text, "://") {
		references = reference.FindAllStringSubmatchIndex(text, -1)
	}
	for _, at := range references {
		group := func(i int) string { return text[max(at[2*i], 0):max(at[2*i+1], 0)] }
		link := Link{Kind: linkKind(group(1)), Number: atoi(group(4))}
		if reverting && at[1] <= len(subject) {
			link.Kind = "reverts"
		}
		isSelf := f.PR != nil && *f.PR == link.Number
		if link.Number > 0 && !isSelf && f.isOwnRepo(group(2)+group(3)) {
			links = append(links, link)
		}
	}
	for _, match := range commitReference.FindAllStringSubmatch(text, -1) {
		link := Link{Kind: "extends", Commit: strings.ToLower(match[2])}
		if strings.HasPrefix(strings.ToLower(match[1]), "revert") {
			link.Kind = "reverts"
		}
		links = append(links, link)
	}
	// A mention adds nothing to a link that says more.
	saysMore := map[int]bool{}
	for _, link := range links {
		saysMore[link.Number] = saysMore[link.Number] || link.Kind != "mentions"
	}
	return slices.DeleteFunc(union(links), func(link Link) bool { return link.Kind == "mentions" && saysMore[link.Number] })
}

func linkKind(words string) string {
	for _, candidate := range linkKinds {
		if candidate.words.MatchString(strings.TrimSpace(words)) {
			return candidate.kind
		}
	}
	return "mentions"
}

// isOwnRepo reads what stands before the "#" of a reference. GitHub writes only the owner for a fork's parent.
func (f Fix) isOwnRepo(prefix string) bool {
	owner, _, _ := strings.Cut(f.Repo, "/")
	return slices.ContainsFunc([]string{"", "PR", "issue", f.Repo, owner}, func(own string) bool { return strings.EqualFold(own, prefix) })
}
