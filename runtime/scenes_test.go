package runtime_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/golden"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// searches starts two overlapping searches.
func (s *stage) searches() (older, newer runtime.OpID) {
	s.store(runtime.Store{Name: "search"}, `{"query": "", "results": [], "loading": false}`)
	older = s.get(s.handle(s.typed("Search", "pa"), "search", `{"query": "pa", "loading": true}`), "/search?q=pa")
	s.wait(150)
	s.handle(s.typed("Search", "par"), "search", `{"query": "par"}`)
	return older, s.get(s.handle(s.typed("Search", "park"), "search", `{"query": "park", "loading": true}`), "/search?q=park")
}

const (
	paResults   = `[{"id": 1, "name": "Paris"}, {"id": 2, "name": "Parkville"}, {"id": 3, "name": "Palermo"}]`
	parkResults = `[{"id": 2, "name": "Parkville"}]`
)

func (s *stage) found(op runtime.OpID, after runtime.Millis, results string) {
	s.write(s.answer(op, after, 200, results), "search", `{"results": `+results+`, "loading": false}`)
}

func outOfOrderSearch(s *stage) {
	older, newer := s.searches()
	s.found(newer, 150, parkResults)
	s.found(older, 400, paResults)
}

func doubleClick(s *stage) {
	s.post(s.click("Order"), "/api/orders", `{"sku": "A-7"}`)
	s.wait(90)
	s.post(s.user(runtime.UserAction{Kind: "click", Target: `button "Order"`, Clicks: 2}), "/api/orders", `{"sku": "A-7"}`)
}

