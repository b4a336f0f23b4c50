package situation

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// These facts are about the user action behind the subject. Only timing and feedback tell a slip or an impatient
// press from a second helping.

// splitSecond is the gap below which two presses are too close to have been counted.
const splitSecond trace.Millis = 250

// gestureRepeats says how the identical action before this one stood when the user acted again.
func gestureRepeats(s *scene) string {
	if s.Op == nil || s.Op.Root.Encore == nil || s.Op.IsRequest() && s.Op.Polled() {
		return ""
	}
	second, e := s.Op.Root, s.Op.Root.Encore
	var text string
	switch {
	case second.Clicks == 2 && e.Direct:
		text = "The clicks were one gesture, a double click " + pace(e.Gap)
	case second.Clicks > 2 && e.Direct:
		text = "Its click was number " + number(second.Clicks) + " of a rapid run, " + pace(e.Gap)
	default:
		text = "The user made a separate press " + pace(e.Gap) + either(e.Direct, "", ", with other actions between")
	}
	switch {
	case e.Waiting:
		text += "; the first was unanswered"
	case e.Ended == trace.Pending:
		text += "; the first had sent nothing yet"
	case e.Ended == trace.OK:
		text += "; the first was finished"
	default:
		text += "; the first had gone wrong"
	}
	if first := s.t.Op(e.Of); first != nil {
		text += " and " + s.feedback(first, second)
	}
	return text + "."
}

func pace(gap trace.Millis) string {
	switch {
	case gap < splitSecond:
		return "a split second later, at " + seconds(gap)
	case gap < 1000:
		return "at a brisk " + seconds(gap)
	}
	return "after a pause of " + seconds(gap)
}

// feedback says what the screen had shown of one user action by the time of the next.
func (s *scene) feedback(first, second *trace.Op) string {
	shown := "had no visible result"
	for _, mark := range first.Shape.Marks() {
		history := s.t.Fields[mark.Field].History
		for i, r := range history {
			switch {
			case r.Writer == nil || r.Writer.Root != first || r.Same || r.Seq > second.Seq:
			case mark.Kind == value.BoolKind:
				shown = "had merely raised a flag"
			default:
				return "had " + effect(history[max(i-1, 0)].Value, r.Value) + either(r.Writer == first, " at once", " on its answer")
			}
		}
	}
	return shown
}

// effect tells the work of a stepper, which people press several times over, from that of other controls.
func effect(before, after value.Value) string {
	cells := delta.Append(nil, before, after)
	switch {
	case slices.ContainsFunc(cells, func(c delta.Cell) bool { return c.Kind == delta.Added }):
		return "added an item"
	case len(cells) > 0 && !slices.ContainsFunc(cells, func(c delta.Cell) bool { return !c.Before.IsNumber() || !c.After.IsNumber() }):
		return "stepped a number"
	}
	return "updated data"
}

// twoGestures says how the user actions behind two identical requests relate, where gestureRepeats does not.
func twoGestures(op, twin *trace.Op) string {
	gap := seconds(max(op.Start-twin.Start, twin.Start-op.Start))
	switch {
	case op.Signature != twin.Signature:
		return "Different controls sent them, " + gap + " apart."
	case op.IsTyping():
		return "Typing came back to the same text after " + gap + "."
	case op.ID < twin.ID:
		return "The other one stems from a later use of the same control."
	case op.Encore == nil || op.Encore.Of != twin.ID:
		return "Two distinct uses of one control sent them, " + gap + " apart."
	}
	return ""
}

// controlHabit says whether this user tends to use the control several times over.
func controlHabit(s *scene) string {
	gesture := s.Op.Root
	if gesture.Encore == nil {
		return ""
	}
	uses, rapid, counted := 0, 0, 0
	for _, use := range gesture.Signature.Recent {
		if use.ID >= gesture.ID {
			break
		}
		switch uses++; {
		case use.Encore == nil || !use.Encore.Direct || use.Encore.Gap > 2000:
		case use.Encore.Gap < splitSecond:
			rapid++
		case use.Encore.Gap < 600 || !use.Encore.Waiting && use.Encore.Ended == trace.OK:
			counted++
		}
	}
	if uses < 2 {
		return ""
	}
	habit := either(counted == 0, "never", either(4*counted < uses, "seldom", "often"))
	return "This control is " + habit + " pressed again at a counting pace (" + number(counted) + " of " + preview.Count(uses, "use") + "); " +
		number(rapid) + " came within a split second."
}

// userActivity says whether the user is still at work, and so likely to replace what the subject leaves.
func userActivity(s *scene) string {
	if len(s.t.Gestures) == 0 {
		return ""
	}
	last := s.t.Gestures[len(s.t.Gestures)-1]
	if last.Start == s.now {
		return ""
	}
	what := either(last.IsTyping(), "typed", "acted")
	return "The user last " + what + " " + s.ago(last.Start) + either(s.concerns(last), ", on this data.", ", elsewhere.")
}
