package batches_test

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"testing"

	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
	"github.com/genclass-dev/genclass-sim/serialize/tokenizer"
	"github.com/genclass-dev/genclass-sim/training/batches"
)

// oneLetterRows yields n copies of a row whose only known letter is "a", and then the error if there is one.
func oneLetterRows(n int, err error) iter.Seq2[rows.Row, error] {
	row := rows.Row{
		ID: "r", Split: rows.Dev, State: serialize.State{{Key: "k", Text: "a"}},
		Questions: []serialize.Question{
			{ID: "unlabelled", Type: serialize.Noul, Instructions: "?"},
			{ID: "pick", Type: serialize.Choice, Instructions: "!", Options: []serialize.Option{{Label: "x"}, {Label: "y", Description: "a"}}},
		},
		Labels: []serialize.Label{{ID: "pick", Dist: serialize.Answer{0.2, 0.6}}},
	}
	return func(yield func(rows.Row, error) bool) {
		for range n {
			if !yield(row, nil) {
				return
			}
		}
		if err != nil {
			yield(rows.Row{}, err)
		}
	}
}

func oneLetterPacker(t *testing.T, limits pack.Limits) *pack.Packer {
	t.Helper()
	tok, err := tokenizer.Parse([]byte(`{"pre_tokenizer": {"type": "ByteLevel"}, "model": {"type": "BPE",
		"vocab": {"a": 9, "[CLS]": 1, "[SEP]": 2, "[Q]": 3, "[O]": 4, "[L]": 5, "[T]": 6, "[F]": 7}}}`))
	if err != nil {
		t.Fatal(err)
	}
	packer, err := pack.New(tok, limits)
	if err != nil {
		t.Fatal(err)
	}
	return packer
}

func TestModelInputStreams(t *testing.T) {
	const (
		text   = `{"id":"r","split":"dev","text":["k: a","?","yes","no","!","x","y: a"]}`
		packed = `{"i_group":[-1,-1,-1,-1,0,1,-1,0,1,1],"id":"r","input_ids":[1,9,2,3,6,7,3,4,4,9],"position_ids":[0,1,2,3,4,4,3,4,4,5],` +
			`"q_group":[-1,-1,-1,0,0,0,1,1,1,1],"questions":[{"id":"unlabelled","items":[4,5],"marker":3,"target":null,"type":"noul"},` +
			`{"id":"pick","items":[7,8],"marker":6,"target":[0.25,0.75],"type":"choice"}],"split":"dev"}`
	)
	packer := oneLetterPacker(t, pack.Limits{})
	for _, n := range []int{0, 256, 257} {
		streams := map[string]*bytes.Buffer{text: {}, packed: {}}
		if err := errors.Join(
			batches.WriteText(streams[text], oneLetterRows(n, nil)),
			batches.WritePacked(streams[packed], oneLetterRows(n, nil), packer),
		); err != nil {
			t.Fatal(err)
		}
		for want, stream := range streams {
			reader, err := ipc.NewReader(stream)
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			for reader.Next() {
				if err := array.RecordToJSON(reader.Record(), &got); err != nil {
					t.Fatal(err)
				}
			}
			if got.String() != strings.Repeat(want+"\n", n) || reader.Err() != nil {
				t.Errorf("%d rows: got %.400s (%v), want %s", n, &got, reader.Err(), want)
			}
		}
	}
}

func TestPackingStopsAtTheFirstError(t *testing.T) {
	err := batches.WritePacked(io.Discard, oneLetterRows(1, nil), oneLetterPacker(t, pack.Limits{MaxLen: 5}))
	if !errors.Is(err, pack.ErrTooLong) || !strings.HasPrefix(err.Error(), "row r: ") {
		t.Errorf("a long row: got %v", err)
	}
	if err := batches.WriteText(io.Discard, oneLetterRows(1, io.ErrUnexpectedEOF)); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a failed source: got %v", err)
	}
}
