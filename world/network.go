package world

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
)

// leg is a stretch of a request's way. A read has no commit, so the server's time is part of its way back.
type leg uint8

const (
	toServer leg = iota
	toCommit
	toClient
	// dead is a connection that will never answer.
	dead
)

// Each fault is drawn at the last moment at which it can strike, so that a future redraws all it can. These numbers
// key the draws, after those of the legs.
const (
	hangDraw = iota + 8
	errorDraw
	statusDraw
	lostDraw
	partialDraw
	degradedDraw
)

const (
	slowdownFactor = 8
	// refusalMs is how long a browser takes to notice that it is offline.
	refusalMs = 20
)

// flight is one attempt at a request, on the network.
type flight struct {
	request
	live bool
	// task is none once nobody waits for the response.
	task    int32
	attempt int
	purpose keyed.Key
	cue     *Cue
	leg     leg
	// since is when the leg began. median is its usual length, or 0 if no future may change it.
	since, median Millis
	response      runtime.Response

	// The rest is hidden truth for the journal.
	fault     Fault
	committed bool
	asOf      Millis
}

func (w *World) flightDraw(f *flight, draw uint64) keyed.Luck {
	return w.luck.With(uint64(f.key) + draw)
}

// send puts an attempt at a task's request on the network.
func (w *World) send(slot int32, attempt int) {
	i := 0
	for i < len(w.flights) && w.flights[i].live {
		i++
	}
	if i == len(w.flights) {
		w.flights = append(w.flights, flight{})
	}
	t, f := &w.tasks[slot], &w.flights[i]
	*f = flight{request: t.request, live: true, task: slot, attempt: attempt, purpose: t.Purpose}
	if attempt > 0 {
		f.key, f.madeAt = t.tries.next(f.call.Endpoint), w.now
	}
	w.note(Entry{Kind: Sent, Index: int32(f.call.Endpoint.Index), Detail: w.detail(&t.thread, Detail{Attempt: attempt})})
	switch {
	case w.Network == nil:
		w.beginFixedLeg(i, toServer, 0)
	case w.weather[Offline].on:
		w.fail(f, runtime.NetworkError, FaultOffline)
		w.beginFixedLeg(i, toClient, refusalMs)
	default:
		f.cue = w.cueFor(f)
		w.beginLeg(i, toServer, w.Network.TripMs)
	}
}

func (w *World) cueFor(f *flight) *Cue {
	for i := range w.Network.Cues {
		if c := &w.Network.Cues[i]; c.Endpoint == f.call.Endpoint.Index && c.From <= f.madeAt && f.madeAt <= c.Until {
			return c
		}
	}
	return nil
}

// legMs is the scripted length of a leg.
func (c *Cue) legMs(l leg, writes bool) Millis {
	commit := c.CommitMs
	if commit == 0 {
		commit = c.LatencyMs * 9 / 10
	}
	arrival := min(commit, c.LatencyMs/10, 20)
	switch {
	case l == toServer:
		return arrival
	case l == toCommit:
		return commit - arrival
	case writes:
		return c.LatencyMs - commit
	}
	return c.LatencyMs - arrival
}

func (w *World) beginFixedLeg(i int, l leg, length Millis) {
	f := &w.flights[i]
	f.leg, f.since, f.median = l, w.now, 0
	w.schedule(length, event{kind: legEvent, ref: int32(i)})
}

func (w *World) beginLeg(i int, l leg, median Millis) {
	f := &w.flights[i]
	if f.cue != nil && f.cue.LatencyMs > 0 {
		w.beginFixedLeg(i, l, f.cue.legMs(l, len(f.call.Endpoint.Writes) > 0))
		return
	}
	length, spiked := w.Network.legLength(w.flightDraw(f, uint64(l)), median)
	if spiked {
		w.blame(f, FaultSpike)
	}
	w.beginFixedLeg(i, l, length)
	f.median = median
}

func (n *Network) legLength(key keyed.Luck, median Millis) (length Millis, spiked bool) {
	length = max(1, Millis(key.LogNormal(int64(median), n.Spread)))
	if n.Spikes > 0 && key.With(1).Chance(n.Spikes) {
		return length + Millis(key.With(2).LogNormal(int64(n.SpikeMs), 90)), true
	}
	return length, false
}

func (w *World) endLeg(slot int32) {
	switch i := int(slot); w.flights[i].leg {
	case toServer:
		w.arrive(i)
	case toCommit:
		w.commit(i)
	default:
		w.respond(i)
	}
}

// strikes reports whether a fault is scripted for a flight, or else comes by chance.
func (w *World) strikes(f *flight, fault Fault, draw uint64, perMille int) bool {
	if f.cue != nil {
		return f.cue.Fault == fault
	}
	return perMille > 0 && w.flightDraw(f, draw).Chance(perMille)
}

