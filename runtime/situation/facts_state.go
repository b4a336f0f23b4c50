package situation

import (
	"math"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/miner"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

func kindName(kind value.Kind) string {
	return [...]string{"null", "a flag", "a number", "a number", "a string", "a list", "an object"}[kind]
}

// formula writes a relation out.
func (s *scene) formula(r *miner.Relation) string {
	if r.Template == miner.Expected {
		return "the expectation " + preview.Quote(r.Name, 60)
	}
	a, b, key := s.t.FieldName(r.A), s.t.FieldName(r.B), r.Key.Text()
	column := b + "[*]" + either(key != "", ".", "") + key
	switch r.Template {
	case miner.Length:
		return a + " == len(" + b + ")"
	case miner.Sum:
		return a + " == sum(" + column + ")"
	case miner.SumProduct:
		return a + " == sum(" + column + " * " + r.Other.Text() + ")"
	case miner.CountWhere:
		return a + " == count(" + b + " where " + key + " is " + s.p.Value(b+"."+key, r.Other, 16) + ")"
	case miner.CountByGroup:
		return a + " == count(" + b + " by " + key + ")"
	case miner.Equal:
		return a + " == " + b
	case miner.Member:
		return a + " in " + column
	case miner.Unique:
		return "unique(" + column + ")"
	case miner.NonNegative:
		return a + " >= 0"
	case miner.StableKind:
		return a + " is " + kindName(r.Other.Kind())
	}
	return a + " != null"
}

func violation(s *scene) string {
	if len(s.Relations) == 0 {
		return ""
	}
	r := s.Relations[0]
	if r.Template == miner.Expected {
		return "The developer's own check " + preview.Quote(r.Name, 60) + " is false."
	}
	a, b, name := s.t.Fields[r.A].Value, s.t.Fields[r.B].Value, s.t.FieldName(r.A)
	is := name + " is " + s.show(r.A, a, 20)
	switch r.Template {
	case miner.Equal:
		return is + " while " + s.t.FieldName(r.B) + " is " + s.show(r.B, b, 20) + "."
	case miner.Member:
		return is + ", which is absent from " + s.t.FieldName(r.B) + "."
	case miner.Unique:
		repeated, _ := miner.Repeated(a, r.Key)
		return name + " holds the " + either(r.Other.Truthy(), "id ", "value ") + s.p.Value(name+"."+r.Key.Text(), repeated, 20) + " more than once."
	case miner.CountByGroup:
		g, _ := r.WrongGroup(a, b)
		return name + "." + g.Name.Text() + " is " + s.show(r.A, g.Stated, 20) + " while the list gives " + number(g.Counted) + "."
	case miner.NonNegative:
		return is + ", below zero."
	case miner.StableKind, miner.NotNull:
		return name + " is now " + kindName(a.Kind()) + "; it was " + kindName(r.HeldA.Kind()) + "."
	}
	measure := math.Round(r.Measure(b)*100) / 100
	side := either(a.Float() > measure, "higher", "lower")
	if math.Abs(a.Float()-measure) == 1 {
		side = "one " + side
	}
	return is + " while the list gives " + s.show(r.A, value.Float(measure), 20) + ": " + side + "."
}

func evidence(s *scene) string {
	r := s.Relations[0]
	if r.Template == miner.Expected {
		return ""
	}
	across := either(s.t.Fields[r.A].Store != s.t.Fields[r.B].Store, ", across separate stores.", ".")
	return "It had held through " + either(r.Holds >= 8, "many changes (", "a few changes (") + number(r.Holds) + "), over " +
		number(r.Distinct) + either(r.Distinct >= 6, " or more", "") + " distinct values" + across
}

func sideThatMoved(s *scene) string {
	r := s.Relations[0]
	if r.A == r.B {
		return snapshotDelta(s)
	}
	a, b := s.t.Fields[r.A].Value, s.t.Fields[r.B].Value
	moved := func(field trace.FieldID, before, after value.Value) string {
		return s.difference(field, before, after, delta.Append(nil, before, after))
	}
	switch {
	case a.Equal(r.HeldA):
		return s.t.FieldName(r.A) + " stayed behind while " + moved(r.B, r.HeldB, b) + "."
	case b.Equal(r.HeldB):
		return "One side moved alone: " + moved(r.A, r.HeldA, a) + "."
	}
	return "Both sides moved: " + moved(r.A, r.HeldA, a) + "; " + moved(r.B, r.HeldB, b) + "."
}

func lastWriter(s *scene) string {
	op, r := s.Op, s.Relations[0]
	if op == nil {
		return ""
	}
	together := ""
	if a, b := s.t.Fields[r.A].LastChange(), s.t.Fields[r.B].LastChange(); r.A != r.B && a != nil && b != nil && a.Seq == b.Seq {
		together = ", which set both sides together"
	}
	if op.IsRequest() && op.Outcome == trace.Failed {
		return "It broke in the handling of a failure, " + status(op.Status) + " from " + s.name(op) + together + "."
	}
	if op.IsRequest() && op.Overlapped() != nil || op.IsRequest() && op.Successor() != nil {
		together += ", amid overlapping requests"
	}
	return "It broke with a write from " + s.name(op) + together + "."
}

func earlierBreaks(s *scene) string {
	r := s.Relations[0]
	if r.Breaks < 2 {
		return "This is its first violation."
	}
	return "It has broken " + times(r.Breaks-1) + " before and mended, last after " + seconds(r.Lasted) + "."
}

func otherViolations(s *scene) string {
	if len(s.Relations) < 2 {
		return ""
	}
	return "Also broken: " + s.formula(s.Relations[1]) + either(len(s.Relations) > 2, " and "+number(len(s.Relations)-2)+" more.", ".")
}

// sinceSnapshot says what going back to the last consistent state would take with it.
func sinceSnapshot(s *scene) string {
	var changes []trace.Change
	var taken trace.Millis
	loses := ""
	for _, store := range s.t.StoresOf(s.Fields) {
		since := s.t.SinceSnapshot(store)
		for _, change := range since {
			taken = s.t.Stores[store].SnapshotAt
			for _, r := range s.t.Fields[change.Field].History {
				if r.Seq <= s.t.Stores[store].SnapshotSeq || r.Same {
					continue
				}
				if submission := s.t.SubmissionOf(r.Writer); submission != nil && submission.Outcome == trace.OK {
					loses = "; it lacks a write that the server accepted"
				} else if loses == "" && submission == nil && r.InHandler {
					loses = "; it lacks the user's latest input"
				}
			}
		}
		changes = append(changes, since...)
	}
	if len(changes) == 0 {
		return ""
	}
	return "The last consistent snapshot is " + seconds(s.now-taken) + " old and differs in " + preview.Count(len(changes), "field") + loses + "."
}

func snapshotDelta(s *scene) string {
	lead, weight := trace.FieldID(0), -1
	for _, field := range s.Fields {
		if f := &s.t.Fields[field]; !f.Value.Equal(f.Snapshot) && trace.Weight(f.Snapshot, f.Value) > weight {
			lead, weight = field, trace.Weight(f.Snapshot, f.Value)
		}
	}
	if weight < 0 {
		return ""
	}
	f := &s.t.Fields[lead]
	return "Since the state last settled, " + s.difference(lead, f.Snapshot, f.Value, delta.Append(nil, f.Snapshot, f.Value)) + "."
}

func markText(m learn.Mark) string {
	switch {
	case m.Kind != value.ListKind:
		return kindName(m.Kind)
	case m.Empty:
		return "empty"
	}
	return [...]string{"shorter", "as long as before", "longer"}[m.Growth+1]
}

func shapeDifference(s *scene) string {
	shape, usual := &s.Oddity.Shape, &s.Oddity.Usual
	var skipped, extra []trace.FieldID
	resized := ""
	for _, was := range usual.Marks() {
		field := trace.FieldID(was.Field)
		switch is, wrote := shape.Mark(was.Field); {
		case !wrote:
			skipped = append(skipped, field)
		case is.Kind != was.Kind:
			return "It usually makes " + s.t.FieldName(field) + " " + kindName(was.Kind) + "; this time the type changed, to " + kindName(is.Kind) + "."
		case is != was:
			resized = "It usually leaves " + s.t.FieldName(field) + " " + markText(was) + "; this time it is " + markText(is) + "."
		}
	}
	for _, is := range shape.Marks() {
		if _, usually := usual.Mark(is.Field); !usually {
			extra = append(extra, trace.FieldID(is.Field))
		}
	}
	switch {
	case len(shape.Marks()) == 0:
		return "It usually writes " + s.fieldList(skipped) + "; this time it wrote nothing."
	case skipped != nil && extra != nil:
		return "It usually writes " + s.fieldList(skipped) + "; this time it wrote " + s.fieldList(extra) + " instead."
	case skipped != nil:
		return "It skipped " + s.fieldList(skipped) + ", which it usually writes with the rest."
	case extra != nil:
		return "It additionally wrote " + s.fieldList(extra) + ", which it usually leaves alone."
	case resized != "":
		return resized
	case shape.Writes != usual.Writes:
		return "It wrote the usual fields, in " + preview.Count(int(shape.Writes), "step") + " rather than " + number(usual.Writes) + "."
	}
	return "It wrote the usual fields; only its " + either(shape.Long != usual.Long, "duration", "status") + " differs."
}

func shapeEvidence(s *scene) string {
	o := s.Oddity
	return "Of " + number(o.Completions) + " earlier completions " + number(o.UsualCount) + " had the usual shape" +
		either(o.Variety == 1, ", without exception.", ", among "+number(o.Variety)+" varieties.")
}

func errorRepeats(s *scene) string {
	count := 0
	for _, e := range s.t.Errors {
		if e.Message == s.Message && s.now-e.At <= learn.Window {
			count++
		}
	}
	return either(count > 1, "The same error has recurred, "+times(count)+" in 10s.", "This error is new in the last 10s.")
}

func causeWrote(s *scene) string {
	switch {
	case s.Op == nil:
		return "The code that threw it is untraced."
	case len(s.Fields) == 0:
		return "It was thrown by " + s.name(s.Op) + " before any write."
	}
	return "It was thrown after " + s.name(s.Op) + " wrote " + s.fieldList(s.Fields) + "."
}
