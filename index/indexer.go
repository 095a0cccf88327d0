package index

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"kb/index/internal/segment"
	"kb/index/internal/store"
	"kb/patterns"
)

// format rises with each change to what a segment holds: its layout, the terms of a text, or a signature.
const format = 7

const (
	// settleTime lets a writer's fixes gather, so that each does not get a segment of its own.
	settleTime = 400 * time.Millisecond
	// maxBacklog is how many changes a writer may be ahead of the index. It bounds the wait of a reader beside it.
	maxBacklog = 256
)

// indexer keeps the segments level with the store. Whichever process finds them behind builds what is missing.
type indexer struct {
	store *store.Store
	// home holds the segments of this release's format.
	home    string
	scratch *scratch
	watcher watcher

	// opened is the context of Open. Building runs under life, so that no single query's end wastes it.
	opened, life context.Context
	end          context.CancelFunc
	workers      sync.WaitGroup

	// refreshing is held while the view is replaced.
	refreshing sync.Mutex
	mutex      sync.Mutex
	view       *view
	// unused are the segments that were there when the view was loaded, and are no part of it.
	unused []segment.Span

	wrote, following atomic.Bool
	// indexed is the head of the latest view.
	indexed atomic.Int64
	closing chan struct{}
	closed  sync.Once
}

func newIndexer(ctx context.Context, s *store.Store, dir string, temporary *scratch) *indexer {
	version := fmt.Sprintf("%d-%s", format, patterns.ShapeVersion())
	x := &indexer{store: s, home: filepath.Join(dir, "index", version), scratch: temporary, opened: ctx, closing: make(chan struct{})}
	x.life, x.end = context.WithCancel(context.WithoutCancel(ctx))
	return x
}

func (x *indexer) close() {
	defer context.AfterFunc(x.opened, x.end)()
	x.closed.Do(func() { close(x.closing) })
	if x.wrote.Swap(false) {
		x.workers.Wait()
		x.tidy()
	}
	x.end()
	x.workers.Wait()
	x.swap(nil)
}

// read runs a query on a view that has all that was stored before the call. A query that fails because a segment
// was damaged while it was open runs again once that is rebuilt.
func (x *indexer) read(ctx context.Context, query func(*view) error) error {
	for retried := false; ; retried = true {
		v, err := x.current(ctx)
		if err != nil {
			return err
		}
		err = guarded(func() error { return query(v) })
		retry := err != nil && !retried && ctx.Err() == nil && !isCallersError(err) && x.dropDamaged(v)
		if v.release(); !retry {
			return err
		}
	}
}

func isCallersError(err error) bool {
	return errors.Is(err, ErrBadQuery) || errors.Is(err, ErrNotFound)
}

func (x *indexer) dropDamaged(v *view) bool {
	x.refreshing.Lock()
	defer x.refreshing.Unlock()
	damaged := false
	for _, p := range v.parts {
		if p.Verify() != nil {
			damaged, _ = true, os.RemoveAll(p.Dir) // what cannot be removed fails to open
		}
	}
	x.swap(nil)
	return damaged
}

// current returns a view that the caller must release.
func (x *indexer) current(ctx context.Context) (*view, error) {
	head, err := x.store.Head(ctx)
	if err != nil {
		return nil, err
	}
	for {
		if v := x.retained(); v != nil && (v.mark() == head || v.head > head.Seq && x.isLogged(ctx, v.mark())) {
			return v, nil
		} else if v != nil {
			v.release()
		}
		done := make(chan error, 1)
		x.workers.Go(func() { done <- x.refresh() })
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("%w (%w)", ErrIndexing, ctx.Err())
		case err = <-done:
		}
		if !x.isLogged(ctx, head) {
			head, err = x.store.Head(ctx)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot build the index: %w", err)
		}
	}
}

// isLogged reports whether the store has a change. It loses some when a read-only database is replaced or copied anew.
func (x *indexer) isLogged(ctx context.Context, change store.Mark) bool {
	logged, err := x.store.MarkAt(ctx, change.Seq)
	return err == nil && logged == change
}

func (x *indexer) retained() *view {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.view != nil {
		x.view.retain()
	}
	return x.view
}

func (x *indexer) swap(v *view) {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.view != nil {
		x.view.release()
	}
	x.view = v
}

// refresh brings the view up to the store's latest change.
func (x *indexer) refresh() error {
	x.refreshing.Lock()
	defer x.refreshing.Unlock()
	head, err := x.store.Head(x.life)
	if err != nil || x.view != nil && x.view.mark() == head {
		return err
	}
	if err := x.load(); err != nil || x.view.head >= head.Seq {
		return err
	}
	if err = x.catchUp(x.home, head); err == nil || x.life.Err() != nil {
		return err
	}
	temporary, scratchErr := x.scratch.dir(true)
	if scratchErr != nil || x.catchUp(temporary, head) != nil {
		return err
	}
	return nil
}

// load makes the view of the fewest sound segments that reach furthest from the start of the log.
func (x *indexer) load() error {
	spans := segment.List(x.home)
	if temporary, _ := x.scratch.dir(false); temporary != "" {
		spans = append(spans, segment.List(temporary)...)
	}
	slices.SortStableFunc(spans, func(a, b segment.Span) int { return int(b.To - a.To) })
	var segments []*segment.Segment
	for reached := int64(0); ; {
		next := x.nextSegment(spans, reached)
		if next == nil {
			break
		}
		segments, reached = append(segments, next), next.To
	}
	v, err := newView(x.life, x.store, segments)
	if err != nil {
		return err
	}
	x.swap(v)
	x.indexed.Store(v.head)
	x.unused = slices.DeleteFunc(spans, func(span segment.Span) bool { return v.segmentOf(span) != nil })
	return nil
}

func (x *indexer) nextSegment(spans []segment.Span, reached int64) *segment.Segment {
	for _, span := range spans {
		if span.From > reached || span.To <= reached ||
			!x.isLogged(x.life, store.Mark{Seq: span.To, Token: span.Token}) {
			continue
		}
		if open := x.view.segmentOf(span); open != nil {
			open.Retain()
			return open
		}
		if opened, err := segment.Open(span); err == nil {
			return opened
		}
	}
	return nil
}

// follow has the index keep up with a writer. A failure here loses nothing: the next query builds, and reports it.
func (x *indexer) follow(ctx context.Context) {
	x.wrote.Store(true)
	if x.following.CompareAndSwap(false, true) {
		x.workers.Go(func() {
			select {
			case <-time.After(settleTime):
				x.tidy()
			case <-x.closing:
			}
			x.following.Store(false)
		})
	}
	head, err := x.store.Head(ctx)
	if err == nil && head.Seq-x.indexed.Load() > maxBacklog {
		if v, err := x.current(ctx); err == nil {
			v.release()
		}
	}
}

func (x *indexer) tidy() {
	if x.refresh() == nil {
		_ = x.merge(segment.MaxDocs) // unmerged segments answer the same, only more slowly
	}
}

func (x *indexer) rebuild(ctx context.Context) error {
	x.refreshing.Lock()
	x.swap(nil)
	err := x.clear(ctx)
	x.refreshing.Unlock()
	if err != nil {
		return err
	}
	return x.read(ctx, func(*view) error { return nil })
}
