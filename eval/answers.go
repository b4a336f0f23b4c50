package eval

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// answerFile is a model that was run elsewhere: a line {"id": ..., "answers": {...}} for each row.
type answerFile struct {
	path string
	// byID holds each row's answers, which can be checked only once its questions are known.
	byID map[string]rowfile.Line
}

func readAnswers(path string) (*answerFile, error) {
	f := &answerFile{path, map[string]rowfile.Line{}}
	for line, err := range rowfile.Lines(path) {
		if err != nil {
			return nil, err
		}
		var fields struct {
			ID      string          `json:"id"`
			Answers json.RawMessage `json:"answers"`
		}
		if err := json.Unmarshal(line.JSON, &fields); err != nil {
			return nil, line.Wrap(fmt.Errorf("not a line of answers (JSON has no NaN or Infinity): %w", err))
		}
		if fields.ID == "" || fields.Answers == nil {
			return nil, line.Wrap(errors.New(`a line of answers needs "id" and "answers"`))
		}
		if first, repeated := f.byID[fields.ID]; repeated {
			return nil, line.Wrap(fmt.Errorf("row %s was already answered on line %d: keep one line for each row", fields.ID, first.Number))
		}
		line.JSON = fields.Answers
		f.byID[fields.ID] = line
	}
	return f, nil
}

func (f *answerFile) to(row *rows.Row) ([]serialize.Answer, error) {
	line, ok := f.byID[row.ID]
	if !ok {
		return nil, fmt.Errorf("%s has no line for it: answer every row of the %s split", f.path, row.Split)
	}
	answers, err := serialize.ParseAnswers(line.JSON, row.Questions)
	if err != nil {
		return nil, line.Wrap(err)
	}
	return answers, nil
}
