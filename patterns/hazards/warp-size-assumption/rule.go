// Package warpsizeassumption finds portable code that takes the width of a warp for granted.
package warpsizeassumption

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/model"
	"kb/patterns/internal/platform"
	"kb/patterns/internal/rule"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

func init() { rule.Register("warp-size-assumption", run) }

// code is a function that may be built for GPUs of several widths.
type code struct {
	*rule.Pass
	f *rule.Function
	// portable is false where only its names suggest that.
	portable bool
}

func run(p *rule.Pass) {
	if !p.Tree.Language.HasBraces() || p.Target.Platform == "cuda" {
		return
	}
	portable, givesWidths, exchanges := platform.Portable(p.File), false, false
	if p.Shader() {
		if portable {
			checkShader(p)
		}
		return
	}
	namesWidth := func(v *ir.Value) bool { return v.Is(ir.Var) && v.Entry().Is(model.WarpWidth) && v.Entry().Guessed }
	for _, f := range p.Functions {
		if !portable && !slices.ContainsFunc(f.Values, namesWidth) {
			continue
		}
		c := code{p, f, portable}
		for v := range f.All(ir.Convert, ir.Call, ir.Binary, ir.Collective, ir.Barrier) {
			c.checkMask(v)
			if v.Is(ir.Collective) && v.Effect.Scope == model.Warp {
				exchanges, givesWidths = true, givesWidths || hasOwnWidth(v)
			}
		}
		for kernel := range f.Kernels() {
			c.checkArithmetic(kernel)
		}
	}
	if portable && !givesWidths && !p.Uses("sycl") { // a SYCL kernel may ask for its width
		checkConstants(p, exchanges)
	}
}

// hasOwnWidth reports whether an exchange works in groups of a size of its own, whatever the hardware's is.
func hasOwnWidth(v *ir.Value) bool {
	return v.Call == nil || v.Effect.Group != nil || v.Effect.To != nil || v.Call.Arg("width") != nil ||
		len(v.Call.Templates) > 0
}

// checkConstants finds a name for the warp's width that has one value on every GPU. Most stand outside functions.
func checkConstants(p *rule.Pass, exchanges bool) {
	reported := map[string]bool{}
	for _, n := range p.Nodes(syntax.Literal) {
		name := n.Source() // of the macro, if one gave the number
		if v := n.Parent; name == n.Text && v.Init() == n && !v.Parent.Parent.Is(syntax.List) {
			name = v.Text
		}
		if isWidth(n) && !reported[name] && p.Lookup(name).Is(model.WarpWidth) &&
			!platform.ChosenNumber(p.File, n) && !isUnderTest(p, n) {
			reported[name] = true
			r := p.ReportAt(n, "fixed-width", name, fmt.Sprintf("`%s` is fixed at %s, but AMD GPUs have 64 lanes (CDNA) "+
				"or 32 (RDNA), and NVIDIA's 32", name, n.Text)).
				Assume(fmt.Sprintf("`%s` is the hardware's width.", name))
			if i := slices.IndexFunc(p.Tree.Defines, func(d syntax.Define) bool { return d.Name == name }); i >= 0 {
				r.RelatedLine(p.Tree.Line(p.Tree.Defines[i].Start), "defined here")
			}
			if n.Enclosing(syntax.Func) != nil && !exchanges {
				r.Doubt("Something counts on the lanes of a warp, though this text has no shuffle or vote.")
			}
		}
	}
}

// isUnderTest reports whether a node lies in a branch on the width of the warp.
func isUnderTest(p *rule.Pass, n *syntax.Node) bool {
	for up := n.Enclosing(syntax.If); up != nil; up = up.Enclosing(syntax.If) {
		if test := up.Cond(); test.Is(syntax.Binary) && (p.Lookup(test.Kid(0).Text).Is(model.WarpWidth) ||
			test.Text == "==" && isWidth(test.Kid(1)) && hasTemplateParameter(test)) {
			return true
		}
	}
	return false
}

func isWidth(n *syntax.Node) bool { return n.Is(syntax.Literal) && (n.Text == "32" || n.Text == "64") }

