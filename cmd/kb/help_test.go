package main

import (
	"strings"
	"testing"
)

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, cmd := range newRoot().Commands() {
		if !strings.Contains(cmd.Example, "kb "+cmd.Name()) {
			t.Errorf("kb %s has none", cmd.Name())
		}
	}
}

func TestCompletions(t *testing.T) {
	for line, want := range map[string]string{
		"explain missing-bar":                   "missing-barrier\n",
		"label some.fix wrong-st":               "wrong-stream\n",
		"check --select this-capture,wrong-dev": "this-capture,wrong-device\n",
		"check --format s":                      "sarif\n",
		"search --in a":                         "after\n",
	} {
		var out strings.Builder
		root := newRoot()
		root.SetArgs(strings.Fields("__complete " + line))
		root.SetOut(&out)
		root.SetErr(&out)
		if err := root.Execute(); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("kb %s: want %q, have %v and\n%s", line, want, err, &out)
		}
	}
}
