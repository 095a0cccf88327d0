package vocab

// Types and their sizes.
var (
	OneByte      = newRole("size-1") // a type of one byte
	TwoBytes     = newRole("size-2")
	FourBytes    = newRole("size-4")
	EightBytes   = newRole("size-8")
	SixteenBytes = newRole("size-16")
	WholeNumber  = newRole("whole-number")  // an integer type, or a Fortran kind of one
	PlatformLong = newRole("platform-long") // a 64-bit integer that is long, and so no long long, on Linux
	WrappedFloat = newRole("wrapped-float") // a framework's class around a short floating-point type
	RawByte      = newRole("raw-byte")      // a type that stands for untyped memory
	IndexAlias   = newRole("index-alias")   // an index type that a build or a template may make 64 bits wide
	Converts     = newRole("converts")      // gives its value, or its receiver, as another type: convert(value type)
	WideCount    = newRole("wide-count")    // gives a number of elements that may need 64 bits
	TotalCount   = newRole("total-count")   // gives the number of all elements of a tensor or box, in 64 bits
	ByteCount    = newRole("byte-count")    // gives a size in bytes, as sizeof does
	Clamps       = newRole("clamps")        // keeps a value within a limit, as min and max do
	RoundsUp     = newRole("rounds-up")     // divides its first argument and rounds up, or rounds its only one up
)

// Copies and allocations.
var (
	FlatCopy      = newRole("flat-copy")      // copies a run of bytes: copy(dst src bytes kind)
	FlatFill      = newRole("flat-fill")      // sets a run of bytes: fill(dst value bytes)
	FlatAlloc     = newRole("flat-alloc")     // allocates device memory and leaves it unset: alloc(ptr bytes), alloc(bytes)
	HostRun       = newRole("host-run")       // copies, fills or allocates a run of bytes on the host
	PitchedAlloc  = newRole("pitched-alloc")  // allocates padded rows: alloc(ptr pitch width height)
	PitchedCopy   = newRole("pitched-copy")   // copies rows: copy(dst dpitch src spitch width height)
	CountedCall   = newRole("counted-call")   // copies, fills or allocates a number of elements: copy(dst src count)
	HostHeap      = newRole("host-heap")      // allocates or holds memory that is on the host: alloc(bytes)
	SetsLength    = newRole("sets-length")    // a method that gives a container its number of elements
	LeavesUnset   = newRole("leaves-unset")   // a function, container or argument that allocates without initialising
	Accumulates   = newRole("accumulates")    // an atomic that combines its first argument's old value with a new one
	TensorPointer = newRole("tensor-pointer") // gives a tensor's first element and drops its strides
	Densifies     = newRole("densifies")      // gives a dense form of a tensor
	KnowsStrides  = newRole("knows-strides")  // tests a tensor's layout, or reads its strides
	GradientHook  = newRole("gradient-hook")  // a method to which autograd passes gradients, in any layout
	Restrides     = newRole("restrides")      // gives a view whose elements may have gaps or another order
)

// Launches and tiles.
var (
	GridLaunch   = newRole("grid-launch")   // launches a kernel: launch(kernel grid block shared ...)
	Submits      = newRole("submits")       // a wrapper that is given the extents of a launch
	GridType     = newRole("grid-type")     // the type of a grid's or block's extents
	GroupedRange = newRole("grouped-range") // is made of a number of work-items and the size of their groups
	GridSize     = newRole("grid-size")     // the number of blocks or threads of the whole grid, as a kernel sees it
	PaddedIndex  = newRole("padded-index")  // a global index whose range is rounded up to whole blocks
	KeepsIndices = newRole("keeps-indices") // passes a tile of offsets on unchanged
	LaunchBounds = newRole("launch-bounds") // on a kernel, gives the most threads that its blocks may have
	LaunchLimit  = newRole("launch-limit")  // asks for, or raises, a limit of the device
	TileAccess   = newRole("tile-access")   // reads or writes a tile of addresses: access(pointer value mask)
	TileStore    = newRole("tile-store")    // one of them that overwrites
	BlockPointer = newRole("block-pointer") // makes a pointer that carries its own bounds
)

// Naming conventions. An entry "~stride" matches that word in row_stride, rowStride and STRIDE_0.
var (
	StrideWord = newRole("stride-word") // the distance between rows
	CountWord  = newRole("count-word")  // a number of elements
	SizeWord   = newRole("size-word")   // a number of elements or of bytes
	BytesWord  = newRole("bytes-word")  // a number of bytes
	LastWord   = newRole("last-word")   // an index that is still valid
	BlockWord  = newRole("block-word")  // the size of a block or tile
	FromWord   = newRole("from-word")   // the source of a copy
	IntoWord   = newRole("into-word")   // its destination
)
