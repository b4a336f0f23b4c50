package modeldir

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

// CheckVacant returns an error if path is anything but absent or an empty directory. Call it before long work whose
// result goes there.
func CheckVacant(path string) error {
	entries, err := os.ReadDir(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return nil
	}
	return fmt.Errorf("%s already exists: choose a new directory for the model, or remove this one", path)
}

// Create writes a new model directory. weights holds the content of each variant's file by its name; the card's sizes
// and hashes are worked out here.
func Create(path string, card Card, meta Meta, calibration Calibration, weights map[string][]byte) error {
	if err := card.complete(); err != nil {
		return err
	}
	card.Variants = append(Variants(nil), card.Variants...)
	for i, v := range card.Variants {
		card.Variants[i].File = describe(v.File.Name, weights[v.File.Name])
	}
	out := contents{}
	maps.Copy(out, weights)
	var metaErr, calibrationErr error
	card.Files.Meta, metaErr = out.add(card.Files.Meta.Name, meta)
	card.Files.Calibration, calibrationErr = out.add(card.Files.Calibration.Name, calibration)
	_, cardErr := out.add(cardName, card)
	if err := errors.Join(metaErr, calibrationErr, cardErr); err != nil {
		return err
	}
	return out.write(path)
}

// SaveAs copies the model to a new directory with d's calibration and gate. Keys that this package does not know
// stay as they were.
func (d *Dir) SaveAs(path string) error {
	out := contents{}
	for _, f := range d.Card.weights() {
		data, err := d.Read(f)
		if err != nil {
			return err
		}
		out[f.Name] = data
	}

	var card, meta, calibration, files object
	if err := errors.Join(
		d.decode(File{Name: cardName}, &card),
		d.decode(d.Card.Files.Meta, &meta),
		d.decode(d.Card.Files.Calibration, &calibration),
	); err != nil {
		return err
	}
	if listed, ok := card["files"]; ok {
		if err := json.Unmarshal(listed, &files); err != nil {
			return err
		}
	}
	// Temperatures that the new calibration lacks must go: they would take precedence over the fitted ones.
	for _, key := range []string{"noul", "choice", "score", "by_header", "by_bucket", "tau_k", "bucket_clamp", "noul_platt", "_fit"} {
		delete(calibration, key)
	}
	delete(meta, "gate")
	delete(meta, "gate_fit")
	if err := errors.Join(calibration.merge(d.Calibration), meta.merge(Meta{Gate: d.Meta.Gate, GateFit: d.Meta.GateFit})); err != nil {
		return err
	}

	metaFile, metaErr := out.add(d.Card.Files.Meta.Name, meta)
	calibrationFile, calibrationErr := out.add(d.Card.Files.Calibration.Name, calibration)
	filesErr := files.merge(Files{Meta: metaFile, Calibration: calibrationFile})
	mergeErr := card.merge(map[string]any{"format": d.Card.Format, "files": files})
	_, cardErr := out.add(cardName, card)
	if err := errors.Join(metaErr, calibrationErr, filesErr, mergeErr, cardErr); err != nil {
		return err
	}
	return out.write(path)
}

// object is a JSON object whose values are kept as they were read.
type object map[string]json.RawMessage

// merge sets the keys that v has in JSON.
func (o *object) merge(v any) error {
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, o)
}

// contents are the files of a directory, by name.
type contents map[string][]byte

func (c contents) add(name string, v any) (File, error) {
	data, err := json.MarshalIndent(v, "", "  ")
	c[name] = append(data, '\n')
	return describe(name, c[name]), err
}

// write puts the card last, so that an interrupted write never leaves a directory that opens.
func (c contents) write(path string) error {
	if err := CheckVacant(path); err != nil {
		return err
	}
	for name, data := range c {
		if name == cardName {
			continue
		}
		file := filepath.Join(path, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(file, data, 0o666); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(path, cardName), c[cardName], 0o666)
}
