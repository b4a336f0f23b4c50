package vocab

import (
	"unicode/utf8"

	"github.com/genclass-dev/genclass-sim/serialize"
)

// Wording replaces default descriptions. A name that it lacks keeps its default.
type Wording struct {
	Diagnoses map[Diagnosis]string
	Actions   map[Action]string
}

// Up to compactBudget characters of state, options go without descriptions, except reworded ones this short.
const (
	compactBudget      = 1400
	compactDescription = 24
)

// Questions builds the standing questions for a state of budget characters, with their options in the order given.
// The action question is left out unless at least two actions apply.
func Questions(t Trigger, actions []Action, diagnoses []Diagnosis, w Wording, budget int) []serialize.Question {
	questions := append(make([]serialize.Question, 0, 2),
		choice(DiagnosisQuestion, diagnosisInstructions, diagnoses, w.Diagnoses, budget))
	if len(actions) >= 2 {
		questions = append(questions, choice(ActionQuestion, t.Instructions(), actions, w.Actions, budget))
	}
	return questions
}

type described interface {
	~string
	Description() string
}

func choice[T described](id, instructions string, labels []T, reworded map[T]string, budget int) serialize.Question {
	options := make([]serialize.Option, len(labels))
	for i, label := range labels {
		description, isReworded := reworded[label]
		switch {
		case budget > compactBudget && !isReworded:
			description = label.Description()
		case budget <= compactBudget && utf8.RuneCountInString(description) > compactDescription:
			description = ""
		}
		options[i] = serialize.Option{Label: string(label), Description: description}
	}
	return serialize.Question{ID: id, Type: serialize.Choice, Instructions: instructions, Options: options}
}

// diagnosisInstructions is the text of the diagnosis question.
const diagnosisInstructions = "What is happening here?"

// Instructions is the text of the action question at t.
func (t Trigger) Instructions() string {
	switch t {
	case Mutation:
		return "What should the runtime do with this write?"
	case Request:
		return "What should the runtime do with this request?"
	case Failure:
		return "What should the runtime do with this failed request?"
	case Stall:
		return "What should the runtime do with this slow request?"
	case Inconsistency:
		return "What should the runtime do about this inconsistent state?"
	case Transition:
		return "What should the runtime do about this unusual state change?"
	case Error:
		return "What should the runtime do about this error?"
	case Delivery:
		return "What should the runtime do with this response or message?"
	}
	return ""
}
