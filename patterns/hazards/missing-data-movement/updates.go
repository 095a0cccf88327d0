package missingdatamovement

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/syntax"
)

// repeated finds an update that the one before it has already made, where another array was most likely meant.
func (c checker) repeated(m *ir.Value) {
	o := c.Subject(m)
	maps := c.MapsOf(o)
	at := slices.Index(maps, m)
	if at < 1 || m.Effect.How != model.MapUpdate || m.Effect.Clause != nil || m.Frame != nil {
		return
	}
	first := maps[at-1]
	if first.Block == m.Block && first.Node.Source() == m.Node.Source() && first.Node.Start != m.Node.Start &&
		!slices.ContainsFunc(c.Values[first.ID:m.ID], func(v *ir.Value) bool {
			return v.Is(ir.Store, ir.Launch, ir.Copy) || v.Is(ir.Call) && v.Entry().Effect(model.Map) == nil
		}) {
		c.Report(m, "repeated-update", o.Name(), fmt.Sprintf("this repeats the update of `%s` at line %d: look up whether "+
			"another array was meant", o.Name(), first.Node.Line())).Related(first.Node, "the same update").
			Doubt("One of the two was meant for another array.")
	}
}

// leftOut finds an array that a branch hands to a routine of the host without fetching it, as it fetches the others.
func (c checker) leftOut() {
	type slot struct {
		branch   *syntax.Node
		callee   string
		position int
	}
	type tally struct {
		fetched int
		update  *ir.Value
		missing []ir.Argument
	}
	var slots []*tally
	bySlot := map[slot]*tally{}
	var update *ir.Value
	for v := range c.All(ir.Map, ir.Launch, ir.Call) {
		switch {
		case v.Is(ir.Launch):
			update = nil
		case v.Is(ir.Map) && v.Effect.How == model.MapUpdate && v.Effect.Direction == model.ToHost && v.Frame == nil:
			update = v
		case v.Is(ir.Call) && update != nil && v.Frame == nil && v.Call.Discarded && update.Node.Enclosing(syntax.If).Contains(v.Node):
			for i, arg := range v.Call.Args {
				if arg.Place == nil || arg.Place.Rank == 0 {
					continue
				}
				key, o := slot{update.Node.Enclosing(syntax.If), v.Call.Name, i}, c.ObjectOf(arg.Place)
				if bySlot[key] == nil {
					bySlot[key] = &tally{update: update}
					slots = append(slots, bySlot[key])
				}
				isHosts := func(t queue.Contact) bool { return t.Writes && !t.Device }
				if c.IsMoved(o, model.ToHost) {
					bySlot[key].fetched++
				} else if !slices.ContainsFunc(c.ContactsOf(o), isHosts) {
					bySlot[key].missing = append(bySlot[key].missing, arg)
				}
			}
		}
	}
	for _, t := range slots {
		if len(t.missing) == 1 && t.fetched >= minFetched {
			name := c.ObjectOf(t.missing[0].Place).Name()
			c.Report(t.update, "left-out", name, fmt.Sprintf("this fetches the arrays that the calls below are given, except "+
				"`%s`: look up whether the device writes that one too", name)).At(t.update.Node.Enclosing(syntax.Directive)).
				Related(t.missing[0].Node, "is not fetched").Doubt(fmt.Sprintf("The device has the newer `%s`.", name))
		}
	}
}

// minFetched is how many arrays make a habit.
const minFetched = 3
