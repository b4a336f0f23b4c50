package situation

import (
	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
)

// outcomeHistory places a failure, which is already counted, among the endpoint's answers.
func outcomeHistory(s *scene) string {
	o := &s.Op.Signature.Outcomes
	switch {
	case o.Streak > 1:
		return failureStreak(s)
	case o.Total == 1:
		return "This was the first request ever to this endpoint."
	case o.Failed == 1:
		return "It is this endpoint's lone failure, after " + number(o.Run) + " good " + either(o.Run == 1, "answer.", "answers.")
	}
	return "The previous request was fine, but " + number(o.Failed) + " of " + number(o.Total) + " have failed, " +
		either(o.LongestStreak > 1, "up to "+number(o.LongestStreak)+" consecutively.", "each one singly.")
}

func connectivity(s *scene) string {
	switch since := s.now - s.t.ConnectivityAt; {
	case s.t.Offline:
		return "The device has been offline for " + seconds(since) + "."
	case s.t.ConnectivityAt > 0 && since <= elsewhereWindow:
		return "The device came back online " + s.ago(s.t.ConnectivityAt) + "."
	}
	return ""
}

func failureStreak(s *scene) string {
	if !s.Op.IsRequest() {
		return ""
	}
	o := &s.Op.Signature.Outcomes
	switch o.Streak {
	case 0:
		return ""
	case 1:
		return "This endpoint's last answer, " + s.ago(o.LastFailure) + ", was " + status(int(o.StreakStatuses()[0])) + "."
	}
	statuses := ""
	for i, code := range o.StreakStatuses() {
		statuses += either(i > 0, ", ", "") + either(code > 0, number(int(code)), either(code == trace.TimedOut, "timeout", "network"))
	}
	return "This endpoint has failed " + either(o.Streak > 3, "persistently, ", "") + times(o.Streak) + " in a row over " +
		seconds(o.LastFailure-o.StreakSince) + " (" + statuses + "); " +
		either(o.Failed == o.Total, "it has never worked.", "last success "+s.ago(o.LastSuccess)+".")
}

// commitment says what a failed write's status tells about whether the server acted on it.
func commitment(op *trace.Op, failedAt trace.Millis) string {
	if op.Status >= 400 && op.Status < 500 || op.Status == 503 {
		return "was refused with " + number(op.Status) + ", a status that precedes any change."
	}
	text, latency := "may have committed: "+status(op.Status)+" leaves that open", &op.Signature.Latency
	switch took := failedAt - op.Sent; {
	case latency.Samples == 0:
		return text + "."
	case 2*took < latency.Median():
		return text + ", though it came sooner than an answer does."
	}
	return text + ", and the server had time enough."
}

func mayHaveCommitted(s *scene) string {
	if s.Op.Signature.Reads {
		return ""
	}
	return "The write " + commitment(s.Op, s.now)
}

func twinMayHaveCommitted(s *scene) string {
	if !s.twin.IsSubmission() || s.twin.Outcome != trace.Failed {
		return ""
	}
	return "That earlier write " + commitment(s.twin, s.twin.End)
}

// whatFollowsFailure says whether the app is likely to ask again without help.
func whatFollowsFailure(s *scene) string {
	if polled := rhythm(s); polled != "" {
		return polled
	}
	switch r := &s.Op.Signature.Resends; {
	case r.ByApp > 0:
		return "The app retries by itself: it did after " + number(min(r.ByApp, r.Failures)) + " of " +
			preview.Count(r.Failures, "failure") + ", last within " + seconds(r.Gap) + "."
	case r.ByUser > 0:
		return "After " + preview.Count(r.Failures, "earlier failure") + " only the user tried again, by hand."
	case r.Failures > 0:
		return "The app never resent it after " + preview.Count(r.Failures, "earlier failure") + "."
	case s.Op.Polled():
		return "A timer sent it, with no steady rhythm so far."
	}
	return "No polling or retrying of it has been seen" + s.kindredRetries() + "."
}

// kindredRetries is what the app did about failures of its other reads or writes of the same data.
func (s *scene) kindredRetries() string {
	text := ""
	for _, other := range s.t.Signatures {
		switch {
		case other.Endpoint == nil || other.Reads != s.Op.Signature.Reads || other.Resends.Failures == 0 || !s.Op.Related(other.Last()):
		case other.Resends.ByApp > 0:
			return ", but the app does resend a kindred request"
		default:
			text = ", and a kindred failure went unrepeated"
		}
	}
	return text
}

// elsewhereWindow is how far back other endpoints' answers say something about now.
const elsewhereWindow trace.Millis = 5000

// others counts the other endpoints whose last answer is a recent failure, and finds the latest success among all.
func (s *scene) others() (failing int, lastFailure, lastSuccess trace.Millis, anySuccess bool) {
	for _, signature := range s.t.Signatures {
		if signature.Endpoint == nil || signature == s.Op.Signature {
			continue
		}
		o := &signature.Outcomes
		if o.Streak > 0 && s.now-o.LastFailure <= elsewhereWindow {
			failing, lastFailure = failing+1, max(lastFailure, o.LastFailure)
		}
		if o.Total > o.Failed && s.now-o.LastSuccess <= elsewhereWindow {
			lastSuccess, anySuccess = max(lastSuccess, o.LastSuccess), true
		}
	}
	return failing, lastFailure, lastSuccess, anySuccess
}

func failuresElsewhere(s *scene) string {
	failing, lastFailure, lastSuccess, anySuccess := s.others()
	if failing == 0 {
		return ""
	}
	return "The latest answer was a failure at " + preview.Count(failing, "other endpoint") + ", " +
		either(anySuccess && lastSuccess > lastFailure, "though something has worked since.", "with nothing working since.")
}

func elsewhere(s *scene) string {
	if failing, _, lastSuccess, anySuccess := s.others(); failing == 0 && anySuccess {
		return "Other endpoints are answering, most recently " + s.ago(lastSuccess) + "."
	}
	return failuresElsewhere(s)
}

func optimisticWrite(s *scene) string {
	if !s.Op.IsSubmission() || !s.Op.Origin.Is(trace.UserOp) {
		return ""
	}
	for _, mark := range s.Op.Origin.Shape.Marks() {
		f := &s.t.Fields[mark.Field]
		if last := f.LastChange(); last != nil && last.Writer == s.Op.Origin && trace.Weight(f.Value, f.Value) > 0 {
			return "Its handler changed " + s.t.FieldName(trace.FieldID(mark.Field)) + " ahead of the answer."
		}
	}
	return ""
}

func retryAfter(s *scene) string {
	return either(s.Op.RetryAfter > 0, "The server asks for a pause of "+seconds(s.Op.RetryAfter)+".", "")
}

func failureLatency(s *scene) string {
	latency := &s.Op.Signature.Latency
	if !latency.Usable() {
		return ""
	}
	return "The failure took " + ratio(s.now-s.Op.Sent, latency.Median()) + " its usual answer time."
}

// recentFailure is the latest failed request that touches the subject's stores.
func recentFailure(s *scene) string {
	var latest *trace.Op
	for _, signature := range s.t.Signatures {
		for _, op := range signature.Recent {
			if op.IsRequest() && op != s.Op && op.Outcome == trace.Failed && op.Touches()&s.stores != 0 &&
				s.now-op.End <= learn.Window && (latest == nil || op.End > latest.End) {
				latest = op
			}
		}
	}
	if latest == nil {
		return ""
	}
	return "A related request, " + s.name(latest) + ", " + s.outcome(latest) + "."
}
