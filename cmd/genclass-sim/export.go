package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/rows"
)

func init() { register(newExportCommand) }

func newExportCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:     "export DIR --out DIR2",
		Short:   "Write a dataset as train.jsonl, dev.jsonl and test.jsonl",
		Long:    "Write the rows of a dataset or row file as the three files that the GenClass trainer reads.",
		Example: "  genclass-sim export data --out jsonl",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" {
				return usagef("--out cannot be empty")
			}
			data, err := datasets.Open(args[0])
			if err != nil {
				return err
			}
			bar := newProgress(cmd.ErrOrStderr(), "rows", data.Count())
			counts, err := data.Export(cmd.Context(), out, func() { bar.add(1) })
			bar.finish()
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s holds train.jsonl (%s rows), dev.jsonl (%s) and test.jsonl (%s).\n",
				out, comma(counts[rows.Train]), comma(counts[rows.Dev]), comma(counts[rows.Test]))
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the `directory` to write to")
	_ = cmd.MarkFlagRequired("out")
	return cmd
}
