package rowfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-faster/jx"
	"github.com/parquet-go/parquet-go"
)

// Find gives the row of a file that has this id, or a Line without JSON if there is none. It decodes no other row.
func Find(path, id string) (Line, error) {
	if strings.EqualFold(filepath.Ext(path), ".parquet") {
		line, err := guarded(func() (Line, error) { return findInParquet(path, id) })
		if err != nil {
			return Line{}, fmt.Errorf("%s: %w", path, err)
		}
		return line, nil
	}
	for line, err := range Lines(path) {
		if err != nil || bytes.Contains(line.JSON, []byte(id)) && idOf(line.JSON) == id {
			return line, err
		}
	}
	return Line{}, nil
}

// idOf is empty for a line that is no row.
func idOf(json []byte) (id string) {
	_ = jx.DecodeBytes(json).Obj(func(d *jx.Decoder, key string) (err error) {
		if key != "id" {
			return d.Skip()
		}
		id, err = d.Str()
		return err
	})
	return id
}

func findInParquet(path, id string) (Line, error) {
	file, err := os.Open(path)
	if err != nil {
		return Line{}, err
	}
	defer file.Close()
	reader, err := openParquet(file)
	if err != nil {
		return Line{}, err
	}
	defer reader.Close()
	type idColumn struct {
		ID string `parquet:"id"`
	}
	ids := parquet.NewGenericReader[idColumn](file)
	defer ids.Close()
	batch := make([]idColumn, 1024)
	for first := 0; ; {
		n, err := ids.Read(batch)
		for i, row := range batch[:n] {
			if row.ID == id {
				json, err := parquetRow(reader, first+i)
				return Line{JSON: json, File: path, Number: first + i + 1}, err
			}
		}
		if first += n; errors.Is(err, io.EOF) {
			return Line{}, nil
		} else if err != nil {
			return Line{}, damaged(err)
		}
	}
}

func parquetRow(reader *parquet.GenericReader[wireColumns], index int) ([]byte, error) {
	if err := reader.SeekToRow(int64(index)); err != nil {
		return nil, damaged(err)
	}
	record := make([]wireColumns, 1)
	if n, err := reader.Read(record); n == 0 {
		return nil, damaged(err)
	}
	return record[0].json(), nil
}
