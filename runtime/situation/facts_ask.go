package situation

import (
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
)

func activity(s *scene) string {
	reads, writes := 0, 0
	for _, op := range s.t.InFlight {
		if op.IsSubmission() {
			writes++
		} else if op.IsRequest() {
			reads++
		}
	}
	if reads+writes == 0 {
		return "No request is in flight."
	}
	return "In flight: " + preview.Count(reads+writes, "request") + ", " + preview.Count(reads, "read") + " and " + preview.Count(writes, "write") + "."
}

func failingEndpoints(s *scene) string {
	var worst *trace.Signature
	failing, failed := 0, 0
	for _, signature := range s.t.Signatures {
		if signature.Endpoint == nil {
			continue
		}
		failed += signature.Outcomes.Failed
		if streak := signature.Outcomes.Streak; streak > 0 {
			if failing++; worst == nil || streak > worst.Outcomes.Streak {
				worst = signature
			}
		}
	}
	switch {
	case failed == 0:
		return "No request has failed."
	case worst == nil:
		return "Every endpoint's last answer was good; " + preview.Count(failed, "request") + " failed earlier."
	}
	return s.endpoint(worst) + " has failed " + times(worst.Outcomes.Streak) + " since it last worked, most recently " + s.ago(worst.Outcomes.LastFailure) +
		either(failing > 1, "; "+preview.Count(failing-1, "other endpoint")+" down too.", ".")
}

func latestGesture(s *scene) string {
	if len(s.t.Gestures) == 0 {
		return "The user has done nothing yet."
	}
	last := s.t.Gestures[len(s.t.Gestures)-1]
	return "The last user action was " + s.name(last) + ", " + s.ago(last.Start) + "."
}

func latestWrite(s *scene) string {
	fields := s.recentFields(1)
	if len(fields) == 0 {
		return ""
	}
	last := s.t.Fields[fields[0]].LastChange()
	if last == nil {
		return ""
	}
	return "The last write was to " + s.t.FieldName(fields[0]) + ", " + s.ago(last.At) + ", by " + s.name(last.Writer) + "."
}

func latestError(s *scene) string {
	if len(s.t.Errors) == 0 {
		return ""
	}
	last := s.t.Errors[len(s.t.Errors)-1]
	return "The last uncaught error was " + s.ago(last.At) + ": " + preview.Quote(s.p.Text(last.Message), 80) + "."
}

func slowestRequest(s *scene) string {
	for _, op := range s.t.InFlight {
		if op.IsRequest() {
			return "The longest wait is " + seconds(s.now-op.Start) + ", for " + s.name(op) + "."
		}
	}
	return ""
}
