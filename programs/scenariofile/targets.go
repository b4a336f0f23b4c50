package scenariofile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// draws is how often a control is asked for a target before the wanted one is taken to be absent. Among 200 targets,
// that misses one with a chance below one in a billion.
const draws = 5000

// given is a value of the user's own: one text, or texts by key.
type given struct {
	text *string
	Keys map[string]string `yaml:",inline"`
}

// UnmarshalText takes a single value.
func (g *given) UnmarshalText(text []byte) error {
	g.text = new(string(text))
	return nil
}

func (g *given) isZero() bool { return g.text == nil && len(g.Keys) == 0 }

// rehearse plays the steps in the ideal twin, which settles their targets. A control knows only how to draw a target at
// random, so it is asked until it gives the one that the file names. That works for every feature, a user's own too.
func rehearse(steps []step, sc *programs.Scenario) ([]world.Intent, error) {
	byAim, failures := map[keyed.Key]*step{}, map[keyed.Key]error{}
	var planned []world.Intent
	for i, s := range steps {
		byAim[s.Aim], planned = &steps[i], append(planned, s.Intent)
	}
	ideal := *sc.Ideal
	ideal.Controls = slices.Clone(ideal.Controls)
	for i, original := range sc.Ideal.Controls {
		if original.Choose == nil {
			continue
		}
		c := *original
		c.Choose = expr.Func("target", func(e *expr.Env) (target value.Value) {
			aim := e.Intent
			if len(failures) == 0 {
				var err error
				if target, err = byAim[aim].target(original, sc.Ideal, *e); err != nil {
					failures[aim] = err
				}
			}
			return target
		})
		ideal.Controls[i] = &c
	}
	script, twin := world.Rehearse(world.Scenario{Key: sc.Key(), Program: &ideal, Script: planned}, 0, world.Options{})
	if twin.Capped() != "" {
		return nil, errors.New("with these options the app never comes to rest, even on a perfect network: check those that are 0")
	}
	for i, s := range steps {
		if i < len(script) && script[i].Key == s.Key {
			continue
		}
		if err := failures[s.Aim]; err != nil {
			return nil, yamlfile.At(err, s.line)
		}
		return nil, complain([]any{s.line}, "at %d ms, even a correct app on a perfect network has %s disabled, or already shows what it would do: "+
			"add the action that must come first, or remove this one", s.Intent.At, sc.Program.Controls[s.Control].Name)
	}
	return script, nil
}

// target finds what a step acts on, from the screen that e holds.
func (s *step) target(c *app.Control, p *app.Program, e expr.Env) (value.Value, error) {
	index, seen := indexItems(p, &e), map[uint64]bool{}
	var items, options []string
	itemFound := false
	for n := range uint64(draws) {
		e.Intent = s.Aim.With(n)
		candidate := c.Choose.Eval(&e)
		if candidate.IsNull() || seen[candidate.Hash()] {
			continue
		}
		seen[candidate.Hash()] = true
		labels, positions := index.within(candidate)
		items = append(items, labels...)
		if !among(s.Item, labels) && !among(s.Item, positions) {
			continue
		}
		texts := textsOf(candidate)
		if itemFound, options = true, append(options, texts...); among(s.Option, texts) {
			target, err := s.Value.over(candidate)
			return target, yamlfile.At(err, "value")
		}
	}
	key, written, offered := "item", s.Item, items
	if itemFound {
		key, written, offered = "option", s.Option, options
	}
	if len(seen) == 0 {
		return value.Value{}, fmt.Errorf("at %d ms, %s has nothing to act on: add the action that must come first", s.Intent.At, c.Name)
	}
	slices.Sort(offered)
	_, err := yamlfile.Match(key, written, slices.Compact(offered))
	return value.Value{}, complain([]any{key}, "at %d ms, %s is not offered this: %w", s.Intent.At, c.Name, err)
}

// among is true if nothing is wanted.
func among(wanted string, names []string) bool {
	return wanted == "" || slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(wanted)) })
}

// textsOf are a scalar's text, or those of the scalars in a list or object.
func textsOf(v value.Value) (texts []string) {
	if v.Kind() < value.ListKind {
		return []string{expr.Plain(v)}
	}
	for _, inner := range v.Items() {
		if inner.Kind() < value.ListKind {
			texts = append(texts, expr.Plain(inner))
		}
	}
	return texts
}

// itemIndex knows the server's items by the hashes of their ids.
type itemIndex struct {
	labels map[uint64]string
	// positions are those at the start, from 1.
	positions map[uint64]string
}

func indexItems(p *app.Program, e *expr.Env) itemIndex {
	index := itemIndex{map[uint64]string{}, map[uint64]string{}}
	for i, r := range p.Resources {
		if r.Kind != app.Collection {
			continue
		}
		for n, item := range r.Initial.Items() {
			index.positions[expr.IDOf(item).Hash()] = strconv.Itoa(n + 1)
		}
		for _, item := range slices.Concat(r.Initial.Items(), e.Data[i].Items()) {
			index.labels[expr.IDOf(item).Hash()] = expr.LabelOf(item)
		}
	}
	return index
}

// within names the first item that a target is, holds or refers to. It gives lists so that there can be none.
func (index itemIndex) within(v value.Value) (labels, positions []string) {
	if label, known := index.labels[v.Hash()]; known {
		return []string{label}, []string{index.positions[v.Hash()]}
	}
	for _, inner := range v.Items() {
		if labels, positions = index.within(inner); labels != nil {
			break
		}
	}
	return labels, positions
}

// over is a drawn target with the user's own values in it, each of the type that it replaces.
func (g *given) over(drawn value.Value) (value.Value, error) {
	switch {
	case g.isZero():
		return drawn, nil
	case g.text != nil:
		return like(drawn, *g.text)
	case drawn.Kind() != value.ObjectKind:
		return value.Value{}, fmt.Errorf("expected a single value, such as %s", expr.Format(drawn))
	}
	for _, written := range slices.Sorted(maps.Keys(g.Keys)) {
		key, err := choose("key", written, drawn.Keys(), value.Value.Text)
		if err != nil {
			return value.Value{}, yamlfile.At(err, written)
		}
		own, err := like(drawn.Get(*key), g.Keys[written])
		if err != nil {
			return value.Value{}, yamlfile.At(err, written)
		}
		drawn = drawn.With(*key, own)
	}
	return drawn, nil
}

func like(model value.Value, text string) (value.Value, error) {
	if model.Kind() == value.StringKind {
		return value.String(text), nil
	}
	own, err := value.ParseJSON([]byte(strings.ToLower(text)))
	if err != nil || own.Kind() != model.Kind() || own.Kind() >= value.ListKind || own.Int() < 0 || own.Int() > maxNumber {
		return value.Value{}, fmt.Errorf("expected a value such as %s, with numbers from 0 to %d", expr.Format(model), maxNumber)
	}
	return own, nil
}
