package facts

// sizeFacts caches what is known of extents, launches and their guards.
type sizeFacts struct {
	functionFacts
	// macroValues holds the object-like macros that stand for a number.
	macroValues map[string]int64
	// allocatedAs holds the sections in a Fortran allocate, by the array's name.
	allocatedAs   map[string][]*Node
	dynamicShared map[*Node]*Node
	launchShapes  []*LaunchShape
	shapeAt       map[*Node]*LaunchShape
	// earlyExits holds the conditions under which a block is left early.
	earlyExits map[*Node][]*Node
}
