// Package scenariofile reads a scenario that a user has written in YAML: features with their options, a timeline, and
// a scripted network. Every complaint names the line and the fix. docs/scenarios.md describes the format.
package scenariofile

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/world"
)

// FormatVersion is the highest version of the format that this release reads.
const FormatVersion = 1

// Limits of a scenario, beside those of package yamlfile.
const (
	maxLength  = 10 * time.Minute
	maxIntents = 2000
	maxCues    = 200
	maxScale   = 20
	// maxNumber bounds a numeric option, most of which are milliseconds.
	maxNumber = 60_000
)

// lingerMs is how long a scenario without a length goes on after the last time that it names.
const lingerMs = 5000

const defaultDomain = "bakery"

// Options change how a file is read.
type Options struct {
	// Set overrides the file's options. Each is written feature.option=value.
	Set []string
	// Features join the built-in ones.
	Features []programs.Feature
}

// document is a scenario as a file holds it.
type document struct {
	FormatVersion   int           `yaml:"format_version"`
	About           string        `yaml:"about"`
	Domain          string        `yaml:"domain"`
	Seed            uint64        `yaml:"seed"`
	CollectionScale int           `yaml:"collection_scale"`
	Features        []feature     `yaml:"features"`
	Temper          temper        `yaml:"temper"`
	Network         network       `yaml:"network"`
	Timeline        []action      `yaml:"timeline"`
	Length          time.Duration `yaml:"length"`
}

type temper struct {
	Impatience  float64       `yaml:"impatience"`
	Patience    time.Duration `yaml:"patience"`
	Persistence float64       `yaml:"persistence"`
}

func defaults() document {
	return document{
		FormatVersion: FormatVersion, Domain: defaultDomain, Seed: 1, CollectionScale: 1,
		Temper: temper{Patience: 2 * time.Second}, Network: network{Latency: 100 * time.Millisecond, Spread: 0.1},
	}
}

// Load reads and checks a scenario file.
func Load(path string, o Options) (*programs.Scenario, error) {
	d := defaults()
	file, err := yamlfile.Read(path, &d)
	if err != nil {
		return nil, err
	}
	sc, err := d.scenario(filepath.Dir(path), o)
	return sc, file.Locate(err)
}

// scenario looks for a domain file in dir.
func (d *document) scenario(dir string, o Options) (*programs.Scenario, error) {
	if d.FormatVersion < 1 || d.FormatVersion > FormatVersion {
		return nil, complain([]any{"format_version"}, "this release reads version %d, not %d: upgrade genclass-sim", FormatVersion, d.FormatVersion)
	}
	err := cmp.Or(programs.InRange(d.CollectionScale, 1, maxScale, "collection_scale"), checkTime(d.Length, "length"),
		programs.InRange(d.Temper.Impatience, 0, 1, "temper", "impatience"), checkTime(d.Temper.Patience, "temper", "patience"),
		programs.InRange(d.Temper.Persistence, 0, 1, "temper", "persistence"))
	if err != nil {
		return nil, err
	}
	domain, err := findDomain(d.Domain, dir)
	if err != nil {
		return nil, yamlfile.At(err, "domain")
	}
	parts, err := partsOf(d.Features, domain, o)
	if err != nil {
		return nil, err
	}
	sc := &programs.Scenario{
		About: strings.Join(strings.Fields(d.About), " "), Root: keyed.Key(0).Named("scenario file").With(d.Seed),
		Split: rows.Test, Domain: domain.Name, Persona: "scripted", Chaos: "scripted",
		Temper: world.Temper{Impatience: perMille(d.Temper.Impatience), PatienceMs: millis(d.Temper.Patience), Persistence: perMille(d.Temper.Persistence)},
	}
	// The third title is the test split's, so a scenario's rows repeat no training input.
	spec := kit.Spec{Key: sc.Root.Named("program"), Domain: domain, Title: domain.Titles[2], Parts: parts, Plain: true, Scale: d.CollectionScale}
	if sc.Assembly, err = kit.Assemble(spec); err != nil {
		return nil, yamlfile.At(err, "features")
	}
	c := clock{length: d.Length}
	if sc.Network, err = d.Network.build(sc.Program, &c); err != nil {
		return nil, yamlfile.At(err, "network")
	}
	if sc.Script, err = scriptOf(d.Timeline, sc, &c); err != nil {
		return nil, yamlfile.At(err, "timeline")
	}
	sc.End = cmp.Or(millis(d.Length), millis(c.latest)+lingerMs)
	slips := slices.ContainsFunc(sc.Script, func(i world.Intent) bool { return len(i.Slips) > 0 })
	sc.Clean = len(sc.Defects()) == 0 && d.Network.calm() && !slips && sc.Temper.Impatience == 0
	// Rows of different scenarios get different ids, so that they can be put in one file.
	sc.Seed = uint64(sc.Root.Named(fmt.Sprint(sc.Domain, sc.Program.Features, sc.Patterns(), d.CollectionScale, sc.Temper, *sc.Network, sc.Script, sc.End))) >> 11
	return sc, nil
}

func findDomain(name, dir string) (*domains.Domain, error) {
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".yaml" || extension == ".yml" {
		if !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}
		own, err := domains.Load(name)
		return &own, err
	}
	return choose("domain", name, domains.Builtin(), func(d domains.Domain) string { return d.Name })
}

// choose finds a thing by its name in any letter case, or suggests the nearest.
func choose[T any](kind, written string, things []T, nameOf func(T) string) (*T, error) {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = nameOf(thing)
	}
	name, err := yamlfile.Match(kind, written, names)
	if err != nil {
		return nil, err
	}
	return &things[slices.Index(names, name)], nil
}

// chooseQualified is choose for names such as cart.add, which may go without the feature where that is unambiguous.
func chooseQualified[T any](kind, written string, things []T, nameOf func(T) string) (*T, error) {
	if strings.Contains(written, ".") {
		return choose(kind, written, things, nameOf)
	}
	found, err := choose(kind, written, things, func(t T) string { return shortName(nameOf(t)) })
	if err != nil {
		return nil, err
	}
	for _, thing := range things {
		if name := nameOf(thing); name != nameOf(*found) && shortName(name) == shortName(nameOf(*found)) {
			return nil, fmt.Errorf("several features have the %s %q: write %s or %s", kind, shortName(name), nameOf(*found), name)
		}
	}
	return found, nil
}

func shortName(qualified string) string { return qualified[strings.Index(qualified, ".")+1:] }

func complain(path []any, format string, args ...any) error {
	return yamlfile.At(fmt.Errorf(format, args...), path...)
}

func missing(key, example string) error {
	return errors.New(key + " is missing: add it, as in " + key + ": " + example)
}

func perMille(chance float64) int { return int(float64(chance*1000) + 0.5) }

func millis(d time.Duration) world.Millis { return world.Millis(d / time.Millisecond) }

func checkTime(d time.Duration, path ...any) error {
	switch {
	case d < 0 || d > maxLength:
		return complain(path, "%v is out of range: use 0s to %v", d, maxLength)
	case d%time.Millisecond != 0:
		return complain(path, "%v is finer than the simulator's clock: use whole milliseconds", d)
	}
	return nil
}

// clock checks the moments that a file names, and keeps the latest.
type clock struct{ length, latest time.Duration }

func (c *clock) note(at time.Duration, path ...any) error {
	if c.length > 0 && at > c.length {
		return complain(path, "%v is past the end of the scenario, which is %v long: move it, or raise length", at, c.length)
	}
	c.latest = max(c.latest, at)
	return checkTime(at, path...)
}
