package patterns

import (
	"errors"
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
