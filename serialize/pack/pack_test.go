package pack_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
	"github.com/genclass-dev/genclass-sim/serialize/tokenizer"
)

const (
	s, h, a, b                   = 1, 2, 3, 4
	cls, sep, q, o, l, yes, nope = 10, 11, 12, 13, 14, 15, 16

	letters = `{"pre_tokenizer": {"type": "ByteLevel"}, "model": {"type": "BPE", "vocab": {"s": 1, "h": 2, "a": 3, "b": 4,
		"[CLS]": 10, "[SEP]": 11, "[Q]": 12, "[O]": 13, "[L]": 14, "[T]": 15, "[F]": 16}}}`
)

var (
	state     = serialize.State{{Text: "ss"}}
	questions = []serialize.Question{
		{ID: "pick", Type: serialize.Choice, Instructions: "h", Options: []serialize.Option{{Label: "a"}, {Label: "bb"}}},
		{ID: "rate", Type: serialize.Score, Instructions: "h", Options: []serialize.Option{{Description: "a"}}},
		{ID: "holds", Type: serialize.Noul, Instructions: "h", Options: []serialize.Option{{Description: "a"}, {Description: "b"}}},
	}
)

func newPacker(t *testing.T, file string, limits pack.Limits) (*pack.Packer, error) {
	t.Helper()
	tok, err := tokenizer.Parse([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return pack.New(tok, limits)
}

func TestLayout(t *testing.T) {
	packer, err := newPacker(t, letters, pack.Limits{MaxLen: 9, MaxTotal: 21})
	if err != nil {
		t.Fatal(err)
	}
	got, err := packer.Pack(state, questions)
	if err != nil {
		t.Fatal(err)
	}
	want := pack.Sequence{
		IDs:            []int32{cls, s, s, sep, q, h, o, a, o, b, b, q, h, l, a, q, h, yes, a, nope, b},
		Positions:      []int32{0, 1, 2, 3, 4, 5, 6, 7, 6, 7, 8, 4, 5, 6, 7, 4, 5, 6, 7, 6, 7},
		QuestionGroups: []int32{-1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2},
		ItemGroups:     []int32{-1, -1, -1, -1, -1, -1, 0, 0, 1, 1, 1, -1, -1, 0, 0, -1, -1, 0, 0, 1, 1},
		Questions: []pack.Question{
			{Type: serialize.Choice, Marker: 4, Items: []int32{6, 8}},
			{Type: serialize.Score, Marker: 11, Items: []int32{13}},
			{Type: serialize.Noul, Marker: 15, Items: []int32{17, 19}},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if got := packer.StateTokens(state); got != 4 {
		t.Errorf("the state has %d tokens, want 4", got)
	}
}

func TestOneTokenOverALimitIsRefused(t *testing.T) {
	for want, limits := range map[string]pack.Limits{`"pick" needs 9 positions`: {MaxLen: 8}, `"holds" takes the request past`: {MaxTotal: 20}} {
		packer, err := newPacker(t, letters, limits)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := packer.Pack(state, questions); !errors.Is(err, pack.ErrTooLong) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMissingMarkerIsNamed(t *testing.T) {
	if _, err := newPacker(t, strings.Replace(letters, "[L]", "L", 1), pack.Limits{}); err == nil || !strings.Contains(err.Error(), "[L]") {
		t.Errorf("got %v", err)
	}
}
