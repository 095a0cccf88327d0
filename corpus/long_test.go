package corpus

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// BenchmarkLongTexts shows how time and memory grow: where they are linear, both sizes have the same MB/s.
func BenchmarkLongTexts(b *testing.B) {
	const (
		names = "--- a/k§.cu\n+++ b/k§.cu\n"
		hunk  = "@@ -§1,2 +§1,2 @@\n-a[i + §] += 1;\n+atomicAdd(a + i + §, 1);\n }\n"
		title = "Fix a race #4\nMerged\nConversation\n"
	)
	// In a step, § stands for a counter.
	for _, c := range []struct{ name, head, step string }{
		{"files", "", names + hunk},
		{"hunks", names, hunk},
		{"mails", "", "From x Mon Sep 17 00:00:00 2001\nSubject: Mend §\n\n" + names + hunk},
		{"comments", title, "someone\ncommented\n| x§ = 1; |\nIs a barrier missing at §?\n"},
		{"description", title, "A race, as in #§.\n"},
	} {
		for _, kilobytes := range []int{100, 1000} {
			var text strings.Builder
			text.WriteString(c.head)
			for i := 0; text.Len() < kilobytes*1000; i++ {
				text.WriteString(strings.ReplaceAll(c.step, "§", strconv.Itoa(i)))
			}
			b.Run(fmt.Sprintf("%s/%dKB", c.name, kilobytes), func(b *testing.B) {
				b.SetBytes(int64(text.Len()))
				b.ReportAllocs()
				for b.Loop() {
					m := &memory{skipped: map[string]int{}}
					in := &Ingester{Store: discard{m}, Observer: m, shipped: newShipped(nil)}
					if err := in.Read(b.Context(), c.name, strings.NewReader(text.String())); err != nil || len(m.failures) > 0 {
						b.Fatal(err, m.failures)
					}
				}
			})
		}
	}
}

// discard keeps the quadratic store of the tests out of the timing.
type discard struct{ *memory }

func (discard) Put(context.Context, ...Fix) error { return nil }
