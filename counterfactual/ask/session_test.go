package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// session drives the real core at random and keeps its own books, so that a change in the runtime's wording shows
// up as a reading that is wrong or missing. Its times are whole hundredths of a second, which the state shows exactly.
type session struct {
	core     *runtime.Core
	now      runtime.Millis
	route    string
	lastOp   runtime.OpID
	requests []*sentRequest
	fields   []*storedField
	actions  []happening
	events   []happening
}

type happening struct {
	at   runtime.Millis
	what string
}

type sentRequest struct {
	op, cause       runtime.OpID
	endpoint, query string
	start, end      runtime.Millis
	status          int
	answered        bool
}

func (r *sentRequest) name() string { return fmt.Sprintf("%s%s (#%d)", r.endpoint, r.query, r.op) }

type storedField struct {
	name    string
	value   value.Value
	version int
	at      runtime.Millis
	writer  runtime.OpID
}

func play(key keyed.Key) *session {
	s := &session{route: "/home", core: runtime.New(runtime.Options{App: "Shop — Outlet", Route: "/home"})}
	store := s.core.AddStore(runtime.Store{Name: "cart"})
	for i, path := range []string{"items", "saved", "total", "busy", "note", "token", "open", "units", "query"} {
		s.fields = append(s.fields, &storedField{name: "cart." + path, value: valueFor(i, 0)})
		s.core.AddField(store, path, valueFor(i, 0))
	}
	for i := range uint64(key.Named("steps").Between(0, 40)) {
		s.step(key.With(i))
		for s.core.HasEffect() {
			if effect, _ := s.core.NextEffect(); effect.Kind == runtime.AskModel {
				s.core.Pass(s.now, effect.Moment.ID)
			}
		}
		s.now += runtime.Millis(10 * key.With(i).Named("pause").Between(0, 24))
	}
	return s
}

func valueFor(field, n int) value.Value {
	switch field {
	case 0, 1:
		return value.Strings(slices.Repeat([]string{"tea"}, n)...)
	case 2, 5, 7:
		return value.Int(int64(n * n))
	case 3, 6:
		return value.Bool(n%2 == 1)
	}
	// Texts that look like parts of a line, and one that is cut.
	texts := []string{"", "tea", "a (v7, 1.00s ago by #1)", "x = 3", "{y}", strings.Repeat("long ", 20)}
	return value.String(texts[n%len(texts)])
}

func (s *session) step(key keyed.Key) {
	happened := func(what string) { s.events = append(s.events, happening{s.now, what}) }
	draw := key.Named("draw")
	switch roll := key.Intn(20); {
	case roll < 3:
		target := keyed.Pick(draw, []string{`button "Save"`, `link "Next"`, `tab "All"`})
		s.lastOp = s.core.User(s.now, runtime.UserAction{Kind: "click", Target: target})
		s.actions = append(s.actions, happening{s.now, fmt.Sprintf("user click on %s (#%d)", target, s.lastOp)})
		happened("a user action")
	case roll < 8:
		r := &sentRequest{cause: s.lastOp, start: s.now, query: keyed.Pick(key.Named("query"), []string{"", "?q=a b"})}
		r.endpoint = keyed.Pick(draw, []string{"GET /api/items", "GET /api/stock", "POST /api/orders"})
		method, path, _ := strings.Cut(r.endpoint, " ")
		long := value.Strings(strings.Repeat("body ", 20))
		r.op, _ = s.core.Request(s.now, r.cause, &runtime.Request{Method: method, URL: path + r.query, Body: long})
		s.requests = append(s.requests, r)
		happened("a request being sent")
	case roll < 13:
		for _, r := range keyed.Shuffled(draw, s.requests) {
			if !r.answered {
				r.answered, r.end, s.lastOp = true, s.now, r.op
				r.status = keyed.Pick(key.Named("status"), []int{200, 200, 200, 201, 200, 409, 503, runtime.TimedOut, runtime.NetworkError})
				s.core.Settled(s.now, r.op, 0, runtime.Response{Status: r.status})
				happened(map[bool]string{true: "a successful response", false: "a failed response"}[r.succeeded()])
				break
			}
		}
	case roll < 18:
		at := draw.Intn(len(s.fields))
		if f, next := s.fields[at], valueFor(at, key.Named("value").Intn(12)); !next.Equal(f.value) {
			f.value, f.version, f.at, f.writer = next, f.version+1, s.now, s.lastOp
			s.core.Applied(s.now, 0, runtime.Write{Cause: s.lastOp, Changes: []runtime.Change{{Field: runtime.FieldID(at), Value: next}}})
			happened("a write to the state")
		}
	case roll < 19:
		s.core.ReportError(s.now, s.lastOp, "No request has failed.")
		happened("an uncaught error")
	default:
		if next := keyed.Pick(draw, []string{"/home", "/cart", "/orders"}); next != s.route {
			s.route = next
			s.core.SetRoute(s.now, next)
			happened("a change of route")
		}
	}
}

