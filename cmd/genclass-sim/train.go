package main

import (
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/training/baseline"
)

func init() { register(newTrainCommand) }

func newTrainCommand() *cobra.Command {
	var (
		paths   []string
		out     string
		options eval.TrainOptions
	)
	cmd := &cobra.Command{
		Use:   "train --data DIR --out MODEL",
		Short: "Fit the built-in baseline model",
		Long: `Train fits a small pure-Go model to the labels of the train split. The same rows give the same bytes on any machine.
The model has no temperatures or thresholds yet: calibrate fits those.`,
		Example: `  genclass-sim train --data data --out model
  genclass-sim train --data data --data on-policy --out model2`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if options.Epochs < 1 || options.Epochs > baseline.MaxEpochs {
				return usagef("--epochs must be from 1 to %d", baseline.MaxEpochs)
			}
			var data []*datasets.Dataset
			for _, path := range paths {
				d, err := datasets.Open(path)
				if err != nil {
					return err
				}
				data = append(data, d)
			}
			watcher, finish := watchStages(cmd.ErrOrStderr())
			options.Watcher = watcher
			rows, err := eval.Train(cmd.Context(), data, out, options)
			if finish(); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Trained on %s rows and wrote %s. Next: genclass-sim calibrate.\n", humanize.Comma(int64(rows)), out)
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&paths, "data", nil, "a dataset `directory` or a row file; repeat it to train on several")
	flags.StringVar(&out, "out", "", "a new `directory` for the model")
	flags.IntVar(&options.Epochs, "epochs", baseline.DefaultEpochs, "passes over the rows")
	flags.Uint64Var(&options.Seed, "seed", 0, "draws the first weights and the order of the rows")
	cobra.CheckErr(cmd.MarkFlagRequired("data"))
	cobra.CheckErr(cmd.MarkFlagRequired("out"))
	return cmd
}
