package runtime

import (
	"context"

	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Situation is everything a model is given for one decision.
type Situation struct {
	Trigger   vocab.Trigger
	State     serialize.State
	Questions []serialize.Question
	// Subject is for tests and scripted deciders. It is never part of a model's input.
	Subject Subject
}

// Decider is a model. Decide returns one answer per question, in order, and is safe for concurrent use.
type Decider interface {
	Decide(ctx context.Context, s Situation) ([]serialize.Answer, error)
}
