package kit

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// style is an app's conventions.
type style struct {
	prefix, idKey, versionKey string
	// envelope is the key that list responses are wrapped under, or empty.
	envelope string
	id       func(keyed.Key) value.Value
}

func drawStyle(s *site) style {
	one := func(purpose string, of ...string) string { return of[s.pick(s.Key.Named(purpose), len(of))] }
	ids := []func(keyed.Key) value.Value{
		func(k keyed.Key) value.Value { return value.Int(int64(k.Between(100_000, 9_999_999))) },
		func(k keyed.Key) value.Value { return value.String(strconv.Itoa(k.Between(1_000_000, 99_999_999))) },
		func(k keyed.Key) value.Value { return value.String(strconv.FormatUint(uint64(k.With(1))|1<<63, 16)) },
		func(k keyed.Key) value.Value {
			a, b := uint64(k.With(1)), uint64(k.With(2))
			return value.String(fmt.Sprintf("%08x-%04x-4%03x-a%03x-%012x", a>>32, a>>16&0xffff, a&0xfff, b>>52, b<<16>>16))
		},
	}
	return style{
		prefix:     one("prefix", "/api", "/api/v1", "/v2", "/rest", "", "/svc", "/api/v3"),
		idKey:      one("id key", "id", "id", "id", "_id", "uid"),
		versionKey: one("version key", "version", "rev", "revision"),
		envelope:   one("envelope", "", "data", "items", "results", "records"),
		id:         ids[s.pick(s.Key.Named("id style"), len(ids))],
	}
}

// Word is one of some synonyms. The same list gives the same word throughout a feature.
func (b *Builder) Word(synonyms ...string) string {
	return synonyms[b.pick(b.key.Named("word").Named(synonyms[0]), len(synonyms))]
}

// Draw is a number from lo to hi for things that are no option, such as a size. A plain program takes lo.
func (b *Builder) Draw(purpose string, lo, hi int) int {
	return lo + b.pick(b.key.Named("draw").Named(purpose), hi-lo+1)
}

// Entity is the kind of thing in the domain that the feature is about.
func (b *Builder) Entity() domains.Entity { return b.entity }

// Records is a kind of thing that apps of any domain have, such as messages or files, with plain keys. Its Label takes
// the names of the feature's Entity.
func (b *Builder) Records(singular, plural, label string) domains.Entity {
	e := b.entity
	e.Singular, e.Plural, e.Label = singular, plural, label
	e.Quantity, e.Amount, e.Flag = b.Word("views", "refs"), b.Word("size", "weight"), b.Word("pinned", "flagged")
	e.Group, e.Groups = b.Word("source", "origin"), []string{"web", "mobile", "api"}
	return e
}

// Phrases are things that a person would write in this domain.
func (b *Builder) Phrases() []string { return b.Domain.Phrases }

// IDKey is the key under which items keep their id. It is always their first.
func (b *Builder) IDKey() string { return b.style.idKey }

// VersionKey is the key under which items and documents keep their version.
func (b *Builder) VersionKey() string { return b.style.versionKey }

// NewID is an id for a new item of list. It follows from the intent, so the twin's item has the same one; only a
// second item from one intent gets another.
func (b *Builder) NewID(list any) expr.Expr {
	items, id := expr.Of(list), b.style.id
	return expr.Drawn("newId()", func(e *expr.Env) value.Value {
		existing := items.Eval(e).Items()
		for key := e.Intent; ; key = key.With(1) {
			if candidate := id(key); expr.IndexOf(existing, candidate) < 0 {
				return candidate
			}
		}
	}, items)
}

// Path is a new path under the app's prefix. Where another feature has taken it, it gets a scope.
func (b *Builder) Path(name string) string {
	scopes := []string{"", "/me", "/team", "/shared", "/archive", "/workspace", "/org", "/recent"}
	for i := 0; ; i++ {
		path := b.style.prefix + scopes[i%len(scopes)] + "/" + name
		if i >= len(scopes) {
			path += "-" + strconv.Itoa(i/len(scopes))
		}
		if b.claim(path) {
			return path
		}
	}
}

// unique is the first of name and others that is free in a space. As a last resort it is name with a number.
func (b *Builder) unique(space, name string, others ...string) string {
	for _, candidate := range append([]string{name}, others...) {
		if b.claim(space + candidate) {
			return candidate
		}
	}
	for n := 2; ; n++ {
		if candidate := name + strconv.Itoa(n); b.claim(space + candidate) {
			return candidate
		}
	}
}

// prefixed is each of words in camel case after each of prefixes.
func prefixed(words []string, prefixes ...string) (names []string) {
	for _, prefix := range prefixes {
		for _, word := range words {
			names = append(names, prefix+Title(word))
		}
	}
	return names
}

func (s *site) claim(name string) bool {
	free := !s.taken[name]
	s.taken[name] = true
	return free
}

// Title is word with a capital letter.
func Title(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	if size == 0 {
		return word
	}
	return string(unicode.ToUpper(first)) + word[size:]
}
