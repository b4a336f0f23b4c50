package main

import (
	"bufio"
	"io"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/training/batches"
)

func init() { register(newStreamCommand) }

var streamFormats = map[string]func(io.Writer, iter.Seq2[rowfile.Encoded, error]) error{
	"jsonl": writeLines,
	"arrow": batches.WriteRows,
}

func newStreamCommand() *cobra.Command {
	var job jobFlags
	var format string
	cmd := &cobra.Command{
		Use:   "stream --rows N",
		Short: "Write rows to standard output",
		Long: `Write the rows that generate would make to standard output, all splits together, as JSON
Lines or an Arrow IPC stream. It stops quietly when its reader does.`,
		Example: `  genclass-sim stream --rows 1k | jq .labels
  genclass-sim stream --rows 1M --format arrow > rows.arrows`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			write := streamFormats[strings.ToLower(format)]
			if write == nil {
				return usagef("unknown format %q: use jsonl or arrow", format)
			}
			if strings.EqualFold(format, "arrow") && isTerminal(cmd.OutOrStdout()) {
				return errBinaryToTerminal
			}
			return job.with(cmd, func(order datasets.Order) error {
				bar := streamProgress(cmd, order.Job)
				defer bar.finish()
				return toPipe(cmd.Context(), cmd.OutOrStdout(), func(w io.Writer) error {
					return write(w, func(yield func(rowfile.Encoded, error) bool) {
						for row, err := range draw.Each(cmd.Context(), order.Job, rowfile.Encode) {
							if bar.add(1); !yield(row, err) {
								return
							}
						}
					})
				})
			})
		},
	}
	cmd.Flags().StringVar(&format, "format", "jsonl", "the `format`: jsonl or arrow")
	job.declare(cmd)
	return cmd
}

// streamProgress shows only when the rows go to a file: a pipe's reader may be using the terminal, and sets the pace.
func streamProgress(cmd *cobra.Command, job draw.Job) *progress {
	w, total := io.Discard, 0
	if isRegularFile(cmd.OutOrStdout()) {
		w = cmd.ErrOrStderr()
	}
	for _, part := range job.Parts(job.Shard) {
		total += part.Rows
	}
	return newProgress(w, "rows", total)
}

// writeLines ends on a whole line even if the rows fail.
func writeLines(w io.Writer, source iter.Seq2[rowfile.Encoded, error]) error {
	buffered := bufio.NewWriterSize(w, pipeBufferBytes)
	for row, err := range source {
		if err != nil {
			_ = buffered.Flush()
			return err
		}
		if _, err := buffered.Write(append(row.JSON, '\n')); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
