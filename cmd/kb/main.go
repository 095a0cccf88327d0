// Kb finds known GPU hazards in code, explains them, and lists the upstream fixes.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	err := newRoot().ExecuteContext(ctx)
	stop()
	switch {
	case errors.Is(err, errFindings):
		os.Exit(exitFindings)
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "kb: interrupted")
		os.Exit(exitError)
	case err != nil:
		fmt.Fprintln(os.Stderr, "kb:", printable(err.Error()))
		os.Exit(exitError)
	}
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "kb",
		Short: "Find known GPU hazards in code, with their explanations and upstream fixes",
		Example: `  kb serve                       paste kernels in a browser
  kb match kernel.cu             hazards of one snippet
  kb check src                   lint a project
  kb search "hang in reduction"  search the known fixes`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().String("data", "", "data directory (default: $KB_DATA, else the user's data directory)")
	for _, newCommand := range commands {
		cmd := newCommand()
		addCompletions(cmd)
		root.AddCommand(cmd)
	}
	return root
}
