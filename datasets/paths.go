package datasets

import (
	"fmt"
	"path"
	"path/filepath"

	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

// The names in a dataset's directory.
const (
	manifestName = "manifest.json"
	statsName    = "stats.json"
	cardName     = "README.md"
	dataName     = "data"
	// partsName holds what resuming and merging need: the plan, a receipt for each finished part, locks and drafts.
	partsName = "parts"
)

var splits = [...]rows.Split{rows.Train, rows.Dev, rows.Test}

// store is a dataset's directory.
type store string

func (s store) path(names ...string) string {
	return filepath.Join(string(s), filepath.Join(names...))
}

func (s store) scratch() string  { return s.path(partsName) }
func (s store) planPath() string { return s.path(partsName, "plan.json") }

func (s store) partPath(number int, extension string) string {
	return s.path(partsName, fmt.Sprintf("%05d.%s", number, extension))
}

func dataPath(split rows.Split, part int, format rowfile.Format) string {
	return path.Join(dataName, fmt.Sprintf("%s-%05d.%s", split, part, format))
}
