package check

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"kb/index"
	"kb/patterns"
)

func TestOnlyAFailingIndexEndsARun(t *testing.T) {
	root := t.TempDir()
	if err := os.WriteFile(filepath.Join(root, "a.cu"), []byte("__global__ void k() {}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	options := Options{Config: Config{Confidence: patterns.Medium}, Root: root, Paths: []string{root}}
	options.Recurrences = func(context.Context, *patterns.Source) ([]index.Finding, error) { panic("odd file") }
	if report, err := Run(t.Context(), options); err != nil || len(report.Skipped) != 1 {
		t.Errorf("a fault on one file gave %v and skipped %v", err, report.Skipped)
	}
	broken := errors.New("broken index")
	options.Recurrences = func(context.Context, *patterns.Source) ([]index.Finding, error) { return nil, broken }
	if _, err := Run(t.Context(), options); !errors.Is(err, broken) {
		t.Errorf("a failing index gave %v", err)
	}
}
