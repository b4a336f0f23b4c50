package situation

import (
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Limits grow in a straight line from the compact budget to the full one.
const (
	compactBudget = 1100
	// FullBudget is the budget at which every section has all its lines.
	FullBudget = 2400
)

type limit struct{ lines, width int }

type limits struct{ app, trigger, facts, inFlight, timeline, state, stats limit }

func limitsFor(budget int) limits {
	const span = FullBudget - compactBudget
	along := min(max(budget-compactBudget, 0), span)
	between := func(compact, full int) int { return compact + ((full-compact)*along+span/2)/span }
	return limits{
		app:      limit{1, between(60, 120)},
		trigger:  limit{1, between(180, 240)},
		facts:    limit{between(6, 12), between(220, 260)},
		inFlight: limit{between(2, 6), between(90, 120)},
		timeline: limit{between(3, 16), between(100, 140)},
		state:    limit{between(3, 8), between(100, 150)},
		stats:    limit{between(1, 4), between(110, 140)},
	}
}

// Draft is a situation's text before it is cut to a budget.
type Draft struct {
	App, Trigger                            string
	Facts, InFlight, Timeline, State, Stats []string
}

const none = "none"

// Fit cuts the draft to a budget in UTF-16 units. It drops the oldest of the timeline, then the last lines of the
// state, the facts (but for one), the requests in flight and the statistics.
func (d *Draft) Fit(budget int) serialize.State {
	l := limitsFor(budget)
	state := serialize.State{
		{Key: "app", Text: preview.Cut(d.App, l.app.width)},
		{Key: "trigger", Text: preview.Cut(d.Trigger, l.trigger.width)},
		l.facts.section("facts", d.Facts),
		l.inFlight.section("in_flight", d.InFlight),
		l.timeline.section("timeline", d.Timeline[max(len(d.Timeline)-l.timeline.lines, 0):]),
		l.state.section("state", d.State),
		l.stats.section("stats", d.Stats),
	}
	const facts, inFlight, timeline, fields, stats = 2, 3, 4, 5, 6
	size := Size(state)
	for _, at := range []int{timeline, fields, facts, inFlight, stats} {
		section := &state[at]
		for size > budget && len(section.Lines) > 0 && (at != facts || len(section.Lines) > 1) {
			var dropped string
			if last := len(section.Lines) - 1; at == timeline {
				dropped, section.Lines = section.Lines[0], section.Lines[1:]
			} else {
				dropped, section.Lines = section.Lines[last], section.Lines[:last]
			}
			size -= preview.Length(dropped) + 1
			if len(section.Lines) == 0 {
				section.Text, section.Lines, size = none, nil, size+len(none)+1
			}
		}
	}
	return state
}

func (l limit) section(key string, lines []string) serialize.Section {
	if len(lines) == 0 {
		return serialize.Section{Key: key, Text: none}
	}
	cut := make([]string, min(len(lines), l.lines))
	for i := range cut {
		cut[i] = preview.Cut(lines[i], l.width)
	}
	return serialize.Section{Key: key, Lines: cut}
}

// Size is what a state counts against its budget.
func Size(state serialize.State) int {
	size := 0
	for _, section := range state {
		size += len(section.Key) + 3 + preview.Length(section.Text) + max(len(section.Lines)-1, 0)
		for _, line := range section.Lines {
			size += preview.Length(line)
		}
	}
	return size
}
