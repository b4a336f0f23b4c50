package datasets

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

var rowID = regexp.MustCompile(`^sim-(\d{1,16})-[a-z]\d+$`)

// Find gives the row that has this id. The id holds the scenario's seed, so only one part of a dataset is searched.
func (d *Dataset) Find(id string) (rows.Row, error) {
	match := rowID.FindStringSubmatch(id)
	if match == nil {
		return rows.Row{}, fmt.Errorf("%q is not a row's id, which looks like sim-134217728-d3", id)
	}
	inputs := d.inputs
	if m := d.Manifest; m != nil {
		seed, _ := strconv.ParseUint(match[1], 10, 64)
		part, ok := m.PartOf(seed)
		if !ok {
			return rows.Row{}, fmt.Errorf("%s was made with --seed %d, and row %s belongs to another seed", d.Path, m.Seed, id)
		}
		inputs = slices.DeleteFunc(slices.Clone(inputs), func(in input) bool {
			return in.path != filepath.Join(d.Path, dataPath(in.split, part, m.Formats[0]))
		})
	}
	for _, in := range inputs {
		line, err := rowfile.Find(in.path, id)
		if err != nil {
			return rows.Row{}, err
		}
		if line.JSON == nil {
			continue
		}
		row, err := rows.Parse(line.JSON)
		if err != nil {
			return rows.Row{}, line.Wrap(err)
		}
		return row, nil
	}
	return rows.Row{}, fmt.Errorf("%s has no row %s: take the id from one of its rows", d.Path, id)
}
