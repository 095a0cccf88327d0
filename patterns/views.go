package patterns

import (
	"context"

	"kb/patterns/internal/analysis"
	"kb/patterns/internal/syntax"
)

// views are the three ways in which code is read. One is parsed at once, and the others when they are asked for.
// Where macros and dead branches change nothing, they are one.
type views struct {
	// first is the one that was parsed at once.
	first        *analysis.Text
	firstIsBuilt bool
	// built has its macros expanded and lacks what a GPU build leaves out. The rules read it.
	built *analysis.Text
	// written is as the user wrote it, which search compares. Patterns also see what never runs, in inert.
	written, inert *analysis.Text
}

func newViews(first *analysis.Text, isBuilt bool) views {
	if isBuilt {
		return views{first: first, firstIsBuilt: true, built: first}
	}
	return views{first: first, written: first}
}

// view analyses a tree, unless it is the first one or could not be parsed.
func (s *Source) view(tree *syntax.Tree, err error) *analysis.Text {
	if err != nil || tree == s.first.Tree {
		return s.first
	}
	return analysis.New(tree, s.first.Context)
}

func (s *Source) asBuilt() *analysis.Text {
	if s.built == nil {
		written := s.first.Tree
		s.built = s.view(written.Expand(s.first.Build(written.Language)))
	}
	return s.built
}

func (s *Source) asWritten() *analysis.Text {
	if s.written == nil {
		built := s.first.Tree
		if s.written = s.first; built.Edited {
			s.written = s.view(syntax.ParseContext(context.Background(), built.Source, built.Language, s.first.Model))
		}
	}
	return s.written
}

func (s *Source) withInert() *analysis.Text {
	if s.inert == nil {
		s.inert = s.asWritten()
		if whole := s.inert.Tree.WithInert(s.first.Model); whole != s.inert.Tree {
			s.inert = s.view(whole, nil)
		}
	}
	return s.inert
}
