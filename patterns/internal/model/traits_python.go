package model

// The traits of kernels in strings.
var (
	// Compiles is a call that is given device code: as "code", "source", "src" or "cuda_sources", after any "preamble"
	// or "header". The entry NAME.__call__ says how its kernels are launched.
	Compiles = newTrait("compiles")
	// Elementwise is such a call that is given parameters and the statements for one element, and KernelBody one that
	// is given the names of arrays and a kernel's body.
	Elementwise = newTrait("elementwise")
	KernelBody  = newTrait("kernel-body")
	// PicksKernel gives the kernel "name" of its object or of "program", and without a name the program itself.
	PicksKernel = newTrait("picks-kernel")
	// LaunchesHandle launches the kernel that PicksKernel gave to "function". SetsArgument gives that kernel the
	// argument at "position", through the pointer "value".
	LaunchesHandle = newTrait("launches-handle")
	SetsArgument   = newTrait("sets-argument")
	// KeepsText gives the string "text", or without parameters its object, with small changes. FillsBraces does so
	// and fills in the fields between braces.
	KeepsText   = newTrait("keeps-text")
	FillsBraces = newTrait("fills-braces")
	// ExactSizes is a launch that fails unless each scalar has the size of its parameter. SetsScalarTypes has a
	// kernel's scalars converted for it.
	ExactSizes      = newTrait("exact-sizes")
	SetsScalarTypes = newTrait("sets-scalar-types")
	// MakesArray gives an array of the type "dtype", or else of that of "like" or "hostbuf", or else of the entry's number.
	MakesArray = newTrait("makes-array")
	// HoldsElements is the field of an array that stands for its memory in a launch.
	HoldsElements = newTrait("holds-elements")
)

// The traits of Python's libraries of arrays.
var (
	// GivesTensor is a call whose result is a tensor, so that an operator on it is work for the device.
	GivesTensor = newTrait("gives-tensor")
	// ComputesOnHost is a call that is done when it returns, whatever stream is current.
	ComputesOnHost = newTrait("computes-on-host")
	// Fetches copies its object, or else its first argument, to the host and waits for that.
	Fetches = newTrait("fetches")
	// Collects is a method that keeps a reference to its arguments, and does not look into them.
	Collects = newTrait("collects")
)

// The traits of Numba.
var (
	// DeclaresArray gives an array of the extents "shape" and the type "dtype" in the entry's space.
	DeclaresArray = newTrait("declares-array")
	// PerDimension is an index or extent that is a tuple where the parameter "ndim" is more than 1.
	PerDimension = newTrait("per-dimension")
	// CoversTasks is a method of a kernel that gives a launch with at least "ntasks" threads.
	CoversTasks = newTrait("covers-tasks")
	// BlocksByDefault is a queued call that blocks unless it is given a queue.
	BlocksByDefault = newTrait("blocks-by-default")
)
