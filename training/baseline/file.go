package baseline

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

const weightsName = "weights.bin"

// header starts the weights file. The features' hashes follow it, then each network's embeddings and hidden layer,
// all little-endian.
type header struct{ FeatureVersion, Width, Networks, Features uint32 }

// Save writes the model to a new directory, uncalibrated.
func (m *Model) Save(path string, meta modeldir.Meta) error {
	var weights bytes.Buffer
	err := errors.Join(
		binary.Write(&weights, binary.LittleEndian, header{featureVersion, width, uint32(len(m.networks)), uint32(len(m.vocabulary.features))}),
		binary.Write(&weights, binary.LittleEndian, m.vocabulary.features),
	)
	for _, n := range m.networks {
		err = errors.Join(err, binary.Write(&weights, binary.LittleEndian, n.embeddings), binary.Write(&weights, binary.LittleEndian, n.hidden))
	}
	if err != nil {
		return err
	}
	card := modeldir.Card{
		Format: modeldir.BaselineFormat, Name: "baseline",
		Variants: modeldir.Variants{{Name: "fp32", File: modeldir.File{Name: weightsName}}},
	}
	return modeldir.Create(path, card, meta, modeldir.Calibration{}, map[string][]byte{weightsName: weights.Bytes()})
}

// Open loads the weights of a directory that Save wrote.
func Open(dir *modeldir.Dir) (*Model, error) {
	file := dir.Card.Variants[0].File
	weights, err := dir.Read(file)
	if err != nil {
		return nil, err
	}
	m, err := decode(weights)
	if err != nil {
		return nil, fmt.Errorf("%s %w: train the model again", dir.PathOf(file), err)
	}
	return m, nil
}

func decode(weights []byte) (*Model, error) {
	in := bytes.NewReader(weights)
	var h header
	if err := binary.Read(in, binary.LittleEndian, &h); err != nil {
		return nil, errors.New("is cut short")
	}
	if h.FeatureVersion != featureVersion || h.Width != width || h.Networks != members {
		return nil, fmt.Errorf("is from another version of the baseline (%d, not %d)", h.FeatureVersion, featureVersion)
	}
	if size := 4 * (int64(h.Features) + members*(int64(h.Features)+width)*width); h.Features > maxFeatures || int64(in.Len()) != size {
		return nil, errors.New("is cut short or damaged")
	}
	features := make([]uint32, h.Features)
	err := binary.Read(in, binary.LittleEndian, features)
	m := &Model{vocabulary: newVocabulary(features)}
	for range members {
		n := newNetwork(len(features))
		err = errors.Join(err, binary.Read(in, binary.LittleEndian, n.embeddings), binary.Read(in, binary.LittleEndian, n.hidden))
		m.networks = append(m.networks, n)
	}
	return m, err
}
