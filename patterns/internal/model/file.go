package model

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"kb/patterns/internal/syntax"
)

// File is one file of the model, or what a project adds.
type File struct {
	// Model is empty for names that belong to no one programming model.
	Model string `yaml:"model"`
	// Languages limits the file; empty means all.
	Languages []syntax.Language `yaml:"languages"`
	// Signs are names and directive sentinels that show that the model is in use.
	Signs []string `yaml:"signs"`
	// Shortened gives the usual short name of a module, which the entries use: tl for triton.language.
	Shortened map[string]string `yaml:"shortened"`
	API       []Listing         `yaml:"api"`
	// Conventions are names that many projects give to their own wrappers. They count as guesses.
	Conventions []Listing `yaml:"conventions"`
	// Hints and WeakHints list names of variables, and as ~word single words of such names.
	Hints     map[Hint][]string `yaml:"hints"`
	WeakHints map[Hint][]string `yaml:"weak-hints"`
	// Spellings are the words that patches use.
	Spellings []Spelling `yaml:"spellings"`
}

// Listing gives names an entry.
type Listing struct {
	// Names may hold the wildcards of path.Match and alternatives as in {cuda,hip}Free.
	Names []string `yaml:"names"`
	// Args limits the listing to calls with that many arguments, and With to code that uses that programming model.
	Args  []int  `yaml:"args"`
	With  string `yaml:"with"`
	Entry `yaml:",inline"`
}

const filePattern = "*/*.yaml"

func readFiles(dir fs.FS) ([]File, error) {
	names, err := fs.Glob(dir, filePattern)
	if err != nil {
		return nil, err
	}
	files := make([]File, len(names))
	for i, name := range names {
		if err := files[i].read(dir, name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (f *File) read(dir fs.FS, name string) error {
	data, err := fs.ReadFile(dir, name)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := errors.Join(decoder.Decode(f), f.check()); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (f *File) check() error {
	var faults []error
	for _, listing := range slices.Concat(f.API, f.Conventions) {
		if err := listing.check(); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", strings.Join(listing.Names, ", "), err))
		}
	}
	for _, list := range []map[Hint][]string{f.Hints, f.WeakHints} {
		for hint, names := range list {
			if faults = append(faults, checkNames(names)); !hints[hint] {
				faults = append(faults, fmt.Errorf("unknown hint %q", hint))
			}
		}
	}
	return errors.Join(faults...)
}

func checkNames(names []string) error {
	for _, name := range names {
		if _, err := path.Match(name, ""); err != nil || name == "" {
			return fmt.Errorf("%q is not a valid name", name)
		}
	}
	return nil
}

func (l *Listing) check() error {
	r := l.Returns
	levels := []Level{Blocks, Warps, Threads, Lanes, Global}
	spaces := []Space{Host, Pinned, Managed, Device, Shared, Private}
	directions := []Direction{ToDevice, ToHost, WithinDevice, WithinHost}
	scopes := []Scope{Warp, Block, Grid}
	orders := []Order{Relaxed, Acquire, Release, AcquireRelease}
	operands := []Operand{Self, Returned, All}
	for _, param := range l.Params {
		operands = append(operands, Operand(param))
	}
	faults := []error{
		checkNames(l.Names), among("level", levels, r.Index, r.Extent, r.Range), among("space", spaces, l.Space),
		among("direction", directions, l.Direction), among("scope", scopes, l.Group, l.Scope, r.Uniform),
		among("order", orders, l.Order),
		among("side", []Side{AsKernel, OnDevice, OnBoth, OnHost}, l.Runs),
		among("kind of number", []NumberKind{Signed, Unsigned, Bool, Float, BFloat, Complex}, l.Number.Kind),
		among("parameter", operands, r.Dim, r.Same, r.View, r.Element),
	}
	if len(l.Names) == 0 {
		faults = append(faults, errors.New("an entry has no names"))
	}
	for _, e := range slices.Concat(l.Does, l.Ends) {
		faults = append(faults, among("action", actions, e.Do), among("parameter", operands, e.Operands()...),
			among("space", spaces, e.Space), among("direction", directions, e.Direction), among("scope", scopes, e.Scope),
			among("timing", []Timing{Queued, Blocking}, e.Timing), among("order", orders, e.Order))
		if e.Do == "" {
			faults = append(faults, errors.New(`an effect has no "do"`))
		}
	}
	for _, trait := range l.Traits {
		if !traits[trait] {
			faults = append(faults, fmt.Errorf("unknown trait %q", trait))
		}
	}
	return errors.Join(faults...)
}

func among[T ~string](what string, known []T, given ...T) error {
	for _, value := range given {
		if value != "" && !slices.Contains(known, value) {
			return fmt.Errorf("unknown %s %q: use one of %v", what, value, known)
		}
	}
	return nil
}
