package misalignedaccess

import (
	"fmt"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sym"
)

// checkDispatch looks at how the host picks a vectorised kernel that is out of sight.
func checkDispatch(p *rule.Pass, f *rule.Function, testsAddresses func() bool) {
	var remainders []*ir.Value
	for v := range f.All(ir.Binary) {
		if v.Text == "%" && !v.OnDevice() && !v.Known && !f.File.Python() && f.IsFixed(v.Arg(1)) && len(remainders) < maxRemainders {
			remainders = append(remainders, v)
		}
	}
	for _, test := range remainders {
		countsElements := func(v *ir.Value) bool {
			return f.Same(v.Arg(1), test.Arg(1)) && !f.IsAddressTest(v) && f.Measure(v.Arg(0)).Unit != sym.Bytes
		}
		if f.Measure(test.Arg(1)).Unit != sym.Bytes && f.Suggests(test.Arg(1), model.LanesName) != model.NoHint &&
			f.IsAddressTest(test) && slices.ContainsFunc(remainders, countsElements) {
			p.Report(test, "weak-test", "", fmt.Sprintf("%s tests an address against %s, which counts elements elsewhere: "+
				"a vector needs a multiple of its bytes", rule.Code(test.Node), rule.Quote(test.Arg(1)))).
				Doubt("The elements are larger than a byte.")
		}
	}
	for launch := range f.All(ir.Launch) {
		if len(remainders) == 0 || launch.Effect.Kernel != nil || launch.Call == nil ||
			f.File.Suggests(launch.Call.Name, model.LanesName) == model.NoHint {
			continue
		}
		for _, c := range sym.Conditions(launch.Guard) {
			_, operator := f.Comparison(c)
			if operator == "==" && !testsAddresses() &&
				c.Test.Find(func(v *ir.Value) bool { return slices.Contains(remainders, v) }) != nil {
				p.Report(launch, "untested", "", fmt.Sprintf("%s picks the vectorised `%s` by a size alone: look up whether "+
					"a caller can pass a slice, whose address is not aligned", rule.Code(c.Test.Node), launch.Call.Name)).
					Related(c.Test.Node, "the test").Doubt("A caller can pass such an address.")
				break
			}
		}
	}
}

const maxRemainders = 16
