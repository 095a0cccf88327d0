package facts

import (
	"slices"
	"strconv"
	"strings"

	"kb/patterns/internal/syntax"
	"kb/patterns/internal/vocab"
)

type architectureFacts struct {
	wideWarps *bool
	// archProbes holds the file as it is compiled for one architecture.
	archProbes map[int]*File
	dispatchOf map[string]*Node
}

// ComputeCapability returns the target's as ten times its number, 80 for sm_80, or 0 when it is unknown.
func (t Target) ComputeCapability() int {
	digits, _ := strings.CutPrefix(t.Arch, "sm_")
	capability, _ := strconv.Atoi(strings.TrimRight(digits, "af"))
	return capability
}

func identifiers(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t!()&|<>=+-*/,.", r) })
}

// GuardMacro returns a macro with the role that an #if around a node tests, or "". An include guard is none.
func (f *File) GuardMacro(n *Node, role vocab.Role) string { return f.GuardMacroAt(n.Start, role) }

// GuardMacroAt is GuardMacro for a byte offset.
func (f *File) GuardMacroAt(offset int, role vocab.Role) string {
	for _, branch := range f.Tree.BranchesAt(offset) {
		for _, word := range identifiers(branch.Condition) {
			if (f.Lookup(word).Has(role) || f.NameSays(word, role)) && !f.isIncludeGuard(word) {
				return word
			}
		}
	}
	return ""
}

func (f *File) isIncludeGuard(macro string) bool {
	return len(f.Tree.Defines) > 0 && f.Tree.Defines[0].Name == macro && f.Tree.Defines[0].Body == ""
}

// GuardAdmits reports whether an #if sets a lowest compute capability for a node, and lets the given one pass.
func (f *File) GuardAdmits(n *Node, capability int) bool {
	macro := f.GuardMacro(n, vocab.DevicePassMacro)
	const oldest = 10
	return macro != "" && !f.compiledFor(n, macro, oldest) && f.compiledFor(n, macro, capability)
}

func (f *File) compiledFor(n *Node, macro string, capability int) bool {
	if f.archProbes == nil {
		f.archProbes = map[int]*File{}
	}
	if f.archProbes[capability] == nil {
		context := f.Context
		context.Defines = map[string]string{macro: strconv.Itoa(10 * capability)}
		f.archProbes[capability] = New(f.Tree, context)
	}
	return f.archProbes[capability].InDeviceBuild(n)
}

// WarpsMayBeWide reports whether the target, or else the text, shows a GPU whose warps need not be 32 wide.
func (f *File) WarpsMayBeWide() bool {
	if f.wideWarps == nil {
		f.wideWarps = new(f.showsWideWarps())
	}
	return *f.wideWarps
}

func (f *File) showsWideWarps() bool {
	if f.Target.Platform != "" {
		return f.Target.Platform != "cuda"
	}
	isSign := func(text string) bool {
		return slices.ContainsFunc(identifiers(text), func(word string) bool { return f.NameSays(word, vocab.WideWarpSign) })
	}
	return f.Uses("hip", "sycl") || strings.Contains(f.Path, ".hip") || slices.ContainsFunc(f.Tree.Includes, isSign) ||
		slices.ContainsFunc(f.Tree.Branches, func(b syntax.Branch) bool { return isSign(b.Condition) }) ||
		slices.ContainsFunc(f.Tree.Nodes, func(n *Node) bool {
			return n.Is(syntax.Class, syntax.Name, syntax.Func) && f.NameSays(n.Text, vocab.WideWarpSign)
		})
}

// IsSYCL reports whether device code is compiled as SYCL.
func (f *File) IsSYCL(k *Kernel) bool {
	return f.Target.Platform == "sycl" || f.Target.Platform == "" && f.Uses("sycl") && f.Meaning(k.Launch).Model == "sycl"
}

// NarrowDispatchOf returns a macro that instantiates a function for types such as half or complex, or nil.
func (f *File) NarrowDispatchOf(function *Node) *Node {
	if f.dispatchOf == nil {
		f.dispatchOf = map[string]*Node{}
		for _, call := range f.Nodes(syntax.Call) {
			if !f.HasRole(call, vocab.TypeDispatch) {
				continue
			}
			for _, n := range call.All() {
				if n.Is(syntax.Name) && len(n.Kids) > 0 || n.Parent.Is(syntax.Launch) && n.Parent.Callee() == n {
					f.dispatchOf[syntax.BaseName(n.Text)] = call
				}
			}
		}
	}
	if function == nil {
		return nil
	}
	return f.dispatchOf[function.Text]
}

// IsOptional reports whether a node lies under an #if, such as one for debugging, that starts after another node
// does and that -D has not settled.
func (f *File) IsOptional(n, since *Node) bool {
	given := func(word string) bool { _, ok := f.Defines[word]; return ok }
	return slices.ContainsFunc(f.Tree.BranchesAt(n.Start), func(b syntax.Branch) bool {
		return b.Start > since.Start && !slices.ContainsFunc(identifiers(b.Condition), given)
	})
}

// UnderPlatform reports whether a node is compiled only where a macro of that platform is defined.
func (f *File) UnderPlatform(n *Node, platform string) bool {
	return slices.ContainsFunc(f.Tree.BranchesAt(n.Start), func(b syntax.Branch) bool {
		return !strings.ContainsAny(b.Condition, "!|") && strings.Contains(strings.ToLower(b.Condition), platform)
	})
}