func (w *World) arrive(i int) {
	f, n := &w.flights[i], w.Network
	e := f.call.Endpoint
	if n == nil {
		w.serve(f, 0)
		w.turnBack(i, 0)
		return
	}
	switch {
	case w.weather[Outage].covers(e.Feature):
		w.fail(f, 503, FaultOutage)
		w.turnBack(i, n.TripMs)
	case n.RateLimit > 0 && !w.limiter.admit(w.now, n.RateLimit):
		w.fail(f, 429, FaultRateLimit)
		f.response.RetryAfter = limiterWindowMs - w.now%limiterWindowMs
		w.turnBack(i, n.TripMs)
	case w.strikes(f, FaultHang, hangDraw, n.Hangs):
		w.blame(f, FaultHang)
		f.leg, f.median, f.live = dead, 0, f.task != none
	case len(e.Writes) > 0:
		w.beginLeg(i, toCommit, w.serverTime(f))
	default:
		w.serve(f, 0)
		w.turnBack(i, w.serverTime(f)+n.TripMs)
	}
}

// serverTime is the median time that the server needs for a flight now.
func (w *World) serverTime(f *flight) Millis {
	e := f.call.Endpoint
	median := w.Network.ServerMs * Millis(e.Effort) / 100
	if e.WorkMs != nil {
		median += Millis(e.WorkMs.Eval(w.serverEnv(f.payload, f.credential, f.purpose)).Int())
	}
	if w.weather[Slowdown].covers(e.Feature) {
		w.blame(f, FaultSlowdown)
		median *= slowdownFactor
	}
	if w.Network.Crowding > 0 {
		others := 0
		for j := range w.flights {
			if other := &w.flights[j]; other.live && other.call.Endpoint == e && other.leg != toServer && other.leg != dead {
				others++
			}
		}
		if others > 1 {
			w.blame(f, FaultCrowding)
		}
		median += median * Millis(others*w.Network.Crowding) / 100
	}
	return max(1, median)
}

func (w *World) commit(i int) {
	f, n := &w.flights[i], w.Network
	if w.strikes(f, FaultError, errorDraw, n.Errors) {
		w.failWithOneOf(f, FaultError, 500, 500, 503, 503, 502, runtime.NetworkError)
		w.turnBack(i, n.TripMs)
		return
	}
	var mishap keyed.Key
	if f.call.Endpoint.Partial && w.strikes(f, FaultPartial, partialDraw, n.Partial) {
		w.blame(f, FaultPartial)
		mishap = f.key | 1
	}
	w.serve(f, mishap)
	if !w.strikes(f, FaultLostReply, lostDraw, n.LostReplies) {
		w.turnBack(i, n.TripMs)
		return
	}
	w.failWithOneOf(f, FaultLostReply, 504, 504, 504, 502, runtime.NetworkError)
	if f.response.Status == 504 {
		// A gateway gives up only after a long wait.
		w.turnBack(i, n.TripMs+2500)
	} else {
		w.turnBack(i, n.TripMs)
	}
}

// turnBack starts the response on its way, if anybody waits for it.
func (w *World) turnBack(i int, median Millis) {
	switch {
	case w.flights[i].task == none:
		w.flights[i].live = false
	case w.Network == nil:
		w.beginFixedLeg(i, toClient, 0)
	default:
		w.beginLeg(i, toClient, median)
	}
}

func (w *World) respond(i int) {
	f, n := &w.flights[i], w.Network
	e := f.call.Endpoint
	switch {
	case n == nil:
	case w.weather[Offline].on:
		w.fail(f, runtime.NetworkError, FaultOffline)
	case len(e.Writes) > 0 || f.response.Status != 200:
	case w.strikes(f, FaultError, errorDraw, n.Errors):
		w.failWithOneOf(f, FaultError, 500, 502, 503, 504, runtime.NetworkError)
	case e.Degraded != nil && w.strikes(f, FaultDegraded, degradedDraw, n.Degraded):
		w.blame(f, FaultDegraded)
		f.response.Body = w.degrade(e, f.response.Body)
	}
	f.live = false
	w.settle(f.task, f.attempt, f.response, f)
}

func (w *World) fail(f *flight, status int, fault Fault) {
	f.response = runtime.Response{Status: status}
	w.blame(f, fault)
}

func (w *World) failWithOneOf(f *flight, fault Fault, statuses ...int) {
	if f.cue != nil {
		w.fail(f, f.cue.Status, fault)
	} else {
		w.fail(f, statuses[w.flightDraw(f, statusDraw).Intn(len(statuses))], fault)
	}
}

func (w *World) blame(f *flight, fault Fault) {
	f.fault = fault
	w.witnessFault(fault)
}

func (w *World) flightOf(slot int32) *flight {
	for i := range w.flights {
		if f := &w.flights[i]; f.live && f.task == slot {
			return f
		}
	}
	return nil
}

// abandonFlights ends a task's attempts, except that a write on its way still commits.
func (w *World) abandonFlights(slot int32) {
	for i := range w.flights {
		f := &w.flights[i]
		if !f.live || f.task != slot {
			continue
		}
		f.task = none
		if len(f.call.Endpoint.Writes) == 0 || f.leg >= toClient {
			f.live = false
			w.queue.remove(func(e *event) bool { return e.kind == legEvent && int(e.ref) == i })
		}
	}
}

const limiterWindowMs = 2000

// limiter counts the requests of the current window.
type limiter struct {
	window Millis
	taken  int
}

func (l *limiter) takenAt(now Millis) int {
	if l.window != now/limiterWindowMs {
		return 0
	}
	return l.taken
}

func (l *limiter) admit(now Millis, limit int) bool {
	*l = limiter{now / limiterWindowMs, l.takenAt(now) + 1}
	return l.taken <= limit
}
