package index

import (
	"slices"
	"strings"

	"kb/index/internal/signature"
	"kb/patterns"
)

// snippet is code that is compared with the fixes.
type snippet struct {
	*signature.Code
	lines    []string
	language string
	models   []string
	findings []patterns.Finding
}

func newSnippet(source *patterns.Source, findings []patterns.Finding) *snippet {
	return &snippet{
		Code: signature.NewCode(source.Statements(true)), lines: strings.Split(source.Text(), "\n"),
		language: string(source.Language()), models: source.Models(), findings: findings,
	}
}

func (s *snippet) isGPUCode() bool {
	return len(s.models) > 0 || len(s.findings) > 0 || slices.ContainsFunc(s.Statements, func(s patterns.Statement) bool { return s.GPU })
}

// One of gpuWords in a name, or two of weakGPUWords, hint at a project's own wrappers, which the API model lacks.
var (
	gpuWords     = strings.Fields("hip device warp smem raja thrust offload")
	weakGPUWords = strings.Fields("host dev kernel mirror modify sync atomic")
)

// gpuNames mean nothing else, so they count wherever they stand: in a comment, a string or a condition of the
// preprocessor too.
var gpuNames = strings.Fields("gpu cuda cudnn cublas cufft cusparse cusolver curand cupy nccl rocm rocblas rocsparse " +
	"rocsolver rocfft rocprim hipblas hipsparse sycl opencl kokkos amrex openacc")

func (s *snippet) hintsAtGPU() bool {
	text := strings.ToLower(strings.Join(s.lines, "\n"))
	if slices.ContainsFunc(gpuNames, func(name string) bool { return strings.Contains(text, name) }) {
		return true
	}
	weak := ""
	for _, statement := range s.Statements {
		for _, t := range statement.Traits {
			isWeak := slices.Contains(weakGPUWords, t.Label)
			switch {
			case t.Class != patterns.WordTrait:
			case slices.Contains(gpuWords, t.Label), isWeak && weak != "" && weak != t.Label:
				return true
			case isWeak:
				weak = t.Label
			}
		}
	}
	return false
}
