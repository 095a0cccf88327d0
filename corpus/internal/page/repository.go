package page

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const repoName = `([A-Za-z0-9][\w-]*) ?/ ?([\w.-]*\w)`

var (
	// navigation matches the name above the title, which a browser copies on one line or on three.
	navigation = regexp.MustCompile(`(?m)^` + strings.ReplaceAll(repoName, " ?/ ?", `\s*/\s*`) + `\s+(?:Public|Private|Internal|Notifications|Type / to search|Code|Issues|Pull requests)\b`)
	address    = regexp.MustCompile(`https?://[\w.-]+/` + repoName + `/pull/(\d{1,9})\b`)
	// ownerMention matches how GitHub names the owner alone: before a branch to merge into, and before a number.
	ownerMention = regexp.MustCompile(`commits? into ([A-Za-z0-9][\w-]*):\S|(?:^|\s)([A-Za-z0-9][\w-]*)#\d`)
)

// findRepo looks at the lines above the title. Further down a page names other repositories too.
func (p *Page) findRepo(above []string) {
	header := strings.Join(above, "\n")
	for _, match := range address.FindAllStringSubmatch(header, -1) {
		if p.Repo == "" && match[3] == strconv.Itoa(p.Number) {
			p.Repo = match[1] + "/" + match[2]
		}
	}
	if match := navigation.FindStringSubmatch(header); p.Repo == "" && match != nil {
		p.Repo = match[1] + "/" + match[2]
	}
}

// findOwners looks at the lines just below the title, and at the description.
func (p *Page) findOwners(below []string) {
	for _, line := range append(slices.Clone(below[:min(len(below), stateLines)]), p.Description) {
		for _, match := range ownerMention.FindAllStringSubmatch(strings.TrimPrefix(line, p.Title), maxOwners) {
			p.Owners = append(p.Owners, match[1]+match[2])
		}
	}
}

const maxOwners = 10
