package counterfactual

import (
	"sort"

	"github.com/genclass-dev/genclass-sim/counterfactual/ask"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// A session pauses once in each stretch of askEveryMs, and there a developer may ask a question.
const askEveryMs = 4000

// pauseAt is the time of a pause. Most follow an action closely, since an idle app gives little to ask about.
func (s *session) pauseAt(pause int) world.Millis {
	from, key, script := world.Millis(pause)*askEveryMs, s.askKey(pause), s.actual.Script
	next := sort.Search(len(script), func(i int) bool { return script[i].At >= from })
	if next == len(script) || key.Named("idle").Chance(200) {
		return from
	}
	return min(script[next].At+world.Millis(key.LogNormal(150, 150)), from+askEveryMs-1)
}

func (s *session) askKey(pause int) keyed.Key { return s.Key().Named("ask").With(uint64(pause)) }

// askRow is a developer's questions about the trunk as it stands. It reports false if the state supports none.
func (s *session) askRow(pause int, weight float64) (rows.Row, bool) {
	key := s.askKey(pause)
	r := s.blankRow("a", pause, vocab.Ask, s.budget(key), weight)
	r.State = s.trunk.Overview(r.Meta.Budget).State
	r.Meta.TimeMs, r.Meta.Decision, r.Meta.Earlier = int64(s.trunk.Now()), s.decisions, s.earlier[:len(s.earlier):len(s.earlier)]
	r.Questions, r.Labels, r.Meta.Kinds = ask.Questions(key.Named("questions"), r.State)
	return r, len(r.Questions) > 0
}
