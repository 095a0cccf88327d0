package race

import (
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// A thread at some moment is a point: its coordinates, and the passes of the loops that it is in. Every axis is one of
// the coordinates. So two parallel loops of one level give the same pass to the same thread, and other passes to
// others.
const (
	threadX    = 0 // and y and z
	laneIndex  = 3 // of a loop over the lanes of one thread
	blockX     = 4 // and y and z
	globalI    = 7 // and the further indices of a flat launch
	firstPass  = 12
	maxNesting = 6
	pointSize  = firstPass + maxNesting
)

type point [pointSize]int64

// coordinates is a set of the parts of a point.
type coordinates uint32

const (
	inBlock   coordinates = 1<<blockX - 1
	allBlocks coordinates = 1<<globalI - 1<<blockX
	inGrid    coordinates = 1<<firstPass - 1<<blockX
	allPasses coordinates = 1<<pointSize - 1<<firstPass
)

func (c coordinates) has(i int) bool { return c&(1<<i) != 0 }

func (c coordinates) each(yield func(int) bool) {
	for i := range pointSize {
		if c.has(i) && !yield(i) {
			return
		}
	}
}

// layout says which coordinates a kernel's axes are.
type layout struct {
	coordinate map[*ir.Axis]int
	// builtin holds the built-in axes in use.
	builtin [firstPass]*ir.Axis
	// everywhere are the coordinates along which all code of the kernel is repeated.
	everywhere coordinates
	// byDirectives is set for OpenACC and OpenMP, where one thread runs the code between parallel loops.
	byDirectives bool
	// isTeam is set where all threads of a block run the code together, and so with the same arguments.
	isTeam bool
	// unused are the indices of a launch that nothing reads, while others are read.
	unused coordinates
}

var firstOfLevel = map[model.Level]int{
	model.Threads: threadX, model.Warps: threadX, model.Lanes: laneIndex, model.Blocks: blockX, model.Global: globalI,
}

var lastOfLevel = map[int]int{threadX: laneIndex - 1, laneIndex: laneIndex, blockX: globalI - 1, globalI: firstPass - 1}

func (k *kernel) layOut() {
	k.coordinate = map[*ir.Axis]int{}
	k.isTeam = slices.ContainsFunc(k.Params, func(v *ir.Variable) bool { return v.Place.Type.API().Group != "" })
	for _, r := range k.Regions {
		if !k.Contains(r) {
			continue
		}
		k.byDirectives = k.byDirectives || r.Node.Is(syntax.Directive)
		k.isTeam = k.isTeam || r != k.Region && r.Scope != model.Grid
		for _, axis := range r.Axes {
			k.place(axis)
		}
	}
	k.dropUnused()
	if k.Kind == ir.Kernel && k.builtin[blockX] == nil && k.loopsOverGrid() {
		k.everywhere |= 1 << blockX
	}
	isBarrier := func(v *ir.Value) bool { return v.Is(ir.Barrier) } // a thread that waits is not alone
	waits := k.Kind == ir.Kernel && k.Launch == nil && k.everywhere == 0 && slices.ContainsFunc(k.Values, isBarrier)
	if (k.isTeam || k.isPartial() || waits) && !k.byDirectives && !k.File.Python() {
		k.everywhere |= 1 << threadX
	}
}

// loopsOverGrid reports whether a kernel deals a loop out to all its blocks, of which it may have several.
func (k *kernel) loopsOverGrid() bool {
	if k.Launch != nil {
		if blocks, known := k.Launch.Effect.Grid[0].Constant(); known && blocks == 1 {
			return false
		}
	}
	return slices.ContainsFunc(k.Regions, func(r *ir.Region) bool {
		return r.Parent == k.Region && r.Kind == ir.Worksharing && r.Scope == model.Grid
	})
}

// dropUnused takes the axes that nothing reads to have one index, unless the launch says otherwise or none is read.
func (k *kernel) dropUnused() {
	used := map[*ir.Axis]bool{}
	for _, v := range k.Values {
		for _, arg := range v.Args {
			if arg.Is(ir.ThreadIndex) && isUse(v, arg.Axis) && !v.Entry().Is(model.Describes) && !k.isAsserted(v) {
				used[arg.Axis] = true
			}
		}
	}
	for _, axis := range k.Axes {
		at := k.coordinate[axis]
		switch {
		case axis.Level == model.Global && axis.Dim > 0 && axis.Index.Type == nil && k.Axes[0].Index.Type != nil:
			k.unused |= 1 << at // an option that the launch fixes
		case axis.Level == model.Global && axis.Dim == 1 && k.hasTiedIndices():
			k.coordinate[axis] = k.coordinate[k.Axes[0]]
		case used[axis] || k.byDirectives:
		case axis.Builtin && (k.File.Python() || !axis.To.Known && (at != threadX || !k.isTeam)):
			k.builtin[at], k.everywhere = nil, k.everywhere&^(1<<at)
		case axis.Level == model.Global && len(used) > 0 && len(k.Axes) > 1:
			k.unused |= 1 << at
		}
	}
}

// hasTiedIndices reports whether a body's second index follows from its first, and spans no range of its own. So it is
// with the sum that a scan of AMReX hands out, and with the target of a functor that is given what it copies.
func (k *kernel) hasTiedIndices() bool {
	if len(k.Axes) != 2 || k.Axes[1].Index.Type == nil {
		return false
	}
	if k.Launch != nil {
		return k.Node.Is(syntax.Lambda) && k.Launch.Entry().Known() && k.Launch.Entry().Model == "amrex"
	}
	return k.Kind == ir.Functor && len(k.Params) > 3 && k.Params[len(k.Params)-1].Name == k.Axes[1].Name
}

// isAsserted reports whether a value only goes into an assertion, as in a kernel that checks that it runs alone.
func (k *kernel) isAsserted(v *ir.Value) bool {
	call := v.Node.Enclosing(syntax.Call)
	return call != nil && k.File.EntryOf(call).Is(model.Asserts)
}

// isUse tells a use of an index from its being given a name, or being part of a handle.
func isUse(v *ir.Value, axis *ir.Axis) bool {
	if axis.Builtin {
		return v.Is(ir.Convert, ir.Binary)
	}
	return !v.Is(ir.Convert) || v.Name == ""
}

// isPartial reports whether the code's callers, and what they give it, are out of sight.
func (k *kernel) isPartial() bool { return k.Kind == ir.DeviceFunction || k.Kind == ir.Fragment }

func (k *kernel) place(axis *ir.Axis) {
	first := firstOfLevel[axis.Level]
	if axis.Builtin && k.Kind == ir.Offloaded && k.spreadsOverAll() { // each pass has a thread and a team of its own
		k.coordinate[axis] = globalI
		return
	}
	if axis.Builtin {
		k.coordinate[axis], k.builtin[first+axis.Dim] = first+axis.Dim, axis
		if k.Kind != ir.Offloaded { // there the directives say who runs what, whoever asks for its number
			k.everywhere |= 1 << (first + axis.Dim)
		}
		return
	}
	if axis.Level == model.Threads && axis.Region.Node.Is(syntax.MacroBlock) { // it names its dimension
		k.coordinate[axis] = min(axis.Dim, lastOfLevel[first])
		return
	}
	at := first
	for _, other := range axesAround(axis.Region) {
		taken, placed := k.coordinate[other]
		switch {
		case !placed || other.Builtin || other.Name == "" || firstOfLevel[other.Level] != first:
		case isTile(axis) && other.Name == axis.Name:
			k.coordinate[axis] = taken
			return
		default:
			at = max(at, taken+1)
		}
	}
	k.coordinate[axis] = min(at, lastOfLevel[first])
}

// spreadsOverAll reports whether a kernel deals one loop out to both its teams and their threads.
func (k *kernel) spreadsOverAll() bool {
	isGlobal := func(axis *ir.Axis) bool { return axis.Level == model.Global }
	return slices.ContainsFunc(k.Regions, func(r *ir.Region) bool {
		return k.Contains(r) && slices.ContainsFunc(r.Axes, isGlobal)
	})
}

// axesAround returns the axes of a region and of those around it, outermost first.
func axesAround(r *ir.Region) []*ir.Axis {
	if r == nil {
		return nil
	}
	return slices.Concat(axesAround(r.Parent), r.Axes)
}

// isTile reports whether an axis is that of a tile of indices, which repeats only what is computed from it.
func isTile(axis *ir.Axis) bool {
	return !axis.Builtin && axis.Level == model.Threads && axis.Region.Parent == nil && axis.Region.Kind != ir.Offloaded
}

// repeated returns the coordinates along which the code of a region is run many times. The others are 0 there.
// An axis without a name stands for all threads or teams of a directive, until a loop deals work out to them.
func (k *kernel) repeated(r *ir.Region) coordinates {
	if r == nil {
		return k.everywhere
	}
	live := k.repeated(r.Parent)
	if r.Kind == ir.Single && r.Scope == model.Warp {
		return live &^ (1 << laneIndex)
	} else if r.Kind == ir.Single {
		return live &^ inBlock
	}
	for _, axis := range r.Axes {
		if axis.Level == model.Global && r.Parent != nil {
			live &= inGrid &^ allBlocks
		}
		if !isTile(axis) && !axis.Builtin {
			live |= 1 << k.coordinate[axis]
		}
	}
	return live &^ k.unused
}

// loopsAround returns the serial loops of the kernel around a block, outermost first.
func (k *kernel) loopsAround(b *ir.Block) (loops []*ir.Loop) {
	for loop := b.Loop; loop != nil && loop != k.Loop; loop = loop.Parent {
		loops = append(loops, loop)
	}
	slices.Reverse(loops)
	return loops[:min(len(loops), maxNesting)]
}

// depth counts the kernel's loops around a loop. It is -1 for a loop of the host.
func (k *kernel) depth(loop *ir.Loop) (depth int) {
	if !k.Contains(loop.Header.Region) {
		return -1
	}
	for ; loop.Parent != k.Loop && loop.Parent != nil; loop = loop.Parent {
		depth++
	}
	return min(depth, maxNesting-1)
}
