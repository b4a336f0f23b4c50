package eval

import (
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// bins is the number of confidence bins of the expected calibration error.
const bins = 15

// response is an answer to a labelled question.
type response struct {
	*answered
	// name groups questions in a report: the id of a standing question, and otherwise its kind or its type.
	name           string
	question       *serialize.Question
	logits         []float64
	answer, target serialize.Answer
}

func responsesOf(answers []*answered) iter.Seq[response] {
	return func(yield func(response) bool) {
		for _, a := range answers {
			for i := range a.Questions {
				q := &a.Questions[i]
				_, label, ok := a.Labelled(q.ID)
				if !ok {
					continue
				}
				name := string(q.Type)
				if q.ID == vocab.DiagnosisQuestion || q.ID == vocab.ActionQuestion {
					name = q.ID
				} else if len(a.Meta.Kinds) == len(a.Questions) {
					name = a.Meta.Kinds[i]
				}
				if !yield(response{a, name, q, a.logits[i], a.answers[i], label.Dist}) {
					return
				}
			}
		}
	}
}

func responsesByName(answers []*answered) map[string][]response {
	byName := map[string][]response{}
	for r := range responsesOf(answers) {
		byName[r.name] = append(byName[r.name], r)
	}
	return byName
}

// outcome names one of a question's outcomes.
func (r response) outcome(i int) string {
	if r.question.Type == serialize.Choice {
		return r.question.Options[i].Label
	}
	return strconv.Itoa(i)
}

func crossEntropy(answer, target serialize.Answer) float64 {
	sum := 0.0
	for i, t := range target {
		if t > 0 {
			sum -= float64(t * portable.Log(max(answer[i], 1e-12)))
		}
	}
	return sum
}

func (r response) brier() float64 {
	sum := 0.0
	for i, t := range r.target {
		sum += float64((r.answer[i] - t) * (r.answer[i] - t))
	}
	if r.question.Type == serialize.Noul {
		return sum / 2 // Only P(true) counts, and P(false) misses by as much.
	}
	return sum
}

// QuestionCounts is how well one question was answered.
type QuestionCounts struct {
	Rows    tally.Sums `json:"rows"`
	Correct tally.Sums `json:"correct"`
	NLL     tally.Sums `json:"nll"`
	Brier   tally.Sums `json:"brier"`
	// Excess sums, for each bin of confidence, the confidence less 1 for a correct answer.
	Excess [bins]tally.Sums `json:"excess_confidence"`
	// Reliability has the totals of the same bins.
	Reliability [bins]Bin `json:"reliability"`
	// Majority is the number of rows whose label is the commonest one.
	Majority float64 `json:"majority"`
}

// Bin totals the answers whose confidence lies in one fifteenth of the range.
type Bin struct {
	Rows       float64 `json:"rows"`
	Correct    float64 `json:"correct"`
	Confidence float64 `json:"confidence"`
}

func countQuestion(responses []response, weigh weigher) *QuestionCounts {
	c := new(QuestionCounts)
	labels := map[string]float64{"": 0}
	for _, r := range responses {
		weight, top, gold := weigh(r.answered), r.answer.Top(), r.target.Top()
		confidence, correct := float64(weight*r.answer[top]), float64(weight*indicator(top == gold))
		c.Rows.Add(r.scenario, weight)
		c.Correct.Add(r.scenario, correct)
		c.NLL.Add(r.scenario, float64(weight*crossEntropy(r.answer, r.target)))
		c.Brier.Add(r.scenario, float64(weight*r.brier()))
		i := min(int(bins*r.answer[top]), bins-1)
		c.Excess[i].Add(r.scenario, confidence-correct)
		bin := &c.Reliability[i]
		bin.Rows, bin.Correct, bin.Confidence = bin.Rows+weight, bin.Correct+correct, bin.Confidence+confidence
		labels[r.outcome(gold)] += weight
	}
	c.Majority = slices.Max(slices.Collect(maps.Values(labels)))
	return c
}

func (c *QuestionCounts) accuracy() tally.Statistic { return tally.Ratio(&c.Correct, &c.Rows) }
func (c *QuestionCounts) nll() tally.Statistic      { return tally.Ratio(&c.NLL, &c.Rows) }

func (c *QuestionCounts) ece() tally.Statistic {
	return func(sample *tally.Sample) tally.Figure {
		gaps := 0.0
		for i := range c.Excess {
			gaps += math.Abs(sample.Total(&c.Excess[i]))
		}
		return tally.Divide(gaps, sample.Total(&c.Rows))
	}
}

// QuestionFigures are the metrics of one question.
type QuestionFigures struct {
	Rows             float64        `json:"rows"`
	Accuracy         tally.Figure   `json:"accuracy"`
	AccuracyInterval tally.Interval `json:"accuracy_interval"`
	// MajorityAccuracy is what always giving the commonest label of these rows would score.
	MajorityAccuracy tally.Figure   `json:"majority_accuracy"`
	NLL              tally.Figure   `json:"nll"`
	Brier            tally.Figure   `json:"brier"`
	ECE              tally.Figure   `json:"ece"`
	ECEInterval      tally.Interval `json:"ece_interval"`

	// Weighted counts each row by its weight.
	Weighted *QuestionFigures `json:"weighted,omitempty"`
}

func (c *QuestionCounts) figures(r *tally.Resampler) *QuestionFigures {
	return &QuestionFigures{
		Rows:     c.Rows.Total(),
		Accuracy: c.accuracy().Value(), AccuracyInterval: r.Interval(c.accuracy()),
		MajorityAccuracy: tally.Divide(c.Majority, c.Rows.Total()),
		NLL:              c.nll().Value(), Brier: tally.Ratio(&c.Brier, &c.Rows).Value(),
		ECE: c.ece().Value(), ECEInterval: r.Interval(c.ece()),
	}
}

// Confusion counts rows by their label, then by the model's most probable answer.
type Confusion map[string]map[string]int

func confusionOf(responses []response) Confusion {
	c := Confusion{}
	for _, r := range responses {
		label := r.outcome(r.target.Top())
		if c[label] == nil {
			c[label] = map[string]int{}
		}
		c[label][r.outcome(r.answer.Top())]++
	}
	return c
}
