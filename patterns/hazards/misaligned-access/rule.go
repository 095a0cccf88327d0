// Package misalignedaccess finds casts to a wider type at addresses that need not be aligned for it.
package misalignedaccess

import (
	"fmt"
	"slices"
	"sync"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

func init() { rule.Register("misaligned-access", run) }

type cast struct {
	*rule.Function
	mem.Widening
	pass *rule.Pass
}

func run(p *rule.Pass) {
	testsAddresses := sync.OnceValue(func() bool {
		return slices.ContainsFunc(p.Functions, func(f *rule.Function) bool {
			return slices.ContainsFunc(f.Values, f.IsAddressTest)
		})
	})
	rule.EachFunction(func(p *rule.Pass, f *rule.Function) {
		for _, w := range f.Widenings() {
			c := cast{f, w, p}
			switch passed, failed := f.AddressTests(w); {
			case passed != nil:
				if !c.checkModulus(passed) {
					c.checkSiblings(passed)
				}
			case failed != nil && w.Need == mem.Sure:
				c.report("wide-fallback", "this branch is taken when the test at line %d finds the address unaligned",
					failed.Node.Line()).Related(failed.Node, "the test").
					Assume("The address can be any that its type allows.")
			case c.checkOffset():
			case w.Declared:
				c.checkDeclared()
			case c.isGiven() && !testsAddresses():
				c.checkGiven()
			case w.At.OnDevice() && w.Need == mem.Sure && f.ElementType(w.Pointer).Bytes() == 1 && !testsAddresses():
				c.checkStream()
			}
		}
		checkDispatch(p, f, testsAddresses)
	})(p)
}

func (c cast) report(kind, format string, args ...any) *rule.Report {
	message := fmt.Sprintf("`%s` needs an address that is a multiple of %d bytes, but ", c.Type, c.Needs)
	r := c.pass.Report(c.At, kind, sym.NameOf(c.Base), message+fmt.Sprintf(format, args...))
	switch c.Need {
	case mem.Likely:
		r.Assume(fmt.Sprintf("`%s` is a vector that is accessed %d bytes at a time.", c.Type, c.Needs))
	case mem.Possible:
		r.Doubt(fmt.Sprintf("`%s` can be wider than the items before it.", c.Type))
	}
	return r
}

// checkOffset reports whether it found fault with the distance from the base.
func (c cast) checkOffset() bool {
	rest := c.Remainder(c.Offset, c.Needs, c.At.Guard)
	if len(rest) == 0 {
		return false
	}
	isOwn := c.Declared || c.Base.Is(ir.Alloc)
	switch last := rest[len(rest)-1]; {
	case len(last.Atoms) == 0 && (isOwn || len(c.Offset) == 1) && (c.Need == mem.Sure || c.IsDynamicShared()):
		r := c.report("offset", "this one lies %d bytes past such an address", (last.Coef%c.Needs+c.Needs)%c.Needs)
		if !isOwn || len(c.Offset) > 1 {
			r.Assume("The rest of the address is aligned.")
		}
	case len(last.Atoms) == 1 && last.Atoms[0].Loop != nil && !last.Atoms[0].Loop.Contains(c.At):
		return false // the loop may have run until the address was aligned
	case len(last.Atoms) == 1 && last.Atoms[0].Counts() && c.Need == mem.Sure:
		c.report("step", "this one moves by %d from one thread or pass to the next", last.Coef)
	case len(last.Atoms) > 0 && c.isCarved(rest):
		count := rule.Quote(last.Atoms[0].Value)
		r := c.report("carved", "this buffer starts after a number of smaller items that depends on %s: round the "+
			"offset up", count).Assume(count + " can be any number.")
		if len(last.Atoms) > 1 {
			r.Doubt("All factors of the count can be odd.")
		}
	default:
		return false
	}
	return true
}

// isCarved holds for one of several buffers in a block of bytes, which all threads find at the same place. A plain
// number of bytes is taken to be rounded by whoever worked it out.
func (c cast) isCarved(rest sym.Poly) bool {
	last := rest[len(rest)-1]
	isPool := c.IsDynamicShared() || c.Base.Is(ir.Alloc) || c.AlignOf(c.ElementType(c.Base)) <= 1 && !c.At.OnDevice()
	countsItems := last.Coef > 1 || c.Suggests(last.Atoms[0].Value, model.SizeName) == model.Strong &&
		c.Suggests(last.Atoms[0].Value, model.BytesName) == model.NoHint
	return isPool && countsItems && !slices.ContainsFunc(rest.Atoms(), func(atom *sym.Atom) bool {
		return atom.Counts() || c.Dependence(atom.Value).Variation > sym.Uniform
	})
}
