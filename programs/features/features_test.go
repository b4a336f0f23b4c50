package features

import (
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Four features this large still fit in one program.
const (
	maxFields    = 14
	maxEndpoints = 12
)

// eachBuild builds every feature in a sample of domains, with half its defects on.
func eachBuild(t *testing.T, check func(t *testing.T, a *kit.Assembly)) {
	all := domains.Builtin()
	for _, f := range Builtin() {
		t.Run(f.Name, func(t *testing.T) {
			for seed := range uint64(30) {
				key := keyed.Key(0).Named(f.Name).With(seed)
				a, err := kit.Assemble(kit.Spec{Key: key, Domain: &all[key.Intn(len(all))], Parts: []kit.Part{{Feature: f}}, DefectRate: 500})
				if err != nil {
					t.Fatal(err)
				}
				check(t, a)
			}
		})
	}
}

func TestFeaturesAreSmallAndUsed(t *testing.T) {
	eachBuild(t, func(t *testing.T, a *kit.Assembly) {
		if p := a.Program; len(p.Fields) > maxFields || len(p.Endpoints) > maxEndpoints || len(a.Habits) == 0 {
			t.Fatalf("%d fields, %d endpoints and %d habits", len(p.Fields), len(p.Endpoints), len(a.Habits))
		}
		for _, c := range a.Choices {
			if !strings.HasSuffix(c.Doc, ".") || strings.HasPrefix(c.Values[0], "!") {
				t.Fatalf("option %s needs a sentence as its doc, and a correct first value", c.Name)
			}
		}
	})
}

// wording is every name that the runtime can be shown.
func wording(p *app.Program) (names []string) {
	for _, f := range p.Fields {
		names = append(names, f.Name)
	}
	for _, e := range p.Endpoints {
		names = append(names, e.Signature())
	}
	for _, c := range p.Controls {
		names = append(names, c.Kind+" "+c.Target)
	}
	return append(names, p.Channels...)
}

func TestNoNameBetraysADefectOrAnOption(t *testing.T) {
	eachBuild(t, func(t *testing.T, a *kit.Assembly) {
		names := wording(a.Program)
		if ideal := wording(a.Ideal); !slices.Equal(names, ideal) {
			t.Fatalf("with %v the names are\n%q\nand without\n%q", a.Defects(), names, ideal)
		}
		for _, pattern := range a.Patterns() {
			if text := strings.Join(names, "\n"); strings.Contains(text, pattern) {
				t.Fatalf("%s occurs in\n%s", pattern, text)
			}
		}
	})
}

func TestNamesThatCollideGetAnotherWordAndNoNumber(t *testing.T) {
	all, builtin := domains.Builtin(), Builtin()
	for seed := range uint64(400) {
		key := keyed.Key(0).With(seed)
		spec := kit.Spec{Key: key, Domain: &all[key.Intn(len(all))]}
		for i, f := range keyed.Shuffled(key, builtin)[:4] {
			spec.Parts = append(spec.Parts, kit.Part{Feature: f, Shares: key.With(uint64(i)).Chance(500)})
		}
		a, err := kit.Assemble(spec)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range a.Program.Fields {
			if strings.ContainsAny(f.Name, "23456789") {
				t.Errorf("%v has the field %s", a.Program.Features, f.Name)
			}
		}
	}
}
