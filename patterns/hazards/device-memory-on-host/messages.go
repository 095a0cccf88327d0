package devicememoryonhost

import (
	"fmt"
	"strings"
	"sync"
	"unicode"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/mem"
	"kb/patterns/internal/model"
	"kb/patterns/internal/queue"
	"kb/patterns/internal/rule"
)

// checkMessages finds device memory in a message, where nothing in the text asks whether the library can take that.
func checkMessages(p *rule.Pass) {
	if p.Fortran() {
		return
	}
	isAware := sync.OnceValue(func() bool { return mentionsAwareness(p) })
	for _, f := range p.Functions {
		for send := range f.All(ir.Copy) {
			if send.Effect.How != model.Message || send.OnDevice() || asksWhere(send.Guard) ||
				len(send.Call.Callees) > 0 && send.Entry().Model == "" {
				continue
			}
			for _, buffer := range []*ir.Value{send.Effect.From, send.Effect.To} {
				if r := f.ResidenceOf(buffer); r.Space == model.Device && !r.Doubtful && !r.Named && !isAware() {
					p.Report(send, "in-message", "", fmt.Sprintf("`%s` is given `%s`, which lies in device memory: look up "+
						"whether every build has a GPU-aware MPI", queue.Callee(send.Call), queue.Spelling(mem.Start(buffer)))).
						Doubt("The library reads its buffers on the host.")
				}
			}
		}
	}
}

// mentionsAwareness reads the raw text, because the word is mostly in an #if or a comment.
func mentionsAwareness(p *rule.Pass) bool {
	ends := func(r rune) bool { return r != '_' && r != '-' && !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(p.Tree.Source, ends) {
		if p.Suggests(strings.ReplaceAll(word, "-", "_"), model.GPUAware) != model.NoHint {
			return true
		}
	}
	return false
}
