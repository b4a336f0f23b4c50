package world_test

import (
	"slices"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

// counterApp has one field, one counter on the server, and an endpoint that adds to it and pushes the result.
type counterApp struct {
	shown *Field
	count *Data
	add   *Endpoint
}

func newCounterApp() counterApp {
	a := counterApp{shown: &Field{Name: "s.shown"}, count: &Data{Name: "count"}}
	a.add = &Endpoint{Method: "POST", Path: "/add", Effort: 100, Writes: []Commit{{To: a.count, Value: Add(a.count, 1)}}, Reply: a.count, Publish: a.count}
	return a
}

func (a counterApp) start(t *testing.T, n *world.Network, handlers ...Handler) *world.World {
	p := &Program{
		Features: []string{"counter"}, Stores: []Store{{Name: "s"}}, Fields: []FieldSpec{{Field: a.shown}}, Vars: []value.Value{{}},
		Resources: []Resource{{Data: a.count, Initial: value.Int(0)}}, Endpoints: []*Endpoint{a.add}, Channels: []string{"count"}, Handlers: handlers,
	}
	if err := p.Compile(); err != nil {
		t.Fatal(err)
	}
	return world.New(&world.Scenario{Program: p, Network: n}, world.Options{})
}

func onLoad(steps ...Step) Handler { return Handler{On: Event{Kind: Load}, Steps: steps} }

func TestWhatTheClientSeesAndTheServerKeeps(t *testing.T) {
	a := newCounterApp()
	call, keyedCall, hasty := Call{Endpoint: a.add}, Call{Endpoint: a.add, IdempotencyKey: IntentKey()}, Call{Endpoint: a.add, DeadlineMs: 30}
	note, group := Set(a.shown, Append(a.shown, Status)), Group{}
	cue := func(f world.Fault, status int) []world.Cue {
		return []world.Cue{{Fault: f, Status: status, LatencyMs: 100}}
	}
	window := func(w world.Weather) []world.Window { return []world.Window{{Weather: w, From: 1, Until: 500}} }
	for name, c := range map[string]struct {
		network world.Network
		steps   []Step
		seen    string
		kept    int64
	}{
		"a plain write":                   {world.Network{}, []Step{Fetch(call), note}, "[200]", 1},
		"an error commits nothing":        {world.Network{Cues: cue(world.FaultError, 500)}, []Step{Fetch(call), note}, "[500]", 0},
		"a lost reply has committed":      {world.Network{Cues: cue(world.FaultLostReply, 504)}, []Step{Fetch(call), note, Fetch(call), note}, "[504, 200]", 2},
		"a key makes the repeat harmless": {world.Network{Cues: cue(world.FaultLostReply, 504)}, []Step{Fetch(keyedCall), note, Fetch(keyedCall), note}, "[504, 200]", 1},
		"a hang never answers":            {world.Network{Cues: cue(world.FaultHang, 0)}, []Step{Fetch(call), note}, "null", 0},
		"a write outlives its deadline":   {world.Network{}, []Step{Fetch(hasty), note}, "[-1]", 1},
		"a write outlives its abort":      {world.Network{}, []Step{Go(group.Enter(), Fetch(call), note), Sleep(5), group.Cancel()}, "null", 1},
		"an outage ends":                  {world.Network{Windows: window(world.Outage)}, []Step{Fetch(call), note, Sleep(600), Fetch(call), note}, "[503, 200]", 1},
		"offline":                         {world.Network{Windows: window(world.Offline)}, []Step{Sleep(5), Fetch(call), note}, "[0]", 0},
		"a rate limit lifts as promised":  {world.Network{RateLimit: 1}, []Step{Fetch(call), Fetch(call), note, Sleep(Reply), Fetch(call), note}, "[429, 200]", 2},
		"all gathers replies":             {world.Network{}, []Step{AllSettled(Fetch(call), Fetch(hasty)), Set(a.shown, List(Status, Reply))}, "[-1, [1, null]]", 2},
		"all fails fast":                  {world.Network{}, []Step{All(Fetch(call), Fetch(hasty)), Set(a.shown, List(Now(), Reply))}, "[30, [null, null]]", 2},
		"ticks keep to a grid":            {world.Network{}, []Step{Sleep(130), Tick(100), Set(a.shown, Now())}, "200", 0},
	} {
		t.Run(name, func(t *testing.T) {
			c.network.TripMs, c.network.ServerMs = 20, 40
			w := a.start(t, &c.network, onLoad(c.steps...))
			w.Run(60_000)
			if seen, kept := Format(w.Fields()[0]), w.Data()[0].Int(); seen != c.seen || kept != c.kept {
				t.Errorf("the client saw %s and the server kept %d, want %s and %d", seen, kept, c.seen, c.kept)
			}
		})
	}
}

func TestPushesAreLostInAGapAndReplayedAfterIt(t *testing.T) {
	a := newCounterApp()
	for replay, want := range map[bool]string{false: "[1, 3]", true: "[1, 1, 2, 3]"} {
		n := &world.Network{TripMs: 20, ServerMs: 40, PushReplay: replay, Windows: []world.Window{{Weather: world.SocketDown, From: 500, Until: 1500}}}
		add := Do(Fetch(Call{Endpoint: a.add}), Sleep(900))
		w := a.start(t, n, onLoad(add, add, add), Handler{On: Event{Kind: Message}, Steps: []Step{Set(a.shown, Append(a.shown, Arg))}})
		if w.Run(9000); Format(w.Fields()[0]) != want {
			t.Errorf("replay %v: received %s, want %s", replay, Format(w.Fields()[0]), want)
		}
	}
}

func TestAFutureRedrawsWhatIsUnderWayButNotThePast(t *testing.T) {
	a := newCounterApp()
	w := a.start(t, &world.Network{TripMs: 300, ServerMs: 1, Spread: 100}, onLoad(Fetch(Call{Endpoint: a.add}), Set(a.shown, Now())))
	for w.Data()[0].Int() == 0 {
		w.Run(w.Now() + 1)
	}
	var ends []int64
	for future := range keyed.Key(40) {
		var branch world.World
		w.CloneInto(&branch)
		branch.Redraw(keyed.Luck{Key: future})
		if branch.Run(60_000); branch.Data()[0].Int() != 1 {
			t.Fatalf("future %d has %d commits, want the one that had happened", future, branch.Data()[0].Int())
		}
		ends = append(ends, branch.Fields()[0].Int())
	}
	if slices.Sort(ends); ends[0] < int64(w.Now()) || len(slices.Compact(ends)) < 30 {
		t.Errorf("at %d ms, the response came at %v", w.Now(), ends)
	}
}

func TestRunawayProgramsHitTheCap(t *testing.T) {
	a := newCounterApp()
	for want, step := range map[string]Step{
		"spin":           While(true, Fetch(Call{Endpoint: a.add})),
		"too-many-tasks": While(true, Go(Await(false)), Sleep(1)),
	} {
		w := a.start(t, nil, onLoad(step))
		if w.Run(60_000); w.Capped() != want {
			t.Errorf("capped for %q, want %q", w.Capped(), want)
		}
	}
}
