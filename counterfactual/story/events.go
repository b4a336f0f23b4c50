package story

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Who an event comes from. Each is also a class in story.css.
const (
	byUser    = "user"
	byOther   = "other"
	byApp     = "app"
	byState   = "state"
	byServer  = "server"
	byNetwork = "network"
	byError   = "error"
	byRuntime = "runtime"
)

// everywhere is the feature of an event that concerns them all.
const everywhere = -1

// event is one line of a timeline.
type event struct {
	At        world.Millis
	Who, Text string
	// Fault is the hidden cause, if something went wrong.
	Fault string
	// Op is the number that a situation gives the operation, or 0.
	Op runtime.OpID
	// Common says that the branch it is compared with has the same line.
	Common  bool
	feature int
}

// Clock is the event's time as text.
func (e event) Clock() string { return clock(e.At) }

// request is what a narrator knows of one request.
type request struct {
	op            runtime.OpID
	name          string
	feature       int
	made          world.Millis
	ended         world.Millis
	done, awaited bool
	// status is that of the latest response, if settled.
	status  int
	settled bool
	aborted bool
}

// narrator turns a detailed journal into events.
type narrator struct {
	speller
	fields, data []value.Value
	requests     []*request
	byOp         map[runtime.OpID]*request
	proposal     *world.Detail
	// lastWrite lets the fields of one write share a line.
	lastWrite *world.Entry
	remote    int
	events    []event
}

func newNarrator(p *app.Program) *narrator {
	n := &narrator{speller: speller{p}, byOp: map[runtime.OpID]*request{}}
	for _, f := range p.Fields {
		n.fields = append(n.fields, f.Initial)
	}
	for _, r := range p.Resources {
		n.data = append(n.data, r.Initial)
	}
	return n
}

// narrate tells a journal with its decisions. verdict gives the words that follow a decision, or "" to leave it out.
func narrate(p *app.Program, journal []world.Entry, marks []counterfactual.Mark, verdict func(counterfactual.Mark) string) *narrator {
	n, told := newNarrator(p), 0
	for _, m := range marks {
		n.tell(journal[told:m.Entries])
		told = m.Entries
		if words := verdict(m); words != "" {
			n.say(m.At, byRuntime, everywhere, "decision %d, %s: %s ⇒ %s", m.Number, m.Trigger, n.subject(m), words)
		}
	}
	n.tell(journal[told:])
	return n
}

// withFocus adds the user's returns to the tab from one time until another. A journal has only what they set off.
func withFocus(events []event, script []world.Intent, from, until world.Millis) []event {
	for _, intent := range script {
		if intent.Control == world.Refocus && intent.At >= from && intent.At <= until {
			i := sort.Search(len(events), func(i int) bool { return events[i].At >= intent.At })
			events = slices.Insert(events, i, event{At: intent.At, Who: byUser, Text: "returns to the tab", feature: everywhere})
		}
	}
	return events
}

// narrateFrom tells the entries of a journal from a position on.
func narrateFrom(p *app.Program, journal []world.Entry, from int) *narrator {
	n := newNarrator(p)
	n.tell(journal[:from])
	n.events, n.lastWrite = nil, nil
	n.tell(journal[from:])
	return n
}

func (n *narrator) say(at world.Millis, who string, feature int, format string, args ...any) *event {
	n.events = append(n.events, event{At: at, Who: who, Text: fmt.Sprintf(format, args...), feature: feature})
	n.lastWrite = nil
	return &n.events[len(n.events)-1]
}

func (n *narrator) tell(entries []world.Entry) {
	for i := range entries {
		switch e := &entries[i]; e.Kind {
		case world.Acted:
			n.acted(e)
		case world.Wrote:
			n.wrote(e)
		case world.Committed:
			n.committed(e)
		case world.Proposed:
			n.proposal = e.Detail
		case world.Dropped:
			n.say(e.At, byRuntime, int(e.Detail.Feature), "drops the write to %s", e.Detail.Step.Assigns[0].Field.Name)
		case world.Requested, world.Sent, world.Settled, world.Delivered, world.Aborted:
			n.exchanged(e)
		case world.Received:
			n.say(e.At, byServer, everywhere, "pushes %s on %s", n.name(e.Value), n.Channels[e.Index]).blame(e.Detail.Fault)
		case world.Showed:
			n.say(e.At, byError, int(e.Detail.Feature), "the app shows an error")
		case world.Threw:
			n.say(e.At, byError, int(e.Detail.Feature), "uncaught %s", e.Detail.Text)
		case world.Turned:
			n.say(e.At, byNetwork, everywhere, "%s %s", e.Detail.Fault, map[bool]string{true: "begins", false: "ends"}[e.Value.Truthy()])
		}
	}
}