func cartItems(n int) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(`{"id": %d, "price": %d, "qty": 2}`, 11+i, 5+i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

// forgottenCount teaches that a count follows a list, beside an unrelated store, and then breaks that.
func forgottenCount(s *stage) {
	s.store(runtime.Store{Name: "cart", Resync: true}, `{"items": [], "count": 0}`)
	s.store(runtime.Store{Name: "notes", Resync: true}, `{"text": ""}`)
	for n := 1; n <= 4; n++ {
		s.write(s.answer(s.post(s.click("Add"), "/cart", fmt.Sprint(n)), 100, 200, ""), "cart", fmt.Sprintf(`{"items": %s, "count": %d}`, cartItems(n), n))
		s.wait(1000)
	}
	s.handle(s.typed("Note", "gift"), "notes", `{"text": "gift"}`)
	s.handle(s.click("Remove"), "cart", `{"items": `+cartItems(3)+`}`)
	s.wait(100)
}

// feedLoads ends a run of ordinary polls with one that stores something else.
func (s *stage) feedLoads(ordinary int, last string) runtime.OpID {
	s.store(runtime.Store{Name: "feed", Resync: true}, `{"posts": `+cartItems(3)+`, "updated": 0}`)
	for i := range ordinary {
		s.write(s.answer(s.get(s.tick(), "/feed"), 100, 200, ""), "feed", fmt.Sprintf(`{"posts": %s, "updated": %d}`, cartItems(3), i+1))
		s.wait(900)
	}
	op := s.answer(s.get(s.tick(), "/feed"), 100, 200, "")
	s.write(op, "feed", last)
	return op
}

func hungPoll(s *stage) {
	s.poll("/status", 6)
	s.get(s.tick(), "/status")
	s.answer(s.get(s.click("Profile"), "/me"), 80, 200, "")
	s.wait(900)
}

func loneFailure(s *stage) {
	s.poll("/status", 6)
	s.answer(s.get(s.tick(), "/status"), 40, 503, "")
}

func resendAfterTimeout(key string) func(*stage) {
	return func(s *stage) {
		r := runtime.Request{Method: "POST", URL: "/posts", Body: s.json(`{"text": "Hello"}`), IdempotencyKey: key}
		first := s.answer(s.request(s.click("Post"), r), 2500, 504, "")
		s.wait(1000)
		s.request(s.Instant(s.now, runtime.TimerOp, "", s.json(""), first), r)
	}
}

func (s *stage) toggle() (poll, patch runtime.OpID) {
	s.store(runtime.Store{Name: "todos"}, `{"items": [{"id": 7, "done": false}, {"id": 8, "done": false}]}`)
	poll = s.get(s.tick(), "/todos")
	s.wait(50)
	click := s.handle(s.click("Done"), "todos", `{"items": [{"id": 7, "done": true}, {"id": 8, "done": false}]}`)
	return poll, s.request(click, runtime.Request{Method: "PATCH", URL: "/todos/7", Body: s.json(`{"done": true}`)})
}

const nothingDone = `{"items": [{"id": 7, "done": false}, {"id": 8, "done": false}]}`

// scenes end at a moment. Most come in pairs that a model must be able to tell apart within the smallest budget.
var scenes = []struct {
	name string
	play func(*stage)
}{
	{"responses out of order", outOfOrderSearch},
	{"responses in order", func(s *stage) {
		older, newer := s.searches()
		s.found(older, 150, paResults)
		s.found(newer, 150, parkResults)
	}},
	{"an echo over later typing", func(s *stage) {
		s.store(runtime.Store{Name: "doc"}, `{"text": ""}`)
		const sent = "Packing list for the summer trip"
		save := s.post(s.handle(s.typed("Notes", sent), "doc", `{"text": "`+sent+`"}`), "/docs/12", `{"text": "`+sent+`"}`)
		s.wait(200)
		s.handle(s.typed("Notes", sent+" to Oslo"), "doc", `{"text": "`+sent+` to Oslo"}`)
		s.write(s.answer(save, 600, 200, ""), "doc", `{"text": "`+sent+`"}`)
	}},
	{"a poll over a pending local write", func(s *stage) {
		poll, _ := s.toggle()
		s.write(s.answer(poll, 100, 200, ""), "todos", nothingDone)
	}},
	{"a poll that keeps a pending local write", func(s *stage) {
		poll, _ := s.toggle()
		s.write(s.answer(poll, 100, 200, ""), "todos", `{"items": [{"id": 7, "done": true}, {"id": 8, "done": true}]}`)
	}},
	{"a lagging replica", func(s *stage) {
		poll, patch := s.toggle()
		s.answer(poll, 10, 200, "")
		s.answer(patch, 100, 200, "")
		s.wait(300)
		s.write(s.answer(s.get(s.tick(), "/todos"), 100, 200, ""), "todos", nothingDone)
	}},
	{"messages out of order", func(s *stage) {
		s.store(runtime.Store{Name: "board"}, `{"tasks": [{"id": 4, "rev": 1}]}`)
		for _, rev := range []string{"2", "3", "5", "4"} {
			s.wait(300)
			s.write(s.pushed(`{"id": 4, "rev": `+rev+`}`), "board", `{"tasks": [{"id": 4, "rev": `+rev+`}]}`)
		}
	}},
	{"a replayed message", func(s *stage) {
		s.store(runtime.Store{Name: "chat"}, `{"lines": []}`)
		const line = `{"id": 31, "text": "hi"}`
		s.write(s.pushed(line), "chat", `{"lines": [`+line+`]}`)
		s.wait(1500)
		s.write(s.pushed(line), "chat", `{"lines": [`+line+`,`+line+`]}`)
	}},
	{"a double click", doubleClick},
	{"a deliberate repeat", func(s *stage) {
		s.store(runtime.Store{Name: "cart"}, `{"qty": 0}`)
		s.post(s.handle(s.click("Add one"), "cart", `{"qty": 1}`), "/cart/add", `{"sku": "A-7"}`)
		s.wait(450)
		s.post(s.handle(s.click("Add one"), "cart", `{"qty": 2}`), "/cart/add", `{"sku": "A-7"}`)
	}},
	{"an impatient press", func(s *stage) {
		s.post(s.click("Order"), "/api/orders", `{"sku": "A-7"}`)
		s.wait(1800)
		s.post(s.click("Order"), "/api/orders", `{"sku": "A-7"}`)
	}},
	{"a press after a failure", func(s *stage) {
		s.answer(s.post(s.click("Order"), "/api/orders", `{"sku": "A-7"}`), 100, 503, "")
		s.wait(1700)
		s.post(s.click("Order"), "/api/orders", `{"sku": "A-7"}`)
	}},
	{"a failure while offline", func(s *stage) {
		s.poll("/status", 3)
		s.SetOnline(s.now, false)
		s.wait(400)
		s.answer(s.get(s.tick(), "/status"), 20, runtime.NetworkError, "")
	}},
	{"a write after a late answer", func(s *stage) {
		outOfOrderSearch(s)
		s.wait(2000)
		op := s.get(s.click("More"), "/search/more")
		s.handle(s.typed("Search", "parks"), "search", `{"query": "parks"}`)
		s.found(op, 100, parkResults)
	}},
	{"an unkeyed resend", resendAfterTimeout("")},
	{"a keyed resend", resendAfterTimeout("k-1")},
	{"a storm of rejected requests", func(s *stage) {
		op := s.click("Load")
		for range 12 {
			op = s.answer(s.get(op, "/reports"), 30, 422, "")
		}
		s.get(op, "/reports")
	}},
	{"a lone failure of a poll", loneFailure},
	{"an outage", func(s *stage) {
		s.poll("/status", 3)
		s.answer(s.post(s.click("Save"), "/status/note", `"x"`), 50, runtime.NetworkError, "")
		for range 4 {
			s.wait(950)
			s.answer(s.get(s.tick(), "/status"), 50, 503, "")
		}
	}},
	{"a failed write that the app retries", func(s *stage) {
		resendAfterTimeout("")(s)
		s.answer(s.moment.Subject.Op, 100, 201, "")
		s.wait(4000)
		s.answer(s.post(s.click("Post"), "/posts", `{"text": "Again"}`), 900, 502, "")
	}},
	{"a hung poll", hungPoll},
	{"a forgotten count", forgottenCount},
	{"an emptied list", func(s *stage) {
		s.feedLoads(20, `{"posts": [], "updated": 99}`)
		s.wait(100)
	}},
	{"a crash on a missing list", func(s *stage) {
		s.ReportError(s.now, s.feedLoads(4, `{"posts": null}`), "TypeError: cannot read 'map' of null")
		s.drain()
	}},
}

func TestScenesReadAsRecorded(t *testing.T) {
	var got strings.Builder
	for _, scene := range scenes {
		s := newStage(t, runtime.Options{Budget: 1000})
		if scene.play(s); s.moment == nil {
			t.Fatalf("%q ends without a moment", scene.name)
		}
		fmt.Fprintf(&got, "## %s %v\n%s\n\n", scene.name, s.moment.Actions, s.seen.Text())
	}
	s := newStage(t, runtime.Options{})
	outOfOrderSearch(s)
	fmt.Fprintf(&got, "## responses out of order, at the full budget\n%s\n\n", s.seen.Text())
	s.force(vocab.Discard)
	s.answer(s.post(s.click("Save"), "/searches", `{"q": "park"}`), 80, 500, "")
	s.step()
	s.Emit(s.now, 0, "toast", s.json(`{"text": "Could not save"}`))
	s.get(s.tick(), "/alerts")
	fmt.Fprintf(&got, "## a developer's question\n%s\n", s.SituationAt(s.now+250, 0).Text())

	// If this is meant to change, raise SituationVersion too.
	golden.Check(t, "testdata/situations.txt", got.String())
}

func BenchmarkSituation(b *testing.B) {
	for _, budget := range []int{1000, 2400} {
		b.Run(fmt.Sprint(budget), func(b *testing.B) {
			s, built := newSession(1, healer(), 300), 0
			s.quiet = true
			b.StopTimer()
			s.decide = func(s *session, m *runtime.Moment) { // An equal share for each of 100 moments of a busy session.
				if m.ID > 100 && m.ID <= 200 {
					b.StartTimer()
					for ; built < b.N*int(m.ID-100)/100; built++ {
						s.core.Situation(m, budget)
					}
					b.StopTimer()
				}
				passAtOnce(s, m)
			}
			b.ReportAllocs()
			if s.run(); built != b.N {
				b.Fatalf("built %d of %d situations", built, b.N)
			}
		})
	}
}
