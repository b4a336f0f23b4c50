package runtime_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// stage is a host that a test drives by hand. A moment stays open until the test decides it or takes the next step.
type stage struct {
	testing.TB
	*runtime.Core
	now    runtime.Millis
	stores map[string]runtime.StoreID
	fields map[string]runtime.FieldID
	values []value.Value
	held   map[runtime.WriteID]runtime.Write
	timers []runtime.Effect
	// moment is the latest one and seen its situation. They are cleared by the next step.
	moment *runtime.Moment
	seen   runtime.Situation
	// patient leaves moments open from step to step.
	patient bool
	// did lists what the host was told to do.
	did []string
}

func newStage(t testing.TB, o runtime.Options) *stage {
	if o.Mode == "" {
		o.Mode = vocab.Heal
	}
	o.App, o.Route = "Shop", "/home"
	return &stage{
		TB: t, Core: runtime.New(o),
		stores: map[string]runtime.StoreID{}, fields: map[string]runtime.FieldID{}, held: map[runtime.WriteID]runtime.Write{},
	}
}

func (s *stage) json(text string) value.Value {
	s.Helper()
	if text == "" {
		return value.Value{}
	}
	v, err := value.ParseJSON([]byte(text))
	if err != nil {
		s.Fatal(text, err)
	}
	return v
}

func (s *stage) store(store runtime.Store, initial string) {
	id, fields := s.AddStore(store), s.json(initial)
	s.stores[store.Name] = id
	for i, key := range fields.Keys() {
		s.fields[store.Name+"."+key.Text()] = s.AddField(id, key.Text(), fields.Items()[i])
		s.values = append(s.values, fields.Items()[i])
	}
}

func (s *stage) step() {
	if s.moment != nil && !s.patient {
		s.Pass(s.now, s.moment.ID)
		s.moment = nil
		s.drain()
	}
}

func (s *stage) drain() {
	for e, ok := s.NextEffect(); ok; e, ok = s.NextEffect() {
		switch e.Kind {
		case runtime.ApplyWrite:
			s.apply(e.Write, s.held[e.Write])
		case runtime.DropWrite:
			s.did = append(s.did, fmt.Sprint("drop ", e.Write))
		case runtime.SendRequest:
			s.did = append(s.did, fmt.Sprintf("send #%d.%d at %d", e.Op, e.Attempt, s.now))
		case runtime.DeliverResponse:
			s.did = append(s.did, strings.TrimSpace(fmt.Sprintf("deliver #%d %d %s %s", e.Op, e.Response.Status, e.Response.Body, e.Action)))
		case runtime.SetTimer:
			s.timers = append(s.timers, e)
		case runtime.RestoreState:
			s.apply(0, runtime.Write{Store: e.Store, Cause: e.Op, Changes: e.Changes})
		case runtime.ResyncStore:
			s.did = append(s.did, fmt.Sprintf("resync %d by #%d", e.Store, e.Op))
		case runtime.RunAction:
			s.did = append(s.did, fmt.Sprintf("run %s by #%d", e.Action, e.Op))
		case runtime.AskModel:
			s.moment, s.seen = e.Moment, s.Situation(e.Moment, 0)
		}
	}
}

func (s *stage) apply(id runtime.WriteID, w runtime.Write) {
	for _, change := range w.Changes {
		s.values[change.Field] = change.Value
	}
	s.Applied(s.now, id, w)
}

// wait moves the clock, and stops early at a moment.
func (s *stage) wait(d runtime.Millis) {
	s.step()
	before, until := s.moment, s.now+d
	for s.moment == before {
		slices.SortStableFunc(s.timers, func(a, b runtime.Effect) int { return int(a.At - b.At) })
		wake, due := s.NextWake()
		switch {
		case len(s.timers) > 0 && s.timers[0].At <= until && (!due || s.timers[0].At <= wake):
			timer := s.timers[0]
			s.now, s.timers = timer.At, s.timers[1:]
			s.Fire(s.now, timer.Timer)
		case due && wake <= until:
			s.now = max(s.now, wake)
			s.Wake(s.now)
		default:
			s.now = until
			return
		}
		s.drain()
	}
}

func (s *stage) user(action runtime.UserAction) runtime.OpID {
	s.step()
	return s.User(s.now, action)
}

func (s *stage) click(label string) runtime.OpID {
	return s.user(runtime.UserAction{Kind: "click", Target: `button "` + label + `"`, Clicks: 1})
}

func (s *stage) typed(label, text string) runtime.OpID {
	return s.user(runtime.UserAction{Kind: "type", Target: `input "` + label + `"`, Text: text})
}

func (s *stage) tick() runtime.OpID {
	s.step()
	return s.Instant(s.now, runtime.TimerOp, "", value.Value{}, 0)
}

func (s *stage) pushed(payload string) runtime.OpID {
	s.step()
	return s.Instant(s.now, runtime.MessageOp, "/live", s.json(payload), 0)
}

