// Package programs turns a seed into a scenario: an app built from features in one domain's words, its people and its
// network. It computes no costs or labels.
package programs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/world"
)

// Feature is one piece of an app. Package kit has the combinators to build one from.
type Feature = kit.Feature

// Scenario is a program with its people and network.
type Scenario struct {
	Seed  uint64
	Split rows.Split
	*kit.Assembly
	// Script is what people plan to do. world.Rehearse settles its targets.
	Script  []world.Intent
	Temper  world.Temper
	Network *world.Network
	// End is when people stop.
	End world.Millis

	Domain, Persona, Chaos string
	// Clean means a correct app, a calm network and no accidental input.
	Clean bool
	// HeldOut says which of "domain", "family" and "feature" never occur in train.
	HeldOut []string

	// A scenario file says what it is About. It also has a Root, so that its Seed can name its content while an edit
	// leaves its draws as they were.
	About string
	Root  keyed.Key
}

// Key is the root of the scenario's draws.
func (s *Scenario) Key() keyed.Key { return cmp.Or(s.Root, keyOf(s.Seed)) }

func keyOf(seed uint64) keyed.Key { return keyed.Key(0).With(seed) }

// Family is the sorted names of the program's features, joined by plus signs.
func (s *Scenario) Family() string { return familyOf(s.Program.Features) }

func familyOf(features []string) string {
	return strings.Join(slices.Sorted(slices.Values(features)), "+")
}

// Draw is the scenario of a seed. It draws its split first.
func (s *Space) Draw(seed uint64) (*Scenario, error) {
	splits := rows.Splits()
	shares := []float64{s.mix.Splits.Train, s.mix.Splits.Dev, s.mix.Splits.Test}
	return s.DrawIn(splits[keyOf(seed).Named("split").Weighted(len(shares), func(i int) int { return perMille(shares[i]) })], seed)
}

// DrawIn is the scenario that a seed gives in a split of the caller's choice.
func (s *Space) DrawIn(split rows.Split, seed uint64) (*Scenario, error) {
	key := keyOf(seed)
	sc := &Scenario{Seed: seed, Split: split, Clean: key.Named("clean").Chance(perMille(s.mix.Clean))}
	domain := s.drawDomain(sc, key.Named("domain"))
	spec := kit.Spec{
		Key: key.Named("program"), Domain: domain, Title: drawTitle(key.Named("title"), domain.Titles, split),
		Parts: s.drawParts(sc, key.Named("features")), Scale: s.mix.CollectionScale,
	}
	person, regime := s.personas.draw(key.Named("persona")), calm
	if sc.Clean {
		person.Temper = world.Temper{}
	} else {
		spec.DefectRate, regime = perMille(s.mix.Defects), s.regimes.draw(key.Named("chaos"))
	}
	var err error
	if sc.Assembly, err = kit.Assemble(spec); err != nil {
		return nil, fmt.Errorf("scenario %d: %w", seed, err)
	}
	sc.Domain, sc.Persona, sc.Chaos, sc.Temper = domain.Name, person.name, regime.name, person.Temper
	sc.Network = regime.draw(key.Named("network"))
	sc.End = drawLength(key.Named("length")) * world.Millis(s.mix.SessionScale)
	sc.Script = writeScript(key.Named("script"), sc.Assembly, person, sc.End)
	return sc, nil
}

// drawTitle gives each split its own titles, so that no input can occur in two.
func drawTitle(key keyed.Key, titles []string, split rows.Split) string {
	switch split {
	case rows.Dev:
		return titles[1]
	case rows.Test:
		return titles[2]
	}
	if i := key.Intn(len(titles) - 2); i > 0 {
		return titles[i+2]
	}
	return titles[0]
}

func drawLength(key keyed.Key) world.Millis {
	if key.Named("long").Chance(150) {
		return world.Millis(key.Between(120_000, 300_000))
	}
	return world.Millis(key.Between(20_000, 75_000))
}
