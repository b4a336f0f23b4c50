package situation

import (
	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

func identicalRequest(s *scene) string {
	if s.twin == nil {
		return "Nothing identical was requested in the last 10s."
	}
	text := "An identical request (" + id(s.twin) + ") " + s.outcome(s.twin)
	switch s.twin.Outcome {
	case trace.Pending:
		text += ", started " + s.ago(s.twin.Start)
	case trace.OK:
		text += ", having taken " + seconds(s.twin.End-s.twin.Start)
	}
	count, pending := 0, 0
	for _, other := range s.Op.Signature.Recent {
		if other.Identity == s.Op.Identity && other != s.Op && (other.Outcome == trace.Pending || s.now-other.End <= learn.Window) {
			if count++; other.Outcome == trace.Pending {
				pending++
			}
		}
	}
	switch {
	case pending > 1:
		text += "; " + number(pending) + " are piled up"
	case count > 1:
		text += "; " + number(count) + " in the last 10s"
	}
	return text + "."
}

// repeatSource says whether one impulse or two lie behind a request and its twin.
func repeatSource(s *scene) string {
	op, twin := s.Op, s.twin
	if twin == nil {
		return ""
	}
	byUser, twinByUser := op.Root.Is(trace.UserOp), twin.Root.Is(trace.UserOp)
	switch {
	case twin.Outcome == trace.Failed && (op.Root == twin.Root || op.Follows == twin.ID):
		return "The app is resending it by itself, " + seconds(op.Start-twin.End) + " after that failure."
	case op.Follows == twin.ID:
		return "The app is sending it again in sequence, " + seconds(op.Start-twin.End) + " after that answer."
	case op.Origin == twin.Origin:
		return "A single " + either(op.Origin.Is(trace.UserOp), "user action", "event") + " (" + id(op.Origin) + ") sent both."
	case byUser && twinByUser && op.Root != twin.Root:
		return twoGestures(op.Root, twin.Root)
	case byUser && op.Root.ID > twin.ID:
		return "The user asked for this one; the earlier one was automatic."
	case op.Origin.Is(trace.TimerOp):
		return "A timer sent it, " + seconds(op.Start-twin.Start) + " after the earlier one."
	}
	return "Unrelated events sent the two, " + seconds(op.Start-twin.Start) + " apart."
}

func writeBetween(s *scene) string {
	if s.twin == nil {
		return ""
	}
	if between := s.t.SubmissionSince(s.Op, s.twin); between != nil {
		return "A different write to the same data came between them: " + s.name(between) + "."
	}
	return ""
}

func collision(s *scene) string {
	if other := s.t.Collision(s.Op); other != nil {
		return "It overlaps an unanswered write to the same URL (" + id(other) + "), started " + s.ago(other.Start) + "."
	}
	return ""
}

func idempotency(s *scene) string {
	op, method := s.Op, s.Op.Signature.Verb
	switch {
	case op.Signature.Reads:
		return method + " only reads."
	case op.Key != 0 && s.twin != nil && s.twin.Key == op.Key:
		return "It reuses the idempotency key of " + id(s.twin) + "."
	case op.Key != 0 && s.twin != nil:
		return "It carries a fresh idempotency key, unlike that of " + id(s.twin) + "."
	case op.Key != 0:
		return "It carries an idempotency key."
	case method == "PUT" || method == "DELETE":
		return method + " is repeatable by definition."
	}
	return method + " is not idempotent, and this one is unkeyed."
}

func writeIdempotency(s *scene) string {
	if s.Op.Signature.Reads {
		return ""
	}
	return idempotency(s)
}

func requestRate(s *scene) string {
	rate := &s.Op.Signature.Rate
	recent := rate.Within(s.now, learn.Window)
	if recent < 4 {
		return ""
	}
	text := "This endpoint got " + number(recent) + " requests in 10s"
	burst := rate.Within(s.now, 2000)
	if burst >= 5 {
		text += " (a burst of " + number(burst) + " in 2s)"
	}
	usual, known := rate.Usual(s.t.Began, s.now)
	switch {
	case !known && burst < 5:
		return ""
	case !known:
		return text + "; its usual rate is unknown."
	case recent >= 3*usual:
		return text + ", a surge to " + ratio(recent, usual) + " its usual " + number(usual) + "."
	}
	return text + ", near its usual " + number(usual) + "."
}

func cachedResponse(s *scene) string {
	cached := s.t.Cached(s.Op)
	if cached == nil {
		return ""
	}
	text := "Its cached response is " + seconds(s.now-cached.Op.End) + " old"
	if write := s.t.SubmissionSince(s.Op, cached.Op); write != nil {
		return text + " and predates " + s.endpoint(write.Signature) + " (" + id(write) + ")."
	}
	for _, field := range s.Op.Signature.Fields {
		f := &s.t.Fields[field]
		if last := f.LastChange(); last != nil && last.At > cached.Op.End && f.Value.Kind() >= value.ListKind {
			return text + "; " + s.t.FieldName(field) + " has been rewritten since."
		}
	}
	switch {
	case cached.Unchanged > 0:
		return text + ", with no write since; it had been stable for " + preview.Count(cached.Unchanged+1, "answer") + "."
	case cached.Earlier > 0:
		return text + ", with no write since; it differed from the answer before."
	}
	return text + ", with no write since."
}

func usualLatency(s *scene) string {
	latency := &s.Op.Signature.Latency
	if !latency.Usable() {
		return ""
	}
	return "It usually answers in " + seconds(latency.Median()) + " (p95 " + seconds(latency.P95()) + ")."
}

func waitSoFar(s *scene) string {
	latency, waited := &s.Op.Signature.Latency, s.now-s.Op.Sent
	again := either(s.Op.Stalls > 1, " Asked once before, it is silent still.", "")
	switch {
	case latency.Usable():
		return "The wait is " + ratio(waited, latency.Median()) + " its usual " + seconds(latency.Median()) + " (p95 " + seconds(latency.P95()) + ")." + again
	case latency.Samples > 0:
		return "Only " + preview.Count(latency.Samples, "answer") + " came from it so far, in about " + seconds(latency.Median()) + "." + again
	}
	return "This endpoint has never answered, so its latency is unknown." + again
}

// laterRequests tells one dead connection from a slow server or network.
func laterRequests(s *scene) string {
	var answered *trace.Op
	waiting := 0
	for _, signature := range s.t.Signatures {
		for _, other := range signature.Recent {
			switch {
			case !other.IsRequest() || other == s.Op:
			case other.Outcome == trace.OK && !other.Reused && other.Start >= s.Op.Sent:
				if answered == nil || answered.Signature != s.Op.Signature {
					answered = other
				}
			case other.Flying && s.now-other.Sent > 3*max(signature.Latency.Median(), 200):
				waiting++
			}
		}
	}
	switch {
	case waiting > 0:
		return "It is not alone: " + preview.Count(waiting, "other request") + " lagging too."
	case answered == nil:
		return "No request sent after it has been answered."
	}
	return "A later request " + either(answered.Signature == s.Op.Signature, "to the same endpoint", "elsewhere") + " (" + id(answered) +
		") got through in " + seconds(answered.End-answered.Start) + "."
}

func appDeadline(s *scene) string {
	deadline := s.Op.Signature.Deadline
	return either(deadline > 0, "The app last timed it out after "+seconds(deadline)+".", "")
}

func attempts(s *scene) string {
	return either(s.Op.Attempt > 0, "The runtime has already sent it "+times(s.Op.Attempt+1)+".", "")
}
