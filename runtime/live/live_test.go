package live_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/live"
	"github.com/genclass-dev/genclass-sim/runtime/report"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

type deciderFunc func(context.Context, runtime.Situation) ([]serialize.Answer, error)

func (f deciderFunc) Decide(ctx context.Context, s runtime.Situation) ([]serialize.Answer, error) {
	return f(ctx, s)
}

// picks is a model that is sure of these labels wherever they are offered, and otherwise of the first.
func picks(labels ...string) deciderFunc {
	return func(_ context.Context, s runtime.Situation) (answers []serialize.Answer, _ error) {
		for _, q := range s.Questions {
			at := slices.IndexFunc(q.Options, func(o serialize.Option) bool { return slices.Contains(labels, o.Label) })
			answers = append(answers, serialize.HardLabel(q, max(at, 0)).Dist)
		}
		return answers, nil
	}
}

// app is a runtime with a client for a real server.
type app struct {
	*testing.T
	rt      *live.Runtime
	client  *http.Client
	url     string
	hits    atomic.Int32
	reports chan report.Report
}

// newApp passes the server's handler the number of each request, from 1.
func newApp(t *testing.T, o live.Options, serve func(hit int32, w http.ResponseWriter, r *http.Request)) *app {
	a := &app{T: t, reports: make(chan report.Report, 1000)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { serve(a.hits.Add(1), w, r) }))
	t.Cleanup(server.Close)
	o.Origin, o.Report = server.URL, func(r report.Report) { a.reports <- r }
	if o.Mode == "" {
		o.Mode = vocab.Heal
	}
	if o.HoldBudget == 0 {
		o.HoldBudget = 20_000 // A busy machine must not make a scripted model late.
	}
	var err error
	if a.rt, err = live.New(o); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.rt.Close)
	a.url, a.client = server.URL, &http.Client{Transport: a.rt.Transport(server.Client().Transport)}
	return a
}

// fetch gives the status, the body and the runtime's mark, or the error.
func (a *app) fetch(ctx context.Context, method, path string, body io.Reader, header ...string) string {
	request, err := http.NewRequestWithContext(ctx, method, a.url+path, body)
	if err != nil {
		return err.Error()
	}
	if header != nil {
		request.Header.Set(header[0], header[1])
	}
	response, err := a.client.Do(request)
	if err != nil {
		return errors.Unwrap(err).Error()
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return err.Error()
	}
	return strings.Join(strings.Fields(fmt.Sprint(response.StatusCode, " ", string(text), " ", response.Header.Get("x-genclass"))), " ")
}

func (a *app) get(ctx context.Context, path string) string {
	return a.fetch(ctx, http.MethodGet, path, nil)
}

func (a *app) order(ctx context.Context) string {
	return a.fetch(ctx, http.MethodPost, "/orders", strings.NewReader(`{"sku": 7}`))
}

func start[T any](f func() T) <-chan T {
	result := make(chan T, 1)
	go func() { result <- f() }()
	return result
}

func next[T any](t testing.TB, c <-chan T) T {
	t.Helper()
	select {
	case item := <-c:
		return item
	case <-time.After(30 * time.Second):
		t.Fatal("nothing came")
		panic("unreachable")
	}
}

