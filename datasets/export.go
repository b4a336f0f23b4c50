package datasets

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/genclass-dev/genclass-sim/rows"
)

const exportBufferBytes = 1 << 20

// Export writes the rows as train.jsonl, dev.jsonl and test.jsonl in dir, and returns how many each got. It replaces
// no file, and writes none unless every row could be read. Progress, if not nil, is called once per row.
func (d *Dataset) Export(ctx context.Context, dir string, progress func()) (map[rows.Split]int, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, explain(dir, err)
	}
	var drafts []*draft
	writers := map[rows.Split]*bufio.Writer{}
	for _, split := range splits {
		target := filepath.Join(dir, string(split)+".jsonl")
		if _, err := os.Lstat(target); err == nil {
			return nil, fmt.Errorf("%s exists: remove it, or choose another directory", target)
		}
		file, err := newDraft(dir, target)
		if err != nil {
			return nil, explain(dir, err)
		}
		defer file.discard()
		drafts, writers[split] = append(drafts, file), bufio.NewWriterSize(file, exportBufferBytes)
	}

	counts := map[rows.Split]int{}
	for entry, err := range d.Entries(ctx) {
		if err != nil {
			return nil, err
		}
		w := writers[entry.Row.Split]
		if w == nil {
			return nil, entry.Wrap(fmt.Errorf("unknown split %q: want train, dev or test", entry.Row.Split))
		}
		if _, err := w.Write(append(entry.JSON, '\n')); err != nil {
			return nil, explain(dir, err)
		}
		if counts[entry.Row.Split]++; progress != nil {
			progress()
		}
	}

	for i, file := range drafts {
		if err := errors.Join(writers[splits[i]].Flush(), file.seal()); err != nil {
			return nil, explain(dir, err)
		}
	}
	for _, file := range drafts {
		if err := file.publish(); err != nil {
			return nil, err
		}
	}
	return counts, nil
}
