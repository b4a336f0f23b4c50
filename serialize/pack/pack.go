// Package pack lays a state and its questions out as the one token sequence that a GenClass encoder reads. It is the
// only implementation: inference and the trainer both take their tensors from it. It touches no file.
package pack

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/serialize/tokenizer"
)

// The limits of a model that states none.
const (
	DefaultMaxLen   = 1536
	DefaultMaxTotal = 8192
)

// Shared is the group of a token that belongs to no question, or to no item.
const Shared = -1

// ErrTooLong is wrapped by the error for a request over a limit. Nothing is ever truncated.
var ErrTooLong = errors.New("max_tokens_exceeded")

// Limits bound a request, markers included. Zero means the default.
type Limits struct {
	// MaxLen bounds positions: the state, one header and its longest item.
	MaxLen int
	// MaxTotal bounds the whole sequence.
	MaxTotal int
}

// Sequence is a packed request. Its first four slices have one entry per token.
type Sequence struct {
	IDs, Positions []int32
	// QuestionGroups and ItemGroups number each token's question and its item within that question.
	QuestionGroups, ItemGroups []int32
	Questions                  []Question
}

// Question says where in a Sequence the markers of a question are.
type Question struct {
	Type   serialize.Type
	Marker int32
	// Items are in the order of an Answer.
	Items []int32
}

// Packer packs requests for one tokenizer. It is safe for concurrent use.
type Packer struct {
	tokenizer                                  *tokenizer.Tokenizer
	limits                                     Limits
	cls, sep, question, option, level, yes, no int32
}

// New returns a packer that takes the ids of its markers from t.
func New(t *tokenizer.Tokenizer, limits Limits) (*Packer, error) {
	p := &Packer{tokenizer: t, limits: Limits{cmp.Or(limits.MaxLen, DefaultMaxLen), cmp.Or(limits.MaxTotal, DefaultMaxTotal)}}
	var missing []string
	find := func(marker string) int32 {
		id, ok := t.ID(marker)
		if !ok {
			missing = append(missing, marker)
		}
		return id
	}
	p.cls, p.sep, p.question = find("[CLS]"), find("[SEP]"), find("[Q]")
	p.option, p.level, p.yes, p.no = find("[O]"), find("[L]"), find("[T]"), find("[F]")
	if missing != nil {
		return nil, fmt.Errorf("the tokenizer lacks the markers %v: add them as special tokens", missing)
	}
	return p, nil
}

// StateTokens is the number of tokens that state packs into, with [CLS] and each [SEP].
func (p *Packer) StateTokens(state serialize.State) int {
	return len(p.stateIDs(state))
}

// Pack lays out a state and its questions.
func (p *Packer) Pack(state serialize.State, questions []serialize.Question) (Sequence, error) {
	ids := p.stateIDs(state)
	s := Sequence{
		IDs:            ids,
		Positions:      make([]int32, 0, cap(ids)),
		QuestionGroups: make([]int32, 0, cap(ids)),
		ItemGroups:     make([]int32, 0, cap(ids)),
		Questions:      make([]Question, len(questions)),
	}
	stateEnd := s.place(0, Shared, Shared)
	for i, q := range questions {
		packed := Question{Type: q.Type, Marker: p.appendMarked(&s, p.question, q.Header()), Items: make([]int32, q.Outcomes())}
		if len(packed.Items) == 0 {
			return Sequence{}, fmt.Errorf("question %q has no options", q.ID)
		}
		headerEnd := s.place(stateEnd, i, Shared)
		for j, item := range q.Items() {
			packed.Items[j] = p.appendMarked(&s, p.itemMarker(q.Type, j), item)
			if end := s.place(headerEnd, i, j); end > p.limits.MaxLen {
				return Sequence{}, fmt.Errorf("%w: the state (%d tokens) with question %q needs %d positions and the limit is %d: shorten the state",
					ErrTooLong, stateEnd, q.ID, end, p.limits.MaxLen)
			}
			if len(s.IDs) > p.limits.MaxTotal {
				return Sequence{}, fmt.Errorf("%w: question %q takes the request past the limit of %d tokens: ask fewer questions at once",
					ErrTooLong, q.ID, p.limits.MaxTotal)
			}
		}
		s.Questions[i] = packed
	}
	return s, nil
}

func (p *Packer) stateIDs(state serialize.State) []int32 {
	const usualTokens = 1024
	ids := append(make([]int32, 0, usualTokens), p.cls)
	for _, section := range state {
		ids = append(p.tokenizer.Append(ids, section.Segment()), p.sep)
	}
	return ids
}

// appendMarked appends a marker and its text, and returns the marker's index.
func (p *Packer) appendMarked(s *Sequence, marker int32, text string) int32 {
	at := len(s.IDs)
	s.IDs = p.tokenizer.Append(append(s.IDs, marker), text)
	return int32(at)
}

func (p *Packer) itemMarker(kind serialize.Type, item int) int32 {
	switch {
	case kind == serialize.Choice:
		return p.option
	case kind == serialize.Score:
		return p.level
	case item == 0:
		return p.yes
	default:
		return p.no
	}
}

// place gives positions and groups to the ids that have none yet, and returns the position after them.
func (s *Sequence) place(position, question, item int) int {
	for ; len(s.Positions) < len(s.IDs); position++ {
		s.Positions = append(s.Positions, int32(position))
		s.QuestionGroups = append(s.QuestionGroups, int32(question))
		s.ItemGroups = append(s.ItemGroups, int32(item))
	}
	return position
}
