package datasets

import (
	"sync"

	"github.com/genclass-dev/genclass-sim/datasets/stats"
)

// tallies count the blocks of one part side by side. A block borrows whichever tally is idle, so there are only as
// many to add up as ever ran at once. Statistics are sums of whole numbers, so which one it gets does not show.
type tallies struct {
	mu   sync.Mutex
	idle []*stats.Stats
}

func (t *tallies) count(block []*preparedRow, counters []map[string]int64) {
	tally := t.borrow()
	for _, prepared := range block {
		tally.Add(&prepared.row)
	}
	for _, scenario := range counters {
		tally.AddCounters(scenario)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.idle = append(t.idle, tally)
}

func (t *tallies) borrow() *stats.Stats {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.idle) == 0 {
		return stats.New()
	}
	tally := t.idle[0]
	t.idle = t.idle[1:]
	return tally
}

// total may be called once every block is counted.
func (t *tallies) total() *stats.Stats {
	total := t.borrow()
	for _, tally := range t.idle {
		total.Merge(tally)
	}
	delete(total.Counters, branchesCounter)
	delete(total.Counters, eventsCounter)
	return total
}
