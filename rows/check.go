package rows

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// LabelRule names the way an action label follows from costs.
type LabelRule string

// The label rules. AnyRule is for rows whose recipe is unknown.
const (
	SoftRule LabelRule = "soft"
	GainRule LabelRule = "gain"
	AnyRule  LabelRule = ""
)

const (
	maxLineChars = 260
	// labelSlack and costSlack allow for rounding, which upstream does twice when it hides an option.
	labelSlack = 2e-3
	costSlack  = 2e-4
)

// stateKeys are in order, each with the most lines it may have. Those with none are strings.
var stateKeys = [...]struct {
	key   string
	lines int
}{{"app", 0}, {"trigger", 0}, {"facts", 12}, {"in_flight", 6}, {"timeline", 16}, {"state", 8}, {"stats", 4}}

// Check lists the rules that a row breaks, each once and in the same words for every row. It assumes what Parse
// guarantees: that each label fits its question, and that costs line up with the offered actions.
func Check(r *Row, rule LabelRule) []string {
	var broken faults
	broken.checkMeta(r)
	broken.checkState(r)
	broken.checkLabels(r)
	if _, label, ok := r.Labelled(vocab.ActionQuestion); ok && r.Meta.Outcome == nil {
		broken.add(true, "an action label has no costs in meta")
	} else if ok {
		broken.checkOutcome(r.Meta.Trigger, r.Meta.Outcome, label.Dist, rule)
	}
	return broken
}

type faults []string

func (f *faults) add(broken bool, rule string) {
	if broken && !slices.Contains(*f, rule) {
		*f = append(*f, rule)
	}
}

func (f *faults) checkMeta(r *Row) {
	m := &r.Meta
	f.add(m.Budget == 0 || m.Domain == "" || m.Family == "", "meta lacks budget, domain or family")
	f.add(m.Trigger != vocab.Ask && m.Trigger.Actions() == nil, "the trigger is unknown")
	f.add(r.Family != m.Family+"/"+string(m.Trigger), "family is not meta.family, a slash and the trigger")
	f.add(!strings.HasPrefix(r.ID, "sim-"+strconv.FormatUint(m.Seed, 10)+"-"), "the id does not begin with sim-<meta.seed>-")
	f.add(!(m.Weight >= 1), "weight is below 1")
}

func (f *faults) checkState(r *Row) {
	ordered := len(r.State) == len(stateKeys)
	for i := 0; ordered && i < len(stateKeys); i++ {
		ordered = r.State[i].Key == stateKeys[i].key
	}
	if f.add(!ordered, "the state's keys are not app, trigger, facts, in_flight, timeline, state and stats, in order"); !ordered {
		return
	}
	var text strings.Builder
	text.Grow(4096)
	size := 0
	for i, section := range r.State {
		switch limit := stateKeys[i].lines; {
		case limit == 0 && len(section.Lines) > 0:
			f.add(true, "state."+section.Key+" is not a string")
		case limit > 0 && (len(section.Lines) > limit || len(section.Lines) == 0 && section.Text != "none"):
			f.add(true, fmt.Sprintf(`state.%s is neither "none" nor 1 to %d lines`, section.Key, limit))
		}
		lines := section.Lines
		if len(lines) == 0 {
			lines = []string{section.Text}
		}
		size += len(section.Key) + 3 + len(lines) - 1
		for _, line := range lines {
			size += utf16Len(line)
			f.add(len(line) > maxLineChars && utf8.RuneCountInString(line) > maxLineChars, "a state line is over 260 characters")
			text.WriteString(line)
			text.WriteByte('\n')
		}
	}
	f.add(r.Meta.Budget > 0 && size > r.Meta.Budget, "the state is over its character budget")
	f.add(containsTag(text.String(), r.Meta.Patterns), "a pattern tag appears in the state text")
}

// containsTag rules out all the tags of a feature at once where their common "<feature>/" does not occur.
func containsTag(text string, tags []string) bool {
	prefix, possible := "", true
	for _, tag := range tags {
		if own := tag[:strings.IndexByte(tag, '/')+1]; own != prefix {
			prefix, possible = own, strings.Contains(text, own)
		}
		if possible && strings.Contains(text, tag) {
			return true
		}
	}
	return false
}

func utf16Len(s string) int {
	units := 0
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

func (f *faults) checkLabels(r *Row) {
	f.add(len(r.Labels) == 0, "the row has no label")
	for _, label := range r.Labels {
		f.add(!(math.Abs(mean(label.Dist)*float64(len(label.Dist))-1) <= 1e-3), "a distribution does not sum to 1")
	}
	q, label, ok := r.Labelled(vocab.DiagnosisQuestion)
	if !ok {
		return
	}
	for _, option := range q.Options {
		f.add(!slices.Contains(vocab.Diagnoses(), vocab.Diagnosis(option.Label)), "an unknown diagnosis is offered")
	}
	f.add(q.Index(string(r.Meta.Diagnosis)) != label.Dist.Top(), "the diagnosis label is not meta.diagnosis")
}

func (f *faults) checkOutcome(trigger vocab.Trigger, o *Outcome, label serialize.Answer, rule LabelRule) {
	derived := o.First(o.Futures())
	allowed := trigger.Actions()
	f.add(o.Passive.Tier() != vocab.PassiveTier, "passive is not the passive action")
	for i, action := range o.Actions {
		want := derived.Actions[i]
		f.add(!slices.Contains(allowed, action.Action), "an offered action does not belong to the trigger")
		f.add(action.Tier != action.Action.Tier(), "an action has the wrong tier")
		f.add(math.Abs(action.Mean-want.Mean) > costSlack, "costs is not the mean of cost_futures")
		f.add(max(math.Abs(action.Gain-want.Gain), math.Abs(action.GainSE-want.GainSE)) > labelSlack,
			"gain or gain_se does not follow from cost_futures")
	}
	// Upstream labels before it rounds, so right on an edge its rows may have fallen the other way.
	undecided := derived.onAnEdge()
	f.add(o.Best != derived.Best && !undecided, "best does not follow from cost_futures")
	follows := rule != GainRule && (undecided || near(label, derived.SoftLabel())) ||
		rule != SoftRule && near(label, derived.GainLabel())
	f.add(!follows, "the action label does not follow from cost_futures")
}

// onAnEdge reports whether rounding could change which action is best or tied.
func (o *Outcome) onAnEdge() bool {
	for i, a := range o.Actions {
		if math.Abs(math.Abs(a.Gain)-tieLimit) < costSlack {
			return true
		}
		for _, b := range o.Actions[:i] {
			contenders := a.Action == o.Best || b.Action == o.Best
			if contenders && math.Abs(o.NetGain(a.Action)-o.NetGain(b.Action)) < costSlack && a.Gain != b.Gain {
				return true
			}
		}
	}
	return false
}

func near(a, b serialize.Answer) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Abs(x-y) <= labelSlack })
}
