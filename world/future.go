package world

import "github.com/genclass-dev/genclass-sim/internal/keyed"

// redrawTries bounds the search for a length that fits the past. Beyond it, the length already drawn stays.
const redrawTries = 512

// Redraw gives the world another future: new latencies, faults and reactions from now on, and new ends for the legs
// and spells under way, given how long they have lasted. What has happened, dead connections and scripts stay.
func (w *World) Redraw(future keyed.Luck) {
	w.luck = future
	var redrawn []event
	w.queue.remove(func(e *event) bool {
		at, ok := w.redraw(e)
		if ok {
			e.at = at
			redrawn = append(redrawn, *e)
		}
		return ok
	})
	for _, e := range redrawn {
		w.queue.push(e)
	}
}

func (w *World) redraw(e *event) (at Millis, ok bool) {
	switch {
	case e.kind == legEvent && w.flights[e.ref].median > 0:
		f := &w.flights[e.ref]
		return w.outlast(f.since, w.flightDraw(f, uint64(f.leg)), func(key keyed.Luck) Millis {
			length, _ := w.Network.legLength(key, f.median)
			return length
		})
	case e.kind == weatherEndEvent && e.count != scripted:
		return w.outlast(w.weather[e.ref].since, w.weatherDraw(Weather(e.ref)), w.Network.Spells[e.ref].length)
	case e.kind == weatherStartEvent && e.count != scripted:
		return w.now + w.nextSpellIn(Weather(e.ref)), true
	}
	return 0, false
}

// outlast draws the end of something that began at since and has not ended yet.
func (w *World) outlast(since Millis, key keyed.Luck, length func(keyed.Luck) Millis) (end Millis, ok bool) {
	for try := range uint64(redrawTries) {
		if end := since + length(key.With(try)); end >= w.now {
			return end, true
		}
	}
	return 0, false
}
