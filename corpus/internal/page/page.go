// Package page reads the page of a GitHub pull request that was saved or copied as text.
package page

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Page is what a page tells. State is "open", "merged", "closed" or empty.
type Page struct {
	Title, State, Description string
	Number                    int
	// Repo is known only where the top of the page was saved too. Else Owners may hold the first half of its name.
	Repo     string
	Owners   []string
	Comments []Comment
}

// Comment is a remark. Code holds the lines that a review comment is about.
type Comment struct{ Author, Body, Code string }

// ErrNoTitle is the refusal of a text that is no page of a pull request.
var ErrNoTitle = errors.New(`no line near its start is the title of a pull request, as in "Fix a race #123"`)

var errHTML = errors.New("it is HTML; save the page as text, or select all of it and copy it")

var (
	browserTitle = regexp.MustCompile(`^(.+) by \S+ · Pull Request #(\d{1,9}) · ([\w.-]+/[\w.-]+)`)
	heading      = regexp.MustCompile(`^(?:# )?(.*?\S)(?: -)? ?#(\d{1,9})$`)
	loneNumber   = regexp.MustCompile(`^#(\d{1,9})$`)
	states       = map[string]string{"Open": "open", "Draft": "open", "Merged": "merged", "Closed": "closed"}
)

const (
	// headerLines is how far down the title may stand, below the site's navigation.
	headerLines = 300
	// stateLines is how far below the title the state may stand.
	stateLines = 8
)

var spaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "\u200e", "")

// Read takes a text with LF line ends.
func Read(text string) (Page, error) {
	lines := strings.Split(spaces.Replace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	var p Page
	if start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)])); strings.HasPrefix(start, "<!doctype html") || strings.HasPrefix(start, "<html") {
		return p, errHTML
	}
	rest, found := p.readTitle(lines)
	if !found {
		return p, ErrNoTitle
	}
	for _, line := range rest[:min(len(rest), stateLines)] {
		if state, isState := states[strings.TrimSpace(line)]; isState && p.State == "" {
			p.State = state
		}
	}
	r := reader{title: p.Title}
	r.read(rest)
	p.takeBlocks(r.blocks)
	if p.findRepo(lines[:len(lines)-len(rest)]); p.Repo == "" {
		p.findOwners(rest)
	}
	return p, nil
}

// readTitle returns the lines below the title.
func (p *Page) readTitle(lines []string) (rest []string, found bool) {
	previous := ""
	for i, line := range lines[:min(len(lines), headerLines)] {
		line = strings.TrimSpace(line)
		match := heading.FindStringSubmatch(line)
		if number := loneNumber.FindStringSubmatch(line); number != nil && previous != "" {
			match = []string{line, previous, number[1]}
		}
		if named := browserTitle.FindStringSubmatch(line); named != nil && !found {
			p.Title, p.Repo, rest, found = named[1], named[3], lines[i+1:], true
			p.Number, _ = strconv.Atoi(named[2])
		} else if match != nil && (!found || match[1] == p.Title) && isPage(previous == "", lines[i+1:]) {
			p.Title = match[1]
			p.Number, _ = strconv.Atoi(match[2])
			return lines[i+1:], p.Number > 0
		}
		if line != "" {
			previous = line
		}
	}
	return rest, found
}

// isPage keeps a source file or a note from being taken for a page because one of its lines ends in a number.
func isPage(isFirstLine bool, below []string) bool {
	isFrame := func(line string) bool {
		line = strings.TrimSpace(line)
		return states[line] != "" || strings.HasPrefix(line, "Conversation") || mergeRequest.MatchString(line) || event.MatchString(line)
	}
	if !isFirstLine {
		return slices.ContainsFunc(below[:min(len(below), stateLines)], isFrame)
	}
	return slices.ContainsFunc(below, isFrame) || !slices.ContainsFunc(below, func(line string) bool { return strings.HasSuffix(line, ";") })
}

// takeBlocks picks the description: programs that save a page put it last of all, and a browser shows it first.
func (p *Page) takeBlocks(blocks []block) {
	at := slices.IndexFunc(blocks, func(b block) bool { return b.last })
	if at < 0 {
		at = slices.IndexFunc(blocks, func(b block) bool { return b.opening })
	}
	if at < 0 && len(blocks) > 0 && !blocks[0].afterEvent {
		at = 0
	}
	if at >= 0 {
		p.Description = withoutTemplate(blocks[at].Body)
	}
	description := fingerprint(p.Description)
	for i, b := range blocks {
		if i != at && fingerprint(b.Body) != description { // the message of a lone commit repeats it
			p.Comments = append(p.Comments, b.Comment)
		}
	}
}

var templateHeading = regexp.MustCompile(`(?im)^#* *(?:PR |pull request )?(?:(summary|description)|check ?list):?$\n?`)

// withoutTemplate drops the check list and the first heading of a project's template.
func withoutTemplate(text string) string {
	for _, at := range slices.Backward(templateHeading.FindAllStringSubmatchIndex(text, -1)) {
		if isChecklist := at[2] < 0; isChecklist {
			text = text[:at[0]]
		} else if at[0] == 0 {
			text = text[min(at[1], len(text)):]
		}
	}
	return strings.TrimSpace(text)
}

// fingerprint returns enough of a text, without its layout, to know it again.
func fingerprint(text string) string {
	const enough = 80
	text = strings.Join(strings.Fields(text), "")
	return text[:min(len(text), enough)]
}
