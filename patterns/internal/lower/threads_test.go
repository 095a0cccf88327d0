package lower

import (
	"slices"
	"strings"
	"testing"

	"kb/patterns/internal/ir"
	"kb/patterns/internal/sym"
	"kb/patterns/internal/syntax"
)

// parallelism lists the regions of all functions with their axes, and then their barriers, collectives and atomics.
func parallelism(t *testing.T, code string, language syntax.Language) string {
	t.Helper()
	var parts []string
	for _, f := range File(fileOf(t, code, language), Whole) {
		for _, r := range f.Regions {
			var axes []string
			for _, axis := range r.Axes {
				axes = append(axes, axis.Name)
			}
			parts = append(parts, r.Kind.String()+"("+strings.Join(axes, " ")+")")
		}
		for v := range f.All(ir.Barrier, ir.Collective, ir.Atomic) {
			words := []string{v.Op.String(), string(v.Effect.Scope), v.Effect.How}
			parts = append(parts, strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " "))
		}
	}
	return strings.Join(parts, "; ")
}

func TestRegionsAxesAndMeetings(t *testing.T) {
	for _, c := range []struct{ name, code, want string }{
		{"a tag and a reducer are no indices",
			`struct F {
				KOKKOS_FUNCTION void operator()(const InitTag& tag, int i, double& sum) const { sum += x(i); } };`,
			"functor(i)"},
		{"an accessor is no kernel",
			`struct A { KOKKOS_FUNCTION double& operator()(int i) const { return x[i]; } };`, "device-function()"},
		{"a random engine is no index",
			`void f() {
				ParallelForRNG(b, [=] AMREX_GPU_DEVICE(int i, int j, int k, RandomEngine const& e) { use(e); }); }`,
			"launched(i j k)"},
		{"a compile-time option is no index",
			`void f() {
				ParallelFor(o, {1}, n, [=] AMREX_GPU_DEVICE(int i, auto option) { use(option); }); }`, "launched(i)"},
		{"a team given as auto",
			`void f() { Kokkos::parallel_for(p, KOKKOS_LAMBDA(const auto& t) { double s;
				Kokkos::parallel_reduce(Kokkos::TeamThreadRange(t, n), [&](int j, double& part) { part += j; }, s);
				Kokkos::single(Kokkos::PerTeam(t), [&] { out(0) = s; }); }); }`,
			"launched(blockIdx.x threadIdx.x); worksharing(j); single(); collective block"},
		{"vector lanes rejoin",
			`KOKKOS_FUNCTION void f(const member_type& t) {
				Kokkos::parallel_for(Kokkos::ThreadVectorRange(t, n), [&](int v) { x(v) = 0; }); }`,
			"device-function(); worksharing(v); barrier warp partial"},
		{"a wrapper that is given a team",
			`KOKKOS_FUNCTION void f(const member_type& t) { inner_loop(t, n, [&](int i) { x(i) = 0; }); }`,
			"device-function(); worksharing(i)"},
		{"a host policy",
			`void f() {
				Kokkos::parallel_for(Kokkos::RangePolicy<Kokkos::Serial>(0, n), KOKKOS_LAMBDA(int i) {}); }`, ""},
		{"an item of two dimensions",
			`void f(sycl::queue& q) {
				q.parallel_for(r, [=](sycl::item<2> it) { x[it[0]] = 0; }); }`, "launched(it[0] it[1])"},
		{"groups of a work-item",
			`void f(sycl::nd_item<2> it) {
				x[it.get_local_id(1)] = 0; sycl::group_barrier(it.get_sub_group()); it.barrier(); }`,
			"device-function(threadIdx.x); barrier warp; barrier block"},
		{"operators of an atomic_ref",
			`__global__ void k(int* x) { cuda::atomic_ref<int> r(x[0]); r += 1; r.fetch_max(2); r = 3; }`,
			"kernel(); atomic +; atomic max; atomic store"},
		{"an atomic view",
			`KOKKOS_FUNCTION void f(Kokkos::View<int*, Kokkos::MemoryTraits<Kokkos::Atomic>> v) { v(0) -= 1; }`,
			"device-function(); atomic -"},
		{"inline assembly",
			`__global__ void k() { asm volatile("bar.sync 0;"); asm("bar.sync %0, %1;" :: "r"(1), "r"(64)); }`,
			"kernel(); barrier block; barrier block partial"},
		{"a loop macro", `__global__ void k(int n) {
				CUDA_KERNEL_LOOP(i, n) { x[i] = 0; } }`, "kernel(); worksharing(i)"},
		{"a variable that hides a built-in", `void f(int blockDim) { use(blockDim); }`, ""},
	} {
		if got := parallelism(t, c.code, syntax.CPP); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestEachThreadOwnsACellInTheGPUDialect(t *testing.T) {
	const code = "subroutine s(lo, hi, a, total)\ninteger :: lo(3), hi(3), i\nreal :: a(:), total\n!$gpu\n" +
		"do i = lo(1), hi(1)\ncall reduce_add(total, a(i))\n" +
		"call reduce_add(total, a(i), blockReduce=.false.)\nend do\nend\n"
	const want = "functor(i j k); collective block; atomic +; atomic +"
	if got := parallelism(t, code, syntax.Fortran); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHowValuesVary(t *testing.T) {
	for code, want := range map[string]sym.Variation{
		`out[0] = n * blockDim.x`:                                     sym.Uniform,
		`out[0] = in[blockIdx.x]`:                                     sym.PerBlock,
		`out[0] = i - threadIdx.x`:                                    sym.PerBlock,
		`out[0] = i < n * blockDim.x`:                                 sym.PerBlock,
		`out[0] = i < n`:                                              sym.PerThread,
		`out[0] = i / 32`:                                             sym.PerWarp,
		`out[0] = i / 8`:                                              sym.PerThread,
		`out[0] = i / WARP_SIZE`:                                      sym.PerWarp,
		`out[0] = threadIdx.x & ~31`:                                  sym.PerWarp,
		`out[0] = threadIdx.y`:                                        sym.PerWarp,
		`out[0] = threadIdx.x < 64`:                                   sym.PerWarp,
		`out[0] = threadIdx.x <= 64`:                                  sym.PerThread,
		`out[0] = __shfl_sync(~0u, in[i], 0)`:                         sym.PerWarp,
		`out[0] = __shfl_sync(~0u, in[i], i + 1)`:                     sym.PerThread,
		`out[0] = __syncthreads_or(in[i])`:                            sym.PerBlock,
		`int v = in[i]; v += __shfl_xor_sync(~0u, v, 1); out[0] = v`:  sym.PerWarp,
		`__shared__ int s[64]; s[threadIdx.x] = in[i]; out[0] = s[0]`: sym.PerBlock,
		`int own[2]; own[1] = in[i]; out[0] = own[n]`:                 sym.PerThread,
		`State s; prepare(i, s); out[0] = s.ready`:                    sym.PerThread,
		`int at, all; cub::BlockScan<int, 64>().ExclusiveSum(1, at, all); *out = at`:  sym.PerThread,
		`int at, all; cub::BlockScan<int, 64>().ExclusiveSum(1, at, all); *out = all`: sym.PerBlock,
	} {
		functions := File(fileOf(t, "__global__ void k(int* out, const int* in, int n) {\n"+
			"int i = blockIdx.x * blockDim.x + threadIdx.x;\n"+code+";\n}", syntax.CPP), Whole)
		kernel := functions[len(functions)-1]
		stores := slices.Collect(kernel.All(ir.Store))
		if got := sym.New(kernel).Dependence(stores[len(stores)-1].Arg(1)).Variation; got != want {
			t.Errorf("%s: got variation %d, want %d", code, got, want)
		}
	}
}

func TestAParameterNamedLikeAnIndexIsAGuess(t *testing.T) {
	functions := File(fileOf(t, `__device__ void f(int* out, int tid) { *out = tid; }`, syntax.CPP), Whole)
	f := functions[len(functions)-1]
	stored := slices.Collect(f.All(ir.Store))[0].Arg(1)
	if sym.New(f).Dependence(stored).Variation != sym.PerThread || stored.Guess == "" {
		t.Errorf("got %v with the guess %q", stored, stored.Guess)
	}
}
