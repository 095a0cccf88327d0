package vocab

// Where code runs, beyond the core roles.
var (
	HostMarker = newRole("host-marker") // on code that is compiled for the CPU
	WorkItem   = newRole("work-item")   // the type of a parameter that makes an operator() a kernel
)

// What device code may not do.
var (
	HeapAllocator  = newRole("heap-allocator")  // takes memory from a heap, where it is called
	HeapContainer  = newRole("heap-container")  // a type whose elements lie on the host's heap
	HostObject     = newRole("host-object")     // a type that only the host can use, wherever its elements lie
	DeviceArray    = newRole("device-array")    // an array type that lies on the device unless a template argument says otherwise
	ArrayTemporary = newRole("array-temporary") // a Fortran intrinsic whose result is a temporary array
	HostOnly       = newRole("host-only")       // a function or stream that has no device version
	HostConstexpr  = newRole("host-constexpr")  // a host function that device code may call only with relaxed constexpr rules
	ErrorHandler   = newRole("error-handler")   // by its name, a routine that reports an error and stops the program
	DeviceOutput   = newRole("device-output")   // output that works on some devices, in its simplest form
	SomeCompilers  = newRole("some-compilers")  // a Fortran statement or intrinsic that only some compilers have on the device
	BothSides      = newRole("both-sides")      // a function that device code may call, whatever a header declares; write it as $name
	CopiesObject   = newRole("copies-object")   // a lambda macro that captures *this
	MemberName     = newRole("member-name")     // a name that only data members have; write it as $name
	MemberHint     = newRole("member-hint")     // a name that data members often have; write it as $name
)

// Types and atomics.
var (
	ComplexType   = newRole("complex-type")
	HalfType      = newRole("half-type")       // has atomics from compute capability 7.0
	BFloatType    = newRole("bfloat-type")     // has atomics from compute capability 8.0
	FloatVector   = newRole("float-vector")    // has atomics from compute capability 9.0
	NarrowType    = newRole("narrow-type")     // bool, or an integer of 8 or 16 bits
	CompoundType  = newRole("compound-type")   // a vector or pair that no hardware updates as one
	FloatType     = newRole("float-type")      // float or double
	DoubleType    = newRole("double-type")     // has an atomic add from compute capability 6.0
	Signed64      = newRole("signed-64")       // a 64-bit integer type for which CUDA has no atomic add
	Word32        = newRole("word-32")         // an integer type of 32 bits
	NativeAtomic  = newRole("native-atomic")   // exists only for the types that the hardware has
	AddingAtomic  = newRole("adding-atomic")   // a native atomic that adds, or a macro that wraps one
	IntegerAtomic = newRole("integer-atomic")  // a native atomic that CUDA has only for integers
	AtomicWrapper = newRole("atomic-wrapper")  // a class template that takes only arithmetic types of 32 or 64 bits
	TypeDispatch  = newRole("narrow-dispatch") // a macro that instantiates its body for half, bfloat16, bool or complex too
)

// The width of a warp.
var (
	WideWarpSign = newRole("wide-warp-sign") // shows that the code is also built for AMD GPUs; write it as $name
	ArchMacro    = newRole("arch-macro")     // a macro that tells platforms or architectures apart; write it as $name
	LaneMask     = newRole("lane-mask")      // gives one bit for each lane of a warp
	BitCount32   = newRole("bit-count-32")   // looks at the low 32 bits of its argument only
	LaneExchange = newRole("lane-exchange")  // moves values between lanes; name its mask and width
)

// Memory on the wrong side.
var (
	HostPointer   = newRole("host-pointer")   // a method without arguments that gives a pointer into a host object
	DevicePointer = newRole("device-pointer") // a method or function that gives a pointer to device memory
	CopiesElement = newRole("copies-element") // a device container whose subscript makes a copy, and so works on the host
	DeviceVisible = newRole("device-visible") // on a global variable that device code may use
	GridArray     = newRole("grid-array")     // a method that gives an indexable view of grid data, by default on the device
	GridBuffer    = newRole("grid-buffer")    // a type of grid data that lies on the device unless it is given an arena
	ParticleData  = newRole("particle-data")  // a method that gives a tile's particles, by default on the device
	AsksForHost   = newRole("asks-for-host")  // a template argument that makes a method of grid data run on the CPU
	SpaceTest     = newRole("space-test")     // tests where data lie or code runs
	DefaultSpace  = newRole("default-space")  // a template argument that leaves a view in the default memory space; a $name may stand for any
	RunsOnCPU     = newRole("runs-on-cpu")    // reads or writes through its arguments with the CPU, even under a GPU-aware MPI
	PinsMemory    = newRole("pins-memory")    // makes the host memory of its first argument visible to the device
)
