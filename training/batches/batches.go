// Package batches gives rows to training code as Arrow record batches. It is the only package that imports Arrow.
package batches

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"

	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

const (
	defaultSize   = 256
	defaultBuffer = 4096
)

// Options say how Shuffled makes its batches.
type Options struct {
	// Size is the number of rows in every batch but the last. The default is 256.
	Size int
	// Buffer is how many rows are held to draw from. The rows of a scenario resemble each other, so it should span
	// many scenarios. The default is 4096; 1 keeps the order.
	Buffer int
	// Seed fixes the shuffle.
	Seed uint64
}

// Shuffled yields every row of source once, in shuffled batches with the columns of a Parquet dataset. The batches
// are in Go memory: they may be kept, and need no Release. After an error, nothing more is yielded.
func Shuffled(source iter.Seq2[rows.Row, error], o Options) iter.Seq2[arrow.Record, error] {
	if o.Size < 0 || o.Buffer < 0 {
		return func(yield func(arrow.Record, error) bool) {
			yield(nil, fmt.Errorf("batch size %d and buffer %d: neither may be negative", o.Size, o.Buffer))
		}
	}
	return records(shuffle(source, cmp.Or(o.Buffer, defaultBuffer), o.Seed), cmp.Or(o.Size, defaultSize))
}

// WriteRows writes rows to w as an Arrow IPC stream, in their order.
func WriteRows(w io.Writer, source iter.Seq2[rowfile.Encoded, error]) error {
	stream := ipc.NewWriter(w, ipc.WithSchema(rowSchema()))
	for record, err := range records(source, defaultSize) {
		if err != nil {
			return err
		}
		if err := stream.Write(record); err != nil {
			return err
		}
	}
	return stream.Close()
}

func shuffle(source iter.Seq2[rows.Row, error], capacity int, seed uint64) iter.Seq2[rowfile.Encoded, error] {
	return func(yield func(rowfile.Encoded, error) bool) {
		random := rand.New(rand.NewPCG(seed, 0))
		var held []rowfile.Encoded
		yieldOne := func() bool {
			i, last := random.IntN(len(held)), len(held)-1
			drawn := held[i]
			held[i], held = held[last], held[:last]
			return yield(drawn, nil)
		}
		for row, err := range source {
			if err != nil {
				yield(rowfile.Encoded{}, err)
				return
			}
			if held = append(held, rowfile.Encode(row)); len(held) == capacity && !yieldOne() {
				return
			}
		}
		for len(held) > 0 {
			if !yieldOne() {
				return
			}
		}
	}
}

func records(source iter.Seq2[rowfile.Encoded, error], size int) iter.Seq2[arrow.Record, error] {
	return func(yield func(arrow.Record, error) bool) {
		builder, filled := array.NewRecordBuilder(memory.NewGoAllocator(), rowSchema()), 0
		for row, err := range source {
			if err != nil {
				yield(nil, err)
				return
			}
			for i, column := range rowColumns {
				column.append(builder.Field(i), &row.Columns)
			}
			if filled++; filled%size == 0 && !yield(builder.NewRecord(), nil) {
				return
			}
		}
		if filled%size != 0 {
			yield(builder.NewRecord(), nil)
		}
	}
}
