package runtime

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Certainty is the tier of a detection.
type Certainty string

// The tiers. A possible detection passes only the report threshold of the gate's eager profile.
const (
	Likely   Certainty = "likely"
	Possible Certainty = "possible"
)

// Decision records a model's answer to one moment, and what came of it. Its maps and slices must not be changed.
type Decision struct {
	// ID is "d1", "d2" and so on.
	ID      string        `json:"id"`
	Trigger vocab.Trigger `json:"trigger"`
	// Subject is the situation's trigger sentence.
	Subject    string  `json:"subject"`
	SubjectRef Subject `json:"subjectRef"`
	At         Millis  `json:"at"`
	Latency    Millis  `json:"latencyMs"`
	Model      string  `json:"model"`

	Diagnosis              vocab.Diagnosis             `json:"diagnosis"`
	DiagnosisConfidence    float64                     `json:"diagnosisConfidence"`
	DiagnosisProbabilities map[vocab.Diagnosis]float64 `json:"diagnosisProbabilities"`
	// Detection is empty unless the diagnosis is worth reporting.
	Detection Certainty `json:"detection,omitempty"`

	// Action is what ran, and Confidence its probability.
	Action        vocab.Action             `json:"action"`
	Confidence    float64                  `json:"confidence"`
	Probabilities map[vocab.Action]float64 `json:"probabilities"`
	// Executed is set where a non-passive action ran. Otherwise Reason says why none did.
	Executed bool        `json:"executed"`
	Reason   gate.Reason `json:"reason,omitempty"`
	// Intervention is the record of that action, and nil without one.
	Intervention *ActionRecord `json:"intervention,omitempty"`

	Facts     []string           `json:"facts"`
	Situation Situation          `json:"-"`
	Answers   []serialize.Answer `json:"-"`
	// About is equal for decisions about the same endpoint or fields, whatever the details.
	About string `json:"-"`
}

// ActionRecord records a non-passive action that ran.
type ActionRecord struct {
	// ID is "a1", "a2" and so on.
	ID         string        `json:"id"`
	DecisionID string        `json:"decisionId"`
	Action     vocab.Action  `json:"action"`
	Tier       vocab.Tier    `json:"tier"`
	Trigger    vocab.Trigger `json:"trigger"`
	Subject    string        `json:"subject"`
	At         Millis        `json:"at"`
	// OK is false once a resync handler or a plugin's action has failed with Error.
	OK    bool   `json:"ok"`
	Error string `json:"error,omitempty"`
	// Changed says in one sentence what the runtime altered.
	Changed string `json:"changed"`
	// Undoable is set for a discard or a rollback until it is undone.
	Undoable bool `json:"undoable"`
}

const keptDecisions = 200

type records struct {
	lastMoment MomentID
	// raised has the latest moments by id, so that an answer which comes too late is still recorded.
	raised                   [32]*Moment
	lastDecision, lastAction int
	decisions                []Decision
	interventions            []intervention
	actedAt                  []Millis
}

type intervention struct {
	ActionRecord
	decision Decision
	// op is the runtime's own operation behind a resync or a plugin's action, if the action starts one.
	op OpID
	// reversal is the state that undoing restores. A discarded write is redone instead where there is a native.
	reversal []snapshot
	native   any
}

func keepLast[T any](items []T, item T) []T {
	if len(items) == keptDecisions {
		items = slices.Delete(items, 0, 1)
	}
	return append(items, item)
}

// record numbers and keeps a decision whose action is about to run. nextOp is the id that an own operation will get.
func (o *observer) record(d *Decision, m *Moment, nextOp OpID) {
	o.lastDecision++
	d.ID = "d" + strconv.Itoa(o.lastDecision)
	if d.About = o.fieldNames(m.Subject.Fields); d.About == "" && m.about.Op != nil {
		d.About = m.about.Op.Signature.Verb + " " + m.about.Op.Signature.Name
	}
	if d.Executed {
		o.lastAction++
		i := intervention{native: m.native, reversal: o.reversal(m, d.Action)}
		if d.Action == vocab.Resync || !slices.Contains(m.Trigger.Actions(), d.Action) {
			i.op = nextOp
		}
		i.ActionRecord = ActionRecord{
			ID: "a" + strconv.Itoa(o.lastAction), DecisionID: d.ID, Action: d.Action, Tier: o.tier(d.Action), Trigger: d.Trigger,
			Subject: d.Subject, At: d.At, OK: true, Changed: o.changed(m, d.Action), Undoable: i.reversal != nil,
		}
		d.Intervention = new(i.ActionRecord)
		i.decision = *d
		o.interventions = keepLast(o.interventions, i)
	}
	o.decisions = keepLast(o.decisions, *d)
}

func (o *observer) reversal(m *Moment, action vocab.Action) (reversal []snapshot) {
	switch action {
	case vocab.Discard:
		changes := slices.DeleteFunc(slices.Clone(m.about.Changes), func(c Change) bool { return o.trace.Fields[c.Field].Value.Equal(c.Value) })
		reversal = []snapshot{{m.store, changes}}
	case vocab.Rollback:
		for _, s := range m.snapshots {
			current := make([]Change, len(s.changes))
			for i, change := range s.changes {
				f := &o.trace.Fields[change.Field]
				current[i] = Change{Field: change.Field, Value: f.Value, Native: f.Native}
			}
			reversal = append(reversal, snapshot{s.store, current})
		}
	}
	return reversal
}

