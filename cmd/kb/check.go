package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kb/cmd/kb/internal/check"
	"kb/index"
	"kb/patterns"
)

func init() { commands = append(commands, newCheckCommand) }

var checkFormats = []string{"text", "concise", "json", "compact-json", "sarif", "github", "gitlab", "patch"}

type checkFlags struct {
	check.Config
	format, config, confidence, diff, like, stdinName          string
	rule                                                       check.Rule
	writeBaseline, pruneBaseline, statistics, noCache, verbose bool
	fix, unsafeFixes                                           bool
}

func newCheckCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [PATH... | -]",
		Short: "Lint files and folders for GPU hazards",
		Long: `Lint files and folders for GPU hazards. Without a path, the working directory is checked.
Settings are read from the project's ` + check.ConfigName + `, and flags override them.

Exit status:
  0  no findings, even if some files or lines were not checked: the summary counts those
  1  there are findings
  2  an error, or no file could be checked because each was binary, a diff, unparsed or in another language`,
		Example: `  kb check src --exclude third_party
  kb check . --diff origin/main --format github
  kb check . --write-baseline
  kb check src --fix
  kb check - --stdin-filename src/solver.cu < unsaved.cu
  kb check src --pattern 'atomicAdd($P, $V)' --where '$V type double'
  kb check . --like amrex-codes.amrex.pr2890`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 && f.stdinName != "" {
				paths = []string{"-"}
			} else if len(paths) == 0 {
				paths = []string{"."}
			}
			return runCheck(cmd, paths, &f)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.format, "format", "text", "one of "+strings.Join(checkFormats, ", "))
	flags.BoolVar(&f.fix, "fix", false, "apply the safe patches, and report what is left")
	flags.BoolVar(&f.unsafeFixes, "unsafe-fixes", false, "with --fix or --format patch, include the unsafe patches")
	flags.BoolVar(&f.statistics, "statistics", false, "count the findings by hazard")
	flags.StringVar(&f.stdinName, "stdin-filename", "", "check standard input as if it were this file")
	flags.StringVar(&f.config, "config", "", "settings file (default: "+check.ConfigName+" in the project's root)")
	flags.StringSliceVar(&f.Select, "select", nil, "report only these hazards")
	flags.StringSliceVar(&f.Ignore, "ignore", nil, "do not report these hazards")
	flags.StringVar(&f.confidence, "confidence", "", "lowest confidence to report: high, medium (the default) or low")
	flags.StringArrayVar(&f.Exclude, "exclude", nil, "skip paths that match this .gitignore-style pattern")
	flags.StringVar(&f.Baseline, "baseline", "", "hide the findings recorded in this file (default: "+check.BaselineName+", if there is one)")
	flags.BoolVar(&f.writeBaseline, "write-baseline", false, "accept the current findings by writing them to the baseline")
	flags.BoolVar(&f.pruneBaseline, "prune-baseline", false, "remove the baseline's entries whose findings are gone")
	flags.StringVar(&f.diff, "diff", "", "report only the findings introduced since HEAD diverged from this git revision")
	flags.StringArrayVarP(&f.Define, "define", "D", nil, "define a macro: NAME or NAME=VALUE")
	flags.StringArrayVarP(&f.Include, "include", "I", nil, "look for headers and modules in this folder too")
	flags.StringVar(&f.Target, "target", "", "cuda, hip or sycl, with an optional architecture: cuda:sm_80, hip:gfx90a")
	flags.BoolVar(&f.KnownFixes, "known-fixes", false, "also report code that repeats the bug of a stored fix")
	flags.StringVar(&f.like, "like", "", "report only code that repeats the bug of this fix")
	flags.StringVar(&f.rule.Pattern, "pattern", "", "report only the matches of this pattern")
	flags.StringArrayVar(&f.rule.Where, "where", nil, `keep only the matches that pass this filter, such as "device"`)
	flags.StringVar(&f.rule.Lang, "lang", "", "language of standard input, of named files with an unknown extension, and of --pattern")
	flags.BoolVar(&f.noCache, "no-cache", false, "neither read nor write cached results")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show grouped findings in full, unparsed lines and stale baseline entries")
	return cmd
}

