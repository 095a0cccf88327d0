package queue

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// Twin shows that an object has a copy on each side.
type Twin struct {
	// Cause is the Map, the Alloc of a mirror, a Launch that requires the copy, or a variable declared with one.
	Cause *ir.Value
	// Guess says what was assumed, as a sentence.
	Guess string
}

// Twin returns why the touched memory has two copies, or nil if it has one.
func (a *Analysis) Twin(s State, t Contact) *Twin {
	if v := t.Object.Variable(); v != nil && v.Space != "" {
		return nil // it has one copy, whatever clause names it
	}
	for _, fact := range s {
		if fact.Kind == Mapped && (fact.Object == t.Object || fact.Object == t.Holder && !a.File.Fortran()) {
			return &Twin{Cause: fact.Cause}
		}
	}
	if t.Sided && a.Resident(t.Object) == nil {
		return &Twin{Cause: t.At}
	}
	return a.stillResident(s, t.Object)
}

// stillResident is Resident until the function itself has removed the copy.
func (a *Analysis) stillResident(s State, o *mem.Object) *Twin {
	if twin := a.Resident(o); twin != nil && !s.Has(o, Mapped+ended) {
		return twin
	}
	return nil
}

// Resident returns why an object has two copies before the function starts and after it ends, or nil.
func (a *Analysis) Resident(o *mem.Object) *Twin {
	twin, done := a.held().resident[o]
	if !done {
		twin = a.findResident(o)
		a.held().resident[o] = twin
	}
	return twin
}

func (a *Analysis) findResident(o *mem.Object) *Twin {
	maps := a.held().maps[o]
	if len(maps) > 0 {
		switch first := maps[0]; first.Effect.How {
		case model.MapPin, model.MapUnpin, model.MapAddress:
			return nil
		case model.MapEnter:
		default:
			return &Twin{first, first.Guess}
		}
	}
	if v := o.Variable(); v != nil && v.Storage == ir.Global && o.Parent == nil {
		if _, always := a.File.Offloading(v.Name); always {
			return &Twin{Cause: o.Root}
		}
	}
	if len(maps) > 0 {
		return nil
	}
	if a.File.Uses("kokkos") {
		if sided := slices.IndexFunc(a.ContactsOf(o), func(t Contact) bool { return t.Sided }); sided >= 0 {
			return &Twin{Cause: a.ContactsOf(o)[sided].At}
		}
	}
	if launch := a.requiring()[o]; launch != nil {
		return &Twin{Cause: launch}
	}
	for _, act := range a.InText(a.LastingName(o.Root)) {
		if act.In != a.Memory && act.Frame == nil && o.Root.Is(ir.Var, ir.Field) &&
			mem.SameClass(a.Memory, act.In) && a.Outlasts(act) {
			return &Twin{act.Value, fmt.Sprintf("`%s` is still on the device from line %d.", o.Name(), act.Node.Line())}
		}
	}
	return nil
}

// Outlasts reports whether an act makes a copy on the device that its own function does not remove afterwards.
func (a *Analysis) Outlasts(act mem.Act) bool {
	return IsEnter(act.Value) &&
		!slices.ContainsFunc(a.InText(act.In.LastingName(act.Effect.To)), func(other mem.Act) bool {
			return other.In == act.In && other.ID > act.ID && IsExit(other.Value)
		})
}

// requiring gives for each array the first kernel whose default(present) requires it on the device.
func (a *Analysis) requiring() map[*mem.Object]*ir.Value {
	h := a.held()
	if h.required != nil {
		return h.required
	}
	h.required = map[*mem.Object]*ir.Value{}
	for kernel := range a.Kernels() {
		n := kernel.Node
		if kernel.Launch == nil || !n.Is(syntax.Directive) || !slices.ContainsFunc(n.Clauses(), requiresArrays) {
			continue
		}
		for access := range kernel.All(ir.Load, ir.Store, ir.Atomic) {
			at := a.At(access.Arg(0))
			if v := at.Object.Variable(); !at.Own && v != nil && v.Region == nil && h.required[at.Object] == nil &&
				!isLoopBound(access) && !a.comesWithWhole(at) {
				h.required[at.Object] = kernel.Launch
			}
		}
	}
	return h.required
}

// requiresArrays is true of default(present), and of a defaultmap(present) that is not just for scalars or pointers.
func requiresArrays(clause *syntax.Node) bool {
	kind, category := clause.Kid(0), clause.Kid(1)
	return strings.HasPrefix(clause.Text, "default") && kind != nil && kind.Text == "present" &&
		(category == nil || category.Text != "scalar" && category.Text != "pointer")
}

// comesWithWhole reports whether an array is a member of an object that the function itself puts on the device.
func (a *Analysis) comesWithWhole(at mem.Location) bool {
	maps := a.held().maps[at.Object.Outermost()]
	return at.Object.Parent != nil && len(maps) > 0 && maps[0].Effect.How == model.MapEnter
}

// IsDynamic reports whether a Map is one of enter data, exit data or a routine, and not that of a construct's scope.
func IsDynamic(m *ir.Value) bool {
	return m.Is(ir.Map) && (directiveOf(m) == nil || directiveOf(m).HasWord("enter", "exit"))
}

// MayBePresent reports whether a clause is spelt so as to say that callers may have made the copy.
func MayBePresent(m *ir.Value) bool {
	return m.Effect.Clause != nil && strings.HasPrefix(m.Effect.Clause.Text, "present_or")
}

// IsEnter reports whether an instruction takes a reference to a device copy that no scope gives back.
func IsEnter(m *ir.Value) bool { return IsDynamic(m) && m.Effect.How == model.MapEnter }

