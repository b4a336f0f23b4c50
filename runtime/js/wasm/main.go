//go:build js && wasm

// Command wasm is the runtime core for JavaScript. It only carries calls in and effects out; genclass.js is its host.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"syscall/js"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/exchange"
	"github.com/genclass-dev/genclass-sim/runtime/report"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// main hands its two functions to the global function that its argument names, and then serves them.
func main() {
	b := &bridge{core: &runtime.Core{}}
	js.Global().Call(os.Args[1], js.FuncOf(b.call), js.FuncOf(b.nextEffect))
	select {}
}

type bridge struct {
	core       *runtime.Core
	origin     string
	killSwitch runtime.KillSwitch
	reporter   report.Reporter
	removals   []func()
}

// arguments are those of all methods. Each reads the ones it needs.
type arguments struct {
	Now                         runtime.Millis
	Op, Cause                   runtime.OpID
	Write                       runtime.WriteID
	Moment                      runtime.MomentID
	Timer                       runtime.TimerID
	Store                       runtime.StoreID
	Stores                      []runtime.StoreID
	N, Attempt, Status          int
	Name, Text, URL, RetryAfter string
	Kind                        runtime.OpKind
	Flag, NoHold                bool
	Value                       json.RawMessage
	Action                      runtime.UserAction
	About                       runtime.About
	Changes                     []change
	Header                      map[string][]string
	Settings                    settings
	Plugin                      plugin
	Situation                   situation
	Answers                     json.RawMessage
}

// change keeps its value as text, so that one nested too deep to read does not fail the app's write.
type change struct {
	Field runtime.FieldID
	Value json.RawMessage
}

// call takes a method's name, its arguments as JSON, and JavaScript values for the core to keep and hand back. It
// returns JSON with a result or an error, and the time of the next wake.
func (b *bridge) call(_ js.Value, in []js.Value) any {
	var a arguments
	var out struct {
		Result any             `json:"result"`
		Error  string          `json:"error,omitempty"`
		Wake   *runtime.Millis `json:"wake,omitempty"`
		Seq    int64           `json:"seq"`
		Busy   bool            `json:"busy"`
	}
	err := json.Unmarshal([]byte(in[1].String()), &a)
	if err == nil {
		out.Result, err = b.dispatch(in[0].String(), &a, in[2])
	}
	if err != nil {
		out.Error = err.Error()
	}
	if at, due := b.core.NextWake(); due {
		out.Wake = &at
	}
	out.Seq, out.Busy = b.core.Seq(), b.core.HasEffect()
	return encode(out)
}

func encode(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		return fmt.Sprintf(`{"error": %q}`, err)
	}
	return string(text)
}

func (b *bridge) dispatch(method string, a *arguments, natives js.Value) (any, error) {
	c := b.core
	switch method {
	case "start":
		return b.start(a.Settings, natives)
	case "stop":
		b.core = &runtime.Core{}
		c.CloneInto(b.core)
	case "addStore":
		store := runtime.Store{Name: a.Name, Resync: a.Flag, NoHold: a.NoHold}
		if natives.Type() == js.TypeFunction {
			store.Describe = func() string { return natives.Invoke().String() }
		}
		return c.AddStore(store), nil
	case "addField":
		return c.AddField(a.Store, a.Name, value.FromBody(a.Value)), nil
	case "navigate":
		c.SetRoute(a.Now, a.URL)
	case "online":
		c.SetOnline(a.Now, a.Flag)
	case "user":
		return c.User(a.Now, a.Action), nil
	case "instant":
		return c.Instant(a.Now, a.Kind, a.Name, value.FromBody(a.Value), a.Cause), nil
	case "begin":
		return c.Begin(a.Now, a.Name, value.FromBody(a.Value), a.Cause), nil
	case "end":
		c.End(a.Now, a.Op, a.Flag)
	case "emit":
		c.Emit(a.Now, a.Cause, a.Name, value.FromBody(a.Value))
	case "error":
		c.ReportError(a.Now, a.Cause, a.Text)
	case "write":
		w := a.write(natives)
		id, applyNow := c.Propose(a.Now, w)
		if applyNow { // Reported here to save a second crossing. The host applies it before it takes any effect.
			c.Applied(a.Now, id, w)
		}
		return []any{id, applyNow}, nil
	case "applied":
		c.Applied(a.Now, a.Write, a.write(natives))
	case "request":
		op, sendNow := c.Request(a.Now, a.Cause, exchange.Request(b.origin, a.Name, a.URL, a.Header, []byte(a.Text), a.Flag))
		return []any{op, sendNow}, nil
	case "settled":
		return c.Settled(a.Now, a.Op, a.Attempt, exchange.Response(a.Status, a.RetryAfter, []byte(a.Text), a.Flag, natives)), nil
	case "expired":
		c.Settled(a.Now, a.Op, a.Attempt, exchange.Expired())
	case "abort":
		c.Abort(a.Now, a.Op)
	case "fire":
		c.Fire(a.Now, a.Timer)
	case "wake":
		c.Wake(a.Now)
	case "pass":
		c.Pass(a.Now, a.Moment)
	case "decide":
		return b.decide(a)
	case "answers":
		questions, answers, err := a.answered()
		if err != nil {
			return nil, err
		}
		return wireAnswers(questions, answers), nil
	case "status":
		return ifDue(b.reporter.Status(a.Now, a.Text)), nil
	case "actionFailed":
		c.ActionFailed(a.Op, a.Text)
	case "undo":
		return nil, c.Undo(a.Now, a.Name)
	case "explain":
		if e, found := c.Explain(a.Name); found {
			return explanationOf(e), nil
		}
	case "situation":
		return situationOf(c.SituationAbout(a.Now, a.About, 0)), nil
	case "history":
		return c.History(a.N), nil
	case "decisions":
		return c.Decisions(a.N), nil
	case "interventions":
		return c.Interventions(a.N), nil
	case "setMode":
		mode, err := b.killSwitch.Mode(vocab.Mode(a.Name))
		if err == nil {
			c.SetMode(mode)
		}
		return nil, err
	case "pause":
		c.SetPaused(a.Flag)
	case "expect":
		return b.removable(c.Expect(a.Name, func() bool { return natives.Invoke().Truthy() }, a.Stores...), nil)
	case "use":
		p, err := a.Plugin.forCore(natives)
		if err != nil {
			return nil, err
		}
		return b.removable(c.Use(p))
	case "remove":
		b.removals[a.N]()
	default:
		return nil, fmt.Errorf("unknown method %q: genclass.js and genclass.wasm must come from one build", method)
	}
	return nil, nil
}

