package trace

import "slices"

const (
	// MaxKeptSize is the largest response, in bytes, that is kept for reuse.
	MaxKeptSize = 256 << 10
	maxCached   = 64
	maxFinished = 8
	// justFinished is how long a successful response can stand in for an identical request.
	justFinished Millis = 3000
)

// Kept is a successful response and the request that got it.
type Kept struct {
	Op       *Op
	Response Response
	// Unchanged counts the responses in a row before it that had the same body, out of Earlier. Only GETs count.
	Unchanged, Earlier int
}

type responses struct {
	// cached has the last good response of each GET, under its identity in the same place of identities.
	cached     []Kept
	identities []uint64
	// finished has the last few of every other method.
	finished []Kept
}

func (rs *responses) keep(op *Op, r *Response) {
	kept, at := Kept{Op: op, Response: *r}, slices.Index(rs.identities, op.Identity)
	switch {
	case r.Size > MaxKeptSize || r.Unshared:
		if at >= 0 { // An older response must not pass for the last one.
			rs.cached, rs.identities = slices.Delete(rs.cached, at, at+1), slices.Delete(rs.identities, at, at+1)
		}
	case op.Signature.Verb != "GET":
		rs.finished = slide(rs.finished, kept, maxFinished)
	case at >= 0:
		previous := &rs.cached[at]
		kept.Earlier = previous.Earlier + 1
		if previous.Op.Result == op.Result {
			kept.Unchanged = previous.Unchanged + 1
		}
		*previous = kept
	case len(rs.cached) < maxCached:
		rs.cached, rs.identities = slide(rs.cached, kept, maxCached), slide(rs.identities, op.Identity, maxCached)
	default:
		oldest := 0
		for i := range rs.cached {
			if rs.cached[i].Op.ID < rs.cached[oldest].Op.ID {
				oldest = i
			}
		}
		rs.cached[oldest], rs.identities[oldest] = kept, op.Identity
	}
}

func (rs *responses) op(id OpID) *Op {
	for _, list := range [][]Kept{rs.finished, rs.cached} {
		for i := range list {
			if list[i].Op.ID == id {
				return list[i].Op
			}
		}
	}
	return nil
}

// Cached is the last good response to a GET identical to op, or nil. It is valid until the trace next changes.
func (t *Trace) Cached(op *Op) *Kept {
	if at := slices.Index(t.responses.identities, op.Identity); at >= 0 {
		return &t.responses.cached[at]
	}
	return nil
}

// JustFinished is the successful response that twin got a moment ago, or nil. It is valid until the trace next changes.
func (t *Trace) JustFinished(twin *Op) *Kept {
	if twin.Outcome != OK || t.Now-twin.End > justFinished {
		return nil
	}
	if kept := t.Cached(twin); kept != nil && t.Now-kept.Op.End <= justFinished {
		return kept
	}
	for i, kept := range slices.Backward(t.responses.finished) {
		if kept.Op.Identity == twin.Identity && t.Now-kept.Op.End <= justFinished {
			return &t.responses.finished[i]
		}
	}
	return nil
}
