package vocab

// Which threads there are.
var (
	LaneIndex         = newRole("lane-index")          // gives a thread's place in its warp
	TeamRank          = newRole("team-rank")           // a thread index that the vector lanes of one team thread have in common
	ThreadName        = newRole("thread-name")         // what a helper's parameter is called when it holds the thread index
	ShortThreadName   = newRole("short-thread-name")   // the same, if the helper also picks threads by it
	ThreadWord        = newRole("thread-word")         // in a loop's policy, says that it runs over a team's threads
	ColourWord        = newRole("colour-word")         // says that items which touch each other run in different launches
	LaneName          = newRole("lane-name")           // the same for the lane
	WarpName          = newRole("warp-name")           // the same for the warp's index
	CellBound         = newRole("cell-bound")          // a dummy of a !$gpu routine that bounds each thread's own cells
	TeamHandle        = newRole("team-handle")         // the type of a Kokkos team
	LaunchExtra       = newRole("launch-extra")        // the type of a kernel lambda's parameter that is no index
	ThreadRange       = newRole("thread-range")        // a team range over threads, not their vector lanes
	LaneRange         = newRole("lane-range")          // a team range over one thread's vector lanes
	GridRange         = newRole("grid-range")          // a range whose items are dealt out to all threads of the grid
	SkipsSpareThreads = newRole("skips-spare-threads") // a launch whose last block runs the body in only some threads
	ThinRange         = newRole("thin-range")          // a function or usual name for a range that is one layer of cells thick
	BlockGroup        = newRole("block-group")         // a type, function or usual name for the group of a block's threads
	WarpGroup         = newRole("warp-group")          // the same for a warp, tile or sub-group
	GridGroup         = newRole("grid-group")          // the same for the whole grid

	Leader        = newRole("leader")          // true in one thread of a group
	RunsOnce      = newRole("runs-once")       // runs its lambda in one thread
	OncePerThread = newRole("once-per-thread") // makes that one lane of each thread
)

// What threads do together.
var (
	WarpBarrier     = newRole("warp-barrier")      // makes a warp's lanes wait; name its mask with (mask)
	GroupBarrier    = newRole("group-barrier")     // a barrier for the group that is its receiver or first argument
	BlockCollective = newRole("block-collective")  // a reduction, scan or broadcast that a whole block must call
	WarpCollective  = newRole("warp-collective")   // a shuffle, vote or reduction of a warp; may name (mask value lane)
	GroupCollective = newRole("group-collective")  // the same for the group that is its receiver or first argument
	BlockPrimitive  = newRole("block-primitive")   // a class whose methods are block collectives on shared storage
	WarpPrimitive   = newRole("warp-primitive")    // a class whose methods are warp collectives
	JoinsTeam       = newRole("joins-team")        // a loop over a team range that ends by combining the threads' results
	KeepsLanes      = newRole("keeps-lanes")       // a collective that gives each thread another result, such as a scan
	Vote            = newRole("vote")              // gives the mask of the lanes for which its last argument holds
	FullMask        = newRole("full-mask")         // a constant that names every lane
	Maskless        = newRole("maskless")          // a warp collective that assumes lanes in lock step
	ActiveLanes     = newRole("active-lanes")      // gives the lanes that happen to run together
	MayWait         = newRole("may-wait")          // may order threads in some other way, such as a pipeline's wait
	AwaitsOwnCopies = newRole("awaits-own-copies") // waits for the thread's asynchronous copies, and not for those of others
	MemoryFence     = newRole("memory-fence")      // orders one thread's writes, and makes no thread wait
	TakesLock       = newRole("takes-lock")        // lets one thread at a time go on
)

// Memory that threads share.
var (
	SharedSource     = newRole("shared-source")     // a type or function that gives a block's shared or scratch memory
	SharedName       = newRole("shared-name")       // what such memory is called where its declaration is out of sight
	ThreadScratch    = newRole("thread-scratch")    // gives memory of one thread's own
	SubView          = newRole("sub-view")          // gives a view of a part of its first argument
	AtomicView       = newRole("atomic-view")       // a type, trait, function or name that makes every update atomic
	ExchangingAtomic = newRole("exchanging-atomic") // a built-in atomic that only swaps its value
	PointerLoad      = newRole("pointer-load")      // reads through its first argument
	PointerStore     = newRole("pointer-store")     // writes its second argument through its first
)

// Arithmetic on indices.
var (
	Remainder    = newRole("remainder")     // a % b as a function
	Divides      = newRole("divides")       // a / b as a function
	Extremum     = newRole("extremum")      // the smaller or larger of its arguments
	Conversion   = newRole("conversion")    // an integer type, or a function that converts to one
	Rounding     = newRole("rounding")      // rounds a real number to a whole one
	RealNumber   = newRole("real-number")   // a floating-point type
	PadsUp       = newRole("pads-up")       // rounds its first argument up to a multiple of its second
	CountedRange = newRole("counted-range") // range(from, to, step) at the head of a loop
)
