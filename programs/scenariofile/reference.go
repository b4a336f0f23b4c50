package scenariofile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/programs/features"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Reference is what a scenario file can say about one feature, in the words of one domain.
type Reference struct {
	kit.Feature
	Options, Controls, Endpoints, Data page.Table
}

// Catalogue lists the built-in features.
func Catalogue() page.Table {
	table := page.Table{Columns: []string{"feature", "what it is"}}
	for _, f := range features.Builtin() {
		table.Add(f.Name, f.Summary)
	}
	return table
}

// Describe gives the reference of a built-in feature. The domain is a name or a file, or empty for the default.
func Describe(name, domainName string) (*Reference, error) {
	d := defaults()
	if d.Features = []feature{{Name: name}}; domainName != "" {
		d.Domain = domainName
	}
	if _, err := choose("feature", name, features.Builtin(), func(f kit.Feature) string { return f.Name }); err != nil {
		return nil, err
	}
	sc, err := d.scenario(".", Options{})
	if err != nil {
		return nil, err
	}
	r := &Reference{
		Feature:   sc.Spec.Parts[0].Feature,
		Options:   page.Table{Columns: []string{"option", "values", "meaning"}},
		Controls:  page.Table{Columns: []string{"control", "what it is", "takes"}},
		Endpoints: page.Table{Columns: []string{"endpoint", "request", "faults"}},
		Data:      page.Table{Columns: []string{"collection", "items at the start"}},
	}
	options, err := kit.Options(r.Feature, sc.Spec.Domain)
	if err != nil {
		return nil, err
	}
	for _, o := range options {
		r.Options.Add(o.Name, spellValues(o), o.Doc)
	}
	p := sc.Program
	loaded := world.New(&world.Scenario{Key: sc.Key(), Program: p}, world.Options{})
	loaded.Run(0)
	env := expr.Env{Fields: loaded.Fields(), Vars: p.Vars, Data: loaded.Data(), Locals: &expr.Locals{}}
	for _, c := range p.Controls {
		what := c.Kind + " " + strings.TrimPrefix(c.Target, c.Kind+" ")
		if c.Remote != nil {
			what = "someone else calls " + c.Target
		}
		r.Controls.Add(shortName(c.Name), what, takes(c, p, env))
	}
	for _, e := range requested(p) {
		r.Endpoints.Add(shortName(e.Name), e.Signature(), strings.Join(faultsOf(e), ", "))
	}
	for _, resource := range p.Resources {
		var labels []string
		for _, item := range resource.Initial.Items() {
			labels = append(labels, expr.LabelOf(item))
		}
		if resource.Kind == app.Collection && labels != nil {
			r.Data.Add(resource.Name, strings.Join(labels, ", "))
		}
	}
	return r, nil
}

// spellValues puts the default first and an exclamation mark after a defect.
func spellValues(o kit.Option) string {
	if o.Numeric {
		return o.Values[0] + ", or any number"
	}
	values := valuesOf(o)
	for i, v := range values {
		if slices.Contains(o.Values, "!"+v) {
			values[i] += "!"
		}
	}
	return strings.Join(values, ", ")
}

// takes says which keys aim a control, from what it offers on the screen that has just loaded.
func takes(c *app.Control, p *app.Program, e expr.Env) string {
	const listed = 8
	switch {
	case c.Kind == "type":
		return "type, clear, erase"
	case c.Choose == nil:
		return ""
	}
	var drawn []value.Value
	for n := range uint64(200) {
		e.Intent = keyed.Key(0).With(n)
		if v := c.Choose.Eval(&e); !v.IsNull() && !slices.ContainsFunc(drawn, v.Equal) {
			drawn = append(drawn, v)
		}
	}
	if drawn == nil {
		return "item or option, once there is one"
	}
	first := drawn[0]
	labels, _ := indexItems(p, &e).within(first)
	switch {
	case labels != nil && (c.Remote == nil || first.Len() < 2):
		return "item"
	case labels != nil:
		return "item, value: {" + strings.Join(textsOf(value.List(first.Keys()[1:]...)), ", ") + "}"
	case first.Kind() == value.ObjectKind:
		return "value: {" + strings.Join(textsOf(value.List(first.Keys()...)), ", ") + "}"
	case len(drawn) == 1 && first.Kind() == value.BoolKind:
		return ""
	case len(drawn) > listed:
		return fmt.Sprintf("value, such as %s", expr.Plain(first))
	}
	return "option: " + strings.Join(slices.Sorted(slices.Values(textsOf(value.List(drawn...)))), ", ")
}
