package world

import (
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// CloneInto makes dst a copy of w's execution, reusing dst's memory. The copy has an empty journal, and its runtime
// observes nothing: it can settle the moment at hand and will raise no other.
func (w *World) CloneInto(dst *World) {
	dst.plain, dst.events = w.plain, 0
	dst.env.NowMs = w.env.NowMs
	dst.env.Fields = append(dst.env.Fields[:0], w.env.Fields...)
	dst.env.Vars = append(dst.env.Vars[:0], w.env.Vars...)
	dst.env.Data = append(dst.env.Data[:0], w.env.Data...)
	dst.replica = append(dst.replica[:0], w.replica...)
	dst.queue = append(dst.queue[:0], w.queue...)
	dst.tasks = append(dst.tasks[:0], inUse(w.tasks, func(t *task) bool { return t.live })...)
	dst.flights = append(dst.flights[:0], inUse(w.flights, func(f *flight) bool { return f.live })...)
	dst.held = append(dst.held[:0], w.held...)
	dst.ready = append(dst.ready[:0], w.ready...)
	dst.awaiting = append(dst.awaiting[:0], w.awaiting...)
	dst.stuck = append(dst.stuck[:0], w.stuck...)
	dst.journal, dst.witness, dst.detailed = dst.journal[:0], nil, false
	if dst.core == nil {
		dst.core = new(runtime.Core)
	}
	w.core.CloneInto(dst.core)
}

// Remember makes w look up costly expressions in memo, also after it has been cloned into.
func (w *World) Remember(memo *expr.Memo) { w.env.Memo = memo }

// inUse leaves out the free slots at the end.
func inUse[T any](slots []T, live func(*T) bool) []T {
	for len(slots) > 0 && !live(&slots[len(slots)-1]) {
		slots = slots[:len(slots)-1]
	}
	return slots
}

// Fingerprint hashes everything that the rest of a run depends on, so two worlds of one scenario with equal
// fingerprints have the same future. Slots and operation numbers are left out, as they only name things. It is
// valid after Run has returned nil, and only while the runtime holds nothing: otherwise ok is false.
func (w *World) Fingerprint() (fingerprint uint64, ok bool) {
	h := hasher(uint64(w.luck.Key) + w.luck.Future)
	h.words(uint64(w.now), uint64(w.nextIntent), w.notices, w.receipts.total(), uint64(w.limiter.takenAt(w.now)))
	h.values(w.env.Fields)
	h.values(w.env.Vars)
	h.values(w.env.Data)
	h.values(w.replica)
	for _, s := range w.weather {
		h.words(bit(s.on), uint64(s.feature))
	}
	for _, m := range w.backlog {
		h.words(uint64(m.key))
	}
	for _, i := range w.stuck {
		h.words(uint64(i))
	}
	for _, slot := range w.awaiting {
		h.words(uint64(w.tasks[slot].key))
	}
	for i := range w.queue {
		h.words(w.eventHash(&w.queue[i]))
	}
	var unordered uint64
	for i := range w.tasks {
		if t := &w.tasks[i]; t.live {
			unordered += t.hash()
		}
	}
	for i := range w.flights {
		if f := &w.flights[i]; f.live {
			unordered += f.hash()
		}
	}
	return value.Mix(uint64(h), unordered), w.core.Idle()
}

func (w *World) eventHash(e *event) uint64 {
	ref := uint64(e.ref)
	if e.kind.refersToTask() {
		ref = uint64(w.tasks[e.ref].key)
	} else if e.kind == legEvent {
		ref = uint64(w.flights[e.ref].key)
	}
	h := hasher(e.at)
	h.words(uint64(e.kind)<<16|uint64(e.fault)<<8|uint64(e.count), ref, uint64(e.key), e.value.Hash())
	return h.sum()
}

func (t *task) hash() uint64 {
	h := hasher(t.key)
	h.words(uint64(t.pc), uint64(t.started), uint64(t.tries.key)+t.tries.counts, t.groups, uint64(t.Purpose), uint64(t.Intent), uint64(t.Repeat)<<1|bit(t.Foreground),
		uint64(t.joinKey), uint64(t.parentKey), uint64(t.branches), uint64(t.request.key))
	h.values(t.locals[:])
	return h.sum()
}

func (f *flight) hash() uint64 {
	h := hasher(f.key)
	if f.cue != nil {
		h.words(uint64(f.cue.From))
	}
	h.words(uint64(f.leg)<<1|bit(f.task == none), f.receipt, f.payload.Hash(), f.credential.Hash(),
		uint64(f.response.Status), uint64(f.response.RetryAfter), f.response.Body.Hash())
	return h.sum()
}

// hasher folds words in order, more cheaply than value.Mix.
type hasher uint64

func (h *hasher) words(words ...uint64) {
	for _, word := range words {
		x := (uint64(*h) ^ word) * 0x9e3779b97f4a7c15
		*h = hasher(x ^ x>>29)
	}
}

func (h *hasher) values(values []value.Value) {
	for _, v := range values {
		h.words(v.Hash())
	}
}

func (h hasher) sum() uint64 { return value.Mix(uint64(h), 0) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