func (o *observer) fieldNames(fields []FieldID) string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = o.trace.FieldName(field)
	}
	return strings.Join(names, ", ")
}

func (o *observer) changed(m *Moment, action vocab.Action) string {
	op := o.sketch(m).Op
	switch action {
	case vocab.Discard:
		return "Dropped the write to " + o.fieldNames(m.Subject.Fields) + "."
	case vocab.Defer:
		return "Held the write to " + o.fieldNames(m.Subject.Fields) + " until the related operations finish."
	case vocab.Coalesce:
		return "Did not send " + op + ", and reused the response of the identical request."
	case vocab.Delay:
		return fmt.Sprintf("Held %s for %d ms before sending it.", op, m.delay())
	case vocab.Block:
		return "Did not send " + op + ", and answered it with 503."
	case vocab.ServeCached:
		return "Answered " + op + " with its last good response."
	case vocab.Retry:
		return fmt.Sprintf("Kept the failure from the app, to send %s again after %d ms.", op, m.retryDelay())
	case vocab.Hedge:
		return "Sent " + op + " a second time, to use whichever answers first."
	case vocab.Rollback:
		var fields []FieldID
		for _, s := range m.snapshots {
			for _, change := range s.changes {
				fields = append(fields, change.Field)
			}
		}
		return "Restored " + o.fieldNames(fields) + " to the last consistent snapshot."
	case vocab.Resync:
		names := make([]string, len(m.resyncs))
		for i, store := range m.resyncs {
			names[i] = o.trace.Stores[store].Name
		}
		return "Asked the app to reload " + strings.Join(names, ", ") + "."
	}
	return "Ran the plugin action " + string(action) + "."
}

// Decisions are the last n of the 200 kept, oldest first. With n of 0 or less they are all of them.
func (c *Core) Decisions(n int) []Decision {
	if c.observer == nil {
		return nil
	}
	return slices.Clone(last(c.observer.decisions, n))
}

// Interventions are the last n non-passive actions that ran, like Decisions.
func (c *Core) Interventions(n int) (actions []ActionRecord) {
	if c.observer != nil {
		for _, i := range last(c.observer.interventions, n) {
			actions = append(actions, i.ActionRecord)
		}
	}
	return actions
}

func last[T any](items []T, n int) []T {
	if n > 0 && n < len(items) {
		return items[len(items)-n:]
	}
	return items
}

// intervention finds an action by its own id or its decision's.
func (c *Core) intervention(id string) *intervention {
	if o := c.observer; o != nil {
		if at := slices.IndexFunc(o.interventions, func(i intervention) bool { return i.ID == id || i.DecisionID == id }); at >= 0 {
			return &o.interventions[at]
		}
	}
	return nil
}

// ActionFailed reports that the handler run for a ResyncStore or RunAction effect with this Op failed.
func (c *Core) ActionFailed(op OpID, message string) {
	if o := c.observer; o != nil && op != 0 {
		if at := slices.IndexFunc(o.interventions, func(i intervention) bool { return i.op == op }); at >= 0 {
			o.interventions[at].OK, o.interventions[at].Error = false, o.printer().Text(message)
		}
	}
}

// Undo reverses a discard, by applying the write now, or a rollback, by restoring the values from before it.
func (c *Core) Undo(now Millis, id string) error {
	i := c.intervention(id)
	switch {
	case i == nil:
		return fmt.Errorf("no action has the id %q: take one from the last %d interventions", id, keptDecisions)
	case !i.Undoable:
		return fmt.Errorf("%s (%s) cannot be undone: only a discard or a rollback can, and only once", i.ID, i.Action)
	case i.native != nil:
		c.emit(Effect{Kind: RedoWrite, Store: i.reversal[0].store, Native: i.native, Op: c.ownOp(now, "undo")})
	default:
		c.restore(now, "undo", i.reversal)
	}
	i.Undoable, i.reversal, i.native = false, nil, nil
	return nil
}

// Explanation is the evidence behind a decision.
type Explanation struct {
	Decision Decision `json:"decision"`
	// SituationText is the state exactly as the model read it.
	SituationText string   `json:"situationText"`
	Timeline      []string `json:"timeline"`
}

// Explain finds a decision by its id or its action's. The action's record is as it stands now.
func (c *Core) Explain(id string) (Explanation, bool) {
	if i := c.intervention(id); i != nil {
		d := i.decision
		d.Intervention = new(i.ActionRecord)
		return d.Explain(), true
	}
	if o := c.observer; o != nil {
		if at := slices.IndexFunc(o.decisions, func(d Decision) bool { return d.ID == id }); at >= 0 {
			return o.decisions[at].Explain(), true
		}
	}
	return Explanation{}, false
}

// Explain sets out the evidence behind d.
func (d Decision) Explain() Explanation {
	return Explanation{Decision: d, SituationText: d.Situation.Text(), Timeline: d.Situation.section("timeline").Lines}
}

// Text is the state as a model reads it, one section after another.
func (s Situation) Text() string {
	segments := make([]string, len(s.State))
	for i, section := range s.State {
		segments[i] = section.Segment()
	}
	return strings.Join(segments, "\n")
}
