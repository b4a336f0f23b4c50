package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/counterfactual/story"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/programs/scenariofile"
	"github.com/genclass-dev/genclass-sim/rows"
)

func init() { register(newRunCommand) }

type runFlags struct {
	storyFlags
	scenario scenariofile.Options
	recipe   string
	json     bool
	decision int
}

func newRunCommand() *cobra.Command {
	var f runFlags
	cmd := &cobra.Command{
		Use:   "run FILE",
		Short: "Play a scenario file and label each of its decisions",
		Long: `Play a scenario written in YAML, and show its timeline, each decision with its diagnosis, costs and label, and the
end state beside the intended one. docs/scenarios.md describes the format, and the features command the parts.`,
		Example: `  genclass-sim run examples/scenarios/b01-stale-typeahead.yaml
  genclass-sim run examples/scenarios/b01-stale-typeahead.yaml --set typeahead.latest=abort
  genclass-sim run examples/scenarios/b01-stale-typeahead.yaml --html story.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	cmd.Flags().StringArrayVar(&f.scenario.Set, "set", nil, "override an option, as `feature.option=value`; may be repeated")
	cmd.Flags().StringVar(&f.recipe, "recipe", "", "take futures, cost weights and the label rule from this `file`")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one row for each decision, as JSON Lines")
	cmd.Flags().IntVar(&f.decision, "decision", 0, "explain decision `N` alone, as replay does")
	f.addTo(cmd)
	return cmd
}

func (f *runFlags) run(cmd *cobra.Command, path string) error {
	one := cmd.Flags().Changed("decision")
	if f.future != 0 && !one {
		return usagef("--future needs --decision, since each decision has futures of its own")
	}
	generator, err := generatorOf(f.recipe)
	if err != nil {
		return err
	}
	scenario, err := scenariofile.Load(path, f.scenario)
	if err != nil {
		return err
	}
	played, err := generator.Play(cmd.Context(), scenario)
	if err != nil {
		return err
	}
	told, labelled, err := f.tell(played, one)
	switch {
	case err != nil:
		return err
	case !f.json:
		return f.show(cmd, told)
	case f.html != "":
		if err := told.Save(f.html); err != nil {
			return err
		}
	}
	return writeRows(cmd.OutOrStdout(), labelled)
}

// tell gives the story and the rows of the one decision that was asked for, or of all.
func (f *runFlags) tell(played *counterfactual.Playthrough, one bool) (page.Page, []rows.Row, error) {
	if !one {
		told, err := story.OfPlay(played, f.options())
		return told, played.Rows, err
	}
	explanation, err := played.Explain(f.decision, f.future)
	if err != nil {
		return page.Page{}, nil, err
	}
	return story.OfRow(explanation, f.options()), []rows.Row{explanation.Row}, nil
}

func writeRows(w io.Writer, all []rows.Row) error {
	var lines []byte
	for i := range all {
		lines = append(rows.AppendJSON(lines, &all[i]), '\n')
	}
	_, err := w.Write(lines)
	return err
}
