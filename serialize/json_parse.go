package serialize

import (
	"math"
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/internal/jsonio"
)

// ParseState reads a JSON object whose values are strings or lists of strings.
func ParseState(data []byte) (state State, err error) {
	err = jsonio.Decode(data, func(d *jsonio.Decoder) { state = ReadState(d) })
	return state, err
}

// ParseQuestions reads what AppendQuestions writes.
func ParseQuestions(data []byte) (questions []Question, err error) {
	err = jsonio.Decode(data, func(d *jsonio.Decoder) { questions = ReadQuestions(d) })
	return questions, err
}

// ParseAnswers reads what AppendAnswers writes, and returns one answer for each question. Probabilities are matched by
// name, missing ones count as 0, and they are scaled to sum to 1, because hosted models round them. A question without
// an answer is an error; an answer without a question is ignored.
func ParseAnswers(data []byte, questions []Question) ([]Answer, error) {
	answers := make([]Answer, len(questions))
	err := jsonio.Decode(data, func(d *jsonio.Decoder) {
		d.Object(func(id []byte) {
			if at := FindQuestion(questions, string(id)); at >= 0 {
				answers[at] = readAnswer(d, questions[at])
			} else {
				d.Raw()
			}
		})
		for i, answer := range answers {
			if answer == nil {
				d.Failf("no answer to the question %q", questions[i].ID)
			}
		}
	})
	return answers, err
}

// ReadState is ParseState for a value inside a larger text.
func ReadState(d *jsonio.Decoder) State {
	state := make(State, 0, 7)
	d.Object(func(key []byte) {
		section := Section{Key: string(key)}
		refuseRepeat(d, slices.ContainsFunc(state, func(s Section) bool { return s.Key == section.Key }))
		if d.IsArray() {
			section.Lines = d.Texts()
		} else {
			section.Text = d.Text()
		}
		state = append(state, section)
	})
	return state
}

// ReadQuestions is ParseQuestions for a value inside a larger text.
func ReadQuestions(d *jsonio.Decoder) []Question {
	questions := make([]Question, 0, 2)
	d.Object(func(key []byte) {
		id := string(key)
		refuseRepeat(d, FindQuestion(questions, id) >= 0)
		questions = append(questions, readQuestion(d, id))
	})
	return questions
}

// ReadLabels reads what AppendLabels writes. A label must fit its question; a name missing from a dist counts as 0.
func ReadLabels(d *jsonio.Decoder, questions []Question) []Label {
	labels := make([]Label, 0, len(questions))
	d.Object(func(key []byte) {
		at := FindQuestion(questions, string(key))
		if at < 0 {
			d.Failf("no question has this id")
			return
		}
		q := questions[at]
		refuseRepeat(d, slices.ContainsFunc(labels, func(l Label) bool { return l.ID == q.ID }))
		labels = append(labels, readLabel(d, q))
	})
	return labels
}

func refuseRepeat(d *jsonio.Decoder, repeated bool) {
	if repeated {
		d.Failf("the key occurs twice")
	}
}

func readQuestion(d *jsonio.Decoder, id string) Question {
	q, listed := Question{ID: id}, false
	d.Object(func(key []byte) {
		switch string(key) {
		case "type":
			q.Type = Type(d.Text())
		case "instructions":
			q.Instructions = d.OptionalText()
		case "criteria":
			listed = d.IsArray()
			q.Options = readCriteria(d)
		default:
			d.Raw()
		}
	})
	switch {
	case q.Type != Choice && q.Type != Score && q.Type != Noul:
		d.Failf("type is %.40q: want choice, score or noul", q.Type)
	case q.Type == Score && (!listed || len(q.Options) == 0):
		d.Failf("the criteria of a score must be a list of levels")
	case q.Type != Score && listed, q.Type == Choice && len(q.Options) == 0:
		d.Failf("the criteria of a %s must be an object from label to description", q.Type)
	case q.Type == Noul && len(q.Options) > 0:
		meanings := make([]Option, 2)
		for i, label := range []string{"true", "false"} {
			if at := q.Index(label); at >= 0 {
				meanings[i].Description = q.Options[at].Description
			}
		}
		q.Options = meanings
	}
	return q
}

