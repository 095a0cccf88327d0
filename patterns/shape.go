package patterns

import "kb/patterns/internal/shape"

// Statement is a statement without its layout and its variables' names, for comparing code with code.
type Statement = shape.Statement

// Trait is one thing that two statements may have in common.
type Trait = shape.Trait

// TraitClass is the kind of a trait.
type TraitClass = shape.Class

// The classes of trait.
const (
	SubtreeTrait = shape.Subtree
	WordTrait    = shape.Word
	CalleeTrait  = shape.Callee
	APITrait     = shape.API
	FactTrait    = shape.Fact
	OrderTrait   = shape.Order
	RoleTrait    = shape.Role
)

// Occasion is a statement at which code could have a hazard, whether or not it does.
type Occasion = shape.Occasion

// Occasions returns by hazard the strongest occasion that some statements give for it. They must have their traits.
func Occasions(statements []Statement) map[string]Occasion { return shape.Occasions(statements) }

// ShapeVersion differs between builds whose Statements cannot be compared.
func ShapeVersion() string { return shape.Version() }

// Statements returns the code's statements in order. Leaving out their traits saves most of the time.
func (s *Source) Statements(withTraits bool) []Statement {
	return shape.Statements(s.asWritten(), withTraits)
}

// Text returns the code as it was parsed, on the lines that findings and statements count.
func (s *Source) Text() string { return s.first.Tree.Source }