func want[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func (a *app) awaitReport(part string) report.Report {
	a.Helper()
	for {
		if r := next(a, a.reports); strings.Contains(r.Message, part) {
			return r
		}
	}
}

// latch makes a server's handler wait, and tells the test that it does.
type latch struct{ reached, open chan struct{} }

func newLatch() latch { return latch{make(chan struct{}, 10), make(chan struct{})} }

func (l latch) wait(r *http.Request) {
	l.reached <- struct{}{}
	select {
	case <-l.open:
	case <-r.Context().Done():
	}
}

type searchState struct {
	Query   string   `json:"query"`
	Results []string `json:"results"`
}

// raceSearches makes the older of two searches answer last, and sends each list of results that is shown.
func raceSearches(t *testing.T, o live.Options) (*app, *live.Atom[searchState], <-chan string) {
	slow := newLatch()
	a := newApp(t, o, func(hit int32, w http.ResponseWriter, r *http.Request) {
		if hit == 1 {
			slow.wait(r)
		}
		fmt.Fprint(w, r.URL.Query().Get("q"))
	})
	search, shown := live.NewAtom(a.rt, "search", searchState{}, live.StoreOptions{}), make(chan string, 10)
	search.Subscribe(func(s searchState) {
		if s.Results != nil {
			shown <- s.Query + ": " + s.Results[0]
		}
	})
	typeIn := func(text string) bool {
		a.rt.User(t.Context(), runtime.UserAction{Kind: "type", Target: "input", Text: text}, func(ctx context.Context) {
			search.Update(ctx, func(s searchState) searchState { s.Query = text; return s })
			results := []string{a.get(ctx, "/search?q="+text)}
			search.Update(ctx, func(s searchState) searchState { s.Results = results; return s })
		})
		return true
	}
	older := start(func() bool { return typeIn("pa") })
	next(t, slow.reached)
	typeIn("park")
	want(t, next(t, shown), "park: 200 park")
	close(slow.open)
	next(t, older)
	return a, search, shown
}

func TestAStaleWriteIsDroppedAndCanBeUndone(t *testing.T) {
	a, search, shown := raceSearches(t, live.Options{Options: runtime.Options{Mode: vocab.Guard}, Decider: picks("stale", "discard")})
	r := a.awaitReport("Prevented a write: A write to search.results from GET /search?q=pa (#2)")
	want(t, search.Get().Results[0], "200 park")

	// Undoing runs the update again, so it keeps what has changed since.
	search.Update(t.Context(), func(s searchState) searchState { s.Query = "parks"; return s })
	want(t, next(t, shown), "parks: 200 park")
	want(t, a.rt.Undo(r.Decision.Intervention.ID), nil)
	want(t, next(t, shown), "parks: 200 pa")
	e, _ := a.rt.Explain("a1")
	want(t, e.Decision.Intervention.Undoable, false)
	want(t, strings.Contains(r.Evidence, e.SituationText) && strings.Contains(r.Evidence, `undo with "a1"`), true)
}

func TestObserveModeOnlyReports(t *testing.T) {
	a, search, _ := raceSearches(t, live.Options{Options: runtime.Options{Mode: vocab.Observe}, Decider: picks("stale", "discard")})
	want(t, search.Get().Results[0], "200 pa")
	want(t, a.awaitReport("Flagged: A write to search.results").Kind, report.Detect)
	want(t, len(a.rt.Interventions(0)), 0)
}

func TestABrokenDeciderLeavesTheAppWorking(t *testing.T) {
	released := make(chan struct{})
	defer close(released)
	for name, decider := range map[string]deciderFunc{
		"hangs":  func(context.Context, runtime.Situation) ([]serialize.Answer, error) { <-released; return nil, nil },
		"fails":  func(context.Context, runtime.Situation) ([]serialize.Answer, error) { return nil, io.ErrClosedPipe },
		"panics": func(context.Context, runtime.Situation) ([]serialize.Answer, error) { panic("boom") },
		"rambles": func(context.Context, runtime.Situation) ([]serialize.Answer, error) {
			return []serialize.Answer{{1}}, nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			a, _, shown := raceSearches(t, live.Options{Options: runtime.Options{HoldBudget: 5}, Decider: decider})
			want(t, next(t, shown), "park: 200 pa")
			for range 40 { // More than a hung model is given.
				want(t, a.order(t.Context()), "200")
			}
			a.awaitReport("passive action")
			want(t, a.hits.Load(), 42)
		})
	}
}

// slowOrders starts one order, which the server holds, and a second that is coalesced with it.
func slowOrders(t *testing.T, firstCtx context.Context) (a *app, slow latch, first, second <-chan string) {
	slow = newLatch()
	a = newApp(t, live.Options{Decider: picks("duplicate", "coalesce")}, func(hit int32, w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if hit == 1 {
			slow.wait(r)
		}
		w.WriteHeader(http.StatusCreated)
		fmt.Fprintf(w, "order %d of %s", hit, body)
	})
	first = start(func() string { return a.order(firstCtx) })
	next(t, slow.reached)
	second = start(func() string { return a.order(t.Context()) })
	a.awaitReport("Coalesced a request")
	return a, slow, first, second
}

