package eval

import (
	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// off stands for a session without the runtime.
const off vocab.Mode = "off"

func trialModes() []vocab.Mode { return []vocab.Mode{off, vocab.Observe, vocab.Guard, vocab.Heal} }

// TrialCounts is what happened in the closed-loop sessions.
type TrialCounts struct {
	FirstSeed        uint64 `json:"first_seed"`
	LatencyMs        int    `json:"latency_ms"`
	GeneratorVersion int    `json:"generator_version"`
	// Played includes the Dropped sessions, which hit the event cap and count in no figure.
	Played  int `json:"played"`
	Dropped int `json:"dropped"`

	Sessions tally.Sums    `json:"sessions"`
	Clean    tally.Sums    `json:"clean_sessions"`
	Off      SessionCounts `json:"off"`
	Observe  SessionCounts `json:"observe"`
	Guard    SessionCounts `json:"guard"`
	Heal     SessionCounts `json:"heal"`
}

// SessionCounts is what happened in one mode. Mended, Worsened, Changed and CleanBroken compare each session with
// itself under off.
type SessionCounts struct {
	Decisions     int `json:"decisions"`
	Interventions int `json:"interventions"`
	Mended        int `json:"mended"`
	Worsened      int `json:"worsened"`
	Changed       int `json:"changed"`

	Bugs               tally.Sums `json:"bugs"`
	Cost               tally.Sums `json:"cost"`
	CleanInterventions tally.Sums `json:"clean_interventions"`
	CleanBroken        tally.Rate `json:"clean_broken"`
}

func (c *TrialCounts) mode(mode vocab.Mode) *SessionCounts {
	return map[vocab.Mode]*SessionCounts{off: &c.Off, vocab.Observe: &c.Observe, vocab.Guard: &c.Guard, vocab.Heal: &c.Heal}[mode]
}

func (c *TrialCounts) bugRate(mode vocab.Mode) tally.Statistic {
	return tally.Ratio(&c.mode(mode).Bugs, &c.Sessions)
}

func (c *TrialCounts) meanCost(mode vocab.Mode) tally.Statistic {
	return tally.Ratio(&c.mode(mode).Cost, &c.Sessions)
}

func (c *TrialCounts) cleanInterventions(mode vocab.Mode) tally.Statistic {
	return tally.Ratio(&c.mode(mode).CleanInterventions, &c.Clean)
}

// LoopFigures are the closed-loop metrics of one mode. A change is against off, on the same sessions.
type LoopFigures struct {
	Sessions      int `json:"sessions"`
	CleanSessions int `json:"clean_sessions"`
	Decisions     int `json:"decisions"`
	Interventions int `json:"interventions"`
	// Mended sessions have a bug under off and none here, and Worsened ones the reverse. Changed ones differ at all.
	Mended   int `json:"mended"`
	Worsened int `json:"worsened"`
	Changed  int `json:"changed"`

	BugRate               tally.Figure   `json:"bug_rate"`
	BugRateInterval       tally.Interval `json:"bug_rate_interval"`
	BugRateChange         tally.Figure   `json:"bug_rate_change"`
	BugRateChangeInterval tally.Interval `json:"bug_rate_change_interval"`
	MeanCost              tally.Figure   `json:"mean_cost"`
	CostChange            tally.Figure   `json:"cost_change"`
	CostChangeInterval    tally.Interval `json:"cost_change_interval"`

	CleanInterventions         tally.Figure   `json:"clean_interventions_per_session"`
	CleanInterventionsInterval tally.Interval `json:"clean_interventions_per_session_interval"`
	// CleanBroken is the share of clean sessions that were worsened.
	CleanBroken      tally.Figure `json:"clean_broken"`
	CleanBrokenLower tally.Figure `json:"clean_broken_lower"`
	CleanBrokenUpper tally.Figure `json:"clean_broken_upper"`
}

func (c *TrialCounts) figures() map[vocab.Mode]*LoopFigures {
	r := tally.NewResampler(c.Played)
	figures := map[vocab.Mode]*LoopFigures{}
	for _, mode := range trialModes() {
		m, bugs, cost := c.mode(mode), c.bugRate(mode).Minus(c.bugRate(off)), c.meanCost(mode).Minus(c.meanCost(off))
		interventions := r.Interval(c.cleanInterventions(mode))
		if mode == vocab.Guard || mode == vocab.Heal {
			// Resampling never draws an intervention that was not seen.
			interventions[1] = max(interventions[1], tally.Rate{Rows: c.Clean.Total(), RowsSquared: c.Clean.Total()}.Upper())
		}
		figures[mode] = &LoopFigures{
			Sessions: int(c.Sessions.Total()), CleanSessions: int(c.Clean.Total()), Decisions: m.Decisions, Interventions: m.Interventions,
			Mended: m.Mended, Worsened: m.Worsened, Changed: m.Changed,
			BugRate: c.bugRate(mode).Value(), BugRateInterval: r.Interval(c.bugRate(mode)),
			BugRateChange: bugs.Value(), BugRateChangeInterval: r.Interval(bugs),
			MeanCost: c.meanCost(mode).Value(), CostChange: cost.Value(), CostChangeInterval: r.Interval(cost),
			CleanInterventions: c.cleanInterventions(mode).Value(), CleanInterventionsInterval: interventions,
			CleanBroken: m.CleanBroken.Value(), CleanBrokenLower: m.CleanBroken.Lower(), CleanBrokenUpper: m.CleanBroken.Upper(),
		}
	}
	return figures
}
