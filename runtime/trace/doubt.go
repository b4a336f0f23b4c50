package trace

import "github.com/genclass-dev/genclass-sim/runtime/value"

// Mishap is something that happened to a field, after which it need not agree with the server.
type Mishap uint8

// The mishaps.
const (
	NoMishap Mishap = iota
	// Overwritten by an operation that began before the one whose change it replaced.
	Overwritten
	// LoadFailed and SaveFailed are failures of requests that usually write the field, or whose handler did.
	LoadFailed
	SaveFailed
)

// Doubt is a mishap, with the operation behind it.
type Doubt struct {
	Mishap Mishap
	Op     OpID
	At     Millis
}

// weigh raises or lifts a field's doubt for a write that is about to be applied.
func (t *Trace) weigh(f *Field, after value.Value, cause *Op) {
	if !cause.IsRequest() || cause.Outcome != OK {
		return
	}
	isNewer := func(r *Revision) bool { return r != nil && r.Writer != nil && r.Writer.ID > cause.ID }
	switch {
	case isNewer(f.Rival(cause)):
		cells := t.Cells(f.Value, after)
		for i := range cells[:min(len(cells), MaxExamined)] {
			if cause.Returned(after) || isNewer(f.Undone(&cells[i])) {
				f.Doubt = Doubt{Overwritten, cause.ID, t.Now}
			}
		}
	case cause.Start >= f.Doubt.At && !cause.Reused && (cause.Signature.Reads || cause.Returned(after)):
		f.Doubt = Doubt{}
	}
}

func (t *Trace) doubtAfterFailure(op *Op) {
	doubt := Doubt{SaveFailed, op.ID, t.Now}
	if op.Signature.Reads {
		doubt.Mishap = LoadFailed
	}
	for _, field := range op.Signature.Fields {
		t.Fields[field].Doubt = doubt
	}
	if op.IsSubmission() {
		for _, mark := range op.Origin.Shape.Marks() {
			t.Fields[mark.Field].Doubt = doubt
		}
	}
}
