package check

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"kb/cmd/kb/internal/tree"
	"kb/patterns"
)

// The files in a project's root: its settings, and its baseline unless they name another.
const (
	ConfigName   = ".kb.yaml"
	BaselineName = ".kb-baseline.json"
)

// FindRoot returns the nearest folder at or above path that has a settings file or is a git checkout;
// failing that, the folder of path itself.
func FindRoot(path string) string {
	start, _ := filepath.Abs(path) // on failure the search ends at once
	if !tree.IsFolder(start) {
		start = filepath.Dir(start)
	}
	return FindRootOr(start, start)
}

// FindRootOr is FindRoot with another folder for the case that nothing marks a root.
func FindRootOr(path, unmarked string) string {
	if root, found := tree.FindAbove(path, ConfigName, ".git"); found {
		return root
	}
	return unmarked
}

// LoadProject reads the settings of the project at root, or the named file in their place. Where they name no
// baseline, it is the standard one if that exists.
func LoadProject(root, named string) (Config, error) {
	config, err := LoadConfig(cmp.Or(named, filepath.Join(root, ConfigName)), named == "")
	if standard := filepath.Join(root, BaselineName); config.Baseline == "" && tree.IsFile(standard) {
		config.Baseline = standard
	}
	const misnamed = ".kb.yml"
	dir, found := tree.FindAbove(root, misnamed, ConfigName, ".git")
	if file := filepath.Join(dir, misnamed); found && named == "" && tree.IsFile(file) {
		config.doubts = append(config.doubts, Notice{file: file, Message: "this file is not read: name it " + ConfigName})
	}
	return config, err
}

// LoadConfig reads a settings file. One that is optional may be missing.
func LoadConfig(path string, optional bool) (Config, error) {
	config := Config{Confidence: patterns.Medium}
	text, err := readText(path)
	if optional && errors.Is(err, fs.ErrNotExist) {
		return config, nil
	}
	if err != nil {
		return config, err
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\u00a0", " ")), &document); err != nil {
		return config, fmt.Errorf("%s: %w%s", path, err, quotingHint(text))
	}
	if len(document.Content) == 0 {
		return config, nil
	}
	if err := config.read(document.Content[0]); err != nil {
		return config, fmt.Errorf("%s:%w", path, err)
	}
	file, err := filepath.Abs(path)
	config.Anchor(filepath.Dir(file))
	for _, n := range tagged(&document) {
		config.doubts = append(config.doubts, Notice{file: file,
			Message: fmt.Sprintf("YAML drops %s on line %d as a tag: put the value in quotes", n.Tag, n.Line)})
	}
	return config, err
}

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, err := patterns.Decode(string(data))
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

func (c *Config) read(n *yaml.Node) error {
	// Rules come first, because select and ignore may name them.
	if err := eachPair(n, func(name, value *yaml.Node) error {
		if name.Value != "rules" {
			return nil
		}
		return c.readRules(value)
	}); err != nil {
		return err
	}
	return readKeys(n,
		key{"select", list(&c.Select, c.checkHazard)},
		key{"ignore", list(&c.Ignore, c.checkHazard)},
		key{"per-file-ignores", c.readPerFileIgnores},
		key{"confidence", text(&c.Confidence, ValidConfidence)},
		key{"exclude", list(&c.Exclude, checkGlob)},
		key{"baseline", text(&c.Baseline, nil)},
		key{"define", list(&c.Define, nil)},
		key{"include", list(&c.Include, nil)},
		key{"target", text(&c.Target, func(target string) error {
			return checkSettings(patterns.Settings{Target: target})
		})},
		key{"known-fixes", func(n *yaml.Node) error {
			if n.Decode(&c.KnownFixes) != nil {
				return errors.New("expected true or false")
			}
			return nil
		}},
		key{"vocabulary", c.readVocabulary},
		key{"api", c.readAPI},
		key{"rules", func(*yaml.Node) error { return nil }},
	)
}

