package model

// The traits and hints on memory that threads share.
var (
	// Workspace is the type of the shared memory in which a primitive of a whole group works.
	Workspace = newTrait("workspace")
	// ThinRange gives a range of cells that is one cell thick in some direction.
	ThinRange = newTrait("thin-range")
	// Swaps exchanges the values of its two arguments.
	Swaps = newTrait("swaps")
	// OwnWorkName is a function without arguments that concerns the calling thread alone, and so is no barrier.
	OwnWorkName = newHint("own-work")
	// ColourName is what a launch calls the set of items that it gets, where those of one set do not meet.
	ColourName = newHint("colour")
)

// Reduction is the How of the Atomic by which a directive's threads combine their parts. Its Text is the operator.
const Reduction = "reduction"

// HostCombiner is a policy of a reducer or an atomic that protects nothing on the device.
var HostCombiner = newTrait("host-combiner")
