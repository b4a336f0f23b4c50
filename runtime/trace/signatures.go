package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

const (
	maxSignatures = 256
	keptRecent    = 16
)

// Signature is what operations of one sort share: an endpoint, a control, a timer or a channel.
type Signature struct {
	Kind OpKind
	// Verb is a method or a kind of user action. Name is a path with :id for its ids, a control, or a given name.
	Verb, Name string
	// Reads is set for the methods that do not change the server.
	Reads bool
	// Recent are its latest operations, oldest first, out of Count.
	Recent []*Op
	Count  int
	// Stores and Fields are those that its operations have written.
	Stores  StoreSet
	Fields  []FieldID
	Profile learn.Profile
	// Endpoint is nil except for requests.
	*Endpoint

	key uint64
}

// Endpoint is what has been learned about the requests of one signature.
type Endpoint struct {
	Latency  learn.Latency
	Outcomes learn.Outcomes
	Rate     learn.Rate
	Resends  learn.Resends
	// Deadline is how long the app waited the last time it gave up.
	Deadline Millis
	// Resource is the first part of the path that names something, such as "items" in /api/v1/items/7.
	Resource string
}

// Last is the latest operation, or nil once the signature has been forgotten.
func (s *Signature) Last() *Op {
	if len(s.Recent) == 0 {
		return nil
	}
	return s.Recent[len(s.Recent)-1]
}

func (s *Signature) add(op *Op) {
	s.Recent = slide(s.Recent, op, keptRecent)
	s.Count++
}

// Twin is the latest operation identical to op that started before it and was active within the last learn.Window.
func (op *Op) Twin() *Op {
	for _, other := range slices.Backward(op.Signature.Recent) {
		if other.Identity == op.Identity && other.ID < op.ID {
			if other.Outcome != Pending && op.Start-other.End > learn.Window {
				break
			}
			return other
		}
	}
	return nil
}

// Rhythm is the usual gap between the polls of an endpoint, and the latest of them. It needs two gaps in
// three to be within a third of the usual one.
func (s *Signature) Rhythm() (gap Millis, last *Op) {
	gaps := make([]Millis, 0, keptRecent)
	for _, op := range s.Recent {
		if !op.Polled() {
			continue
		}
		if last != nil {
			gaps = append(gaps, op.Start-last.Start)
		}
		last = op
	}
	if len(gaps) == 0 {
		return 0, nil
	}
	slices.Sort(gaps)
	gap = gaps[len(gaps)/2]
	near := 0
	for _, g := range gaps {
		if 3*max(g-gap, gap-g) <= gap {
			near++
		}
	}
	if gap == 0 || 3*near < 2*len(gaps) {
		return 0, nil
	}
	return gap, last
}

func (t *Trace) named(kind OpKind, verb, name string) *Signature {
	key := value.Mix(value.HashString(name), value.HashString(verb)+value.HashString(string(kind))<<1)
	if s := t.signatures[key]; s != nil {
		return s
	}
	return t.register(&Signature{Kind: kind, Verb: verb, Name: name, key: key})
}

func (t *Trace) endpoint(method, url string) *Signature {
	path := pathOf(url)
	key := value.HashString(method)
	for segment := range strings.SplitSeq(path, "/") {
		key = value.Mix(key, value.HashString(generalise(segment)))
	}
	if s := t.signatures[key]; s != nil {
		return s
	}
	segments, endpoint := strings.Split(path, "/"), &Endpoint{}
	for i, segment := range segments {
		segments[i] = generalise(segment)
		if i > 0 && endpoint.Resource == "" && segment != "api" && !isVersion(segment) {
			endpoint.Resource = segments[i]
		}
	}
	return t.register(&Signature{
		Kind: FetchOp, Verb: method, Name: strings.Join(segments, "/"), key: key, Endpoint: endpoint,
		Reads: method == "GET" || method == "HEAD" || method == "OPTIONS",
	})
}

func (t *Trace) register(s *Signature) *Signature {
	if len(t.Signatures) == maxSignatures {
		t.forgetSignatures()
	}
	t.signatures[s.key] = s
	t.Signatures = append(t.Signatures, s)
	return s
}

// forgetSignatures drops the quarter that has been unused for longest, so that ever-new names cost no memory.
func (t *Trace) forgetSignatures() {
	byUse := slices.SortedFunc(slices.Values(t.Signatures), func(a, b *Signature) int { return cmp.Compare(a.Last().ID, b.Last().ID) })
	for _, s := range byUse[:maxSignatures/4] {
		delete(t.signatures, s.key)
		s.Recent = nil
	}
	t.Signatures = slices.DeleteFunc(t.Signatures, func(s *Signature) bool { return s.Recent == nil })
}

// pathOf is a URL without its scheme, credentials, query and fragment. A host stays, as the first segment.
func pathOf(url string) string {
	for i := range len(url) {
		if url[i] == '?' || url[i] == '#' {
			url = url[:i]
			break
		}
	}
	if strings.HasPrefix(url, "/") {
		return url
	}
	if _, rest, found := strings.Cut(url, "://"); found {
		host, _, _ := strings.Cut(rest, "/")
		return rest[strings.LastIndexByte(host, '@')+1:]
	}
	return url
}

// generalise turns a path segment that is an id into ":id": a number, a UUID, long hex, or a code with several digits.
func generalise(segment string) string {
	digits, hex := 0, 0
	for i := range len(segment) {
		switch c := segment[i] | 0x20; {
		case segment[i] == '.' || segment[i] == ':':
			return segment // A host or a file name.
		case '0' <= segment[i] && segment[i] <= '9':
			digits++
		case 'a' <= c && c <= 'f' || c == '-':
			hex++
		}
	}
	if digits > 0 && digits == len(segment) || digits >= 2 && !isVersion(segment) || digits+hex == len(segment) && len(segment) >= 16 {
		return ":id"
	}
	return segment
}

func isVersion(segment string) bool {
	return len(segment) > 1 && len(segment) < 4 && segment[0] == 'v' && strings.Trim(segment[1:], "0123456789") == ""
}
