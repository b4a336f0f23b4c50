package counterfactual

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/programs/features"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// only is the default recipe for apps made of exactly these features.
func only(names ...string) *recipe.Recipe {
	r := recipe.Default()
	r.Mix.Features, r.Mix.HoldOut = programs.Weights{}, programs.HoldOuts{}
	for _, name := range names {
		r.Mix.Features[name] = 1
	}
	r.Mix.MinFeatures, r.Mix.MaxFeatures = len(r.Mix.Features), len(r.Mix.Features)
	return r
}

func eachFeature(t *testing.T, test func(t *testing.T, name string)) {
	for _, f := range features.Builtin() {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			test(t, f.Name)
		})
	}
}

// unwatched plays a scenario without the runtime.
func unwatched(t *testing.T, sc *programs.Scenario) Session {
	t.Helper()
	run := newTrial(sc, recipe.Default().Weights)
	session := must(run.play(t.Context(), ""))
	if run.capped != "" {
		t.Fatalf("seed %d hit the event cap: %s", sc.Seed, run.capped)
	}
	return session
}

// differences lists what is not as in the twin at rest.
func differences(sc *programs.Scenario) string {
	run := newTrial(sc, recipe.Default().Weights)
	w := world.New(&run.actual, world.Options{})
	playOut(w, run.until)
	var out strings.Builder
	for i, f := range sc.Program.Fields {
		if got, want := w.Fields()[i], run.rested.Fields()[i]; !got.Equal(want) {
			fmt.Fprintf(&out, "%s\n   is %s\n twin %s\n", f.Name, expr.Format(got), expr.Format(want))
		}
	}
	for i, r := range sc.Program.Resources {
		if got, want := w.Data()[i], run.rested.Data()[i]; !got.Equal(want) {
			fmt.Fprintf(&out, "%s\n   is %s\n twin %s\n", r, expr.Format(got), expr.Format(want))
		}
	}
	return out.String()
}

func TestACorrectProgramOnACalmNetworkComesToRestAsItsTwin(t *testing.T) {
	eachFeature(t, func(t *testing.T, name string) {
		r := only(name)
		r.Mix.Clean = 1
		space := must(r.Space(nil))
		for seed := range uint64(60) {
			requireRestAsTwin(t, must(space.Draw(seed)))
		}
	})
}

func TestCorrectFeaturesThatShareACollectionComeToRestAsTheirTwin(t *testing.T) {
	t.Parallel()
	r := recipe.Default()
	r.Mix.Clean, r.Mix.Sharing, r.Mix.MinFeatures, r.Mix.MaxFeatures, r.Mix.HoldOut = 1, 1, 2, 2, programs.HoldOuts{}
	space, pairs := must(r.Space(nil)), map[string]bool{}
	for seed := range uint64(5000) {
		if sc := must(space.Draw(seed)); sc.Shared {
			pairs[sc.Family()] = true
			requireRestAsTwin(t, sc)
		}
	}
	if len(pairs) < 100 {
		t.Errorf("only %d pairs of features shared a collection", len(pairs))
	}
}

func requireRestAsTwin(t *testing.T, sc *programs.Scenario) {
	t.Helper()
	// Whether another user's edit comes before or after a request is a race that either side may win.
	sc.Script = slices.DeleteFunc(slices.Clone(sc.Script), func(i world.Intent) bool { return racesTheUser(sc, i) })
	if unwatched(t, sc).Bug {
		t.Fatalf("seed %d with %v:\n%s", sc.Seed, sc.Patterns(), differences(sc))
	}
}

func racesTheUser(sc *programs.Scenario, other world.Intent) bool {
	remote := func(i world.Intent) bool { return i.Control >= 0 && sc.Program.Controls[i.Control].Remote != nil }
	return remote(other) && (other.At < 1500 || slices.ContainsFunc(sc.Script, func(own world.Intent) bool {
		return !remote(own) && other.At-own.At > -500 && other.At-own.At < 2000
	}))
}

func TestEveryDefectRaisesTheCostOfSomeSession(t *testing.T) {
	eachFeature(t, func(t *testing.T, name string) {
		// Some defects show only beside a feature that writes to the same list, or reloads it.
		var spaces []*programs.Space
		for _, r := range []*recipe.Recipe{only(name), only(name, "toggle"), only(name, "polling")} {
			r.Mix.Clean, r.Mix.Sharing, r.Mix.Defects = 0, 1, 0.35
			r.Mix.Chaos = programs.Weights{"hostile": 2, "flaky": 1, "jittery": 1}
			spaces = append(spaces, must(r.Space(nil)))
		}
		unseen := map[string]bool{}
		first := must(spaces[0].Draw(0))
		for _, o := range must(kit.Options(first.Spec.Parts[0].Feature, first.Spec.Domain)) {
			for i, pattern := range o.Patterns(name) {
				if strings.HasPrefix(o.Values[i], "!") {
					unseen[pattern] = true
				}
			}
		}
		for seed := uint64(0); seed < 1500 && len(unseen) > 0; seed++ {
			sc := must(spaces[seed%3].Draw(seed))
			for _, c := range sc.Choices {
				if unseen[c.Pattern()] && unwatched(t, sc).Cost > unwatched(t, mended(sc, c)).Cost+0.5 {
					delete(unseen, c.Pattern())
				}
			}
		}
		if len(unseen) > 0 {
			t.Errorf("these defects never did harm: %v", slices.Sorted(maps.Keys(unseen)))
		}
	})
}

// mended is a scenario with one defect switched off.
func mended(sc *programs.Scenario, defect kit.Choice) *programs.Scenario {
	spec, fixed := sc.Spec, *sc
	spec.Parts = slices.Clone(spec.Parts)
	spec.Parts[slices.Index(sc.Program.Features, defect.Feature)].Pinned = map[string]string{defect.Name: defect.Values[0]}
	fixed.Assembly = must(kit.Assemble(spec))
	return &fixed
}

func TestForkEqualsReplayForEveryFeature(t *testing.T) {
	eachFeature(t, func(t *testing.T, name string) {
		r := only(name)
		r.Mix.Clean, r.Futures, r.Explore = 0, []int{2}, 0.5
		requireEqualEngines(t, r, 0, 3)
		// Defects leak tasks and pile them up, which is where two of them are most easily taken for one.
		r.Mix.Defects = 1
		requireEqualEngines(t, r, 3, 6)
	})
}

func requireEqualEngines(t *testing.T, r *recipe.Recipe, from, to uint64) {
	t.Helper()
	fork, replay := must(New(r, Options{})), must(New(r, Options{Engine: Replay}))
	for seed := from; seed < to; seed++ {
		got, want := must(fork.Scenario(t.Context(), seed)).Rows, must(replay.Scenario(t.Context(), seed)).Rows
		if len(got) != len(want) {
			t.Fatalf("seed %d: fork gives %d rows and replay %d", seed, len(got), len(want))
		}
		for i := range got {
			if !reflect.DeepEqual(got[i], want[i]) {
				t.Fatalf("row %s:\n  fork %+v\nreplay %+v", got[i].ID, got[i].Meta.Outcome, want[i].Meta.Outcome)
			}
		}
	}
}
