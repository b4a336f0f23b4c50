package story

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/world"
)

// The waterfall is laid out in the units of page's charts.
const (
	waterfallLeft  = 200
	waterfallRight = 545
	waterfallTop   = 30
	waterfallPitch = 24
	// waterfallBars is the most requests drawn, and longestName the most characters of one's name.
	waterfallBars = 9
	longestName   = 30
)

// waterfall draws the last requests before a decision as a browser's network panel would, with people's actions above.
type waterfall struct {
	Height, Floor, Decision float64
	Dots                    []dot
	Bars                    []bar
	Ticks                   []tick
}

type (
	dot struct {
		X        float64
		Who, Tip string
	}
	bar struct {
		X, Y, Width      float64
		Name, Class, Tip string
	}
	tick struct {
		X    float64
		Text string
	}
)

func (t *telling) waterfall() page.Block {
	now, requests := world.Millis(t.x.Row.Meta.TimeMs), t.past.requests
	if t.passive != nil {
		// The passive branch knows how the pending requests end.
		requests = t.passive.requests[:len(requests)]
	}
	requests = slices.DeleteFunc(slices.Clone(requests), func(r *request) bool { return !t.shown.has(r.feature) })
	from, until := lookBack(requests, now), now
	requests = slices.DeleteFunc(requests, func(r *request) bool { return r.done && r.ended <= from && r.made < from })
	requests = requests[max(0, len(requests)-waterfallBars):]
	for _, r := range requests {
		until = max(until, r.ended)
	}
	until = min(until, now+(now-from)) + (now-from)/8
	x := func(at world.Millis) float64 {
		return waterfallLeft + float64(min(max(at, from), until)-from)/float64(until-from)*(waterfallRight-waterfallLeft)
	}
	floor := float64(waterfallTop + waterfallPitch*(max(len(requests), 4)+1))
	w := waterfall{Height: floor + 24, Floor: floor, Decision: x(now)}
	for _, e := range t.shown.keep(t.past.events) {
		if e.At >= from && (e.Who == byUser || e.Who == byOther) {
			w.Dots = append(w.Dots, dot{x(e.At), e.Who, e.Clock() + ": " + e.Text})
		}
	}
	for i, r := range requests {
		end, class, how := until, "pending", "still pending"
		if r.done {
			end, class, how = r.ended, "answered", statusName(r.status)+" at "+clock(r.ended)
		}
		switch {
		case r.aborted:
			class, how = "aborted", "aborted at "+clock(r.ended)
		case r.done && r.status/100 != 2:
			class = "failed"
		}
		if n := len(t.x.Marks); n > 0 && t.x.Marks[n-1].Taken == "" && t.x.Marks[n-1].Subject.Op == r.op {
			class += " subject"
		}
		w.Bars = append(w.Bars, bar{x(r.made), float64(waterfallTop + waterfallPitch*(i+1)), max(3, x(end)-x(r.made)),
			shortName(r.name), class, r.name + ", made at " + clock(r.made) + ": " + how})
	}
	step := world.Millis(50)
	for i := 0; (until-from)/step > 6; i++ {
		step = step * []world.Millis{4, 4, 5}[i%3] / 2
	}
	for at := (from + step - 1) / step * step; at <= until; at += step {
		w.Ticks = append(w.Ticks, tick{x(at), page.Number(float64(at)/1000) + " s"})
	}
	return custom("waterfall", w)
}

// lookBack is where the waterfall starts: a little before the last few requests, and before any that is still pending.
func lookBack(requests []*request, now world.Millis) world.Millis {
	from := now - 500
	for i, r := range requests {
		if recent := i >= len(requests)-5 && now-r.made < 8000; recent || !r.done || r.ended >= now {
			from = min(from, r.made)
		}
	}
	return from - (now-from)/12
}

// shortName keeps the method and the end of the URL, which tells requests apart.
func shortName(name string) string {
	letters := []rune(name)
	if len(letters) <= longestName {
		return name
	}
	method := slices.Index(letters, ' ') + 1
	return string(letters[:method]) + "…" + string(letters[len(letters)-longestName+method+1:])
}
