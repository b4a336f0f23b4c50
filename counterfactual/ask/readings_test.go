package ask

import (
	"slices"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/serialize"
)

var budgets = []int{1100, 1400, 2400}

func linesOf(state serialize.State, key string) []string {
	return state[slices.IndexFunc(state, func(s serialize.Section) bool { return s.Key == key })].Lines
}

func TestReadingsAgreeWithWhatHappened(t *testing.T) {
	const sessions = 1000
	var seen [topics]int
	for seed := range keyed.Key(sessions) {
		s := play(seed)
		for _, budget := range budgets {
			state := s.state(budget)
			got, truth := read(state), s.books(len(linesOf(state, "timeline")))
			for about, all := range got {
				if about := topic(about); about == sendOrder || about == actionOrder || about == answerOrder {
					all = asTimes(t, all, truth[about])
				}
				for _, one := range all {
					if one.subject == "" {
						continue
					}
					seen[about]++
					if !slices.Contains(truth[about], one) {
						t.Fatalf("seed %d, topic %d: read %+v, but the truth is %+v\n%s", seed, about, one, truth[about], serialize.AppendState(nil, state))
					}
				}
			}
			// These are in every state, so each of their wordings must be understood.
			for _, about := range []topic{route, pendingTotal, anyFailure, eventCount} {
				if len(got[about]) == 0 {
					t.Fatalf("seed %d: topic %d was not found in\n%s", seed, about, serialize.AppendState(nil, state))
				}
			}
		}
	}
	for about, count := range seen {
		if count < sessions/2 {
			t.Errorf("topic %d was read only %d times: has the runtime's wording changed?", about, count)
		}
	}
}

// asTimes replaces places in the timeline by the true times, which must then rise.
func asTimes(t *testing.T, places, times []reading) (timed []reading) {
	for i, one := range places {
		at := slices.IndexFunc(times, func(known reading) bool { return known.subject == one.subject })
		if at < 0 || i > 0 && (one.number <= places[i-1].number || times[at].number < timed[i-1].number) {
			t.Fatalf("read the order %+v, but the times are %+v", places, times)
		}
		timed = append(timed, times[at])
	}
	return timed
}

func TestCutAndDoubtfulLinesAreNotTrusted(t *testing.T) {
	got := read(serialize.State{
		{Key: "app", Text: "Shop — /orders/12…"},
		{Key: "in_flight", Lines: []string{"GET /api/items (#4) for 0.25s, from #1…"}},
		{Key: "timeline", Lines: []string{
			"-0.30s GET /api/items (#2) got a netw…",
			`-0.20s user click on button "a (#9)" (#3)`,
			"-0.10s route /orders/1…",
		}},
		{Key: "state", Lines: []string{"cart.total = 12 (v3, 0.25s ago by #4…"}},
		{Key: "stats", Lines: []string{"GET /api/items: 1 of 9 failed, median 0.1…"}},
	})
	want := readings{eventAt: {{subject: "-0.30s"}, {subject: "-0.20s"}, {subject: "-0.10s", text: "a change of route"}}}
	for about := range got {
		if !slices.Equal(got[about], want[about]) {
			t.Errorf("topic %d: read %+v", about, got[about])
		}
	}
}

func FuzzQuestions(f *testing.F) {
	for _, section := range play(7).state(2400) {
		for _, line := range append(section.Lines, section.Text) {
			f.Add(line, line)
		}
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		state := serialize.State{{Key: "app", Text: first}}
		for _, key := range []string{"facts", "in_flight", "timeline", "state", "stats"} {
			state = append(state, serialize.Section{Key: key, Lines: []string{first, second}})
		}
		for key := range keyed.Key(4) {
			questions, labels, kinds := Questions(key, state)
			checkShape(t, questions, labels, kinds)
		}
	})
}
