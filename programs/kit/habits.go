package kit

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Habit is a sequence of moves that a user makes now and then.
type Habit struct {
	Feature, Weight int
	Moves           []Move
}

// Move adds intents to a session. key is its own.
type Move func(s *Session, key keyed.Key)

// Habit adds a habit. weight is its share among the feature's habits.
func (b *Builder) Habit(weight int, moves ...Move) {
	b.Habits = append(b.Habits, Habit{b.feature, weight, moves})
}

// Manner is how a person works. Chances are per mille.
type Manner struct {
	// KeyMs is the median time between keystrokes, and StepMs that between the moves of one habit.
	KeyMs, StepMs int64
	Typos         int
}

// Session is a user's script in the making.
type Session struct {
	Manner
	Now     world.Millis
	Intents []world.Intent
}

// Perform adds a habit's intents.
func (s *Session) Perform(h Habit, key keyed.Key) {
	for i, move := range h.Moves {
		if i > 0 {
			s.Wait(key.Named("step").With(uint64(i)), s.StepMs)
		}
		move(s, key.With(uint64(i)))
	}
}

// Wait lets about median milliseconds pass.
func (s *Session) Wait(key keyed.Key, median int64) {
	s.Now += world.Millis(max(20, key.LogNormal(median, 70)))
}

func (s *Session) add(c *app.Control, key, aim keyed.Key, arg value.Value) {
	s.Intents = append(s.Intents, world.Intent{At: s.Now, Key: key, Aim: aim, Control: c.Index, Arg: arg})
}

// Click operates a control once.
func Click(c *app.Control) Move {
	return func(s *Session, key keyed.Key) { s.add(c, key, key, value.Value{}) }
}

// OnOne operates controls in quick succession, all on the same target.
func OnOne(controls ...*app.Control) Move {
	return func(s *Session, key keyed.Key) {
		for i, c := range controls {
			own := key.With(uint64(i) + 1)
			if i > 0 {
				s.Wait(own.Named("gap"), s.StepMs/2)
			}
			s.add(c, own, key, value.Value{})
		}
	}
}

// Again operates a control two to four times on purpose, on the same target, as fast as a person can count.
func Again(c *app.Control) Move { return run(c, true) }

// Several operates a control two to four times in quick succession, each on a target of its own.
func Several(c *app.Control) Move { return run(c, false) }

func run(c *app.Control, sameTarget bool) Move {
	return func(s *Session, key keyed.Key) {
		for i := range uint64(key.Between(2, 4)) {
			own, aim := key.With(i+1), key
			if !sameTarget {
				aim = own
			}
			if i > 0 {
				s.Now += 170
				s.Wait(own.Named("gap"), s.StepMs/2)
			}
			s.add(c, own, aim, value.Value{})
		}
	}
}

// Pause waits about this many milliseconds more.
func Pause(ms int64) Move { return func(s *Session, key keyed.Key) { s.Wait(key, ms) } }

// Retype clears an input and types the start of one of texts, from least to most characters.
func Retype(c *app.Control, texts []string, least, most int) Move {
	return func(s *Session, key keyed.Key) {
		s.press(c, key.Named("clear"), expr.ClearAll)
		s.write(c, key, keyed.Pick(key, texts), least, most)
	}
}

// TypeOn adds a space and the start of one of texts to what an input holds.
func TypeOn(c *app.Control, texts []string, least, most int) Move {
	return func(s *Session, key keyed.Key) { s.write(c, key, " "+keyed.Pick(key, texts), least, most) }
}

func (s *Session) write(c *app.Control, key keyed.Key, text string, least, most int) {
	letters := []rune(text)
	for i, letter := range letters[:min(len(letters), key.Named("length").Between(least, most))] {
		stroke := key.Named("stroke").With(uint64(i))
		if stroke.Named("typo").Chance(s.Typos) {
			s.press(c, stroke.With(1), string(rune('a'+stroke.Intn(26))))
			s.press(c, stroke.With(2), expr.Backspace)
		}
		s.press(c, stroke, string(letter))
		if letter == ' ' && i > 0 {
			s.Wait(stroke.Named("word"), 3*s.KeyMs)
		}
	}
}

func (s *Session) press(c *app.Control, key keyed.Key, text string) {
	s.add(c, key, key, value.String(text))
	s.Wait(key.Named("gap"), s.KeyMs)
}
