package eval

import (
	"context"
	"errors"

	"github.com/genclass-dev/genclass-sim/datasets"
)

// MaxSessions keeps the sessions' seeds far from those of a dataset's rows.
const MaxSessions = 10_000_000

type loop struct{}

var errNoSimulator = errors.New("closed-loop trials need the simulator, which this build lacks")

func newLoop(_ *Model, _ *datasets.Dataset, o Options) (*loop, error) {
	if o.Sessions != 0 {
		return nil, errNoSimulator
	}
	return nil, nil
}

func (*loop) run(context.Context) (*TrialCounts, error) { return nil, errNoSimulator }
