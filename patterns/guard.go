package patterns

import (
	"context"
	"fmt"
	"time"

	"kb/internal/panics"
)

// maxAnalysisTime is several times what the largest accepted text takes.
const maxAnalysisTime = time.Minute

var errTooSlow = fmt.Errorf("%w: analysing it took more than %v", ErrTooComplex, maxAnalysisTime)

// Guard runs work, which may call any method of the source. It stops the work when ctx ends or after a minute, and
// turns a fault of kb on garbled code into an error. After an error the source must not be used again.
func (s *Source) Guard(ctx context.Context, work func()) (err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxAnalysisTime, errTooSlow)
	defer cancel()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	disarm := context.AfterFunc(ctx, func() { s.first.Abandoned.Store(true) })
	defer func() {
		if !disarm() {
			err = context.Cause(ctx)
		}
	}()
	defer faultToError(&err)
	work()
	return nil
}

// faultToError is deferred, so that a fault ends the work on one text and not the program.
func faultToError(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("kb failed on this code, please report it: %s", panics.Describe(fault))
	}
}
