// Package wording varies the standing questions from row to row, so that a model reads its options instead of
// memorising their places. The runtime's own code builds the questions: this package only draws its settings.
package wording

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Chances, per mille.
const (
	// asDeployed rows have the runtime's default descriptions and all diagnoses in their default order.
	asDeployed = 500
	// The rest apply to the other rows.
	cutList    = 600
	allTerse   = 300
	paraphrase = 750
)

// fewestProblems is the least number of diagnoses offered beside expected.
const fewestProblems = 3

// Questions gives the standing questions of one row, whose state has budget characters. The actions keep their order,
// and fewer than two give no action question. The diagnoses start with expected and always include truth.
func Questions(key keyed.Key, trigger vocab.Trigger, actions []vocab.Action, truth vocab.Diagnosis, budget int) []serialize.Question {
	if key.Named("as deployed").Chance(asDeployed) {
		return vocab.Questions(trigger, actions, vocab.Diagnoses(), vocab.Wording{}, budget)
	}
	diagnoses := offeredDiagnoses(key.Named("diagnoses"), truth)
	return vocab.Questions(trigger, actions, diagnoses, vocab.Wording{
		Diagnoses: reworded(key, diagnoses, diagnosisParaphrases),
		Actions:   reworded(key, actions, actionParaphrases),
	}, budget)
}

// offeredDiagnoses draws a subset without looking at the truth, and gives the full list where the subset lacks it.
func offeredDiagnoses(key keyed.Key, truth vocab.Diagnosis) []vocab.Diagnosis {
	offered := vocab.Diagnoses()
	problems := offered[1:]
	if truth == vocab.Expected {
		// Expected is in every subset. Were it spared the fallback, a short list would hint that nothing is wrong.
		truth = keyed.Pick(key.Named("stand-in"), problems)
	}
	copy(problems, keyed.Shuffled(key.Named("order"), problems))
	kept := key.Named("kept").Between(fewestProblems, len(problems)-1)
	if !key.Named("cut").Chance(cutList) {
		return offered
	}
	if slices.Contains(problems[:kept], truth) {
		return offered[:1+kept]
	}
	// In the order that failed, the truth would always stand near the end.
	copy(problems, keyed.Shuffled(key.Named("fallback order"), problems))
	return offered
}

func reworded[T ~string](key keyed.Key, labels []T, table map[T]paraphrases) map[T]string {
	terse := key.Named("terse").Chance(allTerse)
	descriptions := make(map[T]string, len(labels))
	for _, label := range labels {
		choices, known := table[label]
		draw := key.Named("description").Named(string(label))
		switch {
		case !known:
		case terse:
			descriptions[label] = keyed.Pick(draw, choices[:tersePerLabel])
		case draw.Named("paraphrase").Chance(paraphrase):
			descriptions[label] = keyed.Pick(draw, choices[:])
		}
	}
	return descriptions
}
