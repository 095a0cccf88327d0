// Kb finds known GPU hazards in code, explains them, and lists the upstream fixes.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// The exit codes.
const (
	exitFindings = 1
	exitError    = 2
)

// errFindings ends a command with exitFindings and no message.
var errFindings = errors.New("findings")

// commands is filled by each command's file.
var commands []func() *cobra.Command

func main() {
	ctx, root := untilInterrupted(), newRoot()
	root.SetIn(interruptible{ctx, os.Stdin})
	switch err := root.ExecuteContext(ctx); {
	case errors.Is(err, errFindings):
		os.Exit(exitFindings)
	case err != nil && ctx.Err() != nil: // SQLite and git have words of their own for it
		fmt.Fprintln(os.Stderr, "kb: interrupted")
		os.Exit(exitError)
	case err != nil:
		printError(newPrinter(os.Stderr), err)
		os.Exit(exitError)
	}
}

// printError marks every line as kb's, since a file's name may hold a line break.
func printError(p *printer, err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		if strings.TrimSpace(line) != "" {
			p.printf(plain, "kb: %s\n", line)
		}
	}
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "kb",
		Short: "Find known GPU hazards in code, with their explanations and upstream fixes",
		Long: `kb finds known classes of GPU bugs ("hazards") in source code, without compiling it. It explains each finding,
and links to the commits and pull requests ("fixes") in which other projects fixed the same bug.`,
		Example: `  kb serve                       check kernels in a browser
  kb match kernel.cu             check one file or snippet
  kb check src                   lint a project
  kb search "hang in reduction"  search the known fixes`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().String("data", "", "data directory (default: $KB_DATA, or kb in your user data directory)")
	for _, newCommand := range commands {
		cmd := newCommand()
		addCompletions(cmd)
		explainMisuse(cmd)
		root.AddCommand(cmd)
	}
	return root
}
