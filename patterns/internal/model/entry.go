// Package model says what the names of GPU APIs mean: their parameters, effects and results.
// The data is in patterns/internal/api. A summary of a function in sight is an Entry too.
package model

import (
	"cmp"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v3"
)

// Entry describes one function, method, type, qualifier or constant. It holds no syntax and is never changed.
type Entry struct {
	// Params names the arguments by position. Effects and results refer to them.
	Params []string `yaml:"params"`
	Does   []Effect `yaml:"does"`
	// Ends is what happens when a variable of the type goes out of scope.
	Ends []Effect `yaml:"ends"`
	// Returns describes the result of a call, or the value of a name.
	Returns Result `yaml:"returns"`
	// Number describes an arithmetic type.
	Number Number `yaml:"number"`
	// Fields names the parts of a type in the order of its constructor's arguments.
	Fields []string `yaml:"fields"`
	// Space is where a type keeps its elements, or what a tag, qualifier, allocator or policy selects.
	Space Space `yaml:"space"`
	// Direction is what a constant such as cudaMemcpyHostToDevice selects.
	Direction Direction `yaml:"direction"`
	// Group is the set of threads that a handle stands for.
	Group Scope `yaml:"group"`
	// Order and Scope are what a constant selects for an atomic or a fence, or what a call has without one.
	Order Order `yaml:"order"`
	Scope Scope `yaml:"scope"`
	// Arch is the lowest compute capability that has it, times ten.
	Arch int `yaml:"arch"`
	// Runs is where a qualifier makes a function run.
	Runs   Side    `yaml:"runs"`
	Traits []Trait `yaml:"is"`

	// Model is the programming model whose file has the entry.
	Model string `yaml:"-"`
	// Guessed is set where only a naming convention speaks for the entry. A declaration in sight beats it.
	Guessed bool `yaml:"-"`
}

// Nothing is the entry of a name that the model does not know.
var Nothing = &Entry{}

// Known reports whether the model says anything.
func (e *Entry) Known() bool { return e != nil && e != Nothing }

// Is reports whether the entry has one of the traits.
func (e *Entry) Is(traits ...Trait) bool {
	for i := 0; e != nil && i < len(e.Traits); i++ {
		if slices.Contains(traits, e.Traits[i]) {
			return true
		}
	}
	return false
}

// Effect returns the entry's first effect that is one of the actions, or nil.
func (e *Entry) Effect(actions ...Action) *Effect {
	for i := range e.Does {
		if slices.Contains(actions, e.Does[i].Do) {
			return &e.Does[i]
		}
	}
	return nil
}

// merge fills what e leaves open from a less specific entry.
func (e *Entry) merge(other *Entry) {
	if len(e.Does) == 0 && len(other.Does) > 0 {
		e.Does = other.Does
		if len(other.Params) > 0 {
			e.Params = other.Params
		}
	}
	if len(e.Params) == 0 {
		e.Params = other.Params
	}
	if len(e.Ends) == 0 {
		e.Ends = other.Ends
	}
	if len(e.Fields) == 0 {
		e.Fields = other.Fields
	}
	e.Returns, e.Number = cmp.Or(e.Returns, other.Returns), cmp.Or(e.Number, other.Number)
	e.Space, e.Direction = cmp.Or(e.Space, other.Space), cmp.Or(e.Direction, other.Direction)
	e.Group, e.Runs, e.Model = cmp.Or(e.Group, other.Group), cmp.Or(e.Runs, other.Runs), cmp.Or(e.Model, other.Model)
	e.Order, e.Scope, e.Arch = cmp.Or(e.Order, other.Order), cmp.Or(e.Scope, other.Scope), max(e.Arch, other.Arch)
	e.Traits = slices.Concat(e.Traits, other.Traits)
	e.Guessed = e.Guessed && other.Guessed
}

// Result says what value a call or a name gives.
type Result struct {
	// Index makes it a thread's index, and Extent the number of such indices. Dim names the parameter that picks the
	// dimension; without one, a member x, y or z does.
	Index  Level   `yaml:"index"`
	Extent Level   `yaml:"extent"`
	Dim    Operand `yaml:"dim"`
	// Range makes it a policy that deals the indices from the parameter "from" up to "to" out at that level.
	Range Level `yaml:"range"`
	// Operator applies to the parameters in order: an operator of ir.Binary, "select" or "convert".
	Operator string `yaml:"operator"`
	// Same gives an operand back unchanged, and View another handle to its memory.
	Same Operand `yaml:"same"`
	View Operand `yaml:"view"`
	// Element reads through an operand, like __ldg, or picks an element of it, like at.
	Element Operand `yaml:"element"`
	// Constant is the value in a GPU build.
	Constant Constant `yaml:"constant"`
	// Uniform is the set of threads that all get the same result.
	Uniform Scope `yaml:"uniform"`
	// Varies is set where each thread may get another.
	Varies bool `yaml:"varies"`
	// Type names the result's type.
	Type string `yaml:"type"`

	// Guessed is set where only a naming convention speaks for the result.
	Guessed bool `yaml:"-"`
}

// Constant is a whole number, or none.
type Constant struct {
	Value int64
	Known bool
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (c *Constant) UnmarshalYAML(node *yaml.Node) error {
	c.Known = true
	return node.Decode(&c.Value)
}

// Number describes an arithmetic type.
type Number struct {
	Kind  NumberKind `yaml:"kind"`
	Bytes int        `yaml:"bytes"`
	// Lanes counts the parts of a vector type such as float4.
	Lanes int `yaml:"lanes"`
}

// IsInteger reports whether the type holds one whole number.
func (n Number) IsInteger() bool { return (n.Kind == Signed || n.Kind == Unsigned) && n.Lanes == 0 }

// Equal reports whether two entries say the same.
func (e *Entry) Equal(other *Entry) bool { return e == other || reflect.DeepEqual(e, other) }
