package scenariofile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
)

type network struct {
	Latency     time.Duration `yaml:"latency"`
	Spread      float64       `yaml:"spread"`
	Crowding    float64       `yaml:"crowding"`
	RateLimit   int           `yaml:"rate_limit"`
	ReplicaLag  time.Duration `yaml:"replica_lag"`
	PushReplay  bool          `yaml:"push_replay"`
	PushReorder bool          `yaml:"push_reorder"`
	Chances     chances       `yaml:"chances"`
	Windows     []window      `yaml:"windows"`
	Cues        []cue         `yaml:"cues"`
}

type chances struct {
	Error       float64 `yaml:"error"`
	LostReply   float64 `yaml:"lost_reply"`
	Hang        float64 `yaml:"hang"`
	MissingData float64 `yaml:"missing_data"`
	Partial     float64 `yaml:"partial"`
	Spike       float64 `yaml:"spike"`
	PushDrop    float64 `yaml:"push_drop"`
	PushRepeat  float64 `yaml:"push_repeat"`
}

type window struct {
	Kind  string        `yaml:"kind"`
	From  time.Duration `yaml:"from"`
	Until time.Duration `yaml:"until"`
}

type cue struct {
	Endpoint string         `yaml:"endpoint"`
	At       *time.Duration `yaml:"at"`
	From     *time.Duration `yaml:"from"`
	Until    *time.Duration `yaml:"until"`
	Latency  time.Duration  `yaml:"latency"`
	Commit   time.Duration  `yaml:"commit"`
	Fault    string         `yaml:"fault"`
	Status   string         `yaml:"status"`
}

// spikeFactor is the length of a spike, in usual latencies.
const spikeFactor = 10

// forEver ends a cue that has no end, beyond the last branch of the longest scenario.
const forEver = world.Millis(2 * maxLength / time.Millisecond)

func (n *network) calm() bool {
	scripted := len(n.Windows) > 0 || slices.ContainsFunc(n.Cues, func(c cue) bool { return c.Fault != "" || c.Status != "" })
	return !scripted && n.Chances == chances{} && n.RateLimit == 0 && n.ReplicaLag == 0 && n.Crowding == 0
}

func (n *network) build(p *app.Program, c *clock) (*world.Network, error) {
	err := cmp.Or(checkTime(n.Latency, "latency"), programs.InRange(n.Spread, 0, 3, "spread"), programs.InRange(n.Crowding, 0, 10, "crowding"),
		programs.InRange(n.RateLimit, 0, 1000, "rate_limit"), checkTime(n.ReplicaLag, "replica_lag"))
	chance := func(x float64, key string) int {
		err = cmp.Or(err, programs.InRange(x, 0, 1, "chances", key))
		return perMille(x)
	}
	// Each way takes a fifth of the latency, and an ordinary endpoint of a plain program takes 60% of ServerMs.
	latency := millis(n.Latency)
	built := &world.Network{
		TripMs: max(1, latency/5), ServerMs: latency, SpikeMs: spikeFactor * latency, Crowding: perMille(n.Crowding) / 10,
		Spread:    int(portable.Round(100*portable.Log(1+max(0, n.Spread))/portable.Log(2), 0)),
		RateLimit: n.RateLimit, ReplicaLagMs: millis(n.ReplicaLag), PushReplay: n.PushReplay, PushReorder: n.PushReorder,
		Errors: chance(n.Chances.Error, "error"), LostReplies: chance(n.Chances.LostReply, "lost_reply"), Hangs: chance(n.Chances.Hang, "hang"),
		Degraded: chance(n.Chances.MissingData, "missing_data"), Partial: chance(n.Chances.Partial, "partial"), Spikes: chance(n.Chances.Spike, "spike"),
		PushDrops: chance(n.Chances.PushDrop, "push_drop"), PushRepeats: chance(n.Chances.PushRepeat, "push_repeat"),
	}
	if err != nil {
		return nil, err
	}
	if len(n.Windows)+len(n.Cues) > maxCues {
		return nil, fmt.Errorf("there are over %d cues and windows: give one a range of time", maxCues)
	}
	for i, written := range n.Windows {
		w, err := written.build(built.Windows, c)
		if err != nil {
			return nil, yamlfile.At(err, "windows", i)
		}
		built.Windows = append(built.Windows, w)
	}
	for i, written := range n.Cues {
		q, err := written.build(p, built.Cues, c)
		if err != nil {
			return nil, yamlfile.At(err, "cues", i)
		}
		built.Cues = append(built.Cues, q)
	}
	return built, nil
}

func (w *window) build(earlier []world.Window, c *clock) (built world.Window, err error) {
	if w.Kind == "" {
		return built, missing("kind", "outage")
	}
	kinds := []world.Weather{world.Outage, world.Offline, world.Slowdown, world.SocketDown}
	kind, err := choose("kind of window", w.Kind, kinds, func(w world.Weather) string { return w.Fault().String() })
	if err = cmp.Or(yamlfile.At(err, "kind"), c.note(w.From, "from"), c.note(w.Until, "until")); err != nil {
		return built, err
	}
	if w.Until <= w.From {
		return built, complain([]any{"until"}, "a window must end after it begins: give an until that is later than %v", w.From)
	}
	built = world.Window{Weather: *kind, From: millis(w.From), Until: millis(w.Until)}
	for _, other := range earlier {
		if other.Weather == built.Weather && other.From <= built.Until && built.From <= other.Until {
			return built, fmt.Errorf("this %s meets the one from %d to %d ms: join them, or leave a gap", kind.Fault(), other.From, other.Until)
		}
	}
	return built, nil
}