func (e *event) blame(f world.Fault) {
	if f != world.NoFault {
		e.Fault = f.String()
	}
}

func (n *narrator) acted(e *world.Entry) {
	c := n.Controls[e.Index]
	if c.Remote != nil {
		n.remote = c.Remote.Feature
		n.say(e.At, byOther, n.remote, "%s", n.call(c.Remote, e.Value))
		return
	}
	text := c.Kind + " " + strings.TrimPrefix(c.Target, c.Kind+" ")
	if e.Detail.Text != "" || c.Kind == "type" {
		text += ": " + n.brief(value.String(e.Detail.Text))
	}
	line := n.say(e.At, byUser, c.Feature, "%s", text)
	line.Op = e.Detail.Op
	if e.Detail.Slip() {
		line.Fault = "slip: no new intent"
	} else if e.Detail.Repeat > 0 {
		line.Fault = "same intent again"
	}
}

func (n *narrator) call(e *app.Endpoint, payload value.Value) string {
	text := e.Method + " " + world.URL(e, payload)
	if e.Method != "GET" && e.Method != "DELETE" && payload.Kind() >= value.StringKind {
		text += " " + n.brief(payload)
	}
	return text
}

func (n *narrator) wrote(e *world.Entry) {
	f, before := &n.Fields[e.Index], n.fields[e.Index]
	n.fields[e.Index] = e.Value
	// Spinners and bookkeeping would double the length of a timeline, and a keystroke's line shows its text already.
	if f.Weight <= app.FlagWeight || n.echoesKeystroke(e) {
		return
	}
	text := f.Name + " " + n.change(before, e.Value)
	if last := n.lastWrite; last != nil && last.At == e.At && last.Detail.Write == e.Detail.Write {
		n.events[len(n.events)-1].Text += "; " + text
		return
	}
	n.say(e.At, byState, n.Stores[f.Store].Feature, "%s", text)
	n.lastWrite = e
}

func (n *narrator) echoesKeystroke(e *world.Entry) bool {
	if len(n.events) == 0 || e.Value.Kind() != value.StringKind {
		return false
	}
	last := n.events[len(n.events)-1]
	return last.At == e.At && last.Who == byUser && strings.HasSuffix(last.Text, ": "+n.brief(e.Value))
}

func (n *narrator) committed(e *world.Entry) {
	r, before, feature := &n.Resources[e.Index], n.data[e.Index], n.remote
	n.data[e.Index] = e.Value
	if asked := n.byOp[e.Detail.Op]; asked != nil {
		feature = asked.feature
	}
	if r.Kind != app.Tally {
		n.say(e.At, byServer, feature, "commits %s %s", r.Data, n.change(before, e.Value))
	}
}

