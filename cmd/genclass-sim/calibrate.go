package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval"
)

func init() { register(newCalibrateCommand) }

func newCalibrateCommand() *cobra.Command {
	var (
		name, path, out, kind string
		open                  eval.OpenOptions
	)
	cmd := &cobra.Command{
		Use:   "calibrate --model MODEL --data DIR --out MODEL2",
		Short: "Fit a model's temperatures and gate thresholds on dev",
		Long: `Calibrate fits temperatures, and the lowest thresholds that keep the limits of the cautious, balanced and eager
profiles, on the dev split alone. It writes a copy of the model with them. For a hosted model or a file of answers it
writes only the fit, which eval takes as --calibration.`,
		Example: "  genclass-sim calibrate --model model --data data --out calibrated",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var options eval.CalibrateOptions
			if kind != "" {
				if err := options.Kind.UnmarshalText([]byte(strings.ToLower(kind))); err != nil {
					return usagef("--gate: %w", err)
				}
			}
			data, err := datasets.Open(path)
			if err != nil {
				return err
			}
			model, err := eval.Open(name, open)
			if err != nil {
				return err
			}
			defer closeModel(model, cmd.ErrOrStderr())
			watcher, finish := watchStages(cmd.ErrOrStderr())
			options.Watcher = watcher
			fit, err := eval.Calibrate(cmd.Context(), model, data, out, options)
			if finish(); err != nil {
				return err
			}
			if err := fit.WriteText(cmd.OutOrStdout()); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "\nWrote %s.\n", out)
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&name, "model", "", modelHelp)
	flags.StringVar(&path, "data", "", "a dataset `directory` or a row file")
	flags.StringVar(&out, "out", "", "a new `directory` for the calibrated model")
	flags.StringVar(&kind, "gate", "", "the `kind` of gate, mass or gain (default the one that suits the model's labels)")
	addModelFlags(cmd, &open)
	for _, flag := range []string{"model", "data", "out"} {
		cobra.CheckErr(cmd.MarkFlagRequired(flag))
	}
	return cmd
}
