package segment

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFirstKeyFromAgreesWithBinarySearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		keys, table := make([]uint32, random.IntN(3*round+1)), []byte{}
		for i := range keys {
			keys[i] = random.Uint32() >> (round % 3 * 8) // also far from uniform
			if round%2 == 0 {
				keys[i] = ^keys[i]
			}
		}
		slices.Sort(keys)
		for _, key := range keys {
			table = order.AppendUint32(order.AppendUint32(table, key), 0)
		}
		for _, key := range append([]uint32{0, random.Uint32(), ^uint32(0)}, keys...) {
			if want, _ := slices.BinarySearch(keys, key); firstKeyFrom(table, key) != want {
				t.Fatalf("key %d of %v: have %d, want %d", key, keys, firstKeyFrom(table, key), want)
			}
		}
	}
}
