// Package report words decisions for a developer, one line each. Its templates only describe: nothing here decides.
package report

import (
	"fmt"
	"maps"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Kind says what a report is about.
type Kind string

// The kinds of report.
const (
	Detect    Kind = "detect"
	Intervene Kind = "intervene"
	Status    Kind = "status"
)

// Report is one line for a developer, with the evidence behind it.
type Report struct {
	Kind    Kind   `json:"kind"`
	Message string `json:"message"`
	// Evidence and Decision are empty for a status.
	Evidence string            `json:"evidence,omitempty"`
	Decision *runtime.Decision `json:"decision,omitempty"`
}

// Quiet reports whether r is only a possible detection, which belongs at a log's debug level.
func (r Report) Quiet() bool { return r.Kind == Detect && r.Decision.Detection == runtime.Possible }

const (
	prefix                = "[GenClass] "
	minute runtime.Millis = 60_000
)

// Reporter keeps repeated reports to one a minute. The zero Reporter is ready.
type Reporter struct {
	repeats map[string]repeat
}

type repeat struct {
	shownAt runtime.Millis
	hidden  int
}

// Decision is the report for a detection, an intervention or a reached rate limit, if one is due.
func (r *Reporter) Decision(d runtime.Decision) (Report, bool) {
	report := Report{Kind: Detect, Decision: &d}
	lead, ending := "Flagged", ""
	switch {
	case d.Executed:
		report.Kind, lead, ending = Intervene, headline(d.Action), " "+d.Intervention.Changed
	case d.Reason == runtime.RateLimited:
		return r.Status(d.At, "Too many actions this minute, so the passive ones run. Raise the limit on actions per minute if that is wrong.")
	case d.Detection == "":
		return Report{}, false
	case d.Detection == runtime.Possible:
		lead = "Flagged (possible)"
	}
	count, due := r.admit(d.At, fmt.Sprint(lead, d.Trigger, d.Diagnosis, d.About))
	if !due {
		return Report{}, false
	}
	subject := d.Subject
	if len(d.Facts) > 0 {
		subject += " " + d.Facts[0]
	}
	report.Message = fmt.Sprintf("%s%s: %s%s (%s, %.2f)%s", prefix, lead, subject, ending, d.Diagnosis, d.DiagnosisConfidence, count)
	report.Evidence = evidence(d)
	return report, true
}

// Status is the report for a message about the runtime itself, if one is due.
func (r *Reporter) Status(now runtime.Millis, message string) (Report, bool) {
	count, due := r.admit(now, message)
	return Report{Kind: Status, Message: prefix + message + count}, due
}

// admit reports whether a line is due, and words how many like it went unsaid.
func (r *Reporter) admit(now runtime.Millis, key string) (count string, due bool) {
	const maxKeys = 512
	last, seen := r.repeats[key]
	if seen && now-last.shownAt < minute {
		r.repeats[key] = repeat{last.shownAt, last.hidden + 1}
		return "", false
	}
	if len(r.repeats) >= maxKeys {
		maps.DeleteFunc(r.repeats, func(_ string, old repeat) bool { return now-old.shownAt >= minute })
	}
	if r.repeats == nil || len(r.repeats) >= maxKeys {
		r.repeats = map[string]repeat{}
	}
	r.repeats[key] = repeat{shownAt: now}
	if last.hidden > 0 {
		count = fmt.Sprintf(" ×%d in the minute after it was last reported", last.hidden)
	}
	return count, true
}

func headline(action vocab.Action) string {
	switch action {
	case vocab.Discard:
		return "Prevented a write"
	case vocab.Defer:
		return "Deferred a write"
	case vocab.Coalesce:
		return "Coalesced a request"
	case vocab.Delay:
		return "Delayed a request"
	case vocab.Block:
		return "Blocked a request"
	case vocab.ServeCached:
		return "Served a cached response"
	case vocab.Retry:
		return "Retried a request"
	case vocab.Hedge:
		return "Hedged a request"
	case vocab.Rollback:
		return "Rolled back state"
	case vocab.Resync:
		return "Reloaded state"
	}
	return "Ran " + string(action)
}

func evidence(d runtime.Decision) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n", d.Situation.Text())
	for i, q := range d.Situation.Questions {
		b.WriteString(q.ID + ":")
		for j, p := range d.Answers[i] {
			if b.WriteByte(' '); j < len(q.Options) && q.Options[j].Label != "" {
				b.WriteString(q.Options[j].Label + "=")
			}
			fmt.Fprintf(&b, "%.2f", p)
		}
		b.WriteByte('\n')
	}
	a := d.Intervention
	if a == nil {
		fmt.Fprintf(&b, "Nothing was changed: %s. The decision is %s.", d.Reason, d.ID)
		return b.String()
	}
	if b.WriteString(a.Changed); a.Undoable {
		fmt.Fprintf(&b, " To reverse it, call undo with %q.", a.ID)
	}
	fmt.Fprintf(&b, " To forbid it, add %q to the deny option. The decision is %s.", a.Action, d.ID)
	return b.String()
}
