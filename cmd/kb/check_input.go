package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kb/cmd/kb/internal/tree"
	"kb/patterns"
)

// unnamedInput is the path of standard input without --stdin-filename. Its language is detected.
const unnamedInput = "<stdin>"

// checkInput is what kb check is given.
type checkInput struct {
	paths []string
	// files is nil unless some path can be read only once.
	files tree.Files
	// start is where the search for the project's root starts.
	start string
	// stdin is the one of paths that stands for standard input, if any.
	stdin string
}

// readInput reads standard input and pipes, and lays them over the files on disk.
func readInput(stdin io.Reader, paths []string, stdinName string) (checkInput, error) {
	if stdinName != "" && !slices.Contains(paths, "-") {
		return checkInput{}, errors.New("--stdin-filename applies to standard input: give - as the path")
	}
	if tree.IsFolder(stdinName) {
		return checkInput{}, fmt.Errorf("--stdin-filename takes a file, and %s is a folder", stdinName)
	}
	var input checkInput
	overlay := tree.NewOverlay(new(tree.Disk))
	for i, path := range paths {
		var text string
		var unreadable error // the run reports it as it does for a file
		switch {
		case path != "-" && !isPipe(path):
			input.paths, input.start = append(input.paths, path), cmp.Or(input.start, path)
			continue
		case slices.Index(paths, path) < i:
			continue
		case path == "-":
			path, input.start = cmp.Or(stdinName, unnamedInput), cmp.Or(input.start, stdinName)
			input.stdin = path
			text, unreadable = tree.ReadFrom(stdin, 0)
		default:
			text, unreadable = tree.Read(path)
		}
		absolute, err := filepath.Abs(path)
		if err != nil {
			return input, err
		}
		overlay.Put(absolute, func() (string, error) { return text, unreadable })
		input.paths, input.files = append(input.paths, path), overlay
	}
	input.start = cmp.Or(input.start, ".")
	return input, nil
}

// languages applies --lang to the named files whose names tell no language. Unless it is there for a pattern,
// it also overrides the name of standard input.
func (f *checkFlags) languages(cmd *cobra.Command, input checkInput) (map[string]patterns.Language, error) {
	if f.rule.Lang == "" {
		return nil, nil
	}
	languages, forPattern := map[string]patterns.Language{}, cmd.Flags().Changed("pattern")
	for _, path := range input.paths {
		other, _ := patterns.UnsupportedLanguage(path, "")
		if other != "" || tree.IsFolder(path) || patterns.LanguageOfPath(path) != "" && (forPattern || path != input.stdin) {
			continue
		}
		absolute, err := filepath.Abs(path)
		if err == nil {
			languages[absolute], err = patterns.ParseLanguage(f.rule.Lang)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(languages) == 0 && !forPattern {
		cmd.PrintErrln("warning: --lang has no effect: it applies to standard input, to named files with an unknown extension, and to --pattern")
	}
	return languages, nil
}

// isPipe also takes the names of open files, which lie in no project.
func isPipe(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() &&
		(info.Mode()&fs.ModeNamedPipe != 0 || path == "/dev/stdin" || strings.HasPrefix(path, "/dev/fd/"))
}
