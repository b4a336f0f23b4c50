package runtime

import (
	"math/bits"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
)

// maxUnsettling is how long one operation can keep its stores from settling, since it may never end.
const maxUnsettling Millis = 10_000

const maxCompleted = 64

// settling finds settled points. Each store has its own, so that unrelated polling does not put them off for ever: a
// store is settled once it has been left alone for Options.Settle and nothing in flight is likely to write it.
type settling struct {
	settleAt Millis
	// stirred are the stores that were written, or had a related operation end, at stirredAt.
	stirred   trace.StoreSet
	stirredAt [64]Millis
	// unsnapped have changed since their snapshot. reported have had a moment at the current settled point.
	unsnapped, reported trace.StoreSet
	// completed are the operations whose shape is yet to be learned.
	completed []*trace.Op
}

func (o *observer) stir(stores trace.StoreSet) {
	o.stirred |= stores
	for ; stores != 0; stores &= stores - 1 {
		o.stirredAt[bits.TrailingZeros64(uint64(stores))] = o.trace.Now
	}
	o.settleBy(o.trace.Now + o.Settle)
}

func (o *observer) settleBy(at Millis) {
	o.settleAt = min(o.settleAt, at)
	o.wakeBy(at)
}

func (o *observer) awaitSettling(op *trace.Op) {
	if op.Listed || op.Profiled || op.Root.Is(GenClassOp) {
		return
	}
	if len(o.completed) == maxCompleted {
		o.completed[0].Profiled = true
		o.completed = slices.Delete(o.completed, 0, 1)
	}
	op.Listed = true
	o.completed = append(o.completed, op)
	o.settleBy(o.trace.Now + o.Settle)
}

// settle checks the stores that have settled. After a moment it stays due, to go on where it stopped.
func (o *observer) settle(held trace.StoreSet) *Moment {
	t := o.trace
	o.settleAt = never
	settled := ^(held | o.unsettled())
	var m *Moment
	if broken := o.miner.Check(t, settled); len(broken) > 0 {
		m = o.inconsistencyMoment(broken)
	}
	if m == nil {
		m = o.profile(settled)
	}
	if m != nil {
		for _, field := range m.Subject.Fields {
			o.reported |= t.Fields[field].Store.Set()
		}
		o.settleAt = t.Now
		return m
	}
	if stores := o.unsnapped & settled &^ o.miner.Doubtful(); stores != 0 {
		t.TakeSnapshots(stores)
		o.unsnapped &^= stores
	}
	o.reported = 0
	return nil
}

// unsettled finds the stores that are not settled now, and arranges to look again when that can change by itself.
func (o *observer) unsettled() trace.StoreSet {
	now := o.trace.Now
	for rest := o.stirred; rest != 0; rest &= rest - 1 {
		place := bits.TrailingZeros64(uint64(rest))
		if calmAt := o.stirredAt[place] + o.Settle; calmAt <= now {
			o.stirred &^= 1 << place
		} else {
			o.settleAt = min(o.settleAt, calmAt)
		}
	}
	busy := o.stirred
	for _, op := range o.trace.InFlight {
		if now-op.Start >= maxUnsettling {
			continue
		}
		touches := op.Touches()
		if op.Signature.Count == 1 || op.IsRequest() && op.Signature.Outcomes.Total == 0 { // Nobody knows yet what it writes.
			touches = ^trace.StoreSet(0)
		}
		if busy |= touches; touches&o.unsnapped != 0 {
			o.settleAt = min(o.settleAt, op.Start+maxUnsettling)
		}
	}
	return busy
}

// profile learns the shapes of the operations whose stores have settled, up to the first rare one.
func (o *observer) profile(settled trace.StoreSet) (m *Moment) {
	t := o.trace
	o.completed = slices.DeleteFunc(o.completed, func(op *trace.Op) bool {
		if m != nil || op.Open > 0 && op.Is(UserOp) {
			return false
		}
		if calmAt := op.End + o.Settle; calmAt > t.Now {
			o.settleAt = min(o.settleAt, calmAt)
			return false
		}
		stores := op.Signature.Stores
		for _, mark := range op.Shape.Marks() {
			stores |= t.Fields[mark.Field].Store.Set()
		}
		if stores&^settled != 0 {
			return false
		}
		op.Profiled = true
		if odd := op.Signature.Profile.Add(&op.Shape, o.ProfileAfter); odd != nil && stores&o.reported == 0 {
			m = o.transitionMoment(op, odd)
		}
		return true
	})
	return m
}
