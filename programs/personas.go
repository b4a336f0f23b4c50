package programs

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/world"
)

// persona is a kind of user. Chances are per mille.
type persona struct {
	name  string
	share int
	kit.Manner
	world.Temper
	// thinkMs is the median pause between habits.
	thinkMs int64
	// leaves is the chance of going to another tab after a habit, and roams that of turning to another feature.
	leaves, roams int
}

func personas() []persona {
	return []persona{
		{"steady", 25, kit.Manner{KeyMs: 170, StepMs: 700, Typos: 30}, world.Temper{DoubleClicks: 50, Impatience: 250, PatienceMs: 2200, Persistence: 600}, 2400, 40, 500},
		{"hasty", 20, kit.Manner{KeyMs: 95, StepMs: 380, Typos: 80}, world.Temper{DoubleClicks: 110, Impatience: 750, PatienceMs: 800, Persistence: 800}, 1700, 30, 600},
		{"careful", 15, kit.Manner{KeyMs: 260, StepMs: 1100, Typos: 10}, world.Temper{DoubleClicks: 10, Impatience: 80, PatienceMs: 4000, Persistence: 450}, 3400, 30, 350},
		{"novice", 15, kit.Manner{KeyMs: 360, StepMs: 1200, Typos: 70}, world.Temper{DoubleClicks: 320, Impatience: 600, PatienceMs: 1500, Persistence: 350}, 3000, 10, 450},
		{"expert", 15, kit.Manner{KeyMs: 85, StepMs: 300, Typos: 25}, world.Temper{DoubleClicks: 20, Impatience: 350, PatienceMs: 1400, Persistence: 850}, 1500, 50, 400},
		{"distracted", 10, kit.Manner{KeyMs: 190, StepMs: 900, Typos: 60}, world.Temper{DoubleClicks: 70, Impatience: 150, PatienceMs: 2600, Persistence: 300}, 2600, 260, 800},
	}
}

// writeScript plans what the user and other users do before end.
func writeScript(key keyed.Key, a *kit.Assembly, p persona, end world.Millis) []world.Intent {
	s := kit.Session{Manner: p.Manner, Now: 400}
	feature := 0
	for n := uint64(0); s.Now < end; n++ {
		turn := key.With(n)
		s.Wait(turn.Named("think"), p.thinkMs)
		if turn.Named("leave").Chance(p.leaves) {
			s.Wait(turn.Named("away"), 5000)
			s.Intents = append(s.Intents, world.Intent{At: s.Now, Key: turn.Named("return"), Control: world.Refocus})
			s.Wait(turn.Named("look"), p.StepMs)
		}
		if n == 0 || turn.Named("roam").Chance(p.roams) {
			feature = turn.Named("feature").Intn(len(a.Program.Features))
		}
		habit := turn.Named("habit").Weighted(len(a.Habits), func(i int) int {
			if a.Habits[i].Feature != feature {
				return 0
			}
			return a.Habits[i].Weight
		})
		if habit >= 0 {
			s.Perform(a.Habits[habit], turn.Named("moves"))
		}
	}
	for _, c := range a.Others {
		own := key.Named("others").With(uint64(c.Index))
		everyMs := int64(own.Between(4000, 16_000))
		for at, n := world.Millis(500), uint64(1); at < end; n++ {
			at += 1 + world.Millis(own.With(n).Exponential(everyMs))
			s.Intents = append(s.Intents, world.Intent{At: at, Key: own.With(n), Aim: own.With(n), Control: c.Index})
		}
	}
	s.Intents = slices.DeleteFunc(s.Intents, func(i world.Intent) bool { return i.At >= end })
	slices.SortStableFunc(s.Intents, func(a, b world.Intent) int { return cmp.Compare(a.At, b.At) })
	return s.Intents
}
