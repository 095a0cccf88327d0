// Package panics describes recovered panics for bug reports.
package panics

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// Describe returns a recovered value with the place of its panic. It must be called by the deferred function.
func Describe(recovered any) string {
	var callers [16]uintptr
	// Skipped are Callers, Describe and the deferred function.
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "kb/") {
			return fmt.Sprintf("%v (%s:%d, in %s)", recovered, path.Base(frame.File), frame.Line, path.Base(frame.Function))
		}
	}
	return fmt.Sprint(recovered)
}
