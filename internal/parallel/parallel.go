// Package parallel spreads independent pieces of work over the machine's cores.
package parallel

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// maxWorkers bounds memory, and a login node's load: each worker holds one file's tree.
const maxWorkers = 16

// Each calls work with every item, starting them in order. It starts no more after an error or when ctx ends.
func Each[T any](ctx context.Context, items []T, work func(context.Context, T) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for _, item := range items {
		if groupCtx.Err() == nil {
			group.Go(func() error { return work(groupCtx, item) })
		}
	}
	return cmp.Or(group.Wait(), ctx.Err())
}
