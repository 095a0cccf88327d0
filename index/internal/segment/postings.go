package segment

import "sort"

// Postings are the documents that have a key.
type Postings []byte

// Len counts the documents.
func (p Postings) Len() int { return len(p) / postingBytes }

// At returns the i-th document and its payload.
func (p Postings) At(i int) (doc int, payload uint16) {
	both := order.Uint32(p[i*postingBytes:])
	return int(both & 0xffff), uint16(both >> 16)
}

// Before returns the postings of the documents below a number.
func (p Postings) Before(end int) Postings {
	if end == 0 {
		return nil
	}
	count := sort.Search(p.Len(), func(i int) bool { return int(order.Uint16(p[i*postingBytes:])) >= end })
	return p[:count*postingBytes]
}

// AddTo adds each payload, times a weight, to its document's score.
func (p Postings) AddTo(scores []float32, weight float32) {
	for ; len(p) >= postingBytes; p = p[postingBytes:] {
		both := order.Uint32(p)
		scores[both&0xffff] += weight * float32(both>>16)
	}
}

// Postings looks up a key.
func (s *Segment) Postings(key uint32) Postings {
	count := len(s.keys) / keyBytes
	at := firstKeyFrom(s.keys, key)
	if at == count || order.Uint32(s.keys[at*keyBytes:]) != key {
		return nil
	}
	var start uint32
	if at > 0 {
		start = order.Uint32(s.keys[at*keyBytes-4:])
	}
	return Postings(s.postings[start:order.Uint32(s.keys[at*keyBytes+4:])])
}

// firstKeyFrom returns the place of the first key that is not below one. Keys are hashes, so that place lies near
// the key's share of the table, and searching outwards from there touches few pages.
func firstKeyFrom(keys []byte, key uint32) int {
	count := len(keys) / keyBytes
	isBelow := func(i int) bool { return order.Uint32(keys[i*keyBytes:]) < key }
	low := int(uint64(key) * uint64(count) >> 32)
	high := low
	for step := 32; low > 0 && !isBelow(low-1); step *= 2 {
		low, high = max(low-step, 0), low
	}
	for step := 32; high < count && isBelow(high); step *= 2 {
		low, high = high, min(high+step, count)
	}
	return low + sort.Search(high-low, func(i int) bool { return !isBelow(low + i) })
}
