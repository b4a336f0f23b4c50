package scenariofile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// action is one line of a timeline.
type action struct {
	At *time.Duration `yaml:"at"`
	Do string         `yaml:"do"`

	Item   string `yaml:"item"`
	Option string `yaml:"option"`
	Value  given  `yaml:"value"`

	Clear bool          `yaml:"clear"`
	Erase int           `yaml:"erase"`
	Type  string        `yaml:"type"`
	Pace  time.Duration `yaml:"pace"`

	Slips  []time.Duration `yaml:"slips"`
	Repeat *int            `yaml:"repeat"`
	Every  time.Duration   `yaml:"every"`
}

// focus stands among the controls for coming back to the tab.
var focus = app.Control{Index: world.Refocus, Name: "focus", Kind: "focus"}

// step is an intent with the line that asks for it.
type step struct {
	world.Intent
	*action
	line int
}

func scriptOf(timeline []action, sc *programs.Scenario, c *clock) ([]world.Intent, error) {
	controls := append(slices.Clone(sc.Program.Controls), &focus)
	var steps []step
	for i := range timeline {
		a := &timeline[i]
		intents, err := a.intents(controls, sc.Root.Named("script").With(uint64(i)), c, maxIntents-len(steps))
		if err != nil {
			return nil, yamlfile.At(err, i)
		}
		if i > 0 && *a.At < *timeline[i-1].At {
			return nil, complain([]any{i, "at"}, "%v is before the %v of the action above: list actions in order of time", *a.At, *timeline[i-1].At)
		}
		for _, intent := range intents {
			steps = append(steps, step{intent, a, i})
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.Intent.At, b.Intent.At) })
	return rehearse(steps, sc)
}

// intents are the action's keystrokes or uses of its control, up to room of them.
func (a *action) intents(controls []*app.Control, key keyed.Key, c *clock, room int) (intents []world.Intent, err error) {
	switch {
	case a.At == nil:
		return nil, missing("at", "1.5s")
	case a.Do == "":
		return nil, missing("do", controls[0].Name)
	}
	found, err := chooseQualified("control", a.Do, controls, func(c *app.Control) string { return c.Name })
	if err != nil {
		return nil, yamlfile.At(err, "do")
	}
	control, times := *found, 1
	if a.Repeat != nil {
		times = *a.Repeat
	}
	if err := cmp.Or(c.note(*a.At, "at"), a.checkTiming(times), a.checkFit(control)); err != nil {
		return nil, err
	}
	args := a.arguments(control)
	if times*len(args) > room {
		return nil, fmt.Errorf("the timeline has over %d clicks and keystrokes: shorten it", maxIntents)
	}
	var slips []world.Millis
	for _, slip := range a.Slips {
		slips = append(slips, millis(slip))
	}
	for n := range times {
		for i, arg := range args {
			at, own := *a.At+time.Duration(n)*a.Every+time.Duration(i)*a.Pace, key.With(uint64(n)).With(uint64(i))
			if err := c.note(at + slices.Max(append([]time.Duration{0}, a.Slips...))); err != nil {
				return nil, err
			}
			intents = append(intents, world.Intent{At: millis(at), Key: own, Aim: own, Control: control.Index, Arg: arg, Slips: slips})
		}
	}
	return intents, nil
}

func (a *action) checkTiming(times int) error {
	err := cmp.Or(programs.InRange(times, 1, maxIntents, "repeat"), programs.InRange(a.Erase, 0, maxIntents, "erase"),
		programs.InRange(len(a.Slips), 0, 20, "slips"), checkTime(a.Every, "every"), checkTime(a.Pace, "pace"))
	for i, slip := range a.Slips {
		err = cmp.Or(err, checkTime(slip, "slips", i))
	}
	switch {
	case err != nil:
		return err
	case times > 1 && a.Every == 0:
		return yamlfile.At(missing("every", "1s"), "repeat")
	case a.Repeat == nil && a.Every > 0:
		return yamlfile.At(missing("repeat", "10"), "every")
	}
	return nil
}

// checkFit refuses keys that mean nothing to the control.
func (a *action) checkFit(c *app.Control) error {
	types, aims := a.Type != "" || a.Clear || a.Erase > 0, a.Item != "" || a.Option != "" || !a.Value.isZero()
	switch {
	case c.Kind == "type" && !types:
		return errors.New(c.Name + " is a text input: give it type, clear or erase")
	case c.Kind != "type" && (types || a.Pace > 0):
		return errors.New(c.Name + " is no text input: remove type, clear, erase and pace")
	case aims && c.Choose == nil:
		return errors.New(c.Name + " has nothing to choose from: remove item, option and value")
	case len(a.Slips) > 0 && (c.Kind == "type" || c.Remote != nil || c == &focus):
		return complain([]any{"slips"}, "only the user's own clicks can be repeated by accident: use repeat and every for %s", c.Name)
	}
	return nil
}

// arguments has one for each use of the control. It is null where rehearsal must find the target.
func (a *action) arguments(c *app.Control) (args []value.Value) {
	if c.Kind != "type" {
		return make([]value.Value, 1)
	}
	if a.Clear {
		args = append(args, value.String(expr.ClearAll))
	}
	args = append(args, slices.Repeat([]value.Value{value.String(expr.Backspace)}, a.Erase)...)
	if a.Pace == 0 && a.Type != "" {
		return append(args, value.String(a.Type))
	}
	for _, letter := range strings.Split(a.Type, "") {
		args = append(args, value.String(letter))
	}
	return args
}
