package model

// The traits of calls that give a size.
var (
	// ElementCount gives the number of all elements, Dimension that along one axis, and Stride the step between them.
	ElementCount = newTrait("element-count")
	Dimension    = newTrait("dimension")
	Stride       = newTrait("stride")
	ByteCount    = newTrait("byte-count")
	// WideElement is a constant that tells a library to count in a type of several bytes.
	WideElement = newTrait("wide-element")
	// RoundsUp gives a whole number of blocks for its first argument, and Pads a number that is at least as large.
	RoundsUp = newTrait("rounds-up")
	Pads     = newTrait("pads")
	// ChecksLayout tells whether the elements have gaps between them.
	ChecksLayout = newTrait("checks-layout")
	// ChosenWidth is a type that is 32 or 64 bits wide as its user chooses.
	ChosenWidth = newTrait("chosen-width")
	// CompileTime is the type of a parameter that is fixed when the kernel is compiled.
	CompileTime = newTrait("compile-time")
)

// The traits of launches and tensors.
var (
	// LaunchLimit asks for a limit of the device, or raises one of a kernel.
	LaunchLimit = newTrait("launch-limit")
	// RaisesShared lets a kernel have more dynamic shared memory than 48 KB, and MostShared tells how much it can get.
	RaisesShared = newTrait("raises-shared")
	MostShared   = newTrait("most-shared")
	// LaunchBounds is an attribute whose first argument is the most threads that a kernel's block may have.
	LaunchBounds = newTrait("launch-bounds")
	// BlockPrimitive is a template whose second argument is the block's extent along x. Later ones give y and z.
	BlockPrimitive = newTrait("block-primitive")
	// Densifies gives a tensor without gaps, and Restrides a view that may have some, unless "dim" is the first.
	Densifies = newTrait("densifies")
	Restrides = newTrait("restrides")
	// RawPointer gives a tensor's first element and forgets its strides.
	RawPointer = newTrait("raw-pointer")
	// ForWriting is such a pointer that marks its tensor as an output, whatever the parameter's const says.
	ForWriting = newTrait("for-writing")
)

// The hints on sizes.
var (
	// SizeName is strong for a number of elements, and weak for a size that may be in bytes.
	SizeName   = newHint("size")
	StrideName = newHint("stride")
	BytesName  = newHint("bytes")
	// OffsetName is a place in an array, and TotalName the number of all its elements.
	OffsetName = newHint("offset")
	TotalName  = newHint("total")
	// LongName is a size that is often above 65,535, unlike a number of heads or a batch.
	LongName = newHint("long")
	// BlockName is the size of a block or tile, and LastName an index that is still within the data.
	BlockName = newHint("block")
	LastName  = newHint("last")
	// SourceName and TargetName are the two ends of a copy.
	SourceName = newHint("source")
	TargetName = newHint("target")
	// GradientName is a function to which autograd hands tensors of any layout.
	GradientName = newHint("gradient-hook")
)
