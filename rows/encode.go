package rows

import (
	"iter"
	"strconv"

	"github.com/genclass-dev/genclass-sim/internal/jsonio"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Parts are the four members of a row that are stored as JSON text in columnar formats.
type Parts struct {
	State, Questions, Labels, Meta []byte
}

// AppendJSON appends the row as one line of JSON, without the newline.
func AppendJSON(dst []byte, r *Row) []byte {
	dst, _ = AppendJSONParts(dst, r)
	return dst
}

// AppendJSONParts is AppendJSON, and also returns the four JSON parts as slices of the extended buffer.
func AppendJSONParts(dst []byte, r *Row) ([]byte, Parts) {
	dst = jsonio.AppendString(append(dst, `{"id":`...), r.ID)
	dst = jsonio.AppendString(append(dst, `,"split":`...), r.Split)
	dst = jsonio.AppendString(append(dst, `,"family":`...), r.Family)

	dst = append(dst, `,"state":`...)
	stateStart := len(dst)
	dst = serialize.AppendState(dst, r.State)
	stateEnd := len(dst)

	dst = append(dst, `,"questions":`...)
	questionsStart := len(dst)
	dst = serialize.AppendQuestions(dst, r.Questions)
	questionsEnd := len(dst)

	dst = append(dst, `,"labels":`...)
	labelsStart := len(dst)
	dst = serialize.AppendLabels(dst, r.Questions, r.Labels)
	labelsEnd := len(dst)

	dst = append(dst, `,"meta":`...)
	metaStart := len(dst)
	dst = append(appendMeta(dst, &r.Meta), '}')
	return dst, Parts{
		State:     dst[stateStart:stateEnd:stateEnd],
		Questions: dst[questionsStart:questionsEnd:questionsEnd],
		Labels:    dst[labelsStart:labelsEnd:labelsEnd],
		Meta:      dst[metaStart : len(dst)-1 : len(dst)-1],
	}
}

func appendMeta(dst []byte, m *Meta) []byte {
	dst = strconv.AppendUint(append(dst, `{"seed":`...), m.Seed, 10)
	dst = jsonio.AppendString(append(dst, `,"trigger":`...), m.Trigger)
	dst = strconv.AppendInt(append(dst, `,"t":`...), m.TimeMs, 10)
	dst = strconv.AppendInt(append(dst, `,"budget":`...), int64(m.Budget), 10)
	dst = strconv.AppendInt(append(dst, `,"decision":`...), int64(m.Decision), 10)
	dst = jsonio.AppendString(append(dst, `,"domain":`...), m.Domain)
	dst = jsonio.AppendString(append(dst, `,"family":`...), m.Family)
	dst = jsonio.AppendStrings(append(dst, `,"features":`...), m.Features)
	dst = jsonio.AppendStrings(append(dst, `,"patterns":`...), m.Patterns)
	dst = jsonio.AppendStrings(append(dst, `,"defects":`...), m.Defects)
	dst = jsonio.AppendString(append(dst, `,"persona":`...), m.Persona)
	dst = jsonio.AppendString(append(dst, `,"chaos":`...), m.Chaos)
	dst = strconv.AppendBool(append(dst, `,"clean":`...), m.Clean)
	dst = jsonio.AppendStrings(append(dst, `,"held_out":`...), m.HeldOut)
	dst = jsonio.AppendNumber(append(dst, `,"weight":`...), m.Weight)
	if len(m.Earlier) > 0 {
		dst = append(dst, `,"earlier":[`...)
		for _, taken := range m.Earlier {
			dst = strconv.AppendInt(append(jsonio.Next(dst), `{"decision":`...), int64(taken.Decision), 10)
			dst = append(jsonio.AppendString(append(dst, `,"action":`...), taken.Action), '}')
		}
		dst = append(dst, ']')
	}
	if m.SubjectFeature != "" {
		dst = jsonio.AppendString(append(dst, `,"subject_feature":`...), m.SubjectFeature)
	} else if m.Outcome != nil {
		dst = append(dst, `,"subject_feature":null`...)
	}
	if m.Diagnosis != "" {
		dst = jsonio.AppendString(append(dst, `,"diagnosis":`...), m.Diagnosis)
	}
	if m.Cause != "" {
		dst = jsonio.AppendString(append(dst, `,"cause":`...), m.Cause)
	}
	if len(m.Kinds) > 0 {
		dst = jsonio.AppendStrings(append(dst, `,"kinds":`...), m.Kinds)
	}
	if m.Outcome != nil {
		dst = appendOutcome(dst, m.Outcome)
	}
	return append(dst, '}')
}

func appendOutcome(dst []byte, o *Outcome) []byte {
	dst = jsonio.AppendString(append(dst, `,"passive":`...), o.Passive)
	dst = jsonio.AppendString(append(dst, `,"best":`...), o.Best)
	dst = strconv.AppendBool(append(dst, `,"passive_best":`...), o.PassiveBest())
	dst = strconv.AppendInt(append(dst, `,"futures":`...), int64(o.Futures()), 10)
	perAction := func(key string, appendValue func([]byte, *ActionCost) []byte) {
		dst = append(jsonio.AppendKey(dst, key), '{')
		for i := range o.Actions {
			dst = appendValue(jsonio.AppendKey(dst, o.Actions[i].Action), &o.Actions[i])
		}
		dst = append(dst, '}')
	}
	perAction("tiers", func(dst []byte, a *ActionCost) []byte { return jsonio.AppendString(dst, a.Tier) })
	perAction("costs", func(dst []byte, a *ActionCost) []byte { return jsonio.AppendNumber(dst, a.Mean) })
	perAction("gain", func(dst []byte, a *ActionCost) []byte { return jsonio.AppendNumber(dst, a.Gain) })
	perAction("gain_se", func(dst []byte, a *ActionCost) []byte { return jsonio.AppendNumber(dst, a.GainSE) })
	perAction("cost_futures", func(dst []byte, a *ActionCost) []byte { return jsonio.AppendNumbers(dst, a.Futures) })
	perAction("cost_parts", func(dst []byte, a *ActionCost) []byte { return appendTerms(dst, &a.Parts) })
	return dst
}

func appendTerms(dst []byte, t *Terms) []byte {
	dst = append(dst, '{')
	for _, term := range t.named() {
		dst = append(append(append(jsonio.Next(dst), '"'), term.name...), `":`...)
		dst = jsonio.AppendNumber(dst, *term.value)
	}
	return append(dst, '}')
}

// All yields each term by its name in cost_parts.
func (t Terms) All() iter.Seq2[string, float64] {
	return func(yield func(string, float64) bool) {
		for _, term := range t.named() {
			if !yield(term.name, *term.value) {
				return
			}
		}
	}
}

type namedTerm struct {
	name  string
	value *float64
}

func (t *Terms) named() [9]namedTerm {
	return [...]namedTerm{
		{"area", &t.Area}, {"final_client", &t.FinalClient}, {"final_server", &t.FinalServer},
		{"relation_s", &t.RelationS}, {"relation_final", &t.RelationFinal}, {"errors", &t.Errors},
		{"uncaught", &t.Uncaught}, {"wasted", &t.Wasted}, {"latency_s", &t.LatencyS},
	}
}
