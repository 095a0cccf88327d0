// Accuracy measures a build of kb on the real fixes that its records point at, or on source trees, and compares it with
// another build. docs/figures.md defines the figures.
//
//	go run ./cmd/accuracy -clones DIR [flags] rules|detect|patches|fixes|symptom|recur|mine
//	go run ./cmd/accuracy [flags] trees DIR...
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"

	"kb/patterns"
)

const usage = "usage: accuracy [flags] trees DIR..., or " +
	"accuracy -clones DIR [flags] rules|detect|patches|fixes|symptom|recur|mine"

// options is what the command line asks for.
type options struct {
	mode, clones, cache string
	sets, trees         []string
	only, hazard        string
	binary, base, save  string
	verbose, reveal     bool
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, parseFlags(), os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(2)
	}
}

func parseFlags() options {
	var o options
	flag.StringVar(&o.clones, "clones", "", "folder of git clones, named owner/name or owner+name")
	flag.StringVar(&o.cache, "cache", defaultCache(), "folder that keeps the cases' files; empty for none")
	sets := flag.String("set", "benchmark", "the records' sites to use, with commas: founding, benchmark, mined, "+
		"new-hazards, new-languages, round-1 to round-5")
	flag.StringVar(&o.only, "only", "", "keep cases whose repository, hazard or model holds this text")
	flag.StringVar(&o.hazard, "hazard", "", "keep this hazard's cases, and its findings in all fixed code or trees")
	flag.StringVar(&o.binary, "kb", "",
		"the kb binary to measure (default: the source that this command is built from)")
	flag.StringVar(&o.base, "base", "", "compare with this kb binary, or with this .json file written by -save")
	flag.StringVar(&o.save, "save", "", "write the outcome to this .json file")
	flag.BoolVar(&o.verbose, "v", false, "list each miss, and findings of low confidence")
	flag.BoolVar(&o.reveal, "reveal", false, "show single cases of the mined set, after which it is no longer held out")
	flag.Parse()
	o.mode, o.sets = flag.Arg(0), strings.Split(*sets, ",")
	if flag.NArg() > 1 {
		o.trees = flag.Args()[1:]
	}
	return o
}

func (o options) validate() error {
	switch {
	case modes[o.mode] == nil, (o.mode == "trees") != (len(o.trees) > 0):
		return errors.New(usage)
	case o.mode == "fixes" && o.binary+o.base != "":
		return errors.New("fixes measures only the source that this command is built from")
	case o.hazard != "" && !slices.Contains(patterns.Slugs(), o.hazard):
		return fmt.Errorf("unknown hazard %q", o.hazard)
	case slices.ContainsFunc(o.sets, o.isHeldOut) && o.hazard+o.only != "":
		return errors.New("the mined set is held out, and totals for a part of it would give its misses away")
	}
	return nil
}

// isHeldOut reports whether only totals may be shown and saved: a miss that was read gets tuned on.
func (o options) isHeldOut(set string) bool { return set == "mined" && !o.reveal }

func run(ctx context.Context, o options, out io.Writer) error {
	if err := o.validate(); err != nil {
		return err
	}
	var base outcome
	var err error
	if strings.HasSuffix(o.base, ".json") {
		base, err = readOutcome(o.base)
	} else if o.base != "" {
		base, err = measure(ctx, o, o.base)
	}
	if err != nil {
		return err
	}
	now, err := measure(ctx, o, o.binary)
	if err != nil {
		return err
	}
	if o.save != "" {
		if err := now.write(o.save); err != nil {
			return err
		}
	}
	if o.base == "" {
		_, err = io.WriteString(out, now.report(o.verbose))
	} else {
		_, err = io.WriteString(out, compare(base, now, o.verbose))
	}
	return err
}
