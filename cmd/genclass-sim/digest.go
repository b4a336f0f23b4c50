package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
)

func init() { register(newDigestCommand) }

func newDigestCommand() *cobra.Command {
	var job jobFlags
	var pinned draw.Digest
	cmd := &cobra.Command{
		Use:   "digest --rows N",
		Short: "Print the digest of a dataset without writing it, or compare it with a pinned one",
		Long: `Simulate the rows that generate would make and print their digest. With --expect, exit 1
if it is another, so that CI notices when an upgrade or a recipe changes the data.`,
		Example: `  genclass-sim digest --rows 1k --recipe recipe.yaml > rows.digest
  genclass-sim digest --rows 1k --recipe recipe.yaml --expect "$(cat rows.digest)"`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return job.with(cmd, func(order datasets.Order) error {
				digest, err := order.Digest(cmd.Context())
				if err != nil {
					return err
				}
				if _, err := fmt.Fprintln(cmd.OutOrStdout(), digest); err != nil {
					return err
				}
				if cmd.Flags().Changed("expect") && digest != pinned {
					return fmt.Errorf("the rows have changed: the digest is not %s. If you changed the recipe or the flags, "+
						"or pinned it before generator version %d, pin the new one", pinned, order.Origin.GeneratorVersion)
				}
				return nil
			})
		},
	}
	cmd.Flags().Func("expect", "the pinned `digest`", func(text string) error { return pinned.UnmarshalText(bytes.TrimSpace([]byte(text))) })
	job.declare(cmd)
	return cmd
}
