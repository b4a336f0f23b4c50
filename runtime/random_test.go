package runtime_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/situation"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// session is a host and a careless random app in plain data, so that it can be copied with its core. Its luck is
// keyed by what it is for, and its log is everything that the app and the network can see.
type session struct {
	core   *runtime.Core
	seed   uint64
	now    runtime.Millis
	seq    int
	agenda []job
	values [stores * fieldsPerStore]value.Value
	held   []heldWrite
	calls  []call
	log    []string
	quiet  bool
	// decide settles each moment. It is nil in a copy.
	decide func(*session, *runtime.Moment)
}

const stores, fieldsPerStore = 3, 3

type jobKind int

const (
	gesture jobKind = iota
	tick
	push
	answer
	deadline
	abort
	resume
	fire
	reply
)

type job struct {
	at      runtime.Millis
	seq     int
	kind    jobKind
	luck    uint64
	op      runtime.OpID
	attempt int
	timer   runtime.TimerID
	status  int
	body    value.Value
	moment  *runtime.Moment
}

type heldWrite struct {
	id    runtime.WriteID
	write runtime.Write
}

type call struct {
	op   runtime.OpID
	luck uint64
}

func draw(luck uint64, purpose, n int) int { return int(value.Mix(luck, uint64(purpose)) % uint64(n)) }

var itemKeys = value.Strings("id", "title", "qty")

func items(luck uint64) value.Value {
	list := value.NewDraft(8)
	for i := range 2 + draw(luck, 20, 7) {
		list.Add(value.Object(itemKeys, value.Int(int64(i+1)), value.Int(int64(100+i)), value.Int(int64(1+draw(luck, 30+i, 2)))))
	}
	return list.List()
}

func newSession(seed uint64, core *runtime.Core, actions int) *session {
	s := &session{core: core, seed: seed}
	for i, name := range []string{"cart", "search", "feed"} {
		store := core.AddStore(runtime.Store{Name: name, Resync: i != 1})
		for _, path := range []string{"items", "count", "busy"} {
			core.AddField(store, path, value.Value{})
		}
	}
	random, at := rand.New(rand.NewPCG(seed, 1)), runtime.Millis(0)
	for range actions {
		at += []runtime.Millis{0, 20, 90, 400, 900, 1500}[random.IntN(6)]
		s.plan(job{at: at, kind: []jobKind{gesture, gesture, gesture, tick, push}[random.IntN(5)], luck: random.Uint64()})
	}
	return s
}

func (s *session) plan(j job) {
	s.seq++
	j.seq = s.seq
	at, _ := slices.BinarySearchFunc(s.agenda, j, func(a, b job) int {
		if a.at != b.at {
			return int(b.at - a.at)
		}
		return b.seq - a.seq
	})
	s.agenda = slices.Insert(s.agenda, at, j)
}

func (s *session) fork() *session {
	f := *s
	f.core, f.decide = &runtime.Core{}, nil
	s.core.CloneInto(f.core)
	f.agenda, f.held, f.calls, f.log = slices.Clone(s.agenda), slices.Clone(s.held), slices.Clone(s.calls), slices.Clone(s.log)
	return &f
}

func (s *session) note(what string, a, b uint64) {
	if !s.quiet {
		s.log = append(s.log, fmt.Sprint(s.now, " ", what, " ", a, " ", b))
	}
}

func (s *session) run() {
	for s.drain(); ; s.drain() {
		wake, due := s.core.NextWake()
		next := len(s.agenda) - 1
		if due && (next < 0 || wake < s.agenda[next].at) {
			s.now = max(s.now, wake)
			s.core.Wake(s.now)
			continue
		}
		if next < 0 {
			return
		}
		j := s.agenda[next]
		s.agenda, s.now = s.agenda[:next], j.at
		s.do(j)
	}
}

func (s *session) do(j job) {
	store := runtime.StoreID(draw(j.luck, 1, stores))
	switch j.kind {
	case gesture:
		action := runtime.UserAction{Kind: "click", Target: []string{"button A", "button B", "input C"}[store], Clicks: 1 + draw(j.luck, 2, 2)}
		if store == 2 {
			action.Kind, action.Text = "type", "abcdefgh"[:draw(j.luck, 2, 8)]
		}
		op := s.core.User(s.now, action)
		s.write(runtime.Write{Store: store, Cause: op, InHandler: true, Changes: []runtime.Change{{Field: runtime.FieldID(store*fieldsPerStore + 2), Value: value.Bool(true)}}})
		s.request(op, j.luck)
	case tick:
		s.request(s.core.Instant(s.now, runtime.TimerOp, "poll", value.Value{}, 0), j.luck)
	case push:
		s.store(s.core.Instant(s.now, runtime.MessageOp, "feed", items(j.luck%4), 0), j.luck, items(j.luck%4))
	case answer, deadline:
		if s.callOf(j.op) >= 0 && s.core.Settled(s.now, j.op, j.attempt, runtime.Response{Status: j.status, Body: j.body}) {
			s.deliver(j.op, runtime.Response{Status: j.status, Body: j.body})
		}
	case abort:
		if at := s.callOf(j.op); at >= 0 {
			s.calls = slices.Delete(s.calls, at, at+1)
			s.core.Abort(s.now, j.op)
		}
	case resume:
		if j.status == 200 {
			s.store(j.op, j.luck, j.body)
		}
		if draw(j.luck, 3, 12) == 0 {
			s.core.ReportError(s.now, j.op, "TypeError: items is null")
		}
	case fire:
		s.core.Fire(s.now, j.timer)
	case reply:
		s.core.Force(s.now, j.moment.ID, j.moment.Actions[j.attempt])
	}
}

