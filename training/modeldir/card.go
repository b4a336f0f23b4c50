package modeldir

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-faster/jx"
)

const cardName = "model.json"

// The formats of a model directory.
const (
	// ONNXFormat is upstream's, and is assumed for a card that names none.
	ONNXFormat = "genclass-runtime-model/1"
	// BaselineFormat is the built-in model's. It has no tokenizer.
	BaselineFormat = "genclass-sim-baseline/1"
	// FitFormat has only a calibration and a gate, for a model that is not a directory.
	FitFormat = "genclass-sim-fit/1"
)

// Card is model.json.
type Card struct {
	Format   string   `json:"format"`
	Name     string   `json:"name,omitempty"`
	Version  string   `json:"version,omitempty"`
	Variants Variants `json:"variants,omitempty"`
	Files    Files    `json:"files"`
}

// Files are the files that every variant shares.
type Files struct {
	Tokenizer   File `json:"tokenizer,omitzero"`
	Calibration File `json:"calibration"`
	Meta        File `json:"meta"`
}

// File is a file of the directory. Bytes and SHA256 may be absent.
type File struct {
	Name   string `json:"file"`
	Bytes  int64  `json:"bytes,omitempty"`
	SHA256 string `json:"sha256,omitempty"`
}

// Variant is one form of the weights, such as "q8" or "fp16".
type Variant struct {
	Name string
	File File
}

// Variants are in the card's order.
type Variants []Variant

// Variant is the variant with this name. For "" it is the best one for a processor: q8, then fp16, then the first.
func (c Card) Variant(name string) (Variant, error) {
	var names []string
	for _, v := range c.Variants {
		names = append(names, v.Name)
	}
	wanted := []string{strings.ToLower(name), name}
	if name == "" {
		wanted = append([]string{"q8", "fp16"}, names...)
	}
	for _, name := range wanted {
		if i := slices.Index(names, name); i >= 0 {
			return c.Variants[i], nil
		}
	}
	return Variant{}, fmt.Errorf("the model has no variant %q: it has %q", name, names)
}

// complete fills in the defaults and refuses a card that cannot be used.
func (c *Card) complete() error {
	c.Format = cmp.Or(c.Format, ONNXFormat)
	switch c.Format {
	case ONNXFormat:
		c.Files.Tokenizer.Name = cmp.Or(c.Files.Tokenizer.Name, "tokenizer.json")
	case BaselineFormat, FitFormat:
	default:
		return fmt.Errorf("unknown format %q: this version reads %s and %s; upgrade genclass-sim or make the model again", c.Format, ONNXFormat, BaselineFormat)
	}
	if len(c.Variants) == 0 && c.Format != FitFormat {
		return errors.New(`"variants" names no weights: export the model again`)
	}
	c.Files.Calibration.Name = cmp.Or(c.Files.Calibration.Name, "calibration.json")
	c.Files.Meta.Name = cmp.Or(c.Files.Meta.Name, "meta.json")
	for _, f := range append(c.weights(), c.Files.Calibration, c.Files.Meta) {
		parts := strings.Split(f.Name, "/")
		if strings.ContainsAny(f.Name, `:\`) || slices.Contains(parts, "") || slices.Contains(parts, "..") {
			return fmt.Errorf("the file name %q is empty or leaves the directory: use a plain relative name", f.Name)
		}
	}
	return nil
}

// weights are the files that fitting leaves as they are.
func (c Card) weights() []File {
	var files []File
	for _, v := range c.Variants {
		files = append(files, v.File)
	}
	if c.Files.Tokenizer.Name != "" {
		files = append(files, c.Files.Tokenizer)
	}
	return files
}

func describe(name string, data []byte) File {
	return File{Name: name, Bytes: int64(len(data)), SHA256: fmt.Sprintf("%x", sha256.Sum256(data))}
}

func (f File) check(data []byte) error {
	got := describe(f.Name, data)
	if f.Bytes != 0 && f.Bytes != got.Bytes {
		return fmt.Errorf("has %d bytes, not the %d that its card states", got.Bytes, f.Bytes)
	}
	if want := strings.TrimPrefix(strings.ToLower(f.SHA256), "sha256:"); want != "" && want != got.SHA256 {
		return fmt.Errorf("has the sha256 %s, not the %s that its card states", got.SHA256, want)
	}
	return nil
}

// UnmarshalJSON also accepts a bare name.
func (f *File) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &f.Name)
	}
	type fields File
	return json.Unmarshal(data, (*fields)(f))
}

// UnmarshalJSON keeps the order of the object's keys.
func (vs *Variants) UnmarshalJSON(data []byte) error {
	return jx.DecodeBytes(data).Obj(func(d *jx.Decoder, name string) error {
		raw, err := d.Raw()
		if err != nil {
			return err
		}
		*vs = append(*vs, Variant{Name: name})
		return json.Unmarshal(raw, &(*vs)[len(*vs)-1].File)
	})
}

// MarshalJSON writes the variants as an object, in order.
func (vs Variants) MarshalJSON() ([]byte, error) {
	var e jx.Encoder
	e.ObjStart()
	for _, v := range vs {
		file, err := json.Marshal(v.File)
		if err != nil {
			return nil, err
		}
		e.FieldStart(v.Name)
		e.Raw(file)
	}
	e.ObjEnd()
	return e.Bytes(), nil
}
