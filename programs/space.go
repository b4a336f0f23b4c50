package programs

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/features"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/rows"
)

// Space is the scenarios that a mix can give. It is safe for concurrent use.
type Space struct {
	mix      Mix
	features urn[Feature]
	personas urn[persona]
	regimes  urn[regime]
	// domains are by the split that owns them, and featureOwner lists the features that dev or test owns.
	domains      map[rows.Split]*urn[*domains.Domain]
	featureOwner map[string]rows.Split
	// holdsFamilies is false where the mix has too few families to keep any out of train.
	holdsFamilies bool
}

var featureName = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

// NewSpace checks a mix over the built-in features and domains and the caller's own. An error about the mix says
// where in it the fault lies, for yamlfile.
func NewSpace(mix Mix, ownFeatures []Feature, ownDomains []domains.Domain) (*Space, error) {
	if err := mix.check(); err != nil {
		return nil, err
	}
	for _, f := range ownFeatures {
		if !featureName.MatchString(f.Name) || f.Build == nil {
			return nil, fmt.Errorf("feature %q needs a Build function, and a name of lower-case letters, digits and hyphens", f.Name)
		}
	}
	var all []*domains.Domain
	for _, d := range slices.Concat(domains.Builtin(), ownDomains) {
		all = append(all, &d)
	}
	s := &Space{mix: mix}
	var errs [4]error
	var drawn urn[*domains.Domain]
	s.features, errs[0] = newUrn("feature", append(features.Builtin(), ownFeatures...), mix.Features, func(f Feature) (string, int) { return f.Name, 1 })
	drawn, errs[1] = newUrn("domain", all, mix.Domains, func(d *domains.Domain) (string, int) { return d.Name, 1 })
	s.personas, errs[2] = newUrn("persona", personas(), mix.Personas, func(p persona) (string, int) { return p.name, p.share })
	s.regimes, errs[3] = newUrn("chaos regime", regimes(), mix.Chaos, func(r regime) (string, int) { return r.name, r.share })
	for i, key := range []string{"features", "domains", "personas", "chaos"} {
		if errs[i] != nil {
			return nil, yamlfile.At(errs[i], key)
		}
	}
	if len(s.features.items) < mix.MinFeatures {
		return nil, yamlfile.At(errors.New("min_features is more than the features in the mix: lower it, or name more"), "min_features")
	}
	s.holdOut(drawn)
	return s, nil
}

// Patterns lists every value of every option of the features in the mix, as tags.
func (s *Space) Patterns() ([]string, error) {
	var tags []string
	for _, f := range s.features.items {
		options, err := kit.Options(f, s.domains[rows.Train].items[0])
		if err != nil {
			return nil, err
		}
		for _, o := range options {
			tags = append(tags, o.Patterns(f.Name)...)
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags), nil
}