func (q *cue) build(p *app.Program, earlier []world.Cue, c *clock) (built world.Cue, err error) {
	if q.Endpoint == "" {
		return built, missing("endpoint", "list")
	}
	found, err := chooseQualified("endpoint", q.Endpoint, requested(p), func(e *app.Endpoint) string { return e.Name })
	if err != nil {
		return built, yamlfile.At(err, "endpoint")
	}
	e := *found
	built = world.Cue{Endpoint: e.Index, LatencyMs: millis(q.Latency), CommitMs: millis(q.Commit)}
	if err := cmp.Or(q.setRange(&built, c), q.setFault(&built, e), q.checkTiming(&built, e)); err != nil {
		return built, err
	}
	for _, other := range earlier {
		if other.Endpoint == e.Index && other.From <= built.Until && built.From <= other.Until {
			return built, fmt.Errorf("this cue overlaps the one for %s that starts at %d ms: a request can follow only one, and both ends of a range count",
				e.Name, other.From)
		}
	}
	// Unless the file gives a length, the scenario lasts until the cue has had its effect.
	if built.Until != forEver {
		c.latest = min(maxLength, max(c.latest, time.Duration(built.Until)*time.Millisecond+q.Latency))
	}
	return built, nil
}

// requested leaves out the endpoints that only other users call, who need no network.
func requested(p *app.Program) (endpoints []*app.Endpoint) {
	called := map[*app.Endpoint]bool{}
	for _, h := range p.Handlers {
		app.Walk(h.Steps, func(n *app.Node) {
			if n.Call != nil {
				called[n.Call.Endpoint] = true
			}
		})
	}
	remoteOnly := func(e *app.Endpoint) bool {
		return !called[e] && slices.ContainsFunc(p.Controls, func(c *app.Control) bool { return c.Remote == e })
	}
	return slices.DeleteFunc(slices.Clone(p.Endpoints), remoteOnly)
}

func (q *cue) setRange(built *world.Cue, c *clock) (err error) {
	moment := func(written *time.Duration, key string, otherwise world.Millis) world.Millis {
		if written == nil {
			return otherwise
		}
		err = cmp.Or(err, c.note(*written, key))
		return millis(*written)
	}
	if q.At != nil && (q.From != nil || q.Until != nil) {
		return complain([]any{"at"}, "at is one moment, and from and until are a range: keep one or the other")
	}
	built.From, built.Until = moment(q.From, "from", moment(q.At, "at", 0)), moment(q.Until, "until", moment(q.At, "at", forEver))
	if err == nil && built.Until < built.From {
		return complain([]any{"until"}, "the cue ends before it begins: give an until of %v or later", *q.From)
	}
	return err
}

// cueFault is a fault that a cue can script, where the endpoint can have it.
type cueFault struct {
	name   string
	fault  world.Fault
	status int
	fits   func(*app.Endpoint) bool
}

func cueFaults() []cueFault {
	always := func(*app.Endpoint) bool { return true }
	return []cueFault{
		{"error", world.FaultError, 500, always},
		{"hang", world.FaultHang, 0, always},
		{"lost-reply", world.FaultLostReply, 504, func(e *app.Endpoint) bool { return len(e.Writes) > 0 }},
		{"missing-data", world.FaultDegraded, 0, func(e *app.Endpoint) bool { return e.Degraded != nil && len(e.Writes) == 0 }},
		{"partial", world.FaultPartial, 0, func(e *app.Endpoint) bool { return e.Partial }},
	}
}

func faultsOf(e *app.Endpoint) (names []string) {
	for _, f := range cueFaults() {
		if f.fits(e) {
			names = append(names, f.name)
		}
	}
	return names
}

func (q *cue) setFault(built *world.Cue, e *app.Endpoint) error {
	if q.Fault == "" && q.Status == "" {
		return nil
	}
	f, err := choose("fault", cmp.Or(q.Fault, "error"), cueFaults(), func(f cueFault) string { return f.name })
	switch {
	case err != nil:
		return yamlfile.At(err, "fault")
	case !f.fits(e):
		return complain([]any{"fault"}, "%s (%s) cannot have the fault %s: use one of %s", e.Name, e.Signature(), f.name, strings.Join(faultsOf(e), ", "))
	case f.status == 0 && q.Status != "":
		return complain([]any{"status"}, "the fault %s has no status: remove it, or use error or lost-reply", f.name)
	}
	built.Fault, built.Status = f.fault, f.status
	status, err := strconv.Atoi(strings.TrimSpace(q.Status))
	switch {
	case q.Status == "":
	case strings.EqualFold(strings.TrimSpace(q.Status), "reset"):
		built.Status = runtime.NetworkError
	case err != nil || status < 400 || status > 599:
		return complain([]any{"status"}, "expected a status from 400 to 599, or reset for a connection that fails")
	default:
		built.Status = status
	}
	return nil
}

func (q *cue) checkTiming(built *world.Cue, e *app.Endpoint) error {
	switch {
	case q.Latency == 0 && q.Commit == 0 && built.Fault == world.NoFault:
		return errors.New("this cue changes nothing: give it a latency, a status or a fault")
	case q.Latency > 0 && built.Fault == world.FaultHang:
		return complain([]any{"latency"}, "a request that hangs has no latency: remove one or the other")
	case q.Commit > 0 && len(e.Writes) == 0:
		return complain([]any{"commit"}, "%s (%s) changes nothing on the server: remove commit", e.Name, e.Signature())
	case q.Commit > q.Latency:
		return complain([]any{"commit"}, "a write commits before it is answered: give a latency of %v or more", q.Commit)
	}
	return cmp.Or(checkTime(q.Latency, "latency"), checkTime(q.Commit, "commit"))
}
