// Package diagnosis says what is really happening at a decision, from the world's knowledge of intents and causes.
// One set of rules covers every feature. It looks no further than the present instant, so sampling may depend on it.
package diagnosis

import (
	"iter"

	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// Finding is the truth about a decision.
type Finding struct {
	Diagnosis vocab.Diagnosis
	// Cause names the rule that gave it.
	Cause string
	// Feature is the number of the feature that owns the subject.
	Feature int
	// Writes says that the subject is a request that changes the server.
	Writes bool
}

// verdict is a diagnosis with its cause.
type verdict struct {
	diagnosis vocab.Diagnosis
	cause     string
}

func fine(cause string) verdict { return verdict{vocab.Expected, cause} }

// memoryMs is how far back the rules look.
const memoryMs = 30_000

type examiner struct {
	*world.World
	*runtime.Moment
	meter *cost.Meter
}

// Of diagnoses the moment at which a world with a detailed journal has stopped. meter has followed it so far.
func Of(w *world.World, m *runtime.Moment, meter *cost.Meter) Finding {
	x := examiner{w, m, meter}
	var f Finding
	var v verdict
	request := x.entryOf(m.Subject.Op, world.Requested)
	switch m.Trigger {
	case vocab.Mutation:
		v = x.write()
	case vocab.Request:
		v = x.request(request)
	case vocab.Failure:
		v = x.failure(x.entryOf(m.Subject.Op, world.Settled))
	case vocab.Stall:
		v = x.stall(request)
	case vocab.Error:
		v = x.uncaught()
	default:
		v = x.state()
	}
	switch {
	case len(m.Subject.Fields) > 0:
		f.Feature = w.Program.Stores[w.Program.Fields[m.Subject.Fields[0]].Store].Feature
	case request != nil:
		f.Feature, f.Writes = int(request.Detail.Feature), len(w.Program.Endpoints[request.Index].Writes) > 0
	default:
		if e := x.entryOf(m.Subject.Op, world.Threw, world.Wrote); e != nil {
			f.Feature = int(e.Detail.Feature)
		}
	}
	f.Diagnosis, f.Cause = v.diagnosis, v.cause
	return f
}

// since yields the entries of some kinds from the newest back to a time.
func (x examiner) since(t world.Millis, kinds ...world.EntryKind) iter.Seq[*world.Entry] {
	var wanted uint32
	for _, kind := range kinds {
		wanted |= 1 << kind
	}
	return func(yield func(*world.Entry) bool) {
		journal := x.Journal()
		for i := len(journal) - 1; i >= 0 && journal[i].At >= t; i-- {
			if wanted&(1<<journal[i].Kind) != 0 && !yield(&journal[i]) {
				return
			}
		}
	}
}

// entryOf is the newest entry of an operation that has one of these kinds, or nil.
func (x examiner) entryOf(op runtime.OpID, kinds ...world.EntryKind) *world.Entry {
	for e := range x.since(0, kinds...) {
		if e.Detail.Op == op {
			return e
		}
		// Operations are numbered in order, so nothing about op lies before an older one's start.
		if e.Detail.Op < op && e.Kind == world.Requested || x.Now()-e.At > 4*memoryMs {
			break
		}
	}
	return nil
}

// source is the response or message behind an operation. It is zero for anything else.
type source struct {
	world.Detail
	entry  *world.Entry
	failed bool
}

func (x examiner) sourceOf(op runtime.OpID) source {
	e := x.entryOf(op, world.Settled, world.Received, world.Requested)
	if e == nil || e.Kind == world.Requested {
		return source{}
	}
	return source{*e.Detail, e, e.Kind == world.Settled && failed(e.Detail.Status)}
}

func failed(status int) bool { return status/100 != 2 }
