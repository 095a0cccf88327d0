package signature

import (
	"encoding/binary"
	"iter"
)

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

// PossibleForms yields the start and end of each encoded form whose Keys the code has.
func (c *Code) PossibleForms(table []byte) iter.Seq2[uint32, uint32] {
	return func(yield func(start, end uint32) bool) {
		start := uint32(0)
		for rows := table; len(rows) >= rowBytes; rows = rows[rowBytes:] {
			has := func(column int) bool { return c.ByShape[binary.LittleEndian.Uint32(rows[4*column:])] != nil }
			end := binary.LittleEndian.Uint32(rows[rowBytes-4:])
			if has(0) && (has(1) || has(2)) && !yield(start, end) {
				return
			}
			start = end
		}
	}
}
