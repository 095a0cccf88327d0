package patterns

import (
	"fmt"
	"strings"

	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
)

// Settings is what a project tells the analysis about itself.
type Settings struct {
	// Defines gives the values of preprocessor macros.
	Defines map[string]string
	// Target is "cuda", "hip" or "sycl", with an optional architecture: "cuda:sm_80", "hip:gfx90a".
	Target string
	// Vocabulary lists the project's own names under the keys of roles.
	Vocabulary map[string][]string
	// API says what the project's own names do, in listings like those of patterns/internal/api. They go before the Vocabulary.
	API []map[string]any
	// Languages gives the languages of single files by their names, whatever their extensions.
	Languages map[string]Language
}

// Project parses the files of one source tree. It is safe for concurrent use.
type Project struct {
	// known holds the model with the project's own names, its macros and its target.
	known     sema.Context
	languages map[string]Language
}

// NewProject checks the settings.
func NewProject(settings Settings) (*Project, error) {
	target, err := parseTarget(settings.Target)
	if err != nil {
		return nil, err
	}
	known, err := extendedModel(settings)
	if err != nil {
		return nil, err
	}
	return &Project{sema.Context{Model: known, Defines: settings.Defines, Target: target}, settings.Languages}, nil
}

func extendedModel(settings Settings) (*model.Model, error) {
	if len(settings.Vocabulary) == 0 && len(settings.API) == 0 {
		return model.Builtin(), nil
	}
	own, err := model.FromRoles(settings.Vocabulary)
	if err != nil {
		return nil, err
	}
	listings := make([]model.Listing, len(settings.API))
	for i, fields := range settings.API {
		if listings[i], err = model.ReadListing(fields); err != nil {
			return nil, err
		}
	}
	own.API = append(listings, own.API...)
	return model.Builtin().Extend(own)
}

var archPrefixes = map[string]string{"cuda": "sm_", "hip": "gfx", "sycl": ""}

func parseTarget(text string) (sema.Target, error) {
	platform, arch, _ := strings.Cut(strings.ToLower(strings.TrimSpace(text)), ":")
	for name, prefix := range archPrefixes {
		if arch == "" && prefix != "" && strings.HasPrefix(platform, prefix) {
			platform, arch = name, platform
		}
	}
	if prefix, known := archPrefixes[platform]; text != "" && (!known || arch != "" && !strings.HasPrefix(arch, prefix)) {
		return sema.Target{}, fmt.Errorf(
			"unknown target %q: use cuda, hip or sycl, or with an architecture cuda:sm_80 or hip:gfx90a", text)
	}
	return sema.Target{Platform: platform, Arch: arch}, nil
}
