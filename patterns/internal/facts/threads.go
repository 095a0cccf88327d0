package facts

// raceFacts caches what is known of threads and the memory that they share.
type raceFacts struct {
	threadsOf map[*Kernel]*threads
	mayBlock  map[string]bool
	// inlined counts the callees that are being read for their callers.
	inlined int
}

// threads holds those facts for one kernel.
type threads struct {
	*File
	kernel *Kernel

	axesOf      map[*Symbol][]*Axis
	bindingsOf  map[*Symbol][]*binding
	formulas    map[*Node]Formula
	factors     map[string]*factor
	settled     map[*Node]Dependence
	consulted   map[*Node]bool
	nesting     int
	builtinAxes Axes

	exitsOf            map[*Node][]*Node
	premisesOf         map[*Node][]premise
	hasTeam            *bool
	hasBlockCollective *bool
	hasOwnBarrier      *bool
	elementLimit       **Symbol
	slots              []*Touch
	syncsGrid          *bool
	locks              *bool
	syncs              []*Node
	handovers          []*Handover
	jumpNodes          []*Node
	touchesOf          map[*Symbol][]*Touch
	touches            []*Touch
	collectives        []*Collective
}

func (f *File) threadsIn(k *Kernel) *threads {
	if t := f.threadsOf[k]; t != nil {
		return t
	}
	if f.threadsOf == nil {
		f.threadsOf, f.mayBlock = map[*Kernel]*threads{}, map[string]bool{}
	}
	t := &threads{
		File: f, kernel: k, axesOf: map[*Symbol][]*Axis{}, bindingsOf: map[*Symbol][]*binding{},
		settled: map[*Node]Dependence{}, exitsOf: map[*Node][]*Node{}, premisesOf: map[*Node][]premise{},
	}
	f.threadsOf[k] = t
	for _, axis := range k.Axes {
		t.axesOf[axis.Symbol] = append(t.axesOf[axis.Symbol], axis)
	}
	t.settle()
	return t
}

// remembered asks a question once.
func remembered(answer **bool, ask func() bool) bool {
	if *answer == nil {
		is := ask()
		*answer = &is
	}
	return **answer
}
