package world_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// scenarios draws from the default recipe, and gives the time at which people stop.
func scenarios(t *testing.T) func(*rapid.T) (*world.Scenario, world.Millis) {
	space, err := recipe.Default().Space(nil)
	if err != nil {
		t.Fatal(err)
	}
	return func(t *rapid.T) (*world.Scenario, world.Millis) {
		sc, err := space.Draw(rapid.Uint64Range(0, 1<<53).Draw(t, "seed"))
		if err != nil {
			t.Fatal(err)
		}
		script, _ := world.Rehearse(world.Scenario{Key: sc.Key(), Program: sc.Ideal, Script: sc.Script}, sc.End, world.Options{})
		return &world.Scenario{Key: sc.Key(), Program: sc.Program, Script: script, Temper: sc.Temper, Network: sc.Network}, sc.End
	}
}

func under(mode vocab.Mode) world.Options {
	return world.Options{Runtime: &runtime.Options{Mode: mode}}
}

// finish passes every decision, and returns what happened from now on.
func finish(w *world.World, until world.Millis, atEach func(*runtime.Moment)) []world.Entry {
	from := len(w.Journal())
	for _, run := range []func() *runtime.Moment{func() *runtime.Moment { return w.Run(until) }, w.Drain} {
		for m := run(); m != nil; m = run() {
			if atEach != nil {
				atEach(m)
			}
			w.Pass(m)
		}
	}
	return w.Journal()[from:]
}

func requireSame(t *rapid.T, got, want []world.Entry) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if g, w := got[i], want[i]; g.At != w.At || g.Kind != w.Kind || g.Index != w.Index || !g.Value.Equal(w.Value) {
			t.Fatalf("entry %d is %+v, want %+v", i, g, w)
		}
	}
	if len(got) != len(want) || len(want) == 0 {
		t.Fatalf("%d entries, want %d and some", len(got), len(want))
	}
}

func TestACloneLeftAloneEndsWhereItsParentDoes(t *testing.T) {
	draw := scenarios(t)
	var clone world.World // Reused, as the engine does, so that leftovers would show.
	rapid.Check(t, func(t *rapid.T) {
		s, end := draw(t)
		parent := world.New(s, under(vocab.Heal))
		at := world.Millis(rapid.Int64Range(0, 20).Draw(t, "early") * int64(end) / 1000)
		if rapid.Bool().Draw(t, "anywhere") {
			at = world.Millis(rapid.Int64Range(0, int64(end)).Draw(t, "at"))
		}
		for m := parent.Run(at); m != nil; m = parent.Run(at) {
			parent.Pass(m)
		}
		parent.CloneInto(&clone)
		past := slices.Clone(parent.Journal())
		requireSame(t, slices.Concat(past, finish(&clone, end, nil)), slices.Concat(past, finish(parent, end, nil)))
	})
}

func TestNoBranchChangesItsParent(t *testing.T) {
	draw := scenarios(t)
	rapid.Check(t, func(t *rapid.T) {
		s, end := draw(t)
		parent, branches := world.New(s, under(vocab.Heal)), 0
		var branch world.World
		forked := finish(parent, end, func(m *runtime.Moment) {
			for _, action := range m.Actions {
				if branches++; branches < 60 {
					parent.CloneInto(&branch)
					branch.Redraw(keyed.Luck{Future: uint64(branches)})
					branch.Force(m, action)
					finish(&branch, branch.Now()+5000, nil)
				}
			}
		})
		requireSame(t, forked, finish(world.New(s, under(vocab.Heal)), end, nil))
	})
}

func TestAnObservingRuntimeChangesNothingAndNeitherDoesReadingSituations(t *testing.T) {
	draw := scenarios(t)
	rapid.Check(t, func(t *rapid.T) {
		s, end := draw(t)
		alone := finish(world.New(s, world.Options{}), end, nil)
		for _, mode := range []vocab.Mode{vocab.Observe, vocab.Heal} {
			var moments [2][]runtime.Subject
			for reads := range 2 {
				w := world.New(s, under(mode))
				requireSame(t, finish(w, end, func(m *runtime.Moment) {
					if moments[reads] = append(moments[reads], m.Subject); reads == 1 {
						w.Situation(m, 2400)
						w.Overview(1000)
					}
				}), alone)
			}
			if !slices.EqualFunc(moments[0], moments[1], func(a, b runtime.Subject) bool { return a.Op == b.Op && a.Write == b.Write }) {
				t.Fatalf("reading situations changed the moments in %s mode", mode)
			}
		}
	})
}

func TestEqualFingerprintsHaveEqualFutures(t *testing.T) {
	draw, rejoined := scenarios(t), 0
	rapid.Check(t, func(t *rapid.T) {
		s, end := draw(t)
		parent, tried := world.New(s, under(vocab.Heal)), 0
		finish(parent, end, func(m *runtime.Moment) {
			if tried++; tried > 10 {
				return
			}
			var passive, acting world.World
			parent.CloneInto(&passive)
			parent.CloneInto(&acting)
			passive.Pass(m)
			acting.Force(m, m.Actions[tried%len(m.Actions)])
			at := parent.Now() + 1500
			passive.Run(at)
			acting.Run(at)
			a, idleA := passive.Fingerprint()
			if b, idleB := acting.Fingerprint(); a == b && idleA && idleB {
				rejoined++
				mark := []world.Entry{{}}
				requireSame(t, append(finish(&acting, end, nil), mark...), append(finish(&passive, end, nil), mark...))
			}
		})
	})
	if rejoined < 20 {
		t.Errorf("only %d branches rejoined", rejoined)
	}
}