func readCriteria(d *jsonio.Decoder) []Option {
	options := make([]Option, 0, 16)
	if d.IsArray() {
		d.Array(func() { options = append(options, Option{Description: d.OptionalText()}) })
	} else if !d.Null() {
		d.Object(func(key []byte) {
			label := string(key)
			refuseRepeat(d, Question{Options: options}.Index(label) >= 0)
			options = append(options, Option{Label: label, Description: d.OptionalText()})
		})
	}
	return append([]Option(nil), options...)
}

func readLabel(d *jsonio.Decoder, q Question) Label {
	label := Label{ID: q.ID}
	d.Object(func(key []byte) {
		switch name := string(key); {
		case name == "type":
			readType(d, q)
		case name == "p" && q.Type == Noul:
			p := readProbability(d)
			label.Dist, label.Hard = Answer{p, 1 - p}, p == 0 || p == 1
		case name == "label" && q.Type == Choice:
			label = HardLabel(q, outcomeNamed(d, q, d.Text()))
		case name == "level" && q.Type == Score:
			label = HardLabel(q, outcomeNamed(d, q, strconv.FormatInt(d.Whole(), 10)))
		case name == "dist" && q.Type != Noul:
			label.Dist, label.Hard = readDist(d, q), false
		default:
			d.Raw()
		}
	})
	if label.Dist == nil {
		d.Failf("no target: a choice needs label or dist, a score level or dist, a noul p")
	}
	return label
}

func readAnswer(d *jsonio.Decoder, q Question) Answer {
	var answer Answer
	d.Object(func(key []byte) {
		switch name := string(key); {
		case name == "type":
			readType(d, q)
		case name == "noul" && q.Type == Noul:
			p := readProbability(d)
			answer = Answer{p, 1 - p}
		case name == "probabilities" && q.Type != Noul:
			answer = readDist(d, q)
		default:
			d.Raw()
		}
	})
	sum := 0.0
	for _, p := range answer {
		sum += p
	}
	if sum == 0 {
		d.Failf("no probability above 0: a choice or score needs probabilities, a noul needs noul")
	} else if math.Abs(sum-1) > 1e-9 {
		for i := range answer {
			answer[i] /= sum
		}
	}
	return answer
}

func readType(d *jsonio.Decoder, q Question) {
	if kind := Type(d.Text()); kind != q.Type {
		d.Failf("%.40q, but the question is a %s", kind, q.Type)
	}
}

// readDist reads probabilities by name or, for a score, also as a list.
func readDist(d *jsonio.Decoder, q Question) Answer {
	dist := make(Answer, 0, q.Outcomes())
	if q.Type == Score && d.IsArray() {
		d.Array(func() { dist = append(dist, readProbability(d)) })
		if len(dist) != q.Outcomes() {
			d.Failf("%d probabilities for %d levels", len(dist), q.Outcomes())
		}
		return dist
	}
	dist = dist[:q.Outcomes()]
	d.Object(func(name []byte) {
		at := outcomeNamed(d, q, string(name))
		dist[at] = readProbability(d)
	})
	return dist
}

func outcomeNamed(d *jsonio.Decoder, q Question, name string) int {
	at := q.Index(name)
	if q.Type == Score {
		level, err := strconv.Atoi(name)
		if at = level; err != nil {
			at = -1
		}
	}
	if at < 0 || at >= q.Outcomes() {
		d.Failf("%.40q is not one of the question's options", name)
		return 0
	}
	return at
}

func readProbability(d *jsonio.Decoder) float64 {
	p := d.Number()
	if p < 0 || p > 1 {
		d.Failf("want a probability from 0 to 1, found %v", p)
	}
	return p
}
