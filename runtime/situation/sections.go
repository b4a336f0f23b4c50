package situation

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// concerns reports whether an operation has to do with the subject.
func (s *scene) concerns(op *trace.Op) bool {
	return op.Touches()&s.stores != 0 || ^s.stores == 0 || s.Op != nil && (op.Signature == s.Op.Signature || op.Signature == s.Op.Root.Signature)
}

// inFlight lists the operations that concern the subject, then the others, oldest first.
func (s *scene) inFlight(limit int) (lines []string) {
	for _, related := range []bool{true, false} {
		for _, op := range s.t.InFlight {
			if len(lines) < limit && (op != s.Op || s.Trigger == vocab.Ask) && s.concerns(op) == related {
				lines = append(lines, s.name(op)+" for "+seconds(s.now-op.Start)+either(op.Cause != 0, ", from #"+number(op.Cause), ""))
			}
		}
	}
	return lines
}

// timelineReach bounds how far back the timeline looks.
const timelineReach trace.Millis = 30_000

// timeline lists the latest events that concern the subject, oldest first. A run of keystrokes is one line.
func (s *scene) timeline(limit int) []string {
	type entry struct {
		*trace.Event
		keystrokes int
	}
	entries, typing := make([]entry, 0, 16), -1
	for seq := s.t.Seq(); ; seq-- {
		e := s.t.Event(seq)
		if e == nil || s.now-e.At > timelineReach {
			break
		}
		isGesture := e.Kind == trace.Started && e.Op.Is(trace.UserOp)
		if isGesture && typing >= 0 && entries[typing].Op.Signature == e.Op.Signature {
			entries[typing].keystrokes++
			continue
		}
		if isGesture {
			typing = -1
		}
		if len(entries) == limit && typing < 0 {
			break
		}
		if len(entries) < limit && s.belongsInTimeline(e) {
			if isGesture && e.Op.IsTyping() {
				typing = len(entries)
			}
			entries = append(entries, entry{e, 1})
		}
	}
	lines := make([]string, len(entries))
	for i, e := range entries {
		lines[len(entries)-1-i] = "-" + seconds(s.now-e.At) + " " + s.event(e.Event) +
			either(e.keystrokes > 1, ", "+number(e.keystrokes)+" keystrokes", "")
	}
	return lines
}

func (s *scene) belongsInTimeline(e *trace.Event) bool {
	switch e.Kind {
	case trace.Started:
		return !e.Op.Is(trace.TimerOp) && !e.Op.Is(trace.GenClassOp) && s.concerns(e.Op) && (e.Op != s.Op || s.Trigger != vocab.Request)
	case trace.Ended: // A failed request has its Answered line.
		return s.concerns(e.Op) && (e.Op.Outcome != trace.Failed || !e.Op.IsRequest())
	case trace.Wrote:
		return s.t.Fields[e.Field].Store.Set()&s.stores != 0 && !e.Op.IsTyping()
	}
	return e.Kind != trace.Decided // What a model said before must not sway it, or the text would depend on the mode.
}