func (s *stage) propose(cause runtime.OpID, store, changes string, inHandler bool) {
	s.step()
	w, object := runtime.Write{Store: s.stores[store], Cause: cause, InHandler: inHandler}, s.json(changes)
	for i, key := range object.Keys() {
		w.Changes = append(w.Changes, runtime.Change{Field: s.fields[store+"."+key.Text()], Value: object.Items()[i]})
	}
	if id, applyNow := s.Propose(s.now, w); applyNow {
		s.apply(id, w)
	} else {
		s.held[id] = w
	}
	s.drain()
}

func (s *stage) write(cause runtime.OpID, store, changes string) {
	s.propose(cause, store, changes, false)
}

// handle writes in the handler of a user action, and returns the action.
func (s *stage) handle(cause runtime.OpID, store, changes string) runtime.OpID {
	s.propose(cause, store, changes, true)
	return cause
}

func (s *stage) request(cause runtime.OpID, r runtime.Request) runtime.OpID {
	s.step()
	op, sendNow := s.Request(s.now, cause, &r)
	if sendNow {
		s.did = append(s.did, fmt.Sprintf("send #%d.0 at %d", op, s.now))
	}
	s.drain()
	return op
}

func (s *stage) get(cause runtime.OpID, url string) runtime.OpID {
	return s.request(cause, runtime.Request{Method: "GET", URL: url})
}

func (s *stage) post(cause runtime.OpID, url, body string) runtime.OpID {
	return s.request(cause, runtime.Request{Method: "POST", URL: url, Body: s.json(body)})
}

func (s *stage) settle(op runtime.OpID, attempt int, r runtime.Response) runtime.OpID {
	s.step()
	if s.Settled(s.now, op, attempt, r) {
		s.did = append(s.did, fmt.Sprintf("deliver #%d %d %s", op, r.Status, r.Body))
	}
	s.drain()
	return op
}

// answer settles the first attempt of a request after a wait, and returns the request.
func (s *stage) answer(op runtime.OpID, after runtime.Millis, status int, body string) runtime.OpID {
	for until := s.now + after; s.now < until; {
		s.wait(until - s.now)
	}
	return s.settle(op, 0, runtime.Response{Status: status, Body: s.json(body)})
}

// poll gets a URL several times, once a second, and ends when the next is due.
func (s *stage) poll(url string, times int) {
	for range times {
		s.answer(s.get(s.tick(), url), 100, 200, `"good"`)
		s.wait(900)
	}
}

func (s *stage) force(action vocab.Action) {
	s.Helper()
	s.offered(action)
	m := s.moment
	s.moment, s.did = nil, nil
	s.Force(s.now, m.ID, action)
	s.drain()
}

func (s *stage) decide(answers []serialize.Answer) runtime.Decision {
	s.Helper()
	m := s.moment
	s.moment, s.did = nil, nil
	d, err := s.Decide(s.now, m.ID, s.seen, answers)
	if err != nil {
		s.Fatal(err)
	}
	s.drain()
	return d
}

func (s *stage) choose(diagnosis vocab.Diagnosis, action vocab.Action) runtime.Decision {
	s.Helper()
	s.offered(action)
	return s.decide(certain(s.seen, diagnosis, action))
}

// certain answers with all probability on these labels, and on the first outcome of any other question.
func certain(s runtime.Situation, diagnosis vocab.Diagnosis, action vocab.Action) (answers []serialize.Answer) {
	for _, q := range s.Questions {
		answers = append(answers, serialize.HardLabel(q, max(q.Index(string(diagnosis)), q.Index(string(action)), 0)).Dist)
	}
	return answers
}

func (s *stage) offered(action vocab.Action) {
	s.Helper()
	if s.moment == nil || !slices.Contains(s.moment.Actions, action) {
		s.Fatalf("%s is not on offer; the moment is %+v", action, s.moment)
	}
}

func (s *stage) wantMoment(trigger vocab.Trigger, actions ...vocab.Action) {
	s.Helper()
	if s.moment == nil {
		s.Fatalf("no moment at %d, want %s", s.now, trigger)
	}
	if s.moment.Trigger != trigger || actions != nil && !slices.Equal(s.moment.Actions, actions) {
		s.Fatalf("got %s %v, want %s %v:\n%s", s.moment.Trigger, s.moment.Actions, trigger, actions, s.seen.Text())
	}
}

func (s *stage) wantNoMoment() {
	s.Helper()
	if s.moment != nil {
		s.Fatalf("unwanted moment (%s):\n%s", s.moment.Why, s.seen.Text())
	}
}

func (s *stage) wantDid(want ...string) {
	s.Helper()
	if !slices.Equal(s.did, want) {
		s.Fatalf("the host did %q, want %q", s.did, want)
	}
	s.did = nil
}

func (s *stage) wantValue(field, want string) {
	s.Helper()
	if got := s.values[s.fields[field]]; !got.Equal(s.json(want)) {
		s.Fatalf("%s is %s, want %s", field, got, want)
	}
}

func (s *stage) wantText(parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(s.seen.Text(), part) {
			s.Errorf("the situation lacks %q:\n%s", part, s.seen.Text())
		}
	}
}
