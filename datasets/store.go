package datasets

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/stats"
)

const lockRetry = 50 * time.Millisecond

// storedPlan is what the directory is meant to hold, written before any row.
type storedPlan struct {
	versioned
	Plan
	// Probes are the counters that the source can reach. The statistics list those that it did not.
	Probes []string `json:"probes"`
}

// receipt marks a part as finished. It is written after the part's files.
type receipt struct {
	versioned
	Rows   int          `json:"rows"`
	Digest draw.Digest  `json:"digest"`
	Files  []File       `json:"files"`
	Stats  *stats.Stats `json:"stats"`
}

// prepare makes the directory's folders, unless it holds something that is not a dataset.
func (s store) prepare() error {
	entries, err := os.ReadDir(string(s))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// Listing comes first: another shard writes the plan before anything but the parts folder.
	if _, err := os.Stat(s.planPath()); errors.Is(err, fs.ErrNotExist) {
		if name := s.foreign(entries); name != "" {
			return fmt.Errorf("%s holds other files, such as %s, and no dataset that can be resumed: choose a new or empty directory", s, name)
		}
	}
	return os.MkdirAll(s.scratch(), 0o777)
}

// foreign names an entry that a run killed before it wrote its plan cannot have left.
func (s store) foreign(entries []os.DirEntry) string {
	for _, entry := range entries {
		switch name := entry.Name(); name {
		case "lost+found", ".DS_Store": // File systems put these in empty directories.
		case partsName:
			inner, err := os.ReadDir(s.scratch())
			isPlan := func(e os.DirEntry) bool { return strings.HasPrefix(e.Name(), "plan.") }
			if err != nil || len(inner) > 0 && !slices.ContainsFunc(inner, isPlan) {
				return name
			}
		default:
			return name
		}
	}
	return ""
}

// lockPlan waits for the right to change the plan or to merge.
func (s store) lockPlan(ctx context.Context) (*flock.Flock, error) {
	lock := newLock(s.path(partsName, "plan.lock"))
	_, err := lock.TryLockContext(ctx, lockRetry)
	return lock, err
}

// lockPart takes the right to write a part. The system gives it back if the process dies.
func (s store) lockPart(number int) (*flock.Flock, error) {
	lock := newLock(s.partPath(number, "lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = fmt.Errorf("another process is writing part %d of %s: wait for it, or give each process its own --shard", number, s)
	}
	return lock, err
}

// newLock opens for writing because NFS grants an exclusive lock to writers only.
func newLock(path string) *flock.Flock {
	return flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
}

// receipt is that of a part whose files are all in place, or nil if the part has to be made.
func (s store) receipt(number int) (*receipt, error) {
	var r receipt
	if err := readVersioned(s.partPath(number, "json"), &r); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%w; if you delete it, generate makes part %d again", err, number)
	}
	for _, file := range r.Files {
		info, err := os.Stat(s.path(file.Path))
		if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() != file.Bytes {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	return &r, nil
}

// checkKeepsAll refuses a layout that would leave out rows that are already finished.
func (s store) checkKeepsAll(layout draw.Layout) error {
	entries, err := os.ReadDir(s.scratch())
	if err != nil {
		return err
	}
	for _, entry := range slices.Backward(entries) {
		var number int
		if _, err := fmt.Sscanf(entry.Name(), "%d.", &number); err != nil || filepath.Ext(entry.Name()) != ".json" {
			continue
		}
		last, err := s.receipt(number)
		if err != nil {
			return err
		} else if last == nil {
			continue
		}
		if reach := number*layout.PartRows + last.Rows; reach > layout.Rows {
			return fmt.Errorf("%s already reaches row %d, and a dataset never shrinks to %d: pass --rows %[2]d or more, or choose a new directory",
				s, reach, layout.Rows)
		}
		break
	}
	return nil
}
