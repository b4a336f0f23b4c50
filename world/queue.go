package world

import (
	"math"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

const never Millis = math.MaxInt64

type eventKind uint8

// The kinds of event, each with what its ref counts.
const (
	wakeEvent       eventKind = iota // task
	deadlineEvent                    // task
	legEvent                         // flight
	pushEvent                        // channel
	replicaEvent                     // resource
	weatherEndEvent                  // weather
	stuckEvent
	timerEvent
	answerEvent

	// The rest are input, which a drain leaves out.
	tickEvent         // task
	weatherStartEvent // weather
	slipEvent         // intent
	doubleClickEvent  // intent
	impatienceEvent   // intent
	insistEvent       // intent
)

func (k eventKind) isInput() bool { return k >= tickEvent }

func (k eventKind) refersToTask() bool { return k == wakeEvent || k == deadlineEvent || k == tickEvent }

// event is a macrotask.
type event struct {
	at    Millis
	kind  eventKind
	fault Fault
	// count is the number of a reaction to its intent.
	count uint8
	ref   int32
	key   keyed.Key
	value value.Value
}

// queue keeps events from last to first, those of one instant in the order of their scheduling. A world has a dozen
// or so, most due soon, so a sorted slice beats a heap, and equal queues have equal slices.
type queue []event

func (q *queue) push(e event) {
	s := append(*q, e)
	i := len(s) - 1
	for ; i > 0 && s[i-1].at <= e.at; i-- {
		s[i] = s[i-1]
	}
	s[i] = e
	*q = s
}

func (q queue) nextAt() Millis {
	if len(q) == 0 {
		return never
	}
	return q[len(q)-1].at
}

func (q *queue) pop() event {
	last := len(*q) - 1
	e := (*q)[last]
	*q = (*q)[:last]
	return e
}

func (q *queue) remove(unwanted func(*event) bool) {
	s, kept := *q, 0
	for i := range s {
		if !unwanted(&s[i]) {
			if kept != i {
				s[kept] = s[i]
			}
			kept++
		}
	}
	*q = s[:kept]
}
