package diagnosis

import (
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// subjectData is the set of data fields in the stores that the moment is about.
func (x examiner) subjectData() (fields uint64) {
	var stores uint64
	for _, f := range x.subject.Fields {
		stores |= 1 << x.Program.Fields[f].Store
	}
	for _, f := range x.Program.Fields {
		if stores&(1<<f.Store) != 0 && f.Weight >= app.InputWeight {
			fields |= 1 << f.Index
		}
	}
	return fields
}

// state diagnoses a broken invariant or an unusual transition.
func (x examiner) state(trigger vocab.Trigger) verdict {
	data := x.subjectData()
	wrong := x.meter.Wrong() & data
	settled := x.entryOf(x.subject.Op, world.Settled, world.Requested)
	var source world.Detail
	if settled != nil && settled.Kind == world.Settled {
		source = *settled.Detail
	}
	missing := false
	for i, v := range x.Fields() {
		missing = missing || wrong&(1<<i) != 0 && v.IsNull() && !x.Program.Fields[i].Initial.IsNull()
	}
	switch {
	case trigger == vocab.Transition && (source.Fault == world.FaultDegraded || source.Fault == world.FaultPartial):
		return verdict{vocab.Unusual, source.Fault.String()}
	case x.meter.Broken()&data != 0:
		return verdict{vocab.Inconsistent, "broken-relation"}
	case missing && trigger == vocab.Inconsistency:
		return verdict{vocab.Inconsistent, "missing-data"}
	case missing:
		return verdict{vocab.Unusual, "missing-data"}
	case trigger == vocab.Transition && source.Fault != world.NoFault && failed(source.Status):
		return x.failure(settled)
	case wrong != 0:
		return verdict{vocab.Stale, "out-of-date"}
	}
	return fine("coincidence")
}

func (x examiner) uncaught() verdict {
	if settled := x.entryOf(x.subject.Op, world.Settled, world.Requested); settled != nil && settled.Kind == world.Settled {
		if d := settled.Detail; d.Fault == world.FaultDegraded {
			return verdict{vocab.Unusual, "missing-data"}
		} else if d.Fault != world.NoFault && failed(d.Status) {
			return x.failure(settled)
		}
	}
	return verdict{vocab.Unusual, "uncaught"}
}
