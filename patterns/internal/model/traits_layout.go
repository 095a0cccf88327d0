package model

// The traits and hints on where bytes lie.
var (
	// AlignedAsParts is a vector or complex type that needs no more alignment than one of its parts.
	AlignedAsParts = newTrait("aligned-as-parts")
	// VectorName is a type whose lanes are loaded at once, and AlignName what tests or mends an address.
	VectorName = newHint("vector-type")
	AlignName  = newHint("aligns")
	// LanesName is the number of elements in a vector, or a kernel that moves vectors.
	LanesName = newHint("lanes")
	// TransferName is a method by which such a vector reads or writes memory.
	TransferName = newHint("vector-transfer")
)
