package diagnosis

import (
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// subjectData is the set of data fields in the stores that the moment is about.
func (x examiner) subjectData() (fields uint64) {
	var stores uint64
	for _, f := range x.Subject.Fields {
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
func (x examiner) state() verdict {
	data := x.subjectData()
	wrong := x.meter.Wrong() & data
	source := x.sourceOf(x.Subject.Op)
	missing := false
	for i, v := range x.Fields() {
		missing = missing || wrong&(1<<i) != 0 && v.IsNull() && !x.Program.Fields[i].Initial.IsNull()
	}
	switch {
	case x.Trigger == vocab.Transition && (source.Fault == world.FaultDegraded || source.Fault == world.FaultPartial):
		return verdict{vocab.Unusual, source.Fault.String()}
	case x.meter.Broken()&data != 0:
		return verdict{vocab.Inconsistent, "broken-relation"}
	case missing && x.Trigger == vocab.Inconsistency:
		return verdict{vocab.Inconsistent, "missing-data"}
	case missing:
		return verdict{vocab.Unusual, "missing-data"}
	case x.Trigger == vocab.Transition && source.failed && source.Fault != world.NoFault:
		return x.failure(source.entry)
	case wrong != 0:
		return verdict{vocab.Stale, "out-of-date"}
	}
	return fine("coincidence")
}

func (x examiner) uncaught() verdict {
	switch source := x.sourceOf(x.Subject.Op); {
	case source.Fault == world.FaultDegraded:
		return verdict{vocab.Unusual, "missing-data"}
	case source.failed:
		if v := x.failure(source.entry); v.diagnosis != vocab.Expected {
			return v
		}
	}
	return verdict{vocab.Unusual, "uncaught"}
}
