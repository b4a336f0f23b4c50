// Package modeldir reads and writes a model directory in upstream GenClass's format (model.json, meta.json and
// calibration.json), and turns a model's logits into calibrated answers. It runs no model itself.
package modeldir

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/genclass-dev/genclass-sim/runtime/gate"
)

// Dir is a model directory. Change its Meta.Gate, Meta.GateFit or Calibration and call SaveAs to make a fitted copy.
type Dir struct {
	Path        string
	Card        Card
	Meta        Meta
	Calibration Calibration
}

// Meta is meta.json.
type Meta struct {
	// MaxLen limits positions and MaxTotal tokens. Open fills in the defaults, 1,536 and 8,192.
	MaxLen   int `json:"max_len,omitempty"`
	MaxTotal int `json:"max_total,omitempty"`
	// Markers, ClsID and SepID repeat ids from the tokenizer, and may be absent.
	Markers map[string]int64 `json:"markers,omitempty"`
	ClsID   *int64           `json:"cls_id,omitempty"`
	SepID   *int64           `json:"sep_id,omitempty"`
	Inputs  []string         `json:"inputs,omitempty"`
	Outputs []string         `json:"outputs,omitempty"`

	Gate gate.Gate `json:"gate,omitzero"`
	// GateFit holds free-form notes on how Gate was fitted.
	GateFit json.RawMessage `json:"gate_fit,omitempty"`

	// SituationVersion is the wording of the situations that the model was trained on, or 0 if unknown.
	SituationVersion int `json:"situation_version,omitempty"`
	// LabelRule is "soft" or "gain": the action labels that the model was trained on, or "" if unknown.
	LabelRule string `json:"label_rule,omitempty"`
	// Training holds free-form notes on how the model was trained.
	Training json.RawMessage `json:"training,omitempty"`
}

// Open reads the card, the meta and the calibration of the model in path, and checks the last two against the card.
// The weights and the tokenizer are checked when they are read.
func Open(path string) (*Dir, error) {
	d := &Dir{Path: path, Meta: Meta{MaxLen: 1536, MaxTotal: 8192}}
	if err := d.decode(File{Name: cardName}, &d.Card); err != nil {
		return nil, err
	}
	if err := d.Card.complete(); err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Join(path, cardName), err)
	}
	if err := d.decode(d.Card.Files.Meta, &d.Meta); err != nil {
		return nil, err
	}
	if err := d.decode(d.Card.Files.Calibration, &d.Calibration); err != nil {
		return nil, err
	}
	if err := d.Calibration.validate(); err != nil {
		return nil, fmt.Errorf("%s: %w", d.PathOf(d.Card.Files.Calibration), err)
	}
	return d, nil
}

// PathOf is where one of the directory's files lies.
func (d *Dir) PathOf(f File) string { return filepath.Join(d.Path, filepath.FromSlash(f.Name)) }

// Read returns one of the directory's files, after checking its size and hash against the card.
func (d *Dir) Read(f File) ([]byte, error) {
	data, err := os.ReadFile(d.PathOf(f))
	if err != nil {
		return nil, fmt.Errorf("%s is not a complete model directory: %w", d.Path, err)
	}
	if err := f.check(data); err != nil {
		return nil, fmt.Errorf("%s %w: copy the model again, or update %s if you changed the file", d.PathOf(f), err, cardName)
	}
	return data, nil
}

func (d *Dir) decode(f File, into any) error {
	data, err := d.Read(f)
	if err != nil {
		return err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return fmt.Errorf("%s is damaged: %w", d.PathOf(f), err)
	}
	return nil
}