func TestADuplicatePOSTIsCoalescedAndBothCallersReadTheBody(t *testing.T) {
	a, slow, first, second := slowOrders(t, t.Context())
	close(slow.open)
	want(t, next(t, first), `201 order 1 of {"sku": 7}`)
	want(t, next(t, second), `201 order 1 of {"sku": 7} coalesced`)
	want(t, a.hits.Load(), 1)
}

func TestASharerIsSentWhenItsLeaderIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, _, first, second := slowOrders(t, ctx)
	cancel()
	want(t, next(t, first), "context canceled")
	want(t, next(t, second), `201 order 2 of {"sku": 7}`)
}

func TestOneCallerNeverGetsAnothersResponse(t *testing.T) {
	a := newApp(t, live.Options{Decider: picks("duplicate", "coalesce")}, func(_ int32, w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.Header.Get("X-Api-Key"))
	})
	for _, step := range [][2]string{{"ann", "200 ann"}, {"bob", "200 bob"}, {"bob", "200 bob coalesced"}} {
		want(t, a.fetch(t.Context(), http.MethodPost, "/me", nil, "X-Api-Key", step[0]), step[1])
	}
}

func TestASlowGETIsHedgedAndTheLoserCancelled(t *testing.T) {
	cancelled := make(chan bool, 1)
	a := newApp(t, live.Options{Decider: picks("slow", "hedge")}, func(_ int32, w http.ResponseWriter, r *http.Request) {
		if r.URL.RawQuery == "hang" && len(cancelled) == 0 {
			cancelled <- false
			<-r.Context().Done()
			cancelled <- true
		}
		fmt.Fprint(w, "fresh")
	})
	for i := range 5 {
		a.get(t.Context(), fmt.Sprint("/status?", i))
	}
	want(t, a.get(t.Context(), "/status?hang"), "200 fresh resent")
	next(t, cancelled)
	want(t, next(t, cancelled), true)
}

func TestFailuresAreRetriedServedFromTheCacheOrBlocked(t *testing.T) {
	flaky := func(hit int32, w http.ResponseWriter, r *http.Request) {
		if hit == 2 {
			panic(http.ErrAbortHandler)
		}
		body, _ := io.ReadAll(r.Body)
		w.Header().Set("Connection", "close") // Or net/http would itself retry on the reused connection.
		fmt.Fprint(w, hit, " ", string(body))
	}
	a := newApp(t, live.Options{Decider: picks("transient", "retry")}, flaky)
	a.get(t.Context(), "/warm")
	want(t, a.order(t.Context()), `200 3 {"sku": 7} resent`)

	a = newApp(t, live.Options{Decider: picks("transient", "retry")}, flaky)
	a.get(t.Context(), "/warm")
	if got := a.fetch(t.Context(), http.MethodPut, "/upload", io.MultiReader(strings.NewReader("stream"))); strings.HasPrefix(got, "200") {
		t.Errorf("a body that cannot be replayed was retried: %s", got)
	}

	onFailure := deciderFunc(func(ctx context.Context, s runtime.Situation) ([]serialize.Answer, error) {
		return picks("failing", map[vocab.Trigger]string{vocab.Failure: "serve_cached"}[s.Trigger])(ctx, s)
	})
	a = newApp(t, live.Options{Decider: onFailure}, flaky)
	a.get(t.Context(), "/status")
	want(t, a.get(t.Context(), "/status"), "200 1 cached")

	a = newApp(t, live.Options{Decider: picks("duplicate", "block")}, flaky)
	a.order(t.Context())
	want(t, a.order(t.Context()), "503 blocked")
}

