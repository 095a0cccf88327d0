package index

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"kb/corpus"
	"kb/index/internal/pieces"
)

func TestLongBuildsReportTheirProgress(t *testing.T) {
	fixes := make([]corpus.Fix, longBuild)
	for n := range fixes {
		fixes[n] = commit(n, "zebra", "", "")
	}
	k := openIn(t, t.TempDir())
	must(k.store.Put(t.Context(), fixes)) // behind the indexer's back
	for _, query := range []Query{{Text: "zebra"}, {Pattern: "f($X)"}} {
		var reports [][2]int
		k.OnIndexing(func(done, total int) { reports = append(reports, [2]int{done, total}) })
		must(k.Search(t.Context(), query))
		if len(reports) < 2 || reports[0][0] >= longBuild || reports[len(reports)-1] != [2]int{longBuild, longBuild} {
			t.Errorf("%+v: the reports are %v", query, reports)
		}
	}
}

func TestPatternIndexIsFinishedAfterItsQueryTimedOut(t *testing.T) {
	k := openWith(t, record(1, "zebra", "missing-barrier", barrierDiff))
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	query := Query{Pattern: "__syncthreads()", In: "after"}
	if _, err := k.Search(late, query); !errors.Is(err, ErrIndexing) {
		t.Fatalf("have %v, want ErrIndexing", err)
	}
	k.pieceBuilder.Wait()
	must(os.Stat(filepath.Join(k.dir, pieces.FileName)))
	if result := must(k.Search(t.Context(), query)); result.Total != 1 {
		t.Errorf("%d hits, want 1", result.Total)
	}
}
