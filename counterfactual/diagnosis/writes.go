package diagnosis

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// effect is what a proposed write would do.
type effect struct {
	// fields are the data and inputs that it changes. replaced are those whose new value does not build on the old.
	fields, replaced uint64
	// harm is positive if it takes them further from what they should be.
	harm int64
	// accumulates says that it adds to a number or a list. doubles says that it adds an id that a list already has,
	// regresses that it lowers a version, and empties that it puts null in the place of a value.
	accumulates, doubles, regresses, empties bool
}

func (x examiner) effectOf(proposal *world.Detail) (e effect) {
	for i, c := range proposal.Changes {
		current, bit := x.Fields()[c.Field], uint64(1)<<c.Field
		if current.Equal(c.Value) || x.meter.Derived(c.Field) {
			continue
		}
		builds := expr.Reads(proposal.Step.Assigns[i].Value)&bit != 0
		e.accumulates = e.accumulates || builds && (c.Value.Len() > current.Len() || c.Value.Kind() == value.IntKind)
		if x.Program.Fields[c.Field].Weight < app.InputWeight {
			continue
		}
		if e.fields |= bit; !builds {
			e.replaced |= bit
		}
		e.harm += x.meter.Worsens(c, proposal.Origin)
		e.doubles = e.doubles || doubledIDs(c.Value) > doubledIDs(current)
		e.regresses = e.regresses || x.regresses(current, c.Value)
		e.empties = e.empties || c.Value.IsNull()
	}
	return e
}

func doubledIDs(list value.Value) (n int) {
	if list.Kind() != value.ListKind || expr.HasUniqueIDs(list) {
		return 0
	}
	for i, item := range list.Items() {
		if item.Kind() == value.ObjectKind && expr.IndexOf(list.Items()[:i], expr.IDOf(item)) >= 0 {
			n++
		}
	}
	return n
}

// regresses reports whether after has an older version of before, or of an item in the same place.
func (x examiner) regresses(before, after value.Value) bool {
	if before.Kind() == value.ObjectKind {
		version := after.Get(x.Program.VersionKey)
		other := before.Index(x.Program.IDKey) == 0 && !expr.IDOf(before).Equal(expr.IDOf(after))
		return !other && !version.IsNull() && version.Int() < before.Get(x.Program.VersionKey).Int()
	}
	for i := range min(before.Len(), after.Len()) {
		if a, b := before.Items()[i], after.Items()[i]; !a.Equal(b) && x.regresses(a, b) {
			return true
		}
	}
	return false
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
	p := x.proposal(x.Subject.Write)
	if p == nil {
		return fine("user-write")
	}
	source, e := x.sourceOf(p.Op), x.effectOf(p)
	switch {
	case e.doubles:
		return verdict{vocab.Duplicate, "id-already-there"}
	case (source.Fault == world.FaultPushRepeat || source.Fault == world.FaultPushReplay) && (e.accumulates || e.harm <= 0):
		return verdict{vocab.Duplicate, source.Fault.String()}
	case e.accumulates && !source.failed && x.appliedBefore(p):
		return verdict{vocab.Duplicate, "applied-again"}
	case e.fields == 0:
		return fine("no-data-changed")
	case source.Fault == world.FaultDegraded && (e.empties || e.harm > 0):
		return verdict{vocab.Unusual, "missing-data"}
	case x.breaksRelation(e.fields):
		return verdict{vocab.Inconsistent, "breaks-relation"}
	case source.failed:
		return x.rollback(p, source, e)
	}
	rival := x.rival(p, e.fields)
	switch {
	case x.revertsOptimistic(p, e.fields):
		return verdict{vocab.Conflict, "pending-local-write"}
	case rival != nil && (rival.Detail.Op > p.Op || rival.Detail.Since > p.Since) && (e.harm > 0 || e.replaced != 0 && !x.fresher(source, rival)):
		return verdict{vocab.Stale, "overwrites-newer"}
	case e.regresses:
		return verdict{vocab.Stale, "older-version"}
	case p.Slip() && source.Committed:
		return verdict{vocab.Duplicate, "double-click"}
	case e.harm <= 0:
		return fine("update")
	case e.accumulates && e.replaced == 0:
		return verdict{vocab.Duplicate, "adds-again"}
	case source.Fault == world.FaultReplicaLag:
		return verdict{vocab.Stale, "replica-lag"}
	case x.overtaken(source):
		return verdict{vocab.Stale, "overwrites-newer"}
	case x.HasSuccessor(p.Origin):
		// It replaces nothing newer, and the answer to the user's latest wish is on its way.
		return fine("interim")
	case rival != nil:
		return verdict{vocab.Stale, "older-data"}
	}
	return verdict{vocab.Stale, "superseded"}
}

