// Package kit builds programs from combinators. A feature is a short composition of them; each combinator brings its
// own options, among them the defects that a seed can switch on.
package kit

import (
	"fmt"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Feature is one piece of an app.
type Feature struct {
	Name, Summary string
	// Build runs twice for a scenario, the second time with defects off. It must make the same stores, fields,
	// resources, endpoints and controls both times, in the same order, and draw only through the Builder.
	Build func(*Builder)
}

// Part is a feature in a program.
type Part struct {
	Feature Feature
	// Pinned fixes options by name.
	Pinned map[string]string
	// Shares makes the feature use the previous feature's collection and its view, if it has one.
	Shares bool
}

// Spec says what program to build.
type Spec struct {
	Key    keyed.Key
	Domain *domains.Domain
	Title  string
	Parts  []Part
	// DefectRate is the chance, per mille, that an option which can be a defect is one.
	DefectRate int
	// Plain takes the first value of every option that is not pinned, and the first of every name, instead of drawing.
	Plain bool
	// Scale multiplies the sizes of collections. 0 means 1.
	Scale int
}

// Assembly is a program with what is known about it.
type Assembly struct {
	// Spec is what it was built from.
	Spec    Spec
	Program *app.Program
	// Ideal is Program with its defects switched off.
	Ideal *app.Program
	// Habits are what the user does with the app, and Others the controls of other users.
	Habits []Habit
	Others []*app.Control
	// Choices are the options that the features have taken, in order.
	Choices []Choice
	// Keyed lists the features whose writes carry an idempotency key.
	Keyed []string
	// Shared says that some feature works on the collection of an earlier one.
	Shared bool
}

// site is what the features of one program share while it is built.
type site struct {
	Spec
	Assembly
	ideal                    bool
	style                    style
	taken                    map[string]bool
	collections              []*Collection
	groups, notices, signals int
}

// Builder is a feature's handle on the program under construction.
type Builder struct {
	*site
	part    Part
	feature int
	// key is the feature's own. Names and options come from separate keys under it, so no name betrays a defect.
	key    keyed.Key
	entity domains.Entity
}

// Assemble builds a program and its ideal twin.
func Assemble(spec Spec) (*Assembly, error) {
	if n := len(spec.Parts); n < 1 || n > app.MaxFeatures {
		return nil, fmt.Errorf("a program has 1 to %d features, not %d", app.MaxFeatures, n)
	}
	actual, err := build(spec, false)
	if err != nil {
		return nil, err
	}
	actual.Spec, actual.Ideal = spec, actual.Program
	if len(actual.Defects()) == 0 {
		return actual, nil
	}
	ideal, err := build(spec, true)
	if err != nil {
		return nil, err
	}
	actual.Ideal = ideal.Program
	if a, b := layoutOf(actual.Program), layoutOf(ideal.Program); a != b {
		return nil, fmt.Errorf("features %v: defects %v change the program's fields, resources, endpoints or controls: make them whatever the options are",
			actual.Program.Features, actual.Defects())
	}
	return actual, nil
}

func build(spec Spec, ideal bool) (*Assembly, error) {
	s := &site{Spec: spec, ideal: ideal, taken: map[string]bool{}}
	s.style = drawStyle(s)
	s.Program = &app.Program{Title: spec.Title, IDKey: value.String(s.style.idKey), VersionKey: value.String(s.style.versionKey)}
	first := s.pick(spec.Key.Named("entity"), len(spec.Domain.Entities))
	for i, part := range spec.Parts {
		b := &Builder{site: s, part: part, feature: i, key: spec.Key.Named(part.Feature.Name)}
		b.entity = spec.Domain.Entities[(first+i)%len(spec.Domain.Entities)]
		if i == 0 {
			s.Program.Route = "/" + b.entity.Plural
		}
		s.Program.Features = append(s.Program.Features, part.Feature.Name)
		part.Feature.Build(b)
	}
	for _, c := range s.collections {
		c.connect()
	}
	if s.groups > app.MaxGroups || s.notices > app.MaxNotices {
		return nil, fmt.Errorf("features %v need over %d groups or notices: use fewer features", s.Program.Features, app.MaxGroups)
	}
	return &s.Assembly, s.Program.Compile()
}

// pick draws one of n, or takes the first in a plain program.
func (s *site) pick(key keyed.Key, n int) int {
	if s.Plain {
		return 0
	}
	return key.Intn(n)
}

func layoutOf(p *app.Program) (h keyed.Key) {
	for _, f := range p.Fields {
		h = h.Named(f.Name).With(f.Initial.Hash())
	}
	for _, r := range p.Resources {
		h = h.Named(r.Name).With(r.Initial.Hash())
	}
	for _, e := range p.Endpoints {
		h = h.Named(e.Name)
	}
	for _, c := range p.Controls {
		h = h.Named(c.Name)
	}
	return h
}
