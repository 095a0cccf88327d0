package check

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// lineError is a fault at a line of the settings file.
type lineError struct {
	line int
	err  error
}

func (e lineError) Error() string { return fmt.Sprintf("%d: %v", e.line, e.err) }

func at(n *yaml.Node, err error) error {
	if err == nil || errors.As(err, &lineError{}) {
		return err
	}
	return lineError{n.Line, err}
}

// unquotedSign finds a value that starts with a sign to which YAML gives a meaning, outside comments and quotes.
var unquotedSign = regexp.MustCompile(`(?m)^(?:(?:[^#"'\n]|"[^"\n]*"|'[^'\n]*')*?(?:[\[,]|[:-] ))?[ \t]*([*!@%][^\s,:\]]*)`)

// quotingHint adds the likely cause to a syntax error.
func quotingHint(text string) string {
	if found := unquotedSign.FindStringSubmatch(text); found != nil {
		return fmt.Sprintf("; put a value that starts with %c in quotes: %q", found[1][0], found[1])
	}
	return ""
}

// tagged returns the nodes whose text starts with an exclamation mark, as in !keep.cu or !$acc.
func tagged(n *yaml.Node) (nodes []*yaml.Node) {
	if strings.HasPrefix(n.Tag, "!") && !strings.HasPrefix(n.Tag, "!!") {
		nodes = append(nodes, n)
	}
	for _, child := range n.Content {
		nodes = append(nodes, tagged(child)...)
	}
	return nodes
}

// key is one key of a YAML mapping and how to read its value.
type key struct {
	name string
	read func(*yaml.Node) error
}

func eachPair(n *yaml.Node, visit func(name, value *yaml.Node) error) error {
	if n.Tag == "!!null" {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		return at(n, errors.New("expected lines of the form key: value"))
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		if seen[pair[0].Value] {
			return at(pair[0], fmt.Errorf("the key %q is given twice", pair[0].Value))
		}
		seen[pair[0].Value] = true
		if err := visit(pair[0], pair[1]); err != nil {
			return at(pair[0], err)
		}
	}
	return nil
}

func readKeys(n *yaml.Node, keys ...key) error {
	return eachPair(n, func(name, value *yaml.Node) error {
		var names []string
		for _, k := range keys {
			if k.name == name.Value {
				return k.read(value)
			}
			names = append(names, k.name)
		}
		return fmt.Errorf("unknown key %q; the keys are %s", name.Value, strings.Join(names, ", "))
	})
}

func text[T ~string](into *T, check func(T) error) func(*yaml.Node) error {
	return func(n *yaml.Node) error {
		if n.Kind != yaml.ScalarNode {
			return at(n, errors.New("expected one value; put text that starts with a bracket in quotes"))
		}
		if *into = T(n.Value); check != nil {
			return at(n, check(*into))
		}
		return nil
	}
}

// list also takes a single value.
func list(into *[]string, check func(string) error) func(*yaml.Node) error {
	return func(n *yaml.Node) error {
		items := n.Content
		if n.Kind != yaml.SequenceNode && n.Tag != "!!null" {
			items = []*yaml.Node{n}
		}
		for _, item := range items {
			var value string
			if err := text(&value, check)(item); err != nil {
				return err
			}
			*into = append(*into, value)
		}
		return nil
	}
}