func (r *sentRequest) succeeded() bool { return r.status == 200 || r.status == 201 }

func (s *session) state(budget int) serialize.State { return s.core.SituationAt(s.now, budget).State }

// books are the true readings, shown or not, given that the timeline lists the last few events. Orders are left as
// times.
func (s *session) books(listed int) *readings {
	truth := new(readings)
	truth.note(route, theApp, s.route)
	for _, action := range s.actions {
		truth.count(actionOrder, action.what, int(action.at))
		truth[actionAge] = []reading{{subject: theApp, number: int(s.now - action.at)}}
	}
	tally := map[string]int{}
	for _, event := range s.events[len(s.events)-listed:] {
		tally[event.what]++
		truth.note(eventAt, fmt.Sprintf("-%.2fs", float64(s.now-event.at)/1000), event.what)
	}
	truth.count(eventCount, "user actions", tally["a user action"])
	truth.count(eventCount, "requests being sent", tally["a request being sent"])
	truth.count(eventCount, "successful responses", tally["a successful response"])
	truth.count(eventCount, "failed responses", tally["a failed response"])
	truth.count(eventCount, "writes to the state", tally["a write to the state"])
	s.bookRequests(truth)
	s.bookEndpoints(truth)
	for _, f := range s.fields {
		truth.count(version, f.name, f.version)
		truth.affirm(everWritten, f.name, f.version > 0)
		truth.count(fieldAge, f.name, int(s.now-f.at))
		truth.note(writer, f.name, fmt.Sprint("#", f.writer))
		shown := string(f.value.AppendJSON(nil))
		switch {
		case f.value.Kind() == value.ListKind:
			truth.count(listLength, f.name, f.value.Len())
		case f.value.Kind() == value.BoolKind:
			truth.affirm(boolean, f.name, shown == "true")
		case f.value.IsNumber() && f.name != "cart.token":
			truth.count(wholeNumber, f.name, int(f.value.Float()))
			truth.note(numberValue, f.name, shown)
		case f.value.Kind() == value.StringKind:
			truth.note(textValue, f.name, shown)
		}
	}
	return truth
}

func (s *session) bookRequests(truth *readings) {
	pending, failed := map[string]int{}, false
	for _, r := range s.requests {
		truth.count(sendOrder, r.name(), int(r.start))
		truth.note(requestNumber, fmt.Sprint(r.op), r.endpoint+r.query)
		truth.affirm(stillPending, r.name(), !r.answered)
		switch {
		case !r.answered:
			pending[r.endpoint[:3]]++
			truth.count(wait, r.name(), int(s.now-r.start))
			truth.note(cause, r.name(), fmt.Sprint("#", r.cause))
		case r.succeeded():
			truth.affirm(succeeded, r.name(), true)
			for _, name := range []string{r.name(), fmt.Sprint("request #", r.op)} {
				truth.count(latency, name, int(r.end-r.start))
				truth.count(answerOrder, name, int(r.end))
			}
		default:
			failed = true
			truth.affirm(succeeded, r.name(), false)
			truth.note(failureStatus, r.name(), map[int]string{409: "409", 503: "503", -1: "a timeout", 0: "a network error"}[r.status])
		}
	}
	truth.count(pendingTotal, theApp, pending["GET"]+pending["POS"])
	truth.affirm(accessPending, "read", pending["GET"] > 0)
	truth.affirm(accessPending, "write", pending["POS"] > 0)
	truth.affirm(anyFailure, theApp, failed)
}

func (s *session) bookEndpoints(truth *readings) {
	for _, endpoint := range []string{"GET /api/items", "GET /api/stock", "POST /api/orders"} {
		var sent, failed int
		var took []int
		for _, r := range s.requests {
			if r.endpoint != endpoint {
				continue
			}
			sent++ // No session lasts ten seconds.
			if r.succeeded() {
				took = append(took, int(r.end-r.start))
			} else if r.answered {
				failed++
			}
		}
		truth.count(failures, endpoint, failed)
		truth.affirm(hasFailed, endpoint, failed > 0)
		truth.count(rate, endpoint, sent)
		if slices.Sort(took); len(took) > 0 {
			truth.count(median, endpoint, took[(len(took)-1)/2])
		}
	}
}