func TestACallersDeadlineIsKept(t *testing.T) {
	a := newApp(t, live.Options{Decider: picks("transient", "retry")}, func(_ int32, _ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	want(t, a.get(ctx, "/slow"), "context deadline exceeded")
	want(t, a.awaitReport("failed with a timeout").Kind, report.Detect)
}

func TestStreamsAndDownloadsPassWhole(t *testing.T) {
	more, download := newLatch(), strings.Repeat("0123456789", 100_000)
	a := newApp(t, live.Options{Decider: picks("duplicate", "coalesce")}, func(_ int32, w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/download" {
			fmt.Fprint(w, download)
			return
		}
		fmt.Fprint(w, "one")
		w.(http.Flusher).Flush()
		more.wait(r)
		fmt.Fprint(w, "two")
	})
	for range 2 {
		want(t, a.get(t.Context(), "/download") == "200 "+download, true)
	}
	response, err := a.client.Get(a.url + "/watch")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	close(more.open)
	text, err := io.ReadAll(response.Body)
	want(t, string(text), "onetwo")
	want(t, err, nil)
}

type line struct {
	ID int
	// cost is invisible to JSON, and must survive a rollback all the same.
	cost int
}

type cartState struct {
	Lines  []line
	Totals struct{ Count int } `json:"totals"`
	Hidden string              `json:"-"`
}

func TestRollbackAndResyncOfATypedAtom(t *testing.T) {
	for _, action := range []string{"rollback", "resync"} {
		a := newApp(t, live.Options{Options: runtime.Options{Settle: 1}, Decider: picks("inconsistent", action)}, nil)
		cart := live.NewAtom(a.rt, "cart", cartState{}, live.StoreOptions{Resync: func(context.Context) error { return errors.New("offline") }})
		settled := make(chan bool, 10)
		a.rt.Expect("the count follows the lines", func() bool {
			settled <- true
			return cart.Get().Totals.Count == len(cart.Get().Lines)
		})
		good := cartState{Lines: []line{{1, 99}}}
		good.Totals.Count = 1
		cart.Set(t.Context(), good)
		next(t, settled)
		cart.Update(t.Context(), func(c cartState) cartState { c.Lines, c.Hidden = nil, "kept"; return c })
		if action == "resync" {
			a.awaitReport("handler failed")
			want(t, a.rt.Interventions(1)[0].Error, "offline")
			continue
		}
		r := a.awaitReport("Restored cart.Lines to the last consistent snapshot.")
		want(t, cart.Get().Lines[0], line{1, 99})
		want(t, cart.Get().Hidden, "kept")
		want(t, strings.Contains(r.Evidence, "cart.totals.Count = 1"), true)
	}
}

type ledger struct {
	mu      sync.Mutex
	balance int
}

func TestGuardWatchesStateKeptElsewhere(t *testing.T) {
	a, outside := newApp(t, live.Options{}, nil), &ledger{balance: 1}
	balance := live.Guard(a.rt, "balance",
		func() int { outside.mu.Lock(); defer outside.mu.Unlock(); return outside.balance },
		func(n int) { outside.mu.Lock(); defer outside.mu.Unlock(); outside.balance = n },
		live.StoreOptions{Describe: func() string { return "in credit" }})
	outside.balance = 10
	balance.Update(t.Context(), func(n int) int { return n + 1 })
	want(t, outside.balance, 11)
	want(t, strings.Contains(a.rt.Situation(runtime.About{}).Text(), "balance: in credit\nbalance = 11 (v2"), true)
}

func TestPluginsAndSubscriptions(t *testing.T) {
	a, said := newApp(t, live.Options{Decider: picks("unusual", "page")}, nil), make(chan string, 20)
	errorsOnly := []vocab.Trigger{vocab.Error}
	_, err := a.rt.Use(live.Plugin{
		Name:  "pager",
		Setup: func(*live.Runtime) func() { return func() { said <- "teardown" } },
		Facts: func(runtime.Sketch) []string { panic("a careless plugin") },
		Actions: []live.Action{{Name: "page", On: errorsOnly, Run: func(ctx context.Context, s runtime.Sketch) error {
			said <- fmt.Sprint("run ", s.Error, " ", live.Cause(ctx))
			return nil
		}}},
		Questions: []live.Question{{
			Question: serialize.Question{ID: "urgent", Type: serialize.Noul}, On: errorsOnly,
			OnAnswer: func(answer serialize.Answer, _ runtime.Decision) { said <- fmt.Sprint("answer ", answer) },
		}},
	})
	want(t, err, nil)
	a.rt.OnEvent(func(e runtime.Event) {
		if e.Kind == "custom" {
			said <- "event " + e.Data
		}
	})
	a.rt.OnDecision(func(runtime.Decision) { panic("a careless subscriber") })
	a.rt.OnDetection(func(d runtime.Decision) { said <- "detection " + string(d.Diagnosis) })
	a.rt.OnAction(func(r runtime.ActionRecord) { said <- "action " + r.ID })
	a.rt.OnAction(func(runtime.ActionRecord) { said <- "unsubscribed" })()
	a.rt.Emit(t.Context(), "saved", map[string]int{"n": 1})
	a.rt.ReportError(t.Context(), errors.New("boom"))
	got := []string{next(t, said), next(t, said), next(t, said), next(t, said), next(t, said)}
	slices.Sort(got)
	want(t, strings.Join(got, ", "), "action a1, answer [1 0], detection unusual, event {n: 1}, run boom 1")
	a.rt.Close()
	want(t, next(t, said), "teardown")
}

func TestAskAndDecide(t *testing.T) {
	var seen runtime.Situation
	a := newApp(t, live.Options{Decider: deciderFunc(func(ctx context.Context, s runtime.Situation) ([]serialize.Answer, error) {
		seen = s
		return picks("later")(ctx, s)
	})}, nil)
	options := []serialize.Option{{Label: "now"}, {Label: "later"}}
	err := a.rt.Task(t.Context(), "export", func(ctx context.Context) error {
		choice, err := a.rt.Decide(ctx, "When should we sync?", options...)
		want(t, choice, "later")
		return err
	})
	want(t, err, nil)
	want(t, seen.Trigger == vocab.Ask && strings.Contains(seen.Text(), "in_flight: task export (#1)"), true)
	if _, err = a.rt.Decide(t.Context(), "No options?"); err == nil {
		t.Error("a choice without options was asked")
	}
	_, err = newApp(t, live.Options{}, nil).rt.Decide(t.Context(), "When?", options...)
	want(t, err, live.ErrUnavailable)
}

func TestTheKillSwitchAndClose(t *testing.T) {
	echo := func(int32, http.ResponseWriter, *http.Request) {}
	for setting, second := range map[string]string{"": "503 blocked", "off": "200", "guard": "200"} {
		t.Setenv("GENCLASS", setting)
		a := newApp(t, live.Options{Decider: picks("duplicate", "block")}, echo)
		want(t, a.rt.SetMode(vocab.Heal), nil)
		a.order(t.Context())
		want(t, a.order(t.Context()), second)
	}
	t.Setenv("GENCLASS", "")
	asked := make(chan bool, 1)
	a := newApp(t, live.Options{Decider: deciderFunc(func(context.Context, runtime.Situation) ([]serialize.Answer, error) {
		asked <- true
		<-t.Context().Done()
		return nil, nil
	})}, echo)
	a.order(t.Context())
	held := start(func() string { return a.order(t.Context()) })
	next(t, asked)
	a.rt.Close()
	want(t, next(t, held), "200")
	count := live.NewAtom(a.rt, "count", 0, live.StoreOptions{})
	count.Set(t.Context(), 1)
	want(t, count.Get(), 1)
	if _, err := live.New(live.Options{Options: runtime.Options{Mode: "fix"}}); err == nil {
		t.Error("an unknown mode was accepted")
	}
}

func TestConcurrentUpdatesAreNeitherLostNorReordered(t *testing.T) {
	a := newApp(t, live.Options{Options: runtime.Options{AskAlways: true}, Decider: picks()}, func(int32, http.ResponseWriter, *http.Request) {})
	count, seen := live.NewAtom(a.rt, "count", 0, live.StoreOptions{}), make(chan int, 200)
	count.Subscribe(func(n int) { seen <- n })
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			for range 25 {
				ctx := live.Branch(a.rt.Tick(t.Context(), "poll"))
				a.get(ctx, "/n")
				count.Update(ctx, func(n int) int { return n + 1 })
			}
		})
	}
	workers.Wait()
	for i := range 200 {
		want(t, next(t, seen), i+1)
	}
}

func BenchmarkUpdate(b *testing.B) {
	for _, size := range []int{10, 10_000} {
		b.Run(fmt.Sprint("items=", size), func(b *testing.B) {
			rt, err := live.New(live.Options{Options: runtime.Options{Mode: vocab.Heal}, Decider: picks()})
			want(b, err, nil)
			defer rt.Close()
			lines := make([]line, size)
			for i := range lines {
				lines[i].ID = i
			}
			cart, ctx := live.NewAtom(rt, "cart", cartState{Lines: lines}, live.StoreOptions{}), rt.Tick(b.Context(), "poll")
			b.ReportAllocs()
			for b.Loop() {
				cart.Update(ctx, func(c cartState) cartState { c.Totals.Count++; return c })
			}
		})
	}
}
