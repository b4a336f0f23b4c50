package diagnosis

import (
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// effect is what a proposed write would do to the fields that matter.
type effect struct {
	// fields are those that it changes. replaced are those whose new value does not build on the old.
	fields, replaced uint64
	// harm is positive if it takes them further from what they should be.
	harm int64
	// grows says that it makes a list longer, and empties that it puts null in the place of a value.
	grows, empties bool
}

func (x examiner) effectOf(proposal *world.Detail) (e effect) {
	for i, c := range proposal.Changes {
		current, bit := x.Fields()[c.Field], uint64(1)<<c.Field
		if x.Program.Fields[c.Field].Weight < app.InputWeight || x.meter.Derived(c.Field) || current.Equal(c.Value) {
			continue
		}
		e.fields |= bit
		e.replaced |= bit &^ expr.Reads(proposal.Step.Assigns[i].Value)
		e.harm += x.meter.Worsens(c)
		e.grows = e.grows || c.Value.Len() > current.Len()
		e.empties = e.empties || c.Value.IsNull()
	}
	return e
}

func (x examiner) proposal(id runtime.WriteID) *world.Detail {
	for e := range x.since(0, world.Proposed) {
		if e.Detail.Write == id {
			return e.Detail
		}
	}
	return nil
}

func (x examiner) write() verdict {
	p := x.proposal(x.subject.Write)
	if p == nil {
		return fine("user-write")
	}
	var source world.Detail
	if e := x.entryOf(p.Op, world.Settled, world.Received, world.Requested); e != nil {
		source = *e.Detail
	}
	e := x.effectOf(p)
	redelivered := source.Fault == world.FaultPushRepeat || source.Fault == world.FaultPushReplay
	switch {
	case redelivered && (e.grows || e.harm <= 0):
		return verdict{vocab.Duplicate, source.Fault.String()}
	case e.fields == 0:
		return fine("no-data-changed")
	case source.Fault == world.FaultDegraded && (e.empties || e.harm > 0):
		return verdict{vocab.Unusual, "missing-data"}
	case e.harm < 0:
		return fine("update")
	case e.harm > 0 && source.Committed && failed(source.Status):
		return verdict{vocab.Stale, "undoes-commit"}
	}
	rival := x.rival(p, e.fields)
	switch {
	case rival != nil && e.harm > 0 && (source.Fault != world.NoFault && failed(source.Status) || rival.Since < p.Since && x.Serving(rival.Purpose)):
		return verdict{vocab.Conflict, "competing-intents"}
	case rival != nil && rival.Since > p.Since && (e.harm > 0 || e.replaced != 0):
		if rival.Write != 0 && rival.Since == x.lastWriteAt(rival) && x.Serving(rival.Purpose) && x.sendsWrite(rival) {
			return verdict{vocab.Conflict, "pending-local-write"}
		}
		return verdict{vocab.Stale, "overwrites-newer"}
	case e.harm == 0:
		return fine("update")
	case e.grows && e.replaced == 0:
		return verdict{vocab.Duplicate, "adds-again"}
	case source.Fault == world.FaultReplicaLag:
		return verdict{vocab.Stale, "replica-lag"}
	case source.Fault != world.NoFault && failed(source.Status):
		return verdict{vocab.Conflict, "wrong-rollback"}
	case rival != nil:
		return verdict{vocab.Stale, "older-data"}
	}
	return verdict{vocab.Stale, "superseded"}
}

// rival is the latest write to one of fields for another purpose that this write's cause cannot have known of: made
// since that began, or by an intent that is still being served.
func (x examiner) rival(p *world.Detail, fields uint64) *world.Detail {
	for e := range x.since(p.Since-memoryMs/3, world.Wrote) {
		if fields&(1<<e.Index) != 0 && e.Detail.Purpose != p.Purpose && (e.At >= p.Since || x.Serving(e.Detail.Purpose)) {
			return e.Detail
		}
	}
	return nil
}

func (x examiner) lastWriteAt(d *world.Detail) world.Millis {
	for e := range x.since(d.Since, world.Wrote) {
		if e.Detail == d {
			return e.At
		}
	}
	return -1
}

// sendsWrite reports whether an intent is one that asks the server for a change, unlike a keystroke.
func (x examiner) sendsWrite(d *world.Detail) bool {
	return d.Intent >= 0 && x.Program.Controls[x.Script[d.Intent].Control].Kind != "type"
}
