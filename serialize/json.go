package serialize

import (
	"math"
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/internal/jsonio"
)

// AppendState appends s as a JSON object, in order.
func AppendState(dst []byte, s State) []byte {
	dst = append(dst, '{')
	for _, section := range s {
		dst = jsonio.AppendKey(dst, section.Key)
		if len(section.Lines) > 0 {
			dst = jsonio.AppendStrings(dst, section.Lines)
		} else {
			dst = jsonio.AppendString(dst, section.Text)
		}
	}
	return append(dst, '}')
}

// AppendQuestions appends a JSON object from question id to question, with the options in order.
func AppendQuestions(dst []byte, questions []Question) []byte {
	dst = append(dst, '{')
	for _, q := range questions {
		dst = append(openTyped(dst, q), `,"instructions":`...)
		dst = jsonio.AppendString(dst, q.Instructions)
		switch {
		case q.Type == Choice:
			dst = append(dst, `,"criteria":{`...)
			for _, option := range q.Options {
				dst = appendDescription(jsonio.AppendKey(dst, option.Label), option)
			}
			dst = append(dst, '}')
		case q.Type == Score:
			dst = append(dst, `,"criteria":[`...)
			for _, option := range q.Options {
				dst = appendDescription(jsonio.Next(dst), option)
			}
			dst = append(dst, ']')
		case len(q.Options) == 2:
			dst = jsonio.AppendString(append(dst, `,"criteria":{"true":`...), q.Options[0].Description)
			dst = jsonio.AppendString(append(dst, `,"false":`...), q.Options[1].Description)
			dst = append(dst, '}')
		}
		dst = append(dst, '}')
	}
	return append(dst, '}')
}

// AppendLabels appends a JSON object from question id to label. It panics if a label has no question.
func AppendLabels(dst []byte, questions []Question, labels []Label) []byte {
	dst = append(dst, '{')
	for _, label := range labels {
		at := FindQuestion(questions, label.ID)
		if at < 0 {
			panic("label " + label.ID + " has no question")
		}
		q := questions[at]
		dst = openTyped(dst, q)
		switch {
		case q.Type == Noul:
			dst = jsonio.AppendNumber(append(dst, `,"p":`...), label.Dist[0])
		case q.Type == Choice && label.Hard:
			dst = jsonio.AppendString(append(dst, `,"label":`...), q.Options[label.Dist.Top()].Label)
		case q.Type == Choice:
			dst = appendByOutcome(append(dst, `,"dist":`...), q, label.Dist)
		case label.Hard:
			dst = strconv.AppendInt(append(dst, `,"level":`...), int64(label.Dist.Top()), 10)
		default:
			dst = jsonio.AppendNumbers(append(dst, `,"dist":`...), label.Dist)
		}
		dst = append(dst, '}')
	}
	return append(dst, '}')
}

// AppendAnswers appends a JSON object from question id to answer, in the Jev wire shape. There is one answer for each
// question, in the same order.
func AppendAnswers(dst []byte, questions []Question, answers []Answer) []byte {
	dst = append(dst, '{')
	for i, q := range questions {
		answer := answers[i]
		dst = openTyped(dst, q)
		if q.Type == Noul {
			dst = append(jsonio.AppendNumber(append(dst, `,"noul":`...), answer[0]), '}')
			continue
		}
		if q.Type == Choice {
			dst = jsonio.AppendString(append(dst, `,"choice":`...), q.Options[answer.Top()].Label)
		} else {
			dst = jsonio.AppendNumber(append(dst, `,"score":`...), answer.meanDistance(0))
		}
		dst = jsonio.AppendNumber(append(dst, `,"confidence":`...), answer.confidence(q.Type))
		dst = append(appendByOutcome(append(dst, `,"probabilities":`...), q, answer), '}')
	}
	return append(dst, '}')
}

// FindQuestion is the position of the question with this id, or -1.
func FindQuestion(questions []Question, id string) int {
	return slices.IndexFunc(questions, func(q Question) bool { return q.ID == id })
}

// openTyped starts the member for q in an object of questions, labels or answers.
func openTyped(dst []byte, q Question) []byte {
	return jsonio.AppendString(append(jsonio.AppendKey(dst, q.ID), `{"type":`...), q.Type)
}

func appendDescription(dst []byte, option Option) []byte {
	if option.Description == "" {
		return append(dst, "null"...)
	}
	return jsonio.AppendString(dst, option.Description)
}

func appendByOutcome(dst []byte, q Question, dist Answer) []byte {
	dst = append(dst, '{')
	for i, p := range dist {
		name := q.Options[i].Label
		if q.Type == Score {
			name = strconv.Itoa(i)
		}
		dst = jsonio.AppendNumber(jsonio.AppendKey(dst, name), p)
	}
	return append(dst, '}')
}

// meanDistance is the expected distance of the outcome from a level.
func (a Answer) meanDistance(level float64) float64 {
	sum := 0.0
	for i, p := range a {
		sum += float64(p * math.Abs(float64(i)-level))
	}
	return sum
}

// confidence is 0 for a uniform answer and 1 for a certain one.
func (a Answer) confidence(kind Type) float64 {
	k, top := float64(len(a)), a.Top()
	if len(a) == 1 {
		return 1
	}
	if kind == Choice {
		return (float64(k*a[top]) - 1) / (k - 1)
	}
	uniformSpread := Answer(slices.Repeat([]float64{1 / k}, len(a))).meanDistance((k - 1) / 2)
	return max(0, 1-a.meanDistance(float64(top))/uniformSpread)
}
