package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func init() { register(newEvalCommand) }

type evalFlags struct {
	model, data, out, compare string
	split, profile, mode      string
	maxFIR                    float64
	open                      eval.OpenOptions
	options                   eval.Options
	// modes are those that --max-fir applies to, or none for both.
	modes []vocab.Mode
}

func newEvalCommand() *cobra.Command {
	var f evalFlags
	cmd := &cobra.Command{
		Use:   "eval --data DIR [--model MODEL] --out DIR2",
		Short: "Find out whether a model helps, and whether it leaves correct apps alone",
		Long: `Eval puts a model's answers through the runtime's gate, and writes report.json and report.html with a verdict on its
safety, usefulness and calibration. Without --model it first trains the baseline on the train split and calibrates it
on dev, and keeps that model beside the report.`,
		Example: `  genclass-sim eval --data data --out report
  genclass-sim eval --data data --model calibrated --closed-loop 1k --max-fir 0.01 --out report`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.parse(cmd); err != nil {
				return err
			}
			report, err := f.evaluate(cmd)
			if err != nil {
				return err
			}
			if err := report.Write(f.out); err != nil {
				return err
			}
			if err := report.WriteText(cmd.OutOrStdout()); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "\nWrote %s and %s for the model %s.\n", filepath.Join(f.out, eval.PageName), eval.ReportName, report.Model)
			if cmd.Flags().Changed("max-fir") {
				return report.CheckFIR(f.maxFIR, f.modes...)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.data, "data", "", "a dataset `directory` or a row file")
	flags.StringVar(&f.model, "model", "", modelHelp+" (default: train the baseline)")
	flags.StringVar(&f.out, "out", "", "the `directory` for the report; an earlier report there is replaced")
	flags.StringVar(&f.split, "split", string(rows.Test), "the split to evaluate")
	flags.StringVar(&f.profile, "profile", string(gate.Balanced), "the gate and the limits: cautious, balanced or eager")
	flags.Var((*count)(&f.options.Sessions), "closed-loop", "also play this many held-out sessions under off, observe, guard and heal")
	flags.IntVar(&f.options.LatencyMs, "latency-ms", 50, "virtual time that each closed-loop decision takes")
	flags.Float64Var(&f.maxFIR, "max-fir", 0, "exit 1 unless the upper bound of the false-intervention rate is at most this `fraction`")
	flags.StringVar(&f.mode, "mode", "", "apply --max-fir only to guard or to heal (default both)")
	flags.StringVar(&f.compare, "compare", "", "an earlier `report` on the same rows, to set beside this one")
	flags.StringVar(&f.open.Calibration, "calibration", "", "take the temperatures and the gate from this `directory`, which calibrate wrote")
	addModelFlags(cmd, &f.open)
	cobra.CheckErr(cmd.MarkFlagRequired("data"))
	cobra.CheckErr(cmd.MarkFlagRequired("out"))
	return cmd
}

func (f *evalFlags) parse(cmd *cobra.Command) (err error) {
	if f.options.Split, err = rows.ParseSplit(f.split); err != nil {
		return usagef("--split: %w", err)
	}
	if f.options.Profile, err = gate.ParseProfile(f.profile); err != nil {
		return usagef("--profile: %w", err)
	}
	switch mode := vocab.Mode(strings.ToLower(f.mode)); mode {
	case "":
	case vocab.Guard, vocab.Heal:
		f.modes = []vocab.Mode{mode}
	default:
		return usagef("--mode must be guard or heal, not %q", f.mode)
	}
	switch {
	case !(0 <= f.maxFIR && f.maxFIR <= 1): // Written so that NaN fails too.
		return usagef("--max-fir is a fraction from 0 to 1: 0.005 means 0.5%%")
	case f.options.Sessions > eval.MaxSessions:
		return usagef("--closed-loop takes at most %d sessions", eval.MaxSessions)
	case f.options.LatencyMs < 0:
		return usagef("--latency-ms cannot be negative")
	case f.model == "" && cmd.Flags().Changed("model"):
		return usagef("--model is empty: name a model, or leave the flag out to train the baseline")
	case f.model == "" && f.open.Calibration != "":
		return usagef("--calibration needs the --model that it was fitted for")
	case sameFile(f.compare, f.out) || sameFile(f.compare, filepath.Join(f.out, eval.ReportName)):
		return usagef("--out would replace the report that --compare names: choose another directory")
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// evaluate checks all that can be checked before it starts the long work.
func (f *evalFlags) evaluate(cmd *cobra.Command) (*eval.Report, error) {
	data, err := datasets.Open(f.data)
	if err != nil {
		return nil, err
	}
	if err := eval.CheckReportDir(f.out); err != nil {
		return nil, err
	}
	if f.compare != "" {
		if f.options.Compare, err = eval.ReadReport(f.compare); err != nil {
			return nil, fmt.Errorf("--compare: %w", err)
		}
	}
	watcher, finish := watchStages(cmd.ErrOrStderr())
	f.options.Watcher = watcher
	var model *eval.Model
	if f.model == "" {
		model, err = eval.Baseline(cmd.Context(), data, f.out, watcher)
	} else {
		model, err = eval.Open(f.model, f.open)
	}
	if err != nil {
		finish()
		return nil, err
	}
	defer closeModel(model, cmd.ErrOrStderr())
	defer finish()
	return eval.Evaluate(cmd.Context(), model, data, f.options)
}
