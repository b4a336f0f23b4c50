package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"al.essio.dev/pkg/shellescape"
	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

func init() { register(newGenerateCommand) }

func newGenerateCommand() *cobra.Command {
	var job jobFlags
	var out string
	var formats []string
	cmd := &cobra.Command{
		Use:   "generate --rows N --out DIR",
		Short: "Write a dataset, or resume or extend one",
		Long: `Write exactly N labelled rows to DIR. Run again, the same command resumes from the
finished parts; with a larger N, it extends the dataset.`,
		Example: `  genclass-sim generate --rows 20k --out data
  genclass-sim generate --rows 1.5M --out data --seed 7 --format parquet,jsonl.zst
  genclass-sim generate --rows 10M --out /shared/data --shard 3/16`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			parsed, err := rowfile.ParseFormats(formats)
			if err != nil {
				return usageError{err}
			}
			if out == "" || len(parsed) == 0 {
				return usagef("--out and --format cannot be empty")
			}
			return job.with(cmd, func(order datasets.Order) error {
				order.Formats = parsed
				return generate(cmd, out, order)
			})
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "the dataset's `directory`")
	cmd.Flags().StringSliceVar(&formats, "format", []string{"parquet"}, "one or more `formats`: parquet, jsonl, jsonl.zst")
	job.declare(cmd)
	_ = cmd.MarkFlagRequired("out")
	return cmd
}

func generate(cmd *cobra.Command, dir string, order datasets.Order) error {
	start := time.Now()
	bar := newProgress(cmd.ErrOrStderr(), "rows", 0)
	order.Progress = bar.set
	outcome, err := datasets.Generate(cmd.Context(), dir, order)
	bar.finish()
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("interrupted. The finished parts in %s are kept: run the same command again to go on", dir)
	} else if err != nil {
		return err
	}

	w, elapsed := cmd.OutOrStdout(), time.Since(start)
	if outcome.Made > 0 {
		fmt.Fprintf(w, "Made %s rows in %s (%s a second), from %s branches and %s events.\n",
			comma(outcome.Made), elapsed.Round(10*time.Millisecond), comma(int(float64(outcome.Made)/elapsed.Seconds())),
			humanize.Comma(outcome.Branches), humanize.Comma(outcome.Events))
	}
	if outcome.Kept > 0 {
		fmt.Fprintf(w, "Kept %s rows that were already finished.\n", comma(outcome.Kept))
	}
	if outcome.Manifest != nil {
		summarize(w, dir, outcome.Manifest)
		return nil
	}
	if outcome.Made+outcome.Kept == 0 {
		fmt.Fprintln(w, "This shard has no part, because there are more shards than parts. A smaller --part-rows spreads the work.")
	}
	fmt.Fprintf(w, "When all %d shards are done, run:\n  genclass-sim merge %s\n", order.Shard.Count, shellescape.Quote(dir))
	return nil
}

// summarize says what a dataset holds and what to try next.
func summarize(w io.Writer, dir string, m *datasets.Manifest) {
	var size int64
	for _, file := range m.Files {
		size += file.Bytes
	}
	fmt.Fprintf(w, "%s holds %s rows (train %s, dev %s, test %s) in %s.\nDigest: %s\n\nNext:\n", dir, comma(m.Rows),
		comma(m.SplitRows(rows.Train)), comma(m.SplitRows(rows.Dev)), comma(m.SplitRows(rows.Test)), humanize.Bytes(uint64(size)), m.Digest)
	fmt.Fprintf(w, "  genclass-sim stats %s\n", shellescape.Quote(dir))
	if !m.Unlabeled {
		fmt.Fprintf(w, "  genclass-sim eval --data %s --out report\n", shellescape.Quote(dir))
	}
}

func comma(n int) string { return humanize.Comma(int64(n)) }
