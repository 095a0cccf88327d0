package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
)

// Motion is a set of things that a clause of OpenACC or OpenMP does with a variable.
type Motion uint8

// The motions.
const (
	Maps      Motion = 1 << iota // makes a device copy where there is none
	Unmaps                       // gives the device copy up, at the directive or at the end of its region
	Uploads                      // copies to the device
	Downloads                    // copies to the host
	Expects                      // requires a device copy
	Lends                        // hands the device address to host code
)

// Mapping is one variable in a data clause.
type Mapping struct {
	Directive, Clause *Node
	// Node is the variable or section as the clause names it.
	Node   *Node
	Memory Memory
	Motion Motion
}

// Does reports whether the mapping has one of the motions.
func (m Mapping) Does(motion Motion) bool { return m.Motion&motion != 0 }

// IsFollowable is false for a variable with so many uses that following each of its mappings would take quadratic time.
func (m Mapping) IsFollowable() bool {
	const maxUses = 400
	return len(m.Memory[0].Symbol.Uses) <= maxUses
}

var clauseMotions = map[string]Motion{
	"copy": Maps | Unmaps | Uploads | Downloads, "tofrom": Maps | Unmaps | Uploads | Downloads,
	"copyin": Maps | Unmaps | Uploads, "to": Maps | Unmaps | Uploads, "device": Uploads,
	"copyout": Maps | Unmaps | Downloads, "from": Maps | Unmaps | Downloads, "self": Downloads, "host": Downloads,
	"create": Maps | Unmaps, "alloc": Maps | Unmaps, "delete": Unmaps, "release": Unmaps, "present": Expects,
	"use_device": Lends, "use_device_ptr": Lends, "use_device_addr": Lends,
}

type mappingFacts struct {
	standing map[Place][]Mapping
}

// Mappings returns the variables in a directive's data clauses.
func (f *File) Mappings(directive *Node) []Mapping {
	var mappings []Mapping
	for _, clause := range directive.Clauses() {
		motion := motionOf(directive, clause)
		for _, arg := range clause.Args() {
			if motion == 0 {
				break
			}
			if memory := f.MemoryOf(arg); len(memory) > 0 {
				mappings = append(mappings, Mapping{directive, clause, arg, memory, motion})
			}
		}
	}
	return mappings
}

func motionOf(directive, clause *Node) Motion {
	name := strings.TrimPrefix(clause.Text, "present_or_")
	if strings.HasPrefix(name, "pc") {
		name = name[1:]
	}
	motion := clauseMotions[name]
	if name == "map" {
		motion = clauseMotions["tofrom"]
		for _, modifier := range clause.Attrs() {
			if known := clauseMotions[modifier.Text]; known != 0 {
				motion = known
			}
		}
		if clause.Attr("present") != nil && clause.Attr("always") == nil && !directive.HasWord("exit") {
			motion = Expects
		}
	}
	switch isOpenMP := directive.HasWord("omp"); {
	case isOpenMP && (!directive.HasWord("target") || name == "device"):
		return 0
	case directive.HasWord("update"):
		return motion & (Uploads | Downloads)
	case name == "self" || name == "device":
		return 0
	case directive.HasWord("enter", "declare"):
		return motion &^ (Unmaps | Downloads)
	case directive.HasWord("exit"):
		return motion &^ (Maps | Uploads)
	}
	return motion
}

// MappingOf returns a directive's mapping that covers the memory and has one of the motions.
func (f *File) MappingOf(directive *Node, m Memory, motion Motion) (Mapping, bool) {
	if directive.Is(syntax.Directive) {
		for _, mapping := range f.HostStep(Step{Node: directive}).Mappings {
			if mapping.Does(motion) && mapping.Memory.Shares(m) {
				return mapping, true
			}
		}
	}
	return Mapping{}, false
}

// MapperOf returns the directive that shows that memory has a device copy before and after a compute directive:
// one of its own clauses, a data region around it, or an earlier directive of its routine.
func (f *File) MapperOf(region *Node, m Memory) *Node {
	if _, expected := f.MappingOf(region, m, Expects); expected {
		return region
	}
	for _, around := range Directives(region) {
		if _, mapped := f.MappingOf(around, m, Maps|Expects); mapped {
			return around
		}
	}
	routine := region.Enclosing(syntax.Func)
	standing := f.StandingMappings(m)
	before, _ := slices.BinarySearchFunc(standing, region.ID, func(other Mapping, id int) int { return other.Directive.ID - id })
	for _, mapping := range slices.Backward(standing[:before]) {
		if home := mapping.Directive.Enclosing(syntax.Func); home == routine || home == nil {
			if mapping.Does(Unmaps) {
				return nil
			}
			return mapping.Directive
		}
	}
	return nil
}

// StandingMappings returns, in source order, the mappings of memory by directives that govern no code:
// enter data, exit data, update and declare. The caller must not change the list.
func (f *File) StandingMappings(m Memory) []Mapping {
	if f.standing == nil {
		f.standing = map[Place][]Mapping{}
		for _, d := range f.Nodes(syntax.Directive) {
			if d.Body() == nil {
				for _, mapping := range f.Mappings(d) {
					f.standing[mapping.Memory[0]] = append(f.standing[mapping.Memory[0]], mapping)
				}
			}
		}
	}
	if len(m) == 1 {
		return slices.Clip(f.standing[m[0]])
	}
	var found []Mapping
	for _, place := range m {
		found = append(found, f.standing[place]...)
	}
	slices.SortStableFunc(found, func(a, b Mapping) int { return a.Directive.ID - b.Directive.ID })
	return found
}

// MotionOf returns what a clause does with its items.
func MotionOf(clause *Node) Motion { return motionOf(clause.Enclosing(syntax.Directive), clause) }

// MapsData reports whether a clause gives its items a device copy.
func MapsData(clause *Node) bool { return MotionOf(clause)&Maps != 0 }

// TakesDeviceAddress reports whether a clause says that its items hold device addresses already.
func TakesDeviceAddress(clause *Node) bool {
	return clause.Text == "deviceptr" || clause.Text == "is_device_ptr"
}

// ResidenceClause returns a clause in a node's function that shows an array to be on the device by then, or nil.
func (f *File) ResidenceClause(array *Node) *Node {
	var latest *Node
	for _, use := range f.NearbyUses(f.Symbol(Root(array)), array) {
		clause := use.Enclosing(syntax.Clause)
		if clause == nil || use.ID >= array.ID {
			continue
		}
		directive := clause.Enclosing(syntax.Directive)
		lasts := directive.HasWord("enter", "declare") || directive.Contains(array)
		places := MotionOf(clause)&(Maps|Expects|Lends) != 0
		if lasts && places && slices.ContainsFunc(clause.Args(), func(item *Node) bool { return Name(item) == Name(array) }) {
			latest = clause
		}
	}
	return latest
}
