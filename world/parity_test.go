package world_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/genclass-dev/genclass-sim/internal/peers"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/live"
	"github.com/genclass-dev/genclass-sim/runtime/report"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/world"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

// One small app, with a search box and an order button, is written three times: here as a program and in Go, and in
// testdata/parity.mjs. A model trained in the first must meet the same text in the other two.

// beat is a user action, and how the request that it makes fares. One without text is a click on the order button.
type beat struct {
	At, LatencyMs  world.Millis
	Text           string
	Clicks, Status int
}

var beats = []beat{
	{At: 1000, Text: "pa", LatencyMs: 700, Status: 200},
	{At: 1150, Text: "park", LatencyMs: 150, Status: 200},
	{At: 3000, Clicks: 1, LatencyMs: 600, Status: 200},
	{At: 3090, Clicks: 2, LatencyMs: 200, Status: 503},
	{At: 5000, Text: "oslo", LatencyMs: 3500, Status: 200},
}

const orderFailed = "Error: the order failed"

func asJSON(s runtime.Situation) string {
	return `{"state":` + string(serialize.AppendState(nil, s.State)) + `,"questions":` + string(serialize.AppendQuestions(nil, s.Questions)) + "}"
}

func playInTheWorld(t *testing.T) (seen []string) {
	query, results, loading := &Field{Name: "search.query"}, &Field{Index: 1, Name: "search.results"}, &Field{Index: 2, Name: "search.loading"}
	find := &Endpoint{Method: "GET", Path: "/api/search", Effort: 100, Reply: Obj("items", List(Obj("id", Get(Arg, "q"), "stars", 4)))}
	order := &Endpoint{Index: 1, Method: "POST", Path: "/api/orders", Effort: 100, Reply: Obj("id", 1)}
	p := &Program{
		Title: "Shop", Route: "/home", Features: []string{"shop"}, Stores: []Store{{Name: "search"}}, Endpoints: []*Endpoint{find, order},
		Fields: []FieldSpec{
			{Field: query, Path: "query", Initial: value.String("")}, {Field: results, Path: "results", Initial: value.List()},
			{Field: loading, Path: "loading", Initial: value.Bool(false)},
		},
		Controls: []*Control{{Kind: "type", Target: `input "Search"`, Text: Arg}, {Index: 1, Kind: "click", Target: `button "Order"`}},
		Handlers: []Handler{
			{On: Event{Kind: Load}, Steps: []Step{Set(query, "")}},
			{On: Event{Kind: Use}, Steps: []Step{
				Set(query, Arg, loading, true), Fetch(Call{Endpoint: find, Payload: Obj("q", Arg)}), Set(results, Get(Reply, "items"), loading, false),
			}},
			{On: Event{Kind: Use, Index: 1}, Steps: []Step{
				Fetch(Call{Endpoint: order, Payload: Obj("sku", "A-7", "cardNumber", "4111")}), If(Not(OK()), Throw(orderFailed)),
			}},
		},
	}
	if err := p.Compile(); err != nil {
		t.Fatal(err)
	}
	s := &world.Scenario{Program: p, Network: &world.Network{TripMs: 20, ServerMs: 40}}
	for _, b := range beats {
		control := min(b.Clicks, 1)
		cue := world.Cue{Endpoint: control, From: b.At, Until: b.At, LatencyMs: b.LatencyMs}
		if b.Status != 200 {
			cue.Fault, cue.Status = world.FaultError, b.Status
		}
		s.Network.Cues = append(s.Network.Cues, cue)
		s.Script = append(s.Script, world.Intent{At: b.At, Control: control, Arg: value.String(b.Text)})
	}
	w := world.New(s, world.Options{Runtime: &runtime.Options{Mode: "heal"}})
	finish(w, 10_000, func(m *runtime.Moment) { seen = append(seen, asJSON(w.Situation(m, 0))) })
	return seen
}

type recorder struct{ seen chan string }

