package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/recipe"
)

func init() { register(newRecipeCommand) }

func newRecipeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "recipe",
		Short: "Print the default recipe, with a comment on each key",
		Example: `  genclass-sim recipe > mine.yaml
  genclass-sim generate --recipe mine.yaml --rows 20k --out data`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), recipe.DefaultYAML)
			return err
		},
	}
}

// recipeAt is the recipe that a --recipe flag names, or else the default one.
func recipeAt(path string) (*recipe.Recipe, error) {
	if path == "" {
		return recipe.Default(), nil
	}
	return recipe.Load(path)
}
