package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"kb/corpus"
)

func init() { commands = append(commands, newSyncCommand) }

func newSyncCommand() *cobra.Command {
	var in corpus.Ingester
	var clones string
	cmd := &cobra.Command{
		Use:   "sync",
		Short: "Get the real diffs of the shipped records",
		Long: `The shipped records hold no upstream code. Sync puts each one's real diff beside it, from local clones or by a
shallow git fetch of just those commits, which needs no token. A later run gets what is still missing.`,
		Example: "  kb sync\n  kb sync --repo kokkos/kokkos\n  kb sync --clones ~/src",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkIngestFlags(&in, ""); err != nil {
				return err
			}
			if info, err := os.Stat(clones); clones != "" && (err != nil || !info.IsDir()) {
				return fmt.Errorf("--clones %s: there is no such directory", clones)
			}
			return runIngester(cmd, &in, func(t *tally) error {
				var records []corpus.Fix
				for fix, err := range t.Fixes(cmd.Context(), in.Repo) {
					if err != nil {
						return err
					}
					if len(fix.Sites) > 0 {
						records = append(records, fix)
					}
				}
				if len(records) == 0 && in.Repo != "" {
					return fmt.Errorf("no shipped record is of %s", in.Repo)
				}
				return in.Sync(cmd.Context(), records, clones)
			})
		},
	}
	cmd.Flags().StringVar(&clones, "clones", "", "read the clones in `DIR`, named owner/name, owner+name or name, and fetch nothing")
	cmd.Flags().StringVar(&in.Repo, "repo", "", "only the records of `OWNER/NAME`")
	cmd.Flags().StringVar(&in.GitHubURL, "github-url", "", "fetch from this mirror of github.com")
	return cmd
}
