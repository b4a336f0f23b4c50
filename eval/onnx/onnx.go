// Package onnx runs an exported GenClass model on ONNX Runtime. It is the only package that needs cgo; without it,
// Open says how to rebuild. It reads the model's directory and keeps a cache of logits in the user's cache directory.
package onnx

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
	"github.com/genclass-dev/genclass-sim/serialize/tokenizer"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// Options are how a model is run. The zero value is right for most uses.
type Options struct {
	// Library is the path of the ONNX Runtime library. If empty, $ONNXRUNTIME_LIB and then the usual places are tried.
	// A process loads one library, once.
	Library string
	// Variant names the weights, such as "fp32". If empty, the best for a processor is taken.
	Variant string
	// NoCache runs every request, and stores no logits.
	NoCache bool
}

// Model is a modeldir.Scorer. Each call runs on one core, so call it from as many goroutines as there are cores: for
// requests this small that is faster than spreading one over all of them.
type Model struct {
	packer           *pack.Packer
	session          *session
	cache            *cache // Nil with NoCache.
	inferred, cached atomic.Int64
}

// Open loads the weights and the tokenizer of dir, and checks them against its card and its meta.
func Open(dir *modeldir.Dir, o Options) (*Model, error) {
	variant, err := dir.Card.Variant(o.Variant)
	if err != nil {
		return nil, err
	}
	graph, err := dir.Read(variant.File)
	if err != nil {
		return nil, err
	}
	m := new(Model)
	if m.packer, err = openPacker(dir); err != nil {
		return nil, err
	}
	version, err := loadLibrary(o.Library)
	if err != nil {
		return nil, err
	}
	if m.session, err = newSession(graph, dir.Meta); err != nil {
		return nil, fmt.Errorf("%s: %w", dir.PathOf(variant.File), err)
	}
	if !o.NoCache {
		// Logits differ slightly between versions of the library.
		m.cache = openCache(fmt.Sprintf("%x-%s", sha256.Sum256(graph), version))
	}
	return m, nil
}

// Logits returns the raw logits of each question.
func (m *Model) Logits(ctx context.Context, s runtime.Situation) ([][]float64, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	sequence, err := m.packer.Pack(s.State, s.Questions)
	if err != nil {
		return nil, err
	}
	key := keyOf(sequence)
	if logits, ok := m.cache.get(key); ok {
		m.cached.Add(1)
		return logits, nil
	}
	r := newRequest(sequence)
	outputs, err := m.session.run(r)
	if err != nil {
		return nil, err
	}
	logits := r.logits(outputs)
	m.inferred.Add(1)
	m.cache.put(key, logits)
	return logits, nil
}

// Summary says how many requests were run and how many were found in the cache.
func (m *Model) Summary() string {
	summary := fmt.Sprintf("%d requests run, %d found in the cache", m.inferred.Load(), m.cached.Load())
	if err := m.cache.failure(); err != nil {
		summary += fmt.Sprintf(" (logits were not stored: %v)", err)
	}
	return summary
}

// Close frees the model. No call to Logits may be running.
func (m *Model) Close() error {
	return errors.Join(m.session.close(), m.cache.close())
}

func openPacker(dir *modeldir.Dir) (*pack.Packer, error) {
	data, err := dir.Read(dir.Card.Files.Tokenizer)
	if err != nil {
		return nil, err
	}
	path := dir.PathOf(dir.Card.Files.Tokenizer)
	t, err := tokenizer.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	declared := map[string]*int64{"[CLS]": dir.Meta.ClsID, "[SEP]": dir.Meta.SepID}
	for marker, id := range dir.Meta.Markers {
		declared[marker] = &id
	}
	for _, marker := range slices.Sorted(maps.Keys(declared)) {
		if id, ok := t.ID(marker); ok && declared[marker] != nil && *declared[marker] != int64(id) {
			return nil, fmt.Errorf("%s gives %s the id %d, and %s gives it %d: take both files from the same export",
				path, marker, id, dir.Card.Files.Meta.Name, *declared[marker])
		}
	}
	packer, err := pack.New(t, pack.Limits{MaxLen: dir.Meta.MaxLen, MaxTotal: dir.Meta.MaxTotal})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return packer, nil
}
