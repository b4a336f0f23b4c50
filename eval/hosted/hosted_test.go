package hosted

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

const (
	testKey    = "made-up-key-0123456789-0123456789-0123456789"
	goodAnswer = `{"model":"m","answers":{"busy":{"type":"noul","noul":0.12},
		"pick":{"type":"choice","choice":"a","probabilities":{"a":0.66,"z":0.33}},
		"rate":{"type":"score","legend":{"0":"low","1":"high"},"probabilities":{"0":0,"1":1}}}}`
)

var situation = runtime.Situation{
	State: serialize.State{{Key: "z", Text: `say "hi"`}, {Key: "a", Lines: []string{"one", "two"}}},
	Questions: []serialize.Question{
		{ID: "pick", Type: serialize.Choice, Instructions: "Pick", Options: []serialize.Option{{Label: "z"}, {Label: "a", Description: "first"}}},
		{ID: "rate", Type: serialize.Score, Instructions: "Rate", Options: []serialize.Option{{Description: "low"}, {Description: "high"}}},
		{ID: "busy", Type: serialize.Noul, Instructions: "Busy?"},
	},
}

// mock returns a model whose service on the loopback answers with each handler in turn, and then with the last.
func mock(t *testing.T, o Options, handlers ...http.HandlerFunc) (*Model, *atomic.Int64) {
	t.Helper()
	t.Setenv(keyVariable, testKey+"\n")
	t.Setenv(modelVariable, "")
	hits := new(atomic.Int64)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handlers[min(int(hits.Add(1)), len(handlers))-1](w, r)
	}))
	t.Cleanup(server.Close)
	m, err := New(server.URL, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { m.Close() })
	m.client.RetryWaitMin = time.Millisecond
	return m, hits
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func silence(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body) // The server notices a closed connection only after the body is read.
	<-r.Context().Done()
}

func TestRequestAndAnswers(t *testing.T) {
	m, _ := mock(t, Options{}, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		want := []string{"POST", "/v1/systemone", "Bearer " + testKey, "application/json",
			`{"model":"jev-latest","state":{"z":"say \"hi\"","a":["one","two"]},"questions":{` +
				`"pick":{"type":"choice","instructions":"Pick","criteria":{"z":null,"a":"first"}},` +
				`"rate":{"type":"score","instructions":"Rate","criteria":["low","high"]},"busy":{"type":"noul","instructions":"Busy?"}}}`}
		got := []string{r.Method, r.URL.Path, r.Header.Get("Authorization"), r.Header.Get("Content-Type"), string(body)}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
		fmt.Fprint(w, goodAnswer)
	})
	got, err := modeldir.Calibrated{Scorer: m}.Decide(t.Context(), situation)
	if err != nil {
		t.Fatal(err)
	}
	want := []serialize.Answer{{1. / 3, 2. / 3}, {0, 1}, {0.12, 0.88}}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Error(diff)
	}
}

func TestFailuresAreNamedAndCounted(t *testing.T) {
	for name, test := range map[string]struct {
		handler  http.HandlerFunc
		want     string
		attempts int64
	}{
		"401":              {reply(401, `{"error":{"message":"bad key `+testKey+`"}}`), `401 "bad key [key]": set TYPESAFE_API_KEY`, 1},
		"404":              {reply(404, "<h1>gone</h1>\n"), `404 "<h1>gone</h1>": check the URL`, 1},
		"422":              {reply(422, `{"detail":[{"loc":["body","state"],"msg":"too long"}]}`), `"[body state]: too long": the service refused`, 1},
		"408":              {reply(408, ""), "408", 3},
		"429":              {reply(429, `{"message":"slow down"}`), `429 "slow down": gave up after 3 attempts`, 3},
		"500":              {reply(500, `{"detail":"oops"}`), `500 "oops"`, 3},
		"garbage":          {reply(200, strings.Repeat("?", 60)+testKey), "is not a JSON object", 1},
		"empty":            {reply(200, ""), "is not a JSON object", 1},
		"no answers":       {reply(200, `{}`), `has no "answers"`, 1},
		"missing answer":   {reply(200, strings.Replace(goodAnswer, "busy", "idle", 1)), `no answer to the question "busy"`, 1},
		"unknown option":   {reply(200, strings.Replace(goodAnswer, `"z"`, `"`+testKey+`"`, 1)), "not one of the question's options", 1},
		"no probability":   {reply(200, strings.Replace(goodAnswer, "0.12", "12", 1)), "from 0 to 1", 1},
		"huge":             {reply(200, strings.Repeat(" ", maxResponseBytes)+goodAnswer), "more than 4194304 bytes", 1},
		"closed":           {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "no answer", 3},
		"body that breaks": {func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") }, "unexpected EOF", 3},
		"redirect":         {http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect).ServeHTTP, "redirects are not followed", 1},
	} {
		t.Run(name, func(t *testing.T) {
			m, hits := mock(t, Options{}, test.handler)
			logits, err := m.Logits(t.Context(), situation)
			if logits != nil || err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), testKey[:10]) {
				t.Errorf("got %v and %v, want an error with %q and without the key", logits, err, test.want)
			}
			want := fmt.Sprintf("1 requests, %d retries, 1 failed", test.attempts-1)
			if hits.Load() != test.attempts || m.Summary() != want {
				t.Errorf("%d attempts and %q, want %d and %q", hits.Load(), m.Summary(), test.attempts, want)
			}
		})
	}
}

