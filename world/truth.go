package world

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
)

// Pending reports whether the app is still waiting for a request.
func (w *World) Pending(op runtime.OpID) bool { return w.taskOf(op) != none }

// Serving reports whether the app is still at work on an intent, tick or message.
func (w *World) Serving(purpose keyed.Key) bool {
	return slices.ContainsFunc(w.tasks, func(t task) bool { return t.live && t.Purpose == purpose })
}

// Saving is Serving, but not for work that only waits for a read.
func (w *World) Saving(purpose keyed.Key) bool {
	return slices.ContainsFunc(w.tasks, func(t task) bool {
		return t.live && t.Purpose == purpose && (t.request.op == 0 || len(t.request.call.Endpoint.Writes) > 0)
	})
}

// HasSuccessor reports whether a feature is at work on something that the user did after this work began.
func (w *World) HasSuccessor(o Origin) bool {
	return slices.ContainsFunc(w.tasks, func(t task) bool { return t.live && t.Feature == o.Feature && t.Intent != none && t.Since > o.Since })
}

// RateLimited reports whether the server would now turn a request away as one too many.
func (w *World) RateLimited() bool {
	return w.Network.RateLimit > 0 && w.limiter.takenAt(w.now) >= w.Network.RateLimit
}

// Struck reports whether a fault has occurred in a watched run.
func (w *World) Struck(f Fault) bool { return w.witness.faults[f] }

// Struggle is the hidden cause, if any, that is holding up a request.
func (w *World) Struggle(op runtime.OpID) Fault {
	if slot := w.taskOf(op); slot != none {
		if f := w.flightOf(slot); f != nil {
			return f.fault
		}
	}
	return NoFault
}

// Hindrance is the weather, if any, that a request to a feature's endpoint would now run into.
func (w *World) Hindrance(feature int) Fault {
	switch {
	case w.weather[Offline].on:
		return FaultOffline
	case w.weather[Outage].covers(feature):
		return FaultOutage
	case w.weather[Slowdown].covers(feature):
		return FaultSlowdown
	}
	return NoFault
}

// WouldReject reports whether the server, as it stands, would refuse a pending request.
func (w *World) WouldReject(op runtime.OpID) bool {
	slot := w.taskOf(op)
	if slot == none {
		return false
	}
	t := &w.tasks[slot]
	return optional(t.request.call.Endpoint.Reject, w.serverEnv(t.request.payload, t.request.credential, t.Purpose)).Truthy()
}
