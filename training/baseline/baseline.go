// Package baseline is the built-in model: a small network over hashed features of a situation's text, in pure Go. It
// answers any question by the text of its options. Training and answers give the same bits for any number of cores and
// on every processor. It reads a row's state, questions and labels, and none of the simulator's knowledge.
package baseline

import (
	"context"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Model is a trained baseline. It is a modeldir.Scorer.
type Model struct {
	vocabulary vocabulary
	networks   []*network
}

// Logits returns the logits of each question: the mean of its networks'.
func (m *Model) Logits(_ context.Context, s runtime.Situation) ([][]float64, error) {
	in := m.vocabulary.number(readFeatures(s))
	logits := make([][]float64, len(s.Questions))
	for i, q := range s.Questions {
		logits[i] = make([]float64, q.Outcomes())
	}
	p := pass{options: make([]vector, 0, 10), logits: make([]float64, 0, 10)}
	for _, n := range m.networks {
		n.readState(&p, in.bag(0))
		header := 1
		for _, sums := range logits {
			n.readQuestion(&p, &in, header, len(sums))
			for i, z := range p.logits {
				sums[i] += z / float64(len(m.networks))
			}
			header += 1 + len(sums)
		}
	}
	for i, q := range s.Questions {
		if q.Type == serialize.Noul {
			logits[i] = []float64{logits[i][0] - logits[i][1]}
		}
	}
	return logits, nil
}
