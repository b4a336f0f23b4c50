package runtime

import (
	"fmt"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Reasons, beside the gate's own, for which the passive action runs.
const (
	TooLate     gate.Reason = "the answer came after the hold budget"
	SubjectGone gate.Reason = "the subject did not wait for the answer"
	RateLimited gate.Reason = "the limit on actions per minute was reached"
)

// Answer is Decide for a host that needs only the action that ran. Unusable answers run the passive one.
func (c *Core) Answer(now Millis, id MomentID, s Situation, answers []serialize.Answer) vocab.Action {
	if d, err := c.Decide(now, id, s, answers); err == nil {
		return d.Action
	}
	if actions := s.Trigger.Actions(); actions != nil {
		return actions[0]
	}
	return ""
}

// Decide takes a model's answers to the situation of a moment through the gate, the hold budget and the rate limit,
// runs the resulting action and records it. On an error the passive action has run and nothing is recorded.
func (c *Core) Decide(now Millis, id MomentID, s Situation, answers []serialize.Answer) (Decision, error) {
	o := c.observer
	m := c.raised(id)
	err := CheckAnswers(s.Questions, answers)
	if m == nil {
		err = fmt.Errorf("moment %d is unknown or too old to record", id)
	}
	if err != nil {
		c.Pass(now, id)
		return Decision{}, err
	}
	open, isOpen := c.take(id)
	d := o.rule(m, s, answers)
	switch {
	case d.Reason != "":
	case now >= m.deadline:
		d.Reason = TooLate
	case !isOpen || !m.held:
		d.Reason = SubjectGone
	case !o.underRateLimit(now):
		d.Reason = RateLimited
	}
	if d.Executed = d.Reason == ""; !d.Executed {
		d.Action = m.Actions[0]
	}
	d.Confidence = d.Probabilities[d.Action]
	d.At, d.Latency = now, now-m.at
	o.at(now).Record(trace.Event{Kind: trace.Decided, Op: m.about.Op, Value: value.String(string(d.Diagnosis))})
	o.record(&d, m, c.lastOp+1)
	if isOpen {
		c.run(now, open, d.Action)
	}
	return d, nil
}

// raised finds a moment that is open or recent.
func (c *Core) raised(id MomentID) *Moment {
	o := c.observer
	if o == nil || id <= 0 {
		return nil
	}
	if at := slices.IndexFunc(c.open, func(m openMoment) bool { return m.ID == id }); at >= 0 {
		return c.open[at].Moment
	}
	if m := o.raised[id%MomentID(len(o.raised))]; m != nil && m.ID == id {
		return m
	}
	return nil
}

// CheckAnswers returns an error unless each question has one probability per outcome.
func CheckAnswers(questions []serialize.Question, answers []serialize.Answer) error {
	if len(answers) != len(questions) {
		return fmt.Errorf("the decider gave %d answers to %d questions", len(answers), len(questions))
	}
	for i, q := range questions {
		if len(answers[i]) != q.Outcomes() || q.Outcomes() == 0 {
			return fmt.Errorf("the decider gave %d probabilities for the %d outcomes of question %q", len(answers[i]), q.Outcomes(), q.ID)
		}
		for _, p := range answers[i] {
			if isProbability := p >= 0 && p <= 1.0001; !isProbability { // Written so that NaN fails.
				return fmt.Errorf("the decider gave %v as a probability for question %q", p, q.ID)
			}
		}
	}
	return nil
}

// rule reads the answers and asks the gate.
func (o *observer) rule(m *Moment, s Situation, answers []serialize.Answer) Decision {
	d := Decision{
		Trigger: m.Trigger, SubjectRef: m.Subject, Model: o.Model, Situation: s, Answers: answers, Diagnosis: vocab.Expected,
		DiagnosisProbabilities: map[vocab.Diagnosis]float64{}, Probabilities: map[vocab.Action]float64{},
	}
	d.Subject, d.Facts = s.section("trigger").Text, s.section("facts").Lines
	if at := serialize.FindQuestion(s.Questions, vocab.DiagnosisQuestion); at >= 0 {
		for i, option := range s.Questions[at].Options {
			d.DiagnosisProbabilities[vocab.Diagnosis(option.Label)] = answers[at][i]
		}
		top := answers[at].Top()
		d.Diagnosis, d.DiagnosisConfidence = vocab.Diagnosis(s.Questions[at].Options[top].Label), answers[at][top]
	}
	d.Detection = o.certainty(d.Diagnosis, d.DiagnosisConfidence)

	subject := gate.Case{Trigger: m.Trigger, Mode: o.Mode, Diagnosis: d.Diagnosis}
	if o.IgnoreDiagnosis {
		subject.Diagnosis = ""
	}
	if at := serialize.FindQuestion(s.Questions, vocab.ActionQuestion); at >= 0 {
		for i, option := range s.Questions[at].Options {
			action := vocab.Action(option.Label)
			d.Probabilities[action] = answers[at][i]
			if action == m.Actions[0] || slices.Contains(m.Actions, action) && o.allows(action) {
				subject.Offers = append(subject.Offers, gate.Offer{Action: action, Tier: o.tier(action), Probability: answers[at][i]})
			}
		}
	} else {
		d.Probabilities[m.Actions[0]] = 1
	}
	ruling := o.Gate.Decide(subject)
	d.Action, d.Reason = ruling.Action, ruling.Reason
	return d
}

func (s Situation) section(key string) serialize.Section {
	for _, section := range s.State {
		if section.Key == key {
			return section
		}
	}
	return serialize.Section{}
}

func (o *observer) certainty(diagnosis vocab.Diagnosis, probability float64) Certainty {
	if o.Gate.Detects(diagnosis, probability) {
		return Likely
	}
	eager, fitted := o.Gate.Profiles[gate.Eager]
	if fitted && eager.Detects(diagnosis, probability) && (o.Detect == Possible || o.Detect == "" && o.Mode == vocab.Observe) {
		return Possible
	}
	return ""
}

func (o *observer) allows(action vocab.Action) bool {
	return !slices.Contains(o.Deny, action) && (o.Allow == nil || slices.Contains(o.Allow, action))
}

// underRateLimit reports whether one more action may run, and counts it if so.
func (o *observer) underRateLimit(now Millis) bool {
	o.actedAt = slices.DeleteFunc(o.actedAt, func(at Millis) bool { return now-at >= 60_000 })
	if len(o.actedAt) >= o.MaxActionsPerMinute {
		return false
	}
	o.actedAt = append(o.actedAt, now)
	return true
}

// SetMode changes which tiers of action may run from now on.
func (c *Core) SetMode(mode vocab.Mode) {
	if c.observer != nil {
		c.observer.Mode = mode
	}
}

// SetPaused stops or resumes the raising of moments. A paused core goes on learning.
func (c *Core) SetPaused(paused bool) {
	if c.observer != nil {
		c.observer.paused = paused
	}
}
