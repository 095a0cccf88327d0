package patterns

import (
	"strings"

	"kb/patterns/internal/paste"
)

// UnsupportedLanguage names the language of a file that kb does not analyse, such as "Julia", or returns "".
// It goes by the file's name and, for kernels within Python, by its text. gpu tells whether the text is GPU code.
func UnsupportedLanguage(path, text string) (name string, gpu bool) {
	language := paste.UnsupportedOfPath(path)
	if LanguageOfPath(path) == Python {
		language = paste.EmbeddedIn(text)
	} else if LanguageOfPath(path) != "" {
		return "", false
	}
	if language == nil {
		return "", false
	}
	return language.Name, language.IsGPUCode(text)
}

// MayBeUnsupportedGPUCode reports whether a file's name is that of a language with GPU code that kb does not analyse,
// or that of a notebook, whose language only its text tells.
func MayBeUnsupportedGPUCode(path string) bool {
	if isNotebook(path) {
		return !strings.Contains(path, ".ipynb_checkpoints") // Jupyter's backups
	}
	language := paste.UnsupportedOfPath(path)
	return language != nil && language.HasGPUCode() && LanguageOfPath(path) == ""
}

func isNotebook(path string) bool { return strings.HasSuffix(strings.ToLower(path), ".ipynb") }
