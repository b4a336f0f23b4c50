package counterfactual

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// Explanation is everything behind one row. Package story tells it.
type Explanation struct {
	Row      rows.Row
	Scenario *programs.Scenario
	Weights  rows.Terms
	// Past is the detailed journal up to the row, and Marks are the decisions in it. Unless the row is a developer's
	// question, the last of them is its own.
	Past  []world.Entry
	Marks []Mark

	// The rest is set for a row with an action label. Future, which counts from 1, is the one that Branches are in.
	Future int
	// Divergence counts until AreaUntil, and input stops at Horizon.
	AreaUntil, Horizon world.Millis
	Intended           Run
	// Branches are in the order of the row's actions. Each journal starts with Past.
	Branches []Branch
}

// Mark is a decision's place in a journal.
type Mark struct {
	Number int
	At     world.Millis
	// Entries is how many entries come before it.
	Entries int
	Trigger vocab.Trigger
	Subject runtime.Subject
	// Taken is what the session did there. It is empty for the decision being explained.
	Taken vocab.Action
}

// Run is a detailed journal from time zero, with the client's fields and the server's data once they are at rest.
type Run struct {
	Journal      []world.Entry
	Fields, Data []value.Value
}

// Branch is what one action leads to.
type Branch struct {
	Run
	Action vocab.Action
	Terms  rows.Terms
	// Levels run from the decision to the horizon, and Rest follows the drain.
	Levels []Level
	Rest   Level
}

// Level is how far a branch is from the intended run, from a time until the next level.
type Level struct {
	At         world.Millis
	Divergence float64
	// Wrong fields are not what they should be, and Broken ones are in a relation that does not hold. One bit each.
	Wrong, Broken uint64
	// Due is what each field should show: the twin's value, changed as the branch's server differs from the twin's.
	Due []value.Value
}

// Explain simulates a row again, as Remake does, and keeps all that happened. future counts from 1, and 0 picks the
// one that is most like the mean.
func (g *Generator) Explain(ctx context.Context, stored rows.Row, future int) (*Explanation, error) {
	row, err := g.Remake(ctx, stored)
	if err != nil {
		return nil, err
	}
	s, d, err := g.revisit(ctx, &stored)
	if err != nil {
		return nil, err
	}
	defer s.close()
	return s.explain(row, d, future)
}

// explain takes a session whose trunk stands at the row. d is nil for an ask row.
func (s *session) explain(row rows.Row, d *decision, future int) (*Explanation, error) {
	x := &Explanation{Row: row, Scenario: s.stage.Scenario, Weights: s.recipe.Weights, Past: s.trunk.Journal(), Marks: s.marks()}
	if d != nil {
		x.Marks[d.number].Taken = ""
	}
	outcome := row.Meta.Outcome
	if outcome == nil {
		return x, nil
	}
	if future < 0 || future > outcome.Futures() {
		return nil, fmt.Errorf("row %s has no future %d: choose one from 1 to %d", row.ID, future, outcome.Futures())
	}
	if x.Future = future; future == 0 {
		x.Future = typicalFuture(outcome)
	}
	x.AreaUntil, x.Horizon = d.at+areaMs, d.at+horizonMs
	x.Intended = rested(world.New(&s.ideal, world.Options{Detailed: true}), x.Horizon)
	target := s.target(d.at, x.Horizon)
	for _, a := range outcome.Actions {
		x.Branches = append(x.Branches, s.branch(x, d, a.Action, target))
	}
	return x, nil
}

// marks finds the trunk's decisions so far by meeting them again.
func (s *session) marks() []Mark {
	w, marks := s.observed(true), make([]Mark, s.decisions)
	for number := range marks {
		m := w.Run(s.trunk.Now())
		action := takenAt(s.earlier, number, m)
		marks[number] = Mark{number, w.Now(), len(w.Journal()), m.Trigger, m.Subject, action}
		take(w, m, action)
	}
	return marks
}

// typicalFuture is the first future whose gains are nearest to the mean gains.
func typicalFuture(o *rows.Outcome) int {
	passive, typical, least := o.Cost(o.Passive), 0, math.Inf(1)
	for f := range o.Futures() {
		off := 0.0
		for _, a := range o.Actions {
			off += math.Abs(passive.Futures[f] - a.Futures[f] - a.Gain)
		}
		if off < least {
			typical, least = f, off
		}
	}
	return typical + 1
}

func rested(w *world.World, until world.Millis) Run {
	playOut(w, until)
	return Run{w.Journal(), w.Fields(), w.Data()}
}

// branch replays one action in the explanation's future, and reads the meter whenever either run changes.
func (s *session) branch(x *Explanation, d *decision, action vocab.Action, target *cost.Target) Branch {
	w, meter := s.observed(true), s.twin.NewMeter()
	m := s.retrace(w, d)
	meter.Follow(w.Journal(), d.at)
	meter.Open(areaMs, horizonMs)
	w.Redraw(keyed.Luck{Key: d.key.Named("futures"), Future: uint64(x.Future - 1)})
	take(w, m, action)
	b := Branch{Action: action, Run: rested(w, x.Horizon)}

	ahead, times := b.Journal[len(x.Past):], []world.Millis{d.at}
	for _, e := range slices.Concat(ahead, x.Intended.Journal) {
		if e.At > d.at && e.At <= x.Horizon {
			times = append(times, e.At)
		}
	}
	slices.Sort(times)
	for _, at := range slices.Compact(times) {
		n := 0
		for n < len(ahead) && ahead[n].At <= at {
			n++
		}
		meter.Follow(ahead[:n], at)
		ahead, b.Levels = ahead[n:], append(b.Levels, levelOf(meter, at))
	}
	meter.Follow(ahead, w.Now())
	score := meter.Close(target)
	b.Terms, b.Rest = score.Terms(target), levelOf(meter, w.Now())
	return b
}

func levelOf(m *cost.Meter, at world.Millis) Level {
	return Level{at, m.Divergence(), m.Wrong(), m.Broken(), m.Due()}
}
