package programs_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
)

func draw(t *testing.T, r *recipe.Recipe, n uint64) (all []*programs.Scenario) {
	t.Helper()
	space, err := r.Space(nil)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range n {
		sc, err := space.Draw(seed << 20)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, sc)
	}
	return all
}

func TestWhatIsHeldOutOccursInOneSplitOnly(t *testing.T) {
	type thing struct{ kind, name string }
	splits, held, count := map[thing][]rows.Split{}, map[thing]bool{}, map[rows.Split]int{}
	long, all := 0, draw(t, recipe.Default(), 4000)
	for _, sc := range all {
		count[sc.Split]++
		things := []thing{{"domain", sc.Domain}, {"family", sc.Family()}, {"title", sc.Program.Title}}
		for _, name := range sc.Program.Features {
			things = append(things, thing{"feature", name})
		}
		for _, x := range things {
			held[x] = held[x] || x.kind == "title" || x.kind != "feature" && slices.Contains(sc.HeldOut, x.kind)
			if !slices.Contains(splits[x], sc.Split) {
				splits[x] = append(splits[x], sc.Split)
			}
		}
		if sc.End >= 120_000 && sc.End <= 300_000 {
			long++
		} else if sc.End < 20_000 || sc.End > 75_000 {
			t.Errorf("seed %d lasts %d ms", sc.Seed, sc.End)
		}
	}
	seen, testOnly := map[string]int{}, map[string]int{}
	for x, in := range splits {
		if seen[x.kind]++; len(in) == 1 && in[0] == rows.Test {
			testOnly[x.kind]++
		}
		if held[x] && len(in) > 1 {
			t.Errorf("%s %s is in %v", x.kind, x.name, in)
		}
	}
	if testOnly["domain"]*100 < 15*seen["domain"] || testOnly["feature"] != seen["feature"]*6/100 {
		t.Errorf("only in test: %v, of %v", testOnly, seen)
	}
	for what, c := range map[string][2]int{"train": {count[rows.Train], 80}, "dev": {count[rows.Dev], 8}, "test": {count[rows.Test], 12}, "long": {long, 15}} {
		if percent := c[0] * 100 / len(all); percent < c[1]-2 || percent > c[1]+2 {
			t.Errorf("%d%% of scenarios are %s, want about %d%%", percent, what, c[1])
		}
	}
}

func TestANarrowMixStillFillsEverySplit(t *testing.T) {
	r := recipe.Default()
	r.Mix.Features, r.Mix.Domains = programs.Weights{"Cart": 1}, programs.Weights{"pharmacy": 1}
	splits := map[rows.Split]bool{}
	for _, sc := range draw(t, r, 100) {
		if splits[sc.Split] = true; sc.Family() != "cart" || sc.Domain != "pharmacy" || sc.HeldOut != nil {
			t.Fatalf("drew %s in %s, holding out %v", sc.Family(), sc.Domain, sc.HeldOut)
		}
	}
	if len(splits) != 3 {
		t.Errorf("splits: %v", splits)
	}
}

func TestNamesDoNotDependOnDefects(t *testing.T) {
	names := func(sc *programs.Scenario) string {
		var b strings.Builder
		for _, f := range sc.Program.Fields {
			b.WriteString(f.Name + "\n")
		}
		for _, e := range sc.Program.Endpoints {
			b.WriteString(e.Signature() + "\n")
		}
		for _, c := range sc.Program.Controls {
			b.WriteString(c.Target + "\n")
		}
		return b.String() + strings.Join(sc.Program.Channels, "\n")
	}
	for _, sc := range draw(t, recipe.Default(), 1500) {
		correct := *sc
		assembly := *sc.Assembly
		correct.Assembly, assembly.Program = &assembly, sc.Ideal
		if names(sc) != names(&correct) {
			t.Fatalf("with defects %v:\n%s\nwithout:\n%s", sc.Defects(), names(sc), names(&correct))
		}
	}
}
