package programs

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Mix says which scenarios are drawn, and how often.
type Mix struct {
	Features Weights `json:"features" yaml:"features"`
	Domains  Weights `json:"domains"  yaml:"domains"`
	Chaos    Weights `json:"chaos"    yaml:"chaos"`
	Personas Weights `json:"personas" yaml:"personas"`
	// MinFeatures and MaxFeatures bound the number of features in one app.
	MinFeatures int `json:"min_features" yaml:"min_features"`
	MaxFeatures int `json:"max_features" yaml:"max_features"`
	// Clean is the share of scenarios with a correct app, a calm network and no accidental input.
	Clean float64 `json:"clean" yaml:"clean"`
	// Defects is the chance, in the other scenarios, that an option which can be a defect is one.
	Defects float64 `json:"defects" yaml:"defects"`
	// Sharing is the chance that a feature uses an earlier feature's collection and store.
	Sharing         float64  `json:"sharing"          yaml:"sharing"`
	SessionScale    int      `json:"session_scale"    yaml:"session_scale"`
	CollectionScale int      `json:"collection_scale" yaml:"collection_scale"`
	Splits          Shares   `json:"splits"           yaml:"splits"`
	HoldOut         HoldOuts `json:"hold_out"         yaml:"hold_out"`
}

// Weights multiply how often named things are drawn. The name "*" stands for all that are not named, which are
// otherwise left out. No weights at all leaves everything as it is.
type Weights map[string]float64

// Shares are the relative numbers of scenarios in the splits.
type Shares struct {
	Train float64 `json:"train" yaml:"train"`
	Dev   float64 `json:"dev"   yaml:"dev"`
	Test  float64 `json:"test"  yaml:"test"`
}

// HoldOuts say what dev and test each keep to themselves.
type HoldOuts struct {
	Dev  HoldOut `json:"dev"  yaml:"dev"`
	Test HoldOut `json:"test" yaml:"test"`
}

// HoldOut gives the shares of domains, families and features that occur in one split only.
type HoldOut struct {
	Domains  float64 `json:"domains"  yaml:"domains"`
	Families float64 `json:"families" yaml:"families"`
	Features float64 `json:"features" yaml:"features"`
}

// Limits of a mix.
const (
	maxWeight = 1000
	maxScale  = 100
)

func perMille(x float64) int { return int(portable.Round(x*1000, 0)) }

// InRange is an error about the value at path unless it is from lo to hi.
func InRange[T int | float64](x, lo, hi T, path ...any) error {
	if x >= lo && x <= hi {
		return nil
	}
	return yamlfile.At(fmt.Errorf("%s is %v: use a number from %v to %v", path[len(path)-1], x, lo, hi), path...)
}

func (m *Mix) check() error {
	errs := []error{
		InRange(m.MinFeatures, 1, app.MaxFeatures/2, "min_features"),
		InRange(m.MaxFeatures, m.MinFeatures, app.MaxFeatures/2, "max_features"),
		InRange(m.Clean, 0, 1, "clean"), InRange(m.Defects, 0, 1, "defects"), InRange(m.Sharing, 0, 1, "sharing"),
		InRange(m.SessionScale, 1, maxScale, "session_scale"), InRange(m.CollectionScale, 1, maxScale, "collection_scale"),
		InRange(m.Splits.Train, 0, maxWeight, "splits", "train"), InRange(m.Splits.Dev, 0, maxWeight, "splits", "dev"),
		InRange(m.Splits.Test, 0, maxWeight, "splits", "test"),
	}
	if perMille(m.Splits.Train)+perMille(m.Splits.Dev)+perMille(m.Splits.Test) == 0 {
		errs = append(errs, yamlfile.At(errors.New("every split has a share of 0: give one a larger share"), "splits"))
	}
	for i, h := range []HoldOut{m.HoldOut.Dev, m.HoldOut.Test} {
		split := []string{"dev", "test"}[i]
		errs = append(errs, InRange(h.Domains, 0, 0.4, "hold_out", split, "domains"),
			InRange(h.Families, 0, 0.4, "hold_out", split, "families"), InRange(h.Features, 0, 0.4, "hold_out", split, "features"))
	}
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// Resolve gives the weight of each of names, per mille. kind says what they name.
func (w Weights) Resolve(kind string, names []string) ([]int, error) {
	rest := w["*"]
	if len(w) == 0 {
		rest = 1
	}
	weights := slices.Repeat([]int{perMille(rest)}, len(names))
	for _, written := range slices.Sorted(maps.Keys(w)) {
		if err := InRange(w[written], 0, maxWeight, written); err != nil {
			return nil, err
		}
		if written == "*" {
			continue
		}
		name, err := yamlfile.Match(kind, written, names)
		if err != nil {
			return nil, yamlfile.At(err, written)
		}
		weights[slices.Index(names, name)] = perMille(w[written])
	}
	if slices.Max(weights) == 0 {
		return nil, yamlfile.At(fmt.Errorf(`no %s has a weight above 0: name one, or add "*": 1 for all the others`, kind))
	}
	return weights, nil
}

// urn holds things to draw from, each with a weight above 0.
type urn[T any] struct {
	items   []T
	weights []int
}

// newUrn weighs items by their usual share and by w.
func newUrn[T any](kind string, items []T, w Weights, describe func(T) (name string, share int)) (u urn[T], err error) {
	names, shares := make([]string, len(items)), make([]int, len(items))
	for i, item := range items {
		if names[i], shares[i] = describe(item); slices.Contains(names[:i], names[i]) {
			return u, fmt.Errorf("there are two of the %s %q: rename yours", kind, names[i])
		}
	}
	weights, err := w.Resolve(kind, names)
	for i, weight := range weights {
		u.add(items[i], weight*shares[i])
	}
	return u, err
}

func (u *urn[T]) add(item T, weight int) {
	if weight > 0 {
		u.items, u.weights = append(u.items, item), append(u.weights, weight)
	}
}

func (u *urn[T]) draw(key keyed.Key) T {
	return u.items[key.Weighted(len(u.items), func(i int) int { return u.weights[i] })]
}
