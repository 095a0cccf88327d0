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

// Each calls work with every item, as Range does with their indices.
func Each[T any](ctx context.Context, items []T, work func(context.Context, T) error) error {
	return Range(ctx, len(items), func(ctx context.Context, i int) error { return work(ctx, items[i]) })
}

// Range calls work with each number below n, starting them in order. It starts no more after an error or when ctx ends.
func Range(ctx context.Context, n int, work func(context.Context, int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return work(groupCtx, i) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}
