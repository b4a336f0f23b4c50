package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// A list shows this many items, and a text this many characters.
const (
	shownItems = 6
	shownText  = 70
)

// speller writes a program's values briefly: an item by its label, and a change by what changed.
type speller struct{ *app.Program }

func (s speller) isItem(v value.Value) bool {
	return v.Kind() == value.ObjectKind && v.Index(s.IDKey) == 0
}

func (s speller) brief(v value.Value) string {
	switch v.Kind() {
	case value.ListKind:
		return "[" + some(s.names(v.Items())) + "]"
	case value.ObjectKind:
		parts := make([]string, v.Len())
		for i, key := range v.Keys() {
			parts[i] = key.Text() + ": " + s.name(v.Items()[i])
		}
		return "{" + some(parts) + "}"
	}
	// People write at the end, so that is where texts differ.
	if text := []rune(v.Text()); len(text) > shownText {
		return "…" + expr.Format(value.String(string(text[len(text)-shownText:])))
	}
	return expr.Format(v)
}

func (s speller) name(v value.Value) string {
	if label := expr.LabelOf(v); label != "" && s.isItem(v) {
		return label
	}
	return s.brief(v)
}

func (s speller) names(items []value.Value) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = s.name(item)
	}
	return names
}

func some(parts []string) string {
	if more := len(parts) - shownItems; more > 1 {
		return fmt.Sprintf("%s and %d more", strings.Join(parts[:shownItems], ", "), more)
	}
	return strings.Join(parts, ", ")
}

// change says how after differs from before, as in "+ Bagel; − Cob; Brioche: price 4 → 9".
func (s speller) change(before, after value.Value) string {
	switch {
	case before.Kind() != after.Kind():
	case after.Kind() == value.ListKind:
		return s.listChange(before.Items(), after.Items())
	case after.Kind() == value.ObjectKind && (!s.isItem(after) || expr.IDOf(before).Equal(expr.IDOf(after))):
		return s.keyChanges(before, after)
	}
	return s.name(before) + " → " + s.name(after)
}

func (s speller) keyChanges(before, after value.Value) string {
	var parts []string
	for _, key := range slices.Concat(after.Keys(), slices.DeleteFunc(slices.Clone(before.Keys()), func(k value.Value) bool { return after.Index(k) >= 0 })) {
		if x, y := before.Get(key), after.Get(key); !x.Equal(y) && !key.Equal(s.VersionKey) {
			parts = append(parts, key.Text()+" "+s.change(x, y))
		}
	}
	if parts == nil {
		return s.VersionKey.Text() + " " + s.change(before.Get(s.VersionKey), after.Get(s.VersionKey))
	}
	return some(parts)
}

func (s speller) listChange(before, after []value.Value) string {
	identity := func(v value.Value) uint64 {
		if s.isItem(v) {
			return expr.IDOf(v).Hash()
		}
		return v.Hash()
	}
	unmatched := map[uint64][]int{}
	for i, item := range before {
		unmatched[identity(item)] = append(unmatched[identity(item)], i)
	}
	var added, removed, parts []string
	kept := make([]bool, len(before))
	for _, item := range after {
		places := unmatched[identity(item)]
		if len(places) == 0 {
			added = append(added, s.name(item))
			continue
		}
		kept[places[0]], unmatched[identity(item)] = true, places[1:]
		if old := before[places[0]]; !old.Equal(item) {
			parts = append(parts, s.name(item)+": "+s.keyChanges(old, item))
		}
	}
	for i, item := range before {
		if kept[i] {
			continue
		}
		if twin := slices.Index(added, s.name(item)); twin >= 0 && len(added) <= shownItems {
			added, parts = slices.Delete(added, twin, twin+1), append(parts, s.name(item)+" under another id")
		} else {
			removed = append(removed, s.name(item))
		}
	}
	if len(parts) > shownItems {
		parts = append(parts[:shownItems], "…")
	}
	if removed != nil {
		parts = slices.Insert(parts, 0, "− "+some(removed))
	}
	if len(added) > 0 {
		parts = slices.Insert(parts, 0, "+ "+some(added))
	}
	if parts == nil {
		return "reordered to [" + some(s.names(after)) + "]"
	}
	return strings.Join(parts, "; ")
}

// stored is brief for the server's data. A tally's entries are keys, which mean nothing to a reader.
func (s speller) stored(r *app.Resource, v value.Value) string {
	if r.Kind == app.Tally {
		return count(v.Len(), "addition")
	}
	return s.brief(v)
}

func (s speller) storedChange(r *app.Resource, before, after value.Value) string {
	if r.Kind == app.Tally {
		return fmt.Sprintf("%d → %s", before.Len(), s.stored(r, after))
	}
	return s.change(before, after)
}

func clock(t world.Millis) string { return fmt.Sprintf("%d.%03d s", t/1000, t%1000) }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
