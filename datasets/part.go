package datasets

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

// blockRows is the size of a Parquet row group and of a zstd frame. It is fixed, because it shows in the bytes.
const blockRows = 1024

// preparedRow is a row after all that a worker can do for it alone.
type preparedRow struct {
	row     rows.Row
	encoded rowfile.Encoded
	digest  draw.Digest
}

func prepareRow(row rows.Row) *preparedRow {
	encoded := rowfile.Encode(row)
	return &preparedRow{row, encoded, draw.DigestOf(encoded.JSON)}
}

// partWriter writes the files of one part. Its methods return at once and leave the work to the background.
type partWriter struct {
	store      store
	part       draw.Part
	formats    []rowfile.Format
	background *errgroup.Group
	splits     [len(splits)]splitWriter
	// counters go with the next block, of whichever split. There always is one, since a part ends with a row.
	counters []map[string]int64
	tallies  tallies
}

// splitWriter writes one split of a part, in every format.
type splitWriter struct {
	drafts  []*draft
	writers []rowfile.Writer
	block   []*preparedRow
	// turn gives the outcome of the latest block once it is written. The fields below belong to whoever took it.
	turn   chan error
	rows   int
	digest draw.Digest
}

func newPartWriter(s store, part draw.Part, formats []rowfile.Format, background *errgroup.Group) *partWriter {
	w := &partWriter{store: s, part: part, formats: formats, background: background}
	for i := range w.splits {
		w.splits[i] = splitWriter{turn: make(chan error, 1)}
		w.splits[i].turn <- nil
	}
	return w
}

func (w *partWriter) add(scenario draw.Scenario[*preparedRow]) error {
	w.counters = append(w.counters, scenario.Counters)
	for _, prepared := range scenario.Rows {
		i := slices.Index(splits[:], prepared.row.Split)
		if i < 0 {
			return fmt.Errorf("row %s has the unknown split %q", prepared.row.ID, prepared.row.Split)
		}
		split := &w.splits[i]
		if split.drafts == nil {
			if err := w.create(split, splits[i]); err != nil {
				return err
			}
		}
		if split.block = append(split.block, prepared); len(split.block) == blockRows {
			w.flush(split)
		}
	}
	return nil
}

// create waits for a split's first row, because some readers refuse an empty file.
func (w *partWriter) create(split *splitWriter, name rows.Split) error {
	for _, format := range w.formats {
		file, err := newDraft(w.store.scratch(), w.store.path(dataPath(name, w.part.Number, format)))
		if err != nil {
			return err
		}
		split.drafts = append(split.drafts, file)
		writer, err := rowfile.NewWriter(file, format)
		if err != nil {
			return err
		}
		split.writers = append(split.writers, writer)
	}
	return nil
}

func (w *partWriter) flush(split *splitWriter) {
	block, counters, previous, next := split.block, w.counters, split.turn, make(chan error, 1)
	split.block, w.counters, split.turn = nil, nil, next
	w.background.Go(func() error {
		w.tallies.count(block, counters)
		err := split.write(block, previous)
		next <- err
		return err
	})
}

// write compresses a block, then appends it once the previous block is written.
func (s *splitWriter) write(block []*preparedRow, previous <-chan error) error {
	appends, digest, err := s.compress(block)
	if err := cmp.Or(<-previous, err); err != nil {
		return err
	}
	for _, appendBlock := range appends {
		if err := appendBlock(); err != nil {
			return err
		}
	}
	s.rows += len(block)
	s.digest.Add(digest)
	return nil
}

// compress does all that need not wait for the block's turn. It returns a function for each file, to append the block.
func (s *splitWriter) compress(block []*preparedRow) (appends []func() error, digest draw.Digest, err error) {
	encoded := make([]rowfile.Encoded, len(block))
	for i, prepared := range block {
		encoded[i] = prepared.encoded
		digest.Add(prepared.digest)
	}
	appends = make([]func() error, len(s.writers))
	for i, writer := range s.writers {
		if appends[i], err = writer.Compress(encoded); err != nil {
			break
		}
	}
	return appends, digest, err
}

// finish publishes the part once its last blocks are written.
func (w *partWriter) finish() {
	for i := range w.splits {
		if len(w.splits[i].block) > 0 {
			w.flush(&w.splits[i])
		}
	}
	w.background.Go(func() error {
		defer w.discard()
		done, err := w.seal()
		if err != nil {
			return err
		}
		return w.publish(done)
	})
}

// seal puts the drafts on disk and describes them.
func (w *partWriter) seal() (*receipt, error) {
	var failed error
	for i := range w.splits {
		if err := <-w.splits[i].turn; err != nil {
			failed = err
		}
	}
	if failed != nil {
		return nil, failed
	}
	done := &receipt{versioned: versioned{formatVersion}, Rows: w.part.Rows, Stats: w.tallies.total()}
	for i := range w.splits {
		split := &w.splits[i]
		done.Digest.Add(split.digest)
		for j, file := range split.drafts {
			if err := split.writers[j].Close(); err != nil {
				return nil, err
			}
			if err := file.seal(); err != nil {
				return nil, err
			}
			done.Files = append(done.Files, File{
				Path: dataPath(splits[i], w.part.Number, w.formats[j]), Split: splits[i], Format: w.formats[j],
				Rows: split.rows, Bytes: file.size, SHA256: hex.EncodeToString(file.hash.Sum(nil)),
			})
		}
	}
	return done, nil
}

// publish first withdraws whatever vouches for a shorter version of the part, then moves the files into place, and
// writes the receipt last.
func (w *partWriter) publish(done *receipt) error {
	receiptPath := w.store.partPath(w.part.Number, "json")
	for _, stale := range []string{w.store.path(manifestName), w.store.path(statsName), receiptPath} {
		if err := remove(stale); err != nil {
			return err
		}
	}
	for i := range w.splits {
		for _, file := range w.splits[i].drafts {
			if err := file.publish(); err != nil {
				return err
			}
		}
	}
	text, err := json.Marshal(done) // Not indented, which would double what Merge has to read.
	if err != nil {
		return err
	}
	return writeFile(w.store.scratch(), receiptPath, text)
}

// discard removes the drafts that were not published.
func (w *partWriter) discard() {
	for i := range w.splits {
		for _, file := range w.splits[i].drafts {
			file.discard()
		}
	}
}
