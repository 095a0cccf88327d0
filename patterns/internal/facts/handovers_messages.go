package facts

import "fmt"

// When says where the second touch is, for a message.
func (h *Handover) When() string {
	second := h.Second.Node
	if h.Second.Store != nil && !h.Second.Store.Contains(second) {
		second = h.Second.Store
	}
	if h.Loop != nil {
		return fmt.Sprintf("at line %d in the loop's next pass", second.Line())
	}
	return fmt.Sprintf("at line %d", second.Line())
}

// Describe says who does what, with nodes put in words by quote.
func (h *Handover) Describe(quote func(*Node) string) string {
	first, second := h.First.describe(quote), h.Second.describe(quote)
	switch {
	case h.First.Store == nil:
		return fmt.Sprintf("a thread may still be reading %s when another overwrites it as %s %s", first, second, h.When())
	case h.Second.Store == nil:
		return fmt.Sprintf("%s is written here, and another thread reads it as %s %s", first, second, h.When())
	}
	return fmt.Sprintf("%s is written here, and another thread updates it as %s %s", first, second, h.When())
}

// DescribeCall is Describe for a handover of which one side is a callee that is out of sight.
func (h *Handover) DescribeCall(quote func(*Node) string) string {
	call := h.Second.Store
	if h.First.Handed {
		call = h.First.Store
	}
	return fmt.Sprintf("%s is used here and again %s with no barrier between; look up whether %s makes the threads wait",
		quote(h.First.Node), h.When(), quote(call.Callee()))
}

// DescribeLeader is Describe for a handover of which one side is a call that one thread makes.
func (h *Handover) DescribeLeader(quote func(*Node) string) string {
	handed, other := h.First, h.Second
	if other.Handed {
		handed, other = other, handed
	}
	return fmt.Sprintf("one thread gives %s to %s at line %d while others may be using %s at line %d",
		quote(handed.Node), quote(handed.Store.Callee()), handed.Node.Line(), quote(other.Node), other.Node.Line())
}

func (a *Touch) describe(quote func(*Node) string) string {
	if a.inCallee == nil {
		return quote(a.Node)
	}
	return fmt.Sprintf("%s (%s in %s)", quote(a.Node), quote(a.inCallee.designator), quote(a.inCallee.call.Callee()))
}
