package patch

import (
	"encoding/base64"
	"reflect"
	"strings"
	"testing"

	"kb/corpus/internal/diff"
)

func TestRead(t *testing.T) {
	const hunk = "@@ -4,3 +4,3 @@ void f()\n a\n\n--- b\n+c\n\\ No newline at end of file\n"
	const file = "diff --git a/k.cu b/k.cu\n--- a/k.cu\n+++ b/k.cu\n" + hunk
	hunks := []diff.Hunk{{OldLine: 4, NewLine: 4, Text: " a\n \n--- b\n+c\n"}}
	files := []File{{Path: "k.cu", Hunks: hunks}}
	for name, c := range map[string]struct {
		text string
		want Patch
	}{
		"plain diff":            {"--- k.cu.orig\t2024-01-01\n+++ k.cu\t2024-01-02\n" + hunk, Patch{Files: files}},
		"fenced":                {"```diff\n" + file + "```\n", Patch{Files: files}},
		"fenced, and cut short": {"```\n--- a/k.cu\n+++ b/k.cu\n@@ -4,4 +4,4 @@\n a\n\n--- b\n+c\n```\nWell?", Patch{Files: files}},
		"quoted":                {"> " + strings.ReplaceAll(strings.ReplaceAll(file, "\n", "\n> "), "> \n", ">\n"), Patch{Files: files}},
		"indented":              {"    " + strings.ReplaceAll(file, "\n", "\n    "), Patch{Files: files}},
		"coloured":              {"\x1b[1m" + strings.ReplaceAll(file, "\n", "\x1b[m\n\x1b[36m"), Patch{Files: files}},
		"from a web page":       {strings.ReplaceAll(file, " ", "\u00a0"), Patch{Files: files}},
		"mnemonic prefixes":     {"--- i/k.cu\n+++ w/k.cu\n" + hunk, Patch{Files: files}},
		"rename": {"diff --git a/o.cu \"b/\\303\\245.cu\"\nrename from o.cu\n--- a/o.cu\n+++ \"b/\\303\\245.cu\"\n" + hunk,
			Patch{Files: []File{{Path: "å.cu", OldPath: "o.cu", Hunks: hunks}}}},
		"removal": {"--- a/k.cu\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n", Patch{Files: []File{{Path: "k.cu", Hunks: []diff.Hunk{{OldLine: 1, NewLine: 1, Text: "-x\n"}}}}}},
		"mail": {"From: a@example.com\nDate: Tue, 2 Jan 2024 10:00:00 +0000\nSubject: [PATCH v2 1/3] [HIP] Mend\n =?UTF-8?q?=C3=A5?=\n\nWhy.\n---\n k.cu | 2\n" + file + "-- \n2.39\n",
			Patch{Subject: "[HIP] Mend å", Body: "Why.", Date: "2024-01-02", Files: files}},
		"encoded mail": {"Subject: Mend\nContent-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString([]byte(file)), Patch{Subject: "Mend", Files: files}},
	} {
		if have := Read(c.text); !Contains(c.text) || !reflect.DeepEqual(have, []Patch{c.want}) {
			t.Errorf("%s:\nhave %+v\nwant %+v", name, have, c.want)
		}
	}
}