func (s *scene) event(e *trace.Event) string {
	op := e.Op
	switch e.Kind {
	case trace.Started:
		if op.Is(trace.UserOp) {
			text := ""
			if op.Text != "" {
				text = " " + s.p.Value(op.Signature.Name, value.String(op.Text), 28)
			}
			return s.name(op) + text + either(op.Clicks >= 2, ", click "+number(op.Clicks)+" of a gesture", "")
		}
		return either(op.IsRequest(), "sent ", "") + s.name(op) + s.body(op)
	case trace.Answered:
		return s.name(op) + " got " + status(int(e.Status))
	case trace.Ended:
		if op.IsRequest() && op.Outcome == trace.OK {
			return id(op) + " answered " + number(op.Status) + " in " + seconds(op.End-op.Start) + either(op.Reused, ", reused", "")
		}
		return id(op) + [...]string{trace.OK: " finished", trace.Failed: " failed", trace.Aborted: " cancelled", trace.Blocked: " blocked"}[op.Outcome]
	case trace.Wrote:
		writer := "untraced code"
		if op != nil {
			writer = id(op)
		}
		return writer + " set " + s.t.FieldName(e.Field) + " = " + s.show(e.Field, e.Value, 24) + either(e.More > 0, " and "+number(e.More)+" more", "")
	case trace.Threw:
		return "uncaught " + preview.Quote(s.p.Text(e.Value.Text()), 70)
	case trace.Navigated:
		return "route " + s.p.URL(e.Value.Text(), 60)
	case trace.Emitted:
		name := e.Value.Items()[0].Text()
		return "event " + preview.Cut(name, 40) + " " + s.p.Value(name, e.Value.Items()[1], 48)
	}
	return "the runtime ran " + e.Value.Text()
}

// recentFields are the fields of the subject's stores, the most recently changed first.
func (s *scene) recentFields(limit int) []trace.FieldID {
	changed := func(field trace.FieldID) int64 {
		if last := s.t.Fields[field].LastChange(); last != nil {
			return last.Seq
		}
		return 0
	}
	fields := make([]trace.FieldID, 0, 16)
	for i := range s.t.Fields {
		if s.t.Fields[i].Store.Set()&s.stores != 0 {
			fields = append(fields, trace.FieldID(i))
		}
	}
	slices.SortStableFunc(fields, func(a, b trace.FieldID) int { return cmp.Compare(changed(b), changed(a)) })
	return fields[:min(len(fields), limit)]
}

// state lists what the subject's stores say of themselves, its own fields, and then the others of its stores.
func (s *scene) state(limit int) []string {
	fields := slices.Clone(s.Fields[:min(len(s.Fields), limit)])
	for _, field := range s.recentFields(limit) {
		if len(fields) < limit && !slices.Contains(fields, field) {
			fields = append(fields, field)
		}
	}
	lines := make([]string, 0, len(fields))
	for id, store := range s.t.Stores {
		if store.Describe != nil && trace.StoreID(id).Set()&s.stores != 0 {
			lines = append(lines, store.Name+": "+s.p.Text(store.Describe()))
		}
	}
	for _, field := range fields {
		f, written := &s.t.Fields[field], ""
		if last := f.LastChange(); last != nil {
			written = ", " + s.ago(last.At)
			if last.Writer != nil {
				written += " by " + id(last.Writer)
			}
		}
		lines = append(lines, s.t.FieldName(field)+" = "+s.show(field, f.Value, 50)+" (v"+number(f.Version)+written+")")
	}
	return lines
}

// stats lists the baselines of the subject's endpoint, then of the related ones, the most recently used first.
func (s *scene) stats(limit int) []string {
	var endpoints []*trace.Signature
	for _, signature := range s.t.Signatures {
		if signature.Endpoint != nil && signature.Outcomes.Total > 0 && s.concerns(signature.Last()) {
			endpoints = append(endpoints, signature)
		}
	}
	rank := func(signature *trace.Signature) trace.OpID {
		if s.Op != nil && signature == s.Op.Signature {
			return 1 << 62
		}
		return signature.Last().ID
	}
	slices.SortFunc(endpoints, func(a, b *trace.Signature) int { return cmp.Compare(rank(b), rank(a)) })
	lines := make([]string, min(len(endpoints), limit))
	for i := range lines {
		e, latency := endpoints[i], ""
		if e.Latency.Samples > 0 {
			latency = ", median " + seconds(e.Latency.Median()) + ", p95 " + seconds(e.Latency.P95())
		}
		lines[i] = s.endpoint(e) + ": " + number(e.Outcomes.Failed) + " of " + number(e.Outcomes.Total) + " failed" + latency + ", " +
			number(e.Rate.Within(s.now, learn.Window)) + " in 10s"
	}
	return lines
}
