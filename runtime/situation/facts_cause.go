package situation

import (
	"github.com/genclass-dev/genclass-sim/runtime/trace"
)

// provenance says what set the subject going, and so whether a person is waiting for it.
func provenance(s *scene) string {
	op := s.Op
	switch {
	case op == nil || op.Root == op && !op.IsRequest():
		return ""
	case op.Root == op:
		return "It started " + s.ago(op.Start) + " with no traced cause."
	case op.Origin.Is(trace.TimerOp) && op.Root.Is(trace.UserOp) && op.Follows == 0 && op.Start-op.Root.Start < 2000:
		return "It stems, through a short timer, from " + s.name(op.Root) + " " + s.ago(op.Root.Start) + "."
	case op.Origin.Is(trace.TimerOp):
		return "It runs in the background, from " + s.name(op.Origin) + " " + s.ago(op.Origin.Start) + "."
	}
	via := ""
	if before := s.t.Op(op.Follows); before != nil {
		via = ", after " + id(before) + either(before.Outcome == trace.OK, " answered", " went wrong")
	}
	return "It stems from " + s.name(op.Root) + " " + s.ago(op.Root.Start) + via + "."
}

func routeMoved(s *scene) string {
	if s.Op == nil || s.t.RouteSeq <= s.Op.Seq || s.now == s.Op.Start {
		return ""
	}
	// The handler that started a request may itself be the one that navigated.
	if e := s.t.Event(s.t.RouteSeq); e != nil && e.At == s.Op.Start {
		return ""
	}
	return "The user has navigated away since it began, to " + s.p.URL(s.t.Route, 40) + "."
}

func causeOutcome(s *scene) string {
	if !s.Op.IsRequest() {
		return ""
	}
	if s.Op.Outcome == trace.OK {
		return "The request answered " + number(s.Op.Status) + either(s.Op.Reused, " with a reused response.", ".")
	}
	return "The request " + s.outcome(s.Op) + "."
}

func causeFailed(s *scene) string {
	switch {
	case !s.Op.IsRequest() || s.Op.Outcome != trace.Failed:
		return ""
	case s.Op.IsSubmission():
		return "It handles a failure: the write " + commitment(s.Op, s.Op.End)
	}
	return "It handles a failure: the read " + s.outcome(s.Op) + "."
}

func causeLatency(s *scene) string {
	if !s.Op.IsRequest() || s.Op.Outcome == trace.Pending || !s.Op.Signature.Latency.Usable() {
		return ""
	}
	took, usual := s.Op.End-s.Op.Start, s.Op.Signature.Latency.Median()
	return "Its cause took " + seconds(took) + ", " + ratio(took, usual) + " its usual " + seconds(usual) + "."
}

func superseded(s *scene) string {
	if !s.Op.IsRequest() {
		return ""
	}
	next := s.Op.Successor()
	switch {
	case next != nil && next.Identity == s.Op.Identity:
		return "The app has already asked again: identical request " + id(next) + " " + s.outcome(next) + "."
	case next != nil && (next.Text == s.Op.Text || s.Op.Signature.Reads):
		return "A newer request with other input (" + id(next) + ") follows it and " + s.outcome(next) + "."
	case s.Op.GestureAfter() != nil:
		return "The same control was used again " + s.ago(s.Op.GestureAfter().Start) + "."
	}
	return ""
}

// inputNovelty tells a new result for a new question from a new result for the old one.
func inputNovelty(s *scene) string {
	if !s.Op.IsRequest() {
		return ""
	}
	for _, other := range s.Op.Signature.Recent {
		if other.ID < s.Op.ID && other.Identity == s.Op.Identity && other.Outcome == trace.OK {
			return "The identical request was made before, with the same input."
		}
	}
	return "Its input is new among the recent requests to this endpoint."
}
