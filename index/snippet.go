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

// gpuWords in a name hint at a project's own wrappers, which the vocabulary does not know.
var gpuWords = []string{"gpu", "cuda", "hip", "sycl", "device", "warp"}

func (s *snippet) hintsAtGPU() bool {
	return slices.ContainsFunc(s.Statements, func(s patterns.Statement) bool {
		return slices.ContainsFunc(s.Traits, func(t patterns.Trait) bool {
			return t.Class == patterns.WordTrait && slices.Contains(gpuWords, t.Label)
		})
	})
}
