package cost

import (
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Counts are the things that a run has done a number of times.
type Counts struct {
	errors, uncaught int64
	sent             [app.MaxEndpoints]int32
}

func (c *Counts) add(e *world.Entry) {
	switch e.Kind {
	case world.Sent:
		c.sent[e.Index]++
	case world.Showed:
		c.errors++
	case world.Threw:
		c.uncaught++
	}
}

// Sums are what a window has gathered so far.
type Sums struct {
	Counts
	area, relationMs, latencyMs int64
}

// Score is a closed window.
type Score struct {
	Sums
	finalClient, finalServer, finalRelations int64
	wrongData                                bool
}

// Splice is the score of a run that has rejoined the one which scored s. own and theirs are their sums at that time.
func (s Score) Splice(own, theirs *Sums) Score {
	s.area += own.area - theirs.area
	s.relationMs += own.relationMs - theirs.relationMs
	s.latencyMs += own.latencyMs - theirs.latencyMs
	s.errors += own.errors - theirs.errors
	s.uncaught += own.uncaught - theirs.uncaught
	for i := range s.sent {
		s.sent[i] += own.sent[i] - theirs.sent[i]
	}
	return s
}

// Bug reports whether, at rest, client or server data differ from the twin's or a relation is broken.
func (s *Score) Bug() bool { return s.wrongData || s.finalServer > 0 || s.finalRelations > 0 }

// Terms are the score's quantities, unweighted.
func (s *Score) Terms(target *Target) rows.Terms {
	var wasted int32
	for i, n := range &s.sent {
		wasted += max(0, n-target.counts.sent[i])
	}
	return rows.Terms{
		Area:          float64(s.area) / (100 * whole * 1000),
		FinalClient:   float64(s.finalClient) / (100 * whole),
		FinalServer:   float64(s.finalServer) / whole,
		RelationS:     float64(s.relationMs) / 1000,
		RelationFinal: float64(s.finalRelations),
		Errors:        float64(max(0, s.errors-target.counts.errors)),
		Uncaught:      float64(max(0, s.uncaught-target.counts.uncaught)),
		Wasted:        float64(wasted),
		LatencyS:      float64(s.latencyMs) / 1000,
	}
}

// Total weighs terms. Each product is rounded by itself, so that no processor fuses it with the sum.
func Total(t, w rows.Terms) float64 {
	return float64(t.Area*w.Area) + float64(t.FinalClient*w.FinalClient) + float64(t.FinalServer*w.FinalServer) +
		float64(t.RelationS*w.RelationS) + float64(t.RelationFinal*w.RelationFinal) + float64(t.Errors*w.Errors) +
		float64(t.Uncaught*w.Uncaught) + float64(t.Wasted*w.Wasted) + float64(t.LatencyS*w.LatencyS)
}