// IsExit reports whether an instruction gives up a reference to a device copy.
func IsExit(m *ir.Value) bool {
	return m.Is(ir.Map) && (m.Effect.How == model.MapExit || m.Effect.How == model.MapDelete)
}

// SameModel is false for a map of OpenACC and one of OpenMP, of which a build has only one.
func SameModel(x, y *ir.Value) bool {
	isOpenMP := func(m *ir.Value) bool { return directiveOf(m).HasWord("omp") || m.Entry().Model == "openmp" }
	return isOpenMP(x) == isOpenMP(y)
}

// references returns the maps that hold the copy that a Map names, oldest first.
func (a *Analysis) references(s State, m *ir.Value) (causes []*ir.Value) {
	o := a.Subject(m)
	for _, fact := range s {
		if fact.Object == o && fact.Kind == Mapped && SameModel(fact.Cause, m) && !a.Excludes(fact.Cause.Guard, m.Guard) {
			causes = append(causes, fact.Cause)
		}
	}
	return causes
}

// released returns the references that an exit gives up, and whether the copy goes with them.
func (a *Analysis) released(s State, exit *ir.Value) (causes []*ir.Value, last bool) {
	held := a.references(s, exit)
	for _, enter := range slices.Backward(held) {
		switch {
		case !IsDynamic(exit) && directiveOf(enter) != directiveOf(exit), IsDynamic(exit) && !IsDynamic(enter):
		case exit.Effect.How == model.MapDelete || !IsDynamic(exit) ||
			!slices.ContainsFunc(causes, func(later *ir.Value) bool { return enter.Guard.Common(later.Guard) == enter.Guard }):
			causes = append(causes, enter) // of those on several branches, each is the newest on its own
		}
	}
	return causes, len(causes) == len(held) && (a.Resident(a.Subject(exit)) == nil || IsDynamic(exit) && len(held) == 0)
}

// Moves returns the way in which a Map really copies. One that finds the data present moves nothing.
func (a *Analysis) Moves(s State, m *ir.Value) model.Direction {
	switch e := m.Effect; e.How {
	case model.MapEnter:
		if len(a.references(s, m)) > 0 || a.stillResident(s, a.Subject(m)) != nil {
			return ""
		}
	case model.MapExit, model.MapDelete:
		if _, last := a.released(s, m); !last {
			return ""
		}
	case model.MapSync:
		if e.Direction == "" {
			return map[model.Space]model.Direction{model.Host: model.ToHost, model.Device: model.ToDevice}[a.Picked(m.Call)]
		}
	}
	return m.Effect.Direction
}

var staleOn = map[model.Direction]Kind{model.ToHost: StaleOnHost, model.ToDevice: StaleOnDevice}

func (a *Analysis) afterMap(s State, m *ir.Value) State {
	o, e, moves := a.Subject(m), m.Effect, a.Moves(s, m)
	switch e.How {
	case model.MapEnter:
		// The twin of the other programming model, and a second section, find the state as the first has left it.
		if !s.Has(o, Mapped) && a.stillResident(s, o) == nil {
			s = s.finishIf(func(f Fact) bool { return f.Object == o && isOnValues(f) && f.Kind != Mapped && f.Kind != Unshared })
			if e.Unset || e.Clause == nil && e.Direction == "" && e.From == nil {
				s = s.begin(o, Unset, m)
			}
		}
		return s.Without(func(f Fact) bool { return f.Cause == m && f.Kind == Mapped+ended }).With(o, Mapped, m)
	case model.MapExit, model.MapDelete:
		return a.afterExit(s, m, moves)
	case model.MapUpdate:
		if moves == model.ToDevice {
			s = s.finish(o, Unset)
		}
		// A part that is copied says nothing against what the copying side has not seen.
		return s.finishIf(func(f Fact) bool {
			return f.Object.MayAlias(o) && (f.Kind == StaleOnHost || f.Kind == StaleOnDevice || f.Kind == Unshared)
		})
	case model.MapSync:
		if moves == "" {
			return s.finish(o, StaleOnHost, StaleOnDevice, Marked)
		}
		return s.finish(o, staleOn[moves], Marked)
	case model.MapModify, model.MapClaim:
		return a.afterClaim(s, m)
	}
	return s
}

func (a *Analysis) afterExit(s State, exit *ir.Value, moves model.Direction) State {
	o := a.Subject(exit)
	causes, last := a.released(s, exit)
	isReleased := func(f Fact) bool { return f.Object == o && f.Kind == Mapped && slices.Contains(causes, f.Cause) }
	switch {
	case a.Resident(o) == nil:
		s = s.finishIf(isReleased)
	case last:
		s = s.With(o, Mapped+ended, exit)
	default:
		s = s.Without(isReleased)
	}
	switch {
	case !last:
		return s
	case moves == model.ToHost:
		s = s.finish(o, StaleOnHost, Discarded)
	case len(s.Standing(o, StaleOnHost)) > 0:
		s = s.begin(o, Discarded, exit)
	}
	return s.finish(o, StaleOnDevice, Unset)
}

// afterClaim follows a call that says which side of an object is written.
func (a *Analysis) afterClaim(s State, m *ir.Value) State {
	o, side := a.Subject(m), m.Effect.Space
	if side == "" {
		side = a.Picked(m.Call)
	}
	if s = s.begin(o, Marked, m); m.Effect.Unset {
		s = s.begin(o, Unset, m)
	}
	switch {
	case side == model.Host && !s.Has(o, StaleOnDevice):
		return s.finish(o, StaleOnHost).begin(o, StaleOnDevice, m)
	case side == model.Device && !s.Has(o, StaleOnHost):
		return s.finish(o, StaleOnDevice).begin(o, StaleOnHost, m)
	}
	return s
}
