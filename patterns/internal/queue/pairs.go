package queue

import (
	"slices"
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/syntax"
)

// Pair is an array of the host and one of the device that hold the same data, though nothing keeps them in step.
type Pair struct {
	Host, Device *mem.Object
	// Link is the first copy between the two. It is nil where only their names pair them.
	Link *ir.Value
}

// maxPairs bounds the pairs of one function.
const maxPairs = 64

// Pairs returns the arrays that the function copies into each other, or names alike but for a mark of their side.
func (a *Analysis) Pairs() (pairs []Pair) {
	if len(a.Works()) == 0 || a.File.Python() {
		return nil
	}
	add := func(host, device *mem.Object, link *ir.Value) {
		isTaken := func(p Pair) bool { return p.Host == host && p.Device == device }
		if host != device && len(pairs) < maxPairs && !slices.ContainsFunc(pairs, isTaken) && len(a.MapsOf(host)) == 0 &&
			!slices.Contains(a.held().mirrors[device], host) && (host.Parent == nil || a.Side(host.Root) == "") {
			pairs = append(pairs, Pair{host, device, link})
		}
	}
	byStem := map[stem]*mem.Object{}
	for instr := range a.All(ir.Load, ir.Store, ir.Copy, ir.Launch) {
		if host, device := a.endsOf(instr); host != nil && device != nil && instr.Frame == nil {
			add(host, device, instr)
		}
		for _, t := range a.Contacts(instr) {
			key, space := a.stemOf(t.Object)
			other := byStem[key]
			switch _, otherSpace := a.stemOf(other); {
			case key.name == "":
			case other == nil:
				byStem[key] = t.Object
			case space == model.Device && otherSpace != model.Device:
				add(other, t.Object, nil)
			case otherSpace == model.Device && space != model.Device:
				add(t.Object, other, nil)
			}
		}
	}
	return pairs
}

// stem is a name without the mark of its side, among the variables or the fields of one object.
type stem struct {
	parent *mem.Object
	name   string
}

// stemOf returns the stem of an object, which may be nil, and the side that its name tells.
func (a *Analysis) stemOf(o *mem.Object) (stem, model.Space) {
	if o == nil || !o.Root.Is(ir.Var, ir.Field, ir.Alloc) || o.Root.OnDevice() && o.Variable() != nil && o.Variable().Region != nil {
		return stem{}, ""
	}
	name, space := o.Name(), model.Host
	if a.suggests(name, model.DeviceName) {
		space = model.Device
	} else if !a.suggests(name, model.HostName) {
		return stem{o.Parent, name}, ""
	}
	if mark, rest, _ := strings.Cut(name, "_"); a.suggests(mark, model.SideMark) {
		return stem{o.Parent, rest}, space
	}
	if cut := strings.LastIndex(name, "_"); cut > 0 && a.suggests(name[cut+1:], model.SideMark) {
		return stem{o.Parent, name[:cut]}, space
	}
	return stem{}, ""
}

// endsOf returns the host's and the device's end of a transfer, or nil. In CUDA Fortran an assignment is one.
func (a *Analysis) endsOf(instr *ir.Value) (host, device *mem.Object) {
	var to, from *ir.Value
	var way model.Direction
	switch w := a.WorkAt(instr); {
	case instr.OnDevice():
	case instr.Is(ir.Copy) && w != nil && w.IsTransfer() && !IsSummarised(instr.Call):
		to, from, way = instr.Effect.To, instr.Effect.From, instr.Effect.Direction
	case instr.Is(ir.Store) && a.File.Fortran() && instr.Arg(0).Rank > 0:
		if to, from = instr.Arg(0), instr.Arg(1).Unconverted(); from.Is(ir.Load) {
			from = from.Arg(0)
		}
		if from.Rank == 0 {
			return nil, nil
		}
	}
	if to == nil || from == nil || isNumber(from) {
		return nil, nil
	}
	target, source := a.ObjectOf(to), a.ObjectOf(from)
	switch toDevice, fromDevice := a.Residence(target).Space == model.Device, a.Residence(source).Space == model.Device; {
	case way == model.ToDevice, way == "" && toDevice && !fromDevice:
		return source, target
	case way == model.ToHost, way == "" && fromDevice && !toDevice:
		return target, source
	}
	return nil, nil
}

