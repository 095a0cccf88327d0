package facts

type architectureFacts struct {
	wideWarps *bool
	// archProbes holds the file as it is compiled for one architecture.
	archProbes map[int]*File
	dispatchOf map[string]*Node
}