func runCheck(cmd *cobra.Command, paths []string, f *checkFlags) error {
	if err := cmp.Or(checkFormat(f.format, checkFormats...), f.checkFixing(paths)); err != nil {
		return err
	}
	options, err := f.options(cmd, paths)
	if err != nil {
		return err
	}
	tradeMemoryForTime()
	if f.format == "patch" {
		return printPatches(cmd, options, f)
	} else if f.fix {
		if err := fixFiles(cmd, options, f.unsafeFixes); err != nil {
			return err
		}
	}
	options.Patches = f.showsPatches()
	report, err := lint(cmd, options, f.like, f.showsFixes())
	if err != nil {
		return err
	}
	if err := printReport(cmd, report, options, f); err != nil {
		return err
	}
	return checkOutcome(report, f)
}

func checkOutcome(report check.Report, f *checkFlags) error {
	switch {
	case len(report.Findings) > 0:
		return errFindings
	case report.Files == 0 && (len(report.Skipped) > 0 || len(report.Unread) > 0 && f.diff == ""):
		return errors.New("no file could be checked")
	}
	return nil
}

func (f *checkFlags) showsFixes() bool {
	return f.format != "concise" && (f.format != "text" || !f.statistics)
}

// lint opens the knowledge base only where it has something to add.
func lint(cmd *cobra.Command, options check.Options, like string, withFixes bool) (report check.Report, err error) {
	run := func() error {
		shown := &progress{w: cmd.ErrOrStderr()}
		defer shown.clear()
		options.Progress = shown.of("checking")
		report, err = check.Run(cmd.Context(), options)
		return err
	}
	if !options.KnownFixes && (run() != nil || !withFixes || !slices.ContainsFunc(report.Findings, needsFixes)) {
		return report, err
	}
	err = withKB(cmd, func(kb *index.KB) error {
		if options.KnownFixes {
			options.Recurrences = recurrencesOf(kb, like)
			if stats, err := kb.Stats(cmd.Context()); err == nil && stats.WithCode == 0 && like == "" {
				cmd.PrintErrln("warning: --known-fixes needs the fixes' real diffs, and none is stored: run `kb sync`")
			} else if stats.Unreviewed > 0 && like == "" && options.Confidence != patterns.Low {
				cmd.PrintErrf("note: recurrences of unreviewed fixes (%d) have low confidence and are hidden: see `kb review`\n",
					stats.Unreviewed)
			}
			if err := run(); err != nil {
				return err
			}
		}
		if err := addClosestFixes(cmd.Context(), kb, report.Findings); err != nil && cmd.Context().Err() == nil {
			newPrinter(cmd.ErrOrStderr()).printf(plain, "warning: the upstream fixes of some findings could not be loaded: %v\n", err)
		}
		return cmd.Context().Err()
	})
	return report, err
}

// options lays the flags over the project's settings.
func (f *checkFlags) options(cmd *cobra.Command, paths []string) (check.Options, error) {
	input, err := readInput(cmd.InOrStdin(), paths, f.stdinName)
	if err != nil {
		return check.Options{}, err
	}
	root := check.FindRoot(input.start)
	config, err := check.LoadProject(root, f.config)
	if err != nil {
		return check.Options{}, err
	}
	here, err := filepath.Abs(".")
	if err != nil {
		return check.Options{}, err
	}
	if config.Languages, err = f.languages(cmd, input); err != nil {
		return check.Options{}, err
	}
	f.Anchor(here)
	for _, names := range [][]string{f.Select, f.Ignore} {
		for i, name := range names {
			names[i] = strings.TrimSpace(name)
		}
	}
	config.Override(f.Config)
	config.Confidence = cmp.Or(patterns.Confidence(f.confidence), config.Confidence)
	if cmd.Flags().Changed("known-fixes") {
		config.KnownFixes = f.KnownFixes
	}
	options := check.Options{Root: root, Paths: input.paths, Files: input.files, Diff: f.diff,
		WriteBaseline: f.writeBaseline, PruneBaseline: f.pruneBaseline}
	switch {
	case cmd.Flags().Changed("pattern"):
		f.rule.ID, f.rule.Confidence = "pattern", patterns.High
		config.Rules, config.Select, config.KnownFixes, options.OnlyOwnRules = []check.Rule{f.rule}, nil, false, true
	case len(f.rule.Where) > 0:
		return options, errors.New("--where needs --pattern")
	case f.like != "":
		config.Rules, config.Select, config.Ignore, config.KnownFixes, options.OnlyOwnRules = nil, nil, nil, true, true
	}
	if config.Baseline == "" && (f.writeBaseline || f.pruneBaseline) {
		config.Baseline = filepath.Join(root, check.BaselineName)
	}
	if !f.noCache {
		options.CacheDir = cacheDir(cmd)
	}
	options.Config = config
	return options, nil
}
