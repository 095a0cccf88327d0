package model

// The traits and hints on what device code may do.
var (
	// CopiesObject is a lambda or loop macro that captures *this.
	CopiesObject = newTrait("copies-object")
	// HostOnly is a function or stream that has no device version. Portable is a function or type that works on both
	// sides, whatever else is said of it.
	HostOnly = newTrait("host-only")
	Portable = newTrait("portable")
	// HostConstexpr is a host function or type that device code may use only under relaxed constexpr rules.
	HostConstexpr = newTrait("host-constexpr")
	// SomeCompilers is a statement or intrinsic that only some compilers have on the device. One with the parameter
	// "format" needs that to be list-directed.
	SomeCompilers = newTrait("some-compilers")
	// Allocates is a function or type that takes memory from the heap, where no effect says so.
	Allocates = newTrait("allocates")
	// ArrayTemporary is an intrinsic whose result is a temporary array.
	ArrayTemporary = newTrait("array-temporary")

	MemberName = newHint("member")
)

// The traits and hints on errors and on the current device.
var (
	// Asserts is a call that goes on only if its first argument holds.
	Asserts = newTrait("asserts")
	// ExpectsFailure is a test's macro for code that has to fail, and so does not do what it says.
	ExpectsFailure = newTrait("expects-failure")
	// Checks is a call that is given a status and reports a failure. Being listed, such a macro stays one call.
	Checks = newTrait("checks")
	// Status is the type of an error code, or a call that returns one.
	Status = newTrait("status")
	// LastError fetches the error that an earlier call or launch has left.
	LastError = newTrait("last-error")
	// SelectsDevice makes a device the current one, and Scoped restores the one before when it is destroyed.
	SelectsDevice = newTrait("selects-device")
	Scoped        = newTrait("scoped")
	// OnCurrentDevice is a call that works on the current device, or an argument that stands for it.
	OnCurrentDevice = newTrait("on-current-device")
	// AsksDevice is a question about the device that the parameter "device" numbers.
	AsksDevice = newTrait("asks-device")
	// TellsDevice gives the number of the current device through its argument.
	TellsDevice = newTrait("tells-device")
	// CountsDevices gives the number of GPUs, as its result or through its argument.
	CountsDevices = newTrait("counts-devices")
	// Tensor is a type whose data may lie on any GPU, and TestsGPU a test that they lie on one.
	Tensor   = newTrait("tensor")
	TestsGPU = newTrait("tests-gpu")

	DeviceNumber = newHint("device-number")
)

// LauncherName is a macro that launches a kernel.
var LauncherName = newHint("launcher")

// SuccessName is what a status is called that says all went well.
var SuccessName = newHint("success")

// IgnoredName is what a variable is called that takes a result only to silence the compiler.
var IgnoredName = newHint("ignored")

// IndexTypeName is what projects call their types of indices and sizes.
var IndexTypeName = newHint("index-type")
