package patterns

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		code string
		want error
	}{
		"empty":          {" \n\t", ErrEmpty},
		"empty fence":    {"```cpp\n```\n", ErrEmpty},
		"binary":         {"\x7fELF\x02\x01\x01\x00\x00\x00", ErrBinary},
		"prose":          {"My program hangs sometimes", ErrUnknownLanguage},
		"too large":      {strings.Repeat("x = 1;\n", MaxSourceBytes/7+1), ErrTooLarge},
		"deep Python":    {"def f():\n  x = " + strings.Repeat("(", MaxSourceBytes/2), ErrTooComplex},
		"deep templates": {"x = " + strings.Repeat("a<", 50_000) + "1;", ErrTooComplex},
		"too deep":       {"x = " + strings.Repeat("(", 5000) + "1" + strings.Repeat(")", 5000) + ";", ErrTooComplex},
	} {
		if _, err := Parse(c.code, ""); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := ParseLanguage("cobol"); !errors.Is(err, ErrUnknownLanguage) {
		t.Errorf("cobol: got %v", err)
	}
}

// Map order must not reach the caches of the analyses, where the first value that is asked about a loop decides.
func TestFindingsAreTheSameInEveryRun(t *testing.T) {
	const code = `@triton.jit
def walk(x, step, stride, row_stride, n):
    at = tl.program_id(0)
    far = tl.load(step).to(tl.int64)
    for i in range(n):
        value = tl.load(x + at * stride)
        following = at * row_stride
        tl.store(x + following, value)
        at = following + far
`
	first := mustParse(t, code, Python).Findings()
	for range 20 {
		if again := mustParse(t, code, Python).Findings(); !reflect.DeepEqual(first, again) {
			t.Fatalf("one run gives %v, and another %v", first, again)
		}
	}
}
