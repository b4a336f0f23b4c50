package situation

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/miner"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

func changesNothing(s *scene) string {
	return either(len(s.edits) == 0, "It changes nothing: the state already holds these values.", "")
}

// clash is the first cell of an edit that someone else has changed since the write's cause began, or nil.
func (s *scene) clash(e *edit) *delta.Cell {
	start := e.field.At(s.Op.Seq)
	for i := range e.cells {
		if start == nil || !e.cells[i].WasIn(start.Value) {
			return &e.cells[i]
		}
	}
	return nil
}

func (s *scene) rival(e *edit) *trace.Revision {
	if s.Op == nil {
		return nil
	}
	return e.field.Rival(s.Op)
}

func overwritesTyping(s *scene) string {
	for i := range s.edits {
		e := &s.edits[i]
		if rival := s.rival(e); rival != nil && rival.Writer.IsTyping() && e.weight() > 0 {
			if c := s.clash(e); c != nil && c.Before.Kind() == value.StringKind {
				return "It erases what the user typed after its cause began: " + s.cell(e.id, c) + "."
			}
		}
	}
	return ""
}

// leadEdit is the most telling field that others have written too, or else the most telling one. A flag never leads
// while there is data.
func (s *scene) leadEdit() *edit {
	for i := range s.edits {
		if e := &s.edits[i]; s.rival(e) != nil && (e.weight() > 0 || s.edits[0].weight() == 0) {
			return e
		}
	}
	return &s.edits[0]
}

func versions(s *scene) string {
	if len(s.edits) == 0 {
		return ""
	}
	e := s.leadEdit()
	if rival := s.rival(e); rival != nil {
		return s.rivalry(e, rival)
	}
	name, version := s.t.FieldName(e.id), " (v"+number(e.field.Version)+")."
	if s.Op != nil && s.Op.Start < s.now {
		return "Nobody else touched " + name + " while its cause ran" + version
	}
	if last := e.field.LastChange(); last != nil {
		return name + " was last set " + s.ago(last.At) + " by " + s.name(last.Writer) + version
	}
	return name + " has never been written" + version
}

// rivalry says who wrote a field while the write's cause ran, in which order they began, and what becomes of that.
func (s *scene) rivalry(e *edit, rival *trace.Revision) string {
	writer := rival.Writer
	var who string
	switch {
	case writer.IsRequest():
		who = either(writer.ID > s.Op.ID, "Its cause was overtaken: newer ", "Its cause is next in order: older ")
		switch {
		case writer.Identity == s.Op.Identity:
			who += "identical request " + id(writer)
		case writer.Signature == s.Op.Signature:
			who += "request " + id(writer) + " with other input"
		default:
			who += s.endpoint(writer.Signature) + " (" + id(writer) + ")"
		}
	case writer.Is(trace.UserOp):
		who = "The user acted meanwhile: " + s.name(writer)
	default:
		who = "In the meantime " + s.name(writer)
	}
	from := "…"
	if start := e.field.At(s.Op.Seq); start != nil {
		from = "v" + number(start.Version)
	}
	overwrites := s.clash(e) != nil || writer.IsRequest() && writer.Signature == s.Op.Signature && (rival.Same || s.Op.Returned(e.after))
	return who + " wrote " + s.t.FieldName(e.id) + " " + s.ago(rival.At) + " (" + from + "→v" + number(e.field.Version) + "); " +
		either(overwrites, either(writer == nil || writer.ID > s.Op.ID, "this overwrites it.", "this succeeds it."), "this preserves it.")
}

func otherVersions(s *scene) string {
	for i := range s.edits {
		if e := &s.edits[i]; e != s.leadEdit() && s.rival(e) != nil {
			return s.t.FieldName(e.id) + " was also set by " + s.name(s.rival(e).Writer) + " while its cause ran."
		}
	}
	return ""
}

func localWrite(s *scene) string {
	for i := range s.edits {
		e := &s.edits[i]
		if s.Op == nil {
			break
		}
		submission, undone := s.t.LocalWrite(e.field, e.cells, s.Op)
		switch {
		case submission == nil:
			continue
		case submission.Outcome == trace.Pending:
			return "A local change is still unconfirmed, with " + s.name(submission) + " in flight; this write " +
				either(undone, "reverts it.", "retains it.")
		case !s.Op.IsRequest() && !s.Op.Is(trace.MessageOp):
		case submission.End > s.Op.Start:
			return "It lacks the client's own write " + s.name(submission) + ", confirmed " + seconds(submission.End-s.Op.Start) + " after its cause began."
		case !s.Op.IsSubmission():
			return "It lacks the client's own write " + s.name(submission) + ", confirmed " + seconds(s.Op.Start-submission.End) + " beforehand."
		}
	}
	return ""
}

func restoresOlder(s *scene) string {
	if len(s.edits) == 0 {
		return ""
	}
	e := s.leadEdit()
	if e.weight() == 0 {
		return "" // A flag has only two values, so it always goes back to one.
	}
	var first *delta.Cell
	var undone *trace.Revision
	examined, restored := e.cells[:min(len(e.cells), trace.MaxExamined)], 0
	for i := range examined {
		if r := e.field.Undone(&examined[i]); r != nil && s.now-r.At <= learn.Window && !s.turnsOver(&examined[i], r) {
			if restored++; first == nil {
				first, undone = &examined[i], r
			}
		}
	}
	switch {
	case first == nil:
		return ""
	case s.Op != nil && s.Op.SameChain(undone.Writer):
		return "It takes back a change of its own chain: " + s.cell(e.id, first) + "."
	case restored > 1:
		return "It restores older values in " + number(restored) + " of " + number(len(examined)) + " cells compared, set " + s.ago(undone.At) + "."
	}
	return "It restores an older value over one set " + s.ago(undone.At) + ": " + s.cell(e.id, first) + "."
}

