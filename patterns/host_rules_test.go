package patterns

import (
	"strings"
	"testing"
)

var hostHazards = []string{"async-buffer-lifetime", "missing-host-sync", "wrong-stream", "mismatched-free",
	"missing-data-movement", "wrong-device", "unchecked-gpu-error", "this-capture", "host-memory-on-device",
	"device-memory-on-host", "host-call-in-kernel", "discontiguous-offload", "uninitialized-device-memory"}

// A paste may start and end anywhere, and so lack any declaration, scope or region that the rules look for.
func TestHostRulesStayInsideAnyCutOfTheirFixtures(t *testing.T) {
	const window, stride = 7, 3
	for _, slug := range hostHazards {
		for _, name := range fixturesOf(t, slug) {
			lines := strings.Split(mustRead(t, name), "\n")
			for first := 0; first < len(lines); first += stride {
				cut := lines[first:min(first+window, len(lines))]
				source, err := Parse(strings.Join(cut, "\n"), LanguageOfPath(name))
				if err != nil {
					continue
				}
				for _, f := range source.Findings(hostHazards...) {
					if f.Line < 1 || f.EndLine > len(cut) || strings.Contains(f.Message, "``") || strings.Contains(f.Message, "%!") {
						t.Errorf("%s from line %d: %+v", name, first+1, f)
					}
				}
			}
		}
	}
}
