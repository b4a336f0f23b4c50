// Command quality sets a report of the baseline against the project's targets, as a Markdown table. It also plays the
// report's sessions under the oracle, to show how many bugs any model could mend. scripts/quality.sh runs it.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/internal/parallel"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: quality REPORT")
	}
	r, err := eval.ReadReport(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if r.Counts.Trials == nil {
		log.Fatal("the report has no sessions: run eval with --closed-loop")
	}
	printTargets(r)
	if err := printReach(r.Counts.Trials); err != nil {
		log.Fatal(err)
	}
}

func printTargets(r *eval.Report) {
	fmt.Println("\n| | measured | target | met |\n|---|---|---|---|")
	line := func(name, measured, target string, met bool) {
		fmt.Printf("| %s | %s | %s | %s |\n", name, measured, target, map[bool]string{true: "yes", false: "no"}[met])
	}
	gain := func(mode vocab.Mode, limit float64) {
		m := r.Modes[mode]
		line(string(mode)+": gain captured, at its false-intervention rate", fmt.Sprintf("%.1f%% at %.3f%%", 100*m.GainCaptured, 100*m.FIR),
			fmt.Sprintf("25%% at %.2f%%", 100*limit), m.GainCaptured >= 0.25 && float64(m.FIR) <= limit)
	}
	gain(vocab.Heal, 0.005)
	gain(vocab.Guard, 0.0013)
	line("diagnosis accuracy", fmt.Sprintf("%.1f%%", 100*r.Diagnosis.Accuracy), "92%", r.Diagnosis.Accuracy >= 0.92)
	line("ECE of diagnosis", fmt.Sprintf("%.3f", r.Diagnosis.ECE), "0.02", r.Diagnosis.ECE <= 0.02)
	off, heal := r.ClosedLoop["off"], r.ClosedLoop[vocab.Heal]
	fewer := 1 - heal.BugRate/off.BugRate
	line("sessions with a bug, heal against off", fmt.Sprintf("%.1f%% against %.1f%%: %.1f%% fewer", 100*heal.BugRate, 100*off.BugRate, 100*fewer),
		"25% fewer", fewer >= 0.25)
	line("interventions per clean session", fmt.Sprintf("%.4f", heal.CleanInterventions), "0.01", heal.CleanInterventions <= 0.01)
}

// printReach plays the same sessions as eval did, since the quality recipe changes only the shares of the splits.
func printReach(trials *eval.TrialCounts) error {
	g, err := counterfactual.New(recipe.Default(), counterfactual.Options{})
	if err != nil {
		return err
	}
	seeds := func(yield func(uint64, error) bool) {
		for i := uint64(0); i < uint64(trials.Played) && yield(trials.FirstSeed-i, nil); i++ {
		}
	}
	play := func(seed uint64) (t counterfactual.Trial, err error) {
		t.Off, t.Heal, err = g.Oracle(context.Background(), seed, rows.Test)
		return t, err
	}
	var bugs, left, untouched int
	for t, err := range parallel.Map(seeds, runtime.GOMAXPROCS(0), play) {
		if err != nil {
			return err
		}
		if t.Heal.Bug {
			left++
		}
		if t.Off.Bug {
			if bugs++; t.Heal.Interventions == 0 {
				untouched++
			}
		}
	}
	fmt.Printf("\nOf %d sessions, %d have a bug under off. The oracle leaves %d, which is %.1f%% fewer. In %d, no action helps at any decision.\n",
		trials.Played, bugs, left, 100-100*float64(left)/float64(bugs), untouched)
	return nil
}
