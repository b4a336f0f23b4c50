package rowfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-faster/jx"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxLineBytes is some 250 times the size of a usual row.
	maxLineBytes    = 1 << 20
	readBufferBytes = 256 << 10
)

// Line is one row of a file, as JSON that has not been checked yet.
type Line struct {
	JSON []byte
	File string
	// Number counts from 1: lines in a text file, rows in a Parquet file.
	Number int
}

// Wrap puts the line's place before err.
func (l Line) Wrap(err error) error { return fmt.Errorf("%s:%d: %w", l.File, l.Number, err) }

// Lines yields the rows of a file. The name gives the format: .parquet, .zst, .gz, and otherwise plain JSON Lines.
// After an error, Lines yields nothing more.
func Lines(path string) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(Line{}, err)
			return
		}
		defer file.Close()
		read := readText
		if extension(file) == ".parquet" {
			read = readParquet
		}
		next := Line{File: path, Number: 1}
		err = read(file, func(json []byte) bool {
			line := next
			line.JSON = json
			next.Number++
			return len(json) == 0 || yield(line, nil)
		})
		if err != nil {
			yield(Line{}, next.Wrap(err))
		}
	}
}

func extension(file *os.File) string { return strings.ToLower(filepath.Ext(file.Name())) }

// readText calls emit with every line, blank ones too, until it returns false.
func readText(file *os.File, emit func([]byte) bool) error {
	var text io.Reader = bufio.NewReaderSize(file, readBufferBytes)
	switch extension(file) {
	case ".zst":
		decoder, err := zstd.NewReader(text)
		if err != nil {
			return err
		}
		defer decoder.Close()
		text = decoder
	case ".gz":
		decoder, err := gzip.NewReader(text)
		if err != nil {
			return damaged(err)
		}
		text = decoder
	}
	lines := bufio.NewReaderSize(transform.NewReader(text, unicode.BOMOverride(transform.Nop)), maxLineBytes)
	for {
		line, err := lines.ReadSlice('\n')
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			return fmt.Errorf("the line is longer than %d bytes: a row file has one JSON object per line", maxLineBytes)
		case err != nil && err != io.EOF:
			return damaged(err)
		case !emit(bytes.Clone(bytes.TrimSpace(line))) || err == io.EOF:
			return nil
		}
	}
}

// wireColumns are the columns that make up a row. The others repeat parts of them.
type wireColumns struct {
	ID        string `parquet:"id"`
	Split     string `parquet:"split"`
	Family    string `parquet:"family"`
	State     string `parquet:"state"`
	Questions string `parquet:"questions"`
	Labels    string `parquet:"labels"`
	Meta      string `parquet:"meta"`
}

func (c *wireColumns) json() []byte {
	w := jx.Writer{Buf: make([]byte, 0, len(c.State)+len(c.Questions)+len(c.Labels)+len(c.Meta)+256)}
	w.RawStr(`{"id":`)
	w.Str(c.ID)
	w.RawStr(`,"split":`)
	w.Str(c.Split)
	w.RawStr(`,"family":`)
	w.Str(c.Family)
	for _, text := range []string{`,"state":`, c.State, `,"questions":`, c.Questions, `,"labels":`, c.Labels, `,"meta":`, c.Meta, `}`} {
		w.RawStr(text)
	}
	return w.Buf
}

func readParquet(file *os.File, emit func([]byte) bool) error {
	reader, err := guarded(func() (*parquet.GenericReader[wireColumns], error) { return openParquet(file) })
	if err != nil {
		return err
	}
	defer reader.Close()
	records := make([]wireColumns, 64)
	for left := reader.NumRows(); left > 0; {
		n, err := guarded(func() (int, error) { return reader.Read(records) })
		for i := range n {
			if !emit(records[i].json()) {
				return nil
			}
		}
		if left -= int64(n); err != nil && left != 0 {
			return damaged(err)
		}
	}
	return nil
}

func openParquet(file *os.File) (*parquet.GenericReader[wireColumns], error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	table, err := parquet.OpenFile(file, info.Size(), parquet.SkipPageIndex(true), parquet.ReadBufferSize(readBufferBytes))
	if err != nil {
		return nil, damaged(err)
	}
	for _, field := range parquet.SchemaOf(wireColumns{}).Fields() {
		column, ok := table.Schema().Lookup(field.Name())
		if !ok || column.Node.Type().Kind() != parquet.ByteArray || column.MaxRepetitionLevel > 0 {
			return nil, fmt.Errorf("there is no text column %q: a row file holds id, split and family, "+
				"and state, questions, labels and meta as JSON text", field.Name())
		}
	}
	return parquet.NewGenericReader[wireColumns](table), nil
}

// guarded calls into the Parquet library, which panics on some damaged headers.
func guarded[T any](call func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("invalid Parquet structure: %v", cause)
		}
	}()
	return call()
}

func damaged(err error) error {
	return fmt.Errorf("the file is cut short, damaged, or not of the format that its name says: %w", err)
}
