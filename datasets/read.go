package datasets

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

// decodeLines is how many lines one goroutine decodes.
const decodeLines = 128

// Dataset is rows on disk, ready to be read.
type Dataset struct {
	// Path is what Open was given.
	Path string
	// Manifest is nil for a row file, and for a directory that Generate did not write.
	Manifest *Manifest

	inputs []input
}

// input is a file to read. Without a manifest, its split and its number of rows are unknown and left zero.
type input struct {
	path  string
	split rows.Split
	rows  int
}

// Entry is a row, with its JSON as stored and its place.
type Entry struct {
	Row rows.Row
	rowfile.Line
}

// Open finds the rows at path: a dataset, one row file, or a directory of row files named after their splits, such
// as train.jsonl or dev-00003.jsonl.gz. Of a dataset written in several formats, one is read.
func Open(path string) (*Dataset, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s does not exist: give a dataset directory or a row file", path)
	} else if err != nil {
		return nil, err
	}
	d := &Dataset{Path: path}
	if !info.IsDir() {
		d.inputs = []input{{path: path}}
		return d, nil
	}
	d.Manifest, err = readManifest(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		d.inputs, err = looseFiles(path)
		return d, err
	case err != nil:
		return nil, err
	}
	for _, file := range d.Manifest.Files {
		if file.Format == d.Manifest.Formats[0] {
			d.inputs = append(d.inputs, input{filepath.Join(path, file.Path), file.Split, file.Rows})
		}
	}
	return d, nil
}

var looseName = regexp.MustCompile(`^((?:train|dev|validation|test)(?:-[^.]*)?)\.(?:parquet|jsonl(?:\.zst|\.gz)?)$`)

// looseFiles lists the row files of a directory that has no manifest.
func looseFiles(dir string) ([]input, error) {
	if _, err := os.Stat(store(dir).planPath()); err == nil {
		return nil, fmt.Errorf("%s is unfinished: run `genclass-sim merge %[1]s`, which names any parts that are missing", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var inputs []input
	seen := map[string]bool{} // A file may lie there in two formats.
	for _, entry := range entries {
		if match := looseName.FindStringSubmatch(strings.ToLower(entry.Name())); match != nil && !seen[match[1]] {
			seen[match[1]] = true
			inputs = append(inputs, input{path: filepath.Join(dir, entry.Name())})
		}
	}
	if len(inputs) == 0 {
		return nil, fmt.Errorf("%s holds neither %s nor row files such as train.jsonl: give a dataset directory or a row file",
			dir, manifestName)
	}
	return inputs, nil
}

// Count is the number of rows in the given splits, or in all if none is given. It is 0 without a manifest.
func (d *Dataset) Count(splits ...rows.Split) int {
	total := 0
	for _, in := range d.inputs {
		if len(splits) == 0 || slices.Contains(splits, in.split) {
			total += in.rows
		}
	}
	return total
}

// Rows yields the rows of the given splits, or of all if none is given, in the order of their files. It decodes on
// every core. An error names the file and the line, and nothing follows it.
func (d *Dataset) Rows(ctx context.Context, splits ...rows.Split) iter.Seq2[rows.Row, error] {
	return func(yield func(rows.Row, error) bool) {
		for entry, err := range d.Entries(ctx, splits...) {
			if !yield(entry.Row, err) {
				return
			}
		}
	}
}

// Entries is like Rows, and also gives each row's JSON and place.
func (d *Dataset) Entries(ctx context.Context, splits ...rows.Split) iter.Seq2[Entry, error] {
	wanted := func(split rows.Split) bool { return len(splits) == 0 || slices.Contains(splits, split) }
	return func(yield func(Entry, error) bool) {
		var queue []*batch // Those being decoded, oldest first.
		yieldUntil := func(left int) bool {
			for ; len(queue) > left; queue = slices.Delete(queue, 0, 1) {
				entries, err := queue[0].wait(ctx)
				for _, entry := range entries {
					if wanted(entry.Row.Split) && !yield(entry, nil) {
						return false
					}
				}
				if err != nil {
					yield(Entry{}, err)
					return false
				}
			}
			return true
		}
		for _, in := range d.inputs {
			if in.split != "" && !wanted(in.split) {
				continue
			}
			for b := range in.batches() {
				go b.decode()
				if queue = append(queue, b); !yieldUntil(2 * runtime.GOMAXPROCS(0)) {
					return
				}
			}
		}
		yieldUntil(0)
	}
}

// batch is some consecutive lines of a file, and the error that came after them, if any.
type batch struct {
	entries []Entry
	err     error
	decoded chan struct{}
}

func newBatch() *batch {
	return &batch{entries: make([]Entry, 0, decodeLines), decoded: make(chan struct{})}
}

func (in input) batches() iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		b, count := newBatch(), 0
		for line, err := range rowfile.Lines(in.path) {
			if b.err = err; err != nil {
				break
			}
			count++
			if b.entries = append(b.entries, Entry{Line: line}); len(b.entries) == decodeLines {
				if !yield(b) {
					return
				}
				b = newBatch()
			}
		}
		if b.err == nil && in.rows != 0 && count != in.rows {
			b.err = fmt.Errorf("%s holds %d rows, but the manifest says %d: it was cut short or edited; "+
				"delete it and run the generate command again", in.path, count, in.rows)
		}
		yield(b)
	}
}

func (b *batch) decode() {
	defer close(b.decoded)
	for i := range b.entries {
		entry := &b.entries[i]
		row, err := rows.Parse(entry.JSON)
		if err != nil {
			if entry.JSON[0] != '{' || bytes.ContainsRune(entry.JSON, '\r') {
				err = fmt.Errorf("%w: a row file has one JSON object per line, and lines end in LF or CRLF", err)
			}
			b.entries, b.err = b.entries[:i], entry.Wrap(err)
			return
		}
		entry.Row = row
	}
}

func (b *batch) wait(ctx context.Context) ([]Entry, error) {
	<-b.decoded
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return b.entries, b.err
}
