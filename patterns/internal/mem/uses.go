package mem

import (
	"strings"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

// uses returns where the objects of unknown types live, as far as what is done with them tells.
func (m *Memory) uses() map[*Object]Residence {
	if m.used != nil {
		return m.used
	}
	m.used = map[*Object]Residence{}
	for v := range m.All(ir.Field, ir.Alloc, ir.Call, ir.Copy, ir.Free, ir.Launch, ir.Store, ir.Atomic) {
		switch e, device := v.Effect, (Residence{Space: model.Device, Cause: v}); {
		case v.Is(ir.Alloc) && e.From != nil && e.Space == model.Host:
			if m.named(m.ObjectOf(e.From).Outermost()).Space == model.Host {
				continue
			}
			m.use(e.From, device.assuming("What has a host mirror lives on the device."))
		case v.Is(ir.Call) && v.Entry().Is(model.MakesMirror), v.Is(ir.Field) && v.Text == string(model.Host) && m.Side(v) != "":
			m.use(v.Arg(0), device.assuming("What has a host mirror lives on the device."))
		case v.Is(ir.Call) && v.Entry().Is(model.TestsSpace) && v.Entry().Space == model.Device:
			m.use(v.Arg(0), device.assuming("The data is on the device, as line %d tests.", v.Node.Line()))
		case v.Is(ir.Call) && m.File.Python() && m.File.Suggests(strings.TrimPrefix(v.Call.Name, "."), model.HostOperand) != model.NoHint:
			m.use(v.Call.Self, Residence{Space: model.Host, Cause: v}.assuming("The tensor is on the host, as line %d needs.", v.Node.Line()))
		case v.Is(ir.Copy):
			m.copyUses(v)
		case v.Is(ir.Free) && e.How == model.Runtime:
			m.use(e.To, device.doubting(unmanaged))
		case v.Is(ir.Launch) && v.Node.Is(syntax.Launch) && !m.File.Python():
			for _, arg := range v.Args {
				if IsPointer(arg) {
					m.use(arg, device.doubting(unmanaged))
				}
			}
		case v.Is(ir.Store, ir.Atomic) && v.OnDevice() && v.Region().Outermost().Kind == ir.Launched && v.Arg(0).Is(ir.Index):
			// A lambda cannot change its own copy of an object, so one that it writes through is a view.
			if handle := HandleOf(v.Arg(0)); v.Arg(0).Node.Is(syntax.Call) && !IsPointer(handle) && !RunsAnywhere(v.Region().Outermost()) {
				m.use(handle, device.assuming("A view that a kernel writes lives on the device."))
			} else {
				m.use(handle, device.doubting(unmanaged))
			}
		}
	}
	return m.used
}

const unmanaged = "The memory that the device uses here is not managed or pinned."

func (m *Memory) copyUses(v *ir.Value) {
	e := v.Effect
	if e.Timing == "" {
		return
	}
	device := Residence{Space: model.Device, Cause: v}.doubting(unmanaged)
	host := Residence{Space: model.Host, Cause: v}.doubting("The host's side of this copy is not pinned.")
	switch e.Direction {
	case model.ToDevice:
		m.use(e.To, device)
		m.use(e.From, host)
	case model.ToHost:
		m.use(e.To, host)
		m.use(e.From, device)
	case model.WithinDevice:
		m.use(e.To, device)
		m.use(e.From, device)
	}
}

// use keeps the first use of an object, unless a surer one follows or another side's contradicts it.
func (m *Memory) use(handle *ir.Value, r Residence) {
	if handle == nil || handle.Unconverted().Known {
		return
	}
	at := m.Target(handle)
	element := handle.Find(func(v *ir.Value) bool { return v.Is(ir.Index) && m.ObjectOf(v) == at.Object })
	if at.Own || element != nil && !handle.Unconverted().Is(ir.Address) {
		return
	}
	if earlier := m.used[at.Object]; earlier.Space == "" || earlier.Doubtful && (!r.Doubtful || r.Space == model.Host) {
		m.used[at.Object] = r
	}
}

// IsPointer reports whether a value is an address, as far as its type or its making tells.
func IsPointer(v *ir.Value) bool {
	if v.TypeOrNil().IsPointer() || v.Is(ir.Address) || v != nil && v.Rank > 0 {
		return true
	}
	switch v = v.Unconverted(); {
	case v.Is(ir.Binary):
		isOffset := v.Text == "+" || v.Text == "-" && !IsPointer(v.Arg(1))
		return isOffset && v.Type.Number().Kind == "" && IsPointer(pointerOperand(v))
	case v.Is(ir.Call):
		return v.Entry().Is(model.PointsInto)
	}
	return v.Is(ir.View) && v.Call != nil && len(v.Call.Args) == 0
}

// Start returns a pointer without the offsets that were added to it.
func Start(v *ir.Value) *ir.Value {
	for v = v.Unconverted(); v.Is(ir.Binary) && IsPointer(v.Arg(0)); {
		v = v.Arg(0).Unconverted()
	}
	return v
}

// RunsAnywhere reports whether a lambda is compiled for both sides, and a policy that is not known picks one.
func RunsAnywhere(kernel *ir.Region) bool {
	if !kernel.AlsoHost || kernel.Launch == nil || kernel.Launch.Call == nil {
		return false
	}
	isOpen := func(t *sema.Type) bool { return t != nil && t.Space() == "" && !t.API().Known() }
	return len(kernel.Launch.Call.Templates) > 0 && isOpen(kernel.Launch.Call.Templates[0])
}
