package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kb/index"
	"kb/patterns"
)

func init() { commands = append(commands, newMatchCommand) }

func newMatchCommand() *cobra.Command {
	var request index.MatchRequest
	var format string
	var all bool
	cmd := &cobra.Command{
		Use:   "match FILE|-",
		Short: "Check one file or snippet, and show upstream fixes of the same bugs",
		Long: `Check one file or snippet, and show upstream fixes of the same bugs.

The input can also be a log, an error message or a question, which kb answers with a search. If a log names files
that are on disk, kb checks them, and shows the findings on the log's lines first.

Findings do not change the exit status, which is 0 unless kb fails. Use kb check in scripts.`,
		Example: `  kb match kernel.cu
  compute-sanitizer ./app 2>&1 | kb match -
  sed -n 120,180p solver.F90 | kb match - --lang fortran
  kb match kernel.cu --format json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file, or - to read standard input; kb check takes several files or a folder")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := checkFormat(format, "text", "json"); err != nil {
				return err
			}
			tradeMemoryForTime()
			if request.Code, err = readSnippet(cmd, args[0]); err != nil {
				return err
			}
			if request.Lang == "" {
				request.Lang = string(patterns.LanguageOfPath(args[0]))
			}
			request.Filename = args[0]
			return withKB(cmd, func(kb *index.KB) error {
				result, err := kb.Match(cmd.Context(), request)
				if err != nil {
					return err
				}
				texts, err := addLoggedFindings(cmd, kb, args[0], &result)
				if err != nil && cmd.Context().Err() != nil {
					return err
				} else if err != nil {
					newPrinter(cmd.ErrOrStderr()).printf(plain, "warning: the log's files were not checked: %v\n", err)
				}
				if format == "json" {
					return writeJSON(cmd.OutOrStdout(), result)
				}
				return printWhole(cmd.OutOrStdout(), func(p *printer) {
					printMatch(p, request.Code, texts, result, all || request.Limit > 0)
				})
			})
		},
	}
	cmd.Flags().StringVar(&request.Lang, "lang", "",
		"cpp (or cuda, hip, sycl), fortran, python (or numba, cupy, pycuda, pyopencl, triton), "+
			"opencl, metal, glsl, hlsl or wgsl (default: detected)")
	cmd.Flags().IntVar(&request.Limit, "limit", 0, "how many fixes to list for each finding, and as similar fixes; implies --all")
	cmd.Flags().BoolVar(&all, "all", false, "list more fixes (5 unless --limit is given), and say why each was chosen")
	cmd.Flags().StringVar(&format, "format", "text", "text or json")
	return cmd
}

// readSnippet reads one byte past the limit, so that the refusal of an endless input is quick.
func readSnippet(cmd *cobra.Command, name string) (string, error) {
	input := cmd.InOrStdin()
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return "", err
		}
		defer file.Close()
		input = interruptible{cmd.Context(), file} // it may be a pipe or a terminal
	}
	code, err := io.ReadAll(io.LimitReader(input, patterns.MaxSourceBytes+1))
	return string(code), err
}

// What is shown unasked, so that a small kernel's answer fits one screen.
const briefFixes, briefSimilar = 2, 3

func printMatch(p *printer, code string, texts fileLines, result index.MatchResult, all bool) {
	code, _ = patterns.Decode(code) // Match has accepted it
	printReading(p, result, texts != nil)
	lines, explained := strings.Split(code, "\n"), map[string]bool{}
	listed, leftOut := map[[2]string]bool{}, false
	for _, finding := range result.Findings {
		if finding.LoggedFile == "" {
			printMatchFinding(p, lines, finding)
			printPatch(p, code, finding.Patch)
		} else {
			printMatchFinding(p, texts[finding.LoggedFile], finding)
		}
		if !explained[finding.Hazard] {
			printHazardBrief(p, finding)
		}
		if kind := [2]string{finding.Hazard, finding.Kind}; !listed[kind] {
			listed[kind], leftOut = true, leftOut || len(finding.Fixes) > briefFixes
			printUpstreamFixes(p, finding.Fixes, all)
		}
		explained[finding.Hazard] = true
	}
	printFitting(p, result.Hazards)
	if all || result.Input != patterns.CodeInput {
		printSimilar(p, result)
		return
	}
	if similar := briefly(result); len(similar) > 0 || len(result.Findings) == 0 {
		result.Similar = similar
		printSimilar(p, result)
	}
	if leftOut || len(result.Similar) > 0 {
		p.print(faint, "\n--all lists more fixes, with their reasons.\n")
	}
}

// briefly returns the first similar fixes of different hazards, each with one reason. Beside a finding only
// recurrences are worth the room.
func briefly(result index.MatchResult) (similar []index.Hit) {
	for _, hit := range result.Similar {
		isRepeat := slices.ContainsFunc(similar, func(h index.Hit) bool { return slices.Equal(h.Hazards, hit.Hazards) })
		if hit.Recurrence || len(result.Findings) == 0 && len(similar) < briefSimilar && !isRepeat {
			hit.Reasons = hit.Reasons[:min(1, len(hit.Reasons))]
			similar = append(similar, hit)
		}
	}
	return similar
}

func printSimilar(p *printer, result index.MatchResult) {
	heading, none := "Similar fixes", "No known fix is close to this code."
	if result.Input != patterns.CodeInput {
		heading, none = "Fixes found by searching for this text", "No known fix matches this text."
	}
	if len(result.Similar) == 0 {
		p.printf(plain, "\n%s\n", none)
		return
	}
	p.printf(bold, "\n%s\n", heading)
	for _, hit := range result.Similar {
		printHit(p, "  ", hit)
		printReasons(p, "    ", hit.Reasons)
	}
}

// printReading says what the input was taken for, and how much of it the rules saw.
func printReading(p *printer, result index.MatchResult, checkedLoggedFiles bool) {
	switch {
	case checkedLoggedFiles:
		p.print(faint, "Read as a log\n")
	case !result.Checked:
		p.printf(bold, "%s\n", result.Headline())
	default:
		p.printf(faint, "Read as %s\n", strings.Join(append([]string{string(result.Language)}, result.Models...), ", "))
	}
	if result.Notice != "" {
		p.print(yellow, wrapped(result.Notice))
	}
	for _, unparsed := range result.Unparsed {
		p.printf(yellow, "Could not parse %s\n", lineRange(unparsed))
	}
	if result.Checked && len(result.Findings) == 0 {
		p.print(plain, "\nNo known hazard was found.\n")
	}
}

func printFitting(p *printer, slugs []string) {
	if len(slugs) > 0 {
		p.print(bold, "\nHazards that fit, most likely first (kb explain HAZARD)\n")
	}
	for _, slug := range slugs {
		hazard, _ := patterns.LookupHazard(slug)
		p.printf(cyan, "  %s\n", slug)
		p.print(plain, indented("  ", wrapped(hazard.Summary)))
	}
}

func lineRange(lines patterns.Lines) string {
	if lines.EndLine > lines.Line {
		return fmt.Sprintf("lines %d-%d", lines.Line, lines.EndLine)
	}
	return fmt.Sprintf("line %d", lines.Line)
}

// maxQuotedLines bounds how much of a long statement is shown.
const maxQuotedLines = 4

func printMatchFinding(p *printer, lines []string, finding index.Finding) {
	place := lineRange(patterns.Lines{Line: finding.Line, EndLine: finding.EndLine})
	p.printf(bold, "\n%s: ", joinPresent(", ", finding.LoggedFile, place))
	p.printf(confidenceStyles[finding.Confidence], "%s (%s)\n", finding.Hazard, finding.Confidence)
	if finding.Logged {
		p.print(green, "  The log points to this line.\n")
	}
	p.print(plain, wrapped(finding.Message))
	for line := finding.Line; line <= min(finding.EndLine, finding.Line+maxQuotedLines-1, len(lines)); line++ {
		p.printf(faint, "  %5d | ", line)
		p.printf(plain, "%.200s\n", lines[line-1])
	}
	for _, related := range finding.Related {
		p.printf(plain, "  line %d: %s\n", related.Line, related.Note)
	}
	if finding.Witness != nil {
		p.print(plain, wrapped("Witness: "+finding.Witness.Text))
	}
	for _, assumption := range finding.Assumptions {
		p.print(plain, wrapped("Assumes: "+assumption))
	}
	if len(finding.Needs) > 0 {
		p.printf(plain, "  For a definite answer, paste the declaration of %s.\n", strings.Join(finding.Needs, ", "))
	}
}

func printHazardBrief(p *printer, finding index.Finding) {
	if hazard, known := patterns.LookupHazard(finding.Hazard); known {
		p.print(plain, "\n"+wrapped(hazard.Summary+" "+hazard.Advice))
		p.printf(faint, "  More: kb explain %s\n", hazard.Slug)
	}
}

func printUpstreamFixes(p *printer, fixes []index.Hit, all bool) {
	if len(fixes) > 0 {
		p.print(bold, "\n  Upstream fixes\n")
	}
	for i, hit := range fixes {
		if all || i < briefFixes {
			printHit(p, "    ", hit)
		}
		if all {
			printReasons(p, "      ", hit.Reasons)
		}
	}
}

func printReasons(p *printer, indent string, reasons []index.Reason) {
	for _, reason := range reasons {
		p.printf(plain, "%s- %s\n", indent, reason.Text)
		if reason.Line == 0 {
			continue
		}
		theirs := "sketch"
		if reason.FixLine > 0 {
			theirs = fmt.Sprintf("fix %d", reason.FixLine)
		}
		p.printf(faint, "%s  %9s | %s\n", indent, fmt.Sprintf("line %d", reason.Line), reason.Code)
		if reason.FixCode != "" {
			p.printf(faint, "%s  %9s | %s\n", indent, theirs, reason.FixCode)
		}
	}
}