// hasTemplateParameter reports whether an expression names a parameter of its function's template. The launches pick
// that for each GPU, and kb follows just one of them.
func hasTemplateParameter(n *syntax.Node) bool {
	function := n.Enclosing(syntax.Func)
	return function != nil && slices.ContainsFunc(sema.TemplateParameters(function), func(param *syntax.Node) bool {
		return len(param.Vars()) > 0 && slices.ContainsFunc(n.All(), func(name *syntax.Node) bool {
			return name.Is(syntax.Name) && name.Text == param.Vars()[0].Text
		})
	})
}

// report adds a finding, unless the code is only for some GPUs or runs under a test of their width.
func (c code) report(v *ir.Value, kind string, related *ir.Value, note, message string) {
	if isUnderTest(c.Pass, v.Node) || platform.Chosen(c.File, v.Node.Start) ||
		platform.Chosen(c.File, related.Node.Start) {
		return
	}
	const builtForAMD = "This code is built for AMD GPUs too."
	r := c.Report(v, kind, v.Name, message).Related(related.Node, note).Assume(builtForAMD)
	if !c.portable || related.Guess != "" && related.Is(ir.Collective) {
		r.Message += ": look up whether the width is fixed for all your GPUs"
		r.Doubt("Neither a wrapper nor the build fixes the width.")
	}
}

// laneMask returns the vote whose bits a value still holds in 64, or nil.
func laneMask(v *ir.Value, depth int) *ir.Value {
	switch {
	case v.Is(ir.Call) && v.Entry().Is(model.LaneMask):
		return v
	case depth == 0:
	case v.Is(ir.Convert) && v.Type.Bytes() != 4, v.Is(ir.Unary) && v.Text == "~":
		return laneMask(v.Arg(0), depth-1)
	case v.Is(ir.Binary) && (v.Text == "&" || v.Text == "|") && !v.Arg(1).Known:
		return cmp.Or(laneMask(v.Arg(0), depth-1), laneMask(v.Arg(1), depth-1))
	}
	return nil
}

// maxSteps bounds the operations between a vote and the use of its bits.
const maxSteps = 6

// checkMask finds a mask of lanes that has only 32 bits.
func (c code) checkMask(v *ir.Value) {
	switch {
	case v.Effect != nil:
		if mask := v.Effect.Mask; c.portable && c.isLowerHalf(mask) && !platform.Redefines(c.File, v.Call.Name) {
			c.report(v, "narrow-mask", mask, "the mask", fmt.Sprintf("the mask %s names 32 lanes, but a wavefront may "+
				"have 64", rule.Code(v.Call.Argument("mask").Node)))
		}
	case v.Is(ir.Convert) && v.Type.Bytes() == 4 && v.Type.Number().IsInteger(),
		v.Is(ir.Call) && v.Entry().Is(model.Counts32Bits),
		v.Is(ir.Binary) && (v.Text == "==" || v.Text == "!=") && c.isLowerHalf(v.Arg(1)):
		vote := laneMask(v.Arg(0), maxSteps)
		if vote != nil && (c.portable || c.f.IsCompiledIn(vote.Call.Arg("mask").Unconverted())) {
			c.report(v, "truncated-vote", vote, "the mask is made here", fmt.Sprintf("%s keeps 32 bits of `%s`, which "+
				"has a bit for each of 64 lanes on many AMD GPUs", rule.Code(v.Node), vote.Call.Name))
		}
	}
}

// isLowerHalf reports whether a mask has just the bits of the first 32 lanes on every GPU.
func (c code) isLowerHalf(mask *ir.Value) bool {
	bits, _ := mask.Constant()
	isWord := mask.TypeOrNil().Number() == model.Number{Kind: model.Unsigned, Bytes: 4}
	return (bits == math.MaxUint32 || bits == -1 && isWord) && !c.isChosen(mask)
}

// isChosen reports whether a number is the width by name, or has a definition for each GPU.
func (c code) isChosen(number *ir.Value) bool {
	return number.Find(func(v *ir.Value) bool {
		if v.Is(ir.Const) {
			return c.Lookup(v.Node.Source()).Is(model.WarpWidth) || platform.ChosenNumber(c.File, v.Node)
		}
		declared := v.Is(ir.Var) && v.Variable.Symbol != nil && v.Variable.Symbol.Var != nil
		return c.Lookup(v.Name).Is(model.WarpWidth) || declared && platform.Chosen(c.File, v.Variable.Symbol.Var.Start)
	}) != nil
}

