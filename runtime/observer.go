package runtime

import (
	"math"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

const never Millis = math.MaxInt64

type Certainty string
type sighting struct{}

type observer struct {
	trace *trace.Trace
	wake  Millis
}

func newObserver(o Options) *observer {
	o = o.withDefaults()
	return &observer{trace: trace.New(o.Route, o.History), wake: never}
}
func (o *observer) at(now Millis) *trace.Trace                      { o.trace.Advance(now); return o.trace }
func (o *observer) awaitSettling(*trace.Op)                         {}
func (o *observer) ended(Millis, OpID, trace.Outcome)               {}
func (o *observer) threw(Millis, OpID, string) *Moment              { return nil }
func (o *observer) due(trace.StoreSet) *Moment                      { return nil }
func (o *observer) schedule()                                       { o.wake = never }
func (o *observer) wakeBy(at Millis)                                { o.wake = min(o.wake, at) }
func (o *observer) prepare(*Moment)                                 {}
func (o *observer) acted(Millis, *Moment, vocab.Action)             {}
func (o *observer) proposed(Millis, WriteID, *Write) *Moment        { return nil }
func (o *observer) proposedAgain(Millis, *Moment) *Moment           { return nil }
func (o *observer) applied(Millis, *Write)                          {}
func (o *observer) requested(Millis, OpID, OpID, *Request) *Moment  { return nil }
func (o *observer) sent(Millis, OpID, int)                          {}
func (o *observer) answered(Millis, OpID, int, *Response)           {}
func (o *observer) failed(OpID, *Response) *Moment                  { return nil }
func (o *observer) delivered(Millis, OpID, *Response, vocab.Action) {}
func (c *Core) Situation(m *Moment, budget int) Situation           { return Situation{} }
func (c *Core) SituationAt(now Millis, budget int) Situation        { return Situation{} }
func (c *Core) Answer(now Millis, id MomentID, s Situation, answers []serialize.Answer) vocab.Action {
	c.Pass(now, id)
	return s.Trigger.Actions()[0]
}
