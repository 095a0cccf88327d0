package missinghostsync

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
)

// buffers checks each object that keeps a kernel's results from the host's data until it ends.
func (c checker) buffers() {
	for _, call := range c.Calls {
		if call.Entry.Is(model.WritesBack) && call.Result.Is(ir.Aggregate) && call.Result.Name != "" && len(call.Args) > 0 {
			c.buffer(call.Result, call.Args[0].Value)
		}
	}
}

// buffer finds a read of the data after a kernel's write, with no use of the buffer between them that may update it.
func (c checker) buffer(buffer, data *ir.Value) {
	isBuffer := func(v *ir.Value) bool { return v.Unconverted() == buffer }
	o := c.ObjectOf(data)
	var write *ir.Value
	for _, v := range c.Values[buffer.ID:] {
		switch {
		case v.OnDevice():
			if v.Is(ir.Store, ir.Atomic) && c.At(v.Arg(0)).Object.Outermost().Root.Find(isBuffer) != nil {
				write = v
			}
		case v.Is(ir.ScopeEnd) && isBuffer(v.Arg(0)):
			return
		case v.Is(ir.Call, ir.Store) && slices.ContainsFunc(v.Args, isBuffer), v.IsUnseen() && v.Frame != nil:
			write = nil
		case write != nil && v.Is(ir.Load, ir.Copy) && !c.Queue.Excludes(write.Guard, v.Guard):
			for _, t := range c.Queue.Contacts(v) {
				if t.Object == o && t.Reads {
					c.Report(v, "read", o.Name(), fmt.Sprintf("`%s` is read on the host while `%s` holds it, and gets the "+
						"kernel's results only when that ends: close its scope first, or read through a host accessor",
						o.Name(), buffer.Name)).At(v.Site()).Related(buffer.Node, "it is handed over here").
						Related(write.Node, "written on the device").Assume("The device does not work in the host's memory.")
				}
			}
		}
	}
}
