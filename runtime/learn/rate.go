package learn

// Window is the span that "recently" means in rates and repeats.
const Window Millis = 10_000

const maxStarts = 4096

// Rate counts how often something starts.
type Rate struct {
	total  int
	starts []Millis
}

// Add records a start.
func (r *Rate) Add(now Millis) {
	for len(r.starts) > 0 && (now-r.starts[0] > Window || len(r.starts) >= maxStarts) {
		r.starts = r.starts[1:]
	}
	if r.starts == nil {
		r.starts = make([]Millis, 0, 16)
	}
	r.starts = append(r.starts, now)
	r.total++
}

// Within is the number of starts in the last span, which is at most Window.
func (r *Rate) Within(now, span Millis) int {
	older := 0
	for older < len(r.starts) && now-r.starts[older] > span {
		older++
	}
	return len(r.starts) - older
}

// Usual is the mean number of starts per Window, rounded up, from since until the last Window began. It is unknown
// until that stretch is itself a Window long and holds a few starts.
func (r *Rate) Usual(since, now Millis) (perWindow int, known bool) {
	span, earlier := now-Window-since, r.total-r.Within(now, Window)
	if span < Window || earlier < 3 {
		return 0, false
	}
	return int((Millis(earlier)*Window + span - 1) / span), true
}
