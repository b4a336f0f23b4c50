package report_test

import (
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/report"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func TestRepeatsAreSummarisedOnceAMinute(t *testing.T) {
	var r report.Reporter
	const line = "[GenClass] Flagged: It is slow. Very. (slow, 0.88)"
	for _, step := range []struct {
		at          runtime.Millis
		about, want string
	}{{0, "a", line}, {10, "a", ""}, {20, "b", line}, {59_999, "a", ""}, {60_000, "a", line + " ×2 in the minute after it was last reported"}} {
		got, _ := r.Decision(runtime.Decision{
			At: step.at, About: step.about, Subject: "It is slow.", Facts: []string{"Very."},
			Diagnosis: vocab.Slow, DiagnosisConfidence: .88, Detection: runtime.Likely,
		})
		if got.Message != step.want {
			t.Errorf("at %d: got %q, want %q", step.at, got.Message, step.want)
		}
	}
	if _, due := r.Decision(runtime.Decision{Diagnosis: vocab.Expected}); due {
		t.Error("an ordinary decision was reported")
	}
	if got, due := r.Decision(runtime.Decision{Reason: runtime.RateLimited}); !due || got.Kind != report.Status {
		t.Errorf("the rate limit gave %+v", got)
	}
}
