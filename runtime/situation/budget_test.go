package situation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime/situation"
)

func draft(width int) *situation.Draft {
	lines := make([]string, 20)
	for i := range lines {
		lines[i] = fmt.Sprintf("%02d", i) + strings.Repeat("😀", (width-2)/2)
	}
	return &situation.Draft{App: "app", Trigger: "t", Facts: lines, InFlight: lines, Timeline: lines, State: lines, Stats: lines}
}

func TestFitKeepsTheLimitsAndDropsInOrder(t *testing.T) {
	for _, c := range []struct {
		width, budget int
		// want has the number of lines of facts, in_flight, timeline, state and stats.
		want string
	}{
		{2, 1000, "[6 2 3 3 1]"},
		{2, 2000, "[10 5 12 6 3]"},
		{2, 2400, "[12 6 16 8 4]"},
		{2, 9000, "[12 6 16 8 4]"},
		{60, 2400, "[12 6 8 8 4]"},
		{80, 2400, "[12 6 0 6 4]"},
		{400, 1000, "[2 2 0 0 1]"},
		{400, 400, "[1 0 0 0 0]"},
	} {
		state := draft(c.width).Fit(c.budget)
		var counts []int
		for _, section := range state[2:] {
			if counts = append(counts, len(section.Lines)); (section.Text == "none") != (len(section.Lines) == 0) {
				t.Errorf("%s has the text %q", section.Key, section.Text)
			}
		}
		if got := fmt.Sprint(counts); got != c.want || situation.Size(state) > c.budget {
			t.Errorf("lines of %d in %d: %s and a size of %d, want %s", c.width, c.budget, got, situation.Size(state), c.want)
		}
		if timeline := state[4].Lines; len(timeline) > 0 && timeline[len(timeline)-1][:2] != "19" || state[2].Lines[0][:2] != "00" {
			t.Error("the newest event or the first fact was dropped")
		}
		if cut := strings.HasSuffix(state[2].Lines[0], "…"); cut != (c.width > 260) {
			t.Errorf("a line of %d: cut is %t", c.width, cut)
		}
	}
}
