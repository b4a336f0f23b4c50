package world

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Millis is a virtual time or duration.
type Millis = runtime.Millis

// Scenario is everything that a run depends on. Worlds share it and never change it.
type Scenario struct {
	Key     keyed.Key
	Program *app.Program
	// Script is in order of time.
	Script []Intent
	Temper Temper
	// Network is nil for the ideal twin: no latency, no faults and no accidental input.
	Network *Network
}

// Intent is one thing that a person means to do.
type Intent struct {
	At  Millis
	Key keyed.Key
	// Control is the number of the control, or Refocus.
	Control int
	// Arg is the logical target. Rehearse fills it in where it is null and the control can choose one.
	Arg value.Value
	// Aim keys that choice. Intents that share it pick the same target from the same screen.
	Aim keyed.Key
	// Slips are the delays after which the person repeats the action by accident, whatever their temper.
	Slips []Millis
}

// Refocus is the Control of an intent to come back to the tab.
const Refocus = -1

// Temper is how a person reacts to the screen. Chances are per mille.
type Temper struct {
	// DoubleClicks is the chance of clicking twice where once was meant.
	DoubleClicks int
	// Impatience is the chance of acting again when nothing has happened after PatienceMs. A spinner quarters it.
	Impatience int
	PatienceMs Millis
	// Persistence is the chance of trying again after an error.
	Persistence int
}

// Network is how requests and pushes fare. Chances are per mille.
type Network struct {
	// TripMs is the median time one way, and ServerMs the server's median time. Spread is that of keyed.LogNormal.
	TripMs, ServerMs Millis
	Spread           int
	// Spikes is the chance that one leg of a request takes about SpikeMs longer.
	Spikes  int
	SpikeMs Millis
	// Crowding is how much each request that an endpoint is working on slows the next, in percent.
	Crowding int
	// RateLimit is how many requests the server takes in two seconds, or 0 for any number.
	RateLimit    int
	ReplicaLagMs Millis
	// Errors fail a request that has changed nothing. LostReplies fail one that has committed.
	Errors, LostReplies int
	Hangs               int
	// Degraded is the chance of a 200 with data missing, and Partial that of a bulk request that partly fails.
	Degraded, Partial int
	// PushDrops and PushRepeats lose and double messages, and PushReorder lets them overtake each other.
	PushDrops, PushRepeats int
	PushReorder            bool
	// PushReplay makes the server send its last messages again on each reconnection.
	PushReplay bool
	Spells     [WeatherCount]Spell
	// Windows and Cues are scripted, and are the same in every future.
	Windows []Window
	Cues    []Cue
}

// Weather is a condition that holds for a while.
type Weather uint8

// The kinds of weather.
const (
	// Outage makes the server answer 503, for all features or for one.
	Outage Weather = iota
	// Offline fails every request and closes the socket.
	Offline
	// Slowdown makes the server several times slower.
	Slowdown
	// SocketDown closes the socket.
	SocketDown
	// WeatherCount is the number of kinds.
	WeatherCount
)

// Fault is what the weather does to a request or message.
func (w Weather) Fault() Fault {
	return [...]Fault{FaultOutage, FaultOffline, FaultSlowdown, FaultSocketDown}[w]
}

// Spell says how often a kind of weather comes, or 0 for never, and its median length.
type Spell struct{ EveryMs, LastsMs Millis }

// Window is a scripted spell of weather. Windows of one kind must not overlap.
type Window struct {
	Weather     Weather
	From, Until Millis
}

// Cue scripts the requests to one endpoint that are made from From to Until, both included. A request that the
// runtime delays counts as made when the app made it, and the runtime's own retry or hedge when it is sent.
type Cue struct {
	Endpoint    int
	From, Until Millis
	// LatencyMs, if not 0, is the time until the response. CommitMs, if not 0, is the time until a write commits.
	LatencyMs, CommitMs Millis
	// Fault is FaultError, FaultLostReply, FaultHang, FaultDegraded, FaultPartial or none. The first two answer Status.
	Fault  Fault
	Status int
}

// Fault is the hidden cause of something that went wrong.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	FaultError
	FaultLostReply
	FaultHang
	FaultSpike
	FaultCrowding
	FaultRateLimit
	FaultReplicaLag
	FaultDegraded
	FaultPartial
	FaultOutage
	FaultOffline
	FaultSlowdown
	FaultSocketDown
	FaultPushDrop
	FaultPushRepeat
	FaultPushReplay
	// FaultCount is one more than the last fault.
	FaultCount
)

func (f Fault) String() string {
	return [...]string{"none", "error", "lost-reply", "hang", "spike", "crowding", "rate-limit", "replica-lag", "degraded",
		"partial", "outage", "offline", "slowdown", "socket-down", "push-drop", "push-repeat", "push-replay"}[f]
}
