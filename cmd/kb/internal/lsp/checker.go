package lsp

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"kb/cmd/kb/internal/check"
	"kb/cmd/kb/internal/tree"
)

// checker holds what is kept between checks. One goroutine owns it.
type checker struct {
	*server
	// sessions go by their projects' roots.
	sessions map[string]*check.Session
	seen     map[uri.URI]*lastCheck
}

// lastCheck is what a document was last checked with. Its paths are real.
type lastCheck struct {
	document   *document
	path, root string
	headers    []string
}

func newChecker(s *server) *checker {
	return &checker{s, map[string]*check.Session{}, map[uri.URI]*lastCheck{}}
}

// relist also drops the sessions of projects that have no open document.
func (c *checker) relist() {
	inUse := map[string]*check.Session{}
	for _, last := range c.seen {
		if session := c.sessions[last.root]; session != nil {
			session.Relist()
			inUse[last.root] = session
		}
	}
	c.sessions = inUse
}

// includers notes a document's version, or nil for a closed one. If that is new, it returns the documents that see it.
func (c *checker) includers(name uri.URI, d *document) []uri.URI {
	last := c.seen[name]
	if last == nil && d != nil {
		last = &lastCheck{path: tree.Real(d.path)}
		c.seen[name] = last
	}
	if last == nil || last.document == d {
		return nil
	}
	if last.document = d; d == nil {
		delete(c.seen, name)
	}
	var includers []uri.URI
	for other, theirs := range c.seen {
		if other != name && slices.Contains(theirs.headers, last.path) {
			includers = append(includers, other)
		}
	}
	return includers
}

// check lays all open documents over the disk. The settings and the baseline are read each time, as they are saved.
func (c *checker) check(ctx context.Context, name uri.URI, open map[uri.URI]*document) (check.Checked, error) {
	d := open[name]
	root := c.editor.rootOf(d.path)
	config, err := check.LoadProject(root, "")
	if err != nil {
		return check.Checked{}, err
	}
	if filepath.Base(d.path) == check.ConfigName || d.path == config.Baseline {
		return check.Checked{}, nil
	}
	if (tree.Globs{}).WithPaths(root, config.Exclude).Match(d.path, false) {
		return check.Checked{}, c.conn.Notify(ctx, protocol.MethodWindowLogMessage, &protocol.LogMessageParams{
			Type: protocol.MessageTypeInfo, Message: d.path + " is not checked: " + check.ConfigName + " excludes it"})
	}
	config.Confidence = cmp.Or(c.Confidence, config.Confidence)
	files := tree.NewOverlay(new(tree.Disk))
	for _, buffer := range open {
		files.Put(buffer.path, buffer.text)
	}
	files.Put(d.path, d.text) // another URI may name the same file
	options := check.Options{Config: config, Root: root, Files: files}
	if config.KnownFixes {
		options.Recurrences = c.Fixes.Recurrences
	}
	if c.sessions[root] == nil {
		c.sessions[root] = new(check.Session)
	}
	checked, err := c.sessions[root].Check(ctx, options, d.path)
	last := c.seen[name]
	last.root, last.headers = root, nil
	for _, header := range checked.Headers {
		last.headers = append(last.headers, tree.Real(header))
	}
	return checked, err
}
