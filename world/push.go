package world

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// backlogLength is how many messages a server that replays keeps.
const backlogLength = 3

type message struct {
	channel int32
	key     keyed.Key
	body    value.Value
}

func (w *World) socketUp() bool { return !w.weather[Offline].on && !w.weather[SocketDown].on }

// publish pushes a message to the client.
func (w *World) publish(m message) {
	if w.detailed {
		w.witness.published(m.key, w.now)
	}
	n := w.Network
	if n == nil {
		w.transmit(m, 0, NoFault)
		return
	}
	if n.PushReplay {
		copy(w.backlog[:], w.backlog[1:])
		w.backlog[backlogLength-1] = m
	}
	luck := w.luck.With(uint64(m.key))
	if !w.socketUp() {
		return
	}
	if luck.With(3).Chance(n.PushDrops) {
		w.witnessFault(FaultPushDrop)
		return
	}
	delay, _ := n.legLength(luck, n.TripMs)
	w.transmit(m, delay, NoFault)
	if luck.With(4).Chance(n.PushRepeats) {
		w.transmit(m, delay+Millis(luck.With(5).Between(20, 900)), FaultPushRepeat)
	}
}

func (w *World) transmit(m message, delay Millis, fault Fault) {
	if w.Network != nil && !w.Network.PushReorder {
		for i := range w.queue {
			if w.queue[i].kind == pushEvent {
				delay = max(delay, w.queue[i].at-w.now)
				break
			}
		}
	}
	w.schedule(delay, event{kind: pushEvent, ref: m.channel, key: m.key, value: m.body, fault: fault})
}

func (w *World) replayBacklog() {
	for _, m := range w.backlog {
		if m.key != 0 {
			w.transmit(m, w.Network.TripMs, FaultPushReplay)
		}
	}
}

func (w *World) receive(e event) {
	if !w.socketUp() {
		return
	}
	th := w.background(e.key, w.core.Instant(w.now, runtime.MessageOp, w.Program.Channels[e.ref], e.value, 0))
	th.key = e.key.With(uint64(e.fault))
	if w.detailed {
		w.witnessFault(e.fault)
		w.note(Entry{Kind: Received, Index: e.ref, Value: e.value, Detail: w.detail(&th, Detail{Fault: e.fault, AsOf: w.witness.publishedAt[e.key]})})
	}
	w.dispatch(app.Event{Kind: app.Message, Index: int(e.ref)}, th, e.value)
}
