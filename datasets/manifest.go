// Package datasets keeps rows on disk. It writes a dataset part by part, so that a run can be resumed, extended and
// spread over machines, and it reads datasets and row files for every command. It simulates nothing itself.
package datasets

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
)

// formatVersion is the version of a dataset's layout and of every JSON file that this package writes in it.
const formatVersion = 1

// Origin identifies the source of a dataset's scenarios.
type Origin struct {
	GeneratorVersion int `json:"generator_version"`
	// SituationVersion names the wording of states and questions.
	SituationVersion int  `json:"situation_version"`
	Unlabeled        bool `json:"unlabeled"`
	// OwnFeatures names the features that a Go program added to the built-in ones.
	OwnFeatures []string `json:"own_features,omitempty"`
	// Policy is nil unless a model steered the sessions.
	Policy *Policy `json:"policy,omitempty"`
	// Recipe stays JSON, so that datasets of other generator versions can still be read.
	Recipe json.RawMessage `json:"recipe"`
}

// Policy identifies what steered a dataset's sessions.
type Policy struct {
	// Model is the model's hash.
	Model string    `json:"model"`
	Gate  gate.Gate `json:"gate"`
}

// Plan is everything that a dataset's bytes depend on.
type Plan struct {
	draw.Layout
	Formats []rowfile.Format `json:"formats"`
	Origin
}

// Manifest describes a finished dataset.
type Manifest struct {
	versioned
	// Digest is the same in every format.
	Digest draw.Digest `json:"digest"`
	Plan
	Files []File `json:"files"`
}

// File is one split of one part in one format.
type File struct {
	// Path is relative to the dataset, with forward slashes.
	Path   string         `json:"path"`
	Split  rows.Split     `json:"split"`
	Format rowfile.Format `json:"format"`
	Rows   int            `json:"rows"`
	Bytes  int64          `json:"bytes"`
	SHA256 string         `json:"sha256"`
}

// SplitRows is the number of rows in one split.
func (m *Manifest) SplitRows(split rows.Split) int {
	total := 0
	for _, file := range m.Files {
		if file.Split == split && file.Format == m.Formats[0] {
			total += file.Rows
		}
	}
	return total
}

func readManifest(dir string) (*Manifest, error) {
	path := filepath.Join(dir, manifestName)
	var m Manifest
	if err := readVersioned(path, &m); err != nil {
		return nil, err
	}
	if len(m.Formats) == 0 || len(m.Files) == 0 {
		return nil, fmt.Errorf("%s lists no formats or no files: run `genclass-sim merge %s` to write it again", path, dir)
	}
	for _, file := range m.Files {
		if !filepath.IsLocal(file.Path) {
			return nil, fmt.Errorf("%s lists the file %q, which lies outside the dataset", path, file.Path)
		}
	}
	return &m, nil
}

// versioned is the first key of each stored JSON file.
type versioned struct {
	FormatVersion int `json:"format_version"`
}

func (v versioned) version() int { return v.FormatVersion }

// readVersioned blames the version before the content, since a file of another version may not parse.
func readVersioned(path string, into interface{ version() int }) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	err = json.Unmarshal(data, into)
	if version := into.version(); version != formatVersion && (err == nil || version != 0) {
		return fmt.Errorf("%s has format version %d, and this genclass-sim reads version %d: use the version that wrote it",
			path, version, formatVersion)
	}
	if err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	return nil
}
