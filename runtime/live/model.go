package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
)

const (
	// maxThinking bounds the goroutines that a hung model can hold. Further moments run their passive action.
	maxThinking = 32
	// thinkLimit is far past the hold budget, because a late answer can still be reported.
	thinkLimit = 30 * time.Second
)

// ErrUnavailable is the error of Ask and Decide where there is no model.
var ErrUnavailable = errors.New("no model is available: set Options.Decider, and check that the runtime is neither off nor closed")

// consult asks the model about a moment in the background. Whatever goes wrong, the passive action runs.
func (r *Runtime) consult(m *runtime.Moment) {
	if len(r.thinking) == maxThinking {
		r.core.Pass(r.now, m.ID)
		r.status("The model is not keeping up, so the passive actions run.")
		return
	}
	r.thinking[m.ID] = true
	situation := r.core.Situation(m, 0)
	go func() {
		ctx, cancel := context.WithTimeout(r.life, thinkLimit)
		defer cancel()
		answers, err := r.evaluate(ctx, situation)
		r.do(func() {
			delete(r.thinking, m.ID)
			if err != nil {
				r.core.Pass(r.now, m.ID)
				if r.life.Err() == nil {
					r.status(fmt.Sprintf("The model failed, so the passive action ran: %v", err))
				}
			} else if d, err := r.core.Decide(r.now, m.ID, situation, answers); err == nil {
				notify(r, &r.onDecision, d)
				r.report(r.reporter.Decision(d))
			}
		})
	}()
}

func (r *Runtime) evaluate(ctx context.Context, s runtime.Situation) (answers []serialize.Answer, err error) {
	err = catch(func() error {
		if answers, err = r.options.Decider.Decide(ctx, s); err != nil {
			return err
		}
		return runtime.CheckAnswers(s.Questions, answers)
	})
	return answers, err
}

// Ask puts a question about the app, as it is now, to the model. It returns when ctx ends, even if the model does not.
func (r *Runtime) Ask(ctx context.Context, q serialize.Question, about runtime.About) (serialize.Answer, error) {
	situation := r.Situation(about)
	if r.options.Decider == nil || situation.State == nil {
		return nil, ErrUnavailable
	}
	if q.Outcomes() == 0 {
		return nil, fmt.Errorf("the question %q has no options: give some, or make it a noul", q.Instructions)
	}
	if q.ID == "" {
		q.ID = "ask"
	}
	situation.Questions = []serialize.Question{q}
	var answers []serialize.Answer
	done := make(chan error, 1)
	go func() {
		var err error
		answers, err = r.evaluate(ctx, situation)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, err
		}
		return answers[0], nil
	}
}

// Decide asks the model to choose, and returns the label of the most probable option.
func (r *Runtime) Decide(ctx context.Context, question string, options ...serialize.Option) (string, error) {
	answer, err := r.Ask(ctx, serialize.Question{Type: serialize.Choice, Instructions: question, Options: options}, runtime.About{})
	if err != nil {
		return "", err
	}
	return options[answer.Top()].Label, nil
}
