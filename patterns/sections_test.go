package patterns

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func TestALongTextGivesWhatItsPartsGive(t *testing.T) {
	const (
		first = `__device__ void tally(float* sum, float x) { sum[0] += x; }
__global__ void early(float* sum, const float* x) { tally(sum, x[threadIdx.x]); }
`
		last = `__global__ void late(float* sum, const float* x) { tally(sum, x[threadIdx.x]); }
__global__ void shift(float* x) {
  __shared__ float s[512];
  s[threadIdx.x] = x[threadIdx.x];
  x[threadIdx.x] = s[threadIdx.x + 64];
}
`
	)
	read := func(tableSize int) (findings []Finding, ends []Statement) {
		table := "void fill() { use({" + strings.Repeat("1,", tableSize) + "}); }\n"
		source := mustParse(t, first+table+last, CPP)
		for _, s := range source.Statements(true) {
			if s.Line != 3 {
				ends = append(ends, Statement{Line: s.Line, GPU: s.GPU, Traits: s.Traits})
			}
		}
		findings = source.Findings()
		for i := range findings {
			findings[i].Related = nil // either caller may be named
		}
		return findings, ends
	}
	wantFindings, wantStatements := read(1)
	if len(wantFindings) != 2 {
		t.Fatalf("the short text has %d findings, want one at each end", len(wantFindings))
	}
	findings, statements := read(210_000)
	if !reflect.DeepEqual(findings, wantFindings) {
		t.Errorf("got %+v, want %+v", findings, wantFindings)
	}
	if fmt.Sprint(statements) != fmt.Sprint(wantStatements) {
		t.Errorf("got %v, want %v", statements, wantStatements)
	}
}
