package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
	"github.com/genclass-dev/genclass-sim/serialize/tokenizer"
	"github.com/genclass-dev/genclass-sim/training/batches"
)

func init() { register(newPackCommand) }

func newPackCommand() *cobra.Command {
	var (
		data, tokenizerPath string
		splitNames          []string
		text                bool
		limit               count
		maxLen              count = pack.DefaultMaxLen
		maxTotal            count = pack.DefaultMaxTotal
	)
	cmd := &cobra.Command{
		Use:   "pack --data DIR (--tokenizer FILE | --text)",
		Short: "Write rows as a model reads them, as an Arrow IPC stream",
		Long: `Pack writes each row's token tensors and targets to standard output, laid out exactly as eval gives them to a
model. With --text it writes the rendered text instead, to train a tokenizer on. A row over a limit is an error:
nothing is truncated.`,
		Example: `  genclass-sim pack --data data --split train --text > text.arrow
  genclass-sim pack --data data --split train --tokenizer model/tokenizer.json > train.arrow`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var splits []rows.Split
			for _, name := range splitNames {
				split, err := rows.ParseSplit(name)
				if err != nil {
					return usagef("--split: %w", err)
				}
				splits = append(splits, split)
			}
			out := cmd.OutOrStdout()
			if isTerminal(out) {
				return errBinaryToTerminal
			}
			dataset, err := datasets.Open(data)
			if err != nil {
				return err
			}
			progress := newProgress(cmd.ErrOrStderr(), "rows", 0)
			defer progress.finish()
			source := func(yield func(rows.Row, error) bool) {
				taken := count(0)
				for row, err := range dataset.Rows(cmd.Context(), splits...) {
					progress.add(1)
					if taken++; !yield(row, err) || taken == limit {
						return
					}
				}
			}
			if text {
				return toPipe(cmd.Context(), out, func(w io.Writer) error { return batches.WriteText(w, source) })
			}
			packer, err := readPacker(tokenizerPath, pack.Limits{MaxLen: int(maxLen), MaxTotal: int(maxTotal)})
			if err != nil {
				return fmt.Errorf("--tokenizer: %w", err)
			}
			return toPipe(cmd.Context(), out, func(w io.Writer) error { return batches.WritePacked(w, source, packer) })
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&data, "data", "", "a dataset `directory` or a row file")
	flags.StringVar(&tokenizerPath, "tokenizer", "", "the tokenizer.json `file` of a byte-level BPE")
	flags.BoolVar(&text, "text", false, "write the rendered text instead of tensors")
	flags.StringSliceVar(&splitNames, "split", nil, "only these `splits` (default all)")
	flags.Var(&limit, "rows", "stop after this many rows (default all)")
	flags.Var(&maxLen, "max-len", "most positions: the state, one header and its longest item")
	flags.Var(&maxTotal, "max-total", "most tokens in a row")
	cobra.CheckErr(cmd.MarkFlagRequired("data"))
	cmd.MarkFlagsOneRequired("tokenizer", "text")
	return cmd
}

func readPacker(path string, limits pack.Limits) (*pack.Packer, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	t, err := tokenizer.Parse(data)
	if err != nil {
		return nil, err
	}
	return pack.New(t, limits)
}
