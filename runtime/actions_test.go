package runtime_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func heal(t testing.TB) *stage { return newStage(t, runtime.Options{}) }

func TestDiscardDropsTheWriteAndUndoAppliesIt(t *testing.T) {
	s := heal(t)
	outOfOrderSearch(s)
	s.wantMoment(vocab.Mutation, vocab.Apply, vocab.Discard)
	d := s.choose(vocab.Stale, vocab.Discard)
	s.wantValue("search.results", parkResults)
	if err := s.Undo(s.now, d.Intervention.ID); err != nil {
		t.Fatal(err)
	}
	s.drain()
	s.wantValue("search.results", paResults)
	for id, want := range map[string]string{d.ID: "only once", "a9": "no action has"} {
		if err := s.Undo(s.now, id); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("undoing %s gave %v", id, err)
		}
	}
}

// heldPoll holds a poll's write while a local change is on its way to the server.
func heldPoll(s *stage) (patch runtime.OpID) {
	poll, patch := s.toggle()
	s.write(s.answer(poll, 100, 200, ""), "todos", nothingDone)
	s.wantMoment(vocab.Mutation, vocab.Apply, vocab.Discard, vocab.Defer)
	return patch
}

const firstDone = `[{"id": 7, "done": true}, {"id": 8, "done": false}]`

func TestDeferAsksAgainAtMostOnceAndThenApplies(t *testing.T) {
	s := heal(t)
	first := heldPoll(s)
	s.force(vocab.Defer)
	second := s.get(s.tick(), "/todos")
	s.answer(first, 100, 200, "")
	s.wantMoment(vocab.Mutation, vocab.Apply, vocab.Discard, vocab.Defer)
	s.wantText("deferred once")
	s.force(vocab.Defer)
	s.wantValue("todos.items", firstDone)
	s.step()
	s.Abort(s.now, second)
	s.drain()
	s.wantNoMoment()
	s.wantValue("todos.items", `[{"id": 7, "done": false}, {"id": 8, "done": false}]`)
}

func TestDeferDoesNotWaitForEver(t *testing.T) {
	s := heal(t)
	heldPoll(s)
	began := s.now
	for s.force(vocab.Defer); s.moment == nil || s.moment.Trigger != vocab.Mutation; {
		s.wait(6000)
	}
	if s.now != began+5000 {
		t.Errorf("asked again after %d ms", s.now-began)
	}
}

func TestWritesToAStoreApplyInTheOrderProposed(t *testing.T) {
	s := heal(t)
	s.store(runtime.Store{Name: "other"}, `{"n": 0}`)
	heldPoll(s)
	first := s.moment
	s.patient = true
	s.write(0, "todos", `{"items": ["later"]}`)
	s.write(0, "other", `{"n": 1}`)
	s.wantValue("todos.items", firstDone)
	s.wantValue("other.n", "1")
	s.Pass(s.now, first.ID)
	s.drain()
	s.wantValue("todos.items", `["later"]`)
}

func TestWritesInAHandlerAreNotHeldUnlessAskedFor(t *testing.T) {
	for hold, want := range map[bool]string{false: `["mine"]`, true: firstDone} {
		s := heal(t)
		if hold {
			s = newStage(t, runtime.Options{HoldUserWrites: true})
		}
		heldPoll(s)
		s.patient = true
		s.handle(s.click("Edit"), "todos", `{"items": ["mine"]}`)
		s.wantValue("todos.items", want)
	}
}

func TestAStoreThatForbidsHoldingIsOnlyReported(t *testing.T) {
	s := heal(t)
	s.store(runtime.Store{Name: "doc", NoHold: true}, `{"text": ""}`)
	load := s.get(s.tick(), "/doc")
	s.handle(s.typed("Text", "new"), "doc", `{"text": "new"}`)
	s.write(s.answer(load, 50, 200, ""), "doc", `{"text": "old"}`)
	s.wantMoment(vocab.Mutation, vocab.Apply)
	s.wantValue("doc.text", `"old"`)
	if len(s.seen.Questions) != 1 {
		t.Errorf("%d questions where one action applies", len(s.seen.Questions))
	}
}

func TestCoalesceSharesWhateverTheLeaderGets(t *testing.T) {
	const leader = 2
	for name, c := range map[string]struct {
		end  func(*stage)
		want []string
	}{
		"a success": {func(s *stage) { s.answer(leader, 200, 201, "7") }, []string{"deliver #2 201 7", "deliver #4 201 7 coalesce"}},
		"a failure": {func(s *stage) { s.answer(leader, 200, 500, "0"); s.step() }, []string{"deliver #2 500 0", "deliver #4 500 0 coalesce"}},
		"an abort":  {func(s *stage) { s.Abort(s.now, leader); s.drain() }, []string{"send #4.0 at 90"}},
		"a stream": {
			func(s *stage) { s.settle(leader, 0, runtime.Response{Status: 200, Unshared: true}) }, []string{"deliver #2 200 null", "send #4.0 at 90"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := heal(t)
			doubleClick(s)
			s.wantMoment(vocab.Request, vocab.Send, vocab.Coalesce, vocab.Delay, vocab.Block)
			s.force(vocab.Coalesce)
			c.end(s)
			s.wantDid(c.want...)
			if !s.Idle() {
				t.Error("the core is not idle")
			}
		})
	}
}

