package modeldir

import (
	"context"
	"fmt"
	"math"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Scorer is a model before calibration.
type Scorer interface {
	// Logits returns the raw logits of each question, in order: one per option, and a single one for a noul. It is
	// safe for concurrent use.
	Logits(ctx context.Context, s runtime.Situation) ([][]float64, error)
}

// Calibrated is a Scorer with its calibration: a runtime.Decider.
type Calibrated struct {
	Scorer      Scorer
	Calibration Calibration
}

// Decide answers the situation's questions.
func (m Calibrated) Decide(ctx context.Context, s runtime.Situation) ([]serialize.Answer, error) {
	logits, err := CheckedLogits(ctx, m.Scorer, s)
	if err != nil {
		return nil, err
	}
	answers := make([]serialize.Answer, len(logits))
	for i, q := range s.Questions {
		answers[i] = m.Calibration.Answer(q, logits[i])
	}
	return answers, nil
}

// CheckedLogits asks the scorer, and refuses logits of the wrong shape or that are not finite: a NaN fails every
// comparison, and so would pass for a model that stays passive.
func CheckedLogits(ctx context.Context, scorer Scorer, s runtime.Situation) ([][]float64, error) {
	logits, err := scorer.Logits(ctx, s)
	if err != nil {
		return nil, err
	}
	if len(logits) != len(s.Questions) {
		return nil, fmt.Errorf("the model answered %d of %d questions", len(logits), len(s.Questions))
	}
	for i, q := range s.Questions {
		want := len(q.Options)
		if q.Type == serialize.Noul {
			want = 1
		}
		if want == 0 {
			return nil, fmt.Errorf("question %q has no options", q.ID)
		}
		if len(logits[i]) != want {
			return nil, fmt.Errorf("the model gave %d logits for question %q, which needs %d", len(logits[i]), q.ID, want)
		}
		for _, z := range logits[i] {
			if math.IsNaN(z) || math.IsInf(z, 0) {
				return nil, fmt.Errorf("the model gave the logit %v for question %q: its weights are damaged", z, q.ID)
			}
		}
	}
	return logits, nil
}
