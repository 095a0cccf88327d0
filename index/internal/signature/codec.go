package signature

import (
	"encoding/binary"
	"slices"
)

// codec writes or reads a signature, so that one description of the layout serves both ways.
// Reading damaged bytes panics; segments carry checksums.
type codec struct {
	data    []byte
	reading bool
}

// Encoded is a signature in the three pieces that queries read apart.
type Encoded struct{ Outline, Table, Forms []byte }

// Encode returns the stored form.
func (s Signature) Encode() Encoded {
	var outline, forms codec
	var table []byte
	outline.outline(&s)
	for i := range s.Forms {
		forms.form(&s.Forms[i])
		table = s.Forms[i].appendRow(table, len(forms.data))
	}
	return Encoded{outline.data, table, forms.data}
}

// Decode needs no Table, and without Forms gives a signature that has none. The result does not point into e.
func (e Encoded) Decode() Signature {
	var s Signature
	(&codec{e.Outline, true}).outline(&s)
	for c := (&codec{e.Forms, true}); len(c.data) > 0; {
		s.Forms = append(s.Forms, Form{})
		c.form(&s.Forms[len(s.Forms)-1])
	}
	return s
}

// Decode reads one of the forms that Code.PossibleForms points at, and reuses the memory of the one before.
func (f *Form) Decode(data []byte) { (&codec{data, true}).form(f) }

func (c *codec) outline(s *Signature) {
	list(c, &s.Traits, func(w *Weighted) {
		c.hash(&w.Key)
		number(c, &w.Weight)
	})
	list(c, &s.Lines, func(l *Line) {
		c.place(&l.Place)
		c.hash(&l.Shape)
		list(c, &l.Traits, c.hash)
	})
}

func (c *codec) form(f *Form) {
	c.place(&f.Place)
	list(c, &f.Steps, c.step)
	list(c, &f.Added, c.step)
	list(c, &f.AddedRoles, c.hash)
	number(c, &f.From)
	number(c, &f.To)
	number(c, &f.Floor)
}

func (c *codec) place(p *Place) {
	c.text(&p.Path)
	number(c, &p.Number)
	c.text(&p.Code)
}

func (c *codec) step(s *Step) {
	c.hash(&s.Shape)
	list(c, &s.Names, c.hash)
	number(c, &s.Size)
}

func (c *codec) hash(h *uint32) {
	if c.reading {
		*h, c.data = binary.LittleEndian.Uint32(c.data), c.data[4:]
	} else {
		c.data = binary.LittleEndian.AppendUint32(c.data, *h)
	}
}

func (c *codec) text(t *string) {
	length := len(*t)
	if number(c, &length); c.reading {
		*t, c.data = string(c.data[:length]), c.data[length:]
	} else {
		c.data = append(c.data, *t...)
	}
}

func number[T int | uint16](c *codec, n *T) {
	if c.reading {
		value, size := binary.Uvarint(c.data)
		*n, c.data = T(value), c.data[size:]
	} else {
		c.data = binary.AppendUvarint(c.data, uint64(*n))
	}
}

func list[T any](c *codec, items *[]T, item func(*T)) {
	length := len(*items)
	if number(c, &length); c.reading {
		room := min(length, len(c.data))
		*items = slices.Grow((*items)[:0], room)[:room]
	}
	for i := range length {
		item(&(*items)[i])
	}
}