// checkArithmetic looks at a kernel whose exchanges span the whole warp, however wide that is.
func (c code) checkArithmetic(kernel *ir.Region) {
	var exchange, reach *ir.Value
	var reached int64
	for v := range kernel.All(ir.Collective) {
		if v.Effect.Scope == model.Warp && !hasOwnWidth(v) {
			exchange = cmp.Or(exchange, v)
			if number, lanes := lanesReached(v); lanes > reached {
				exchange, reach, reached = v, number, lanes
			}
		}
	}
	if exchange == nil {
		c.checkLanes(kernel)
		return
	}
	report := func(v *ir.Value) {
		if hasTemplateParameter(v.Node) {
			return
		}
		c.report(v, "lane-arithmetic", exchange, "has no width of its own", fmt.Sprintf("%s assumes 32 lanes, while "+
			"`%s` spans the whole wavefront, which may have 64", rule.Code(v.Node), exchange.Call.Name))
	}
	if reached == sym.WarpSize && !c.isChosen(reach) {
		report(reach)
	}
	for v := range kernel.All(ir.Binary) {
		if v.Node.Is(syntax.Binary) && c.assumes32Lanes(v) {
			report(v)
		}
	}
}

// checkLanes finds what is called a lane and is cut at 32, in a helper whose exchanges lie elsewhere.
func (c code) checkLanes(function *ir.Region) {
	if !c.portable || function.Kind != ir.DeviceFunction || c.Uses("sycl") {
		return
	}
	for v := range function.All(ir.Binary) {
		if v.Node.Is(syntax.Binary) && v.Node.Kid(1).Is(syntax.Literal) && c.Suggests(v.Name, model.LaneName) == model.Strong &&
			c.assumes32Lanes(v) && !isUnderTest(c.Pass, v.Node) && !platform.Chosen(c.File, v.Node.Start) {
			c.Report(v, "lane-arithmetic", v.Name, fmt.Sprintf("%s assumes 32 lanes, but a wavefront may have 64: look up "+
				"whether `%s` meets a shuffle or vote of the whole wavefront", rule.Code(v.Node), v.Name)).
				Doubt(fmt.Sprintf("`%s` is the lane of the hardware, and not of a group of 32.", v.Name))
		}
	}
}

// lanesReached returns the number that ends a tree of shuffles, and how many lanes the tree then covers.
func lanesReached(shuffle *ir.Value) (number *ir.Value, lanes int64) {
	number = shuffle.Call.Arg("lane").Unconverted()
	if shuffle.Entry().Returns.Uniform != "" || number == nil { // a broadcast has no distance
		return nil, 0
	}
	if loop := number.Loop; loop != nil {
		if limit := loop.Cond.Arg(1); loop.Cond.Arg(0).Unconverted() == number && loop.Cond.Text == "<" {
			return limit, limit.Int
		}
		number = number.Arg(0)
	}
	return number, 2 * number.Int
}

// assumes32Lanes is true for a thread's index that is cut at 32, and for a lane's bit in a word of 32.
func (c code) assumes32Lanes(v *ir.Value) bool {
	if one := v.Arg(0); v.Text == "<<" && one.Known && one.Int == 1 && one.Type.Bytes() == 4 {
		lane := c.f.Poly(v.Arg(1)).Atom()
		return cutsThreads(lane) && lane.Operator == "%" && c.isChosen(lane.Value.Arg(1))
	}
	atom := c.f.Poly(v).Atom()
	return v.Arg(1).Known && cutsThreads(atom) && atom.Args[1].Equal(sym.Int(sym.WarpSize)) && !c.isChosen(v.Arg(1))
}

func cutsThreads(atom *sym.Atom) bool {
	return atom != nil && (atom.Operator == "%" || atom.Operator == "/") &&
		slices.ContainsFunc(atom.Args[0].Atoms(), func(index *sym.Atom) bool {
			return index.Value.Is(ir.ThreadIndex) && index.Value.Axis.Level == model.Threads
		})
}
