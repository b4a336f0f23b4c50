package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/counterfactual/story"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/rows"
)

func init() { register(newReplayCommand) }

func newReplayCommand() *cobra.Command {
	var path, recipePath string
	var told storyFlags
	cmd := &cobra.Command{
		Use:   "replay ID --data DIR",
		Short: "Simulate one row again and show why it has its label",
		Long: `Show the app behind a row with its defects, the timeline up to the decision, what the model sees, and what each
action leads to and costs. It fails if the stored row is not what the simulation gives.`,
		Example: `  genclass-sim replay sim-134220356-d5 --data data
  genclass-sim replay sim-134220356-d5 --data data --html why.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := datasets.Open(path)
			if err != nil {
				return err
			}
			generator, err := generatorBehind(data, recipePath)
			if err != nil {
				return err
			}
			stored, err := data.Find(strings.ToLower(strings.TrimSpace(args[0])))
			if err != nil {
				return err
			}
			explanation, err := generator.Explain(cmd.Context(), stored, told.future)
			if err != nil {
				return err
			}
			var mismatch error
			options := told.options()
			if !bytes.Equal(rows.AppendJSON(nil, &stored), rows.AppendJSON(nil, &explanation.Row)) {
				mismatch = fmt.Errorf("the stored row %s is not what its simulation gives: it was edited, or made by another recipe or build", stored.ID)
				options.Caveat = "What follows is the simulation: " + mismatch.Error() + "."
			}
			if err := told.show(cmd, story.OfRow(explanation, options)); err != nil {
				return err
			}
			return mismatch
		},
	}
	cmd.Flags().StringVar(&path, "data", "", "the dataset `directory` or row file that holds the row")
	cmd.Flags().StringVar(&recipePath, "recipe", "", "the recipe `file` that a row file was made with; a dataset holds its own")
	_ = cmd.MarkFlagRequired("data")
	told.addTo(cmd)
	return cmd
}

func generatorBehind(data *datasets.Dataset, recipePath string) (*counterfactual.Generator, error) {
	switch {
	case data.Manifest == nil:
		return generatorOf(recipePath)
	case recipePath != "":
		return nil, usagef("%s holds its own recipe: leave out --recipe", data.Path)
	}
	return data.Manifest.Generator()
}

func generatorOf(recipePath string) (*counterfactual.Generator, error) {
	r, err := recipeAt(recipePath)
	if err != nil {
		return nil, err
	}
	return counterfactual.New(r, counterfactual.Options{})
}

// storyFlags are what replay and run share.
type storyFlags struct {
	html   string
	future int
	all    bool
}

func (f *storyFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.html, "html", "", "write a self-contained page to this `file` instead of printing")
	cmd.Flags().IntVar(&f.future, "future", 0, "show the branches of future `N`, from 1 (default: the one most like the mean)")
	cmd.Flags().BoolVar(&f.all, "all", false, "show every feature and every event")
}

func (f *storyFlags) options() story.Options { return story.Options{HTML: f.html != "", All: f.all} }

func (f *storyFlags) show(cmd *cobra.Command, p page.Page) error {
	if f.html == "" {
		return p.WriteText(cmd.OutOrStdout())
	}
	if err := p.Save(f.html); err != nil {
		return err
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\nOpen %s in a browser.\n", page.Printable(p.Title), f.html)
	return err
}
