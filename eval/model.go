// Package eval finds out whether a model helps, and whether it leaves correct apps alone. It opens any kind of model,
// fits its temperatures and thresholds on dev, scores it on stored rows and in closed-loop sessions, and writes the
// report. Every ruling comes from the runtime's own gate, and every label rule from package rows.
package eval

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	goruntime "runtime"
	"strings"

	"github.com/genclass-dev/genclass-sim/eval/hosted"
	"github.com/genclass-dev/genclass-sim/eval/onnx"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/baseline"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// maxRequests bounds the goroutines that wait for a hosted model.
const maxRequests = 1024

// OpenOptions say how a model is run. The zero value is right for most uses.
type OpenOptions struct {
	// Calibration names a directory that Calibrate wrote, whose temperatures and gate replace the model's own. It is
	// the way to give them to a hosted model or a file of answers.
	Calibration string
	ONNX        onnx.Options
	Hosted      hosted.Options
}

// Model is a model with its calibration and its gate.
type Model struct {
	name    string
	options OpenOptions
	// dir holds the meta and the calibration. For a model that is not a directory it has no Path.
	dir *modeldir.Dir
	// weights identifies the model before calibration.
	weights string

	// Exactly one of scorer and answers is set.
	scorer  modeldir.Scorer
	answers *answerFile
	workers int
}

// Open loads a model directory (ONNX or the baseline), the URL of a hosted model, or a file of ready answers.
func Open(name string, o OpenOptions) (*Model, error) {
	m, err := identify(name, o)
	if err != nil {
		return nil, err
	}
	switch {
	case isURL(name):
		m.scorer, err = hosted.New(name, o.Hosted)
		m.workers = min(cmp.Or(o.Hosted.Concurrency, hosted.DefaultConcurrency), maxRequests)
	case m.dir.Path == "":
		m.answers, err = readAnswers(name)
	case m.dir.Card.Format == modeldir.BaselineFormat:
		m.scorer, err = baseline.Open(m.dir)
	default:
		m.scorer, err = onnx.Open(m.dir, o.ONNX)
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

func isURL(name string) bool { return strings.Contains(name, "://") }

// identify does as much of Open as it takes to know the model's hashes, which needs no inference library.
func identify(name string, o OpenOptions) (*Model, error) {
	m := &Model{name: name, options: o, dir: &modeldir.Dir{}, workers: goruntime.GOMAXPROCS(0)}
	if err := m.hashWeights(); err != nil {
		return nil, err
	}
	if o.Calibration != "" {
		fitted, err := modeldir.Open(o.Calibration)
		if err != nil {
			return nil, err
		}
		m.dir.Calibration, m.dir.Meta.Gate, m.dir.Meta.GateFit = fitted.Calibration, fitted.Meta.Gate, fitted.Meta.GateFit
	}
	return m, nil
}

func (m *Model) hashWeights() error {
	if isURL(m.name) {
		m.weights = hashOf([]string{m.name, cmp.Or(m.options.Hosted.Name, os.Getenv("TYPESAFE_DEFAULT_MODEL"))})
		return nil
	}
	info, err := os.Stat(m.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the model %s does not exist: give a model directory, a .jsonl file of answers or an https:// URL", m.name)
	case err != nil:
		return err
	case !info.IsDir():
		data, err := os.ReadFile(m.name)
		m.weights = fmt.Sprintf("%x", sha256.Sum256(data))
		return err
	}

	if m.dir, err = modeldir.Open(m.name); err != nil {
		return err
	}
	if m.dir.Card.Format == modeldir.FitFormat {
		return fmt.Errorf("%s holds only temperatures and a gate: pass it as --calibration, beside the model it was fitted for", m.name)
	}
	variant, err := m.dir.Card.Variant(m.options.ONNX.Variant)
	if err != nil {
		return fmt.Errorf("%s: %w", m.name, err)
	}
	sum := sha256.New()
	for _, file := range []modeldir.File{variant.File, m.dir.Card.Files.Tokenizer} {
		if file.Name != "" {
			data, err := m.dir.Read(file)
			if err != nil {
				return err
			}
			sum.Write(data)
		}
	}
	m.weights = fmt.Sprintf("%x", sum.Sum(nil))
	return nil
}

// hashOf is the SHA-256 of a value's JSON, in which maps are sorted.
func hashOf(v any) string {
	sum := sha256.New()
	if err := json.NewEncoder(sum).Encode(v); err != nil {
		panic(err) // Everything that is hashed was read from JSON or is plain text.
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// Hash identifies the model's answers: its weights, tokenizer and temperatures. For a hosted model it covers only the
// URL and the name, since nothing more can be known.
func (m *Model) Hash() string {
	temperatures := m.dir.Calibration
	temperatures.Fit = nil
	return hashOf([]any{m.weights, temperatures})
}

// Gate is the model's gate for a profile, or the default mass gate if none was fitted.
func (m *Model) Gate(profile gate.Profile) gate.Gate { return m.dir.Meta.Gate.Profile(profile) }

// Decider is the calibrated model, ready to be given to a runtime.
func (m *Model) Decider() (runtime.Decider, error) {
	if m.scorer == nil {
		return nil, fmt.Errorf("%s holds answers to stored rows, and cannot decide new situations: give a model directory or a URL", m.name)
	}
	return modeldir.Calibrated{Scorer: m.scorer, Calibration: m.dir.Calibration}, nil
}

// Summary says what running the model took, such as requests and cache hits. It may be empty.
func (m *Model) Summary() string {
	if s, ok := m.scorer.(interface{ Summary() string }); ok {
		return s.Summary()
	}
	return ""
}

// Close frees the model.
func (m *Model) Close() error {
	if closer, ok := m.scorer.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

// answer gives the raw logits and the calibrated answer to each question of a row.
func (m *Model) answer(ctx context.Context, row *rows.Row) (logits [][]float64, answers []serialize.Answer, err error) {
	if m.answers == nil {
		s := runtime.Situation{Trigger: row.Meta.Trigger, State: row.State, Questions: row.Questions}
		if logits, err = modeldir.CheckedLogits(ctx, m.scorer, s); err != nil {
			return nil, nil, err
		}
	} else {
		if answers, err = m.answers.to(row); err != nil {
			return nil, nil, err
		}
		for i, q := range row.Questions {
			logits = append(logits, modeldir.Logits(q.Type, answers[i]))
		}
		if m.options.Calibration == "" {
			// A trip through logits could move a probability that lies exactly on a threshold.
			return logits, answers, nil
		}
	}
	answers = make([]serialize.Answer, len(logits))
	for i, q := range row.Questions {
		answers[i] = m.dir.Calibration.Answer(q, logits[i])
	}
	return logits, answers, nil
}