func (b *bridge) removable(remove func(), err error) (any, error) {
	b.removals = append(b.removals, remove)
	return len(b.removals) - 1, err
}

// write takes the write's own closure and then each field's value from natives.
func (a *arguments) write(natives js.Value) runtime.Write {
	changes := make([]runtime.Change, len(a.Changes))
	for i, c := range a.Changes {
		changes[i] = runtime.Change{Field: c.Field, Value: value.FromBody(c.Value), Native: natives.Index(i + 1)}
	}
	return runtime.Write{Store: a.Store, Cause: a.Cause, Changes: changes, InHandler: a.Flag, Native: natives.Index(0)}
}

// situation is the wire form of a runtime.Situation.
type situation struct {
	Trigger   vocab.Trigger   `json:"trigger"`
	State     json.RawMessage `json:"state"`
	Questions json.RawMessage `json:"questions"`
	Subject   runtime.Subject `json:"subject"`
}

func situationOf(s runtime.Situation) situation {
	return situation{s.Trigger, serialize.AppendState(nil, s.State), serialize.AppendQuestions(nil, s.Questions), s.Subject}
}

// explanation adds what JavaScript cannot reach through the decision, and what the contract puts beside it.
type explanation struct {
	runtime.Explanation
	Facts   []string              `json:"facts"`
	Answers json.RawMessage       `json:"answers"`
	Action  *runtime.ActionRecord `json:"action,omitempty"`
	Changed string                `json:"changed,omitempty"`
}

func explanationOf(e runtime.Explanation) explanation {
	d := e.Decision
	out := explanation{Explanation: e, Facts: d.Facts, Answers: wireAnswers(d.Situation.Questions, d.Answers), Action: d.Intervention}
	if d.Intervention != nil {
		out.Changed = d.Intervention.Changed
	}
	return out
}

// wireAnswers have their choice, score and confidence, which a decider may leave out.
func wireAnswers(questions []serialize.Question, answers []serialize.Answer) json.RawMessage {
	return serialize.AppendAnswers(nil, questions, answers)
}

func (a *arguments) answered() ([]serialize.Question, []serialize.Answer, error) {
	questions, err := serialize.ParseQuestions(a.Situation.Questions)
	if err != nil {
		return nil, nil, err
	}
	answers, err := serialize.ParseAnswers(a.Answers, questions)
	return questions, answers, err
}

func (b *bridge) decide(a *arguments) (any, error) {
	s := runtime.Situation{Trigger: a.Situation.Trigger}
	var answers []serialize.Answer
	var err error
	if s.State, err = serialize.ParseState(a.Situation.State); err != nil {
		return nil, err
	}
	if s.Questions, answers, err = a.answered(); err != nil {
		return nil, err
	}
	d, err := b.core.Decide(a.Now, a.Moment, s, answers)
	if err != nil {
		return nil, err
	}
	return []any{d, ifDue(b.reporter.Decision(d)), wireAnswers(s.Questions, answers)}, nil
}

func ifDue(r report.Report, due bool) *report.Report {
	if !due {
		return nil
	}
	return &r
}

// nextEffect returns the next effect as an object, or null.
func (b *bridge) nextEffect(js.Value, []js.Value) any {
	e, ok := b.core.NextEffect()
	if !ok {
		return nil
	}
	kinds := [...]string{
		runtime.ApplyWrite: "apply", runtime.DropWrite: "drop", runtime.SendRequest: "send", runtime.DeliverResponse: "deliver",
		runtime.SetTimer: "timer", runtime.RestoreState: "restore", runtime.ResyncStore: "resync", runtime.AskModel: "ask",
		runtime.RunAction: "run", runtime.RedoWrite: "redo",
	}
	out := map[string]any{"kind": kinds[e.Kind], "op": int64(e.Op), "write": int64(e.Write), "store": int32(e.Store)}
	switch e.Kind {
	case runtime.SendRequest:
		out["attempt"] = e.Attempt
	case runtime.DeliverResponse:
		out["native"], out["mark"] = e.Response.Native, exchange.Mark(e.Action, 0)
	case runtime.RedoWrite:
		out["native"] = e.Native
	case runtime.SetTimer:
		out["timer"], out["at"] = int64(e.Timer), int64(e.At)
	case runtime.RestoreState:
		changes := make([]any, len(e.Changes))
		for i, change := range e.Changes {
			changes[i] = []any{int32(change.Field), change.Native}
		}
		out["changes"] = changes
	case runtime.AskModel:
		out["moment"], out["situation"] = int64(e.Moment.ID), encode(situationOf(b.core.Situation(e.Moment, 0)))
	case runtime.RunAction:
		out["action"], out["sketch"] = string(e.Action), encode(b.core.Sketch(e.Moment))
	}
	return out
}
