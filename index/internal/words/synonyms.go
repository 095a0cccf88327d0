package words

import (
	"slices"
	"strings"
	"sync"
)

// synonymGroups are words that people use for one symptom or one thing.
var synonymGroups = []string{
	"hang hung freeze frozen deadlock stuck stall timeout forever livelock",
	"nan inf garbage junk nonsense",
	"wrong incorrect bad corrupt corruption mismatch inaccurate erroneous differ disagree deviate",
	"crash segfault segv sigsegv segmentation abort",
	"nondeterministic random intermittent flaky sporadic occasional sometimes irreproducible unreproducible vary rare varying unstable inconsistent",
	"race racy racecheck",
	"sync synchronize synchronization fence wait",
	"barrier syncthreads",
	"illegal invalid oob memcheck fault",
	"uninitialized initcheck unset undefined unwritten",
	"leak oom exhaust",
	"large huge big billion gb 2gb 4gb million gib giant",
	"overflow wrap wraparound",
	"stale outdated old leftover",
	"compile compiler compilation build nvcc hipcc ptxas",
	"amd hip rocm mi100 mi200 mi250 mi250x mi300 gfx90a wavefront navi rdna radeon",
	"volta v100 turing ampere a100 hopper h100 blackwell",
	"async asynchronous",
	"stride strided noncontiguous discontiguous",
	"stream queue",
	"half fp16 float16 bf16 bfloat16",
	"precision accuracy drift",
	"autotune autotuner tuner",
	"misaligned misalignment unaligned alignment alignas",
	"smem shmem lds",
	"cudagraph hipgraph replay",
	"kepler maxwell pascal",
	"odd uneven ragged divisible remainder",
	"last tail trailing final",
	"edge border boundary",
	"repeat repetition again twice",
	"free destroy deallocate",
	"small tiny short",
	"concurrent simultaneous overlap",
	"lose lost drop skip incomplete",
	"reduction reduce sum",
	"warp subgroup wave lane",
	"block workgroup threadgroup",
}

var synonyms = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for _, group := range synonymGroups {
		stems := slices.Compact(Parts(group))
		for i, term := range stems {
			all[term] = slices.Concat(all[term], stems[:i], stems[i+1:])
		}
	}
	return all
})

// Synonyms returns the terms that may stand for a term.
func Synonyms(term string) []string { return synonyms()[term] }

var stopWords = sync.OnceValue(func() []string {
	return Parts(strings.Join([]string{
		"a an and are as at be been but by can could did do does for from had has have how i if in into is it its",
		"me my of on or our s so t than that the their them then there these they this to was we were what when where",
		"which while why will with would you your get got",
	}, " "))
})

// IsStopWord reports whether a term says nothing in a sentence. It is indexed all the same, since it may be code.
func IsStopWord(term string) bool { return slices.Contains(stopWords(), term) }
