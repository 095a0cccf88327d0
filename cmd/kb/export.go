package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"kb/corpus"
)

func init() { commands = append(commands, newExportCommand) }

func newExportCommand() *cobra.Command {
	var repo string
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Write all fixes, with their diffs and labels, as JSON Lines",
		Example: "  kb export > fixes.jsonl\n  kb export --repo kokkos/kokkos | kb ingest --data /other/kb -",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := corpus.CheckRepo(repo); repo != "" && err != nil {
				return err
			}
			kb, err := openKB(cmd)
			if err != nil {
				return err
			}
			defer kb.Close()
			out := bufio.NewWriter(cmd.OutOrStdout())
			encoder := json.NewEncoder(out)
			encoder.SetEscapeHTML(false)
			fixes := 0
			for fix, err := range kb.Fixes(cmd.Context(), repo) {
				if fixes++; err == nil {
					err = encoder.Encode(fix)
				}
				if err != nil {
					_ = out.Flush() // the output then ends with a whole line
					return fmt.Errorf("the export is incomplete: %w", err)
				}
			}
			removals, err := kb.Removals(cmd.Context(), repo)
			for i := 0; err == nil && i < len(removals); i++ {
				err = encoder.Encode(removals[i])
			}
			if err = cmp.Or(err, out.Flush()); err != nil {
				return fmt.Errorf("the export is incomplete: %w", err)
			}
			if fixes+len(removals) == 0 && repo != "" {
				cmd.PrintErrf("warning: no fix of the repository %s is stored\n", repo)
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&repo, "repo", "", "only the fixes of `OWNER/NAME`")
	return cmd
}
