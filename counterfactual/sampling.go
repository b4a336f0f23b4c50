package counterfactual

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// certain is a chance of one.
const certain = 1_000_000

// asksPerThousand is how many ask rows a thousand scenarios give.
const asksPerThousand = 1100

// crowdMs is how long a decision makes others of its kind less likely to be sampled.
const crowdMs = 20_000

// sampler decides which decisions of one session become rows. A chance depends only on the recipe and the past, and
// the coin is independent, so the weight that undoes it is exact.
type sampler struct {
	weights    map[vocab.Trigger]int
	everything bool
	// favour multiplies every chance.
	favour int64
	// recent has the times of the latest decisions of each kind.
	recent map[kind][]world.Millis
}

// sampler favours clean sessions, which raise few decisions and are where a false intervention hurts most.
func (s *session) sampler() *sampler {
	coin := &sampler{weights: s.triggers, everything: s.options.Unlabeled, favour: 1, recent: map[kind][]world.Millis{}}
	if s.Clean {
		coin.favour = 2
	}
	return coin
}

type kind struct {
	trigger vocab.Trigger
	cause   string
}

// firstChance is the chance, per mille, of the first decision of its kind in a session. It favours what is rare.
func firstChance(trigger vocab.Trigger, d vocab.Diagnosis) int64 {
	benign := d == vocab.Expected
	switch {
	case d == vocab.Unusual, trigger == vocab.Inconsistency && benign:
		return 1000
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

// sample tosses the coin for a decision. Each recent one of its kind makes it less likely, so that a storm cannot
// fill a dataset with its like.
func (s *sampler) sample(d *decision, favour int64) (weight float64, ok bool) {
	if s.everything {
		return 1, s.weights[d.Trigger] > 0
	}
	k := kind{d.Trigger, d.Cause}
	times := append(s.recent[k], d.at)
	for times[0] < d.at-crowdMs {
		times = times[1:]
	}
	s.recent[k] = times
	return toss(d.key, firstChance(d.Trigger, d.Diagnosis)*int64(s.weights[d.Trigger])*s.favour*favour*2/int64(1+len(times)))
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
