package rows

import (
	"errors"
	"fmt"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/jsonio"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Splits lists the splits.
func Splits() []Split { return []Split{Train, Dev, Test} }

// ParseSplit reads the name of a split in any letter case. "validation" means Dev.
func ParseSplit(name string) (Split, error) {
	switch split := Split(strings.ToLower(strings.TrimSpace(name))); split {
	case Train, Dev, Test:
		return split, nil
	case "validation":
		return Dev, nil
	}
	return "", fmt.Errorf("unknown split %.40q: use train, dev (or validation) or test", name)
}

// Parse reads one line of JSON, ours or upstream GenClass's. The row shares no memory with the line.
//
// Keys may come in any order, unknown ones are ignored, and a wrong type is an error that names its key. What older
// rows lack is filled in: a weight of 1, the passive action, tiers and gains. The costs of an action that the question
// hides are left out, so that Outcome.Actions always lines up with the options.
func Parse(line []byte) (Row, error) {
	var p parser
	if err := jsonio.Decode(line, p.readRow); err != nil {
		return Row{}, err
	}
	return p.finish()
}

type parser struct {
	row      Row
	weighted bool
	costs    statedCosts
}

func (p *parser) readRow(d *jsonio.Decoder) {
	var earlyLabels []byte
	d.Object(func(key []byte) {
		if string(key) == "labels" && p.row.Questions == nil {
			earlyLabels = d.Raw()
			return
		}
		p.readMember(d, string(key))
	})
	if earlyLabels != nil && p.row.Questions != nil {
		d.Within("labels", earlyLabels, func(d *jsonio.Decoder) { p.readMember(d, "labels") })
	}
}

func (p *parser) readMember(d *jsonio.Decoder, key string) {
	r := &p.row
	switch key {
	case "id":
		r.ID = d.Text()
	case "split":
		r.Split = Split(d.Text())
	case "family":
		r.Family = d.OptionalText()
	case "state":
		r.State = serialize.ReadState(d)
	case "questions":
		if r.Questions != nil {
			d.Failf("the key occurs twice")
		}
		r.Questions = serialize.ReadQuestions(d)
	case "labels":
		r.Labels = serialize.ReadLabels(d, r.Questions)
	case "meta":
		if !d.Null() {
			d.Object(func(key []byte) { p.readMeta(d, key) })
		}
	default:
		d.Raw()
	}
}

func (p *parser) readMeta(d *jsonio.Decoder, key []byte) {
	if d.Null() {
		return
	}
	m := &p.row.Meta
	switch string(key) {
	case "seed":
		m.Seed = uint64(d.Whole())
	case "trigger":
		m.Trigger = vocab.Trigger(d.Text())
	case "t":
		// Upstream's clock has fractions of a millisecond.
		m.TimeMs = int64(min(max(d.Number(), 0), 1<<53-1))
	case "budget":
		m.Budget = int(d.Whole())
	case "decision":
		m.Decision = int(d.Whole())
	case "domain":
		m.Domain = d.Text()
	case "family":
		m.Family = d.Text()
	case "features":
		m.Features = d.Texts()
	case "patterns":
		m.Patterns = d.Texts()
	case "defects":
		m.Defects = d.Texts()
	case "persona":
		m.Persona = d.Text()
	case "chaos":
		m.Chaos = d.Text()
	case "clean":
		m.Clean = d.Bool()
	case "held_out":
		m.HeldOut = d.Texts()
	case "weight":
		m.Weight, p.weighted = d.Number(), true
	case "earlier":
		d.Array(func() { m.Earlier = append(m.Earlier, readTaken(d)) })
	case "subject_feature":
		m.SubjectFeature = d.Text()
	case "diagnosis":
		m.Diagnosis = vocab.Diagnosis(d.Text())
	case "cause":
		m.Cause = d.Text()
	case "kinds":
		m.Kinds = d.Texts()
	default:
		p.costs.read(d, key)
	}
}

func readTaken(d *jsonio.Decoder) (taken Taken) {
	d.Object(func(key []byte) {
		switch string(key) {
		case "decision":
			taken.Decision = int(d.Whole())
		case "action":
			taken.Action = vocab.Action(d.Text())
		default:
			d.Raw()
		}
	})
	return taken
}

func (p *parser) finish() (Row, error) {
	r := &p.row
	switch {
	case r.ID == "":
		return Row{}, errors.New(`the row has no "id"`)
	case r.State == nil:
		return Row{}, errors.New(`the row has no "state"`)
	case r.Questions == nil:
		return Row{}, errors.New(`the row has no "questions"`)
	}
	var err error
	if r.Split, err = ParseSplit(string(r.Split)); err != nil {
		return Row{}, fmt.Errorf("split: %w", err)
	}
	if !p.weighted {
		r.Meta.Weight = 1
	}
	if slash := strings.LastIndexByte(r.Family, '/'); r.Meta.Trigger == "" && slash >= 0 {
		r.Meta.Trigger = vocab.Trigger(r.Family[slash+1:])
	}
	if q, label, ok := r.Labelled(vocab.DiagnosisQuestion); ok && q.Type == serialize.Choice && r.Meta.Diagnosis == "" {
		r.Meta.Diagnosis = vocab.Diagnosis(q.Options[label.Dist.Top()].Label)
	}
	if q, _, ok := r.Labelled(vocab.ActionQuestion); ok && len(p.costs.actions) > 0 {
		if r.Meta.Outcome, err = p.costs.outcome(q); err != nil {
			return Row{}, fmt.Errorf("meta: %w", err)
		}
	}
	return *r, nil
}

// Labelled returns the question with this id and its label, if the row has both.
func (r *Row) Labelled(id string) (serialize.Question, serialize.Label, bool) {
	if at := serialize.FindQuestion(r.Questions, id); at >= 0 {
		for _, label := range r.Labels {
			if label.ID == id {
				return r.Questions[at], label, true
			}
		}
	}
	return serialize.Question{}, serialize.Label{}, false
}
