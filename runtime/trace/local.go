package trace

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// confirmedLately is how long after its confirmation a write may still be missing from a replica, a cache or
// another tab's copy.
const confirmedLately Millis = 8000

// MaxExamined is how many cells of one change are looked up in a field's history.
const MaxExamined = 8

// SubmissionOf is the request that carries to the server what writer wrote locally, or nil.
func (t *Trace) SubmissionOf(writer *Op) *Op {
	if writer.IsSubmission() {
		return writer
	}
	if writer.Is(UserOp) {
		for _, op := range slices.Backward(t.Submissions) {
			if op.Root == writer {
				return op
			}
		}
	}
	return nil
}

// liveSubmission is the submission behind a revision, if it is outside op's chain and is pending or lately confirmed.
func (t *Trace) liveSubmission(r *Revision, op *Op) *Op {
	s := t.SubmissionOf(r.Writer)
	if s == nil || op.SameChain(s) || s.Outcome != Pending && (s.Outcome != OK || op.Start-s.End > confirmedLately) {
		return nil
	}
	return s
}

// LocalWrite finds the client's own write to a field that op's cells meet: one that they undo, whether pending or
// lately confirmed, or else one that is pending. The result is nil where there is none.
func (t *Trace) LocalWrite(f *Field, cells []delta.Cell, op *Op) (submission *Op, undone bool) {
	// A flag counts only as a setting that the user changed and the server may not have yet.
	isFlag := f.Value.Kind() == value.BoolKind
	if isFlag && (op.IsSubmission() || !op.IsRequest() && !op.Is(MessageOp)) {
		return nil, false
	}
	live := false
	for i := range f.History {
		if s := t.liveSubmission(&f.History[i], op); s != nil && (!isFlag || f.History[i].InHandler) {
			live = true
			if s.Outcome == Pending {
				submission = s
			}
		}
	}
	for i := 0; live && i < min(len(cells), MaxExamined); i++ {
		if r := f.Undone(&cells[i]); r != nil {
			if s := t.liveSubmission(r, op); s != nil {
				return s, true
			}
		}
	}
	return submission, false
}

// SubmissionSince is the latest request that writes the same data as op and was started after since, or was in flight
// then. It leaves out op, requests identical to it, and those that the runtime kept from the server.
func (t *Trace) SubmissionSince(op, since *Op) *Op {
	for _, s := range slices.Backward(t.Submissions) {
		later := s.ID > since.ID || since.Signature.Reads && (s.Outcome == Pending || s.End > since.Start)
		if later && s.Identity != op.Identity && !s.Reused && op.Related(s) {
			return s
		}
	}
	return nil
}

// Collision is an earlier request in flight that writes something else to the same URL as op, or nil.
func (t *Trace) Collision(op *Op) *Op {
	for _, other := range slices.Backward(t.InFlight) {
		if other.ID < op.ID && other.IsSubmission() && other.Text == op.Text && other.Identity != op.Identity {
			return other
		}
	}
	return nil
}
