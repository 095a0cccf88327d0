package segment

import "fmt"

// Section is one of the pieces of data that are stored of each document, and read only where a query needs them.
type Section int

// The sections, and their number.
const (
	Card      Section = iota // what a list shows
	Outline                  // the traits and lines of the signature
	FormTable                // what picks the forms that are worth reading
	Forms
	Passages // the searched text, from which excerpts are cut
	Sections
)

const endBytes = 4

// Stored returns a section of a document.
func (s *Segment) Stored(doc int, section Section) ([]byte, error) {
	start, end := s.bounds(doc, section)
	return s.read(start, end)
}

// StoredPart returns the bytes of a section from one offset up to another.
func (s *Segment) StoredPart(doc int, section Section, from, to uint32) ([]byte, error) {
	start, _ := s.bounds(doc, section)
	return s.read(start+from, start+to)
}

func (s *Segment) bounds(doc int, section Section) (start, end uint32) {
	at := (doc*int(Sections) + int(section)) * endBytes
	if at > 0 {
		start = order.Uint32(s.ends[at-endBytes:])
	}
	return start, order.Uint32(s.ends[at:])
}

// read copies, because most of an index is stored data, and a mapping would in time make all of it resident.
func (s *Segment) read(start, end uint32) ([]byte, error) {
	if start > end || int64(end) > s.manifest.Files[storedFile].Size {
		return nil, fmt.Errorf("%s is damaged", s.Dir)
	}
	data := make([]byte, end-start)
	_, err := s.stored.ReadAt(data, int64(start))
	return data, err
}