// breaksRelation reports whether a write to these fields breaks a relation that the app does not mend in the same
// instant, as it often does with its next write.
func (x examiner) breaksRelation(fields uint64) bool {
	var after *world.World
	for _, r := range x.Program.Relations {
		if r.Derived == nil || expr.Reads(r.Holds)&fields == 0 || x.meter.Broken()&(1<<r.Derived.Index) != 0 ||
			slices.Contains(x.Subject.Fields, runtime.FieldID(r.Derived.Index)) {
			continue
		}
		if after == nil {
			after = new(world.World)
			x.CloneInto(after)
			after.Pass(x.Moment)
			after.Run(x.Now())
		}
		if !r.Holds.Eval(&expr.Env{Fields: after.Fields()}).Truthy() {
			return true
		}
	}
	return false
}

// rollback diagnoses what an app writes after a request has failed.
func (x examiner) rollback(p *world.Detail, s source, e effect) verdict {
	switch {
	case e.harm <= 0:
		return fine("rollback")
	case s.Committed:
		return verdict{vocab.Stale, "undoes-commit"}
	case x.rival(p, e.fields) != nil:
		return verdict{vocab.Conflict, "rollback-over-another"}
	}
	return verdict{vocab.Conflict, "wrong-rollback"}
}

// appliedBefore reports whether an earlier attempt at the same intent has already made this write.
func (x examiner) appliedBefore(p *world.Detail) bool {
	for e := range x.since(x.Now()-memoryMs, world.Proposed) {
		if d := e.Detail; d.Purpose == p.Purpose && d.Repeat != p.Repeat && d.Step == p.Step {
			return true
		}
	}
	return false
}

// rival is the latest write to one of fields by another run of a handler that this write's cause cannot have known of: made
// since that began, or by an intent that is still being served.
func (x examiner) rival(p *world.Detail, fields uint64) *world.Entry {
	for e := range x.since(p.Since-memoryMs/3, world.Wrote) {
		if other := e.Detail.Purpose != p.Purpose || e.Detail.Repeat != p.Repeat; other && fields&(1<<e.Index) != 0 && (e.At >= p.Since || x.Serving(e.Detail.Purpose)) {
			return e
		}
	}
	return nil
}

// overtaken reports whether a later request to the same endpoint has been answered first. If that answer changed
// nothing, it has left no rival.
func (x examiner) overtaken(s source) bool {
	if s.entry == nil || s.entry.Kind != world.Settled {
		return false
	}
	for e := range x.since(s.Since, world.Delivered) {
		if e.Index == s.entry.Index && e.Detail.Op > s.Op && !failed(e.Detail.Status) {
			return true
		}
	}
	return false
}

// fresher reports whether a response or message answers the same question as its rival, with later data.
func (x examiner) fresher(s source, rival *world.Entry) bool {
	other := x.sourceOf(rival.Detail.Op)
	if s.entry == nil || other.entry == nil {
		return s.entry == nil
	}
	own, theirs := x.entryOf(s.Op, world.Requested), x.entryOf(other.Op, world.Requested)
	askedOtherwise := own != nil && theirs != nil && own.Index == theirs.Index && !own.Value.Equal(theirs.Value)
	return s.AsOf >= other.AsOf && (!askedOtherwise || len(x.Program.Endpoints[own.Index].Writes) > 0)
}

// revertsOptimistic reports whether a write takes back another intent's change that the server has yet to confirm.
func (x examiner) revertsOptimistic(p *world.Detail, fields uint64) bool {
	// Going back in time, later holds each field's write that came next, whose old value the one at hand gives.
	var later [app.MaxFields]*world.Entry
	for e := range x.since(0, world.Wrote) {
		if fields&(1<<e.Index) == 0 {
			continue
		}
		if next := later[e.Index]; next != nil && next.Detail.Purpose != p.Purpose && x.optimistic(next) && x.undoes(p, next, e.Value) {
			return true
		}
		if later[e.Index] = e; e.At < p.Since-memoryMs/3 {
			if fields &^= 1 << e.Index; fields == 0 {
				break
			}
		}
	}
	return false
}

// undoes reports whether a proposal removes something that a write, which found before, has put on the screen.
func (x examiner) undoes(p *world.Detail, write *world.Entry, before value.Value) bool {
	after := p.Changes[slices.IndexFunc(p.Changes, func(c runtime.Change) bool { return int32(c.Field) == write.Index })].Value
	return slices.ContainsFunc(delta.Append(nil, before, write.Value), func(c delta.Cell) bool {
		return c.IsIn(x.Fields()[write.Index]) && !c.IsIn(after)
	})
}

// optimistic reports whether a write shows a change that the server has yet to confirm. A keystroke asks for none.
func (x examiner) optimistic(write *world.Entry) bool {
	d := write.Detail
	return d.Intent >= 0 && write.At == d.Since && x.Saving(d.Purpose) && x.Program.Controls[x.Script[d.Intent].Control].Kind != "type"
}
