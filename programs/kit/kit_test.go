package kit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

// rig is a feature with one control, and a server that echoes a read and records a write.
type rig struct {
	*kit.Builder
	shown       *Field
	read, write *Endpoint
}

func (r rig) get(then Step, guards ...kit.Guard) Step {
	return r.Request(kit.Request{Endpoint: r.read, Payload: Arg, Guards: guards, Then: then})
}

// show adds to the list on screen.
func (r rig) show(x Expr) Step { return Set(r.shown, Append(r.shown, x)) }

func spec(options string, build func(*kit.Builder)) kit.Spec {
	pinned := map[string]string{}
	for _, option := range strings.Fields(options) {
		name, v, _ := strings.Cut(option, ":")
		pinned[name] = v
	}
	return kit.Spec{Domain: &domains.Builtin()[0], Plain: true, Parts: []kit.Part{{Feature: kit.Feature{Name: "rig", Build: build}, Pinned: pinned}}}
}

// play uses the control with 1, 2, 3 and so on at some times. Each request takes 100 ms, except as first says for
// those made before 50 ms. It returns the screen and the writes that the server has recorded.
func play(t *testing.T, options string, handler func(rig) Step, first world.Cue, windows []world.Window, times ...world.Millis) string {
	t.Helper()
	a, err := kit.Assemble(spec(options, func(b *kit.Builder) {
		log := b.Resource(Scratch, "log", List())
		b.Control(kit.Button("go", "Go"), handler(rig{
			b, b.Store("page").Data(value.List(), "shown"),
			b.Endpoint(Endpoint{Name: "read", Method: "GET", Path: "/read", Reply: Arg}),
			b.Endpoint(Endpoint{Name: "write", Method: "POST", Path: "/write", Writes: []Commit{{To: log, Value: Append(log, Arg)}}}),
		}))
	}))
	if err != nil {
		t.Fatal(err)
	}
	s := &world.Scenario{Program: a.Program, Network: &world.Network{TripMs: 10, ServerMs: 10, Windows: windows}}
	for endpoint := range 2 {
		first.Endpoint, first.Until = endpoint, 49
		s.Network.Cues = append(s.Network.Cues, first, world.Cue{Endpoint: endpoint, Until: 1 << 30, LatencyMs: 100})
	}
	for i, at := range times {
		s.Script = append(s.Script, world.Intent{At: at, Key: keyed.Key(1).With(uint64(i)), Arg: value.Int(int64(i + 1))})
	}
	w := world.New(s, world.Options{})
	w.Run(60_000)
	return Format(w.Fields()[0]) + " " + Format(w.Data()[0])
}