// store writes a list and its length, and now and then forgets the length.
func (s *session) store(cause runtime.OpID, luck uint64, list value.Value) {
	store := runtime.StoreID(draw(luck, 1, stores))
	first := runtime.FieldID(store * fieldsPerStore)
	changes := []runtime.Change{{Field: first, Value: list}, {Field: first + 2, Value: value.Bool(false)}}
	if draw(luck, 4, 15) > 0 {
		changes = append(changes, runtime.Change{Field: first + 1, Value: value.Int(int64(list.Len()))})
	}
	s.write(runtime.Write{Store: store, Cause: cause, Changes: changes})
}

func (s *session) write(w runtime.Write) {
	if id, applyNow := s.core.Propose(s.now, w); applyNow {
		s.apply(id, w)
	} else {
		s.held = append(s.held, heldWrite{id, w})
	}
	s.drain()
}

func (s *session) apply(id runtime.WriteID, w runtime.Write) {
	for _, change := range w.Changes {
		s.values[change.Field] = change.Value
		s.note("set", uint64(change.Field), change.Value.Hash())
	}
	s.core.Applied(s.now, id, w)
}

func (s *session) request(cause runtime.OpID, luck uint64) {
	r := runtime.Request{Method: "GET", URL: [stores][2]string{{"/cart", "/cart?all"}, {"/search?q=a", "/search?q=b"}, {"/feed/1", "/feed/2"}}[draw(luck, 1, stores)][draw(luck, 5, 2)]}
	if draw(luck, 6, 4) == 0 {
		r.Method, r.Body = "POST", value.Int(int64(draw(luck, 7, 2)))
	}
	op, sendNow := s.core.Request(s.now, cause, &r)
	s.calls = append(s.calls, call{op, luck})
	switch draw(luck, 8, 10) {
	case 0:
		s.plan(job{at: s.now + runtime.Millis(draw(luck, 9, 400)), kind: abort, op: op})
	case 1, 2:
		s.plan(job{at: s.now + runtime.Millis(draw(luck, 9, 1500)), kind: deadline, op: op, status: runtime.TimedOut})
	}
	if sendNow {
		s.send(op, 0)
	}
	s.drain()
}

func (s *session) callOf(op runtime.OpID) int {
	return slices.IndexFunc(s.calls, func(c call) bool { return c.op == op })
}

func (s *session) send(op runtime.OpID, attempt int) {
	luck := value.Mix(s.calls[s.callOf(op)].luck, uint64(attempt))
	s.note("send", uint64(op), uint64(attempt))
	latency := []runtime.Millis{40, 60, 80, 100, 120, 150, 200, 300, 500, 6000}[draw(luck, 10, 10)]
	status := []int{200, 200, 200, 200, 200, 200, 200, 503, 422, runtime.NetworkError}[draw(luck, 11, 10)]
	s.plan(job{at: s.now + latency, kind: answer, op: op, attempt: attempt, status: status, body: items(luck)})
}

func (s *session) deliver(op runtime.OpID, r runtime.Response) {
	at := s.callOf(op)
	s.note("deliver", uint64(op), uint64(r.Status)+r.Body.Hash())
	s.plan(job{at: s.now, kind: resume, op: op, luck: s.calls[at].luck, status: r.Status, body: r.Body})
	s.calls = slices.Delete(s.calls, at, at+1)
}

func (s *session) drain() {
	for e, ok := s.core.NextEffect(); ok; e, ok = s.core.NextEffect() {
		switch e.Kind {
		case runtime.ApplyWrite, runtime.DropWrite:
			at := slices.IndexFunc(s.held, func(w heldWrite) bool { return w.id == e.Write })
			w := s.held[at].write
			if s.held = slices.Delete(s.held, at, at+1); e.Kind == runtime.ApplyWrite {
				s.apply(e.Write, w)
			}
		case runtime.SendRequest:
			s.send(e.Op, e.Attempt)
		case runtime.DeliverResponse:
			s.deliver(e.Op, e.Response)
		case runtime.SetTimer:
			s.plan(job{at: e.At, kind: fire, timer: e.Timer})
		case runtime.RestoreState:
			s.apply(0, runtime.Write{Store: e.Store, Cause: e.Op, Changes: e.Changes})
		case runtime.ResyncStore:
			s.plan(job{at: s.now, kind: resume, op: e.Op, luck: uint64(e.Store), status: 200, body: items(uint64(s.now))})
		case runtime.AskModel:
			s.decide(s, e.Moment)
		}
	}
}

func passAtOnce(s *session, m *runtime.Moment) { s.core.Pass(s.now, m.ID) }

