package counterfactual

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// certain is a chance of one.
const certain = 1_000_000

const (
	// A developer may ask a question this often.
	askEveryMs = 4000
	// asksPerThousand is how many ask rows a thousand scenarios give.
	asksPerThousand = 1200
)

// sampler decides which decisions of one session become rows. A chance depends only on the recipe and the past, and
// the coin is independent, so the weight that undoes it is exact.
type sampler struct {
	weights    map[vocab.Trigger]int
	everything bool
	seen       map[kind]int64
}

type kind struct {
	trigger vocab.Trigger
	cause   string
}

// firstChance is the chance, per mille, of the first decision of its kind in a session. It favours what is rare.
func firstChance(trigger vocab.Trigger, d vocab.Diagnosis) int64 {
	benign := d == vocab.Expected
	switch {
	case trigger == vocab.Mutation && benign:
		return 220
	case trigger == vocab.Request && benign:
		return 240
	case trigger == vocab.Failure, trigger == vocab.Stall:
		return 380
	case trigger == vocab.Request && d != vocab.Duplicate:
		return 300
	}
	return 600
}

// sample tosses the coin for a decision. Each earlier one of its kind makes it less likely, so that a storm or a long
// session cannot fill a dataset with its like.
func (s *sampler) sample(d *decision, favour int) (weight float64, ok bool) {
	if s.everything {
		return 1, s.weights[d.Trigger] > 0
	}
	if s.seen == nil {
		s.seen = map[kind]int64{}
	}
	k := kind{d.Trigger, d.Cause}
	s.seen[k]++
	return toss(d.key, firstChance(d.Trigger, d.Diagnosis)*int64(s.weights[d.Trigger]*favour)*2/(1+s.seen[k]))
}

// sampleAsk tosses the coin for one of a session's pauses.
func (s *sampler) sampleAsk(key keyed.Key, pauses int) (weight float64, ok bool) {
	if s.everything {
		return 0, false
	}
	return toss(key, asksPerThousand*int64(s.weights[vocab.Ask])/int64(pauses))
}

func toss(key keyed.Key, chance int64) (weight float64, ok bool) {
	chance = min(chance, certain)
	if int64(key.Named("sample").Intn(certain)) >= chance {
		return 0, false
	}
	return portable.Round(certain/float64(chance), 6), true
}
