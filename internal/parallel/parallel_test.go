package parallel

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
)

func TestEachVisitsAllItems(t *testing.T) {
	var sum atomic.Int64
	err := Each(t.Context(), []int64{1, 20, 300}, func(_ context.Context, n int64) error {
		sum.Add(n)
		return nil
	})
	if err != nil || sum.Load() != 321 {
		t.Errorf("sum %d, error %v", sum.Load(), err)
	}
}

func TestEachStopsAtAnError(t *testing.T) {
	var started atomic.Int64
	failure := errors.New("failure")
	err := Each(t.Context(), make([]int, 100*maxWorkers), func(context.Context, int) error {
		started.Add(1)
		return failure
	})
	if !errors.Is(err, failure) || started.Load() > maxWorkers+1 {
		t.Errorf("%d items started, error %v", started.Load(), err)
	}
}

func TestEachReportsWorkThatItLeftOut(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Each(ctx, []int{1}, func(context.Context, int) error { return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}