// turnsOver reports an item that comes or goes between one answer of an endpoint and the next, as search results do.
func (s *scene) turnsOver(c *delta.Cell, r *trace.Revision) bool {
	return c.Kind >= delta.Added && s.Op.IsRequest() && r.Writer.IsRequest() && r.Writer.Signature == s.Op.Signature && r.Writer.ID < s.Op.ID
}

// climbingNumber says which way the write moves a number that counts up, as versions do whatever they are called.
func climbingNumber(s *scene) string {
	advance := ""
	for _, e := range s.edits {
		for i := range e.cells {
			c := &e.cells[i]
			rises, falls := e.field.Climb(c)
			lowers := e.field.BreaksClimb(c)
			if rises == 0 || !lowers && advance != "" {
				continue
			}
			history := " a number that had " + either(falls == 0, "only", "mostly") + " risen (" + times(rises) + "): " + s.cell(e.id, c) + "."
			if lowers {
				return "It lowers" + history
			}
			advance = "It advances" + history
		}
	}
	return advance
}

func repeatsItem(s *scene) string {
	for _, e := range s.edits {
		if added, sameID := trace.RepeatedItem(e.field.Value, e.after, e.cells); added != nil {
			if sameID {
				return "It adds id " + s.itemID(e.id, added.ID) + " to " + s.t.FieldName(e.id) + ", where that id is already present among " +
					preview.Count(e.field.Value.Len(), "item") + either(hasRepeats(e.field.Value), ", with repeats.", ", all distinct.")
			}
			return "It adds a lookalike to " + s.t.FieldName(e.id) + ": an existing item has equal content under another id."
		}
	}
	return ""
}

func hasRepeats(list value.Value) bool {
	var idKey value.Value
	if keys := list.Items()[0].Keys(); len(keys) > 0 {
		idKey = keys[0]
	}
	_, repeats := miner.Repeated(list, idKey)
	return repeats
}

func causeRepeats(s *scene) string {
	switch {
	case s.twin == nil:
	case s.Op.Is(trace.MessageOp):
		return "The very same payload was pushed " + s.ago(s.twin.Start) + " (" + id(s.twin) + ")."
	case s.Op.IsSubmission() && s.Op.Reused:
		return "Its cause shared the response of identical request " + id(s.twin) + "."
	case s.Op.IsSubmission():
		return "Its cause repeats request " + id(s.twin) + ", which " + s.outcome(s.twin) + "."
	}
	return ""
}

func inputsMoved(s *scene) string {
	if s.Op == nil {
		return ""
	}
	for i := range s.t.Fields {
		f, field := &s.t.Fields[i], trace.FieldID(i)
		last := f.LastChange()
		if f.Store.Set()&(s.stores|s.Op.Root.Stores) == 0 || last == nil || last.Seq <= s.Op.Seq || !last.InHandler ||
			s.Op.SameChain(last.Writer) || f.Value.Kind() == value.BoolKind || slices.Contains(s.Fields, field) {
			continue
		}
		switch start := f.At(s.Op.Seq); {
		case start == nil:
			return "The user has since changed " + s.t.FieldName(field) + " to " + s.show(field, f.Value, 22) + "."
		case start.Value.Equal(f.Value):
			return "The user has since altered " + s.t.FieldName(field) + " and put it back."
		default:
			return "The user has since changed an input: " + s.difference(field, start.Value, f.Value, delta.Append(nil, start.Value, f.Value)) + "."
		}
	}
	if later := s.Op.GestureAfter(); later != nil {
		return "The same control was used again " + s.ago(later.Start) + " (" + id(later) + ")."
	}
	return ""
}

func concurrentRequests(s *scene) string {
	if !s.Op.IsRequest() {
		return ""
	}
	if next := s.Op.Successor(); next != nil {
		return "A subsequent request " + either(next.Text == s.Op.Text, "to the same URL", "for another URL of this endpoint") +
			" (" + id(next) + ") " + either(next.Outcome == trace.Pending, "is awaiting its answer", s.outcome(next)) + "."
	}
	if earlier := s.Op.Overlapped(); earlier != nil {
		return "Its cause is the latest request to its endpoint; " + id(earlier) + " before it " + s.outcome(earlier) + "."
	}
	return ""
}

func deferrals(s *scene) string {
	return either(s.Defers > 0, "It has been deferred "+times(s.Defers)+".", "")
}

func valueDelta(s *scene) string {
	if len(s.edits) == 0 {
		return ""
	}
	text := either(s.edits[0].weight() == 0, "It only flips flags: ", "Change: ")
	if s.Op.Returned(s.edits[0].after) && s.edits[0].weight() == 2 {
		text = "It stores the response wholesale: "
	}
	for i, e := range s.edits[:min(len(s.edits), 3)] {
		if len(text) > 90 {
			break
		}
		text += either(i > 0, "; ", "") + s.difference(e.id, e.field.Value, e.after, e.cells)
	}
	return text + "."
}

func identicalChange(s *scene) string {
	if len(s.edits) == 0 || s.edits[0].weight() == 0 {
		return ""
	}
	e, count := &s.edits[0], 0
	for i := range e.field.History {
		if r := &e.field.History[i]; r.Version > 0 && !r.Same && s.now-r.At <= learn.Window && r.Value.Equal(e.after) {
			count++
		}
	}
	if count == 0 {
		return ""
	}
	return s.t.FieldName(e.id) + " was given this exact value by " + preview.Count(count, "write") + " in the last 10s."
}
