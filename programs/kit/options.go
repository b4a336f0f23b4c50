package kit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Option is a way in which a feature varies.
type Option struct {
	Name, Doc string
	// Values starts with a correct one. A defect starts with "!".
	Values []string
	// Numeric options can be pinned to any whole number.
	Numeric bool
}

// Patterns are the tags of all the option's values in a feature.
func (o Option) Patterns(feature string) []string {
	tags := make([]string, len(o.Values))
	for i, v := range o.Values {
		tags[i] = Choice{Feature: feature, Option: o, Value: strings.TrimPrefix(v, "!")}.Pattern()
	}
	return tags
}

// Choice is the value that a feature has taken for an option.
type Choice struct {
	Feature string
	Option
	Value  string
	Defect bool
}

// Pattern is the choice as a tag, such as typeahead/latest:abort.
func (c Choice) Pattern() string { return c.Feature + "/" + c.Name + ":" + c.Value }

// Patterns are the tags of all choices, and <feature>/idem where writes carry an idempotency key.
func (a *Assembly) Patterns() []string {
	tags := make([]string, 0, len(a.Choices)+len(a.Keyed))
	for _, c := range a.Choices {
		tags = append(tags, c.Pattern())
	}
	for _, feature := range a.Keyed {
		tags = append(tags, feature+"/idem")
	}
	return tags
}

// Defects are the tags of the choices that are defects.
func (a *Assembly) Defects() (tags []string) {
	for _, c := range a.Choices {
		if c.Defect {
			tags = append(tags, c.Pattern())
		}
	}
	return tags
}

// Choose gives the feature's value for an option, the same each time it asks. The first of values is correct, and is
// what the ideal twin has in place of a defect. A defect starts with "!", which the result lacks.
func (b *Builder) Choose(name, doc string, values ...string) string {
	return b.choose(Option{Name: name, Doc: doc, Values: values}).Value
}

// Number gives the feature's value for a numeric option.
func (b *Builder) Number(name, doc string, values ...int) int {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = strconv.Itoa(v)
	}
	n, _ := strconv.Atoi(b.choose(Option{Name: name, Doc: doc, Values: texts, Numeric: true}).Value)
	return n
}

// Flag gives the feature's value for an option that is correct either way. It is "off" or "on".
func (b *Builder) Flag(name, doc string) bool { return b.Choose(name, doc, "off", "on") == "on" }

// Guarded is steps, or only a note of what goes wrong without them. Its option is "on", or the defect "off".
func (b *Builder) Guarded(name, without string, steps ...app.Step) app.Step {
	if b.Lacks(name, without) {
		return app.Defect(without)
	}
	return app.Do(steps...)
}

// Lacks reports whether the feature leaves out a guard. without says what then goes wrong.
func (b *Builder) Lacks(name, without string) bool {
	return b.Choose(name, "When off, "+without+".", "on", "!off") == "off"
}

func (b *Builder) choose(o Option) Choice {
	feature := b.part.Feature.Name
	for i := len(b.Choices) - 1; i >= 0 && b.Choices[i].Feature == feature; i-- {
		if b.Choices[i].Name == o.Name {
			return b.Choices[i]
		}
	}
	c := Choice{Feature: feature, Option: o}
	c.Value, c.Defect = strings.CutPrefix(b.drawValue(o), "!")
	if c.Defect && b.ideal {
		c.Value, c.Defect = o.Values[0], false
	}
	b.Choices = append(b.Choices, c)
	return c
}

func (b *Builder) drawValue(o Option) string {
	if pinned, ok := b.part.Pinned[o.Name]; ok {
		if slices.Contains(o.Values, "!"+pinned) {
			return "!" + pinned
		}
		if o.Numeric || slices.Contains(o.Values, pinned) {
			return pinned
		}
	}
	if b.Plain {
		return o.Values[0]
	}
	key := b.key.Named("option").Named(o.Name)
	defective := key.With(1).Chance(b.DefectRate)
	i := key.Weighted(len(o.Values), func(i int) int {
		if strings.HasPrefix(o.Values[i], "!") == defective {
			return 1
		}
		return 0
	})
	if i < 0 {
		i = key.Intn(len(o.Values))
	}
	return o.Values[i]
}

// Options lists all of a feature's options, by building it with each value of each that it finds.
func Options(f Feature, domain *domains.Domain) ([]Option, error) {
	var options []Option
	for trials := []map[string]string{{}}; len(trials) > 0; trials = trials[1:] {
		a, err := build(Spec{Domain: domain, Parts: []Part{{Feature: f, Pinned: trials[0]}}, Plain: true}, false)
		if err != nil {
			return nil, err
		}
		for _, c := range a.Choices {
			if slices.ContainsFunc(options, func(o Option) bool { return o.Name == c.Name }) {
				continue
			}
			options = append(options, c.Option)
			for _, v := range c.Values[1:] {
				pinned := map[string]string{c.Name: strings.TrimPrefix(v, "!")}
				for name, value := range trials[0] {
					pinned[name] = value
				}
				trials = append(trials, pinned)
			}
		}
	}
	return options, nil
}