func TestSilenceTimesOut(t *testing.T) {
	m, _ := mock(t, Options{Timeout: 20 * time.Millisecond}, silence)
	if _, err := m.Logits(t.Context(), situation); err == nil || !strings.Contains(err.Error(), "no answer") {
		t.Errorf("got %v", err)
	}
	if got := m.Summary(); got != "1 requests, 2 retries, 1 failed" {
		t.Error(got)
	}
}

func TestRetriesRecover(t *testing.T) {
	m, _ := mock(t, Options{}, reply(429, ""), reply(529, ""), func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); r.Header.Get(retryCountHeader) != "2" || len(body) == 0 {
			t.Errorf("the last retry has the headers %v and the body %q", r.Header, body)
		}
		fmt.Fprint(w, goodAnswer)
	})
	if _, err := m.Logits(t.Context(), situation); err != nil || m.Summary() != "1 requests, 2 retries, 0 failed" {
		t.Errorf("got %v and %q", err, m.Summary())
	}
}

func TestCancelEndsAnHonouredRetryAfter(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m, hits := mock(t, Options{}, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "60")
		w.WriteHeader(http.StatusTooManyRequests)
		time.AfterFunc(50*time.Millisecond, cancel)
	})
	if _, err := m.Logits(ctx, situation); !errors.Is(err, context.Canceled) || hits.Load() != 1 {
		t.Errorf("got %v after %d attempts", err, hits.Load())
	}
}

func TestBackoff(t *testing.T) {
	const ms = time.Millisecond
	for _, test := range []struct {
		header      http.Header
		retry       int
		least, most time.Duration
	}{
		{http.Header{}, 0, 375 * ms, 500 * ms},
		{http.Header{}, 9, 3750 * ms, 5000 * ms},
		{http.Header{"Retry-After": {"7"}}, 0, 7000 * ms, 7000 * ms},
		{http.Header{"Retry-After": {"7"}, "Retry-After-Ms": {"12.5"}}, 0, 12 * ms, 13 * ms},
		{http.Header{"Retry-After": {time.Now().Add(time.Minute).UTC().Format(http.TimeFormat)}}, 0, 6000 * ms, time.Minute},
		{http.Header{"Retry-After": {"61"}}, 1, 750 * ms, 1000 * ms},
		{http.Header{"Retry-After": {"soon"}}, 1, 750 * ms, 1000 * ms},
	} {
		if got := backoff(500*ms, 5000*ms, test.retry, &http.Response{Header: test.header}); got < test.least || got > test.most {
			t.Errorf("%v, retry %d: waits %v, want %v to %v", test.header, test.retry, got, test.least, test.most)
		}
	}
}

func TestBreakerOpensUnlessTheRowsAreAtFault(t *testing.T) {
	for status, wantHits := range map[int]int64{401: breakerFailures, 400: 20} {
		m, hits := mock(t, Options{}, reply(status, "no"))
		for range 20 {
			if _, err := m.Logits(t.Context(), situation); err == nil || !strings.Contains(err.Error(), fmt.Sprint("answered ", status)) {
				t.Errorf("got %v, want the cause", err)
			}
		}
		if hits.Load() != wantHits {
			t.Errorf("status %d: %d requests, want %d", status, hits.Load(), wantHits)
		}
	}
}

func TestConcurrencyIsBounded(t *testing.T) {
	var inFlight atomic.Int64
	m, _ := mock(t, Options{Concurrency: 3}, func(w http.ResponseWriter, _ *http.Request) {
		if n := inFlight.Add(1); n > 3 {
			t.Errorf("%d requests in flight", n)
		}
		time.Sleep(5 * time.Millisecond)
		inFlight.Add(-1)
		fmt.Fprint(w, goodAnswer)
	})
	var callers sync.WaitGroup
	for range 24 {
		callers.Go(func() {
			if _, err := m.Logits(t.Context(), situation); err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
}

// This only parses: nothing is sent to these addresses.
func TestEndpoint(t *testing.T) {
	for base, want := range map[string]string{
		"https://model.invalid":              "https://model.invalid/v1/systemone",
		"HTTPS://model.invalid/a/v1/":        "https://model.invalid/a/v1/systemone",
		"http://[::1]:8/v1/systemone":        "http://[::1]:8/v1/systemone",
		"http://model.invalid":               "unencrypted",
		"https://me:secret@model.invalid":    "no user, password",
		"https://model.invalid/?key=secret":  "no user, password",
		"https://me:secret@model.invalid:no": "of the form",
		"":                                   "of the form",
	} {
		got, err := endpointOf(base, true)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) || strings.Contains(got, "secret") {
			t.Errorf("%q: got %q, want %q", base, got, want)
		}
	}
}
