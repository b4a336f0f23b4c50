package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/verify"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
)

func init() { register(newVerifyCommand) }

const (
	usualSample = 50
	// relabelSample resolves a disagreement of one in a hundred.
	relabelSample = 500
	maxSample     = 100_000
	builtInRecipe = "default"
)

type verifyFlags struct {
	sample, futures   count
	tokenizer, recipe string
	unlabeled, asJSON bool
}

func newVerifyCommand() *cobra.Command {
	var f verifyFlags
	cmd := &cobra.Command{
		Use:   "verify PATH",
		Short: "Check a dataset or a row file, or whether a report is still current",
		Long: `For a dataset, verify checks the checksums, the digest, the rules of every row and the hygiene of the splits, and
simulates a sample of rows again from time zero. For a report, it says whether the model, gate and data are still those
that were measured. It exits with 1 if a check fails or the report is stale.`,
		Example: `  genclass-sim verify data
  genclass-sim verify data --futures 64 --sample 2k
  genclass-sim verify data --tokenizer model/tokenizer.json
  genclass-sim verify rows.jsonl --recipe default
  genclass-sim verify report/report.json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			given := cmd.Flags().Changed
			if eval.IsReport(args[0]) {
				if given("sample") || given("futures") || given("tokenizer") || given("recipe") {
					return usagef("%s is a report, and --sample, --futures, --tokenizer and --recipe are for rows", args[0])
				}
				return verifyReport(cmd, args[0], f.asJSON)
			}
			if !given("sample") {
				if f.sample = usualSample; f.futures > 0 {
					f.sample = relabelSample
				}
			}
			switch {
			case f.sample > maxSample:
				return usagef("--sample is at most %d, because the sample is held in memory", maxSample)
			case given("futures") && (f.futures < 1 || f.futures > recipe.MaxFutures):
				return usagef("--futures must be from 1 to %d", recipe.MaxFutures)
			case f.futures > 0 && f.sample == 0:
				return usagef("--futures relabels the sample, so --sample must be at least 1")
			}
			return verifyRows(cmd, args[0], f)
		},
	}
	flags := cmd.Flags()
	flags.Var(&f.sample, "sample", fmt.Sprintf("how many rows to simulate again (default %d, or %d with --futures)", usualSample, relabelSample))
	flags.Var(&f.futures, "futures", "relabel the sample with this many fresh futures, and report agreement")
	flags.StringVar(&f.tokenizer, "tokenizer", "",
		fmt.Sprintf("check that every state packs into %d tokens with this tokenizer.json `file`", verify.MaxStateTokens))
	flags.StringVar(&f.recipe, "recipe", "", "for rows without a manifest: the YAML `file` they were made with, or "+builtInRecipe)
	flags.BoolVar(&f.unlabeled, "unlabeled", false, "with --recipe: the rows were made with --unlabeled")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON instead of text")
	return cmd
}

func verifyRows(cmd *cobra.Command, path string, f verifyFlags) error {
	data, err := datasets.Open(path)
	if err != nil {
		return err
	}
	options := verify.Options{Sample: int(f.sample)}
	if err := f.chooseSimulator(&options, data); err != nil {
		return err
	}
	if f.tokenizer != "" {
		if options.Packer, err = readPacker(f.tokenizer, pack.Limits{}); err != nil {
			return fmt.Errorf("--tokenizer: %w", err)
		}
	}
	bar := newProgress(cmd.ErrOrStderr(), "rows", 0)
	options.Progress = bar.set
	report, err := verify.Run(cmd.Context(), data, options)
	if bar.finish(); err != nil {
		return err
	}
	if f.asJSON {
		err = printIndentedJSON(cmd.OutOrStdout(), report)
	} else {
		err = report.Page(path).WriteText(cmd.OutOrStdout())
	}
	if err == nil && !report.OK {
		return errors.New("a check did not hold")
	}
	return err
}

func (f verifyFlags) chooseSimulator(options *verify.Options, data *datasets.Dataset) (err error) {
	const needRecipe = "without a manifest, pass --recipe FILE, or --recipe " + builtInRecipe + " for the built-in one"
	switch {
	case data.Manifest != nil && f.recipe != "":
		return usagef("%s records its own recipe: leave out --recipe", data.Path)
	case data.Manifest != nil:
		return options.UseOrigin(data.Manifest.Origin, int(f.futures))
	case f.recipe == "" && f.futures > 0:
		return usagef("--futures needs the recipe: %s", needRecipe)
	case f.recipe == "":
		options.WhyNoRemake = needRecipe
		return nil
	}
	r := recipe.Default()
	if f.recipe != builtInRecipe {
		if r, err = recipe.Load(f.recipe); err != nil {
			return err
		}
	}
	return options.UseRecipe(r, f.unlabeled, int(f.futures))
}

func verifyReport(cmd *cobra.Command, path string, asJSON bool) error {
	v, err := eval.Verify(cmd.Context(), path)
	if err != nil {
		return err
	}
	current := len(v.Changes) == 0
	if asJSON {
		err = printIndentedJSON(cmd.OutOrStdout(), map[string]any{
			"current": current, "verdict": v.Verdict, "changes": append([]string{}, v.Changes...), "unchecked": append([]string{}, v.Unchecked...),
		})
	} else {
		err = verificationPage(path, v).WriteText(cmd.OutOrStdout())
	}
	if err == nil && !current {
		return errors.New("the report is stale: run eval again")
	}
	return err
}

func verificationPage(path string, v *eval.Verification) page.Page {
	title, findings := path+" is current", page.Table{}
	for _, change := range v.Changes {
		title = path + " is stale"
		findings.Add("changed", change)
	}
	for _, unchecked := range v.Unchecked {
		findings.Add("not checked", unchecked)
	}
	for _, part := range []struct {
		name string
		eval.Finding
	}{{"safety", v.Verdict.Safety}, {"usefulness", v.Verdict.Usefulness}, {"calibration", v.Verdict.Calibration}} {
		findings.Add(part.name, part.Headline)
	}
	return page.Page{Title: title, Sections: []page.Section{{Blocks: []page.Block{findings}}}}
}