func (r recorder) Decide(_ context.Context, s runtime.Situation) ([]serialize.Answer, error) {
	r.seen <- asJSON(s)
	return nil, errors.New("only recording")
}

func (b beat) RoundTrip(*http.Request) (*http.Response, error) {
	time.Sleep(time.Duration(b.LatencyMs) * time.Millisecond)
	body := `{"items": [{"id": "` + b.Text + `", "stars": 4}]}`
	return &http.Response{StatusCode: b.Status, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func playInGo(t *testing.T) (seen []string) {
	type place struct {
		ID    string `json:"id"`
		Stars int    `json:"stars"`
	}
	type state struct {
		Query   string  `json:"query"`
		Results []place `json:"results"`
		Loading bool    `json:"loading"`
	}
	model := recorder{make(chan string, 100)}
	synctest.Test(t, func(t *testing.T) { // The host's real clock runs in virtual time here.
		rt, err := live.New(live.Options{
			Options: runtime.Options{Mode: "heal", App: "Shop", Route: "/home"}, Decider: model, Origin: "http://shop.test", Report: func(report.Report) {},
		})
		if err != nil {
			t.Fatal(err)
		}
		search := live.NewAtom(rt, "search", state{}, live.StoreOptions{})
		rt.Event(t.Context(), "load")
		fetch := func(ctx context.Context, b beat, method, path, body string) (status int, items []place) {
			request, _ := http.NewRequestWithContext(ctx, method, "http://shop.test"+path, strings.NewReader(body))
			response, err := rt.Transport(b).RoundTrip(request)
			if err != nil {
				panic(err)
			}
			defer response.Body.Close()
			var reply struct{ Items []place }
			if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
				panic(err)
			}
			return response.StatusCode, reply.Items
		}
		for _, b := range beats {
			action := runtime.UserAction{Kind: "type", Target: `input "Search"`, Text: b.Text}
			handler := func(ctx context.Context) {
				search.Update(ctx, func(s state) state { s.Query, s.Loading = b.Text, true; return s })
				_, items := fetch(ctx, b, http.MethodGet, "/api/search?q="+b.Text, "")
				search.Update(ctx, func(s state) state { s.Results, s.Loading = items, false; return s })
			}
			if b.Clicks > 0 {
				action = runtime.UserAction{Kind: "click", Target: `button "Order"`, Clicks: b.Clicks}
				handler = func(ctx context.Context) {
					if status, _ := fetch(ctx, b, http.MethodPost, "/api/orders", `{"sku": "A-7", "cardNumber": "4111"}`); status != http.StatusOK {
						rt.ReportError(ctx, errors.New(orderFailed))
					}
				}
			}
			time.AfterFunc(time.Duration(b.At)*time.Millisecond, func() { rt.User(t.Context(), action, handler) })
		}
		time.Sleep(10 * time.Second)
		rt.Close()
	})
	for len(model.seen) > 0 {
		seen = append(seen, <-model.seen)
	}
	return seen
}

func playInNode(t *testing.T) []string {
	node, built := peers.Program(t, "node"), t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "../runtime/js/build.sh", built).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	script, err := json.Marshal(beats)
	if err != nil {
		t.Fatal(err)
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), node, "testdata/parity.mjs", filepath.Join(built, "genclass.js"), string(script))
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestEveryHostWritesTheSameSituations(t *testing.T) {
	want := playInTheWorld(t)
	for _, part := range []string{"about to be applied", "about to be sent", "failed with 503", "not caught", "has had no answer", "cardNumber: [redacted]"} {
		if !strings.Contains(strings.Join(want, "\n"), part) {
			t.Fatalf("no situation says %q:\n%s", part, strings.Join(want, "\n"))
		}
	}
	for name, play := range map[string]func(*testing.T) []string{"Go": playInGo, "Node": playInNode} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, play(t)); diff != "" {
				t.Errorf("(-world +host):\n%s", diff)
			}
		})
	}
}
