// Package situation describes a moment to a model, in English and within a budget. It is the only implementation:
// the simulator and every host call it. It reads a trace and changes nothing, and its facts report and never judge.
package situation

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/miner"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Subject is what a situation is about. Each trigger uses some of the fields.
type Subject struct {
	Trigger vocab.Trigger
	// Op is the request, or the cause of the write, error or state change. It may be nil.
	Op     *trace.Op
	Fields []trace.FieldID
	// Changes are those of a write that has been deferred Defers times.
	Changes []trace.Change
	Defers  int
	// Relations are broken.
	Relations []*miner.Relation
	Oddity    *learn.Oddity
	Message   string
}

// Source is what situations are written from.
type Source struct {
	App     string
	Trace   *trace.Trace
	Printer preview.Printer
}

// scene is one situation being written.
type scene struct {
	Subject
	t   *trace.Trace
	p   preview.Printer
	now trace.Millis
	// stores are those that the subject concerns.
	stores trace.StoreSet
	// twin is the earlier operation identical to Op, or nil.
	twin *trace.Op
	// edits are the fields that a write changes, the most telling first.
	edits []edit
}

type edit struct {
	id    trace.FieldID
	field *trace.Field
	after value.Value
	cells []delta.Cell
}

func (e *edit) weight() int { return trace.Weight(e.field.Value, e.after) }

// A fact is one sentence, or empty where it has nothing to say.
type fact func(*scene) string

// factsOf lists the facts of a trigger, the most informative first: a small budget keeps only six.
func factsOf(trigger vocab.Trigger) []fact {
	switch trigger {
	case vocab.Mutation:
		return []fact{
			changesNothing, overwritesTyping, repeatsItem, versions, localWrite, concurrentRequests, valueDelta, routeMoved,
			inputsMoved, climbingNumber, restoresOlder, causeFailed, causeRepeats, gestureRepeats, deferrals, nextRefresh,
			disorder, userActivity, provenance, otherVersions, identicalChange, causeLatency,
		}
	case vocab.Request:
		return []fact{
			identicalRequest, gestureRepeats, repeatSource, connectivity, idempotency, controlHabit, failureStreak,
			twinMayHaveCommitted, writeBetween, collision, cachedResponse, requestRate, failuresElsewhere, rhythm, provenance, usualLatency,
		}
	case vocab.Failure:
		return []fact{
			outcomeHistory, connectivity, mayHaveCommitted, writeIdempotency, superseded, whatFollowsFailure, gestureRepeats,
			cachedResponse, provenance, elsewhere, optimisticWrite, retryAfter, attempts, routeMoved, failureLatency, requestRate,
		}
	case vocab.Stall:
		return []fact{
			waitSoFar, laterRequests, superseded, cachedResponse, provenance, rhythm, failureStreak, appDeadline,
			routeMoved, attempts, connectivity, idempotency, failuresElsewhere,
		}
	case vocab.Inconsistency:
		return []fact{
			violation, evidence, sideThatMoved, lastWriter, fieldSource, earlierBreaks, connectivity, disorder, recentFailure,
			sinceSnapshot, userActivity, otherViolations,
		}
	case vocab.Transition:
		return []fact{
			shapeDifference, disorder, causeOutcome, failureStreak, connectivity, recentFailure, snapshotDelta, fieldSource,
			shapeEvidence, inputNovelty, superseded, gestureRepeats, sinceSnapshot, provenance, routeMoved, causeLatency,
		}
	case vocab.Error:
		return []fact{
			errorRepeats, causeWrote, causeOutcome, failureStreak, connectivity, snapshotDelta, sinceSnapshot, fieldSource,
			provenance, routeMoved, recentFailure,
		}
	}
	return []fact{
		provenance, activity, violation, failingEndpoints, latestGesture, latestWrite, latestError, slowestRequest,
	}
}

// Draft writes as many lines as a budget allows. Extra facts go after the first three.
func (src Source) Draft(now trace.Millis, subject Subject, extra []string, budget int) *Draft {
	s := &scene{Subject: subject, t: src.Trace, p: src.Printer, now: now}
	s.survey()
	limits := limitsFor(budget)
	d := &Draft{App: src.App, Trigger: s.sentence(), Facts: make([]string, 0, limits.facts.lines)}
	if route := s.p.URL(s.t.Route, 80); d.App == "" {
		d.App = route
	} else if route != "" {
		d.App += " — " + route
	}
	for _, fact := range factsOf(s.Trigger) {
		if len(d.Facts) == limits.facts.lines {
			break
		}
		if text := fact(s); text != "" {
			d.Facts = append(d.Facts, text)
		}
	}
	d.Facts = slices.Insert(d.Facts, min(3, len(d.Facts)), extra...)
	d.InFlight = s.inFlight(limits.inFlight.lines)
	d.Timeline = s.timeline(limits.timeline.lines)
	d.State = s.state(limits.state.lines)
	d.Stats = s.stats(limits.stats.lines)
	return d
}

func (s *scene) survey() {
	for _, id := range s.Fields {
		s.stores |= s.t.Fields[id].Store.Set()
	}
	if s.Op != nil {
		s.twin = s.Op.Twin()
		if s.stores == 0 {
			s.stores = s.Op.Touches()
		}
	} else if s.stores == 0 {
		s.stores = ^s.stores
	}
	for _, change := range s.Changes {
		if f := &s.t.Fields[change.Field]; !f.Value.Equal(change.Value) {
			s.edits = append(s.edits, edit{change.Field, f, change.Value, delta.Append(nil, f.Value, change.Value)})
		}
	}
	if len(s.edits) > 0 {
		slices.SortFunc(s.edits, func(a, b edit) int { return cmp.Or(b.weight()-a.weight(), int(a.id-b.id)) })
		s.Fields = make([]trace.FieldID, len(s.edits))
		for i, e := range s.edits {
			s.Fields[i] = e.id
		}
	}
}

// sentence names the subject.
func (s *scene) sentence() string {
	switch s.Trigger {
	case vocab.Mutation:
		return "A write to " + s.fieldList(s.Fields) + " from " + s.name(s.Op) + " is about to be applied."
	case vocab.Request:
		return s.name(s.Op) + s.body(s.Op) + " is about to be sent."
	case vocab.Failure:
		return s.name(s.Op) + " failed with " + status(s.Op.Status) + " after " + seconds(s.now-s.Op.Sent) + "."
	case vocab.Stall:
		return s.name(s.Op) + " has had no answer for " + seconds(s.now-s.Op.Sent) + "."
	case vocab.Inconsistency:
		return "The state has settled, and " + s.formula(s.Relations[0]) + " no longer holds."
	case vocab.Transition:
		return "The state has settled after " + s.name(s.Op) + ", which changed it in a way it rarely does."
	case vocab.Error:
		return "An error was not caught: " + preview.Quote(s.p.Text(s.Message), 140) + "."
	}
	return "The developer asks about the app right now."
}
