package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// explainMisuse makes a command's errors about its flags and the number of its arguments say how it is used.
func explainMisuse(cmd *cobra.Command) {
	takesArguments := cmd.Use != cmd.Name()
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		hint := fmt.Sprintf("`%s --help` lists the flags", cmd.CommandPath())
		if takesArguments && strings.HasPrefix(err.Error(), "unknown ") {
			hint += fmt.Sprintf("; an argument that starts with a minus sign goes after --, as in `%s -- -word`", cmd.CommandPath())
		}
		return fmt.Errorf("%w\n%s", err, hint)
	})
	count := cmd.Args
	if count == nil {
		return
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		// Only cobra's own words are replaced. It takes an argument for a subcommand where none is allowed.
		if err := count(cmd, args); err == nil || takesArguments && !strings.Contains(err.Error(), "arg(s)") {
			return err
		}
		fault := "an argument is missing"
		if len(args) > 0 { // no command needs more than one
			fault = fmt.Sprintf("unexpected argument %q", args[len(args)-1])
		}
		return fmt.Errorf("%s\nusage: %s", fault, cmd.UseLine())
	}
}
