package rowfile

import (
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
)

// windowBytes is how far back compression looks for repeats. It is also the size of a Parquet page.
const windowBytes = 1 << 20

// Writer writes a row file in blocks. A block is a Parquet row group or a zstd frame, so blocks can be compressed
// side by side and only their bytes need to be written in turn.
type Writer interface {
	// Compress prepares a block and returns the function that appends it to the file. Compress is safe for
	// concurrent use; the functions it returns are not.
	Compress(block []Encoded) (appendBlock func() error, err error)
	// Close ends the file, and leaves the underlying writer open.
	Close() error
}

// NewWriter starts a file of the given format on w.
func NewWriter(w io.Writer, format Format) (Writer, error) {
	switch format {
	case Parquet:
		return parquetWriter{parquet.NewGenericWriter[Columns](w,
			parquet.Compression(&parquet.Zstd),
			parquet.PageBufferSize(windowBytes),
			parquet.DataPageStatistics(false),
			parquet.CreatedBy("genclass-sim", "1", "parquet-go"), // The default varies with how the program was built.
		)}, nil
	case JSONL, JSONLZstd:
		return linesWriter{w, format == JSONLZstd}, nil
	}
	return nil, fmt.Errorf("unknown format %q", format)
}

type parquetWriter struct {
	*parquet.GenericWriter[Columns]
}

func (w parquetWriter) Compress(block []Encoded) (func() error, error) {
	records := make([]parquet.Row, len(block))
	for i := range block {
		records[i] = w.Schema().Deconstruct(nil, &block[i].Columns)
	}
	group := w.BeginRowGroup()
	if _, err := group.WriteRows(records); err != nil {
		return nil, err
	}
	return func() error {
		_, err := group.Commit()
		return err
	}, group.Flush()
}

type linesWriter struct {
	out        io.Writer
	compressed bool
}

func (w linesWriter) Compress(block []Encoded) (func() error, error) {
	size := 0
	for i := range block {
		size += len(block[i].JSON) + 1
	}
	data := make([]byte, 0, size)
	for i := range block {
		data = append(append(data, block[i].JSON...), '\n')
	}
	if w.compressed {
		encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(windowBytes))
		if err != nil {
			return nil, err
		}
		data = encoder.EncodeAll(data, make([]byte, 0, size/4))
	}
	return func() error {
		_, err := w.out.Write(data)
		return err
	}, nil
}

func (linesWriter) Close() error { return nil }
