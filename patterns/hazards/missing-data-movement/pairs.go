package missingdatamovement

import (
	"fmt"

	"kb/patterns/internal/model"
)

// pairs finds an array that is read after its partner on the other side has changed.
func (c checker) pairs() {
	for _, p := range c.Pairs() {
		host, device := p.Host.Name(), p.Device.Name()
		if host == "" || device == "" {
			continue
		}
		guess := fmt.Sprintf("`%s` and `%s` are meant to hold the same data here.", host, device)
		if write, read := c.StaleRead(p, model.ToDevice); write != nil {
			c.Report(write, "pair-not-sent", host, fmt.Sprintf("this changes `%s`, and line %d uses `%s` with no copy between: "+
				"look up whether the device needs the change", host, read.Site().Line(), device)).At(write.Site()).
				Related(read.Site(), "uses the device's array").Doubt(guess).Collapsible()
		}
		if write, read := c.StaleRead(p, model.ToHost); write != nil {
			c.Report(read, "pair-not-fetched", host, fmt.Sprintf("this reads `%s`, and line %d changes `%s` with no copy "+
				"between: look up whether the host wants the result", host, write.Site().Line(), device)).At(read.Site()).
				Related(write.Site(), "changes the device's array").Doubt(guess).Collapsible()
		}
	}
}
