package kit

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Store is a client store under construction. Its methods add a field, named by one of some synonyms.
type Store struct {
	b     *Builder
	index int
}

// Store adds a store named after the feature's entity and one of some synonyms.
func (b *Builder) Store(synonyms ...string) *Store {
	name := b.Word(synonyms...)
	if b.Draw("store name", 0, 2) < 2 {
		name = b.entity.Singular + Title(name)
	}
	name = b.unique("store ", name, prefixed(synonyms, b.entity.Singular, "recent", "my")...)
	b.Program.Stores = append(b.Program.Stores, app.Store{Name: name, Feature: b.feature})
	return &Store{b, len(b.Program.Stores) - 1}
}

func (s *Store) add(weight int, initial any, synonyms []string) *expr.Field {
	p := s.b.Program
	store := p.Stores[s.index].Name
	path := s.b.unique(store+".", s.b.Word(synonyms...), append(slices.Clip(synonyms), prefixed(synonyms, s.b.entity.Singular, "other")...)...)
	field := &expr.Field{Index: len(p.Fields), Store: s.index, Name: store + "." + path}
	p.Fields = append(p.Fields, app.FieldSpec{Field: field, Path: path, Initial: expr.Const(initial), Weight: weight})
	return field
}

// Data adds a field that the user relies on. If it shows server data, say so with Mirror.
func (s *Store) Data(initial any, synonyms ...string) *expr.Field {
	return s.add(app.DataWeight, initial, synonyms)
}

// Input adds a field that holds what the user has typed or picked.
func (s *Store) Input(initial any, synonyms ...string) *expr.Field {
	return s.add(app.InputWeight, initial, synonyms)
}

// Prose adds a field for text that the user writes and that the app saves under key in a document. It starts null.
func (s *Store) Prose(savedIn *expr.Data, key string, synonyms ...string) *expr.Field {
	field := s.Data(nil, synonyms...)
	s.b.Program.Fields[field.Index].Prose = true
	s.b.Program.Resources[savedIn.Index].Prose = value.String(key)
	return field
}

// Flag adds a boolean that starts false.
func (s *Store) Flag(synonyms ...string) *expr.Field { return s.add(app.FlagWeight, false, synonyms) }

// Detail adds a field whose value costs nothing, such as a version, a cursor or a token.
func (s *Store) Detail(initial any, synonyms ...string) *expr.Field {
	return s.add(0, initial, synonyms)
}

// Mirror declares that a field shows a resource: some of a collection's items, one of them, or a document. With a
// key, it shows that key of a document. Costs then expect the field to tell the truth about a write that was lost.
func (b *Builder) Mirror(field *expr.Field, of *expr.Data, key ...string) *expr.Field {
	spec := &b.Program.Fields[field.Index]
	spec.Mirrors = of
	if len(key) > 0 {
		spec.MirrorKey = value.String(key[0])
	}
	return field
}

// List adds a field that shows items of a collection. The app means their ids to be unique, and rendering throws if
// the field is ever null.
func (s *Store) List(of *expr.Data, synonyms ...string) *expr.Field {
	field := s.b.Mirror(s.Data(value.List(), synonyms...), of)
	s.b.Relate(expr.UniqueIDs(field), nil)
	return s.b.rendered(field, "map")
}

// Record adds a field that shows one item or a document. It starts null, and rendering throws if it turns null again.
func (s *Store) Record(of *expr.Data, synonyms ...string) *expr.Field {
	return s.b.rendered(s.b.Mirror(s.Data(nil, synonyms...), of), s.b.entity.Label)
}

func (b *Builder) rendered(field *expr.Field, property string) *expr.Field {
	b.OnChange(field, app.If(expr.Not(field), app.Throw("TypeError: Cannot read properties of null (reading '"+property+"')")))
	return field
}

// Selected adds an input that the app means to be null or the id of one of list's items.
func (s *Store) Selected(list *expr.Field, synonyms ...string) *expr.Field {
	field := s.Input(nil, synonyms...)
	s.b.Relate(expr.Or(expr.Not(field), expr.ByID(list, field)), nil)
	return field
}

// Derived adds a number that the app means to keep equal to from. The app must still write it.
func (s *Store) Derived(from expr.Expr, synonyms ...string) *expr.Field {
	env := &expr.Env{}
	for _, f := range s.b.Program.Fields {
		env.Fields = append(env.Fields, f.Initial)
	}
	field := s.Data(from.Eval(env), synonyms...)
	s.b.Relate(expr.Eq(field, from), field)
	return field
}

// SetDeriving writes alternating fields and values, the last pair a derived field, on a code path that may forget it.
func (b *Builder) SetDeriving(pairs ...any) app.Step {
	const forgets = "this path changes the data but not the figure derived from it"
	if b.Lacks("derive", forgets) {
		return app.Do(app.Defect(forgets), app.Set(pairs[:len(pairs)-2]...))
	}
	return app.Set(pairs...)
}

// Relate declares something about fields that the app means to keep true. derived may be nil.
func (b *Builder) Relate(holds expr.Expr, derived *expr.Field) {
	b.Program.Relations = append(b.Program.Relations, app.Relation{Holds: holds, Derived: derived})
}

// Progress is where a store shows that it is working, and what went wrong.
type Progress struct {
	Busy, Error *expr.Field
	Notice      app.Notice
}

// Progress adds a busy flag with one of these names, and an error text.
func (s *Store) Progress(synonyms ...string) *Progress {
	s.b.notices++
	problem := s.b.Word("error", "lastError", "problem")
	if s.b.taken[s.b.Program.Stores[s.index].Name+"."+problem] {
		problem = s.b.Word(synonyms...) + "Error"
	}
	return &Progress{s.Flag(synonyms...), s.Detail(nil, problem), app.Notice(s.b.notices - 1)}
}

// Fail shows an error.
func (p *Progress) Fail(message any) app.Step {
	return app.Do(p.Notice.Show(), app.Set(p.Error, message))
}

// Recover takes the error away.
func (p *Progress) Recover() app.Step {
	return app.Do(p.Notice.Dismiss(), app.If(p.Error, app.Set(p.Error, nil)))
}

// OnResync lets the runtime reload the store, by these steps.
func (s *Store) OnResync(steps ...app.Step) {
	s.b.On(app.Event{Kind: app.Resync, Index: s.index}, steps...)
}

// Var adds a private variable.
func (b *Builder) Var(name string, initial any) *expr.Var {
	b.Program.Vars = append(b.Program.Vars, expr.Const(initial))
	return &expr.Var{Index: len(b.Program.Vars) - 1, Name: b.unique("var ", name)}
}

// Group adds a set of tasks that can be cancelled together.
func (b *Builder) Group(name string) app.Group {
	b.groups++
	return app.Group{Index: b.groups - 1, Name: b.unique("var ", name)}
}
