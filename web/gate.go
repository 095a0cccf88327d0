package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"kb/index"
)

// The limits on work. The queue also bounds how many request bodies are in memory.
const (
	queueLength = 64
	maxWait     = 10 * time.Second
	maxWork     = 20 * time.Second
)

var (
	errQueueFull = &problem{Status: http.StatusTooManyRequests, Detail: "too many requests are waiting; try again in a moment"}
	errBusy      = &problem{Status: http.StatusServiceUnavailable, Detail: "the server is busy; try again in a moment"}
)

// gate bounds the requests that are admitted and, among them, those that work. A request holds a slot only while it
// works, so that a slow client cannot keep others from the CPU.
type gate struct {
	places, slots    chan struct{}
	maxWait, maxWork time.Duration
}

func newGate(slots int) *gate {
	return &gate{make(chan struct{}, slots+queueLength), make(chan struct{}, slots), maxWait, maxWork}
}

// join admits a request, or refuses it at once.
func (g *gate) join() (leave func(), err error) {
	select {
	case g.places <- struct{}{}:
		return func() { <-g.places }, nil
	default:
		return nil, errQueueFull
	}
}

// inTurn waits for a slot and does the work in it, under the time limit.
func inTurn[T any](ctx context.Context, g *gate, work func(context.Context) (T, error)) (T, error) {
	var none T
	select {
	case g.slots <- struct{}{}:
		defer func() { <-g.slots }()
	case <-time.After(g.maxWait):
		return none, errBusy
	case <-ctx.Done():
		return none, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, g.maxWork)
	defer cancel()
	result, err := work(ctx)
	if err != nil && !errors.Is(err, index.ErrIndexing) && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		detail := fmt.Sprintf("the work took longer than the limit of %v; send less code or a narrower query", g.maxWork)
		return none, &problem{Status: http.StatusUnprocessableEntity, Detail: detail}
	}
	return result, err
}
