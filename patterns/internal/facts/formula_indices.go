package facts

import (
	"fmt"
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

func (t *threads) launchIndex(axis Axes) Formula {
	x := factor{kind: launchFactor, Dependence: Dependence{Level: PerBlock, Axes: axis, Lanes: axis == ThreadX, sure: axis&ThreadAxes != 0}}
	if axis&ThreadAxes != 0 {
		x.Level = PerThread
	}
	return t.intern(fmt.Sprint("index", axis), x)
}

func (t *threads) extent(name string) Formula { return t.intern(name, factor{kind: extentFactor}) }

func (t *threads) warpIndex() Formula {
	return t.quotient(t.launchIndex(ThreadX), wholeNumber(lanesPerWarp))
}

func (t *threads) laneIndex() Formula {
	return t.operation("%", t.launchIndex(ThreadX), wholeNumber(lanesPerWarp))
}

// gridIndex numbers all threads along x, y or z.
func (t *threads) gridIndex(dimension int) Formula {
	blockStart := t.operation("*", t.launchIndex(BlockX<<dimension), t.extent(fmt.Sprint("blockDim", dimension)))
	return t.launchIndex(ThreadX << dimension).plus(blockStart)
}

// builtinFormula reads threadIdx.x, item.get_global_id(1), tile.thread_rank() and the like.
func (t *threads) builtinFormula(n *Node) (Formula, bool) {
	source, component := n, "x"
	switch {
	case n.Is(syntax.Member) && t.HasRole(n.Kid(0), vocab.ThreadIndex, vocab.BlockIndex, vocab.LaunchSize):
		source, component = n.Kid(0), n.Text
	case n.Is(syntax.Index) && n.Kid(0).Is(syntax.Call) && n.Arg(0) != nil:
		source, component = n.Kid(0), n.Arg(0).Text
	case n.Is(syntax.Call) && n.Arg(0).Is(syntax.Keyword):
		component = n.Arg(0).Kids[0].Text
	case n.Is(syntax.Call) && n.Arg(0) != nil:
		component = n.Arg(0).Text
	case n.Is(syntax.Name) && t.HasRole(n, vocab.WarpSize), n.Is(syntax.Call):
	case n.Is(syntax.Name) && t.Symbol(n) != nil && len(t.Symbol(n).Values) == 0 && t.Symbol(n).Storage == Undeclared && n.Parent.Callee() != n:
		if cut := strings.LastIndexByte(n.Text, '_'); cut > 0 {
			component = n.Text[cut+1:]
		}
		if n.Parent.Is(syntax.Member) {
			return nil, false
		}
	default:
		return nil, false
	}
	if callee := n.Callee(); callee.Is(syntax.Member) && t.namedLike(callee.Text, vocab.LaunchSize) && t.groupScope(callee.Kid(0)) == PerWarp {
		return wholeNumber(lanesPerWarp), true
	}
	roles := t.Meaning(source)
	if !roles.Has(vocab.ThreadIndex, vocab.BlockIndex, vocab.GlobalIndex, vocab.WarpIndex, vocab.LaneIndex, vocab.WarpSize, vocab.LaunchSize) {
		return nil, false
	}
	shift := max(strings.Index("xyz", component), strings.Index("012", component), 0)
	index := t.indexByRole(source, roles, shift)
	t.builtinAxes |= index.Dependence().Axes
	return index, true
}

func (t *threads) indexByRole(source *Node, roles *vocab.Meaning, shift int) Formula {
	group := Uniform
	if callee := source.Callee(); callee.Is(syntax.Member) {
		group = t.groupScope(callee.Kid(0))
	}
	thread, block := t.launchIndex(ThreadX<<shift), t.launchIndex(BlockX<<shift)
	switch {
	case roles.Has(vocab.WarpSize):
		return wholeNumber(lanesPerWarp)
	case roles.Has(vocab.LaunchSize):
		return t.extent(fmt.Sprint(syntax.BaseName(Name(source)), shift))
	case roles.Has(vocab.LaneIndex), group == PerWarp && roles.Has(vocab.ThreadIndex):
		return t.laneIndex()
	case roles.Has(vocab.WarpIndex), group == PerWarp:
		return t.warpIndex()
	case roles.Has(vocab.GlobalIndex), roles.Has(vocab.ThreadIndex) && t.isGridGroup(source.Callee().Kid(0)):
		return t.gridIndex(shift)
	case roles.Has(vocab.TeamRank):
		return t.launchIndex(ThreadY)
	case roles.Has(vocab.BlockIndex):
		return block
	case t.Tree.Language == syntax.Python: // arange(0, n): the arguments are no dimension
		return t.intern("arange"+source.Source(), factor{kind: launchFactor, Dependence: t.launchIndex(ThreadX).Dependence()})
	}
	return thread
}

func (t *threads) axisAt(s *Symbol, n *Node) *Axis {
	axes := t.axesOf[s]
	after, _ := slices.BinarySearchFunc(axes, n.ID, func(axis *Axis, id int) int { return axis.Node.ID - id })
	for i := after - 1; i >= max(0, after-maxDepth); i-- {
		if axes[i].Node.Contains(n) {
			return axes[i]
		}
	}
	return nil
}

// axisFormula gives loops that are spread over threads in the same way the same factor.
func (t *threads) axisFormula(axis *Axis) Formula {
	if t.getsItems(axis) {
		d := Dependence{Level: PerThread, Axes: axis.Bit, Lanes: true, Loaded: true, sure: true}
		return t.intern("item", factor{kind: loadFactor, Dependence: d})
	}
	var index Formula
	switch axis.Bit {
	case ThreadX, ThreadY, ThreadZ:
		index = t.launchIndex(axis.Bit)
	case ThreadX | ThreadY:
		index = t.launchIndex(ThreadX).plus(t.operation("*", t.launchIndex(ThreadY), t.extent("blockDim0")))
	default:
		d := Dependence{Level: axis.Level, Axes: axis.Bit, Lanes: axis.Level == PerThread, sure: axis.Level == PerThread}
		index = t.intern(fmt.Sprint("axis", axis.Bit, axis.Level), factor{kind: launchFactor, Dependence: d})
		if axis.step != nil {
			index = t.operation("*", index, t.formula(axis.step))
		}
		if t.isCellBound(t.kernel, Root(axis.from)) {
			return index
		}
		return index.plus(t.formula(axis.from))
	}
	passes := t.intern(fmt.Sprint("loop", axis.Node.ID), factor{kind: strideFactor, changes: []*Node{axis.Node}})
	return index.plus(passes).plus(t.formula(axis.from))
}

// getsItems reports whether a launch gives its lambda the elements of a container, and not their positions.
func (t *threads) getsItems(axis *Axis) bool {
	launch := t.kernel.Launch
	return axis.Node == t.kernel.Node && t.Meaning(launch).Model == "thrust" && slices.ContainsFunc(launch.Args(), func(arg *Node) bool {
		return arg.Is(syntax.Call) && t.HasRole(arg, vocab.Exposes)
	})
}