func TestCoalesceReusesAResponseThatArrivesWhileTheModelThinks(t *testing.T) {
	s := heal(t)
	doubleClick(s)
	s.patient = true
	s.answer(2, 50, 201, "7")
	s.force(vocab.Coalesce)
	s.wantDid("deliver #4 201 7 coalesce")
}

func TestCoalesceNeedsATwinInFlightOrJustSucceeded(t *testing.T) {
	for _, c := range []struct {
		status  int
		pause   runtime.Millis
		offered bool
	}{{201, 2000, true}, {201, 4000, false}, {422, 100, false}} {
		s := heal(t)
		s.answer(s.post(s.click("Order"), "/orders", "1"), 100, c.status, "7")
		s.wait(c.pause)
		s.post(s.click("Order"), "/orders", "1")
		if !c.offered {
			s.wantMoment(vocab.Request, vocab.Send, vocab.Delay, vocab.Block)
			continue
		}
		s.force(vocab.Coalesce)
		s.wantDid("deliver #4 201 7 coalesce")
	}
}

func TestDelayBacksOffWithTheStreak(t *testing.T) {
	for streak, want := range map[int]runtime.Millis{0: 250, 1: 500, 3: 2000, 9: 8000} {
		s := heal(t)
		s.answer(s.get(0, "/a"), 10, 200, "")
		for range streak {
			s.answer(s.get(0, "/a"), 10, 500, "")
		}
		op, began := s.get(0, "/a"), s.now
		s.force(vocab.Delay)
		s.wait(want)
		s.wantDid(fmt.Sprintf("send #%d.0 at %d", op, began+want))
	}
}

func TestADelayedRequestThatTimesOutIsNeverSent(t *testing.T) {
	s := heal(t)
	doubleClick(s)
	s.force(vocab.Delay)
	s.answer(4, 100, runtime.TimedOut, "")
	s.wait(1000)
	s.wantDid("deliver #4 -1 null")
}

func TestBlockAnswers503WithoutSending(t *testing.T) {
	s := heal(t)
	doubleClick(s)
	s.force(vocab.Block)
	s.wantDid("deliver #4 503 null block")
	s.wantNoMoment()
}

func TestServeCachedAtEachTriggerThatHasIt(t *testing.T) {
	for trigger, reach := range map[vocab.Trigger]func(*stage){
		vocab.Failure: loneFailure,
		vocab.Stall:   hungPoll,
		vocab.Request: func(s *stage) { loneFailure(s); s.get(s.tick(), "/status") },
	} {
		s := heal(t)
		reach(s)
		s.wantMoment(trigger)
		op := s.moment.Subject.Op
		s.force(vocab.ServeCached)
		s.wantDid(fmt.Sprintf(`deliver #%d 200 "good" serve_cached`, op))
	}
}

func TestTheCacheKeepsSixtyFourSmallGETs(t *testing.T) {
	s := heal(t)
	fail := func(r runtime.Request, want ...vocab.Action) {
		t.Helper()
		s.answer(s.request(0, r), 1, 503, "")
		s.wantMoment(vocab.Failure, want...)
	}
	for i := range 65 {
		s.answer(s.get(0, fmt.Sprint("/items/", i)), 1, 200, "1")
	}
	s.settle(s.get(0, "/items/2"), 0, runtime.Response{Status: 200, Size: 256<<10 + 1})
	s.answer(s.post(0, "/items/3", ""), 1, 200, "1")
	fail(runtime.Request{URL: "/items/1"}, vocab.Deliver, vocab.Retry, vocab.ServeCached)
	for _, uncached := range []runtime.Request{{URL: "/items/0"}, {URL: "/items/2"}, {Method: "POST", URL: "/items/3"}, {URL: "/items/1", Variant: 9}} {
		fail(uncached, vocab.Deliver, vocab.Retry)
	}
}

func TestWhichStatusesAreFailures(t *testing.T) {
	for status, isFailure := range map[int]bool{runtime.TimedOut: true, runtime.NetworkError: true, 500: true, 599: true, 429: true, 408: true, 200: false, 304: false, 401: false, 422: false} {
		s := heal(t)
		if s.answer(s.get(0, "/a"), 10, status, ""); (s.moment != nil) != isFailure {
			t.Errorf("status %d: moment %v", status, s.moment)
		}
	}
}

