package cost

import (
	"testing"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

var itemKeys = value.Strings("id", "name", "version")

func item(id int, name string) value.Value {
	return value.Object(itemKeys, value.Int(int64(id)), value.String(name), value.Int(int64(id)))
}

// items makes a list with one item for each letter, whose id follows from the letter in either case.
func items(names string) value.Value {
	list := value.NewDraft(len(names))
	for _, name := range names {
		list.Add(item(int(name|0x20), string(name)))
	}
	return list.List()
}

var testRuler = ruler{value.String("id"), value.String("version")}

func TestDistance(t *testing.T) {
	pair := value.Strings("a", "b")
	for name, c := range map[string]struct {
		a, b value.Value
		want int64
	}{
		"equal scalars":            {value.Int(1), value.Int(1), 0},
		"different scalars":        {value.Int(1), value.Int(900), 1000},
		"null and a list":          {value.Value{}, items(""), 1000},
		"one key of two":           {value.Object(pair, value.Int(1), value.Int(2)), value.Object(pair, value.Int(1), value.Int(3)), 500},
		"ids and versions":         {value.List(item(1, "a")), value.List(item(2, "a")), 0},
		"order":                    {items("abc"), items("cab"), 0},
		"one item missing of four": {items("abcd"), items("abd"), 250},
		"one item twice":           {items("abc"), items("abcb"), 250},
		"one item changed of four": {items("abcd"), items("aBcd"), 500},
		"nothing in common":        {items("ab"), items("xyz"), 1000},
	} {
		if got, back := testRuler.distance(c.a, c.b), testRuler.distance(c.b, c.a); got != c.want || back != c.want {
			t.Errorf("%s: distance %d and back %d, want %d", name, got, back, c.want)
		}
	}
}

func TestEachLostCharacterOfProseCounts(t *testing.T) {
	for text, want := range map[string]int64{"trip plan": 0, "trip pla": 1000, "trip": 1800, "tri plan": 1000, "trip plna": 1000} {
		if got := proseDistance(value.String(text), value.String("trip plan")); got != want {
			t.Errorf("%q is %d from the intended text, want %d", text, got, want)
		}
	}
}

func TestServerDamage(t *testing.T) {
	ints := func(ns ...int64) value.Value {
		list := value.NewDraft(len(ns))
		for _, n := range ns {
			list.Add(value.Int(n))
		}
		return list.List()
	}
	for name, c := range map[string]struct {
		kind                  app.ResourceKind
		before, actual, ideal value.Value
		want                  int64
	}{
		"an extra item":                        {app.Collection, items("ab"), items("abc"), items("ab"), 25},
		"a missing and a changed item":         {app.Collection, items("abc"), items("aC"), items("abc"), 31},
		"the same in a long list":              {app.Collection, items("abcdefghijklm"), items("bcdefgHijklmz"), items("abcdefghijklm"), 56},
		"no more than five new items":          {app.Collection, items(""), items("abcdefg"), items(""), 125},
		"earlier harm does not use up the cap": {app.Collection, items("abcdef"), items("abcdefg"), items(""), 175},
		"a lost and a doubled unit":            {app.Tally, ints(1, 2), ints(1, 1), ints(1, 2), 12},
		"a document's field":                   {app.Document, item(1, "a"), item(2, "b"), item(1, "a"), 6},
		"scratch data":                         {app.Scratch, ints(), ints(1), ints(), 0},
	} {
		r := &app.Resource{Kind: c.kind}
		if got := testRuler.damage(r, c.actual, c.ideal).charge(c.kind, testRuler.damage(r, c.before, c.ideal)); got != c.want*whole {
			t.Errorf("%s costs %d thousandths, want %d", name, got, c.want*whole)
		}
	}
}

// listApp mirrors a collection and keeps its count. Its twin adds an item at time 0.
func listApp() (*Twin, *Target) {
	data, list, count := &expr.Data{}, &expr.Field{}, &expr.Field{Index: 1}
	add := &app.Endpoint{Writes: []app.Commit{{To: data}}}
	p := &app.Program{
		IDKey: testRuler.id, VersionKey: testRuler.version,
		Fields: []app.FieldSpec{
			{Field: list, Initial: items("abc"), Weight: app.DataWeight, Mirrors: data},
			{Field: count, Initial: value.Int(3), Weight: app.DataWeight},
		},
		Relations: []app.Relation{{Holds: expr.Eq(count, expr.Len(list)), Derived: count}},
		Resources: []app.Resource{{Data: data, Initial: items("abc")}},
		Handlers:  []app.Handler{{Steps: []app.Step{app.Fetch(app.Call{Endpoint: add})}}},
	}
	target := &Target{fields: []value.Value{items("abcd"), value.Int(4)}, data: []value.Value{items("abcd")}}
	target.counts.sent[0] = 1
	return NewTwin(p, append(shows(0, "abcd", 4), commit(0, "abcd"))), target
}

func shows(at world.Millis, names string, count int64) []world.Entry {
	return []world.Entry{{At: at, Kind: world.Wrote, Value: items(names)}, {At: at, Kind: world.Wrote, Index: 1, Value: value.Int(count)}}
}

func commit(at world.Millis, names string) world.Entry {
	return world.Entry{At: at, Kind: world.Committed, Value: items(names)}
}

func TestTermsOfAWindow(t *testing.T) {
	// Each run sends a request at 0 and has its answer at 2 s.
	run := func(during, after []world.Entry) []world.Entry {
		entries := append([]world.Entry{{Kind: world.Busy, Value: value.Int(1)}, {Kind: world.Sent}, {Kind: world.Waiting, Index: 1}}, during...)
		entries = append(entries, world.Entry{At: 2000, Kind: world.Waiting, Index: -1}, world.Entry{At: 2000, Kind: world.Busy, Value: value.Int(-1)})
		return append(entries, after...)
	}
	committed, optimistic, shown := []world.Entry{commit(500, "abcd")}, shows(0, "abcd", 4), world.Entry{At: 2000, Kind: world.Showed}
	for name, c := range map[string]struct {
		entries []world.Entry
		want    rows.Terms
	}{
		"waiting for the answer":      {run(committed, shows(2000, "abcd", 4)), rows.Terms{Area: 1, LatencyS: 2}},
		"a forgotten count":           {run(committed, shows(2000, "abcd", 3)), rows.Terms{Area: 9, FinalClient: 1, RelationS: 8, RelationFinal: 1, LatencyS: 2}},
		"a lost write, admitted":      {run(optimistic, append(shows(2000, "abc", 3), shown)), rows.Terms{FinalServer: 25, Errors: 1, LatencyS: 2}},
		"a lost write, hidden":        {run(optimistic, []world.Entry{shown}), rows.Terms{Area: 2, FinalClient: 0.25, FinalServer: 25, Errors: 1, LatencyS: 2}},
		"a duplicate in the drain":    {run(append(optimistic, committed...), []world.Entry{{At: 16_000, Kind: world.Sent}, commit(16_100, "abcde")}), rows.Terms{FinalClient: 0.2, FinalServer: 25, Wasted: 1, LatencyS: 2}},
		"an error in the drain, too,": {run(append(optimistic, committed...), []world.Entry{{At: 16_000, Kind: world.Threw}}), rows.Terms{Uncaught: 1, LatencyS: 2}},
	} {
		twin, target := listApp()
		m := twin.NewMeter()
		m.Open(10_000, 15_000)
		m.Follow(c.entries, 20_000)
		if score := m.Close(target); score.Terms(target) != c.want {
			t.Errorf("%s:\n got %+v\nwant %+v", name, score.Terms(target), c.want)
		}
	}
}

func TestBeingFresherThanTheTwinIsFree(t *testing.T) {
	listed, _ := listApp()
	// Another user adds an item, and the twin never looks again.
	others := []world.Entry{commit(1000, "abcd")}
	for shown, want := range map[string]float64{"abc": 0, "abcd": 0, "abcx": 0.5} {
		m := NewTwin(listed.program, others).NewMeter()
		m.Follow(append(others, shows(2000, shown, int64(len(shown)))...), 3000)
		if got := m.Divergence(); got != want {
			t.Errorf("showing %s diverges by %v, want %v", shown, got, want)
		}
	}
}
