// Package serialize holds what a model reads and writes: states, questions, answers and labels, their ordered JSON,
// and their rendering to text and tokens. It knows nothing of triggers or worlds.
package serialize

// State is what a model is shown. Its order is data: it fixes token positions.
type State []Section

// Section is one key of a State. It is a list when Lines is not empty, and the string Text otherwise.
type Section struct {
	Key   string
	Text  string
	Lines []string
}

// Type is the kind of a question.
type Type string

// The question types.
const (
	Choice Type = "choice"
	Score  Type = "score"
	Noul   Type = "noul"
)

// Question is one typed question about a State.
//
// A choice has one Option per label. A score has one per level, with only Description set. A noul has none, or
// exactly two whose descriptions say what true and false mean.
type Question struct {
	ID           string
	Type         Type
	Instructions string
	Options      []Option
}

// Option is one possible answer. An empty Description is written as null.
type Option struct {
	Label       string
	Description string
}

// Answer is a model's probabilities for one Question, in the order of its options. For a noul they are P(true) and
// P(false).
type Answer []float64

// Label is the target for the question with the same ID.
type Label struct {
	ID string
	// Dist is in the order of the question's options, like an Answer.
	Dist Answer
	// Hard labels have a single 1 in Dist and are written as a name or a level.
	Hard bool
}

// Outcomes is the length of an Answer to q.
func (q Question) Outcomes() int {
	if q.Type == Noul {
		return 2
	}
	return len(q.Options)
}

// Index is the position of the option with this label, or -1.
func (q Question) Index(label string) int {
	for i, option := range q.Options {
		if option.Label == label {
			return i
		}
	}
	return -1
}

// Top is the position of the first most probable outcome.
func (a Answer) Top() int {
	top := 0
	for i, p := range a {
		if p > a[top] {
			top = i
		}
	}
	return top
}

// HardLabel is the label that gives all weight to one outcome of q.
func HardLabel(q Question, outcome int) Label {
	dist := make(Answer, q.Outcomes())
	dist[outcome] = 1
	return Label{ID: q.ID, Dist: dist, Hard: true}
}
