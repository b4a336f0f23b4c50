package situation

import (
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

func number[T ~int | ~int32 | ~int64 | ~uint8](n T) string { return strconv.FormatInt(int64(n), 10) }

// seconds has two decimals below ten seconds and none above.
func seconds(d trace.Millis) string {
	hundredths := (max(d, 0) + 5) / 10
	if hundredths >= 1000 {
		return number((d+500)/1000) + "s"
	}
	return string([]byte{byte('0' + hundredths/100), '.', byte('0' + hundredths/10%10), byte('0' + hundredths%10), 's'})
}

func (s *scene) ago(at trace.Millis) string { return seconds(s.now-at) + " ago" }

// ratio has one decimal below ten and none above.
func ratio[T ~int | ~int64](a, b T) string {
	tenths := (10*a + b/2) / max(b, 1)
	if tenths >= 100 {
		return number((tenths+5)/10) + "×"
	}
	return number(tenths/10) + "." + number(tenths%10) + "×"
}

func times[T ~int | ~int32](n T) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return number(n) + " times"
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func status(code int) string {
	switch code {
	case trace.NetworkError:
		return "a network error"
	case trace.TimedOut:
		return "a timeout"
	}
	return number(code)
}

func id(op *trace.Op) string { return "#" + number(op.ID) }

// name says what an operation is, with its number.
func (s *scene) name(op *trace.Op) string {
	if op == nil {
		return "untraced code"
	}
	return Describe(s.p, op) + " (" + id(op) + ")"
}

// Describe says what an operation is.
func Describe(p preview.Printer, op *trace.Op) string {
	signature := op.Signature
	if op.IsRequest() {
		return signature.Verb + " " + p.URL(op.Text, 56)
	}
	name := p.URL(signature.Name, 40)
	switch signature.Kind {
	case trace.UserOp:
		if op.IsTyping() {
			return "user typing in " + name
		}
		return "user " + signature.Verb + " on " + name
	case trace.GenClassOp:
		return "the runtime's " + name
	case trace.MessageOp:
		return strings.TrimSpace("pushed message " + name)
	}
	return strings.TrimSpace(string(signature.Kind) + " " + name)
}

func (s *scene) endpoint(signature *trace.Signature) string {
	return signature.Verb + " " + s.p.URL(signature.Name, 48)
}

// body previews a request's body or a message's payload, after a space.
func (s *scene) body(op *trace.Op) string {
	if op.Detail.IsNull() {
		return ""
	}
	return " " + s.p.Value("", op.Detail, 48)
}

// outcome says how a request stands.
func (s *scene) outcome(op *trace.Op) string {
	switch op.Outcome {
	case trace.Pending:
		return "is still in flight"
	case trace.OK:
		return "succeeded " + s.ago(op.End)
	case trace.Aborted:
		return "was cancelled " + s.ago(op.End)
	case trace.Blocked:
		return "was blocked " + s.ago(op.End)
	}
	return "failed with " + status(op.Status) + " " + s.ago(op.End)
}

func (s *scene) fieldList(fields []trace.FieldID) string {
	const shown = 3
	if len(fields) == 0 {
		return "nothing"
	}
	text := s.t.FieldName(fields[0])
	for _, field := range fields[1:min(len(fields), shown)] {
		text += ", " + s.t.FieldName(field)
	}
	if len(fields) > shown {
		text += " and " + number(len(fields)-shown) + " more"
	}
	return text
}

// SecretName is the name that decides whether a field's values are hidden: its own, or that of a sensitive input
// that was typed into it.
func SecretName(t *trace.Trace, p preview.Printer, field trace.FieldID) string {
	if input := t.Fields[field].TypedInto; input != nil && p.Hides(input.Name) {
		return input.Name
	}
	return t.FieldName(field)
}

func (s *scene) show(field trace.FieldID, v value.Value, width int) string {
	return s.p.Value(SecretName(s.t, s.p, field), v, width)
}

// cell previews one difference in a field.
func (s *scene) cell(field trace.FieldID, c *delta.Cell) string {
	name, secret := s.t.FieldName(field), SecretName(s.t, s.p, field)
	switch c.Kind {
	case delta.Added:
		return name + " gains " + s.p.Value(secret, c.After, 36)
	case delta.Removed:
		return name + " loses " + s.p.Value(secret, c.Before, 36)
	case delta.Column:
		name += "[" + s.itemID(field, c.ID) + "]"
	}
	if key := c.Key.Text(); c.Kind != delta.Whole {
		name, secret = name+"."+key, secret+"."+key
	}
	return name + " " + s.p.Change(secret, c.Before, c.After)
}

// itemID previews the id of an item of a list, which is hidden if the list or its first column is.
func (s *scene) itemID(field trace.FieldID, id value.Value) string {
	secret := SecretName(s.t, s.p, field)
	if items := s.t.Fields[field].Value.Items(); len(items) > 0 && len(items[0].Keys()) > 0 {
		secret += "." + items[0].Keys()[0].Text()
	}
	return s.p.Value(secret, id, 12)
}

// difference sums up the change of a field.
func (s *scene) difference(field trace.FieldID, before, after value.Value, cells []delta.Cell) string {
	among := ""
	if before.Kind() == value.ListKind && after.Kind() == value.ListKind {
		among = " (of " + preview.Count(max(before.Len(), after.Len()), "item") + ")"
	}
	if len(cells) == 1 {
		return s.cell(field, &cells[0]) + among
	}
	var counts [delta.Removed + 1]int
	for i := range cells {
		counts[cells[i].Kind]++
	}
	name := s.t.FieldName(field)
	switch added, removed := counts[delta.Added], counts[delta.Removed]; {
	case len(cells) == 0:
		return name + " is reordered"
	case added+removed == 0:
		return s.cell(field, &cells[0]) + " and " + preview.Count(len(cells)-1, "other cell") + among
	case after.Len() == 0:
		return name + " is emptied of " + preview.Count(removed, "item")
	case removed == 0:
		return name + " grows by " + preview.Count(added, "item") + " to " + number(after.Len())
	case added == 0:
		return name + " shrinks by " + preview.Count(removed, "item") + " to " + number(after.Len())
	default:
		return name + " swaps " + number(removed) + " of " + preview.Count(before.Len(), "item") + " for " + preview.Count(added, "other")
	}
}
