package main

import (
	"errors"
	"fmt"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
)

func init() { register(newMergeCommand) }

func newMergeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "merge DIR",
		Short: "Join the parts that shards wrote into one dataset",
		Long: `Write the manifest, statistics and card of the parts that shards left in DIR. If parts
are missing, name them and the command that makes them.`,
		Example: `  genclass-sim generate --rows 100k --out data --shard 0/2
  genclass-sim generate --rows 100k --out data --shard 1/2
  genclass-sim merge data`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			manifest, err := datasets.Merge(cmd.Context(), args[0])
			if incomplete, ok := errors.AsType[*datasets.IncompleteError](err); ok {
				return fmt.Errorf("%w\nUnless shards are still at work on them, this makes them all and merges:\n  %s\n"+
					"Add --shard %d/%d to make only the first, and likewise for the others", err,
					generateLine(args[0], incomplete.Plan), incomplete.Missing[0], len(incomplete.Plan.Parts(draw.Shard{})))
			} else if err != nil {
				return err
			}
			summarize(cmd.OutOrStdout(), args[0], manifest)
			return nil
		},
	}
}

// generateLine is the command that follows a plan. A plan holds no paths, so the user fills those in.
func generateLine(dir string, plan datasets.Plan) string {
	formats := make([]string, len(plan.Formats))
	for i, format := range plan.Formats {
		formats[i] = string(format)
	}
	line := fmt.Sprintf("genclass-sim generate --rows %d --out %s --seed %d --part-rows %d --format %s",
		plan.Rows, shellescape.Quote(dir), plan.Seed, plan.PartRows, shellescape.Quote(strings.Join(formats, ",")))
	if plan.Unlabeled {
		line += " --unlabeled"
	}
	if !plan.HasDefaultRecipe() {
		line += " --recipe YOUR_RECIPE"
	}
	if plan.Policy != nil {
		line += " --policy YOUR_MODEL"
	}
	return line
}
