package vocab

// Work that the host queues, and how it waits for it.
var (
	AsyncCopy    = newRole("async-copy")    // a copy that returns at once; name its dst, src, kind and stream
	SpaceCopy    = newRole("space-copy")    // copy(dst, src) waits, while copy(space, dst, src) does not
	AsyncCall    = newRole("async-call")    // queues device work on the stream among its arguments
	QueueMethod  = newRole("queue-method")  // queues work when it is called on a stream, queue or resource
	RunsOnDevice = newRole("run-on-device") // an argument that makes a call launch a kernel
	ToHost       = newRole("to-host")       // a copy, or the direction of one, from the device to the host
	ToDevice     = newRole("to-device")     // the same from the host to the device
	Blocking     = newRole("blocking")      // a copy, reduction or algorithm that waits for its result
	NoSync       = newRole("no-sync")       // a policy or suffix that keeps a blocking call from waiting
	SyncScope    = newRole("sync-scope")    // a type that waits for the device when it is made and destroyed
	HandleCall   = newRole("handle-call")   // queues device work on the stream that is bound to a library's handle
	ReadsClock   = newRole("reads-clock")   // gives the time, or that between two events
)

// Streams and devices.
var (
	StreamType      = newRole("stream-type")       // the type of a stream or queue
	StreamName      = newRole("stream-name")       // a variable, field or getter that holds a stream
	DefaultStream   = newRole("default-stream")    // stands for the default stream
	CurrentStream   = newRole("current-stream")    // gives a framework's stream for the current device
	StreamPolicy    = newRole("stream-policy")     // a policy that takes a stream or execution space, or else uses the default one
	StreamOrder     = newRole("stream-order")      // orders work between streams, or within a queue
	BindsStream     = newRole("binds-stream")      // gives a library's handle its stream
	SelectsStream   = newRole("selects-stream")    // a Python context manager that makes its argument the current stream
	RecordsEvent    = newRole("records-event")     // marks a point in a stream; name the stream
	HoldsStream     = newRole("holds-stream")      // the type of a context or handle that brings its own stream
	EventType       = newRole("event-type")        // the type of an event that later work has to depend on
	DeviceGuard     = newRole("device-guard")      // makes a device the current one
	DeviceTensor    = newRole("device-tensor")     // the type of an array that may live on any of the devices
	ScopedGuard     = newRole("scoped-guard")      // a device guard that restores the device when it is destroyed
	OnCurrentDevice = newRole("on-current-device") // a call that works on, or makes something for, the current device
	DeviceNumber    = newRole("device-number")     // a call that asks about the device that it names, or a $name for a device's number
	PreparesLaunch  = newRole("prepares-launch")   // a method of a kernel object that takes a stream and does not keep it
	OnGPUTest       = newRole("on-gpu-test")       // tests that a tensor, or the running code, is on a GPU
	OffGPUTest      = newRole("off-gpu-test")      // tests that the running code is on the CPU
	CallsExtension  = newRole("calls-extension")   // a Python call into a compiled module, which takes tensors by address
	ReturnsStatus   = newRole("returns-status")    // a call that reports failure by its result alone, or that result's type
	LastError       = newRole("last-error")        // fetches the error of the last launch
)

// Who owns memory, and for how long.
var (
	PooledOwner    = newRole("pooled-owner")    // a type that frees its device memory without waiting for the device
	ResizeFrees    = newRole("resize-frees")    // such a type whose resize does not wait either
	HostOwner      = newRole("host-owner")      // a container in host memory
	KernelView     = newRole("kernel-view")     // gives the kind of view that kernels take
	MakesTemporary = newRole("makes-temporary") // a method whose result may own fresh device memory
	KeepsAlive     = newRole("keeps-alive")     // a method whose result holds the memory until the queued work is done
	StreamOrdered  = newRole("stream-ordered")  // an arena or free that releases memory in stream order
	Reallocates    = newRole("reallocates")     // a method that may release its receiver's memory
	GivesShape     = newRole("gives-shape")     // a method that allocates empty grid data
	HandsOver      = newRole("hands-over")      // gives an object's memory to another owner
	MakesOwner     = newRole("makes-owner")     // gives a smart pointer that owns an object of its template argument
	Borrows        = newRole("borrows")         // an argument that makes an owner a mere view of other memory
	ReadsElement   = newRole("reads-element")   // a method that gives an element of its receiver
	Acquires       = newRole("acquires")        // allocates; name the argument ptr if the pointer is not the result
	Releases       = newRole("releases")        // frees its first argument, or the one named ptr
	Describes      = newRole("describes")       // gives an array's size or shape and touches no element
	TestsEmpty     = newRole("tests-empty")     // a method that is true of a container without elements
	SendsMessage   = newRole("sends-message")   // sends its first argument to another process
	FillsBuffer    = newRole("fills-buffer")    // receives or reads into its first argument
	HostTransfer   = newRole("host-transfer")   // reads or fills a buffer from the CPU at once, like MPI and file I/O; a $name may wait first
)

// Where memory lies. These go on types, allocators, deallocators and arenas, and on the names of variables.
var (
	InDevice  = newRole("in-device")  // the host cannot touch it
	InManaged = newRole("in-managed") // both sides can touch it
	InPinned  = newRole("in-pinned")  // page-locked host memory
	InHost    = newRole("in-host")    // ordinary host memory
)

// Arrays with one copy on each side.
var (
	MakesMirror  = newRole("makes-mirror")  // gives an unfilled host twin of its last argument
	FillsMirror  = newRole("fills-mirror")  // gives a filled twin of its second argument, in the space that the first names
	DeviceSide   = newRole("device-side")   // the device copy of its receiver
	HostSide     = newRole("host-side")     // the host copy of its receiver, as it is
	MarksChanged = newRole("marks-changed") // records that one copy of its receiver was written
	Refreshes    = newRole("refreshes")     // brings a copy of its receiver up to date
)