// StaleRead returns a write to one array of a pair, and a later read of the other with no copy between. Both may be nil.
func (a *Analysis) StaleRead(p Pair, way model.Direction) (write, read *ir.Value) {
	fresh, old, onDevice := p.Host, p.Device, false
	if way == model.ToHost {
		fresh, old, onDevice = old, fresh, true
	}
	for _, t := range a.ContactsOf(old) {
		isRead := t.At.Is(ir.Load) && t.At.OnDevice() != onDevice && !a.isMove(t.At) && !a.isPassedOn(t.At) &&
			(!a.File.Fortran() || !onDevice || !t.At.Node.Parent.Is(syntax.Call)) || !onDevice && t.At.Is(ir.Launch)
		if !isRead || t.Maybe || mem.HandleOf(t.Operand) == nil && t.Operand.Rank == 0 && t.At.Is(ir.Load) {
			continue
		}
		if write = a.lastWrite(p, fresh, t.At, onDevice); write != nil && !a.mayMove(old, write, t.At) &&
			!a.Excludes(write.Guard, t.At.Guard) && a.CallBetween(write, t.At, fresh) == nil {
			return write, t.At
		}
	}
	return nil, nil
}

// isMove reports whether an access of the host is part of an assignment by which CUDA Fortran copies.
func (a *Analysis) isMove(access *ir.Value) bool {
	if !a.File.Fortran() || access.OnDevice() {
		return false
	}
	for _, v := range a.Values[access.ID:min(len(a.Values), access.ID+maxUses)] {
		if v.Is(ir.Store) && v.Node.Contains(access.Node) {
			host, _ := a.endsOf(v)
			return host != nil
		}
	}
	return false
}

// lastWrite returns the last contact of an array before a read of its partner, if that is a write by its own side.
func (a *Analysis) lastWrite(p Pair, o *mem.Object, read *ir.Value, onDevice bool) (write *ir.Value) {
	for _, t := range a.ContactsOf(o) {
		isStore := t.At.Is(ir.Store, ir.Atomic) && t.At.OnDevice() == onDevice && !a.isMove(t.At) &&
			(mem.HandleOf(t.Operand) != nil || t.Operand.Rank > 0)
		switch {
		case t.At.ID > read.ID:
			if !t.At.OnDevice() && write != nil && loopAround(write, t.At) != nil && !isStore { // the next pass may copy it
				return nil
			}
		case isStore && !t.Maybe, onDevice && t.At.Is(ir.Launch) && p.Link != nil && !a.downloads():
			write = t.At
		case !t.At.OnDevice() && !t.At.Is(ir.Launch):
			write = nil // it is copied, handed on, or looked at for its own sake
		}
	}
	if write == nil || p.Link != nil && (p.Link.ID > write.ID || loopAround(p.Link, write) != nil && loopAround(p.Link, read) != nil && !onDevice) {
		return nil
	}
	return write
}

// downloads reports whether the function may fetch anything from the device.
func (a *Analysis) downloads() bool {
	return a.once("downloads", func() bool {
		return slices.ContainsFunc(a.Works(), func(w *Work) bool { return !w.At.Is(ir.Launch) && (!w.IsTransfer() || !a.IsUpload(w)) })
	})
}

// mayMove reports whether something between two instructions may fill an array, or is given an object that holds it.
func (a *Analysis) mayMove(o *mem.Object, from, to *ir.Value) bool {
	for ; o != nil; o = o.Parent {
		if slices.ContainsFunc(a.ContactsOf(o), func(t Contact) bool {
			return (t.Writes || t.Opaque) && from.ID < t.At.ID && t.At.ID < to.ID
		}) || slices.ContainsFunc(a.MapsOf(o), func(m *ir.Value) bool { return from.ID < m.ID && m.ID < to.ID }) {
			return true
		}
	}
	return false
}