func TestRetryBacksOffWithTheAttemptAndEnds(t *testing.T) {
	s := heal(t)
	op := s.post(0, "/orders", "1")
	for attempt, wait := range []runtime.Millis{200, 400, 800, 1600, 3200, 5000, 5000} {
		s.settle(op, attempt, runtime.Response{Status: 502})
		began := s.now
		s.force(vocab.Retry)
		s.wait(wait)
		s.wantDid(fmt.Sprintf("send #1.%d at %d", attempt+1, began+wait))
	}
	s.settle(op, 7, runtime.Response{Status: 502})
	s.wantMoment(vocab.Failure, vocab.Deliver)
}

func TestRetryNeedsAReplayableBodyAndAWaitingCaller(t *testing.T) {
	s := heal(t)
	s.answer(s.request(0, runtime.Request{Method: "PUT", URL: "/upload", OneShot: true}), 10, 503, "")
	s.wantMoment(vocab.Failure, vocab.Deliver)
	s.settle(s.get(0, "/a"), 0, runtime.Response{Status: runtime.TimedOut, Final: true})
	s.wantMoment(vocab.Failure, vocab.Deliver)
}

func TestHedgeUsesTheFirstGoodAnswer(t *testing.T) {
	for _, first := range []int{0, 1} {
		s := heal(t)
		hungPoll(s)
		s.wantMoment(vocab.Stall, vocab.Wait, vocab.Hedge, vocab.ServeCached)
		op := s.moment.Subject.Op
		s.force(vocab.Hedge)
		s.wantDid(fmt.Sprintf("send #%d.1 at 6600", op))
		s.settle(op, first, runtime.Response{Status: 502})
		s.wantNoMoment()
		s.settle(op, 1-first, runtime.Response{Status: 200})
		s.wantDid(fmt.Sprintf("deliver #%d 200 null", op))
	}
}

func TestAStallIsRaisedTwiceAndAWriteIsNeverHedged(t *testing.T) {
	s := heal(t)
	s.post(0, "/export", "1")
	for _, at := range []runtime.Millis{3000, 9000} {
		if s.wait(60_000); s.now != at {
			t.Errorf("stalled at %d, want %d", s.now, at)
		}
		s.wantMoment(vocab.Stall, vocab.Wait)
	}
	s.wait(60_000)
	s.wantNoMoment()
}

func TestRollbackTouchesOnlyTheAffectedStoreAndCanBeUndone(t *testing.T) {
	s := heal(t)
	forgottenCount(s)
	s.wantMoment(vocab.Inconsistency, vocab.Ignore, vocab.Rollback, vocab.Resync)
	d := s.choose(vocab.Inconsistent, vocab.Rollback)
	s.wantValue("cart.items", cartItems(4))
	s.wantValue("notes.text", `"gift"`)
	if err := s.Undo(s.now, d.ID); err != nil {
		t.Fatal(err)
	}
	s.drain()
	s.wantValue("cart.items", cartItems(3))
}

func TestResyncReloadsTheAffectedStoreAndIsNeverGated(t *testing.T) {
	s := newStage(t, runtime.Options{AskAlways: true})
	forgottenCount(s)
	d := s.choose(vocab.Inconsistent, vocab.Resync)
	s.wantDid("resync 0 by #11")
	reload := s.get(11, "/cart")
	s.wantNoMoment()
	s.write(s.answer(reload, 50, 200, ""), "cart", `{"count": 3}`)
	s.wantNoMoment()
	s.ActionFailed(11, "offline")
	if e, _ := s.Explain(d.ID); e.Decision.Intervention.OK || e.Decision.Intervention.Error != "offline" {
		t.Errorf("the record is %+v", e.Decision.Intervention)
	}
}

func TestAnErrorOffersRollbackOnlyIfItsCauseWrote(t *testing.T) {
	s := heal(t)
	s.ReportError(s.now, s.feedLoads(3, `{"posts": null}`), "TypeError")
	s.drain()
	s.wantMoment(vocab.Error, vocab.Ignore, vocab.Rollback)
	s.force(vocab.Rollback)
	s.wantValue("feed.posts", cartItems(3))
	s.ReportError(s.now, s.click("Help"), "TypeError")
	s.drain()
	s.wantMoment(vocab.Error, vocab.Ignore)
	s.wantText("recurred, twice")
}

func TestForcingWhatIsNotOfferedPanics(t *testing.T) {
	s := heal(t)
	doubleClick(s)
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "cannot force serve_cached") {
			t.Errorf("recovered %s", message)
		}
	}()
	s.Force(s.now, s.moment.ID, vocab.ServeCached)
}
