// Inspect prints what the analysis makes of files, for those who write rules:
//
//	go run ./patterns/internal/inspect [-tree] [-ir] [-patches] [-hazard SLUG,...] FILE...
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"kb/patterns"
	"kb/patterns/internal/lower"
	"kb/patterns/internal/model"
	"kb/patterns/internal/sema"
	"kb/patterns/internal/syntax"
)

var (
	showTree = flag.Bool("tree", false, "print the syntax tree too")
	showIR   = flag.Bool("ir", false, "print the lowered functions too")
	patches  = flag.Bool("patches", false, "print the patch of each finding too")
	hazards  = flag.String("hazard", "", "run only the rules of these hazards")
)

func main() {
	flag.Parse()
	for _, name := range flag.Args() {
		if err := inspect(name); err != nil {
			log.Printf("%s: %v", name, err)
		}
	}
}

func inspect(name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	source, err := patterns.Parse(string(data), patterns.LanguageOfPath(name))
	if err != nil {
		return err
	}
	if *showTree || *showIR {
		fmt.Printf("%s: %s %v, unparsed %v\n", name, source.Language(), source.Models(), source.Unparsed())
		if err := printInnards(source.Text(), syntax.Language(source.Language())); err != nil {
			return err
		}
	}
	findings := source.Findings(strings.FieldsFunc(*hazards, func(r rune) bool { return r == ',' })...)
	if *patches {
		if err := source.AddPatches(context.Background(), string(data), findings, patterns.Unlimited); err != nil {
			return err
		}
	}
	for _, f := range findings {
		fmt.Printf("%s:%d: %s %s/%s: %s", name, f.Line, f.Confidence, f.Hazard, f.Kind, f.Message)
		for _, related := range f.Related {
			fmt.Printf(" [%d]", related.Line)
		}
		if f.Witness != nil {
			fmt.Print(" ", f.Witness.Text)
		}
		fmt.Println("", f.Assumptions)
		if f.Patch != nil {
			fmt.Printf("  %s patch: %s\n%s", f.Patch.Safety, f.Patch.Title, patterns.Diff(string(data), f.Patch.Edits, 1))
		}
	}
	return nil
}

func printInnards(text string, language syntax.Language) error {
	settings := sema.Context{Model: model.Builtin()}
	tree, err := syntax.Scan(text, language).Parse(context.Background(), settings.Build(language))
	if err != nil {
		return err
	}
	if *showTree {
		for _, n := range tree.Root.Kids {
			fmt.Printf("%d: %s\n", n.Line(), syntax.Dump(n))
		}
	}
	if *showIR {
		for _, f := range lower.File(sema.New(tree, settings), lower.Whole) {
			if err := f.Check(); err != nil {
				return err
			}
			fmt.Print(f)
		}
	}
	return nil
}