func (c *Config) readPerFileIgnores(n *yaml.Node) error {
	return eachPair(n, func(glob, hazards *yaml.Node) error {
		ignore := PerFileIgnore{Glob: glob.Value}
		err := cmp.Or(checkGlob(glob.Value), list(&ignore.Hazards, c.checkHazard)(hazards))
		c.PerFileIgnores = append(c.PerFileIgnores, ignore)
		return err
	})
}

// readVocabulary and readAPI check all at once, since each check builds the model, and look for the line on failure.
func (c *Config) readVocabulary(n *yaml.Node) error {
	c.Vocabulary = map[string][]string{}
	err := eachPair(n, func(role, value *yaml.Node) error {
		var names []string
		err := list(&names, nil)(value)
		c.Vocabulary[role.Value] = names
		return err
	})
	if err != nil || checkSettings(patterns.Settings{Vocabulary: c.Vocabulary}) == nil {
		return err
	}
	return cmp.Or(eachPair(n, func(role, _ *yaml.Node) error {
		return checkSettings(patterns.Settings{Vocabulary: map[string][]string{role.Value: c.Vocabulary[role.Value]}})
	}), checkSettings(patterns.Settings{Vocabulary: c.Vocabulary}))
}

func (c *Config) readAPI(n *yaml.Node) error {
	if n.Kind != yaml.SequenceNode && n.Tag != "!!null" {
		return errors.New("expected a list of entries, each starting with a dash")
	}
	c.API = make([]map[string]any, len(n.Content))
	for i, item := range n.Content {
		if err := eachPair(item, func(_, _ *yaml.Node) error { return nil }); err != nil {
			return err
		}
		if item.Decode(&c.API[i]) != nil {
			return at(item, errors.New("a key is given twice, or is not a single word"))
		}
	}
	if checkListings(c.API...) == nil {
		return nil
	}
	for i, item := range n.Content {
		if err := checkListings(c.API[i]); err != nil {
			return at(faultyKey(item, c.API[i]), err)
		}
	}
	return nil
}

func checkListings(listings ...map[string]any) error {
	return checkSettings(patterns.Settings{API: listings})
}

// faultyKey returns the first key of a listing that fails with only the parameters beside it, or else the listing.
func faultyKey(n *yaml.Node, listing map[string]any) *yaml.Node {
	bare := map[string]any{"names": []any{"own"}, "params": listing["params"]}
	if checkListings(bare) != nil {
		delete(bare, "params")
	}
	for pair := range slices.Chunk(n.Content, 2) {
		alone := maps.Clone(bare)
		if alone[pair[0].Value] = listing[pair[0].Value]; checkListings(alone) != nil {
			return pair[0]
		}
	}
	return n
}

func (c *Config) readRules(n *yaml.Node) error {
	if n.Kind != yaml.SequenceNode && n.Tag != "!!null" {
		return errors.New("expected a list of rules, each starting with a dash")
	}
	for _, item := range n.Content {
		r := Rule{Confidence: patterns.Medium}
		var lacks []string
		err := readKeys(item, key{"id", text(&r.ID, nil)}, key{"pattern", text(&r.Pattern, nil)},
			key{"where", list(&r.Where, nil)}, key{"lang", text(&r.Lang, nil)}, key{"message", text(&r.Message, nil)},
			key{"confidence", text(&r.Confidence, ValidConfidence)}, key{"lacks", list(&lacks, nil)})
		for _, part := range lacks {
			r.Where = append(r.Where, "lacks "+part)
		}
		switch {
		case err != nil:
		case r.Pattern == "" || r.Message == "":
			err = errors.New("a rule needs a pattern and a message")
		case strings.ContainsAny(r.ID, " ,\t\n"):
			err = fmt.Errorf("the id %q must be one word", r.ID)
		case c.isTaken(r.ID):
			err = fmt.Errorf("the id %q is taken", r.ID)
		default:
			_, err = r.compile()
		}
		if err != nil {
			return at(item, err)
		}
		if r.ID == "" {
			r.ID = fmt.Sprintf("rule-%d", len(c.Rules)+1)
		}
		c.Rules = append(c.Rules, r)
	}
	return nil
}
