package main

import (
	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/programs/scenariofile"
)

func init() { register(newFeaturesCommand) }

func newFeaturesCommand() *cobra.Command {
	var domain string
	cmd := &cobra.Command{
		Use:   "features [NAME]",
		Short: "List the features, or one's options, controls and endpoints",
		Long:  "List what apps are built from. With a name, show what a scenario file can say about that feature.",
		Example: `  genclass-sim features
  genclass-sim features typeahead --domain travel`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return scenariofile.Catalogue().WriteText(cmd.OutOrStdout())
			}
			r, err := scenariofile.Describe(args[0], domain)
			if err != nil {
				return usageError{err}
			}
			blocks := []page.Block{page.Text("The first value is the default, and ! marks a defect.")}
			for _, table := range []page.Table{r.Options, r.Controls, r.Endpoints, r.Data} {
				if len(table.Rows) > 0 {
					blocks = append(blocks, table)
				}
			}
			return page.Page{Title: r.Name, Subtitle: r.Summary, Sections: []page.Section{{Blocks: blocks}}}.WriteText(cmd.OutOrStdout())
		},
	}
	cmd.Flags().StringVar(&domain, "domain", "", "show paths and items in the words of this `domain`, a name or a file (default bakery)")
	return cmd
}
