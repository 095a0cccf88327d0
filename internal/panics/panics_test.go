package panics

import (
	"regexp"
	"testing"
)

func third(numbers []int) int { return numbers[2] }

func TestDescribeNamesThePlace(t *testing.T) {
	defer func() {
		want := regexp.MustCompile(`index out of range.* \(panics_test.go:8, in panics.third\)$`)
		if got := Describe(recover()); !want.MatchString(got) {
			t.Errorf("got %q", got)
		}
	}()
	third(nil)
}
