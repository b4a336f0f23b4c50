// Package ask writes questions that a developer might put to a running app, with exact answers. It reads nothing but
// the state that the model is shown, so no answer rests on a line that was cut or dropped.
package ask

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/serialize"
)

const (
	mostQuestions = 3
	// rounds bounds the search in a bare state, where most kinds have nothing to ask and the rest often decline.
	rounds = 64
)

// Questions draws one to three questions of different kinds about the state of an ask situation. Each has a hard
// label, and the name of its kind, which is also its id. A state that is not the runtime's gets none.
func Questions(key keyed.Key, state serialize.State) (questions []serialize.Question, labels []serialize.Label, kinds []string) {
	shown := read(state)
	wanted := key.Named("count").Between(1, mostQuestions)
	for round := uint64(0); round < rounds && len(questions) == 0; round++ {
		for _, k := range keyed.Shuffled(key.Named("order").With(round), catalogue) {
			if len(shown[k.topic]) == 0 {
				continue
			}
			question, answer, ok := k.form.pose(key.Named(k.name).With(round), shown[k.topic])
			if !ok {
				continue
			}
			question.ID = k.name
			questions, kinds = append(questions, question), append(kinds, k.name)
			labels = append(labels, serialize.HardLabel(question, answer))
			if len(questions) == wanted {
				break
			}
		}
	}
	return questions, labels, kinds
}
