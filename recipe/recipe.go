// Package recipe holds the configuration of a dataset, and reads it from YAML.
package recipe

import (
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// FormatVersion is the version of the recipe format that this release writes, and the highest that it reads.
const FormatVersion = 1

// The label rules.
const (
	Soft = "soft"
	Gain = "gain"
)

// Limits of a recipe.
const (
	MaxFutures = 256
	minBudget  = 600
	maxBudget  = 2400
)

// DefaultYAML is the default recipe, with a comment on each key.
//
//go:embed default.yaml
var DefaultYAML string

// Recipe is the configuration of a dataset. It is complete in itself, and names no file. DefaultYAML explains its keys.
type Recipe struct {
	FormatVersion int              `json:"format_version"    yaml:"format_version"`
	Mix           programs.Mix     `json:"mix"               yaml:"mix"`
	Triggers      programs.Weights `json:"triggers"          yaml:"triggers"`
	Explore       float64          `json:"explore"           yaml:"explore"`
	Budgets       []int            `json:"budgets"           yaml:"budgets"`
	Futures       []int            `json:"futures"           yaml:"futures"`
	Label         string           `json:"label"             yaml:"label"`
	Weights       rows.Terms       `json:"weights"           yaml:"weights"`
	Domains       []domains.Domain `json:"domains,omitempty" yaml:"-"`
}

// written is a recipe as a file holds it.
type written struct {
	Recipe      `yaml:",inline"`
	DomainFiles []string `yaml:"domain_files"`
}

// Default is the built-in recipe.
func Default() *Recipe {
	var w written
	if _, err := yamlfile.Decode("default.yaml", []byte(DefaultYAML), &w); err != nil {
		panic(err)
	}
	return &w.Recipe
}

// Load reads and checks a recipe file. own are the caller's features, which the file may name.
func Load(path string, own ...programs.Feature) (*Recipe, error) {
	w := written{Recipe: *Default()}
	// A file's weights replace the defaults, where other maps would be merged.
	for _, weights := range w.allWeights() {
		*weights = nil
	}
	file, err := yamlfile.Read(path, &w)
	if err != nil {
		return nil, err
	}
	for i, name := range w.DomainFiles {
		if !filepath.IsAbs(name) {
			name = filepath.Join(filepath.Dir(path), name)
		}
		d, err := domains.Load(name)
		if err != nil {
			return nil, file.Locate(yamlfile.At(err, "domain_files", i))
		}
		w.Domains = append(w.Domains, d)
	}
	w.Label = strings.ToLower(w.Label)
	if _, err := w.Space(own); err != nil {
		return nil, file.Locate(err)
	}
	for _, weights := range w.allWeights() {
		*weights = canonical(*weights)
	}
	return &w.Recipe, nil
}

func (r *Recipe) allWeights() []*programs.Weights {
	return []*programs.Weights{&r.Mix.Features, &r.Mix.Domains, &r.Mix.Chaos, &r.Mix.Personas, &r.Triggers}
}

// canonical spells weights in one way, so that files that mean the same give equal recipes.
func canonical(w programs.Weights) programs.Weights {
	if len(w) == 0 {
		return programs.Weights{"*": 1}
	}
	lower := programs.Weights{}
	for name, weight := range w {
		lower[strings.ToLower(name)] = weight
	}
	return lower
}

// Space checks the recipe and gives the scenarios that it describes.
func (r *Recipe) Space(own []programs.Feature) (*programs.Space, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	space, err := programs.NewSpace(r.Mix, own, r.Domains)
	return space, yamlfile.At(err, "mix")
}

// TriggerWeights gives the weight of each trigger, per mille.
func (r *Recipe) TriggerWeights() (map[vocab.Trigger]int, error) {
	var names []string
	for _, t := range append(vocab.ActingTriggers(), vocab.Ask) {
		names = append(names, string(t))
	}
	weights, err := r.Triggers.Resolve("trigger", names)
	byTrigger := map[vocab.Trigger]int{}
	for i, weight := range weights {
		byTrigger[vocab.Trigger(names[i])] = weight
	}
	return byTrigger, yamlfile.At(err, "triggers")
}

func (r *Recipe) check() error {
	if r.FormatVersion < 1 || r.FormatVersion > FormatVersion {
		return yamlfile.At(fmt.Errorf("format_version is %d, and this release reads 1 to %d: upgrade genclass-sim", r.FormatVersion, FormatVersion), "format_version")
	}
	_, badTriggers := r.TriggerWeights()
	_, badLabel := yamlfile.Match("label rule", r.Label, []string{Soft, Gain})
	errs := []error{badTriggers, yamlfile.At(badLabel, "label"), programs.InRange(r.Explore, 0, 1, "explore"),
		checkList("budgets", r.Budgets, minBudget, maxBudget), checkList("futures", r.Futures, 1, MaxFutures)}
	if !slices.IsSorted(r.Futures) {
		errs = append(errs, yamlfile.At(errors.New("futures must rise, as in [3, 8, 16]"), "futures"))
	}
	w := r.Weights
	names := strings.Fields("area final_client final_server relation_s relation_final errors uncaught wasted latency_s")
	for i, x := range []float64{w.Area, w.FinalClient, w.FinalServer, w.RelationS, w.RelationFinal, w.Errors, w.Uncaught, w.Wasted, w.LatencyS} {
		errs = append(errs, programs.InRange(x, 0, 1000, "weights", names[i]))
	}
	for _, d := range r.Domains {
		errs = append(errs, d.Validate())
	}
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func checkList(key string, list []int, lo, hi int) error {
	if len(list) == 0 || slices.Min(list) < lo || slices.Max(list) > hi {
		return yamlfile.At(fmt.Errorf("%s is %v: list one or more numbers from %d to %d", key, list, lo, hi), key)
	}
	return nil
}
