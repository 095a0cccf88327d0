package facts

import (
	"slices"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

// teamHandleOf returns the parameter through which a routine reaches its Kokkos team, or nil.
func (f *File) teamHandleOf(routine *Node) *Symbol {
	for _, param := range routine.Params() {
		for _, v := range param.Vars() {
			if s := f.Symbol(v); s != nil && f.isTeamHandle(s) {
				return s
			}
		}
	}
	return nil
}

func (f *File) isTeamHandle(s *Symbol) bool {
	if f.Lookup(s.Type.Name).Has(vocab.TeamHandle) || f.TypeHasRole(s.Type, vocab.TeamHandle) {
		return true
	}
	return slices.ContainsFunc(s.Uses[:min(len(s.Uses), maxNearbyUses)], func(use *Node) bool {
		isRangeOwner := use.Parent.Arg(0) == use && f.HasRole(use.Parent, vocab.TeamRange) && f.Meaning(use.Parent).Model == "kokkos"
		return isRangeOwner || use.Parent.Is(syntax.Member) && f.HasRole(use.Parent, vocab.TeamRank)
	})
}

// teamRangeOf returns the range that spreads a lambda or macro body over a team, or nil.
func (f *File) teamRangeOf(n *Node) *Node {
	switch call := n.Parent; {
	case n.Is(syntax.MacroBlock) && f.HasRole(n, vocab.TeamRange):
		return n
	case !n.Is(syntax.Lambda) || !call.Is(syntax.Call):
		return nil
	case f.HasRole(call, vocab.TeamRange):
		return call
	}
	if policy := f.ValueOf(n.Parent.Arg(0)); f.HasRole(policy, vocab.TeamRange) {
		return policy
	}
	return nil
}

// threadPolicyOf returns the name of a loop's policy if it says that the loop runs over a team's threads, or "".
func (f *File) threadPolicyOf(loop *Node) string {
	policy := loop.Callee().Kid(0)
	if policy == nil || !f.hasWordLike(policy.Text, vocab.ThreadWord) || slices.Contains(nameWords(policy.Text), "global") {
		return ""
	}
	return policy.Text
}

func (f *File) addTeamAxes(k *Kernel, n *Node) {
	teamRange, indices := f.teamRangeOf(n), f.indicesOf(n)
	axis := Axis{Bit: ThreadX | ThreadY, Node: n, Level: PerThread}
	switch dimension := f.Argument(teamRange, "dimension"); {
	case dimension != nil:
		axis.Bit = ThreadX << max(0, strings.Index("xyz", dimension.Text))
	case f.HasRole(teamRange, vocab.ThreadRange):
		axis.Bit = ThreadY
	case f.HasRole(teamRange, vocab.LaneRange):
		axis.Bit = ThreadX
	case f.Meaning(teamRange).Model == "raja" && f.threadPolicyOf(teamRange) != "":
		words := nameWords(f.threadPolicyOf(teamRange))
		axis.Bit = ThreadX << max(0, slices.IndexFunc([]string{"x", "y", "z"}, func(name string) bool { return slices.Contains(words, name) }))
	case f.Meaning(teamRange).Model == "raja": // its policy, which is out of sight, may name blocks, threads or neither
		axis.Bit, axis.Checked = 0, true
	}
	if len(indices) > 1 {
		axis.Bit |= firstOwnAxis
	} else if teamRange.Is(syntax.Call) && teamRange != n.Parent && len(teamRange.Args()) == 3 {
		axis.from = teamRange.Arg(1)
	}
	for _, s := range indices {
		own := axis
		own.Symbol = s
		k.Axes = append(k.Axes, &own)
	}
}

func (t *threads) isTeamKernel() bool {
	axes := t.kernel.Axes
	return t.hasTeamHandle() || len(axes) > 0 && axes[0].Node.Is(syntax.Lambda) && axes[0].Bit&ThreadAxes != 0 && t.threadPolicyOf(axes[0].Node.Parent) == ""
}

func (t *threads) hasTeamHandle() bool {
	return remembered(&t.hasTeam, func() bool { return t.teamHandleOf(t.kernel.Node) != nil })
}

// LostTeamSums returns the updates, in a loop over a team range, of a local that is declared outside and used after it.
func (f *File) LostTeamSums(k *Kernel) []*Node {
	var sums []*Node
	for i, axis := range k.Axes {
		if !axis.Node.Is(syntax.Lambda) || axis.Bit&ThreadAxes == 0 || i > 0 && k.Axes[i-1].Node == axis.Node {
			continue
		}
		for _, a := range f.Accesses(axis.Node) {
			s := a.Symbol
			isOuterLocal := s.Storage == Local && s.DeclaredIn(k.Body) && !s.DeclaredIn(axis.Node) && !s.Type.Reference && a.Node == a.Root
			if !isOuterLocal || a.Mode != Update || !a.Node.Parent.Is(syntax.Assign) || k.innermostAxis(a.Node).Node != axis.Node {
				continue
			}
			next := slices.IndexFunc(s.Uses, func(use *Node) bool { return use.ID > axis.Node.Last })
			isResult := next >= 0 && s.Uses[next].Parent == axis.Node.Parent && f.HasRole(axis.Node.Parent, vocab.JoinsTeam)
			if isResult || next >= 0 && Statement(s.Uses[next]).Is(syntax.Assign) && !slices.ContainsFunc(s.Uses[next:], isArgument) {
				sums = append(sums, a.Node.Parent)
			}
		}
	}
	return sums
}

func isArgument(use *Node) bool {
	return use.Parent.Is(syntax.Call) || use.Parent.Parent.Is(syntax.Call)
}

// RepeatedTeamSums returns the updates by which every thread of a team adds the team's total to the launch's result.
func (f *File) RepeatedTeamSums(k *Kernel) []*Node {
	t := f.threadsIn(k)
	if !t.hasTeamHandle() || k.Kind == DeviceFunction || t.hasLoneThread() {
		return nil
	}
	isTotal := func(use *Node) bool { return t.isTeamReduction(use.Parent) && use.Parent.Arg(2) == use }
	var sums []*Node
	for _, a := range f.Accesses(k.Body) {
		s, update := a.Symbol, a.Node.Parent
		isResult := s.Storage == Parameter && s.Type.Reference && !s.DeclaredIn(k.Body) && a.Node == a.Root
		if !isResult || a.Mode != Update || update.Text != "+=" || t.hasLeader(update) || k.innermostAxis(update) != k.innermostAxis(k.Body) {
			continue
		}
		if slices.ContainsFunc(f.NearbyUses(f.Symbol(update.Kid(1)), update), isTotal) {
			sums = append(sums, update)
		}
	}
	return sums
}
