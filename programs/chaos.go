package programs

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/world"
)

// regime is a kind of network, given by its typical values.
type regime struct {
	name    string
	share   int
	typical world.Network
}

var calm = regime{"calm", 10, world.Network{TripMs: 30, ServerMs: 60, Spread: 55}}

type spells = [world.WeatherCount]world.Spell

func regimes() []regime {
	return []regime{
		calm,
		{"jittery", 16, world.Network{TripMs: 60, ServerMs: 130, Spread: 125, Spikes: 60, SpikeMs: 900, PushReorder: true, PushRepeats: 30, Errors: 8, Degraded: 10}},
		{"slow", 10, world.Network{TripMs: 160, ServerMs: 380, Spread: 80, Spikes: 25, SpikeMs: 2200, Errors: 10, LostReplies: 20, Hangs: 5}},
		{"flaky", 16, world.Network{TripMs: 45, ServerMs: 110, Spread: 80, Spikes: 15, SpikeMs: 1300, Errors: 70, LostReplies: 60, Hangs: 12, Degraded: 30, Partial: 250, PushDrops: 50}},
		{"outages", 10, world.Network{TripMs: 40, ServerMs: 90, Spread: 70, Errors: 15, LostReplies: 15, PushReplay: true, Spells: spells{
			world.Outage: {EveryMs: 26_000, LastsMs: 4000}, world.SocketDown: {EveryMs: 25_000, LastsMs: 3000},
		}}},
		{"overloaded", 10, world.Network{TripMs: 40, ServerMs: 240, Spread: 70, Crowding: 70, RateLimit: 7, Errors: 15, LostReplies: 35, Partial: 200, Spells: spells{
			world.Slowdown: {EveryMs: 22_000, LastsMs: 6000},
		}}},
		{"mobile", 10, world.Network{TripMs: 120, ServerMs: 90, Spread: 110, Spikes: 35, SpikeMs: 1600, Errors: 12, LostReplies: 35, Hangs: 25, PushDrops: 40, PushRepeats: 50, PushReplay: true, Spells: spells{
			world.Offline: {EveryMs: 40_000, LastsMs: 3000}, world.SocketDown: {EveryMs: 30_000, LastsMs: 2500},
		}}},
		{"replicated", 8, world.Network{TripMs: 40, ServerMs: 90, Spread: 90, Spikes: 15, SpikeMs: 800, ReplicaLagMs: 900, Degraded: 45, Partial: 300, PushReorder: true, PushRepeats: 120, PushDrops: 50}},
		{"hostile", 10, world.Network{
			TripMs: 80, ServerMs: 180, Spread: 115, Spikes: 50, SpikeMs: 1500, Crowding: 35, RateLimit: 10, ReplicaLagMs: 500,
			Errors: 50, LostReplies: 60, Hangs: 18, Degraded: 30, Partial: 300, PushDrops: 70, PushRepeats: 80, PushReorder: true, PushReplay: true,
			Spells: spells{
				world.Outage: {EveryMs: 60_000, LastsMs: 3500}, world.Offline: {EveryMs: 90_000, LastsMs: 2500},
				world.Slowdown: {EveryMs: 50_000, LastsMs: 5000}, world.SocketDown: {EveryMs: 30_000, LastsMs: 3000},
			},
		}},
	}
}

// draw varies each typical value, and switches a quarter of the faults off entirely: a fault that is always on hides
// the bugs that only show without it.
func (r regime) draw(key keyed.Key) *world.Network {
	n, draws := r.typical, uint64(0)
	next := func() keyed.Key { draws++; return key.With(draws) }
	vary := func(x int) int { return x * next().Between(50, 160) / 100 }
	off := func() bool { return next().Chance(250) }
	n.TripMs, n.ServerMs = world.Millis(vary(int(n.TripMs))), world.Millis(vary(int(n.ServerMs)))
	for _, fault := range []*int{&n.Spikes, &n.Crowding, &n.RateLimit, &n.Errors, &n.LostReplies, &n.Hangs, &n.Degraded, &n.Partial, &n.PushDrops, &n.PushRepeats} {
		if *fault = vary(*fault); off() {
			*fault = 0
		}
	}
	for _, lasting := range []*world.Millis{&n.ReplicaLagMs, &n.Spells[0].EveryMs, &n.Spells[1].EveryMs, &n.Spells[2].EveryMs, &n.Spells[3].EveryMs} {
		if *lasting = world.Millis(vary(int(*lasting))); off() {
			*lasting = 0
		}
	}
	n.PushReorder, n.PushReplay = !off() && n.PushReorder, !off() && n.PushReplay
	return &n
}
