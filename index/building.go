package index

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"kb/index/internal/segment"
	"kb/index/internal/store"
	"kb/internal/parallel"
)

// The jobs that write segments. Each has its own lock, so that a long merge keeps no reader waiting.
const (
	buildJob = "build"
	mergeJob = "merge"
)

const (
	lockRetry = 10 * time.Millisecond
	// mergeWidth is how many segments of like size make one.
	mergeWidth = 5
	// readerMergeDocs bounds the merging that a query may have to wait for.
	readerMergeDocs = 128
	// oldFormatAge spares the segments of another release that is still in use.
	oldFormatAge = 24 * time.Hour
)

func lockBuilding(ctx context.Context, dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, buildJob+".lock"), flock.SetPermissions(0o666))
	_, err := lock.TryLockContext(ctx, lockRetry)
	return lock, err
}

// catchUp builds in dir what the view lacks of head.
func (x *indexer) catchUp(dir string, head store.Mark) error {
	lock, err := lockBuilding(x.life, dir)
	if err != nil {
		return err
	}
	defer lock.Close()
	start := x.view.head
	advanced := func(reached int64) { x.watcher.advance(int(reached-start), int(head.Seq-start)) }
	for built := int64(0); ; {
		if err := x.load(); err != nil { // another process may have held the lock
			return err
		}
		if x.view.head < built {
			return errors.New("a segment that was just written cannot be read")
		}
		if x.view.head >= head.Seq {
			x.sweep()
			return nil
		}
		from := x.view.head
		if first := x.view.mergeable(readerMergeDocs); first >= 0 {
			from = x.view.parts[first].From
		}
		if built, err = x.build(dir, buildJob, x.view, from, head, advanced); err != nil {
			return err
		}
	}
}

// build writes one segment of the fixes after from, and returns how far it reaches. It takes the signatures that an
// earlier view has.
func (x *indexer) build(
	dir, job string, earlier *view, from int64, end store.Mark, advanced func(reached int64),
) (int64, error) {
	b, err := segment.NewBuilder(dir, job)
	if err != nil {
		return 0, err
	}
	defer b.Discard()
	reached, to := from, end.Seq
	for reached < to && b.HasRoom(store.PageSize) {
		rows, err := x.store.Between(x.life, reached, to)
		if err != nil {
			return 0, err
		}
		if reached = to; len(rows) == store.PageSize {
			reached = rows[len(rows)-1].Seq
		}
		if err := addAll(x.life, b, rows, earlier); err != nil {
			return 0, err
		}
		advanced(reached)
	}
	mark, err := x.store.MarkAt(x.life, reached)
	if err != nil {
		return 0, err
	}
	if !x.isLogged(x.life, end) {
		return 0, cmp.Or(x.life.Err(), errors.New("the database was replaced meanwhile"))
	}
	return reached, b.Finish(segment.Span{From: from, To: reached, Token: mark.Token})
}

func addAll(ctx context.Context, b *segment.Builder, rows []store.Row, earlier *view) error {
	rows = slices.DeleteFunc(rows, func(row store.Row) bool { return row.Fix.Rejected })
	inputs := make([]segment.Input, len(rows))
	err := parallel.Range(ctx, len(rows), func(_ context.Context, i int) (err error) {
		inputs[i], err = inputOf(rows[i], signatureOf(rows[i], earlier), causesOf(rows[i], earlier))
		return err
	})
	for i := 0; err == nil && i < len(inputs); i++ {
		err = b.Add(inputs[i])
	}
	return err
}

// mergeable returns the first of the last segments that should become one of at most limit fixes, or -1.
// A segment waits until those after it are several times its size, so that each fix is rewritten only a few times.
func (v *view) mergeable(limit int) int {
	first, later := -1, 0
	for i := len(v.parts) - 1; i >= 0; i-- {
		size := v.parts[i].liveCount
		if size+later > limit-store.PageSize {
			break
		}
		if len(v.parts)-i >= mergeWidth && later >= 2*size {
			first = i
		}
		later += size
	}
	return first
}

func (x *indexer) merge(limit int) error {
	v := x.retained()
	if v == nil {
		return nil
	}
	defer v.release()
	first := v.mergeable(limit)
	lock := flock.New(filepath.Join(x.home, mergeJob+".lock"), flock.SetPermissions(0o666))
	defer lock.Close()
	if locked, err := lock.TryLock(); first < 0 || !locked {
		return err
	}
	if _, err := x.build(x.home, mergeJob, v, v.parts[first].From, v.mark(), func(int64) {}); err != nil {
		return err
	}
	x.refreshing.Lock()
	defer x.refreshing.Unlock()
	building, err := lockBuilding(x.life, x.home)
	if err != nil {
		return err
	}
	defer building.Close()
	if err = x.load(); err == nil {
		x.sweep()
	}
	return err
}

// sweep removes the segments that the view, loaded under the build lock, has no use for. Processes that have them
// open read on. What cannot be removed only takes room.
func (x *indexer) sweep() {
	for _, span := range x.unused {
		_ = os.RemoveAll(span.Dir)
	}
	formats, _ := os.ReadDir(filepath.Dir(x.home))
	for _, entry := range formats {
		if info, err := entry.Info(); err == nil && entry.Name() != filepath.Base(x.home) && time.Since(info.ModTime()) > oldFormatAge {
			_ = os.RemoveAll(filepath.Join(filepath.Dir(x.home), entry.Name()))
		}
	}
}

// clear removes all segments of every format. A merge that is under way is as good as a new segment.
func (x *indexer) clear(ctx context.Context) error {
	lock, err := lockBuilding(ctx, x.home)
	if err != nil {
		return err
	}
	defer lock.Close()
	formats, err := os.ReadDir(filepath.Dir(x.home))
	for _, entry := range formats {
		if entry.Name() != filepath.Base(x.home) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(filepath.Dir(x.home), entry.Name())))
		}
	}
	for _, span := range segment.List(x.home) {
		err = errors.Join(err, os.RemoveAll(span.Dir))
	}
	return err
}