func TestCombinators(t *testing.T) {
	quick, slow := world.Cue{LatencyMs: 100}, world.Cue{LatencyMs: 900}
	failed := func(fault world.Fault, status int) world.Cue {
		return world.Cue{LatencyMs: 100, Fault: fault, Status: status}
	}
	post := func(r rig) Step { return r.Request(kit.Request{Endpoint: r.write, Payload: Arg}) }
	outbox := func(r rig) Step { return r.Outbox().Send(Call{Endpoint: r.write, Payload: Arg}) }
	cached := func(invalidateAt int) func(rig) Step {
		return func(r rig) Step {
			c := r.Cache()
			return Do(If(Eq(Arg, invalidateAt), c.Invalidate()), c.Read("key", kit.Request{Endpoint: r.read, Payload: Arg}, Reply, r.show))
		}
	}
	for name, c := range map[string]struct {
		handler func(rig) Step
		first   world.Cue
		windows []world.Window
		times   []world.Millis
		// want is the outcome for each set of options.
		want map[string]string
	}{
		"latest": {
			handler: func(r rig) Step { return r.get(r.show(Reply), r.Latest()) }, first: slow, times: []world.Millis{10, 200},
			want: map[string]string{"latest:abort": "[2] []", "latest:request-id": "[2] []", "latest:in-order": "[2] []", "latest:none": "[2, 1] []"},
		},
		"queue": {
			handler: func(r rig) Step { return r.get(r.show(Reply), r.Queue()) }, first: slow, times: []world.Millis{10, 200, 400},
			want: map[string]string{"": "[1, 2, 3] []", "queue:off": "[2, 3, 1] []"},
		},
		"single flight": {
			handler: func(r rig) Step { return r.get(r.show(Reply), r.SingleFlight()) }, first: slow, times: []world.Millis{10, 200, 2000},
			want: map[string]string{"": "[1, 3] []", "single-flight:off": "[2, 1, 3] []"},
		},
		"debounce": {
			handler: func(r rig) Step { return Do(r.Debounce(300), r.show(Arg)) }, times: []world.Millis{10, 200, 400, 2000},
			want: map[string]string{"": "[3, 4] []", "debounce:0": "[1, 2, 3, 4] []"},
		},
		"throttle": {
			handler: func(r rig) Step { return Do(r.Throttle(300), r.show(Arg)) }, times: []world.Millis{10, 200, 400},
			want: map[string]string{"": "[1, 3] []"},
		},
		"read that fails once": {
			handler: func(r rig) Step { return r.get(r.show(Reply)) }, first: failed(world.FaultError, 503), times: []world.Millis{10},
			want: map[string]string{"read-retry:none": "[] []", "read-retry:backoff": "[1] []"},
		},
		"read that is refused": {
			handler: func(r rig) Step { return r.get(r.show(Reply)) }, first: failed(world.FaultError, 422), times: []world.Millis{10},
			want: map[string]string{"read-retry:backoff": "[] []", "read-retry:storm": "[1] []"},
		},
		"read that hangs": {
			handler: func(r rig) Step { return r.get(r.show(Reply)) }, first: failed(world.FaultHang, 0), times: []world.Millis{10},
			want: map[string]string{"read-retry:backoff": "[] []", "read-retry:backoff deadline:500": "[1] []"},
		},
		"write whose reply is lost": {
			handler: post, first: failed(world.FaultLostReply, 504), times: []world.Millis{10},
			want: map[string]string{"write-retry:backoff": "[] [1]", "write-retry:blind": "[] [1, 1]", "write-retry:blind key:on": "[] [1]"},
		},
		"chain": {
			handler: func(r rig) Step {
				return r.Chain(kit.Request{Endpoint: r.read, Payload: Arg}, kit.Request{Endpoint: r.write, Payload: Mul(Reply, 10)})
			},
			first: failed(world.FaultError, 500), times: []world.Millis{10, 1000}, want: map[string]string{"": "[] [20]"},
		},
		"parallel": {
			handler: func(r rig) Step { return Do(r.Parallel(r.get(Step{}), Do(Sleep(60), r.get(Step{}))), r.show(Reply)) },
			first:   failed(world.FaultError, 500), times: []world.Millis{10},
			want: map[string]string{"join:all-settled": "[[null, 1]] []", "join:all": "[[null, null]] []"},
		},
		"cache": {
			handler: cached(0), first: quick, times: []world.Millis{10, 1000},
			want: map[string]string{"cache:cache-first": "[1, 1] []", "cache:stale-while-revalidate": "[1, 1, 2] []"},
		},
		"cache invalidated during a fetch": {
			handler: cached(2), first: slow, times: []world.Millis{10, 200, 2000},
			want: map[string]string{"": "[2, 2] []", "invalidate:off": "[2, 1, 1] []"},
		},
		"batch": {
			handler: func(r rig) Step {
				return r.Batch(Obj("id", Arg), r.Request(kit.Request{Endpoint: r.write, Payload: Map(Item, ID(It))}))
			},
			times: []world.Millis{10, 200, 650}, want: map[string]string{"": "[] [[1, 2], [3]]", "take-batch:off": "[] [[1, 2]]"},
		},
		"outlet": {
			handler: func(r rig) Step { return r.Outlet().Mount("/page", r.get(r.show(Reply))) }, first: slow, times: []world.Millis{10, 200},
			want: map[string]string{"": "[2] []", "cleanup:off": "[2, 1] []"},
		},
		"outbox while offline": {
			handler: outbox, windows: []world.Window{{Weather: world.Offline, From: 60, Until: 20_000}}, times: []world.Millis{100, 200},
			want: map[string]string{"": "[] [1, 2]", "wait-online:off": "[] []"},
		},
		"outbox after a lost reply": {
			handler: outbox, first: failed(world.FaultLostReply, 504), times: []world.Millis{10},
			want: map[string]string{"": "[] [1]", "outbox-key:off": "[] [1, 1]"},
		},
		"subscription": {
			handler: func(r rig) Step {
				pushed := r.Channel("changes")
				r.write.Publish, r.write.Channel = Arg, pushed.Index
				r.Subscribe(pushed, r.show(Of("caught up")), r.show(Arg))
				return post(r)
			},
			windows: []world.Window{{Weather: world.SocketDown, From: 900, Until: 2000}}, times: []world.Millis{100, 1000},
			want: map[string]string{"": `[1, "caught up"] [1, 2]`, "catch-up:off": "[1] [1, 2]"},
		},
	} {
		for options, want := range c.want {
			if got := play(t, options, c.handler, c.first, c.windows, c.times...); got != want {
				t.Errorf("%s with %q ends as %s, not %s", name, options, got, want)
			}
		}
	}
}

func TestADefectMayNotChangeTheLayout(t *testing.T) {
	_, err := kit.Assemble(spec("guard:off", func(b *kit.Builder) {
		if !b.Lacks("guard", "a field is missing") {
			b.Store("page").Flag("busy")
		}
	}))
	if err == nil || !strings.Contains(err.Error(), "rig/guard:off") {
		t.Errorf("the error is %v, which does not name the defect", err)
	}
}

func TestOptionsIncludeThoseBehindOthers(t *testing.T) {
	s := spec("", func(b *kit.Builder) {
		if b.Flag("outer", "") && b.Choose("middle", "", "a", "!b") == "b" {
			b.Number("inner", "", 1, 2)
		}
	})
	options, err := kit.Options(s.Parts[0].Feature, s.Domain)
	var names []string
	for _, o := range options {
		names = append(names, o.Name)
	}
	if err != nil || !slices.Equal(names, []string{"outer", "middle", "inner"}) {
		t.Errorf("the options are %v, with error %v", names, err)
	}
}
