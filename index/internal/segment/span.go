package segment

import (
	"fmt"
	"os"
	"path/filepath"
)

// Span names a segment: it holds the fixes whose latest change, when it was built, lay after From and not after To.
type Span struct {
	From, To int64
	// Token is that of the change To.
	Token int64
	Dir   string
}

const spanFormat = "%d-%d-%x"

func (s Span) name() string { return fmt.Sprintf(spanFormat, s.From, s.To, s.Token) }

// List returns the segments in a directory, which need not exist.
func List(parent string) []Span {
	entries, _ := os.ReadDir(parent) // what cannot be listed is built again
	var spans []Span
	for _, entry := range entries {
		span := Span{Dir: filepath.Join(parent, entry.Name())}
		if _, err := fmt.Sscanf(entry.Name(), spanFormat, &span.From, &span.To, &span.Token); err == nil && span.name() == entry.Name() {
			spans = append(spans, span)
		}
	}
	return spans
}
