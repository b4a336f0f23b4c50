package sim_test

import (
	"context"
	"fmt"
	"log"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
)

func ExampleRows() {
	for row, err := range sim.Rows(context.Background(), sim.Options{Seed: 7, Split: rows.Train}) {
		if err != nil {
			log.Fatal(err)
		}
		if outcome := row.Meta.Outcome; outcome != nil && !outcome.PassiveBest() {
			for _, question := range row.Questions {
				fmt.Println("the model is asked for the", question.ID)
			}
			break // This stops the workers.
		}
	}
	// Output:
	// the model is asked for the diagnosis
	// the model is asked for the action
}

func ExampleRows_ownFeature() {
	board := programs.Feature{
		Name:    "departure-board",
		Summary: "A list that others edit, polled every second or two.",
		Build: func(b *kit.Builder) {
			items := b.Collection(4, 8)
			items.OthersEdit(b)
			reload := items.View(b).Reload(b, b.Latest())
			b.OnLoad(b.Poll(b.Period(1000, 2000), reload))
			b.Habit(1, kit.Click(b.Control(kit.Button("refresh", "Refresh"), reload)))
		},
	}
	r := recipe.Default()
	r.Mix.Features = programs.Weights{board.Name: 1} // Without this, it is drawn beside the built-in features.

	for row, err := range sim.Rows(context.Background(), sim.Options{Rows: 1, Recipe: r, Features: []programs.Feature{board}}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(row.Meta.Features)
	}
	// Output: [departure-board]
}

func ExampleRows_ownDomain() {
	r := recipe.Default()
	r.Domains = []domains.Domain{{
		Name:    "bell-foundry",
		Titles:  []string{"Peal Works", "Clapper Desk", "Bronze Book"},
		Phrases: []string{"tune a quarter tone down"},
		Entities: []domains.Entity{{
			Singular: "bell", Plural: "bells", Verb: "Cast bell",
			Label: "name", Names: []string{"Treble", "Tenor", "Bourdon", "Sanctus", "Angelus", "Curfew"},
			Quantity: "castings", Amount: "price", Flag: "tuned", Text: "inscription",
			Group: "tower", Groups: []string{"north", "south"},
		}},
	}}
	r.Mix.Domains = programs.Weights{"bell-foundry": 1}

	for row, err := range sim.Rows(context.Background(), sim.Options{Rows: 1, Recipe: r}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(row.Meta.Domain)
	}
	// Output: bell-foundry
}
