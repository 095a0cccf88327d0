package missingdatamovement

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/syntax"
)

// pairs finds an array that is read after its partner on the other side has changed.
func (c checker) pairs() {
	for _, p := range c.Pairs() {
		host, device := p.Host.Name(), p.Device.Name()
		if host == "" || device == "" {
			continue
		}
		guess := fmt.Sprintf("`%s` and `%s` are meant to hold the same data here.", host, device)
		if write, read := c.Lag(p, model.ToDevice); write != nil {
			c.Report(write, "pair-not-sent", host, fmt.Sprintf("this changes `%s`, and line %d uses `%s` with no copy between: "+
				"look up whether the device needs the change", host, read.Site().Line(), device)).At(write.Site()).
				Related(read.Site(), "uses the device's array").Doubt(guess).Serial()
		}
		if write, read := c.Lag(p, model.ToHost); write != nil {
			c.Report(read, "pair-not-fetched", host, fmt.Sprintf("this reads `%s`, and line %d changes `%s` with no copy "+
				"between: look up whether the host wants the result", host, write.Site().Line(), device)).At(read.Site()).
				Related(write.Site(), "changes the device's array").Doubt(guess).Serial()
		}
	}
}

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