func anyAction(s *session, m *runtime.Moment) int {
	return draw(s.seed, 1000+int(m.ID), len(m.Actions))
}

func healer() *runtime.Core { return runtime.New(runtime.Options{Mode: vocab.Heal, ProfileAfter: 5}) }

func seeds(t *testing.T, property func(t *rapid.T, seed uint64)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) { property(t, rapid.Uint64().Draw(t, "seed")) })
}

func requireSameLog(t *rapid.T, want, got *session) {
	if !slices.Equal(want.log, got.log) {
		t.Fatalf("the app saw something else (-want +got):\n%s", cmp.Diff(want.log, got.log))
	}
}

func TestPassingEveryMomentEqualsNoRuntime(t *testing.T) {
	seeds(t, func(t *rapid.T, seed uint64) {
		bare, observed := newSession(seed, &runtime.Core{}, 60), newSession(seed, healer(), 60)
		observed.decide = passAtOnce
		bare.run()
		observed.run()
		requireSameLog(t, bare, observed)
	})
}

func TestObserveModeEqualsNoRuntimeWhateverTheModelSays(t *testing.T) {
	seeds(t, func(t *rapid.T, seed uint64) {
		bare, observed := newSession(seed, &runtime.Core{}, 60), newSession(seed, runtime.New(runtime.Options{}), 60)
		observed.decide = func(s *session, m *runtime.Moment) {
			if m.ID%3 > 0 { // The rest are never answered.
				situation := s.core.Situation(m, 1000)
				s.core.Answer(s.now, m.ID, situation, certain(situation, vocab.Stale, m.Actions[len(m.Actions)-1]))
			}
		}
		bare.run()
		observed.run()
		requireSameLog(t, bare, observed)
	})
}

func TestCloneEqualsItsParentAfterAnyAction(t *testing.T) {
	forced := map[vocab.Action]int{}
	for seed := range uint64(1500) {
		parent, chosen := newSession(seed, healer(), 60), runtime.MomentID(1+draw(seed, 0, 50))
		var clone *session
		parent.decide = func(s *session, m *runtime.Moment) {
			action := m.Actions[anyAction(s, m)]
			switch {
			case clone != nil:
				passAtOnce(s, m)
				return
			case m.ID >= chosen && (m.Trigger != vocab.Mutation || draw(seed, 1, 2) == 0):
				clone = s.fork()
				clone.core.Force(s.now, m.ID, action)
				forced[action]++
			}
			s.core.Force(s.now, m.ID, action)
		}
		parent.run()
		if clone == nil {
			continue
		}
		clone.run()
		if !slices.Equal(parent.log, clone.log) || !clone.core.Idle() {
			t.Fatalf("seed %d: idle %t, and the clone differs (-parent +clone):\n%s", seed, clone.core.Idle(), cmp.Diff(parent.log, clone.log))
		}
	}
	for _, trigger := range vocab.ActingTriggers() {
		for _, action := range trigger.Actions() {
			if forced[action] == 0 {
				t.Errorf("no seed forced %s", action)
			}
		}
	}
}

func TestNothingIsLostWhateverTheActionsAndTheirDelay(t *testing.T) {
	seeds(t, func(t *rapid.T, seed uint64) {
		s := newSession(seed, healer(), 120)
		s.decide = func(s *session, m *runtime.Moment) {
			s.plan(job{at: s.now + runtime.Millis(draw(seed, int(m.ID), 400)), kind: reply, moment: m, attempt: anyAction(s, m)})
		}
		s.run()
		if len(s.held)+len(s.calls) > 0 || !s.core.Idle() {
			t.Fatalf("%d writes and %d requests never ended; idle %t", len(s.held), len(s.calls), s.core.Idle())
		}
	})
}

func TestSituationsFitHaveNoSideEffectsAndIgnoreTheMode(t *testing.T) {
	seeds(t, func(t *rapid.T, seed uint64) {
		texts := func(mode vocab.Mode, meddle bool) (all []string) {
			s := newSession(seed, runtime.New(runtime.Options{Mode: mode, ProfileAfter: 5}), 30)
			s.decide = func(s *session, m *runtime.Moment) {
				for _, budget := range []int{1000, 2000, 2400} {
					if !meddle {
						break
					}
					s.core.SituationAt(s.now+5000, budget)
					if size := situation.Size(s.core.Situation(m, budget).State); size > budget {
						t.Fatalf("a %s situation has %d characters, over its budget of %d", m.Trigger, size, budget)
					}
				}
				all = append(all, s.core.Situation(m, 2000).Text())
				passAtOnce(s, m)
			}
			s.run()
			return all
		}
		if diff := cmp.Diff(texts(vocab.Heal, false), texts(vocab.Observe, true)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func BenchmarkSession(b *testing.B) {
	for name, core := range map[string]func() *runtime.Core{"bare": func() *runtime.Core { return &runtime.Core{} }, "observed": healer} {
		b.Run(name, func(b *testing.B) { // 300 actions make about 1,500 calls.
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				s := newSession(seed, core(), 300)
				s.quiet, s.decide = true, passAtOnce
				s.run()
			}
		})
	}
}
