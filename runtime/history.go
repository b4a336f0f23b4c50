package runtime

import (
	"github.com/genclass-dev/genclass-sim/runtime/situation"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Event is one entry of the history, with secrets hidden.
type Event struct {
	Seq int64  `json:"seq"`
	At  Millis `json:"t"`
	// Kind is user, op.start, op.end, state, error, nav, custom, decision or action.
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Op is the operation that started or ended. Cause is its cause, or that of any other event.
	Op    OpID `json:"op,omitempty"`
	Cause OpID `json:"cause,omitempty"`
	// Data previews a value, a payload or a status.
	Data string `json:"data,omitempty"`
}

// Emit adds the app's own event to the history and to timelines.
func (c *Core) Emit(now Millis, cause OpID, name string, data value.Value) {
	if o := c.observer; o != nil {
		o.at(now).Emit(o.trace.Op(cause), name, data)
	}
}

// Seq is the number of the latest event.
func (c *Core) Seq() int64 {
	if c.observer == nil {
		return 0
	}
	return c.observer.trace.Seq()
}

// History is the last n events kept, oldest first. With n of 0 or less it is all of them.
func (c *Core) History(n int) (events []Event) {
	o := c.observer
	if o == nil {
		return nil
	}
	if n <= 0 || n > o.History {
		n = o.History
	}
	for seq := max(c.Seq()-int64(n), 0) + 1; seq <= c.Seq(); seq++ {
		events = append(events, o.event(seq))
	}
	return events
}

func (o *observer) event(seq int64) Event {
	const width = 80
	e, p := o.trace.Event(seq), o.printer()
	out := Event{Seq: seq, At: e.At, Name: p.URL(e.Value.Text(), 2*width)}
	if e.Op != nil {
		out.Cause = e.Op.ID
	}
	if e.Kind <= trace.Ended {
		out.Name, out.Op, out.Cause = situation.Describe(p, e.Op), e.Op.ID, e.Op.Cause
	}
	switch e.Kind {
	case trace.Started:
		if out.Kind = "op.start"; e.Op.Is(UserOp) {
			out.Kind = "user"
		}
	case trace.Answered:
		out.Kind, out.Data = "error", value.Int(int64(e.Status)).String()
	case trace.Ended:
		out.Kind, out.Data = "op.end", [...]string{trace.OK: "ok", trace.Failed: "error", trace.Aborted: "aborted", trace.Blocked: "blocked"}[e.Op.Outcome]
	case trace.Wrote:
		out.Kind, out.Name, out.Data = "state", o.trace.FieldName(e.Field), p.Value(situation.SecretName(o.trace, p, e.Field), e.Value, width)
	case trace.Emitted:
		out.Kind, out.Name = "custom", e.Value.Items()[0].Text()
		out.Data = p.Value(out.Name, e.Value.Items()[1], width)
	default:
		out.Kind = [...]string{trace.Threw: "error", trace.Navigated: "nav", trace.Decided: "decision", trace.Acted: "action"}[e.Kind]
	}
	return out
}
