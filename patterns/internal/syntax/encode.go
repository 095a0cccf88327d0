package syntax

import (
	"encoding/binary"
	"errors"
	"strings"
)

// ErrDamaged marks bytes that Encode did not write.
var ErrDamaged = errors.New("the stored syntax tree is damaged")

// Encode writes a tree without its source, so that it can be searched again without parsing.
// The layout is: the language, the distinct texts, the #if branches, then the nodes, parents first.
func Encode(t *Tree) []byte {
	ids := map[string]int{"": 0}
	texts := []string{""}
	var nodes []byte
	start := 0
	for _, n := range t.Nodes {
		id, known := ids[n.Text]
		if !known {
			id, ids[n.Text], texts = len(texts), len(texts), append(texts, n.Text)
		}
		nodes = append(nodes, byte(n.Kind))
		nodes = appendNumbers(nodes, id, len(n.Kids), int(n.Stars)<<16|int(n.Flags), n.End-n.Start)
		nodes, start = binary.AppendVarint(nodes, int64(n.Start-start)), n.Start
	}
	out := appendNumbers(appendText(nil, string(t.Language)), len(texts))
	for _, text := range texts {
		out = appendText(out, text)
	}
	out = appendNumbers(out, len(t.Branches))
	for _, branch := range t.Branches {
		out = appendNumbers(appendText(out, branch.Condition), branch.Start, branch.End, branch.Group)
	}
	return append(out, nodes...)
}

func appendNumbers(out []byte, numbers ...int) []byte {
	for _, number := range numbers {
		out = binary.AppendUvarint(out, uint64(number))
	}
	return out
}

func appendText(out []byte, text string) []byte {
	return append(appendNumbers(out, len(text)), text...)
}

type decoder struct {
	*builder
	data    string
	texts   []string
	start   int
	damaged bool
}

// EncodedLanguage returns the language of what Encode wrote.
func EncodedLanguage(data []byte) Language {
	const maxBytes = 16
	return Language((&decoder{data: string(data[:min(len(data), maxBytes)])}).text())
}

// Filter picks subtrees.
type Filter struct {
	Root func(kind Kind, text string) bool
	// Name is how the text of some node in the subtree ends. "" fits all.
	Name string
}

// Decode reads what Encode wrote. With a filter it builds only the outermost subtrees that pass, as the
// statements of the file, which is many times faster. Without the source, positions are lost.
func Decode(data []byte, source string, filter *Filter) (*Tree, error) {
	d := &decoder{data: string(data)}
	d.builder = newBuilder(source, Language(d.text()))
	for range d.count() {
		d.texts = append(d.texts, d.text())
	}
	for range d.count() {
		d.tree.Branches = append(d.tree.Branches, Branch{d.text(), d.number(), d.number(), d.number()})
	}
	var kept []*Node
	for d.data != "" && !d.damaged {
		if head := d.head(); filter == nil || filter.Root(head.kind, head.text) && d.findOrSkip(head, filter.Name) {
			kept = append(kept, d.subtree(head, 0))
		}
	}
	switch {
	case d.damaged:
		return nil, ErrDamaged
	case len(kept) == 1 && kept[0].Is(File):
		return d.finish(kept[0])
	}
	return d.finish(d.node(File, "", span{0, len(source)}, kept...))
}

func (d *decoder) number() int {
	value := 0
	for i := 0; i < len(d.data) && i < 5; i++ {
		c := d.data[i]
		if value |= int(c&0x7f) << (7 * i); c < 0x80 {
			d.data = d.data[i+1:]
			return value
		}
	}
	d.damaged = true
	return 0
}

// count reads the number of things to follow, each of which takes at least a byte.
func (d *decoder) count() int {
	count := d.number()
	if count > len(d.data) {
		d.damaged = true
		return 0
	}
	return count
}

func (d *decoder) text() string {
	length := d.count()
	text := d.data[:length]
	d.data = d.data[length:]
	return text
}

type nodeHead struct {
	kind        Kind
	text        string
	kids, marks int
	at          span
}

func (d *decoder) head() nodeHead {
	kind, id := d.number(), d.number()
	head := nodeHead{kind: Kind(kind), kids: d.count(), marks: d.number()}
	length, zigzag := d.number(), d.number()
	if d.damaged = d.damaged || kind >= len(kindNames) || id >= len(d.texts); d.damaged {
		return nodeHead{}
	}
	d.start += zigzag>>1 ^ -(zigzag & 1)
	head.text, head.at = d.texts[id], span{d.start, d.start + length}
	return head
}

// findOrSkip reports whether the subtree that starts with a head has the name. If not, it moves past the subtree.
func (d *decoder) findOrSkip(head nodeHead, name string) bool {
	data, start := d.data, d.start
	for left := head.kids; !strings.HasSuffix(head.text, name); left += head.kids - 1 {
		if left == 0 || d.damaged {
			return false
		}
		head = d.head()
	}
	d.data, d.start = data, start
	return true
}

func (d *decoder) subtree(head nodeHead, depth int) *Node {
	n := d.node(head.kind, head.text, head.at)
	n.Stars, n.Flags = uint8(head.marks>>16), Flags(head.marks&0xffff)
	d.damaged = d.damaged || depth > MaxDepth
	n.Kids = make([]*Node, 0, head.kids)
	for len(n.Kids) < head.kids && !d.damaged {
		n.Kids = append(n.Kids, d.subtree(d.head(), depth+1))
	}
	return n
}
