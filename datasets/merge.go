package datasets

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/datasets/stats"
)

// IncompleteError says that a dataset cannot be merged yet.
type IncompleteError struct {
	Dir  string
	Plan Plan
	// Missing are the numbers of the parts that are not finished, in order.
	Missing []int
}

func (e *IncompleteError) Error() string {
	var runs []string
	for rest := e.Missing; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n] == rest[0]+n {
			n++
		}
		run := strconv.Itoa(rest[0])
		if n > 1 {
			run += "-" + strconv.Itoa(rest[n-1])
		}
		runs, rest = append(runs, run), rest[n:]
	}
	return fmt.Sprintf("%s lacks %d of its %d parts: %s", e.Dir, len(e.Missing), len(e.Plan.Parts(draw.Shard{})), strings.Join(runs, ", "))
}

// Merge joins the finished parts in dir into a dataset, by writing its statistics, its card and last its manifest.
// It reads no rows. If parts are missing, the error is an *IncompleteError.
func Merge(ctx context.Context, dir string) (*Manifest, error) {
	s := store(dir)
	if _, err := os.Stat(s.planPath()); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s holds no parts to merge: give the directory that generate had as --out", dir)
	}
	lock, err := s.lockPlan(ctx)
	if err != nil {
		return nil, explain(dir, err)
	}
	defer lock.Close()

	var plan storedPlan
	if err := readVersioned(s.planPath(), &plan); err != nil {
		return nil, err
	}
	if err := plan.Check(); err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", s.planPath(), err)
	}
	if err := s.checkKeepsAll(plan.Layout); err != nil {
		return nil, err
	}
	manifest, total, err := s.gather(plan.Plan)
	if err != nil {
		return nil, err
	}
	if err := s.describe(manifest, total.Summary(plan.Probes)); err != nil {
		return nil, explain(dir, err)
	}
	return manifest, nil
}

// gather adds up the receipts.
func (s store) gather(plan Plan) (*Manifest, *stats.Stats, error) {
	manifest, total := &Manifest{versioned: versioned{formatVersion}, Plan: plan}, stats.New()
	var missing []int
	for _, part := range plan.Parts(draw.Shard{}) {
		done, err := s.receipt(part.Number)
		if err != nil {
			return nil, nil, err
		}
		if done == nil || done.Rows != part.Rows {
			missing = append(missing, part.Number)
			continue
		}
		manifest.Digest.Add(done.Digest)
		manifest.Files = append(manifest.Files, done.Files...)
		total.Merge(done.Stats)
	}
	if missing != nil {
		return nil, nil, &IncompleteError{string(s), plan, missing}
	}
	return manifest, total, nil
}

func (s store) describe(manifest *Manifest, summary *stats.Summary) error {
	if err := s.sweep(manifest); err != nil {
		return err
	}
	text, err := summary.JSON()
	if err != nil {
		return err
	}
	if err := writeFile(s.scratch(), s.path(statsName), text); err != nil {
		return err
	}
	if err := s.writeCard(manifest); err != nil {
		return err
	}
	return writeJSON(s.scratch(), s.path(manifestName), manifest)
}

var dataFileName = regexp.MustCompile(`^(?:train|dev|test)-\d{5}\.(.+)$`)

// sweep removes what a killed run with more rows left of parts that it did not finish.
func (s store) sweep(manifest *Manifest) error {
	listed := map[string]bool{}
	for _, file := range manifest.Files {
		listed[file.Path] = true
	}
	for _, folder := range []string{partsName, dataName} {
		entries, err := os.ReadDir(s.path(folder))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			name, isDraft := strings.CutSuffix(entry.Name(), draftSuffix)
			match := dataFileName.FindStringSubmatch(name)
			if match == nil || !slices.Contains(manifest.Formats, rowfile.Format(match[1])) {
				continue
			}
			if isDraft || !listed[folder+"/"+name] {
				if err := remove(s.path(folder, entry.Name())); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
