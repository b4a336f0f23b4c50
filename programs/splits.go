package programs

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/rows"
)

// The chances, per mille, that a scenario of dev or test takes a domain or a family that only its split has. The
// rest are seen in train, so that a report can set the two side by side.
const (
	ownDomainChance = 650
	ownFamilyChance = 950
)

const (
	// minFamilies is how many different families a mix needs before any is held out.
	minFamilies = 12
	familyTries = 300
)

// holdOutKey leaves hold-outs independent of the dataset's seed.
const holdOutKey = keyed.Key(0x68_6f_6c_64)

// owners gives test and dev their shares of names, rounded down, by the order of the names' hashes.
func owners(names []string, dev, test float64) map[string]rows.Split {
	ranked := slices.SortedFunc(slices.Values(names), func(a, b string) int { return cmp.Compare(holdOutKey.Named(a), holdOutKey.Named(b)) })
	inTest, inDev := len(names)*perMille(test)/1000, len(names)*perMille(dev)/1000
	owner := map[string]rows.Split{}
	for i, name := range ranked[:inTest+inDev] {
		if owner[name] = rows.Test; i >= inTest {
			owner[name] = rows.Dev
		}
	}
	return owner
}

func (s *Space) holdOut(drawn urn[*domains.Domain]) {
	h := s.mix.HoldOut
	var names []string
	for _, d := range drawn.items {
		names = append(names, d.Name)
	}
	owner := owners(names, h.Dev.Domains, h.Test.Domains)
	s.domains = map[rows.Split]*urn[*domains.Domain]{rows.Train: {}, rows.Dev: {}, rows.Test: {}}
	for i, d := range drawn.items {
		s.domains[cmp.Or(owner[d.Name], rows.Train)].add(d, drawn.weights[i])
	}
	s.featureOwner = owners(featureNames(s.features.items), h.Dev.Features, h.Test.Features)
	families := map[string]bool{}
	for try := uint64(0); try < familyTries && len(families) < minFamilies; try++ {
		families[familyOf(featureNames(s.drawFeatures(holdOutKey.With(try), rows.Train)))] = true
	}
	s.holdsFamilies = len(families) >= minFamilies
}

func featureNames(fs []Feature) []string {
	names := make([]string, len(fs))
	for i, f := range fs {
		names[i] = f.Name
	}
	return names
}

func (s *Space) drawDomain(sc *Scenario, key keyed.Key) *domains.Domain {
	if own := s.domains[sc.Split]; sc.Split != rows.Train && len(own.items) > 0 && key.With(1).Chance(ownDomainChance) {
		sc.HeldOut = append(sc.HeldOut, "domain")
		return own.draw(key)
	}
	return s.domains[rows.Train].draw(key)
}

// drawFeatures draws different features that may occur in a split. Larger apps are the likelier.
func (s *Space) drawFeatures(key keyed.Key, split rows.Split) (drawn []Feature) {
	lo, hi := s.mix.MinFeatures, s.mix.MaxFeatures
	for i := range uint64(max(key.With(1).Between(lo, hi), key.With(2).Between(lo, hi))) {
		next := key.With(3+i).Weighted(len(s.features.items), func(j int) int {
			name := s.features.items[j].Name
			if cmp.Or(s.featureOwner[name], split) != split || slices.ContainsFunc(drawn, func(f Feature) bool { return f.Name == name }) {
				return 0
			}
			return s.features.weights[j]
		})
		if next >= 0 {
			drawn = append(drawn, s.features.items[next])
		}
	}
	return drawn
}

// familyOwner is the split that a family belongs to, and whether that is because of one of its features.
func (s *Space) familyOwner(names []string) (owner rows.Split, byFeature bool) {
	for _, name := range names {
		if owner, held := s.featureOwner[name]; held {
			return owner, true
		}
	}
	h := s.mix.HoldOut
	switch rank := holdOutKey.Named(familyOf(names)).Intn(1000); {
	case !s.holdsFamilies:
	case rank < perMille(h.Test.Families):
		return rows.Test, false
	case rank < perMille(h.Test.Families)+perMille(h.Dev.Families):
		return rows.Dev, false
	}
	return rows.Train, false
}

// drawParts draws a family that the scenario's split allows: its own if it can find one, or else one of train's.
func (s *Space) drawParts(sc *Scenario, key keyed.Key) []kit.Part {
	wantsOwn := s.holdsFamilies && key.Named("own").Chance(ownFamilyChance)
	for try := uint64(0); ; try++ {
		wanted := rows.Train
		if wantsOwn && try < familyTries {
			wanted = sc.Split
		}
		drawn := s.drawFeatures(key.With(try), wanted)
		owner, byFeature := s.familyOwner(featureNames(drawn))
		if owner != wanted {
			continue
		}
		if owner != rows.Train {
			sc.HeldOut = append(sc.HeldOut, "family")
		}
		if byFeature {
			sc.HeldOut = append(sc.HeldOut, "feature")
		}
		parts := make([]kit.Part, len(drawn))
		for i, f := range drawn {
			parts[i] = kit.Part{Feature: f, Shares: key.Named("shares").With(uint64(i)).Chance(perMille(s.mix.Sharing))}
		}
		return parts
	}
}
