package signature

import "encoding/binary"

// A table has a row for each form of a fix: its anchor, two other Keys and where its bytes end. A large fix has
// hundreds of forms, of which a text can match few, and the table spares reading the rest.
const rowBytes = 16

func (f *Form) appendRow(table []byte, end int) []byte {
	anchor, others := f.Keys()
	for _, value := range []uint32{anchor, others[0], others[len(others)-1], uint32(end)} {
		table = binary.LittleEndian.AppendUint32(table, value)
	}
	return table
}

// Extent is where a form's bytes lie among those of its fix.
type Extent struct{ Start, End uint32 }

// PossibleForms returns, in order, the forms whose Keys the code has.
func (c *Code) PossibleForms(table []byte) []Extent {
	var possible []Extent
	for form := (Extent{}); len(table) >= rowBytes; table = table[rowBytes:] {
		has := func(column int) bool { return c.ByShape[binary.LittleEndian.Uint32(table[4*column:])] != nil }
		if form = (Extent{form.End, binary.LittleEndian.Uint32(table[rowBytes-4:])}); has(0) && (has(1) || has(2)) {
			possible = append(possible, form)
		}
	}
	return possible
}
