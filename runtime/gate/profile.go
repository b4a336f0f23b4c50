package gate

import (
	"fmt"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Profile is a trade between acting often and acting wrongly.
type Profile string

// The profiles.
const (
	Cautious Profile = "cautious"
	Balanced Profile = "balanced"
	Eager    Profile = "eager"
)

// Profiles lists the profiles, the strictest first.
func Profiles() []Profile { return []Profile{Cautious, Balanced, Eager} }

// ParseProfile reads a profile's name in any letter case.
func ParseProfile(name string) (Profile, error) {
	for _, profile := range Profiles() {
		if strings.EqualFold(name, string(profile)) {
			return profile, nil
		}
	}
	return "", fmt.Errorf("unknown profile %q: use cautious, balanced or eager", name)
}

// Profile is the gate for p. Where g has no such profile, cautious raises and eager lowers each threshold by 0.05
// (mass) or 1 (gain).
func (g Gate) Profile(p Profile) Gate {
	if fitted, ok := g.Profiles[p]; ok {
		return fitted
	}
	g.Profiles = nil
	shift := 0.05
	if g.Kind == Gain {
		shift = 1
	}
	switch p {
	case Cautious:
	case Eager:
		shift = -shift
	default:
		return g
	}
	g.Guard, g.Heal = g.shifted(vocab.GuardTier, g.Guard, shift), g.shifted(vocab.HealTier, g.Heal, shift)
	return g
}

func (g Gate) shifted(tier vocab.Tier, from Thresholds, shift float64) Thresholds {
	move := func(trigger vocab.Trigger) float64 {
		value := g.Threshold(tier, trigger)
		if value >= g.Kind.Never() {
			return value
		}
		return min(max(portable.Round(value+shift, 6), 0), g.Kind.Never())
	}
	to := Thresholds{Default: new(move("")), ByTrigger: map[vocab.Trigger]float64{}}
	for trigger := range from.ByTrigger {
		to.ByTrigger[trigger] = move(trigger)
	}
	return to
}
