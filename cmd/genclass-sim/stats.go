package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/stats"
	"github.com/genclass-dev/genclass-sim/datasets/stats/lookalike"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/rows"
)

func init() { register(newStatsCommand) }

// pageMaker is a result that can be shown as text or HTML, as well as JSON.
type pageMaker interface {
	Page(source string) page.Page
}

func newStatsCommand() *cobra.Command {
	var (
		html, split        string
		asJSON, lookAlikes bool
	)
	cmd := &cobra.Command{
		Use:   "stats PATH",
		Short: "Show the label distributions, costs, harm and coverage of a dataset or a row file",
		Example: `  genclass-sim stats data --html stats.html
  genclass-sim stats data --split dev --json
  genclass-sim stats data --look-alikes`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			source, summarize := args[0], summarizeRows
			var splits []rows.Split
			if lookAlikes {
				splits, summarize = []rows.Split{rows.Train, rows.Dev}, findLookAlikes
			}
			if split != "" {
				only, err := rows.ParseSplit(split)
				if err != nil {
					return usagef("--split: %w", err)
				}
				if lookAlikes && only == rows.Test {
					return usagef("--look-alikes is for tuning, so it reads only train and dev")
				}
				splits, source = []rows.Split{only}, source+", "+string(only)+" only"
			}
			data, err := datasets.Open(args[0])
			if err != nil {
				return err
			}
			result, err := summarize(cmd, data, splits)
			if err != nil {
				return err
			}
			if html != "" {
				if err := result.Page(source).Save(html); err != nil {
					return err
				}
				defer fmt.Fprintln(cmd.ErrOrStderr(), "Wrote", html)
			}
			if asJSON {
				return printIndentedJSON(cmd.OutOrStdout(), result)
			}
			return result.Page(source).WriteText(cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringVar(&html, "html", "", "also write a self-contained page with charts to this `file`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of text")
	cmd.Flags().StringVar(&split, "split", "", "count only this `split`: train, dev or test")
	cmd.Flags().BoolVar(&lookAlikes, "look-alikes", false, "rank the clear rows that read like rows where passive is best")
	return cmd
}

func summarizeRows(cmd *cobra.Command, data *datasets.Dataset, splits []rows.Split) (pageMaker, error) {
	counts := stats.New()
	if err := visitRows(cmd, data, splits, counts.Add); err != nil {
		return nil, err
	}
	summary := counts.Summary(nil)
	if data.Manifest == nil || splits != nil {
		return summary, nil
	}
	// What the simulator counted is in no row, so it comes from the statistics that generate left.
	path := filepath.Join(data.Path, "stats.json")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return summary, nil
	} else if err != nil {
		return nil, err
	}
	stored, err := stats.ParseSummary(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w: delete it, or run `genclass-sim merge %s` to write it again", path, err, data.Path)
	}
	summary.Simulation = stored.Simulation
	return summary, nil
}

func findLookAlikes(cmd *cobra.Command, data *datasets.Dataset, splits []rows.Split) (pageMaker, error) {
	finder := lookalike.New()
	if err := visitRows(cmd, data, splits, finder.Add); err != nil {
		return nil, err
	}
	return finder.Report(cmd.Context())
}

// visitRows shows progress while it reads. To find no row is an error.
func visitRows(cmd *cobra.Command, data *datasets.Dataset, splits []rows.Split, visit func(*rows.Row)) error {
	bar := newProgress(cmd.ErrOrStderr(), "rows", data.Count(splits...))
	defer bar.finish()
	for row, err := range data.Rows(cmd.Context(), splits...) {
		if err != nil {
			return err
		}
		visit(&row)
		bar.add(1)
	}
	switch {
	case bar.done.Load() > 0:
		return nil
	case splits != nil:
		return fmt.Errorf("%s holds no rows in %v", data.Path, splits)
	}
	return fmt.Errorf("%s holds no rows", data.Path)
}

func printIndentedJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
