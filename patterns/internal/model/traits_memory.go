package model

// The traits and hints on where memory lives.
var (
	// StreamOrdered is an allocator that frees in the order of the stream, whatever container it is given to.
	StreamOrdered = newTrait("stream-ordered")
	// Borrows is a tag that makes a container refer to another's memory.
	Borrows = newTrait("borrows")
	// LeavesUnset is a tag that keeps a container from initialising its elements.
	LeavesUnset = newTrait("leaves-unset")
	// CopiesElements is a handle to device memory through which the host may read and write single elements, or one
	// whose runtime moves them to the side that uses them.
	CopiesElements = newTrait("copies-elements")
	// GivesRaw is a method of such a handle whose result copies nothing.
	GivesRaw = newTrait("gives-raw")
	// InDefaultArena is a container, or a call on one, whose memory is the device's unless the program says otherwise.
	InDefaultArena = newTrait("in-default-arena")
	// HoldsParts is a container whose subscript gives a handle to a part of it, and no element.
	HoldsParts = newTrait("holds-parts")
	// PointsInto is a call that gives a pointer into the object that it is called on.
	PointsInto = newTrait("points-into")
	// MakesMirror is a call that gives a host copy of its object, and PicksSide one whose template argument names a side.
	MakesMirror = newTrait("makes-mirror")
	PicksSide   = newTrait("picks-side")
	// OwnSpace is a member type whose space is its own, whatever the arguments of the type around it say.
	OwnSpace = newTrait("own-space")
	// AddsTo is a call that adds to what its object, or else its first argument, holds.
	AddsTo = newTrait("adds-to")
	// CountsTemplateType is an allocator whose count is of its template argument, and of bytes where it has none.
	CountsTemplateType = newTrait("counts-template-type")
	// Reserves makes or measures room in a container, as against its elements.
	Reserves = newTrait("reserves")
	// WritesBack is an object that takes over the host data that it is made from, and updates that when it ends.
	WritesBack = newTrait("writes-back")
	// TensorOption is a name in a tensor's options that says nothing of its device.
	TensorOption = newTrait("tensor-option")
	// TestsSpace is a call or constant that tells where memory lives.
	TestsSpace = newTrait("tests-space")

	HostName    = newHint("host")
	DeviceName  = newHint("device")
	ManagedName = newHint("managed")
	PinnedName  = newHint("pinned")
	// AllocatorName is what a function is called that fills a pointer with new memory.
	AllocatorName = newHint("allocator")
	// ReleaseName is what a function that frees or adopts memory is called, and TallyName a kernel that adds to it.
	ReleaseName = newHint("release")
	TallyName   = newHint("tally")
	// HostRoutine is what a routine that sends, prints or computes on the host is called.
	HostRoutine = newHint("host-routine")
)

// The kinds of Map, as its How. Direction says what it copies, if anything.
const (
	MapEnter  = "enter"  // counts one more reference, and makes the device's copy for the first
	MapExit   = "exit"   // counts one less, and removes that copy with the last
	MapDelete = "delete" // removes the copy however many references are left
	MapUpdate = "update" // only copies
	MapModify = "modify" // tells an object with two sides that the side Space was written
	MapClaim  = "claim"  // hands out the side Space for writing, which makes the other one stale
	MapSync   = "sync"   // copies if the other side is known to be newer
	MapPin    = "pin"    // lets the device reach host memory
	MapUnpin  = "unpin"

	MapPresent = "present" // requires a copy that is there already
	MapAddress = "address" // says that the name holds a device address
	MapLend    = "lend"    // makes the name stand for the device's copy, until MapRestore
	MapRestore = "restore"
)

// The families of allocators that the analysis tells from the others, as the How of an Alloc or Free.
const (
	Container   = "container" // memory that its owner frees
	Allocate    = "allocate"  // a Fortran array
	Mirror      = "mirror"    // a copy of From on the other side
	Runtime     = "cuda"      // device or managed memory from the CUDA or HIP runtime
	RuntimeHost = "cuda-host" // pinned memory from it
)

// KeeperName is a function that stores the pointers that it is given.
var KeeperName = newHint("keeps")

// The traits and hints on the two sides of a program's data.
var (
	// HoldsHostObject is a smart pointer, or a class of a framework, whose methods and data are the host's.
	HoldsHostObject = newTrait("holds-host-object")
	// Resource is the type of a handle that must be destroyed, and InPlace a buffer that stands for the other one.
	Resource = newTrait("resource")
	InPlace  = newTrait("in-place")

	// DeviceOperands is a library's routine whose arrays must be on the device.
	DeviceOperands = newTrait("device-operands")

	// HostResult and DeviceResult are functions that hand out one side's memory.
	HostResult   = newHint("host-result")
	DeviceResult = newHint("device-result")
	// DeviceRoutine is a Fortran binding of a library that takes arrays of the device.
	DeviceRoutine = newHint("device-routine")
	// HostOperand is a method that works only on a tensor of the host.
	HostOperand = newHint("host-operand")
	// HostLibrary is a routine of a numerical library for the CPU.
	HostLibrary = newHint("host-library")
	// FillerName is an allocator that gives its memory a value.
	FillerName = newHint("filler")
	// GPUAware is a setting or a query that says whether a message library takes device memory.
	GPUAware = newHint("gpu-aware")
	// SideMark is a word that tells the host's array from the device's of the same name.
	SideMark = newHint("side-mark")
)
