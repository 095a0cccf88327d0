package model

// Trait is a property of an API name that is no effect and no result.
type Trait string

// Hint is what the name of a variable suggests. A hint is a guess, and a declaration beats it.
type Hint string

// Weight says how much a hint is worth.
type Weight uint8

// The weights.
const (
	NoHint Weight = iota
	Weak
	Strong
)

var (
	traits = map[Trait]bool{}
	hints  = map[Hint]bool{}
)

func newTrait(key Trait) Trait {
	traits[key] = true
	return key
}

func newHint(key Hint) Hint {
	hints[key] = true
	return key
}

// The traits that parsing and lowering ask for.
var (
	Qualifier   = newTrait("qualifier")    // a macro or keyword to look past
	LambdaMacro = newTrait("lambda-macro") // stands for [=]
	LoopMacro   = newTrait("loop-macro")   // heads a loop over its parameter "index"
	ListMacro   = newTrait("list-macro")   // stands for its arguments
	SpliceMacro = newTrait("splice-macro") // joins its arguments without commas
	// GPUBuild is a macro that a GPU build defines, and DevicePass one that it defines in device code only.
	GPUBuild   = newTrait("gpu-build-macro")
	DevicePass = newTrait("device-pass-macro")
	// HostBlock is a macro whose body runs on the host only.
	HostBlock = newTrait("host-block")
	// Describes is a call that reads none of the elements that it is given, such as size.
	Describes = newTrait("describes")
	// NoReturn is a call that ends the program or throws.
	NoReturn = newTrait("no-return")
	// ReturnsOnDevice is a NoReturn call that does nothing in the kernels of an optimised build.
	ReturnsOnDevice = newTrait("returns-on-device")
	// Subscripted is a type whose elements are reached as v(i, j).
	Subscripted = newTrait("subscripted")
	// Counts is a range of whole numbers with the parameters "from", "to" and "step".
	Counts = newTrait("counts")
	// Tag is the type of a kernel parameter that is no index.
	Tag = newTrait("tag")
	// DeviceOnly is a name that makes the code around it device code.
	DeviceOnly = newTrait("device-only")
	// Queue is the type of a stream, queue or execution space.
	Queue = newTrait("queue")
)

// TestName is a function that tests or measures, and so need not clean up or keep to a stream.
var TestName = newHint("test")