func (n *narrator) exchanged(e *world.Entry) {
	d, endpoint := e.Detail, n.Endpoints[e.Index]
	if e.Kind == world.Requested {
		r := &request{op: d.Op, name: endpoint.Method + " " + world.URL(endpoint, e.Value), feature: int(d.Feature), made: e.At, awaited: d.Foreground}
		n.requests, n.byOp[d.Op] = append(n.requests, r), r
		text := n.call(endpoint, e.Value)
		if d.Receipt != 0 {
			text += fmt.Sprintf(" with key %04x", uint16(d.Receipt))
		}
		n.say(e.At, byApp, r.feature, "%s", text).Op = d.Op
		return
	}
	r := n.byOp[d.Op]
	switch e.Kind {
	case world.Sent:
		if d.Attempt > 0 {
			n.say(e.At, byRuntime, r.feature, "sends %s again", r.name)
		} else if e.At > r.made {
			n.say(e.At, byRuntime, r.feature, "sends %s, %d ms late", r.name, e.At-r.made)
		}
	case world.Settled:
		r.status, r.settled = d.Status, true
		text := fmt.Sprintf("%s for %s after %d ms", statusName(d.Status), r.name, e.At-r.made)
		if d.Committed && d.Status/100 != 2 {
			text += ", although it committed"
		}
		line := n.say(e.At, byServer, r.feature, "%s", text)
		line.Op = d.Op
		line.blame(d.Fault)
	case world.Delivered:
		if !r.settled || r.status != d.Status {
			n.say(e.At, byRuntime, r.feature, "answers %s itself with %s", r.name, statusName(d.Status))
		}
		r.status, r.ended, r.done = d.Status, e.At, true
	case world.Aborted:
		r.ended, r.done, r.aborted = e.At, true, true
		n.say(e.At, byApp, r.feature, "aborts %s", r.name)
	}
}

func statusName(status int) string {
	switch status {
	case runtime.NetworkError:
		return "network error"
	case runtime.TimedOut:
		return "timeout"
	}
	return strconv.Itoa(status)
}

// subject says what a decision is about. The narrator must have reached it.
func (n *narrator) subject(m counterfactual.Mark) string {
	if r := n.byOp[m.Subject.Op]; r != nil && (m.Trigger == vocab.Request || m.Trigger == vocab.Failure || m.Trigger == vocab.Stall) {
		return r.name
	}
	var parts []string
	if p := n.proposal; m.Trigger == vocab.Mutation && p != nil && p.Write == m.Subject.Write {
		for _, c := range p.Changes {
			if now := n.fields[c.Field]; !now.Equal(c.Value) {
				parts = append(parts, n.Fields[c.Field].Name+" "+n.change(now, c.Value))
			}
		}
	}
	if parts != nil {
		return strings.Join(parts, "; ")
	}
	for _, field := range m.Subject.Fields {
		parts = append(parts, n.Fields[field].Name)
	}
	if parts == nil {
		return "an uncaught error"
	}
	return some(parts)
}

// featureSet has one bit for each feature.
type featureSet uint64

func (s featureSet) has(feature int) bool { return feature == everywhere || s&(1<<feature) != 0 }

func (s featureSet) keep(events []event) []event {
	return slices.DeleteFunc(slices.Clone(events), func(e event) bool { return !s.has(e.feature) })
}

// related is a feature with all those that it shares a store or an endpoint with, directly or not.
func related(p *app.Program, feature int) featureSet {
	touches := make([]featureSet, len(p.Features))
	for _, h := range p.Handlers {
		touches[h.Feature] |= 1 << h.Feature
		app.Walk(h.Steps, func(n *app.Node) {
			for _, a := range n.Assigns {
				touches[h.Feature] |= 1 << p.Stores[a.Field.Store].Feature
			}
			if n.Call != nil {
				touches[h.Feature] |= 1 << n.Call.Endpoint.Feature
			}
		})
	}
	set := featureSet(1) << feature
	for range touches {
		for _, touched := range touches {
			if touched&set != 0 {
				set |= touched
			}
		}
	}
	return set
}

// markCommon marks the events that all of others have too.
func markCommon(events []event, others ...[]event) {
	type line struct {
		at   world.Millis
		text string
	}
	for i := range events {
		events[i].Common = true
	}
	for _, other := range others {
		left := map[line]int{}
		for _, e := range other {
			left[line{e.At, e.Text}]++
		}
		for i, e := range events {
			left[line{e.At, e.Text}]--
			events[i].Common = e.Common && left[line{e.At, e.Text}] >= 0
		}
	}
}

// valuesAt are the client's fields after all of a journal's entries up to a time.
func valuesAt(p *app.Program, journal []world.Entry) func(at world.Millis) []value.Value {
	fields := newNarrator(p).fields
	return func(at world.Millis) []value.Value {
		for ; len(journal) > 0 && journal[0].At <= at; journal = journal[1:] {
			if e := journal[0]; e.Kind == world.Wrote {
				fields[e.Index] = e.Value
			}
		}
		return fields
	}
}
