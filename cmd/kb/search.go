package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kb/index"
)

func init() { commands = append(commands, newSearchCommand) }

func newSearchCommand() *cobra.Command {
	var query index.Query
	var format string
	cmd := &cobra.Command{
		Use:   "search [TEXT]",
		Short: "Search the fixes by words, by a pattern of code, or by both",
		Long: `Search the fixes by words, by a pattern of code, or by both.

TEXT may be a symptom, an API name or pasted error output; "-" reads it from stdin. It understands "a phrase",
-word and the filters hazard:, model:, repo: and lang:. Put text that starts with a minus sign after "--".`,
		Example: `  kb search hang in reduction
  kb search 'atomicAdd -half model:kokkos'
  compute-sanitizer ./app 2>&1 | tail -40 | kb search -
  kb search --pattern '$A[$I] += $B' --where device
  kb search --in code --pattern 'Kokkos::atomic_add($A, $B)'`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := checkFormat(format, "text", "json"); err != nil {
				return err
			}
			tradeMemoryForTime()
			if query.Text = strings.Join(args, " "); query.Text == "-" {
				if query.Text, err = readSnippet(cmd, "-"); err != nil {
					return err
				}
			}
			return withKB(cmd, func(kb *index.KB) error {
				result, err := kb.Search(cmd.Context(), query)
				if err != nil {
					return err
				}
				if format == "json" {
					return writeJSON(cmd.OutOrStdout(), result)
				}
				return printWhole(cmd.OutOrStdout(), func(p *printer) { printSearch(p, query, result) })
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&query.Pattern, "pattern", "", "search for code like this; $X, $_ and $$$ARGS are metavariables")
	flags.StringArrayVar(&query.Where, "where", nil, "keep only the matches that pass this filter, such as device (repeatable)")
	flags.StringVar(&query.In, "in", "", "search the code before (default) or after each fix, or the indexed trees (code)")
	flags.StringVar(&query.Hazard, "hazard", "", "only fixes of this hazard")
	flags.StringVar(&query.Model, "model", "", "only fixes in this programming model")
	flags.StringVar(&query.Repo, "repo", "", "only this repository")
	flags.StringVar(&query.Lang, "lang", "", "only this language")
	flags.IntVar(&query.Limit, "limit", 0, "hits to list (default 20)")
	flags.IntVar(&query.Offset, "offset", 0, "hits to skip")
	flags.StringVar(&format, "format", "text", "text or json")
	return cmd
}

func printSearch(p *printer, query index.Query, result index.SearchResult) {
	offset := query.Offset
	if result.Notice != "" {
		p.printf(yellow, "%s\n\n", result.Notice)
	}
	if len(result.Hazards) > 0 {
		p.printf(plain, "Hazards that fit (kb explain HAZARD): %s\n\n", strings.Join(result.Hazards, ", "))
	}
	for _, hit := range result.Hits {
		if query.In == "code" { // no command takes a file's id, but its repository tells equal paths apart
			hit.ID = hit.Repo
		}
		printHit(p, "", hit)
		if len(hit.Excerpt) > 0 {
			printFragments(p, "  ", hit.Excerpt)
		}
		for _, match := range hit.Matches {
			printPatternMatch(p, match)
		}
		if hit.MoreMatches > 0 {
			p.printf(faint, "  And %d more.\n", hit.MoreMatches)
		}
		p.print(plain, "\n")
	}
	switch last := offset + len(result.Hits); {
	case result.Total == 0:
		p.print(plain, "Nothing was found.\n")
	case len(result.Hits) == 0:
		p.printf(plain, "The offset is beyond the last of the %d hits.\n", result.Total)
	case last < result.Total:
		p.printf(faint, "Hits %d-%d of %d; --offset %d shows the next.\n", offset+1, last, result.Total, last)
	default:
		p.printf(faint, "Hits %d-%d of %d.\n", offset+1, last, result.Total)
	}
}

func printFragments(p *printer, indent string, fragments []index.Fragment) {
	p.print(plain, indent)
	for i, fragment := range fragments {
		look, text := plain, fragment.Text
		if fragment.Marked {
			look = yellow
		}
		if fragment.Skipped > 0 {
			look, text = faint, fmt.Sprintf("\n⋯ %d lines\n", fragment.Skipped)
		}
		if i == len(fragments)-1 {
			text = strings.TrimRight(text, "\n")
		}
		p.print(look, strings.ReplaceAll(text, "\n", "\n"+indent))
	}
	p.print(plain, "\n")
}

func printPatternMatch(p *printer, match index.PatternMatch) {
	place := fmt.Sprintf("%s:%d", match.Path, match.Line)
	if match.Sketch {
		place = "in the sketch of " + match.Path
	}
	p.printf(green, "  %s\n", place)
	printFragments(p, "    ", match.Code)
	for _, name := range slices.Sorted(maps.Keys(match.Bindings)) {
		p.printf(faint, "    $%s = %.200s\n", name, strings.Join(strings.Fields(match.Bindings[name]), " "))
	}
}
