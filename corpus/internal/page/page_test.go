package page

import (
	"errors"
	"os"
	"reflect"
	"testing"
)

func TestRead(t *testing.T) {
	for name, want := range map[string]Page{
		"saved.txt": {
			Title: "Wait for the tile before mirroring it", Number: 58, State: "open",
			Description: "Threads read slots that others had yet to write: a __syncthreads was missing.\nFixes #41",
			Comments: []Comment{
				{"reviewer", "Does the 1 Å case still pass?", "tile[t] = line[t];\nline[t] = tile[63 - t];"},
				{Body: "It does."},
			},
		},
		"browser.txt": {
			Title: "Free the lens buffer later", Number: 77, State: "merged", Repo: "acme/optics",
			Description: "The buffer died while a kernel used it.\n\nIt now lives to the end of the step.",
			Comments:    []Comment{{Author: "maintainer", Body: "Thanks"}},
		},
	} {
		text, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if have, err := Read(string(text)); err != nil || !reflect.DeepEqual(have, want) {
			t.Errorf("%s:\nhave %#v, %v\nwant %#v", name, have, err, want)
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]Page{
		"Undo #12 for HIP #30\nClosed\nConversation":                                    {Title: "Undo #12 for HIP", Number: 30, State: "closed"},
		"https://github.com/acme/optics/pull/3/files\nMend it #3\nOpen":                 {Title: "Mend it", Number: 3, Repo: "acme/optics", State: "open"},
		"acme / optics Public\nMend it #3\nOpen":                                        {Title: "Mend it", Number: 3, Repo: "acme/optics", State: "open"},
		"Mend it #3\nOpen\nme wants to merge 1 commit into acme:main from me:mend":      {Title: "Mend it", Number: 3, Owners: []string{"acme"}, State: "open"},
		"Mend it #3\nConversation\nWhy it broke.":                                       {Title: "Mend it", Number: 3, Description: "Why it broke."},
		"Mend it by author · Pull Request #3 · acme/optics · GitHub\nMend it #3\nDraft": {Title: "Mend it", Number: 3, Repo: "acme/optics", State: "open"},
	} {
		if have, err := Read(text); err != nil || !reflect.DeepEqual(have, want) {
			t.Errorf("%q: have %#v, %v", text, have, err)
		}
	}
	if _, err := Read("Notes\nsee issue #3\nand more"); !errors.Is(err, ErrNoTitle) {
		t.Errorf("a note gives %v", err)
	}
}
