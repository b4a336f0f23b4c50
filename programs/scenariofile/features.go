package scenariofile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/features"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/world/app"
)

type feature struct {
	Name    string            `yaml:"name"`
	Options map[string]string `yaml:"options"`
	Shares  bool              `yaml:"shares"`
}

// UnmarshalText lets a feature without options be written as its name alone.
func (f *feature) UnmarshalText(name []byte) error {
	f.Name = string(name)
	return nil
}

// part is a feature with the options that can be pinned in it.
type part struct {
	kit.Part
	options []kit.Option
}

func partsOf(written []feature, domain *domains.Domain, o Options) ([]kit.Part, error) {
	if n := len(written); n < 1 || n > app.MaxFeatures {
		return nil, complain([]any{"features"}, "list 1 to %d features, as in features: [typeahead]; `genclass-sim features` names them all", app.MaxFeatures)
	}
	known := append(features.Builtin(), o.Features...)
	var parts []part
	for i, f := range written {
		p, err := f.part(known, domain, parts)
		if err != nil {
			return nil, yamlfile.At(err, "features", i)
		}
		parts = append(parts, p)
	}
	for _, setting := range o.Set {
		if err := override(parts, setting); err != nil {
			return nil, fmt.Errorf("setting %q: %w", setting, err)
		}
	}
	plain := make([]kit.Part, len(parts))
	for i, p := range parts {
		plain[i] = p.Part
	}
	return plain, nil
}

func (f *feature) part(known []kit.Feature, domain *domains.Domain, earlier []part) (p part, err error) {
	if f.Name == "" {
		return p, missing("name", "typeahead")
	}
	found, err := choose("feature", f.Name, known, func(f kit.Feature) string { return f.Name })
	switch {
	case err != nil:
		return p, yamlfile.At(err, "name")
	case slices.ContainsFunc(earlier, func(e part) bool { return e.Feature.Name == found.Name }):
		return p, complain([]any{"name"}, "%s is already listed: an app has each feature once", found.Name)
	case f.Shares && len(earlier) == 0:
		return p, complain([]any{"shares"}, "the first feature has none before it to share with: put shares on a later one")
	}
	p.Part = kit.Part{Feature: *found, Pinned: map[string]string{}, Shares: f.Shares}
	if p.options, err = kit.Options(*found, domain); err != nil {
		return p, err
	}
	for _, name := range slices.Sorted(maps.Keys(f.Options)) {
		if err := p.pin(name, f.Options[name]); err != nil {
			return p, yamlfile.At(err, "options", name)
		}
	}
	return p, nil
}

func (p *part) pin(name, written string) error {
	option, err := choose("option", name, p.options, func(o kit.Option) string { return o.Name })
	if err != nil {
		return err
	}
	if written = strings.ToLower(strings.TrimSpace(written)); option.Numeric {
		n, err := strconv.Atoi(written)
		if err != nil || n < 0 || n > maxNumber {
			return fmt.Errorf("expected a whole number from 0 to %d, without a unit, such as %s", maxNumber, option.Values[len(option.Values)-1])
		}
		p.Pinned[option.Name] = strconv.Itoa(n)
		return nil
	}
	values := valuesOf(*option)
	if asSwitch := map[string]string{"true": "on", "yes": "on", "false": "off", "no": "off"}[written]; slices.Contains(values, asSwitch) {
		written = asSwitch
	}
	p.Pinned[option.Name], err = yamlfile.Match("value", written, values)
	return err
}

func valuesOf(o kit.Option) (values []string) {
	for _, v := range o.Values {
		if v = strings.TrimPrefix(v, "!"); !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

func override(parts []part, setting string) error {
	key, written, found := strings.Cut(setting, "=")
	if !found {
		return fmt.Errorf("write feature.option=value, as in %s.deadline=4000", parts[0].Feature.Name)
	}
	type target struct {
		part   *part
		option string
	}
	var targets []target
	for i, p := range parts {
		for _, o := range p.options {
			targets = append(targets, target{&parts[i], o.Name})
		}
	}
	t, err := chooseQualified("option", key, targets, func(t target) string { return t.part.Feature.Name + "." + t.option })
	if err != nil {
		return err
	}
	return t.part.pin(t.option, written)
}
