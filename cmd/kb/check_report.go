package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kb/cmd/kb/internal/check"
)

func printReport(cmd *cobra.Command, report check.Report, options check.Options, f *checkFlags) error {
	out, log := newPrinter(cmd.OutOrStdout()), newPrinter(cmd.ErrOrStderr())
	if f.statistics {
		report.Statistics = check.Statistics(report.Findings)
	}
	switch f.format {
	case "json":
		out.err = writeJSON(out.w, report)
	case "compact-json":
		encoder := json.NewEncoder(out.w)
		encoder.SetEscapeHTML(false)
		out.err = encoder.Encode(report.Compact())
	case "text", "concise":
		out.err = printWhole(out.w, func(p *printer) { printForPeople(p, report, f) })
	default:
		printForCodeHost(out, log, report, f)
		printStatistics(log, report.Statistics)
	}
	printCheckSummary(log, report, options, f)
	if f.format == "text" {
		printFixable(log, report.Findings)
	}
	printStale(log, report.Stale, options, f.verbose)
	if options.WriteBaseline {
		log.printf(plain, "Wrote the baseline to %s\n", options.Baseline)
	}
	return out.err
}

func printForPeople(out *printer, report check.Report, f *checkFlags) {
	switch {
	case f.statistics:
		printStatistics(out, report.Statistics)
	case f.format == "concise":
		for _, finding := range report.Findings {
			printHeadline(out, finding)
		}
	case f.verbose:
		for _, finding := range report.Findings {
			printDiagnostic(out, finding, nil)
		}
	default:
		for _, group := range check.ByCause(report.Findings) {
			printDiagnostic(out, group[0], group[1:])
		}
	}
}

func printForCodeHost(out, log *printer, report check.Report, f *checkFlags) {
	switch f.format {
	case "sarif":
		written, err := check.WriteSARIF(out.w, report, version())
		if out.err = err; err == nil && written < len(report.Findings) {
			log.printf(plain, "warning: only the first %d findings fit GitHub's limits and were written\n", written)
		}
	case "gitlab":
		out.err = writeJSON(out.w, check.CodeQuality(report.Findings))
	case "github":
		for _, finding := range report.Findings {
			out.write(plain, finding.Annotation())
		}
		if f.diff != "" || report.Files == 0 { // nobody reads the log of a gate that passed
			for _, notice := range report.Notices() {
				out.write(plain, notice.Annotation())
			}
		}
	}
}

func printStatistics(out *printer, tallies []check.Tally) {
	if len(tallies) > 0 {
		out.print(bold, "findings   high  medium    low  causes  files  hazard\n")
	}
	for _, t := range tallies {
		out.printf(plain, "%8d %6d %7d %6d %7d %6d  %s\n",
			t.Findings, t.High, t.Medium, t.Low, t.Causes, t.Files, t.Hazard)
	}
}

func printStale(log *printer, stale []check.KnownLine, options check.Options, verbose bool) {
	if len(stale) == 0 {
		return
	}
	if verbose {
		for _, entry := range stale {
			log.printf(plain, "%s: note: stale in the baseline: %s %s\n", entry.Path, entry.Hazard, entry.Fingerprint)
		}
	}
	if options.WriteBaseline || options.PruneBaseline {
		log.printf(plain, "Removed %s from the baseline\n", countOf(len(stale), "stale finding"))
	} else {
		log.printf(plain, "The baseline has %s, now gone from the code (-v lists, --prune-baseline removes)\n",
			countOf(len(stale), "stale finding"))
	}
}

func printCheckSummary(log *printer, report check.Report, options check.Options, f *checkFlags) {
	for _, notice := range report.Notices() {
		log.printf(plain, "%s: warning: %s\n", notice.Place(), notice.Message)
	}
	if f.diff != "" && report.Files+len(report.Skipped)+len(report.Unread)+len(report.Warnings) == 0 {
		log.print(plain, "note: no file was checked, because the change affects no source file\n")
	}
	partly := fmt.Sprintf("%d partly parsed", len(report.PartlyParsed))
	if f.verbose {
		for _, file := range report.PartlyParsed {
			for _, lines := range file.Unparsed {
				log.printf(plain, "%s:%d: note: not parsed, up to line %d\n", file.Path, lines.Line, lines.EndLine)
			}
		}
	} else if len(report.PartlyParsed) > 0 {
		partly += " (-v lists the lines)"
	}
	parts := []string{fmt.Sprintf("%d skipped", len(report.Skipped)), partly}
	if report.Suppressed > 0 {
		parts = append(parts, fmt.Sprintf("%d suppressed", report.Suppressed))
	}
	if report.Baselined > 0 || options.WriteBaseline {
		parts = append(parts, fmt.Sprintf("%d in the baseline", report.Baselined))
	}
	if report.Preexisting > 0 {
		parts = append(parts, fmt.Sprintf("%d from before the change", report.Preexisting))
	}
	if causes := len(check.ByCause(report.Findings)); causes < len(report.Findings) {
		parts = append(parts, countOf(causes, "cause"))
	}
	log.printf(plain, "%s in %s (%s); %s\n", countOf(len(report.Findings), "finding"), countOf(report.Files, "file"),
		countOf(report.Lines, "line"), strings.Join(parts, ", "))
	printUnread(log, report.Unread, f.verbose)
}

// printUnread counts the files whose GPU code went unchecked, so that no findings are not taken for no hazards.
func printUnread(log *printer, files []check.Unread, verbose bool) {
	if len(files) == 0 {
		return
	}
	counts, hint := map[string]int{}, "; -v lists them"
	for _, file := range files {
		if counts[file.Language]++; verbose {
			log.printf(plain, "%s: note: not checked: %s\n", file.Path, file.Language)
			hint = ""
		}
	}
	var parts []string
	for _, language := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, language+" in "+countOf(counts[language], "file"))
	}
	log.printf(plain, "Not checked: GPU code that kb does not analyse (%s)%s\n", strings.Join(parts, ", "), hint)
}

func countOf(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
