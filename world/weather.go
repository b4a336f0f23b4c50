package world

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// spell is the present state of one kind of weather.
type spell struct {
	on bool
	// feature is the one feature that it affects, or none for all.
	feature int
	since   Millis
}

func (s *spell) covers(feature int) bool { return s.on && (s.feature == none || s.feature == feature) }

// Weather events with this count are scripted.
const scripted = 1

func (w *World) startWeather() {
	if w.Network == nil {
		return
	}
	for _, window := range w.Network.Windows {
		length := value.Int(int64(window.Until - window.From))
		w.schedule(window.From, event{kind: weatherStartEvent, ref: int32(window.Weather), count: scripted, value: length})
	}
	for kind := range WeatherCount {
		w.forecast(kind)
	}
}

func (w *World) weatherDraw(kind Weather) keyed.Luck {
	return w.luck.With(uint64(w.now)<<8 | uint64(kind))
}

func (w *World) forecast(kind Weather) {
	if w.Network.Spells[kind].EveryMs > 0 {
		w.schedule(w.nextSpellIn(kind), event{kind: weatherStartEvent, ref: int32(kind)})
	}
}

// nextSpellIn draws a wait that has no memory, so a future may draw it afresh.
func (w *World) nextSpellIn(kind Weather) Millis {
	return 1 + Millis(w.weatherDraw(kind).Exponential(int64(w.Network.Spells[kind].EveryMs)))
}

func (s Spell) length(key keyed.Luck) Millis { return 1 + Millis(key.LogNormal(int64(s.LastsMs), 90)) }

func (w *World) turnWeather(e event) {
	kind, on, wasUp := Weather(e.ref), e.kind == weatherStartEvent, w.socketUp()
	draw := w.weatherDraw(kind)
	w.weather[kind] = spell{on: on, feature: none, since: w.now}
	switch {
	case on && e.count == scripted:
		w.schedule(Millis(e.value.Int()), event{kind: weatherEndEvent, ref: e.ref, count: scripted})
	case on:
		w.schedule(w.Network.Spells[kind].length(draw.With(1)), event{kind: weatherEndEvent, ref: e.ref})
		if draw.With(2).Chance(500) {
			w.weather[kind].feature = draw.With(3).Intn(len(w.Program.Features))
		}
	case e.count != scripted:
		w.forecast(kind)
	}
	if w.detailed {
		w.witnessFault(kind.Fault())
		w.note(Entry{Kind: Turned, Index: e.ref, Value: value.Bool(on), Detail: &Detail{Fault: kind.Fault()}})
	}
	key := w.Key.With(uint64(w.now)).With(uint64(kind))
	if kind == Offline {
		change := app.Online
		if on {
			change = app.Offline
		}
		w.core.SetOnline(w.now, !on)
		w.announce(app.Event{Kind: change}, key)
	}
	switch up := w.socketUp(); {
	case up && !wasUp:
		w.announce(app.Event{Kind: app.SocketOpen}, key.With(1))
		w.replayBacklog()
	case wasUp && !up:
		w.announce(app.Event{Kind: app.SocketClose}, key.With(1))
	}
}
